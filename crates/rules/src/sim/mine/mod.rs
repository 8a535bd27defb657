//! The mine: a colony of dwarves in a block world. The player gives orders, and they carry them out.
//!
//! All its state is one [`Mine`], and [`Mine::step`] gives the order in which its parts run.

mod cell;
mod choice;
mod dwarf;
mod fortunes;
mod generate;
mod ground;
mod labour;
mod orders;
mod raid;
mod restore;
mod shift;
mod store;
mod terrain;
#[cfg(test)]
mod tests;
mod water;
mod ways;
mod weather;

use std::collections::{BTreeMap, BTreeSet};

use rand::{RngExt, SeedableRng};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use cell::Cell;
pub use dwarf::{Dwarf, Need, SATED, Thought, Trade};
pub use fortunes::Tally;
pub use ground::{BRIM, Block, Ground, Occupant};
pub use labour::{Job, SWING, Task};
pub use orders::{Decree, Demand, Hindrance, Order, Ticket, Tool, Work};
pub use raid::{BLOW, Raider, Threat};
pub use store::{Pile, Store};
pub use terrain::{Fitting, Plant};
pub use ways::{Gait, Walker};
pub use weather::Weather;

use super::{Command, Dice, Event, Outing, pairs};
use crate::content::mine::{MineRules, Role};
use crate::content::units::Ticks;
use crate::content::{Id, Rules};

const SURVEY_EVERY: Ticks = Ticks::seconds(0.5);

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Mine {
    pub outing: Outing,
    pub stage: Stage,
    /// Steps taken. There are `speed` of them in a tick.
    pub age: u32,
    pub speed: u8,
    /// In the campaign, the time left of this shift.
    pub shift: Option<Ticks>,
    pub ground: Ground,
    /// The top of the first shaft, and the first stockpile, which every dwarf can always get to.
    pub gate: Cell,
    pub hearth: Cell,
    #[serde(with = "pairs")]
    #[schemars(with = "Vec<(Cell, Fitting)>")]
    pub fittings: BTreeMap<Cell, Fitting>,
    #[serde(with = "pairs")]
    #[schemars(with = "Vec<(Cell, Plant)>")]
    pub plants: BTreeMap<Cell, Plant>,
    #[serde(with = "pairs")]
    #[schemars(with = "Vec<(Cell, Pile)>")]
    pub piles: BTreeMap<Cell, Pile>,
    #[serde(with = "pairs")]
    #[schemars(with = "Vec<(Ticket, Order)>")]
    pub orders: BTreeMap<Ticket, Order>,
    /// By recipe.
    pub demands: BTreeMap<Id, Demand>,
    /// All stockpiles share it.
    pub stock: Store,
    pub dwarves: Vec<Dwarf>,
    pub graves: Vec<Cell>,
    pub sheltering: bool,
    pub raiders: Vec<Raider>,
    pub threat: Threat,
    pub weather: Weather,
    pub tally: Tally,
    /// The water that may yet move.
    running: BTreeSet<Cell>,
    endless: bool,
    /// In the campaign: the first of each item, set aside for the monster, and the graves already counted.
    tribute: Store,
    mourned: u16,
    #[serde(default)]
    set_aside: restore::MineSetAside,
    #[schemars(with = "crate::sim::dice::DiceState")]
    dice: Dice,
    /// Every perch with a way to the hearth.
    #[serde(skip)]
    reach: ways::Region,
    #[serde(skip)]
    stockpiles: BTreeSet<Cell>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Playing,
    Won,
    Lost,
}

/// What happened in the mine. `rock` is the number of a stratum, or 0.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum News {
    Ordered,
    Refused(Hindrance),
    Struck { at: Cell, rock: u8 },
    Broke { at: Cell, rock: u8 },
    Felled { at: Cell },
    Built { at: Cell },
    Stored { at: Cell },
    Crafted { at: Cell, good: Id },
    Hit { at: Cell, damage: i32, is_dwarf: bool },
    Slain { at: Cell, kind: Id },
    Arrived { name: u8 },
    Died { name: u8 },
    RaidNear { burrows: bool },
    RaidBegan { burrows: bool },
    RaidRepelled,
    GoalMet,
    Lightning,
}

