//! Sprites at any size: each pixel blends the texel under its centre.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x32, u32x4, u32x8};

use super::blend::{Blend, Over, Painted};
use super::lanes::{Pixels, gather, lane_numbers, load, store};
use super::{Kernels, LANES, Scratch};
use crate::raster::band::Band;
use crate::raster::{Paint, Premultiplied, Rect, Sprite};

const HALF: usize = LANES / 2;

/// `place` is the rectangle of the frame that the sprite's bounds are stretched over.
pub fn draw(
    kernels: Kernels,
    band: &mut Band,
    area: Rect,
    sprite: &Sprite,
    place: Rect,
    paint: Paint,
    scratch: &mut Scratch,
) {
    let stretched = Stretched {
        sprite,
        across: Axis::new(place.x, place.w, sprite.bounds().w),
        down: Axis::new(place.y, place.h, sprite.bounds().h),
    };
    match (kernels, paint.keeps_colors()) {
        (Kernels::Scalar, true) => scalar(band, area, stretched, Over),
        (Kernels::Scalar, false) => scalar(band, area, stretched, Painted::new(paint)),
        (Kernels::Vector(level), true) => {
            dispatch!(level, simd => vector(simd, band, area, stretched, Over, scratch));
        }
        (Kernels::Vector(level), false) => {
            dispatch!(level, simd => vector(simd, band, area, stretched, Painted::new(paint), scratch));
        }
    }
}

/// The texel under a pixel, counted from the sprite's anchor.
pub fn texel_at(sprite: &Sprite, place: Rect, x: i32, y: i32) -> (i32, i32) {
    let bounds = sprite.bounds();
    (
        bounds.x + Axis::new(place.x, place.w, bounds.w).texel(x) as i32,
        bounds.y + Axis::new(place.y, place.h, bounds.h).texel(y) as i32,
    )
}

#[derive(Clone, Copy)]
struct Stretched<'a> {
    sprite: &'a Sprite,
    across: Axis,
    down: Axis,
}

/// Maps the pixels along one side of a scaled sprite to its texels.
#[derive(Clone, Copy)]
struct Axis {
    start: i32,
    /// Texels to a pixel, with 32 bits of fraction.
    step: u64,
}

impl Axis {
    fn new(start: i32, pixels: i32, texels: i32) -> Self {
        Self { start, step: ((texels as u64) << 32) / pixels as u64 }
    }

    fn enlarges(self) -> bool {
        self.step <= 1 << 32
    }

    #[inline(always)]
    fn texel(self, pixel: i32) -> usize {
        (((pixel - self.start) as u64 * self.step + self.step / 2) >> 32) as usize
    }
}

fn scalar(band: &mut Band, area: Rect, image: Stretched, blend: impl Blend) {
    for y in area.rows() {
        let texels = image.sprite.row(image.down.texel(y));
        for (pixel, x) in band.row(area, y).iter_mut().zip(area.columns()) {
            blend.put(texels[image.across.texel(x)], pixel);
        }
    }
}

/// Cuts the area into strips one vector wide, and works out once a strip which texels to fetch.
#[inline(always)]
fn vector<S: Simd>(
    simd: S,
    band: &mut Band,
    area: Rect,
    image: Stretched,
    blend: impl Blend,
    scratch: &mut Scratch,
) {
    let ((texels, stride), strips) = (image.sprite.texels(), (area.w as usize).div_ceil(LANES));
    let [columns, orders, windows] = scratch.rows(strips * LANES);
    // Lanes past the area read the clear texel that ends every row.
    columns[area.w as usize..].fill(stride as u32 - 1);
    for (column, x) in columns.iter_mut().zip(area.columns()) {
        *column = image.across.texel(x) as u32;
    }
    let (columns, orders, windows) =
        (columns.as_chunks().0, orders.as_chunks_mut::<LANES>().0, windows.as_chunks_mut().0);
    let shuffled = image.across.enlarges() && shuffles_bytes(simd);
    for ((&columns, order), window) in
        columns.iter().zip(&mut *orders).zip(&mut *windows).filter(|_| shuffled)
    {
        let (firsts, bytes) = shuffle_for(simd, columns, stride as u32);
        *window = firsts;
        store(bytes.bitcast::<u32x8<S>>(), order);
    }
    let in_last = lane_numbers(simd).simd_lt(area.w - ((strips - 1) * LANES) as i32);
    for y in area.rows() {
        let (start, texels) = (band.index(area.x, y), &texels[image.down.texel(y) * stride..][..stride]);
        let Some(pixels) = band.pixels.get_mut(start..start + strips * LANES) else {
            scalar(band, Rect { y, h: 1, ..area }, image, blend);
            continue;
        };
        let pixels = pixels.as_chunks_mut::<LANES>().0;
        if shuffled {
            let Some((last, pixels)) = pixels.split_last_mut() else { continue };
            for ((pixels, order), &window) in pixels.iter_mut().zip(&*orders).zip(&*windows) {
                store(blend.vector(simd, spread(simd, texels, window, order), load(simd, pixels)), pixels);
            }
            let ending = spread(simd, texels, windows[strips - 1], &orders[strips - 1]);
            let ending = in_last.select(ending, u32x8::splat(simd, Premultiplied::CLEAR.0));
            store(blend.vector(simd, ending, load(simd, last)), last);
        } else {
            for (pixels, columns) in pixels.iter_mut().zip(columns) {
                store(blend.vector(simd, gather(simd, texels, columns), load(simd, pixels)), pixels);
            }
        }
    }
}

/// Eight pixels' worth of texels, from two windows of four.
#[inline(always)]
fn spread<S: Simd>(simd: S, texels: &[u32], windows: [u32; 2], order: &[u32; LANES]) -> Pixels<S> {
    let (first, second) = (windows[0] as usize, windows[1] as usize);
    let first = u32x4::from_slice(simd, &texels[first..first + HALF]);
    let both = first.combine(u32x4::from_slice(simd, &texels[second..second + HALF]));
    both.swizzle_dyn_within_blocks(load(simd, order).bitcast::<u8x32<S>>())
}

/// In an enlargement, each half of a vector draws on four texels in a row. Returns the first of each four, and
/// the byte shuffle that spreads them. Lanes past the area get no meaningful shuffle.
#[inline(always)]
fn shuffle_for<S: Simd>(simd: S, columns: [u32; LANES], stride: u32) -> ([u32; 2], u8x32<S>) {
    let windows = [columns[0], columns[HALF]].map(|column| column.min(stride - HALF as u32));
    let firsts = u32x4::splat(simd, windows[0]).combine(u32x4::splat(simd, windows[1]));
    (windows, ((load(simd, &columns) - firsts) * 0x0404_0404 + 0x0302_0100).bitcast())
}

/// SSE2 has no byte shuffle, and gathers faster than it imitates one.
#[inline(always)]
fn shuffles_bytes<S: Simd>(simd: S) -> bool {
    match simd.level() {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        fearless_simd::Level::Sse2(_) => false,
        level => !level.is_fallback(),
    }
}
