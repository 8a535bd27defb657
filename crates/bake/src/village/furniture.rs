//! The walls of a room, and the furniture that several scenes share.

use super::house::door;
use super::materials::{IRON, PANE};
use super::scene::{PaintedScene, on_ground};
use crate::material::{BLUE, BONE, GOLD, Material, PLANK, RED, RUST, STEEL, VOID, WOOD};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::scenery::fires::coals;
use crate::transform::{at, v3};

pub(super) const BACK_WALL: f32 = 420.0;
pub(super) const SIDE_WALL: f32 = 310.0;
pub(super) const CEILING: f32 = 176.0;
const TWILIGHT: Material = Material::matte(ColorRamp::Dusk)
    .glowing(0.42)
    .patterned(|surface| (surface.ramp, -0.016 * surface.local.z));

/// Three walls under a beamed ceiling, and the way out to the street at `door_x`.
pub(super) fn room(scene: &mut PaintedScene, lower: Material, upper: Material, door_x: i32) {
    let walls = [
        (0.0, BACK_WALL, 180),
        (-SIDE_WALL, BACK_WALL - SIDE_WALL, -90),
        (SIDE_WALL, BACK_WALL - SIDE_WALL, 90),
    ];
    for (x, y, turn) in walls {
        scene.backdrop(on_ground(x, y, turn, 1), |m| {
            m.cuboid(upper, (0, -10, CEILING / 2.0), (SIDE_WALL + 20.0, 10, CEILING / 2.0));
            m.cuboid(lower, (0, -8, 20), (SIDE_WALL, 10, 20));
            for level in [42.0, CEILING - 44.0] {
                m.cuboid(WOOD, (0, 0, level), (SIDE_WALL, 3.4, 3)).tone(-0.1);
            }
            for post in -3..=3 {
                let x = post as f32 * SIDE_WALL / 3.0;
                m.cuboid(WOOD, (x, 0, CEILING / 2.0), (5, 4.5, CEILING / 2.0)).tone(-0.1);
                m.capsules(
                    WOOD,
                    [v3(x - 34.0, 0, CEILING), v3(x, 0, CEILING - 42.0), v3(x + 34.0, 0, CEILING)],
                    3,
                    3,
                )
                .tone(-0.1);
            }
        });
    }
    scene.backdrop(at((0, 0, CEILING)), |m| {
        m.cuboid(PLANK, (0, 250, 6), (SIDE_WALL + 20.0, 200, 6)).tone(-0.12);
        for y in [190, 265, 340, 412] {
            m.cuboid(WOOD, (0, y, -6), (SIDE_WALL, 7, 7)).tone(-0.06);
        }
    });
    let way_out = scene.backdrop(on_ground(door_x, BACK_WALL - 5.0, 180, 1.4), door);
    scene.mark("to_street", way_out.origin, (26, 78), way_out.point((0, 26, 0)));
}

/// A window seen from indoors, with the evening sky in it.
pub(super) fn casement(m: &mut Model) {
    m.cuboid(WOOD, 0, (21, 5, 25)).tone(-0.12);
    m.cuboid(TWILIGHT, (0, 1, 0), (17, 4.4, 21));
    m.cuboid(WOOD, (0, 3, 0), (1.2, 3, 22)).tone(-0.2);
    m.cuboid(WOOD, (0, 3, 3), (18, 3, 1.1)).tone(-0.2);
    m.cuboid(WOOD, (0, 4, -25), (25, 7, 2));
}

pub(super) fn table(m: &mut Model, half_length: f32) {
    m.cuboid(PLANK, (0, 0, 24), (half_length, 17, 2)).tone(0.1);
    for (x, y) in [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)] {
        m.capsules(
            WOOD,
            [v3(x * (half_length - 7.0), y * 11.0, 23), v3(x * (half_length - 3.0), y * 14.0, 0)],
            2.4,
            2,
        )
        .tone(-0.08);
    }
}

pub(super) fn candle(m: &mut Model) {
    m.cone(GOLD, (0, 0, 0.6), (3, 2, 0.6));
    m.cone(BONE, (0, 0, 4), (1.3, 1.2, 3.4)).tone(0.25);
    m.ellipsoid(PANE, (0, 0, 9.6), (1.1, 1.1, 2.2)).tone(0.25);
}

/// A row of pots and bottles, standing at z = 0.
pub(super) fn wares(m: &mut Model, half_length: f32) {
    let count = (half_length / 4.6) as i32;
    for slot in 0..count {
        let x = (2 * slot + 1 - count) as f32 * half_length / count as f32;
        let (kind, height) = (m.random.between(0, 6) as usize, m.random.between(3, 6));
        let glaze = [RED, BLUE, RUST, Material::matte(ColorRamp::Ghost), BONE, STEEL][kind.min(5)];
        m.ellipsoid(glaze, (x, 0, height), (3.4, 3.4, height)).tone(0.04);
        m.cone(glaze, (x, 0, 2.0 * height + 1.0), (1.2, if kind % 2 == 0 { 1.2 } else { 2.4 }, 2)).tone(0.1);
    }
}

pub(super) fn shelf(m: &mut Model, half_length: f32) {
    m.cuboid(WOOD, (0, 7, -1.4), (half_length, 8, 1.4)).tone(0.05);
    m.within(at((0, 9, 0)), |m| wares(m, half_length - 2.0));
}

/// A fireplace of this stone, with its mouth toward +y and its fire this high.
pub(super) fn chimney_breast(m: &mut Model, stone: Material, bed: f32) {
    m.cuboid(VOID, (0, 4, 40), (36, 4, 40));
    m.cuboid(stone, (0, 22, bed / 2.0), (46, 26, bed / 2.0)).tone(0.04);
    for side in [-1, 1] {
        m.cuboid(stone, (side * 42, 16, 36), (9, 20, 36));
    }
    m.cuboid(WOOD, (0, 18, 74), (56, 22, 4.5)).tone(-0.04);
    m.cuboid(stone, (0, 10, 126), (44, 20, 50));
    m.capsules(IRON, [v3(-32, 30, bed + 6.0), v3(32, 30, bed + 6.0)], 1, 1);
    m.within(at((0, 22, bed)).scaled(2), |m| coals(m, 1.0, 9.0, true));
}
