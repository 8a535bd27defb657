//! The creatures as the story's illustrations use them: whole figures, in any pose.

pub(crate) use super::animations::{standing, striding};
pub(crate) use super::knights::armour::great_helm;
use super::knights::armour::{Outfit, face};
use super::knights::{RIG, pikeman, swordsman, torchbearer};
pub(crate) use super::monster::animations::standing as monster_standing;
use super::monster::{body, head};
pub(crate) use super::pose::Pose;
use super::pose::{RIGHT, SIDES};
pub(crate) use super::residents::figure as resident;
use crate::material::{HIDE, IVORY, MANE, RED, RUST, SurfacePoint, VOID, WOOD};
use crate::model::Model;
use crate::noise::noise;
use crate::palette::ColorRamp;
use crate::transform::v3;

/// Seen from close by, bare hide needs a texture.
fn weathered(surface: &SurfacePoint) -> (ColorRamp, f32) {
    match surface.ramp {
        ColorRamp::Fire => head::bloodshot(surface),
        ColorRamp::Hide => {
            (surface.ramp, 0.07 * noise(surface.position * 0.3) + 0.05 * noise(surface.position * 0.8))
        }
        ColorRamp::Bone => (surface.ramp, 0.06 + 0.07 * (surface.local.z * 1.3).sin()),
        other => (other, 0.0),
    }
}

pub(crate) fn duskmaw(m: &mut Model, pose: &Pose) {
    m.repainted(weathered, |m| body::with_head(m, pose, 1.25, 1.0));
}

/// For a face that fills the picture: with a frown, a pupil, and more teeth and hair.
pub(crate) fn glaring(m: &mut Model, pose: &Pose) {
    duskmaw(m, pose);
    let details = |m: &mut Model| {
        m.ellipsoid(VOID, (0, 7.75, 1.45), (0.95, 0.6, 1.2));
        for side in SIDES {
            let lid =
                [v3(0, 7.5, 4.8), v3(side * 2.6, 7.0, 4.7), v3(side * 4.9, 5.2, 4.2), v3(side * 6.2, 2, 5.6)];
            m.capsules(HIDE, lid, 1.1, 1.3).blend(1).tone(-0.1);
            m.capsules(HIDE, [v3(0, 7, -1.5), v3(side * 3.0, 6.3, -1.2), v3(side * 5.4, 3.6, 0.4)], 1, 1.2)
                .blend(1);
            m.ellipsoid(VOID, (side * 1.1, 8.5, -2.3), (0.5, 0.4, 0.3));
            for (x, y) in [(0.6, 8.7), (2.8, 8.0), (3.8, 7.0)] {
                m.capsules(IVORY, [v3(side * x, y, -3.8), v3(side * x, y + 0.2, -5.4)], 0.5, 0.15);
            }
            for lock in 0..14 {
                let root = v3(side * 5.0, m.random.between(-3, 1), 4.0 - 0.7 * lock as f32);
                let reach = v3(side * m.random.between(3, 6), -2, 2.0 - 0.45 * lock as f32);
                m.capsules(MANE, [root, root + reach], 1.3, 0.15);
            }
        }
    };
    body::RIG.build(m, pose, |m, skeleton| {
        m.within(skeleton.head.scaled(1.25), |m| m.repainted(weathered, details))
    });
}

pub(crate) fn cub(m: &mut Model, pose: &Pose) {
    m.repainted(weathered, |m| body::with_head(m, pose, 2.1, 0.36));
}

/// Her mane has gone grey.
pub(crate) fn mother(m: &mut Model, pose: &Pose) {
    let greyed = |surface: &SurfacePoint| match surface.ramp {
        ColorRamp::Mane => (ColorRamp::Wool, 0.0),
        _ => weathered(surface),
    };
    m.repainted(greyed, |m| body::with_head(m, pose, 1.15, 1.35));
}

/// A knight who has left his helmet at the door, with a tankard.
pub(crate) fn guest(m: &mut Model, pose: &Pose) {
    RIG.build(m, pose, |m, skeleton| {
        Outfit::plate(RED).build_body(m, skeleton);
        m.within(skeleton.head, |m| {
            face(m);
            m.ellipsoid(RUST, (0, -0.6, 1.2), (3.4, 3.4, 2.8));
        });
        m.within(pose.held(RIGHT), |m| {
            m.cone(WOOD, (0, 2, 1), (2.2, 2, 2.6)).tone(0.2);
            m.ellipsoid(IVORY, (0, 2, 4), (2.3, 2.3, 1.3));
        });
    });
}

#[derive(Clone, Copy)]
pub(crate) enum Marcher {
    Swordsman,
    Pikeman,
    Torchbearer,
}

/// A knight at the phase `angle` of his stride.
pub(crate) fn marcher(m: &mut Model, kind: Marcher, angle: f32) {
    let step = |pose| striding(pose, angle);
    match kind {
        Marcher::Swordsman => RIG.build(
            m,
            &step(standing().right((-8, 5, 21), (-20, -12, 0)).left((6, 5, 21), 0)),
            swordsman::build_body,
        ),
        Marcher::Pikeman => {
            RIG.build(m, &step(standing().right((-7.5, 4, 24), (6, -3, 0))), pikeman::build_body)
        }
        Marcher::Torchbearer => {
            RIG.build(m, &step(standing().right((-9, 4.5, 34), (-8, -8, 0))), torchbearer::build_body)
        }
    }
}
