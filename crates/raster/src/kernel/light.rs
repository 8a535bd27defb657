//! Smooth coloured light, from a *light map*: `pixel = pixel · light / 128`, up to 255, where `light` is the bilinear
//! interpolation of the four samples around the pixel.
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
//! Each entry stands for the even and odd [`Channels`] of one pixel. Nothing is rounded until the fraction is dropped, so
//! both versions give the same bytes.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x32, u16x16, u32x8};

use super::lanes::{Channels, LERP_STEPS, high_product, load, store};
use super::{Kernels, LANES, Scratch, halves};
use crate::band::Band;
use crate::{Bitmap, Color, Recorded, Rect};

/// The distance between samples, in pixels.
pub const SPACING: usize = LERP_STEPS;
/// The light that changes nothing. Putting it at 128 leaves room to brighten, up to almost twice (overbright light).
pub const NEUTRAL: u32 = 1 << NEUTRAL_SHIFT;
pub const NEUTRAL_SHIFT: u32 = 7;

/// Where the samples of a light operation lie, on the screen and in the draw list.
#[derive(Debug, Clone, Copy)]
pub struct LightGrid {
    /// The place of the first sample, at or up to 15 pixels before the frame's corner.
    left: i32,
    top: i32,
    per_row: u32,
    first: u32,
    end: u32,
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
        Self { left, top, per_row: columns.len() as u32, first, end: samples.len() as u32 }
    }

    pub fn read_back(self, samples: &[Color]) -> Recorded<'_> {
        let samples = &samples[self.first as usize..self.end as usize];
        Recorded::Light { corner: (self.left, self.top), columns: self.per_row as usize, samples }
    }

    pub fn with_samples(self, samples: &[Color]) -> LightMap<'_> {
        LightMap { grid: self, samples: &samples[self.first as usize..] }
    }
}

/// A grid together with its samples.
#[derive(Clone, Copy)]
pub struct LightMap<'a> {
    grid: LightGrid,
    samples: &'a [Color],
}

impl<'a> LightMap<'a> {
    /// The light that falls on pixel `x`, `y`.
    #[inline]
    pub fn at(self, x: i32, y: i32) -> Color {
        let (x, y) = ((x - self.grid.left) as usize, (y - self.grid.top) as usize);
        let (above, below) =
            (&self.row(y / SPACING)[x / SPACING..], &self.row(y / SPACING + 1)[x / SPACING..]);
        bilinear([above[0], above[1], below[0], below[1]], x % SPACING, y % SPACING)
    }

    #[inline(always)]
    fn row(self, row: usize) -> &'a [Color] {
        &self.samples[row * self.grid.per_row as usize..][..self.grid.per_row as usize]
    }
}

/// The light so many sixteenths across and down a square, from its two upper corners and its two lower ones.
#[inline]
pub(super) fn bilinear(corners: [Color; 4], across: usize, down: usize) -> Color {
    let corners = corners.map(Color::channels);
    let mix = |from: usize, to: usize, part: usize| from * (SPACING - part) + to * part;
    Color::from_channels(std::array::from_fn(|channel| {
        let corner = |index: usize| usize::from(corners[index][channel]);
        let (upper, lower) = (mix(corner(0), corner(1), across), mix(corner(2), corner(3), across));
        (mix(upper, lower, down) / (SPACING * SPACING)) as u8
    }))
}

/// A colour under a light.
#[inline(always)]
pub(super) fn modulate(color: Color, light: Color) -> Color {
    color.zip(light, |channel, light| (channel * light / NEUTRAL).min(255))
}

pub fn draw(kernels: Kernels, band: &mut Band, area: Rect, map: LightMap, scratch: &mut Scratch) {
    match kernels {
        Kernels::Scalar => scalar(band, area, map),
        Kernels::Vector(level) => dispatch!(level, simd => vector(simd, band, area, map, scratch)),
    }
}

fn scalar(band: &mut Band, area: Rect, map: LightMap) {
    for y in area.rows() {
        for (pixel, x) in band.row(area, y).iter_mut().zip(area.columns()) {
            *pixel = modulate(Color::hex(*pixel), map.at(x, y)).to_u32();
        }
    }
}

