//! Lamps, arches, bells and wheels, which several scenes share.

use super::materials::{IRON, PANE};
use super::scene::PaintedScene;
use crate::material::{GOLD, Material, STONE, WOOD};
use crate::model::Model;
use crate::scenery::cylindrical;
use crate::transform::{ToVec3, Transform, at, v3};

pub(crate) fn lamp_post(scene: &mut PaintedScene, transform: Transform) {
    scene.prop(transform, post_with_lantern);
    scene.lamp(transform.point((13, 0, 61)), 82);
}

pub(crate) fn post_with_lantern(m: &mut Model) {
    m.cone(STONE, (0, 0, 4), (5, 3, 4));
    m.capsules(IRON, [v3(0, 0, 0), v3(0, 0, 66), v3(5, 0, 73), v3(13, 0, 72)], 2, 0.9);
    m.within(at((13, 0, 61)), lantern);
}

/// A lantern with its flame at the origin.
pub(crate) fn lantern(m: &mut Model) {
    m.cone(PANE, 0, (2.6, 3.4, 3.4)).tone(0.25);
    m.cone(IRON, (0, 0, 6), (5.4, 1, 2.6));
    m.cone(IRON, (0, 0, -4), (2, 3.2, 0.7));
}

/// A lantern on a chain from `height`.
pub(crate) fn hanging_lamp(scene: &mut PaintedScene, flame: impl ToVec3, height: f32, reach: i32) {
    scene.backdrop(at(flame).scaled(1.15), |m| {
        lantern(m);
        m.capsules(IRON, [v3(0, 0, 8), v3(0, 0, height - flame.to_vec3().z)], 0.6, 0.6);
    });
    scene.lamp(flame, reach);
}

/// A stone arch in the plane of x and z. `spring` is the height at which it begins to curve.
pub(crate) fn arch(m: &mut Model, stone: Material, radius: f32, spring: f32) {
    let courses = (spring / 12.0).ceil();
    for course in 0..courses as i32 {
        for side in [-1.0, 1.0] {
            let (tone, half) = (m.random.jitter(0.08), spring / courses / 2.0);
            m.cuboid(
                stone,
                (side * (radius + 5.0), 0, half * (2 * course + 1) as f32),
                (5.5 + 14.0 * tone, 8, half - 0.3),
            )
            .round(1.6)
            .tone(tone);
        }
    }
    for stone_number in -4..=4 {
        let tone = m.random.jitter(0.08);
        m.within(at((0, 0, spring)).ry(stone_number * 20), |m| {
            _ = m.cuboid(stone, (0, 0, radius + 5.0), (radius * 0.2, 8, 6)).round(1.6).tone(tone)
        });
    }
}

/// A panel that fills the opening of an [`arch`].
pub(crate) fn opening(m: &mut Model, filling: Material, radius: f32, spring: f32) {
    m.cuboid(filling, (0, 0, spring / 2.0), (radius + 1.0, 2, spring / 2.0));
    m.cone(filling, (0, 0, spring), (radius + 1.0, radius + 1.0, 2)).rotated((90, 0, 0));
}

/// A cart wheel in the plane of y and z.
pub(crate) fn wheel(m: &mut Model, radius: f32) {
    m.within(at(0).ry(90), |m| {
        m.capsules(WOOD, (0..=14).map(|step| cylindrical(step as f32 * 360.0 / 14.0, radius, 0)), 1.7, 1.7)
            .tone(-0.08);
        for spoke in 0..4 {
            m.capsules(WOOD, [1.0, -1.0].map(|end| cylindrical(spoke * 45, end * radius, 0)), 0.9, 0.9)
                .tone(0.1);
        }
        m.ellipsoid(IRON, 0, 3);
    });
}

/// The chapel's bell, with its lip at z = 0.
pub(crate) fn bell(m: &mut Model) {
    m.cone(GOLD, (0, 0, 2), (12, 8.4, 2));
    m.cone(GOLD, (0, 0, 9), (8.4, 6.4, 6));
    m.ellipsoid(GOLD, (0, 0, 15), (6.4, 6.4, 5));
    m.capsules(IRON, [v3(0, 0, -2), v3(0, 0, 26)], 2, 1.6);
}
