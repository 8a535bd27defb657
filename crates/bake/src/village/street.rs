//! The street at dusk, with a road that runs far off toward the chapel.

use glam::Vec2;

use super::furniture::wares;
use super::house::House;
use super::materials::*;
use super::outdoor_props::{arch, lamp_post, opening, wheel};
use super::scene::{PaintedScene, on_ground};
use crate::material::{BLUE, BONE, GOLD, LEAF, Material, PLANK, RED, RUST, SAND, STONE, VOID, WOOD, WOOL};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::scenery::camp::{barrel, plank_crate};
use crate::scenery::{cylindrical, shrubs, trees};
use crate::transform::{at, v3};

pub(super) fn build() -> PaintedScene {
    let mut scene =
        PaintedScene::new(4, COBBLES, v3(0.47, 0.42, 0.64), |x, y| y < 940.0 && x.abs() < 330.0 - 0.26 * y);
    scene.moon = Some(Vec2::new(566.0, 62.0));
    houses(&mut scene);
    scene.backdrop(on_ground(64, 1150, 168, 1), chapel);
    scene.mark("chapel", (64, 1110, 130), (42, 220), (20, 520, 0));
    scene.mark("to_hill", (-10, 940, 0), (66, 110), (-10, 925, 0));
    scene.backdrop(on_ground(-80, 1120, 0, 3), trees::snag);
    scene.backdrop(on_ground(250, 1050, 0, 2.4), |m| trees::oak(m, RUST, 1.0));
    scene.backdrop(at(0), bunting);

    let den = scene.building(on_ground(-268, 268, -118, 1), den);
    scene.mark("to_lair", den.point((0, 16, 0)), (26, 66), den.point((0, 44, 0)));
    let well = scene.prop(on_ground(64, 400, 20, 1.1), well);
    scene.mark_prop("well", well, (25, 72));
    scene.mark_point("behind_well", 76, 470);
    let cart = scene.prop(on_ground(116, 262, 158, 1.05), cart);
    scene.mark_prop("cart", cart, (38, 74));
    scene.lamp(cart.point((24, 20, 50)), 50);
    let board = scene.prop(on_ground(-124, 372, 198, 1.1), notice_board);
    scene.mark_prop("board", board, (28, 70));
    let cote = scene.prop(on_ground(-38, 236, 180, 1), dovecote);
    scene.mark("dovecote", cote.point((0, 0, 62)), (12, 30), (-4, 236, 0));
    for (x, y, turn) in [(-172, 296, 0), (168, 440, 180), (-74, 720, 0), (84, 900, 180)] {
        lamp_post(&mut scene, on_ground(x, y, turn, 1.2));
    }
    for (x, y) in [(-178, 470), (-166, 492), (252, 300)] {
        scene.prop(on_ground(x, y, 0, 1.35), barrel);
    }
    scene.prop(on_ground(236, 226, 30, 1.2), plank_crate);
    for (x, y, size) in [(-214, 205, 1.5), (150, 560, 1.9), (-128, 660, 1.8)] {
        scene.prop(on_ground(x, y, x, size), |m| shrubs::bush(m, LEAF));
    }
    for (name, x, y) in [("start", 22, 262), ("square", -50, 330), ("lane", 14, 560)] {
        scene.mark_point(name, x, y);
    }
    scene
}

