//! The Duskmaw's lair: a cave with a pool, a bed and a chest, lit by mushrooms.

use glam::Vec3;

use super::clutter::{bowl, strokes, tufts};
use super::furniture::{candle, shelf, stool};
use super::materials::{CHALK, IRON, ROCK, TWILIGHT, earth};
use super::outdoor_props::{arch, opening};
use super::scene::{LightShaft, PaintedScene, SceneCamera, on_ground};
use crate::creatures::knights::armour::{great_helm, lamp};
use crate::crypt::debris::rubble;
use crate::crypt::parts::coins;
use crate::material::{BLUE, BONE, GOLD, HEATH, LEAF, Material, PLANK, RED, STEEL, STONE, VOID, WOOD};
use crate::model::Model;
use crate::noise::noise;
use crate::palette::ColorRamp;
use crate::scenery::{camp, cylindrical, fires, spiral_point};
use crate::transform::{at, v3};

const POOL: Vec3 = Vec3::new(150.0, 345.0, 0.0);
const FLOOR: Material = STONE.patterned(|surface| match pool_shore(surface.position.x, surface.position.y) {
    ..1.0 => (ColorRamp::Water, 0.2 + 0.1 * noise(surface.position * v3(0.05, 0.3, 0))),
    1.0..1.12 => (ColorRamp::Stone, -0.2),
    _ if noise(surface.position * 0.015) + 0.3 * noise(surface.position * 0.1) > 0.1 => {
        (ColorRamp::Stone, earth(surface).1 - 0.06)
    }
    _ => earth(surface),
});

/// The distance from the pool's centre, scaled so that the shore is at 1.
fn pool_shore(x: f32, y: f32) -> f32 {
    ((v3(x, y, 0) - POOL) / v3(95, 62, 1)).length() + 0.16 * noise((x * 0.03, y * 0.03, 0))
}

