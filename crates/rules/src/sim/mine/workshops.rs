//! What workshops make and plots grow, and why one stands idle.

use super::{Blocker, Cell, Dwarf, Goods, Mine, Task};
use crate::content::Id;
use crate::content::mine::{BuildingPart, CropRules, CropSite, GoodCounts, MineRules, Recipe};
use crate::content::units::Ticks;

/// A sounder shows the ground for so many blocks around it, this often.
const SOUNDING: (i32, Ticks) = (26, Ticks::seconds(20.0));

impl Mine {
    /// Whether more of a recipe is asked for than is in stock or in hand.
    pub fn is_wanted(&self, recipe: &Recipe) -> bool {
        let Some(demand) = self.demands.get(&recipe.id) else { return false };
        let (good, batch) = (&recipe.makes.0, u32::from(recipe.makes.1));
        if demand.make == 0 && self.stock.count(good) >= demand.keep.into() {
            return false;
        }
        let is_at_it = |dwarf: &&Dwarf| matches!(dwarf.task(), Some(Task::Craft(id, _)) if *id == recipe.id);
        let under_way = self.dwarves.iter().filter(is_at_it).count() as u32;
        let coming = self
            .dwarves
            .iter()
            .fold(under_way * batch, |sum, dwarf| sum.saturating_add(dwarf.load.count(good)));
        under_way < demand.make.into() || self.stock.count(good).saturating_add(coming) < demand.keep.into()
    }

    /// Why a recipe cannot be made now.
    pub fn recipe_blocker(&self, recipe: &Recipe) -> Option<Blocker> {
        if self.workshops(recipe).next().is_some() {
            return (!self.stock.covers(&recipe.from)).then_some(Blocker::NoGoods);
        }
        let first = self.standing(recipe.at).next();
        Some(first.map_or(Blocker::NoWorkshop, |at| self.outage(at).unwrap_or(Blocker::NoRoom)))
    }

