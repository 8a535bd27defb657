//! What stands at the end of a road: the Lamp's depot, and a back door into the village's hill.

use super::{badge, lantern};
use crate::job::BakeJob;
use crate::material::{FIRE, GOLD, GRASS, HEATH, MOSSY, PLANK, RED, STEEL, STONE, VOID};
use crate::model::Model;
use crate::render::Camera;
use crate::scenery::camp::barrel;
use crate::scenery::{spiral_point, variants};
use crate::transform::{at, v3};

pub(super) fn jobs() -> Vec<BakeJob> {
    vec![
        variants("prop/lamp_gate", 1, Camera { facing: 0.2, ..Camera::ISOMETRIC }, |m, _| gatehouse(m)),
        variants("prop/hill_door", 1, Camera::ISOMETRIC, |m, _| hill_door(m)),
    ]
}

fn gatehouse(m: &mut Model) {
    m.cuboid(STONE, (0, -2, 26), (30, 16, 26)).tone(-0.1);
    for (course, block) in (0..7).flat_map(|course| (0..6).map(move |block| (course, block))) {
        let (x, z) = (
            10.4 * (block as f32 - 2.5) + if course % 2 == 0 { 1.5 } else { -1.5 },
            3.8 + 7.5 * course as f32,
        );
        let tone = 0.12 + m.random.jitter(0.07);
        if x.abs() > 14.0 || z > 36.0 {
            m.cuboid(MOSSY, (x, 0, z), (4.9, 17.5, 3.5)).round(1).tone(tone);
        }
    }
    for (x, y) in [-26, -9, 9, 26].into_iter().flat_map(|x| [(x, 14), (x, -14)]) {
        m.cuboid(STONE, (x, y, 56), (5, 3.4, 4)).round(1).tone(0.2);
    }
    m.cuboid(VOID, (0, 13, 18), (11, 2, 18));
    for x in [-8, -3, 3, 8] {
        m.capsules(STEEL, [v3(x, 16, 37), v3(x, 16, 22)], 1, 0.6);
    }
    lantern(m, v3(0, 0, 82), 3.2, true);
    for side in [-1.0, 1.0] {
        m.cuboid(RED, (side * 21.0, 18.4, 33), (5.4, 0.8, 14)).tone(0.1);
        m.within(at((side * 21.0, 19.6, 33)), |m| badge(m, GOLD));
        m.within(at((side * 36.0, 14, 0)), barrel);
    }
}

fn hill_door(m: &mut Model) {
    m.ellipsoid(GRASS, (0, -12, 0), (50, 42, 46)).bump(1.6, 0.12).tone(-0.04);
    for tuft in 0..60 {
        let spot = spiral_point(tuft, 60, 0.95);
        let on_the_mound =
            v3(50.0 * spot.x, 42.0 * spot.y - 12.0, 46.0 * (1.0 - spot.length_squared()).sqrt());
        let (size, tone) = (m.random.between(2, 4), m.random.jitter(0.1));
        m.ellipsoid(if tuft % 5 == 0 { HEATH } else { GRASS }, on_the_mound, size)
            .bump(0.8, 0.7)
            .tone(0.05 + tone);
    }
    m.cuboid(PLANK, (0, 24, 14), (12, 8, 14)).tone(0.08);
    m.cuboid(FIRE.glowing(0.7), (5, 31.6, 13), (3.4, 0.8, 13));
    m.ellipsoid(GOLD, (-2, 32.6, 13), 1.4).tone(0.2);
    m.cuboid(MOSSY, (0, 27, 32), (21, 9, 4)).round(2).rotated((0, 3, 0)).tone(0.16);
    for side in [-1.0, 1.0] {
        m.cuboid(MOSSY, (side * 15.0, 28, 14), (4.4, 7, 15)).round(2).rotated((0, -side * 4.0, 0)).tone(0.14);
        lantern(m, v3(side * 22.0, 37, 30), 1.1, true);
    }
}
