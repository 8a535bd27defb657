//! The undercroft: a low vault under the chapel, where a boy was once shut in.

use glam::Vec2;

use super::clutter::{Stroke, bowl, chain, lettering, sack, strokes, tally};
use super::furniture::{arched_door, candle};
use super::lair::mushrooms;
use super::materials::{BRICK, CHALK, FLAGSTONES, IRON, ROCK};
use super::scene::{PaintedScene, SceneCamera, on_ground};
use super::tavern::jar;
use crate::crypt::debris::{rubble, skull};
use crate::material::{GHOST, GOLD, Material, RED, STONE, VOID, WOOD};
use crate::model::Model;
use crate::noise::noise;
use crate::palette::ColorRamp;
use crate::scenery::camp::{barrel, plank_crate};
use crate::scenery::cylindrical;
use crate::transform::{Transform, at, v3};

const END_WALL: f32 = 400.0;
/// The height at which the vault begins to curve.
const SPRING: f32 = 76.0;
const RISE: f32 = 74.0;
const FLOOR: Material = FLAGSTONES.patterned(|surface| {
    match ((surface.position - v3(62, 178, 0)) / v3(40, 14, 1)).length()
        + 0.4 * noise(surface.position * 0.08)
    {
        ..1.0 => (ColorRamp::Water, -0.1),
        _ => FLAGSTONES.pattern.map_or((surface.ramp, 0.0), |flagstones| flagstones(surface)),
    }
});

/// The walls close in toward the far end.
fn half_width(y: f32) -> f32 {
    140.0 + 0.25 * (END_WALL - y)
}

/// The foot of the left (-1) or right (1) wall at this distance.
fn wall(side: i32, y: i32) -> Transform {
    on_ground(side as f32 * half_width(y as f32), y, side * 104, 1)
}

pub(super) fn build() -> PaintedScene {
    let mut scene =
        PaintedScene::new(13, FLOOR, v3(0.3, 0.38, 0.62), |x, y| y < END_WALL && x.abs() < half_width(y));
    scene.camera = SceneCamera { height: 76.0, horizon: 215.0, focal: 300.0 };
    scene.haze = Some((v3(14, 22, 44), 760.0));
    vault(&mut scene);
    let door = scene.backdrop(wall(-1, 206).then(at((0, 3, 10))), |m| {
        arched_door(m, 20.0, 36.0);
        (0..3).for_each(|step| {
            _ = m.cuboid(STONE, (0, 0, -2.0 - 3.4 * step as f32), (26, 12 + 7 * step, 1.7)).tone(0.1)
        });
        (-3..=3).for_each(|nail| {
            m.within(at((nail * 4, 2.4, 14 + nail % 2 * 3)), |m| strokes(m, CHALK, 0.4, &[&[(0, 0), (1, 8)]]))
        });
    });
    scene.mark("to_chapel", door.origin, (22, 58), door.point((0, 42, 0)));
    scene.light(door.point((0, 30, 26)), 40, v3(1.3, 0.9, 0.5));
    let drawing = scene.backdrop(on_ground(-22, END_WALL, 180, 1), chalk_monster);
    scene.mark("outline", drawing.origin, (40, 98), (-22, 384, 0));
    scene.light((-10, 340, 70), 60, v3(0.4, 0.9, 0.9));
    let counted = scene.backdrop(on_ground(50, END_WALL, 180, 1.9).then(at((0, 0, 10))), |m| {
        // The first ten are a child's.
        m.within(at((0, 0, 26)).ry(7).scaled(0.8), |m| tally(m, CHALK, 2));
        (0..3).for_each(|row| m.within(at((0, 0, row * 8)).scaled(1.12), |m| tally(m, CHALK, 2)));
    });
    scene.mark("tally", counted.point((-10, 0, -3)), (26, 66), (64, 376, 0));
    let tunnel = scene.building(wall(1, 222), tunnel);
    scene.mark("tunnel", tunnel.origin, (30, 72), tunnel.point((0, 54, 0)));
    let bowls = scene.prop(on_ground(-92, 196, 0, 1.2), |m| {
        [(-11, 0), (0, -5), (11, 1)].into_iter().for_each(|(x, y)| m.within(at((x, y, 0)), bowl));
    });
    scene.mark_prop("bowls", bowls, (22, 12));
    niche(&mut scene);
    bracket(&mut scene);
    scene.building(on_ground(-118, 372, 20, 1.7), barrel);
    scene.building(on_ground(118, 360, 10, 1.7), plank_crate);
    scene.building(on_ground(126, 330, 0, 1.1), sack);
    scene.prop(on_ground(-176, 150, 0, 0.8), |m| mushrooms(m, ColorRamp::Spirit));
    scene.prop(on_ground(168, 146, 200, 1.2), |m| {
        rubble(m, 7, 16.0, v3(7, 6, 5));
        m.within(at((4, 6, 12)), skull);
    });
    scene.motion("drip", (62, 178, 0), 1.0);
    scene.motion("water", (62, 178, 0), 0.7);
    scene.mark_stage(0, 204);
    scene.state("candle", |scene| {
        let place = scene.prop(at((-98, 256, 43)).scaled(1.3), candle);
        scene.candlelight(place.point((0, 0, 10)), 22);
    });
    scene.state("dark", |scene| {
        scene.exposure = Some(|pixel| {
            let by_the_door = 0.75 - pixel.distance(Vec2::new(170.0, 290.0)) / 260.0;
            let by_the_chain =
                0.9 - ((pixel - Vec2::new(474.0, 180.0)) * Vec2::new(2.0, 1.0)).length() / 70.0;
            by_the_door.max(by_the_chain).max(0.14)
        });
    });
    scene
}

