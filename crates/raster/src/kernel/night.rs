//! Night vision: each pixel reads the stage before through the `warp`, and is greyed and dimmed. One whose
//! source is outside the frame shows red static.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u16x16, u32x8};

use super::lanes::{Pixels, lane_numbers, load, store, top_bit_set};
use super::sources::Sources;
use super::warp::WarpMap;
use super::{Kernels, LANES, Scratch};
use crate::band::Band;
use crate::explain::Triple;
use crate::{Color, NightVision, Rect};

/// The darkest static. Up to 15 is added to each channel.
const LID: u32 = 0x4c_0000;
/// Odd multipliers that scatter neighbouring pixels' numbers, for the static.
const SCATTER: [u32; 2] = [0x9e37_79b1, 0x85eb_ca6b];
/// The pixels that are shaded at a time: two vectors, and one cache line.
const RUN: usize = 2 * LANES;
/// How far below the row in hand the source is read ahead.
const ROWS_AHEAD: i32 = 4;

type Run = [u32; RUN];

pub fn draw(
    kernels: Kernels,
    band: &mut Band,
    area: Rect,
    vision: NightVision,
    source: &[u32],
    sources: &Sources,
    scratch: &mut Scratch,
) {
    let shading = Shading::new(vision);
    match kernels {
        Kernels::Scalar => scalar(band, area, shading, source, &sources.map),
        Kernels::Vector(level) => {
            dispatch!(level, simd => vector(simd, band, area, shading, source, sources, scratch));
        }
    }
}

/// The formula, with one pixel's numbers in it. Static has no `source`.
pub fn arithmetic(vision: NightVision, source: Option<Color>, after: Color) -> String {
    let Shading { greying, brightness, .. } = Shading::new(vision);
    match source {
        Some(color) => format!(
            "({} * {} + {} * {greying}) / 256 * {brightness} / 255",
            Triple::from(color),
            256 - greying,
            grey_of(color)
        ),
        None => format!("{} + {}", Triple::from(Color::hex(LID)), after.channels()[2]),
    }
}

#[inline]
fn grey_of(color: Color) -> u32 {
    let [red, green, blue] = color.channels().map(u32::from);
    (30 * red + 59 * green + 11 * blue) / 100
}

/// The amounts of a [`NightVision`] as whole numbers.
#[derive(Clone, Copy)]
struct Shading {
    /// Out of 256.
    greying: u32,
    /// Out of 255.
    brightness: u32,
    /// How many shades the static has, up to 16.
    shades: u32,
    /// The seed, scattered, so that one frame's static is not the last one's moved along.
    key: u32,
}

impl Shading {
    fn new(vision: NightVision) -> Self {
        let out_of = |amount: f32, whole: f32| (amount.clamp(0.0, 1.0) * whole).round() as u32;
        let key = scatter(vision.seed, 1);
        Self {
            greying: out_of(vision.greying, 256.0),
            brightness: out_of(vision.brightness, 255.0),
            shades: out_of(vision.static_amount, 16.0),
            key: key ^ key >> 16,
        }
    }

    fn shade(self, color: Color) -> u32 {
        let grey = grey_of(color);
        let greyed = color.map(|channel| (channel * (256 - self.greying) + grey * self.greying) / 256);
        greyed.map(|channel| channel * self.brightness / 255).to_u32()
    }

    /// The static of the pixel with this number, counted from the frame's top-left.
    fn noise(self, pixel: u32) -> u32 {
        LID + (scatter(pixel, self.key) >> 24) * self.shades / 256 * 0x01_0101
    }
}

/// The same amounts in every lane.
struct Shader<S: Simd> {
    greying: u16x16<S>,
    /// What the greying leaves.
    keep: u16x16<S>,
    /// For a brightness `n` below 255, `257n + 1`. Times that over 2¹⁶ is exactly times `n` over 255.
    dimming: Option<u16x16<S>>,
    shades: u16x16<S>,
    key: u32x8<S>,
}

