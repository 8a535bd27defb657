//! Statuses: what a body bears for a while, and how each is given and runs its course.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{ArenaRules, EnemyState, Fight, Hit};
use crate::content::combat::{StatusKind, StatusRule};
use crate::content::units::{Percent, Ticks, percent_of};
use crate::content::{Id, Rules};
use crate::sim::Event;

/// Statuses do their damage and spread this often.
const PULSE: Ticks = Ticks(30);

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Status {
    pub id: Id,
    pub left: Ticks,
    /// The blow that its damage is a percent of.
    pub power: i32,
    pub stacks: u8,
}

/// One whose mod is missing does nothing, and runs out.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Statuses(Vec<Status>);

impl Statuses {
    pub fn has(&self, id: &Id) -> bool {
        self.0.iter().any(|status| status.id == *id)
    }

    /// Each with its kind, the oldest first.
    pub fn iter<'r>(&self, rules: &'r Rules) -> impl Iterator<Item = (&Status, &'r StatusKind)> {
        self.0.iter().filter_map(|status| Some((status, rules.combat.statuses.get(&status.id)?)))
    }

    pub fn has_rule(&self, rule: StatusRule, rules: &Rules) -> bool {
        self.iter(rules).any(|(_, kind)| kind.rule == Some(rule))
    }

    /// Whether its bearer is held fast or in flight.
    pub fn is_disabled(&self, rules: &Rules) -> bool {
        self.iter(rules).any(|(_, kind)| kind.disables())
    }

    /// The product of one of their percents.
    pub fn percent(&self, which: fn(&StatusKind) -> Option<Percent>, rules: &Rules) -> i32 {
        self.iter(rules).filter_map(|(_, kind)| which(kind)).fold(100, |all, each| percent_of(all, each.0))
    }

    pub(super) fn remove_rule(&mut self, rule: StatusRule, rules: &Rules) {
        self.0.retain(|status| {
            rules.combat.statuses.get(&status.id).is_none_or(|kind| kind.rule != Some(rule))
        });
    }

    /// Returns whether it is new.
    pub(in crate::sim) fn add(
        &mut self,
        id: &Id,
        kind: &StatusKind,
        power: i32,
        lasts: Option<Ticks>,
    ) -> bool {
        let left = lasts.unwrap_or(kind.lasts).max(Ticks(1));
        let Some(old) = self.0.iter_mut().find(|status| status.id == *id) else {
            self.0.push(Status { id: id.clone(), left, power, stacks: 1 });
            return true;
        };
        (old.left, old.power) = (old.left.max(left), old.power.max(power));
        old.stacks = old.stacks.saturating_add(1).min(kind.stacks.map_or(1, |most| most.0.max(1) as u8));
        false
    }

    /// Lets a tick pass, and returns the damage that falls due in it.
    pub(in crate::sim) fn tick(&mut self, age: u32, rules: &Rules) -> i32 {
        self.0.retain_mut(|status| !status.left.count_down());
        let due = self.iter(rules).filter(|(_, kind)| kind.damage.0 > 0 && PULSE.divides(age));
        due.map(|(status, kind)| percent_of(status.power, kind.damage.0 * i32::from(status.stacks)).max(1))
            .sum()
    }
}

impl StatusKind {
    pub(in crate::sim) fn disables(&self) -> bool {
        matches!(self.rule, Some(StatusRule::Holds | StatusRule::Flees))
    }
}

impl<A: ArenaRules> Fight<'_, '_, A> {
    /// Gives an enemy a status. With no time given, it lasts its usual one.
    pub fn inflict(&mut self, index: usize, id: &Id, power: i32, lasts: Option<Ticks>) {
        let (rules, enemy) = (self.ctx.rules, &self.place.enemies()[index]);
        let Some(kind) = rules.combat.statuses.get(id) else { return };
        let is_immune = kind.element.is_some_and(|element| self.place.is_immune(index, element, rules));
        // If these could be renewed, an enemy could be kept out of the fight for good.
        let resists = kind.disables() && (A::kind_of(enemy, rules).champion || enemy.statuses.has(id));
        if is_immune || resists {
            return;
        }
        let enemy = self.enemy(index);
        let at = enemy.body.at;
        if kind.disables() {
            enemy.set_state(EnemyState::Idle);
        }
        if enemy.statuses.add(id, kind, power, lasts) {
            self.ctx.events.push(Event::Afflicted { at, status: id.clone() });
        }
    }

    pub fn afflict_monster(&mut self, id: &Id, power: i32, lasts: Option<Ticks>) {
        let Some(kind) = self.ctx.rules.combat.statuses.get(id) else { return };
        if kind.rule == Some(StatusRule::Holds) && self.place.is_playing() {
            self.ground_monster();
        }
        if self.monster().statuses.add(id, kind, power, lasts) {
            self.ctx.events.push(Event::Afflicted { at: self.monster_at(), status: id.clone() });
        }
    }

    pub(super) fn tick_monster_statuses(&mut self) {
        let (age, rules) = (self.place.age(), self.ctx.rules);
        let damage = self.monster().statuses.tick(age, rules);
        self.damage_monster(damage, false);
    }

    pub(super) fn tick_enemy_statuses(&mut self, index: usize) {
        let (age, rules, enemy) = (self.place.age(), self.ctx.rules, self.enemy(index));
        if enemy.statuses.0.is_empty() {
            return;
        }
        let (at, damage) = (enemy.body.at, enemy.statuses.tick(age, rules));
        let healing =
            enemy.statuses.iter(rules).filter(|_| PULSE.divides(age)).map(|(_, kind)| kind.heals.0).sum();
        let spreading = enemy.statuses.iter(rules).filter(|_| PULSE.divides(age));
        let spreading =
            Vec::from_iter(spreading.filter_map(|(status, kind)| Some((status.clone(), kind.spreads?))));
        for (status, radius) in spreading {
            for other in 0..self.place.enemies().len() {
                let enemy = &self.place.enemies()[other];
                // It passes on what is left of itself, so a fire in a crowd dies out.
                if enemy.body.at.is_within(radius, at) && !enemy.statuses.has(&status.id) {
                    self.inflict(other, &status.id, status.power, Some(status.left));
                }
            }
        }
        if healing > 0 {
            self.heal_enemy(index, healing);
        }
        if damage > 0 {
            self.hit_enemy(index, Hit::direct(damage, at));
        }
    }
}
