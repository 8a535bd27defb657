//! Rectangles of one colour, opaque or translucent: `pixel = color over pixel`.
//!
//! A row is seldom a whole number of vectors. Instead of a scalar loop for the rest, the vector version uses *tail
//! masking*: its last vector has clear texels in the spare lanes, and blending a clear texel changes nothing.
//!
//! ```text
//! a row of 11    | C C C C C C C C | C C C . . . . . |     C the colour, . clear
//!                  the body          the tail
//! ```

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::blend::{Blend, Over};
use super::lanes::{lane_numbers, load, store};
use super::{Kernels, LANES, dispatch};
use crate::band::Band;
use crate::{Premultiplied, Rect};

#[inline]
pub fn draw(kernels: Kernels, band: &mut Band, area: Rect, color: Premultiplied) {
    match kernels {
        Kernels::Scalar => scalar(band, area, color),
        Kernels::Vector(level) => dispatch!(level, simd => vector(simd, band, area, color)),
    }
}

/// Draws the part of each rectangle that lies in `area`.
pub fn draw_spans(kernels: Kernels, band: &mut Band, area: Rect, rects: &[Rect], color: Premultiplied) {
    match kernels {
        Kernels::Scalar => {
            let parts = rects.iter().map(|rect| rect.intersection(area)).filter(|part| !part.is_empty());
            parts.for_each(|part| scalar(band, part, color));
        }
        Kernels::Vector(level) => dispatch!(level, simd => spans(simd, band, area, rects, color)),
    }
}

#[inline(always)]
fn spans<S: Simd>(simd: S, band: &mut Band, area: Rect, rects: &[Rect], color: Premultiplied) {
    let (texels, clear) = (u32x8::splat(simd, color.0), u32x8::splat(simd, Premultiplied::CLEAR.0));
    for rect in rects {
        // Each band sees every rectangle, and most lie in another.
        if rect.y >= area.bottom() || rect.bottom() <= area.y {
            continue;
        }
        let part = rect.intersection(area);
        if part.is_empty() {
            continue;
        }
        // Lines and rings are many short runs, each of which is only a tail.
        let start = band.index(part.x, part.y);
        match band.pixels[start..].first_chunk_mut::<LANES>() {
            Some(pixels) if part.h == 1 && part.w <= LANES as i32 => {
                let texels = lane_numbers(simd).simd_lt(part.w).select(texels, clear);
                store(Over.vector(simd, texels, load(simd, pixels)), pixels);
            }
            _ => vector(simd, band, part, color),
        }
    }
}

fn scalar(band: &mut Band, area: Rect, color: Premultiplied) {
    for y in area.rows() {
        band.row(area, y).iter_mut().for_each(|pixel| Over.put(color.0, pixel));
    }
}

/// A narrow rectangle, such as a particle, has no body, and costs one blend for each row.
#[inline(always)]
fn vector<S: Simd>(simd: S, band: &mut Band, area: Rect, color: Premultiplied) {
    // Comparing each lane's number with the length of the tail gives the mask. It is the same for every row.
    let body_width = (area.w as usize - 1) / LANES * LANES;
    let texels = u32x8::splat(simd, color.0);
    let in_tail = lane_numbers(simd).simd_lt(area.w - body_width as i32);
    let tail_texels = in_tail.select(texels, u32x8::splat(simd, Premultiplied::CLEAR.0));
    for y in area.rows() {
        let start = band.index(area.x, y);
        let (body, rest) = band.pixels[start..].split_at_mut(body_width);
        for pixels in body.as_chunks_mut::<LANES>().0 {
            let opaque = color.alpha() == 255;
            store(if opaque { texels } else { Over.vector(simd, texels, load(simd, pixels)) }, pixels);
        }
        // Only at the very end of the band is there no room for a whole vector.
        match rest.first_chunk_mut::<LANES>() {
            Some(pixels) => store(Over.vector(simd, tail_texels, load(simd, pixels)), pixels),
            None => {
                rest[..area.w as usize - body_width].iter_mut().for_each(|pixel| Over.put(color.0, pixel))
            }
        }
    }
}
