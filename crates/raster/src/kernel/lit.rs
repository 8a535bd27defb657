//! Sprites under a light that changes evenly from their left edge to their right (Gouraud shading along one axis):
//! `texel = texel · light / 128`, before it is blended.
//!
//! The light is in 8.8 fixed point, so a 16-bit lane holds one channel of it. For the chunk that starts at column `c`:
//!
//! ```text
//! lane       0          1              7
//! column  |  c      |  c+1     | .. |  c+7     |   in both halves of each lane
//! light   | start + step · column               |   shifted right by 8, to drop the fraction
//! texel   | min(texel · light >> 7, alpha)      |   a premultiplied channel may not exceed its alpha
//! ```

use fearless_simd::prelude::*;

use super::blend::{Blend, Over, Painted};
use super::lanes::{Channels, LOW_HALF, Pixels, in_both_halves, lane_numbers, top_bytes};
use super::light::{NEUTRAL, NEUTRAL_SHIFT};
use super::sprite::{ChunkTarget, draw_with};
use super::{Kernels, indexed};
use crate::band::Band;
use crate::color::TOP_BYTE;
use crate::sprite::Encoding;
use crate::sprite::chunks::Coverage;
use crate::{Color, Paint, Premultiplied, Rect, Sprite};

/// 1 in 8.8 fixed point.
const FIXED_ONE: i32 = 256;

#[inline]
pub fn draw(
    kernels: Kernels,
    band: &mut Band,
    area: Rect,
    sprite: &Sprite,
    dest: Rect,
    paint: &Paint,
    ends: [Color; 2],
) {
    match (kernels, &sprite.encoding) {
        (Kernels::Vector(level), Encoding::Indexed(sprite)) => {
            let target = &mut ChunkTarget::new(band, area, dest);
            if ends[0] == ends[1] {
                indexed::draw(level, target, sprite, Some(ends[0]), paint);
            } else if paint.keeps_colors() {
                indexed::draw_with(level, target, sprite, Lit::new(ends, dest.w, Over));
            } else {
                indexed::draw_with(level, target, sprite, Lit::new(ends, dest.w, Painted::new(*paint)));
            }
        }
        _ if paint.keeps_colors() => {
            draw_with(kernels, band, area, sprite, dest, Lit::new(ends, dest.w, Over))
        }
        _ => draw_with(kernels, band, area, sprite, dest, Lit::new(ends, dest.w, Painted::new(*paint))),
    }
}

/// The light on the first column and its change from one to the next, both in 8.8 fixed point.
#[derive(Clone, Copy)]
pub struct Lit<B> {
    start: [i32; 3],
    step: [i32; 3],
    /// How the lit texel is then blended.
    then: B,
}

impl<B> Lit<B> {
    #[inline]
    pub fn new(ends: [Color; 2], width: i32, then: B) -> Self {
        let [left, right] = ends.map(|end| end.channels().map(|channel| i32::from(channel) * FIXED_ONE));
        Self {
            start: left,
            step: std::array::from_fn(|channel| (right[channel] - left[channel]) / width),
            then,
        }
    }

    /// The light on a column of the sprite.
    #[inline(always)]
    pub fn on(&self, column: usize) -> [i32; 3] {
        std::array::from_fn(|channel| (self.start[channel] + self.step[channel] * column as i32) / FIXED_ONE)
    }
}

/// Written out, because `array::map` is not inlined here, and would run for every chunk.
#[inline(always)]
fn low_halves([red, green, blue]: [i32; 3]) -> [u32; 3] {
    [red as u32 & LOW_HALF, green as u32 & LOW_HALF, blue as u32 & LOW_HALF]
}

impl<B: Blend> Blend for Lit<B> {
    #[inline(always)]
    fn shade_scalar(self, texel: u32, column: usize) -> u32 {
        let (color, alpha) = (Premultiplied(texel).color().channels(), Premultiplied(texel).alpha());
        let light = self.on(column);
        let lit = std::array::from_fn(|channel| {
            (i32::from(color[channel]) * light[channel] / NEUTRAL as i32).min(alpha.into()) as u8
        });
        texel & TOP_BYTE | Color::from_channels(lit).to_u32()
    }

    #[inline(always)]
    fn shade<S: Simd>(self, simd: S, texels: Pixels<S>, column: usize, coverage: Coverage) -> Pixels<S> {
        // Find the light on each lane's column. A negative step wraps around in 16 bits, and the sum wraps back.
        let (start, step) = (low_halves(self.start), low_halves(self.step));
        let columns = Channels::uniform(in_both_halves(lane_numbers(simd).bitcast()) + column as u16);
        let light = Channels::splat(simd, start).plus(Channels::splat(simd, step).times(columns)).div_256();

        // Multiply, hold each channel at the alpha, and pack the channels under the unchanged top byte.
        let (lit, alpha) = (Channels::of(texels).times(light), top_bytes(!texels));
        if coverage != Coverage::Translucent {
            // An alpha of 255 holds a channel where saturation does, and one of 0 has no colour to hold.
            return (texels & TOP_BYTE) | lit.pack_div_128();
        }
        let (even, odd) = ((lit.even >> NEUTRAL_SHIFT).min(alpha), (lit.odd >> NEUTRAL_SHIFT).min(alpha));
        (texels & TOP_BYTE) | (even | (odd << 8)).bitcast::<Pixels<S>>()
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
    fn opaque<S: Simd>(self, simd: S, texels: Pixels<S>, below: Pixels<S>) -> Pixels<S> {
        self.then.opaque(simd, texels, below)
    }
}
