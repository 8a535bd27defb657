//! The hill above the village, with the ways out to the moor, the crypt and the mine.

use glam::Vec2;

use super::animals::{crow, old_horse};
use super::clutter::{spoon, strokes, tankard, tufts};
use super::house::House;
use super::materials::{BRICK, CHALK, IRON, PLASTER, ROCK, SLATES, THATCH, TILES, earth, turf};
use super::outdoor_props::{arch, lamp_post, lantern, opening};
use super::scene::{PaintedScene, StateTiming, on_ground};
use super::sky::PaintedSky;
use super::wartime;
use crate::material::{
    GOLD, GRASS, IVORY, LEAF, MANE, MOSSY, Material, PLANK, RED, SAND, STEEL, STONE, VOID, WOOD,
};
use crate::model::Model;
use crate::noise::noise;
use crate::palette::ColorRamp;
use crate::scenery::{camp, cylindrical, fires, shrubs, spiral_point, stones, trees};
use crate::transform::{at, v3};

/// Turf, worn into paths that fork to each way out.
const GROUND: Material = GRASS.patterned(|surface| {
    let here = surface.position.truncate() + 14.0 * noise(surface.position * 0.012) * Vec2::X;
    let fork = Vec2::new(10.0, 330.0);
    let off_path =
        [(-30.0, 150.0), (-215.0, 420.0), (-76.0, 700.0), (150.0, 640.0), (290.0, 700.0), (290.0, 430.0)]
            .map(|end| {
                let way = Vec2::from(end) - fork;
                here.distance(fork + way * ((here - fork).dot(way) / way.length_squared()).clamp(0.0, 1.0))
            });
    let is_worn = off_path.into_iter().fold(f32::MAX, f32::min)
        + 7.0 * noise(surface.position * v3(0.3, 0.1, 0))
        < 19.0;
    if is_worn { earth(surface) } else { turf(surface) }
});
pub(crate) const TURF: Material =
    GRASS.patterned(|surface| (surface.ramp, 0.16 * noise(surface.position * v3(0.5, 0.5, 0.2))));
const GRAVE_LIGHT: Material = Material::matte(ColorRamp::Ghost)
    .glowing(0.1)
    .patterned(|surface| (surface.ramp, 0.4 - 0.009 * surface.position.z));

