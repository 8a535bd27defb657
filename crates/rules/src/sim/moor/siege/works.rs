//! The works that fight: the ballista, and the mine's traps.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::super::{Knight, Moor, TickContext};
use super::{Payload, Siege, SiegeStep};
use crate::content::effect::Element;
use crate::content::units::Ticks;
use crate::sim::Event;
use crate::sim::skirmish::{ArenaRules, Hit, Point};

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct LaidTrap {
    pub at: Point,
    /// It is set once this has run out.
    pub resets_in: Ticks,
}

impl LaidTrap {
    pub(super) fn new(at: Point) -> Self {
        Self { at, resets_in: Ticks::ZERO }
    }
}

impl Moor {
    pub(super) fn work_defences(&mut self, ctx: &mut TickContext) {
        self.shoot_ballista(ctx);
        let count = self.siege.as_ref().map_or(0, |siege| siege.battle.traps.len());
        (0..count).for_each(|index| self.work_trap(index, ctx));
    }

    /// It picks a fire cart first, then a champion, then any other raider.
    fn shoot_ballista(&mut self, ctx: &mut TickContext) {
        let (rules, from) = (&ctx.rules.moor, Point::from(ctx.rules.moor.siege_map.ballista));
        let is_ready = |siege: &Siege| {
            siege.defence.ballista && !siege.is_staged() && siege.battle.step != SiegeStep::Kneeling
        };
        if !rules.siege.bolt_every.divides(self.age) || !self.siege.as_ref().is_some_and(is_ready) {
            return;
        }
        let rank = |knight: &&Knight| {
            let is_champion = knight.of(rules).champion;
            (
                !(is_champion && self.is_raider(knight)),
                !is_champion,
                !self.is_raider(knight),
                knight.body.at.distance_squared(from),
            )
        };
        let in_range =
            self.knights.iter().filter(|knight| knight.body.at.is_within(rules.siege.bolt.flight, from));
        let Some((id, at)) = in_range.min_by_key(rank).map(|knight| (knight.id, knight.body.at)) else {
            return;
        };
        let damage = self.grown_with_danger(rules.siege.bolt.damage.0 * rules.siege.bolt.count.0, rules);
        let flight = Ticks((from.distance(at).0 / rules.siege.bolt.speed.step.0.max(1)).unsigned_abs());
        self.launch(Payload::Bolt(damage), (from, at), Some(id), flight);
        self.siege.iter_mut().for_each(|siege| siege.battle.ballista_aim = at);
        ctx.events.push(Event::Attack { at: from, sound: "ballista".into() });
    }

    fn work_trap(&mut self, index: usize, ctx: &mut TickContext) {
        let (rules, Some(siege)) = (&ctx.rules.moor.siege.trap, &mut self.siege) else { return };
        let laid = 100 * siege.battle.traps.len() / usize::from(siege.defence.traps).max(1);
        let trap = &mut siege.battle.traps[index];
        let at = trap.at;
        trap.resets_in.count_down();
        let is_trodden =
            || self.knights.iter().any(|knight| knight.body.at.is_within(rules.radius.percent(60), at));
        if trap.resets_in.is_running() || !is_trodden() {
            return;
        }
        trap.resets_in = rules.resets_in.percent(laid.min(100) as i32);
        ctx.events.push(Event::TrapSprung { at, element: Element::Physical });
        let damage = self.grown_with_danger(rules.damage.0, &ctx.rules.moor);
        for knight in 0..self.knights.len() {
            if self.knights[knight].body.at.is_within(rules.radius, at) {
                self.fight(ctx)
                    .hit_enemy(knight, Hit { status: Some(rules.status.clone()), ..Hit::direct(damage, at) });
            }
        }
    }
}
