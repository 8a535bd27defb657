//! Flood water, which lies over a floor tile.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use image::Rgba;

use super::floors::exact_diamond;
use super::layout::{self, SPAN};
use crate::noise::tiling_noise;
use crate::palette::ColorRamp;
use crate::scenery::loop_angle;
use crate::sprite::BakedSprite;

pub(super) const FRAMES: u32 = 4;

/// A net of light on the ripples. Every term repeats with the tile, so no seam shows.
pub(super) fn water(frame: u32) -> BakedSprite {
    exact_diamond(|at| {
        let wave = at * 2.0 * TAU / SPAN + loop_angle(frame, FRAMES);
        let swayed = (at + 1.1 * vec2(wave.y.sin(), wave.x.cos())).rem_euclid(Vec2::splat(SPAN));
        let swell = tiling_noise((swayed * 4.0 / SPAN).extend(2.0), 4);
        let (step, alpha) = match layout::polygonal(swayed, 0).inset - 0.7 * swell {
            ..-0.7 => (6, 190),
            ..0.0 => (5, 170),
            ..1.6 => (4, 160),
            _ => (3, 160),
        };
        let [red, green, blue, _] = ColorRamp::Water.step(step).0;
        Rgba([red, green, blue, alpha])
    })
}
