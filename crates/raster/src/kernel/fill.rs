//! Rectangles of one colour, opaque or translucent: `pixel = color over pixel`.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u32x8};

use super::blend::{Blend, Over};
use super::lanes::{lane_numbers, load, store};
use super::{Kernels, LANES};
use crate::band::Band;
use crate::{Premultiplied, Rect};

#[inline]
pub fn draw(kernels: Kernels, band: &mut Band, area: Rect, color: Premultiplied) {
    match kernels {
        Kernels::Scalar => scalar(band, area, color),
        Kernels::Vector(level) => dispatch!(level, simd => vector(simd, band, area, color)),
    }
}

fn scalar(band: &mut Band, area: Rect, color: Premultiplied) {
    for y in area.rows() {
        band.row(area, y).iter_mut().for_each(|pixel| Over.put(color.0, pixel));
    }
}

/// A row ends with one vector whose spare lanes are clear, so a speck costs one blend a row and no loop.
#[inline(always)]
fn vector<S: Simd>(simd: S, band: &mut Band, area: Rect, color: Premultiplied) {
    let whole = (area.w as usize - 1) / LANES * LANES;
    let texels = u32x8::splat(simd, color.0);
    let in_last = lane_numbers(simd).simd_lt(area.w - whole as i32);
    let last_texels = in_last.select(texels, u32x8::splat(simd, Premultiplied::CLEAR.0));
    for y in area.rows() {
        let start = band.index(area.x, y);
        let (body, rest) = band.pixels[start..].split_at_mut(whole);
        for pixels in body.as_chunks_mut::<LANES>().0 {
            let opaque = color.alpha() == 255;
            store(if opaque { texels } else { Over.vector(simd, texels, load(simd, pixels)) }, pixels);
        }
        match rest.first_chunk_mut::<LANES>() {
            Some(pixels) => store(Over.vector(simd, last_texels, load(simd, pixels)), pixels),
            None => rest[..area.w as usize - whole].iter_mut().for_each(|pixel| Over.put(color.0, pixel)),
        }
    }
}
