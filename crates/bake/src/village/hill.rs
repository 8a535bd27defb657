//! The hill above the village, with the ways out to the moor, the crypt and the mine.

use glam::Vec2;

use super::house::House;
use super::materials::{BRICK, PLASTER, ROCK, SLATES, THATCH, TILES, earth, turf};
use super::outdoor_props::{arch, lamp_post, opening};
use super::scene::{PaintedScene, on_ground};
use crate::material::{GRASS, LEAF, MOSSY, Material, PLANK, RED, SAND, STEEL, STONE, VOID, WOOD};
use crate::model::Model;
use crate::noise::noise;
use crate::palette::ColorRamp;
use crate::scenery::{camp, fires, shrubs, stones, trees};
use crate::transform::{at, v3};

/// Turf, worn into paths that fork to each way out.
const GROUND: Material = GRASS.patterned(|surface| {
    let here = surface.position.truncate() + 14.0 * noise(surface.position * 0.012) * Vec2::X;
    let fork = Vec2::new(10.0, 330.0);
    let off_path =
        [(-30.0, 150.0), (-215.0, 420.0), (-50.0, 700.0), (130.0, 640.0), (290.0, 430.0)].map(|end| {
            let way = Vec2::from(end) - fork;
            here.distance(fork + way * ((here - fork).dot(way) / way.length_squared()).clamp(0.0, 1.0))
        });
    let is_worn = off_path.into_iter().fold(f32::MAX, f32::min)
        + 7.0 * noise(surface.position * v3(0.3, 0.1, 0))
        < 19.0;
    if is_worn { earth(surface) } else { turf(surface) }
});
pub(super) const TURF: Material =
    GRASS.patterned(|surface| (surface.ramp, 0.16 * noise(surface.position * v3(0.5, 0.5, 0.2))));
const GRAVE_LIGHT: Material = Material::matte(ColorRamp::Ghost)
    .glowing(0.1)
    .patterned(|surface| (surface.ramp, 0.4 - 0.009 * surface.position.z));

pub(super) fn build() -> PaintedScene {
    let mut scene = PaintedScene::new(5, GROUND, v3(0.52, 0.48, 0.68), |x, y| y < 650.0 && x.abs() < 330.0);
    (scene.moon, scene.ground_ends) = (Some(Vec2::new(316.0, 70.0)), 700.0);
    let barrow = scene.building(on_ground(-250, 450, -135, 1.1), barrow);
    scene.mark("barrow", barrow.point((0, 20, 0)), (28, 70), barrow.point((0, 56, 0)));
    scene.light(barrow.point((0, 44, 30)), 60, v3(0.2, 1.2, 0.9));
    let mine = scene.building(on_ground(322, 440, 130, 1.1), mine);
    scene.mark("mine", mine.point((0, 20, 0)), (28, 66), mine.point((0, 56, 0)));
    let gate = scene.backdrop(on_ground(130, 650, 175, 1.5), gate);
    scene.mark("moor_gate", gate.origin, (50, 96), gate.point((0, 26, 0)));
    for x in [-62, 62, -108, 108] {
        scene.backdrop(gate.then(on_ground(x, 0, 0, 1)), camp::fence);
    }
    lamp_post(&mut scene, on_ground(66, 630, 0, 1.3));
    scene.mark("to_street", (-50, 690, 0), (56, 80), (-46, 640, 0));
    village_below(&mut scene);

    let fire = scene.prop(on_ground(84, 246, 0, 1.3), |m| fires::campfire(m, true));
    scene.mark("fire", fire.origin, (20, 28), (118, 268, 0));
    scene.fire(fire.point((0, 0, 4)), 0.85);
    scene.motion("smoke", fire.point((0, 0, 24)), 0.9);
    scene.prop(on_ground(-168, 240, 20, 1.5), |m| stones::menhir(m, 0));
    scene.mark_point("behind_stone", -190, 272);
    scene.prop(on_ground(150, 440, 190, 1.2), camp::fence);
    scene.mark("strap", (146, 432, 8), (11, 22), (112, 418, 0));
    scene.backdrop(on_ground(-420, 470, 0, 2.3), |m| trees::oak(m, LEAF, 1.0));
    for (x, y, size) in [(300, 670, 1.7), (372, 640, 2.2), (-210, 680, 1.6), (-300, 660, 2.1)] {
        scene.backdrop(on_ground(x, y, x, size), |m| trees::pine(m, 100.0));
    }
    scene.prop(on_ground(212, 212, 0, 1.4), |m| stones::boulder(m, 14.0, 0.8));
    for (x, y) in [(-212, 204), (-128, 520), (240, 330), (-124, 196), (60, 500), (140, 192)] {
        scene.prop(on_ground(x, y, x, 1.3), |m| {
            if y % 20 == 0 { shrubs::gorse(m) } else { shrubs::heather(m, 14.0) }
        });
    }
    scene.mark_point("lookout", 10, 560);
    // These come last, because the subtractions that shape a stone also cut everything added before it.
    let post = scene.prop(on_ground(-16, 408, 180, 1.15), signpost);
    scene.mark_prop("signpost", post, (22, 66));
    let dummy = scene.prop(on_ground(176, 292, 160, 1.1), dummy);
    scene.mark_prop("dummy", dummy, (20, 58));
    let grave = scene.prop(on_ground(-112, 300, 195, 1), |m| {
        m.cuboid(MOSSY, (0, 0, 12), (12, 3.4, 19)).round(3.4).rotated((0, 5, 0)).tone(0.1);
        (0..3).for_each(|line| _ = m.cuboid(VOID, (1, 3.2, 23 - 5 * line), (7 - line, 0.5, 0.6)));
    });
    scene.mark_prop("grave", grave, (14, 32));
    scene
}

