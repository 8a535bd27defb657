//! The ground of the fen: black water, peat, log causeways, sedge and bog moss.

use glam::{Vec2, vec2};

use super::vegetation::{hummocks, tussock};
use super::water::{rippled, surface};
use super::{GroundTexel, GroundTexture, half_shade, patches, scattered, texture_jobs};
use crate::job::BakeJob;
use crate::noise::{Random, hash_2d};
use crate::palette::ColorRamp::{self, *};
use crate::scenery::noise_2d::white_noise;

pub(super) fn jobs() -> Vec<BakeJob> {
    let mut jobs =
        texture_jobs("fen", &[("peat", peat), ("causeway", causeway), ("sedge", sedge), ("moss", moss)]);
    jobs.push(BakeJob::picture("terrain/fen/deep", || {
        rippled(|_, crest| half_shade(Bog, 0.27 + 0.6 * crest))
    }));
    jobs.push(BakeJob::picture("terrain/fen/water", || {
        rippled(|at, crest| {
            let raft = surface(at, 26.0, 30) + 0.5 * surface(at, 9.0, 31);
            match white_noise(at.as_ivec2(), 7) {
                speck if raft + 0.45 * speck > 0.85 => half_shade(Leaf, if speck > 0.3 { 0.6 } else { 0.5 }),
                _ => half_shade(Bog, 0.44 + 0.8 * crest),
            }
        })
    }));
    jobs
}

fn peat() -> GroundTexture {
    let lumps = |at: Vec2| patches(at, 16.0, 32) + 0.5 * patches(at, 6.0, 33);
    GroundTexture::new(|at| match (lumps(at), lumps(at + vec2(0.5, 1.0)) - lumps(at)) {
        // Water stands in the hollows, and the sky shows along their near sides.
        (..-0.62, lit) => GroundTexel::flat(Bog, if lit > 0.14 { 0.68 } else { 0.42 }),
        (height, lit) => GroundTexel::flat(Dirt, 0.3 + 0.2 * lit + 0.04 * height),
    })
}

/// Split logs, laid side by side along the world's x axis.
fn causeway() -> GroundTexture {
    GroundTexture::new(|at| {
        let (across, along) = ((at.y - (at.x / 2.0).floor()).rem_euclid(128.0), at.x);
        let (log, within) = ((across / 8.0) as i32, across % 8.0);
        let along = (along + 60.0 * hash_2d(log, 1)).rem_euclid(256.0);
        let weathering = 0.06 * hash_2d(log, (along / 64.0) as i32 + 2);
        let grain = 0.04 * hash_2d(across as i32, (along / 16.0) as i32);
        let roundness = [0.12, 0.1, 0.05, 0.02, 0.0, -0.05, -0.13, -0.32][within as usize];
        let tone = 0.42 + weathering + grain + if along % 64.0 < 1.5 { -0.26 } else { roundness };
        let is_mossy = patches(at, 26.0, 34) + 0.5 * patches(at, 6.0, 35) - 2.0 * roundness > 0.72;
        GroundTexel::flat(if is_mossy { Sedge } else { Bone }, tone - 0.1)
    })
}

fn sedge() -> GroundTexture {
    let mut random = Random::new(11);
    let tone = |at: Vec2| 0.44 + 0.08 * hummocks(at);
    let mut ground = GroundTexture::new(|at| GroundTexel::flat(Sedge, tone(at) - 0.06));
    for root in scattered(&mut random, vec2(4.6, 3.2)) {
        let is_tall = random.between(0, 1) < 0.07 + 0.1 * patches(root, 40.0, 36);
        let height = if is_tall { random.between(7, 10) } else { random.between(3, 5) };
        let ramp = if patches(root, 24.0, 37) + random.jitter(0.7) > 0.75 { Straw } else { Sedge };
        let texel = GroundTexel::flat(ramp, tone(root) + random.jitter(0.03) + 0.04 * f32::from(is_tall));
        tussock(&mut ground, &mut random, root, height, texel);
    }
    ground
}

/// Cushions of bog moss, green and rust, packed close.
fn moss() -> GroundTexture {
    let mut random = Random::new(12);
    let mut ground = GroundTexture::new(|_| GroundTexel::flat(Sedge, 0.3));
    for root in scattered(&mut random, vec2(7.0, 4.2)) {
        let (ramp, tone): (ColorRamp, f32) = match patches(root, 34.0, 38) + random.jitter(0.45) {
            0.42.. => (Rust, 0.33),
            -0.15.. => (Straw, 0.47),
            _ => (Sedge, 0.47),
        };
        let (radii, tone) = (vec2(1.0, 0.6) * random.between(3, 5.5), tone + 0.04 * hummocks(root));
        ground.oval(root + Vec2::ONE, radii, |texel, _| texel.tone -= 0.06);
        ground.oval(root, radii, |texel, offset| {
            *texel = GroundTexel::flat(ramp, tone - 0.03 * offset.x - 0.06 * offset.y + random.jitter(0.035))
        });
    }
    ground
}
