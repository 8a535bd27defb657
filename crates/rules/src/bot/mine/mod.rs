//! The skilled bot in the mine. It gives one order a second, and knows only what the colony has seen.

mod digging;
mod industry;
mod layout;
mod war;

use crate::content::mine::{Building, GoalKind, MineRules};
use crate::sim::mine::{Blocker, Cell, Mine, MineCommand, Tool, Work};

struct Foreman<'a> {
    mine: &'a Mine,
    rules: &'a MineRules,
    /// Where the first shaft meets the floor of the first hall.
    foot: Cell,
    /// The grade of the colony's best pick.
    pick: i32,
}

/// `turn` counts its orders.
pub(super) fn next_command(mine: &Mine, rules: &MineRules, turn: u64) -> Option<MineCommand> {
    let pick = mine.dwarves.iter().map(|dwarf| dwarf.pick(rules)).max()?;
    let foreman = Foreman { mine, rules, foot: Cell::new(mine.gate.x, mine.hearth.y), pick };
    // Each takes its turn at being first, so that one which keeps finding fault holds up no other.
    let duties = [
        Foreman::furnish,
        Foreman::supply,
        Foreman::cancel_blocked,
        Foreman::produce,
        Foreman::fit_out_shaft,
    ];
    let chore = || {
        duties
            .iter()
            .cycle()
            .skip(turn as usize / 2 % duties.len())
            .take(duties.len())
            .find_map(|duty| duty(&foreman))
    };
    let dig = || turn.is_multiple_of(2).then(|| foreman.dig()).flatten();
    foreman.fight().or_else(dig).or_else(chore)
}

impl<'a> Foreman<'a> {
    /// All there is of a good, in stock, on a back or on a floor in reach.
    fn available(&self, good: &str) -> u32 {
        let mine = self.mine;
        let piles =
            mine.piles.iter().filter(|(at, pile)| pile.goods.count(good) > 0 && mine.can_work_at(**at));
        let stores = piles.map(|(_, pile)| &pile.goods).chain(mine.dwarves.iter().map(|dwarf| &dwarf.load));
        stores.chain([&mine.stock]).map(|store| store.count(good)).sum()
    }

    fn ordered(&self, work: Work) -> impl Iterator<Item = Cell> {
        self.mine.orders.keys().filter(move |key| key.1 == work).map(|key| key.0)
    }

    /// Where one stands, or has been ordered.
    fn planned(&self, building: Building) -> impl Iterator<Item = Cell> {
        self.mine.standing(building).chain(self.ordered(Work::Build(building)))
    }

    fn is_planned(&self, building: Building, at: Cell) -> bool {
        self.mine.buildings.get(&at).is_some_and(|placed| placed.building == building)
            || self.mine.orders.contains_key(&(at, Work::Build(building)))
    }

    /// What the shift's objective still asks for, and how many.
    fn aims(&self) -> impl Iterator<Item = (&'a GoalKind, u32)> {
        let aims = self.mine.aims(self.rules).map(|(aim, done, all)| (aim, all - done));
        aims.filter(|(_, left)| *left > 0)
    }

    fn is_asked(&self, aim: &GoalKind) -> bool {
        self.aims().any(|(asked, _)| asked == aim)
    }

    /// In a shift, the objective comes before the long game.
    fn is_pressed(&self) -> bool {
        self.aims().any(|(aim, _)| *aim != GoalKind::Repel)
    }

    fn build(&self, building: Building, at: Cell) -> Option<MineCommand> {
        let cells = || at.footprint(self.mine.ground.size_of(building));
        let can_be_built = self.mine.refusal((at, Work::Build(building)), self.rules).is_none()
            && cells().all(|cell| !self.mine.ground.seems_solid(cell))
            && self.mine.can_work_at(at);
        can_be_built.then_some(MineCommand::Mark(Tool::Build(building), at, at))
    }

    fn cancel_blocked(&self) -> Option<MineCommand> {
        let is_hopeless = |why| !matches!(why, Blocker::NoGoods | Blocker::Occupied | Blocker::WallsIn);
        let blocked = self.mine.orders.iter().filter(|(_, order)| order.blocker.is_some_and(is_hopeless));
        let mut cells = blocked.map(|(key, _)| key.0);
        let first = cells.next()?;
        // The rest of its tunnel goes with it.
        let (from, to) = cells.fold((first, first), |(from, to), cell| {
            let is_next = cell.is_within(from.moved(-1, -1), to.moved(1, 1))
                && (cell.x == first.x || (cell.y - first.y).abs() <= 1 && to.y - from.y <= 2);
            if is_next {
                (Cell::new(from.x, from.y.min(cell.y)), Cell::new(cell.x, to.y.max(cell.y)))
            } else {
                (from, to)
            }
        });
        Some(MineCommand::Mark(Tool::Cancel, from, to))
    }
}
