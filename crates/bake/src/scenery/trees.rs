//! Oaks, pines and dead trees.

use glam::Vec3;

use super::{cylindrical, variants};
use crate::job::BakeJob;
use crate::material::{LEAF, Material, PINE, RUST, WOOD};
use crate::model::Model;
use crate::noise::noise;
use crate::palette::ColorRamp;
use crate::render::Camera;
use crate::transform::{at, v3};

pub(super) const CROWN: Camera = Camera { samples: 2, ao_radius: 8.0, ..Camera::ISOMETRIC };

/// Furrowed, and green where it is low and damp.
pub(super) const BARK: Material = WOOD.patterned(|surface| {
    let furrow = 0.16 * noise(surface.position * v3(0.8, 0.8, 0.12));
    let mossy = noise(surface.position * 0.25) > surface.position.z * 0.07 - 0.1;
    if mossy { (ColorRamp::Grass, furrow * 0.5 - 0.04) } else { (surface.ramp, furrow + 0.04) }
});
/// Wood that has lost its bark and gone grey.
const DEADWOOD: Material = Material::matte(ColorRamp::Bone)
    .patterned(|surface| (surface.ramp, 0.14 * noise(surface.position * v3(0.9, 0.9, 0.12)) - 0.21));

pub(super) fn jobs() -> Vec<BakeJob> {
    vec![
        variants("prop/oak", 3, Camera { seed: 1, ..CROWN }, |m, variant| {
            oak(m, LEAF, [1.08, 0.95, 0.85][variant])
        }),
        variants("prop/rust_oak", 2, Camera { seed: 7, ..CROWN }, |m, variant| {
            oak(m, RUST, [0.95, 0.8][variant])
        }),
        variants("prop/pine", 4, Camera { ao_radius: 6.0, ..CROWN }, |m, variant| {
            pine(m, [102.0, 110.0, 66.0, 76.0][variant])
        }),
        variants("prop/snag", 2, Camera { seed: 8, ..Camera::ISOMETRIC }, |m, _| snag(m)),
    ]
}

/// A ball of foliage with `leaves` separate leaves on it.
pub(super) fn foliage(m: &mut Model, material: Material, centre: Vec3, radius: f32, leaves: u32) {
    m.ellipsoid(material, centre, v3(0.82, 0.82, 0.62) * radius).tone(-0.12);
    for _ in 0..leaves {
        let outward = (m.random.direction() + Vec3::Z * 0.35).normalize();
        let position = centre + outward * v3(1, 1, 0.72) * radius * m.random.between(0.85, 1.12);
        let size = (m.random.between(1.2, 2.4), m.random.between(1.2, 2.4), 0.9);
        let (tone, tilt) = (m.random.jitter(0.08), (m.random.jitter(35), m.random.jitter(35), 0));
        m.ellipsoid(material, position, size).tone(0.04 + outward.z * 0.12 + tone).rotated(tilt);
    }
}

pub(super) fn roots(m: &mut Model, material: Material, girth: f32) {
    for root in 0..6 {
        let degrees = root as f32 * 60.0 + m.random.jitter(18);
        let path = [
            v3(0, 0, girth * 1.4),
            cylindrical(degrees, girth * 1.4, 0.5),
            cylindrical(degrees + 14.0, girth * 2.5, -1),
        ];
        m.capsules(material, path, girth * 0.55, 0.9).blend(girth * 0.35);
    }
}

/// The moor's wind has pushed every crown toward the right of the screen.
pub(crate) fn oak(m: &mut Model, leaves: Material, scale: f32) {
    m.within(at(0).scaled(scale), |m| {
        let fork = v3(m.random.between(1, 6), m.random.jitter(3), 31);
        let knee = v3(m.random.between(-5, -1), m.random.jitter(3), 15);
        m.capsules(BARK, [Vec3::ZERO, knee, fork], 5.8, 3.9).blend(2).bump(0.8, 0.4);
        roots(m, BARK, 5.5);
        for bough in 0..15 {
            let rise = bough as f32 / 14.5;
            let reach = 31.0 * (1.0 - rise.powf(1.8)) * m.random.between(0.8, 1.1);
            let tip = cylindrical(bough as f32 * 137.5, reach, 48.0 + 35.0 * rise + m.random.jitter(3))
                + Vec3::X * (3.0 + 6.0 * rise);
            let elbow = fork.midpoint(tip) + v3(m.random.jitter(5), m.random.jitter(5), -4);
            m.capsules(BARK, [fork, elbow, tip], 2.8, 0.7);
            let radius = m.random.between(9.5, 13);
            foliage(m, leaves, tip, radius, 110);
        }
    });
}

pub(crate) fn pine(m: &mut Model, height: f32) {
    let girth = 1.4 + height / 55.0;
    m.capsules(BARK, [Vec3::ZERO, v3(0, 0, height - 8.0)], girth, 0.6);
    roots(m, BARK, girth);
    m.capsules(PINE, [v3(0, 0, height - 10.0), v3(0.5, 0, height + 3.0)], 2, 0.4).tone(0.15);
    let lowest = 12.0 + height * 0.14;
    for tier in 0..=((height - lowest) / 10.0) as u32 {
        let level = height - 4.0 - tier as f32 * 10.0;
        let (boughs, turn) = (6 + tier, m.random.jitter(180));
        for bough in 0..boughs {
            let length = (height + 10.0 - level) * m.random.between(0.22, 0.33);
            let span = cylindrical(turn + (360 * bough / boughs) as f32, length, -0.42 * length);
            for (fraction, side) in [0.45, 0.7, 0.97]
                .into_iter()
                .flat_map(|fraction| [-1.0, 0.0, 1.0].map(|side| (fraction, side)))
            {
                let tip = span * fraction + v3(-span.y, span.x, 0) * side * 0.17 - Vec3::Z;
                let tone = fraction * 0.32 - 0.14 + m.random.jitter(0.05);
                m.capsules(
                    PINE,
                    [span * fraction * 0.72, tip].map(|point| point + Vec3::Z * level),
                    1.9,
                    0.5,
                )
                .tone(tone);
            }
        }
    }
}

pub(crate) fn snag(m: &mut Model) {
    roots(m, DEADWOOD, 4.2);
    m.within(at(0).ry(8), |m| dead_branch(m, 4.6));
    m.ellipsoid(DEADWOOD, (0.5, 4.4, 11), (1.5, 2.5, 3)).subtract();
}

fn dead_branch(m: &mut Model, girth: f32) {
    let tip = v3(m.random.jitter(3), m.random.jitter(3), 6.0 + girth * 3.6);
    let crook = v3(m.random.jitter(3), m.random.jitter(2), tip.z / 2.0);
    m.capsules(DEADWOOD, [Vec3::ZERO, crook, tip], girth, girth * 0.66).blend(0.5);
    if girth > 0.9 {
        let turn = 90.0 + m.random.jitter(45);
        for turn in [turn, turn + 180.0] {
            let (splay, fraction) = (m.random.between(20, 52), m.random.between(0.52, 0.72));
            m.within(at(tip).rz(turn).rx(splay), |m| dead_branch(m, girth * fraction));
        }
    }
}
