//! The Lamp's prison: a ring of stakes with dwarves inside, and a gate that faces the viewer.

use glam::Vec3;

use super::{badge, lantern, lashing, log};
use crate::creatures::dwarf::captive;
use crate::job::BakeJob;
use crate::material::{GOLD, PLANK, RED, SAND, STEEL, STRAW, WOOD};
use crate::model::Model;
use crate::render::Camera;
use crate::scenery::{TILE, cylindrical, looping, spiral_point, variants};
use crate::transform::{at, v3};

const RADIUS: f32 = 1.45 * TILE;
const STAKES: i32 = 66;
/// Half the gate's width.
const GATE: f32 = 17.0;

pub(super) fn jobs() -> Vec<BakeJob> {
    vec![
        looping("piece/stockade/idle", 2, Camera::ISOMETRIC, |m, phase| stockade(m, 0.0, Some(phase))),
        looping("piece/stockade/active", 2, Camera::ISOMETRIC, |m, phase| stockade(m, 105.0, Some(phase))),
        variants("piece/stockade/done", 1, Camera::ISOMETRIC, |m, _| stockade(m, 105.0, None)),
    ]
}

/// `swing` is how far the gate stands open, in degrees. `phase` moves the prisoners, if there are any.
fn stockade(m: &mut Model, swing: f32, phase: Option<f32>) {
    for foot in (0..STAKES).map(|stake| cylindrical(360.0 * stake as f32 / STAKES as f32, RADIUS, 0)) {
        // They are lower in front, so that the prisoners show.
        let (height, tone) =
            (m.random.jitter(2.5) + 31.0 - 7.0 * foot.y / RADIUS, 0.13 + m.random.jitter(0.08));
        if foot.y < 0.0 || foot.x.abs() > GATE + 3.0 {
            m.capsules(WOOD, [foot, foot + Vec3::Z * height], 3.2, 3).tone(tone);
            m.cone(SAND, foot + Vec3::Z * (height + 4.5), (2.9, 0.2, 3.6)).tone(0.1);
        }
    }
    for level in [8, 19] {
        m.capsules(
            STEEL,
            (0..=32).map(|step| cylindrical(107.0 + 10.2 * step as f32, RADIUS + 3.0, level)),
            1,
            1,
        )
        .tone(-0.15);
    }
    for wisp in 0..70 {
        let root = spiral_point(wisp, 70, RADIUS - 10.0) + Vec3::Z * 0.6;
        let tip = root + cylindrical(m.random.jitter(180), 7, 0.4);
        m.capsules(STRAW, [root, tip], 0.9, 0.6).tone(0.25);
    }
    m.within(at((-14, -36, 0)).rz(-20), |m| {
        for x in [-19, 19] {
            log(m, [v3(x, 9, 0), v3(x, 9, 27)], 1.6);
        }
        m.cuboid(STRAW, (0, 0, 30), (23, 13, 1.8)).rotated((-12, 0, 0)).bump(0.9, 0.5).tone(0.14);
    });
    m.within(at((0, RADIUS - 2.0, 0)), |m| gate(m, swing));
    let Some(phase) = phase else { return };
    for (index, (x, y)) in [(-36, -4), (36, -8), (-8, -12), (18, -30)].into_iter().enumerate() {
        let is_waving = (phase.cos() > 0.0) == (index % 2 == 0);
        m.within(at((x, y, 0)).rz(x as f32 * 0.5).scaled(1.1), |m| captive(m, is_waving));
    }
}

fn gate(m: &mut Model, swing: f32) {
    log(m, [v3(-GATE - 8.0, 1, 44), v3(GATE + 8.0, 1, 44)], 2.6);
    m.cuboid(RED, (0, 3.6, 45), (7, 1, 7.5)).round(1).tone(0.08);
    m.within(at((0, 5, 44.5)).scaled(0.9), |m| badge(m, GOLD));
    for side in [-1.0, 1.0] {
        log(m, [v3(side * (GATE + 2.0), 0, 0), v3(side * (GATE + 2.0), 0, 50)], 3.8);
        lashing(m, v3(side * (GATE + 2.0), 0.5, 44), 4.6);
        lantern(m, v3(side * (GATE + 9.0), 3, 42), 1.2, true);
        m.within(at((side * GATE, 2, 0)).rz(-side * swing), |m| {
            m.cuboid(PLANK, (-side * GATE / 2.0, 0, 15), (GATE / 2.0 - 0.3, 1.4, 14.5)).tone(0.06);
            for level in [6, 24] {
                m.cuboid(STEEL, (-side * GATE / 2.0, 0, level), (GATE / 2.0, 2, 1.4)).tone(-0.08);
            }
        });
    }
    for x in [-8, 0, 8].into_iter().filter(|_| swing == 0.0) {
        m.cuboid(GOLD, (x, 4.6, 14), (2.6, 1.2, 2.8)).round(1).tone(0.25);
        m.capsules(STEEL, [v3(x - 2, 4.6, 16), v3(x, 4.6, 20), v3(x + 2, 4.6, 16)], 0.7, 0.7).tone(0.2);
    }
}
