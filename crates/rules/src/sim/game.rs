//! The whole state of a game: the hero, and the place it is in.

use rand::SeedableRng;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::campaign::Campaign;
use super::crypt::{self, Crypt, CryptRef};
use super::items::Piles;
use super::mine::{self, Mine};
use super::moor::{self, Hunt, Moor};
use super::skirmish::Monster;
use super::village::{EpilogueLine, News, Village};
use super::{Chapter, Command, Difficulty, Event, GameRng, Hero, Outcome, Outing, Place, TickContext};
use crate::content::Rules;
use crate::content::village::Counter;

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Game {
    pub ticks: u64,
    pub hero: Hero,
    pub site: Site,
    /// The village, while the hero is away from it.
    pub home: Option<Box<Village>>,
    pub campaign: Option<Box<Campaign>>,
}

/// A place, with all that is in it.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Site {
    Moor(Box<Moor>),
    Crypt(Box<Crypt>),
    Village(Box<Village>),
    Mine(Box<Mine>),
}

impl Site {
    pub(super) fn outing(&self) -> &Outing {
        match self {
            Self::Village(village) => &village.outing,
            Self::Mine(mine) => &mine.outing,
            Self::Moor(moor) => &moor.outing,
            Self::Crypt(crypt) => &crypt.outing,
        }
    }

    pub(super) fn has_ended(&self) -> bool {
        match self {
            Self::Moor(moor) => moor.is_over(),
            Self::Crypt(crypt) => crypt.stage == crypt::CryptStage::Lost,
            Self::Mine(mine) => mine.stage != mine::MineStage::Playing,
            Self::Village(_) => false,
        }
    }

    pub(super) fn new(rules: &Rules, hero: &Hero, outing: Outing) -> Self {
        match outing.place {
            Place::Moor => Self::Moor(Box::new(Moor::new(rules, hero, outing))),
            Place::Crypt => Self::Crypt(Box::new(Crypt::new(rules, hero, outing))),
            Place::Mine => Self::Mine(Box::new(Mine::new(&rules.mine, outing))),
            Place::Village => Self::Village(Box::new(Village::new(rules, hero, outing))),
        }
    }
}

impl Game {
    pub fn enter(rules: &Rules, mut hero: Hero, outing: Outing) -> Self {
        if outing.place != Place::Village {
            hero.give_any_abilities(rules, &mut GameRng::seed_from_u64(outing.seed));
        }
        if outing.place == Place::Village {
            hero.gold = hero.gold.saturating_add(rules.village.tuning.free_play_gold.0);
        }
        let is_siege = outing.terms.chapter == Chapter::Siege;
        for (&stat, amount) in rules.moor.siege.head_start.iter().filter(|_| is_siege) {
            hero.boost(stat, amount.0);
        }
        let mut site = Site::new(rules, &hero, outing);
        if let Site::Moor(moor) = &mut site
            && is_siege
        {
            moor.begin_siege(moor::Defence::ready_made(), &rules.moor);
        }
        Self { ticks: 0, site, hero, home: None, campaign: None }
    }

    /// It opens on the moor, just before dusk.
    pub fn begin_campaign(rules: &Rules, seed: u64, difficulty: Difficulty) -> Self {
        Self::begin_campaign_as(rules, Hero::new(rules), seed, difficulty)
    }

    pub fn begin_campaign_as(rules: &Rules, hero: Hero, seed: u64, difficulty: Difficulty) -> Self {
        let mut campaign = Campaign::new(seed, difficulty, 0);
        let prologue = campaign.prologue(rules);
        let mut game = Self::at_home(rules, hero, seed, campaign);
        game.set_out(prologue, rules);
        game
    }

    /// A harder campaign for the same monster.
    pub fn next_cycle(&self, rules: &Rules, seed: u64) -> Self {
        let cycle = self.campaign.as_ref().map_or(0, |campaign| campaign.cycle.saturating_add(1));
        let mut game = Self::at_home(
            rules,
            self.hero.clone(),
            seed,
            Campaign::new(seed, self.outing().difficulty, cycle),
        );
        if let (Site::Village(new), Some(old)) = (&mut game.site, self.village()) {
            new.inherit(old);
            new.show_news(vec![News::Act(1)]);
        }
        game
    }

    fn at_home(rules: &Rules, hero: Hero, seed: u64, mut campaign: Campaign) -> Self {
        let mut village =
            Box::new(Village::new(rules, &hero, Outing::new(Place::Village, seed, campaign.difficulty)));
        village.found.extend(Counter::ALL);
        village.shops.board = campaign.roll_offers(&hero, rules);
        campaign.update_village(&mut village, &hero, rules);
        Self { ticks: 0, hero, site: Site::Village(village), home: None, campaign: Some(Box::new(campaign)) }
    }

