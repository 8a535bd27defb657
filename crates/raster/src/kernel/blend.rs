//! How a texel is combined with the pixel below it. The sprite, scaled and fill kernels share these formulas.
//!
//! [`Over`] is the Porter–Duff *over* operator. Texels have premultiplied, inverted alpha (see [`Premultiplied`]), so
//! with `I = 255 − alpha` in the top byte it takes one multiplication for each channel:
//!
//! ```text
//! one lane of texels   | I   r   g   b |
//! keep                 |  I+1  |  I+1  |   the top byte plus 1, in both halves
//! below, even bytes    |   R   |   B   |   times keep
//! below, odd bytes     |   0   |   G   |   times keep
//! packed again         | 0   R'  G'  B'|   the high byte of each product
//! plus the texel       | 0  r+R' g+G' b+B'|
//! ```
//!
//! Dividing by 256 instead of 255 makes the division a shift. Adding 1 to the weight keeps both ends exact: a clear texel
//! keeps all 256 parts of the pixel, and an opaque one keeps less than one level of it, which is rounded away.

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::lanes::{Channels, Pixels, add_saturating, sign_bit_set, top_bytes};
use crate::color::RGB_BITS;
use crate::sprite::chunks::Coverage;
use crate::{Color, Paint, Premultiplied};

/// A formula for one pixel, and the same formula for eight. A clear texel must change nothing.
pub trait Blend: Copy {
    fn scalar(self, texel: Premultiplied, below: Color) -> Color;

    fn vector<S: Simd>(self, simd: S, texels: Pixels<S>, below: Pixels<S>) -> Pixels<S>;

    /// A fast path for texels that are each opaque or clear.
    #[inline(always)]
    fn cutout<S: Simd>(self, simd: S, texels: Pixels<S>, below: Pixels<S>) -> Pixels<S> {
        self.vector(simd, texels, below)
    }

    /// A fast path for texels that are all opaque.
    #[inline(always)]
    fn opaque<S: Simd>(self, simd: S, texels: Pixels<S>, below: Pixels<S>) -> Pixels<S> {
        self.vector(simd, texels, below)
    }

    /// Changes a texel before it is blended. `column` is the column of its sprite that it lies in.
    #[inline(always)]
    fn shade_scalar(self, texel: u32, _column: usize) -> u32 {
        texel
    }

    /// The same for eight texels, of which the first lies in that column.
    #[inline(always)]
    fn shade<S: Simd>(self, _: S, texels: Pixels<S>, _column: usize, _: Coverage) -> Pixels<S> {
        texels
    }

    /// Shades and blends a chunk by the quickest way that its coverage allows.
    #[inline(always)]
    fn chunk<S: Simd>(
        self,
        simd: S,
        texels: Pixels<S>,
        column: usize,
        coverage: Coverage,
        below: Pixels<S>,
    ) -> Pixels<S> {
        let texels = self.shade(simd, texels, column, coverage);
        match coverage {
            Coverage::Opaque => self.opaque(simd, texels, below),
            Coverage::Cutout => self.cutout(simd, texels, below),
            Coverage::Translucent => self.vector(simd, texels, below),
        }
    }

    /// Blends one texel into one pixel, which a clear texel leaves unwritten.
    #[inline(always)]
    fn put(self, texel: u32, pixel: &mut u32) {
        if texel != Premultiplied::CLEAR.0 {
            *pixel = self.scalar(Premultiplied(texel), Color::hex(*pixel)).to_u32();
        }
    }
}

/// `texel + below · (256 − alpha) / 256`, up to 255.
#[derive(Clone, Copy)]
pub struct Over;

impl Blend for Over {
    #[inline(always)]
    fn scalar(self, texel: Premultiplied, below: Color) -> Color {
        if texel.alpha() == 255 { texel.color() } else { texel.over(below) }
    }

