//! Rolls loot: a base, a material, a rarity, then affixes.

use rand::RngExt;

use super::affixes::add_affix;
use super::{Inventory, Item};
use crate::content::Id;
use crate::content::item::{AffixPlace, ItemBase, ItemKind, ItemRules, Rarity, TOP_LEVEL, Unique};
use crate::content::units::percent_of;
use crate::sim::rng::{GameRng, happens, pick};

/// Any item. `magic_find` is the percent added to the odds of gear that is better than plain.
pub fn roll(rules: &ItemRules, level: i32, magic_find: i32, rng: &mut GameRng) -> Item {
    ItemGenerator::new(rules, level).roll(Rarity::Plain, magic_find, rng)
}

/// Gear that is magic or better.
pub fn roll_magic(rules: &ItemRules, level: i32, magic_find: i32, rng: &mut GameRng) -> Item {
    ItemGenerator::new(rules, level).roll(Rarity::Magic, magic_find, rng)
}

/// An item with no affixes, in the best material of its level, if there is such a base.
pub fn plain(rules: &ItemRules, base: &str, level: i32) -> Option<Item> {
    let forge = ItemGenerator::new(rules, level);
    rules.bases.get_key_value(base).map(|(id, base)| forge.make(id, base, forge.best_material()))
}

/// That unique, in the best material of `level`.
pub fn unique(rules: &ItemRules, id: &Id, level: i32) -> Option<Item> {
    let mut item = plain(rules, &rules.uniques.get(id)?.base, level)?;
    item.unique = Some(id.clone());
    item.derive(rules).map(|()| item)
}

/// A unique that `inventory` lacks, if its level has any.
pub fn roll_new_unique(
    rules: &ItemRules,
    level: i32,
    inventory: &Inventory,
    rng: &mut GameRng,
) -> Option<Item> {
    ItemGenerator::new(rules, level).roll_unique(|id, _| !inventory.has_unique(id), rng)
}

/// A piece that `inventory` lacks, of a set that it has begun. By chance alone nobody would ever finish one.
pub fn roll_set_piece(
    rules: &ItemRules,
    level: i32,
    inventory: &Inventory,
    rng: &mut GameRng,
) -> Option<Item> {
    let is_begun = |set: &Id| inventory.owned().any(|item| item.set.as_ref() == Some(set));
    let is_missing =
        |id: &Id, unique: &Unique| unique.set.as_ref().is_some_and(is_begun) && !inventory.has_unique(id);
    ItemGenerator::new(rules, level).roll_unique(is_missing, rng)
}

/// Makes the items of one level.
struct ItemGenerator<'a> {
    rules: &'a ItemRules,
    level: i32,
}

impl<'a> ItemGenerator<'a> {
    fn new(rules: &'a ItemRules, level: i32) -> Self {
        Self { rules, level: level.clamp(1, TOP_LEVEL) }
    }

    fn roll(&self, least: Rarity, magic_find: i32, rng: &mut GameRng) -> Item {
        let bases = self.rules.bases.iter();
        let bases = bases.filter(|(_, base)| least == Rarity::Plain || base.kind != ItemKind::Potion);
        let (id, base) = pick(bases.map(|entry| (entry, entry.1.weight.0)), rng)
            .expect("loading checks that some gear has a weight");
        let is_older = happens(self.rules.loot.older_material, rng);
        let mut item = self.make(id, base, self.best_material().saturating_sub(usize::from(is_older)));
        if base.kind == ItemKind::Potion {
            return item;
        }
        let rarity = self.roll_rarity(least, magic_find, rng);
        if rarity == Rarity::Unique
            && let Some(unique) = self.roll_unique(|_, _| true, rng)
        {
            return unique;
        }
        use AffixPlace::{Prefix, Suffix};
        let places: &[AffixPlace] = match rarity {
            Rarity::Plain => &[],
            Rarity::Magic => {
                [&[Prefix][..], &[Suffix], &[Prefix, Suffix]][rng.random_range(0..3_u8) as usize]
            }
            Rarity::Rare | Rarity::Unique => &[Prefix, Prefix, Suffix],
        };
        places.iter().for_each(|&place| add_affix(&mut item, place, None, self.rules, rng));
        item
    }

    fn roll_rarity(&self, least: Rarity, magic_find: i32, rng: &mut GameRng) -> Rarity {
        let odds = self.rules.loot.odds.range(least..).map(|(&rarity, weight)| {
            let bonus = if rarity == Rarity::Plain { 0 } else { percent_of(weight.0, magic_find) };
            (rarity, weight.0 + bonus)
        });
        pick(odds, rng).unwrap_or(least)
    }

    fn best_material(&self) -> usize {
        self.rules.loot.materials.iter().rposition(|material| material.level.0 <= self.level).unwrap_or(0)
    }

    fn make(&self, id: &Id, base: &ItemBase, material_index: usize) -> Item {
        let material =
            self.rules.loot.materials.get(material_index).filter(|_| base.kind != ItemKind::Potion);
        let material = material.map(|material| material.id.clone());
        let mut item = Item { base: id.clone(), material, level: self.level, ..Item::default() };
        item.derive(self.rules);
        item
    }

    fn roll_unique(&self, is_wanted: impl Fn(&Id, &Unique) -> bool, rng: &mut GameRng) -> Option<Item> {
        let uniques = self.rules.uniques.iter();
        let uniques = uniques.filter(|(id, unique)| unique.level.0 <= self.level && is_wanted(id, unique));
        unique(self.rules, pick(uniques.map(|(id, _)| (id, 1)), rng)?, self.level)
    }
}
