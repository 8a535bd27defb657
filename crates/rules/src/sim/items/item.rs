//! The one item type. A save holds what it is made of and what was rolled; the rest follows from the rules.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Inventory;
use crate::content::item::{AffixPlace, ItemKind, ItemRules, RULE_STATS, Rarity};
use crate::content::perk::Trigger;
use crate::content::{Amount, Id, Rules, Stat, Stats};

/// The most potions that one slot holds.
pub const STACK_SIZE: u8 = 20;
const TEMPERED: [Stat; 3] = [Stat::DamageMin, Stat::DamageMax, Stat::Armour];

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Item {
    pub base: Id,
    /// Potions have none.
    pub material: Option<Id>,
    pub unique: Option<Id>,
    pub level: i32,
    pub affixes: Vec<Affix>,
    /// How often the smith has worked on it.
    pub tempers: u8,
    /// How often the smith has rerolled one of its affixes.
    #[serde(default)]
    pub rerolls: u8,
    /// How many more of the same potion are stacked with it.
    #[serde(default)]
    pub spares: u8,
    /// The set that it is a piece of.
    #[serde(skip)]
    pub set: Option<Id>,
    /// What its triggers count for in [`Self::worth`].
    #[serde(skip)]
    pub(super) rule_worth: i32,
    #[serde(skip)]
    pub kind: ItemKind,
    #[serde(skip)]
    pub rarity: Rarity,
    /// All that it gives, its affixes included.
    #[serde(skip)]
    pub stats: Stats,
    /// Its material's rank from the poorest, which is also its frame in an icon.
    #[serde(skip)]
    pub(super) material_index: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Affix {
    pub id: Id,
    pub stat: Stat,
    pub amount: Amount,
    #[serde(skip)]
    pub place: AffixPlace,
}

impl Item {
    /// Works out again what a save leaves out. Returns whether `rules` has all that it is made of.
    pub fn restore(&mut self, rules: &Rules) -> bool {
        let is_known = self.derive(&rules.items).is_some();
        (0..self.tempers).for_each(|_| self.raise_stats(rules.village.tuning.temper.0));
        is_known
    }

    /// Sets its kind, its rarity and its stats before tempering.
    pub(super) fn derive(&mut self, rules: &ItemRules) -> Option<()> {
        let (base, mut percent) = (rules.bases.get(&self.base)?, 100);
        if let Some(id) = &self.material {
            self.material_index = rules.loot.materials.iter().position(|material| material.id == *id)?;
            percent = rules.loot.materials[self.material_index].percent.0;
        }
        let mut stats = base.stats.clone();
        let mut add = |stat: Stat, amount: i32| *stats.entry(stat).or_default() += amount;
        for (&stat, amount) in &base.forged {
            // Rounded to the nearest, so that even a stat of 1 gains from a better material.
            add(stat, (amount.0 * percent + 50).div_euclid(100));
        }
        self.rule_worth = 0;
        if let Some(id) = &self.unique {
            let unique = rules.uniques.get(id)?;
            unique.stats.iter().for_each(|(&stat, amount)| add(stat, amount.0));
            (self.set, self.rule_worth) = (unique.set.clone(), unique.worth.0);
        }
        for affix in &mut self.affixes {
            let mut families = rules.affixes.iter().filter(|family| family.stat == affix.stat);
            affix.place = match rules.triggered_affixes.get(&affix.id) {
                Some(triggered) => {
                    self.rule_worth = self.rule_worth.saturating_add(triggered.worth.0);
                    triggered.place
                }
                None => families.find(|family| family.tiers.iter().any(|tier| tier.id == affix.id))?.place,
            };
            add(affix.stat, affix.amount.0);
        }
        self.rarity = match self.affixes.len() {
            _ if self.unique.is_some() => Rarity::Unique,
            0 => Rarity::Plain,
            1 | 2 => Rarity::Magic,
            _ => Rarity::Rare,
        };
        (self.kind, self.stats) = (base.kind, stats);
        Some(())
    }

    pub fn stat(&self, stat: Stat) -> i32 {
        self.stats.get(&stat).map_or(0, |amount| amount.0)
    }

    /// Its triggers, under the id of the unique or the affix that brings them.
    pub fn triggers<'r>(&self, rules: &'r ItemRules) -> impl Iterator<Item = (&'r Id, &'r [Trigger])> {
        let unique = self.unique.as_ref().and_then(|id| rules.uniques.get_key_value(id));
        let affixes =
            self.affixes.iter().filter_map(|affix| rules.triggered_affixes.get_key_value(&affix.id));
        (unique.map(|(id, unique)| (id, &*unique.triggers)).into_iter())
            .chain(affixes.map(|(id, affix)| (id, &*affix.triggers)))
            .filter(|(_, triggers)| !triggers.is_empty())
    }

    /// The ids of the rules that it changes: those of its triggers, its set, and its stats that are rules.
    pub fn rule_ids(&self, rules: &ItemRules) -> Vec<Id> {
        let stats = RULE_STATS.into_iter().filter(|&stat| self.stat(stat) > 0).map(|stat| stat.id().into());
        self.triggers(rules).map(|(id, _)| id.clone()).chain(self.set.clone()).chain(stats).collect()
    }

    /// How many there are in its stack.
    pub fn count(&self) -> usize {
        usize::from(self.spares) + 1
    }

    /// How many of `other` would go on its stack.
    pub(super) fn room_for(&self, other: &Self) -> usize {
        let stacks = self.kind == ItemKind::Potion && self.base == other.base;
        if stacks { usize::from(STACK_SIZE).saturating_sub(self.count()) } else { 0 }
    }

    /// Stacks as many of `other` as fit, and returns the rest.
    pub(super) fn absorb(&mut self, mut other: Self) -> Option<Self> {
        let moved = self.room_for(&other).min(other.count()) as u8;
        self.spares += moved;
        other.spares = other.spares.checked_sub(moved)?;
        Some(other)
    }

    /// Takes one off its stack, unless it is the last.
    pub(super) fn split(&mut self) -> Option<Self> {
        self.spares = self.spares.checked_sub(1)?;
        Some(Self { spares: 0, ..self.clone() })
    }

    pub fn material_index(&self) -> usize {
        self.material_index
    }

    pub fn is_healing_potion(&self) -> bool {
        self.kind == ItemKind::Potion && self.stat(Stat::Healing) > 0
    }

    /// What drinking it adds for good: a potion's stats other than the health and fury it restores.
    pub fn lasting_effects(&self) -> impl Iterator<Item = (Stat, i32)> {
        let lasts =
            |stat: &Stat| self.kind == ItemKind::Potion && !matches!(stat, Stat::Healing | Stat::Fury);
        self.stats.iter().filter(move |(stat, _)| lasts(stat)).map(|(stat, amount)| (*stat, amount.0))
    }

    /// A rough measure of how good it is, against others of its kind.
    pub fn worth(&self, rates: &Stats) -> i64 {
        let of_stats = rates.iter().map(|(stat, each)| i64::from(self.stat(*stat)) * i64::from(each.0));
        of_stats.sum::<i64>() + i64::from(self.rule_worth)
    }

    /// Whether it is gear that is worth more than what is worn in its place.
    pub fn is_upgrade(&self, inventory: &Inventory, rates: &Stats) -> bool {
        self.kind != ItemKind::Potion
            && self.worth(rates) > inventory.worn(self.kind).map_or(0, |worn| worn.worth(rates))
    }

    /// Whether it is a potion that does nothing for one who is rested.
    pub fn only_restores(&self) -> bool {
        self.kind == ItemKind::Potion && self.lasting_effects().next().is_none()
    }

    pub fn can_be_tempered(&self) -> bool {
        TEMPERED.into_iter().any(|stat| self.stat(stat) > 0)
    }

    pub(in crate::sim) fn temper(&mut self, percent: i32) {
        self.raise_stats(percent);
        self.tempers = self.tempers.saturating_add(1);
    }

    /// Raises its damage or armour by `percent`, and by at least 1.
    fn raise_stats(&mut self, percent: i32) {
        for (_, amount) in
            self.stats.iter_mut().filter(|(stat, amount)| TEMPERED.contains(stat) && amount.0 > 0)
        {
            *amount += (amount.0 * percent / 100).max(1);
        }
    }
}
