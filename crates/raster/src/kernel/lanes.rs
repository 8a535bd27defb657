//! Arithmetic on eight pixels at a time.
//!
//! A vector holds eight pixels. A channel is a byte, but the product of two bytes needs 16 bits, so there is no room to
//! multiply in place. [`Channels`] splits the vector into its even and odd bytes, each alone in a 16-bit lane. This is the
//! vector form of the SWAR trick (SIMD within a register) of masking a pixel with `0x00ff00ff`.
//!
//! ```text
//!                     pixel 7                pixel 1         pixel 0
//! pixels  u32x8   | T  R  G  B | ....... | T  R  G  B  | T  R  G  B  |    T is the top byte
//! even    u16x16  | 0  R| 0  B | ....... | 0  R| 0  B  | 0  R| 0  B  |    pixels & 0x00ff in each lane
//! odd     u16x16  | 0  T| 0  G | ....... | 0  T| 0  G  | 0  T| 0  G  |    pixels >> 8 in each lane
//! ```
//!
//! After a multiplication, the high byte of each lane is the product divided by 256. One shift and one mask put those
//! bytes back where they came from:
//!
//! ```text
//! even >> 8       | 0  R| 0  B |
//! odd & 0xff00    | T  0| G  0 |
//! or              | T  R  G  B |
//! ```
//!
//! The usual way is to widen bytes to 16 bits and narrow them again. That moves data between lanes, and measures 1.75
//! times slower.

use fearless_simd::prelude::*;
use fearless_simd::{i32x8, mask32x8, u8x32, u16x16, u32x8};

use super::LANES;
use crate::color::TOP_SHIFT;

/// The two bytes of a 16-bit lane.
pub const LOW_BYTE: u16 = 0x00ff;
const HIGH_BYTE: u16 = 0xff00;
/// The two halves of a 32-bit lane.
pub const LOW_HALF: u32 = 0x0000_ffff;
pub const HIGH_HALF: u32 = 0xffff_0000;
/// The weights of [`Channels::lerp`] add up to this. A byte times two such weights just fits 16 bits.
pub const LERP_STEPS: usize = 16;

pub type Pixels<S> = u32x8<S>;

#[inline(always)]
pub fn load<S: Simd>(simd: S, pixels: &[u32]) -> Pixels<S> {
    u32x8::from_slice(simd, &pixels[..LANES])
}

#[inline(always)]
pub fn store<S: Simd>(vector: Pixels<S>, pixels: &mut [u32]) {
    vector.store_slice(&mut pixels[..LANES]);
}

/// A gather: eight pixels from anywhere in `pixels`, loaded one by one.
#[inline(always)]
pub fn gather<S: Simd>(simd: S, pixels: &[u32], indices: &[u32; LANES]) -> Pixels<S> {
    u32x8::from_fn(
        simd,
        #[inline(always)]
        |lane| pixels[indices[lane] as usize],
    )
}

/// Each lane's own number, 0 to 7 (an iota vector).
#[inline(always)]
pub fn lane_numbers<S: Simd>(simd: S) -> i32x8<S> {
    i32x8::simd_from(simd, [0, 1, 2, 3, 4, 5, 6, 7])
}

/// The lanes whose sign bit is set. Among texels that are each opaque or clear, those are the clear ones.
#[inline(always)]
pub fn sign_bit_set<S: Simd>(vector: Pixels<S>) -> mask32x8<S> {
    vector.bitcast::<i32x8<S>>().simd_lt(0)
}

/// Copies the low half of each 32-bit lane into its high half, which must be 0: `| 0 | n |` becomes `| n | n |`.
/// One number for each pixel then lines up with all of that pixel's [`Channels`].
#[inline(always)]
pub fn in_both_halves<S: Simd>(vector: Pixels<S>) -> u16x16<S> {
    (vector | (vector << 16)).bitcast()
}

