//! What stands in the pine wood, all of it under snow.

use glam::Vec3;

use super::{LIT_WINDOW, pitched_roof};
use crate::job::BakeJob;
use crate::material::{
    IVORY, Material, PINE, PLANK, RED, RUST, SAND, STEEL, STONE, SurfacePoint, VOID, WOOD,
};
use crate::model::Model;
use crate::noise::noise;
use crate::palette::ColorRamp;
use crate::render::Camera;
use crate::scenery::decals::decal;
use crate::scenery::shrubs::{UNLINED, reeds};
use crate::scenery::stones::{boulder, menhir};
use crate::scenery::trees::{CROWN, pine};
use crate::scenery::{ALONG_X, cylindrical, spiral_point, variants};
use crate::transform::{at, v3};

const SNOW: Material = Material::matte(ColorRamp::Snow).patterned(|surface| (surface.ramp, 0.24));
const BIRCH: Material = Material::matte(ColorRamp::Wool).patterned(|surface| {
    let is_scarred = noise(surface.position * v3(0.25, 0.25, 0.7)) > 0.38;
    (surface.ramp, if is_scarred { -0.36 } else { 0.2 })
});

pub(super) fn jobs() -> Vec<BakeJob> {
    vec![
        variants("prop/pinewood/spruce", 4, Camera { ao_radius: 6.0, ..CROWN }, |m, variant| {
            spruce(m, [122.0, 104.0, 78.0, 92.0][variant])
        }),
        variants("prop/pinewood/birch", 3, Camera { seed: 3, ..Camera::ISOMETRIC }, |m, variant| {
            birch(m, [84.0, 70.0, 92.0][variant])
        }),
        variants("prop/pinewood/juniper", 3, CROWN, |m, _| juniper(m)),
        variants("prop/pinewood/boulder", 3, Camera { seed: 11, ..Camera::ISOMETRIC }, |m, variant| {
            m.repainted(snowy, |m| boulder(m, 15.0, [0.72, 0.9, 0.6][variant]));
            drift(m, 16.0);
        }),
        variants("prop/pinewood/stone", 3, Camera { seed: 21, ..Camera::ISOMETRIC }, |m, variant| {
            m.repainted(snowy, |m| boulder(m, [5.0, 6.5, 8.0][variant], 0.7))
        }),
        variants("prop/pinewood/menhir", 4, Camera { seed: 31, ..Camera::ISOMETRIC }, |m, variant| {
            m.repainted(snowy, |m| menhir(m, variant));
            drift(m, 11.0);
        }),
        variants("prop/pinewood/stump", 2, Camera::ISOMETRIC, stump),
        variants("prop/pinewood/logs", 1, ALONG_X, |m, _| logs(m)),
        variants("prop/pinewood/cabin", 1, ALONG_X, |m, _| cabin(m)),
        variants("prop/pinewood/cairn", 1, Camera::ISOMETRIC, |m, _| cairn(m)),
        variants("prop/pinewood/reeds", 3, UNLINED, |m, variant| {
            m.repainted(rimed, |m| reeds(m, variant as f32))
        }),
        variants("prop/pinewood/briar", 3, UNLINED, |m, _| briar(m)),
        decal("decal/pinewood/grass", 3, dead_grass),
    ]
}

/// Snow lies on whatever faces up.
fn snowy(surface: &SurfacePoint) -> (ColorRamp, f32) {
    let lie = surface.normal.z + 0.25 * noise(surface.position * 0.3);
    if lie > 0.8 { (ColorRamp::Snow, 0.2) } else { (surface.ramp, 0.08 * noise(surface.position * 0.4)) }
}

/// Dead stalks, with frost on their tips.
fn rimed(surface: &SurfacePoint) -> (ColorRamp, f32) {
    let is_frosted = surface.position.z + 8.0 * noise(surface.position * 0.5) > 22.0;
    (if is_frosted { ColorRamp::Snow } else { ColorRamp::Sand }, 0.0)
}

/// Snow that has blown against the foot of something.
fn drift(m: &mut Model, radius: f32) {
    for heap in 0..5 {
        let size = radius * m.random.between(0.3, 0.48);
        m.ellipsoid(SNOW, cylindrical(heap * 44 + 10, radius * 0.8, -0.5), v3(1.3, 1, 0.5) * size).blend(1.5);
    }
}

