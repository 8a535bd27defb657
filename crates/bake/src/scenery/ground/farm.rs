//! The ground of the farmland: chalk lanes, grazed pasture and stubble in furrows.

use glam::{Vec2, vec2};

use super::earth::scatter_pebbles;
use super::vegetation::{hummocks, tussock};
use super::{GroundTexel, GroundTexture, patches, scattered, texture_jobs};
use crate::job::BakeJob;
use crate::noise::Random;
use crate::palette::ColorRamp::*;
use crate::scenery::noise_2d::white_noise;

pub(super) fn jobs() -> Vec<BakeJob> {
    texture_jobs("farmland", &[("lane", lane), ("pasture", pasture), ("furrows", furrows)])
}

fn lane() -> GroundTexture {
    let ruts = |at: Vec2| patches(at, 20.0, 50) + 0.4 * patches(at, 7.0, 51);
    let mut ground = GroundTexture::new(|at| {
        let lit = ruts(at + vec2(0.5, 1.0)) - ruts(at);
        GroundTexel::flat(Dirt, 0.79 + 0.2 * lit + 0.03 * ruts(at) + 0.025 * white_noise(at.as_ivec2(), 10))
    });
    scatter_pebbles(&mut ground, &mut Random::new(15), vec2(18.0, 12.0), 2.2, Bone, 0.62);
    ground
}

fn pasture() -> GroundTexture {
    let mut random = Random::new(16);
    let tone = |at: Vec2| 0.67 + 0.05 * hummocks(at);
    let mut ground = GroundTexture::new(|at| GroundTexel::flat(Grass, tone(at) - 0.03));
    for root in scattered(&mut random, vec2(4.4, 3.0)) {
        let is_dry = patches(root, 28.0, 52) + random.jitter(0.7) > 0.1;
        let texel =
            GroundTexel::flat(if is_dry { Straw } else { Grass }, tone(root) + 0.04 * f32::from(is_dry));
        let height = random.between(2.5, 3.8);
        tussock(&mut ground, &mut random, root, height, texel);
    }
    for root in
        scattered(&mut random, vec2(11.0, 7.0)).into_iter().filter(|&root| patches(root, 40.0, 53) > 0.35)
    {
        *ground.at(root) = GroundTexel::flat(if random.jitter(1) > 0.0 { Gold } else { Wool }, 0.75);
        ground.at(root + Vec2::Y).tone -= 0.15;
    }
    ground
}

/// The furrows run along the world's x axis, four to a tile.
fn furrows() -> GroundTexture {
    let mut random = Random::new(17);
    let within = |at: Vec2| (at.y - at.x / 2.0 + 0.8 * patches(at, 14.0, 54)).rem_euclid(8.0) as usize % 8;
    let mut ground = GroundTexture::new(|at| {
        let ridge = [0.05, 0.1, 0.08, 0.03, -0.04, -0.12, -0.15, -0.05][within(at)];
        GroundTexel::flat(Dirt, 0.47 + ridge + 0.04 * white_noise(at.as_ivec2(), 11))
    });
    for root in
        scattered(&mut random, vec2(2.2, 2.0)).into_iter().filter(|&root| (1..3).contains(&within(root)))
    {
        for rise in 0..random.between(1.5, 4.5) as u32 {
            *ground.at(root - Vec2::Y * rise as f32) = GroundTexel::flat(Wheat, 0.42 + 0.1 * rise as f32);
        }
    }
    ground
}
