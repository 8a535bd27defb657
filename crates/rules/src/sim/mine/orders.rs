//! What the player asks of the colony, and why some of it cannot be done.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::ways::Region;
use super::{Cell, Job, Mine, News, Occupant, Stage, Task, Trade, Turn};
use crate::content::mine::{MineRules, Role};
use crate::content::units::Ticks;

const MOST_ORDERS: usize = 4000;
/// One drag covers no more blocks than this in either direction.
const LONGEST_DRAG: i32 = 200;
const MOST_KEPT: u8 = 99;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Decree {
    /// Uses a tool on the rectangle with these corners.
    Mark(Tool, Cell, Cell),
    /// Sends the dwarf of this name to deal with whatever is in a cell.
    Direct(u8, Cell),
    Trade(u8, Trade),
    /// For a recipe, by its place in their list.
    Demand(usize, Demand),
    /// Steps a tick: 0 pauses.
    Speed(u8),
    Shelter(bool),
    /// Ends a shift early.
    KnockOff,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Tool {
    Dig,
    Chop,
    Build(Role),
    Urgent,
    /// On one cell with no order, this has what is built there taken down.
    Cancel,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Demand {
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
    Build(Role),
}

pub type Ticket = (Cell, Work);

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize, JsonSchema)]
pub struct Order {
    pub urgent: bool,
    pub hindrance: Option<Hindrance>,
    /// A hindrance that a dwarf ran into stands this much longer.
    pub(super) retry_in: Ticks,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Hindrance {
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
}

impl Tool {
    /// The corners of what a drag covers. A tunnel is made tall enough to walk in, and a ladder is kept straight.
    pub fn area(self, from: Cell, to: Cell) -> (Cell, Cell) {
        let near = |start: i32, end: i32| end.clamp(start - LONGEST_DRAG, start + LONGEST_DRAG);
        let to = Cell::new(near(from.x, to.x), near(from.y, to.y));
        match self {
            Self::Dig if from.y == to.y && from.x != to.x => (from.above(), to),
            Self::Build(Role::Ladder) => (from, Cell::new(from.x, to.y)),
            Self::Build(Role::Torch) => (to, to),
            Self::Build(role) if role.needs_floor() => (from, Cell::new(to.x, from.y)),
            _ => (from, to),
        }
    }
}

impl Mine {
    pub(super) fn obey(&mut self, decree: Decree, turn: &mut Turn) {
        match decree {
            Decree::Mark(tool, from, to) => {
                let marked = self.mark(tool, from, to, turn.rules);
                turn.tell(marked.map_or_else(News::Refused, |()| News::Ordered));
            }
            Decree::Direct(name, at) => {
                let sent = self.direct(name, at, turn.rules);
                turn.tell(sent.map_or_else(News::Refused, |()| News::Ordered));
            }
            Decree::Trade(name, trade) => self
                .dwarves
                .iter_mut()
                .filter(|dwarf| dwarf.name == name)
                .for_each(|dwarf| dwarf.trade = trade),
            Decree::Demand(index, Demand { make, keep }) => {
                let demand = Demand { make: make.min(MOST_KEPT), keep: keep.min(MOST_KEPT) };
                self.demands.extend(turn.rules.recipes.get(index).map(|recipe| (recipe.id.clone(), demand)));
            }
            Decree::Speed(speed) => self.speed = speed.min(Self::FASTEST),
            Decree::Shelter(sheltering) => self.sheltering = sheltering,
            Decree::KnockOff if self.shift.is_some() && self.stage == Stage::Playing => {
                self.stage = Stage::Won
            }
            Decree::KnockOff => {}
        }
        self.survey(Ticks::ZERO, turn.rules);
    }

    pub fn orders_at(&self, cell: Cell) -> impl Iterator<Item = (&Ticket, &Order)> {
        let anchors = cell.span(cell.moved(-1, 1));
        let near =
            anchors.flat_map(|anchor| self.orders.range((anchor, Work::Dig)..(anchor.below(), Work::Dig)));
        near.filter(move |((at, work), _)| match work {
            Work::Build(role) => at.footprint(role.size()).any(|covered| covered == cell),
            _ => *at == cell,
        })
    }

