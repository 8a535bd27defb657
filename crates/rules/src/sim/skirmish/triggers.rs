//! Sets off the triggers of the hero's build and of the monster's statuses.

use rand::RngExt;

use super::{ArenaRules, Cause, EffectSource, Fight, Point};
use crate::content::Id;
use crate::content::perk::{Occasion, Trigger, TriggerCondition};
use crate::content::units::percent_of;

/// A trigger can set off another, by putting out a flame for instance, but only this many deep.
const MAX_DEPTH: u8 = 3;

impl<A: ArenaRules> Fight<'_, '_, A> {
    /// `enemy` is the index of the one that the occasion is about.
    pub fn fire(&mut self, occasion: Occasion, enemy: Option<usize>) {
        let aim = enemy.map_or(self.monster_at(), |index| self.place.enemies()[index].body.at);
        self.fire_at(occasion, enemy, aim);
    }

    pub(super) fn fire_at(&mut self, occasion: Occasion, enemy: Option<usize>, aim: Point) {
        if self.depth >= MAX_DEPTH || !self.place.is_playing() {
            return;
        }
        let rules = self.ctx.rules;
        let of_build = self.ctx.hero.perks(rules).map(|perk| (perk.owner as &Id, perk.triggers, perk.power));
        let of_statuses = self
            .place
            .monster()
            .statuses
            .iter(rules)
            .map(|(status, kind)| (&status.id, &*kind.triggers, 100));
        let mut due = Vec::new();
        for (owner, triggers, power) in of_build.chain(of_statuses) {
            let met = triggers.iter().filter(|trigger| {
                trigger.on == occasion
                    && trigger.conditions.iter().all(|condition| self.holds(condition, enemy))
            });
            due.extend(met.map(|trigger| (owner.clone(), trigger, power)));
        }
        self.depth += 1;
        due.into_iter().for_each(|(owner, trigger, power)| self.run(owner, trigger, power, enemy, aim));
        self.depth -= 1;
    }

    fn holds(&self, condition: &TriggerCondition, enemy: Option<usize>) -> bool {
        let (rules, monster) = (self.ctx.rules, self.place.monster());
        let enemy = enemy.map(|index| &self.place.enemies()[index]);
        match condition {
            TriggerCondition::Has(status) => monster.statuses.has(status),
            TriggerCondition::EnemyHas(status) => enemy.is_some_and(|enemy| enemy.statuses.has(status)),
            TriggerCondition::HealthBelow(percent) => monster.health_percent(self.ctx.hero) < percent.0,
            TriggerCondition::EnemyHealthBelow(percent) => enemy.is_some_and(|enemy| {
                i64::from(enemy.body.health) * 100
                    < i64::from(self.place.max_health(enemy, rules)) * i64::from(percent.0)
            }),
            TriggerCondition::InDark => !self.place.is_lit(monster.body.at, rules),
            TriggerCondition::InLight => self.place.is_lit(monster.body.at, rules),
            TriggerCondition::Hidden => monster.hidden,
        }
    }

    fn run(&mut self, owner: Id, trigger: &Trigger, power: i32, enemy: Option<usize>, aim: Point) {
        let parts = self.place.parts();
        let cooldowns = &mut parts.monster.cooldowns.triggers;
        if trigger.cooldown.is_running() && cooldowns.contains_key(&owner)
            || trigger
                .chance
                .is_some_and(|chance| parts.rng.random_range(0..100) >= percent_of(chance.0, power))
        {
            return;
        }
        cooldowns.extend(trigger.cooldown.is_running().then_some((owner, trigger.cooldown)));
        let source = EffectSource::monster(parts.monster, Cause::Passive, power);
        let facing = if enemy.is_some() { source.at.heading_to(aim) } else { source.facing };
        self.apply_all(&trigger.effects, EffectSource { aim, facing, enemy, ..source });
    }
}
