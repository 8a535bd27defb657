//! Sprites of one colour, which keep only their alphas (an *A8 mask*): `texel = color · (alpha + 1) / 256`, which is then
//! blended as any sprite is.
//!
//! A chunk is eight bytes instead of 32. Each alpha must end up in both 16-bit halves of its pixel's lane:
//!
//! ```text
//! loaded as a u64    a0 a1 a2 a3 a4 a5 a6 a7
//! zipped with itself a0 a0 a1 a1 a2 a2 a3 a3 a4 a4 a5 a5 a6 a6 a7 a7
//! widened to u16x16  | a0 | a0 | a1 | a1 | ............ | a7 | a7 |
//!                      pixel 0   pixel 1                  pixel 7
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u16x16, u64x2};

use super::LANES;
use super::blend::{Blend, Over};
use super::lanes::{Channels, Pixels};
use super::sprite::ChunkBlend;
use crate::Color;
use crate::color::TOP_SHIFT;
use crate::sprite::Coverage;

/// The bits of the `Premultiplied` texel that an alpha stands for.
#[inline]
pub fn texel(color: Color, alpha: u8) -> u32 {
    u32::from(!alpha) << TOP_SHIFT | color.map(|channel| channel * (u32::from(alpha) + 1) / 256).to_u32()
}

#[derive(Clone, Copy)]
pub struct Shadow(pub Color);

impl ChunkBlend for Shadow {
    type Texels = [u8; LANES];

    #[inline(always)]
    fn put_lane(self, alphas: &Self::Texels, _: usize, lane: usize, pixel: &mut u32) {
        Over.put(texel(self.0, alphas[lane]), pixel);
    }

    #[inline(always)]
    fn blend_chunk<S: Simd>(
        self,
        simd: S,
        alphas: &Self::Texels,
        _: usize,
        _: Coverage,
        below: Pixels<S>,
    ) -> Pixels<S> {
        // Spread the alphas over the lanes, as in the diagram above.
        let bytes: u8x16<S> = u64x2::splat(simd, u64::from_ne_bytes(*alphas)).bitcast();
        let (first, second) = bytes.zip_low(bytes).widen();
        let alpha = first.combine(second);

        // Premultiply the colour by each alpha, and add what is kept of the pixels below.
        let texels =
            Channels::splat(simd, self.0.channels().map(u32::from)).times(Channels::uniform(alpha + 1));
        let kept = Channels::of(below).times(Channels::uniform(u16x16::splat(simd, 256) - alpha));
        texels.pack_div_256() + kept.pack_div_256()
    }
}