    /// Succeeds if it did anything. Otherwise it gives the most telling reason.
    fn mark(&mut self, tool: Tool, from: Cell, to: Cell, rules: &MineRules) -> Result<(), Hindrance> {
        let ((from, to), mut result) = (tool.area(from, to), Err(Hindrance::NothingThere));
        for cell in from.span(to) {
            let marked = match tool {
                Tool::Dig => self.order((cell, Work::Dig), rules),
                Tool::Chop => {
                    self.plant_near(cell, from == to).and_then(|at| self.order((at, Work::Chop), rules))
                }
                Tool::Build(role) => self.order((cell, Work::Build(role)), rules),
                Tool::Urgent | Tool::Cancel => self.amend(cell, tool, from == to, rules),
            };
            if result == Err(Hindrance::NothingThere) || marked.is_ok() {
                result = marked;
            }
        }
        result
    }

    /// A tree is picked by its trunk too, and with one click by its crown.
    fn plant_near(&self, cell: Cell, is_click: bool) -> Result<Cell, Hindrance> {
        let side = i32::from(is_click);
        let roots =
            cell.moved(-side, 0).span(cell.moved(side, 5)).filter(|root| self.plants.contains_key(root));
        roots.min_by_key(|root| root.distance(cell)).ok_or(Hindrance::NothingThere)
    }

    fn amend(&mut self, cell: Cell, tool: Tool, is_click: bool, rules: &MineRules) -> Result<(), Hindrance> {
        let tickets: Vec<_> = self.orders_at(cell).map(|(&ticket, _)| ticket).collect();
        for ticket in &tickets {
            match tool {
                Tool::Cancel => _ = self.orders.remove(ticket),
                _ => {
                    _ = self
                        .orders
                        .entry(*ticket)
                        .and_modify(|order| order.urgent = !(is_click && order.urgent))
                }
            }
        }
        match self.fitting_at(cell) {
            _ if !tickets.is_empty() => Ok(()),
            Some((at, _)) if is_click && tool == Tool::Cancel => self.order((at, Work::TakeDown), rules),
            _ => Err(Hindrance::NothingThere),
        }
    }

    /// Why an order would be turned down at once.
    pub fn objection(&self, ticket @ (at, work): Ticket, rules: &MineRules) -> Option<Hindrance> {
        let is_planned = |cell| self.orders_at(cell).any(|(ticket, _)| matches!(ticket.1, Work::Build(_)));
        match work {
            _ if self.orders.len() >= MOST_ORDERS => Some(Hindrance::TooMany),
            Work::Build(role) if at.footprint(role.size()).any(is_planned) => Some(Hindrance::Occupied),
            Work::Build(Role::Wall) if self.ground.is_solid(at) => Some(Hindrance::Occupied),
            _ => self
                .hindrance(ticket, rules)
                .filter(|why| !matches!(why, Hindrance::TooHard | Hindrance::NoGoods)),
        }
    }

    /// Whatever is to be built in rock has the rock dug out first.
    fn order(&mut self, ticket @ (at, work): Ticket, rules: &MineRules) -> Result<(), Hindrance> {
        self.objection(ticket, rules).map_or(Ok(()), Err)?;
        self.orders.entry(ticket).or_default();
        if let Work::Build(role) = work {
            at.footprint(role.size()).for_each(|cell| _ = self.order((cell, Work::Dig), rules));
        }
        Ok(())
    }

    /// What stands in the way of an order, apart from getting there.
    pub(super) fn hindrance(&self, (at, work): Ticket, rules: &MineRules) -> Option<Hindrance> {
        let ground = &self.ground;
        match work {
            Work::Dig => match ground.kind(at) {
                None => Some(Hindrance::NothingThere),
                Some(kind) if kind.yields.is_none() => Some(Hindrance::Unbreakable),
                Some(_) if self.bears_load(at) => Some(Hindrance::BearsLoad),
                Some(kind) => self
                    .dwarves
                    .iter()
                    .all(|dwarf| dwarf.pick(rules) < kind.pick.into())
                    .then_some(Hindrance::TooHard),
            },
            Work::Chop => self.plants.get(&at).map_or(Some(Hindrance::NothingThere), |plant| {
                (plant.ripe_at > self.age).then_some(Hindrance::Unripe)
            }),
            Work::TakeDown if at == self.hearth => Some(Hindrance::Hearth),
            Work::TakeDown => (!self.fittings.contains_key(&at)).then_some(Hindrance::NothingThere),
            Work::Build(role) => {
                let (cells, cost) = (at.footprint(role.size()), &rules.builds[&role].cost);
                let is_taken = |cell| {
                    ground.index(cell).is_none() || matches!(ground.at(cell).occupant, Occupant::Built(_))
                };
                if cells.clone().any(is_taken) {
                    Some(Hindrance::Occupied)
                } else if role.hangs() && ground.at(at).wall == 0 {
                    Some(Hindrance::NoWall)
                } else if role.needs_floor()
                    && cells.clone().any(|cell| cell.y == at.y && !ground.is_solid(cell.below()))
                {
                    Some(Hindrance::NoFloor)
                } else {
                    let is_in_hand = self.dwarves.iter().any(|dwarf| dwarf.load.covers(cost));
                    (!is_in_hand && !self.stock.covers(cost)).then_some(Hindrance::NoGoods)
                }
            }
        }
    }

