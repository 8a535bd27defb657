//! The monster as it lasts from place to place.

mod belongings;
mod combat;
mod experience;
mod relics;
mod skills;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub(crate) use self::combat::Damage;
use super::items::Inventory;
use crate::content::item::Growth;
use crate::content::{Id, Rules, Stat, Stats};

/// With no limit of its own, a total goes no further from zero, so that the rules can multiply stats without overflow.
const MOST: i64 = 100_000;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Hero {
    /// The stats it began with, and what potions have added for good.
    base: Stats,
    modifiers: Vec<Modifier>,
    skills: Vec<Modifier>,
    relics: Vec<relics::Relic>,
    given_points: u8,
    inventory: Inventory,
    growth: Growth,
    experience: i32,
    pub gold: i32,
}

/// Anything that changes the hero. It carries its own stats, so a save outlives the data it came from.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Modifier {
    pub id: Id,
    pub stats: Stats,
}

impl Hero {
    pub fn new(rules: &Rules) -> Self {
        Self {
            base: rules.hero.clone(),
            modifiers: Vec::new(),
            skills: Vec::new(),
            relics: Vec::new(),
            given_points: 0,
            inventory: Inventory::default(),
            growth: rules.items.growth.clone(),
            experience: 0,
            gold: 0,
        }
    }

    /// The total from every source. Nothing is cached, so taking gear off can leave nothing behind.
    pub fn stat(&self, stat: Stat) -> i32 {
        let growth = &self.growth;
        let rate = |rates: &Stats| rates.get(&stat).map(|each| i64::from(each.0));
        let from_levels = rate(&growth.per_level).map_or(0, |each| each * i64::from(self.level() - 1));
        let from_points: i64 = growth
            .per_point
            .iter()
            .filter_map(|(feeder, rates)| Some(rate(rates)? * self.sum(*feeder)))
            .sum();
        let limit = growth.limits.get(&stat).map_or(MOST, |limit| limit.0.into());
        (self.sum(stat) + from_levels + from_points).clamp(-limit, limit) as i32
    }

    /// What the base, the modifiers and the gear give directly.
    fn sum(&self, stat: Stat) -> i64 {
        let modifiers = self
            .modifiers
            .iter()
            .chain(&self.skills)
            .chain(self.slotted_relics())
            .map(|modifier| &modifier.stats);
        let gear = self.inventory.all_worn().map(|item| &item.stats);
        let sources = modifiers.chain(gear).chain([&self.base]);
        sources.filter_map(|stats| stats.get(&stat)).map(|amount| i64::from(amount.0)).sum()
    }

    pub fn has(&self, stat: Stat) -> bool {
        self.stat(stat) > 0
    }

    /// Those that are not gear, skills or relics.
    pub fn modifiers(&self) -> &[Modifier] {
        &self.modifiers
    }

    pub fn has_modifier(&self, id: &str) -> bool {
        self.modifiers.iter().any(|modifier| *modifier.id == *id)
    }

    pub fn gain(&mut self, modifier: Modifier) {
        self.modifiers.push(modifier);
    }

    /// `amount`, raised by the percent in `stat`.
    fn boosted(&self, amount: i32, stat: Stat) -> i32 {
        let hundredths = i64::from(amount) * i64::from(100 + self.stat(stat));
        ((hundredths + 50) / 100).clamp(0, MOST) as i32
    }
}
