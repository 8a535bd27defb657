//! The tavern, seen into its corner: an inglenook on the left, and on the right the kegs and the bar under a gallery.

use std::f32::consts::TAU;

use super::animals::cat;
use super::clutter::{bottle, bowl, chain, jug, plate, spoon, strokes, tally, tankard};
use super::furniture::{TABLE_TOP, candle, casement, shelf, stool, table, wares};
use super::house::door;
use super::materials::{BRICK, CHALK, COPPER, IRON, OLD_PLASTER, courses};
use super::scene::{PaintedScene, SceneCamera, StateTiming, on_ground};
use super::wartime::bedding;
use crate::creatures::knights::armour::great_helm;
use crate::creatures::knights::visitors::eating_sentry;
use crate::crypt::parts::{coins, hoop};
use crate::material::{BLUE, BONE, GOLD, LEAF, MANE, Material, PLANK, RED, RUST, SAND, STEEL, VOID, WOOD};
use crate::model::Model;
use crate::noise::noise;
use crate::palette::ColorRamp;
use crate::scenery::camp::barrel;
use crate::scenery::fires::coals;
use crate::scenery::{cylindrical, spiral_point};
use crate::transform::{Transform, at, v3};

const CEILING: f32 = 168.0;
const GALLERY: f32 = 96.0;
const BAR_TOP: f32 = 21.0;
/// Boards that run along the left wall, and a round rag rug.
const FLOOR: Material = WOOD.patterned(|surface| {
    let ring = (surface.position - v3(-30, 240, 0)) / v3(1.5, 1, 1);
    if ring.length() < 34.0 {
        let rags = [ColorRamp::Red, ColorRamp::Wheat, ColorRamp::Water, ColorRamp::Red, ColorRamp::Heath];
        return (rags[(ring.length() / 3.8) as usize % 5], 0.07 * noise(surface.position * 0.7) - 0.14);
    }
    let along = at(0).rz(-27).point(surface.position);
    (
        surface.ramp,
        0.8 * courses((along / v3(84, 10, 1)).truncate(), 0.1) + 0.07 * noise(along * v3(0.05, 0.7, 0)),
    )
});
const PANELLING: Material = Material { ramp: ColorRamp::Sedge, ..PLANK };
const PLASTER: Material = Material { ramp: ColorRamp::Sand, ..OLD_PLASTER };

/// A place on the left wall, so far from the corner and so high.
fn left(along: i32, height: i32) -> Transform {
    on_ground(-30, 350, 206.6, 1).then(at((along, 0, height)))
}

fn right(along: i32, height: i32) -> Transform {
    on_ground(-30, 350, 166, 1).then(at((-along, 0, height)))
}

pub(super) fn build() -> PaintedScene {
    let mut scene = PaintedScene::new(9, FLOOR, v3(0.56, 0.44, 0.44), |_, y| y < 350.0);
    scene.camera = SceneCamera { height: 84.0, horizon: 176.0, focal: 400.0 };
    room(&mut scene);
    inglenook(&mut scene);
    kegs(&mut scene);
    bar(&mut scene);
    let near = scene.prop(on_ground(-128, 190, 196, 1), laid_table);
    scene.candlelight(near.point((0, -4, TABLE_TOP + 10.0)), 36);
    scene.mark("spoon", near.point((-19, 4, TABLE_TOP - 2.0)), (9, 17), (-74, 196, 0));
    scene.state_prop("spoon", near.then(at((-18, 4, TABLE_TOP + 1.0)).ry(-38).scaled(1.15)), spoon);
    let cask = scene.prop(on_ground(148, 180, 170, 1.3), |m| {
        barrel(m);
        m.cone(PLANK, (0, 0, 16.6), (13, 13, 0.8)).tone(0.2);
        m.within(at((-3, -3, 17.4)).scaled(0.75), candle);
        m.within(at((6, 3, 17.4)).scaled(0.75), |m| tankard(m, true));
        m.within(at((22, 0, 0)).scaled(0.8), stool);
    });
    scene.candlelight(cask.point((-3, -3, 25)), 30);
    scene.state_prop("bedding", on_ground(84, 178, 120, 0.9), bedding);
    scene.mark_point("table", -70, 214);
    scene.mark_stage(0, 212);
    scene
}

