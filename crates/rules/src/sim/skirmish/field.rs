//! The ground as bodies meet it: what can be stood on, what is in the way, and what can be seen.

use super::Point;
use crate::content::units::{Length, TILE};

/// The side of one cell of the grid that paths are found on.
const CELL: i32 = TILE / 2;
/// Paths keep this far from obstacles, which is room for the monster. Wider bodies slip round.
const CLEARANCE: Length = Length::tiles(0.4);
/// Walls are whole tiles. No body keeps further from one than this, so all fit through a door.
const WALL_ROOM: Length = Length::tiles(0.3);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Footing {
    Dry,
    Wet,
    /// Nothing to stand on, though missiles cross it.
    None,
    Wall,
}

impl Footing {
    #[inline]
    pub fn bears(self) -> bool {
        matches!(self, Self::Dry | Self::Wet)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Obstacle {
    pub at: Point,
    pub radius: Length,
    /// Stops missiles and rays as well as feet.
    pub tall: bool,
}

pub(super) type FieldCell = (i32, i32);

#[derive(Debug, Clone, Default)]
pub struct Field {
    /// Cells along each side.
    side: i32,
    footing: Vec<Footing>,
    /// Cells that a path may use: clear of obstacles, and joined to all the others.
    open: Vec<bool>,
    /// For each tile, the obstacles that a body on it could touch.
    obstacles: Vec<Vec<Obstacle>>,
}

impl Field {
    /// A square of `tiles` a side. Whatever cannot be walked to from `start` is closed to paths.
    pub fn new(
        tiles: i32,
        footing_at: impl Fn(Point) -> Footing,
        obstacles: impl Iterator<Item = Obstacle>,
        start: Point,
    ) -> Self {
        let side = tiles * TILE / CELL;
        let footing: Vec<_> =
            (0..side * side).map(|index| footing_at(centre((index % side, index / side)))).collect();
        let mut field = Self {
            side,
            open: vec![false; footing.len()],
            footing,
            obstacles: vec![Vec::new(); (tiles * tiles) as usize],
        };
        for obstacle in obstacles {
            let reach = (obstacle.radius + CLEARANCE).0;
            let span = |part: i32| ((part - reach) / TILE).max(0)..=((part + reach) / TILE).min(tiles - 1);
            for y in span(obstacle.at.y) {
                span(obstacle.at.x).for_each(|x| field.obstacles[(y * tiles + x) as usize].push(obstacle));
            }
        }
        field.open_from(cell_of(start));
        field
    }

    fn open_from(&mut self, start: FieldCell) {
        let mut frontier = vec![start];
        while let Some((x, y)) = frontier.pop() {
            let Some(index) = self.index((x, y)).filter(|&index| !self.open[index]) else { continue };
            let at = centre((x, y));
            let is_clear = self.near(at).iter().all(|near| !near.at.is_within(near.radius + CLEARANCE, at));
            if is_clear && self.footing[index].bears() {
                self.open[index] = true;
                frontier.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
            }
        }
    }

    #[inline]
    fn index(&self, (x, y): FieldCell) -> Option<usize> {
        ((0..self.side).contains(&x) && (0..self.side).contains(&y)).then(|| (y * self.side + x) as usize)
    }

    #[inline]
    fn near(&self, at: Point) -> &[Obstacle] {
        let tiles = self.side * CELL / TILE;
        match self.index(cell_of(at)) {
            Some(_) => &self.obstacles[(at.y / TILE * tiles + at.x / TILE) as usize],
            None => &[],
        }
    }

    #[inline]
    pub fn footing(&self, at: Point) -> Footing {
        self.index(cell_of(at)).map_or(Footing::None, |index| self.footing[index])
    }

    pub fn is_wet(&self, at: Point) -> bool {
        self.footing(at) == Footing::Wet
    }

    #[inline]
    pub fn is_open(&self, at: Point) -> bool {
        self.index(cell_of(at)).is_some_and(|index| self.open[index])
    }

    /// `at` if paths can reach it, or else the nearest spot within six tiles that they can.
    pub fn nearest_open(&self, at: Point) -> Option<Point> {
        if self.is_open(at) {
            return Some(at);
        }
        let (x, y) = cell_of(at);
        (1..=12).find_map(|ring| {
            let edges = (-ring..=ring)
                .flat_map(|along| [(along, -ring), (along, ring), (-ring, along), (ring, along)]);
            let spots = edges.map(|(right, down)| centre((x + right, y + down)));
            spots.filter(|&spot| self.is_open(spot)).min_by_key(|spot| spot.distance_squared(at))
        })
    }

    /// Where a body ends up when it tries to move `by`: it slips round obstacles and along edges.
    pub fn slide(&self, from: Point, by: Point, radius: Length) -> Point {
        let mut to = from + by;
        for obstacle in self.near(to) {
            if obstacle.at.is_within(obstacle.radius + radius, to) {
                // The slight turn keeps a body that meets it head-on from standing there for ever.
                let outward = obstacle.at.heading_to(to).rotated(1);
                to = obstacle.at + outward.times(obstacle.radius + radius);
            }
        }
        to = self.clear_of_walls(to, radius.min(WALL_ROOM));
        let choices = [to, Point::new(to.x, from.y), Point::new(from.x, to.y)];
        choices.into_iter().find(|&choice| self.footing(choice).bears()).unwrap_or(from)
    }

    /// Pushes a circle out of the walls round it, so that it rounds a corner instead of catching on it.
    fn clear_of_walls(&self, mut at: Point, radius: Length) -> Point {
        for (right, down) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
            let probe = at + Point::new(right * radius.0, down * radius.0);
            if self.footing(probe) == Footing::Wall {
                let within_tile =
                    |part: i32, probe: i32| part.clamp(probe / TILE * TILE, probe / TILE * TILE + TILE);
                let nearest = Point::new(within_tile(at.x, probe.x), within_tile(at.y, probe.y));
                if nearest != at && nearest.is_within(radius, at) {
                    at = nearest + nearest.heading_to(at).times(radius);
                }
            }
        }
        at
    }

    /// Whether walking straight is as good as any path: nothing in the way, and no needless wading.
    pub fn is_straight_walk(&self, from: Point, to: Point) -> bool {
        let may_wade = self.is_wet(from) || self.is_wet(to);
        // A body may stand closer to an obstacle than a path would pass, so the ends are excused.
        let is_end = |at: Point| at.is_within(CLEARANCE, from) || at.is_within(CLEARANCE, to);
        samples(from, to).all(|at| match self.footing(at) {
            Footing::None | Footing::Wall => false,
            Footing::Wet if !may_wade => false,
            _ => self.is_open(at) || is_end(at),
        })
    }

    /// Where a missile or a ray from `from` to `to` is stopped, if anything tall is in its way.
    pub fn first_tall(&self, from: Point, to: Point) -> Option<Point> {
        let is_tall =
            |at: Point| self.near(at).iter().any(|near| near.tall && near.at.is_within(near.radius, at));
        samples(from, to).find(|&at| self.footing(at) == Footing::Wall || is_tall(at))
    }
}

/// Points a quarter of a tile apart or less, from just after `from` up to `to`.
fn samples(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let count = from.distance(to).0 / (TILE / 4) + 1;
    (1..=count).map(move |step| from + (to - from).scaled(step, count))
}

#[inline]
pub(super) fn cell_of(at: Point) -> FieldCell {
    (at.x.div_euclid(CELL), at.y.div_euclid(CELL))
}

#[inline]
pub(super) fn centre((x, y): FieldCell) -> Point {
    Point::new(x * CELL + CELL / 2, y * CELL + CELL / 2)
}