/// Adds channel to channel, and holds each sum at 255.
#[inline(always)]
pub fn add_saturating<S: Simd>(one: Pixels<S>, other: Pixels<S>) -> Pixels<S> {
    one.bitcast::<u8x32<S>>().saturating_add(other.bitcast::<u8x32<S>>()).bitcast()
}

/// Each pixel's top byte, in both halves of its lane.
#[inline(always)]
pub fn top_bytes<S: Simd>(pixels: Pixels<S>) -> u16x16<S> {
    in_both_halves(pixels >> TOP_SHIFT)
}

/// The channels of eight pixels, each in 16 bits, where a product of two bytes fits.
#[derive(Clone, Copy)]
pub struct Channels<S: Simd> {
    /// Blue and red.
    pub even: u16x16<S>,
    /// Green and the top byte.
    pub odd: u16x16<S>,
}

impl<S: Simd> Channels<S> {
    #[inline(always)]
    pub fn of(pixels: Pixels<S>) -> Self {
        let halves: u16x16<S> = pixels.bitcast();
        Self { even: halves & LOW_BYTE, odd: halves >> 8 }
    }

    /// The same red, green and blue in every pixel, and 0 for the top byte.
    #[inline(always)]
    pub fn splat(simd: S, [red, green, blue]: [u32; 3]) -> Self {
        Self {
            even: u32x8::splat(simd, red << 16 | blue).bitcast(),
            odd: u32x8::splat(simd, green).bitcast(),
        }
    }

    /// One factor for all channels of each pixel.
    #[inline(always)]
    pub fn uniform(factor: u16x16<S>) -> Self {
        Self { even: factor, odd: factor }
    }

    #[inline(always)]
    pub fn times(self, other: Self) -> Self {
        Self { even: self.even * other.even, odd: self.odd * other.odd }
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Self { even: self.even + other.even, odd: self.odd + other.odd }
    }

    #[inline(always)]
    pub fn minus(self, other: Self) -> Self {
        Self { even: self.even - other.even, odd: self.odd - other.odd }
    }

    #[inline(always)]
    pub fn div_256(self) -> Self {
        Self { even: self.even >> 8, odd: self.odd >> 8 }
    }

    /// Linear interpolation, times 16: `self · 16 + (to − self) · part`. A negative difference wraps around in its
    /// 16 bits, and the sum wraps back, so no signed arithmetic is needed.
    #[inline(always)]
    pub fn lerp(self, simd: S, to: Self, part: u16x16<S>) -> Self {
        self.times(Self::uniform(u16x16::splat(simd, LERP_STEPS as u16)))
            .plus(to.minus(self).times(Self::uniform(part)))
    }

    /// Pixels again, with each channel divided by 128 and held at 255. A saturating addition doubles each lane, and
    /// its high byte is then the clamped quotient.
    #[inline(always)]
    pub fn pack_div_128(self) -> Pixels<S> {
        Self { even: self.even.saturating_add(self.even), odd: self.odd.saturating_add(self.odd) }
            .pack_div_256()
    }

    /// Pixels again, with each channel divided by 256.
    #[inline(always)]
    pub fn pack_div_256(self) -> Pixels<S> {
        ((self.even >> 8) | (self.odd & HIGH_BYTE)).bitcast()
    }
}

/// SSE2 has no byte shuffle, and a gather is faster there than an emulated one.
#[inline(always)]
pub fn shuffles_bytes<S: Simd>(simd: S) -> bool {
    match simd.level() {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        fearless_simd::Level::Sse2(_) => false,
        level => !level.is_fallback(),
    }
}

/// `values · factor / 2¹⁶`. The compiler turns this into one multiply-high instruction (`pmulhuw` on x86).
#[inline(always)]
pub fn high_product<S: Simd>(values: u16x16<S>, factor: u16x16<S>) -> u16x16<S> {
    let (low, high) = values.widening_mul(factor);
    low.bitcast::<u16x16<S>>().unzip_high(high.bitcast::<u16x16<S>>())
}
