//! The Duskmaw's head: one eye under a scowl, a maw of fangs, and horns that show from every side.

use crate::creatures::pose::{Pose, SIDES};
use crate::material::{BONE, FIRE, HIDE, IVORY, MANE, RED, SurfacePoint, VOID};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::transform::{at, v3};

/// `horns` is their length, where 1 is the player's.
pub(super) fn head(m: &mut Model, pose: &Pose, horns: f32) {
    m.ellipsoid(HIDE, (0, -0.4, 0.8), (6, 6, 5.6)).tone(-0.08);
    m.ellipsoid(HIDE, (0, 3.8, -3.1), (5.4, 5.4, 1.6)).blend(1).tone(-0.04);
    m.ellipsoid(HIDE, (0, 2.4, 5.3), (4.2, 4, 1.6)).tone(-0.14);
    eye(m, pose.glow);
    maw(m, pose.effort);
    for side in SIDES {
        let horn = [
            (4.4, -0.4, 4.0),
            (8.4, -2.4, 5.4),
            (11.8, -3.6, 8.2),
            (13.0, -2.8, 12.0),
            (12.2, -0.4, 15.6),
            (10.2, 3.0, 18.4),
        ];
        let horn = horn.map(|(x, y, z)| v3(side * x, y, z));
        m.capsules(
            BONE,
            horn.map(|point| point + (point - horn[0]) * (horns - 1.0)),
            2.3 * horns.sqrt(),
            0.35,
        )
        .tone(0.1);
    }
    for y in [3.0, 0.6, -1.8, -4.2] {
        for x in [-2.0, 0.0, 2.0f32] {
            m.capsules(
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
fn eye(m: &mut Model, glow: f32) {
    let blaze = (glow - 1.0).max(0.0);
    if glow < 0.2 {
        m.ellipsoid(HIDE, (0, 4.2, 1.4), (4.2, 3.2, 3.1)).tone(0.06);
        m.capsules(
            VOID,
            [v3(-3.6, 5.8, 1.6), v3(-1.5, 7.2, 0.8), v3(1.5, 7.2, 0.8), v3(3.6, 5.8, 1.6)],
            0.55,
            0.55,
        );
    } else {
        let opening = 3.3 * glow.min(1.0) + 0.5 * blaze;
        m.ellipsoid(VOID, (0, 3, 1.6), (5.1, 3.2, 3.8));
        m.ellipsoid(
            FIRE.patterned(bloodshot),
            (0, 4.8, 1.6),
            (4.3 + 0.4 * blaze, 3.4 + 0.7 * blaze, opening),
        )
        .tone(0.3 * blaze);
        if (0.8..1.3).contains(&glow) {
            m.ellipsoid(RED.glowing(0.18), (0, 7.8, 1.4), (0.8, 0.7, 1.3));
        }
    }
    for side in SIDES {
        let lift = 0.9 * blaze;
        let brow = [v3(0, 7.1, 4.8 + lift), v3(side * 2.8, 5.9, 5.5 + lift), v3(side * 5.2, 2.8, 6)];
        m.capsules(HIDE, brow, 1.1, 1.2).tone(-0.22);
    }
}

/// White heat in the middle of the eye, cooling to red at its edge.
pub(in crate::creatures) fn bloodshot(surface: &SurfacePoint) -> (ColorRamp, f32) {
    (surface.ramp, 0.08 - 0.5 * (1.0 - surface.local_normal.y).min(0.8))
}

fn maw(m: &mut Model, gape: f32) {
    let throat = at((0, -0.5, -3.8));
    let drop = 13.0 + 38.0 * gape;
    m.within(throat.rx(-drop / 2.0), |m| _ = m.ellipsoid(VOID, (0, 3.4, -0.6), (4.8, 4.2, 1.6 + 2.2 * gape)));
    for side in SIDES {
        m.capsules(IVORY, [v3(side * 1.7, 8.4, -3.8), v3(side * 1.7, 8.9, -6.8)], 0.85, 0.3).tone(0.15);
        m.capsules(IVORY, [v3(side * 4.9, 4.4, -3.8), v3(side * 5.1, 4.6, -6)], 0.75, 0.3).tone(0.1);
    }
    m.within(throat.rx(-drop), |m| {
        m.ellipsoid(HIDE, (0, 4, -2.3), (5.1, 5.8, 1.7)).tone(-0.06);
        m.ellipsoid(RED, (0, 4.6, -1.3), (4, 4.2, 1.1)).tone(0.12);

        for side in SIDES {
            m.capsules(
                IVORY,
                [v3(side * 3.7, 7.4, -1.8), v3(side * 4.7, 8.8, -0.4), v3(side * 5.1, 9.4, 1.4)],
                1.05,
                0.3,
            )
            .tone(0.1);
        }
    });
}
