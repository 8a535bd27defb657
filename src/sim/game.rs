//! The whole state of a game: the hero, and the place it is in.

use serde::{Deserialize, Serialize};

use super::moor::{Moor, Turn};
use super::{Command, Event, Hero, Outcome, Outing, Place};
use crate::content::Rules;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Game {
    pub ticks: u64,
    pub hero: Hero,
    pub moor: Moor,
}

impl Game {
    pub fn enter(rules: &Rules, hero: Hero, outing: Outing) -> Self {
        match outing.place {
            Place::Moor => Self { ticks: 0, moor: Moor::new(rules, &hero, outing), hero },
        }
    }

    /// Applies `commands`, advances by one tick, and adds what happened to `events`.
    pub fn tick(&mut self, rules: &Rules, commands: &[Command], events: &mut Vec<Event>) {
        self.ticks = self.ticks.saturating_add(1);
        self.moor.tick(commands, &mut Turn { rules: &rules.moor, all: rules, hero: &mut self.hero, events });
    }

    /// The result, once the outing is won or lost.
    pub fn outcome(&self) -> Option<Outcome> {
        self.moor.is_over().then(|| self.standing())
    }

    /// The result so far.
    pub fn standing(&self) -> Outcome {
        let tally = &self.moor.tally;
        Outcome {
            won: self.moor.was_won(),
            score: tally.score,
            kills: tally.kills,
            nights: tally.nights,
            best_chain: tally.best_chain,
            dwarves_freed: tally.dwarves_freed,
            ticks: self.ticks,
            mutations: self.hero.modifiers().iter().map(|modifier| modifier.id.to_string()).collect(),
        }
    }
}