pub(crate) fn build() -> PaintedScene {
    let mut scene = PaintedScene::new(5, GROUND, v3(0.52, 0.48, 0.68), |x, y| y < 650.0 && x.abs() < 330.0);
    scene.set_sky(PaintedSky::at_dusk(316.0));
    (scene.moon, scene.ground_ends) = (Some([330, 82]), 700.0);
    let barrow = scene.building(on_ground(-250, 450, -135, 1.1), barrow);
    scene.mark("barrow", barrow.point((0, 20, 0)), (28, 70), barrow.point((0, 56, 0)));
    scene.light(barrow.point((0, 44, 30)), 60, v3(0.2, 1.2, 0.9));
    let mine = scene.building(on_ground(322, 440, 130, 1.1), mine);
    scene.mark("mine", mine.point((0, 20, 0)), (28, 66), mine.point((0, 56, 0)));
    scene.state("mine_open", move |scene| {
        scene.backdrop(mine.then(at((0, 33, 0))), |m| {
            let lamplit =
                GOLD.glowing(0.1).patterned(|surface| (surface.ramp, 0.25 - 0.008 * surface.position.z));
            m.cuboid(lamplit, (0, 0, 27), (22, 0.6, 27));
            m.cuboid(VOID, (0, 0.6, 22), (11, 0.6, 15));
            for side in [-1, 1] {
                m.capsules(WOOD, [v3(side * 26, 1, 0), v3(side * 24, 1, 56), v3(0, 1, 56)], 4.6, 4.6)
                    .tone(0.1);
                m.capsules(STEEL, [v3(side * 3, 1, 8), v3(side * 9, 2, 1), v3(side * 9, 30, 1)], 0.9, 0.9);
            }
            m.within(at((0, 5, 44)).scaled(0.9), lantern);
        });
        scene.motion("lamp", mine.point((0, 38, 44)), 0.9);
    });
    let gate = scene.backdrop(on_ground(150, 650, 175, 1.5), gate);
    scene.mark("moor_gate", gate.origin, (50, 96), gate.point((0, 26, 0)));
    for x in [62, 108] {
        scene.backdrop(gate.then(on_ground(x, 0, 0, 1)), camp::fence);
    }
    lamp_post(&mut scene, on_ground(86, 630, 0, 1.3));
    scene.mark("to_street", (-62, 690, 0), (40, 84), (-60, 640, 0));
    village_below(&mut scene);
    scene.mark("to_causeway", (272, 680, 0), (42, 76), (256, 640, 0));
    scene.backdrop(on_ground(236, 670, 180, 1.1), signpost);
    lamp_post(&mut scene, on_ground(304, 660, 180, 1.1));
    scene.backdrop(on_ground(-186, 640, 170, 1.9), gallows);
    scene.motion("lamp", (-146, 640, 116), 0.6);
    for (x, y, width, height) in
        [(430, 430, 60, 170), (390, 340, 40, 70), (310, 520, 40, 90), (246, 462, 18, 26)]
    {
        scene.building(on_ground(x, y, x, 1), |m| {
            _ = m.cuboid(ROCK, 0, (width, width, height)).round(width / 3).bump(6, 0.05).rotated((7, 9, 0))
        });
    }
    crow_post(&mut scene);
    cairn(&mut scene);
    let paddock = on_ground(44, 446, 100, 1.3);
    scene.mark("paddock", (56, 446, 0), (26, 46), (30, 412, 0));
    scene.reserve(paddock.origin, 20);
    scene.animated_state("horse", StateTiming::looping(4, 34), move |scene, through| {
        scene.prop(paddock, |m| old_horse(m, through));
    });

    let fire = scene.prop(on_ground(104, 240, 0, 1.3), |m| fires::campfire(m, true));
    scene.mark("fire", fire.origin, (20, 28), (112, 272, 0));
    scene.fire(fire.point((0, 0, 4)), 0.85);
    scene.motion("smoke", fire.point((0, 0, 24)), 0.9);
    scene.prop(on_ground(-196, 244, 200, 1.5), |m| stones::menhir(m, 0));
    scene.mark_point("behind_stone", -222, 278);
    scene.backdrop(on_ground(-420, 470, 0, 2.3), |m| trees::oak(m, LEAF, 1.0));
    for (x, y, size) in [(346, 680, 1.7), (392, 640, 2.4), (-250, 680, 1.6), (-320, 660, 2.1)] {
        scene.backdrop(on_ground(x, y, x, size), |m| trees::pine(m, 100.0));
    }
    scene.prop(on_ground(212, 212, 0, 1.4), |m| stones::boulder(m, 14.0, 0.8));
    for (x, y) in [(-212, 204), (-128, 520), (250, 330), (-134, 196), (150, 192)] {
        scene.prop(on_ground(x, y, x, 1.3), |m| {
            if y % 20 == 0 { shrubs::gorse(m) } else { shrubs::heather(m, 14.0) }
        });
    }
    scene.mark_point("lookout", 10, 560);
    scene.mark_point("work_osric", 130, 300);
    scene.mark_stage(-10, 272);
    wartime::on_hill(&mut scene);
    // These come last, because the subtractions that shape a stone also cut everything added before it.
    let post = scene.prop(on_ground(6, 436, 180, 1.05), |m| {
        signpost(m);
        m.cuboid(WOOD, (0, 2, 22), (6, 0.8, 2)).rotated((0, 8, 0)).tone(0.3);
    });
    scene.mark_prop("signpost", post, (20, 62));
    let dummy = scene.prop(on_ground(176, 292, 160, 1.1), dummy);
    scene.mark_prop("dummy", dummy, (20, 58));
    let grave = scene.prop(on_ground(-140, 290, 195, 0.85), |m| {
        m.cuboid(MOSSY, (0, 0, 12), (12, 3.4, 19)).round(3.4).rotated((0, 5, 0)).tone(0.1);
        (0..3).for_each(|line| _ = m.cuboid(VOID, (1, 3.2, 23 - 5 * line), (7 - line, 0.5, 0.6)));
        m.ellipsoid(TURF, (0, 18, 0), (11, 16, 3.4));
        m.within(at((-15, 6, 0)), |m| tankard(m, false));
    });
    scene.mark_prop("grave", grave, (14, 32));
    scene.grass_from = Some(scene.model.primitives().len());
    for tuft in 0..54 {
        let place = spiral_point(tuft, 54, 1) * v3(300, 170, 0) + v3(0, 340, 0);
        if (place.x + 10.0).abs() > 36.0 && place.y > 180.0 {
            scene.backdrop(at(place).scaled(0.75), |m| tufts(m, 6.0));
        }
    }
    scene
}

