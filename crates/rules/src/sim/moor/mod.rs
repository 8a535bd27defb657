//! The hunt: survive the day, hunt at night, and see the third dawn or meet the outing's objective.
//!
//! All its state is one [`Moor`]. Each file here adds the methods for one part of the rules, and
//! [`Moor::tick`] gives the order in which they run.

mod arena;
mod captains;
mod dawn;
mod day_cycle;
mod fixture;
mod generate;
mod grudge;
mod instinct;
mod kills;
mod knight;
mod knight_actions;
mod knight_traits;
mod land;
mod mission;
mod monster;
mod muster;
mod neutrals;
mod region;

mod siege;
mod spawn;
mod speech;
mod tactics;
mod tally;
#[cfg(test)]
pub mod tests;

use super::TickContext;
use rand::SeedableRng;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use day_cycle::{DayCycle, Phase};
pub use fixture::{MoorFixture, MoorFixtureKind};
#[cfg(test)]
pub use grudge::AttackKind;
pub use grudge::Grudge;
pub use instinct::Instinct;
pub use knight::{Knight, KnightDetails};
pub use land::{Land, LandLayout, Prop};
pub use mission::{Hindrance, MissionFailure, MissionRef, MissionState, Piece, PieceNews, PieceState};
pub use neutrals::{FreedDwarf, Sheep};
pub use region::{Blaze, FogBanks, Footprint, RegionState};
pub use siege::{Defence, Defender, Payload, Siege, SiegeEvent, SiegeStep, Throw, VillageBuilding};
pub use spawn::Horde;
pub use speech::{Speech, SpokenLine};
pub use tally::MoorTally;

