//! How a texel meets the pixel below it. The sprite, scaled, text and fill kernels share these formulas.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x16};

use super::lanes::{Channels, Pixels, in_both_halves, top_bit_set};
use crate::explain::Triple;
use crate::{Color, Paint, Premultiplied};

/// A formula for one pixel, and the same formula for eight. A clear texel must change nothing.
pub trait Blend: Copy {
    fn scalar(self, texel: Premultiplied, below: Color) -> Color;

    fn vector<S: Simd>(self, simd: S, texels: Pixels<S>, below: Pixels<S>) -> Pixels<S>;

    /// A short cut for texels that are each opaque or clear.
    #[inline(always)]
    fn cutout<S: Simd>(self, simd: S, texels: Pixels<S>, below: Pixels<S>) -> Pixels<S> {
        self.vector(simd, texels, below)
    }

    /// A short cut for texels that are all opaque.
    #[inline(always)]
    fn solid<S: Simd>(self, simd: S, texels: Pixels<S>, below: Pixels<S>) -> Pixels<S> {
        self.vector(simd, texels, below)
    }

    /// What is done first to a texel, by the column of its sprite that it lies in.
    #[inline(always)]
    fn shade_one(self, texel: u32, _column: usize) -> u32 {
        texel
    }

    /// The same for eight, of which the first lies in that column.
    #[inline(always)]
    fn shade<S: Simd>(self, _: S, texels: Pixels<S>, _column: usize) -> Pixels<S> {
        texels
    }

    /// Blends one texel into one pixel, which a clear texel leaves unwritten.
    #[inline(always)]
    fn put(self, texel: u32, pixel: &mut u32) {
        if texel != Premultiplied::CLEAR.0 {
            *pixel = self.scalar(Premultiplied(texel), Color::hex(*pixel)).to_u32();
        }
    }
}

/// `texel + below · (256 − alpha) / 256`.
#[derive(Clone, Copy)]
pub struct Over;

impl Blend for Over {
    #[inline(always)]
    fn scalar(self, texel: Premultiplied, below: Color) -> Color {
        if texel.alpha() == 255 { texel.color() } else { texel.over(below) }
    }

    #[inline(always)]
    fn vector<S: Simd>(self, _: S, texels: Pixels<S>, below: Pixels<S>) -> Pixels<S> {
        let keep = Channels::uniform(in_both_halves(texels >> 24) + 1);
        (texels & 0x00ff_ffff) + Channels::of(below).times(keep).pack_over_256()
    }

    #[inline(always)]
    fn cutout<S: Simd>(self, _: S, texels: Pixels<S>, below: Pixels<S>) -> Pixels<S> {
        top_bit_set(texels).select(below, texels)
    }

    #[inline(always)]
    fn solid<S: Simd>(self, _: S, texels: Pixels<S>, _: Pixels<S>) -> Pixels<S> {
        texels
    }
}

/// Any [`Paint`], folded into three factors:
/// `(texel · gain + (alpha + 1) · lift) / 256 + below · (256 − alpha · cover / 256) / 256`, up to 255.
#[derive(Clone, Copy)]
pub struct Painted {
    /// The tint, less what the flash and the fading take, out of 256.
    gain: [u32; 3],
    /// The flash's share of its colour, out of 255.
    lift: [u32; 3],
    /// How much of its alpha a texel hides the frame with, out of 256. Additive paint hides nothing.
    cover: u32,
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

    fn keep(self, alpha: u32) -> u32 {
        256 - ((alpha * self.cover) >> 8)
    }

    /// The formula, with one pixel's numbers in it.
    pub fn arithmetic(self, texel: Premultiplied, below: Color) -> String {
        let (alpha, color, below) =
            (u32::from(texel.alpha()), Triple::from(texel.color()), Triple::from(below));
        let lift = if self.lift == [0; 3] {
            String::new()
        } else {
            format!(" + {} * {}", alpha + 1, Triple(self.lift))
        };
        format!("({color} * {}{lift}) / 256 + {below} * {} / 256", Triple(self.gain), self.keep(alpha))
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
        let alpha = in_both_halves(!texels >> 24);
        let keep = u16x16::splat(simd, 256) - ((alpha * self.cover as u16) >> 8);
        let lifted = Channels::uniform(alpha + 1).times(Channels::splat(simd, self.lift));
        let painted = Channels::of(texels).times(Channels::splat(simd, self.gain)).plus(lifted);
        let kept = Channels::of(below).times(Channels::uniform(keep));
        let painted: u8x32<S> = painted.pack_over_256().bitcast();
        painted.saturating_add(kept.pack_over_256().bitcast::<u8x32<S>>()).bitcast()
    }

    #[inline(always)]
    fn solid<S: Simd>(self, simd: S, texels: Pixels<S>, below: Pixels<S>) -> Pixels<S> {
        // Told that the top byte is 0, the compiler lifts all the alpha arithmetic out of the loop.
        self.vector(simd, texels & 0x00ff_ffff, below)
    }
}
