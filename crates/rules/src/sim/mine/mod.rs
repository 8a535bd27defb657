//! The mine: a colony of dwarves in a block world. The player gives orders, and they carry them out.
//!
//! All its state is one [`Mine`], and [`Mine::step`] gives the order in which its parts run.

mod alarm;
mod alerts;
mod blocks;
mod boosts;
mod cell;
mod collapse;
mod danger;
mod defences;
mod discovery;
mod dwarf;
mod enemy;
mod generate;
mod goals;
mod goods;
mod hauling;
mod job_search;
mod jobs;
mod lava;
mod log;
mod monster;
mod monster_effects;
mod mood;
mod movement;
mod orders;
mod pumps;
mod raid;
mod restore;
mod rooms;
mod shift;
mod sight;
mod skills;
mod stamp;
mod survival;
mod terrain;
#[cfg(test)]
mod tests;
mod trade;
mod water;
mod weather;
mod workshops;
mod wounds;

use super::TickContext;
use std::collections::{BTreeMap, BTreeSet};

use rand::{RngExt, SeedableRng};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use alerts::{AlertKind, MineAlert};
pub use blocks::{Block, BlockGrid, FULL_WATER, Occupant};
pub use cell::Cell;
pub use danger::{Danger, DangerKind};
pub use discovery::{Discovery, DiscoveryStage, Hint};
pub use dwarf::{Dwarf, MAX_DWARVES, Need, Profession, SATED, Thought};
pub use enemy::{BLOW, Raider};
pub use goals::MineTally;
pub use goods::{Goods, GoodsPile};
pub use jobs::{Job, SWING, Task};
pub use log::LogLine;
pub use monster::{MineMonster, MineZone, MonsterMove, MonsterVisit};
pub use mood::{Feeling, MoodSource};
pub use movement::{Gait, MineBody};
pub use orders::{Blocker, MineCommand, OrderKey, ProductionOrder, Tool, Work, WorkOrder};
pub use pumps::PumpState;
pub use raid::RaidTimer;
pub use rooms::FortRoom;
pub use skills::DwarfSkill;
pub use terrain::{PlacedBuilding, Plant};
pub use trade::Trader;
pub use weather::Weather;
pub use wounds::{Grave, Wounds};

use super::skirmish::MoveId;
use super::{Command, Event, GameRng, Outing, pairs};
use crate::content::Id;
use crate::content::mine::{Building, HintKind, MineRules};
use crate::content::units::Ticks;

