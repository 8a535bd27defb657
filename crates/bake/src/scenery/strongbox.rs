//! The knights' pay chest: red, bound in iron, with the Order's lamp shining on its front.

use super::{spiral_point, variants};
use crate::job::BakeJob;
use crate::material::{FIRE, GOLD, PLANK, RED, STEEL, VOID};
use crate::model::Model;
use crate::render::Camera;
use crate::transform::{at, v3};

const CAMERA: Camera = Camera { facing: 0.5, scale: 1.15, ..Camera::ISOMETRIC };

pub(super) fn jobs() -> Vec<BakeJob> {
    vec![
        variants("prop/strongbox", 1, CAMERA, |m, _| strongbox(m, false)),
        variants("prop/strongbox_open", 1, CAMERA, |m, _| strongbox(m, true)),
    ]
}

fn strongbox(m: &mut Model, open: bool) {
    bound_box(m, 8.0);
    for side in [-1, 1] {
        let handle = [(14, -3, 11), (17, -3, 7), (17, 3, 7), (14, 3, 11)];
        m.capsules(GOLD, handle.map(|(x, y, z)| v3(side * x, y, z)), 0.8, 0.8).tone(0.1);
    }
    m.within(at((0, 9.2, 8)), |m| lamp(m, !open));
    if open {
        m.cuboid(VOID, (0, 0, 16), (12.4, 7, 0.7));
        for coin in 0..7 {
            m.ellipsoid(GOLD, spiral_point(coin, 7, 6) * v3(1.6, 0.8, 0) + v3(0, 0, 16.8), (2, 2, 1.2))
                .tone(0.05);
            m.ellipsoid(GOLD, spiral_point(coin, 7, 8) * v3(2, 0.8, 0) + v3(4, 19, 0.6), (1.7, 1.7, 0.6))
                .tone(0.05);
        }
    }
    m.within(at((0, -9, 16.4)).rx(if open { 104 } else { 0 }).then(at((0, 9, 0))), |m| {
        bound_box(m, 2.4);
        m.cuboid(PLANK, (0, 0, 0), (12.4, 7, 0.6)).tone(-0.2);
        m.cuboid(GOLD, (0, 0, 5), (3.6, 3.6, 0.8)).rotated((0, 0, 45));
        m.cuboid(GOLD, (0, 9.3, 1.6), (2, 0.8, 2.2)).tone(0.25);
    });
}

/// A box that stands on the origin, with studded straps round it.
fn bound_box(m: &mut Model, half_height: f32) {
    m.cuboid(RED, (0, 0, half_height), (14, 8.6, half_height)).tone(-0.06);
    m.cuboid(STEEL, (0, 0, 0.9), (14.5, 9.1, 0.9)).tone(-0.06);
    for x in [-11.0, 11.0] {
        m.cuboid(STEEL, (x, 0, half_height + 0.3), (2, 9.4, half_height + 0.3));
        for stud in 0..(half_height / 2.4) as u32 {
            m.ellipsoid(GOLD, (x, 9.5, 3.0 + 5.0 * stud as f32), 1).tone(0.3);
        }
    }
}

fn lamp(m: &mut Model, lit: bool) {
    m.prism(GOLD, (0, 0, 4.6), (5.4, 1, 1.8)).tone(-0.05);
    m.cuboid(VOID, (0, 0, -0.6), (3.9, 0.7, 3.6));
    m.cuboid(GOLD, (0, 0, -4.4), (5.2, 1, 0.9)).tone(-0.05);
    m.cuboid(if lit { FIRE.glowing(0.7) } else { VOID }, (0, 0.5, -0.5), (2.5, 0.7, 2.7));
}
