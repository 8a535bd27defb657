//! The smithy: the foot of an old round tower, seen from above, with one great fire and cold light from outside.

use std::f32::consts::TAU;

use glam::Vec3;

use super::clutter::{chain, sack, strokes, tankard};
use super::furniture::{TABLE_TOP, shelf, stool, table};
use super::materials::{CHALK, COPPER, IRON, RED_BRICK, RUBBLE, TWILIGHT, facet};
use super::outdoor_props::{arch, hanging_lamp, opening, wheel};
use super::scene::{FIRELIGHT, LightShaft, PaintedScene, SceneCamera, StateTiming, on_ground};
use crate::creatures::knights::armour::great_helm;
use crate::crypt::parts::hoop;
use crate::items::{Metal, Weapon};
use crate::material::{BLUE, FIRE, GOLD, MANE, Material, PLANK, RED, SAND, STEEL, STONE, VOID, WOOD};
use crate::model::Model;
use crate::noise::fbm;
use crate::palette::ColorRamp;
use crate::scenery::camp::{barrel, plank_crate};
use crate::scenery::fires::coals;
use crate::scenery::{cylindrical, spiral_point};
use crate::transform::{Transform, at, v3};

const MIDDLE: Vec3 = Vec3::new(0.0, 270.0, 0.0);
const RADII: Vec3 = Vec3::new(285.0, 150.0, 1.0);
const FORGE: Vec3 = Vec3::new(-40.0, 376.0, 0.0);
const COLD_LIGHT: Vec3 = Vec3::new(0.45, 0.7, 1.5);
/// Crazy paving, black with soot near the forge.
const FLOOR: Material = STONE.patterned(|surface| {
    let (tone, to_joint) = facet(surface.position / 24.0);
    let is_sooty = surface.position.distance(FORGE) + 40.0 * fbm(surface.position * 0.06, 3) < 84.0;
    (surface.ramp, if to_joint < 0.07 { -0.25 } else { 0.08 * tone } - if is_sooty { 0.16 } else { 0.02 })
});

/// The foot of the wall, so many degrees to the right of straight ahead, facing the room.
fn wall(degrees: i32) -> Transform {
    let round = cylindrical(90 - degrees, 1, 0);
    let outward = round / RADII;
    at(MIDDLE + round * RADII).rz(outward.y.atan2(outward.x).to_degrees() + 90.0)
}

fn on_wall(degrees: i32, height: i32) -> Transform {
    wall(degrees).then(at((0, 1, height)))
}

pub(super) fn build() -> PaintedScene {
    let mut scene = PaintedScene::new(7, FLOOR, v3(0.3, 0.36, 0.6), |x, y| {
        ((v3(x, y, 0) - MIDDLE) / RADII).length() < 1.0
    });
    scene.camera = SceneCamera { height: 124.0, horizon: 118.0, focal: 480.0 };
    tower(&mut scene);
    let forge = scene.building(at(FORGE).rz(180), forge);
    scene.mark("forge", forge.point((0, 46, 0)), (44, 74), (34, 330, 0));
    scene.light(FORGE + v3(0, -34, 48), 96, FIRELIGHT * v3(1.1, 0.8, 0.6));
    scene.motion("fire", FORGE + v3(0, -14, 25), 0.5);
    scene.state("forge_roaring", |scene| {
        scene.light(FORGE + v3(0, -52, 50), 70, FIRELIGHT * 1.2);
        [(-20, 0.8), (0, 1.3), (19, 0.9)]
            .into_iter()
            .for_each(|(x, size)| scene.motion("fire", FORGE + v3(x, -16, 25), size));
        scene.motion("sparks", FORGE + v3(0, -16, 40), 1.0);
    });
    let stand = scene.building(on_ground(-138, 352, 192, 1.15), bellows_frame);
    scene.mark("bellows", stand.origin, (42, 56), (-116, 312, 0));
    scene.state_prop("bellows_broken", stand, |m| {
        bellows(m, 6.0);
        m.within(at((12, 16, 22)).ry(28), feather);
    });
    scene.animated_state("bellows_mended", StateTiming::looping(6, 12), move |scene, through| {
        let gape = 21.0 + 9.0 * (through * TAU).cos();
        scene.prop(stand, |m| {
            bellows(m, gape);
            let handle = at((-22, 0, 20)).ry(-gape).point((56, 0, 2));
            m.capsules(MANE, [handle, v3(33, 0, 66)], 1.5, 1.5).tone(0.36);
            m.cuboid(GOLD, handle + v3(0, 1, 6), (2.2, 1.2, 1.8)).tone(0.3);
        });
    });
    workplaces(&mut scene);
    stores(&mut scene);
    scene.mark_stage(18, 252);
    scene
}

