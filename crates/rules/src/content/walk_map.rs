//! Where one can walk in a scene, at what size, and by which way.
//!
//! Ways are found over runs of walkable pixels, not over the pixels, so they are exact and a map has few nodes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;
use std::sync::LazyLock;

pub type Pixel = (i32, i32);

/// A stretch of one row that can all be walked on.
#[derive(Debug, Clone)]
struct WalkableRun {
    y: i32,
    first: i32,
    last: i32,
    /// Runs that are joined, if only at a corner, share this.
    island: usize,
}

#[derive(Debug, Clone)]
pub struct WalkMap {
    size: (i32, i32),
    /// Most of a scene is sky and walls, so only the rows from the first walkable one on are kept.
    first_row: i32,
    scales: Vec<u8>,
    /// In reading order.
    runs: Vec<WalkableRun>,
}

/// One that is decoded when it is first used, so that a launch need not wait for it.
pub type LazyWalkMap = LazyLock<WalkMap, Box<dyn FnOnce() -> WalkMap + Send>>;

/// The pixel `step` of the way along a straight line, whose last step is [`steps`].
pub fn along(from: Pixel, to: Pixel, step: i32) -> Pixel {
    let whole = steps(from, to).max(1);
    let part = |from: i32, to: i32| from + (2 * (to - from) * step + whole).div_euclid(2 * whole);
    (part(from.0, to.0), part(from.1, to.1))
}

pub fn steps(from: Pixel, to: Pixel) -> i32 {
    (to.0 - from.0).abs().max((to.1 - from.1).abs())
}

impl WalkableRun {
    fn nearest(&self, x: i32) -> Pixel {
        (x.clamp(self.first, self.last), self.y)
    }
}

impl WalkMap {
    /// `scales` holds each pixel's percent by rows, with 0 where it is not walkable. `None` if none is.
    pub fn new(size: (i32, i32), scales: Vec<u8>) -> Option<Self> {
        let mut runs = Vec::new();
        for (y, row) in (0..).zip(scales.chunks(size.0 as usize)) {
            let mut x = 0;
            for stretch in row.chunk_by(|one, next| (*one == 0) == (*next == 0)) {
                let first = x;
                x += stretch.len() as i32;
                runs.extend((stretch[0] != 0).then_some(WalkableRun {
                    y,
                    first,
                    last: x - 1,
                    island: usize::MAX,
                }));
            }
        }
        let first_row = scales.iter().position(|&scale| scale != 0)? as i32 / size.0;
        let mut map =
            Self { size, first_row, scales: scales[(first_row * size.0) as usize..].to_vec(), runs };
        for island in 0..map.runs.len() {
            let mut frontier = vec![island];
            while let Some(run) = frontier.pop() {
                if map.runs[run].island == usize::MAX {
                    map.runs[run].island = island;
                    frontier.extend(map.neighbours(run));
                }
            }
        }
        (!map.runs.is_empty()).then_some(map)
    }

    pub fn size(&self) -> (i32, i32) {
        self.size
    }

    /// In percent; 0 where nobody can stand.
    pub fn scale(&self, (x, y): Pixel) -> u8 {
        let is_inside = (0..self.size.0).contains(&x) && (self.first_row..self.size.1).contains(&y);
        if is_inside { self.scales[((y - self.first_row) * self.size.0 + x) as usize] } else { 0 }
    }

    /// The first pixel and the length of each run.
    pub fn runs(&self) -> impl Iterator<Item = (Pixel, i32)> {
        self.runs.iter().map(|run| ((run.first, run.y), run.last + 1 - run.first))
    }

    fn runs_across(&self, y: i32, first: i32, last: i32) -> Range<usize> {
        self.runs.partition_point(|run| (run.y, run.last) < (y, first))
            ..self.runs.partition_point(|run| (run.y, run.first) <= (y, last))
    }

    fn neighbours(&self, run: usize) -> impl Iterator<Item = usize> + use<> {
        let WalkableRun { y, first, last, .. } = self.runs[run];
        self.runs_across(y - 1, first - 1, last + 1).chain(self.runs_across(y + 1, first - 1, last + 1))
    }

    fn run_at(&self, (x, y): Pixel) -> Option<usize> {
        self.runs_across(y, x, x).next()
    }

