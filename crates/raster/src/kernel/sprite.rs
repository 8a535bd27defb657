//! Sprites at their natural size. The formulas are in [`blend`](super::blend), and the encodings in [`crate::sprite`].
//! A sprite with a palette goes through [`indexed`](super::indexed) first.
//!
//! The vector version runs flat loops over chunks. A chunk is one vector, and one load and one store of the frame. No
//! branch depends on a texel, and there is no inner loop whose end could be mispredicted.
//!
//! ```text
//!               opaque              cutout              translucent
//! texels   | a b c d e f g h |  | a b c . . . g h |  | a + + . . . . . |
//! below    |   (not read)    |  | 0 1 2 3 4 5 6 7 |  | 0 1 2 3 4 5 6 7 |
//! stored   | a b c d e f g h |  | a b c 3 4 5 g h |  | a * * 3 4 5 6 7 |
//!            a plain store        select by sign       multiply and add
//! ```

use std::ops::Range;

use fearless_simd::prelude::*;
use prefetch_index::prefetch_index;

use super::blend::{Blend, Over, Painted};
use super::lanes::{Pixels, lane_numbers, load, store};
use super::{Kernels, LANES, dispatch, indexed};
use crate::band::Band;
use crate::sprite::Encoding;
use crate::sprite::chunks::{Chunk, Coverage};
use crate::sprite::full_color::FullColor;
use crate::{Paint, Rect, Sprite};

/// How far below a chunk the frame is prefetched.
const PREFETCH_ROWS: usize = 6;

/// `dest` is where the sprite's bounds lie in the frame.
#[inline]
pub fn draw(kernels: Kernels, band: &mut Band, area: Rect, sprite: &Sprite, dest: Rect, paint: &Paint) {
    match (kernels, &sprite.encoding) {
        (Kernels::Vector(level), Encoding::Indexed(sprite)) => {
            indexed::draw(level, &mut ChunkTarget::new(band, area, dest), sprite, None, paint);
        }
        _ if paint.keeps_colors() => draw_with(kernels, band, area, sprite, dest, Over),
        _ => draw_with(kernels, band, area, sprite, dest, Painted::new(*paint)),
    }
}

/// Draws a sprite of either encoding through a blend that is applied to every texel.
#[inline(never)]
pub(super) fn draw_with(
    kernels: Kernels,
    band: &mut Band,
    area: Rect,
    sprite: &Sprite,
    dest: Rect,
    blend: impl Blend,
) {
    match (kernels, &sprite.encoding) {
        (Kernels::Vector(level), Encoding::FullColor(sprite)) => {
            let target = ChunkTarget::new(band, area, dest);
            dispatch!(level, simd => vector(simd, target, sprite, blend));
        }
        _ => scalar(band, area, sprite, dest, blend),
    }
}

fn scalar(band: &mut Band, area: Rect, sprite: &Sprite, dest: Rect, blend: impl Blend) {
    for y in area.rows() {
        let texels = sprite.unpacked().row((y - dest.y) as usize);
        for (pixel, column) in band.row(area, y).iter_mut().zip((area.x - dest.x) as usize..) {
            blend.put(blend.shade_scalar(texels[column], column), pixel);
        }
    }
}

/// Each loop is compiled with and without the clipping test (loop unswitching), because most sprites need none.
#[inline(always)]
fn vector<S: Simd, B: Blend>(simd: S, mut target: ChunkTarget, sprite: &FullColor, blend: B) {
    if target.is_clipped {
        for coverage in [Coverage::Translucent, Coverage::Cutout, Coverage::Opaque] {
            chunks::<S, B, true>(simd, &mut target, sprite, blend, coverage);
        }
    } else {
        chunks::<S, B, false>(simd, &mut target, sprite, blend, Coverage::Translucent);
        chunks::<S, B, false>(simd, &mut target, sprite, blend, Coverage::Cutout);
        chunks::<S, B, false>(simd, &mut target, sprite, blend, Coverage::Opaque);
    }
}

#[inline(always)]
fn chunks<S: Simd, B: Blend, const IS_CLIPPED: bool>(
    simd: S,
    target: &mut ChunkTarget,
    sprite: &FullColor,
    blend: B,
    coverage: Coverage,
) {
    let (chunks, texels) = sprite.chunks(coverage, &target.rows);
    for (chunk, texels) in chunks.iter().zip(texels) {
        target.put::<S, B, IS_CLIPPED>(chunk, load(simd, texels), blend, coverage);
    }
}

