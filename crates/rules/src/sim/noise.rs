//! Smooth noise in whole numbers, the same on every machine.

/// The span of one noise cell, and the top of the range of [`smooth`].
pub const ONE: i32 = 1024;

/// A well-mixed number for one point of a lattice.
pub fn hash(seed: u32, x: i32, y: i32) -> u32 {
    let mut mixed = seed.wrapping_mul(0x9E37_79B9)
        ^ x.cast_unsigned().wrapping_mul(0x85EB_CA6B)
        ^ y.cast_unsigned().wrapping_mul(0xC2B2_AE35).rotate_left(13);
    mixed = (mixed ^ mixed >> 16).wrapping_mul(0x7FEB_352D);
    mixed = (mixed ^ mixed >> 15).wrapping_mul(0x846C_A68B);
    mixed ^ mixed >> 16
}

/// [`smooth`] at the corner of a cell.
#[inline]
pub fn corner(seed: u32, column: i32, row: i32) -> i32 {
    (hash(seed, column, row) % ONE as u32) as i32
}

/// The weight of a cell's far corner, so far `along` it. Both are out of [`ONE`].
#[inline]
pub fn ease(along: i32) -> i32 {
    along * along / ONE * (3 * ONE - 2 * along) / ONE
}

/// Value noise from 0 to [`ONE`], at a position counted in [`ONE`]ths of a cell.
pub fn smooth(seed: u32, x: i32, y: i32) -> i32 {
    Sampler::new(seed).at(x, y)
}

/// Samples [`smooth`] noise, and keeps the corners of the last cell for the next sample that falls in it.
pub struct Sampler {
    seed: u32,
    cell: Option<((i32, i32), [i32; 4])>,
}

impl Sampler {
    pub fn new(seed: u32) -> Self {
        Self { seed, cell: None }
    }

    #[inline]
    pub fn at(&mut self, x: i32, y: i32) -> i32 {
        let cell @ (column, row) = (x.div_euclid(ONE), y.div_euclid(ONE));
        let corner = |(right, down)| corner(self.seed, column + right, row + down);
        self.cell.take_if(|(kept, _)| *kept != cell);
        let (_, corners) =
            *self.cell.get_or_insert_with(|| (cell, [(0, 0), (1, 0), (0, 1), (1, 1)].map(corner)));
        let mix = |from: i32, to: i32, weight: i32| from + (to - from) * weight / ONE;
        let (across, down) = (ease(x.rem_euclid(ONE)), ease(y.rem_euclid(ONE)));
        mix(mix(corners[0], corners[1], across), mix(corners[2], corners[3], across), down)
    }
}

/// [`rough`] is bell-shaped. This is about the level that lies above a given percent of it.
pub fn level_above(percent: i32) -> i32 {
    290 + percent * 9 / 2
}

/// Two layers of [`smooth`] noise over a grid, with features about `span` cells across.
pub fn rough(seed: u32, x: i32, y: i32, span: i32) -> i32 {
    let (x, y) = (x * ONE / span, y * ONE / span);
    layered(seed, x, y)
}

/// [`rough`], at a position counted in [`ONE`]ths of a feature.
pub fn layered(seed: u32, x: i32, y: i32) -> i32 {
    // The finer layer is turned, so that the lattice does not show.
    (2 * smooth(seed, x, y) + smooth(seed ^ 0x5BD1, 2 * x + y, 2 * y - x)) / 3
}