    fn set_out(&mut self, outing: Outing, rules: &Rules) {
        let site = match &mut self.campaign {
            Some(campaign) => {
                campaign.set_out_at = Some(self.ticks);
                campaign.site_for(outing, &self.hero, rules)
            }
            None => Site::new(rules, &self.hero, outing),
        };
        if let Site::Village(village) = std::mem::replace(&mut self.site, site) {
            self.home = Some(village);
        }
    }

    /// Applies `commands`, advances by one tick, and adds what happened to `events`.
    pub fn tick(&mut self, rules: &Rules, commands: &[Command], events: &mut Vec<Event>) {
        self.tick_rules(rules, commands, events);
        self.tick_light(rules);
    }

    /// The first half of [`Self::tick`]. Only drawing needs the second, so the timedemo counts it as part of the frame.
    pub fn tick_rules(&mut self, rules: &Rules, commands: &[Command], events: &mut Vec<Event>) {
        self.ticks = self.ticks.saturating_add(1);
        let hero = &mut self.hero;
        match &mut self.site {
            Site::Village(village) => {
                village.tick(commands, &mut TickContext { rules, hero, events });
                if let Some((campaign, purchase)) = self.campaign.as_mut().zip(village.purchase.take()) {
                    campaign.complete_purchase(purchase, village, hero, rules);
                }
                if let Some(campaign) = &mut self.campaign {
                    campaign.hear_village(village, hero, rules);
                }
                let is_at_peace = self.campaign.as_ref().is_some_and(|campaign| campaign.is_won);
                if let Some(outing) = village.departure.take().filter(|_| !is_at_peace) {
                    hero.pay_tithe(rules);
                    self.set_out(outing, rules);
                }
            }
            Site::Mine(mine) => mine.tick(commands, &mut TickContext { rules, hero, events }),
            Site::Moor(moor) => moor.tick(commands, &mut TickContext { rules, hero, events }),
            Site::Crypt(crypt) => crypt.tick(commands, &mut TickContext { rules, hero, events }),
        }
        if commands.contains(&Command::GoHome) {
            self.go_home(rules, events);
        }
    }

    fn go_home(&mut self, rules: &Rules, events: &mut Vec<Event>) {
        let may_leave = self.is_outing_over() || self.campaign.is_some();
        let Some(mut village) = self.home.take_if(|_| may_leave) else { return };
        let (outing, outcome) = (self.outing().clone(), self.result_so_far());
        let owed = if let Site::Crypt(crypt) = &mut self.site { crypt.pending_reward.take() } else { None };
        village.welcome(&outing, &outcome, owed, &mut TickContext { rules, hero: &mut self.hero, events });
        let left = std::mem::replace(&mut self.site, Site::Village(village));
        if let (Some(campaign), Site::Village(village)) = (&mut self.campaign, &mut self.site) {
            campaign.come_home(left, &outcome, village, &mut self.hero, rules);
        }
        if let Site::Village(village) = &mut self.site {
            village.greet(&mut TickContext { rules, hero: &mut self.hero, events });
        }
    }

    /// The rules are built to be small. This and all that it calls are `#[inline]`, so that the game builds them for speed.
    #[inline]
    pub fn tick_light(&mut self, rules: &Rules) {
        if let Site::Crypt(crypt) = &mut self.site {
            crypt.relight(rules, &self.hero);
        }
    }

    /// Makes a loaded game fit `rules`, which may not be those that it was saved under. It works out what a save leaves
    /// out, sets aside what a missing mod brought, and takes back what has returned. Returns how many things are aside.
    pub fn restore(&mut self, rules: &Rules) -> usize {
        let hero = &mut self.hero;
        let mut count = match &mut self.site {
            Site::Village(village) => village.restore(rules),
            Site::Mine(mine) => mine.restore(&rules.mine),
            Site::Moor(moor) => moor.restore(rules),
            Site::Crypt(crypt) => crypt.restore(rules, hero),
        };
        count += self.home.as_mut().map_or(0, |village| village.restore(rules));
        let mut nowhere = Piles::default();
        let (piles, tile) = match (&mut self.site, &mut self.home) {
            (Site::Village(village), _) | (_, Some(village)) => village.ground(),
            (Site::Crypt(crypt), None) => crypt.ground(),
            // Alone, the moor and the mine give no items.
            (Site::Moor(_) | Site::Mine(_), None) => (&mut nowhere, (0, 0)),
        };
        count += hero.restore(rules, piles, tile);
        if let Some(campaign) = &mut self.campaign {
            count += campaign.mine.as_mut().map_or(0, |mine| mine.restore(&rules.mine));
            if let Site::Village(village) = &mut self.site {
                campaign.restore_offers(village, hero, rules);
            }
        }
        self.tick_light(rules);
        count
    }

