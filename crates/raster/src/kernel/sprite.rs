//! Sprites at their natural size. The formulas are in [`blend`](super::blend), and the encoding in [`crate::sprite`].
//!
//! The vector version runs three flat loops, one over each list of chunks. A chunk is one vector, and one load and one
//! store of the frame. No branch depends on a texel, and there is no inner loop whose end could be mispredicted.
//!
//! ```text
//!               opaque              cutout              translucent
//! texels   | a b c d e f g h |  | a b c . . . g h |  | a + + . . . . . |
//! below    |   (not read)    |  | 0 1 2 3 4 5 6 7 |  | 0 1 2 3 4 5 6 7 |
//! stored   | a b c d e f g h |  | a b c 3 4 5 g h |  | a * * 3 4 5 6 7 |
//!            a plain store        select by sign       multiply and add
//! ```
//!
//! Clipping at the top and bottom takes a slice of each list. A chunk that crosses the left or right edge of the area is
//! drawn pixel by pixel.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::blend::{Blend, Over, Painted};
use super::lanes::{Pixels, load, store};
use super::shadow::Shadow;
use super::{Kernels, LANES};
use crate::band::Band;
use crate::sprite::{Coverage, Packed};
use crate::{Paint, Rect, Sprite};

/// `dest` is where the sprite's bounds lie in the frame.
#[inline]
pub fn draw(kernels: Kernels, band: &mut Band, area: Rect, sprite: &Sprite, dest: Rect, paint: Paint) {
    match (kernels, &sprite.packed) {
        _ if !paint.keeps_colors() => draw_with(kernels, band, area, sprite, dest, Painted::new(paint)),
        (Kernels::Vector(level), Packed::Shadow(color, alphas)) => {
            dispatch!(level, simd => vector(simd, band, area, (sprite, alphas), dest, Shadow(*color)));
        }
        _ => draw_with(kernels, band, area, sprite, dest, Over),
    }
}

#[inline]
pub(super) fn draw_with(
    kernels: Kernels,
    band: &mut Band,
    area: Rect,
    sprite: &Sprite,
    dest: Rect,
    blend: impl Blend,
) {
    match (kernels, &sprite.packed) {
        (Kernels::Vector(level), Packed::Texels(texels)) => {
            dispatch!(level, simd => vector(simd, band, area, (sprite, texels.as_chunks().0), dest, blend));
        }
        _ => scalar(band, area, sprite, dest, blend),
    }
}

/// Blends one chunk, however its texels are packed. `column` is the column of the sprite at which the chunk starts.
pub(super) trait ChunkBlend: Copy {
    type Texels;

    fn put_lane(self, chunk: &Self::Texels, column: usize, lane: usize, pixel: &mut u32);

    fn blend_chunk<S: Simd>(
        self,
        simd: S,
        chunk: &Self::Texels,
        column: usize,
        coverage: Coverage,
        below: Pixels<S>,
    ) -> Pixels<S>;
}

impl<B: Blend> ChunkBlend for B {
    type Texels = [u32; LANES];

    #[inline(always)]
    fn put_lane(self, chunk: &Self::Texels, column: usize, lane: usize, pixel: &mut u32) {
        self.put(self.shade_scalar(chunk[lane], column + lane), pixel);
    }

    #[inline(always)]
    fn blend_chunk<S: Simd>(
        self,
        simd: S,
        chunk: &Self::Texels,
        column: usize,
        coverage: Coverage,
        below: Pixels<S>,
    ) -> Pixels<S> {
        let texels = self.shade(simd, load(simd, chunk), column);
        match coverage {
            Coverage::Opaque => self.opaque(simd, texels, below),
            Coverage::Cutout => self.cutout(simd, texels, below),
            Coverage::Translucent => self.vector(simd, texels, below),
        }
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
fn vector<S: Simd, T: ChunkBlend>(
    simd: S,
    band: &mut Band,
    area: Rect,
    sprite: (&Sprite, &[T::Texels]),
    dest: Rect,
    blend: T,
) {
    // A chunk may reach seven clear texels past the sprite's right edge.
    if area.w == dest.w && area.right() as usize + LANES - 1 <= band.width {
        chunks::<S, T, false>(simd, band, area, sprite, dest, blend, Coverage::Opaque);
        chunks::<S, T, false>(simd, band, area, sprite, dest, blend, Coverage::Cutout);
        chunks::<S, T, false>(simd, band, area, sprite, dest, blend, Coverage::Translucent);
    } else {
        chunks::<S, T, true>(simd, band, area, sprite, dest, blend, Coverage::Opaque);
        chunks::<S, T, true>(simd, band, area, sprite, dest, blend, Coverage::Cutout);
        chunks::<S, T, true>(simd, band, area, sprite, dest, blend, Coverage::Translucent);
    }
}

/// `IS_CLIPPED` is whether any chunk may cross a side of `area`.
#[inline(always)]
fn chunks<S: Simd, T: ChunkBlend, const IS_CLIPPED: bool>(
    simd: S,
    band: &mut Band,
    area: Rect,
    (sprite, packed): (&Sprite, &[T::Texels]),
    dest: Rect,
    blend: T,
    coverage: Coverage,
) {
    let (first_row, first_column, width) =
        ((area.y - dest.y) as usize, (area.x - dest.x) as usize, band.width);
    let columns = first_column..first_column + area.w as usize;
    // The sprite's corner may lie outside the band. Its index then wraps around, and wraps back when a chunk's offset
    // is added.
    let corner = band.index(area.x, area.y).wrapping_sub(first_row * width + first_column);
    let pixels = &mut *band.pixels;
    for (chunk, texels) in sprite.chunks(packed, coverage, first_row..first_row + area.h as usize) {
        let x = usize::from(chunk.x);
        let row = corner.wrapping_add(usize::from(chunk.y) * width);
        if IS_CLIPPED && (x < columns.start || x + LANES > columns.end) {
            for column in x.max(columns.start)..columns.end.min(x + LANES) {
                blend.put_lane(texels, x, column - x, &mut pixels[row.wrapping_add(column)]);
            }
            continue;
        }
        // An index that came from 32 bits cannot overflow when 8 is added, so the slice needs one bounds check, not two.
        let to = row.wrapping_add(x) as u32 as usize;
        let pixels = &mut pixels[to..to + LANES];
        store(blend.blend_chunk(simd, texels, x, coverage, load(simd, pixels)), pixels);
    }
}
