//! The smithy: soot, iron and one great fire.

use super::furniture::{BACK_WALL, CEILING, casement, chimney_breast, room, shelf, table};
use super::materials::{BRICK, FLAGSTONES, IRON, RED_BRICK};
use super::outdoor_props::{hanging_lamp, wheel};
use super::scene::{PaintedScene, on_ground};
use crate::items::{Metal, Weapon};
use crate::material::{FIRE, GOLD, MANE, Material, PLANK, RED, SAND, STEEL, STONE, VOID, WOOD};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::scenery::camp::{barrel, plank_crate};
use crate::transform::{at, v3};

pub(super) fn build() -> PaintedScene {
    let mut scene = PaintedScene::new(7, FLAGSTONES, v3(0.3, 0.29, 0.44), |_, y| y < BACK_WALL);
    room(&mut scene, BRICK, BRICK, 155);
    let forge = scene.building(on_ground(-52, BACK_WALL, 180, 1.15), |m| chimney_breast(m, RED_BRICK, 24.0));
    scene.mark("forge", forge.point((0, 46, 0)), (52, 84), (10, 340, 0));
    scene.fire(forge.point((0, 26, 24)), 1.5);
    let bellows = scene.building(on_ground(-160, 378, 8, 1.2), bellows);
    scene.mark("bellows", bellows.origin, (42, 52), (-150, 325, 0));
    let anvil = scene.prop(on_ground(-18, 282, 190, 1.15), anvil);
    scene.mark("anvil", anvil.origin, (24, 36), (22, 300, 0));
    let trough = scene.prop(on_ground(-150, 262, 20, 1.1), trough);
    scene.mark_prop("trough", trough, (32, 22));
    scene.motion("water", trough.point((0, 0, 17)), 0.8);
    scene.motion("smoke", trough.point((4, 0, 18)), 0.5);
    let rack = scene.prop(on_ground(172, 300, 150, 1.2), rack);
    scene.mark_prop("rack", rack, (34, 58));
    scene.mark_point("behind_rack", 206, 345);
    scene.backdrop(at((54, BACK_WALL, 92)).rz(180), casement);
    scene.backdrop(at((-258, BACK_WALL, 92)).rz(180), casement);
    scene.backdrop(at((258, BACK_WALL, 84)).rz(180), |m| shelf(m, 42.0));
    scene.backdrop(at((-306, 330, 88)).rz(-90), tools);
    scene.backdrop(at((306, 340, 88)).rz(90), tools);
    scene.backdrop(at((-155, BACK_WALL - 3.0, 100)).rz(180), tools);
    scene.building(on_ground(58, 396, 180, 1.1), |m| {
        table(m, 36.0);
        m.ellipsoid(STEEL, (-14, 0, 32), (7, 7, 8));
        m.cone(RED, (14, 0, 28), (11, 9, 2)).rotated((14, 0, 0));
    });
    scene.building(on_ground(-286, 340, 0, 1).then(at((0, 0, 24)).ry(-12)), |m| wheel(m, 24.0));
    for (x, y) in [(-262, 392), (-232, 398), (280, 388)] {
        scene.building(on_ground(x, y, 0, 1.5), barrel);
    }
    scene.prop(on_ground(226, 232, 20, 1.4), plank_crate);
    scene.prop(on_ground(-212, 214, 0, 1), |m| {
        m.ellipsoid(SAND, (0, 0, 12), (15, 13, 16)).bump(1.5, 0.15).tone(-0.14);
        m.ellipsoid(VOID, (0, 0, 25), (11, 10, 6)).bump(2, 0.5).tone(0.4);
    });
    hanging_lamp(&mut scene, (130, 262, 112), CEILING, 92);
    hanging_lamp(&mut scene, (-190, 280, 116), CEILING, 62);
    scene
}

fn anvil(m: &mut Model) {
    m.cone(WOOD, (0, 0, 7), (14, 12, 7)).bump(0.8, 0.4);
    m.cuboid(IRON, (0, 0, 16), (10, 6.5, 2));
    m.cuboid(IRON, (0, 0, 21), (5, 3.6, 4)).blend(3);
    m.cuboid(STEEL, (0, 0, 27), (13, 5.5, 2.8)).round(0.8).tone(-0.14);
    m.capsules(STEEL, [v3(12, 0, 27), v3(25, 0, 29)], 2.9, 0.6).tone(-0.14);
    m.capsules(FIRE, [v3(-7, 1, 30.6), v3(5, -1, 30.6)], 1, 1).tone(-0.2);
}

fn bellows(m: &mut Model) {
    for x in [-22, 16] {
        m.cuboid(WOOD, (x, 0, 10), (2.5, 12, 10));
    }
    for (fold, tilt) in (0..).zip([0, 7, 14, 21, 28]) {
        let is_board = fold % 4 == 0;
        m.within(at((22, 0, 22)).ry(tilt), |m| {
            _ = m.ellipsoid(if is_board { WOOD } else { MANE }, (-25, 0, 0), (28, 15, 2.8)).tone(0.12)
        });
    }
    m.capsules(GOLD, [v3(20, 0, 22), v3(44, 4, 25)], 3.4, 1.6);
}

fn trough(m: &mut Model) {
    m.cuboid(STONE, (0, 0, 9), (28, 14, 9)).round(2).bump(0.5, 0.3);
    m.cuboid(STONE, (0, 0, 19), (24, 10, 3)).subtract();
    m.cuboid(Material::matte(ColorRamp::Water), (0, 0, 14), (25, 11, 2.4)).tone(0.12);
}

fn rack(m: &mut Model) {
    for side in [-1, 1] {
        m.cuboid(WOOD, (side * 27, 0, 21), (2, 2, 21));
        m.cuboid(WOOD, (side * 27, 0, 1.5), (2, 10, 1.5));
    }
    m.cuboid(PLANK, (0, -2, 22), (27, 1, 16)).tone(-0.06);
    for (slot, weapon) in (-2..).zip(Weapon::ALL.into_iter().take(5)) {
        m.within(at((slot * 10, 4, 13)).rx(5).scaled(1.2), |m| weapon.build(m, &Metal::PLAIN, 1.0));
    }
}

/// Hammers, tongs and horseshoes on a rail.
fn tools(m: &mut Model) {
    m.cuboid(WOOD, (0, 2, 14), (38, 2, 2)).tone(0.08);
    for slot in -3..=3 {
        let (x, length) = (slot * 10, m.random.between(10, 24));
        match (slot + 3) % 3 {
            0 => {
                m.capsules(WOOD, [v3(x, 5, 14), v3(x, 5, -length / 2.0)], 1, 1.1).tone(0.2);
                m.cuboid(STEEL, (x, 5, -length / 2.0), (4, 2, 2.2));
            }
            1 => {
                _ = m.capsules(STEEL, [v3(x - 3, 5, -length), v3(x, 5, 12), v3(x + 3, 5, -length)], 0.8, 0.8)
            }
            _ => {
                _ = m.capsules(
                    STEEL,
                    [(-2, 2), (-4, 7), (0, 12), (4, 7), (2, 2)].map(|(aside, z)| v3(x + aside, 5, z)),
                    1,
                    1,
                )
            }
        }
    }
}
