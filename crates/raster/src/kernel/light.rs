//! Smooth coloured light: `pixel = pixel · light / 128`, up to 255, where `light` is the bilinear mix of the
//! four samples around the pixel.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u16x16, u32x8};

use super::lanes::{Channels, in_both_halves, lane_numbers, load, store};
use super::{Kernels, LANES, Scratch};
use crate::band::Band;
use crate::{Bitmap, Color, Rect};

/// The distance between samples. At 16, a byte times both weights just fits 16 bits.
pub const CELL: usize = 16;

/// Where the samples of a light operation lie, on the screen and in the draw list.
#[derive(Debug, Clone, Copy)]
pub struct LightGrid {
    /// The place of the first sample, at or up to 15 pixels before the frame's corner.
    left: i32,
    top: i32,
    per_row: u32,
    first: u32,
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
            let first = -origin.wrapping_neg().rem_euclid(CELL as i32);
            (first, (first..(length.min(Bitmap::MAX_SIDE) + CELL as u32) as i32).step_by(CELL))
        };
        let ((left, columns), (top, rows)) = (places(origin_x, width), places(origin_y, height));
        let grid = Self { left, top, per_row: columns.len() as u32, first: samples.len() as u32 };
        for y in rows {
            let start = samples.len();
            samples.resize(start + columns.len(), Color::BLACK);
            light_row((left, y), &mut samples[start..]);
        }
        grid
    }

    pub fn over(self, samples: &[Color]) -> Field<'_> {
        Field { grid: self, samples: &samples[self.first as usize..] }
    }
}

#[derive(Clone, Copy)]
pub struct Field<'a> {
    grid: LightGrid,
    samples: &'a [Color],
}

impl<'a> Field<'a> {
    /// The light that falls on pixel `x`, `y`.
    #[inline]
    pub fn at(self, x: i32, y: i32) -> Color {
        let (x, y) = ((x - self.grid.left) as usize, (y - self.grid.top) as usize);
        let (above, below) = (&self.row(y / CELL)[x / CELL..], &self.row(y / CELL + 1)[x / CELL..]);
        between([above[0], above[1], below[0], below[1]], x % CELL, y % CELL)
    }

    #[inline(always)]
    fn row(self, row: usize) -> &'a [Color] {
        &self.samples[row * self.grid.per_row as usize..][..self.grid.per_row as usize]
    }
}

/// The light so many sixteenths across and down a square, from its two upper corners and its two lower ones.
#[inline]
pub(super) fn between(corners: [Color; 4], across: usize, down: usize) -> Color {
    let corners = corners.map(Color::channels);
    let mix = |from: usize, to: usize, part: usize| from * (CELL - part) + to * part;
    Color::from_channels(std::array::from_fn(|channel| {
        let corner = |index: usize| usize::from(corners[index][channel]);
        let (upper, lower) = (mix(corner(0), corner(1), across), mix(corner(2), corner(3), across));
        (mix(upper, lower, down) / (CELL * CELL)) as u8
    }))
}

pub fn draw(kernels: Kernels, band: &mut Band, area: Rect, field: Field, scratch: &mut Scratch) {
    match kernels {
        Kernels::Scalar => scalar(band, area, field),
        Kernels::Vector(level) => dispatch!(level, simd => vector(simd, band, area, field, scratch)),
    }
}

fn scalar(band: &mut Band, area: Rect, field: Field) {
    for y in area.rows() {
        for (pixel, x) in band.row(area, y).iter_mut().zip(area.columns()) {
            let lit =
                Color::hex(*pixel).zip(field.at(x, y), |channel, light| (channel * light / 128).min(255));
            *pixel = lit.to_u32();
        }
    }
}

/// Mixes each row of samples across once. Then it walks down strips one cache line wide, where the light
/// changes by a fixed step that stays in registers.
#[inline(always)]
fn vector<S: Simd>(simd: S, band: &mut Band, area: Rect, field: Field, scratch: &mut Scratch) {
    let strips_width = area.w as usize / CELL * CELL;
    let [even, odd, other_even, other_odd] = scratch.rows(field.grid.per_row as usize * CELL);
    let (mut above, mut below) = (MixedRow { even, odd }, MixedRow { even: other_even, odd: other_odd });
    let (first_x, mut y) = ((area.x - field.grid.left) as usize, area.y);
    below.mix(simd, field.row((y - field.grid.top) as usize / CELL));
    while y < area.bottom() {
        let below_top = (y - field.grid.top) as usize;
        let rows = (CELL - below_top % CELL).min((area.bottom() - y) as usize);
        std::mem::swap(&mut above, &mut below);
        below.mix(simd, field.row(below_top / CELL + 1));
        let (corner, width) = (band.index(area.x, y), band.width);
        for x in (0..strips_width).step_by(CELL) {
            let mut left = Ramp::new(simd, &above, &below, first_x + x, below_top % CELL);
            let mut right = Ramp::new(simd, &above, &below, first_x + x + LANES, below_top % CELL);
            for row in 0..rows {
                let start = (corner + row * width + x) as u32 as usize;
                let pixels = &mut band.pixels[start..start + CELL];
                left.light(simd, &mut pixels[..LANES]);
                right.light(simd, &mut pixels[LANES..]);
            }
        }
        y += rows as i32;
    }
    if strips_width < area.w as usize {
        scalar(
            band,
            Rect { x: area.x + strips_width as i32, w: area.w - strips_width as i32, ..area },
            field,
        );
    }
}

/// The light along a row of samples, times 16, for each pixel from the grid's left edge.
struct MixedRow<'a> {
    even: &'a mut [u32],
    odd: &'a mut [u32],
}

impl MixedRow<'_> {
    #[inline(always)]
    fn mix<S: Simd>(&mut self, simd: S, samples: &[Color]) {
        let lane = in_both_halves(lane_numbers(simd).bitcast());
        let cells = self.even.as_chunks_mut::<CELL>().0.iter_mut().zip(self.odd.as_chunks_mut::<CELL>().0);
        for ((even, odd), ends) in cells.zip(samples.windows(2)) {
            let from = Channels::of(u32x8::splat(simd, ends[0].to_u32()));
            let to = Channels::of(u32x8::splat(simd, ends[1].to_u32()));
            for offset in [0, LANES] {
                let mixed = from.mix(simd, to, lane + offset as u16);
                store(mixed.even.bitcast::<u32x8<S>>(), &mut even[offset..]);
                store(mixed.odd.bitcast::<u32x8<S>>(), &mut odd[offset..]);
            }
        }
    }

    #[inline(always)]
    fn at<S: Simd>(&self, simd: S, x: usize) -> Channels<S> {
        Channels { even: load(simd, &self.even[x..]).bitcast(), odd: load(simd, &self.odd[x..]).bitcast() }
    }
}

/// The light on eight columns, times 256, and how it changes from one row to the next.
struct Ramp<S: Simd> {
    level: Channels<S>,
    step: Channels<S>,
}

impl<S: Simd> Ramp<S> {
    #[inline(always)]
    fn new(simd: S, above: &MixedRow, below: &MixedRow, x: usize, row: usize) -> Self {
        let (above, below) = (above.at(simd, x), below.at(simd, x));
        Self { level: above.mix(simd, below, u16x16::splat(simd, row as u16)), step: below.minus(above) }
    }

    /// Lights eight pixels and moves down a row.
    #[inline(always)]
    fn light(&mut self, simd: S, pixels: &mut [u32]) {
        store(Channels::of(load(simd, pixels)).times(self.level.over_256()).pack_over_128(), pixels);
        self.level = self.level.plus(self.step);
    }
}
