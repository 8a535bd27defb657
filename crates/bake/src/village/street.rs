//! The street at dusk, with a road that runs far off toward the chapel.

use super::animals::{cat, dove};
use super::clutter::{lettering, rope_coil, sack, tufts};
use super::furniture::wares;
use super::house::House;
use super::lair::mushrooms;
use super::materials::*;
use super::outdoor_props::{arch, bell, lamp_post, opening, wheel};
use super::scene::{PaintedScene, StateTiming, on_ground};
use super::sky::PaintedSky;
use super::wartime;
use crate::creatures::knights::armour::{great_helm, lamp};
use crate::material::{
    BLUE, BONE, GOLD, LEAF, Material, PLANK, RED, RUST, SAND, STEEL, STONE, VOID, WOOD, WOOL,
};
use crate::model::Model;
use crate::noise::noise;
use crate::palette::ColorRamp;
use crate::scenery::camp::{barrel, plank_crate};
use crate::scenery::{cylindrical, shrubs, trees};
use crate::transform::{Transform, at, v3};

/// Cobbles, with rain lying in the hollows.
const ROAD: Material = COBBLES.patterned(|surface| {
    let puddles = [v3(-62, 222, 0), v3(26, 372, 0), v3(150, 214, 0), v3(-24, 500, 0)];
    let off = puddles.map(|puddle| ((surface.position - puddle) / v3(27, 12, 1)).length());
    match off.into_iter().fold(f32::MAX, f32::min) + 0.4 * noise(surface.position * 0.11) {
        ..0.9 => (ColorRamp::Water, -0.3),
        ..1.06 => (surface.ramp, -0.24),
        _ => COBBLES.pattern.map_or((surface.ramp, 0.0), |cobbles| cobbles(surface)),
    }
});

pub(crate) fn build() -> PaintedScene {
    let mut scene =
        PaintedScene::new(4, ROAD, v3(0.5, 0.45, 0.68), |x, y| y < 940.0 && x.abs() < 330.0 - 0.26 * y);
    scene.set_sky(PaintedSky::at_dusk(566.0));
    scene.moon = Some([388, 88]);
    let houses = houses(&mut scene);
    let tower = scene.backdrop(on_ground(64, 1150, 176, 1), chapel);
    scene.mark("chapel", (64, 1110, 130), (42, 220), (20, 520, 0));
    scene.mark("to_chapel", (70, 1110, 0), (40, 90), (56, 925, 0));
    scene.mark("to_hill", (-34, 940, 0), (56, 110), (-24, 925, 0));
    scene.state("bell", move |scene| {
        scene.backdrop(tower.then(at((0, 30, 184)).scaled(1.35)), bell);
        scene.light(tower.point((0, 70, 190)), 24, v3(4, 3.4, 2.4));
    });
    scene.state("nightlight", move |scene| {
        let lantern = scene.backdrop(tower.then(at((0, 42, 196)).scaled(2.6)), |m| {
            m.ellipsoid(PANE, 0, (8, 1, 4.6)).tone(0.3);
            m.ellipsoid(VOID, (0, 1, 0), (1.4, 1, 4));
        });
        scene.motion("lamp", lantern.origin, 4.0);
    });
    scene.backdrop(on_ground(-80, 1120, 0, 3), trees::snag);
    scene.backdrop(on_ground(250, 1050, 0, 2.4), |m| trees::oak(m, RUST, 1.0));
    scene.state("bunting", |scene| _ = scene.prop(at((0, 560, 0)), bunting));

    let den = scene.building(on_ground(-268, 268, -118, 1), den);
    scene.building(den.then(at((0, 20, 0))), den_steps);
    scene.mark("to_lair", den.point((0, 16, 0)), (26, 66), den.point((0, 44, 0)));
    let well = scene.prop(on_ground(64, 400, 20, 1.1), well);
    scene.mark_prop("well", well, (25, 72));
    scene.mark_point("behind_well", 76, 470);
    let cart = scene.prop(on_ground(116, 262, 158, 1.05), cart);
    scene.mark_prop("cart", cart, (38, 74));
    scene.lamp(cart.point((24, 20, 50)), 50);
    let board = scene.prop(on_ground(-132, 372, 198, 1.1), notice_board);
    scene.mark_prop("board", board, (28, 70));
    let cote = scene.prop(on_ground(-44, 262, 180, 1), dovecote);
    scene.mark("dovecote", cote.point((0, 0, 62)), (12, 30), (-8, 262, 0));
    states(&mut scene, [well, cart, board, cote]);
    for (x, y, turn) in [(-172, 296, 0), (168, 440, 180), (-74, 720, 0), (84, 900, 180)] {
        lamp_post(&mut scene, on_ground(x, y, turn, 1.2));
    }
    for (x, y) in [(-178, 470), (-166, 492), (252, 300)] {
        scene.prop(on_ground(x, y, 0, 1.35), barrel);
    }
    scene.prop(on_ground(236, 226, 30, 1.2), plank_crate);
    for (x, y, size) in [(-214, 205, 1.5), (-128, 660, 1.8)] {
        scene.prop(on_ground(x, y, x, size), |m| shrubs::bush(m, LEAF));
    }
    scene.building(on_ground(252, 300, 160, 1.1).then(at((0, 0, 20))), cat);
    for (x, y) in [(-44, 261), (-172, 293), (44, 384), (-152, 366), (-108, 374), (-218, 300), (214, 330)] {
        scene.backdrop(on_ground(x, y, 0, 1), |m| tufts(m, 7.0));
    }
    for (name, x, y) in [
        ("start", 22, 262),
        ("square", 0, 330),
        ("lane", 14, 560),
        ("front", 0, 213),
        ("work_snick", 62, 244),
        ("work_vesper", -92, 336),
        ("work_pip", -118, 250),
    ] {
        scene.mark_point(name, x, y);
    }
    scene.mark_stage(-34, 232);
    wartime::in_street(&mut scene, houses);
    scene
}

