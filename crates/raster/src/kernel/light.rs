//! Smooth coloured light, from a *light map*: `pixel = pixel · light / 128`, up to 255, where `light` is the bilinear
//! interpolation of the four samples around the pixel, rounded down to a half.
//!
//! The scalar version does three interpolations for every pixel. The vector version separates the two axes. It first
//! interpolates each row of samples across, once. Between two such rows the light on a column changes by the same amount
//! with every pixel, so going down takes one addition (*forward differencing*):
//!
//! ```text
//!           sample                                 sample
//! above     A | a0 a1 a2 a3 a4 a5 a6 a7 | a8 .. a15 | B      a = A·(16 − x) + B·x       12 bits
//! row 0       |     level = a · 16      |           |
//! row 1       |     level += b − a      |           |        level is 8.8 fixed point   16 bits
//!  ...        |          ...            |           |
//! below     C | b0 b1 b2 b3 b4 b5 b6 b7 | b8 .. b15 | D      b = C·(16 − x) + D·x
//!               one vector                another
//! ```
//!
//! Each entry stands for the channels of one pixel, with 16 bits each. Nothing is rounded until the fraction is dropped, so
//! both versions give the same bytes.
//!
//! A light may first *grey* the pixel: red and blue move toward green, which is most of a pixel's brightness. They are
//! its even bytes, so that takes one multiplication and no change of layout.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x16, u32x4, u32x8};

use super::lanes::{LERP_STEPS, LOW_BYTE, Pixels, high_product, in_both_halves, load, store};
use super::{Kernels, LANES, Scratch, dispatch, halves};
use crate::band::Band;
use crate::{Bitmap, Color, Recorded, Rect};

/// The distance between samples, in pixels.
pub const SPACING: usize = LERP_STEPS;
/// The light that changes nothing. Putting it at 128 leaves room to brighten, up to almost twice (overbright light).
pub const NEUTRAL: u32 = 1 << NEUTRAL_SHIFT;
pub const NEUTRAL_SHIFT: u32 = 7;
/// Turns 8.8 fixed point into half steps.
const HALF_STEP_SHIFT: u32 = 7;
/// In an interpolated row, a pixel has four channels of 16 bits.
const WORDS_PER_PIXEL: usize = 2;

/// Where the samples of a light operation lie, on the screen and in the draw list.
#[derive(Debug, Clone, Copy)]
pub struct LightGrid {
    /// The place of the first sample, at or up to 15 pixels before the frame's corner.
    left: i32,
    top: i32,
    per_row: u32,
    first: u32,
    end: u32,
    /// Out of 256.
    pub greying: u16,
}

impl LightGrid {
    /// Appends the samples that surround a frame to `samples`.
    pub fn record(
        (origin_x, origin_y): (i32, i32),
        (width, height): (u32, u32),
        samples: &mut Vec<Color>,
        mut light_row: impl FnMut((i32, i32), &mut [Color]),
    ) -> Self {
        let places = |origin: i32, length: u32| {
            let first = -origin.wrapping_neg().rem_euclid(SPACING as i32);
            (first, (first..(length.min(Bitmap::MAX_SIDE) + SPACING as u32) as i32).step_by(SPACING))
        };
        let ((left, columns), (top, rows)) = (places(origin_x, width), places(origin_y, height));
        let first = samples.len() as u32;
        for y in rows {
            let start = samples.len();
            samples.resize(start + columns.len(), Color::BLACK);
            light_row((left, y), &mut samples[start..]);
        }
        Self { left, top, per_row: columns.len() as u32, first, end: samples.len() as u32, greying: 0 }
    }

    pub fn read_back(self, samples: &[Color]) -> Recorded<'_> {
        let samples = &samples[self.first as usize..self.end as usize];
        Recorded::Light { corner: (self.left, self.top), columns: self.per_row as usize, samples }
    }

    pub fn with_samples(self, samples: &[Color]) -> LightField<'_> {
        LightField { grid: self, samples: &samples[self.first as usize..] }
    }
}

/// A grid together with its samples.
#[derive(Clone, Copy)]
pub struct LightField<'a> {
    grid: LightGrid,
    samples: &'a [Color],
}

impl<'a> LightField<'a> {
    /// The light that falls on pixel `x`, `y`, in half steps.
    #[inline]
    pub fn at(self, x: i32, y: i32) -> [u32; 3] {
        let (x, y) = ((x - self.grid.left) as usize, (y - self.grid.top) as usize);
        let (above, below) =
            (&self.row(y / SPACING)[x / SPACING..], &self.row(y / SPACING + 1)[x / SPACING..]);
        bilinear([above[0], above[1], below[0], below[1]], x % SPACING, y % SPACING)
            .map(|light| light >> HALF_STEP_SHIFT)
    }