fn tower(scene: &mut PaintedScene) {
    for degrees in (-104..=104).step_by(8) {
        scene.backdrop(wall(degrees), |m| {
            m.cuboid(RUBBLE, (0, -10, 130), (26, 10, 130));
            m.cuboid(WOOD, (0, 1, 132), (22, 4, 4)).tone(-0.1);
            if degrees % 24 == 0 {
                m.cuboid(STONE, (0, 5, 122), (6, 7, 6)).round(2);
                m.capsules(WOOD, [v3(0, 6, 130), v3(0, 22, 180), v3(0, 70, 230)], 5, 4).tone(-0.06);
            }
        });
    }
    let door = scene.backdrop(wall(38).then(at((0, 3, 0))), |m| {
        arch(m, STONE, 27.0, 48.0);
        opening(m, TWILIGHT, 27.0, 48.0);
        m.cuboid(VOID, (0, 2, 5), (27, 0.6, 7)).tone(0.4);
        for (x, width, height) in [(15, 12, 15), (-3, 7, 24), (-18, 10, 12)] {
            m.cuboid(VOID, (x, 2, height / 2 + 8), (width, 0.6, height / 2)).tone(0.4);
            m.prism(VOID, (x, 2, height + 14), (width + 1, 0.6, 7)).tone(0.4);
            m.cuboid(FIRE, (x, 2.6, height + 2), (1.2, 0.4, 1.8));
        }
        m.within(at((0, 9, 88)).scaled(1.5), horseshoe);
    });
    scene.mark("to_street", door.origin, (30, 78), door.point((0, 30, 0)));
    scene.light(door.point((0, 26, 56)), 84, COLD_LIGHT);
    let window = scene.backdrop(on_wall(16, 160), |m| {
        m.cone(BLUE.glowing(0.7), 0, (16, 16, 1)).rotated((90, 0, 0));
        m.within(at(0).rx(90), |m| hoop(m, STONE, (18.0, 18.0), 3.4));
        m.within(at((0, 2, 0)), |m| strokes(m, IRON, 1.0, &[&[(-16, 0), (16, 0)], &[(0, -16), (0, 16)]]));
    });
    let pool = v3(74, 290, 0);
    scene.shafts.push(LightShaft { from: window.origin, to: pool, radius: 19.0, colour: v3(12, 20, 38) });
    scene.light(pool + v3(0, 0, 24), 26, COLD_LIGHT);
    for (x, y, links) in [(-196, 300, 20), (-180, 310, 14), (120, 330, 16)] {
        scene.backdrop(at((x, y, 212)), |m| {
            chain(m, links);
            m.within(at((0, 0, -4 * links - 8)), pot_hook);
        });
    }
    hanging_lamp(scene, (-196, 340, 96), 240.0, 54);
}

