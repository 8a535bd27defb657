//! The settings of the night-vision effect.

use crate::kernel::warp::Warp;
use crate::{Bitmap, Rect};

/// Twists the picture into the shape of an eye between lids of static, and greys and dims it.
///
/// Start from [`Self::NONE`] or [`Self::classic`]. Each amount runs from 0.0 to 1.0 and is clamped to that.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct NightVision {
    /// The pixel `x`, `y` from the centre of a frame `h` high is turned by `twist · (x/h) · (y/h)` full turns.
    pub twist: f32,
    /// How far each channel moves toward the pixel's grey, `(30r + 59g + 11b) / 100`.
    pub greying: f32,
    /// What each channel is then multiplied by.
    pub brightness: f32,
    /// How much the lids crackle: at 0.0 they are still.
    pub static_amount: f32,
    /// Picks the static. Change it every frame.
    pub seed: u32,
    /// What lies under the static.
    pub lids: Lids,
}

/// The look of [night vision](NightVision)'s lids, which fill the corners that the twisted picture leaves empty.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lids {
    /// A flat dark red.
    #[default]
    Flat,
    /// A wet rim, and dark folds of veined skin. They cover the same pixels.
    Shaded,
}

impl NightVision {
    /// Changes nothing, and costs nothing to draw.
    pub const NONE: Self =
        Self { twist: 0.0, greying: 0.0, brightness: 1.0, static_amount: 1.0, seed: 0, lids: Lids::Flat };

    /// The classic effect: half grey at any hour, and more twisted and darker as `day_factor` falls from 255.
    pub fn classic(day_factor: u8, seed: u32) -> Self {
        let twist = f32::from(255 - day_factor) / 255.0;
        Self { twist, greying: 0.5, brightness: f32::from(day_factor) / 255.0, seed, ..Self::NONE }
    }

    /// The pixel that is shown at `x`, `y` of a frame of this size, exactly as the kernel reads it. `None`
    /// where static is shown, and outside the frame.
    pub fn source(&self, x: i32, y: i32, width: u32, height: u32) -> Option<(i32, i32)> {
        let size = (width.min(Bitmap::MAX_SIDE), height.min(Bitmap::MAX_SIDE));
        Rect::of_size(size).contains(x, y).then(|| Warp::new(self.twist, size).source(x, y))?
    }

    pub(crate) fn changes_nothing(&self) -> bool {
        self.twist <= 0.0 && self.greying <= 0.0 && self.brightness >= 1.0
    }
}

impl Default for NightVision {
    fn default() -> Self {
        Self::NONE
    }
}