/// What the rules need during one tick, apart from the mine itself.
pub(super) struct Turn<'a> {
    pub all: &'a Rules,
    pub rules: &'a MineRules,
    pub events: &'a mut Vec<Event>,
}

impl Turn<'_> {
    fn tell(&mut self, news: News) {
        self.events.push(Event::Mine(news));
    }
}

impl Mine {
    pub const FASTEST: u8 = 4;

    pub(super) fn new(rules: &MineRules, outing: Outing) -> Self {
        let mut dice = Dice::seed_from_u64(outing.seed);
        let generate::World { ground, plants, gate, foot } = generate::generate(rules, &mut dice);
        let sow = |(at, kind): (Cell, Id)| {
            let grows_in = rules.plants[&kind].grows_in.0;
            (at, Plant { kind, ripe_at: dice.random_range(0..=5 * grows_in).saturating_sub(4 * grows_in) })
        };
        let plants = plants.into_iter().map(sow).collect();
        let mut mine = Self {
            outing,
            stage: Stage::Playing,
            age: 0,
            speed: 1,
            shift: None,
            ground,
            gate,
            hearth: foot.moved(-7, 0),
            fittings: BTreeMap::new(),
            plants,
            piles: BTreeMap::new(),
            orders: BTreeMap::new(),
            demands: BTreeMap::new(),
            stock: Store::of(&rules.colony.stock),
            dwarves: Vec::new(),
            graves: Vec::new(),
            sheltering: false,
            raiders: Vec::new(),
            threat: Threat::new(rules),
            weather: Weather::morning(rules.colony.day),
            tally: Tally::default(),
            running: BTreeSet::new(),
            endless: false,
            tribute: Store::default(),
            mourned: 0,
            set_aside: Default::default(),
            dice,
            reach: ways::Region::default(),
            stockpiles: BTreeSet::new(),
        };
        mine.install(mine.hearth, Role::Stockpile);
        gate.below().span(foot).for_each(|rung| mine.install(rung, Role::Ladder));
        [-4, 4].into_iter().for_each(|side| mine.install(foot.moved(side, -2), Role::Torch));
        mine.mark_occupants(rules);
        for place in 0..rules.colony.dwarves.0.max(1) {
            mine.admit(foot.moved(3 * (place % 4) - 4, 0), rules);
        }
        mine
    }

    pub(super) fn tick(&mut self, commands: &[Command], turn: &mut Turn) {
        let stage = self.stage;
        for &command in commands {
            match command {
                Command::Decree(decree) => self.obey(decree, turn),
                Command::GoOn if stage == Stage::Won && self.shift.is_none() => {
                    (self.stage, self.endless) = (Stage::Playing, true)
                }
                _ => {}
            }
        }
        for _ in 0..self.speed.min(Self::FASTEST) {
            if self.stage == Stage::Playing {
                self.step(turn);
            }
        }
        match self.stage {
            Stage::Won if stage != Stage::Won => turn.events.push(Event::Won),
            Stage::Lost if stage != Stage::Lost => turn.events.push(Event::Died),
            _ => {}
        }
    }

    fn step(&mut self, turn: &mut Turn) {
        self.age = self.age.saturating_add(1);
        self.pass_time(turn);
        self.flow();
        self.move_dwarves(turn);
        self.wage_raids(turn);
        if SURVEY_EVERY.divides(self.age) {
            self.survey(SURVEY_EVERY, turn.rules);
            self.take_stock(turn);
        }
        if turn.rules.colony.newcomer_every.divides(self.age) {
            self.welcome_wanderer(turn);
        }
        if self.shift.as_mut().is_some_and(Ticks::count_down) {
            self.stage = Stage::Won;
        }
    }

    /// A colony that went on after its win stays won, however it ends.
    pub fn was_won(&self) -> bool {
        self.stage == Stage::Won || self.endless
    }
}
