//! Sprites at any size: each pixel blends the texel under its centre.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x4, i32x4, mask32x8, u8x32, u32x4, u32x8};

use super::blend::{Blend, Over, Painted};
use super::lanes::{Pixels, gather, lane_numbers, load, store};
use super::{Kernels, LANES, Scratch};
use crate::band::Band;
use crate::grid::SIGNS;
use crate::{Paint, Premultiplied, Rect, Sprite};

const HALF: usize = LANES / 2;
/// Up to this many rows, an `f32` places the edge of a texel well within a pixel.
const TALLEST: i32 = 1 << 16;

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
    let kernels = if place.h > TALLEST { Kernels::Scalar } else { kernels };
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

    /// The same for a run of pixels, each times `stride`.
    #[inline(always)]
    fn texels(self, first_pixel: i32, stride: usize, texels: &mut [u32]) {
        let mut place = (first_pixel - self.start) as u64 * self.step + self.step / 2;
        for texel in texels {
            *texel = (place >> 32) as u32 * stride as u32;
            place += self.step;
        }
    }
}

fn scalar(band: &mut Band, area: Rect, image: Stretched, blend: impl Blend) {
    for y in area.rows() {
        let texels = image.sprite.grid().row(image.down.texel(y));
        for (pixel, x) in band.row(area, y).iter_mut().zip(area.columns()) {
            blend.put(texels[image.across.texel(x)], pixel);
        }
    }
}

/// Goes down the area in strips one vector wide. Which texels to fetch is the same all the way down, and the
/// sprite's columns tell which rows to skip, and which to store without blending.
#[inline(always)]
fn vector<S: Simd>(
    simd: S,
    band: &mut Band,
    area: Rect,
    image: Stretched,
    blend: impl Blend,
    scratch: &mut Scratch,
) {
    let (grid, width, lanes) = (image.sprite.grid(), band.width, LANES as i32);
    // Strips lie at multiples of their width, so none crosses a cache line. That may leave a few columns over.
    let (first, end) = (area.x & -lanes, area.right().min(width as i32 & -lanes).max(area.x));
    if end < area.right() {
        scalar(band, Rect { x: end, w: area.right() - end, ..area }, image, blend);
    }
    if end == area.x {
        return;
    }
    let (before, reach) = ((area.x - first) as usize, (end - first) as usize);
    let [rows, columns] = scratch.rows(reach.max(area.h as usize).next_multiple_of(LANES));
    let (rows, columns) = (&mut rows[..area.h as usize], &mut columns[..reach.next_multiple_of(LANES)]);
    image.down.texels(area.y, grid.stride, rows);
    image.across.texels(area.x, 1, &mut columns[before..reach]);
    let (lowest, highest) = (columns[before], columns[reach - 1]);
    let stretch = f32x4::simd_from(simd, SIGNS) * ((1u64 << 32) as f32 / image.down.step as f32);
    // Truncating gives an edge's row or the one above. This errs toward blending.
    let slack = i32x4::simd_from(simd, [0, 1, 0, 1]) + (image.down.start - area.y);
    let shuffled = image.across.enlarges() && shuffles_bytes(simd);
    for (left, columns) in (first..).step_by(LANES).zip(columns.as_chunks::<LANES>().0) {
        let places = lane_numbers(simd) + left;
        let (is_early, is_late) = (places.simd_lt(area.x), places.simd_ge(end));
        let columns = is_late.select(u32x8::splat(simd, highest), load(simd, columns));
        let columns: [u32; LANES] = is_early.select(u32x8::splat(simd, lowest), columns).into();
        let mut edges = f32x4::splat(simd, f32::MAX);
        for column in columns {
            edges = edges.min(f32x4::simd_from(simd, grid.columns[column as usize]));
        }
        let edges = ((edges * stretch).to_int::<i32x4<S>>() + slack).max(0).min(area.h);
        let [top, solid_top, solid_bottom, bottom] = <[i32; 4]>::from(edges).map(|row| row as usize);
        if top >= bottom {
            continue;
        }
        let is_whole = left >= area.x && left + lanes <= end;
        let solid =
            if is_whole && solid_top < solid_bottom { solid_top..solid_bottom } else { bottom..bottom };
        let corner = band.index(left, area.y);
        let mut strip =
            Strip { pixels: &mut band.pixels[corner..], width, rows, inside: !(is_early | is_late) };
        if shuffled {
            // In an enlargement, each half of a vector draws on four texels in a row.
            let firsts = u32x4::splat(simd, columns[0]).combine(u32x4::splat(simd, columns[HALF]));
            let order: u8x32<S> = ((load(simd, &columns) - firsts) * 0x0404_0404 + 0x0302_0100).bitcast();
            let right = &grid.texels[columns[HALF] as usize..];
            let left = &grid.texels[columns[0] as usize..][..right.len()];
            strip.draw(
                simd,
                blend,
                top..bottom,
                solid,
                #[inline(always)]
                |row| {
                    let [left, right] = [&left[row..row + HALF], &right[row..row + HALF]];
                    u32x4::from_slice(simd, left)
                        .combine(u32x4::from_slice(simd, right))
                        .swizzle_dyn_within_blocks(order)
                },
            );
        } else {
            let texels = &grid.texels[..];
            strip.draw(
                simd,
                blend,
                top..bottom,
                solid,
                #[inline(always)]
                |row| gather(simd, &texels[row..][..grid.stride], &columns),
            );
        }
    }
}

/// The part of the band that one column of vectors covers.
struct Strip<'a, S: Simd> {
    /// From its top-left on.
    pixels: &'a mut [u32],
    width: usize,
    /// Where the texels of each of its rows start.
    rows: &'a [u32],
    inside: mask32x8<S>,
}

impl<S: Simd> Strip<'_, S> {
    #[inline(always)]
    fn draw(
        &mut self,
        simd: S,
        blend: impl Blend,
        seen: Range<usize>,
        solid: Range<usize>,
        fetch: impl Fn(usize) -> Pixels<S>,
    ) {
        let (inside, clear) = (self.inside, u32x8::splat(simd, Premultiplied::CLEAR.0));
        for rows in [seen.start..solid.start, solid.end..seen.end] {
            self.each(
                simd,
                rows,
                #[inline(always)]
                |row, below| blend.vector(simd, inside.select(fetch(row), clear), below),
            );
        }
        self.each(
            simd,
            solid,
            #[inline(always)]
            |row, below| blend.solid(simd, fetch(row), below),
        );
    }

    #[inline(always)]
    fn each(&mut self, simd: S, rows: Range<usize>, paint: impl Fn(usize, Pixels<S>) -> Pixels<S>) {
        let mut to = (rows.start * self.width) as u32;
        for &row in &self.rows[rows] {
            let pixels = &mut self.pixels[to as usize..to as usize + LANES];
            store(paint(row as usize, load(simd, pixels)), pixels);
            to = to.wrapping_add(self.width as u32);
        }
    }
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
