//! The cobbles of the village street.

use glam::{Vec2, vec2};

use super::{GroundTexel, GroundTexture, PERIOD, patches};
use crate::palette::ColorRamp;
use crate::scenery::noise_2d::white_noise;

/// A stone's length and width, in 32nds of a tile. Whole numbers of them fit the texture's repeat.
const STONE: Vec2 = vec2(8.0, 6.4);

pub(super) fn cobbles() -> GroundTexture {
    GroundTexture::new(|at| {
        let wander = vec2(patches(at, 20.0, 41), patches(at, 20.0, 42)) * 1.1;
        let ground = (vec2(at.y + at.x / 2.0, at.y - at.x / 2.0) + wander) / STONE;
        let row = ground.y.floor();
        let stone = vec2((ground.x + row / 2.0).floor(), row);
        let inside = vec2(ground.x + row / 2.0, ground.y) - stone - 0.5;
        // A stone takes its tone from its place on the screen, so that it is the same one across a seam.
        let middle = vec2(stone.x - row / 2.0, row) * STONE;
        let pixel =
            vec2(middle.x - middle.y, (middle.x + middle.y) / 2.0).round().as_ivec2().rem_euclid(PERIOD);
        let own = white_noise(pixel, 43);
        let (ramp, tone) = match inside.abs().powf(4.0).element_sum() > 0.03 {
            true if patches(at, 40.0, 44) > 0.3 => (ColorRamp::Grass, 0.32),
            true => (ColorRamp::Stone, 0.36),
            false if own > 0.72 => (ColorRamp::Sand, 0.42 - 0.1 * inside.element_sum()),
            false => (ColorRamp::Stone, 0.55 + 0.05 * own - 0.12 * inside.element_sum()),
        };
        GroundTexel { ramp, tone: tone + 0.03 * patches(at, 50.0, 45), edge_offset: own }
    })
}