fn states(scene: &mut PaintedScene, [well, cart, board, cote]: [Transform; 4]) {
    let little_door = cote.then(at((3.6, 9.4, 63)));
    scene.state("dovecote_shut", move |scene| {
        scene.prop(little_door, |m| m.within(at((-3.6, 0, 0)), dovecote_door));
        scene.motion("glint", little_door.point((-2, 1, 9)), 0.5);
    });
    scene.animated_state("dovecote_open", StateTiming::SWING, move |scene, through| {
        scene.prop(little_door.rz(-140.0 * through), |m| m.within(at((-3.6, 0, 0)), dovecote_door));
        for (x, z, turn) in [(-10, 63, 60), (0, 93, -70), (12, 63, -40)] {
            scene.prop(cote.then(at((x, 8, z)).rz(turn)), dove);
        }
    });
    scene.state_prop("rope", well.then(at((-4, -21, 0))), |m| {
        m.capsules(SAND, [v3(0, 14, 21), v3(0, 2, 23), v3(-1, -2, 12), v3(-4, -5, 1)], 1, 1).tone(0.3);
        m.capsules(SAND, [v3(0, 14, 21), v3(2, 21, 38)], 1, 1).tone(0.3);
        m.within(at((-10, -8, 0)).scaled(0.8), rope_coil);
    });
    scene.state_prop("notice", board.then(at((0, 3, 39)).ry(-4)), |m| {
        m.cuboid(WOOL.glowing(0.8), 0, (8, 0.5, 12));
        (0..4).for_each(|line| _ = m.cuboid(VOID, (0, 0.4, 9 - 3 * line), (6 - line % 2, 0.4, 0.45)));
        m.within(at((0, 0.8, -7)), |m| lamp(m, RED));
    });
    scene.state_prop("sign", cart.then(at((0, 16, 77)).rz(14)), |m| {
        m.cuboid(GOLD, 0, (25, 1, 8.5)).round(1).tone(0.3);
        m.cuboid(BLUE, (0, 0.6, 0), (23, 1, 6.6));
        m.within(at((0, 1.6, 0)).scaled(1.3), |m| lettering(m, GOLD.glowing(0.75), "SNICK"));
        [-18, 18].into_iter().for_each(|x| _ = m.cuboid(WOOD, (x, -1, -10), (1, 1, 6)));
        // The wheel is chocked.
        [-24, 8].into_iter().for_each(|x| _ = m.prism(SAND, (x, 6, -74), (5, 4, 3.4)).tone(0.3));
    });
    let lookout = on_ground(122, 540, 170, 1.15);
    scene.mark("tower", lookout.point((0, 0, 60)), (30, 90), (70, 520, 0));
    scene.reserve(lookout.origin, 34);
    scene.state("tower", move |scene| {
        scene.prop(lookout.ry(5), pips_tower);
        scene.lamp(lookout.point((24, 24, 104)), 34);
    });
}

fn dovecote_door(m: &mut Model) {
    m.within(at(0).scaled(0.5), |m| opening(m, Material { ramp: ColorRamp::Water, ..PLANK }, 6.4, 18.0));
    m.ellipsoid(GOLD, (-2, 1.2, 5), 0.8).tone(0.3);
}