fn workplaces(scene: &mut PaintedScene) {
    let anvil = scene.prop(on_ground(-22, 292, 184, 1), anvil);
    scene.mark("anvil", anvil.origin, (24, 22), (22, 290, 0));
    scene.mark("at_anvil", anvil.origin, (0, 0), (-20, 311, 0));
    let trough = scene.prop(on_ground(-128, 258, 200, 1), trough);
    scene.mark_prop("trough", trough, (30, 22));
    scene.motion("water", trough.point((0, 0, 15)), 0.8);
    scene.motion("smoke", trough.point((4, 0, 16)), 0.5);
    let scuttle = scene.building(on_ground(32, 362, 180, 1.2), |m| {
        m.cone(COPPER, (0, 0, 6), (7, 10, 6));
        m.within(at((0, 0, 12)).scaled(1.1), |m| coals(m, 0.0, 7.0, false));
        m.capsules(WOOD, [v3(-2, 0, 12), v3(-10, -4, 32)], 1, 1).tone(0.3);
    });
    scene.mark("coals", scuttle.origin, (13, 24), (44, 334, 0));
    let nail = scene.backdrop(on_wall(8, 56), |m| {
        m.cuboid(WOOD, (0, 1, 2), (8, 1, 15)).tone(0.25);
        m.ellipsoid(IRON, (0, 3, 12), 1.3);
    });
    scene.mark("hook", nail.point((0, 0, -14)), (12, 32), (56, 346, 0));
    scene.state("hook", move |scene| {
        scene.backdrop(nail.then(at((0, 4, 1)).scaled(1.3)), pot_hook);
        scene.backdrop(nail.then(at((-8, 6, -4)).ry(18)), |m| {
            m.cuboid(CHALK, 0, (4.4, 0.4, 3.2)).tone(0.2);
            strokes(m, VOID, 0.5, &[&[(-3, 1), (3, 1)], &[(-3, -1), (1, -1)]]);
        });
    });
    let bench = scene.building(on_ground(100, 390, 172, 1.2), workbench);
    scene.mark("bench", bench.origin, (38, 50), (96, 354, 0));
    scene.state_prop("lantern", bench.then(at((0, 3, TABLE_TOP))), dark_lantern);
    scene.backdrop(on_wall(21, 72), tools);
    scene.backdrop(on_wall(-34, 92), tools);
    let rack = scene.prop(on_ground(178, 262, 158, 1.05), rack);
    scene.mark_prop("rack", rack, (32, 58));
    scene.mark_point("behind_rack", 204, 296);
}

fn stores(scene: &mut PaintedScene) {
    scene.building(wall(-54).then(at((0, 9, 24)).rz(90).ry(-10)), |m| wheel(m, 23.0));
    scene.building(on_ground(-212, 290, 215, 1.1), grindstone);
    scene.backdrop(on_wall(-62, 84), |m| shelf(m, 26.0));
    for (degrees, height, paint) in [(56, 92, RED), (64, 70, BLUE), (-46, 108, GOLD)] {
        scene.backdrop(on_wall(degrees, height).rx(-90), |m| {
            m.cone(paint, (0, 0, 2), (13, 12, 1));
            m.ellipsoid(STEEL, (0, 0, 3), 3.6);
            m.within(at((0, 0, 2)), |m| hoop(m, STEEL, (13.0, 13.0), 1.2));
        });
    }
    scene.building(on_ground(232, 330, 0, 1.6), |m| {
        barrel(m);
        for rod in 0..7 {
            let (foot, height) = (spiral_point(rod, 7, 4), m.random.between(26, 40));
            m.capsules(IRON, [foot.with_z(14.0), (foot * 2.0).with_z(height)], 0.6, 0.6).tone(0.2);
        }
    });
    scene.prop(on_ground(-182, 218, 20, 1.3), sack);
    scene.prop(on_ground(196, 216, 24, 1.4), plank_crate);
    scene.prop(on_ground(-76, 284, 0, 1), |m| {
        stool(m);
        m.within(at((0, 0, 12)), |m| tankard(m, true));
    });
    scene.prop(on_ground(122, 222, 20, 1), |m| {
        for (x, z) in [(-9, 2), (0, 2), (9, 2), (-4, 6), (5, 6), (0, 10)] {
            m.cuboid(STEEL, (x, 0, z), (3.8, 9, 1.9)).round(1).tone(-0.12);
        }
    });
    for (x, y) in [(66, 236), (-60, 240), (140, 320)] {
        scene.backdrop(at((x, y, 0.6)).rz(x * 3).rx(90), horseshoe);
    }
}

