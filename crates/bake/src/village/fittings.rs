//! What stands out of doors in more than one scene.

use super::set::Set;
use super::surfaces::{IRON, PANE};
use crate::material::{Material, STONE, WOOD};
use crate::model::Model;
use crate::scenery::around;
use crate::space::{Place, Xyz, at, v3};

pub(super) fn lamp_post(set: &mut Set, place: Place) {
    set.prop(place, |m| {
        m.cone(STONE, (0, 0, 4), (5, 3, 4));
        m.limb(IRON, [v3(0, 0, 0), v3(0, 0, 66), v3(5, 0, 73), v3(13, 0, 72)], 2, 0.9);
        m.within(at((13, 0, 61)), lantern);
    });
    set.lamp(place.point((13, 0, 61)), 82);
}

/// Its flame is at the origin.
pub(super) fn lantern(m: &mut Model) {
    m.cone(PANE, 0, (2.6, 3.4, 3.4)).tone(0.25);
    m.cone(IRON, (0, 0, 6), (5.4, 1, 2.6));
    m.cone(IRON, (0, 0, -4), (2, 3.2, 0.7));
}

/// A lantern on a chain from `height`.
pub(super) fn hanging_lamp(set: &mut Set, flame: impl Xyz, height: f32, reach: i32) {
    set.backdrop(at(flame).scaled(1.15), |m| {
        lantern(m);
        m.limb(IRON, [v3(0, 0, 8), v3(0, 0, height - flame.xyz().z)], 0.6, 0.6);
    });
    set.lamp(flame, reach);
}

/// Upright stones and a ring of them over, in the plane of x and z.
pub(super) fn arch(m: &mut Model, stone: Material, radius: f32, spring: f32) {
    let courses = (spring / 12.0).ceil();
    for course in 0..courses as i32 {
        for side in [-1.0, 1.0] {
            let (tone, half) = (m.random.spread(0.08), spring / courses / 2.0);
            m.block(
                stone,
                (side * (radius + 5.0), 0, half * (2 * course + 1) as f32),
                (5.5 + 14.0 * tone, 8, half - 0.3),
            )
            .round(1.6)
            .tone(tone);
        }
    }
    for stone_number in -4..=4 {
        let tone = m.random.spread(0.08);
        m.within(at((0, 0, spring)).ry(stone_number * 20), |m| {
            _ = m.block(stone, (0, 0, radius + 5.0), (radius * 0.2, 8, 6)).round(1.6).tone(tone)
        });
    }
}

/// What fills such an arch.
pub(super) fn opening(m: &mut Model, filling: Material, radius: f32, spring: f32) {
    m.block(filling, (0, 0, spring / 2.0), (radius + 1.0, 2, spring / 2.0));
    m.cone(filling, (0, 0, spring), (radius + 1.0, radius + 1.0, 2)).turned((90, 0, 0));
}

/// In the plane of y and z.
pub(super) fn wheel(m: &mut Model, radius: f32) {
    m.within(at(0).ry(90), |m| {
        m.limb(WOOD, (0..=14).map(|step| around(step as f32 * 360.0 / 14.0, radius, 0)), 1.7, 1.7)
            .tone(-0.08);
        for spoke in 0..4 {
            m.limb(WOOD, [1.0, -1.0].map(|end| around(spoke * 45, end * radius, 0)), 0.9, 0.9).tone(0.1);
        }
        m.ball(IRON, 0, 3);
    });
}
