//! Where a sprite can be seen and where it hides what is below, as bits, for [occlusion culling](crate::occlusion).

use crate::Premultiplied;

/// The rows in a strip.
pub(crate) const STRIP_ROWS: usize = 4;
/// The columns in a strip: the bits that one load of a `u64` is sure to hold, wherever in a byte they start.
pub(crate) const STRIP_COLUMNS: usize = 56;

/// One bit for each column.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct StripBits {
    /// Some row has a visible texel there.
    pub visible: u64,
    /// Every row has an opaque one.
    pub opaque: u64,
}

/// Strips are fixed to the frame, so a sprite's rows can fall into them in four ways, and all four are kept.
#[derive(Debug, Clone)]
pub(crate) struct Silhouette {
    /// By columns, then by way, and then from the top down.
    strips: Box<[StripBits]>,
    strips_down: usize,
}

impl Silhouette {
    pub fn new(texels: &[u32], stride: usize) -> Self {
        let strips_down = (texels.len() / stride).div_ceil(STRIP_ROWS) + 1;
        let mut strips = Vec::new();
        for left in (0..stride).step_by(STRIP_COLUMNS) {
            let rows: Vec<_> = texels.chunks_exact(stride).map(|row| bits_of(&row[left..])).collect();
            let row = |last: usize, up: usize| rows.get(last.wrapping_sub(up)).copied().unwrap_or_default();
            let strip = |last: usize| StripBits {
                visible: (0..STRIP_ROWS).fold(0, |bits, up| bits | row(last, up).visible),
                opaque: (0..STRIP_ROWS).fold(u64::MAX, |bits, up| bits & row(last, up).opaque),
            };
            for way in 0..STRIP_ROWS {
                strips.extend((way..).step_by(STRIP_ROWS).take(strips_down).map(strip));
            }
        }
        Self { strips: strips.into(), strips_down }
    }

    /// Whether the strip that ends in `last_row` has a visible texel in `column`.
    #[inline]
    pub fn is_visible(&self, column: usize, last_row: usize) -> bool {
        self.strips(column, last_row)[0].visible >> (column % STRIP_COLUMNS) & 1 == 1
    }

    /// The strips that start in column `left`, from the one that ends in row `last_row` downward.
    #[inline(always)]
    pub fn strips(&self, left: usize, last_row: usize) -> &[StripBits] {
        let list = left / STRIP_COLUMNS * STRIP_ROWS + last_row % STRIP_ROWS;
        &self.strips[list * self.strips_down..][last_row / STRIP_ROWS..self.strips_down]
    }
}

fn bits_of(texels: &[u32]) -> StripBits {
    let alphas = || texels.iter().take(STRIP_COLUMNS).rev().map(|&texel| Premultiplied(texel).alpha());
    StripBits {
        visible: alphas().fold(0, |bits, alpha| bits << 1 | u64::from(alpha > 0)),
        opaque: alphas().fold(0, |bits, alpha| bits << 1 | u64::from(alpha == 255)),
    }
}
