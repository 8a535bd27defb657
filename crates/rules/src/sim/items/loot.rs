//! Rolls loot: a base, a material, a rarity, then affixes.

use rand::RngExt;

use super::{Affix, Item};
use crate::content::item::{AffixFamily, AffixPlace, Base, ItemRules, Kind, Rarity, TOP_LEVEL};
use crate::content::units::percent_of;
use crate::content::{Amount, Id};
use crate::sim::dice::{Dice, happens, pick};

/// Any item. `magic_find` is the percent added to the odds of gear that is better than plain.
pub fn roll(rules: &ItemRules, level: i32, magic_find: i32, dice: &mut Dice) -> Item {
    Forge::new(rules, level).roll(Rarity::Plain, magic_find, dice)
}

/// Gear that is magic or better.
pub fn roll_magic(rules: &ItemRules, level: i32, magic_find: i32, dice: &mut Dice) -> Item {
    Forge::new(rules, level).roll(Rarity::Magic, magic_find, dice)
}

/// An item with no affixes, in the best material of its level, if there is such a base.
pub fn plain(rules: &ItemRules, base: &str, level: i32) -> Option<Item> {
    let forge = Forge::new(rules, level);
    rules.bases.get_key_value(base).map(|(id, base)| forge.make(id, base, forge.best_material()))
}

/// Makes the items of one level.
struct Forge<'a> {
    rules: &'a ItemRules,
    level: i32,
}

impl<'a> Forge<'a> {
    fn new(rules: &'a ItemRules, level: i32) -> Self {
        Self { rules, level: level.clamp(1, TOP_LEVEL) }
    }

    fn roll(&self, least: Rarity, magic_find: i32, dice: &mut Dice) -> Item {
        let bases = self.rules.bases.iter();
        let bases = bases.filter(|(_, base)| least == Rarity::Plain || base.kind != Kind::Potion);
        let (id, base) = pick(bases.map(|entry| (entry, entry.1.weight.0)), dice)
            .expect("loading checks that some gear has a weight");
        let is_older = happens(self.rules.loot.older_material, dice);
        let mut item = self.make(id, base, self.best_material().saturating_sub(usize::from(is_older)));
        if base.kind == Kind::Potion {
            return item;
        }
        let rarity = self.roll_rarity(least, magic_find, dice);
        if rarity == Rarity::Unique
            && let Some(unique) = self.roll_unique(dice)
        {
            return unique;
        }
        use AffixPlace::{Prefix, Suffix};
        let places: &[AffixPlace] = match rarity {
            Rarity::Plain => &[],
            Rarity::Magic => {
                [&[Prefix][..], &[Suffix], &[Prefix, Suffix]][dice.random_range(0..3_u8) as usize]
            }
            Rarity::Rare | Rarity::Unique => &[Prefix, Prefix, Suffix],
        };
        self.enchant(&mut item, places, dice);
        item
    }

    fn roll_rarity(&self, least: Rarity, magic_find: i32, dice: &mut Dice) -> Rarity {
        let odds = self.rules.loot.odds.range(least..).map(|(&rarity, weight)| {
            let bonus = if rarity == Rarity::Plain { 0 } else { percent_of(weight.0, magic_find) };
            (rarity, weight.0 + bonus)
        });
        pick(odds, dice).unwrap_or(least)
    }

    fn best_material(&self) -> usize {
        self.rules.loot.materials.iter().rposition(|material| material.level.0 <= self.level).unwrap_or(0)
    }

    fn make(&self, id: &Id, base: &Base, material_index: usize) -> Item {
        let material = self.rules.loot.materials.get(material_index).filter(|_| base.kind != Kind::Potion);
        let material = material.map(|material| material.id.clone());
        let mut item = Item { base: id.clone(), material, level: self.level, ..Item::default() };
        item.derive(self.rules);
        item
    }

    fn roll_unique(&self, dice: &mut Dice) -> Option<Item> {
        let uniques = self.rules.uniques.iter().filter(|(_, unique)| unique.level.0 <= self.level);
        let (id, unique) = pick(uniques.map(|entry| (entry, 1)), dice)?;
        let mut item = plain(self.rules, &unique.base, self.level)?;
        item.unique = Some(id.clone());
        item.derive(self.rules).map(|()| item)
    }

    fn enchant(&self, item: &mut Item, places: &[AffixPlace], dice: &mut Dice) {
        for &place in places {
            let families = self.rules.affixes.iter();
            let families = families.filter(|family| family.place == place && self.suits(family, item));
            let Some(family) = pick(families.map(|family| (family, 1)), dice) else { continue };
            // Each tier within reach is three times as likely as the one before.
            let tiers = family.tiers.iter().filter(|tier| tier.level.0 <= self.level);
            let tiers = tiers.zip((0..).map(|rank| 3_i32.saturating_pow(rank)));
            let Some(tier) = pick(tiers, dice) else { continue };
            let amount = Amount(dice.random_range(tier.range[0].0..=tier.range[1].0));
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
