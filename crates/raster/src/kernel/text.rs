//! Glyphs: `pixel = tone · (ink + 1) / 256` wherever the glyph has a tone. Outline, gradient and letter are
//! all tones of one picture, so text takes a single walk over the sprite kernel's chunks.

use fearless_simd::prelude::*;

use super::blend::Blend;
use super::lanes::{Channels, Pixels, top_bit_set};
use super::{Kernels, sprite};
use crate::band::Band;
use crate::{Color, Premultiplied, Rect, Sprite};

#[inline]
pub fn draw(kernels: Kernels, band: &mut Band, area: Rect, shape: &Sprite, place: Rect, ink: Color) {
    sprite::draw_with(kernels, band, area, shape, place, Inked(ink));
}

#[derive(Clone, Copy)]
struct Inked(Color);

impl Blend for Inked {
    #[inline(always)]
    fn scalar(self, tone: Premultiplied, _: Color) -> Color {
        tone.color().zip(self.0, |tone, ink| (tone * (ink + 1)) >> 8)
    }

    #[inline(always)]
    fn vector<S: Simd>(self, simd: S, tones: Pixels<S>, below: Pixels<S>) -> Pixels<S> {
        top_bit_set(tones).select(below, self.solid(simd, tones, below))
    }

    #[inline(always)]
    fn solid<S: Simd>(self, simd: S, tones: Pixels<S>, _: Pixels<S>) -> Pixels<S> {
        let [red, green, blue] = self.0.channels();
        let ink = Channels::splat(simd, [u32::from(red) + 1, u32::from(green) + 1, u32::from(blue) + 1]);
        Channels::of(tones).times(ink).pack_over_256()
    }
}