fn houses(scene: &mut PaintedScene) {
    let house = |half_width, half_depth, pitch, base, upper, roof| House {
        half_width,
        half_depth,
        pitch,
        base,
        upper,
        roof,
    };
    let row = [
        (on_ground(-300, 452, -128, 1.2), house(62.0, 55.0, 0.95, BRICK, None, SLATES), Some("to_smithy")),
        (
            on_ground(318, 420, 126, 1.15),
            house(66.0, 60.0, 1.35, BRICK, Some(PLASTER), TILES),
            Some("to_tavern"),
        ),
        (on_ground(-226, 630, -120, 1.15).ry(2), house(48.0, 55.0, 1.8, RED_BRICK, Some(OCHRE), TILES), None),
        (on_ground(-176, 800, -130, 1.15), house(54.0, 50.0, 1.2, PLASTER, None, THATCH), None),
        (on_ground(-160, 990, -150, 1.15), house(46.0, 50.0, 1.5, BRICK, Some(PINK), SLATES), None),
        (on_ground(246, 630, 136, 1.15).ry(-3), house(52.0, 50.0, 1.7, PLANK, Some(PINK), SLATES), None),
        (on_ground(196, 820, 146, 1.15), house(58.0, 50.0, 1.15, OCHRE, None, THATCH), None),
        (on_ground(-480, 560, -150, 1.3), house(56.0, 55.0, 1.6, BRICK, Some(PLASTER), TILES), None),
    ];
    for (index, (transform, house, way_in)) in row.into_iter().enumerate() {
        scene.building(transform, |m| {
            house.build(m);
            if way_in.is_some() {
                m.within(at((if index == 0 { 30 } else { -30 }, house.half_depth + 4.0, 76)), |m| {
                    shop_sign(m, index == 0)
                });
            }
        });
        if index % 2 == 0 || way_in.is_some() {
            scene.motion("smoke", transform.point(house.chimney_top()), 1.6);
        }
        if let Some(name) = way_in {
            scene.mark(
                name,
                transform.point((0, house.half_depth, 0)),
                (21, 66),
                transform.point((0, house.half_depth + 28.0, 0)),
            );
        }
    }
}

/// An anvil for the smith, and an eye for the inn.
pub(super) fn shop_sign(m: &mut Model, is_smith: bool) {
    m.capsules(IRON, [v3(0, 0, 8), v3(0, 40, 8)], 1.1, 1.1);
    m.within(at((0, 24, -7)).rz(if is_smith { -50 } else { 50 }), |m| {
        m.cuboid(PLANK, 0, (13, 1.2, 12)).round(1);
        if is_smith {
            m.cuboid(PANE, (0, 1, 3), (3.9, 1, 1.8));
            m.prism(PANE, (0, 1, -2), (3.9, 1, 3.6));
            m.capsules(PANE, [v3(0, 1, 3.4), v3(-8, 1, 4)], 1.6, 0.6);
        } else {
            m.ellipsoid(PANE, (0, 1, 0), (8, 1.5, 4.6));
            m.ellipsoid(VOID, (0, 2, 0), (1.6, 1.5, 4));
        }
    });
}

pub(super) fn chapel(m: &mut Model) {
    m.cuboid(BRICK, (0, 0, 115), (38, 38, 115));
    m.cuboid(BRICK, (0, 0, 226), (44, 44, 5));
    m.cone(SLATES, (0, 0, 295), (52, 1, 65));
    m.cuboid(BRICK, (60, -20, 50), (110, 40, 50));
    m.prism(SLATES, (60, -20, 125), (46, 115, 25)).rotated((0, 0, 90));
    for (x, y, z, radius) in [(0, 33, 170, 8), (0, 30, 15, 13), (75, 16, 45, 7), (115, 16, 45, 7)] {
        m.capsules(PANE, [v3(x, y, z), v3(x, y, z + 28)], radius, radius);
    }
}

fn bunting(m: &mut Model) {
    let line =
        || (-170..=220).step_by(12).map(|x| v3(x, 560.0 + x as f32 * 0.2, 118.0 + (x * x) as f32 * 0.0011));
    m.capsules(VOID, line(), 0.6, 0.6);
    for (knot, cloth) in line().zip([RED, GOLD, BLUE].into_iter().cycle()) {
        let swing = m.random.jitter(25);
        m.prism(cloth, knot - v3(0, 0, 6), (4.5, 0.5, 6)).rotated((180.0 + swing, 0, 0)).tone(0.25);
    }
}

