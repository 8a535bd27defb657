//! What needs the player's attention. An alert stands for as long as its cause does.

use serde::Serialize;

use super::dwarf::PRESSING;
use super::mood::BORED_AFTER;
use super::{Blocker, Cell, Dwarf, LogLine, Mine, Need, TickContext};
use crate::content::mine::{Blueprint, BuildingMount, BuildingPart, CropSite, MineRules};
use crate::content::units::Ticks;

/// Food is low with fewer than so many meals in stock for each dwarf.
const MEALS_EACH: u32 = 1;
const WARNS_EVERY: Ticks = Ticks::seconds(300.0);

/// The gravest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum AlertKind {
    Starving,
    Attacked,
    NoSquad,
    NoFood,
    Flood,
    Injured,
    LowFood,
    NoAmmo,
    Miserable,
    Blocked,
    Idle,
    Hauling,
    Workshop,
}

impl AlertKind {
    /// Whether somebody may die of it.
    pub fn is_grave(self) -> bool {
        self <= Self::Flood
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MineAlert {
    pub kind: AlertKind,
    pub at: Cell,
    /// How many dwarves, buildings or meals it is about.
    pub count: u32,
    /// The first dwarf that it is about.
    pub dwarf: Option<u8>,
    pub why: Option<Blocker>,
}

impl MineAlert {
    pub(super) fn new(kind: AlertKind, at: Cell) -> Self {
        Self { kind, at, count: 1, dwarf: None, why: None }
    }
}

impl Mine {
    /// The gravest first. It looks through all the buildings and piles, so it is not for every frame.
    pub fn alerts(&self, rules: &MineRules) -> impl Iterator<Item = MineAlert> {
        let about = |kind, is_concerned: &dyn Fn(&Dwarf) -> bool| {
            let mut concerned = self.dwarves.iter().filter(|dwarf| is_concerned(dwarf));
            let first = concerned.next()?;
            let count = 1 + concerned.count() as u32;
            Some(MineAlert { count, dwarf: Some(first.name), ..MineAlert::new(kind, first.body.at) })
        };
        let meals = self.meals_in_stock(rules);
        let food = |kind| MineAlert { count: meals, ..MineAlert::new(kind, self.hearth) };
        let is_attacked = |dwarf: &Dwarf| self.raiders.iter().any(|enemy| enemy.target == Some(dwarf.name));
        let is_unready = self.threat.entry().is_some()
            && (self.has_picked_squad || self.alarm)
            && self.squad().next().is_none();
        let alerts = [
            about(AlertKind::Starving, &|dwarf| dwarf.need(Need::Food) < PRESSING / 6),
            about(AlertKind::Attacked, &|dwarf| !self.alarm && is_attacked(dwarf)),
            is_unready.then(|| MineAlert::new(AlertKind::NoSquad, self.rally_point())),
            (meals == 0).then(|| food(AlertKind::NoFood)),
            self.flooding(rules).map(|at| MineAlert::new(AlertKind::Flood, at)),
            about(AlertKind::Injured, &Dwarf::is_injured),
            (1..MEALS_EACH * self.dwarves.len() as u32).contains(&meals).then(|| food(AlertKind::LowFood)),
            self.unloaded_defence(rules).map(|at| MineAlert::new(AlertKind::NoAmmo, at)),
            about(AlertKind::Miserable, &|dwarf| dwarf.is_miserable(rules)),
            self.blocked_orders(),
            about(AlertKind::Idle, &|dwarf| dwarf.idle_for >= BORED_AFTER),
            self.hauling_stop(rules)
                .map(|(at, why)| MineAlert { why: Some(why), ..MineAlert::new(AlertKind::Hauling, at) }),
            self.idle_workshop(rules)
                .map(|(at, why)| MineAlert { why: Some(why), ..MineAlert::new(AlertKind::Workshop, at) }),
        ];
        alerts.into_iter().flatten()
    }

    /// The first order that waits, and all that wait for the same reason. Goods may yet come, so they are told of last.
    fn blocked_orders(&self) -> Option<MineAlert> {
        let blocked = || self.orders.iter().filter_map(|(&(at, _), order)| Some((at, order.blocker?)));
        let (at, why) = blocked().min_by_key(|&(_, why)| why == Blocker::NoGoods)?;
        let count = blocked().filter(|&(_, other)| other == why).count() as u32;
        Some(MineAlert { count, why: Some(why), ..MineAlert::new(AlertKind::Blocked, at) })
    }

    /// Where water stands over a dwarf's head underground, or in a building there that is not made for it.
    fn flooding(&self, rules: &MineRules) -> Option<Cell> {
        let is_flooded = |&cell: &Cell| self.ground.is_flooded(cell) && self.ground.at(cell).wall != 0;
        let minds = |plan: &Blueprint| {
            plan.mount == BuildingMount::Floor
                && !plan.has(BuildingPart::Pump)
                && !plan.has(BuildingPart::Floodgate)
                && !matches!(plan.crop.as_ref().and_then(|crop| crop.needs), Some(CropSite::Water))
        };
        let heads = self.dwarves.iter().map(|dwarf| dwarf.body.at.above()).filter(is_flooded);
        let built = self
            .buildings
            .iter()
            .filter(|(at, placed)| is_flooded(at) && minds(&rules.builds[&placed.building]));
        heads.chain(built.map(|(&at, _)| at)).next()
    }

    /// Warns when the food runs out or a flood begins, and again if it lasts.
    pub(super) fn watch_for_trouble(&mut self, ctx: &mut TickContext) {
        let famine = (self.meals_in_stock(&ctx.rules.mine) == 0).then_some(self.hearth);
        for (kind, at) in [("no_food", famine), ("flood", self.flooding(&ctx.rules.mine))] {
            let Some(at) = at else { continue };
            let last = self.log.iter().rfind(|line| *line.kind == *kind);
            if last.is_none_or(|line| self.age.saturating_sub(line.age) >= WARNS_EVERY.0) {
                self.warn(LogLine::new(kind, at), ctx);
            }
        }
    }
}
