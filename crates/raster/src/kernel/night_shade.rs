//! The colour of a pixel under night vision: greyed and dimmed, or a lid with static if it has no source.
//!
//! The grey mixes a pixel's three channels, so the even and odd bytes of [`lanes`](super::lanes) do not suit it. The
//! vector version instead turns 16 pixels into *planar* form, with one vector for each channel (structure of arrays).
//! It does so with masks and shifts alone, so pixels `n` and `n + 8` come to share a 32-bit lane. Their order does not
//! matter, because the same step puts them back.
//!
//! ```text
//! first    | 0  R0 G0 B0 |  ...  | 0  R7  G7  B7  |      pixels 0 to 7
//! second   | 0  R8 G8 B8 |  ...  | 0  R15 G15 B15 |      pixels 8 to 15
//!
//! low      | G8 B8|G0 B0 |  ...       the low halves of both
//! high     | 0  R8|0  R0 |  ...       the high halves of both
//!
//! red      |  R8  |  R0  |  ...       high & 0xff
//! green    |  G8  |  G0  |  ...       low >> 8
//! blue     |  B8  |  B0  |  ...       low & 0xff
//! ```
//!
//! Vectors cannot divide. Both divisions are a *multiplication by a fixed-point reciprocal*, of which only the high 16
//! bits are kept.

use fearless_simd::prelude::*;
use fearless_simd::{u16x16, u32x8};

use super::LANES;
use super::lanes::{HIGH_HALF, LOW_BYTE, LOW_HALF, Pixels, high_product, lane_numbers};
use crate::color::TOP_SHIFT;
use crate::{Color, NightVision};

/// The weights of red, green and blue in a pixel's grey (its luma), in percent.
const LUMA_WEIGHTS: [u16; 3] = [30, 59, 11];
/// 2¹⁹ / 100, rounded up. The high product drops 16 of those bits, and a shift the other 3.
const RECIPROCAL_100: u16 = 5243;
const RECIPROCAL_100_SHIFT: u32 = 3;
/// 2¹⁶ / 255, rounded down.
const RECIPROCAL_255: u16 = 257;

/// Static adds the same random amount to each channel, below this.
const MAX_STATIC_SHADES: f32 = 16.0;
/// Multiplying by this repeats a byte in all three channels.
const EACH_CHANNEL: u32 = 0x01_0101;
/// The two odd multipliers of [`hash`], and the shift between them.
const HASH_FIRST: u32 = 0x9e37_79b1;
const HASH_SECOND: u32 = 0x85eb_ca6b;
const HASH_SHIFT: u32 = 15;
/// Folds the high half of a hashed seed, which is the more random, into its low half.
const KEY_SHIFT: u32 = 16;

#[inline]
pub fn luma(color: Color) -> u32 {
    let weighted = color.channels().into_iter().zip(LUMA_WEIGHTS);
    weighted.map(|(channel, weight)| u32::from(channel) * u32::from(weight)).sum::<u32>() / 100
}

/// A multiply-xorshift-multiply hash, whose high bits look random. Unlike a random number generator it has no state,
/// so a pixel's static is the same whichever band, thread or lane works it out.
#[inline]
pub fn hash(number: u32, key: u32) -> u32 {
    let spread = number.wrapping_mul(HASH_FIRST).wrapping_add(key);
    (spread ^ spread >> HASH_SHIFT).wrapping_mul(HASH_SECOND)
}

/// The amounts of a [`NightVision`] as whole numbers, and the scalar formulas.
#[derive(Clone, Copy)]
pub struct Shading {
    /// Out of 256.
    pub greying: u32,
    /// Out of 255.
    pub brightness: u32,
    /// How many shades the static has.
    shades: u32,
    /// The seed, hashed so that one frame's static is not a shifted copy of the last one's.
    key: u32,
}

impl Shading {
    pub fn new(vision: NightVision) -> Self {
        let out_of = |amount: f32, whole: f32| (amount.clamp(0.0, 1.0) * whole).round() as u32;
        let key = hash(vision.seed, 1);
        Self {
            greying: out_of(vision.greying, 256.0),
            brightness: out_of(vision.brightness, 255.0),
            shades: out_of(vision.static_amount, MAX_STATIC_SHADES),
            key: key ^ key >> KEY_SHIFT,
        }
    }

    #[inline]
    pub fn shade(self, color: Color) -> u32 {
        let grey = luma(color);
        let greyed = color.map(|channel| (channel * (256 - self.greying) + grey * self.greying) / 256);
        greyed.map(|channel| channel * self.brightness / 255).to_u32()
    }

    /// Whether [`Self::shade`] changes nothing.
    pub fn keeps_colors(self) -> bool {
        self.greying == 0 && self.brightness == 255
    }

