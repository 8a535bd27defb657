//! What is worth carrying to a stockpile, and why a pile lies where it fell.

use super::{Blocker, Cell, LogLine, Mine, Task};
use crate::content::mine::MineRules;
use crate::content::units::Ticks;
use crate::content::{Id, phrase};

/// With fewer than this in stock, a good is hauled as readily as rock is dug.
pub(super) const SCARCE: u32 = 12;
/// A pile of something scarce that has lain this long is worth an alert.
const NEGLECTED_AFTER: Ticks = Ticks::seconds(90.0);

impl Mine {
    pub fn is_worth_hauling(&self, good: &Id, rules: &MineRules) -> bool {
        rules
            .goods
            .get(good)
            .and_then(|good| good.enough)
            .is_none_or(|enough| self.stock.count(good) < enough.into())
    }

    /// How many lie in piles that have been seen.
    pub fn lying(&self, good: &str) -> u32 {
        let seen = self.piles.iter().filter(|(at, _)| self.ground.is_seen(**at));
        seen.fold(0, |sum, (_, pile)| sum.saturating_add(pile.goods.count(good)))
    }

    /// Why nobody is fetching the pile at `at`.
    pub fn pile_blocker(&self, at: Cell, rules: &MineRules) -> Option<Blocker> {
        if !self.piles.get(&at)?.goods.iter().any(|(good, _)| self.is_worth_hauling(good, rules)) {
            Some(Blocker::Enough)
        } else if !self.can_work_at(at) {
            Some(Blocker::NoWay)
        } else {
            self.is_free(&Task::Gather(at)).then(|| self.want_of_hands())
        }
    }

    /// Why none of the piles of a good is being fetched.
    pub fn haul_blocker(&self, good: &Id, rules: &MineRules) -> Option<Blocker> {
        if !self.is_worth_hauling(good, rules) {
            return Some(Blocker::Enough);
        }
        let piles =
            self.piles.iter().filter(|(at, pile)| pile.goods.count(good) > 0 && self.ground.is_seen(**at));
        let reasons = piles.map(|(&at, _)| self.pile_blocker(at, rules));
        reasons.min_by_key(|why| (why.is_some(), *why == Some(Blocker::NoWay)))?
    }

    /// A pile of something that the stock has run out of, which nobody has come for.
    pub fn hauling_stop(&self, rules: &MineRules) -> Option<(Cell, Blocker)> {
        let mut old = self.piles.iter().filter(|(at, pile)| {
            self.age.saturating_sub(pile.fell.1) >= NEGLECTED_AFTER.0
                && self.ground.is_seen(**at)
                && pile.goods.iter().any(|(good, _)| self.stock.count(good) == 0)
        });
        let is_hauling =
            self.dwarves.iter().any(|dwarf| matches!(dwarf.task(), Some(Task::Gather(_) | Task::Deliver)));
        old.find_map(|(&at, _)| Some((at, self.pile_blocker(at, rules)?)))
            .filter(|_| !is_hauling && !self.alarm)
    }

    /// Whether the stock has a good, or ever had it.
    pub fn knows_good(&self, good: &Id) -> bool {
        self.once_stocked.contains(good) || self.stock.count(good) > 0 || self.tally.spent.count(good) > 0
    }

    /// Notes the goods that are new, and says so in the log the first time that there is enough of one.
    pub(super) fn take_stock(&mut self, rules: &MineRules) {
        self.once_stocked.extend(self.stock.iter().map(|(good, _)| good.clone()));
        let is_news = |good: &&Id| !self.once_full.contains(*good) && !self.is_worth_hauling(good, rules);
        let full = self.stock.iter().map(|(good, _)| good).find(is_news).cloned();
        if let Some(good) = full {
            self.record(LogLine::new("stock_full", self.hearth).about(&phrase!("good.{good}")));
            self.once_full.insert(good);
        }
    }
}