/// The rows of a band that a sprite is drawn on, addressed by the sprite's own rows and columns.
pub(super) struct ChunkTarget<'a> {
    pixels: &'a mut [u32],
    width: u32,
    /// The index of the sprite's corner. If that lies outside `pixels` it has wrapped around, and wraps back when a
    /// chunk's offset is added.
    corner: u32,
    /// The part of the sprite that is drawn.
    pub rows: Range<usize>,
    pub columns: Range<usize>,
    /// Whether any chunk may cross a side of that part, or of the band.
    pub is_clipped: bool,
}

impl<'a> ChunkTarget<'a> {
    #[inline(always)]
    pub fn new(band: &'a mut Band, area: Rect, dest: Rect) -> Self {
        let (first_row, first_column) = ((area.y - dest.y) as usize, (area.x - dest.x) as usize);
        let (start, width) = (band.index(0, area.y), band.width);
        Self {
            pixels: &mut band.pixels[start..start + area.h as usize * width],
            width: width as u32,
            corner: (dest.x as u32).wrapping_sub((first_row * width) as u32),
            rows: first_row..first_row + area.h as usize,
            columns: first_column..first_column + area.w as usize,
            // A chunk may reach seven clear texels past the sprite's right edge.
            is_clipped: area.w != dest.w || area.right() as usize + LANES - 1 > width,
        }
    }

    /// A copy that the compiler can keep in registers.
    #[inline(always)]
    pub fn reborrow(&mut self) -> ChunkTarget<'_> {
        ChunkTarget { pixels: self.pixels, rows: self.rows.clone(), columns: self.columns.clone(), ..*self }
    }

    #[inline(always)]
    pub fn misses_columns(&self, chunk: &Chunk) -> bool {
        usize::from(chunk.x) + LANES <= self.columns.start || usize::from(chunk.x) >= self.columns.end
    }

    /// Blends the texels of one chunk into the band, unless the chunk lies in a row that is not drawn.
    #[inline(always)]
    pub fn put<S: Simd, B: Blend, const IS_CLIPPED: bool>(
        &mut self,
        chunk: &Chunk,
        texels: Pixels<S>,
        blend: B,
        coverage: Coverage,
    ) {
        let (simd, x) = (texels.simd, usize::from(chunk.x));
        // An index that came from 32 bits cannot overflow when 8 is added, so the slice needs one bounds check, not two.
        // That check also clips the top and the bottom.
        let to = self.corner.wrapping_add(u32::from(chunk.y) * self.width).wrapping_add(x as u32) as usize;
        if !IS_CLIPPED || (x >= self.columns.start && x + LANES <= self.columns.end) {
            // The hardware does not follow a walk down the frame. Narrower vectors are too slow to wait for memory.
            if size_of::<S::u32s>() >= size_of::<Pixels<S>>() {
                prefetch_index(&*self.pixels, to + PREFETCH_ROWS * self.width as usize + LANES / 2);
            }
            if let Some(pixels) = self.pixels.get_mut(to..to + LANES) {
                store(blend.chunk(simd, texels, x, coverage, load(simd, pixels)), pixels);
            }
        } else if self.rows.contains(&chunk.y.into()) && !self.misses_columns(chunk) {
            // Lanes outside the columns are written back unchanged, unless they would leave the rows altogether.
            if let Some(pixels) = self.pixels.get_mut(to..to + LANES) {
                let (columns, below) = (lane_numbers(simd) + x as i32, load(simd, pixels));
                let inside =
                    columns.simd_ge(self.columns.start as i32) & columns.simd_lt(self.columns.end as i32);
                store(inside.select(blend.chunk(simd, texels, x, coverage, below), below), pixels);
            } else {
                put_lanes(&mut *self.pixels, to as u32, (x, texels.into()), self.columns.clone(), blend);
            }
        }
    }
}

/// Blends those texels of the chunk at column `x` that lie in `columns`, one by one. Its first lane has the index `to`.
#[cold]
#[inline(never)]
fn put_lanes(
    pixels: &mut [u32],
    to: u32,
    (x, texels): (usize, [u32; LANES]),
    columns: Range<usize>,
    blend: impl Blend,
) {
    for column in x.max(columns.start)..columns.end.min(x + LANES) {
        let pixel = &mut pixels[to.wrapping_add((column - x) as u32) as usize];
        blend.put(blend.shade_scalar(texels[column - x], column), pixel);
    }
}
