//! The ground of the pine wood: black water, slush, shore ice, a trodden road and snow.

use glam::{Vec2, vec2};

use super::earth::scatter_pebbles;
use super::vegetation::hummocks;
use super::water::{rippled, surface};
use super::{GroundTexel, GroundTexture, PERIOD, half_shade, patches, scattered, texture_jobs};
use crate::job::BakeJob;
use crate::noise::Random;
use crate::palette::ColorRamp::*;
use crate::scenery::noise_2d::{tiling_noise_2d, white_noise};

pub(super) fn jobs() -> Vec<BakeJob> {
    let mut jobs =
        texture_jobs("pinewood", &[("ice", ice), ("road", road), ("snow", snow), ("needles", needles)]);
    jobs.push(BakeJob::picture("terrain/pinewood/slush", || {
        let floe = |at| surface(at, 20.0, 40) + 0.4 * surface(at, 8.0, 41) > 0.5;
        rippled(|at, crest| match [0.0, 1.0, 2.0].map(|rise| floe(at - Vec2::Y * rise)) {
            [true, false, _] => half_shade(Snow, 0.78),
            [true, ..] => half_shade(Snow, 0.66),
            [_, true, _] => half_shade(Snow, 0.45),
            [.., true] => half_shade(Water, 0.25),
            _ => half_shade(Water, 0.38 + 0.8 * crest),
        })
    }));
    jobs
}

fn ice() -> GroundTexture {
    GroundTexture::new(|at| {
        let crack = |at| (patches(at, 30.0, 42) + 0.25 * patches(at, 7.0, 43)).abs() < 0.035;
        let sheen = tiling_noise_2d(vec2(at.x + 2.0 * at.y, at.y), vec2(9.0, 30.0), PERIOD, 44);
        match () {
            () if crack(at) => GroundTexel::flat(Snow, 0.82),
            () if crack(at - Vec2::Y) => GroundTexel::flat(Blue, 0.72),
            () => GroundTexel::flat(Blue, 0.85 + 0.05 * sheen),
        }
    })
}

fn road() -> GroundTexture {
    let clods = |at: Vec2| patches(at, 12.0, 45) + 0.6 * patches(at, 5.0, 46);
    let mut ground = GroundTexture::new(|at| {
        let lit = clods(at + vec2(0.5, 1.0)) - clods(at);
        match clods(at) + 0.15 * white_noise(at.as_ivec2(), 8) {
            0.62.. => GroundTexel::flat(Snow, 0.62 + 0.16 * lit),
            0.2.. => GroundTexel::flat(Wool, 0.42 + 0.1 * lit),
            _ => GroundTexel::flat(Wool, 0.33 + 0.12 * lit),
        }
    });
    scatter_pebbles(&mut ground, &mut Random::new(13), vec2(22.0, 14.0), 2.2, Stone, 0.55);
    ground
}

/// Drifts, with ridges that the wind has cut across them.
fn snow() -> GroundTexture {
    GroundTexture::new(|at| {
        let ridge = |at: Vec2| {
            tiling_noise_2d(at + Vec2::Y * 6.0 * patches(at, 34.0, 47), vec2(26.0, 5.0), PERIOD, 48)
        };
        let lee = if ridge(at) > 0.5 && ridge(at + Vec2::Y * 1.5) <= 0.5 { -0.08 } else { 0.0 };
        let grain = white_noise(at.as_ivec2(), 9);
        let glint = if grain > 0.988 { 0.2 } else { 0.0 };
        GroundTexel::flat(Snow, 0.765 + 0.05 * hummocks(at) + 0.02 * ridge(at) + 0.016 * grain + lee + glint)
    })
}

/// Thinner snow, with dead grass and fallen needles showing through.
fn needles() -> GroundTexture {
    let (mut ground, mut random) = (snow(), Random::new(14));
    ground.0.iter_mut().for_each(|texel| texel.tone -= 0.055);
    for root in scattered(&mut random, vec2(7.0, 4.5)) {
        let thinness = patches(root, 30.0, 49) + random.jitter(0.55);
        if thinness > 0.78 {
            let radii = vec2(1.0, 0.5) * random.between(2, 4.5);
            ground.oval(root - Vec2::Y, radii + 0.6, |texel, _| texel.tone -= 0.08);
            ground.oval(root, radii, |texel, _| *texel = GroundTexel::flat(Sand, 0.36 + random.jitter(0.1)));
        }
        for _ in 0..(thinness * 4.0 + 0.2) as u32 {
            let (foot, lean) = (root + vec2(random.jitter(2.5), random.jitter(1)), random.jitter(0.6));
            ground.at(foot + Vec2::ONE).tone -= 0.08;
            for rise in 0..random.between(2, 5) as u32 {
                *ground.at(foot + vec2(lean, -1.0) * rise as f32) =
                    GroundTexel::flat(Sand, 0.42 + 0.07 * rise as f32);
            }
        }
    }
    ground
}
