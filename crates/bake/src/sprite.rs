//! One cell of a sheet: a body, the shadow beneath it and its glow, which holds the emissive pixels.

use glam::IVec2;
use image::{Rgba, RgbaImage};

pub(crate) const CLEAR: Rgba<u8> = Rgba([0; 4]);

/// Three layers of one size.
#[derive(Clone)]
pub(crate) struct BakedSprite {
    pub(crate) body: RgbaImage,
    pub(crate) shadow: RgbaImage,
    pub(crate) glow: RgbaImage,
    /// The pixel that stands on the ground point.
    pub(crate) anchor: IVec2,
}

impl BakedSprite {
    /// A sprite with no shadow and no glow, yet.
    pub(crate) fn new(body: RgbaImage, anchor: impl Into<IVec2>) -> Self {
        let blank = RgbaImage::new(body.width(), body.height());
        Self { body, shadow: blank.clone(), glow: blank, anchor: anchor.into() }
    }

    /// Leaves the shadow one strength, which makes its file far smaller.
    pub(crate) fn with_hard_shadow(mut self) -> Self {
        let faintest = shadow_colour(0.5)[3];
        for colour in self.shadow.pixels_mut() {
            *colour = if colour[3] < faintest { CLEAR } else { shadow_colour(0.85) };
        }
        self
    }

    pub(crate) fn without_glow(self) -> Self {
        Self { glow: RgbaImage::new(self.body.width(), self.body.height()), ..self }
    }

    /// The layers in the order in which they are drawn.
    pub(crate) fn layers(&self) -> [&RgbaImage; 3] {
        [&self.shadow, &self.body, &self.glow]
    }
}

/// The colour of a shadow whose strength is 1 in full shade. Few levels keep the files small.
pub(crate) fn shadow_colour(strength: f32) -> Rgba<u8> {
    match (strength.clamp(0.0, 1.1) * 6.0).round() as u8 {
        0 => CLEAR,
        level => Rgba([8, 12, 34, level * 23]),
    }
}