fn room(scene: &mut PaintedScene) {
    for (wall, way) in [(left(0, 0), 1), (right(0, 0), -1)] {
        scene.backdrop(wall, |m| {
            m.cuboid(PLASTER, (way * 180, -10, CEILING / 2.0), (200, 10, CEILING / 2.0));
            m.cuboid(PANELLING, (way * 180, -8, 15), (190, 9.5, 15)).tone(0.08);
            for level in [31.0, GALLERY] {
                m.cuboid(WOOD, (way * 180, 0, level), (190, 3, 2.2)).tone(-0.06);
            }
            for post in [0, 142, 226, 330] {
                m.cuboid(WOOD, (way * post, 0, CEILING / 2.0), (4.4, 4, CEILING / 2.0))
                    .bump(0.6, 0.1)
                    .tone(-0.1);
                m.capsules(
                    WOOD,
                    [v3(way * post - 36, 0, 150), v3(way * post, 0, 108), v3(way * post + 36, 0, 150)],
                    3,
                    3,
                )
                .tone(-0.1);
            }
        });
    }
    scene.backdrop(right(100, 0), |m| {
        m.cuboid(PLANK, (0, 100, CEILING + 6.0), (330, 160, 6)).tone(-0.16);
        (-4..=4).for_each(|beam| _ = m.cuboid(WOOD, (beam * 62, 100, CEILING - 9.0), (5, 160, 9)).tone(-0.1));
    });
    scene.backdrop(right(184, 0).then(at((0, 0, GALLERY))), gallery);
    scene.lamp(right(236, 132).point((0, 12, 0)), 34);
    let way_out = scene.backdrop(left(184, 0).then(at((0, 2, 0)).scaled(1.22)), door);
    scene.mark("to_street", way_out.origin, (22, 68), way_out.point((0, 22, 0)));
    scene.backdrop(left(184, 122).scaled(0.7), casement);
    scene.backdrop(left(246, 62).scaled(0.7), casement);
    let wheel = scene.backdrop(at((-4, 250, 118)), chandelier);
    scene.light(wheel.origin - v3(0, 0, 10), 92, v3(1.25, 0.9, 0.45));
    (0..6).for_each(|arm| scene.motion("lamp", wheel.point(cylindrical(arm * 60 + 15, 22, 9)), 0.22));
    scene.backdrop(at((-128, 232, 138)).rz(206), larder);
}

fn gallery(m: &mut Model) {
    m.cuboid(WOOD, (0, 16, 0), (180, 18, 3.4)).tone(0.05);
    m.cuboid(WOOD, (0, 32, 24), (180, 2, 1.6)).tone(0.2);
    for x in (-176..180).step_by(11) {
        m.capsules(WOOD, [v3(x, 32, 3), v3(x, 32, 23)], 0.9, 0.9).tone(0.1);
        m.ellipsoid(WOOD, (x, 32, 10), (2, 2, 4)).tone(0.14);
    }
    for x in [-146, -42, 42, 176] {
        m.capsules(WOOD, [v3(x, 2, -22), v3(x, 30, -2)], 2.4, 2.4).tone(-0.06);
    }
    for x in [-100, 10] {
        m.within(at((x, 0, 3)).scaled(0.9), door);
    }
    m.within(at((-52, 12, 26)), candle);
    // A quilt, hung out to air.
    for patch in 0..12 {
        m.cuboid(
            [RED, BONE, BLUE, GOLD, BONE][patch % 5],
            (70 + patch % 4 * 8, 35, 22.0 - 8.0 * (patch / 4) as f32),
            (4, 0.8, 4),
        );
    }
    m.within(at((130, 30, 25)).scaled(1.1), cat);
}

