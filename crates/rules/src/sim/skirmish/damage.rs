//! Damage, healing and death, on both sides.

use super::{ArenaRules, Cause, EffectSource, EnemyState, Fight, Hit, MonsterAction, MoveOrder, Statuses};
use crate::content::combat::StatusRule;
use crate::content::effect::Element;
use crate::content::perk::Occasion;
use crate::content::units::{Length, Ticks, percent_of};
use crate::content::{Rules, Stat};
use crate::sim::Event;

const REVIVAL_SAFETY: Ticks = Ticks::seconds(2.0);
const REVIVAL_TERROR: Length = Length::tiles(3.6);
/// The percent of its knock-back that moves an enemy who is not staggered.
const NUDGE: i32 = 30;

impl<A: ArenaRules> Fight<'_, '_, A> {
    pub fn heal(&mut self, health: i32) {
        let health = health.min(self.place.monster().missing_health(self.ctx.hero));
        let body = &mut self.place.parts().monster.body;
        if health > 0 && body.is_alive() {
            body.health += health;
            self.ctx.events.push(Event::Healed { at: body.at, health });
        }
    }

    pub(super) fn heal_enemy(&mut self, index: usize, thousandths: i32) {
        let max = self.place.max_health(&self.place.enemies()[index], self.ctx.rules);
        let body = &mut self.enemy(index).body;
        if body.is_alive() && body.health < max {
            body.health = (body.health + percent_of(max, thousandths) / 10).min(max);
        }
    }

    /// Lands a hit of the monster's, whose damage is a percent of its blow. Returns the damage done.
    pub(super) fn attack_enemy(&mut self, index: usize, hit: Hit, source: EffectSource) -> i32 {
        if !self.place.enemies()[index].body.is_alive() {
            return 0;
        }
        let (rules, hero, parts) = (self.ctx.rules, &*self.ctx.hero, self.place.parts());
        let (blow, cause) = (hero.roll_blow(parts.rng), source.cause);
        let is_ambush = parts.monster.ambush.is_running() && !matches!(cause, Cause::Passive | Cause::Zone);
        let ambush =
            if is_ambush { rules.combat.tuning.hiding.ambush.0 + hero.stat(Stat::Ambush) } else { 0 };
        let shares = [
            hit.damage,
            source.power,
            100 + ambush,
            parts.monster.statuses.percent(|status| status.deals, rules),
        ];
        // Counted in tenths, so that a small percent of a small blow is not rounded away.
        let mut damage = (shares.into_iter().fold(blow.physical * 10, percent_of) + 5) / 10;
        let of_weapon =
            [(Element::Fire, blow.fire), (Element::Ice, blow.ice), (Element::Poison, blow.poison)];
        for (element, amount) in of_weapon.into_iter().filter(|(_, amount)| *amount > 0 && cause.is_strike())
        {
            if !self.place.is_immune(index, element, rules) {
                damage += percent_of(amount, hit.damage);
                rules
                    .combat
                    .tuning
                    .statuses
                    .of_element(element)
                    .inspect(|status| self.inflict(index, status, amount, None));
            }
        }
        let (status, overhead) = (hit.status.clone(), hit.overhead || cause == Cause::Dodge);
        let hit = Hit {
            damage,
            cause,
            overhead,
            critical: blow.critical || is_ambush,
            heavy: hit.heavy || is_ambush,
            status: None,
            ..hit
        };
        let dealt = self.hit_enemy(index, hit);
        status.inspect(|status| self.inflict(index, status, self.status_power(source), None));
        let occasions: &[_] = match cause {
            Cause::Strike => &[Occasion::StrikeHit],
            Cause::Finisher => &[Occasion::StrikeHit, Occasion::FinisherHit],
            Cause::Power => &[Occasion::PowerHit],
            Cause::Ability => &[Occasion::AbilityHit],
            Cause::Dodge | Cause::Passive | Cause::Zone => &[],
        };
        for &occasion in occasions.iter().chain(is_ambush.then_some(&Occasion::Ambush)) {
            self.fire(occasion, Some(index));
        }
        if cause.is_strike() {
            self.steal_life(dealt);
        }
        dealt
    }

