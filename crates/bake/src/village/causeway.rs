//! The causeway: a long road over the marsh at nightfall, which runs straight to the camp of the Lamp.

use super::animals::old_horse;
use super::clutter::{lettering, strokes, tufts};
use super::materials::{CHALK, COBBLES, IRON, SLATES, turf};
use super::outdoor_props::{bell, lamp_post, lantern, wheel};
use super::scene::{PaintedScene, SceneCamera, StateTiming, on_ground};
use super::sky::PaintedSky;
use crate::creatures::knights::visitors::{shivering_sentry, waiting_marshal};
use crate::material::{BLUE, FIRE, MOSSY, Material, PLANK, RED, STEEL, STONE, VOID, WOOD, WOOL};
use crate::model::Model;
use crate::noise::{fbm, noise};
use crate::palette::ColorRamp;
use crate::scenery::{shrubs, trees};
use crate::transform::{at, v3};

const HALF_WIDTH: f32 = 70.0;
const CAMP: f32 = 2500.0;
const GROUND: Material = STONE.patterned(|surface| {
    let at = surface.position;
    let off_road = at.x.abs() - HALF_WIDTH + 5.0 * noise(at * 0.06);
    let is_island = fbm(at * v3(0.008, 0.006, 0), 3) > 0.36 || at.y > CAMP - 300.0;
    match off_road {
        ..0.0 if at.y > 620.0 => (surface.ramp, 0.07 * noise(at * v3(0.08, 0.02, 0)) - 0.02),
        ..0.0 => COBBLES.pattern.map_or((surface.ramp, 0.0), |cobbles| cobbles(surface)),
        _ if off_road < 20.0 || is_island || to_post(at.x, at.y) < 1.15 => {
            (ColorRamp::Sedge, turf(surface).1)
        }
        _ => (ColorRamp::Water, -0.3),
    }
});

/// The distance from the middle of the sentry's patch of ground, scaled so that its edge is at 1.
fn to_post(x: f32, y: f32) -> f32 {
    ((x - 110.0) / 100.0).hypot((y - 470.0) / 110.0)
}

pub(crate) fn build() -> PaintedScene {
    let mut scene = PaintedScene::new(17, GROUND, v3(0.52, 0.58, 0.84), |x, y| {
        y < 1660.0 && x.abs() < HALF_WIDTH - 4.0 || to_post(x, y) < 1.0
    });
    scene.camera = SceneCamera { height: 86.0, horizon: 150.0, focal: 420.0 };
    let sky = PaintedSky { seed: 41.0, night: 0.5, host: (432.0, 0.45) };
    (scene.sky, scene.haze, scene.moon) = (Some(sky), Some((sky.haze(), 2100.0)), Some([318, 84]));
    marsh(&mut scene);
    camp(&mut scene);
    sentry_post(&mut scene);
    let stone = scene.prop(on_ground(-74, 212, 200, 1), |m| {
        m.cuboid(MOSSY, (0, 0, 8), (9, 4.4, 19)).round(4.4).rotated((0, -5, 0)).tone(0.2);
        m.within(at((0, 4.3, 18)), |m| lettering(m, VOID, "2"));
        m.within(at((0, 4.3, 9)), |m| {
            strokes(m, VOID, 0.5, &[&[(-5, 0), (5, 0)], &[(2, 3), (5, 0), (2, -3)]])
        });
        tufts(m, 12.0);
    });
    scene.mark_prop("milestone", stone, (11, 29));
    let sunk = at((-150, 1250, -2)).ry(16).scaled(1.8);
    scene.backdrop(at((-206, 1260, 2)).rz(80).ry(20).scaled(1.3), |m| wheel(m, 13.0));
    scene.mark("bell", (-150, 1250, -20), (36, 72), (-56, 1250, 0));
    scene.state("bell", move |scene| {
        scene.prop(sunk, bell);
        scene.light(sunk.point((0, -40, 24)), 18, v3(5, 4.4, 3));
        scene.motion("glint", sunk.point((-3, -8, 14)), 2.0);
    });
    scene.mark("to_hill", (0, 150, 0), (56, 13), (0, 166, 0));
    scene.state("stars", |scene| {
        scene.sky = scene.sky.map(|sky| PaintedSky { night: 0.8, host: (0.0, 0.0), ..sky })
    });
    scene.state("toy", |scene| {
        let toy = scene.prop(on_ground(34, 1500, 90, 0.8), |m| old_horse(m, 0.0));
        scene.light(toy.point((-30, 0, 40)), 26, v3(5, 3.4, 1.6));
        scene.motion("glint", toy.point((0, 0, 20)), 2.0);
    });
    scene.mark_point("front", -24, 166);
    scene.mark_point("far", 0, 1640);
    let marshal = at(scene.mark_stage(-2, 232)).rz(125).scaled(1.5);
    scene.state("marshal", move |scene| {
        scene.prop(marshal, waiting_marshal);
        scene.lamp(marshal.point((0, -5.5, 43)), 46);
        scene.light(marshal.point((6, 22, 30)), 24, v3(1.2, 1.1, 0.9));
    });
    scene
}