fn crow_post(scene: &mut PaintedScene) {
    let post = scene.prop(on_ground(124, 372, 180, 1.2), |m| {
        m.cone(WOOD, (0, 0, 13), (4.6, 4, 13)).bump(0.5, 0.4).tone(0.15);
        tufts(m, 8.0);
    });
    scene.mark("strap", post.origin, (18, 54), (88, 360, 0));
    let perch = post.then(at((0, 0, 26)));
    let prizes: [(_, fn(&mut Model)); 2] = [
        ("crow_strap", |m| {
            m.cuboid(MANE, (0, 1, 0.4), (1.8, 4.6, 0.6)).tone(0.4);
            m.cuboid(MANE, (1, 5.4, -8), (1.8, 0.6, 9)).rotated((0, -7, 0)).tone(0.4);
            m.cuboid(GOLD, (2, 5.8, -17), (2.6, 0.6, 2)).tone(0.4);
        }),
        ("crow_spoon", |m| m.within(at((10, 5, 10)).ry(150), spoon)),
    ];
    for (name, prize) in prizes {
        scene.animated_state(name, StateTiming::looping(4, 40), move |scene, through| {
            scene.prop(perch, |m| {
                m.within(at(0).rz(-65), |m| crow(m, through > 0.7));
                prize(m);
            });
        });
    }
}

/// The mother's cairn, with a pair of horns on top. Opened, it is a ring of stones round nothing.
fn cairn(scene: &mut PaintedScene) {
    let place = on_ground(-92, 384, 185, 1);
    scene.mark("cairn", place.origin, (34, 72), (-46, 356, 0));
    scene.reserve(place.origin, 42);
    fn stone(m: &mut Model, centre: glam::Vec3) {
        let (size, tilt, tone) =
            (m.random.between(5, 7), m.random.direction() * 24.0, m.random.between(0.14, 0.34));
        m.cuboid(STONE, centre, (size * 1.25, size, size * 0.75)).round(3).rotated(tilt).tone(tone);
    }
    fn horn(m: &mut Model, side: i32) {
        m.capsules(
            IVORY,
            [v3(side * 4, 2, 0), v3(side * 15, 3, 4), v3(side * 20, 3, 14), v3(side * 15, 3, 26)],
            4,
            0.7,
        )
        .tone(0.2);
    }
    scene.state_prop("cairn_shut", place, |m| {
        for (course, count) in (0..).zip([13, 11, 9, 7, 5, 2]) {
            (0..count).for_each(|index| {
                stone(m, cylindrical(index * 360 / count + 17 * course, 28 - 5 * course, 4 + 8 * course))
            });
        }
        m.within(at((0, 0, 47)), |m| [-1, 1].into_iter().for_each(|side| horn(m, side)));
    });
    scene.state_prop("cairn_open", place, |m| {
        m.cone(TURF, 0, (24, 24, 1)).tone(0.3);
        for (course, count) in (0..).zip([9, 7, 5]) {
            (0..count).for_each(|index| {
                stone(m, cylindrical(270 + (2 * index + 1 - count) * 14, 28 - 2 * course, 4 + 8 * course))
            });
        }
        [(34, 20), (40, 6), (-36, 18), (-28, 30), (26, 32)]
            .into_iter()
            .for_each(|(x, y)| stone(m, v3(x, y, 3)));
        m.within(at((0, -24, 24)).ry(16), |m| [-1, 1].into_iter().for_each(|side| horn(m, side)));
    });
}

/// It has only ever hanged a lantern.
fn gallows(m: &mut Model) {
    m.capsules(WOOD, [v3(0, 0, 0), v3(0, 0, 76), v3(-26, 0, 76)], 2.4, 1.8);
    m.capsules(WOOD, [v3(0, 0, 62), v3(-13, 0, 76)], 1.3, 1.3);
    m.capsules(IRON, [v3(-21, 0, 76), v3(-21, 0, 66)], 0.6, 0.6);
    m.within(at((-21, 0, 61)).scaled(0.8), lantern);
}

fn village_below(scene: &mut PaintedScene) {
    for (x, y, z, turn, roof) in [
        (-250, 1250, -96, 160, TILES),
        (-120, 1150, -84, 200, SLATES),
        (10, 1300, -110, 150, THATCH),
        (-400, 1400, -120, 190, SLATES),
    ] {
        let house = House::new((50.0, 50.0), 1.3, (BRICK, Some(PLASTER)), roof);
        let transform = scene.backdrop(at((x, y, z)).rz(turn), |m| house.build(m));
        scene.motion("smoke", transform.point(house.chimney_top()), 1.8);
    }
}

