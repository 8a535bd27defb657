//! The textures of grass and heath.

use glam::{Vec2, vec2};

use super::{GroundTexel, GroundTexture, patches, scattered};
use crate::noise::Random;
use crate::palette::ColorRamp;
use crate::scenery::noise_2d::white_noise;

/// The light on low hummocks, from -1 on their far slopes to 1 on those that face the sun.
pub(super) fn hummocks(at: Vec2) -> f32 {
    let height = |at| patches(at, 36.0, 7) + 0.45 * patches(at, 18.0, 8);
    height(at + vec2(4.0, 2.5)) - height(at - vec2(4.0, 2.5))
}

/// A fan of blades, dark at the root and pale at the tips, bent by the wind.
pub(super) fn tussock(
    ground: &mut GroundTexture,
    random: &mut Random,
    root: Vec2,
    height: f32,
    base_texel: GroundTexel,
) {
    ground.oval(root + vec2(1.0, 1.0), vec2(height * 0.5, 1.0), |texel, _| texel.tone -= 0.011 * height);
    let half_count = (height * 0.4) as i32;
    for blade in -half_count..=half_count {
        let length = (height - blade.abs() as f32 * 0.7) * random.between(0.7, 1.15);
        let lean = blade as f32 * 0.75 + height * 0.22 + random.jitter(0.5);
        let shine = random.between(0.6, 1.2) * (0.09 + 0.02 * height);
        for rise in 0..length as u32 {
            let fraction = (rise + 1) as f32 / length;
            let position = root + vec2(blade as f32 + lean * fraction * fraction, -(rise as f32));
            *ground.at(position) =
                GroundTexel { tone: base_texel.tone + shine * (fraction - 0.45), ..base_texel };
        }
    }
}

pub(super) fn grass() -> GroundTexture {
    let mut random = Random::new(3);
    let tone = |at: Vec2| 0.545 + 0.075 * hummocks(at) + 0.02 * patches(at, 12.0, 9);
    let mut ground = GroundTexture::new(|at| GroundTexel {
        ramp: ColorRamp::Grass,
        tone: tone(at) - 0.045,
        edge_offset: -0.3,
    });
    for root in scattered(&mut random, vec2(4.0, 2.8)) {
        let dry = patches(root, 24.0, 10) + random.jitter(0.8) > 0.15;
        let tall = random.between(0, 1) < 0.035 + 0.05 * patches(root, 40.0, 11);
        let height = if tall { random.between(6, 8.5) } else { random.between(2.6, 4.6) };
        let ramp = if dry { ColorRamp::Straw } else { ColorRamp::Grass };
        let base_texel = GroundTexel {
            ramp,
            tone: tone(root) + random.jitter(0.03) + 0.05 * f32::from(tall),
            edge_offset: height * 0.09 - 0.2 + random.jitter(0.25),
        };
        tussock(&mut ground, &mut random, root, height, base_texel);
    }
    ground
}

pub(super) fn heath() -> GroundTexture {
    let mut random = Random::new(4);
    let mut ground = GroundTexture::new(|at| GroundTexel {
        ramp: ColorRamp::Straw,
        tone: 0.4 + 0.05 * white_noise(at.as_ivec2(), 3),
        edge_offset: -0.6,
    });
    for root in scattered(&mut random, vec2(4.0, 3.0)) {
        let base_texel = GroundTexel {
            ramp: ColorRamp::Straw,
            tone: 0.5 + 0.05 * hummocks(root) + random.jitter(0.04),
            edge_offset: random.jitter(0.7),
        };
        let height = random.between(2.6, 4.6);
        tussock(&mut ground, &mut random, root, height, base_texel);
    }
    for root in scattered(&mut random, vec2(10.0, 6.0)) {
        let edge_offset = random.jitter(0.9) + 0.2;
        match patches(root, 30.0, 12) + random.jitter(0.6) {
            lush if lush > 0.1 => cushion(&mut ground, &mut random, root, (0.2 + lush).min(0.8), edge_offset),
            lush if lush < -0.55 => tussock(
                &mut ground,
                &mut random,
                root,
                7.0,
                GroundTexel { ramp: ColorRamp::Straw, tone: 0.6, edge_offset },
            ),
            _ => {}
        }
    }
    ground
}

/// A low dome of heather, with this fraction of its sprigs in flower.
fn cushion(ground: &mut GroundTexture, random: &mut Random, root: Vec2, bloom: f32, edge_offset: f32) {
    let radii = vec2(1.0, 0.58) * random.between(4, 7.5);
    ground.oval(root + vec2(1.0, 2.0), radii, |texel, _| {
        *texel = GroundTexel { ramp: ColorRamp::Straw, tone: texel.tone.min(0.4) - 0.1, edge_offset }
    });
    ground.oval(root, radii, |texel, offset| {
        *texel = GroundTexel { ramp: ColorRamp::Dirt, tone: 0.33 - 0.07 * offset.y, edge_offset }
    });
    for _ in 0..(radii.x * radii.y * 1.5) as u32 {
        let offset = random.direction().truncate();
        let light = -0.07 * offset.x - 0.13 * offset.y + random.jitter(0.05);
        let ramp =
            if random.between(0, 1) < bloom - 0.3 * offset.y { ColorRamp::Heath } else { ColorRamp::Dirt };
        let tone = light + if ramp == ColorRamp::Heath { 0.57 } else { 0.52 };
        *ground.at(root + offset * radii) = GroundTexel { ramp, tone: tone - 0.09, edge_offset };
        *ground.at(root + offset * radii - Vec2::Y) = GroundTexel { ramp, tone, edge_offset };
    }
}