    #[inline(always)]
    fn vector<S: Simd>(self, _: S, texels: Pixels<S>, below: Pixels<S>) -> Pixels<S> {
        // A palette that is painted to add light can pass 255, so the sum saturates.
        let keep = Channels::uniform(top_bytes(texels) + 1);
        add_saturating(texels & RGB_BITS, Channels::of(below).times(keep).pack_div_256())
    }

    #[inline(always)]
    fn cutout<S: Simd>(self, _: S, texels: Pixels<S>, below: Pixels<S>) -> Pixels<S> {
        sign_bit_set(texels).select(below, texels)
    }

    #[inline(always)]
    fn opaque<S: Simd>(self, _: S, texels: Pixels<S>, _: Pixels<S>) -> Pixels<S> {
        texels
    }
}

/// Any [`Paint`], folded into three factors:
/// `(texel · gain + (alpha + 1) · lift) / 256 + below · (256 − alpha · cover / 256) / 256`, up to 255.
#[derive(Clone, Copy)]
pub struct Painted {
    /// The tint, less what the flash and the fading take, out of 256.
    pub gain: [u32; 3],
    /// The flash's share of its colour, out of 255.
    pub lift: [u32; 3],
    /// How much of its alpha a texel hides the frame with, out of 256. Additive paint hides nothing.
    pub cover: u32,
}

impl Painted {
    #[inline]
    pub fn new(paint: Paint) -> Self {
        let (opacity, flash) = (u32::from(paint.opacity), u32::from(paint.flash_amount));
        let share = |value: u32, part: u32| value * part * opacity / (255 * 255);
        Self {
            gain: paint.tint.channels().map(|tint| share(u32::from(tint) + 1, 255 - flash)),
            lift: paint.flash.channels().map(|color| share(color.into(), flash)),
            cover: if paint.additive { 0 } else { opacity * 256 / 255 },
        }
    }

    /// The share of the pixel below that is kept, out of 256.
    #[inline(always)]
    pub fn keep(self, alpha: u32) -> u32 {
        256 - ((alpha * self.cover) >> 8)
    }
}

impl Blend for Painted {
    #[inline(always)]
    fn scalar(self, texel: Premultiplied, below: Color) -> Color {
        let alpha = u32::from(texel.alpha());
        let keep = self.keep(alpha);
        let (texel, below) = (texel.color().channels().map(u32::from), below.channels().map(u32::from));
        Color::from_channels(std::array::from_fn(|channel| {
            let painted = (texel[channel] * self.gain[channel] + (alpha + 1) * self.lift[channel]) >> 8;
            (painted + ((below[channel] * keep) >> 8)).min(255) as u8
        }))
    }

    #[inline(always)]
    fn vector<S: Simd>(self, simd: S, texels: Pixels<S>, below: Pixels<S>) -> Pixels<S> {
        // Inverting the texels gives the true alpha, and from that comes the share of the pixel that is kept.
        let alpha = top_bytes(!texels);
        let keep = u16x16::splat(simd, 256) - ((alpha * self.cover as u16) >> 8);

        // The tint multiplies the texel. The flash is a flat colour, so it is multiplied by the alpha instead.
        let lifted = Channels::uniform(alpha + 1).times(Channels::splat(simd, self.lift));
        let painted = Channels::of(texels).times(Channels::splat(simd, self.gain)).plus(lifted);

        // Additive paint can pass 255, so the two parts are added byte by byte, with saturation.
        let kept = Channels::of(below).times(Channels::uniform(keep));
        add_saturating(painted.pack_div_256(), kept.pack_div_256())
    }

    #[inline(always)]
    fn opaque<S: Simd>(self, simd: S, texels: Pixels<S>, below: Pixels<S>) -> Pixels<S> {
        // The mask changes nothing, but shows the compiler that the alpha is constant. It then hoists the alpha
        // arithmetic out of the loop.
        self.vector(simd, texels & RGB_BITS, below)
    }
}