    /// The walkable pixel nearest to `goal`. If `from` is walkable, only those that can be reached from it count.
    pub fn nearest(&self, goal: Pixel, from: Option<Pixel>) -> Pixel {
        let island = from.and_then(|from| self.run_at(from)).map(|run| self.runs[run].island);
        let runs = self.runs.iter().filter(|run| island.is_none_or(|island| run.island == island));
        let apart = |one: i32, other: i32| u64::from(one.abs_diff(other)).pow(2) / 2;
        runs.map(|run| run.nearest(goal.0))
            .min_by_key(|&(x, y)| (apart(x, goal.0) + apart(y, goal.1), (x, y) != goal))
            .unwrap_or(goal)
    }

    fn is_clear(&self, from: Pixel, to: Pixel) -> bool {
        (1..=steps(from, to)).rev().all(|step| self.scale(along(from, to, step)) != 0)
    }

    /// The corners of a way from a walkable pixel to the nearest that can be reached to `goal`, the next one last.
    pub fn way(&self, from: Pixel, goal: Pixel) -> Vec<Pixel> {
        let goal = self.nearest(goal, Some(from));
        if self.is_clear(from, goal) {
            return vec![goal];
        }
        // Pulled taut from one end, a way still bulges where it leaves the other, so it is pulled from both.
        let corners = self.pull_taut(&self.thread(goal, from).unwrap_or_default());
        let mut pixels = fill_in(&corners);
        pixels.reverse();
        self.pull_taut(&pixels).into_iter().skip(1).rev().collect()
    }

    /// A chain of touching pixels, by Dijkstra's search over the runs.
    fn thread(&self, from: Pixel, to: Pixel) -> Option<Vec<Pixel>> {
        let (start, end) = (self.run_at(from)?, self.run_at(to)?);
        // For each run that is reached, the run before it and the column at which it is entered.
        let mut entries: Vec<Option<(usize, i32)>> = vec![None; self.runs.len()];
        let mut queue = BinaryHeap::from([Reverse((0, start, start, from.0))]);
        while entries[end].is_none() {
            let Reverse((cost, run, before, x)) = queue.pop()?;
            if entries[run].is_none() {
                entries[run] = Some((before, x));
                for next in self.neighbours(run).filter(|&next| entries[next].is_none()) {
                    let entry = self.runs[next].nearest(x).0;
                    queue.push(Reverse((cost + 1 + (entry - x).abs(), next, run, entry)));
                }
            }
        }
        let (mut corners, mut run) = (vec![to], end);
        while let Some((before, x)) = entries[run].filter(|_| run != start) {
            corners.extend([(x, self.runs[run].y), self.runs[before].nearest(x)]);
            run = before;
        }
        corners.push(from);
        corners.reverse();
        Some(fill_in(&corners))
    }

    fn pull_taut(&self, pixels: &[Pixel]) -> Vec<Pixel> {
        let mut corners = Vec::from_iter(pixels.first().copied());
        for pair in pixels.windows(2) {
            if !corners.last().is_some_and(|&anchor| self.is_clear(anchor, pair[1])) {
                corners.push(pair[0]);
            }
        }
        corners.extend(pixels.last());
        corners
    }
}

/// Every pixel of the lines through `corners`.
fn fill_in(corners: &[Pixel]) -> Vec<Pixel> {
    let lines = corners
        .windows(2)
        .flat_map(|ends| (1..=steps(ends[0], ends[1])).map(|step| along(ends[0], ends[1], step)));
    corners.first().copied().into_iter().chain(lines).collect()
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn on_any_map_a_way_stays_on_walkable_ground_and_ends_as_near_as_can_be() {
        for seed in 0..200 {
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
            let map = WalkMap::new((31, 17), (0..31 * 17).map(|_| u8::from(rng.random_bool(0.55))).collect())
                .unwrap();
            let (from, goal) =
                (map.nearest((15, 8), None), (rng.random_range(-9..40), rng.random_range(-9..26)));
            let corners: Vec<_> = [from].into_iter().chain(map.way(from, goal).into_iter().rev()).collect();
            assert!(fill_in(&corners).iter().all(|&pixel| map.scale(pixel) != 0), "seed {seed}");
            assert_eq!(corners.last(), Some(&map.nearest(goal, Some(from))), "seed {seed}");
        }
    }

    #[test]
    fn a_way_round_a_block_bends_only_at_its_corners() {
        let is_block = |index: i32| (40..60).contains(&(index % 100)) && index / 100 < 70;
        let map =
            WalkMap::new((100, 100), (0..10_000).map(|index| u8::from(!is_block(index))).collect()).unwrap();
        let way = map.way((10, 10), (90, 10));
        assert!(
            way.len() <= 4 && way[1..].iter().all(|&(x, y)| (36..64).contains(&x) && (66..74).contains(&y)),
            "{way:?}"
        );
    }
}
