//! Containers that can be opened or smashed. The first frame is shut or whole.

use glam::Vec3;

use super::materials::{CLAY, IRON, OAK};
use super::parts::hoop;
use crate::job::BakeJob;
use crate::material::{BONE, DIRT, GOLD, Material, RED, VOID, WOOL};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::render::Camera;
use crate::scenery::camp::{barrel, plank_crate};
use crate::scenery::{cylindrical, spiral_point};
use crate::transform::{at, v3};

pub(super) fn jobs() -> Vec<BakeJob> {
    let camera = |scale| Camera { facing: 0.75, scale, ..Camera::ISOMETRIC };
    let pair = |name: &str, scale: f32, build: fn(&mut Model, bool)| {
        BakeJob::model(format!("crypt/prop/{name}"), 2, 1, camera(scale), move |m, frame| {
            build(m, frame == 1)
        })
    };
    vec![
        pair("urn", 1.0, urn),
        pair("barrel", 1.3, |m, broken| if broken { staves(m) } else { barrel(m) }),
        pair("crate", 1.25, |m, broken| if broken { boards(m) } else { plank_crate(m) }),
        pair("chest", 1.15, chest),
        BakeJob::model("crypt/prop/cage_chest", 1, 1, camera(1.15), |m, _| caged_chest(m)),
        pair("bag", 1.1, bag),
    ]
}

/// Flat pieces thrown about the floor.
fn splinters(m: &mut Model, material: Material, count: u32, size: Vec3) {
    for piece in 0..count {
        let (tilt, tone) = (m.random.direction() * v3(20, 14, 170), m.random.between(-0.04, 0.12));
        m.cuboid(material, spiral_point(piece + 2, count + 2, 12).with_z(1.0), size).rotated(tilt).tone(tone);
    }
}

fn urn(m: &mut Model, broken: bool) {
    m.cone(CLAY, (0, 0, 1.2), (4.6, 3.4, 1.2));
    m.ellipsoid(CLAY, (0, 0, 10.5), (7.2, 7.2, 9)).blend(1);
    if broken {
        m.cuboid(CLAY, (0, 0, 16), (12, 12, 10)).rotated((-15, 8, 0)).bump(2.5, 0.4).subtract();
        m.ellipsoid(CLAY, (0, 0, 9), 5.6).subtract();
        m.ellipsoid(WOOL, (2, 6, 0), (6, 4.5, 1.8)).tone(-0.2);
        return splinters(m, CLAY, 6, v3(2.4, 1.7, 0.6));
    }
    m.cone(BONE, (0, 0, 12), (7.3, 7, 1.2)).tone(0.1);
    m.cone(CLAY, (0, 0, 20.5), (3, 4.8, 2)).blend(1);
    m.cone(VOID, (0, 0, 22.5), (3.2, 3.2, 0.3));
    for turn in [-35, 145] {
        m.capsules(
            CLAY,
            [cylindrical(turn, 4, 20.5), cylindrical(turn, 8.5, 20), cylindrical(turn, 7.5, 15)],
            0.9,
            0.9,
        );
    }
}

fn staves(m: &mut Model) {
    m.cone(OAK, (0, 0, 0.5), (5.5, 5.5, 0.5)).tone(-0.15);
    for stave in 0..11 {
        let height = m.random.between(1.5, 3) + if stave > 5 { 2.0 } else { 0.0 };
        m.cuboid(OAK, cylindrical(stave * 33, 5.8, height * 0.8), (0.6, 1.5, height))
            .rotated((0, 12, stave * 33))
            .tone(0.08);
    }
    m.capsules(IRON, (0..=12).map(|step| cylindrical(step * 30, 6.8, 1.8)), 0.6, 0.6);
    splinters(m, OAK, 4, v3(4.5, 1.2, 0.5));
}

fn boards(m: &mut Model) {
    for (x, y, height) in [(-6, -6, 5), (6, -6, 3), (-6, 6, 2)] {
        m.cuboid(OAK, (x, y, height), (1.2, 1.2, height)).tone(0.18);
    }
    m.cuboid(OAK, (0, -6, 2), (6, 0.7, 2)).tone(0.05);
    m.cuboid(OAK, (-6, 0, 1.5), (0.7, 6, 1.5)).tone(0.05);
    splinters(m, OAK, 7, v3(5.5, 1.4, 0.5));
}