fn chandelier(m: &mut Model) {
    hoop(m, WOOD, (22.0, 22.0), 1.8);
    m.within(at((0, 0, 50)), |m| chain(m, 8));
    for arm in 0..6 {
        let rim = cylindrical(arm * 60 + 15, 22, 1);
        m.capsules(
            if arm % 2 == 0 { IRON } else { WOOD },
            [rim, v3(0, 0, if arm % 2 == 0 { 20 } else { 0 })],
            0.6,
            0.6,
        );
        m.within(at(rim).scaled(0.85), candle);
    }
}

/// Hams, herbs and onions on a pole.
fn larder(m: &mut Model) {
    m.capsules(WOOD, [v3(-40, 0, 24), v3(-40, 0, 0), v3(40, 0, 0), v3(40, 0, 24)], 1, 1).tone(0.1);
    for (x, kind) in (-32..).step_by(13).zip([1, 2, 0, 1, 0, 2]) {
        m.capsules(SAND, [v3(x, 0, 0), v3(x, 0, -8)], 0.4, 0.4);
        match kind {
            0 => _ = m.capsules(MANE.shiny(0.5), [v3(x, 0, -7), v3(x, 0, -19)], 1.4, 5).tone(0.2),
            1 => (0..7).for_each(|sprig| {
                _ = m
                    .capsules(LEAF, [v3(x, 0, -5), spiral_point(sprig, 7, 5) + v3(x, 0, -17)], 0.5, 1.3)
                    .tone(0.12)
            }),
            _ => (0..6).for_each(|onion| {
                _ = m
                    .ellipsoid(GOLD, cylindrical(onion * 140, 1.8, -7 - 3 * onion) + v3(x, 0, 0), 2.2)
                    .tone(0.1)
            }),
        }
    }
}

fn inglenook(scene: &mut PaintedScene) {
    let hearth = scene.building(left(84, 0), |m| {
        m.cuboid(BRICK, (0, 2, 28), (40, 3, 28)).tone(-0.36);
        m.cuboid(BRICK, (0, 16, 1.4), (50, 20, 1.4)).tone(0.1);
        [-42, 42].into_iter().for_each(|x| _ = m.cuboid(BRICK, (x, 12, 26), (7, 14, 26)));
        m.cuboid(WOOD, (0, 14, 56), (54, 16, 4.6)).bump(0.6, 0.15).round(1.5);
        m.prism(PLASTER, (0, 8, 150), (47, 14, 90)).tone(0.08);
        [-32, 32].into_iter().for_each(|x| m.within(at((x, 26, 60.6)), |m| wares(m, 14.0)));
        // The wall has stayed clean behind the helmet.
        m.cuboid(CHALK, (0, 21.6, 83), (7.4, 0.8, 9)).round(0.8);
        m.ellipsoid(CHALK, (0, 21.6, 91), (7.4, 0.9, 5));
        m.capsules(WOOD, [v3(0, 22, 84), v3(0, 29, 87)], 1.4, 1.4).tone(-0.1);
        m.within(at((0, 16, 3)).scaled(1.7), |m| coals(m, 1.0, 9.0, true));
        m.within(at((0, 20, 52)), |m| chain(m, 4));
        m.within(at((0, 22, 26)), stew_pot);
        for log in 0..5 {
            m.cone(WOOD, (27 + log % 2 * 5, 14, 6 + 4 * log), (3, 3, 10)).rotated((90, 0, 0)).tone(0.2);
        }
    });
    scene.mark("hearth", hearth.point((0, 28, 0)), (34, 52), hearth.point((-6, 56, 0)));
    scene.light(hearth.point((0, 40, 14)), 74, v3(2.2, 1.1, 0.3));
    for x in [-9, 8] {
        scene.motion("fire", hearth.point((x, 18, 4)), 0.42);
    }
    scene.motion("smoke", hearth.point((0, 22, 34)), 0.35);
    scene.mark("helmet", hearth.point((0, 28, 72)), (13, 30), hearth.point((14, 56, 0)));
    scene.state_prop("helmet", hearth.then(at((0, 29, 83)).scaled(2)), |m| {
        great_helm(m, STEEL);
        m.capsules(BLUE, [v3(0, 0, 4.6), v3(1.6, 0, 7), v3(5, 0, 5), v3(6, 0, 1)], 1.4, 0.7).tone(0.2);
    });
    let bowls = scene.building(left(14, 0).then(at((0, 30, 0))), |m| {
        m.within(at(0).scaled(1.15), barrel);
        (0..4).for_each(|level| {
            m.within(at((0.5 * (level % 2) as f32, 0, 18.4 + 2.6 * level as f32)).scaled(1.25), bowl)
        });
    });
    scene.mark("bowls", bowls.point((0, 0, 8)), (11, 26), (-30, 282, 0));
    let seat = scene.prop(on_ground(-134, 250, 215, 1.1), stool);
    scene.mark("guest", seat.origin, (13, 42), (-100, 240, 0));
    scene.animated_state("guest", StateTiming::looping(4, 22), move |scene, through| {
        scene.prop(seat.scaled(1.1), |m| eating_sentry(m, 0.5 - 0.5 * (through * TAU).cos()));
    });
}

