//! What a dwarf does next. Danger comes first, then his needs, then the nearest useful work.

use super::hauling::SCARCE;
use super::{Blocker, Cell, Dwarf, Job, Mine, Need, OrderKey, Profession, Task, Work};
use crate::content::Id;
use crate::content::mine::{Building, BuildingMount, BuildingPart, Gear, GearSlot, GoodCounts, MineRules};
use crate::content::units::Ticks;

/// He sleeps on the floor rather than go further for a bed, and adds no pile further than this to a load.
const BED_WITHIN: i32 = 70;
const GATHER_WITHIN: i32 = 12;
/// Each of these counts as so many blocks of distance when he picks a job.
const URGENT_COST: i32 = -2000;
const PROFESSION_COST: i32 = -500;
const DIG_COST: i32 = 30;
const HAUL_COST: i32 = 90;
const IDLE_COST: i32 = 1000;
/// He goes so much further for a bed in a room, and for a table.
const ROOM_WORTH: i32 = 25;
const TABLE_WORTH: i32 = 35;
const RETRY: Ticks = Ticks::seconds(5.0);

impl Mine {
    /// The nearest bed that nobody else has taken.
    pub(super) fn bed_for(&self, dwarf: &Dwarf) -> Option<Cell> {
        let beds = self
            .built(BuildingPart::Bed)
            .filter(|&bed| self.is_joined(bed) && self.is_free(&Task::Sleep(bed)));
        let is_housed = |bed| self.enclosure_at(bed).is_some_and(|room| room.kind.is_some());
        beds.filter(|bed| bed.distance(dwarf.body.at) <= BED_WITHIN)
            .min_by_key(|&bed| bed.distance(dwarf.body.at) - ROOM_WORTH * i32::from(is_housed(bed)))
    }

    /// Where he takes a meal: at a table if one is not far out of his way, or else at a stockpile.
    pub(super) fn seat_for(&self, dwarf: &Dwarf) -> Cell {
        let (at, stockpile) = (dwarf.body.at, self.stockpile_near(dwarf.body.at));
        let seat = |table: Cell| {
            table.moved(i32::from(dwarf.name) % self.ground.shape(table).map_or(1, |shape| shape.size.0), 0)
        };
        let seats = self
            .built(BuildingPart::Table)
            .map(seat)
            .filter(|&seat| self.is_joined(seat) && self.ground.is_dry(seat) && !self.is_guarded(seat));
        let has_time = !self.alarm && dwarf.need(Need::Food) > 0;
        nearest(seats, at)
            .filter(|seat| has_time && seat.distance(at) <= stockpile.distance(at) + TABLE_WORTH)
            .unwrap_or(stockpile)
    }

    pub(super) fn stockpile_near(&self, at: Cell) -> Cell {
        let open =
            self.stockpiles.iter().copied().filter(|&pile| self.is_joined(pile) && !self.is_guarded(pile));
        nearest(open, at).unwrap_or(self.hearth)
    }

