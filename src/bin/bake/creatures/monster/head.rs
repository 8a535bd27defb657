//! The Duskmaw's head: one eye under a scowl, a maw of fangs, and horns that show from every side.

use crate::creatures::pose::{Pose, SIDES};
use crate::material::{BONE, FIRE, HIDE, IVORY, MANE, RED, VOID};
use crate::model::Model;
use crate::space::{at, v3};

pub(super) fn head(m: &mut Model, pose: &Pose) {
    m.ball(HIDE, (0, -0.4, 0.6), (6, 6, 5.6));
    m.ball(HIDE, (0, 3.6, -2.9), (5.6, 5.2, 1.8)).blend(1).tone(0.04);
    eye(m, pose.fire);
    maw(m, pose.effort);
    for side in SIDES {
        let horn = [
            (4.6, -0.6, 3.4),
            (8.6, -2.6, 4.0),
            (11.8, -3.8, 6.6),
            (12.6, -3.0, 10.6),
            (11.2, -0.4, 14.0),
            (8.8, 3.0, 15.8),
        ];
        m.limb(BONE, horn.map(|(x, y, z)| v3(side * x, y, z)), 2.4, 0.35).tone(0.12);
        m.limb(MANE, [v3(side * 5.0, -1, -2), v3(side * 8.6, -4.5, -4)], 2, 0.3);
    }
    for y in [1.0, -1.5, -4.0] {
        for x in [-2.0, 0.0, 2.0f32] {
            m.limb(
                MANE,
                [v3(x, y, 5.0 + y * 0.3), v3(x * 1.4, y - 4.0, 8.6 + y * 0.6 - x.abs() * 0.6)],
                1.7,
                0.3,
            )
            .tone(0.06);
        }
    }
}

/// The eye bulges so that it shows in profile. The pupil stops short of both lids, or it reads as two eyes.
fn eye(m: &mut Model, fire: f32) {
    let blaze = (fire - 1.0).max(0.0);
    if fire < 0.2 {
        m.ball(HIDE, (0, 4.2, 1.2), (4, 3, 2.8)).tone(0.06);
        m.limb(VOID, [v3(-3.6, 5.6, 1.2), v3(-1.5, 7, 0.5), v3(1.5, 7, 0.5), v3(3.6, 5.6, 1.2)], 0.55, 0.55);
    } else {
        let opening = 2.7 * fire.min(1.0) + 0.7 * blaze;
        m.ball(VOID, (0, 3.1, 1.3), (5, 3.1, 3.3));
        m.ball(FIRE, (0, 4.6, 1.2), (3.9 + 0.5 * blaze, 3.1 + 0.7 * blaze, opening))
            .tone(0.28 * blaze - 0.03);
        if blaze < 0.5 {
            m.ball(RED.glowing(0.05), (0, 7.4, 1.4), (0.7, 0.6, opening * 0.5));
        }
    }
    for side in SIDES {
        let lift = 0.9 * blaze;
        m.limb(
            HIDE,
            [v3(0, 6.8, 3.7 + lift), v3(side * 3.2, 5.4, 4.6 + lift), v3(side * 5.8, 2.4, 5.4)],
            1.1,
            1.3,
        )
        .tone(-0.2);
    }
}

fn maw(m: &mut Model, gape: f32) {
    let throat = at((0, -0.5, -3.8));
    let drop = 9.0 + 40.0 * gape;
    m.within(throat.rx(-drop / 2.0), |m| _ = m.ball(VOID, (0, 3.4, -0.6), (4.8, 4.2, 1.6 + 2.2 * gape)));
    for side in SIDES {
        m.limb(IVORY, [v3(side * 2.2, 7.9, -3.6), v3(side * 2.2, 8.3, -6.6)], 0.85, 0.3).tone(0.15);
        m.limb(IVORY, [v3(side * 4.9, 4.4, -3.8), v3(side * 5.1, 4.6, -6)], 0.75, 0.3).tone(0.1);
    }
    m.within(throat.rx(-drop), |m| {
        m.ball(HIDE, (0, 4, -2.3), (5.3, 5.6, 1.7)).tone(-0.02);
        m.ball(RED, (0, 4.6, -1.3), (4, 4.2, 1.1)).tone(0.12);
        m.limb(IVORY, [v3(0, 9, -1.6), v3(0, 9.4, 0.3)], 0.7, 0.3).tone(0.15);
        for side in SIDES {
            m.limb(
                IVORY,
                [v3(side * 3.9, 7.2, -1.8), v3(side * 5.2, 8.4, 0.4), v3(side * 5.5, 8.2, 2.6)],
                1.05,
                0.3,
            )
            .tone(0.1);
        }
    });
}