fn stew_pot(m: &mut Model) {
    m.ellipsoid(IRON, 0, (11, 10, 8)).tone(-0.05);
    m.cone(RUST, (0, 0, 7), (8.6, 8.6, 1)).bump(0.5, 0.6).tone(0.3);
    m.within(at((0, 0, 7)), |m| hoop(m, IRON, (9.4, 9.4), 1.1));
    strokes(m, IRON, 0.6, &[&[(-10, 7), (-6, 14), (0, 15), (6, 14), (10, 7)]]);
    m.capsules(WOOD, [v3(3, 3, 7), v3(9, 6, 18)], 0.8, 0.8).tone(0.4);
}

fn kegs(scene: &mut PaintedScene) {
    for (name, along, turned) in
        [("keg_lamp", 42, "tap_lamp"), ("keg_moon", 78, "tap_moon"), ("keg_eye", 114, "tap_eye")]
    {
        let keg = scene.building(right(along, 0).then(at((0, 19, 0))), |m| keg(m, name));
        scene.mark(name, keg.point((0, 16, 6)), (17, 38), keg.point((36, 52, 0)));
        let rod =
            [v3(0, 0, 36), v3(0, 0, 46), v3((along - 78) * 2 / 3, 0, 46), v3((along - 78) * 2 / 3, 0, 52)];
        scene.backdrop(right(along, 0).then(at((0, 4, 0))), |m| _ = m.capsules(GOLD, rod, 0.8, 0.8));
        scene.state_prop(turned, keg.then(at((0, 22, 14))), |m| {
            m.capsules(GOLD.glowing(0.7), [v3(-5, 0, 2.4), v3(5, 0, 2.4)], 1.2, 1.2);
            m.capsules(GOLD, [v3(0, 0, -4), v3(0, 0, -13)], 0.45, 0.6).tone(0.3);
            m.cone(GOLD, (0, 0, -13.8), (5, 5, 0.3));
        });
    }
    // The panel passes for a picture's frame.
    let panel = scene.backdrop(right(78, 66), |m| {
        m.cuboid(WOOD, 0, (19, 2, 16)).tone(-0.1);
        m.within(at((16, 2, 0)), panel_door);
    });
    scene.mark("panel", panel.point((0, 0, -16)), (19, 32), panel.point((50, 72, 0)));
    scene.animated_state("panel_open", StateTiming::SWING, move |scene, through| {
        scene.backdrop(panel.then(at((0, 4, 0))), |m| {
            m.cuboid(BRICK, 0, (16, 0.6, 13)).tone(-0.4);
            m.cuboid(WOOD, (0, 2, -12), (16, 3, 1)).tone(0.2);
            m.within(at((-9, 3, -11)).scaled(1.3), |m| jug(m, BLUE.shiny(0.8), 5.0));
            m.within(at((1, 3, -10)).rx(-30), |m| coins(m, 6, 4.0));
            m.cuboid(SAND, (9, 4, -10), (4, 2, 0.8)).tone(0.3);
            m.within(at((9, 4, -9)), |m| strokes(m, STEEL, 0.5, &[&[(-3, 0), (-1, 4), (2, 4), (0, 0)]]));
            m.within(at((16, 2, 0)).rz(-150.0 * through), panel_door);
        });
    });
    scene.state("recipe", move |scene| {
        scene.backdrop(panel.then(at((4, 6, 2)).ry(10)), |m| {
            m.cuboid(CHALK.glowing(0.55), 0, (5, 0.4, 6.4));
            strokes(m, VOID, 0.45, &[&[(-3, 3), (3, 3)], &[(-3, 0), (2, 0)], &[(-3, -3), (3, -3)]]);
        });
    });
    scene.backdrop(right(28, 68), |m| {
        for (radius, paint) in [(12.0, WOOD), (10.0, BONE), (7.0, RED), (4.4, BONE), (2.0, RED)] {
            m.cone(paint, 0, (radius, radius, 4.0 - 0.15 * radius)).rotated((90, 0, 0));
        }
        m.capsules(STEEL, [v3(9, 0, 17), v3(12, 9, 20)], 0.5, 1.3).tone(0.3);
    });
}

