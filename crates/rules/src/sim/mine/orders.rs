//! What the player asks of the colony, and why some of it cannot be done.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::movement::Region;
use super::{Cell, Job, Mine, MineEvent, Profession, Task, TickContext};
use crate::content::mine::{Blueprint, Building, BuildingMount, LARGEST_BUILDING, MineRules};
use crate::content::units::Ticks;

const MAX_ORDERS: usize = 4000;
/// One drag covers no more blocks than this in either direction.
const LONGEST_DRAG: i32 = 200;
const MAX_KEPT: u8 = 99;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum MineCommand {
    /// Uses a tool on the rectangle with these corners.
    Mark(Tool, Cell, Cell),
    /// Sends the dwarf of this name to deal with whatever is in a cell.
    Direct(u8, Cell),
    SetProfession(u8, Profession),
    /// For a recipe, by its place in their list.
    Demand(usize, ProductionOrder),
    /// Turns the building in a cell off or on.
    Switch(Cell),
    /// Steps a tick: 0 pauses.
    Speed(u8),
    Alarm(bool),
    /// Moves the flag where the squad gathers.
    Rally(Cell),
    /// Puts the dwarf of this name into the squad, or takes him out.
    Enlist(u8, bool),
    SendMonster(Cell),
    /// One of a good, by its place in their list, from or to the trader.
    Buy(usize),
    Sell(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Tool {
    Dig,
    Chop,
    Build(Building),
    Urgent,
    /// On one cell with no order, this has what is built there taken down.
    Cancel,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ProductionOrder {
    /// So many more times, and then no more.
    pub make: u8,
    /// Whenever the stock has fewer than this.
    pub keep: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Work {
    Dig,
    Chop,
    TakeDown,
    Build(Building),
}

pub type OrderKey = (Cell, Work);

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize, JsonSchema)]
pub struct WorkOrder {
    pub urgent: bool,
    pub blocker: Option<Blocker>,
    /// A blocker that a dwarf ran into stands this much longer.
    pub(super) retry_in: Ticks,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Blocker {
    NothingThere,
    NoWay,
    TooHard,
    Unbreakable,
    BearsLoad,
    NoGoods,
    NoFloor,
    NoWall,
    Occupied,
    WallsIn,
    Unripe,
    Hearth,
    NoWorkshop,
    TooMany,
    Locked,
    NoSky,
    TooShallow,
    NoWater,
    NoRoom,
    SwitchedOff,
    Flooded,
    NoOrders,
    Stocked,
    Busy,
    Alarm,
    Enough,
    NoTrader,
    SoldOut,
    NoCoins,
    Unwanted,
    EmptyPurse,
    HoldsWater,
    HoldsLava,
    Guarded,
    Timid,
    MonsterAsleep,
    MonsterUnfed,
    NoEnemy,
}

impl Tool {
    /// The corners of what a drag covers. A tunnel is made tall enough to walk in, and a ladder is kept straight.
    pub fn area(self, from: Cell, to: Cell, rules: &MineRules) -> (Cell, Cell) {
        let near = |start: i32, end: i32| end.clamp(start - LONGEST_DRAG, start + LONGEST_DRAG);
        let to = Cell::new(near(from.x, to.x), near(from.y, to.y));
        match self {
            Self::Dig if from.y == to.y && from.x != to.x => (from.above(), to),
            Self::Build(building) => match rules.builds.get(&building) {
                Some(plan) if plan.mount == BuildingMount::Block => (from, to),
                Some(plan) if plan.mount == BuildingMount::Floor => (from, Cell::new(to.x, from.y)),
                Some(plan) if plan.is_shaft() => (from, Cell::new(from.x, to.y)),
                _ => (to, to),
            },
            _ => (from, to),
        }
    }
}

impl Mine {
    pub(super) fn apply_command(&mut self, command: MineCommand, ctx: &mut TickContext) {
        match command {
            MineCommand::Mark(tool, from, to) => ctx.answer(self.mark(tool, from, to, &ctx.rules.mine)),
            MineCommand::Direct(name, at) => ctx.answer(self.direct(name, at, &ctx.rules.mine)),
            MineCommand::SetProfession(name, profession) => self
                .dwarves
                .iter_mut()
                .filter(|dwarf| dwarf.name == name)
                .for_each(|dwarf| dwarf.profession = profession),
            MineCommand::Demand(index, ProductionOrder { make, keep }) => {
                let demand = ProductionOrder { make: make.min(MAX_KEPT), keep: keep.min(MAX_KEPT) };
                self.demands
                    .extend(ctx.rules.mine.recipes.get(index).map(|recipe| (recipe.id.clone(), demand)));
            }
            MineCommand::Switch(at) => self.switch(at, &ctx.rules.mine),
            MineCommand::Speed(speed) => self.speed = speed.min(Self::FASTEST),
            MineCommand::Alarm(is_on) => self.set_alarm(is_on, ctx),
            MineCommand::Rally(at) => ctx.answer(self.set_rally(at)),
            MineCommand::Enlist(name, joins) => ctx.answer(self.enlist(name, joins, &ctx.rules.mine)),
            MineCommand::SendMonster(at) => {
                let sent = self.send_monster(at, ctx);
                ctx.answer(sent);
            }
            MineCommand::Buy(good) => {
                let bought = self.buy(good, &ctx.rules.mine);
                ctx.tell(bought.map_or_else(MineEvent::Refused, |()| MineEvent::Traded));
            }
            MineCommand::Sell(good) => {
                let sold = self.sell(good, &ctx.rules.mine);
                ctx.tell(sold.map_or_else(MineEvent::Refused, |()| MineEvent::Traded));
            }
        }
        self.update_blockers(Ticks::ZERO, &ctx.rules.mine);
    }

    pub fn orders_at(&self, cell: Cell) -> impl Iterator<Item = (&OrderKey, &WorkOrder)> {
        let near = (0..LARGEST_BUILDING).flat_map(move |left| {
            let top = cell.moved(-left, 0);
            self.orders.range((top, Work::Dig)..(top.moved(0, LARGEST_BUILDING), Work::Dig))
        });
        near.filter(move |((at, work), _)| match work {
            Work::Build(building) => {
                at.footprint(self.ground.size_of(*building)).any(|covered| covered == cell)
            }
            _ => *at == cell,
        })
    }

    /// Succeeds if it did anything. Otherwise it gives the most telling reason.
    fn mark(&mut self, tool: Tool, from: Cell, to: Cell, rules: &MineRules) -> Result<(), Blocker> {
        if tool == Tool::Dig && from.y == to.y && from.x != to.x {
            self.order_headroom(from, (from.x - to.x).signum(), rules);
        }
        let ((from, to), mut result) = (tool.area(from, to, rules), Err(Blocker::NothingThere));
        for cell in from.span(to) {
            let marked = match tool {
                Tool::Dig => self.order((cell, Work::Dig), rules),
                Tool::Chop => {
                    self.plant_near(cell, from == to).and_then(|at| self.order((at, Work::Chop), rules))
                }
                Tool::Build(building) => self.order((cell, Work::Build(building)), rules),
                Tool::Urgent | Tool::Cancel => self.amend(cell, tool, from == to, rules),
            };
            if result == Err(Blocker::NothingThere) || marked.is_ok() {
                result = marked;
            }
        }
        result
    }

    /// A tunnel that starts a step below a floor, or a step above, can be entered only with a third block dug over the step.
    fn order_headroom(&mut self, start: Cell, outward: i32, rules: &MineRules) {
        let is_floor = |cell: Cell| self.is_joined(cell) && self.ground.is_solid(cell.below());
        if is_floor(start.moved(outward, -1)) {
            _ = self.order((start.moved(0, -2), Work::Dig), rules);
        } else if is_floor(start.moved(outward, 1)) {
            _ = self.order((start.moved(outward, -1), Work::Dig), rules);
        }
    }

    /// A tree is picked by its trunk too, and with one click by its crown.
    fn plant_near(&self, cell: Cell, is_click: bool) -> Result<Cell, Blocker> {
        let side = i32::from(is_click);
        let roots = cell
            .moved(-side, 0)
            .span(cell.moved(side, 5))
            .filter(|&root| self.plants.contains_key(&root) && self.ground.is_seen(root));
        roots.min_by_key(|root| root.distance(cell)).ok_or(Blocker::NothingThere)
    }

    fn amend(&mut self, cell: Cell, tool: Tool, is_click: bool, rules: &MineRules) -> Result<(), Blocker> {
        let keys: Vec<_> = self.orders_at(cell).map(|(&key, _)| key).collect();
        for key in &keys {
            match tool {
                Tool::Cancel => _ = self.orders.remove(key),
                _ => {
                    _ = self.orders.entry(*key).and_modify(|order| order.urgent = !(is_click && order.urgent))
                }
            }
        }
        match self.building_at(cell) {
            _ if !keys.is_empty() => Ok(()),
            Some((at, _)) if is_click && tool == Tool::Cancel => self.order((at, Work::TakeDown), rules),
            _ => Err(Blocker::NothingThere),
        }
    }

    /// Why an order would be turned down at once.
    pub fn refusal(&self, key @ (at, work): OrderKey, rules: &MineRules) -> Option<Blocker> {
        let is_planned = |cell| self.orders_at(cell).any(|(key, _)| matches!(key.1, Work::Build(_)));
        match work {
            _ if self.orders.len() >= MAX_ORDERS => Some(Blocker::TooMany),
            Work::Build(building) if !rules.builds.contains_key(&building) => Some(Blocker::NothingThere),
            Work::Build(building) if !self.is_unlocked(building, rules) => Some(Blocker::Locked),
            Work::Build(building) if at.footprint(self.ground.size_of(building)).any(is_planned) => {
                Some(Blocker::Occupied)
            }
            Work::Build(Building::WALL) if self.ground.seems_solid(at) => Some(Blocker::Occupied),
            _ => self.blocker(key, rules).filter(|why| !matches!(why, Blocker::TooHard | Blocker::NoGoods)),
        }
    }

    /// Whatever is to be built in rock has the rock dug out first.
    fn order(&mut self, key @ (at, work): OrderKey, rules: &MineRules) -> Result<(), Blocker> {
        self.refusal(key, rules).map_or(Ok(()), Err)?;
        self.orders.entry(key).or_default();
        if let Work::Build(building) = work {
            at.footprint(self.ground.size_of(building))
                .for_each(|cell| _ = self.order((cell, Work::Dig), rules));
        }
        Ok(())
    }

    /// What stands in the way of an order, apart from getting there.
    pub(super) fn blocker(&self, (at, work): OrderKey, rules: &MineRules) -> Option<Blocker> {
        let ground = &self.ground;
        match work {
            Work::Dig if !ground.is_seen(at) => None,
            Work::Dig => match ground.kind(at) {
                None => Some(Blocker::NothingThere),
                Some(kind) if kind.yields.is_none() => Some(Blocker::Unbreakable),
                Some(_) if self.bears_load(at) => Some(Blocker::BearsLoad),
                Some(_) if self.is_guarded_ore(at, rules) => Some(Blocker::Guarded),
                Some(kind) => self
                    .dwarves
                    .iter()
                    .all(|dwarf| dwarf.pick(rules) < kind.pick.into())
                    .then_some(Blocker::TooHard),
            },
            Work::Chop => self.plants.get(&at).map_or(Some(Blocker::NothingThere), |plant| {
                (plant.ripe_at > self.age).then_some(Blocker::Unripe)
            }),
            Work::TakeDown if at == self.hearth => Some(Blocker::Hearth),
            Work::TakeDown => (!self.buildings.contains_key(&at)).then_some(Blocker::NothingThere),
            Work::Build(building) => {
                let Blueprint { size, cost, mount, replaces, crop, .. } = &rules.builds[&building];
                let cells = at.footprint(*size);
                let is_taken = |cell| {
                    ground.index(cell).is_none()
                        || self.building_at(cell).is_some_and(|(anchor, old)| {
                            anchor != at || Some(old) != *replaces || at == self.hearth
                        })
                };
                if cells.clone().any(is_taken) {
                    Some(Blocker::Occupied)
                } else if *mount == BuildingMount::Wall && ground.at(at).wall == 0 {
                    Some(Blocker::NoWall)
                } else if *mount == BuildingMount::Floor
                    && cells.clone().any(|cell| cell.y == at.y && !ground.seems_solid(cell.below()))
                {
                    Some(Blocker::NoFloor)
                } else if let Some(why) = crop.as_ref().and_then(|crop| self.site_blocker(at, crop)) {
                    Some(why)
                } else {
                    let is_in_hand = self.dwarves.iter().any(|dwarf| dwarf.load.covers(cost));
                    (!is_in_hand && !self.stock.covers(cost)).then_some(Blocker::NoGoods)
                }
            }
        }
    }

    /// Notes on each order why it waits, and drops those with nothing left to do.
    pub(super) fn update_blockers(&mut self, elapsed: Ticks, rules: &MineRules) {
        if self.orders.is_empty() {
            return;
        }
        let (ground, mut orders) = (&self.ground, std::mem::take(&mut self.orders));
        let [mut doomed, mut opening] = [(); 2].map(|()| Region::empty(ground));
        for (&key, order) in &mut orders {
            order.retry_in = order.retry_in - elapsed;
            order.blocker = self
                .blocker(key, rules)
                .or_else(|| self.caution(key, order))
                .or(order.blocker.filter(|_| order.retry_in.is_running()));
            if key.1 == Work::Dig && order.blocker.is_none() {
                doomed.insert(ground, key.0);
            }
        }
        orders.retain(|_, order| order.blocker != Some(Blocker::NothingThere));
        // What will be in reach once all that can be dug has been.
        let is_clear = |cell| !ground.seems_solid(cell) || doomed.has(ground, cell);
        let opens = |cell: Cell| {
            !self.is_joined(cell) && is_clear(cell) && is_clear(cell.above()) && ground.has_hold(cell)
        };
        for cell in orders.keys().flat_map(|&(at, _)| [at, at.below()]) {
            if cell.neighbours().into_iter().any(|next| self.is_joined(next)) {
                opening.flood(ground, cell, opens);
            }
        }
        for (&(at, work), order) in orders.iter_mut().filter(|(_, order)| order.blocker.is_none()) {
            if !self.is_in_reach(at) && !at.stands().any(|stand| opening.has(ground, stand)) {
                order.blocker = Some(Blocker::NoWay);
            } else if matches!(work, Work::Build(building) if !at.footprint(self.ground.size_of(building)).all(is_clear))
            {
                order.blocker = Some(Blocker::Occupied);
            }
        }
        self.orders = orders;
    }

    fn direct(&mut self, name: u8, at: Cell, rules: &MineRules) -> Result<(), Blocker> {
        let index = self.dwarves.iter().position(|dwarf| dwarf.name == name).ok_or(Blocker::NothingThere)?;
        if !self.ground.is_seen(at) {
            return Err(Blocker::NoWay);
        }
        let ordered = self.orders_at(at).map(|(&key, _)| key).next();
        let key = ordered.or(self.ground.is_solid(at).then_some((at, Work::Dig)));
        let prop = self.prop_near(at, rules);
        let task = match (
            self.raiders.iter().find(|raider| raider.body.fills(at)),
            key.or(self.plants.contains_key(&at).then_some((at, Work::Chop))),
        ) {
            (Some(raider), _) => Task::Fight(raider.id),
            (_, Some(key)) => {
                self.blocker(key, rules).map_or(Ok(()), Err)?;
                if self.ground.kind(at).is_some_and(|kind| self.dwarves[index].pick(rules) < kind.pick.into())
                {
                    return Err(Blocker::TooHard);
                }
                Task::Order(key)
            }
            _ if prop.is_some() => {
                Task::Search(prop.filter(|(_, is_guarded)| !is_guarded).ok_or(Blocker::Guarded)?.0)
            }
            _ if self.piles.contains_key(&at) => Task::Gather(at),
            _ => Task::Go(self.standing_place(at)?),
        };
        if !self.is_in_reach(at) && !matches!(task, Task::Go(_)) {
            return Err(Blocker::NoWay);
        }
        if let Task::Order(key) = task {
            self.orders.entry(key).or_default();
        }
        self.dwarves.iter_mut().for_each(|other| {
            _ = other.job.take_if(|job| job.task == task && !matches!(task, Task::Fight(_)))
        });
        self.dwarves[index].start_job(Job { is_direct: true, ..Job::new(task) });
        Ok(())
    }
}
