//! The mine in the campaign: shifts, what it makes between them, and what it sends up to the monster.

use super::{Goods, Mine, MineStage};
use crate::content::mine::{BuildingPart, MineRules};
use crate::content::units::Ticks;

/// For each dwarf, an outing's time elsewhere yields this, and lets him finish so many orders.
const UNWATCHED_YIELD: [(&str, u32); 4] = [("coal", 2), ("iron_ore", 2), ("log", 3), ("mushroom", 2)];
const UNWATCHED_ORDERS: usize = 2;

impl Mine {
    pub(in crate::sim) fn begin_shift(&mut self, lasts: Ticks, dwarves: usize, rules: &MineRules) {
        (self.stage, self.shift, self.speed) = (MineStage::Playing, Some(lasts.max(Ticks(1))), 1);
        // A raid that the last shift left unfinished has drawn off.
        self.call_off_raid();
        self.monster = Default::default();
        self.threat.next_in = self.threat.next_in.max(rules.colony.raids.warning + Ticks::seconds(60.0));
        while self.dwarves.len() < dwarves.max(1) && self.add_dwarf(self.hearth, rules).is_some() {}
    }

    /// Returns how many orders were finished.
    pub(in crate::sim) fn work_unwatched(&mut self, rules: &MineRules) -> u32 {
        let (before, hands) = (self.tally.crafted, self.dwarves.len());
        for (good, count) in UNWATCHED_YIELD
            .into_iter()
            .filter_map(|(good, count)| Some((rules.goods.get_key_value(good)?.0, count)))
        {
            [&mut self.stock, &mut self.tally.made]
                .into_iter()
                .for_each(|store| store.add(good, count * hands as u32));
        }
        for _ in 0..hands * UNWATCHED_ORDERS {
            let Some(recipe) = rules
                .recipes
                .iter()
                .rev()
                .find(|recipe| self.is_wanted(recipe) && self.recipe_blocker(recipe).is_none())
            else {
                break;
            };
            self.stock.pay(&recipe.from, &mut self.tally.spent);
            let output = self.count_crafted(recipe, rules);
            self.stock.add_all(&output);
        }
        self.tally.crafted - before
    }

    pub(in crate::sim) fn take_tribute(&mut self) -> Goods {
        std::mem::take(&mut self.tribute)
    }

    /// How many have died since this was last asked.
    pub(in crate::sim) fn take_new_deaths(&mut self) -> u16 {
        let graves = self.graves.len() as u16;
        graves.saturating_sub(std::mem::replace(&mut self.deaths_counted, graves))
    }

    /// What it brings to the siege: its traps, and the power of the best weapon that it has forged.
    pub(in crate::sim) fn siege_support(&self, rules: &MineRules) -> (usize, i32) {
        let forged =
            rules.gear.iter().filter(|(good, gear)| gear.slot.is_weapon() && self.tally.made.count(good) > 0);
        (self.built(BuildingPart::Trap).count(), forged.map(|(_, gear)| gear.power).max().unwrap_or(0))
    }
}
