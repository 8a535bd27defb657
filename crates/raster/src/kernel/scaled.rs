//! Sprites at any size, by *nearest-neighbour* sampling: each pixel blends the texel under its centre.
//!
//! A [`Dda`] finds that texel with a fixed-point DDA (digital differential analyser): it adds a constant step for each
//! pixel, and keeps the whole part.
//!
//! ```text
//! a position, u64   | 32 bits: the texel | 32 bits: the fraction |
//! ```
//!
//! The simple way goes row by row, and fetches each texel alone. The vector version goes down *strips* one vector wide,
//! because every row of a strip takes its texels from the same eight columns. When the sprite is enlarged, four
//! neighbouring pixels never span more than four texels. So two plain loads and one *byte shuffle* (`pshufb` on x86, `tbl`
//! on ARM) replace a gather of eight. At 137%:
//!
//! ```text
//! pixel            |  0  1  2  3 |  4  5  6  7 |
//! texel column     |  0  1  1  2 |  3  4  4  5 |     the same on every row
//! loaded           | t0 t1 t2 t3 | t3 t4 t5 t6 |     four texels from the first column of each half
//! shuffle, texels  |  0  1  1  2 |  0  1  1  2 |     each column less the first of its half
//! shuffled         | t0 t1 t1 t2 | t3 t4 t4 t5 |
//! ```
//!
//! The sprite's [`ColumnEdges`](crate::sprite::unpacked::ColumnEdges) then cut each strip into rows that are skipped, rows that
//! are blended, and rows that are stored without blending.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{f32x4, i32x4, mask32x8, u8x32, u32x4, u32x8};

use super::blend::{Blend, Over, Painted};
use super::lanes::{Pixels, gather, lane_numbers, load, shuffles_bytes, store};
use super::{Kernels, LANES, Scratch, dispatch};
use crate::band::Band;
use crate::sprite::unpacked::EDGE_SIGNS;
use crate::{Paint, Premultiplied, Rect, Sprite};

/// The pixels in 128 bits. A byte shuffle cannot move data from one such half of a vector to the other.
const HALF: usize = LANES / 2;
/// Up to this many rows, an `f32` places the edge of a texel well within a pixel.
const MAX_VECTOR_HEIGHT: i32 = 1 << 16;
/// The bits of fraction in a position along a [`Dda`].
const FRACTION_BITS: u32 = 32;
const FIXED_ONE: u64 = 1 << FRACTION_BITS;
/// Texel `n` is bytes `4n` to `4n + 3`. Multiplying by the first constant puts `4n` in each byte of a lane, and
/// adding the second numbers them.
const BYTES_OF_TEXEL: u32 = 0x0404_0404;
const BYTE_OFFSETS: u32 = 0x0302_0100;
/// Added to a strip's four edges after they are truncated. It widens the visible rows and narrows the opaque ones, so
/// a row in doubt is blended, which is always right.
const EDGE_ROUNDING: [i32; 4] = [0, 1, 0, 1];

/// `dest` is the rectangle of the frame that the sprite's bounds are stretched over.
pub fn draw(
    kernels: Kernels,
    band: &mut Band,
    area: Rect,
    sprite: &Sprite,
    dest: Rect,
    paint: Paint,
    scratch: &mut Scratch,
) {
    let scaled = Scaled {
        sprite,
        across: Dda::new(dest.x, dest.w, sprite.bounds().w),
        down: Dda::new(dest.y, dest.h, sprite.bounds().h),
    };
    let kernels = if dest.h > MAX_VECTOR_HEIGHT { Kernels::Scalar } else { kernels };
    match (kernels, paint.keeps_colors()) {
        (Kernels::Scalar, true) => scalar(band, area, scaled, Over),
        (Kernels::Scalar, false) => scalar(band, area, scaled, Painted::new(paint)),
        (Kernels::Vector(level), true) => {
            dispatch!(level, simd => vector(simd, band, area, scaled, Over, scratch));
        }
        (Kernels::Vector(level), false) => {
            dispatch!(level, simd => vector(simd, band, area, scaled, Painted::new(paint), scratch));
        }
    }
}

