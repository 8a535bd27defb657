//! The whole state of a game: the hero, and the place it is in.

use serde::{Deserialize, Serialize};

use super::crypt::{self, Crypt, Delve};
use super::mine::{self, Mine};
use super::moor::{self, Hunt, Moor};
use super::skirmish::Body;
use super::village::{self, Village};
use super::{Command, Event, Hero, Outcome, Outing, Place};
use crate::content::{Id, Rules};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Game {
    pub ticks: u64,
    pub hero: Hero,
    pub site: Site,
    /// The village, while the hero is away from it.
    pub home: Option<Box<Village>>,
}

/// A place, with all that is in it.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Site {
    Moor(Box<Moor>),
    Crypt(Box<Crypt>),
    Village(Box<Village>),
    Mine(Box<Mine>),
}

impl Site {
    fn new(rules: &Rules, hero: &Hero, outing: Outing) -> Self {
        match outing.place {
            Place::Moor => Self::Moor(Box::new(Moor::new(rules, hero, outing))),
            Place::Crypt => Self::Crypt(Box::new(Crypt::new(rules, hero, outing))),
            Place::Mine => Self::Mine(Box::new(Mine::new(&rules.mine, outing))),
            Place::Village => Self::Village(Box::new(Village::new(rules, hero, outing))),
        }
    }
}

impl Game {
    pub fn enter(rules: &Rules, hero: Hero, outing: Outing) -> Self {
        Self { ticks: 0, site: Site::new(rules, &hero, outing), hero, home: None }
    }

    /// Applies `commands`, advances by one tick, and adds what happened to `events`.
    pub fn tick(&mut self, rules: &Rules, commands: &[Command], events: &mut Vec<Event>) {
        self.tick_rules(rules, commands, events);
        self.tick_light(rules);
    }

    /// The first half of [`Self::tick`]. The timedemo counts the second as part of the frame.
    pub fn tick_rules(&mut self, all: &Rules, commands: &[Command], events: &mut Vec<Event>) {
        self.ticks = self.ticks.saturating_add(1);
        if commands.contains(&Command::GoHome) {
            self.go_home(all, events);
        }
        let hero = &mut self.hero;
        match &mut self.site {
            Site::Village(village) => {
                village.tick(commands, &mut village::Turn { all, hero, events });
                if let Some(outing) = village.departure.take()
                    && let Site::Village(village) =
                        std::mem::replace(&mut self.site, Site::new(all, hero, outing))
                {
                    self.home = Some(village);
                }
            }
            Site::Mine(mine) => mine.tick(commands, &mut mine::Turn { rules: &all.mine, all, events }),
            Site::Moor(moor) => moor.tick(commands, &mut moor::Turn { rules: &all.moor, all, hero, events }),
            Site::Crypt(crypt) => {
                crypt.tick(commands, &mut crypt::Turn { rules: &all.crypt, all, hero, events })
            }
        }
    }

    fn go_home(&mut self, all: &Rules, events: &mut Vec<Event>) {
        let Some((outcome, mut village)) =
            self.outcome().and_then(|outcome| Some((outcome, self.home.take()?)))
        else {
            return;
        };
        let (place, owed) = (
            self.outing().place,
            if let Site::Crypt(crypt) = &mut self.site { crypt.owed.take() } else { None },
        );
        village.welcome(place, &outcome, owed, &mut village::Turn { all, hero: &mut self.hero, events });
        self.site = Site::Village(village);
    }

    pub fn tick_light(&mut self, rules: &Rules) {
        if let Site::Crypt(crypt) = &mut self.site {
            crypt.relight(&rules.crypt, &self.hero);
        }
    }

    /// Works out again what a save leaves out. Fails with the first name that `rules` lacks.
    pub fn restore(&mut self, rules: &Rules) -> Result<(), Id> {
        let village = self.village().or(self.home.as_deref());
        village.and_then(|village| village.unknown_name(&rules.village)).cloned().map_or(Ok(()), Err)?;
        match &mut self.site {
            Site::Village(_) => Ok(()),
            Site::Mine(mine) => {
                mine.restore(&rules.mine);
                Ok(())
            }
            Site::Moor(moor) => moor.unknown_kind(&rules.moor).cloned().map_or(Ok(()), Err),
            Site::Crypt(crypt) => crypt.restore(&rules.crypt, &self.hero),
        }
    }