    /// The most cheering good in stock that meets a need, and its cheer.
    pub(super) fn best_meal<'a>(&self, need: Need, rules: &'a MineRules) -> Option<(&'a Id, i32)> {
        let stocked = rules.goods.iter().filter(|(id, _)| self.stock.count(id) > 0);
        let meal = stocked
            .filter_map(|(id, good)| Some((id, if need == Need::Food { good.food } else { good.drink }?.0)));
        meal.max_by_key(|(_, cheer)| *cheer)
    }

    pub(super) fn is_free(&self, task: &Task) -> bool {
        self.dwarves.iter().all(|dwarf| dwarf.task() != Some(task))
    }

    /// Whether the stock has `goods_needed`, besides what others are on their way to fetch.
    fn can_spare(&self, goods_needed: &GoodCounts, rules: &MineRules) -> bool {
        let wanted = || {
            self.dwarves.iter().filter_map(|dwarf| {
                dwarf.task()?.goods_needed(rules).filter(|goods_needed| !dwarf.load.covers(goods_needed))
            })
        };
        let promised = |good| {
            wanted()
                .filter_map(|goods_needed| goods_needed.get(good))
                .map(|&count| u32::from(count))
                .sum::<u32>()
        };
        goods_needed.iter().all(|(good, &count)| self.stock.count(good) >= u32::from(count) + promised(good))
    }

    pub(super) fn better_gear<'a>(&self, dwarf: &Dwarf, rules: &'a MineRules) -> Option<&'a Id> {
        let suits = |dwarf: &Dwarf, gear: &Gear| gear.power > dwarf.power(gear.slot, rules);
        // The squad has first pick of weapons and armour.
        let may_take = |gear: &Gear| {
            dwarf.is_enlisted
                || !matches!(gear.slot, GearSlot::Worn(_))
                || !self.squad().any(|member| suits(member, gear))
        };
        let better = rules
            .gear
            .iter()
            .filter(|(id, gear)| self.stock.count(id) > 0 && suits(dwarf, gear) && may_take(gear));
        better.max_by_key(|(_, gear)| gear.power).map(|(id, _)| id)
    }

    pub(super) fn choose_job(&mut self, dwarf: &mut Dwarf, rules: &MineRules) {
        if self.is_sulking(dwarf, rules) {
            return;
        }
        let mut choice = JobSearch { from: dwarf.body.at, profession: dwarf.profession, best: None };
        self.weigh_orders(dwarf, &mut choice, rules);
        self.weigh_piles(dwarf, &mut choice, rules);
        if dwarf.load.is_empty() {
            self.weigh_workshops(&mut choice, rules);
            self.weigh_crops(&mut choice, rules);
            self.weigh_rooms(dwarf, &mut choice, rules);
            if self.is_free(&Task::Arm) && self.better_gear(dwarf, rules).is_some() {
                choice.best = Some((0, Task::Arm));
            }
        }
        match choice.best.map(|(_, task)| task).or((!dwarf.load.is_empty()).then_some(Task::Deliver)) {
            Some(Task::Order(key @ (at, Work::Build(Building::WALL)))) if self.would_wall_in(at) => {
                self.put_off(key, Blocker::WallsIn)
            }
            Some(task) => dwarf.start_job(Job::new(task)),
            None => {}
        }
    }

    fn weigh_orders(&self, dwarf: &Dwarf, choice: &mut JobSearch, rules: &MineRules) {
        let pick = dwarf.pick(rules);
        for (&key @ (at, work), order) in self.orders.iter().filter(|(_, order)| order.blocker.is_none()) {
            let is_ready = || match work {
                Work::Build(building) => {
                    let cost = &rules.builds[&building].cost;
                    let is_supplied =
                        dwarf.load.covers(cost) || (dwarf.load.is_empty() && self.can_spare(cost, rules));
                    is_supplied
                        && at.footprint(self.ground.size_of(building)).all(|cell| !self.ground.is_solid(cell))
                }
                _ => {
                    dwarf.load.is_empty() && self.ground.kind(at).is_none_or(|kind| pick >= kind.pick.into())
                }
            };
            let (profession, extra_cost) = if matches!(work, Work::Dig | Work::Chop) {
                (Profession::Dig, DIG_COST)
            } else {
                (Profession::Build, 0)
            };
            choice.weigh(at, profession, extra_cost + if order.urgent { URGENT_COST } else { 0 }, || {
                Some(Task::Order(key)).filter(|task| self.is_in_reach(at) && is_ready() && self.is_free(task))
            });
        }
    }

    fn weigh_piles(&self, dwarf: &Dwarf, choice: &mut JobSearch, rules: &MineRules) {
        let within = match dwarf.load.total() {
            0 => i32::MAX,
            load if load < dwarf.carries(rules) => GATHER_WITHIN,
            _ => return,
        };
        for (&at, pile) in self.piles.iter().filter(|(at, _)| at.distance(dwarf.body.at) <= within) {
            let wanted = || pile.goods.iter().filter(|(good, _)| self.is_worth_hauling(good, rules));
            if choice.could_take(at, Profession::Haul, 0) && wanted().next().is_some() {
                let is_scarce = wanted().any(|(good, _)| self.stock.count(good) < SCARCE);
                choice.weigh(at, Profession::Haul, if is_scarce { DIG_COST + 4 } else { HAUL_COST }, || {
                    Some(Task::Gather(at)).filter(|task| self.can_work_at(at) && self.is_free(task))
                });
            }
        }
    }

    fn weigh_workshops(&self, choice: &mut JobSearch, rules: &MineRules) {
        // Later recipes are the finer ones, so they get first call on the stock.
        for recipe in rules
            .recipes
            .iter()
            .rev()
            .filter(|recipe| self.is_wanted(recipe) && self.can_spare(&recipe.from, rules))
        {
            for at in self.workshops(recipe).filter(|&at| !self.is_manned(at)) {
                let extra_cost = -DIG_COST - self.room_speed(at, rules) / 2;
                choice.weigh(at, Profession::Craft, extra_cost, || Some(Task::Craft(recipe.id.clone(), at)));
            }
        }
    }

    fn weigh_crops(&self, choice: &mut JobSearch, rules: &MineRules) {
        let stands =
            |at: &Cell| self.ground.shape(*at).is_some_and(|shape| shape.mount == BuildingMount::Floor);
        for at in self.buildings.keys().copied().filter(stands) {
            let Some(crop) = self.crop_at(at, rules).filter(|crop| self.since(at) >= crop.grows_in) else {
                continue;
            };
            let is_relief = crop.yields.keys().any(|good| rules.goods[good].food.is_some())
                && self.meals_in_stock(rules) == 0;
            choice.weigh(at, Profession::Craft, if is_relief { URGENT_COST } else { -DIG_COST }, || {
                let is_due = crop.yields.keys().any(|good| self.is_worth_hauling(good, rules))
                    && self.can_harvest(at, crop);
                Some(Task::Harvest(at)).filter(|task| is_due && self.is_free(task))
            });
        }
    }

    /// The squad drills when it has nothing else to do, and sooner once the last drill in a barracks has worn off.
    fn weigh_rooms(&self, dwarf: &Dwarf, choice: &mut JobSearch, rules: &MineRules) {
        if dwarf.feels("death")
            && let Some(at) = self.coffin_to_visit(rules)
        {
            choice.weigh(at, Profession::Any, -HAUL_COST, || Some(Task::Mourn(at)));
        }
        for at in self.built(BuildingPart::Dummy).filter(|_| dwarf.is_enlisted) {
            let is_due = self.room_at(at, rules).is_some_and(|(_, kind)| !dwarf.feels(&kind.id));
            choice.weigh(at, Profession::Any, if is_due { 0 } else { IDLE_COST }, || {
                Some(Task::Drill(at)).filter(|task| self.outage(at).is_none() && self.is_free(task))
            });
        }
    }

    pub(super) fn put_off(&mut self, key: OrderKey, why: Blocker) {
        self.orders.entry(key).and_modify(|order| (order.blocker, order.retry_in) = (Some(why), RETRY));
    }
}

pub(super) fn nearest(cells: impl Iterator<Item = Cell>, to: Cell) -> Option<Cell> {
    cells.min_by_key(|cell| cell.distance(to))
}

/// The cheapest job so far.
struct JobSearch {
    from: Cell,
    profession: Profession,
    best: Option<(i32, Task)>,
}

impl JobSearch {
    fn cost(&self, at: Cell, profession: Profession, extra_cost: i32) -> i32 {
        at.distance(self.from)
            + extra_cost
            + if profession == self.profession && profession != Profession::Any { PROFESSION_COST } else { 0 }
    }

    fn could_take(&self, at: Cell, profession: Profession, extra_cost: i32) -> bool {
        self.best.as_ref().is_none_or(|(best, _)| self.cost(at, profession, extra_cost) < *best)
    }

    /// `task` is asked only if it would be the best, as finding out whether it can be done is the dear part.
    fn weigh(
        &mut self,
        at: Cell,
        profession: Profession,
        extra_cost: i32,
        task: impl FnOnce() -> Option<Task>,
    ) {
        if self.could_take(at, profession, extra_cost)
            && let Some(task) = task()
        {
            self.best = Some((self.cost(at, profession, extra_cost), task));
        }
    }
}