fn marsh(scene: &mut PaintedScene) {
    for (number, y) in (176..1700).step_by(74).enumerate() {
        for side in [-1, 1].into_iter().filter(|&side| side < 0 || !(380..580).contains(&y)) {
            scene.prop(on_ground(side * 78, y, 0, 1), |m| {
                let lean = m.random.jitter(2.5);
                m.capsules(WOOD, [v3(0, 0, 0), v3(lean, 0, 19)], 2.6, 2.2).tone(0.1);
                m.cone(WOOL, (lean, 0, 17), (2.5, 2.4, 2)).tone(0.2);
            });
            if number % 3 != 2 && !(300..580).contains(&y) {
                scene.backdrop(at((side * 78, y, 0)), |m| {
                    _ = m
                        .capsules(WOOD, [v3(0, 0, 15), v3(0, 24, 9), v3(0, 50, 9), v3(0, 74, 15)], 0.7, 0.7)
                        .tone(0.3)
                });
            }
        }
    }
    for (x, y, turn) in [(-84, 330, 0), (84, 760, 180), (-84, 1500, 0)] {
        lamp_post(scene, on_ground(x, y, turn, 1.2));
    }
    for (x, y, size) in [
        (-128, 170, 1.1),
        (-168, 196, 1.3),
        (132, 178, 1.2),
        (178, 214, 1.0),
        (-236, 330, 1.3),
        (-130, 430, 1.1),
        (280, 350, 1.4),
        (150, 800, 1.6),
        (-330, 640, 1.7),
    ] {
        scene.building(on_ground(x, y, 0, size), |m| shrubs::reeds(m, x as f32));
    }
    for (x, y, size) in
        [(-330, 450, 2.3), (440, 620, 2.4), (-560, 1000, 2.6), (420, 1300, 2.4), (-820, 1500, 2.8)]
    {
        scene.backdrop(on_ground(x, y, x, size), trees::snag);
    }
    scene.backdrop(at((-196, 290, 1)).rz(30).ry(9), |m| {
        for side in [-1, 1] {
            m.capsules(
                WOOD,
                [v3(-36, 0, 8), v3(-16, side * 11, 5), v3(16, side * 11, 5), v3(32, side * 6, 6)],
                2,
                2,
            )
            .tone(0.2);
            m.cuboid(PLANK, (0, side * 10, 1), (20, 1, 4)).tone(0.05);
        }
        [-10, 10].into_iter().for_each(|x| _ = m.cuboid(WOOD, (x, 0, 5), (2.4, 10, 0.8)).tone(0.25));
    });
    for (x, y, z) in [(-250, 520, 20), (230, 290, 14), (330, 900, 24)] {
        scene.motion("glow", (x, y, z), 0.3);
    }
    for (x, y) in [(-190, 240), (200, 260), (-200, 600)] {
        scene.motion("water", (x, y, 0), 1.6);
    }
}

