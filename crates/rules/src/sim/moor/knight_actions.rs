//! How knights carry out what they have decided to do. The deciding is in `tactics`.

use super::{Moor, TickContext};
use crate::content::Stat;
use crate::content::units::{Length, Ticks};
use crate::sim::Event;
use crate::sim::skirmish::{ArenaRules, EnemyAction, EnemyState, Hit, Point, SearchBudget, separate_bodies};

/// Further from the monster than this, a knight who is not hunting it stands still and costs nothing.
const ACTIVE_RANGE: Length = Length::tiles(15.0);

impl Moor {
    pub(super) fn move_knights(&mut self, ctx: &mut TickContext) {
        let mut budget = SearchBudget::CROWD;
        for index in 0..self.knights.len() {
            let knight = &mut self.knights[index];
            knight.body.begin_tick(&self.land.field);
            if !knight.body.is_alive()
                || !knight.is_alerted && !knight.body.at.is_within(ACTIVE_RANGE, self.monster.body.at)
            {
                continue;
            }
            knight.details.rallied.count_down();
            knight.details.silent_for.count_down();
            if knight.tick_timers(self.age) && !knight.statuses.is_disabled(ctx.rules) {
                self.decide(index, ctx);
            }
            let (last_seen, slowness) = (self.last_seen, self.outing.difficulty.rules(ctx.rules).wind_up.0);
            match self.fight(ctx).tick_enemy(index, last_seen, slowness) {
                EnemyAction::Walk(goal, speed) => self.walk_knight(index, (goal, speed), &mut budget, ctx),
                EnemyAction::None if self.knights[index].state == EnemyState::Brace => {
                    self.hold_pike(index, ctx)
                }
                EnemyAction::None => {}
            }
        }
        let is_solid = !self.monster.is_in_the_air();
        separate_bodies(&mut self.knights, &self.monster.body, is_solid, ACTIVE_RANGE, &self.land.field);
        for object in self.knights.iter_mut().filter(|knight| knight.details.is_fixed) {
            object.body.at = object.details.home;
        }
    }

    fn walk_knight(
        &mut self,
        index: usize,
        (goal, speed): (Point, i32),
        budget: &mut SearchBudget,
        ctx: &TickContext,
    ) {
        let (knight, enemy_rules) = (&mut self.knights[index], &ctx.rules.moor.enemies);
        let kind = knight.of(&ctx.rules.moor);
        let haste = match knight.state {
            EnemyState::Flee(_) => enemy_rules.flee_speed.0,
            EnemyState::Engage => enemy_rules.press_speed.0,
            _ => 100,
        };
        let step =
            self.land.step_length(kind.speed, knight.body.at, &ctx.rules.moor).percent(haste).percent(speed);
        let Some(heading) = knight.walk_to(goal, step, &self.land.field, budget) else { return };
        // A shield-bearer sidles, to keep his shield toward the monster, and a beam is kept trained on it.
        let sidles_within = kind.traits.beam.map(|beam| beam.reach).or(kind
            .traits
            .mirror
            .as_ref()
            .map(|_| enemy_rules.ring * 2));
        let sidles = !knight.details.afraid
            && sidles_within.is_some_and(|range| knight.body.at.is_within(range, self.last_seen));
        knight.turn_to(
            if sidles { self.last_seen } else { knight.body.at + heading.times(step) },
            kind.turn_rate.0,
        );
    }

    fn hold_pike(&mut self, index: usize, ctx: &mut TickContext) {
        let (knight, monster) = (&mut self.knights[index], &self.monster);
        let kind = knight.of(&ctx.rules.moor);
        let Some(pike) = &kind.traits.pike else { return };
        let is_set = knight.set_pike(&ctx.rules.moor).is_some();
        knight.turn_to(self.last_seen, if is_set { pike.turn_rate.0 } else { kind.turn_rate.0 });
        let is_charging = if monster.is_in_the_air() {
            !ctx.hero.has(Stat::Vault)
        } else {
            monster.body.walking
                && !monster.hidden
                && !monster.is_striking()
                && monster.body.faces(knight.body.at, 60)
        };
        if is_set && is_charging && knight.body.reaches(&pike.impales, monster.body.at, Length::ZERO) {
            let at = knight.body.at;
            knight.set_state(EnemyState::Recover);
            ctx.events.push(Event::Attack { at, sound: kind.attack(knight.next_attack).sounds[1].clone() });
            self.impale_monster(Hit::of(&pike.impales, at), pike.stuns_for, ctx);
        }
    }

    /// A set pike stops a charge dead, in the air or not, and breaks the chain of kills.
    fn impale_monster(&mut self, hit: Hit, stun: Ticks, ctx: &mut TickContext) {
        self.tally.end_chain(ctx.events);
        let status = &ctx.rules.combat.tuning.statuses.stun;
        let mut fight = self.fight(ctx);
        fight.afflict_monster(status, 0, Some(stun));
        fight.wound_monster(hit, true);
    }
}
