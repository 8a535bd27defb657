//! What the war does to the scenes as it comes nearer: the Lamp's glow, boarded windows and the things of those who
//! have fled.

use super::clutter::sack;
use super::house::{House, windows_of};
use super::materials::{CLOTH, COPPER, IRON, PANE};
use super::outdoor_props::wheel;
use super::scene::{PaintedScene, on_ground};
use super::sky::PaintedSky;
use crate::material::{BLUE, HEATH, Material, PLANK, RED, STEEL, VOID, WOOD};
use crate::model::Model;
use crate::scenery::camp::plank_crate;
use crate::transform::{Transform, at, v3};

/// The Lamp's host beyond the hills at this column, first far and then near. The evening is later each time.
fn host(scene: &mut PaintedScene, column: f32) {
    for (name, nearness, night) in [("host_far", 0.5, 0.2), ("host_near", 1.0, 0.5)] {
        scene.state(name, move |scene| {
            scene.sky = scene.sky.map(|sky| PaintedSky { host: (column, nearness), night, ..sky })
        });
    }
}

pub(super) fn in_street(scene: &mut PaintedScene, houses: Vec<(Transform, House)>) {
    host(scene, 392.0);
    let (tavern, others): (Vec<_>, Vec<_>) = windows_of(&scene.model)
        .into_iter()
        .partition(|window| window.origin.x > 0.0 && window.origin.y < 520.0);
    scene.mark("shutters", (262, 420, 72), (44, 44), (200, 370, 0));
    for (name, index) in
        [("burnt_smithy", 0), ("burnt_tavern", 1), ("burnt_cottage", 2), ("burnt_pink_house", 5)]
    {
        let (place, house) = houses[index];
        scene.state(name, move |scene| {
            let mut embers = glam::Vec3::ZERO;
            scene.backdrop(place, |m| embers = house.burnt_gable(m));
            scene.motion("smoke", place.point(embers), 2.4);
        });
    }
    scene.state("shutters", move |scene| {
        for &(place, house) in &houses {
            scene.backdrop(place, |m| house.roof_plates(m));
        }
        for &window in &tavern {
            scene.backdrop(window, iron_shutters);
        }
    });
    scene.state("boards", move |scene| {
        for &window in &others {
            scene.backdrop(window, boards);
        }
    });
    scene.reserve((196, 252, 0), 24);
    scene.state_prop("handcart", on_ground(196, 252, 200, 1), handcart);
    tents(scene, [(-96, 540, 215, BLUE), (-78, 640, 200, CLOTH), (-176, 420, 215, HEATH)]);
}

pub(super) fn on_hill(scene: &mut PaintedScene) {
    host(scene, 566.0);
    tents(scene, [(-190, 600, 205, CLOTH), (-130, 590, 170, BLUE), (52, 600, 160, RED)]);
}

/// Each is at an x and a y, turned by so many degrees.
fn tents(scene: &mut PaintedScene, tents: [(i32, i32, i32, Material); 3]) {
    tents.iter().for_each(|&(x, y, ..)| scene.reserve((x, y, 0), 26));
    scene.state("tents", move |scene| {
        for (x, y, turn, cloth) in tents {
            scene.prop(on_ground(x, y, turn, 1), |m| shelter(m, cloth));
        }
    });
}

fn boards(m: &mut Model) {
    for (level, tilt) in [(-7, 7), (0, -9), (7, 5)] {
        let tone = m.random.between(0, 0.16);
        m.cuboid(WOOD, (0, 3.4, level), (13, 0.9, 2.9)).rotated((0, tilt, 0)).tone(tone);
    }
}

/// Brunna's work, with a slit to see through.
fn iron_shutters(m: &mut Model) {
    for side in [-1.0, 1.0] {
        m.cuboid(IRON, (side * 5.2, 3, 0), (4.9, 0.8, 11.6)).tone(0.05);
        m.cuboid(PANE, (side * 5.2, 3.6, 3), (2.8, 0.4, 0.7));
        [-8, 8]
            .into_iter()
            .for_each(|z| _ = m.cuboid(STEEL, (side * 6.0, 3.8, z), (4.4, 0.4, 0.7)).tone(-0.1));
    }
}

/// A blanket over a ridge pole.
fn shelter(m: &mut Model, cloth: Material) {
    m.prism(cloth, (0, 0, 15), (21, 20, 15)).bump(0.6, 0.2).tone(0.16);
    m.prism(VOID, (0, 19.6, 11), (11, 1.4, 11));
    m.capsules(WOOD, [v3(0, 22, 0), v3(0, 22, 36)], 1, 0.9).tone(0.2);
    m.cuboid(RED, (11, 8, 15.6), (0.5, 4, 3.4)).rotated((0, -35, 0)).tone(0.1);
    m.within(at((-24, 20, 0)).scaled(0.6), sack);
}

/// All that a family owns.
fn handcart(m: &mut Model) {
    m.cuboid(PLANK, (0, 0, 14), (20, 12, 3.4)).tone(0.1);
    for side in [-1, 1] {
        m.within(at((0, side * 14, 10)).rz(90), |m| wheel(m, 9.0));
        m.capsules(WOOD, [v3(-18, side * 9, 13), v3(-38, side * 9, 2)], 1.1, 1).tone(0.2);
    }
    m.within(at((9, 2, 15)), sack);
    m.within(at((-9, 0, 17)), plank_crate);
    m.capsules(BLUE, [v3(-16, 4, 34), v3(0, 6, 34)], 4, 4).tone(0.15);
    m.ellipsoid(COPPER, (21, 8, 21), (4, 4, 3.4)).tone(0.1);
}

/// Where those sleep who have no house now.
pub(super) fn bedding(m: &mut Model) {
    for (x, turn, cloth) in [(-15, 8, BLUE), (13, -10, HEATH)] {
        m.within(at((x, 0, 0)).rz(turn), |m| {
            m.cuboid(CLOTH, (0, 0, 1), (10, 19, 1.2)).round(1.2);
            m.ellipsoid(cloth, (0, 4, 2), (9, 14, 4)).bump(0.8, 0.3).tone(0.14);
            m.capsules(CLOTH, [v3(-5, -14, 4), v3(5, -14, 4)], 3, 3).tone(0.25);
        });
    }
    m.within(at((30, -12, 0)).scaled(0.8), sack);
}
