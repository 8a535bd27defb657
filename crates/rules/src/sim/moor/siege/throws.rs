//! What is thrown over the heads of the fight. A throw follows its target and never misses.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::super::{Moor, TickContext};
use super::SiegeStep;
use crate::content::Id;
use crate::content::units::{Length, Ticks};
use crate::sim::Event;
use crate::sim::skirmish::{ArenaRules, Cause, EffectSource, EnemyId, Hit, Point, index_of};

/// A lob covers this much ground in a tick, once it has had `HANG` to rise and fall.
const LOB_STEP: Length = Length::tiles(0.22);
const HANG: Ticks = Ticks::seconds(0.3);

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Payload {
    /// Whatever this resident throws.
    Aid(Id),
    /// With its damage.
    Axe(i32),
    Bolt(i32),
    /// At the building with this index.
    Water(usize),
    Fire(usize),
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Throw {
    pub payload: Payload,
    pub from: Point,
    pub to: Point,
    /// With none, aid is for the monster.
    target: Option<EnemyId>,
    pub age: Ticks,
    pub lasts: Ticks,
}

impl Moor {
    pub(super) fn throw(&mut self, payload: Payload, (from, to): (Point, Point), target: Option<EnemyId>) {
        self.launch(
            payload,
            (from, to),
            target,
            HANG + Ticks((from.distance(to).0 / LOB_STEP.0).unsigned_abs()),
        );
    }

    pub(super) fn launch(
        &mut self,
        payload: Payload,
        (from, to): (Point, Point),
        target: Option<EnemyId>,
        lasts: Ticks,
    ) {
        if let Some(siege) = &mut self.siege {
            siege.battle.throws.push(Throw { payload, from, to, target, age: Ticks::ZERO, lasts });
        }
    }

    pub(super) fn move_throws(&mut self, ctx: &mut TickContext) {
        let Some(siege) = &mut self.siege else { return };
        let mut throws = std::mem::take(&mut siege.battle.throws);
        throws.retain_mut(|throw| {
            let enemy = throw.target.and_then(|id| index_of(&self.knights, id));
            match (enemy, &throw.payload) {
                (Some(index), _) => throw.to = self.knights[index].body.at,
                (None, Payload::Aid(_)) if throw.target.is_none() => throw.to = self.monster.body.at,
                (None, _) => {}
            }
            throw.age.count_up();
            if throw.age >= throw.lasts && !self.is_over() {
                self.land_throw(throw, enemy, ctx);
            }
            throw.age < throw.lasts
        });
        self.siege.iter_mut().for_each(|siege| siege.battle.throws = std::mem::take(&mut throws));
    }

    fn land_throw(
        &mut self,
        Throw { payload, from, to, .. }: &Throw,
        enemy: Option<usize>,
        ctx: &mut TickContext,
    ) {
        let siege = &ctx.rules.moor.siege;
        match (payload, enemy) {
            (Payload::Aid(resident), _) => {
                let Some(role) = siege.role(resident) else { return };
                let own = EffectSource::monster(&self.monster, Cause::Passive, 100);
                self.fight(ctx).apply_all(&role.effects, EffectSource { at: *to, aim: *to, enemy, ..own });
                ctx.events.push(Event::Attack { at: *to, sound: role.sound.clone() });
            }
            (&Payload::Axe(damage), Some(index)) => {
                _ = self.fight(ctx).hit_enemy(index, Hit::direct(damage, *from))
            }
            (&Payload::Bolt(damage), Some(index)) => {
                let (element, status) = (siege.bolt.element.unwrap_or_default(), siege.bolt.status.clone());
                self.fight(ctx).hit_enemy(index, Hit { element, status, ..Hit::direct(damage, *from) });
                ctx.events.push(Event::Smashed { at: *to });
            }
            (&Payload::Water(building), _) => self.splash(building, ctx),
            (&Payload::Fire(building), _) if self.siege_step() != Some(SiegeStep::Dying) => {
                self.fire_building(building, siege.fire.starts_at.0, ctx)
            }
            (Payload::Axe(_) | Payload::Bolt(_) | Payload::Fire(_), _) => {}
        }
    }
}
