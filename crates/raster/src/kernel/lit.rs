//! Sprites under a light that changes evenly from their left edge to their right:
//! `texel = texel · light / 128`, up to its alpha, before it is blended.

use fearless_simd::prelude::*;

use super::Kernels;
use super::blend::{Blend, Over, Painted};
use super::lanes::{Channels, Pixels, in_both_halves, lane_numbers};
use super::sprite::draw_with;
use crate::band::Band;
use crate::{Color, Paint, Premultiplied, Rect, Sprite};

const ALPHA_BITS: u32 = 0xff00_0000;

#[inline]
pub fn draw(
    kernels: Kernels,
    band: &mut Band,
    area: Rect,
    sprite: &Sprite,
    place: Rect,
    paint: Paint,
    ends: [Color; 2],
) {
    if paint.keeps_colors() {
        draw_with(kernels, band, area, sprite, place, Lit::new(ends, place.w, Over));
    } else {
        draw_with(kernels, band, area, sprite, place, Lit::new(ends, place.w, Painted::new(paint)));
    }
}

/// The light on the first column and its change from one to the next, both times 256.
#[derive(Clone, Copy)]
pub struct Lit<B> {
    start: [i32; 3],
    step: [i32; 3],
    then: B,
}

impl<B> Lit<B> {
    #[inline]
    pub fn new(ends: [Color; 2], width: i32, then: B) -> Self {
        let [left, right] = ends.map(|end| end.channels().map(|channel| i32::from(channel) * 256));
        Self {
            start: left,
            step: std::array::from_fn(|channel| (right[channel] - left[channel]) / width),
            then,
        }
    }

    /// The light on a column of the sprite.
    #[inline(always)]
    pub fn on(&self, column: usize) -> [i32; 3] {
        std::array::from_fn(|channel| (self.start[channel] + self.step[channel] * column as i32) / 256)
    }
}

impl<B: Blend> Blend for Lit<B> {
    #[inline(always)]
    fn shade_one(self, texel: u32, column: usize) -> u32 {
        let (color, alpha) = (Premultiplied(texel).color().channels(), Premultiplied(texel).alpha());
        let light = self.on(column);
        let lit = std::array::from_fn(|channel| {
            (i32::from(color[channel]) * light[channel] / 128).min(alpha.into()) as u8
        });
        texel & ALPHA_BITS | Color::from_channels(lit).to_u32()
    }

    #[inline(always)]
    fn shade<S: Simd>(self, simd: S, texels: Pixels<S>, column: usize) -> Pixels<S> {
        // A falling step wraps in 16 bits, and the sum wraps back.
        let [start, step] = [self.start, self.step].map(|parts| parts.map(|part| u32::from(part as u16)));
        let columns = Channels::uniform(in_both_halves(lane_numbers(simd).bitcast()) + column as u16);
        let light = Channels::splat(simd, start).plus(Channels::splat(simd, step).times(columns)).over_256();
        let (lit, alpha) = (Channels::of(texels).times(light), in_both_halves(!texels >> 24));
        let (even, odd) = ((lit.even >> 7).min(alpha), (lit.odd >> 7).min(alpha));
        (texels & ALPHA_BITS) | (even | (odd << 8)).bitcast::<Pixels<S>>()
    }

    #[inline(always)]
    fn scalar(self, texel: Premultiplied, below: Color) -> Color {
        self.then.scalar(texel, below)
    }

    #[inline(always)]
    fn vector<S: Simd>(self, simd: S, texels: Pixels<S>, below: Pixels<S>) -> Pixels<S> {
        self.then.vector(simd, texels, below)
    }

    #[inline(always)]
    fn cutout<S: Simd>(self, simd: S, texels: Pixels<S>, below: Pixels<S>) -> Pixels<S> {
        self.then.cutout(simd, texels, below)
    }

    #[inline(always)]
    fn solid<S: Simd>(self, simd: S, texels: Pixels<S>, below: Pixels<S>) -> Pixels<S> {
        self.then.solid(simd, texels, below)
    }
}
