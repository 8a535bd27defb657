//! The chapel: tall, bare and moonlit, under a window whose lamp has been patched with an eye.

use glam::Vec2;

use super::clutter::{rope_coil, strokes};
use super::furniture::{arched_door, candle};
use super::materials::{BRICK, CHALK, CLOTH, IRON, OLD_PLASTER, facet};
use super::outdoor_props::{arch, opening};
use super::scene::{FIRELIGHT, LightShaft, PaintedScene, SceneCamera, StateTiming, on_ground};
use super::wartime::bedding;
use crate::crypt::parts::hoop;
use crate::material::{BLUE, BONE, GHOST, GOLD, HIDE, LEAF, Material, PLANK, RED, SAND, STONE, VOID, WOOD};
use crate::model::Model;
use crate::noise::{fbm, hash_2d};
use crate::palette::ColorRamp;
use crate::scenery::spiral_point;
use crate::transform::{Transform, at, v3};

const END_WALL: f32 = 430.0;
const MOONLIGHT: glam::Vec3 = glam::Vec3::new(0.6, 0.85, 1.5);
const PEW_ROWS: [i32; 3] = [286, 318, 350];
const LIMEWASH: Material = Material { ramp: ColorRamp::Wool, ..OLD_PLASTER };
/// Tiles laid on the diagonal, with some missing.
const FLOOR: Material = STONE.patterned(|surface| {
    let tile = at(0).rz(45).point(surface.position).truncate() / 19.0;
    let (cell, wear) = (tile.floor().as_ivec2(), 0.05 * fbm(surface.position * 0.1, 2));
    match hash_2d(cell.x, cell.y) {
        _ if tile.rem_euclid(Vec2::ONE).min_element() < 0.07 => (surface.ramp, -0.26),
        0.9.. => (ColorRamp::Dirt, wear - 0.2),
        chance if cell.element_sum() % 2 == 0 => (surface.ramp, 0.12 + 0.04 * chance + wear),
        _ => (ColorRamp::Heath, wear - 0.14),
    }
});
/// A lantern among blue panes, with an eye where its flame was.
const STAINED_GLASS: Material = BLUE.glowing(0.5).patterned(|surface| {
    let Vec2 { x, y } = surface.local.truncate();
    let (tone, to_lead) = facet(v3(x, y, 0) / 11.0);
    let to_lantern = (x.abs() - 20.0).max(-27.0 - y).max(y + 0.75 * x.abs() - 36.0);
    let to_eye = Vec2::new(x, (y + 4.0).abs() + 11.0).length() - 21.0;
    match () {
        () if to_lantern.abs() < 1.3 || to_eye.abs() < 1.0 => (ColorRamp::Void, 0.0),
        () if to_eye < 0.0 && Vec2::new(x * 3.6, y + 4.0).length() < 8.0 => (ColorRamp::Void, 0.0),
        () if to_eye < 0.0 && Vec2::new(x, y + 4.0).length() < 9.0 => (ColorRamp::Fire, 0.05),
        () if to_eye < 0.0 => (ColorRamp::Wool, 0.4),
        () if to_lead < 0.1 => (ColorRamp::Void, 0.3),
        () if to_lantern < 0.0 => (if y > 16.0 { ColorRamp::Red } else { ColorRamp::Gold }, 0.1 + 0.1 * tone),
        () => (if tone > 0.5 { ColorRamp::Hex } else { ColorRamp::Spirit }, 0.14 * tone - 0.1),
    }
});

/// The foot of the left (-1) or right (1) wall, so far from the end wall.
fn wall(side: i32, along: i32) -> Transform {
    on_ground(side * 140, END_WALL, side * 113, 1).then(at((-side * along, 0, 0)))
}

