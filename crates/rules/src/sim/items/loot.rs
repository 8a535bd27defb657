//! Rolls loot: a base, a material, a rarity, then affixes.

use rand::RngExt;

use super::{Affix, Item};
use crate::content::item::{AffixFamily, AffixPlace, ItemBase, ItemKind, ItemRules, Rarity, TOP_LEVEL};
use crate::content::units::percent_of;
use crate::content::{Amount, Id};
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
            && let Some(unique) = self.roll_unique(rng)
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
        self.enchant(&mut item, places, rng);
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

    fn roll_unique(&self, rng: &mut GameRng) -> Option<Item> {
        let uniques = self.rules.uniques.iter().filter(|(_, unique)| unique.level.0 <= self.level);
        let (id, unique) = pick(uniques.map(|entry| (entry, 1)), rng)?;
        let mut item = plain(self.rules, &unique.base, self.level)?;
        item.unique = Some(id.clone());
        item.derive(self.rules).map(|()| item)
    }

    fn enchant(&self, item: &mut Item, places: &[AffixPlace], rng: &mut GameRng) {
        for &place in places {
            let families = self.rules.affixes.iter();
            let families = families.filter(|family| family.place == place && self.suits(family, item));
            let Some(family) = pick(families.map(|family| (family, 1)), rng) else { continue };
            // Each tier within reach is three times as likely as the one before.
            let tiers = family.tiers.iter().filter(|tier| tier.level.0 <= self.level);
            let tiers = tiers.zip((0..).map(|rank| 3_i32.saturating_pow(rank)));
            let Some(tier) = pick(tiers, rng) else { continue };
            let amount = Amount(rng.random_range(tier.range[0].0..=tier.range[1].0));
            item.affixes.push(Affix { id: tier.id.clone(), stat: family.stat, amount, place });
            item.derive(self.rules);
        }
    }

    fn suits(&self, family: &AffixFamily, item: &Item) -> bool {
        family.on.contains(&item.kind)
            && family.tiers.iter().any(|tier| tier.level.0 <= self.level)
            && item.affixes.iter().all(|affix| affix.stat != family.stat)
            && self.rules.clash(item.stats.keys().chain([&family.stat])).is_none()
    }
}