fn vault(scene: &mut PaintedScene) {
    scene.backdrop(at((0, END_WALL + 10.0, 80)), |m| _ = m.cuboid(BRICK, 0, (190, 10, 90)).tone(-0.1));
    for side in [-1, 1] {
        scene.backdrop(wall(side, 250), |m| _ = m.cuboid(BRICK, (0, -10, 60), (190, 10, 60)));
    }
    for y in [96, 168, 262, 330, 396] {
        let half = half_width(y as f32) - 4.0;
        scene.backdrop(at((0, y, SPRING)), |m| {
            let on_curve = |step: f32| cylindrical(step * 7.5, 1, 0) * v3(half, RISE, 0);
            for stone in (0..24).map(|stone| stone as f32) {
                let [from, to] = [stone, stone + 1.0].map(on_curve).map(|point| v3(point.x, 0, point.y));
                let (length, tone) = (from.distance(to) / 2.0, m.random.between(0, 0.16));
                m.within(at(from.midpoint(to)).ry(-(to.z - from.z).atan2(to.x - from.x).to_degrees()), |m| {
                    m.cuboid(STONE, 0, (length, 6, 6)).round(1.5).tone(tone);
                    m.cuboid(BRICK, (0, 44, -10), (length + 3.0, 50, 4)).tone(-0.08);
                });
            }
        });
        for side in [-1.0, 1.0] {
            scene.building(on_ground(side * half, y, 0, 1), |m| {
                m.cone(BRICK, (0, 0, SPRING / 2.0), (9, 9, SPRING / 2.0)).tone(0.08);
                [4.0, SPRING - 3.0]
                    .into_iter()
                    .for_each(|level| _ = m.cuboid(STONE, (0, 0, level), (12, 11, 4)).round(2).tone(0.1));
            });
        }
    }
}

/// What the boy saw, as he drew it: horns, one eye, and a bowl held out.
fn chalk_monster(m: &mut Model) {
    let lines: [Stroke; 10] = [
        &[
            (-14, 0),
            (-12, 20),
            (-24, 34),
            (-22, 58),
            (-13, 76),
            (12, 77),
            (22, 58),
            (24, 34),
            (13, 20),
            (16, 0),
        ],
        &[(-14, 0), (-3, 0), (0, 16), (4, 0), (16, 0)],
        &[(-13, 76), (-26, 82), (-23, 96), (-19, 85), (-6, 77)],
        &[(12, 77), (26, 83), (24, 97), (19, 86), (5, 77)],
        &[(-11, 62), (-4, 69), (5, 69), (11, 62), (4, 55), (-4, 55), (-11, 62)],
        &[(0, 58), (0, 66)],
        &[(-12, 48), (-6, 42), (6, 42), (12, 48)],
        &[(22, 52), (36, 38), (34, 26)],
        &[(-22, 52), (-36, 40), (-46, 40)],
        &[(-58, 48), (-40, 48), (-44, 42), (-54, 42), (-58, 48)],
    ];
    strokes(m, CHALK, 1.0, &lines);
    for ray in [-10, 15, 90, 165, 190, 215, 240] {
        let [from, to] = [if ray == 90 { 19 } else { 26 }, 42].map(|radius| cylindrical(ray, radius, 0));
        m.capsules(GOLD, [from, to].map(|end| v3(-end.x, 0, 62.0 + end.y)), 0.9, 0.9).tone(0.4);
    }
    strokes(
        m,
        RED,
        1.0,
        &[&[(-72, 0), (-67, 12), (-62, 0)], &[(-67, 12), (-67, 26)], &[(-74, 17), (-67, 21), (-58, 30)]],
    );
    m.ellipsoid(RED, (67, 0, 30), (4.4, 0.8, 4.4)).tone(0.1);
}