pub(super) fn build() -> PaintedScene {
    let mut scene = PaintedScene::new(11, FLOOR, v3(0.3, 0.34, 0.58), |_, y| y < 384.0);
    scene.camera = SceneCamera { height: 80.0, horizon: 215.0, focal: 380.0 };
    nave(&mut scene);
    doors(&mut scene);
    let lectern = scene.prop(on_ground(0, 296, 180, 1), lectern);
    scene.mark("list", lectern.origin, (19, 44), (-30, 272, 0));
    scene.mark("work_vesper", lectern.origin, (0, 0), (26, 290, 0));
    scene.candlelight(lectern.point((24, 6, 46)), 46);
    for (side, y) in [-1, 1].into_iter().flat_map(|side| PEW_ROWS.map(|y| (side, y))) {
        scene.prop(on_ground(side * 92, y, side * (y % 5), 1), pew);
    }
    scene.mark("pews", (-92, 280, 0), (44, 40), (-70, 258, 0));
    scene.state("candles", |scene| {
        for (side, y) in [-1, 1].into_iter().flat_map(|side| PEW_ROWS.map(|y| (side, y))) {
            scene.prop(at((side * 92, y - 7, 25)), |m| {
                for place in -4..=4 {
                    let size = m.random.between(0.6, 0.95);
                    m.within(at((place * 9, 0, 0)).scaled(size), candle);
                }
            });
            scene.motion("lamp", (side * 92, y - 7, 33), 0.7);
        }
        [-92, 92].into_iter().for_each(|x| scene.light((x, 292, 52), 36, FIRELIGHT));
    });
    let rope = on_ground(-112, 214, 0, 1.2);
    scene.mark("rope", rope.origin, (15, 50), (-78, 216, 0));
    scene.state_prop("rope_coiled", rope, rope_coil);
    scene.state_prop("rope_hung", rope, |m| {
        m.capsules(SAND, [v3(3, 0, 10), v3(0, 0, 20), v3(0, 0, 180)], 0.8, 0.8).tone(0.3);
        (0..6)
            .for_each(|band| _ = m.ellipsoid([RED, CHALK][band % 2], (0, 0, 26 + 3 * band), 2.1).tone(0.15));
    });
    scene.shafts.push(LightShaft {
        from: v3(-112, 214, 220),
        to: rope.origin,
        radius: 14.0,
        colour: v3(12, 16, 28),
    });
    scene.light(rope.point((0, -4, 30)), 26, MOONLIGHT);
    scene.state_prop("bedding", on_ground(128, 198, 130, 1), bedding);
    scene.state("last_door", |scene| {
        let door = scene.backdrop(wall(-1, 68).then(at((0, 6, 0))), last_door);
        scene.motion("glow", door.point((0, 4, 36)), 1.8);
    });
    scene.mark_stage(0, 232);
    scene
}

/// The door that the knell opens for Vesper, with her cloak hung on it.
fn last_door(m: &mut Model) {
    let light = GHOST.patterned(|surface| (surface.ramp, 0.3 - 0.006 * surface.position.z));
    opening(m, light, 17.0, 56.0);
    m.within(at((19, 2, 0)).rz(25), |m| {
        m.cuboid(GHOST, (10, 0, 33), (10, 1, 33)).tone(-0.25);
        m.cone(HIDE, (10, 0, 46), (9, 3, 18)).bump(1, 0.3).tone(0.1);
    });
}

