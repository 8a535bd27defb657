//! The street at dusk, with a road that runs far off toward the chapel.

use glam::Vec2;

use super::fittings::{arch, lamp_post, opening, wheel};
use super::furniture::wares;
use super::house::House;
use super::set::{Set, site};
use super::surfaces::*;
use crate::material::{BLUE, BONE, GOLD, LEAF, Material, PLANK, RED, RUST, SAND, STONE, VOID, WOOD, WOOL};
use crate::model::Model;
use crate::palette::Ramp;
use crate::scenery::camp::{barrel, plank_crate};
use crate::scenery::{around, shrubs, trees};
use crate::space::{at, v3};

pub(super) fn set() -> Set {
    let mut set = Set::new(4, COBBLES, v3(0.47, 0.42, 0.64), |x, y| y < 940.0 && x.abs() < 330.0 - 0.26 * y);
    set.moon = Some(Vec2::new(566.0, 62.0));
    houses(&mut set);
    set.backdrop(site(64, 1150, 168, 1), chapel);
    set.mark("chapel", (64, 1110, 130), (42, 220), (20, 520, 0));
    set.mark("to_hill", (-10, 940, 0), (66, 110), (-10, 925, 0));
    set.backdrop(site(-80, 1120, 0, 3), trees::snag);
    set.backdrop(site(250, 1050, 0, 2.4), |m| trees::oak(m, RUST, 1.0));
    set.backdrop(at(0), bunting);

    let den = set.building(site(-268, 268, -118, 1), den);
    set.mark("to_lair", den.point((0, 16, 0)), (26, 66), den.point((0, 44, 0)));
    let well = set.prop(site(64, 400, 20, 1.1), well);
    set.name("well", well, (25, 72));
    set.station("behind_well", 76, 470);
    let cart = set.prop(site(116, 262, 158, 1.05), cart);
    set.name("cart", cart, (38, 74));
    set.lamp(cart.point((24, 20, 50)), 50);
    let board = set.prop(site(-124, 372, 198, 1.1), notice_board);
    set.name("board", board, (28, 70));
    let cote = set.prop(site(-38, 236, 180, 1), dovecote);
    set.mark("dovecote", cote.point((0, 0, 62)), (12, 30), (-4, 236, 0));
    for (x, y, turn) in [(-172, 296, 0), (168, 440, 180), (-74, 720, 0), (84, 900, 180)] {
        lamp_post(&mut set, site(x, y, turn, 1.2));
    }
    for (x, y) in [(-178, 470), (-166, 492), (252, 300)] {
        set.prop(site(x, y, 0, 1.35), barrel);
    }
    set.prop(site(236, 226, 30, 1.2), plank_crate);
    for (x, y, size) in [(-214, 205, 1.5), (150, 560, 1.9), (-128, 660, 1.8)] {
        set.prop(site(x, y, x, size), |m| shrubs::bush(m, LEAF));
    }
    for (name, x, y) in [("start", 22, 262), ("square", -50, 330), ("lane", 14, 560)] {
        set.station(name, x, y);
    }
    set
}

fn houses(set: &mut Set) {
    let house = |half_width, half_depth, pitch, base, upper, roof| House {
        half_width,
        half_depth,
        pitch,
        base,
        upper,
        roof,
    };
    let row = [
        (site(-300, 452, -128, 1.2), house(62.0, 55.0, 0.95, BRICK, None, SLATES), Some("to_smithy")),
        (site(318, 420, 126, 1.15), house(66.0, 60.0, 1.35, BRICK, Some(PLASTER), TILES), Some("to_tavern")),
        (site(-226, 630, -120, 1.15).ry(2), house(48.0, 55.0, 1.8, RED_BRICK, Some(OCHRE), TILES), None),
        (site(-176, 800, -130, 1.15), house(54.0, 50.0, 1.2, PLASTER, None, THATCH), None),
        (site(-160, 990, -150, 1.15), house(46.0, 50.0, 1.5, BRICK, Some(PINK), SLATES), None),
        (site(246, 630, 136, 1.15).ry(-3), house(52.0, 50.0, 1.7, PLANK, Some(PINK), SLATES), None),
        (site(196, 820, 146, 1.15), house(58.0, 50.0, 1.15, OCHRE, None, THATCH), None),
        (site(-480, 560, -150, 1.3), house(56.0, 55.0, 1.6, BRICK, Some(PLASTER), TILES), None),
    ];
    for (index, (place, house, way_in)) in row.into_iter().enumerate() {
        set.building(place, |m| {
            house.build(m);
            if way_in.is_some() {
                m.within(at((if index == 0 { 30 } else { -30 }, house.half_depth + 4.0, 76)), |m| {
                    shop_sign(m, index == 0)
                });
            }
        });
        if index % 2 == 0 || way_in.is_some() {
            set.motion("smoke", place.point(house.chimney_top()), 1.6);
        }
        if let Some(name) = way_in {
            set.mark(
                name,
                place.point((0, house.half_depth, 0)),
                (21, 66),
                place.point((0, house.half_depth + 28.0, 0)),
            );
        }
    }
}

/// An anvil for the smith, and an eye for the inn.
fn shop_sign(m: &mut Model, is_smith: bool) {
    m.limb(IRON, [v3(0, 0, 8), v3(0, 40, 8)], 1.1, 1.1);
    m.within(at((0, 24, -7)).rz(if is_smith { -50 } else { 50 }), |m| {
        m.block(PLANK, 0, (13, 1.2, 12)).round(1);
        if is_smith {
            m.block(PANE, (0, 1, 3), (3.9, 1, 1.8));
            m.gable(PANE, (0, 1, -2), (3.9, 1, 3.6));
            m.limb(PANE, [v3(0, 1, 3.4), v3(-8, 1, 4)], 1.6, 0.6);
        } else {
            m.ball(PANE, (0, 1, 0), (8, 1.5, 4.6));
            m.ball(VOID, (0, 2, 0), (1.6, 1.5, 4));
        }
    });
}