const SURVEY_EVERY: Ticks = Ticks::seconds(0.5);
const HOUSEKEEPING_EVERY: Ticks = Ticks::seconds(2.0);

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Mine {
    pub outing: Outing,
    pub stage: MineStage,
    /// Steps taken. There are `speed` of them in a tick.
    pub age: u32,
    pub speed: u8,
    /// In the campaign, how long this shift has run.
    pub shift: Option<Ticks>,
    #[serde(default)]
    shift_start: Option<shift::ShiftStart>,
    pub ground: BlockGrid,
    /// The top of the first shaft, and the first stockpile, which every dwarf can always get to.
    pub gate: Cell,
    pub hearth: Cell,
    #[serde(with = "pairs")]
    #[schemars(with = "Vec<(Cell, PlacedBuilding)>")]
    pub buildings: BTreeMap<Cell, PlacedBuilding>,
    #[serde(with = "pairs")]
    #[schemars(with = "Vec<(Cell, Plant)>")]
    pub plants: BTreeMap<Cell, Plant>,
    #[serde(with = "pairs")]
    #[schemars(with = "Vec<(Cell, GoodsPile)>")]
    pub piles: BTreeMap<Cell, GoodsPile>,
    #[serde(with = "pairs")]
    #[schemars(with = "Vec<(OrderKey, WorkOrder)>")]
    pub orders: BTreeMap<OrderKey, WorkOrder>,
    /// By recipe.
    pub demands: BTreeMap<Id, ProductionOrder>,
    /// All stockpiles share it.
    pub stock: Goods,
    pub dwarves: Vec<Dwarf>,
    pub graves: Vec<Grave>,
    pub alarm: bool,
    /// Where the player has put the flag.
    #[serde(default)]
    rally: Option<Cell>,
    /// Until the player picks the squad, each alarm drafts one.
    #[serde(default)]
    has_picked_squad: bool,
    #[serde(default)]
    pub monster: MineMonster,
    /// The oldest first.
    #[serde(default)]
    pub log: Vec<LogLine>,
    /// With the guards of what has been found.
    pub raiders: Vec<Raider>,
    pub threat: RaidTimer,
    pub weather: Weather,
    pub tally: MineTally,
    #[serde(default)]
    pub rooms: Vec<FortRoom>,
    /// It changes whenever they do.
    #[serde(skip)]
    pub rooms_version: u32,
    #[serde(default)]
    unlocked: BTreeSet<Building>,
    #[serde(default)]
    pub trader: Trader,
    /// The goods of which the log has said that the stock has enough.
    #[serde(default)]
    once_full: BTreeSet<Id>,
    /// Those that it has ever had.
    #[serde(default)]
    once_stocked: BTreeSet<Id>,
    #[serde(default)]
    pub discoveries: Vec<Discovery>,
    /// A mine from a released save has its discoveries buried once it plays on.
    #[serde(default)]
    has_buried: bool,
    #[serde(default)]
    new_finds: discovery::NewFinds,
    #[serde(default)]
    pub dangers: Vec<Danger>,
    /// The blocks that are on their way down.
    #[serde(default)]
    pub falling: BTreeSet<Cell>,
    #[serde(default, with = "pairs")]
    #[schemars(with = "Vec<(Cell, PumpState)>")]
    pumps: BTreeMap<Cell, PumpState>,
    /// The water and lava that may yet move.
    moving_water: BTreeSet<Cell>,
    endless: bool,
    /// In the campaign: the first of each item, set aside for the monster, and the graves already counted.
    tribute: Goods,
    deaths_counted: u16,
    #[serde(default)]
    set_aside: restore::MineSetAside,
    #[schemars(with = "crate::sim::rng::RngState")]
    pub(super) rng: GameRng,
    /// Every cell with a way to the hearth.
    #[serde(skip)]
    reach: movement::Region,
    /// Both are dealt with at the end of each step: a way may have closed, and these cells have been opened.
    #[serde(skip)]
    is_reach_stale: bool,
    #[serde(skip)]
    disturbed: Vec<Cell>,
    #[serde(skip)]
    stockpiles: BTreeSet<Cell>,
    /// An index of `buildings`, most of which are ladders.
    #[serde(skip)]
    buildings_by_kind: BTreeMap<Building, BTreeSet<Cell>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum MineStage {
    Playing,
    Won,
    Lost,
}

/// What happened in the mine. `rock` is the number of a stratum, or 0.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum MineEvent {
    Ordered,
    Refused(Blocker),
    Struck {
        at: Cell,
        rock: u8,
    },
    Broke {
        at: Cell,
        rock: u8,
    },
    Felled {
        at: Cell,
    },
    Built {
        at: Cell,
    },
    Stored {
        at: Cell,
    },
    Crafted {
        at: Cell,
        good: Id,
    },
    Hit {
        at: Cell,
        damage: i32,
        is_dwarf: bool,
    },
    Slain {
        at: Cell,
        kind: Id,
    },
    Arrived {
        name: u8,
    },
    Died {
        name: u8,
    },
    RaidNear {
        burrows: bool,
    },
    RaidBegan {
        burrows: bool,
    },
    RaidRepelled,
    Alarm,
    /// The last line of the log tells of a danger to life.
    Warned,
    Injured {
        at: Cell,
    },
    Skilled {
        at: Cell,
        skill: DwarfSkill,
    },
    /// `missile` names a sheet.
    Shot {
        from: Cell,
        to: Cell,
        missile: Id,
    },
    MonsterCame {
        at: Cell,
    },
    MonsterMoved {
        at: Cell,
        aim: Cell,
        id: MoveId,
    },
    MonsterLeft {
        at: Cell,
    },
    Hinted {
        at: Cell,
        kind: HintKind,
    },
    Discovered {
        at: Cell,
        kind: Id,
    },
    Claimed {
        at: Cell,
        kind: Id,
    },
    DangerNear {
        at: Cell,
        kind: DangerKind,
    },
    DangerStruck {
        from: Cell,
        to: Cell,
        kind: DangerKind,
    },
    /// A falling block came to rest.
    Landed {
        at: Cell,
        rock: u8,
    },
    Burnt {
        at: Cell,
    },
    Steam {
        at: Cell,
    },
    /// A dwarf is holding his breath.
    Gasped {
        at: Cell,
    },
    Unlocked(Building),
    RoomMade {
        at: Cell,
        kind: Id,
    },
    TraderCame,
    Traded,
    GoalMet,
    Lightning,
}

impl TickContext<'_> {
    fn tell(&mut self, news: MineEvent) {
        self.events.push(Event::Mine(news));
    }

    fn answer(&mut self, order: Result<(), Blocker>) {
        self.tell(order.map_or_else(MineEvent::Refused, |()| MineEvent::Ordered));
    }
}

impl Mine {
    pub const FASTEST: u8 = 4;

