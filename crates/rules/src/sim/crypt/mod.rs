//! The crypt: quests and descents in coloured light.
//!
//! All its state is one [`Crypt`]. Each file here adds the methods for one part of the rules, and
//! [`Crypt::tick`] gives the order in which they run.

mod ailments;
mod attacks;
mod browsing;
mod creature;
mod fixture;
mod floor;
mod furnish;
mod harm;
mod hazards;
pub mod level;
pub mod light;
mod locks;
mod monster;
mod orders;
mod populate;
mod quest;
mod spoils;
mod swarm;
mod tactics;
#[cfg(test)]
pub mod tests;
mod torches;

use rand::SeedableRng;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use ailments::Ailments;
pub use creature::{Creature, Origin};
pub use fixture::{Breakable, Fixture, FixtureKind, Furniture, Trap, TrapPhase};
pub use floor::Floor;
pub use monster::{Act, Monster};
pub use quest::{Goal, Quest, Report};
pub use swarm::Swarm;

use self::level::TileAt;
use self::light::Light;
use super::items::{Item, Piles};
use super::skirmish::Missile;
use super::{Command, Dice, Event, Hero, Outing, Refusal};
use crate::content::Rules;
use crate::content::crypt::CryptRules;

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Crypt {
    pub outing: Outing,
    pub quest: Quest,
    pub stage: Stage,
    /// Of the whole outing, and as it stood when this quest began.
    pub tally: Tally,
    tally_before: Tally,
    pub floor: Floor,
    /// The floors of a descent that have been left, each list with the nearest last.
    above: Vec<Floor>,
    below: Vec<Floor>,
    pub monster: Monster,
    pub missiles: Vec<Missile>,
    /// While the inventory is open, the tile whose pile it shows.
    pub browsing: Option<TileAt>,
    /// Ticks in which the world has moved during this quest.
    pub age: u32,
    /// A reward that the bag had no room for. It waits at the start of the next quest, or in the village.
    pub(super) owed: Option<Item>,
    #[serde(skip)]
    swarm: Option<Swarm>,
    #[schemars(with = "crate::sim::dice::DiceState")]
    dice: Dice,
    #[serde(skip)]
    lights: Vec<Light>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Playing,
    /// The world waits for the next quest to be chosen.
    Won(Box<Report>),
    Lost,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Tally {
    pub score: u64,
    pub kills: u32,
    pub items_looted: u32,
    pub dwarves_freed: u32,
    pub quests_done: u32,
}

/// A crypt with the hero who is in it.
#[derive(Clone, Copy)]
pub struct Delve<'a> {
    pub ticks: u64,
    /// Whether there is a village to go back to.
    pub has_home: bool,
    pub crypt: &'a Crypt,
    pub hero: &'a Hero,
}

/// What the rules need during one tick, apart from the crypt itself.
pub(super) struct Turn<'a> {
    pub all: &'a Rules,
    pub rules: &'a CryptRules,
    pub hero: &'a mut Hero,
    pub events: &'a mut Vec<Event>,
}

impl Turn<'_> {
    fn refuse(&mut self, refusal: Refusal) {
        self.events.push(Event::Refused(refusal));
    }
}

impl Crypt {
    pub(super) fn new(rules: &Rules, hero: &Hero, outing: Outing) -> Self {
        let mut dice = Dice::seed_from_u64(outing.seed);
        let quest = Quest::first(outing, hero, &rules.crypt, &mut dice);
        let mut floor = Floor::build(&quest, 0, outing.difficulty, rules, &mut dice);
        if hero.weapon().is_none() {
            floor.leave_kit(rules);
        }
        let mut crypt = Self {
            outing,
            quest,
            stage: Stage::Playing,
            tally: Tally::default(),
            tally_before: Tally::default(),
            monster: Monster::new(floor.start(), &rules.crypt.monster, hero),
            floor,
            above: Vec::new(),
            below: Vec::new(),
            missiles: Vec::new(),
            browsing: None,
            age: 0,
            owed: None,
            swarm: None,
            dice,
            lights: Vec::new(),
        };
        crypt.floor.reveal_from(crypt.monster.body.at);
        crypt.relight(&rules.crypt, hero);
        crypt
    }

    pub(super) fn tick(&mut self, commands: &[Command], turn: &mut Turn) {
        for &command in commands {
            self.obey(command, turn);
        }
        // After a death the world plays on, so that the fall can be watched.
        if self.is_waiting() {
            return;
        }
        self.age = self.age.wrapping_add(1);
        self.move_monster(turn);
        self.move_creatures(turn);
        self.fly_missiles(turn);
        self.work_fixtures(turn);
        self.bury_the_dead(turn);
        if self.stage == Stage::Playing {
            self.pursue_quest(turn);
            self.keep_swarm(turn);
            self.dismiss_stragglers(turn.rules);
        }
    }

    /// Whether the world stands still, for the inventory or for a choice.
    pub fn is_waiting(&self) -> bool {
        self.browsing.is_some() || matches!(self.stage, Stage::Won(_))
    }

    pub fn is_over(&self) -> bool {
        self.stage != Stage::Playing
    }

    /// Once one quest is done the outing stays won, however it ends.
    pub fn was_won(&self) -> bool {
        self.tally.quests_done > 0
    }

    /// How many floors lie above this one.
    pub fn depth(&self) -> usize {
        self.above.len()
    }

    /// Where an item falls that fits nowhere else.
    pub(super) fn ground(&mut self) -> (&mut Piles, TileAt) {
        (&mut self.floor.piles, level::tile_of(self.monster.body.at))
    }

    /// Fits a loaded crypt to the rules, all but its light. Returns how many things are set aside.
    pub(super) fn restore(&mut self, rules: &Rules, hero: &mut Hero) -> usize {
        if let Some(reward) = self.owed.take_if(|reward| !reward.restore(rules)) {
            hero.set_aside(reward);
        }
        if let Stage::Won(report) = &mut self.stage {
            report.reward.take_if(|reward| !reward.restore(rules));
        }
        let floors = self.above.iter_mut().chain(&mut self.below).chain([&mut self.floor]);
        floors.map(|floor| floor.restore(rules)).sum()
    }
}