    /// The first good of which the stock has too few.
    pub fn lacking<'r>(&self, goods_needed: &'r GoodCounts) -> Option<&'r Id> {
        goods_needed
            .iter()
            .find(|(good, count)| self.stock.count(good) < (**count).into())
            .map(|(good, _)| good)
    }

    /// Those at which a recipe can be made.
    pub(super) fn workshops<'a>(&'a self, recipe: &'a Recipe) -> impl Iterator<Item = Cell> {
        self.standing(recipe.at).filter(|&at| self.outage(at).is_none() && self.is_housed(recipe, at))
    }

    fn is_housed(&self, recipe: &Recipe, at: Cell) -> bool {
        recipe.room.is_none() || self.enclosure_at(at).is_some_and(|room| room.kind == recipe.room)
    }

    /// Why nothing at all can be done at a building.
    pub(super) fn outage(&self, at: Cell) -> Option<Blocker> {
        if self.buildings.get(&at).is_some_and(|placed| placed.is_off) {
            Some(Blocker::SwitchedOff)
        } else if self.ground.is_flooded(at) {
            Some(Blocker::Flooded)
        } else {
            (!self.is_joined(at) || self.is_guarded(at)).then_some(Blocker::NoWay)
        }
    }

    /// Whether a dwarf is working at it this moment.
    pub fn is_at_work(&self, at: Cell) -> bool {
        let mut jobs = self.dwarves.iter().filter_map(|dwarf| dwarf.job.as_ref());
        jobs.any(|job| {
            job.worked.is_running()
                && matches!(job.task, Task::Craft(_, place) | Task::Drill(place) if place == at)
        })
    }

    pub(super) fn is_manned(&self, at: Cell) -> bool {
        self.dwarves.iter().any(|dwarf| matches!(dwarf.task(), Some(Task::Craft(_, place)) if *place == at))
    }

    /// Why a workshop is idle, and the recipe that it waits to make. For anything else there is no answer.
    pub fn workshop_blocker<'r>(
        &self,
        at: Cell,
        rules: &'r MineRules,
    ) -> Option<(Blocker, Option<&'r Recipe>)> {
        let building = self.buildings.get(&at)?.building;
        let recipes = || rules.recipes.iter().rev().filter(move |recipe| recipe.at == building);
        if recipes().next().is_none() || self.is_manned(at) {
            return None;
        }
        let hindrance = |recipe: &Recipe| match () {
            () if !self.is_housed(recipe, at) => Blocker::NoRoom,
            () if !self.stock.covers(&recipe.from) => Blocker::NoGoods,
            () => self.want_of_hands(),
        };
        let wanted =
            recipes().filter(|recipe| self.is_wanted(recipe)).map(|recipe| (hindrance(recipe), Some(recipe)));
        let is_kept = |recipe: &Recipe| self.demands.get(&recipe.id).is_some_and(|demand| demand.keep > 0);
        let (why, recipe) = wanted
            .min_by_key(|(why, _)| *why != self.want_of_hands())
            .unwrap_or((if recipes().any(is_kept) { Blocker::Stocked } else { Blocker::NoOrders }, None));
        Some((self.outage(at).unwrap_or(why), recipe))
    }

    /// Why nobody has taken a job that could be done.
    pub(super) fn want_of_hands(&self) -> Blocker {
        if self.alarm { Blocker::Alarm } else { Blocker::Busy }
    }

    /// The first workshop with an order that only the player can unblock.
    pub fn idle_workshop(&self, rules: &MineRules) -> Option<(Cell, Blocker)> {
        let blocked = rules
            .recipes
            .iter()
            .filter(|recipe| self.is_wanted(recipe) && self.recipe_blocker(recipe).is_some());
        blocked.flat_map(|recipe| self.standing(recipe.at)).find_map(|at| {
            let (why, _) = self.workshop_blocker(at, rules)?;
            matches!(why, Blocker::NoGoods | Blocker::NoRoom | Blocker::Flooded | Blocker::NoWay)
                .then_some((at, why))
        })
    }

    /// Returns what the colony gets of a recipe that was made at `at`.
    pub(super) fn count_crafted(&mut self, recipe: &Recipe, at: Cell, rules: &MineRules) -> Goods {
        let (id, mut output) = (&recipe.makes.0, Goods::default());
        let good = &rules.goods[id];
        let kitchen = self.room_at(at, rules).filter(|_| good.food.or(good.drink).is_some());
        let count = u32::from(recipe.makes.1) + kitchen.map_or(0, |(_, kind)| kind.extra.0.unsigned_abs());
        output.add(id, count);
        if self.shift.is_some() && good.item.is_some() && self.tally.made.count(id) == 0 {
            output.give(id, 1, &mut self.tribute);
        }
        self.tally.made.add(id, count);
        self.tally.crafted = self.tally.crafted.saturating_add(1);
        self.demands
            .entry(recipe.id.clone())
            .and_modify(|demand| demand.make = demand.make.saturating_sub(1));
        output
    }

    pub(super) fn crop_at<'r>(&self, at: Cell, rules: &'r MineRules) -> Option<&'r CropRules> {
        rules.builds.get(&self.buildings.get(&at)?.building)?.crop.as_ref()
    }

    /// In percent.
    pub fn growth(&self, at: Cell, rules: &MineRules) -> Option<u32> {
        let whole = self.crop_at(at, rules)?.grows_in.0.max(1);
        Some((u64::from(self.since(at).0.min(whole)) * 100 / u64::from(whole)) as u32)
    }

    /// Why a crop would not grow at `at`.
    pub fn site_blocker(&self, at: Cell, crop: &CropRules) -> Option<Blocker> {
        let is_wet = |cell| self.ground.is_seen(cell) && self.ground.is_flooded(cell);
        match crop.needs? {
            CropSite::Sky => (self.ground.at(at).wall != 0).then_some(Blocker::NoSky),
            CropSite::Depth => (at.y < self.hearth.y).then_some(Blocker::TooShallow),
            CropSite::Water => {
                (!at.moved(-3, 0).span(at.moved(3, 3)).any(is_wet)).then_some(Blocker::NoWater)
            }
        }
    }

    /// What needs water may stand in it, as deep as a dwarf will dive.
    pub(super) fn can_harvest(&self, at: Cell, crop: &CropRules) -> bool {
        let is_usable = match self.outage(at) {
            Some(Blocker::Flooded) => {
                matches!(crop.needs, Some(CropSite::Water)) && self.is_joined(at) && !self.is_guarded(at)
            }
            outage => outage.is_none(),
        };
        is_usable && self.site_blocker(at, crop).is_none()
    }

    pub(super) fn work_sounders(&mut self) {
        let is_due = |&at: &Cell| self.since(at) >= SOUNDING.1 && !self.buildings[&at].is_off;
        for at in self.built(BuildingPart::Sounder).filter(is_due).collect::<Vec<_>>() {
            self.buildings.entry(at).and_modify(|sounder| sounder.since = self.age);
            self.reveal_around(at, SOUNDING.0);
        }
    }
}
