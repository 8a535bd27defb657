//! The Duskmaw's lair: a cave with a pool, a bed and a chest, lit by mushrooms.

use glam::Vec3;

use super::furniture::{candle, shelf};
use super::materials::{IRON, ROCK, THATCH, earth};
use super::outdoor_props::{arch, opening};
use super::scene::{PaintedScene, on_ground};
use crate::material::{BONE, GOLD, Material, PLANK, RED, STEEL, STONE, VOID, WOOL};
use crate::model::Model;
use crate::noise::noise;
use crate::palette::ColorRamp;
use crate::scenery::{camp, fires, spiral_point};
use crate::transform::{at, v3};

const POOL: Vec3 = Vec3::new(150.0, 345.0, 0.0);
const FLOOR: Material = STONE.patterned(|surface| match pool_shore(surface.position.x, surface.position.y) {
    ..1.0 => (ColorRamp::Water, 0.04 + 0.2 * noise(surface.position * v3(0.05, 0.3, 0))),
    1.0..1.12 => (ColorRamp::Stone, -0.2),
    _ if noise(surface.position * 0.015) + 0.3 * noise(surface.position * 0.1) > 0.1 => {
        (ColorRamp::Stone, earth(surface).1 - 0.06)
    }
    _ => earth(surface),
});
const DAYLIGHT: Material = Material::matte(ColorRamp::Dusk)
    .glowing(0.3)
    .patterned(|surface| (surface.ramp, 0.006 * surface.position.z));

/// The distance from the pool's centre, scaled so that the shore is at 1.
fn pool_shore(x: f32, y: f32) -> f32 {
    ((v3(x, y, 0) - POOL) / v3(95, 62, 1)).length() + 0.16 * noise((x * 0.03, y * 0.03, 0))
}

pub(super) fn build() -> PaintedScene {
    let mut scene =
        PaintedScene::new(3, FLOOR, v3(0.27, 0.27, 0.5), |x, y| y < 470.0 && pool_shore(x, y) > 1.15);
    scene.backdrop(at(0), cavern);
    let mouth = scene.backdrop(on_ground(-20, 452, 180, 1.2), |m| {
        arch(m, STONE, 24.0, 42.0);
        opening(m, DAYLIGHT, 24.0, 42.0);
    });
    scene.mark("to_street", mouth.origin, (30, 80), mouth.point((0, 30, 0)));
    scene.light((-20, 425, 50), 70, v3(1.2, 0.6, 0.6));
    let bed = scene.building(on_ground(-196, 336, 20, 1.1), bed);
    scene.mark_prop("bed", bed, (56, 30));
    let chest = scene.prop(on_ground(-104, 384, 195, 1.3), chest);
    scene.mark_prop("stash", chest, (28, 36));
    let ledge = scene.backdrop(at((-190, 402, 70)).rz(205), |m| {
        shelf(m, 34.0);
        m.within(at((26, 14, 0)), candle);
    });
    scene.lamp(ledge.point((26, 16, 12)), 50);
    let fire = scene.prop(on_ground(-70, 268, 0, 1.5), |m| fires::campfire(m, true));
    scene.mark("fire", fire.origin, (24, 34), (-22, 280, 0));
    scene.fire(fire.point((0, 0, 4)), 0.95);
    scene.motion("smoke", fire.point((0, 0, 26)), 0.9);
    scene.mark("pool", POOL - v3(0, 50, 0), (70, 28), (34, 325, 0));
    scene.motion("water", POOL, 2.6);
    scene.light(POOL + v3(0, 10, 40), 80, v3(0.15, 0.75, 0.95));
    let spire = scene.prop(on_ground(112, 232, 0, 1), |m| {
        m.cone(ROCK, (0, 0, 34), (19, 3, 34)).bump(3, 0.1);
        m.cone(ROCK, (20, 6, 18), (13, 2, 18)).bump(2, 0.1);
    });
    scene.mark_prop("spire", spire, (22, 66));
    scene.mark_point("behind_spire", 128, 262);
    for (x, y, size, ramp) in [
        (252, 300, 1.7, ColorRamp::Ghost),
        (90, 424, 1.5, ColorRamp::Ghost),
        (-205, 215, 1.2, ColorRamp::Hex),
        (196, 208, 1.0, ColorRamp::Ghost),
    ] {
        scene.prop(on_ground(x, y, y, size), |m| mushrooms(m, ramp));
    }
    scene.mark("mushrooms", (-205, 215, 0), (20, 30), (-150, 222, 0));
    scene.mark("flask", (46, 408, 0), (9, 18), (20, 392, 0));
    scene.backdrop(on_ground(-262, 268, 0, 1.3), |m| camp::bones(m, 0));
    scene
}

fn cavern(m: &mut Model) {
    for step in -7i32..=7 {
        let (sin, cos) = (step as f32 * 13.0).to_radians().sin_cos();
        let (size, inward) = (m.random.between(56, 76), m.random.between(0, 14));
        for (level, lean) in [(30.0, 0.0), (120.0, 14.0), (196.0, 70.0)] {
            m.ellipsoid(
                ROCK,
                (sin * (385.0 - inward - lean), 230.0 + cos * (305.0 - inward - lean), level),
                (size, size, 78),
            )
            .bump(9, 0.035);
        }
    }
    m.cuboid(ROCK, (0, 300, 250), (420, 220, 40)).bump(12, 0.03);
    for _ in 0..46 {
        let (x, y, length) = (m.random.jitter(280), m.random.between(215, 440), m.random.between(16, 46));
        m.cone(ROCK, (x, y, 212.0 - length), (0.6, length * 0.3, length)).bump(1.6, 0.12);
    }
}

fn bed(m: &mut Model) {
    m.ellipsoid(THATCH, 0, (54, 36, 17)).bump(2.5, 0.25).tone(0.1);
    m.ellipsoid(RED, (12, -4, 8), (34, 30, 12)).bump(1.6, 0.1);
    m.ellipsoid(WOOL, (-30, 4, 17), (14, 18, 7)).bump(1, 0.4).tone(0.1);
}

fn chest(m: &mut Model) {
    m.cuboid(PLANK, (0, 0, 8), (19, 11, 8)).tone(0.08);
    m.cone(PLANK, (0, 0, 15), (11, 11, 19)).rotated((0, 90, 0)).tone(0.12);
    for x in [-14, 14] {
        m.cone(GOLD, (x, 0, 15), (11.7, 11.7, 1.5)).rotated((0, 90, 0));
        m.cuboid(GOLD, (x, 0, 8), (1.5, 11.7, 8));
    }
    m.cuboid(IRON, (0, 11, 14), (3, 1.2, 4));
    m.cuboid(STEEL, (30, 6, 6), (5, 5, 6)).round(3).rotated((0, 20, -20));
    m.cuboid(VOID, (31.6, 10.4, 7), (3.6, 1, 0.8)).rotated((0, 20, -20));
}

fn mushrooms(m: &mut Model, ramp: ColorRamp) {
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
