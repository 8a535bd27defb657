//! Patches of ground that burn, poison, snare or lure for a while.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{ArenaRules, Cause, EffectSource, Fight, Heading, Point, Team};
use crate::content::Id;
use crate::content::effect::Element;
use crate::content::units::Ticks;

/// With this many, the oldest makes way for a new one.
const MAX_ZONES: usize = 48;

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Zone {
    pub kind: Id,
    pub side: Team,
    pub at: Point,
    pub facing: Heading,
    pub age: Ticks,
    /// That of its effects, in percent.
    power: i32,
}

impl<A: ArenaRules> Fight<'_, '_, A> {
    pub(super) fn lay_zone(&mut self, kind: &Id, at: Point, source: EffectSource) {
        let zones = self.place.parts().zones;
        zones.drain(..zones.len().saturating_sub(MAX_ZONES - 1));
        let EffectSource { team: side, facing, power, .. } = source;
        zones.push(Zone { kind: kind.clone(), side, at, facing, age: Ticks::ZERO, power });
    }

    /// Lays a zone that is the place's own doing. `power` is that of its effects, in percent.
    pub fn lay_hazard(&mut self, kind: &Id, at: Point, power: i32) {
        let source = EffectSource::monster(self.place.monster(), Cause::Zone, power);
        self.lay_zone(kind, at, EffectSource { team: Team::Enemy, ..source });
    }

    pub(super) fn tick_zones(&mut self) {
        let (kinds, mut due) = (&self.ctx.rules.combat.zones, Vec::new());
        self.place.parts().zones.retain_mut(|zone| {
            let Some(kind) = kinds.get(&zone.kind) else { return false };
            let &mut Zone { side: team, at, facing, power, .. } = zone;
            let source = EffectSource {
                team,
                cause: Cause::Zone,
                at,
                facing,
                aim: at,
                power,
                element: Element::Physical,
                enemy: None,
            };
            if zone.age >= kind.warns && kind.every.divides((zone.age - kind.warns).0) {
                due.push((&kind.effects, source));
                let on_enemies = kind.hurts_enemies.filter(|_| team == Team::Enemy);
                due.extend(on_enemies.map(|power| {
                    (&kind.effects, EffectSource { team: Team::Monster, power: power.0, ..source })
                }));
            }
            zone.age.count_up();
            if zone.age >= kind.lasts {
                due.push((&kind.last, EffectSource { cause: Cause::Passive, ..source }));
            }
            zone.age < kind.lasts
        });
        due.into_iter().for_each(|(effects, source)| _ = self.apply_all(effects, source));
    }
}