/// The texel under a pixel, counted from the sprite's anchor.
pub fn texel_at(sprite: &Sprite, dest: Rect, x: i32, y: i32) -> (i32, i32) {
    let bounds = sprite.bounds();
    (
        bounds.x + Dda::new(dest.x, dest.w, bounds.w).texel(x) as i32,
        bounds.y + Dda::new(dest.y, dest.h, bounds.h).texel(y) as i32,
    )
}

#[derive(Clone, Copy)]
struct Scaled<'a> {
    sprite: &'a Sprite,
    across: Dda,
    down: Dda,
}

/// Maps the pixels along one side of a scaled sprite to its texels.
#[derive(Clone, Copy)]
struct Dda {
    start: i32,
    /// Texels for each pixel, in fixed point.
    step: u64,
}

impl Dda {
    fn new(start: i32, pixels: i32, texels: i32) -> Self {
        Self { start, step: ((texels as u64) << FRACTION_BITS) / pixels as u64 }
    }

    fn enlarges(self) -> bool {
        self.step <= FIXED_ONE
    }

    #[inline(always)]
    fn texel(self, pixel: i32) -> usize {
        (((pixel - self.start) as u64 * self.step + self.step / 2) >> FRACTION_BITS) as usize
    }

    /// The same for a run of pixels, each times `stride`.
    #[inline(always)]
    fn texels(self, first_pixel: i32, stride: usize, texels: &mut [u32]) {
        let mut position = (first_pixel - self.start) as u64 * self.step + self.step / 2;
        for texel in texels {
            *texel = (position >> FRACTION_BITS) as u32 * stride as u32;
            position += self.step;
        }
    }
}

fn scalar(band: &mut Band, area: Rect, scaled: Scaled, blend: impl Blend) {
    for y in area.rows() {
        let texels = scaled.sprite.unpacked().row(scaled.down.texel(y));
        for (pixel, x) in band.row(area, y).iter_mut().zip(area.columns()) {
            blend.put(texels[scaled.across.texel(x)], pixel);
        }
    }
}