fn nave(scene: &mut PaintedScene) {
    scene.backdrop(on_ground(0, END_WALL, 180, 1), |m| {
        m.cuboid(LIMEWASH, (0, -10, 170), (160, 10, 170));
        m.within(at((0, 4, 0)).scaled(1.7), |m| arch(m, STONE, 56.0, 92.0));
        m.within(at((0, 2, 150)).rx(90), |m| {
            m.cone(STAINED_GLASS, 0, (50, 50, 1));
            hoop(m, STONE, (53.0, 53.0), 4.4);
        });
        (0..3).for_each(|step| {
            _ = m.cuboid(BRICK, (0, 0, 2 + 4 * step), (110 - 12 * step, 44 - 7 * step, 2)).tone(0.1)
        });
        m.cuboid(STONE, (0, 16, 25), (30, 10, 13)).tone(0.1);
        m.cuboid(CLOTH, (0, 16, 37), (34, 12, 3)).tone(0.3);
        m.cuboid(HIDE, (0, 17, 28), (10, 12, 12.4)).tone(0.1);
        for x in [-58, -24, 24, 58] {
            let top = if x * x > 900 { 54 } else { 44 };
            m.capsules(GOLD, [v3(x, 18, 12), v3(x, 18, top)], 1.6, 0.9);
            m.within(at((x, 18, top)).scaled(1.2), candle);
        }
    });
    [-58, 58].into_iter().for_each(|x| scene.candlelight((x, END_WALL - 18.0, 66), 40));
    scene.mark("window", (0, END_WALL, 100), (52, 102), (-20, 372, 0));
    scene.mark_point("altar", 0, 376);
    for (x, colour) in [(-24, v3(8, 14, 34)), (0, v3(26, 18, 6)), (24, v3(16, 8, 30))] {
        let (from, to) = (v3(x, END_WALL - 30.0, 132), v3(34 + 2 * x, 244, 0));
        scene.shafts.push(LightShaft { from, to, radius: 15.0, colour });
        scene.light(to + v3(0, 0, 16), 15, colour / 13.0);
    }
    scene.light((0, 330, 150), 90, MOONLIGHT * 0.5);
    for side in [-1, 1] {
        scene.backdrop(wall(side, 0), |m| {
            m.cuboid(LIMEWASH, (-side * 170, -10, 170), (190, 10, 170));
            m.cuboid(STONE, (-side * 170, 0, 96), (190, 3, 2.4)).tone(0.1);
        });
        for along in [6, 130, 250] {
            scene.backdrop(wall(side, along), pier);
        }
        for along in [68, 190] {
            scene.backdrop(wall(side, along).then(at((0, 1, 114)).scaled(0.7)), lancet);
        }
    }
}

/// A clustered column with ivy on it, and the rib that springs from it.
fn pier(m: &mut Model) {
    for (x, y, radius) in [(0, 6, 7.0), (-8, 1, 4.0), (8, 1, 4.0)] {
        m.cone(BRICK, (x, y, 85), (radius, radius, 85)).tone(0.1);
    }
    for level in [5, 168] {
        m.cuboid(STONE, (0, 4, level), (14, 11, 5)).round(2).tone(0.1);
    }
    m.capsules(STONE, [v3(0, 6, 170), v3(0, 16, 210), v3(0, 48, 252), v3(0, 110, 296)], 6, 5).tone(0.1);
    for leaf in 0..34 {
        let (x, tone) = (7.0 * (leaf as f32 * 0.4).sin() + m.random.jitter(5), m.random.between(0, 0.3));
        m.ellipsoid(LEAF, (x, 13.0 - 0.4 * x.abs(), 168.0 - 2.2 * leaf as f32), (2.8, 1.2, 2.4)).tone(tone);
    }
}

fn lancet(m: &mut Model) {
    let leaded = BLUE.glowing(0.5).patterned(|surface| {
        let diamond = |way: f32| ((surface.local.x * way + surface.position.z * 0.6) / 7.0).rem_euclid(1.0);
        (surface.ramp, if diamond(1.0).min(diamond(-1.0)) < 0.18 { -0.4 } else { 0.0 })
    });
    arch(m, STONE, 17.0, 60.0);
    opening(m, leaded, 17.0, 60.0);
}