/// The heath's pine, with a load of snow on every tier of boughs.
fn spruce(m: &mut Model, height: f32) {
    pine(m, height);
    m.capsules(SNOW, [v3(0, 0.5, height - 5.0), v3(0.5, 0, height + 3.0)], 2.8, 0.8);
    for tier in 0..=((height * 0.86 - 12.0) / 10.0) as u32 {
        let (level, loads) = (height - 4.0 - tier as f32 * 10.0, 4 + tier);
        let turn = m.random.jitter(180);
        for load in 0..loads {
            let length = (height + 10.0 - level) * m.random.between(0.21, 0.27);
            let span =
                cylindrical(turn + (360 * load / loads) as f32 + m.random.jitter(10), length, -0.42 * length);
            let girth = (1.7 + 0.08 * length) * m.random.between(0.85, 1.15);
            m.capsules(
                SNOW,
                [0.5, 0.92].map(|along| span * along + Vec3::Z * (level + 1.2)),
                girth * 1.1,
                girth * 0.75,
            )
            .bump(0.7, 0.4);
        }
    }
}

fn birch(m: &mut Model, height: f32) {
    let bend = m.random.jitter(7);
    let trunk = |fraction: f32| v3(bend * (fraction * 4.0).sin(), 0, height * fraction);
    m.capsules(BIRCH, [0.0, 0.2, 0.4, 0.6, 0.8, 1.0].map(trunk), 3.4, 0.8).blend(0.5);
    for bough in 0..13 {
        let fraction = 0.36 + bough as f32 * 0.046;
        let reach = 28.0 * (1.2 - fraction) * m.random.between(0.8, 1.2);
        let (fork, span) = (trunk(fraction), cylindrical(bough as f32 * 137.5, reach, reach * 0.9));
        m.capsules(BIRCH, [fork, fork + span * v3(0.6, 0.6, 0.45), fork + span], 1.3, 0.5).tone(-0.12);
        for twig in 0..4 {
            let root = fork + span * (0.5 + 0.15 * twig as f32);
            let tip = root + (m.random.direction() + Vec3::Z * 0.7) * 5.5;
            m.capsules(SNOW, [root, tip], 0.7, 0.5).tone(-0.05);
            if (twig + bough) % 4 == 0 {
                m.ellipsoid(RUST, tip, 1.3).tone(0.25);
            }
        }
    }
    drift(m, 6.0);
}

/// Dense, dark and as tall as reeds, so that it reads as somewhere to hide.
fn juniper(m: &mut Model) {
    for stem in 0..5 {
        let root = spiral_point(stem, 5, 12);
        let height = (34.0 - root.length()) * m.random.between(0.8, 1.1);
        m.cone(PINE, root + Vec3::Z * height * 0.45, (5.5, 1, height * 0.45)).tone(-0.04);
        for sprig in 0..44 {
            let rise = sprig as f32 / 44.0;
            let outward = cylindrical(sprig as f32 * 137.5, 7.5 * (1.05 - rise), 3.5);
            let (foot, tone) = (root + Vec3::Z * height * rise * 0.92, m.random.between(0.12, 0.32));
            m.capsules(PINE, [foot + outward * 0.5, foot + outward], 1.5, 0.5).tone(tone);
            match sprig % 11 {
                3 if rise > 0.3 => _ = m.ellipsoid(SNOW, foot + outward * 0.85, (2.6, 2.6, 1.4)),
                7 => _ = m.ellipsoid(RED, foot + outward * 1.05, 1.1).tone(0.25),
                _ => {}
            }
        }
    }
}

fn stump(m: &mut Model, variant: usize) {
    m.cone(WOOD, (0, 0, 5), (7.5, 6, 5)).bump(0.6, 0.5).tone(0.08);
    drift(m, 8.0);
    if variant == 0 {
        m.ellipsoid(SNOW, (0, 0, 10.5), (6.8, 6.8, 3)).bump(0.5, 0.3);
    } else {
        m.cone(SAND, (0, 0, 10), (5.4, 5.4, 0.5)).tone(0.14);
        m.cuboid(STEEL, (0, 0, 12.5), (2.6, 0.7, 3)).rotated((0, -25, 0));
        m.capsules(WOOD, [v3(0, 0, 14), v3(13, 0, 21)], 1, 1).tone(0.3);
    }
}

/// A log along y, with a pale cut end.
fn log(m: &mut Model, centre: Vec3, radius: f32, half_length: f32) {
    let tone = m.random.between(0.02, 0.16);
    m.within(at(centre).rx(90), |m| {
        m.cone(WOOD, 0, (radius, radius, half_length)).tone(tone);
        m.cone(SAND, 0, (radius - 0.9, radius - 0.9, half_length + 0.4)).tone(0.22);
    });
}