/// Hinged at the origin.
fn panel_door(m: &mut Model) {
    m.cuboid(PANELLING, (-16, 0, 0), (16, 1, 13)).tone(0.16);
    m.within(at((-16, 0, 0)), |m| strokes(m, GOLD, 1.2, &[&[(0, 8), (9, 0), (0, -8), (-9, 0), (0, 8)]]));
}

fn keg(m: &mut Model, sign: &str) {
    [-11, 11].into_iter().for_each(|y| _ = m.cuboid(WOOD, (0, y, 5), (16, 2.4, 5)).tone(-0.1));
    m.within(at((0, 0, 25)).rx(-90), |m| {
        m.cone(PLANK, (0, 0, 8), (17.4, 15, 8)).tone(0.04);
        m.cone(PLANK, (0, 0, -8), (15, 17.4, 8)).tone(0.04);
        m.cone(IRON, (0, 0, 6), (17, 16.6, 1.3));
        m.within(at((0, 0, 16)), |m| hoop(m, WOOD, (14.6, 14.6), 1.4));
    });
    m.capsules(GOLD, [v3(0, 16, 14), v3(0, 21, 14), v3(0, 21, 11)], 1.4, 1.1);
    m.within(at((0, 16.3, 27)), |m| match sign {
        "keg_moon" => {
            strokes(
                m,
                CHALK,
                0.9,
                &[&[(3, 8), (-3, 7), (-6, 1), (-3, -6), (3, -7), (-1, -4), (-3, 1), (-1, 5), (3, 8)]],
            );
            strokes(m, CHALK, 1.3, &[&[(-3, 5), (-4, 1), (-3, -4)]]);
        }
        "keg_eye" => {
            m.ellipsoid(CHALK, 0, (9.6, 0.9, 5.4));
            m.ellipsoid(GOLD, (0, 0.5, 0), (4, 0.9, 4.4));
            m.ellipsoid(VOID, (0, 1, 0), (1.2, 0.9, 3.8));
        }
        _ => {
            strokes(m, CHALK, 0.9, &[&[(-5, 4), (0, 9), (5, 4), (-5, 4), (-4, -7), (4, -7), (5, 4)]]);
            m.ellipsoid(GOLD, (0, 0, -2), (1.8, 0.9, 3)).tone(0.35);
        }
    });
}

