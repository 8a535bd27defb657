//! What the farmers built: a windmill, a barn, a cart and a scarecrow.

use glam::Vec3;

use super::{LIT_WINDOW, THATCH, pitched_roof};
use crate::job::BakeJob;
use crate::material::{BLUE, MOSSY, Material, PLANK, RUST, SAND, VOID, WOOD, WOOL};
use crate::model::Model;
use crate::noise::fbm;
use crate::palette::ColorRamp;
use crate::render::Camera;
use crate::scenery::{ALONG_X, ALONG_Y, variants};
use crate::transform::{at, v3};

/// In these the sails turn a quarter, which brings each to where the next was.
const MILL_FRAMES: u32 = 8;
const WHITEWASH: Material = WOOL.patterned(|surface| match fbm(surface.position * 0.12, 3) {
    flaked if flaked > 0.3 + surface.position.z * 0.01 => (ColorRamp::Sand, 0.0),
    stain => (surface.ramp, 0.12 + 0.05 * stain),
});

pub(super) fn jobs() -> Vec<BakeJob> {
    let mill = Camera { facing: 0.55, samples: 2, ..Camera::ISOMETRIC };
    vec![
        BakeJob::model("prop/farmland/windmill", MILL_FRAMES, 1, mill, windmill),
        variants("prop/farmland/barn", 1, ALONG_Y, |m, _| barn(m)),
        variants("prop/farmland/cart", 1, ALONG_X, |m, _| cart(m)),
        variants("prop/farmland/scarecrow", 1, Camera { facing: 0.3, ..Camera::ISOMETRIC }, |m, _| {
            scarecrow(m)
        }),
    ]
}

fn windmill(m: &mut Model, frame: u32) {
    m.cone(MOSSY, (0, 0, 5), (27, 26, 5)).bump(0.8, 0.35).tone(0.1);
    m.cone(WHITEWASH, (0, 0, 42), (25, 17, 36));
    m.cone(WOOD, (0, 0, 78), (19.5, 19.5, 2)).tone(0.1);
    m.cone(THATCH, (0, 0, 92), (21, 2, 13)).bump(0.6, 0.4).tone(0.1);
    m.cuboid(WOOD, (0, 24, 13), (7, 3.4, 13)).round(2).tone(-0.05);
    m.cuboid(PLANK, (0, 27, 12), (5, 0.8, 11)).tone(0.14);
    m.within(at(0).rz(-50), |m| _ = m.cuboid(LIT_WINDOW, (0, 20.5, 44), (2.6, 1.2, 4)));
    m.capsules(WOOD, [v3(0, 12, 82), v3(0, 30, 82)], 3, 3);
    for sail in 0..4 {
        let degrees = 90.0 * (sail as f32 + frame as f32 / MILL_FRAMES as f32);
        m.within(at((0, 28, 82)).ry(degrees), |m| {
            m.capsules(WOOD, [Vec3::ZERO, v3(0, 0, 56)], 1.6, 1.1).tone(0.1);
            m.cuboid(WOOL, (7, -0.6, 35), (6.5, 0.6, 20)).tone(0.2);
            for bar in 0..5 {
                m.capsules(WOOD, [0, 14].map(|x| v3(x, 0.3, 15 + 10 * bar)), 0.7, 0.7).tone(0.2);
            }
        });
    }
}

fn barn(m: &mut Model) {
    let boards = Material { ramp: ColorRamp::Mane, ..PLANK };
    m.cuboid(MOSSY, (0, 0, 3), (29, 41, 3)).bump(0.6, 0.35).tone(0.1);
    m.cuboid(boards, (0, 0, 19), (27, 39, 17)).tone(0.14);
    m.prism(boards, (0, 0, 50), (27, 39, 14)).tone(0.14);
    pitched_roof(m, THATCH, 32.0, v3(34, 43, 35), 3.8);
    m.capsules(THATCH, [v3(0, -42, 69), v3(0, 42, 69)], 3.6, 3.6).tone(-0.06);
    m.cuboid(VOID, (5, 39, 15), (6, 0.8, 14));
    m.cuboid(PLANK, (-7, 39.6, 15), (6, 0.8, 14)).tone(0.2);
    m.capsules(WOOL, [v3(-12, 40.6, 3), v3(-2, 40.6, 27)], 0.8, 0.8);
    m.capsules(WOOL, [v3(-14, 40, 1), v3(-14, 40, 30), v3(12, 40, 30), v3(12, 40, 1)], 1.1, 1.1).tone(0.1);
    m.cuboid(LIT_WINDOW, (0, 39, 45), (3.6, 0.8, 4));
    for (x, y) in [-27.4, 27.4].into_iter().flat_map(|x| [-39, -13, 13, 39].map(|y| (x, y))) {
        m.cuboid(WOOD, (x, y, 19), (1.3, 1.5, 15)).tone(0.1);
    }
    m.ellipsoid(THATCH, (6, 42, 1), (9, 6, 6)).bump(1, 0.5).tone(0.2);
}

fn cart(m: &mut Model) {
    m.within(at((0, 0, 11)).rx(-10), |m| {
        m.cuboid(PLANK, (0, 0, 4), (10, 16, 4)).tone(0.16);
        m.ellipsoid(THATCH, (0, -1, 10), (10.5, 15, 9)).bump(1.2, 0.5).tone(0.2);
        for x in [-7, 7] {
            m.capsules(WOOD, [v3(x, 14, 0), v3(x, 34, -3)], 1.2, 1).tone(0.2);
        }
    });
    for x in [-12.0, 12.0] {
        let rim = |step: i32| {
            let (sin, cos) = (step as f32 * 22.5).to_radians().sin_cos();
            v3(x, 9.0 * cos, 10.0 + 9.0 * sin)
        };
        m.capsules(WOOD, (0..=16).map(rim), 1.3, 1.3).tone(0.05);
        for spoke in 0..4 {
            m.capsules(WOOD, [rim(2 * spoke), rim(2 * spoke + 8)], 0.7, 0.7).tone(0.25);
        }
    }
}

/// The farmers have given it one eye and two horns.
fn scarecrow(m: &mut Model) {
    m.capsules(WOOD, [Vec3::ZERO, v3(0, 0, 36)], 1.4, 1.2).tone(0.1);
    m.capsules(WOOD, [v3(-17, 0, 30), v3(17, 0, 33)], 1, 1).tone(0.1);
    m.capsules(BLUE, [v3(-12, 0, 30), v3(12, 0, 32)], 2.6, 2.6);
    for rag in -2..=2 {
        let drop = m.random.between(12, 19);
        m.capsules(BLUE, [v3(rag * 2, 1, 30), v3(rag * 3 + 1, 1, 30.0 - drop)], 2.6, 1.1).blend(1);
    }
    m.capsules(SAND, [v3(-5, 3, 23), v3(5, 3, 23)], 0.8, 0.8).tone(0.2);
    m.ellipsoid(RUST, (0, 1, 39), (6.4, 5.6, 5.4)).tone(0.16);
    m.ellipsoid(LIT_WINDOW, (0, 6, 40), (2.4, 1, 2));
    for side in [-1.0, 1.0] {
        m.capsules(WOOD, [(4, 42), (8, 45), (8, 51)].map(|(x, z)| v3(x as f32 * side, 0, z)), 1.2, 0.6)
            .tone(0.2);
        for straw in -1..=1 {
            let cuff = v3(13.0 * side, 0, 31.0 + side);
            m.capsules(THATCH, [cuff, cuff + v3(5.0 * side, 0, straw * 3 - 1)], 0.8, 0.45).tone(0.3);
        }
    }
}
