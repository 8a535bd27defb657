//! What the colony has seen. The rest of the underground is hidden from the player, the bots and the dwarves' plans.

use super::movement::Region;
use super::{BlockGrid, Cell, Mine, TickContext};
use crate::content::mine::MineRules;

/// A dwarf sees this far through the open, and this much further into rock.
const SIGHT: i32 = 11;
pub(super) const INTO_ROCK: i32 = 4;
const RADIUS: i32 = SIGHT + INTO_ROCK;
const SIDE: usize = 2 * RADIUS as usize + 1;
/// A walking dwarf looks about him this often, in ticks.
const LOOKS_EVERY: u32 = 40;

/// A set of the cells around one. Each row is a word, so that all of a row spreads at once.
#[derive(Clone, Copy)]
pub(super) struct SightMask {
    corner: Cell,
    rows: [u32; SIDE],
}

impl SightMask {
    const ALL: [u32; SIDE] = [u32::MAX; SIDE];

    /// Grows by `steps` into `open`. Every other step also goes diagonally, which rounds the edge.
    fn spread(&mut self, steps: i32, open: &[u32; SIDE]) {
        for step in 0..steps {
            let wider: [u32; SIDE] = std::array::from_fn(|y| {
                let row = self.rows[y];
                row | (row << 1 | row >> 1) & open[y]
            });
            let source = if step % 2 == 0 { self.rows } else { wider };
            for (y, row) in self.rows.iter_mut().enumerate() {
                *row = wider[y] | (source[y.saturating_sub(1)] | source[(y + 1).min(SIDE - 1)]) & open[y];
            }
        }
    }

    /// Whether it could have a cell of the rectangle with this top left and this bottom right.
    pub fn overlaps(&self, from: Cell, to: Cell) -> bool {
        self.corner.moved(RADIUS, RADIUS).is_within(from.moved(-RADIUS, -RADIUS), to.moved(RADIUS, RADIUS))
    }

    pub fn has(&self, cell: Cell) -> bool {
        let (x, y) = ((cell.x - self.corner.x) as usize, (cell.y - self.corner.y) as usize);
        x < SIDE && y < SIDE && self.rows[y] >> x & 1 == 1
    }

    fn cells(self) -> impl Iterator<Item = Cell> {
        self.rows.into_iter().zip(0..).flat_map(move |(row, y)| {
            let rest = std::iter::successors(Some(row), |&rest| Some(rest & rest.wrapping_sub(1)));
            rest.take_while(|&rest| rest != 0)
                .map(move |rest| self.corner.moved(rest.trailing_zeros() as i32, y))
        })
    }
}

impl BlockGrid {
    /// The open cells in sight of `eye`, and the hidden cells that looking from there reveals.
    fn view_from(&self, eye: Cell) -> [SightMask; 2] {
        let corner = eye.moved(-RADIUS, -RADIUS);
        let (mut open, mut hidden) = ([0; SIDE], [0; SIDE]);
        let columns = corner.x.clamp(0, self.width)..(eye.x + RADIUS + 1).clamp(0, self.width);
        for y in corner.y.max(0)..(eye.y + RADIUS + 1).min(self.height) {
            let (row, blocks) = ((y - corner.y) as usize, self.row(y));
            for x in columns.clone() {
                let block = blocks[x as usize];
                open[row] |= u32::from(block.rock == 0) << (x - corner.x);
                hidden[row] |= u32::from(!block.is_seen()) << (x - corner.x);
            }
        }
        let mut in_sight = SightMask { corner, rows: [0; SIDE] };
        in_sight.rows[SIDE / 2] = 1 << RADIUS;
        in_sight.spread(SIGHT, &open);
        let mut revealed = in_sight;
        revealed.spread(INTO_ROCK, &SightMask::ALL);
        revealed.rows.iter_mut().zip(hidden).for_each(|(row, hidden)| *row &= hidden);
        [in_sight, revealed]
    }