/// The way down to the lair: a hole in a crag, which somebody has tried to make homely.
pub(super) fn den(m: &mut Model) {
    m.ellipsoid(ROCK, (0, -40, 10), (66, 56, 96)).bump(7, 0.04);
    m.ellipsoid(ROCK, (-46, -8, 0), (26, 26, 40)).bump(5, 0.06);
    m.within(at((0, 16, 0)), |m| {
        arch(m, STONE, 22.0, 40.0);
        opening(
            m,
            Material::matte(ColorRamp::Hex)
                .glowing(0.1)
                .patterned(|surface| (surface.ramp, 0.14 - 0.008 * surface.position.z)),
            22.0,
            40.0,
        );
        for side in [-1, 1] {
            m.capsules(BONE, [v3(side * 6, 8, 68), v3(side * 17, 10, 72), v3(side * 18, 12, 86)], 3, 0.6)
                .tone(0.1);
        }
    });
}

pub(super) fn well(m: &mut Model) {
    m.cone(BRICK, (0, 0, 9), (21, 20, 9));
    m.cone(VOID, (0, 0, 18), (15, 15, 0.5));
    for stone in 0..14 {
        let (degrees, tone) = (stone as f32 * 360.0 / 14.0, m.random.between(0, 0.16));
        m.cuboid(STONE, cylindrical(degrees, 18, 19), (4, 4, 2)).round(1).rotated((0, 0, degrees)).tone(tone);
    }
    m.capsules(WOOD, [v3(-22, 0, 38), v3(22, 0, 38)], 2, 2);
    m.capsules(SAND, [v3(0, 0, 38), v3(0, 0, 28)], 0.6, 0.6);
    m.cone(PLANK, (0, 0, 26), (3, 4, 3.4));
    for side in [-1, 1] {
        m.cuboid(WOOD, (side * 18, 0, 36), (2, 2, 20));
        m.cuboid(TILES, (0, side * 9, 56), (13, 26, 1.5)).rotated((0, side * 42, 90));
    }
}

pub(super) fn cart(m: &mut Model) {
    m.cuboid(PLANK, (0, 0, 21), (30, 16, 7)).tone(0.08);
    m.within(at((0, 8, 28)), |m| wares(m, 27.0));
    for side in [-1, 1] {
        m.within(at((-8, side * 18, 13)).rz(90), |m| wheel(m, 12.0));
        m.capsules(WOOD, [v3(28, side * 12, 18), v3(52, side * 12, 1)], 1.4, 1.2);
        for x in [-28, 28] {
            m.capsules(WOOD, [v3(x, side * 14, 26), v3(x, side * 14, 60)], 1.2, 1.1);
        }
    }
    for stripe in -4..=4 {
        let cloth = if stripe % 2 == 0 { RED } else { WOOL };
        m.prism(cloth, (stripe as f32 * 7.4, 0, 65), (22, 3.7, 6)).rotated((0, 0, 90)).tone(0.12);
        m.ellipsoid(cloth, (stripe as f32 * 7.4, 21.4, 58.6), (3.7, 0.8, 3.6)).tone(0.12);
    }
}

pub(super) fn notice_board(m: &mut Model) {
    for side in [-1, 1] {
        m.cuboid(WOOD, (side * 22, 0, 29), (2.2, 2.2, 29));
    }
    m.cuboid(PLANK, (0, 0, 39), (22, 1.4, 15));
    m.prism(THATCH, (0, 1, 61), (10, 28, 5)).rotated((0, 0, 90));
    for (x, z, tilt) in [(-13, 43, 6), (-1, 45, -8), (12, 41, 4), (-7, 31, -5), (6, 31, 9)] {
        m.cuboid(BONE, (x, 1.6, z), (4.2, 0.5, 5.4)).rotated((0, tilt, 0)).tone(0.24);
        m.ellipsoid(RED, (x, 2.2, z + 4), 0.9);
    }
}

/// Its little door is level with the far end of the road.
pub(super) fn dovecote(m: &mut Model) {
    m.capsules(WOOD, [v3(0, 0, 0), v3(0, 0, 62)], 2.2, 1.7);
    m.cuboid(WOOD, (0, 0, 62), (12, 11, 1));
    m.cuboid(PLASTER, (0, 0, 73), (9, 8, 10));
    m.prism(TILES, (0, 0, 88), (13, 11, 6));
    m.within(at((0, 7, 63)), |m| opening(m, PANE, 2.6, 9.0));
}
