//! One tick of the monster, and of all that is in the air or on the ground: cooldowns, fury, potions and kills.

use super::{ArenaRules, Fight, Missile, MonsterAction, MoveId, Team};
use crate::content::Stat;
use crate::content::perk::Occasion;
use crate::content::units::{TICKS_PER_SECOND, Ticks, percent_of, share_of_second};
use crate::sim::items::InventoryChange;
use crate::sim::{Event, Refusal};

impl<A: ArenaRules> Fight<'_, '_, A> {
    pub fn tick_monster(&mut self) {
        let parts = self.place.parts();
        parts.monster.body.begin_tick(parts.field);
        if parts.monster.action == MonsterAction::Dead {
            return parts.monster.action_time.count_up();
        }
        self.count_down();
        self.regain_fury();
        self.tick_action();
        self.act();
        self.tick_monster_statuses();
        self.tick_stats();
        if Ticks(TICKS_PER_SECOND).divides(self.place.age()) {
            self.fire(Occasion::Second, None);
        }
    }

    fn count_down(&mut self) {
        let dodge = MoveId::dodge(self.place.is_night(self.ctx.rules)).of(self.ctx.hero, self.ctx.rules);
        let monster = self.monster();
        let cooldowns = &mut monster.cooldowns;
        let timers = [&mut monster.invulnerable_for, &mut monster.safe_for, &mut monster.ambush];
        let waits = [&mut cooldowns.dodge, &mut cooldowns.power, &mut cooldowns.potion];
        timers
            .into_iter()
            .chain(waits)
            .chain(&mut cooldowns.abilities)
            .for_each(|timer| _ = timer.count_down());
        cooldowns.triggers.retain(|_, left| !left.count_down());
        if cooldowns.dodges_spent > 0 && !cooldowns.dodge.is_running() {
            cooldowns.dodges_spent -= 1;
            cooldowns.dodge = dodge.map_or(Ticks::ZERO, |dodge| dodge.cooldown);
        }
        if monster.combo.1.count_down() {
            monster.combo.0 = 0;
        }
        monster.idle_for.count_up();
    }

    fn regain_fury(&mut self) {
        let (rules, age) = (self.ctx.rules, self.place.age());
        let is_lying_low = self.place.monster().hidden
            && self.place.nearest_enemy(rules.combat.tuning.hiding.near).is_some();
        // Counted by the ten seconds, so that a small bonus is not rounded away.
        if age.is_multiple_of(10) && !is_lying_low {
            let in_ten_seconds = self.with_fury_gain(rules.combat.tuning.fury.per_second.0 * 10);
            self.monster().gain_fury(share_of_second(in_ten_seconds, age / 10), rules);
        }
    }

    fn with_fury_gain(&self, fury: i32) -> i32 {
        percent_of(fury, 100 + self.ctx.hero.stat(Stat::FuryGain))
    }

    /// Why a healing potion cannot be drunk now, if it cannot.
    pub fn check_drink(&self) -> Result<(), Refusal> {
        match self.place.monster() {
            monster if monster.missing_health(self.ctx.hero) == 0 => Err(Refusal::FullHealth),
            monster if monster.cooldowns.potion.is_running() => Err(Refusal::TooSoon),
            _ => Ok(()),
        }
    }

    /// Reports a change to the inventory, and gives the monster whatever it has drunk.
    pub fn absorb(&mut self, change: InventoryChange) {
        self.ctx.events.push(Event::Inventory(change));
        let (rules, InventoryChange::Drank { health, fury }) = (self.ctx.rules, change) else { return };
        self.heal(health);
        self.monster().gain_fury(fury, rules);
        if health > 0 {
            self.monster().cooldowns.potion = rules.combat.tuning.potion_cooldown;
            self.fire(Occasion::Feed, None);
        }
    }

    /// Moves missiles and zones on, and rewards this tick's kills. Call it last, before the dead are taken away.
    pub fn end_tick(&mut self) {
        let mut missiles = std::mem::take(self.place.parts().missiles);
        missiles.retain_mut(|missile| self.fly(missile));
        // A hit may have set off a trigger that shot more.
        missiles.append(self.place.parts().missiles);
        *self.place.parts().missiles = missiles;
        self.tick_zones();
        // What one kill sets off may kill more.
        let mut counted = Vec::new();
        while let Some(index) = (0..self.place.enemies().len())
            .find(|index| !self.place.enemies()[*index].body.is_alive() && !counted.contains(index))
        {
            counted.push(index);
            self.ctx.events.push(Event::Slain(self.place.enemies()[index].kind.clone()));
            let (rules, fury) =
                (self.ctx.rules, self.with_fury_gain(self.ctx.rules.combat.tuning.fury.per_kill.0));
            self.monster().gain_fury(fury, rules);
            self.reward_kill_by_stats(index);
            self.fire(Occasion::Kill, Some(index));
        }
    }

    /// Returns whether it is still in the air.
    fn fly(&mut self, missile: &mut Missile) -> bool {
        let mut is_flying = missile.fly();
        if self.place.first_stop(missile.was, missile.at).is_some() {
            match self.place.bounce(missile, self.ctx.rules) {
                Some(heading) => {
                    (missile.at, missile.heading, missile.bounces) =
                        (missile.was, heading, missile.bounces.saturating_add(1))
                }
                None => is_flying = false,
            }
        }
        let has_hit = match missile.side {
            Team::Enemy => {
                missile.strikes(&self.place.monster().body) && self.hit_monster(missile.hit(), None)
            }
            Team::Monster => {
                // An enemy who is thrown at a missile can be past it by the time that it moves.
                let mut bodies = self.place.enemies().iter().map(|enemy| &enemy.body);
                let struck = bodies.position(|body| {
                    body.is_alive() && (missile.strikes(body) || missile.is_run_into_by(body))
                });
                struck.inspect(|&index| _ = self.hit_enemy(index, missile.hit())).is_some()
            }
        };
        if !is_flying && !has_hit {
            self.ctx.events.push(Event::MissileStopped { at: missile.at });
        }
        is_flying && !has_hit
    }
}