    pub(super) fn reveal(&mut self, cell: Cell) {
        if !self.is_seen(cell) {
            self.change(cell, |block| block.reveal());
        }
    }

    /// The sky, the lakes, and the top of the ground.
    pub(super) fn reveal_surface(&mut self) {
        let tops: Vec<i32> = (0..self.width)
            .map(|x| (0..self.height).take_while(|&y| self.at(Cell::new(x, y)).wall == 0).count() as i32)
            .collect();
        for x in 0..self.width {
            let near = (x - 2).max(0)..(x + 3).min(self.width);
            let deepest = near.map(|x| tops[x as usize]).max().unwrap_or(0) + INTO_ROCK - 1;
            (0..=deepest).for_each(|y| self.reveal(Cell::new(x, y)));
        }
    }

    /// How much of the ground under the sky has been seen, in hundredths of a percent.
    pub fn revealed_share(&self) -> u32 {
        let ground = (0..self.height).flat_map(|y| self.row(y)).filter(|block| block.wall != 0);
        let (seen, all) =
            ground.fold((0, 0), |(seen, all), block| (seen + u64::from(block.is_seen()), all + 1_u64));
        (seen * 10_000 / all.max(1)) as u32
    }
}

impl Mine {
    pub(super) fn look_about(&mut self, ctx: &mut TickContext) {
        for index in 0..self.dwarves.len() {
            let body = &self.dwarves[index].body;
            if body.step.0 > 0 && self.age.wrapping_add(index as u32).is_multiple_of(LOOKS_EVERY) {
                self.look_from(body.at, ctx);
            }
        }
    }

    pub(super) fn look_from(&mut self, eye: Cell, ctx: &mut TickContext) {
        let [in_sight, revealed] = self.ground.view_from(eye);
        revealed.cells().for_each(|cell| self.ground.reveal(cell));
        revealed.cells().for_each(|cell| self.extend_reach(cell));
        self.spot_discoveries(&in_sight, ctx);
    }

    /// Shows the ground through any rock, as a chart does.
    pub(super) fn reveal_around(&mut self, middle: Cell, radius: i32) {
        let square = middle.moved(-radius, -radius).span(middle.moved(radius, radius));
        let is_inside =
            |cell: &Cell| (cell.x - middle.x).pow(2) + (cell.y - middle.y).pow(2) <= radius * radius;
        square.filter(is_inside).for_each(|cell| self.ground.reveal(cell));
        self.is_reach_stale = true;
    }

    /// For a new mine, and for one saved before ground was hidden: reveals the surface, all that is open to the hearth
    /// or only walled off from it, and whatever the colony has left elsewhere.
    pub(super) fn reveal_colony(&mut self, rules: &MineRules) {
        self.ground.reveal_surface();
        let (ground, wall) = (&self.ground, self.ground.number_of(&rules.colony.wall));
        let traces = self.dwarves.iter().map(|dwarf| &dwarf.body.at);
        let mut known = Region::empty(ground);
        for &trace in traces.chain(self.buildings.keys()).chain(self.piles.keys()).chain([&self.hearth]) {
            known.flood(ground, trace, |cell| [0, wall].contains(&ground.at(cell).rock));
        }
        let all = Cell::new(0, 0).span(Cell::new(ground.width - 1, ground.height - 1));
        let eyes: Vec<_> = all.filter(|&cell| known.has(ground, cell) && ground.at(cell).wall != 0).collect();
        for eye in eyes {
            let near = eye.moved(-INTO_ROCK, -INTO_ROCK).span(eye.moved(INTO_ROCK, INTO_ROCK));
            near.filter(|cell| cell.distance(eye) <= INTO_ROCK + 2).for_each(|cell| self.ground.reveal(cell));
        }
    }

    /// For the timedemo.
    pub fn reveal_all(&mut self) {
        let all = Cell::new(0, 0).span(Cell::new(self.ground.width - 1, self.ground.height - 1));
        all.for_each(|cell| self.ground.reveal(cell));
        self.reach = self.reach_without(None);
    }
}
