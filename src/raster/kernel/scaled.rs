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

/// Walks down strips one vector wide, so that which texels to fetch is worked out once a strip.
#[inline(always)]
fn vector<S: Simd>(
    simd: S,
    band: &mut Band,
    area: Rect,
    image: Stretched,
    blend: impl Blend,
    scratch: &mut Scratch,
) {
    let ((texels, stride), width) = (image.sprite.texels(), band.width);
    let [row_starts, columns] = scratch.rows((area.w.max(area.h) as usize).next_multiple_of(LANES));
    let row_starts = &mut row_starts[..area.h as usize];
    // Lanes past the area read the clear texel that ends every row.
    columns[area.w as usize..].fill(stride as u32 - 1);
    for (column, x) in columns.iter_mut().zip(area.columns()) {
        *column = image.across.texel(x) as u32;
    }
    for (start, y) in row_starts.iter_mut().zip(area.rows()) {
        *start = (image.down.texel(y) * stride) as u32;
    }
    let shuffled = image.across.enlarges() && shuffles_bytes(simd);
    for (x, &columns) in area.columns().step_by(LANES).zip(columns.as_chunks::<LANES>().0) {
        let strip = Rect { x, w: (area.right() - x).min(LANES as i32), ..area };
        let corner = band.index(x, area.y);
        if corner + (area.h as usize - 1) * width + LANES > band.pixels.len() {
            scalar(band, strip, image, blend);
            continue;
        }
        let rows = Rows { pixels: &mut band.pixels[corner..], width, starts: row_starts };
        if shuffled {
            let (windows, order) = shuffle_for(simd, columns, stride as u32);
            let in_strip = lane_numbers(simd).simd_lt(strip.w);
            rows.blend(
                simd,
                blend,
                #[inline(always)]
                |start| {
                    let (first, second) = (start + windows[0] as usize, start + windows[1] as usize);
                    let first = u32x4::from_slice(simd, &texels[first..first + HALF]);
                    let both = first.combine(u32x4::from_slice(simd, &texels[second..second + HALF]));
                    in_strip.select(
                        both.swizzle_dyn_within_blocks(order),
                        u32x8::splat(simd, Premultiplied::CLEAR.0),
                    )
                },
            );
        } else {
            rows.blend(
                simd,
                blend,
                #[inline(always)]
                |start| gather(simd, &texels[start..start + stride], &columns),
            );
        }
    }
}

/// The rows of a strip, and where the texels of each start.
struct Rows<'a> {
    pixels: &'a mut [u32],
    width: usize,
    starts: &'a [u32],
}

impl Rows<'_> {
    #[inline(always)]
    fn blend<S: Simd>(self, simd: S, blend: impl Blend, fetch: impl Fn(usize) -> Pixels<S>) {
        for (row, &start) in self.starts.iter().enumerate() {
            let at = (row * self.width) as u32 as usize;
            let pixels = &mut self.pixels[at..at + LANES];
            store(blend.vector(simd, fetch(start as usize), load(simd, pixels)), pixels);
        }
    }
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