/// A hole that something large clawed from the far side, since fallen in.
fn tunnel(m: &mut Model) {
    m.ellipsoid(VOID, (0, 0, 24), (30, 3, 44));
    for stone in 0..13 {
        let (rim, tilt) = (cylindrical(stone * 17 - 12, 1, 0), m.random.direction() * 30.0);
        m.cuboid(STONE, (rim.x * 32.0, 2, 24.0 + rim.y * 45.0), (6, 5, 4.4)).round(1).rotated(tilt).tone(0.1);
    }
    m.ellipsoid(ROCK, (0, 4, 0), (30, 20, 24)).bump(4, 0.12);
    m.within(at((0, 22, 0)), |m| rubble(m, 10, 24.0, v3(7, 6, 5)));
    m.capsules(WOOD, [v3(-20, 18, 2), v3(14, 4, 52)], 2.4, 2.4).tone(0.1);
    for claw in 0..3 {
        m.capsules(CHALK, [v3(-16 + claw * 9, 8, 80), v3(-22 + claw * 9, 8, 60)], 0.4, 1.3);
    }
}

fn niche(scene: &mut PaintedScene) {
    let pillar = scene.building(on_ground(-112, 262, 195, 1), |m| {
        m.cuboid(BRICK, (0, 0, 19), (30, 12, 19)).tone(0.04);
        m.cuboid(STONE, (0, 0, 40), (33, 15, 2.6)).round(1.4).tone(0.14);
        m.cuboid(VOID, (0, 12, 14), (12, 0.5, 7.4));
        m.cuboid(STONE, (0, 12, 14), (10.6, 1.4, 6)).rotated((0, 4, 0)).tone(0.25);
        m.within(at((0, 12.2, 3.4)).scaled(0.9), |m| lettering(m, CHALK, "KNOK"));
        m.within(at((16, 2, 46)), skull);
    });
    scene.mark("niche", pillar.point((0, 12, 2)), (20, 26), (-66, 244, 0));
    scene.state_prop("niche_open", pillar.then(at((0, 14, 0))), |m| {
        m.cuboid(VOID, (0, 0, 15), (23, 0.6, 8));
        m.within(at((0, 0.8, 15)).scaled(1.3), |m| lettering(m, CHALK, "EMMET"));
        m.cuboid(STONE, (-18, 14, 4), (10, 6, 4)).round(1).rotated((0, 0, 24)).tone(0.25);
    });
}

/// The scene is lit from here, as if the jar already hung on the hook.
fn bracket(scene: &mut PaintedScene) {
    let hook = scene.backdrop(at((34, 262, 100)).rz(180), |m| {
        m.within(at((0, 0, 44)), |m| chain(m, 11));
        strokes(m, IRON, 1.1, &[&[(0, 3), (0, -4), (3, -9), (7, -7), (7, -3)]]);
    });
    scene.mark("bracket", hook.point((-2, 0, -34)), (15, 44), (60, 250, 0));
    scene.light(hook.point((0, 12, -34)), 110, v3(0.35, 1.15, 0.8));
    scene.state("jar", move |scene| {
        let hung = scene.backdrop(hook.then(at((-3, 0, -27)).scaled(1.5)), |m| {
            jar(m);
            [(-2, 3), (1, 6), (2, 2)]
                .into_iter()
                .for_each(|(x, z)| _ = m.ellipsoid(GHOST, (x, 4, z), (2, 1, 1.4)).tone(0.15));
        });
        scene.motion("glow", hung.point((0, 0, 5)), 1.1);
    });
}