pub(crate) fn chest(m: &mut Model, open: bool) {
    m.cuboid(OAK, (0, 0, 5.2), (11.5, 7, 5)).tone(0.04);
    for x in [-8, 8] {
        m.cuboid(GOLD, (x, 0, 5), (1.3, 7.5, 5)).tone(0.05);
    }
    m.cuboid(GOLD, (0, 0, 9.6), (12, 7.5, 0.7)).tone(0.05);
    m.cuboid(GOLD, (0, 7.3, 7.5), (2.5, 0.9, 2.8)).round(0.8).tone(0.22);
    m.cuboid(VOID, (0, 8, 7.2), (0.6, 0.5, 1.2));
    if open {
        m.cuboid(OAK, (0, 0, 11), (10.3, 5.8, 5)).subtract();
        m.cuboid(RED, (0, 0, 6), (10.3, 5.8, 0.5)).tone(-0.2);
        for coin in 0..5 {
            m.ellipsoid(GOLD, spiral_point(coin, 5, 6) + v3(-2, -2, 7.2), (1.6, 1.6, 0.8)).tone(0.4);
        }
    }
    m.within(at((0, -7, 10.6)).rx(if open { 100 } else { 0 }), |m| {
        for (material, x, half, radius) in [(OAK, 0, 11.5, 6.0), (GOLD, -8, 1.3, 6.6), (GOLD, 8, 1.3, 6.6)] {
            for slat in 0..7 {
                let degrees = 12 + slat * 26;
                let rim = cylindrical(degrees, radius, 0);
                m.cuboid(material, (x, 7.0 + rim.x, rim.y * 0.85), (half, 1, 1.5))
                    .rotated((degrees, 0, 0))
                    .tone(0.07);
            }
        }
        for x in [-10.8, 10.8] {
            m.ellipsoid(OAK, (x, 7, 1.8), (0.7, 6, 3.4));
        }
    });
}

fn caged_chest(m: &mut Model) {
    let light = Material::matte(ColorRamp::Hex).glowing(0.62);
    chest(m, false);
    m.within(at((0, 0, 0.8)), |m| hoop(m, light, (15.5, 12.0), 0.8));
    for bar in 0..8 {
        let rib = [(1.0, 1.0), (1.0, 14.0), (0.8, 20.0), (0.45, 24.0), (0.0, 25.5)];
        let foot = cylindrical(bar * 45 + 12, 1, 0) * v3(15.5, 12, 0);
        m.capsules(light, rib.map(|(out, level)| (foot * out).with_z(level)), 0.55, 0.45);
    }
    m.ellipsoid(light, (0, 0, 26.5), 2.2).tone(0.25);
}

fn bag(m: &mut Model, open: bool) {
    if open {
        m.ellipsoid(DIRT, (0, 0, 1.5), (8, 6.5, 3.2)).bump(0.7, 0.4).tone(0.15);
        m.ellipsoid(VOID, (0, 1, 4.2), (3.8, 3.2, 0.9));
        m.capsules(DIRT, (0..=10).map(|step| cylindrical(step * 36, 4.4, 4.4) + Vec3::Y), 1.1, 1.1)
            .tone(0.28);
        m.capsules(RED, [v3(4, 5, 2), v3(8, 7, 0.6), v3(11, 4, 0.6)], 0.7, 0.7).tone(0.1);
        return;
    }
    m.ellipsoid(DIRT, (0, 0, 4.8), (7, 6.4, 5.6)).bump(0.5, 0.35).tone(0.22);
    m.cone(DIRT, (0, 0, 10.5), (3.6, 1.6, 2)).blend(1.5).tone(0.22);
    for fold in 0..5 {
        m.capsules(DIRT, [v3(0, 0, 12), cylindrical(fold * 72, 2.8, 15.5)], 1.2, 1.4).tone(0.28);
    }
    m.ellipsoid(RED, (0, 0, 12), (3, 3, 1.1)).tone(0.15);
    m.ellipsoid(GOLD, (1, 6, 6.5), (2.1, 0.9, 2.1)).tone(0.3);
}
