//! Bare ground: trodden dirt and the sand of the shores.

use glam::{Vec2, vec2};

use super::{GroundTexel, GroundTexture, PERIOD, patches, scattered};
use crate::noise::Random;
use crate::palette::ColorRamp;
use crate::scenery::noise_2d::{tiling_noise_2d, white_noise};

pub(super) fn dirt() -> GroundTexture {
    let mut random = Random::new(1);
    let clods = |at: Vec2| patches(at, 14.0, 1) + 0.55 * patches(at, 6.0, 2);
    let mut ground = GroundTexture::new(|at| {
        let lit = clods(at + vec2(0.5, 1.0)) - clods(at);
        let grit = white_noise(at.as_ivec2(), 1);
        let tone = 0.57 + 0.19 * lit + 0.04 * patches(at, 30.0, 3) + 0.035 * clods(at) + 0.035 * grit;
        GroundTexel { ramp: ColorRamp::Dirt, tone, edge_offset: 0.3 * grit + 0.3 * clods(at) }
    });
    scatter_pebbles(&mut ground, &mut random, vec2(15.0, 10.0), 1.9, ColorRamp::Dirt, 0.72);
    scatter_pebbles(&mut ground, &mut random, vec2(30.0, 20.0), 3.2, ColorRamp::Sand, 0.55);

    ground
}

pub(super) fn sand() -> GroundTexture {
    let mut random = Random::new(2);
    let mut ground = GroundTexture::new(|at| {
        let ridges = tiling_noise_2d(at + Vec2::Y * 4.0 * patches(at, 28.0, 4), vec2(16.0, 2.6), PERIOD, 5);
        let tone = 0.6 + 0.045 * ridges + 0.03 * patches(at, 32.0, 6) + 0.03 * white_noise(at.as_ivec2(), 2);
        GroundTexel { ramp: ColorRamp::Sand, tone, edge_offset: 0.4 * patches(at, 12.0, 13) + 0.22 * ridges }
    });
    scatter_pebbles(&mut ground, &mut random, vec2(17.0, 12.0), 1.4, ColorRamp::Sand, 0.76);
    scatter_pebbles(&mut ground, &mut random, vec2(22.0, 14.0), 2.3, ColorRamp::Bone, 0.46);
    ground
}

/// Half-buried pebbles, each lit from the upper left and with a shadow.
pub(super) fn scatter_pebbles(
    ground: &mut GroundTexture,
    random: &mut Random,
    spacing: Vec2,
    largest: f32,
    ramp: ColorRamp,
    tone: f32,
) {
    for centre in scattered(random, spacing) {
        let radii = vec2(1.0, 0.62) * random.between(largest * 0.5, largest);
        let tone = tone + random.jitter(0.05);
        ground.oval(centre + Vec2::ONE, radii, |texel, _| texel.tone -= 0.15);
        ground.oval(centre, radii, |texel, offset| {
            *texel = GroundTexel { ramp, tone: tone - 0.09 * offset.element_sum(), ..*texel }
        });
    }
}
