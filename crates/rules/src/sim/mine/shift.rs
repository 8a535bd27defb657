//! The mine in the campaign: shifts, what it makes between them, and what it sends up to the monster and the siege.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Goods, Mine, MineStage};
use crate::content::Id;
use crate::content::campaign::Purchase;
use crate::content::mine::{BuildingPart, GoalKind, MineRules, ShiftAim, ShiftKind};
use crate::content::units::Ticks;

/// For each dwarf, an outing's time elsewhere yields this, and lets him finish so many orders.
const UNWATCHED_YIELD: [(&str, u32); 4] = [("coal", 2), ("iron_ore", 2), ("log", 3), ("mushroom", 2)];
const UNWATCHED_ORDERS: usize = 2;

/// The objective of the shift under way.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub(super) struct ShiftStart {
    objective: Id,
    /// Where each of its aims stood when it was set.
    from: Vec<u32>,
    dwarves: u8,
}

impl Mine {
    pub(in crate::sim) fn begin_shift(&mut self, dwarves: usize, rules: &MineRules) {
        (self.stage, self.shift, self.speed) = (MineStage::Playing, Some(Ticks::ZERO), 1);
        // A raid that the last shift left unfinished has drawn off.
        self.call_off_raid();
        self.monster = Default::default();
        while self.dwarves.len() < dwarves.max(1) && self.add_dwarf(self.hearth, rules).is_some() {}
        self.set_objective(rules);
        self.threat.next_in = self.objective(rules).raid_in.max(rules.colony.raids.warning) + Ticks(1);
    }

    fn set_objective(&mut self, rules: &MineRules) {
        let kind = self.objective(rules);
        let start =
            |ShiftAim { aim, .. }: &ShiftAim| if aim.counts_afresh() { self.progress(aim) } else { 0 };
        self.shift_start = Some(ShiftStart {
            objective: kind.id.clone(),
            from: kind.aims.iter().map(start).collect(),
            dwarves: self.dwarves.len() as u8,
        });
    }

    /// A shift that was saved without its objective, or with one that is gone, begins on the one that is due.
    pub(super) fn restore_objective(&mut self, rules: &MineRules) {
        let kind = self.objective(rules);
        let fits = |start: &ShiftStart| start.objective == kind.id && start.from.len() == kind.aims.len();
        if self.shift.is_some()
            && self.stage == MineStage::Playing
            && !self.shift_start.as_ref().is_some_and(fits)
        {
            self.set_objective(rules);
        }
    }

    /// That of this shift, or between shifts that of the next.
    pub fn objective<'r>(&self, rules: &'r MineRules) -> &'r ShiftKind {
        rules.shifts.objective(self.tally.shifts_won.into())
    }

    /// The aims of the shift under way, each with how much of it is done and how much is asked.
    pub fn aims<'r>(&self, rules: &'r MineRules) -> impl Iterator<Item = (&'r GoalKind, u32, u32)> {
        let starts =
            self.shift_start.iter().flat_map(|start| start.from.iter().map(|&from| (from, start.dwarves)));
        self.objective(rules).aims.iter().zip(starts).map(
            |(ShiftAim { aim, count, each }, (from, dwarves))| {
                let all = u32::from(*count) + each.0.unsigned_abs() * u32::from(dwarves);
                (aim, self.progress(aim).saturating_sub(from).min(all), all)
            },
        )
    }

    pub(super) fn check_objective(&mut self, rules: &MineRules) {
        if self.shift_start.is_some() && self.aims(rules).all(|(_, done, all)| done == all) {
            self.stage = MineStage::Won;
        }
    }

    /// An objective that was given up is set again next time.
    pub(in crate::sim) fn end_shift(&mut self) {
        let was_met = self.shift_start.take().is_some() && self.stage == MineStage::Won;
        self.tally.shifts_won = self.tally.shifts_won.saturating_add(was_met.into());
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
            let mut due = rules
                .recipes
                .iter()
                .rev()
                .filter(|recipe| self.is_wanted(recipe) && self.stock.covers(&recipe.from));
            let Some((recipe, at)) = due.find_map(|recipe| Some((recipe, self.workshops(recipe).next()?)))
            else {
                break;
            };
            self.stock.pay(&recipe.from, &mut self.tally.spent);
            let output = self.count_crafted(recipe, at, rules);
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

    /// What it brings to the siege: its traps, and the power of the best weapon that it has forged, in drilled hands.
    pub fn siege_support(&self, rules: &MineRules) -> (usize, i32) {
        let forged =
            rules.gear.iter().filter(|(good, gear)| gear.slot.is_weapon() && self.tally.made.count(good) > 0);
        let (room, bonus) = &rules.shifts.drill;
        let drill = self.rooms_of(room).map(|room| room.scaled(*bonus)).max().unwrap_or(0);
        (
            self.built(BuildingPart::Trap).count(),
            forged.map(|(_, gear)| gear.power).max().unwrap_or(0) + drill,
        )
    }

    /// The village's works that it has all it needs for.
    pub(in crate::sim) fn works<'a>(&'a self, rules: &'a MineRules) -> impl Iterator<Item = Purchase> {
        let ready =
            rules.shifts.works.iter().filter(|(_, needs)| needs.iter().all(|need| self.has_reached(need)));
        ready.map(|(&work, _)| work)
    }
}
