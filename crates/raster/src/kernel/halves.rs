//! Interleaving within each half of a vector.
//!
//! An AVX2 register is two halves of 128 bits, and moving data from one to the other takes an instruction more. These
//! functions treat each half by itself, which is one instruction on every CPU. `fearless_simd` has no such operation,
//! so AVX2 names the instruction.
//!
//! ```text
//! one      | a0 a1 .. a15 | a16 a17 .. a31 |
//! other    | b0 b1 .. b15 | b16 b17 .. b31 |
//! first    | a0 b0 .. a7  b7  | a16 b16 .. a23 b23 |
//! second   | a8 b8 .. a15 b15 | a24 b24 .. a31 b31 |
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x16, u32x8};

/// Pairs each byte of `one` with that of `other` above it.
#[inline(always)]
pub fn zip_bytes<S: Simd>(one: u8x32<S>, other: u8x32<S>) -> [u16x16<S>; 2] {
    #[cfg(target_arch = "x86_64")]
    if let Some(token) = one.simd.level().as_avx2() {
        let [first, second] = x86::zip_bytes(token, one.into(), other.into());
        return [first.simd_into(one.simd), second.simd_into(one.simd)];
    }
    let (one, other) = (one.split(), other.split());
    let (left, right) = (one.0.interleave(other.0), one.1.interleave(other.1));
    [left.0.combine(right.0).bitcast(), left.1.combine(right.1).bitcast()]
}

/// The same for 16 bits at a time.
#[inline(always)]
pub fn zip_words<S: Simd>(one: u16x16<S>, other: u16x16<S>) -> [u32x8<S>; 2] {
    #[cfg(target_arch = "x86_64")]
    if let Some(token) = one.simd.level().as_avx2() {
        let [first, second] = x86::zip_words(token, one.into(), other.into());
        return [first.simd_into(one.simd), second.simd_into(one.simd)];
    }
    let (one, other) = (one.split(), other.split());
    let (left, right) = (one.0.interleave(other.0), one.1.interleave(other.1));
    [left.0.combine(right.0).bitcast(), left.1.combine(right.1).bitcast()]
}

/// Undoes a [`zip_bytes`] with zeros, and holds each value, which must be below 2¹⁵, at 255.
#[inline(always)]
pub fn pack_saturating<S: Simd>(first: u16x16<S>, second: u16x16<S>) -> u8x32<S> {
    #[cfg(target_arch = "x86_64")]
    if let Some(token) = first.simd.level().as_avx2() {
        return x86::pack_saturating(token, first.into(), second.into()).simd_into(first.simd);
    }
    let (first, second) = (first.split(), second.split());
    #[cfg(target_arch = "x86_64")]
    if let Some(token) = first.0.simd.level().as_sse2() {
        let left: fearless_simd::u8x16<S> =
            x86::pack_half(token, first.0.into(), second.0.into()).simd_into(first.0.simd);
        return left.combine(x86::pack_half(token, first.1.into(), second.1.into()));
    }
    first.0.saturating_narrow(second.0).combine(first.1.saturating_narrow(second.1))
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    fearless_simd::kernel!(
        #[inline(always)]
        pub fn zip_bytes(token: Avx2, one: __m256i, other: __m256i) -> [__m256i; 2] {
            [_mm256_unpacklo_epi8(one, other), _mm256_unpackhi_epi8(one, other)]
        }
    );

    fearless_simd::kernel!(
        #[inline(always)]
        pub fn zip_words(token: Avx2, one: __m256i, other: __m256i) -> [__m256i; 2] {
            [_mm256_unpacklo_epi16(one, other), _mm256_unpackhi_epi16(one, other)]
        }
    );

    fearless_simd::kernel!(
        #[inline(always)]
        pub fn pack_saturating(token: Avx2, first: __m256i, second: __m256i) -> __m256i {
            _mm256_packus_epi16(first, second)
        }
    );

    fearless_simd::kernel!(
        #[inline(always)]
        pub fn pack_half(token: Sse2, first: __m128i, second: __m128i) -> __m128i {
            _mm_packus_epi16(first, second)
        }
    );
}
