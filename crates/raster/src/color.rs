//! Opaque colours, and colours premultiplied by their alpha.

use std::fmt;

/// The red, green and blue of a pixel or a texel.
pub(crate) const RGB_BITS: u32 = 0x00ff_ffff;
/// The byte above them: 0 in a pixel, and the inverted alpha in a texel.
pub(crate) const TOP_BYTE: u32 = 0xff00_0000;
/// How far the top byte lies from the bottom.
pub(crate) const TOP_SHIFT: u32 = 24;

/// An opaque colour, laid out like a pixel of a [`Bitmap`](crate::Bitmap): `0x00RRGGBB`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Color(u32);

impl Color {
    /// Every channel 0.
    pub const BLACK: Self = Self::hex(0x000000);
    /// Every channel 255.
    pub const WHITE: Self = Self::hex(0xffffff);

    /// The colour of three channels.
    #[inline]
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    /// The colour `0xRRGGBB`. The top byte is ignored.
    pub const fn hex(rgb: u32) -> Self {
        Self(rgb & RGB_BITS)
    }

    /// The colour of red, green and blue in an array.
    #[inline]
    pub const fn from_channels([red, green, blue]: [u8; 3]) -> Self {
        Self::rgb(red, green, blue)
    }

    /// Red, green and blue.
    #[inline]
    pub const fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// The pixel `0x00RRGGBB`.
    pub const fn to_u32(self) -> u32 {
        self.0
    }

    /// The colour part of the way to `other`: `self` at 0.0 and below, `other` at 1.0 and above.
    #[must_use]
    #[inline]
    pub fn mix(self, other: Self, amount: f32) -> Self {
        let weight = (amount.clamp(0.0, 1.0) * 256.0) as u32;
        self.zip(other, |from, to| (from * (256 - weight) + to * weight + 128) >> 8)
    }

    /// This colour at an opacity from 0 (clear) to 255 (opaque).
    #[inline]
    pub fn with_alpha(self, alpha: u8) -> Premultiplied {
        let scaled = self.map(|channel| (channel * u32::from(alpha) + 127) / 255);
        Premultiplied(u32::from(255 - alpha) << TOP_SHIFT | scaled.0)
    }

    /// Applies a formula, whose result must fit a byte, to each channel.
    #[inline(always)]
    pub(crate) fn map(self, formula: impl Fn(u32) -> u32) -> Self {
        self.zip(self, |channel, _| formula(channel))
    }

    /// Applies a formula, whose result must fit a byte, to each channel of two colours.
    #[inline(always)]
    pub(crate) fn zip(self, other: Self, formula: impl Fn(u32, u32) -> u32) -> Self {
        let channel = |shift: u32| formula(self.0 >> shift & 0xff, other.0 >> shift & 0xff) << shift;
        Self(channel(16) | channel(8) | channel(0))
    }
}

/// Writes `#rrggbb`.
impl fmt::Display for Color {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "#{:06x}", self.0)
    }
}

impl fmt::Debug for Color {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

/// A translucent colour, made by [`Color::with_alpha`]. It is stored with *premultiplied, inverted alpha*:
///
/// ```text
/// bits 31..24    23..16            15..8               7..0
/// 255 − alpha    red · alpha/255   green · alpha/255   blue · alpha/255
/// ```
///
/// Premultiplying does half of a blend's multiplications once, when the picture is made. Inverting the alpha has
/// three uses:
///
/// - An opaque texel has a top byte of 0. It is a finished `0x00RRGGBB` pixel, and is stored as it is.
/// - The top byte plus 1 is the share of the pixel below that a blend keeps, out of 256.
/// - A clear texel has its sign bit set, so one signed comparison tells clear texels from opaque ones.
///
/// ```
/// use duskmaw_raster::Color;
///
/// let glass = Color::rgb(200, 100, 0).with_alpha(128);
/// assert_eq!(glass.color(), Color::rgb(100, 50, 0));
/// assert_eq!(glass.over(Color::rgb(0, 0, 200)), Color::rgb(100, 50, 100));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Premultiplied(pub(crate) u32);

impl Premultiplied {
    /// Nothing at all.
    pub const CLEAR: Self = Self(TOP_BYTE);

    /// The opacity, from 0 (clear) to 255 (opaque).
    pub const fn alpha(self) -> u8 {
        255 - (self.0 >> TOP_SHIFT) as u8
    }

    /// How this colour looks over black.
    pub const fn color(self) -> Color {
        Color::hex(self.0)
    }

    /// The colour before it was premultiplied, as nearly as the rounding has left it.
    pub fn straight(self) -> Color {
        let alpha = u32::from(self.alpha());
        self.color().map(|channel| (255 * channel + alpha / 2) / alpha.max(1))
    }

    /// This colour laid over `below`: `self + below · (256 − alpha) / 256`.
    #[inline]
    pub fn over(self, below: Color) -> Color {
        let keep = 256 - u32::from(self.alpha());
        self.color().zip(below, |above, below| (above + ((below * keep) >> 8)).min(255))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mixing_runs_from_one_colour_to_the_other() {
        let (from, to) = (Color::rgb(0, 100, 255), Color::rgb(200, 100, 55));
        assert_eq!(from.mix(to, -1.0), from);
        assert_eq!(from.mix(to, 0.5), Color::rgb(100, 100, 155));
        assert_eq!(from.mix(to, 1.0), to);
    }

    #[test]
    fn blending_is_exact_at_both_ends_and_never_overflows() {
        let (above, below) = (Color::hex(0x123456), Color::hex(0xfe01ff));
        assert_eq!(above.with_alpha(0).over(below), below);
        assert_eq!(above.with_alpha(255).over(below), above);
        assert!((0..=255).all(|alpha| Color::WHITE.with_alpha(alpha).over(Color::WHITE) == Color::WHITE));
    }
}
