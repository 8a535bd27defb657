//! How knights carry out what they have decided to do. The deciding is in `tactics`.

use super::{Moor, MoorAction, TickContext};
use crate::content::Stat;
use crate::content::units::{Length, Ticks};
use crate::sim::Event;
use crate::sim::skirmish::{EnemyAction, EnemyState, EnemyTarget, Hit, Point, SearchBudget, separate_bodies};

/// Further from the monster than this, a knight who is not hunting it stands still and costs nothing.
const ACTIVE_RANGE: Length = Length::tiles(15.0);
const BURN_EVERY: Ticks = Ticks(30);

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
            if knight.tick_timers(self.age) {
                self.decide(index, ctx);
            }
            self.tick_enemy(index, &mut budget, ctx);
            self.burn(index, ctx);
        }
        let is_solid = !matches!(self.monster.action, MoorAction::Pounce { .. });
        separate_bodies(&mut self.knights, &self.monster.body, is_solid, ACTIVE_RANGE, &self.land.field);
    }

    fn tick_enemy(&mut self, index: usize, budget: &mut SearchBudget, ctx: &mut TickContext) {
        let slowness = self.outing.difficulty.rules(ctx.rules).wind_up.0;
        let target =
            EnemyTarget { body: &self.monster.body, last_seen: self.last_seen, wind_up_percent: slowness };
        let knight = &mut self.knights[index];
        let (kind, at) = (knight.of(&ctx.rules.moor), knight.body.at);
        match (knight.tick_state(kind, &target, &mut self.missiles, ctx.events), knight.state) {
            (EnemyAction::Walk(goal), _) => self.walk_knight(index, goal, budget, ctx),
            (EnemyAction::Hit(hit), _) => {
                if self.hit_monster(hit, ctx) && ctx.hero.has(Stat::Thorns) {
                    self.hit_knight(index, Hit::direct(ctx.hero.stat(Stat::Thorns), at), ctx);
                }
            }
            (EnemyAction::Summon { count, .. }, _) => self.answer_horn(at, count, &ctx.rules.moor),
            (EnemyAction::None, EnemyState::Brace) => self.hold_pike(index, ctx),
            (EnemyAction::None, EnemyState::Panic(_)) => {
                knight.body.facing = target.body.at.heading_to(at);
                knight.body.walk(
                    knight.body.facing,
                    self.land.step_length(kind.speed, at, &ctx.rules.moor),
                    &self.land.field,
                );
            }
            (EnemyAction::None, _) => {}
        }
    }

    fn walk_knight(&mut self, index: usize, goal: Point, budget: &mut SearchBudget, ctx: &TickContext) {
        let (knight, enemy_rules) = (&mut self.knights[index], &ctx.rules.moor.enemies);
        let kind = knight.of(&ctx.rules.moor);
        let haste = match knight.state {
            EnemyState::Flee(_) => enemy_rules.flee_speed.0,
            EnemyState::Engage => enemy_rules.press_speed.0,
            _ => 100,
        };
        let step = self.land.step_length(kind.speed, knight.body.at, &ctx.rules.moor).percent(haste);
        let Some(heading) = knight.walk_to(goal, step, &self.land.field, budget) else { return };
        // A shield-bearer sidles, to keep his shield toward the monster.
        let sidles = kind.traits.mirror.is_some()
            && !knight.details.afraid
            && knight.body.at.is_within(enemy_rules.ring * 2, self.last_seen);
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
        let is_charging = match monster.action {
            MoorAction::Pounce { .. } => !ctx.hero.has(Stat::Vault),
            _ => monster.body.walking && !monster.eye_shut && monster.body.faces(knight.body.at, 60),
        };
        if is_set && is_charging && knight.body.reaches(&pike.impales, monster.body.at, Length::ZERO) {
            let at = knight.body.at;
            knight.set_state(EnemyState::Recover);
            ctx.events.push(Event::Attack { at, sound: kind.attack(knight.next_attack).sounds[1].clone() });
            self.impale_monster(Hit::of(&pike.impales, at), pike.stuns_for, ctx);
        }
    }

    fn burn(&mut self, index: usize, ctx: &mut TickContext) {
        let knight = &mut self.knights[index];
        let (at, left) = (knight.body.at, knight.details.burning);
        knight.details.burning.count_down();
        if left.is_running() && BURN_EVERY.divides(left.0) {
            // It passes on what is left of itself, so a fire in a crowd dies out.
            self.ignite(at, left - Ticks(1));
            self.hit_knight(index, Hit::direct(ctx.hero.stat(Stat::RayBurn) / 2, at), ctx);
        }
    }

    /// Sets alight every knight within a step of `at`.
    pub(super) fn ignite(&mut self, at: Point, lasts: Ticks) {
        for knight in
            self.knights.iter_mut().filter(|knight| knight.body.at.is_within(Length::tiles(1.1), at))
        {
            knight.details.burning = knight.details.burning.max(lasts);
        }
    }
}
