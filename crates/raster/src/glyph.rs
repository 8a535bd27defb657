//! Letters, which are sprites of tones.

use crate::{Color, Premultiplied, Sprite};

/// A letter's shape, which takes its colour when it is drawn.
#[derive(Debug, Clone)]
pub struct Glyph(pub(crate) Sprite);

impl Glyph {
    /// Like [`Sprite::from_fn`], but each texel is clear (`None`) or a tone of the ink, from 0 (black, as for
    /// an outline) to 255 (the ink itself).
    pub fn from_fn(size: (u32, u32), anchor: (i32, i32), tone: impl Fn(u32, u32) -> Option<u8>) -> Self {
        let grey = |tone| Color::rgb(tone, tone, tone).with_alpha(255);
        Self(Sprite::from_fn(size, anchor, |x, y| tone(x, y).map_or(Premultiplied::CLEAR, grey)))
    }
}