    #[inline(always)]
    fn row(self, row: usize) -> &'a [Color] {
        &self.samples[row * self.grid.per_row as usize..][..self.grid.per_row as usize]
    }
}

/// The light so many sixteenths across and down a square, from its two upper corners and its two lower ones. It is in
/// 8.8 fixed point.
#[inline]
pub(super) fn bilinear(corners: [Color; 4], across: usize, down: usize) -> [u32; 3] {
    let corners = corners.map(Color::channels);
    let mix = |from: usize, to: usize, part: usize| from * (SPACING - part) + to * part;
    std::array::from_fn(|channel| {
        let corner = |index: usize| usize::from(corners[index][channel]);
        let (upper, lower) = (mix(corner(0), corner(1), across), mix(corner(2), corner(3), across));
        mix(upper, lower, down) as u32
    })
}

pub fn draw(kernels: Kernels, band: &mut Band, area: Rect, map: LightField, scratch: &mut Scratch) {
    match kernels {
        Kernels::Scalar => scalar(band, area, map),
        Kernels::Vector(level) if map.grid.greying == 0 => {
            dispatch!(level, simd => vector::<_, false>(simd, band, area, map, scratch));
        }
        Kernels::Vector(level) => dispatch!(level, simd => vector::<_, true>(simd, band, area, map, scratch)),
    }
}

fn scalar(band: &mut Band, area: Rect, map: LightField) {
    for y in area.rows() {
        for (pixel, x) in band.row(area, y).iter_mut().zip(area.columns()) {
            let (green, greying) = (u32::from(Color::hex(*pixel).channels()[1]), u32::from(map.grid.greying));
            let greyed =
                Color::hex(*pixel).map(|channel| (channel * (256 - greying) + green * greying) / 256);
            let (color, light) = (greyed.channels(), map.at(x, y));
            let lit =
                |channel: usize| (u32::from(color[channel]) * light[channel] / (2 * NEUTRAL)).min(255) as u8;
            *pixel = Color::from_channels(std::array::from_fn(lit)).to_u32();
        }
    }
}

/// Walks down strips that are two vectors, or one cache line, wide. Their light and its step stay in registers.
#[inline(always)]
fn vector<S: Simd, const GREYS: bool>(
    simd: S,
    band: &mut Band,
    area: Rect,
    map: LightField,
    scratch: &mut Scratch,
) {
    let [mut above, mut below] = scratch.rows(map.grid.per_row as usize * SPACING * WORDS_PER_PIXEL);
    let greying = if GREYS { Some(u16x16::splat(simd, map.grid.greying)) } else { None };
    let (first_x, mut y) = ((area.x - map.grid.left) as usize, area.y);
    interpolate_across(simd, map.row((y - map.grid.top) as usize / SPACING), below);
    while y < area.bottom() {
        let below_top = (y - map.grid.top) as usize;
        let rows = (SPACING - below_top % SPACING).min((area.bottom() - y) as usize);

        // The row of samples below the last cell is the row above this one, so only one is new.
        std::mem::swap(&mut above, &mut below);
        interpolate_across(simd, map.row(below_top / SPACING + 1), below);

        // Light the cell's rows, strip by strip.
        let (corner, width, skipped) = (band.index(area.x, y), band.width, below_top % SPACING);
        let (pixels, whole) = (&mut *band.pixels, area.w as usize / SPACING * SPACING);
        // A browser has too few registers for two ramps.
        let paired = if cfg!(target_family = "wasm") { 0 } else { whole };
        for x in (paired..whole).step_by(LANES) {
            let mut ramp = Ramp::new(simd, [above, below], first_x + x, skipped);
            for row in 0..rows {
                ramp.light(simd, greying, &mut pixels[corner + row * width + x..][..LANES]);
            }
        }
        for x in (0..paired).step_by(SPACING) {
            let mut left = Ramp::new(simd, [above, below], first_x + x, skipped);
            let mut right = Ramp::new(simd, [above, below], first_x + x + LANES, skipped);
            for row in 0..rows {
                let start = (corner + row * width + x) as u32 as usize;
                let pixels = &mut pixels[start..start + SPACING];
                left.light(simd, greying, &mut pixels[..LANES]);
                right.light(simd, greying, &mut pixels[LANES..]);
            }
        }

        // The columns that are left over go through a small buffer.
        for x in (whole..area.w as usize).step_by(LANES) {
            let mut ramp = Ramp::new(simd, [above, below], first_x + x, skipped);
            let (count, mut strip) = (LANES.min(area.w as usize - x), [0; LANES]);
            for row in 0..rows {
                let pixels = &mut pixels[corner + row * width + x..][..count];
                strip[..count].copy_from_slice(pixels);
                ramp.light(simd, greying, &mut strip);
                pixels.copy_from_slice(&strip[..count]);
            }
        }
        y += rows as i32;
    }
}

