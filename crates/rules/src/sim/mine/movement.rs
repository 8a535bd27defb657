//! Where a body two blocks tall can go.
//!
//! It can cling wherever there is a wall behind it or next to it. Digging leaves the wall, so it only ever adds
//! ways, and no pit can hold anyone. A wall is not built where it would shut a dwarf in, and one whom a fall or a flood
//! cuts off digs or swims back.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{BlockGrid, Cell};
use crate::content::mine::{BuildingPart, StepTimes};
use crate::content::units::Ticks;

/// Nobody lets go over a longer drop than this.
const LONGEST_DROP: i32 = 4;
/// A step with no air above counts for so many ticks more, so that a route takes one only if it must.
const AIRLESS_STEP: u32 = 240;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Gait {
    #[default]
    Walk,
    Ladder,
    Lift,
    Scramble,
    Jump,
    Fall,
}

/// A set of cells, at a bit each.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Region(Vec<u64>);

impl Region {
    pub fn empty(ground: &BlockGrid) -> Self {
        Self(vec![0; (ground.width * ground.height / 64) as usize])
    }

    #[inline]
    pub fn has(&self, ground: &BlockGrid, cell: Cell) -> bool {
        ground.index(cell).is_some_and(|index| self.0[index / 64] >> (index % 64) & 1 == 1)
    }

    pub fn insert(&mut self, ground: &BlockGrid, cell: Cell) {
        if let Some(index) = ground.index(cell) {
            self.0[index / 64] |= 1 << (index % 64);
        }
    }

    /// Adds every cell that `admits`, and that such cells join to `from`.
    pub fn flood(&mut self, ground: &BlockGrid, from: Cell, admits: impl Fn(Cell) -> bool) {
        let mut open = vec![from];
        while let Some(cell) = open.pop() {
            if !self.has(ground, cell) && ground.index(cell).is_some() && admits(cell) {
                self.insert(ground, cell);
                open.extend(cell.neighbours());
            }
        }
    }
}

impl BlockGrid {
    pub(super) fn has_room(&self, cell: Cell) -> bool {
        !self.is_solid(cell) && !self.is_solid(cell.above())
    }

    pub(super) fn has_hold(&self, cell: Cell) -> bool {
        [(0, 0), (0, 1), (-1, 0), (1, 0), (-1, 1), (1, 1)]
            .iter()
            .any(|&(x, y)| self.at(cell.moved(x, y)).wall != 0)
    }

    /// Whether a body can be here.
    pub(super) fn can_occupy(&self, cell: Cell) -> bool {
        self.has_room(cell) && self.has_hold(cell)
    }

    pub fn has_footing(&self, cell: Cell) -> bool {
        let bears = |cell| {
            self.shape(cell)
                .is_some_and(|shape| shape.has(BuildingPart::Ladder) || shape.has(BuildingPart::Lift))
        };
        self.is_solid(cell.below()) || bears(cell.below()) || bears(cell)
    }

    /// How one step is taken, if it can be.
    pub(super) fn gait(&self, from: Cell, to: Cell) -> Option<Gait> {
        let is_leap = |over: Cell| self.has_footing(from) && self.has_footing(to) && self.has_room(over);
        match ((to.x - from.x).abs(), to.y - from.y) {
            _ if !self.can_occupy(to) || self.is_burning(to) && !self.is_burning(from) => None,
            (1, 0) => {
                Some(if self.has_footing(to) || self.has_footing(from) { Gait::Walk } else { Gait::Scramble })
            }
            (0, -1 | 1) if self.holds(from, BuildingPart::Lift) || self.holds(to, BuildingPart::Lift) => {
                Some(Gait::Lift)
            }
            (0, -1 | 1) if self.holds(from, BuildingPart::Ladder) || self.holds(to, BuildingPart::Ladder) => {
                Some(Gait::Ladder)
            }
            (0, 1) if (0..LONGEST_DROP).any(|down| self.has_footing(to.moved(0, down))) => Some(Gait::Fall),
            (0, -1 | 1) => Some(Gait::Scramble),
            (1, -1) => is_leap(from.above()).then_some(Gait::Jump),
            (1, 1) => is_leap(to.above()).then_some(Gait::Jump),
            (2, 0) => {
                let gap = Cell::new(from.x.midpoint(to.x), to.y);
                (is_leap(gap) && !self.has_footing(gap)).then_some(Gait::Jump)
            }
            _ => None,
        }
    }

