//! Boulders, standing stones and ruins.

use glam::Vec3;

use super::{ALONG_X, ALONG_Y, TILE, cylindrical, variants};
use crate::job::BakeJob;
use crate::material::{GRASS, LEAF, MOSSY, Material, STONE, STRAW};
use crate::model::Model;
use crate::noise::{fbm, noise};
use crate::palette::ColorRamp;
use crate::render::Camera;
use crate::transform::{at, v3};

/// Weathered rock: layered, mossy near the ground and spotted with lichen above.
const GRANITE: Material = STONE.patterned(|surface| {
    let strata = noise((
        surface.position.x * 0.06,
        surface.position.y * 0.06,
        (surface.position.z + surface.position.x * 0.3) * 0.45,
    ));
    let grit = 0.06 * fbm(surface.position * 0.35, 2) - if strata.abs() < 0.06 { 0.12 } else { 0.0 };
    let damp = fbm(surface.position * 0.17, 3) + surface.normal.z * 0.25 - surface.position.z * 0.025;
    match noise(surface.position * 0.42 + 9.0) {
        _ if damp > 0.3 => (ColorRamp::Grass, grit),
        lichen if lichen > 0.62 => (ColorRamp::Sand, 0.04),
        _ => (surface.ramp, grit + 0.04),
    }
});
const RUNE: Material = Material::matte(ColorRamp::Ghost).glowing(0.52);

pub(super) fn jobs() -> Vec<BakeJob> {
    vec![
        variants("prop/boulder", 3, Camera { seed: 11, ..Camera::ISOMETRIC }, |m, variant| {
            boulder(m, 15.0, [0.72, 0.9, 0.6][variant])
        }),
        variants("prop/stone", 4, Camera { seed: 21, ..Camera::ISOMETRIC }, |m, variant| {
            boulder(m, [5.0, 6.5, 8.0, 5.5][variant], 0.7)
        }),
        variants("prop/menhir", 4, Camera { seed: 31, ..Camera::ISOMETRIC }, menhir),
        variants("prop/ruin_x", 2, ALONG_X, ruin),
        variants("prop/ruin_y", 2, Camera { seed: 5, ..ALONG_Y }, ruin),
        variants("prop/pillar", 2, ALONG_X, pillar),
    ]
}

/// Cuts flat faces into whatever lies beyond `radii` from `centre`.
fn chisel(m: &mut Model, centre: Vec3, radii: Vec3, faces: u32) {
    for face in 0..faces {
        let outward = cylindrical(face as f32 * 137.5 + m.random.jitter(20), 1, m.random.between(0.05, 1.3))
            .normalize();
        let depth = (outward * radii).length() * m.random.between(0.9, 1.05);
        m.within(at(centre).along(outward), |m| {
            m.cuboid(STONE, (0, 0, depth + 15.0), (45, 45, 15)).subtract();
        });
    }
}

/// Loose stones and long grass, which hide the line where a rock meets the ground.
fn skirt(m: &mut Model, radius: f32) {
    for index in 0..(radius * 0.7) as u32 {
        let foot = cylindrical(m.random.between(-20, 200), radius * m.random.between(0.9, 1.2), 0);
        if index % 3 == 0 {
            let (size, tilt) = (m.random.between(1.5, 1.5 + radius * 0.14), m.random.direction() * 50.0);
            m.cuboid(STONE, foot + Vec3::Z * 0.6, size).round(1).rotated(tilt);
            continue;
        }
        for lean in [-2.0, 0.0, 2.0] {
            let tip = foot + v3(lean, 1, m.random.between(3.5, 6.5));
            m.capsules(if index % 2 == 0 { STRAW } else { GRASS }, [foot, tip], 0.8, 0.4).tone(0.2);
        }
    }
}

pub(crate) fn boulder(m: &mut Model, size: f32, tallness: f32) {
    let (centre, radii) = (Vec3::Z * size * tallness * 0.5, v3(1, 0.85, tallness * 1.1) * size);
    let tilt = (m.random.jitter(8), m.random.jitter(8), m.random.jitter(50));
    m.cuboid(GRANITE, centre, radii).round(size * 0.3).bump(size * 0.07, 2.2 / size).rotated(tilt);
    chisel(m, centre, radii, 16);
    skirt(m, size);
}

