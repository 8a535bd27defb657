//! The props of the knights' camps: tents, barrels, banners, fences, meat and bones.

use glam::Vec3;

use super::{ALONG_X, ALONG_Y, TILE, cylindrical, looping, variants};
use crate::job::BakeJob;
use crate::material::{BLUE, BONE, GOLD, IVORY, Material, PLANK, RED, RUST, SAND, STEEL, VOID, WOOD, WOOL};
use crate::model::Model;
use crate::render::Camera;
use crate::transform::{at, v3};

pub(super) fn jobs() -> Vec<BakeJob> {
    vec![
        variants("prop/tent", 2, Camera { facing: 0.5, scale: 1.12, ..Camera::ISOMETRIC }, |m, variant| {
            tent(m, [RED, BLUE][variant])
        }),
        variants("prop/barrel", 2, Camera { facing: 0.85, ..Camera::ISOMETRIC }, |m, variant| {
            [barrel, plank_crate][variant](m)
        }),
        looping("prop/banner", 4, Camera::ISOMETRIC, banner),
        variants("prop/fence_x", 1, ALONG_X, |m, _| fence(m)),
        variants("prop/fence_y", 1, Camera { seed: 3, ..ALONG_Y }, |m, _| fence(m)),
        variants("prop/meat", 1, Camera::ISOMETRIC, |m, _| haunch(m)),
        variants("prop/bones", 2, Camera::ISOMETRIC, bones),
    ]
}

pub(crate) fn tent(m: &mut Model, stripe: Material) {
    m.cone(VOID, (0, 0, 13), (18.5, 17, 13));
    for gore in 0..24 {
        let (degrees, cloth) = (gore as f32 * 15.0 + 7.5, if gore / 2 % 2 == 0 { stripe } else { WOOL });
        let roof = [v3(0, 0, 50), cylindrical(degrees, 8, 38), cylindrical(degrees, 20.5, 27)];
        m.capsules(cloth, roof, 0.8, 3.1).blend(0.5).tone(0.08);
        m.ellipsoid(cloth, cylindrical(degrees, 23, 22.5), (1, 2.9, 3.6)).rotated((0, 0, degrees)).tone(0.1);
        // The two gores at the front are tied back to make the door.
        let aside = match gore {
            5 => -15.0,
            6 => 15.0,
            _ => 0.0,
        };
        let wall = [
            cylindrical(degrees, 18, 23),
            cylindrical(degrees + aside, 19.5 + aside.abs() * 0.1, 9),
            cylindrical(degrees + aside, 21.5, 1),
        ];
        m.capsules(cloth, wall, 2.7, 2.9).tone(0.06);
        m.capsules(
            GOLD,
            [cylindrical(degrees - 7.5, 23.4, 26), cylindrical(degrees + 7.5, 23.4, 26)],
            0.8,
            0.8,
        )
        .tone(0.1);
        if gore % 4 == 3 {
            m.capsules(SAND, [cylindrical(degrees, 23, 25), cylindrical(degrees, 33, 1)], 0.45, 0.45)
                .tone(0.2);
            m.capsules(WOOD, [cylindrical(degrees, 33, 0), cylindrical(degrees, 34, 3)], 0.9, 0.9);
        }
    }
    m.capsules(GOLD, [v3(0, 0, 48), v3(0, 0, 65)], 0.8, 0.7);
    m.ellipsoid(GOLD, (0, 0, 51), 2).tone(0.1);
    m.capsules(stripe, [v3(2.5, -1, 61), v3(8, -3, 62), v3(15, -6, 59)], 2.5, 0.5).tone(0.14);
}

pub(crate) fn barrel(m: &mut Model) {
    m.cone(PLANK, (0, 0, 4), (6, 7.4, 4)).tone(0.14);
    m.cone(PLANK, (0, 0, 12), (7.4, 6, 4)).tone(0.14);
    m.cone(PLANK, (0, 0, 16), (4.9, 4.9, 1.2)).subtract();
    for level in [3.6, 12.4] {
        m.cone(STEEL, (0, 0, level), (7.1, 7.1, 0.8)).tone(-0.1);
    }
}

pub(crate) fn plank_crate(m: &mut Model) {
    m.cuboid(PLANK, (0, 0, 7), (6.6, 6.6, 6.6)).tone(0.1);
    for side in 0..4 {
        m.within(at((0, 0, 7)).rz(side * 90), |m| {
            for level in [-6, 6] {
                m.cuboid(WOOD, (0, 6.3, level), (7.4, 1.1, 1.2)).tone(0.22);
            }
            m.cuboid(WOOD, (6.3, 6.3, 0), (1.2, 1.2, 7)).tone(0.22);
            m.cuboid(WOOD, (0, 6.5, 0), (8, 0.8, 1)).rotated((0, 45, 0)).tone(0.2);
        });
    }
}

