//! Glyphs: `pixel = tone · (ink + 1) / 256` wherever the glyph has a tone.
//!
//! A letter, its gradient and its black outline are all grey tones of one picture. So text is one pass over the sprite
//! kernel's chunks, with the tones multiplied by the ink (colour modulation) and selected as a cutout is.
//!
//! ```text
//! tones    |  .    0   255  200   0    .    .    .  |     . clear
//! stored   | kept black ink  dim black kept kept kept |
//! ```

use fearless_simd::prelude::*;

use super::blend::Blend;
use super::lanes::{Channels, Pixels, sign_bit_set};
use super::{Kernels, sprite};
use crate::band::Band;
use crate::{Color, Premultiplied, Rect, Sprite};

#[inline]
pub fn draw(kernels: Kernels, band: &mut Band, area: Rect, tones: &Sprite, dest: Rect, ink: Color) {
    sprite::draw_with(kernels, band, area, tones, dest, Ink(ink));
}

#[derive(Clone, Copy)]
struct Ink(Color);

impl Blend for Ink {
    #[inline(always)]
    fn scalar(self, tone: Premultiplied, _: Color) -> Color {
        tone.color().zip(self.0, |tone, ink| (tone * (ink + 1)) >> 8)
    }

    #[inline(always)]
    fn vector<S: Simd>(self, simd: S, tones: Pixels<S>, below: Pixels<S>) -> Pixels<S> {
        sign_bit_set(tones).select(below, self.opaque(simd, tones, below))
    }

    #[inline(always)]
    fn opaque<S: Simd>(self, simd: S, tones: Pixels<S>, _: Pixels<S>) -> Pixels<S> {
        let [red, green, blue] = self.0.channels();
        let ink = Channels::splat(simd, [u32::from(red) + 1, u32::from(green) + 1, u32::from(blue) + 1]);
        Channels::of(tones).times(ink).pack_div_256()
    }
}