/// Walks down strips that are two vectors, or one cache line, wide. Their light and its step stay in registers.
#[inline(always)]
fn vector<S: Simd>(simd: S, band: &mut Band, area: Rect, map: LightMap, scratch: &mut Scratch) {
    let strips_width = area.w as usize / SPACING * SPACING;
    let [even, odd, other_even, other_odd] = scratch.rows(map.grid.per_row as usize * SPACING);
    let (mut above, mut below) =
        (InterpolatedRow { even, odd }, InterpolatedRow { even: other_even, odd: other_odd });
    let (first_x, mut y) = ((area.x - map.grid.left) as usize, area.y);
    below.fill(simd, map.row((y - map.grid.top) as usize / SPACING));
    while y < area.bottom() {
        let below_top = (y - map.grid.top) as usize;
        let rows = (SPACING - below_top % SPACING).min((area.bottom() - y) as usize);

        // The row of samples below the last cell is the row above this one, so only one is new.
        std::mem::swap(&mut above, &mut below);
        below.fill(simd, map.row(below_top / SPACING + 1));

        // Light the cell's rows, strip by strip.
        let (corner, width) = (band.index(area.x, y), band.width);
        for x in (0..strips_width).step_by(SPACING) {
            let mut left = Ramp::new(simd, &above, &below, first_x + x, below_top % SPACING);
            let mut right = Ramp::new(simd, &above, &below, first_x + x + LANES, below_top % SPACING);
            for row in 0..rows {
                let start = (corner + row * width + x) as u32 as usize;
                let pixels = &mut band.pixels[start..start + SPACING];
                left.light(simd, &mut pixels[..LANES]);
                right.light(simd, &mut pixels[LANES..]);
            }
        }
        y += rows as i32;
    }

    // The columns that are left over do not fill a strip.
    if strips_width < area.w as usize {
        scalar(band, Rect { x: area.x + strips_width as i32, w: area.w - strips_width as i32, ..area }, map);
    }
}

/// The light along a row of samples, times 16, for each pixel from the grid's left edge.
struct InterpolatedRow<'a> {
    even: &'a mut [u32],
    odd: &'a mut [u32],
}

impl InterpolatedRow<'_> {
    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S, samples: &[Color]) {
        let lane = Channels { even: u16x16::from_fn(simd, |lane| column_of(lane)), odd: u16x16::from_fn(simd, |lane| column_of(lane) + 2) };
        let cells =
            self.even.as_chunks_mut::<SPACING>().0.iter_mut().zip(self.odd.as_chunks_mut::<SPACING>().0);
        for ((even, odd), ends) in cells.zip(samples.windows(2)) {
            // Broadcast the two samples to all lanes, and weight each lane by its own column.
            let (from, to) = (widened(simd, ends[0]), widened(simd, ends[1]));
            for offset in [0, LANES] {
                let (start, change) = (from * SPACING as u16 + (to - from) * offset as u16, to - from);
 let light = Channels { even: start + change * lane.even, odd: start + change * lane.odd };
                store(light.even.bitcast::<u32x8<S>>(), &mut even[offset..]);
                store(light.odd.bitcast::<u32x8<S>>(), &mut odd[offset..]);
            }
        }
    }

    #[inline(always)]
    fn at<S: Simd>(&self, simd: S, x: usize) -> Channels<S> {
        Channels { even: load(simd, &self.even[x..]).bitcast(), odd: load(simd, &self.odd[x..]).bitcast() }
    }
}

/// The light on eight columns in 8.8 fixed point, and how it changes from one row to the next.
struct Ramp<S: Simd> {
    level: Channels<S>,
    step: Channels<S>,
}

impl<S: Simd> Ramp<S> {
    #[inline(always)]
    fn new(simd: S, above: &InterpolatedRow, below: &InterpolatedRow, x: usize, row: usize) -> Self {
        let (above, below) = (above.at(simd, x), below.at(simd, x));
        Self { level: above.lerp(simd, below, u16x16::splat(simd, row as u16)), step: below.minus(above) }
    }

    /// Lights eight pixels and moves down a row.
    #[inline(always)]
    fn light(&mut self, simd: S, pixels: &mut [u32]) {
        // Each channel times 256, times twice the light, over 2¹⁶. Packing holds the result at 255.
        let [first, second] = halves::zip_bytes(u8x32::splat(simd, 0), load(simd, pixels).bitcast());
        let first = high_product(first, (self.level.even >> 7) & !1);
        let second = high_product(second, (self.level.odd >> 7) & !1);
        store(halves::pack_saturating(first, second).bitcast::<u32x8<S>>(), pixels);
        self.level = self.level.plus(self.step);
    }
}

#[inline(always)]
fn column_of(lane: usize) -> u16 { (lane / 8 * 4 + lane / 4 % 2) as u16 }
#[inline(always)]
fn widened<S: Simd>(simd: S, color: Color) -> u16x16<S> {
    halves::zip_bytes(u32x8::splat(simd, color.to_u32()).bitcast(), u8x32::splat(simd, 0))[0]
}
