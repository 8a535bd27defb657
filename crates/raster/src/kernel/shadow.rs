//! Sprites of one colour, which keep only their alphas: `texel = color · (alpha + 1) / 256`, and then as `sprite`.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u16x16, u64x2};

use super::LANES;
use super::blend::{Blend, Over};
use super::lanes::{Channels, Pixels};
use super::sprite::Stamp;
use crate::Color;
use crate::sprite::Coverage;

/// The bits of a `Premultiplied`.
#[inline]
pub fn texel(color: Color, alpha: u8) -> u32 {
    u32::from(!alpha) << 24 | color.map(|channel| channel * (u32::from(alpha) + 1) / 256).to_u32()
}

#[derive(Clone, Copy)]
pub struct Shadow(pub Color);

impl Stamp for Shadow {
    type Run = [u8; LANES];

    #[inline(always)]
    fn one(self, alphas: &Self::Run, _: usize, lane: usize, pixel: &mut u32) {
        Over.put(texel(self.0, alphas[lane]), pixel);
    }

    #[inline(always)]
    fn eight<S: Simd>(
        self,
        simd: S,
        alphas: &Self::Run,
        _: usize,
        _: Coverage,
        below: Pixels<S>,
    ) -> Pixels<S> {
        let bytes: u8x16<S> = u64x2::splat(simd, u64::from_ne_bytes(*alphas)).bitcast();
        let (first, second) = bytes.zip_low(bytes).widen();
        let alpha = first.combine(second);
        let texels =
            Channels::splat(simd, self.0.channels().map(u32::from)).times(Channels::uniform(alpha + 1));
        let kept = Channels::of(below).times(Channels::uniform(u16x16::splat(simd, 256) - alpha));
        texels.pack_over_256() + kept.pack_over_256()
    }
}