/// A lookout of odd planks, with a large catapult on top.
fn pips_tower(m: &mut Model) {
    for (x, y) in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
        m.capsules(WOOD, [v3(x * 22, y * 20, 0), v3(x * 17 + 2, y * 16, 100)], 2.4, 2).tone(0.15);
    }
    for level in 0..6 {
        let (tilt, paint) = (m.random.jitter(22), [WOOD, RED, WOOD, BLUE][level % 4]);
        m.cuboid(paint, (0, 20, 12 + 14 * level), (24, 1, 2.4)).rotated((0, tilt, 0)).tone(0.25);
    }
    m.within(at((2, 23, 72)).ry(-8), |m| {
        m.cuboid(WOOL.glowing(0.7), 0, (12, 0.6, 8));
        m.within(at((0, 0.8, 1)).scaled(1.6), |m| lettering(m, RED, "NO"));
    });
    m.cuboid(PLANK, (2, 0, 94), (25, 22, 7)).rotated((0, 4, 0)).tone(0.25);
    for side in [-1, 1] {
        m.capsules(WOOD, [v3(0, 8, 100), v3(0, 8, 116), v3(side * 12, 8, 126), v3(side * 14, 8, 140)], 3, 2)
            .tone(0.3);
        m.capsules(RED, [v3(side * 14, 8, 138), v3(0, 20, 128)], 1.2, 1.2).tone(0.3);
    }
    m.capsules(WOOD, [v3(-22, 0, 100), v3(-26, 0, 146)], 1, 1);
    m.prism(RED, (-35, 0, 140), (6, 0.6, 9)).rotated((0, -90, 0)).tone(0.35);
}

