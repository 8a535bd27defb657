//! The cage in which the knights keep a dwarf, whole and broken open.

use glam::Vec3;

use super::{cylindrical, looping, spiral_point, variants};
use crate::job::BakeJob;
use crate::material::{BLUE, GOLD, Material, PLANK, RUST, STEEL, STRAW, VOID, WOOD};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::render::Camera;
use crate::transform::{at, v3};

const RADIUS: f32 = 18.0;
const HEIGHT: f32 = 40.0;
const BARS: i32 = 10;
/// Ruddy, and bright enough to show in the shade of the bars.
const SKIN: Material = Material::matte(ColorRamp::Red).patterned(|surface| (surface.ramp, 0.55));

pub(super) fn jobs() -> Vec<BakeJob> {
    vec![
        looping("prop/cage", 4, Camera::ISOMETRIC, cage),
        variants("prop/cage_broken", 1, Camera::ISOMETRIC, |m, _| wreck(m)),
    ]
}

/// No bar stands straight in front, where it would hide the dwarf's face.
fn bar_degrees(bar: i32) -> i32 {
    90 + (2 * bar + 1) * 180 / BARS
        + [8, 0, -8][if bar == 0 {
            0
        } else if bar == BARS - 1 {
            2
        } else {
            1
        }]
}

fn hoop(m: &mut Model, level: f32) {
    m.capsules(STEEL, (0..=20).map(|step| cylindrical(step * 18, RADIUS, level)), 1.3, 1.3).tone(-0.1);
}

fn floor(m: &mut Model) {
    m.cone(PLANK, (0, 0, 2), (RADIUS + 2.5, RADIUS + 2.0, 2)).tone(0.04);
    hoop(m, 4.0);
    for wisp in 0..26 {
        let root = spiral_point(wisp, 26, RADIUS - 3.0) + Vec3::Z * 4.3;
        let tip = root + cylindrical(m.random.jitter(180), 5, 0.4);
        m.capsules(STRAW, [root, tip], 0.7, 0.5).tone(0.3);
    }
}

fn cage(m: &mut Model, rattle: f32) {
    floor(m);
    m.within(at(0).ry(1.6 * rattle.sin()), |m| {
        for degrees in (0..BARS).map(bar_degrees) {
            let bends = [(1.0, 4.0), (1.0, HEIGHT), (0.65, HEIGHT + 8.0), (0.0, HEIGHT + 11.0)];
            m.capsules(
                STEEL,
                bends.map(|(fraction, level)| cylindrical(degrees, RADIUS * fraction, level)),
                1.05,
                0.85,
            )
            .tone(-0.06);
        }
        hoop(m, HEIGHT);
        m.ellipsoid(STEEL, (0, 0, HEIGHT + 12.0), 2.6);
        m.cuboid(GOLD, cylindrical(48, RADIUS + 1.5, 13), (2.6, 1.4, 2.6)).round(1).tone(0.2);
        m.ellipsoid(VOID, cylindrical(48, RADIUS + 1.5, 13) + Vec3::Y * 1.3, 0.9);
        dwarf(m, rattle);
    });
}

fn dwarf(m: &mut Model, rattle: f32) {
    let chest = v3(1.2 * rattle.sin(), 9.0 + 1.2 * rattle.cos(), 15.0 + 0.8 * (2.0 * rattle).cos());
    m.ellipsoid(BLUE, chest, (7, 5, 6.5)).tone(0.2);
    for (side, bar) in [(-1.0, 0), (1.0, BARS - 1)] {
        m.capsules(
            WOOD,
            [chest + v3(side * 3.0, 0, -4), v3(side * 4.0, 10, 6), v3(side * 4.5, 12.5, 5.5)],
            2.6,
            2.2,
        )
        .tone(0.1);
        let fist = cylindrical(bar_degrees(bar), RADIUS, 21.0 + side * rattle.sin());
        m.capsules(
            BLUE,
            [chest + v3(side * 6.0, 0, 3), chest + v3(side * 10.0, 3, 1), fist - Vec3::Y * 2.0],
            2.4,
            1.9,
        )
        .tone(0.2);
        m.ellipsoid(SKIN, fist, 2.2);
    }
    m.within(at(chest + v3(0, 2, 10)).ry(7.0 * rattle.sin()).rx(20), |m| {
        m.ellipsoid(SKIN, 0, (4.6, 4.2, 4.4));
        m.ellipsoid(SKIN, (0, 4.6, -0.4), 1.5).tone(-0.1);
        m.ellipsoid(STEEL, (0, -0.8, 3), (4.9, 4.6, 3)).tone(0.15);
        for side in [-1.0, 1.0] {
            m.ellipsoid(VOID, (side * 2.0, 3.7, 0.9), 0.8);
            m.capsules(RUST, [v3(side, 4.4, -2), v3(side * 4.0, 4, -2.6), v3(side * 5.6, 3.6, -5)], 1.2, 0.7)
                .tone(0.42);
        }
        for lock in -2i32..=2 {
            let tip = v3(lock as f32 * 1.1 - rattle.sin(), 3, -14 + 2 * lock.abs());
            m.capsules(RUST, [v3(lock as f32 * 1.7, 2.4, -3.6), tip], 2.2, 1).tone(0.3);
        }
    });
}

fn wreck(m: &mut Model) {
    floor(m);
    for bar in 0..BARS {
        let degrees = bar_degrees(bar) as f32;
        // The bars at the back still stand; those in front are snapped off and splayed.
        let (height, splay) = if (3..7).contains(&bar) {
            (m.random.between(26, 38), 2.0)
        } else {
            (m.random.between(9, 20), 8.0)
        };
        let tip = cylindrical(degrees + m.random.jitter(16), RADIUS + splay, height);
        m.capsules(
            STEEL,
            [cylindrical(degrees, RADIUS, 4), cylindrical(degrees, RADIUS, height * 0.6), tip],
            1.05,
            0.8,
        )
        .tone(-0.06);
    }
    m.capsules(STEEL, (0..7).map(|step| cylindrical(200 + step * 22, RADIUS + 1.0, 30 - step * 3)), 1.3, 1.2)
        .tone(-0.1);
    for ends in [[v3(-24, 14, 1), v3(-6, 26, 1)], [v3(12, 23, 1), v3(28, 12, 1)]] {
        m.capsules(STEEL, ends, 1, 0.9);
    }
    m.cuboid(GOLD, (4, 25, 1.2), (2.6, 2.6, 1.2)).round(1).rotated((0, 10, 30)).tone(0.15);
}
