//! Night vision: each pixel reads the stage before through the `warp`, and is greyed and dimmed. One whose
//! source is outside the frame shows red static.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i16x16, i32x8, u16x16, u32x8};

use super::lanes::{Channels, Pixels, gather, in_both_halves, lane_numbers, load, store, top_bit_set};
use super::warp::WarpMap;
use super::{Kernels, LANES, Scratch};
use crate::raster::band::Band;
use crate::raster::explain::Triple;
use crate::raster::{Bitmap, Color, NightVision, Rect};

/// The darkest static. Up to 15 is added to each channel.
const LID: u32 = 0x4c_0000;
/// Odd multipliers that scatter neighbouring pixels' numbers, for the static.
const SCATTER: [u32; 2] = [0x9e37_79b1, 0x85eb_ca6b];

pub fn draw(
    kernels: Kernels,
    band: &mut Band,
    area: Rect,
    vision: NightVision,
    source: &Bitmap,
    map: &WarpMap,
    scratch: &mut Scratch,
) {
    let shading = Shading::new(vision);
    match kernels {
        Kernels::Scalar => scalar(band, area, shading, source, map),
        Kernels::Vector(level) => {
            dispatch!(level, simd => vector(simd, band, area, shading, source, map, scratch));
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

    #[inline(always)]
    fn shade_vector<S: Simd>(self, simd: S, colors: Pixels<S>) -> Pixels<S> {
        let channels = Channels::of(colors);
        let weights = Channels::splat(simd, [30, 59, 11]);
        let weighted = dot(channels.even, weights.even) + dot(channels.odd, weights.odd);
        // Times 5243 over 2¹⁹ is exactly over 100 for every sum that can arise.
        let grey = dot::<S>(weighted.bitcast(), u16x16::splat(simd, 5243)) >> 19;
        let grey = Channels::uniform(in_both_halves(grey) * self.greying as u16);
        let greyed = channels.times(Channels::splat(simd, [256 - self.greying; 3])).plus(grey);
        if self.brightness == 255 {
            return greyed.pack_over_256() & 0x00ff_ffff;
        }
        let product = greyed.over_256().times(Channels::splat(simd, [self.brightness; 3]));
        // Likewise (n + n / 256 + 1) / 256 is exactly n / 255.
        product.plus(product.over_256()).plus(Channels::splat(simd, [1; 3])).pack_over_256()
    }

    #[inline(always)]
    fn noise_vector<S: Simd>(self, simd: S, first_pixel: u32) -> Pixels<S> {
        let first = first_pixel.wrapping_mul(SCATTER[0]).wrapping_add(self.key);
        let spread = lane_numbers(simd).bitcast::<u32x8<S>>() * SCATTER[0] + first;
        let random: u16x16<S> = (((spread ^ (spread >> 15)) * SCATTER[1]) >> 24).bitcast();
        let shade: u32x8<S> = ((random * self.shades as u16) >> 8).bitcast();
        (shade | (shade << 8) | (shade << 16)) + LID
    }
}

/// A number whose high bits look random.
fn scatter(number: u32, key: u32) -> u32 {
    let spread = number.wrapping_mul(SCATTER[0]).wrapping_add(key);
    (spread ^ spread >> 15).wrapping_mul(SCATTER[1])
}

/// Multiplies halves, which must be under 2¹⁵, and adds the two products of each pixel.
#[inline(always)]
fn dot<S: Simd>(left: u16x16<S>, right: u16x16<S>) -> u32x8<S> {
    left.bitcast::<i16x16<S>>().pairwise_dot_product(right.bitcast::<i16x16<S>>()).bitcast()
}

fn scalar(band: &mut Band, area: Rect, shading: Shading, source: &Bitmap, map: &WarpMap) {
    let (width, source) = (source.width() as i32, source.pixels());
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

/// Two short passes a row: find the sources, then gather and shade. Gathering is scalar and shading is not, so
/// in one loop they keep different parts of the core busy.
#[inline(always)]
fn vector<S: Simd>(
    simd: S,
    band: &mut Band,
    area: Rect,
    shading: Shading,
    source: &Bitmap,
    map: &WarpMap,
    scratch: &mut Scratch,
) {
    let whole = area.w as usize / LANES * LANES;
    let colors = source.pixels();
    warm(&colors[area.y as usize * band.width..area.bottom() as usize * band.width]);
    let [indices] = scratch.rows(band.width + 3 * LANES);
    for y in area.rows() {
        find_sources(simd, map, y, indices);
        let indices = &indices[LANES + area.x as usize..][..whole];
        let row = &mut band.row(area, y)[..whole];
        let mut number = y as u32 * source.width() + area.x as u32;
        for (pixels, indices) in row.as_chunks_mut::<LANES>().0.iter_mut().zip(indices.as_chunks::<LANES>().0)
        {
            let places = load(simd, indices);
            let outside = top_bit_set(places);
            let shaded = if outside.all_false() {
                shading.shade_vector(simd, gather(simd, colors, indices))
            } else if outside.all_true() {
                shading.noise_vector(simd, number)
            } else {
                let inside = outside.select(u32x8::splat(simd, 0), places);
                let shaded = shading.shade_vector(simd, gather(simd, colors, &inside));
                outside.select(shading.noise_vector(simd, number), shaded)
            };
            store(shaded, pixels);
            number += LANES as u32;
        }
    }
    if whole < area.w as usize {
        scalar(
            band,
            Rect { x: area.x + whole as i32, w: area.w - whole as i32, ..area },
            shading,
            source,
            map,
        );
    }
}

/// Reads a pixel from each cache line, in order, which the core sees coming. The gather's first touch of a line is
/// aslant and unforeseen, and waiting for those was nearly half of the kernel's time.
#[inline(always)]
fn warm(pixels: &[u32]) {
    std::hint::black_box(pixels.iter().step_by(16).fold(0, |all, pixel| all ^ pixel));
}

/// Unfolds a row of the map into the index of each pixel's source, or all ones for outside. The row starts one
/// vector into `indices`, which leaves room to overrun at both ends.
#[inline(always)]
fn find_sources<S: Simd>(simd: S, map: &WarpMap, y: i32, indices: &mut [u32]) {
    let (frame, (centre_x, centre_y)) = (map.warp.frame, map.warp.centre());
    let offsets = map.row(y.abs_diff(centre_y) as usize).as_chunks::<LANES>().0;
    let down = if y < centre_y { -1 } else { 1 };
    let (rightward, leftward) = (pair(simd, 1, down), pair(simd, -1, down));
    let (centre, strides) = (pair(simd, centre_x, centre_y), pair(simd, 1, frame.w));
    let last = pair(simd, frame.w - 1, frame.h - 1);
    let left = indices[..LANES + centre_x as usize + 1].as_rchunks_mut::<LANES>().1.iter_mut().rev();
    for (indices, offsets) in left.zip(offsets) {
        let places = centre + load(simd, offsets).bitcast::<i16x16<S>>() * leftward;
        store(index_of(places, last, strides).reverse(), indices);
    }
    let right = indices[LANES + centre_x as usize..].as_chunks_mut::<LANES>().0.iter_mut();
    for (indices, offsets) in right.zip(offsets) {
        let places = centre + load(simd, offsets).bitcast::<i16x16<S>>() * rightward;
        store(index_of(places, last, strides), indices);
    }
}

/// An x and a y in every lane, packed as the map packs them.
#[inline(always)]
fn pair<S: Simd>(simd: S, x: i32, y: i32) -> i16x16<S> {
    i32x8::splat(simd, y << 16 | x & 0xffff).bitcast()
}

#[inline(always)]
fn index_of<S: Simd>(places: i16x16<S>, last: i16x16<S>, strides: i16x16<S>) -> u32x8<S> {
    // Seen as unsigned, a negative place is far past the last.
    let excess = places.bitcast::<u16x16<S>>().saturating_sub(last.bitcast::<u16x16<S>>());
    let inside = excess.bitcast::<i32x8<S>>().simd_eq(0);
    (places.pairwise_dot_product(strides) | !inside.to_vector()).bitcast()
}