impl<S: Simd> Shader<S> {
    #[inline(always)]
    fn new(simd: S, Shading { greying, brightness, shades, key }: Shading) -> Self {
        Self {
            greying: u16x16::splat(simd, greying as u16),
            keep: u16x16::splat(simd, 256 - greying as u16),
            dimming: if brightness < 255 {
                Some(u16x16::splat(simd, 257 * brightness as u16 + 1))
            } else {
                None
            },
            shades: u16x16::splat(simd, shades as u16),
            key: lane_numbers(simd).bitcast::<u32x8<S>>() * SCATTER[0] + key,
        }
    }

    /// Shades the `colors` that were fetched from `indices`. The first is the pixel with this `number`.
    #[inline(always)]
    fn show(&self, simd: S, indices: &Run, colors: &Run, number: u32) -> [Pixels<S>; 2] {
        let ([first, second], colors) = (halves(simd, indices), halves(simd, colors));
        if top_bit_set(first | second).all_false() {
            return self.shade(colors);
        }
        let spread = self.key + number.wrapping_mul(SCATTER[0]);
        let noise = [self.noise(spread), self.noise(spread + SCATTER[0].wrapping_mul(LANES as u32))];
        if top_bit_set(first & second).all_true() {
            return noise;
        }
        let shaded = self.shade(colors);
        [top_bit_set(first).select(noise[0], shaded[0]), top_bit_set(second).select(noise[1], shaded[1])]
    }

    /// Sixteen pixels fill a vector with each channel, which leaves no lane idle.
    #[inline(always)]
    fn shade(&self, [first, second]: [Pixels<S>; 2]) -> [Pixels<S>; 2] {
        let [low, high] = swap_halves(first, second);
        let (green_and_blue, red): (u16x16<S>, u16x16<S>) = (low.bitcast(), high.bitcast());
        let (red, green, blue) = (red & 0xff, green_and_blue >> 8, green_and_blue & 0xff);
        // Times 5243 over 2¹⁹ is exactly over 100 for every sum that can arise.
        let grey = high_product(red * 30 + green * 59 + blue * 11, u16x16::splat(red.simd, 5243)) >> 3;
        let (grey, keep) = (grey * self.greying, self.keep);
        let [mut red, mut green, mut blue] =
            [(red * keep + grey) >> 8, (green * keep + grey) >> 8, (blue * keep + grey) >> 8];
        if let Some(by) = self.dimming {
            (red, green, blue) = (high_product(red, by), high_product(green, by), high_product(blue, by));
        }
        swap_halves(((green << 8) | blue).bitcast(), red.bitcast())
    }

    #[inline(always)]
    fn noise(&self, spread: u32x8<S>) -> Pixels<S> {
        let random: u16x16<S> = (((spread ^ (spread >> 15)) * SCATTER[1]) >> 24).bitcast();
        let shade: u32x8<S> = ((random * self.shades) >> 8).bitcast();
        (shade | (shade << 8) | (shade << 16)) + LID
    }
}

/// A number whose high bits look random.
fn scatter(number: u32, key: u32) -> u32 {
    let spread = number.wrapping_mul(SCATTER[0]).wrapping_add(key);
    (spread ^ spread >> 15).wrapping_mul(SCATTER[1])
}

/// The low halves of both in one vector, and the high halves in another. Doing it again undoes it.
#[inline(always)]
fn swap_halves<S: Simd>(first: u32x8<S>, second: u32x8<S>) -> [u32x8<S>; 2] {
    [(first & 0xffff) | (second << 16), (first >> 16) | (second & 0xffff_0000)]
}

/// Times `factor`, over 2¹⁶. The compiler knows this for one instruction.
#[inline(always)]
fn high_product<S: Simd>(values: u16x16<S>, factor: u16x16<S>) -> u16x16<S> {
    let (low, high) = values.widening_mul(factor);
    low.bitcast::<u16x16<S>>().unzip_high(high.bitcast::<u16x16<S>>())
}