#[inline(always)]
fn vector<S: Simd>(
    simd: S,
    band: &mut Band,
    area: Rect,
    scaled: Scaled,
    blend: impl Blend,
    scratch: &mut Scratch,
) {
    let (unpacked, width, lanes) = (scaled.sprite.unpacked(), band.width, LANES as i32);

    // Strips start at multiples of 8, which keeps them within cache lines. If the band's width is no such multiple, the
    // scalar version draws its last few columns.
    let (first, end) = (area.x & -lanes, area.right().min(width as i32 & -lanes).max(area.x));
    if end < area.right() {
        scalar(band, Rect { x: end, w: area.right() - end, ..area }, scaled, blend);
    }
    if end == area.x {
        return;
    }

    // Run both DDAs once, into tables: where each row's texels start, and the texel column of each pixel.
    let (before, reach) = ((area.x - first) as usize, (end - first) as usize);
    let [rows, columns] = scratch.rows(reach.max(area.h as usize).next_multiple_of(LANES));
    let (rows, columns) = (&mut rows[..area.h as usize], &mut columns[..reach.next_multiple_of(LANES)]);
    scaled.down.texels(area.y, unpacked.stride, rows);
    scaled.across.texels(area.x, 1, &mut columns[before..reach]);
    let (lowest, highest) = (columns[before], columns[reach - 1]);

    // These turn the signed edges of a column from rows of texels into rows of the area.
    let stretch = f32x4::simd_from(simd, EDGE_SIGNS) * (FIXED_ONE as f32 / scaled.down.step as f32);
    let offset = i32x4::simd_from(simd, EDGE_ROUNDING) + (scaled.down.start - area.y);
    let shuffled = scaled.across.enlarges() && shuffles_bytes(simd);
    for (left, columns) in (first..).step_by(LANES).zip(columns.as_chunks::<LANES>().0) {
        // The first and last strips may stick out of the area. Lanes outside it borrow the nearest column inside, so
        // that every load is in bounds, and are masked to clear when they are drawn.
        let positions = lane_numbers(simd) + left;
        let (is_left, is_right) = (positions.simd_lt(area.x), positions.simd_ge(end));
        let columns = is_right.select(u32x8::splat(simd, highest), load(simd, columns));
        let columns: [u32; LANES] = is_left.select(u32x8::splat(simd, lowest), columns).into();

        // One minimum over the eight columns gives all four edges of the strip.
        let mut edges = f32x4::splat(simd, f32::MAX);
        for column in columns {
            edges = edges.min(f32x4::simd_from(simd, unpacked.columns[column as usize]));
        }
        let edges = ((edges * stretch).to_int::<i32x4<S>>() + offset).max(0).min(area.h);
        let [top, opaque_top, opaque_bottom, bottom] = <[i32; 4]>::from(edges).map(|row| row as usize);
        if top >= bottom {
            continue;
        }

        // Opaque rows are stored with no mask, so only a strip that lies wholly inside the area has any.
        let is_whole = left >= area.x && left + lanes <= end;
        let opaque =
            if is_whole && opaque_top < opaque_bottom { opaque_top..opaque_bottom } else { bottom..bottom };
        let corner = band.index(left, area.y);
        let mut strip =
            Strip { pixels: &mut band.pixels[corner..], width, rows, inside: !(is_left | is_right) };
        if shuffled {
            // Build the shuffle once for the whole strip, as in the diagram above.
            let firsts = u32x4::splat(simd, columns[0]).combine(u32x4::splat(simd, columns[HALF]));
            let order: u8x32<S> = ((load(simd, &columns) - firsts) * BYTES_OF_TEXEL + BYTE_OFFSETS).bitcast();
            let right = &unpacked.texels[columns[HALF] as usize..];
            let left = &unpacked.texels[columns[0] as usize..][..right.len()];
            strip.draw(
                simd,
                blend,
                top..bottom,
                opaque,
                #[inline(always)]
                |row| {
                    let [left, right] = [&left[row..row + HALF], &right[row..row + HALF]];
                    u32x4::from_slice(simd, left)
                        .combine(u32x4::from_slice(simd, right))
                        .swizzle_dyn_within_blocks(order)
                },
            );
        } else {
            // A shrunken sprite's columns are too far apart for a shuffle, so each texel is loaded alone.
            let texels = &unpacked.texels[..];
            strip.draw(
                simd,
                blend,
                top..bottom,
                opaque,
                #[inline(always)]
                |row| gather(simd, &texels[row..][..unpacked.stride], &columns),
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
    /// The lanes that lie within the area.
    inside: mask32x8<S>,
}

impl<S: Simd> Strip<'_, S> {
    /// Blends the visible rows above and below the opaque ones, and then draws those. `fetch` loads a row's texels.
    #[inline(always)]
    fn draw(
        &mut self,
        simd: S,
        blend: impl Blend,
        visible: Range<usize>,
        opaque: Range<usize>,
        fetch: impl Fn(usize) -> Pixels<S>,
    ) {
        let (inside, clear) = (self.inside, u32x8::splat(simd, Premultiplied::CLEAR.0));
        for rows in [visible.start..opaque.start, opaque.end..visible.end] {
            self.each(
                simd,
                rows,
                #[inline(always)]
                |row, below| blend.vector(simd, inside.select(fetch(row), clear), below),
            );
        }
        self.each(
            simd,
            opaque,
            #[inline(always)]
            |row, below| blend.opaque(simd, fetch(row), below),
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