fn houses(scene: &mut PaintedScene) -> Vec<(Transform, House)> {
    let row = [
        (
            on_ground(-300, 452, -128, 1.2),
            House::new((62.0, 55.0), 0.95, (BRICK, None), SLATES),
            Some("to_smithy"),
        ),
        (
            on_ground(318, 420, 126, 1.15),
            House::new((66.0, 60.0), 1.35, (BRICK, Some(PLASTER)), TILES),
            Some("to_tavern"),
        ),
        (
            on_ground(-226, 630, -120, 1.15).ry(2),
            House::new((48.0, 55.0), 1.8, (RED_BRICK, Some(OCHRE)), TILES),
            None,
        ),
        (on_ground(-176, 800, -130, 1.15), House::new((54.0, 50.0), 1.2, (PLASTER, None), THATCH), None),
        (on_ground(-160, 990, -150, 1.15), House::new((46.0, 50.0), 1.5, (BRICK, Some(PINK)), SLATES), None),
        (
            on_ground(246, 630, 136, 1.15).ry(-3),
            House::new((52.0, 50.0), 1.7, (PLANK, Some(PINK)), SLATES),
            None,
        ),
        (on_ground(196, 820, 146, 1.15), House::new((58.0, 50.0), 1.15, (OCHRE, None), THATCH), None),
        (on_ground(-480, 560, -150, 1.3), House::new((56.0, 55.0), 1.6, (BRICK, Some(PLASTER)), TILES), None),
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
    row.map(|(transform, house, _)| (transform, house)).into()
}

/// An anvil for the smith, and an eye for the inn.
pub(crate) fn shop_sign(m: &mut Model, is_smith: bool) {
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

pub(crate) fn chapel(m: &mut Model) {
    m.cuboid(BRICK, (0, 0, 85), (38, 38, 85));
    m.cuboid(BRICK, (0, 0, 168), (42, 42, 3));
    for side in [-1, 1] {
        m.cuboid(BRICK, (side * 31, 0, 198), (7, 38, 30));
        m.cuboid(BRICK, (side * 24, 0, 222), (10, 38, 10)).rotated((0, 45, 0));
    }
    m.cuboid(BRICK, (0, 0, 226), (44, 44, 5));
    m.cone(SLATES, (0, 0, 295), (52, 1, 65));
    m.cuboid(BRICK, (60, -20, 50), (110, 40, 50));
    m.prism(SLATES, (60, -20, 125), (46, 115, 25)).rotated((0, 0, 90));
    for (x, y, z, radius) in [(0, 33, 104, 7), (0, 30, 15, 13), (75, 16, 45, 7), (115, 16, 45, 7)] {
        m.capsules(PANE, [v3(x, y, z), v3(x, y, z + 28)], radius, radius);
    }
}

fn bunting(m: &mut Model) {
    let line = || (-170..=220).step_by(12).map(|x| v3(x, x as f32 * 0.2, 118.0 + (x * x) as f32 * 0.0011));
    m.capsules(VOID, line(), 0.6, 0.6);
    for (knot, cloth) in line().zip([RED, GOLD, BLUE].into_iter().cycle()) {
        let swing = m.random.jitter(25);
        m.prism(cloth.glowing(0.6), knot - v3(0, 0, 6), (5, 0.5, 6.5)).rotated((180.0 + swing, 0, 0));
    }
}

/// The way down to the lair: a hole in a crag, which somebody has tried to make homely.
pub(crate) fn den(m: &mut Model) {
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

/// What is seen through the den's arch: steps that go down, hanging roots and the first mushrooms.
fn den_steps(m: &mut Model) {
    for step in 0..5 {
        let half = 21 - 3 * step;
        m.cuboid(STONE, (0, 0, 2 + 5 * step - step * step / 3), (half, 0.6, 1.5))
            .tone(0.2 - 0.08 * step as f32);
    }
    m.ellipsoid(VOID, (0, -0.6, 30), (12, 1.8, 18));
    for (x, length) in [(-15, 14), (-9, 22), (2, 10), (8, 17), (15, 9)] {
        let top = v3(x, 1, 60 - x * x / 22);
        m.capsules(WOOD, [top, top + v3(1.5, 0, -length / 2), top + v3(-1, 0, -length)], 1.2, 0.5).tone(0.2);
    }
    m.within(at((-17, 3, 0)).scaled(0.42), |m| mushrooms(m, ColorRamp::Ghost));
}

pub(crate) fn well(m: &mut Model) {
    m.cone(BRICK, (0, 0, 9), (21, 20, 9));
    m.cone(VOID, (0, 0, 18), (15, 15, 0.5));
    for stone in 0..14 {
        let (degrees, tone) = (stone as f32 * 360.0 / 14.0, m.random.between(0, 0.16));
        m.cuboid(STONE, cylindrical(degrees, 18, 19), (4, 4, 2)).round(1).rotated((0, 0, degrees)).tone(tone);
    }
    m.capsules(WOOD, [v3(-22, 0, 38), v3(22, 0, 38)], 2, 2);
    for side in [-1, 1] {
        m.cuboid(WOOD, (side * 18, 0, 36), (2, 2, 20));
        m.cuboid(TILES, (0, side * 9, 56), (13, 26, 1.5)).rotated((0, side * 42, 90));
    }
}

pub(crate) fn cart(m: &mut Model) {
    m.cuboid(PLANK, (0, 0, 21), (30, 16, 7)).tone(0.08);
    m.within(at((7, 9, 28)), |m| wares(m, 21.0));
    m.within(at((-21, 8, 32)).scaled(1.25), |m| great_helm(m, STEEL));
    m.within(at((-14, -6, 26)).scaled(0.8), sack);
    for (x, drop, metal) in [(-20, 8, COPPER), (-9, 5, GOLD), (2, 9, STEEL), (12, 6, COPPER)] {
        m.capsules(IRON, [v3(x, 16, 58), v3(x, 16, 56 - drop)], 0.5, 0.5);
        m.ellipsoid(metal, (x, 16, 53 - drop), (3.4, 1, 3.4)).tone(0.15);
    }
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

pub(crate) fn notice_board(m: &mut Model) {
    for side in [-1, 1] {
        m.cuboid(WOOD, (side * 22, 0, 29), (2.2, 2.2, 29));
    }
    m.cuboid(PLANK, (0, 0, 39), (22, 1.4, 15));
    m.prism(THATCH, (0, 1, 61), (10, 28, 5)).rotated((0, 0, 90));
    for (x, z, tilt) in [(-13, 43, 6), (-1, 45, -8), (12, 41, 4), (-7, 31, -5), (6, 31, 9)] {
        m.cuboid(BONE, (x, 1.6, z), (4.2, 0.5, 5.4)).rotated((0, tilt, 0)).tone(0.24);
        m.ellipsoid(RED, (x, 2.2, z + 4), 0.9);
        (0..3).for_each(|line| _ = m.cuboid(WOOD, (x, 1.9, z + 1 - 2 * line), (2.8, 0.4, 0.4)).tone(-0.2));
    }
}

/// Its little door is level with the far end of the road.
pub(crate) fn dovecote(m: &mut Model) {
    m.capsules(WOOD, [v3(0, 0, 0), v3(0, 0, 62)], 2.2, 1.7);
    m.cuboid(WOOD, (0, 0, 62), (12, 11, 1));
    for side in [-1, 1] {
        m.capsules(WOOD, [v3(0, 0, 50), v3(side * 9, 0, 61)], 1, 1);
    }
    m.cuboid(PLASTER, (0, 0, 73), (9, 8, 10));
    m.prism(TILES, (0, 0, 88), (13, 11, 6));
    m.within(at((0, 7, 63)), |m| opening(m, PANE, 2.6, 9.0));
}