fn doors(scene: &mut PaintedScene) {
    let street = scene.backdrop(wall(-1, 190).then(at((0, 2, 0))), |m| arched_door(m, 25.0, 50.0));
    scene.mark("to_street", street.origin, (24, 76), street.point((0, 32, 0)));
    scene.light(street.point((0, 40, 50)), 44, MOONLIGHT * 0.6);
    let low = scene.backdrop(wall(1, 186).then(at((0, 2, 0))), |m| {
        arched_door(m, 22.0, 26.0);
        m.cuboid(GOLD, (-9, 4, 20), (5, 2, 5.4)).round(1.4).tone(0.05);
        m.within(at((-9, 5.8, 20)), |m| strokes(m, VOID, 0.9, &[&[(0, 2), (0, -2)]]));
        m.capsules(RED, [v3(-22, 4, 34), v3(4, 4, 31), v3(22, 4, 35)], 1, 1).tone(0.1);
        m.ellipsoid(RED, (6, 4, 30), (5, 1.2, 5)).bump(0.4, 0.5).tone(0.35);
        m.within(at((-9, 4, 27)).rx(90), |m| hoop(m, IRON, (3.4, 4.0), 1.0));
    });
    scene.mark("to_undercroft", low.origin, (22, 52), low.point((0, 32, 0)));
    scene.animated_state("door_open", StateTiming::SWING, move |scene, through| {
        scene.backdrop(low.then(at((0, 5.4, 0))), |m| {
            opening(m, VOID, 20.0, 26.0);
            (0..3).for_each(|step| {
                _ = m.cuboid(STONE, (0, 2, 2 + 5 * step), (19 - 3 * step, 0.5, 1)).tone(-0.12 * step as f32)
            });
            m.within(at((22, 4, 0)).rz(-115.0 * through).then(at((-21, 0, 0))), |m| {
                opening(m, PLANK, 20.0, 26.0);
                [8, 26].into_iter().for_each(|level| _ = m.cuboid(IRON, (0, 0, level), (21, 2.6, 1.8)));
            });
        });
    });
    let stubs = scene.prop(wall(1, 214).then(at((0, 32, 0))), |m| {
        m.ellipsoid(BONE, 0, (13, 13, 3)).bump(0.8, 0.5).tone(0.2);
        for stub in 0..18 {
            let height = m.random.between(1.6, 3.6);
            m.cone(BONE, spiral_point(stub, 18, 11).with_z(height + 1.0), (1.3, 1.2, height)).tone(0.36);
        }
        m.within(at((0, 0, 3)), candle);
    });
    scene.mark("stub", stubs.origin, (15, 18), stubs.point((0, 32, 0)));
    scene.candlelight(stubs.point((0, 0, 13)), 44);
}

/// Seen from behind.
fn pew(m: &mut Model) {
    m.cuboid(WOOD, (0, 0, 11), (42, 6, 1.2)).tone(0.14);
    m.cuboid(PLANK, (0, -6, 17), (42, 1, 6)).tone(0.1);
    m.cuboid(WOOD, (0, -7, 24), (43, 2.4, 1)).tone(0.25);
    for x in [-43, 43] {
        m.cuboid(WOOD, (x, -1, 13), (1.6, 7.6, 13)).round(1.4).tone(0.06);
        m.ellipsoid(WOOD, (x, -6, 28), 2.4).tone(0.25);
    }
}

/// The list of the dead lies open on it.
fn lectern(m: &mut Model) {
    m.cone(WOOD, (0, 0, 2), (11, 6, 2));
    m.cone(WOOD, (0, 0, 15), (3, 2.4, 12)).tone(0.1);
    m.ellipsoid(WOOD, (0, 0, 12), (4.6, 4.6, 3)).tone(0.15);
    m.within(at((0, 2, 32)).rx(38), |m| {
        m.cuboid(RED, 0, (18, 1.2, 12)).tone(-0.1);
        for side in [-1.0, 1.0] {
            m.cuboid(BONE, (side * 8.4, 2, 0), (8, 1.4, 10.6)).round(1.2).tone(0.3);
            for line in -2..=2 {
                let length = m.random.between(3, 5.6);
                m.cuboid(VOID, (side * 8.4, 3.2, 3.6 * line as f32), (length, 0.4, 0.55)).tone(0.4);
            }
        }
        m.cuboid(RED, (0, 3.4, -6), (0.9, 0.4, 11)).tone(0.15);
    });
    m.capsules(IRON, [v3(24, 6, 0), v3(24, 6, 36)], 1.6, 0.7);
    m.within(at((24, 6, 36)), candle);
}