pub(crate) fn menhir(m: &mut Model, variant: usize) {
    let (height, lean) = [(46.0, 3), (37.0, -7), (52.0, -2), (30.0, 9)][variant];
    m.within(at(0).ry(lean).rz(-18), |m| {
        let (centre, radii) = (Vec3::Z * height * 0.42, v3(9.5, 5.5, height * 0.6));
        m.cuboid(GRANITE, centre, radii).round(2.5).bump(0.9, 0.2);
        chisel(m, centre, radii * v3(1.12, 1.3, 1), 12);
        let carvings: [&[(i32, i32)]; 2] = [
            &[(0, -8), (0, 7), (4, 3), (0, 0), (4, -4)],
            &[(0, -9), (0, -3), (-4, 2), (0, 6), (4, 2), (0, -3)],
        ];
        if variant.is_multiple_of(2) {
            m.capsules(
                RUNE,
                carvings[variant / 2].iter().map(|&(x, z)| centre + v3(x, 5.7, z + 2)),
                0.7,
                0.7,
            );
        }
    });
    skirt(m, 9.0);
}

/// One tile of wall along x, laid stone by stone. Both ends are three courses high, so that walls join.
fn ruin(m: &mut Model, variant: usize) {
    let courses_at = |x: f32| 3.0 + [2.6, -1.4][variant] * (1.0 - (x / (TILE / 2.0)).powi(2));
    for course in 0..6 {
        let joints: &[f32] = if course % 2 == 0 { &[-12.0, 0.0, 12.0] } else { &[-17.0, -6.0, 6.0, 17.0] };
        let shift = m.random.jitter(2);
        let edges: Vec<f32> =
            [-TILE / 2.0].into_iter().chain(joints.iter().map(|x| x + shift)).chain([TILE / 2.0]).collect();
        for ends in edges.windows(2) {
            let (middle, half) = (ends[0].midpoint(ends[1]), (ends[1] - ends[0]) / 2.0);
            let (offset, tone) = (m.random.jitter(0.8), m.random.between(0, 0.17));
            if course as f32 + m.random.between(0.1, 0.9) < courses_at(middle) {
                m.cuboid(MOSSY, (middle, offset, course as f32 * 7.0 + 3.5), (half - 0.1, 5.5, 3.4))
                    .round(1.4)
                    .bump(0.6, 0.33)
                    .tone(tone);
            }
        }
    }
    for _ in 0..2 + variant * 2 {
        let (position, tilt) =
            (v3(m.random.jitter(17), m.random.between(9, 12), 1), m.random.direction() * 45.0);
        m.cuboid(MOSSY, position, (3.6, 2.6, 2.2)).round(1).rotated(tilt);
    }
    let root = m.random.jitter(10);
    ivy(m, v3(root, 6.3, 0), [28.0, 9.0][variant]);
}

fn ivy(m: &mut Model, root: Vec3, height: f32) {
    for _ in 0..(height * 1.7) as u32 {
        let climb = m.random.between(0, 1).powf(1.4);
        let position = root
            + v3(
                m.random.jitter(6.5 - 5.0 * climb) + 3.0 * (climb * 5.0).sin(),
                m.random.jitter(0.7),
                climb * height,
            );
        let tone = m.random.between(0, 0.22);
        m.ellipsoid(LEAF, position, (1.5, 0.9, 1.4)).tone(tone);
    }
}

fn pillar(m: &mut Model, variant: usize) {
    let drums = [5, 3][variant];
    for drum in 0..drums {
        let (centre, tone) =
            (v3(m.random.jitter(0.7), m.random.jitter(0.7), 14 + drum * 9), m.random.jitter(0.07));
        m.cuboid(MOSSY, centre, (6.8, 6.8, 4.5)).round(2).bump(0.55, 0.3).tone(tone + 0.08);
    }
    let top = 9 + drums * 9;
    let courses = [(3, 10.0), (8, 8.4), (top + 2, 8.2), (top + 7, 9.8)];
    for (level, half) in courses.into_iter().take([4, 2][variant]) {
        m.cuboid(MOSSY, (0, 0, level), (half, half, 2.8)).round(1.2).bump(0.5, 0.3).tone(0.05);
    }
    m.cuboid(STONE, (9, 4, top + [14, 4][variant]), 9).rotated((25, 38, 10)).bump(1.2, 0.3).subtract();
    ivy(m, v3(-1, 8, 6), top as f32 * 0.7);
    skirt(m, 12.0);
}