/// The Order's colours: a golden lamp on red, swallow-tailed.
pub(crate) fn banner(m: &mut Model, gust: f32) {
    m.capsules(WOOD, [Vec3::ZERO, v3(0, 0, 58)], 1.3, 1).tone(0.12);
    m.capsules(GOLD, [v3(0, 0, 58), v3(0, 0, 65)], 1.7, 0.3).tone(0.1);
    m.capsules(GOLD, [v3(-10, 1.5, 54), v3(10, 1.5, 54)], 0.9, 0.9).tone(0.1);
    let cloth = |x: f32, drop: f32| {
        let wave = (gust - drop * 0.2 + x * 0.35).sin() * drop / 30.0;
        v3(x + 1.5 * wave + drop * 0.05, 3.2 + 1.6 * wave, 53.0 - drop)
    };
    for thread in -5i32..=5 {
        let (x, length) = (thread as f32 * 1.5, 25.0 + thread.abs() as f32 * 1.8);
        let material = if thread.abs() == 5 { GOLD } else { RED };
        m.capsules(material, (0..=5).map(|knot| cloth(x, length * knot as f32 / 5.0)), 1, 1)
            .blend(0.6)
            .tone(0.06);
    }
    let lamp = |x: f32, drop: f32| cloth(x, drop) + Vec3::Y * 1.3;
    m.capsules(GOLD, [lamp(-2.6, 14.5), lamp(0.0, 17.0), lamp(2.6, 14.5)], 1.1, 1.1).tone(0.22);
    m.capsules(GOLD, [lamp(0.0, 11.5), lamp(0.0, 6.0)], 1.7, 0.4).tone(0.35);
    m.capsules(GOLD, [lamp(-1.5, 20.0), lamp(1.5, 20.0)], 0.8, 0.8).tone(0.2);
}

pub(crate) fn fence(m: &mut Model) {
    for x in [-TILE / 4.0, TILE / 4.0] {
        let top = v3(x + m.random.jitter(1.5), 0, m.random.between(16, 18));
        m.capsules(WOOD, [v3(x, 0, 0), top], 1.8, 1.5).tone(0.14);
    }
    for level in [6.0, 13.0] {
        let sag = [0.0, m.random.jitter(1), m.random.jitter(1), 0.0];
        let rail = [-0.5, -0.25, 0.25, 0.5]
            .into_iter()
            .zip(sag)
            .map(|(along, sag)| v3(along * TILE, 1.6, level + sag));
        m.capsules(WOOD, rail, 1.05, 1.05).tone(0.22);
    }
}

fn haunch(m: &mut Model) {
    m.within(at((-1, 0, 6)).ry(-24), |m| {
        m.capsules(RUST.shiny(0.7), [v3(-3, 0, 0), v3(3.5, 0, 0)], 6, 3.2).tone(0.02);
        m.capsules(IVORY, [v3(4, 0, 0), v3(12, 0, 0)], 1.4, 1.2).tone(0.15);
        for z in [-1.5, 1.5] {
            m.ellipsoid(IVORY, (12.5, 0, z), 1.9).tone(0.15);
        }
    });
}

pub(crate) fn bones(m: &mut Model, variant: usize) {
    for bone in 0..4 - variant * 2 {
        let (degrees, end) = (m.random.jitter(180), cylindrical(bone * 95 + 20, m.random.between(8, 11), 1));
        let ends = [end, end + cylindrical(degrees, 7, 0)];
        m.capsules(IVORY, ends, 0.75, 0.75);
        for end in ends {
            m.ellipsoid(IVORY, end, 1.3);
        }
    }
    for rib in 0..4 * variant {
        let (x, size) = (rib as f32 * 3.6 - 1.0, 1.0 - rib as f32 * 0.12);
        for side in [-1.0, 1.0] {
            let arch = [(1.0, 0.0), (5.5, 3.0), (5.0, 7.0), (2.0, 10.0)]
                .map(|(y, z)| v3(x + z * 0.15, side * y * size, z * size));
            m.capsules(IVORY, arch, 0.8, 0.5);
        }
    }
    m.within(at((-7.0 * variant as f32, 2, 3.6)).rz(15).rx(28), |m| {
        m.ellipsoid(BONE, (0, 0, 0.6), (3.6, 3.6, 3.3)).tone(0.25);
        m.cuboid(BONE, (0, 1.5, -2.5), (2, 1.7, 1.4)).round(0.8).tone(0.2);
        for x in [-1.6, 1.6] {
            m.ellipsoid(VOID, (x, 2.7, 0), 1.25);
        }
    });
}
