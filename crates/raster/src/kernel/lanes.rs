//! Eight pixels at a time.

use fearless_simd::prelude::*;
use fearless_simd::{i32x8, mask32x8, u16x16, u32x8};

use super::LANES;

pub type Pixels<S> = u32x8<S>;

#[inline(always)]
pub fn load<S: Simd>(simd: S, pixels: &[u32]) -> Pixels<S> {
    u32x8::from_slice(simd, &pixels[..LANES])
}

#[inline(always)]
pub fn store<S: Simd>(vector: Pixels<S>, pixels: &mut [u32]) {
    vector.store_slice(&mut pixels[..LANES]);
}

/// Eight pixels from anywhere in `pixels`.
#[inline(always)]
pub fn gather<S: Simd>(simd: S, pixels: &[u32], indices: &[u32; LANES]) -> Pixels<S> {
    u32x8::from_fn(
        simd,
        #[inline(always)]
        |lane| pixels[indices[lane] as usize],
    )
}

/// Each lane's own number.
#[inline(always)]
pub fn lane_numbers<S: Simd>(simd: S) -> i32x8<S> {
    i32x8::simd_from(simd, [0, 1, 2, 3, 4, 5, 6, 7])
}

/// The lanes whose top bit is set. In a cutout those are the clear texels.
#[inline(always)]
pub fn top_bit_set<S: Simd>(vector: Pixels<S>) -> mask32x8<S> {
    vector.bitcast::<i32x8<S>>().simd_lt(0)
}

/// Each lane's low 16 bits, in both of its halves.
#[inline(always)]
pub fn in_both_halves<S: Simd>(vector: Pixels<S>) -> u16x16<S> {
    (vector | (vector << 16)).bitcast()
}

/// The channels of eight pixels, each in 16 bits, where a product of two bytes fits.
///
/// Masking out the even and the odd bytes moves nothing between lanes. Widening and narrowing does, and
/// measures 1.75 times slower.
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
        Self { even: halves & 0x00ff, odd: halves >> 8 }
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
    pub fn over_256(self) -> Self {
        Self { even: self.even >> 8, odd: self.odd >> 8 }
    }

    /// `self · (16 − part) + to · part`. A falling difference wraps, and the sum wraps back.
    #[inline(always)]
    pub fn mix(self, simd: S, to: Self, part: u16x16<S>) -> Self {
        self.times(Self::uniform(u16x16::splat(simd, 16))).plus(to.minus(self).times(Self::uniform(part)))
    }

    /// Doubling with saturation, then taking the high byte, divides by 128 and stops at 255.
    #[inline(always)]
    pub fn pack_over_128(self) -> Pixels<S> {
        Self { even: self.even.saturating_add(self.even), odd: self.odd.saturating_add(self.odd) }
            .pack_over_256()
    }

    /// Pixels again, with each channel divided by 256.
    #[inline(always)]
    pub fn pack_over_256(self) -> Pixels<S> {
        ((self.even >> 8) | (self.odd & 0xff00)).bitcast()
    }
}
