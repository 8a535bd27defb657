//! Sprites at their natural size: opaque, soft, tinted or additive. The formulas are in `blend`.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u32x8};

use super::blend::{Blend, Over, Painted};
use super::lanes::{Pixels, lane_numbers, load, store};
use super::{Kernels, LANES};
use crate::raster::band::Band;
use crate::raster::sprite::Coverage;
use crate::raster::{Paint, Premultiplied, Rect, Sprite};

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
        let texels = sprite.row((y - place.y) as usize);
        for (pixel, column) in band.row(area, y).iter_mut().zip((area.x - place.x) as usize..) {
            blend.put(blend.shade_one(texels[column], column), pixel);
        }
    }
}

/// Walks flat lists of chunks instead of rows of spans: there is no loop inside the loop to mispredict.
#[inline(always)]
fn vector<S: Simd>(simd: S, band: &mut Band, area: Rect, sprite: &Sprite, place: Rect, blend: impl Blend) {
    // A chunk may reach seven clear texels past the sprite's right edge.
    let whole_chunks_fit = area.w == place.w && area.right() as usize + LANES - 1 <= band.width;
    if whole_chunks_fit {
        unclipped(simd, band, area, sprite, place, blend, Coverage::Solid);
        unclipped(simd, band, area, sprite, place, blend, Coverage::Cutout);
        unclipped(simd, band, area, sprite, place, blend, Coverage::Soft);
    } else {
        clipped(simd, band, area, sprite, place, blend);
    }
}

#[inline(always)]
fn unclipped<S: Simd>(
    simd: S,
    band: &mut Band,
    area: Rect,
    sprite: &Sprite,
    place: Rect,
    blend: impl Blend,
    coverage: Coverage,
) {
    let first_row = (area.y - place.y) as usize;
    let ((texels, stride), width) = (sprite.texels(), band.width);
    // The sprite's top row may lie above the band, and then this wraps until a chunk's row is added.
    let corner = band.index(area.x, area.y).wrapping_sub(first_row * width);
    let pixels = &mut *band.pixels;
    for chunk in sprite.chunks(coverage, first_row..first_row + area.h as usize) {
        let (x, y) = (usize::from(chunk.x), usize::from(chunk.y));
        // As 32 bits an index cannot overflow when 8 is added, which leaves one bounds check a slice.
        let (from, to) =
            ((y * stride + x) as u32 as usize, corner.wrapping_add(y * width + x) as u32 as usize);
        let (texels, pixels) = (load(simd, &texels[from..from + LANES]), &mut pixels[to..to + LANES]);
        let (texels, below) = (blend.shade(simd, texels, x), load(simd, pixels));
        let blended = match coverage {
            Coverage::Solid => blend.solid(simd, texels, below),
            Coverage::Cutout => blend.cutout(simd, texels, below),
            Coverage::Soft => blend.vector(simd, texels, below),
        };
        store(blended, pixels);
    }
}

/// A sprite that is cut at a side is blended row by row.
#[inline(always)]
fn clipped<S: Simd>(simd: S, band: &mut Band, area: Rect, sprite: &Sprite, place: Rect, blend: impl Blend) {
    for y in area.rows() {
        blend_row(
            simd,
            band,
            area,
            y,
            sprite.row((y - place.y) as usize),
            (area.x - place.x) as usize,
            blend,
        );
    }
}

/// Blends a row of texels, padded to whole vectors, from column `first` on into row `y` of `area`.
#[inline(always)]
fn blend_row<S: Simd>(
    simd: S,
    band: &mut Band,
    area: Rect,
    y: i32,
    texels: &[u32],
    first: usize,
    blend: impl Blend,
) {
    let whole = (area.w as usize - 1) / LANES * LANES;
    let start = band.index(area.x, y);
    let (body, rest) = band.pixels[start..].split_at_mut(whole);
    let mut column = first;
    for (pixels, texels) in
        body.as_chunks_mut::<LANES>().0.iter_mut().zip(texels[first..].as_chunks::<LANES>().0)
    {
        store(blend.vector(simd, blend.shade(simd, load(simd, texels), column), load(simd, pixels)), pixels);
        column += LANES;
    }
    let count = area.w as usize - whole;
    match rest.first_chunk_mut::<LANES>() {
        Some(pixels) => {
            let last = blend.shade(simd, first_texels(simd, &texels[column..], count), column);
            store(blend.vector(simd, last, load(simd, pixels)), pixels);
        }
        None => {
            for (pixel, column) in rest[..count].iter_mut().zip(column..) {
                blend.put(blend.shade_one(texels[column], column), pixel);
            }
        }
    }
}

/// The first `count` texels, and clear ones after them.
#[inline(always)]
fn first_texels<S: Simd>(simd: S, texels: &[u32], count: usize) -> Pixels<S> {
    let clear = u32x8::splat(simd, Premultiplied::CLEAR.0);
    lane_numbers(simd).simd_lt(count as i32).select(load(simd, texels), clear)
}