fn camp(scene: &mut PaintedScene) {
    for tent in (-12..=12i32).filter(|tent| tent.abs() > 0) {
        let (y, size) = (CAMP + scene.model.random.jitter(160), scene.model.random.between(0.8, 1.3));
        let place = scene.backdrop(on_ground(tent * 74 + tent.signum() * 30, y, 0, size), |m| {
            m.cone(WOOL.glowing(0.5), (0, 0, 16), (30, 28, 16));
            m.cone([RED, BLUE][tent as usize % 2].glowing(0.4), (0, 0, 52), (36, 1, 20));
            m.cuboid(FIRE, (0, -30, 9), (6, 1, 9));
        });
        if tent % 3 == 0 {
            scene.motion("lamp", place.point((0, -40, 10)), 1.6);
        }
    }
    scene.backdrop(on_ground(0, CAMP, 0, 1), |m| {
        m.cone(VOID, (0, 0, 90), (30, 9, 90));
        m.ellipsoid(VOID, (0, 30, 236), (86, 8, 56));
        m.cone(VOID, (0, 0, 304), (60, 2, 22));
    });
    scene.mark("lamp", (0, CAMP, 60), (130, 270), (0, 900, 0));
    for (name, height, halo) in [("lamp_open", 46.0, 9.0), ("lamp_shut", 7.0, 3.0)] {
        scene.state(name, move |scene| {
            let eye = scene.backdrop(at((0, CAMP, 236)), |m| {
                m.ellipsoid(FIRE, 0, (76, 1, height)).tone(0.2);
                m.ellipsoid(FIRE, (0, -8, 0), (38, 1, 0.9 * height)).tone(-0.22);
                m.ellipsoid(VOID.glowing(0.5), (0, -16, 0), (8, 1, 0.8 * height));
            });
            scene.motion("lamp", eye.origin, halo);
        });
    }
}

fn sentry_post(scene: &mut PaintedScene) {
    let hut = scene.prop(on_ground(118, 452, 165, 1.15), sentry_box);
    scene.mark("sentry", hut.point((12, 14, 0)), (32, 72), (50, 420, 0));
    scene.lamp(hut.point((24, 18, 50)), 56);
    scene.animated_state("sentry", StateTiming::looping(2, 6), move |scene, through| {
        scene.prop(on_ground(84, 424, 160, 1.25), |m| shivering_sentry(m, 1.6 * through));
    });
    let store = scene.prop(on_ground(182, 500, 170, 1.7), |m| {
        for (x, y, z) in [(-15, 0, 0), (0, 2, 0), (15, 0, 0), (-7, 0, 16), (8, 0, 16)] {
            m.within(at((x, y, z)), tarred_barrel);
        }
    });
    scene.light(store.point((0, 30, 26)), 30, v3(1.6, 1.3, 0.9));
    scene.mark("barrels", store.origin, (36, 56), (128, 500, 0));
    scene.state_prop("barrels_marked", store.then(at((0, 10, 0))), |m| {
        for (x, z) in [(-15, 8), (0, 8), (15, 8), (-7, 24), (8, 24)] {
            m.within(at((x, 0, z)).scaled(1.3), |m| lettering(m, CHALK.glowing(0.4), "S"));
        }
    });
    scene.state_prop("ooze", store.then(at((0, 10, 0))), |m| {
        let ooze = Material::matte(ColorRamp::Venom).glowing(0.5);
        m.ellipsoid(ooze, (-4, 10, 0), (20, 12, 1));
        for (x, z) in [(-11, 32), (12, 32), (-20, 16), (20, 16)] {
            m.capsules(ooze, [v3(x, -3, z), v3(x, -2, z - 7)], 1.8, 1);
        }
    });
}

fn tarred_barrel(m: &mut Model) {
    let tarred = Material { ramp: ColorRamp::Stone, ..PLANK };
    m.cone(tarred, (0, 0, 4), (6, 7.4, 4)).tone(-0.24);
    m.cone(tarred, (0, 0, 12), (7.4, 6, 4)).tone(-0.24);
    [2.6, 13.4].into_iter().for_each(|level| _ = m.cone(STEEL, (0, 0, level), (7, 7, 0.7)).tone(0.1));
}

fn sentry_box(m: &mut Model) {
    let striped = WOOL.patterned(|surface| {
        let is_red = ((surface.position.z + surface.across().abs()) / 9.0) as i32 % 2 == 0;
        if is_red { (ColorRamp::Red, 0.05) } else { (surface.ramp, 0.2) }
    });
    m.cuboid(striped, (0, 0, 27), (16, 14, 27));
    m.cuboid(VOID, (0, 14, 22), (9, 0.6, 22));
    m.prism(SLATES, (0, 0, 62), (21, 18, 8)).tone(0.1);
    m.capsules(IRON, [v3(16, 14, 58), v3(24, 18, 59)], 0.8, 0.8);
    m.within(at((24, 18, 50)), lantern);
}