fn village_below(scene: &mut PaintedScene) {
    for (x, y, z, turn, roof) in [
        (-250, 1250, -190, 160, TILES),
        (-120, 1150, -170, 200, SLATES),
        (10, 1300, -160, 150, THATCH),
        (-360, 1400, -170, 190, SLATES),
    ] {
        let house =
            House { half_width: 50.0, half_depth: 50.0, pitch: 1.3, base: BRICK, upper: Some(PLASTER), roof };
        let transform = scene.backdrop(at((x, y, z)).rz(turn), |m| house.build(m));
        scene.motion("smoke", transform.point(house.chimney_top()), 1.8);
    }
}

pub(super) fn barrow(m: &mut Model) {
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
pub(super) fn mine(m: &mut Model) {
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

pub(super) fn signpost(m: &mut Model) {
    m.capsules(WOOD, [v3(0, 0, 0), v3(1, 0, 56)], 2.2, 1.8);
    for (level, turn) in [(50, 10), (41, 170), (32, -30)] {
        m.within(at((0, 0, level)).rz(turn), |m| {
            m.cuboid(WOOD, (8, 0, 0), (9, 1, 3)).tone(0.24);
            m.prism(WOOD, (20, 0, 0), (4.4, 1, 3)).rotated((0, 90, 0)).tone(0.24);
        });
    }
}

/// A straw knight.
pub(super) fn dummy(m: &mut Model) {
    m.capsules(WOOD, [v3(0, 0, 0), v3(0, 0, 40)], 1.8, 1.8);
    m.capsules(WOOD, [v3(-18, 0, 33), v3(18, 0, 35)], 1.4, 1.4).tone(0.1);
    m.ellipsoid(SAND, (0, 0, 28), (8, 6, 11)).bump(0.8, 0.4);
    m.cone(STEEL, (0, 0, 45), (5.6, 4.6, 5.5)).rotated((0, 10, 0));
    m.cuboid(VOID, (0, 4.8, 46), (3.6, 1, 0.7));
    m.cone(RED, (-16, 3, 30), (8, 8, 1)).rotated((90, 0, 0)).tone(0.1);
}
