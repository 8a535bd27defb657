//! The tavern: a hearth, a bar, and three kegs with signs on their heads.

use super::furniture::{BACK_WALL, CEILING, candle, casement, chimney_breast, room, shelf, table, wares};
use super::materials::{BRICK, IRON, OCHRE, boards};
use super::outdoor_props::hanging_lamp;
use super::scene::{PaintedScene, on_ground};
use crate::material::{BLUE, BONE, GOLD, Material, PLANK, RED, STEEL, VOID, WOOD};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::scenery::camp::barrel;
use crate::transform::{at, v3};

/// Boards, with a rug before the hearth.
const FLOOR: Material = WOOD.patterned(|surface| {
    let band =
        (((surface.position.x + 80.0).abs() - 30.0).max((surface.position.y - 305.0).abs()) / 6.0) as i32;
    if band < 6 {
        (if band % 3 == 1 { ColorRamp::Gold } else { ColorRamp::Red }, -0.16)
    } else {
        boards(surface)
    }
});
const CHALK: Material = BONE.glowing(0.62);

pub(super) fn build() -> PaintedScene {
    let mut scene = PaintedScene::new(9, FLOOR, v3(0.4, 0.33, 0.42), |_, y| y < BACK_WALL);
    room(&mut scene, PLANK, OCHRE, -258);
    let hearth = scene.building(on_ground(-104, BACK_WALL, 180, 1.1), |m| {
        chimney_breast(m, BRICK, 5.0);
        m.within(at((0, 32, 78)), |m| wares(m, 30.0));
        m.cuboid(STEEL, (0, 33, 116), (8, 5, 10)).round(4);
        m.cuboid(VOID, (0, 37.4, 118), (6, 1, 1.1));
        m.capsules(RED, [v3(0, 34, 126), v3(3, 34, 133), v3(10, 34, 128)], 2.4, 1.2).tone(0.1);
    });
    scene.mark("hearth", hearth.point((0, 46, 0)), (52, 80), (-50, 345, 0));
    scene.mark("helmet", hearth.point((0, 36, 104)), (14, 34), (-100, 330, 0));
    scene.fire(hearth.point((0, 24, 6)), 1.35);

    for (name, x) in [("keg_lamp", -4), ("keg_moon", 42), ("keg_eye", 88)] {
        let keg = scene.building(on_ground(x, 396, 180, 1.15), |m| keg(m, name));
        scene.mark(name, keg.point((0, 18, 8)), (21, 44), keg.point((-8, 50, 0)));
    }
    scene.backdrop(at((48, BACK_WALL, 96)).rz(180).scaled(0.9), casement);
    let bar = scene.prop(on_ground(206, 318, 168, 1), bar);
    scene.mark("bar", bar.origin, (76, 40), (110, 290, 0));
    scene.mark_point("behind_bar", 196, 356);
    scene.lamp(bar.point((30, 0, 42)), 52);
    for (x, z) in [(155, 66), (155, 98), (258, 66), (258, 98)] {
        scene.backdrop(at((x, BACK_WALL - 2.0, z)).rz(180), |m| shelf(m, 44.0));
    }
    for (x, y, turn) in [(-168, 244, 12), (62, 238, -8)] {
        let table = scene.prop(on_ground(x, y, turn, 1), laid_table);
        scene.lamp(table.point((0, 0, 40)), 44);
    }
    scene.mark_point("table", 8, 262);
    scene.building(on_ground(-286, 322, 0, 1.5), barrel);
    scene.backdrop(at((-306, 350, 96)).rz(-90), |m| _ = m.cuboid(BLUE, 0, (22, 1, 30)).bump(1, 0.1));
    scene.backdrop(at((306, 340, 92)).rz(90), casement);
    hanging_lamp(&mut scene, (130, 300, 122), CEILING, 84);
    hanging_lamp(&mut scene, (-210, 330, 120), CEILING, 56);
    scene
}

fn keg(m: &mut Model, sign: &str) {
    m.cuboid(WOOD, (0, 0, 5), (15, 14, 5)).tone(-0.1);
    m.within(at((0, 0, 26)), |m| {
        m.cone(PLANK, 0, (18, 16.5, 16)).rotated((-90, 0, 0)).tone(0.04);
        m.cone(IRON, (0, 13, 0), (17.8, 17.6, 1.4)).rotated((-90, 0, 0));
        m.capsules(GOLD, [v3(0, 16, -11), v3(0, 21, -11), v3(0, 21, -14)], 1.4, 1.2);
        let flat = |m: &mut Model, paint, x: i32, z: i32, size: (f32, f32), proud: f32| {
            _ = m.ellipsoid(paint, (x, 16.0 + proud, z), (size.0, 0.8, size.1))
        };
        match sign {
            "keg_moon" => {
                flat(m, CHALK, 4, 2, (2.4, 3.9), 0.0);
                m.capsules(
                    CHALK,
                    [(-4, 10), (3, 8), (5, 2), (3, -4), (-4, -6)].map(|(x, z)| v3(x, 16.4, z)),
                    1.2,
                    1.2,
                );
            }
            "keg_eye" => {
                [-4, 0, 4]
                    .into_iter()
                    .for_each(|x| flat(m, CHALK, x, 2, (3.9, 3.9 - 0.3 * x.abs() as f32), 0.0));
                flat(m, VOID, 0, 2, (1.6, 3.4), 0.8);
            }
            _ => {
                m.cuboid(CHALK, (0, 16, 0), (3.4, 0.6, 3.9));
                m.prism(CHALK, (0, 16, 8), (3.9, 0.6, 2.6));
                flat(m, VOID, 0, 0, (1.3, 2.4), 0.8);
            }
        }
    });
}

fn bar(m: &mut Model) {
    m.cuboid(PLANK, (0, 0, 13), (72, 9, 13));
    m.cuboid(WOOD, (0, 1, 27), (77, 13, 2)).tone(0.14);
    m.capsules(GOLD, [v3(-70, 13, 5), v3(70, 13, 5)], 1, 1);
    m.within(at((-44, 0, 29)), |m| wares(m, 14.0));
    m.within(at((30, 0, 29)), candle);
}

fn laid_table(m: &mut Model) {
    table(m, 28.0);
    m.within(at((0, 0, 26)), candle);
    for side in [-1, 1] {
        m.cone(STEEL, (side * 16, side * 4, 29.4), (3, 2.6, 3.4)).tone(-0.1);
        m.ellipsoid(BONE, (side * 16, side * 4, 33), (2.7, 2.7, 1.3)).tone(0.3);
        m.cone(WOOD, (side * 40, 0, 14), (8, 8, 1.4)).tone(0.1);
        m.cone(WOOD, (side * 40, 0, 6.5), (5, 2.4, 6.5)).tone(-0.1);
    }
}
