//! The ways a sprite can be changed as it is drawn.

use crate::Color;

/// How to draw a sprite. It is scaled, tinted, flashed, faded and blended, in that order.
///
/// ```
/// use duskmaw_raster::{Color, Paint};
///
/// const GHOST: Paint = Paint::new().tint(Color::hex(0x80ffd0)).opacity(160).additive();
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Paint {
    pub(crate) tint: Color,
    pub(crate) flash: Color,
    pub(crate) flash_amount: u8,
    pub(crate) opacity: u8,
    pub(crate) additive: bool,
    pub(crate) percent: u16,
}

impl Paint {
    /// Draws the sprite as it is.
    pub const fn new() -> Self {
        Self {
            tint: Color::WHITE,
            flash: Color::BLACK,
            flash_amount: 0,
            opacity: 255,
            additive: false,
            percent: 100,
        }
    }

    /// Multiplies each channel by that of `color`; white changes nothing.
    #[must_use]
    pub const fn tint(self, color: Color) -> Self {
        Self { tint: color, ..self }
    }

    /// Moves every texel toward `color`; an `amount` of 255 leaves a flat silhouette.
    #[must_use]
    pub const fn flash(self, color: Color, amount: u8) -> Self {
        Self { flash: if amount == 0 { Color::BLACK } else { color }, flash_amount: amount, ..self }
    }

    /// Fades the sprite, from 255 (as it is) to 0 (unseen).
    #[must_use]
    pub const fn opacity(self, opacity: u8) -> Self {
        Self { opacity, ..self }
    }

    /// Adds the sprite to what is below, as light does, instead of covering it.
    #[must_use]
    pub const fn additive(self) -> Self {
        Self { additive: true, ..self }
    }

    /// Scales the sprite about its anchor, taking the nearest texel; 100 is its natural size.
    #[must_use]
    pub const fn scale(self, percent: u16) -> Self {
        Self { percent, ..self }
    }

    /// Whether texels are laid over the frame with their colours and alpha unchanged.
    pub(crate) fn keeps_colors(self) -> bool {
        self.scale(100) == Self::new()
    }
}

impl Default for Paint {
    fn default() -> Self {
        Self::new()
    }
}