    /// The ticks of one step. Water halves the pace.
    pub(super) fn step_time(&self, gait: Gait, to: Cell, pace: &StepTimes) -> u32 {
        let dry = match gait {
            Gait::Walk => pace.walk,
            Gait::Ladder => pace.ladder,
            Gait::Lift => pace.lift,
            Gait::Scramble => pace.scramble,
            Gait::Jump => pace.jump,
            Gait::Fall => pace.fall,
        };
        dry.0.clamp(1, 600) << u32::from(self.is_flooded(to))
    }

    /// The quickest way to a cell near `goal` that `will_do`, last step first. `breach` gives the ticks that it
    /// takes to break into a cell, for those who can.
    pub(super) fn route(
        &self,
        (from, goal): (Cell, Cell),
        pace: &StepTimes,
        will_do: impl Fn(Cell) -> bool,
        breach: impl Fn(Cell) -> Option<u32> + Copy,
    ) -> Option<Vec<Cell>> {
        const STEPS: [(i32, i32); 10] =
            [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1), (-2, 0), (2, 0)];
        let steps = |&cell: &Cell| {
            STEPS.into_iter().filter_map(move |(right, down)| {
                let to = cell.moved(right, down);
                let walked = self.gait(cell, to).map(|gait| {
                    self.step_time(gait, to, pace) + if self.is_workable(to) { 0 } else { AIRLESS_STEP }
                });
                let is_breakable = cell.distance(to) == 1 && self.has_hold(to) && !self.is_burning(to);
                Some((to, walked.or_else(|| is_breakable.then(|| breach(to)).flatten())?))
            })
        };
        // Guessing high keeps the search short, at the cost of a step or two.
        let guess = |cell: &Cell| cell.distance(goal).unsigned_abs() * pace.walk.0.min(600) * 5 / 4;
        let (cells, _) = pathfinding::prelude::astar(&from, steps, guess, |&cell| will_do(cell))?;
        Some(cells.into_iter().skip(1).rev().collect())
    }
}

/// Where a dwarf or a raider is, and where it is going.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct MineBody {
    /// During a step, this is where it ends.
    pub at: Cell,
    pub from: Cell,
    pub gait: Gait,
    /// The ticks left of this step, and its whole length.
    pub step: (u16, u16),
    pub faces_left: bool,
    /// Last step first.
    pub(super) route: Vec<Cell>,
}

impl MineBody {
    pub(super) fn new(at: Cell) -> Self {
        Self { at, from: at, ..Self::default() }
    }

    /// Returns whether it is still between two cells.
    pub(super) fn advance(&mut self) -> bool {
        self.step.0 = self.step.0.saturating_sub(1);
        self.step.0 > 0
    }

    pub(super) fn face(&mut self, cell: Cell) {
        if cell.x != self.at.x {
            self.faces_left = cell.x < self.at.x;
        }
    }

    /// Begins a step that takes `percent` of the usual time. Returns whether it could.
    pub(super) fn step_to(&mut self, to: Cell, ground: &BlockGrid, pace: &StepTimes, percent: i32) -> bool {
        let Some(gait) = ground.gait(self.at, to) else { return false };
        let ticks = (ground.step_time(gait, to, pace) * percent.unsigned_abs() / 100).max(1) as u16;
        self.face(to);
        (self.from, self.at, self.gait, self.step) = (self.at, to, gait, (ticks, ticks));
        true
    }

    /// Begins a jump that takes `lasts`, over whatever lies between.
    pub(super) fn leap_to(&mut self, to: Cell, lasts: Ticks) {
        let ticks = lasts.0.clamp(1, 600) as u16;
        (self.from, self.at, self.gait, self.step) = (self.at, to, Gait::Jump, (ticks, ticks));
    }

    pub(super) fn stand_for(&mut self, time: Ticks) {
        let ticks = time.0.min(600) as u16;
        (self.from, self.gait, self.step) = (self.at, Gait::Walk, (ticks, ticks));
    }

    pub fn fills(&self, cell: Cell) -> bool {
        [self.at, self.at.above()].contains(&cell)
    }
}