/// Fills `row` with the light along a row of samples, times 16, for each pixel from the grid's left edge.
#[inline(always)]
fn interpolate_across<S: Simd>(simd: S, samples: &[Color], row: &mut [u32]) {
    // A vector holds the four channels of four pixels.
    let columns = u16x16::from_fn(simd, |lane| lane as u16 / 4);
    for (cell, ends) in
        row.as_chunks_mut::<{ SPACING * WORDS_PER_PIXEL }>().0.iter_mut().zip(samples.windows(2))
    {
        let (from, to) = (widened(simd, ends[0]), widened(simd, ends[1]));
        let mut light = from * SPACING as u16 + (to - from) * columns;
        for four in cell.as_chunks_mut::<LANES>().0 {
            store(light.bitcast::<u32x8<S>>(), four);
            light += (to - from) * 4;
        }
    }
}

/// A negative change to red or blue wraps around in its byte, and the sum wraps back.
#[inline(always)]
fn greyed<S: Simd>(pixels: Pixels<S>, greying: u16x16<S>) -> Pixels<S> {
    let (halves, green): (u16x16<S>, _) =
        (pixels.bitcast(), in_both_halves((pixels >> 8) & u32::from(LOW_BYTE)));
    let change = ((green - (halves & LOW_BYTE)) * greying) >> 8;
    (pixels.bitcast::<u8x32<S>>() + change.bitcast::<u8x32<S>>()).bitcast()
}

/// WebAssembly has no multiply-high. The product with each half of the light fits 16 bits, and their sum saturates just
/// where the formula does.
#[inline(always)]
fn lit_in_halves<S: Simd>(channels: u16x16<S>, levels: u16x16<S>) -> u16x16<S> {
    let (lesser, greater) = (levels >> 8, (levels + (1 << HALF_STEP_SHIFT)) >> 8);
    (channels * lesser).saturating_add(channels * greater) >> 8
}

/// One colour in every pixel, with 16 bits for each channel.
#[inline(always)]
fn widened<S: Simd>(simd: S, color: Color) -> u16x16<S> {
    halves::zip_bytes(u32x8::splat(simd, color.to_u32()).bitcast(), u8x32::splat(simd, 0))[0]
}

/// The light on eight columns in 8.8 fixed point, and how it changes from one row to the next.
struct Ramp<S: Simd> {
    /// Of pixels 0, 1, 4 and 5, and of pixels 2, 3, 6 and 7, which is how [`halves::zip_bytes`] deals them out.
    levels: [u16x16<S>; 2],
    steps: [u16x16<S>; 2],
}

impl<S: Simd> Ramp<S> {
    #[inline(always)]
    fn new(simd: S, [above, below]: [&[u32]; 2], x: usize, row: usize) -> Self {
        let (above, below) = (Self::dealt(simd, above, x), Self::dealt(simd, below, x));
        let steps = [below[0] - above[0], below[1] - above[1]];
        let levels = [
            above[0] * SPACING as u16 + steps[0] * row as u16,
            above[1] * SPACING as u16 + steps[1] * row as u16,
        ];
        Self { levels, steps }
    }

    #[inline(always)]
    fn dealt(simd: S, row: &[u32], x: usize) -> [u16x16<S>; 2] {
        let row = &row[x * WORDS_PER_PIXEL..][..LANES * WORDS_PER_PIXEL];
        let pairs = row.as_chunks::<4>().0;
        let (first, second) = (u32x4::from_slice(simd, &pairs[0]), u32x4::from_slice(simd, &pairs[1]));
        [first.combine(pairs[2]).bitcast(), second.combine(pairs[3]).bitcast()]
    }

    /// Lights eight pixels and moves down a row.
    #[inline(always)]
    fn light(&mut self, simd: S, greying: Option<u16x16<S>>, pixels: &mut [u32]) {
        let below = match greying {
            Some(greying) => greyed(load(simd, pixels), greying),
            None => load(simd, pixels),
        };
        let (zeros, below) = (u8x32::splat(simd, 0), below.bitcast());
        let [first, second] = if cfg!(target_family = "wasm") {
            let [first, second] = halves::zip_bytes(below, zeros);
            [lit_in_halves(first, self.levels[0]), lit_in_halves(second, self.levels[1])]
        } else {
            // 256 times a channel, times the light in half steps, over 2¹⁶, is the formula. Packing holds it at 255.
            let [first, second] = halves::zip_bytes(zeros, below);
            [
                high_product(first, self.levels[0] >> HALF_STEP_SHIFT),
                high_product(second, self.levels[1] >> HALF_STEP_SHIFT),
            ]
        };
        store(halves::pack_saturating(first, second).bitcast::<u32x8<S>>(), pixels);
        self.levels = [self.levels[0] + self.steps[0], self.levels[1] + self.steps[1]];
    }
}
