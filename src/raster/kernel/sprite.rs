//! Sprites at their natural size: opaque, soft, tinted or additive. The formulas are in `blend`.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::blend::{Blend, Over, Painted};
use super::lanes::{load, store};
use super::{Kernels, LANES};
use crate::raster::band::Band;
use crate::raster::sprite::Coverage;
use crate::raster::{Paint, Rect, Sprite};

/// `place` is where the sprite's bounds lie in the frame.
#[inline]
pub fn draw(kernels: Kernels, band: &mut Band, area: Rect, sprite: &Sprite, place: Rect, paint: Paint) {
    if paint.keeps_colors() {
        draw_with(kernels, band, area, sprite, place, Over);
    } else {
        draw_with(kernels, band, area, sprite, place, Painted::new(paint));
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
    match kernels {
        Kernels::Scalar => scalar(band, area, sprite, place, blend),
        Kernels::Vector(level) => dispatch!(level, simd => vector(simd, band, area, sprite, place, blend)),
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
fn vector<S: Simd>(simd: S, band: &mut Band, area: Rect, sprite: &Sprite, place: Rect, blend: impl Blend) {
    // A chunk may reach seven clear texels past the sprite's right edge.
    if area.w == place.w && area.right() as usize + LANES - 1 <= band.width {
        chunks::<S, false>(simd, band, area, sprite, place, blend, Coverage::Solid);
        chunks::<S, false>(simd, band, area, sprite, place, blend, Coverage::Cutout);
        chunks::<S, false>(simd, band, area, sprite, place, blend, Coverage::Soft);
    } else {
        chunks::<S, true>(simd, band, area, sprite, place, blend, Coverage::Solid);
        chunks::<S, true>(simd, band, area, sprite, place, blend, Coverage::Cutout);
        chunks::<S, true>(simd, band, area, sprite, place, blend, Coverage::Soft);
    }
}

/// `IS_CUT` is whether any chunk may cross a side of `area`.
#[inline(always)]
fn chunks<S: Simd, const IS_CUT: bool>(
    simd: S,
    band: &mut Band,
    area: Rect,
    sprite: &Sprite,
    place: Rect,
    blend: impl Blend,
    coverage: Coverage,
) {
    let (first_row, first_column, width) =
        ((area.y - place.y) as usize, (area.x - place.x) as usize, band.width);
    let columns = first_column..first_column + area.w as usize;
    // The sprite's corner may lie outside the band, and then this wraps until a chunk's place is added.
    let corner = band.index(area.x, area.y).wrapping_sub(first_row * width + first_column);
    let pixels = &mut *band.pixels;
    for (chunk, texels) in sprite.chunks(coverage, first_row..first_row + area.h as usize) {
        let x = usize::from(chunk.x);
        let row = corner.wrapping_add(usize::from(chunk.y) * width);
        if IS_CUT && (x < columns.start || x + LANES > columns.end) {
            for column in x.max(columns.start)..columns.end.min(x + LANES) {
                blend.put(blend.shade_one(texels[column - x], column), &mut pixels[row.wrapping_add(column)]);
            }
            continue;
        }
        // As 32 bits an index cannot overflow when 8 is added, which leaves one bounds check.
        let to = row.wrapping_add(x) as u32 as usize;
        let pixels = &mut pixels[to..to + LANES];
        let (texels, below) = (blend.shade(simd, load(simd, texels), x), load(simd, pixels));
        let blended = match coverage {
            Coverage::Solid => blend.solid(simd, texels, below),
            Coverage::Cutout => blend.cutout(simd, texels, below),
            Coverage::Soft => blend.vector(simd, texels, below),
        };
        store(blended, pixels);
    }
}