pub(super) fn build() -> PaintedScene {
    let mut scene =
        PaintedScene::new(3, FLOOR, v3(0.36, 0.34, 0.6), |x, y| y < 470.0 && pool_shore(x, y) > 1.15);
    scene.camera = SceneCamera { height: 92.0, horizon: 172.0, focal: 450.0 };
    scene.backdrop(at(0), cavern);
    let (crack, lit) = (v3(96, 370, 200), POOL + v3(10, 0, 0));
    scene.shafts.push(LightShaft { from: crack, to: lit, radius: 20.0, colour: v3(14, 30, 40) });
    for step in 0..3 {
        scene.backdrop(on_ground(-20, 436 + 6 * step, 0, 1), |m| {
            _ = m.cuboid(STONE, (0, 0, 1 + step * 3), (38 - 4 * step, 6, 2)).round(1).tone(0.1)
        });
    }
    let slab = scene.building(on_ground(44, 424, 172, 1), scratched_slab);
    scene.mark("scratches", slab.point((0, 8, 4)), (24, 34), (22, 388, 0));
    for (x, y, count) in [(-250, 300, 6), (236, 262, 7), (-66, 428, 5), (112, 412, 5), (-20, 196, 4)] {
        scene.backdrop(on_ground(x, y, x, 1), |m| rubble(m, count, 16.0, v3(7, 6, 4)));
    }
    scene.building(on_ground(-246, 282, 215, 1), trophies);
    scene.prop(on_ground(-112, 262, 0, 1.1), |m| {
        stool(m);
        m.within(at((0, 0, 12)), bowl);
    });
    scene.mark_stage(4, 240);
    let mouth = scene.backdrop(on_ground(-20, 452, 180, 1.2), |m| {
        arch(m, STONE, 24.0, 42.0);
        opening(m, TWILIGHT, 24.0, 42.0);
    });
    scene.mark("to_street", mouth.origin, (30, 80), mouth.point((0, 30, 0)));
    scene.light((-20, 425, 50), 70, v3(1.2, 0.6, 0.6));
    let bed = scene.building(on_ground(-176, 340, 200, 1.1), bed);
    scene.mark_prop("bed", bed, (56, 30));
    let chest = scene.prop(on_ground(-92, 392, 195, 1.2), chest);
    scene.mark_prop("stash", chest, (28, 36));
    let ledge = scene.backdrop(at((-190, 402, 70)).rz(205), |m| {
        shelf(m, 34.0);
        m.within(at((26, 14, 0)), candle);
    });
    scene.lamp(ledge.point((26, 16, 12)), 50);
    let fire = scene.prop(on_ground(-70, 282, 0, 1.5), |m| fires::campfire(m, true));
    scene.mark("fire", fire.origin, (24, 34), (-26, 290, 0));
    scene.fire(fire.point((0, 0, 4)), 0.95);
    scene.motion("smoke", fire.point((0, 0, 26)), 0.9);
    scene.mark("pool", POOL - v3(0, 50, 0), (70, 28), (34, 325, 0));
    scene.motion("water", POOL, 2.6);
    scene.light(POOL + v3(0, 10, 40), 80, v3(0.15, 0.75, 0.95));
    let spire = scene.prop(on_ground(124, 232, 180, 1), |m| {
        m.cone(ROCK, (0, 0, 34), (19, 3, 34)).bump(3, 0.1);
        m.cone(ROCK, (-20, 6, 18), (13, 2, 18)).bump(2, 0.1);
        // A mark for each year of growth.
        for height in [8, 13, 19, 26, 32, 39, 45, 52] {
            let girth = 19.6 - 0.235 * height as f32;
            m.capsules(
                CHALK,
                [25, 50, 75].map(|degrees| cylindrical(degrees, girth + 0.6, height)),
                0.6,
                0.6,
            );
        }
    });
    scene.mark_prop("spire", spire, (22, 66));
    scene.mark_point("behind_spire", 140, 262);
    for (x, y, size, ramp) in [
        (248, 310, 1.7, ColorRamp::Ghost),
        (150, 416, 1.5, ColorRamp::Ghost),
        (-164, 218, 1.2, ColorRamp::Hex),
        (178, 204, 1.0, ColorRamp::Ghost),
    ] {
        scene.prop(on_ground(x, y, y, size), |m| mushrooms(m, ramp));
    }
    scene.mark("mushrooms", (-164, 218, 0), (20, 30), (-120, 222, 0));
    scene.mark("flask", (-56, 404, 0), (9, 18), (-36, 388, 0));
    scene.backdrop(on_ground(-190, 262, 0, 1.3), |m| camp::bones(m, 0));
    scene
}

fn cavern(m: &mut Model) {
    for step in -7i32..=7 {
        let (sin, cos) = (step as f32 * 13.0).to_radians().sin_cos();
        let (size, inward) = (m.random.between(56, 76), m.random.between(0, 14));
        for (level, lean) in [(30.0, 0.0), (120.0, 14.0), (196.0, 70.0)] {
            let tilt = m.random.direction() * 14.0 - v3(0, 0, step * 13);
            m.cuboid(
                ROCK,
                (sin * (385.0 - inward - lean), 230.0 + cos * (305.0 - inward - lean), level),
                (size * 0.8, size * 0.86, 62),
            )
            .round(20)
            .rotated(tilt)
            .bump(6, 0.04);
        }
    }
    m.cuboid(ROCK, (0, 300, 250), (420, 220, 40)).bump(12, 0.03);
    for _ in 0..46 {
        let (x, y, length) = (m.random.jitter(280), m.random.between(215, 440), m.random.between(16, 46));
        m.cone(ROCK, (x, y, 212.0 - length), (0.6, length * 0.3, length)).bump(1.6, 0.12);
    }
    for _ in 0..16 {
        let (x, y, length) = (m.random.jitter(260), m.random.between(300, 420), m.random.between(12, 22));
        let root: Vec<_> =
            (0..6).map(|knot| v3(x + m.random.jitter(5), y, 210.0 - length * knot as f32)).collect();
        m.capsules(WOOD, root, 3, 0.6).tone(0.14);
    }
}

