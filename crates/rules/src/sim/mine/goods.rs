//! Goods, wherever they are: in stock, on a back or on the floor.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Cell, Mine};
use crate::content::Id;
use crate::content::mine::GoodCounts;

/// It holds no count of zero.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Goods(BTreeMap<Id, u32>);

impl Goods {
    pub fn of(goods_needed: &GoodCounts) -> Self {
        let mut store = Self::default();
        goods_needed.iter().for_each(|(good, &count)| store.add(good, count.into()));
        store
    }

    pub fn count(&self, good: &str) -> u32 {
        self.0.get(good).copied().unwrap_or(0)
    }

    pub fn total(&self) -> u32 {
        self.0.values().fold(0, |total, &count| total.saturating_add(count))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Id, u32)> {
        self.0.iter().map(|(good, &count)| (good, count))
    }

    pub fn covers(&self, goods_needed: &GoodCounts) -> bool {
        goods_needed.iter().all(|(good, &count)| self.count(good) >= count.into())
    }

    pub fn add(&mut self, good: &Id, count: u32) {
        if count > 0 {
            self.0.insert(good.clone(), self.count(good).saturating_add(count));
        }
    }

    pub fn add_all(&mut self, other: &Self) {
        other.iter().for_each(|(good, count)| self.add(good, count));
    }

    /// Moves up to `most` into `other`.
    pub fn give(&mut self, good: &Id, most: u32, other: &mut Self) {
        let Some(count) = self.0.remove(good) else { return };
        self.add(good, count.saturating_sub(most));
        other.add(good, count.min(most));
    }

    /// Moves every good that is not among `known` into `other`.
    pub(super) fn give_unknown<T>(&mut self, known: &BTreeMap<Id, T>, other: &mut Self) {
        self.0.retain(|good, count| {
            known.contains_key(good) || {
                other.add(good, *count);
                false
            }
        });
    }

    /// Moves the whole of `goods_needed` into `other`, or else nothing. Says which.
    pub fn pay(&mut self, goods_needed: &GoodCounts, other: &mut Self) -> bool {
        let can_pay = self.covers(goods_needed);
        goods_needed
            .iter()
            .filter(|_| can_pay)
            .for_each(|(good, &count)| self.give(good, count.into(), other));
        can_pay
    }
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct GoodsPile {
    pub goods: Goods,
    /// How many blocks it last fell, and the mine's age then.
    pub fell: (u16, u32),
}

impl Mine {
    /// Lets goods fall from `from` onto the floor below.
    pub(super) fn spill(&mut self, from: Cell, goods: Goods) {
        if goods.is_empty() {
            return;
        }
        let at = self.ground.landing(from);
        let fell = ((at.y - from.y) as u16, self.age);
        self.piles.entry(at).or_insert(GoodsPile { goods: Goods::default(), fell }).goods.add_all(&goods);
    }

    /// Spills goods that are new to the world, such as a harvest.
    pub(super) fn produce(&mut self, at: Cell, goods_needed: &GoodCounts) {
        self.tally.made.add_all(&Goods::of(goods_needed));
        self.spill(at, Goods::of(goods_needed));
    }
}
