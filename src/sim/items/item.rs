//! The one item type. It carries its own name and stats, so a save outlives the data it came from.

use serde::{Deserialize, Serialize};

use super::Inventory;
use crate::content::item::{Kind, Rarity};
use crate::content::{Id, Stat, Stats};

const TEMPERED: [Stat; 3] = [Stat::DamageMin, Stat::DamageMax, Stat::Armour];

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Item {
    pub name: String,
    pub base: Id,
    pub kind: Kind,
    /// Potions have none.
    pub material: Option<Material>,
    pub level: i32,
    pub rarity: Rarity,
    /// All that it gives, its affixes included.
    pub stats: Stats,
    pub affixes: Vec<Affix>,
    pub flavour: Option<String>,
    /// How often the smith has worked on it.
    pub tempers: u8,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Material {
    pub id: Id,
    /// Its rank from the poorest, which is also its frame in an icon.
    pub index: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Affix {
    pub name: String,
    pub stats: Stats,
}

impl Item {
    pub fn stat(&self, stat: Stat) -> i32 {
        self.stats.get(&stat).map_or(0, |amount| amount.0)
    }

    pub fn material_index(&self) -> usize {
        self.material.as_ref().map_or(0, |material| material.index)
    }

    pub fn is_healing_potion(&self) -> bool {
        self.kind == Kind::Potion && self.stat(Stat::Healing) > 0
    }

    /// What drinking it adds for good: a potion's stats other than the health and fury it restores.
    pub fn lasting_effects(&self) -> impl Iterator<Item = (Stat, i32)> {
        let lasts = |stat: &Stat| self.kind == Kind::Potion && !matches!(stat, Stat::Healing | Stat::Fury);
        self.stats.iter().filter(move |(stat, _)| lasts(stat)).map(|(stat, amount)| (*stat, amount.0))
    }

    /// A rough measure of how good it is, against others of its kind.
    pub fn worth(&self, rates: &Stats) -> i64 {
        rates.iter().map(|(stat, each)| i64::from(self.stat(*stat)) * i64::from(each.0)).sum()
    }

    /// Whether it is gear that is worth more than what is worn in its place.
    pub fn is_upgrade(&self, inventory: &Inventory, rates: &Stats) -> bool {
        self.kind != Kind::Potion
            && self.worth(rates) > inventory.worn(self.kind).map_or(0, |worn| worn.worth(rates))
    }

    /// Whether it is a potion that does nothing for one who is rested.
    pub fn only_restores(&self) -> bool {
        self.kind == Kind::Potion && self.lasting_effects().next().is_none()
    }

    pub fn can_be_tempered(&self) -> bool {
        TEMPERED.into_iter().any(|stat| self.stat(stat) > 0)
    }

    /// Raises its damage or armour by `percent`, and by at least 1, and adds a plus to its name.
    pub(in crate::sim) fn temper(&mut self, percent: i32) {
        for (_, amount) in
            self.stats.iter_mut().filter(|(stat, amount)| TEMPERED.contains(stat) && amount.0 > 0)
        {
            *amount += (amount.0 * percent / 100).max(1);
        }
        self.name.push_str(if self.tempers == 0 { " +" } else { "+" });
        self.tempers = self.tempers.saturating_add(1);
    }

    pub(super) fn add(&mut self, stats: &Stats) {
        for (stat, amount) in stats {
            *self.stats.entry(*stat).or_default() += amount.0;
        }
    }
}