/// A round hearth under a copper hood.
fn forge(m: &mut Model) {
    for course in 0..3 {
        for brick in 0..20 {
            let (degrees, tone) = (brick * 18 + 9 * course, m.random.jitter(0.1));
            m.cuboid(
                if course == 2 { STONE } else { MANE },
                cylindrical(degrees, 39, 4 + 8 * course),
                (5, 6.2, 3.7),
            )
            .round(1.2)
            .rotated((0, 0, degrees))
            .tone(tone);
        }
    }
    m.cone(VOID, (0, 0, 11), (36, 36, 11));
    for heap in 0..5 {
        m.within(at(spiral_point(heap, 5, 22).with_z(23.0)).scaled(1.5), |m| coals(m, 0.0, 8.0, true));
    }
    m.cuboid(RED_BRICK, (0, -30, 48), (36, 8, 26)).tone(-0.1);
    let beaten = COPPER.patterned(|surface| {
        let seam = (surface.local.x.atan2(surface.local.y) * 2.6).rem_euclid(1.0);
        let is_green = fbm(surface.position * v3(0.12, 0.12, 0.03), 2) > 0.5;
        (if is_green { ColorRamp::Elven } else { surface.ramp }, if seam < 0.08 { -0.2 } else { 0.14 })
    });
    m.cone(beaten, (0, 0, 102), (46, 16, 26));
    m.cone(beaten, (0, 0, 190), (16, 15, 64)).tone(-0.1);
    for (level, radius) in [(77, 47.0), (128, 17.6), (170, 16.6)] {
        m.cone(IRON, (0, 0, level), (radius, radius - 1.0, 2.6)).tone(0.1);
        (0..9).for_each(|rivet| {
            _ = m.ellipsoid(GOLD, cylindrical(10 + rivet * 20, radius, level), 1.1).tone(0.2)
        });
    }
    for side in [-1, 1] {
        m.capsules(IRON, [v3(side * 38, 12, 22), v3(side * 42, 12, 76)], 1.6, 1.6);
        m.capsules(IRON, [v3(side * 12, 20, 26), v3(side * 22, 52, 30)], 0.9, 0.9).tone(0.2);
    }
}

fn anvil(m: &mut Model) {
    m.cone(WOOD, (0, 0, 3), (10.5, 9.6, 3)).bump(0.5, 0.5).tone(0.1);
    m.cuboid(IRON, (0, 0, 7.4), (9, 5, 1.4)).tone(0.1);
    m.cuboid(IRON, (0, 0, 11), (4.4, 3, 3.4)).blend(2).tone(0.1);
    m.cuboid(STEEL, (-2, 0, 15.6), (13, 5, 2.4)).round(0.7).tone(-0.05);
    m.capsules(STEEL, [v3(10, 0, 15.4), v3(17, 0, 16.4), v3(23, 0, 18)], 2.6, 0.5).tone(-0.05);
    m.capsules(FIRE, [v3(-6, 1, 18.6), v3(3, 0, 18.6)], 0.9, 0.9).tone(-0.1);
}

fn bellows_frame(m: &mut Model) {
    for x in [-16, 20] {
        m.cuboid(WOOD, (x, 0, 9), (2.2, 11, 9));
    }
    m.capsules(WOOD, [v3(42, -8, 0), v3(42, -8, 68), v3(22, 0, 66)], 2.4, 1.8).tone(0.1);
    m.capsules(GOLD, [v3(-20, 0, 20), v3(-48, -4, 20)], 3.4, 1.8);
}

/// Leather pleats between two boards, open by so many degrees.
fn bellows(m: &mut Model, gape: f32) {
    for pleat in 0..=6 {
        m.within(at((-22, 0, 20)).ry(-gape * pleat as f32 / 6.0), |m| match pleat {
            0 | 6 => {
                m.ellipsoid(WOOD, (25, 0, 0), (27, 15, 2.2)).tone(0.3);
                m.capsules(WOOD, [v3(48, 0, 0), v3(58, 0, 1)], 1.8, 1.8).tone(0.3);
                (1..7).for_each(|stud| {
                    _ = m
                        .ellipsoid(GOLD, v3(25, 0, 1) + cylindrical(stud * 26, 1, 0) * v3(24, 13, 0), 1)
                        .tone(0.3)
                });
            }
            _ => {
                _ = m
                    .ellipsoid(MANE, (24, 0, 0), (24 + pleat % 2, 12 + pleat % 2 * 2, 3))
                    .tone(0.2 * (pleat % 2) as f32)
            }
        });
    }
}