    pub fn hunt(&self) -> Option<Hunt<'_>> {
        let Site::Moor(moor) = &self.site else { return None };
        Some(Hunt { ticks: self.ticks, moor, hero: &self.hero })
    }

    pub fn in_crypt(&self) -> Option<CryptRef<'_>> {
        let Site::Crypt(crypt) = &self.site else { return None };
        Some(CryptRef { ticks: self.ticks, has_home: self.home.is_some(), crypt, hero: &self.hero })
    }

    pub fn village(&self) -> Option<&Village> {
        if let Site::Village(village) = &self.site { Some(village) } else { None }
    }

    /// The village, whether the monster is in it or away.
    pub fn home_village(&self) -> Option<&Village> {
        self.village().or(self.home.as_deref())
    }

    /// What is true of a campaign that has ended, in the order of telling.
    pub fn epilogue<'r>(&self, rules: &'r Rules) -> Vec<EpilogueLine<'r>> {
        self.home_village().map_or(Vec::new(), |village| village.epilogue(&rules.village))
    }

    pub fn mine(&self) -> Option<&Mine> {
        if let Site::Mine(mine) = &self.site { Some(mine) } else { None }
    }

    pub fn outing(&self) -> &Outing {
        self.site.outing()
    }

    /// The one that free play began with. The hero may have set out from the village since.
    pub fn first_outing(&self) -> &Outing {
        self.home.as_ref().filter(|_| self.campaign.is_none()).map_or(self.outing(), |home| &home.outing)
    }

    /// The one that the campaign or the free play began with.
    pub fn seed(&self) -> u64 {
        self.home.as_ref().map_or(self.outing(), |home| &home.outing).seed
    }

    /// Whether the campaign's outing after the first `count` has begun. Each try at the siege counts as one.
    pub fn has_begun_outing_after(&self, count: i32) -> bool {
        matches!(self.outing().terms.chapter, Chapter::Outing | Chapter::Siege)
            && self
                .campaign
                .as_ref()
                .is_some_and(|campaign| campaign.outings_made() + i32::from(campaign.sieges_lost) >= count)
    }

    /// Its body, in a place where it fights.
    pub fn monster(&self) -> Option<&Monster> {
        match &self.site {
            Site::Moor(moor) => Some(&moor.monster),
            Site::Crypt(crypt) => Some(&crypt.monster),
            Site::Village(_) | Site::Mine(_) => None,
        }
    }

    /// Whether play is over. A quest that is won offers the next, so it ends nothing.
    pub fn has_ended(&self) -> bool {
        self.site.has_ended() || self.campaign.as_ref().is_some_and(|campaign| campaign.ending().is_some())
    }

    pub fn is_outing_over(&self) -> bool {
        match &self.site {
            Site::Crypt(crypt) => crypt.is_over(),
            Site::Village(village) => village.is_explored(),
            Site::Moor(_) | Site::Mine(_) => self.has_ended(),
        }
    }

    /// The result, once the game is won or lost. A campaign is lost only by giving it up.
    pub fn outcome(&self) -> Option<Outcome> {
        match &self.campaign {
            Some(campaign) => {
                campaign.ending().map(|_| Outcome { won: campaign.is_won, ..self.result_so_far() })
            }
            None => self.is_outing_over().then(|| self.result_so_far()),
        }
    }

    /// The result so far.
    pub fn result_so_far(&self) -> Outcome {
        let mutations = self.hero.worn_mutations().map(|mutation| mutation.id.to_string()).collect();
        let outcome =
            Outcome { ticks: self.ticks, mutations, level: self.hero.level(), ..Outcome::default() };
        match &self.site {
            Site::Mine(mine) => {
                let mine::MineTally {
                    dug: blocks_dug, crafted: items_crafted, raids_repelled, kills, ..
                } = mine.tally;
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
            Site::Village(village) => Outcome { won: village.is_explored(), ..outcome },
            Site::Moor(moor) => {
                let moor::MoorTally { score, kills, nights, best_chain, dwarves_freed, .. } = moor.tally;
                let [buildings_standing, buildings_burnt] =
                    [true, false].map(|stand| moor.buildings_that(stand));
                Outcome {
                    won: moor.was_won(),
                    buildings_standing,
                    buildings_burnt,
                    score,
                    kills,
                    nights,
                    best_chain,
                    dwarves_freed,
                    ..outcome
                }
            }
            Site::Crypt(crypt) => {
                let crypt::CryptTally { score, kills, items_looted, quests_done, dwarves_freed } =
                    crypt.tally;
                Outcome {
                    won: crypt.was_won(),
                    score,
                    kills,
                    items_looted,
                    quests_done,
                    deepest_floor: crypt.deepest_floor(),
                    dwarves_freed,
                    ..outcome
                }
            }
        }
    }
}