    pub(super) fn new(rules: &MineRules, outing: Outing) -> Self {
        let mut rng = GameRng::seed_from_u64(outing.seed);
        let generate::GeneratedMine { ground, plants, gate, foot } = generate::generate(rules, &mut rng);
        let sow = |(at, kind): (Cell, Id)| {
            let grows_in = rules.plants[&kind].grows_in.0;
            (at, Plant { kind, ripe_at: rng.random_range(0..=5 * grows_in).saturating_sub(4 * grows_in) })
        };
        let plants = plants.into_iter().map(sow).collect();
        let mut mine = Self {
            outing,
            stage: MineStage::Playing,
            age: 0,
            speed: 1,
            shift: None,
            ground,
            gate,
            hearth: foot.moved(-7, 0),
            buildings: BTreeMap::new(),
            plants,
            piles: BTreeMap::new(),
            orders: BTreeMap::new(),
            demands: BTreeMap::new(),
            stock: Goods::of(&rules.colony.stock),
            dwarves: Vec::new(),
            graves: Vec::new(),
            alarm: false,
            rally: None,
            has_picked_squad: false,
            monster: MineMonster::default(),
            log: Vec::new(),
            raiders: Vec::new(),
            threat: RaidTimer::new(rules),
            weather: Weather::morning(rules.colony.day),
            tally: MineTally::default(),
            shift_start: None,
            rooms: Vec::new(),
            rooms_version: 0,
            unlocked: BTreeSet::new(),
            trader: Trader::default(),
            once_full: BTreeSet::new(),
            once_stocked: rules.colony.stock.keys().cloned().collect(),
            discoveries: Vec::new(),
            has_buried: false,
            new_finds: Default::default(),
            dangers: Vec::new(),
            falling: BTreeSet::new(),
            pumps: BTreeMap::new(),
            moving_water: BTreeSet::new(),
            endless: false,
            tribute: Goods::default(),
            deaths_counted: 0,
            set_aside: Default::default(),
            rng,
            reach: movement::Region::default(),
            is_reach_stale: false,
            disturbed: Vec::new(),
            stockpiles: BTreeSet::new(),
            buildings_by_kind: BTreeMap::new(),
        };
        mine.install(mine.hearth, Building::STOCKPILE);
        gate.below().span(foot).for_each(|rung| mine.install(rung, Building::LADDER));
        [-4, 4].into_iter().for_each(|side| mine.install(foot.moved(side, -2), Building::TORCH));
        mine.reveal_colony(rules);
        mine.bury_discoveries(rules);
        mine.mark_occupants(rules);
        for place in 0..rules.colony.dwarves.0.max(1) {
            mine.add_dwarf(foot.moved(3 * (place % 4) - 4, 0), rules);
        }
        mine
    }

    pub(super) fn tick(&mut self, commands: &[Command], ctx: &mut TickContext) {
        let stage = self.stage;
        for &command in commands {
            match command {
                Command::MineCommand(command) => self.apply_command(command, ctx),
                Command::GoOn if stage == MineStage::Won && self.shift.is_none() => {
                    (self.stage, self.endless) = (MineStage::Playing, true)
                }
                _ => {}
            }
        }
        for _ in 0..self.speed.min(Self::FASTEST) {
            if self.stage == MineStage::Playing {
                self.step(ctx);
            }
        }
        match self.stage {
            MineStage::Won if stage != MineStage::Won => ctx.events.push(Event::Won),
            MineStage::Lost if stage != MineStage::Lost => ctx.events.push(Event::Died),
            _ => {}
        }
    }

    fn step(&mut self, ctx: &mut TickContext) {
        self.age = self.age.saturating_add(1);
        self.tick_weather(ctx);
        self.work_pumps(ctx);
        self.flow(ctx);
        self.move_dwarves(ctx);
        self.look_about(ctx);
        self.tick_dangers(ctx);
        self.tick_exposure(ctx);
        self.tick_raids(ctx);
        if SURVEY_EVERY.divides(self.age) {
            self.tick_discoveries(SURVEY_EVERY, ctx);
            self.review_cracks();
            self.update_blockers(SURVEY_EVERY, &ctx.rules.mine);
            self.check_goals(ctx);
            self.watch_for_trouble(ctx);
        }
        if HOUSEKEEPING_EVERY.divides(self.age) {
            self.survey_rooms(ctx);
            self.check_unlocks(ctx);
            self.tick_trader(HOUSEKEEPING_EVERY, ctx);
            self.tend_dwarves(&ctx.rules.mine);
            self.work_sounders();
            self.take_stock(&ctx.rules.mine);
        }
        self.settle_ground(ctx);
        if std::mem::take(&mut self.is_reach_stale) {
            self.reach = self.reach_without(None);
        }
        if ctx.rules.mine.colony.newcomer_every.divides(self.age) {
            self.add_immigrant(ctx);
        }
        self.shift.iter_mut().for_each(Ticks::count_up);
    }

    /// A colony that went on after its win stays won, however it ends.
    pub fn was_won(&self) -> bool {
        self.stage == MineStage::Won || self.endless
    }
}
