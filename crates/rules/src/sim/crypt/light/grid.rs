//! The walls that light knows of, lines between tiles, and sets of tiles.

use crate::sim::crypt::level::{Area, TileAt};

const WORD: usize = u64::BITS as usize;

/// The map inside a rim of wall, so that every tile has four neighbours to index.
#[derive(Debug, Clone)]
pub(super) struct WallMap {
    pub area: Area,
    /// A whole number of words, so that a [`TileSet`] moves up and down by words.
    stride: usize,
    pub walls: Vec<bool>,
    inside: TileSet,
}

impl WallMap {
    pub fn new(size: (i32, i32), is_wall: impl Fn(i32, i32) -> bool) -> Self {
        let stride = (size.0 as usize + 2).next_multiple_of(WORD);
        let len = stride * (size.1 as usize + 2);
        let mut grid =
            Self { area: Area::of_size(size), stride, walls: vec![true; len], inside: TileSet::new(len) };
        for (x, y) in grid.area.tiles() {
            let index = grid.index((x, y));
            grid.walls[index] = is_wall(x, y);
            grid.inside.insert(index);
        }
        grid
    }

    /// A tile outside the map is one of the rim.
    #[inline]
    pub fn index(&self, (x, y): TileAt) -> usize {
        if self.area.contains((x, y)) { (y + 1) as usize * self.stride + (x + 1) as usize } else { 0 }
    }

    #[inline]
    pub fn is_wall(&self, at: TileAt) -> bool {
        self.walls[self.index(at)]
    }

    /// The tiles at x − 1, y − 1, x + 1 and y + 1: the ones that corners 0 to 3 blend with.
    #[inline]
    pub fn neighbours(&self, index: usize) -> [usize; 4] {
        [index - 1, index - self.stride, index + 1, index + self.stride]
    }

    /// Whether Bresenham's line meets no wall between its ends. Two walls that touch at a corner stop it too.
    #[inline]
    pub fn line_is_clear(&self, from: TileAt, to: TileAt) -> bool {
        if !self.area.contains(from) || !self.area.contains(to) {
            return false;
        }
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let mut axes = [
            (across.abs(), across.signum() as isize),
            (down.abs(), down.signum() as isize * self.stride as isize),
        ];
        if axes[0].0 < axes[1].0 {
            axes.swap(0, 1);
        }
        let [(long, forward), (short, aside)] = axes;
        let is_wall = |index: isize| self.walls[index as usize];
        let (mut index, mut error) = (self.index(from) as isize, long);
        for steps_left in (0..long).rev() {
            error -= 2 * short;
            let mut is_pinched = false;
            if error < 0 {
                is_pinched = is_wall(index + forward) && is_wall(index + aside);
                (index, error) = (index + aside, error + 2 * long);
            }
            index += forward;
            if is_wall(index) {
                return steps_left == 0;
            }
            if is_pinched {
                return false;
            }
        }
        true
    }

    /// Calls `redo` for each tile of `changed` and each beside one, and leaves in `changed` those for which
    /// it returns true. `spare` is working space.
    #[inline]
    pub fn propagate(&self, changed: &mut TileSet, spare: &mut TileSet, mut redo: impl FnMut(usize) -> bool) {
        let (old, row) = (&changed.0, self.stride / WORD);
        for word in row..old.len() - row {
            let sideways =
                old[word] << 1 | old[word - 1] >> (WORD - 1) | old[word] >> 1 | old[word + 1] << (WORD - 1);
            let due = (old[word] | sideways | old[word - row] | old[word + row]) & self.inside.0[word];
            spare.0[word] = bits(due).fold(0, |new, bit| new | u64::from(redo(word * WORD + bit)) << bit);
        }
        std::mem::swap(changed, spare);
    }
}

/// One bit for each index of a [`Grid`].
#[derive(Debug, Clone)]
pub(super) struct TileSet(Vec<u64>);

impl TileSet {
    pub fn new(len: usize) -> Self {
        Self(vec![0; len / WORD])
    }

    #[inline]
    pub fn insert(&mut self, index: usize) {
        self.0[index / WORD] |= 1 << (index % WORD);
    }

    #[inline]
    pub fn retain(&mut self, mut keep: impl FnMut(usize) -> bool) {
        for (place, word) in self.0.iter_mut().enumerate() {
            *word = bits(*word).fold(0, |kept, bit| kept | u64::from(keep(place * WORD + bit)) << bit);
        }
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }
}

/// The places of the bits that are set.
#[inline]
fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then_some(word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}
