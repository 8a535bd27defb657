//! The night of the new moon, in the village. It is won when the Marshal has fallen in each of his forms, and lost with
//! the monster or with the last building.

mod buildings;
mod dwarves;
mod host;
mod marshal;
mod residents;
#[cfg(test)]
mod tests;
mod throws;
mod village;
mod works;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use buildings::VillageBuilding;
pub use dwarves::WaterCarrier;
pub use host::FireRaiser;
pub use residents::Defender;
pub use throws::{Payload, Throw};
pub use works::LaidTrap;

use super::{DayCycle, Moor, MoorStage, Phase, TickContext};
use crate::content::Id;
use crate::content::moor::MoorRules;
use crate::content::siege::{Setback, SiegeBoon, SiegeRules};
use crate::content::siege_map::{MapSpot, Preparation};
use crate::content::units::{Length, Ticks, percent_of};
use crate::sim::skirmish::{EnemyState, Heading, Point, SearchBudget};

/// The knights are as many and as bold as on this day of a hunt.
const DAY: u32 = 3;

/// All that stands with the monster, and what the campaign left standing against it.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Defence {
    /// Every one counts: those beyond `most_dwarves` throw from the roofs.
    pub dwarves: u16,
    /// What the mine's best weapon adds to their axes.
    pub weapon_bonus: u8,
    /// The mine's traps, laid in the knights' way.
    pub traps: u8,
    pub palisade: bool,
    pub ballista: bool,
    pub feast: bool,
    /// The named captains who are still alive.
    #[serde(default)]
    pub captains: Vec<Id>,
    /// How often each objective was left undone.
    #[serde(default)]
    pub undone: BTreeMap<Id, u8>,
    /// What the residents' quests have earned.
    #[serde(default)]
    pub boons: Vec<Id>,
}

impl Defence {
    /// That of a siege with no campaign behind it: every work is built, and one convoy got through.
    pub fn ready_made() -> Self {
        Self {
            dwarves: 18,
            weapon_bonus: 12,
            traps: 4,
            palisade: true,
            ballista: true,
            feast: true,
            captains: Vec::new(),
            undone: [("convoy".into(), 1)].into(),
            boons: Vec::new(),
        }
    }

    pub fn has(&self, preparation: Preparation, rules: &SiegeRules) -> bool {
        match preparation {
            Preparation::Palisade => self.palisade,
            Preparation::ShutWays => self.palisade && !self.setbacks(rules).any(|setback| setback.opens_ways),
            Preparation::Feast => self.feast,
            Preparation::Weapons => self.weapon_bonus > 0,
        }
    }

    fn boons<'a>(&'a self, rules: &'a SiegeRules) -> impl Iterator<Item = &'a SiegeBoon> {
        self.boons.iter().filter_map(|id| rules.boons.get(id))
    }

