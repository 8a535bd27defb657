//! The monster as it lasts from place to place.

mod abilities;
mod challenge;
mod combat;
mod experience;
mod inventory;
mod mutations;
mod perks;
mod relics;
mod skills;
#[cfg(test)]
mod tests;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use self::abilities::ABILITY_SLOTS;
pub use self::mutations::Mutation;
pub use self::relics::Relic;
use super::SetAside;
use super::items::{Inventory, Piles, TileAt};
use crate::content::item::LevelRules;
use crate::content::{Id, Rules, Stat, Stats};

/// With no limit of its own, a total goes no further from zero, so that the rules can multiply stats without overflow.
const MOST: i64 = 100_000;

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Hero {
    #[serde(default)]
    form: Option<Id>,
    #[serde(default)]
    handicaps: Vec<Id>,
    /// What potions have added for good.
    boosts: Stats,
    /// Those that are worn, and those that wait in the lair.
    mutations: Vec<Mutation>,
    skills: Vec<Id>,
    relics: Vec<Relic>,
    /// The abilities in its slots, and those that it knows without a skill.
    #[serde(default)]
    abilities: [Option<Id>; ABILITY_SLOTS],
    #[serde(default)]
    given_abilities: Vec<Id>,
    given_points: u8,
    inventory: Inventory,
    experience: i32,
    pub gold: i32,
    #[serde(default)]
    set_aside: HeroSetAside,
    /// Copies of the rules, so that a stat can be read without them.
    #[serde(skip)]
    base: Stats,
    #[serde(skip)]
    growth: LevelRules,
    /// All that its mutations, lineages, skills and relics give. [`Self::refresh`] keeps it true.
    #[serde(skip)]
    from_perks: Stats,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
struct HeroSetAside {
    mutations: SetAside<Mutation>,
    skills: SetAside<Id>,
    relics: SetAside<Relic>,
}

impl Hero {
    pub fn new(rules: &Rules) -> Self {
        Self { base: rules.hero.clone(), growth: rules.items.growth.clone(), ..Self::default() }
    }

    /// Works out again what a save leaves out, and returns how many things are set aside. An item that comes back to
    /// a full bag falls on `tile`.
    pub(super) fn restore(&mut self, rules: &Rules, piles: &mut Piles, tile: TileAt) -> usize {
        (self.base, self.growth) = (rules.hero.clone(), rules.items.growth.clone());
        let HeroSetAside { mutations, skills, relics } = &mut self.set_aside;
        let count = mutations.sift(&mut self.mutations, |one| rules.mutations.contains_key(&one.id))
            + skills.sift(&mut self.skills, |id| rules.village.skill(id).is_some())
            + relics.sift(&mut self.relics, |relic| rules.campaign.relics.contains_key(&relic.id));
        self.shed_extra_mutations(rules);
        let slotted = self.relics.iter_mut().filter(|relic| relic.is_slotted);
        slotted.skip(rules.campaign.tuning.relic_slots.0 as usize).for_each(|relic| relic.is_slotted = false);
        self.refresh(rules);
        count + self.missing_challenges(rules) + self.inventory.restore(rules, piles, tile)
    }

    /// The total from every source. Gear is never cached, so taking it off can leave nothing behind.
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

    /// What the base, the perks and the gear give directly.
    fn sum(&self, stat: Stat) -> i64 {
        let gear = self.inventory.all_worn().map(|item| &item.stats);
        let sources = gear.chain([&self.base, &self.boosts, &self.from_perks]);
        sources.filter_map(|stats| stats.get(&stat)).map(|amount| i64::from(amount.0)).sum()
    }

    pub fn has(&self, stat: Stat) -> bool {
        self.stat(stat) > 0
    }

    /// Raises a stat for good.
    pub fn boost(&mut self, stat: Stat, amount: i32) {
        *self.boosts.entry(stat).or_default() += amount;
    }

    /// `amount`, raised by the percent in `stat`.
    fn boosted(&self, amount: i32, stat: Stat) -> i32 {
        let hundredths = i64::from(amount) * i64::from(100 + self.stat(stat));
        ((hundredths + 50) / 100).clamp(0, MOST) as i32
    }
}
