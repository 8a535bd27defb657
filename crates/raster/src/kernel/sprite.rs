//! Sprites at their natural size: opaque, soft, tinted or additive. The formulas are in `blend`.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::blend::{Blend, Over, Painted};
use super::lanes::{Pixels, load, store};
use super::shadow::Shadow;
use super::{Kernels, LANES};
use crate::band::Band;
use crate::sprite::{Coverage, Packed};
use crate::{Paint, Rect, Sprite};

/// `place` is where the sprite's bounds lie in the frame.
#[inline]
pub fn draw(kernels: Kernels, band: &mut Band, area: Rect, sprite: &Sprite, place: Rect, paint: Paint) {
    match (kernels, &sprite.packed) {
        _ if !paint.keeps_colors() => draw_with(kernels, band, area, sprite, place, Painted::new(paint)),
        (Kernels::Vector(level), Packed::Shadow(color, alphas)) => {
            dispatch!(level, simd => vector(simd, band, area, (sprite, alphas), place, Shadow(*color)));
        }
        _ => draw_with(kernels, band, area, sprite, place, Over),
    }
}

#[inline]
pub(super) fn draw_with(
    kernels: Kernels,
    band: &mut Band,
    area: Rect,
    sprite: &Sprite,
    place: Rect,
    blend: impl Blend,
) {
    match (kernels, &sprite.packed) {
        (Kernels::Vector(level), Packed::Texels(texels)) => {
            dispatch!(level, simd => vector(simd, band, area, (sprite, texels.as_chunks().0), place, blend));
        }
        _ => scalar(band, area, sprite, place, blend),
    }
}

/// How a chunk's texels, packed as a `Run`, meet the pixels below. `column` is the chunk's first in its sprite.
pub(super) trait Stamp: Copy {
    type Run;

    fn one(self, run: &Self::Run, column: usize, lane: usize, pixel: &mut u32);

    fn eight<S: Simd>(
        self,
        simd: S,
        run: &Self::Run,
        column: usize,
        coverage: Coverage,
        below: Pixels<S>,
    ) -> Pixels<S>;
}

impl<B: Blend> Stamp for B {
    type Run = [u32; LANES];

    #[inline(always)]
    fn one(self, run: &Self::Run, column: usize, lane: usize, pixel: &mut u32) {
        self.put(self.shade_one(run[lane], column + lane), pixel);
    }

    #[inline(always)]
    fn eight<S: Simd>(
        self,
        simd: S,
        run: &Self::Run,
        column: usize,
        coverage: Coverage,
        below: Pixels<S>,
    ) -> Pixels<S> {
        let texels = self.shade(simd, load(simd, run), column);
        match coverage {
            Coverage::Solid => self.solid(simd, texels, below),
            Coverage::Cutout => self.cutout(simd, texels, below),
            Coverage::Soft => self.vector(simd, texels, below),
        }
    }
}

fn scalar(band: &mut Band, area: Rect, sprite: &Sprite, place: Rect, blend: impl Blend) {
    for y in area.rows() {
        let texels = sprite.grid().row((y - place.y) as usize);
        for (pixel, column) in band.row(area, y).iter_mut().zip((area.x - place.x) as usize..) {
            blend.put(blend.shade_one(texels[column], column), pixel);
        }
    }
}

/// Walks flat lists of chunks instead of rows of spans: there is no loop inside the loop to mispredict.
#[inline(always)]
fn vector<S: Simd, T: Stamp>(
    simd: S,
    band: &mut Band,
    area: Rect,
    sprite: (&Sprite, &[T::Run]),
    place: Rect,
    stamp: T,
) {
    // A chunk may reach seven clear texels past the sprite's right edge.
    if area.w == place.w && area.right() as usize + LANES - 1 <= band.width {
        chunks::<S, T, false>(simd, band, area, sprite, place, stamp, Coverage::Solid);
        chunks::<S, T, false>(simd, band, area, sprite, place, stamp, Coverage::Cutout);
        chunks::<S, T, false>(simd, band, area, sprite, place, stamp, Coverage::Soft);
    } else {
        chunks::<S, T, true>(simd, band, area, sprite, place, stamp, Coverage::Solid);
        chunks::<S, T, true>(simd, band, area, sprite, place, stamp, Coverage::Cutout);
        chunks::<S, T, true>(simd, band, area, sprite, place, stamp, Coverage::Soft);
    }
}

/// `IS_CUT` is whether any chunk may cross a side of `area`.
#[inline(always)]
fn chunks<S: Simd, T: Stamp, const IS_CUT: bool>(
    simd: S,
    band: &mut Band,
    area: Rect,
    (sprite, runs): (&Sprite, &[T::Run]),
    place: Rect,
    stamp: T,
    coverage: Coverage,
) {
    let (first_row, first_column, width) =
        ((area.y - place.y) as usize, (area.x - place.x) as usize, band.width);
    let columns = first_column..first_column + area.w as usize;
    // The sprite's corner may lie outside the band, and then this wraps until a chunk's place is added.
    let corner = band.index(area.x, area.y).wrapping_sub(first_row * width + first_column);
    let pixels = &mut *band.pixels;
    for (chunk, run) in sprite.chunks(runs, coverage, first_row..first_row + area.h as usize) {
        let x = usize::from(chunk.x);
        let row = corner.wrapping_add(usize::from(chunk.y) * width);
        if IS_CUT && (x < columns.start || x + LANES > columns.end) {
            for column in x.max(columns.start)..columns.end.min(x + LANES) {
                stamp.one(run, x, column - x, &mut pixels[row.wrapping_add(column)]);
            }
            continue;
        }
        // As 32 bits an index cannot overflow when 8 is added, which leaves one bounds check.
        let to = row.wrapping_add(x) as u32 as usize;
        let pixels = &mut pixels[to..to + LANES];
        store(stamp.eight(simd, run, x, coverage, load(simd, pixels)), pixels);
    }
}