/// One long stroke and two short, at a cub's height, with an eye beside them.
fn scratched_slab(m: &mut Model) {
    m.cuboid(STONE, (0, 0, 16), (27, 8, 30)).round(6).tone(-0.1);
    let marks: [&[(i32, i32)]; 5] = [
        &[(-18, 8), (-17, 30)],
        &[(-11, 8), (-11, 17)],
        &[(-5, 8), (-5, 17)],
        &[(2, 20), (7, 25), (14, 25), (19, 20), (14, 15), (7, 15), (2, 20)],
        &[(10, 17), (10, 23)],
    ];
    m.within(at((0, 8, 0)), |m| strokes(m, CHALK, 0.9, &marks));
}

/// Helmets on the pikes that they came with.
fn trophies(m: &mut Model) {
    for (x, height, plume) in [(-26, 58, RED), (-6, 72, BLUE), (14, 50, GOLD)] {
        m.capsules(WOOD, [v3(x, 0, 0), v3(x + 2, 0, height)], 1, 1).tone(0.2);
        m.within(at((x + 2, 0, height)).ry(x / 2).scaled(1.6), |m| {
            great_helm(m, STEEL);
            m.capsules(plume, [v3(0, 0, 5), v3(2, -1, 7), v3(5, -2, 4)], 1.4, 0.7).tone(0.2);
        });
    }
}

/// Heather, moss, and a banner of the Lamp for a sheet.
fn bed(m: &mut Model) {
    m.ellipsoid(HEATH, 0, (52, 34, 15)).bump(2.5, 0.3);
    for sprig in 0..26 {
        m.within(at(cylindrical(sprig * 14, 1, 0) * v3(50, 33, 0)), |m| {
            for _ in 0..4 {
                let (tip, tone) = (m.random.direction() * 7.0 + v3(0, 0, 9), m.random.between(0, 0.3));
                m.capsules(HEATH, [v3(0, 0, 1), tip], 0.8, 1.5).tone(tone);
            }
        });
    }
    m.ellipsoid(LEAF, (36, 0, 16), (12, 18, 8)).bump(1.4, 0.4).tone(0.05);
    m.within(at((-8, 10, 17)).rx(52), |m| {
        m.cuboid(GOLD, 0, (28, 1.2, 19)).bump(0.7, 0.12);
        m.cuboid(RED, (0, 0.7, 0), (26, 1.2, 17)).bump(0.7, 0.12);
        m.within(at((0, 1.6, 0)).scaled(3.4), |m| lamp(m, GOLD));
    });
    m.within(at((-48, 30, 0)), |m| tufts(m, 8.0));
}

fn chest(m: &mut Model) {
    m.cuboid(PLANK, (0, 0, 8), (19, 11, 8)).tone(0.08);
    m.cone(PLANK, (0, 0, 15), (11, 11, 19)).rotated((0, 90, 0)).tone(0.12);
    for x in [-14, 14] {
        m.cone(GOLD, (x, 0, 15), (11.7, 11.7, 1.5)).rotated((0, 90, 0));
        m.cuboid(GOLD, (x, 0, 8), (1.5, 11.7, 8));
    }
    m.cuboid(IRON, (0, 11, 14), (3, 1.2, 4));
    m.within(at((-18, 20, 0)), |m| coins(m, 14, 9.0));
    m.cuboid(STEEL, (30, 6, 6), (5, 5, 6)).round(3).rotated((0, 20, -20));
    m.cuboid(VOID, (31.6, 10.4, 7), (3.6, 1, 0.8)).rotated((0, 20, -20));
}

pub(super) fn mushrooms(m: &mut Model, ramp: ColorRamp) {
    for index in 0..7 {
        let (foot, height) = (spiral_point(index, 7, 14), 22.0 - 2.6 * index as f32);
        let top = foot * 1.3 + Vec3::Z * height;
        m.capsules(BONE, [foot, top], 1.5, 1).tone(0.1);
        let cap = Material::matte(ramp).glowing(0.52).patterned(|surface| {
            (surface.ramp, 0.2 * surface.normal.z + 0.2 * noise(surface.position * 0.9))
        });
        m.ellipsoid(cap, top, (height * 0.33, height * 0.33, height * 0.15));
    }
}