use self::mission::MissionProgress;
use super::skirmish::{ArenaRules, Corpse, EnemiesSetAside, Missile, Monster, Point, Zone};
use super::{Chapter, Command, GameRng, Hero, Outing};
use crate::content::moor::{Flame, MoorRules};
use crate::content::units::Ticks;
use crate::content::{Id, Rules};

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Moor {
    pub outing: Outing,
    pub stage: MoorStage,
    pub clock: DayCycle,
    pub tally: MoorTally,
    pub land: Land,
    #[serde(default)]
    pub region_state: RegionState,
    pub fixtures: Vec<MoorFixture>,
    pub monster: Monster,
    pub instinct: Instinct,
    /// How long the monster has lain still under cover.
    unseen: Ticks,
    /// In order of id.
    pub knights: Vec<Knight>,
    pub corpses: Vec<Corpse>,
    pub missiles: Vec<Missile>,
    #[serde(default)]
    pub zones: Vec<Zone>,
    pub sheep: Vec<Sheep>,
    pub dwarves: Vec<FreedDwarf>,
    /// Ticks in which the world has moved. It stands still during a choice.
    pub age: u32,
    /// Where the knights last saw the monster.
    last_seen: Point,
    knights_spawned: u32,
    /// Extra offers of a mutation, earned and not yet made.
    pub bonus_offers: u32,
    /// That of a captain who has come back, until he is killed.
    pub grudge: Option<Grudge>,
    /// The named captains who have died in this outing.
    #[serde(default)]
    pub captains_slain: Vec<Id>,
    pub siege: Option<Siege>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mission: Option<MissionProgress>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mission_set_aside: Option<MissionProgress>,
    endless: bool,
    #[serde(skip)]
    horde: Option<Horde>,
    #[serde(default)]
    set_aside: EnemiesSetAside<KnightDetails>,
    #[schemars(with = "crate::sim::rng::RngState")]
    pub(super) rng: GameRng,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum MoorStage {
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

impl Moor {
    pub(super) fn new(rules: &Rules, hero: &Hero, outing: Outing) -> Self {
        let mut rng = GameRng::seed_from_u64(outing.seed);
        let made = generate::generate(&rules.moor, rules.moor.region(outing.region.as_ref()), &mut rng);
        let start = made.layout.start;
        let mut moor = Self {
            outing,
            stage: MoorStage::Playing,
            clock: DayCycle::at(1, Phase::Day),
            tally: MoorTally::default(),
            land: Land::new(made.layout, &rules.moor.props),
            region_state: RegionState::default(),
            fixtures: made.fixtures,
            monster: Monster::new(start, rules, hero),
            instinct: Instinct::default(),
            unseen: Ticks::ZERO,
            zones: Vec::new(),
            knights: Vec::new(),
            corpses: Vec::new(),
            missiles: Vec::new(),
            sheep: made.flocks.into_iter().flat_map(Sheep::flock).collect(),
            dwarves: Vec::new(),
            age: 0,
            last_seen: start,
            knights_spawned: 0,
            bonus_offers: 0,
            grudge: None,
            captains_slain: Vec::new(),
            siege: None,
            mission: None,
            mission_set_aside: None,
            endless: false,
            horde: None,
            set_aside: EnemiesSetAside::default(),
            rng,
        };
        if moor.outing.terms.chapter == Chapter::Prologue {
            moor.clock.elapsed = rules.moor.hunt.day - rules.moor.hunt.prologue_day;
        }
        moor.begin_mission(&rules.moor);
        moor.fill_garrisons(rules);
        if moor.outing.terms.chapter != Chapter::Prologue {
            moor.set_out_strongbox();
        }
        moor
    }

    pub(super) fn tick(&mut self, commands: &[Command], ctx: &mut TickContext) {
        for &command in commands {
            self.apply_command(command, ctx);
        }
        if self.is_waiting() {
            return;
        }
        self.age = self.age.wrapping_add(1);
        if self.stage == MoorStage::Playing {
            self.tick_day_cycle(ctx);
            self.spawn_waves(ctx);
        }
        self.move_monster(ctx);
        self.move_knights(ctx);
        self.move_neutrals(ctx);
        self.fight(ctx).end_tick();
        self.tick_region(ctx);
        self.tick_siege(ctx);
        self.tick_mission(ctx);
        self.remove_dead(ctx);
    }

    pub fn nights_to_win(&self, rules: &MoorRules) -> u32 {
        if self.outing.terms.chapter == Chapter::Prologue {
            1
        } else {
            rules.hunt.nights_to_win.0.unsigned_abs()
        }
    }

    /// Whether the coming dawn wins the outing.
    pub fn is_last_night(&self, rules: &MoorRules) -> bool {
        self.mission.is_none()
            && !self.was_won()
            && self.tally.nights.saturating_add(1) >= self.nights_to_win(rules)
    }

    /// After a death or a siege the world plays on, so that the end can be watched.
    pub fn is_waiting(&self) -> bool {
        matches!(self.stage, MoorStage::Choosing(_)) || self.stage == MoorStage::Won && self.siege.is_none()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, MoorStage::Won | MoorStage::Lost)
    }

    /// A run that went on after its win stays won, however it ends.
    pub fn was_won(&self) -> bool {
        self.stage == MoorStage::Won || self.endless
    }

    /// Every burning fire and torch.
    pub fn flames<'a>(&'a self, rules: &'a MoorRules) -> impl Iterator<Item = (Point, Flame)> {
        let fires = self.fixtures.iter().filter(|fixture| fixture.is_burning());
        let bearers = self.knights.iter().filter(|knight| knight.details.has_torch);
        let torches = bearers.flat_map(|knight| knight.lights(rules));
        let pieces = self.mission(rules).into_iter().flat_map(MissionRef::flames);
        fires
            .map(|fire| (fire.at, rules.enemies.fire))
            .chain(torches)
            .chain(pieces)
            .chain(self.wildfire_flames(rules))
    }

    /// Fits a loaded moor to the rules, and returns how many things are set aside.
    pub(super) fn restore(&mut self, rules: &Rules) -> usize {
        self.land.restore(&rules.moor.props);
        if let MoorStage::Choosing(offer) = &mut self.stage {
            offer.retain(|id| rules.mutations.contains_key(id));
            if offer.is_empty() {
                (self.stage, self.bonus_offers) = (MoorStage::Playing, self.bonus_offers.saturating_add(1));
            }
        }
        let set_aside =
            self.set_aside.sift((&mut self.knights, &mut self.corpses), &rules.moor.knights, |_| true);
        self.restore_siege(&rules.moor);
        set_aside + self.restore_mission(&rules.moor)
    }
}