fn bar(scene: &mut PaintedScene) {
    let bar = scene.prop(on_ground(178, 246, 178, 1), |m| {
        m.cuboid(WOOD, (0, 0, 9), (84, 8, 9)).tone(-0.08);
        m.cuboid(WOOD, (0, 1, BAR_TOP - 1.6), (89, 12, 1.6)).round(1.4).tone(0.22);
        m.capsules(GOLD, [v3(-82, 13, 3), v3(82, 13, 3)], 0.9, 0.9);
        for x in [-82, -42, -2, 38, 82] {
            m.cuboid(WOOD, (x, 8, 9), (2.4, 1.6, 9)).tone(0.12);
        }
        // The tab.
        [(76, 3), (33, 3), (-7, 1)]
            .into_iter()
            .for_each(|(x, fives)| m.within(at((x, 8.2, 9)), |m| tally(m, CHALK, fives)));
        m.within(at((-12, 0, BAR_TOP)), candle);
        m.within(at((-34, 0, BAR_TOP)), |m| jug(m, BLUE.shiny(0.8), 4.6));
        m.within(at((-46, 2, BAR_TOP)), |m| bottle(m, LEAF.shiny(0.8), 7.0));
        [(14, 21), (-28, 21)].into_iter().for_each(|(x, y)| m.within(at((x, y, 0)).scaled(1.1), stool));
    });
    scene.mark("bar", bar.point((10, 10, 0)), (76, 22), (104, 220, 0));
    scene.mark_point("behind_bar", 196, 270);
    scene.mark("work_tallow", (100, 246, 0), (0, 0), (140, 268, 0));
    scene.candlelight(bar.point((-12, 0, BAR_TOP + 10.0)), 50);
    scene.mark("jar", bar.point((78, 2, BAR_TOP)), (8, 16), (76, 234, 0));
    scene.state_prop("jar", bar.then(at((78, 2, BAR_TOP))), jar);
    scene.state_prop("kegs_full", bar.then(at((0, 8, BAR_TOP))), |m| {
        [64, 55, 46, 20, 11, 2].into_iter().for_each(|x| m.within(at((x, 0, 0)), |m| tankard(m, true)));
        for leaf in 0..56 {
            let sag = -2.0 - 4.0 * (leaf as f32 * TAU / 28.0).sin().abs();
            m.ellipsoid([LEAF, LEAF, RED, LEAF, GOLD][leaf % 5], (86.0 - 3.0 * leaf as f32, 6, sag), 1.9)
                .tone(0.2);
        }
    });
    for (along, height) in [(184, 42), (184, 66), (278, 42), (278, 66)] {
        scene.backdrop(right(along, height), |m| shelf(m, 38.0));
    }
    scene.backdrop(right(226, 60).then(at((0, 6, 0))), |m| {
        m.ellipsoid(COPPER, 0, (6, 1.6, 6)).tone(0.2);
        m.capsules(IRON, [v3(0, 0, 5), v3(0, 0, 16)], 0.9, 0.9);
    });
}

/// An empty pickle jar.
pub(super) fn jar(m: &mut Model) {
    m.cuboid(Material::matte(ColorRamp::Elven).shiny(0.9), (0, 0, 5), (4.4, 4.4, 5)).round(2.8).tone(0.2);
    m.cone(SAND, (0, 0, 11), (3.2, 3.6, 1.1)).tone(0.2);
    m.capsules(CHALK, [v3(2, 4, 3), v3(2, 4, 7)], 0.5, 0.5);
}

fn laid_table(m: &mut Model) {
    table(m, 30.0);
    m.within(at((0, 0, TABLE_TOP)), |m| {
        m.within(at((0, -4, 0)), candle);
        m.within(at((21, -4, 0)), |m| tankard(m, true));
        m.within(at((-19, 4, 0)), bowl);
        m.within(at((10, 6, 0.5)).scaled(1.4), |m| plate(m, BLUE));
        m.ellipsoid(RUST, (10, 6, 2.6), (4.6, 2.8, 2.2)).tone(0.3);
    });
    m.within(at((40, 0, 0)), stool);
    m.within(at((-6, -24, 0)), stool);
}
