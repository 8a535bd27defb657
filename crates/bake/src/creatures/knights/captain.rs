//! The captain: a head taller than his men, in black and gold, with a winged helm and a greatsword.

use super::armour::{Outfit, cape, great_helm, sword};
use super::{KnightModel, animations};
use crate::creatures::pose::{Pose, RIGHT, SIDES, attack};
use crate::creatures::rig::Skeleton;
use crate::job::BakeJob;
use crate::material::{FIRE, GOLD, Material, RED, STEEL};
use crate::model::Model;
use crate::transform::v3;

pub(super) const BLACK_STEEL: Material = STEEL.shiny(0.3).patterned(|surface| (surface.ramp, -0.23));
/// Where the left hand holds the hilt, below the right.
pub(super) const POMMEL: f32 = -2.8;

pub(super) fn jobs() -> Vec<BakeJob> {
    let stance = animations::standing().feet((-4.4, -2, 2), (4.4, 2.2, 2));
    let rest_pose = stance.right((-3.5, 7.5, 22), (-17, -12, 0)).two_handed(POMMEL);
    let captain = KnightModel { name: "captain", scale: 1.27, build_body, rest_pose };
    let mut jobs = captain.combat_animations(cleave(rest_pose));
    jobs.push(captain.animation("sweep", sweep(rest_pose)));
    jobs.extend(captain.mine_animations(cleave(rest_pose)));
    jobs
}

pub(super) fn cleave(rest_pose: Pose) -> Vec<Pose> {
    let wind_up = rest_pose.body((0, -2, 16), (13, 0, 16)).right((-4, -1, 36), (36, -34, 0));
    let impact =
        animations::lunging(rest_pose).body((0, 4, 13.6), (-26, 0, -8)).right((-0.5, 16, 19), (-102, 0, 0));
    let follow_through =
        animations::lunging(rest_pose).body((0, 4, 12.6), (-33, 0, -8)).right((-0.5, 15, 14), (-117, 0, 0));
    attack(rest_pose, wind_up, impact, follow_through)
        .into_iter()
        .map(|pose| pose.two_handed(POMMEL))
        .collect()
}

/// He coils to his right, then spins a whole turn to his left with the blade level.
pub(in crate::creatures) fn sweep(rest_pose: Pose) -> Vec<Pose> {
    let low = rest_pose.feet((-6, -2, 2), (6, 2, 2));
    let coiled = low.body((0, -1, 13), (-12, 0, 62)).right((-9, -1, 21), (-80, 0, 135));
    let level = low.body((0, 0, 14), (-6, 0, -10)).right((0, 11, 22), (-90, 0, 0)).wind(1);
    let mut frames = attack(rest_pose, coiled, level, level);
    for (pose, turn) in frames[4..].iter_mut().zip([-15, -135, -250, -340]) {
        *pose = if turn > -300 { level } else { level.lerp(rest_pose, 0.55) }.root(0, (0, 0, turn));
    }
    frames.into_iter().map(|pose| pose.two_handed(POMMEL)).collect()
}

fn build_body(m: &mut Model, skeleton: &Skeleton) {
    let black = BLACK_STEEL;
    Outfit { coat: black, sleeves: black, legs: black, guards: GOLD, girth: 1.12 }.build_body(m, skeleton);
    cape(m, skeleton, RED.patterned(|surface| (surface.ramp, -0.12)), 23.0, 6.6);
    m.within(skeleton.pelvis, |m| _ = m.cone(GOLD, (0, 0, -4), (6.1, 5.9, 0.45)));
    m.within(skeleton.torso, |m| {
        for side in SIDES {
            m.ellipsoid(black, (side * 6.4, 0, 12), (3.6, 3.2, 2.3)).rotated((0, side * 16.0, 0));
            m.capsules(GOLD, [v3(side * 7.5, 0, 13), v3(side * 10.5, 0, 15.4)], 1.2, 0.3).tone(0.15);
        }
    });
    m.within(skeleton.head, |m| winged_helm(m, skeleton.pose.glow > 0.0));
    m.within(skeleton.pose.held(RIGHT), |m| sword(m, 24.0, 1.9));
}

fn winged_helm(m: &mut Model, alive: bool) {
    great_helm(m, BLACK_STEEL);
    m.cone(GOLD, (0, 0, 1.8), (3.85, 3.75, 0.45)).tone(0.1);
    for side in SIDES {
        if alive {
            m.ellipsoid(FIRE, (side * 1.4, 3.6, 0.4), 0.55);
        }
        for (x, y, z) in [(5.6, -2.0, 10.0), (7.4, -3.6, 7.6), (7.8, -4.8, 4.6)] {
            m.capsules(GOLD, [v3(side * 3.6, -0.4, 2), v3(side * x, y, z)], 1.3, 0.5).tone(0.22);
        }
    }
}