    /// Each as many times as it must be paid.
    fn setbacks<'a>(&'a self, rules: &'a SiegeRules) -> impl Iterator<Item = &'a Setback> {
        let known = self.undone.iter().filter_map(|(id, &times)| Some((rules.undone.get(id)?, times)));
        known.flat_map(|(setback, times)| {
            std::iter::repeat_n(setback, usize::from(times).min(setback.most.0 as usize))
        })
    }
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Siege {
    pub defence: Defence,
    /// Which of his phases the Marshal is in.
    pub phase: u8,
    /// The first release fought on the open moor, and saved none of this.
    #[serde(default)]
    pub battle: Battle,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Battle {
    pub is_in_village: bool,
    pub step: SiegeStep,
    /// How long the step has lasted.
    pub step_time: Ticks,
    pub buildings: Vec<VillageBuilding>,
    pub residents: Vec<Defender>,
    pub carriers: Vec<WaterCarrier>,
    pub raiders: Vec<FireRaiser>,
    pub traps: Vec<LaidTrap>,
    pub throws: Vec<Throw>,
    /// Where the ballista last shot.
    pub ballista_aim: Point,
    raids_sent: u32,
    captains_sent: u8,
    /// Where the Marshal last made headway, and how long he has been trying to since.
    headway: (Point, Ticks),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum SiegeStep {
    /// The last of the light.
    #[default]
    Muster,
    /// The host comes on ahead of the Marshal.
    Assault,
    /// He walks to his ground.
    March,
    /// He paces it, and throws fire.
    Challenge,
    Duel,
    /// He is beaten, and must be struck down before he gets up.
    Kneeling,
    /// He takes his next form.
    Changing,
    Dying,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SiegeEvent {
    /// Each of these names a building.
    Ignited(Id),
    Saved(Id),
    Fell(Id),
    /// It has gone on too long, and the whole village has been fired.
    Overrun,
    /// The last building has fallen.
    Razed,
    /// Raiders of this kind have set out.
    Raid(Id),
    /// The Marshal has set out for his ground.
    Marching,
    /// He was left kneeling too long.
    Recovered,
    /// This resident has thrown something.
    Helped(Id),
    Splashed(Point),
    LampOut(Point),
}

impl From<MapSpot> for Point {
    fn from([x, y]: MapSpot) -> Self {
        Self::new(x.0, y.0)
    }
}

impl Siege {
    /// Whether the fight has stopped for the Marshal to be watched.
    pub fn is_staged(&self) -> bool {
        matches!(self.battle.step, SiegeStep::Changing | SiegeStep::Dying)
    }

    fn begin(&mut self, step: SiegeStep) {
        (self.battle.step, self.battle.step_time) = (step, Ticks::ZERO);
    }
}

impl Moor {
    pub(in crate::sim) fn begin_siege(&mut self, defence: Defence, rules: &MoorRules) {
        self.clock = DayCycle::at(DAY, Phase::Day);
        self.clock.elapsed = rules.hunt.day - rules.siege.last_light;
        self.enter_village(Siege { defence, phase: 0, battle: Battle::default() }, rules);
    }

    /// Fits a loaded siege to the rules. One that was saved on the open moor moves to the village, in the same phase.
    pub(super) fn restore_siege(&mut self, rules: &MoorRules) {
        let Some(mut siege) = self.siege.take_if(|_| self.stage == MoorStage::Playing) else { return };
        siege.phase = siege.phase.min(rules.siege.boss_phases.len() as u8 - 1);
        if siege.battle.is_in_village {
            self.siege = Some(siege);
            return;
        }
        let health = self.marshal(rules).map(|marshal| marshal.body.health);
        siege.begin(if health.is_some() { SiegeStep::March } else { SiegeStep::Muster });
        self.enter_village(siege, rules);
        if let Some((health, index)) = health.and_then(|health| Some((health, self.bring_marshal(rules)?))) {
            self.knights[index].body.health = health;
        }
    }

    /// The timedemo's load, and the siege's heaviest: the second phase in the street, with a full host and every building alight.
    pub fn stage_thick_of_siege(&mut self, rules: &MoorRules) {
        let Some(siege) = &mut self.siege else { return };
        siege.phase = 1.min(rules.siege.boss_phases.len() as u8 - 1);
        siege.begin(SiegeStep::Duel);
        siege.battle.buildings.iter_mut().for_each(|building| building.catch_fire(100, &mut self.fixtures));
        let ground = Point::from(rules.siege.ground(siege.phase).at);
        self.clock = DayCycle::at(DAY, Phase::Night);
        if let Some(index) = self.bring_marshal(rules) {
            self.knights[index].body.at = ground;
        }
        self.spawn_group(ground, None, rules.siege.max_knights.0, rules.enemies.rally, rules);
    }

    /// Call this before the dead are buried, since the Marshal must not be.
    pub(super) fn tick_siege(&mut self, ctx: &mut TickContext) {
        let Some(siege) = self.siege.as_mut().filter(|siege| siege.battle.is_in_village) else { return };
        siege.battle.step_time.count_up();
        let mut budget = SearchBudget::CROWD;
        self.move_residents(&mut budget, ctx);
        self.move_carriers(&mut budget, ctx);
        self.move_throws(ctx);
        if self.stage != MoorStage::Playing {
            return;
        }
        if self.clock.phase == Phase::Night {
            self.clock.elapsed = Ticks::ZERO;
        }
        self.direct_marshal(ctx);
        if !matches!(self.siege_step(), Some(SiegeStep::Muster | SiegeStep::Dying)) {
            self.send_host(ctx);
            self.move_raiders(ctx);
            self.work_defences(ctx);
            self.throw_volley(ctx);
            self.burn_buildings(ctx);
        }
    }

    pub fn siege_step(&self) -> Option<SiegeStep> {
        self.siege.as_ref().map(|siege| siege.battle.step)
    }

    /// What the siege has a knight do in place of hunting the monster, if anything.
    pub(super) fn siege_order(&self, index: usize, rules: &MoorRules) -> Option<EnemyState> {
        let (siege, knight) = (self.siege.as_ref()?, &self.knights[index]);
        if rules.siege.boss_phases.contains(&knight.kind) {
            self.marshals_order(siege, knight, rules)
        } else {
            self.raiders_order(siege, knight)
        }
    }

    /// The village's own weapons keep pace with the knights' health.
    fn grown_with_danger(&self, points: i32, rules: &MoorRules) -> i32 {
        percent_of(points, 100 + rules.enemies.health_per_danger.0 * i32::from(self.outing.terms.danger))
    }

    /// Open ground as near as there is any to a spot on a ring.
    fn open_spot_around(&self, centre: Point, degrees: i32, radius: Length) -> Point {
        self.land
            .field
            .nearest_open(centre + Heading::from_degrees(degrees % 360).times(radius))
            .unwrap_or(centre)
    }
}