fn scalar(band: &mut Band, area: Rect, shading: Shading, source: &[u32], map: &WarpMap) {
    let width = band.width as i32;
    for y in area.rows() {
        for (pixel, x) in band.row(area, y).iter_mut().zip(area.columns()) {
            *pixel = match map.source(x, y) {
                Some((from_x, from_y)) => {
                    shading.shade(Color::hex(source[(from_y * width + from_x) as usize]))
                }
                None => shading.noise((y * width + x) as u32),
            };
        }
    }
}

/// Fetches each row's sources while it shades the row before. Fetching is scalar and shading is not, so in one loop
/// they keep different parts of the core busy, and neither waits for the other.
#[inline(always)]
fn vector<S: Simd>(
    simd: S,
    band: &mut Band,
    area: Rect,
    shading: Shading,
    source: &[u32],
    sources: &Sources,
    scratch: &mut Scratch,
) {
    let (whole, colors) = (area.w as usize / RUN * RUN, source);
    let [mut indices, mut fetched, mut next_indices, mut next_fetched] = scratch.rows(sources.stride());
    let shader = Shader::new(simd, shading);
    // Hidden from the optimiser, its factors are read where they are used, and each high product is one instruction.
    let (shader, mut touched) = (std::hint::black_box(&shader), 0);
    let row_at = |y: i32| y.min(sources.map.warp.frame.h - 1);
    for next in area.y..=area.bottom() {
        // The first round has nothing to shade yet, and the second covers what it writes.
        let y = (next - 1).max(area.y);
        sources.find(simd, row_at(next), next_indices);
        let ahead = runs(colors, row_at(next + ROWS_AHEAD) as usize * band.width + area.x as usize, whole);
        let mut number = y as u32 * band.width as u32 + area.x as u32;
        let places = runs(sources.row(y, indices), area.x as usize, whole);
        let next_places = runs(sources.row(row_at(next), next_indices), area.x as usize, whole);
        let row = &mut band.row(area, y).as_chunks_mut::<RUN>().0[..ahead.len()];
        let (ready, next_ready) = (runs(fetched, 0, whole), next_fetched[..whole].as_chunks_mut().0);
        for (run, pixels) in row.iter_mut().enumerate() {
            // A read in order, which the core sees coming, spares the fetch its wait for a line that it meets aslant.
            touched ^= ahead[run][0];
            fetch(simd, colors, &next_places[run], &mut next_ready[run]);
            let [first, second] = shader.show(simd, &places[run], &ready[run], number);
            store(first, pixels);
            store(second, &mut pixels[LANES..]);
            number += RUN as u32;
        }
        (indices, fetched, next_indices, next_fetched) = (next_indices, next_fetched, indices, fetched);
    }
    std::hint::black_box(touched);
    if whole < area.w as usize {
        scalar(
            band,
            Rect { x: area.x + whole as i32, w: area.w - whole as i32, ..area },
            shading,
            source,
            &sources.map,
        );
    }
}

#[inline(always)]
fn runs(pixels: &[u32], start: usize, len: usize) -> &[Run] {
    pixels[start..][..len].as_chunks().0
}

#[inline(always)]
fn halves<S: Simd>(simd: S, run: &Run) -> [u32x8<S>; 2] {
    [load(simd, run), load(simd, &run[LANES..])]
}

/// Where an index is outside, `into` keeps what it held.
#[inline(always)]
fn fetch<S: Simd>(simd: S, colors: &[u32], indices: &Run, into: &mut Run) {
    let [first, second] = halves(simd, indices);
    if top_bit_set(first & second).all_true() {
        return;
    }
    for (color, &index) in into.iter_mut().zip(indices) {
        match colors.get(index as usize) {
            Some(&found) => *color = found,
            None => seldom(),
        }
    }
}

/// Keeps the usual path straight.
#[cold]
#[inline(always)]
fn seldom() {}
