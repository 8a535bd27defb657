//! Finding and following a way round obstacles.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::field::{FieldCell, cell_of, centre};
use super::{Field, Heading, Point};
use crate::content::units::{Length, Ticks};

const ARRIVED: Length = Length::tiles(0.15);
/// A goal that has moved this far from the planned one needs a new plan.
const DRIFT: Length = Length::tiles(1.0);
const RECHECK: Ticks = Ticks(20);
const STRAIGHT: i32 = 10;
const DIAGONAL: i32 = 14;

/// What searches may still cost in this tick, so that no tick is long.
pub struct SearchBudget {
    /// Whoever misses out asks again in the next tick.
    searches: u32,
    /// A search that has looked at this many cells settles for where it has got to.
    cells: usize,
}

impl SearchBudget {
    /// Shared by all the enemies of a place.
    pub const CROWD: Self = Self { searches: 1, cells: 1500 };
    /// The player may send the monster anywhere, and it must get there.
    pub const MONSTER: Self = Self { searches: 1, cells: usize::MAX };
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Route {
    goal: Point,
    /// The corners still to pass, the next one last. With none, the way is straight.
    corners: Vec<Point>,
    recheck: Ticks,
}

impl Route {
    /// The way to step from `from` to get to `goal`, or `None` on arrival.
    pub fn steer(
        &mut self,
        from: Point,
        goal: Point,
        field: &Field,
        budget: &mut SearchBudget,
    ) -> Option<Heading> {
        if from.is_within(ARRIVED, goal) {
            self.forget();
            return None;
        }
        self.recheck.count_down();
        // A far goal may wander further before the way to it changes.
        let drifted = !self.goal.is_within(DRIFT.max(from.distance(goal).percent(10)), goal);
        if drifted || !self.recheck.is_running() {
            self.plan(from, goal, drifted, field, budget);
        }
        self.corners.pop_if(|corner| corner.is_within(ARRIVED, from));
        Some(from.heading_to(self.corners.last().copied().unwrap_or(goal)))
    }

    fn plan(&mut self, from: Point, goal: Point, drifted: bool, field: &Field, budget: &mut SearchBudget) {
        if field.is_straight_walk(from, goal) {
            self.corners.clear();
            self.goal = goal;
        } else if drifted || !self.corners.last().is_some_and(|&next| field.is_straight_walk(from, next)) {
            let Some(left) = budget.searches.checked_sub(1) else { return };
            (budget.searches, self.goal) = (left, goal);
            self.corners = search(from, goal, field, budget.cells).unwrap_or_default();
        }
        self.recheck = RECHECK;
    }

    /// The corner or the goal that it is heading for.
    pub fn next_stop(&self) -> Point {
        self.corners.last().copied().unwrap_or(self.goal)
    }

    pub fn forget(&mut self) {
        self.corners.clear();
        self.recheck = Ticks::ZERO;
    }

    /// The corners still to pass, in order.
    pub fn corners(&self) -> impl Iterator<Item = Point> {
        self.corners.iter().rev().copied()
    }
}

/// A* over the field's cells, pulled taut. The corners come last first.
fn search(from: Point, goal: Point, field: &Field, most_cells: usize) -> Option<Vec<Point>> {
    let (start, end) = (cell_of(field.nearest_open(from)?), cell_of(field.nearest_open(goal)?));
    let estimate = |&(x, y): &FieldCell| {
        let (across, down) = ((x - end.0).abs(), (y - end.1).abs());
        // Overestimating by half looks at far fewer cells, and pulling the path taut hides the cost.
        (STRAIGHT * across.max(down) + (DIAGONAL - STRAIGHT) * across.min(down)) * 3 / 2
    };
    let mut looked_at = 0;
    let is_end = |cell: &FieldCell| {
        looked_at += 1;
        *cell == end || looked_at > most_cells
    };
    let (cells, _) = pathfinding::prelude::astar(&start, |&cell| steps_from(cell, field), estimate, is_end)?;

    let mut corners = Vec::new();
    let mut anchor = from;
    for pair in cells.windows(2) {
        if !field.is_straight_walk(anchor, centre(pair[1])) {
            anchor = centre(pair[0]);
            corners.push(anchor);
        }
    }
    corners.extend(cells.last().map(|&last| centre(last)));
    corners.reverse();
    Some(corners)
}

fn steps_from((x, y): FieldCell, field: &Field) -> impl Iterator<Item = (FieldCell, i32)> {
    const NEIGHBOURS: [FieldCell; 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
    NEIGHBOURS.into_iter().filter_map(move |(right, down)| {
        let next = (x + right, y + down);
        let cuts_no_corner =
            [next, (next.0, y), (x, next.1)].into_iter().all(|cell| field.is_open(centre(cell)));
        let length = if right != 0 && down != 0 { DIAGONAL } else { STRAIGHT };
        cuts_no_corner.then(|| (next, if field.is_wet(centre(next)) { 2 * length } else { length }))
    })
}

#[cfg(test)]
mod tests {
    use super::super::{Body, Footing, Obstacle};
    use super::*;

    #[test]
    fn a_walker_goes_round_a_wall_and_never_into_it() {
        let radius = Length::tiles(0.6);
        let wall = (3..=16).map(|y| Obstacle { at: Point::at_corner(10, y), radius, tall: true });
        let (start, goal) = (Point::at_corner(6, 10), Point::at_corner(14, 10));
        let field = Field::new(20, |_| Footing::Dry, wall.clone(), start);
        let mut body = Body::new(start, Heading::TO_VIEWER, Length::tiles(0.38), 1);
        let mut route = Route::default();
        for _ in 0..300 {
            if let Some(heading) = route.steer(body.at, goal, &field, &mut { SearchBudget::CROWD }) {
                body.walk(heading, Length::tiles(0.08), &field);
            }
            assert!(wall.clone().all(|stone| !stone.at.is_within(radius, body.at)));
        }
        assert!(body.at.is_within(ARRIVED, goal), "stopped at {:?}", body.at);
    }
}
