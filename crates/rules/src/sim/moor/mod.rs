//! The hunt: survive the day, hunt at night, and see the third dawn.
//!
//! All its state is one [`Moor`]. Each file here adds the methods for one part of the rules, and
//! [`Moor::tick`] gives the order in which they run.

mod abilities;
mod clock;
mod dawn;
mod deeds;
mod fixture;
mod folk;
mod generate;
mod grudge;
mod harm;
mod instinct;
mod knight;
mod land;
mod monster;
mod muster;
mod orders;
mod siege;
mod tactics;
mod tally;
#[cfg(test)]
pub mod tests;

use rand::SeedableRng;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use clock::{Clock, Phase};
pub use fixture::{Fixture, FixtureKind};
pub use folk::{Dwarf, Sheep};
pub use grudge::Grudge;
#[cfg(test)]
pub use grudge::Means;
pub use knight::{Knight, KnightMind};
pub use land::{Land, Layout, PropKind};
pub use monster::{Act, Monster};
pub use muster::Horde;
pub use siege::{Defence, Siege};
pub use tally::Tally;

use super::skirmish::{Corpse, FoesSetAside, Missile, Point};
use super::{Chapter, Command, Dice, Event, FixtureId, Hero, Outing, Refusal};
use crate::content::moor::{Flame, MoorRules};
use crate::content::{Id, Rules};

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Moor {
    pub outing: Outing,
    pub stage: Stage,
    pub clock: Clock,
    pub tally: Tally,
    pub land: Land,
    pub fixtures: Vec<Fixture>,
    pub monster: Monster,
    /// In order of id.
    pub knights: Vec<Knight>,
    pub corpses: Vec<Corpse>,
    pub missiles: Vec<Missile>,
    pub sheep: Vec<Sheep>,
    pub dwarves: Vec<Dwarf>,
    /// Ticks in which the world has moved. It stands still during a choice.
    pub age: u32,
    /// Where the knights last saw the monster.
    trail: Point,
    knights_mustered: u32,
    /// Extra offers of a mutation, earned and not yet made.
    pub gifts: u32,
    /// That of a captain who has come back, until he is killed.
    pub grudge: Option<Grudge>,
    pub siege: Option<Siege>,
    endless: bool,
    #[serde(skip)]
    horde: Option<Horde>,
    #[serde(default)]
    set_aside: FoesSetAside<KnightMind>,
    #[schemars(with = "crate::sim::dice::DiceState")]
    dice: Dice,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Playing,
    /// The world waits for one of these mutations to be taken.
    Choosing(Vec<Id>),
    Won,
    Lost,
}

/// A moor with the hero who is on it.
#[derive(Clone, Copy)]
pub struct Hunt<'a> {
    pub ticks: u64,
    pub moor: &'a Moor,
    pub hero: &'a Hero,
}

/// What the rules need during one tick, apart from the moor itself.
pub(super) struct Turn<'a> {
    pub all: &'a Rules,
    pub rules: &'a MoorRules,
    pub hero: &'a mut Hero,
    pub events: &'a mut Vec<Event>,
}

impl Turn<'_> {
    fn refuse(&mut self, refusal: Refusal) {
        self.events.push(Event::Refused(refusal));
    }
}

impl Moor {
    pub(super) fn new(rules: &Rules, hero: &Hero, outing: Outing) -> Self {
        let mut dice = Dice::seed_from_u64(outing.seed);
        let made = generate::generate(&rules.moor.land, &mut dice);
        let start = made.layout.start;
        let mut moor = Self {
            outing,
            stage: Stage::Playing,
            clock: Clock::at(1, Phase::Day),
            tally: Tally::default(),
            land: made.layout.into(),
            fixtures: made.fixtures,
            monster: Monster::new(start, &rules.moor.monster, hero),
            knights: Vec::new(),
            corpses: Vec::new(),
            missiles: Vec::new(),
            sheep: made.flocks.into_iter().flat_map(Sheep::flock).collect(),
            dwarves: Vec::new(),
            age: 0,
            trail: start,
            knights_mustered: 0,
            gifts: 0,
            grudge: None,
            siege: None,
            endless: false,
            horde: None,
            set_aside: FoesSetAside::default(),
            dice,
        };
        if outing.terms.chapter == Chapter::Prologue {
            moor.clock.elapsed = rules.moor.hunt.day - rules.moor.hunt.prologue_day;
        }
        moor.fill_garrisons(rules);
        moor
    }

    pub(super) fn tick(&mut self, commands: &[Command], turn: &mut Turn) {
        for &command in commands {
            self.obey(command, turn);
        }
        if self.is_waiting() {
            return;
        }
        self.age = self.age.wrapping_add(1);
        if self.stage == Stage::Playing {
            self.pass_time(turn);
            self.muster(turn);
        }
        self.move_monster(turn);
        self.move_knights(turn);
        self.move_folk(turn);
        self.fly_missiles(turn);
        self.judge_siege(turn);
        self.bury_the_dead(turn);
    }

    pub fn nights_to_win(&self, rules: &MoorRules) -> u32 {
        if self.outing.terms.chapter == Chapter::Prologue {
            1
        } else {
            rules.hunt.nights_to_win.0.unsigned_abs()
        }
    }

    /// After a death or a siege the world plays on, so that the end can be watched.
    pub fn is_waiting(&self) -> bool {
        matches!(self.stage, Stage::Choosing(_)) || self.stage == Stage::Won && self.siege.is_none()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Won | Stage::Lost)
    }

    /// A run that went on after its win stays won, however it ends.
    pub fn was_won(&self) -> bool {
        self.stage == Stage::Won || self.endless
    }

    /// Every burning fire and torch.
    pub fn flames<'a>(&'a self, rules: &'a MoorRules) -> impl Iterator<Item = (Point, Flame)> {
        let fires = self.fixtures.iter().filter(|fixture| fixture.is_burning());
        let bearers = self.knights.iter().filter(|knight| knight.mind.has_torch);
        let torches = bearers.filter_map(|knight| Some((knight.body.at, knight.of(rules).traits.torch?)));
        fires.map(|fire| (fire.at, rules.host.fire)).chain(torches)
    }

    /// Fits a loaded moor to the rules, and returns how many knights are set aside.
    pub(super) fn restore(&mut self, rules: &Rules) -> usize {
        if let Stage::Choosing(offer) = &mut self.stage {
            offer.retain(|id| rules.mutations.contains_key(id));
            if offer.is_empty() {
                (self.stage, self.gifts) = (Stage::Playing, self.gifts.saturating_add(1));
            }
        }
        if let Some(siege) = self.siege.as_mut().filter(|_| self.stage == Stage::Playing) {
            siege.guise = siege.guise.min(rules.moor.siege.guises.len() as u8 - 1);
        }
        self.set_aside.sift((&mut self.knights, &mut self.corpses), &rules.moor.knights, |_| true)
    }
}
