//! Bare ground: trodden dirt and the sand of the shores.

use glam::{Vec2, vec2};

use super::{PERIOD, Plot, Texel, patches, scattered};
use crate::noise::Random;
use crate::palette::Ramp;
use crate::scenery::grain::{speck, tiling};

pub(super) fn dirt() -> Plot {
    let mut random = Random::new(1);
    let clods = |at: Vec2| patches(at, 14.0, 1) + 0.55 * patches(at, 6.0, 2);
    let mut plot = Plot::new(|at| {
        let lit = clods(at + vec2(0.5, 1.0)) - clods(at);
        let grit = speck(at.as_ivec2(), 1);
        let tone = 0.57 + 0.19 * lit + 0.04 * patches(at, 30.0, 3) + 0.035 * clods(at) + 0.035 * grit;
        Texel { ramp: Ramp::Dirt, tone, reach: 0.3 * grit + 0.3 * clods(at) }
    });
    strew(&mut plot, &mut random, vec2(15.0, 10.0), 1.9, Ramp::Dirt, 0.72);
    strew(&mut plot, &mut random, vec2(30.0, 20.0), 3.2, Ramp::Sand, 0.55);

    plot
}

pub(super) fn sand() -> Plot {
    let mut random = Random::new(2);
    let mut plot = Plot::new(|at| {
        let ridges = tiling(at + Vec2::Y * 4.0 * patches(at, 28.0, 4), vec2(16.0, 2.6), PERIOD, 5);
        let tone = 0.6 + 0.045 * ridges + 0.03 * patches(at, 32.0, 6) + 0.03 * speck(at.as_ivec2(), 2);
        Texel { ramp: Ramp::Sand, tone, reach: 0.4 * patches(at, 12.0, 13) + 0.22 * ridges }
    });
    strew(&mut plot, &mut random, vec2(17.0, 12.0), 1.4, Ramp::Sand, 0.76);
    strew(&mut plot, &mut random, vec2(22.0, 14.0), 2.3, Ramp::Bone, 0.46);
    plot
}

/// Half-buried pebbles, each lit from the upper left and with a shadow.
fn strew(plot: &mut Plot, random: &mut Random, spacing: Vec2, largest: f32, ramp: Ramp, tone: f32) {
    for centre in scattered(random, spacing) {
        let radii = vec2(1.0, 0.62) * random.between(largest * 0.5, largest);
        let tone = tone + random.spread(0.05);
        plot.oval(centre + Vec2::ONE, radii, |texel, _| texel.tone -= 0.15);
        plot.oval(centre, radii, |texel, offset| {
            *texel = Texel { ramp, tone: tone - 0.09 * offset.element_sum(), ..*texel }
        });
    }
}