    /// Notes on each order why it waits, and drops those with nothing left to do.
    pub(super) fn survey(&mut self, elapsed: Ticks, rules: &MineRules) {
        if self.orders.is_empty() {
            return;
        }
        let (ground, mut orders) = (&self.ground, std::mem::take(&mut self.orders));
        let [mut doomed, mut opening] = [(); 2].map(|()| Region::empty(ground));
        for (&ticket, order) in &mut orders {
            order.retry_in = order.retry_in - elapsed;
            order.hindrance =
                self.hindrance(ticket, rules).or(order.hindrance.filter(|_| order.retry_in.is_running()));
            if ticket.1 == Work::Dig && order.hindrance.is_none() {
                doomed.insert(ground, ticket.0);
            }
        }
        orders.retain(|_, order| order.hindrance != Some(Hindrance::NothingThere));
        // What will be in reach once all that can be dug has been.
        let is_clear = |cell| !ground.is_solid(cell) || doomed.has(ground, cell);
        let opens = |cell: Cell| {
            !self.is_joined(cell) && is_clear(cell) && is_clear(cell.above()) && ground.has_hold(cell)
        };
        for cell in orders.keys().flat_map(|&(at, _)| [at, at.below()]) {
            if cell.neighbours().into_iter().any(|next| self.is_joined(next)) {
                opening.flood(ground, cell, opens);
            }
        }
        for (&(at, work), order) in orders.iter_mut().filter(|(_, order)| order.hindrance.is_none()) {
            if !self.is_in_reach(at) && !at.stands().any(|stand| opening.has(ground, stand)) {
                order.hindrance = Some(Hindrance::NoWay);
            } else if matches!(work, Work::Build(role) if !at.footprint(role.size()).all(is_clear)) {
                order.hindrance = Some(Hindrance::Occupied);
            }
        }
        self.orders = orders;
    }

    fn direct(&mut self, name: u8, at: Cell, rules: &MineRules) -> Result<(), Hindrance> {
        let index =
            self.dwarves.iter().position(|dwarf| dwarf.name == name).ok_or(Hindrance::NothingThere)?;
        let ordered = self.orders_at(at).map(|(&ticket, _)| ticket).next();
        let ticket = ordered.or(self.ground.is_solid(at).then_some((at, Work::Dig)));
        let task = match (
            self.raiders.iter().find(|raider| raider.body.fills(at)),
            ticket.or(self.plants.contains_key(&at).then_some((at, Work::Chop))),
        ) {
            (Some(raider), _) => Task::Fight(raider.id),
            (_, Some(ticket)) => {
                self.hindrance(ticket, rules).map_or(Ok(()), Err)?;
                if self.ground.kind(at).is_some_and(|kind| self.dwarves[index].pick(rules) < kind.pick.into())
                {
                    return Err(Hindrance::TooHard);
                }
                Task::Order(ticket)
            }
            _ if self.piles.contains_key(&at) => Task::Gather(at),
            _ => Task::Go(
                [self.ground.landing(at), at]
                    .into_iter()
                    .find(|&cell| cell.distance(at) < 4 && self.is_joined(cell))
                    .ok_or(Hindrance::NoWay)?,
            ),
        };
        if !self.is_in_reach(at) && !matches!(task, Task::Go(_)) {
            return Err(Hindrance::NoWay);
        }
        if let Task::Order(ticket) = task {
            self.orders.entry(ticket).or_default();
        }
        self.dwarves.iter_mut().for_each(|other| {
            _ = other.job.take_if(|job| job.task == task && !matches!(task, Task::Fight(_)))
        });
        self.dwarves[index].take_up(Job { is_direct: true, ..Job::new(task) });
        Ok(())
    }
}