    pub fn hunt(&self) -> Option<Hunt<'_>> {
        let Site::Moor(moor) = &self.site else { return None };
        Some(Hunt { ticks: self.ticks, moor, hero: &self.hero })
    }

    pub fn delve(&self) -> Option<Delve<'_>> {
        let Site::Crypt(crypt) = &self.site else { return None };
        Some(Delve { ticks: self.ticks, has_home: self.home.is_some(), crypt, hero: &self.hero })
    }

    pub fn village(&self) -> Option<&Village> {
        if let Site::Village(village) = &self.site { Some(village) } else { None }
    }

    pub fn mine(&self) -> Option<&Mine> {
        if let Site::Mine(mine) = &self.site { Some(mine) } else { None }
    }

    pub fn outing(&self) -> Outing {
        match &self.site {
            Site::Village(village) => village.outing,
            Site::Mine(mine) => mine.outing,
            Site::Moor(moor) => moor.outing,
            Site::Crypt(crypt) => crypt.outing,
        }
    }

    /// Whether the eye is shut or the lantern covered.
    pub fn is_lying_low(&self) -> bool {
        match &self.site {
            Site::Moor(moor) => moor.monster.eye_shut,
            Site::Crypt(crypt) => crypt.monster.covered,
            Site::Village(_) | Site::Mine(_) => false,
        }
    }

    /// Its body, in a place where it can be hurt.
    pub fn monster(&self) -> Option<&Body> {
        match &self.site {
            Site::Moor(moor) => Some(&moor.monster.body),
            Site::Crypt(crypt) => Some(&crypt.monster.body),
            Site::Village(_) | Site::Mine(_) => None,
        }
    }

    /// Whether play is over. A quest that is won offers the next, so it ends nothing.
    pub fn has_ended(&self) -> bool {
        match &self.site {
            Site::Moor(moor) => moor.is_over(),
            Site::Crypt(crypt) => crypt.stage == crypt::Stage::Lost,
            Site::Mine(mine) => mine.stage != mine::Stage::Playing,
            Site::Village(_) => false,
        }
    }

    /// The result, once the outing is won or lost.
    pub fn outcome(&self) -> Option<Outcome> {
        let is_over = match &self.site {
            Site::Moor(moor) => moor.is_over(),
            Site::Crypt(crypt) => crypt.is_over(),
            Site::Mine(_) => self.has_ended(),
            Site::Village(village) => village.is_known(),
        };
        is_over.then(|| self.standing())
    }

    /// The result so far.
    pub fn standing(&self) -> Outcome {
        let mutations = self.hero.modifiers().iter().map(|modifier| modifier.id.to_string()).collect();
        let outcome =
            Outcome { ticks: self.ticks, mutations, level: self.hero.level(), ..Outcome::default() };
        match &self.site {
            Site::Mine(mine) => {
                let mine::Tally { dug: blocks_dug, crafted: items_crafted, raids_repelled, kills, .. } =
                    mine.tally;
                Outcome {
                    won: mine.was_won(),
                    score: mine.tally.score(),
                    kills,
                    blocks_dug,
                    items_crafted,
                    raids_repelled,
                    ..outcome
                }
            }
            Site::Village(village) => Outcome { won: village.is_known(), ..outcome },
            Site::Moor(moor) => {
                let moor::Tally { score, kills, nights, best_chain, dwarves_freed, .. } = moor.tally;
                Outcome { won: moor.was_won(), score, kills, nights, best_chain, dwarves_freed, ..outcome }
            }
            Site::Crypt(crypt) => {
                let crypt::Tally { score, kills, items_looted, quests_done, dwarves_freed } = crypt.tally;
                Outcome {
                    won: crypt.was_won(),
                    score,
                    kills,
                    items_looted,
                    quests_done,
                    dwarves_freed,
                    ..outcome
                }
            }
        }
    }
}
