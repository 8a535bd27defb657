//! Rippling water. The frames of the loop lie one below another in one picture.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, ivec2, vec2};
use image::{Rgba, RgbaImage};

use super::{GroundTexel, GroundTexture, half_shade};
use crate::job::BakeJob;
use crate::palette::ColorRamp;
use crate::scenery::noise_2d::{dither, tiling_noise_2d};

const FRAME: IVec2 = ivec2(256, 128);
const FRAMES: i32 = 8;

pub(super) fn jobs() -> [BakeJob; 3] {
    let streaks = |at| GroundTexel {
        ramp: ColorRamp::Water,
        tone: 0.0,
        edge_offset: 0.5 * ripples(at, 0.0) + 0.25 * dither(at),
    };
    [
        BakeJob::picture("terrain/deep", || water(0.27, 0.8)),
        BakeJob::picture("terrain/water", || water(0.47, 1.0)),
        BakeJob::picture("terrain/water_edge", move || GroundTexture::new(streaks).edge(50)),
    ]
}

/// Cross-fades two noise fields. The phase varies with position, so that the whole surface does not pulse.
fn ripples(at: Vec2, phase: f32) -> f32 {
    let (sin, cos) = (phase + 5.0 * tiling_noise_2d(at, vec2(48.0, 16.0), FRAME, 20)).sin_cos();
    let bent = at + vec2(1.5 * sin, 1.3 * tiling_noise_2d(at, vec2(9.0, 7.0), FRAME, 21));
    let field = |seed| tiling_noise_2d(bent, vec2(11.0, 2.2), FRAME, seed);
    0.55 * field(22) + 0.5 * (sin * field(23) + cos * field(24))
}

fn water(tone: f32, sparkle: f32) -> RgbaImage {
    rippled(|_, crest| half_shade(ColorRamp::Water, tone + crest * sparkle))
}

/// Noise for what floats, which lies flat on the water and repeats with it.
pub(super) fn surface(at: Vec2, size: f32, seed: u32) -> f32 {
    tiling_noise_2d(at, vec2(size, size / 2.0), FRAME, seed)
}

/// Every frame of the loop. `colour` is given a pixel, and the tone that the ripples add to it.
pub(super) fn rippled(colour: impl Fn(Vec2, f32) -> Rgba<u8>) -> RgbaImage {
    RgbaImage::from_fn(FRAME.x as u32, (FRAME.y * FRAMES) as u32, |x, y| {
        let (frame, row) = (y / FRAME.y as u32, y % FRAME.y as u32);
        let at = vec2(x as f32, row as f32);
        let crest = match ripples(at, TAU * frame as f32 / FRAMES as f32) {
            height if height > 0.8 => 0.32,
            height if height > 0.58 => 0.16,
            height if height > 0.36 => 0.07,
            height if height < -0.42 => -0.07,
            _ => 0.0,
        };
        colour(at, crest)
    })
}