fn chapel(m: &mut Model) {
    m.block(BRICK, (0, 0, 115), (38, 38, 115));
    m.block(BRICK, (0, 0, 226), (44, 44, 5));
    m.cone(SLATES, (0, 0, 295), (52, 1, 65));
    m.block(BRICK, (60, -20, 50), (110, 40, 50));
    m.gable(SLATES, (60, -20, 125), (46, 115, 25)).turned((0, 0, 90));
    for (x, y, z, radius) in [(0, 33, 170, 8), (0, 30, 15, 13), (75, 16, 45, 7), (115, 16, 45, 7)] {
        m.limb(PANE, [v3(x, y, z), v3(x, y, z + 28)], radius, radius);
    }
}

fn bunting(m: &mut Model) {
    let line =
        || (-170..=220).step_by(12).map(|x| v3(x, 560.0 + x as f32 * 0.2, 118.0 + (x * x) as f32 * 0.0011));
    m.limb(VOID, line(), 0.6, 0.6);
    for (knot, cloth) in line().zip([RED, GOLD, BLUE].into_iter().cycle()) {
        let swing = m.random.spread(25);
        m.gable(cloth, knot - v3(0, 0, 6), (4.5, 0.5, 6)).turned((180.0 + swing, 0, 0)).tone(0.25);
    }
}

/// The way down to the lair: a hole in a crag, which somebody has tried to make homely.
fn den(m: &mut Model) {
    m.ball(ROCK, (0, -40, 10), (66, 56, 96)).bump(7, 0.04);
    m.ball(ROCK, (-46, -8, 0), (26, 26, 40)).bump(5, 0.06);
    m.within(at((0, 16, 0)), |m| {
        arch(m, STONE, 22.0, 40.0);
        opening(
            m,
            Material::matte(Ramp::Hex)
                .glowing(0.1)
                .patterned(|spot| (spot.ramp, 0.14 - 0.008 * spot.position.z)),
            22.0,
            40.0,
        );
        for side in [-1, 1] {
            m.limb(BONE, [v3(side * 6, 8, 68), v3(side * 17, 10, 72), v3(side * 18, 12, 86)], 3, 0.6)
                .tone(0.1);
        }
    });
}

fn well(m: &mut Model) {
    m.cone(BRICK, (0, 0, 9), (21, 20, 9));
    m.cone(VOID, (0, 0, 18), (15, 15, 0.5));
    for stone in 0..14 {
        let (degrees, tone) = (stone as f32 * 360.0 / 14.0, m.random.between(0, 0.16));
        m.block(STONE, around(degrees, 18, 19), (4, 4, 2)).round(1).turned((0, 0, degrees)).tone(tone);
    }
    m.limb(WOOD, [v3(-22, 0, 38), v3(22, 0, 38)], 2, 2);
    m.limb(SAND, [v3(0, 0, 38), v3(0, 0, 28)], 0.6, 0.6);
    m.cone(PLANK, (0, 0, 26), (3, 4, 3.4));
    for side in [-1, 1] {
        m.block(WOOD, (side * 18, 0, 36), (2, 2, 20));
        m.block(TILES, (0, side * 9, 56), (13, 26, 1.5)).turned((0, side * 42, 90));
    }
}

fn cart(m: &mut Model) {
    m.block(PLANK, (0, 0, 21), (30, 16, 7)).tone(0.08);
    m.within(at((0, 8, 28)), |m| wares(m, 27.0));
    for side in [-1, 1] {
        m.within(at((-8, side * 18, 13)).rz(90), |m| wheel(m, 12.0));
        m.limb(WOOD, [v3(28, side * 12, 18), v3(52, side * 12, 1)], 1.4, 1.2);
        for x in [-28, 28] {
            m.limb(WOOD, [v3(x, side * 14, 26), v3(x, side * 14, 60)], 1.2, 1.1);
        }
    }
    for stripe in -4..=4 {
        let cloth = if stripe % 2 == 0 { RED } else { WOOL };
        m.gable(cloth, (stripe as f32 * 7.4, 0, 65), (22, 3.7, 6)).turned((0, 0, 90)).tone(0.12);
        m.ball(cloth, (stripe as f32 * 7.4, 21.4, 58.6), (3.7, 0.8, 3.6)).tone(0.12);
    }
}

fn notice_board(m: &mut Model) {
    for side in [-1, 1] {
        m.block(WOOD, (side * 22, 0, 29), (2.2, 2.2, 29));
    }
    m.block(PLANK, (0, 0, 39), (22, 1.4, 15));
    m.gable(THATCH, (0, 1, 61), (10, 28, 5)).turned((0, 0, 90));
    for (x, z, tilt) in [(-13, 43, 6), (-1, 45, -8), (12, 41, 4), (-7, 31, -5), (6, 31, 9)] {
        m.block(BONE, (x, 1.6, z), (4.2, 0.5, 5.4)).turned((0, tilt, 0)).tone(0.24);
        m.ball(RED, (x, 2.2, z + 4), 0.9);
    }
}

/// Its little door is level with the far end of the road.
fn dovecote(m: &mut Model) {
    m.limb(WOOD, [v3(0, 0, 0), v3(0, 0, 62)], 2.2, 1.7);
    m.block(WOOD, (0, 0, 62), (12, 11, 1));
    m.block(PLASTER, (0, 0, 73), (9, 8, 10));
    m.gable(TILES, (0, 0, 88), (13, 11, 6));
    m.within(at((0, 7, 63)), |m| opening(m, PANE, 2.6, 9.0));
}