pub(crate) fn barrow(m: &mut Model) {
    m.ellipsoid(TURF, (0, -74, 0), (120, 96, 92)).bump(4, 0.04);
    m.within(at((0, 20, 0)), |m| {
        opening(m, GRAVE_LIGHT, 20.0, 42.0);
        for side in [-1, 1] {
            m.cuboid(MOSSY, (side * 28, 0, 28), (9, 13, 31)).round(4).bump(1.6, 0.12).rotated((
                0,
                -side * 3,
                0,
            ));
            m.cuboid(MOSSY, (side * 52, 2, 12), (10, 9, 20)).round(5).bump(1.6, 0.12);
        }
        m.cuboid(MOSSY, (0, 0, 65), (44, 15, 8)).round(4).bump(1.6, 0.12);
    });
}

/// The mine's entrance, boarded up.
pub(crate) fn mine(m: &mut Model) {
    m.ellipsoid(ROCK, (0, -62, 20), (104, 80, 130)).bump(11, 0.03);
    m.within(at((0, 18, 0)), |m| {
        m.cuboid(VOID, (0, 0, 28), (24, 8, 28));
        m.capsules(WOOD, [v3(-27, 8, 0), v3(-24, 8, 58), v3(24, 8, 58), v3(27, 8, 0)], 4.4, 4.4).tone(0.08);
        for (level, tilt) in [(14, 8), (29, -10), (44, 5)] {
            m.cuboid(WOOD, (0, 12, level), (29, 1, 3.4)).rotated((0, tilt, 0)).tone(0.2);
        }
    });
}

fn gate(m: &mut Model) {
    arch(m, STONE, 26.0, 34.0);
    m.within(at((-26, 0, 0)).rz(50), |m| _ = m.cuboid(PLANK, (12, 0, 16), (12, 1, 13)));
}

pub(crate) fn signpost(m: &mut Model) {
    m.capsules(WOOD, [v3(0, 0, 0), v3(1, 0, 56)], 2.2, 1.8);
    for (level, turn) in [(50, 10), (41, 170), (32, -30)] {
        m.within(at((0, 0, level)).rz(turn), |m| {
            m.cuboid(WOOD, (8, 0, 0), (9, 1, 3)).tone(0.24);
            [3, 7, 11, 15].into_iter().for_each(|x| _ = m.cuboid(CHALK, (x, 0, 0), (1.2, 1.2, 1)));
            m.prism(WOOD, (20, 0, 0), (4.4, 1, 3)).rotated((0, 90, 0)).tone(0.24);
        });
    }
}

/// A straw knight.
pub(crate) fn dummy(m: &mut Model) {
    m.capsules(WOOD, [v3(0, 0, 0), v3(0, 0, 40)], 1.8, 1.8);
    m.capsules(WOOD, [v3(-18, 0, 33), v3(18, 0, 35)], 1.4, 1.4).tone(0.1);
    m.ellipsoid(SAND, (0, 0, 28), (8, 6, 11)).bump(0.8, 0.4);
    m.cone(STEEL, (0, 0, 45), (5.6, 4.6, 5.5)).rotated((0, 10, 0));
    m.cuboid(VOID, (0, 4.8, 46), (3.6, 1, 0.7));
    m.cone(WOOD, (-16, 2.4, 30), (9, 9, 1)).rotated((90, 0, 0));
    m.cone(RED, (-16, 3, 30), (7.6, 7.6, 1)).rotated((90, 0, 0)).tone(0.1);
    m.within(at((-16, 4, 30)), |m| {
        strokes(m, CHALK, 0.6, &[&[(-5, 4), (1, -5)], &[(-2, 5), (4, -4)], &[(2, 5), (5, 0)]])
    });
    m.cone(WOOD, (0, 0, 24), (7.8, 8, 0.9)).tone(-0.1);
    for straw in -3..=3 {
        m.capsules(GOLD, [v3(straw, 2, 19), v3(straw * 2, 3, 12)], 0.8, 0.4).tone(0.1);
    }
    m.capsules(WOOD, [v3(18, 1, 31), v3(22, 3, 52)], 1.3, 0.9).tone(0.3);
}