    /// Lands a hit whose damage is in points. Returns the damage done.
    pub fn hit_enemy(&mut self, index: usize, hit: Hit) -> i32 {
        let (rules, enemy) = (self.ctx.rules, self.enemy(index));
        if !enemy.body.is_alive() {
            return 0;
        }
        if hit.heavy && enemy.statuses.has_rule(StatusRule::Wards, rules) {
            enemy.statuses.remove_rule(StatusRule::Wards, rules);
            let at = enemy.body.at;
            self.ctx.events.push(Event::MirrorShattered { at });
        }
        let enemy = &self.place.enemies()[index];
        let (is_champion, takes) =
            (A::kind_of(enemy, rules).champion, enemy.statuses.percent(|status| status.takes, rules));
        let is_immune = self.place.is_immune(index, hit.element, rules);
        let guard = self.place.guard(index, &hit, rules);
        let share = if is_immune { 0 } else { percent_of(guard.share, takes) };
        let (damage, enemy) = (percent_of(hit.damage, share), self.enemy(index));
        let at = enemy.body.at;
        let is_committed =
            matches!(enemy.state, EnemyState::WindUp(_) | EnemyState::Recover | EnemyState::Brace);
        let is_steady = guard.is_steady || is_committed || enemy.poise.is_running();
        if hit.knock_back != Length::ZERO && !is_champion && !guard.is_blocked {
            // Nothing is pulled past whatever pulls it.
            let distance =
                hit.knock_back.max(Length::tiles(0.6) - hit.from.distance(at).max(Length::tiles(0.6)));
            if hit.heavy || !is_steady {
                enemy.body.knock_back(hit.from, distance);
                enemy.set_state(EnemyState::Stagger);
                enemy.poise = rules.combat.tuning.poise;
            } else if !is_committed {
                enemy.body.knock_back(hit.from, distance.percent(NUDGE));
            }
        }
        if damage > 0 || guard.is_blocked {
            enemy.body.take_damage(damage);
            let critical = hit.critical || share >= 150;
            self.ctx.events.push(Event::EnemyHit { at, damage, blocked: guard.is_blocked, critical });
        }
        hit.status.inspect(|status| self.inflict(index, status, self.ctx.hero.mean_blow(), None));
        if self.place.enemies()[index].body.is_alive() {
            self.place.alert(index, self.ctx);
        }
        damage
    }

    /// Returns whether it met the monster, which it does not during a dodge. `attacker` is an enemy's index.
    pub fn hit_monster(&mut self, hit: Hit, attacker: Option<usize>) -> bool {
        let (rules, monster) = (self.ctx.rules, self.place.monster());
        if monster.safe_for.is_running() || !self.place.is_playing() {
            return false;
        }
        if monster.invulnerable_for.is_running() {
            return true;
        }
        let is_guarding = monster.statuses.has_rule(StatusRule::Guards, rules);
        let parts = self.place.parts();
        parts.monster.invulnerable_for = rules.combat.tuning.invulnerability;
        if is_guarding || !hit.overhead && self.ctx.hero.dodges(parts.rng) {
            self.ctx.events.push(Event::Dodged);
            self.fire(Occasion::Block, attacker);
        } else {
            self.wound_monster(hit, false);
            attacker.inspect(|&index| self.place.gloat(index, self.ctx));
            self.return_thorns(attacker);
            self.fire(Occasion::Hurt, attacker);
        }
        true
    }

    /// Lands a hit that nothing avoids.
    pub fn wound_monster(&mut self, hit: Hit, impaled: bool) {
        let (rules, monster) = (self.ctx.rules, self.place.monster());
        let shares =
            [self.place.damage_percent(rules), monster.statuses.percent(|status| status.takes, rules)];
        let damage = self.ctx.hero.mitigate(shares.into_iter().fold(hit.damage, percent_of), hit.element);
        let monster = self.monster();
        monster.body.knock_back(hit.from, hit.knock_back);
        if matches!(monster.action, MonsterAction::Use(..)) {
            monster.begin(MonsterAction::Idle);
        }
        for status in hit.status.iter().chain(rules.combat.tuning.statuses.of_element(hit.element)) {
            self.afflict_monster(status, damage / 2, None);
        }
        self.damage_monster(damage, impaled);
    }

    /// Takes off health that nothing softens.
    pub fn damage_monster(&mut self, damage: i32, impaled: bool) {
        if damage <= 0 || !self.place.is_playing() {
            return;
        }
        let (rules, hero, monster) = (self.ctx.rules, &*self.ctx.hero, self.place.parts().monster);
        let at = monster.body.at;
        monster.body.take_damage(damage);
        self.ctx.events.push(Event::MonsterHit { at, damage, impaled });
        if monster.body.is_alive() {
            return;
        }
        monster.statuses = Statuses::default();
        if i32::from(monster.lives_spent) < hero.stat(Stat::ExtraLives) {
            monster.lives_spent = monster.lives_spent.saturating_add(1);
            monster.body.health = revived_health(hero.max_health(), rules);
            monster.safe_for = REVIVAL_SAFETY;
            self.ctx.events.push(Event::Revived);
            self.inflict_around(at, REVIVAL_TERROR, &rules.combat.tuning.statuses.fear, None);
        } else {
            self.ground_monster();
            let monster = self.monster();
            monster.begin(MonsterAction::Dead);
            (monster.order, monster.eye_shut, monster.hidden) = (MoveOrder::None, false, false);
            self.place.lose(self.ctx);
            self.ctx.events.push(Event::Died);
        }
    }

    /// Breaks off whatever the monster is doing, and brings it down from a leap onto ground that bears it.
    pub fn ground_monster(&mut self) {
        let parts = self.place.parts();
        if let Some(&leap) = parts.monster.current_move().filter(|_| parts.monster.is_in_the_air()) {
            parts.monster.body.at = parts.field.nearest_open(parts.monster.body.at).unwrap_or(leap.from);
        }
        parts.monster.begin(MonsterAction::Idle);
    }
}

fn revived_health(max_health: i32, rules: &Rules) -> i32 {
    percent_of(max_health, rules.combat.tuning.stats.revived_health.0).max(1)
}
