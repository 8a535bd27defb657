//! Banks of fog that drift over the land. They hide the monster at no cost in fury, until a flame burns them off.

use crate::content::moor::MoorRules;
use crate::content::region::FogRule;
use crate::content::units::{TICKS_PER_SECOND, Ticks};
use crate::sim::moor::{Moor, TickContext};
use crate::sim::noise;
use crate::sim::skirmish::{Arena, ArenaRules, MonsterAction, Point};

/// The monster's status outlasts the fog by this long, so that it does not flicker at a bank's edge.
const LINGERS: Ticks = Ticks::seconds(0.2);
/// The wind starts again after so many ticks, which keeps the drift within a whole number's range.
const WIND_LOOPS: u32 = 1 << 18;

/// Where the fog lies at one moment. It follows from the seed and the time, so nothing of it is saved.
#[derive(Debug, Clone, Copy)]
pub struct FogBanks {
    /// How far the wind has carried it.
    pub drift: Point,
    seed: u32,
    bank: i32,
    level: i32,
}

impl FogBanks {
    /// Above 0 inside a bank, and about [`noise::ONE`] / 4 in the heart of one.
    pub fn thickness(&self, at: Point) -> i32 {
        let Point { x, y } = (at - self.drift).scaled(noise::ONE, self.bank);
        self.level - noise::layered(self.seed, x, y)
    }
}

impl Moor {
    pub fn fog(&self, rules: &MoorRules) -> Option<FogBanks> {
        let rule = self.region(rules).rule.fog.as_ref()?;
        let ticks = (self.age % WIND_LOOPS).cast_signed();
        Some(FogBanks {
            drift: Point::from(rule.wind).scaled(ticks, TICKS_PER_SECOND.cast_signed()),
            seed: self.land.layout.look ^ 0xF06,
            bank: rule.banks.0,
            level: noise::level_above(rule.share.0),
        })
    }

    pub fn is_in_fog(&self, at: Point, rules: &MoorRules) -> bool {
        self.fog(rules).is_some_and(|fog| fog.thickness(at) > 0)
            && !self.flames(rules).any(|(flame, light)| flame.is_within(light.radius, at))
    }

    pub(super) fn tick_fog(&mut self, rule: &FogRule, ctx: &mut TickContext) {
        let is_unseen = !matches!(self.monster.action, MonsterAction::Move(_) | MonsterAction::Dead)
            && self.is_in_fog(self.monster.body.at, &ctx.rules.moor)
            && self.nearest_enemy(rule.found_within).is_none();
        let quiet = &mut self.region_state.quiet_in_fog;
        *quiet = if is_unseen { *quiet + Ticks(1) } else { Ticks::ZERO };
        if *quiet > rule.takes {
            self.fight(ctx).afflict_monster(&rule.status, 0, Some(LINGERS));
        }
    }
}