fn logs(m: &mut Model) {
    for (row, place) in (0..3).flat_map(|row| (0..4 - row).map(move |place| (row as f32, place as f32))) {
        let y = m.random.jitter(2);
        log(m, v3(7.6 * (place - 1.5 + row / 2.0), y, 3.8 + 6.5 * row), 3.9, 14.0);
    }
    m.ellipsoid(SNOW, (0, -1, 20), (9.5, 14, 3.6)).bump(0.7, 0.3);
    drift(m, 16.0);
}

/// A trapper's cabin.
fn cabin(m: &mut Model) {
    for course in 0..6 {
        let level = 3.0 + 5.6 * course as f32;
        for side in [-1.0, 1.0] {
            log(m, v3(side * 24.0, 0, level), 3.2, 32.0);
            m.within(at(0).rz(90), |m| log(m, v3(side * 27.0, 0, level + 2.8), 3.2, 29.0));
        }
    }
    m.prism(PLANK, (0, 0, 46), (25, 28, 11)).tone(0.1);
    pitched_roof(m, WOOD, 31.0, v3(32, 35, 26), 1.6);
    pitched_roof(m, SNOW, 35.5, v3(31, 34.5, 25.5), 3.4);
    m.cuboid(STONE, (10, -14, 56), (5, 5, 14)).bump(0.8, 0.4);
    m.ellipsoid(SNOW, (10, -14, 70), (6, 6, 2.2));
    m.cuboid(PLANK, (-8, 30, 12), (6.5, 1, 12)).tone(-0.1);
    m.cuboid(LIT_WINDOW, (11, 30, 19), (4, 0.8, 4));
    m.cuboid(WOOD, (11, 30.6, 19), (0.6, 0.6, 4.4));
    for side in [-27, 27] {
        m.cuboid(LIT_WINDOW, (side, 4, 16), (0.8, 5, 3.6));
        for icicle in 0..9 {
            let (top, drop) = (v3(side as f32 * 1.2, icicle * 8 - 32, 31), m.random.between(3, 9));
            m.capsules(SNOW, [top, top - Vec3::Z * drop], 1.1, 0.4);
        }
    }
    m.within(at((0, 30, 41)).scaled(0.6), antlers);
    drift(m, 36.0);
}

fn antlers(m: &mut Model) {
    m.capsules(IVORY, [v3(0, 0, 2), v3(0, 3, -7)], 4.2, 2).tone(0.1);
    for side in [-1.0, 1.0] {
        m.ellipsoid(VOID, (2.0 * side, 3.8, 0.6), 1.3);
        let beam = [(2, 4), (10, 8), (16, 15), (15, 25)].map(|(x, z)| v3(x as f32 * side, 0, z));
        m.capsules(IVORY, beam, 1.6, 0.7).tone(0.1);
        for fork in &beam[1..3] {
            m.capsules(IVORY, [*fork, *fork + v3(-4.0 * side, 1, 8)], 1.1, 0.6).tone(0.1);
        }
    }
}

/// A hunters' shrine: a heap of stones, and a stag's skull on a pole.
fn cairn(m: &mut Model) {
    m.repainted(snowy, |m| {
        for stone in 0..18 {
            let rise = stone as f32 / 18.0;
            let tilt = m.random.direction() * 20.0;
            m.cuboid(
                STONE,
                cylindrical(stone as f32 * 137.5, 11.0 * (1.0 - rise), 2.0 + 20.0 * rise),
                (5, 4, 3.4),
            )
            .round(2)
            .rotated(tilt);
        }
    });
    m.capsules(WOOD, [v3(0, 0, 18), v3(0, 0, 46)], 1.6, 1.3);
    m.capsules(RED, [v3(0, 1, 34), v3(6, 1, 32), v3(13, 1, 27)], 1.9, 0.7).tone(0.1);
    m.within(at((0, 2, 46)), antlers);
    drift(m, 15.0);
}

fn briar(m: &mut Model) {
    for cane in 0..9 {
        let span = cylindrical(cane * 40, m.random.between(4, 10), m.random.between(8, 15));
        m.capsules(WOOD, [Vec3::ZERO, span * v3(0.4, 0.4, 0.7), span], 0.7, 0.45).tone(0.1);
        m.ellipsoid(if cane % 3 == 0 { SNOW } else { RED }, span, 1.2).tone(0.16);
    }
}

fn dead_grass(m: &mut Model, variant: usize) {
    let blades = 5 + 2 * variant as u32;
    for blade in 0..blades {
        let root = spiral_point(blade, blades, 4);
        let top = root * 1.6 + v3(1, 0, m.random.between(5, 10));
        m.capsules(SAND, [root, top, top + v3(2, 0, 0.5)], 0.6, 0.42).tone(0.1);
    }
}
