//! Rolls an item's affixes, when it is made and again at the smith's.

use std::collections::BTreeSet;

use rand::RngExt;

use super::{Affix, Item};
use crate::content::item::{AffixPlace, ItemKind, ItemRules};
use crate::content::{Amount, Id, Rules, Stat};
use crate::sim::rng::{GameRng, pick};

const USUAL_WEIGHT: i32 = 100;
/// Weights are multiplied by this, so that a family's can be shared among its tiers.
const PRECISION: i32 = 40;

/// An affix that an item could take.
#[derive(Clone, Copy)]
struct AffixChoice<'r> {
    id: &'r Id,
    stat: Stat,
    range: [Amount; 2],
}

/// Each with its weight.
fn choices<'r>(
    item: &Item,
    place: AffixPlace,
    except: Option<&Id>,
    rules: &'r ItemRules,
) -> Vec<(AffixChoice<'r>, i32)> {
    let suits = |at: AffixPlace, on: &BTreeSet<ItemKind>, stat: Stat| {
        at == place
            && on.contains(&item.kind)
            && item.affixes.iter().all(|affix| affix.stat != stat)
            && rules.clash(item.stats.keys().chain([&stat])).is_none()
    };
    let mut all = Vec::new();
    for family in rules.affixes.iter().filter(|family| suits(family.place, &family.on, family.stat)) {
        // Each tier within reach is three times as likely as the one before.
        let tiers = family.tiers.iter().filter(|tier| tier.level.0 <= item.level);
        let tiers = tiers.zip((0..).map(|rank: u32| 3_i64.pow(rank.min(12))));
        let shared = PRECISION * family.weight.map_or(USUAL_WEIGHT, |weight| weight.0);
        let total: i64 = tiers.clone().map(|(_, odds)| odds).sum();
        all.extend(tiers.map(|(tier, odds)| {
            let weight = (i64::from(shared) * odds / total) as i32;
            (AffixChoice { id: &tier.id, stat: family.stat, range: tier.range }, weight)
        }));
    }
    if item.affixes.iter().all(|affix| !rules.triggered_affixes.contains_key(&affix.id)) {
        let triggered = rules.triggered_affixes.iter();
        let triggered =
            triggered.filter(|(_, one)| one.level.0 <= item.level && suits(one.place, &one.on, one.stat));
        all.extend(triggered.map(|(id, one)| {
            (AffixChoice { id, stat: one.stat, range: one.range }, PRECISION * rules.loot.triggered_affix.0)
        }));
    }
    all.retain(|(choice, weight)| *weight > 0 && Some(choice.id) != except);
    all
}

/// Adds any affix but `except` that suits the item, if one does.
pub(super) fn add_affix(
    item: &mut Item,
    place: AffixPlace,
    except: Option<&Id>,
    rules: &ItemRules,
    rng: &mut GameRng,
) {
    let Some(AffixChoice { id, stat, range }) =
        pick(choices(item, place, except, rules).iter().copied(), rng)
    else {
        return;
    };
    let amount = Amount(rng.random_range(range[0].0..=range[1].0));
    item.affixes.push(Affix { id: id.clone(), stat, amount, place });
    item.derive(rules);
}

impl Item {
    /// Whether it has an affix at `index`, and another could take its place.
    pub fn can_reroll(&self, index: usize, rules: &ItemRules) -> bool {
        let has_choice =
            |(rest, old): (Self, Affix)| !choices(&rest, old.place, Some(&old.id), rules).is_empty();
        self.without_affix(index, rules).is_some_and(has_choice)
    }

    /// Puts another affix in the place of that at `index`. All else about the item stays.
    pub(in crate::sim) fn reroll(&mut self, index: usize, rules: &Rules, rng: &mut GameRng) {
        let Some((mut item, old)) = self.without_affix(index, &rules.items) else { return };
        add_affix(&mut item, old.place, Some(&old.id), &rules.items, rng);
        if item.affixes.len() == self.affixes.len() {
            item.affixes[index..].rotate_right(1);
            item.rerolls = item.rerolls.saturating_add(1);
            item.restore(rules);
            *self = item;
        }
    }

    fn without_affix(&self, index: usize, rules: &ItemRules) -> Option<(Self, Affix)> {
        let (mut rest, affix) = (self.clone(), self.affixes.get(index)?.clone());
        rest.affixes.remove(index);
        rest.derive(rules).map(|()| (rest, affix))
    }
}