    /// What static adds to the pixel with this number, counted from the frame's top-left.
    #[inline]
    pub fn noise(self, number: u32) -> u32 {
        (hash(number, self.key) >> TOP_SHIFT) * self.shades / 256 * EACH_CHANNEL
    }
}

/// The same amounts in every lane, and the vector formulas.
pub struct VectorShading<S: Simd> {
    greying: u16x16<S>,
    /// 256 less the greying.
    keep: u16x16<S>,
    /// The brightness as a fraction of 2¹⁶. Full brightness does not fit 16 bits, and needs no multiplication.
    dimming: Option<u16x16<S>>,
    shades: u16x16<S>,
    /// The first step of the hash, for pixels 0 to 7.
    spread: u32x8<S>,
}

impl<S: Simd> VectorShading<S> {
    #[inline(always)]
    pub fn new(simd: S, Shading { greying, brightness, shades, key }: Shading) -> Self {
        Self {
            greying: u16x16::splat(simd, greying as u16),
            keep: u16x16::splat(simd, 256 - greying as u16),
            dimming: if brightness < 255 {
                Some(u16x16::splat(simd, dimming(brightness as u16)))
            } else {
                None
            },
            shades: u16x16::splat(simd, shades as u16),
            spread: lane_numbers(simd).bitcast::<u32x8<S>>() * HASH_FIRST + key,
        }
    }

    /// Greys and dims 16 pixels.
    #[inline(always)]
    pub fn shade(&self, [first, second]: [Pixels<S>; 2]) -> [Pixels<S>; 2] {
        // Split the pixels into planes, as in the diagram above.
        let [low, high] = transpose_halves(first, second);
        let (green_and_blue, red): (u16x16<S>, u16x16<S>) = (low.bitcast(), high.bitcast());
        let (red, green, blue) = (red & LOW_BYTE, green_and_blue >> 8, green_and_blue & LOW_BYTE);

        // The weighted sum is at most 25,500, so it fits a lane. Divide it by 100.
        let sum = red * LUMA_WEIGHTS[0] + green * LUMA_WEIGHTS[1] + blue * LUMA_WEIGHTS[2];
        let grey = high_product(sum, u16x16::splat(red.simd, RECIPROCAL_100)) >> RECIPROCAL_100_SHIFT;

        // Move each channel toward the grey, and then dim it.
        let (grey, keep) = (grey * self.greying, self.keep);
        let [mut red, mut green, mut blue] =
            [(red * keep + grey) >> 8, (green * keep + grey) >> 8, (blue * keep + grey) >> 8];
        if let Some(by) = self.dimming {
            (red, green, blue) = (high_product(red, by), high_product(green, by), high_product(blue, by));
        }

        // Join the planes into pixels again.
        transpose_halves(((green << 8) | blue).bitcast(), red.bitcast())
    }

    /// The static of 16 pixels, of which the first has this number.
    #[inline(always)]
    pub fn noise(&self, number: u32) -> [Pixels<S>; 2] {
        // The hash's first multiplication distributes over addition, so one scalar product serves all lanes.
        let spread = self.spread + number.wrapping_mul(HASH_FIRST);
        [self.finish_noise(spread), self.finish_noise(spread + HASH_FIRST.wrapping_mul(LANES as u32))]
    }

    /// Finishes the hash, scales its top byte to a shade, and puts that in all three channels.
    #[inline(always)]
    fn finish_noise(&self, spread: u32x8<S>) -> Pixels<S> {
        let random: u16x16<S> = (((spread ^ (spread >> HASH_SHIFT)) * HASH_SECOND) >> TOP_SHIFT).bitcast();
        let shade: u32x8<S> = ((random * self.shades) >> 8).bitcast();
        shade | (shade << 8) | (shade << 16)
    }
}

/// The factor whose high product with a byte is exactly `byte · brightness / 255`, for a brightness below 255.
#[inline(always)]
fn dimming(brightness: u16) -> u16 {
    RECIPROCAL_255 * brightness + 1
}

/// The low halves of both vectors' lanes in one vector, and the high halves in another. It is a 2x2 transpose, so
/// doing it again undoes it.
#[inline(always)]
fn transpose_halves<S: Simd>(first: u32x8<S>, second: u32x8<S>) -> [u32x8<S>; 2] {
    [(first & LOW_HALF) | (second << 16), (first >> 16) | (second & HIGH_HALF)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_reciprocals_divide_exactly_for_every_value_that_can_arise() {
        for sum in 0..=255 * 100 {
            assert_eq!((sum * u32::from(RECIPROCAL_100)) >> (16 + RECIPROCAL_100_SHIFT), sum / 100);
        }
        for (byte, brightness) in
            (0..=255).flat_map(|byte| (0..255).map(move |brightness| (byte, brightness)))
        {
            assert_eq!((byte * u32::from(dimming(brightness))) >> 16, byte * u32::from(brightness) / 255);
        }
    }
}
