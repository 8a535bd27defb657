//! Sets off the triggers of the hero's build and of the monster's statuses.

use rand::RngExt;

use super::{ArenaRules, Cause, EffectSource, Fight, Point, Team};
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
        let hero = &*self.ctx.hero;
        let of_build = hero.perks(rules).map(|perk| (perk.owner, perk.triggers, (Team::Monster, perk.power)));
        // A threat's damage is in points, so it keeps step with the monster's health.
        let of_handicaps = hero
            .handicaps(rules)
            .map(|one| (&one.id, &*one.threats, (Team::Enemy, hero.scaled_to_health(100))));
        let of_statuses = self
            .place
            .monster()
            .statuses
            .iter(rules)
            .map(|(status, kind)| (&status.id, &*kind.triggers, (Team::Monster, 100)));
        let mut due = Vec::new();
        for (owner, triggers, force) in of_build.chain(of_statuses).chain(of_handicaps) {
            let met = triggers.iter().filter(|trigger| {
                trigger.on == occasion
                    && trigger.conditions.iter().all(|condition| self.holds(condition, enemy))
            });
            due.extend(met.map(|trigger| (owner.clone(), trigger, force)));
        }
        self.depth += 1;
        due.into_iter().for_each(|(owner, trigger, force)| self.run(owner, trigger, force, enemy, aim));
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
            TriggerCondition::Lacks(status) => !monster.statuses.has(status),
            TriggerCondition::AtNight => self.place.is_night(rules),
            TriggerCondition::InDark => !self.place.is_lit(monster.body.at, rules),
            TriggerCondition::InLight => self.place.is_lit(monster.body.at, rules),
            TriggerCondition::Hidden => monster.hidden,
        }
    }

    fn run(
        &mut self,
        owner: Id,
        trigger: &Trigger,
        (team, power): (Team, i32),
        enemy: Option<usize>,
        aim: Point,
    ) {
        let (parts, luck) = (self.place.parts(), if team == Team::Monster { power } else { 100 });
        let cooldowns = &mut parts.monster.cooldowns.triggers;
        if trigger.cooldown.is_running() && cooldowns.contains_key(&owner)
            || trigger
                .chance
                .is_some_and(|chance| parts.rng.random_range(0..100) >= percent_of(chance.0, luck))
        {
            return;
        }
        cooldowns.extend(trigger.cooldown.is_running().then_some((owner, trigger.cooldown)));
        let source = EffectSource::monster(parts.monster, Cause::Passive, power);
        let facing = if enemy.is_some() { source.at.heading_to(aim) } else { source.facing };
        let source = match team {
            Team::Monster => EffectSource { facing, ..source },
            Team::Enemy => EffectSource { team, at: aim, facing: -facing, ..source },
        };
        self.apply_all(&trigger.effects, EffectSource { aim, enemy, ..source });
    }
}