fn feather(m: &mut Model) {
    m.ellipsoid(BLUE, (0, 0, 11), (3, 0.7, 9)).tone(-0.42);
    m.capsules(SAND, [v3(0, 0.6, 0), v3(0, 0.6, 13)], 0.5, 0.3).tone(0.4);
}

fn pot_hook(m: &mut Model) {
    let bends = [(3, 6), (2, 9), (-1, 9), (-2, 6), (0, 0), (3, -5), (2, -9), (-2, -9), (-4, -5)];
    strokes(m, STEEL, 0.9, &[&bends]);
}

fn horseshoe(m: &mut Model) {
    strokes(m, STEEL, 0.9, &[&[(-2, 4), (-4, 0), (-2, -3), (2, -3), (4, 0), (2, 4)]]);
}

fn trough(m: &mut Model) {
    m.cuboid(Material::matte(ColorRamp::Water), (0, 0, 7), (25, 11, 7)).tone(0.2);
    for side in [-1, 1] {
        m.cuboid(PLANK, (0, side * 12, 8), (27, 1.5, 8)).tone(0.14);
        m.cuboid(PLANK, (side * 26, 0, 9), (1.5, 14, 9)).tone(0.14);
        m.cuboid(IRON, (side * 17, 13, 8), (1.5, 1, 8));
    }
    m.within(at((-12, -4, 30)).ry(150), |m| Weapon::ShortSword.build(m, &Metal::PLAIN, 1.0));
}

fn workbench(m: &mut Model) {
    table(m, 32.0);
    m.within(at((22, 2, TABLE_TOP + 4.6)).scaled(1.5), |m| great_helm(m, STEEL));
    m.cuboid(IRON, (-25, 11, TABLE_TOP + 2.0), (4, 3, 4)).tone(0.1);
    m.capsules(STEEL, [v3(-25, 15, TABLE_TOP + 2.0), v3(-25, 15, TABLE_TOP - 7.0)], 0.7, 0.7);
    m.within(at((8, 2, 0)).scaled(0.8), plank_crate);
}

/// Black iron, with smoked glass and its shutters folded back.
fn dark_lantern(m: &mut Model) {
    m.cuboid(IRON, (0, 0, 9), (6.5, 6, 9)).tone(-0.1);
    m.cuboid(Material::matte(ColorRamp::Hide).shiny(0.9), (0, 5.6, 9), (4.4, 0.8, 6.4)).tone(0.1);
    m.cone(GOLD, (0, 0, 21), (8.6, 2, 3));
    m.within(at((0, 0, 27)).rx(90), |m| hoop(m, GOLD, (3.4, 3.4), 0.7));
    for side in [-1, 1] {
        m.cuboid(STEEL, (side * 9, 7, 9), (3, 0.6, 7.4)).rotated((0, 0, side * 24)).tone(-0.14);
    }
}

fn grindstone(m: &mut Model) {
    m.cone(SAND, (0, 0, 22), (14, 14, 3)).rotated((90, 0, 0)).bump(0.3, 0.6).tone(0.1);
    for (x, y) in [(-12, -6), (-12, 6), (12, -6), (12, 6)] {
        m.capsules(WOOD, [v3(x, y, 0), v3(0, y, 22)], 1.6, 1.6).tone(0.15);
    }
    m.capsules(IRON, [v3(0, -7, 22), v3(0, 10, 22), v3(6, 10, 28), v3(6, 15, 28)], 1, 1).tone(0.2);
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
            _ => m.within(at((x, 5, 7)).scaled(1.2), horseshoe),
        }
    }
}
