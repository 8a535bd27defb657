//! The pikeman: blue coat, a wide kettle hat and a pike twice his height.

use super::armour::{LEATHER, Outfit, face};
use super::{KnightModel, animations};
use crate::creatures::pose::{RIGHT, attack};
use crate::creatures::rig::Skeleton;
use crate::job::BakeJob;
use crate::material::{BLUE, RED, STEEL, WOOD};
use crate::model::Model;
use crate::transform::v3;

pub(super) fn jobs() -> Vec<BakeJob> {
    let rest_pose = animations::standing().right((-7.5, 4, 20), (-7, -3, 0));
    let wide = rest_pose.feet((-3.6, -6.5, 2), (3.6, 5.5, 2));
    let braced = wide.body((0, -2, 12.8), (-12, 0, 42)).right((-4.5, -3, 16), (-79, 0, -4)).two_handed(10);
    let lunge = animations::lunging(rest_pose);
    let impact = lunge.body((0, 4, 14), (-24, 0, 20)).right((-3.5, 11, 20), (-87, 0, -3)).two_handed(6);
    let follow_through =
        lunge.body((0, 3, 14), (-20, 0, 26)).right((-3.5, 8, 19), (-89, 0, -3)).two_handed(7);
    let (knight, thrust) = (
        KnightModel { name: "pikeman", scale: 1.0, build_body, rest_pose },
        attack(rest_pose, braced, impact, follow_through),
    );
    knight.soldier_animations(thrust.clone()).into_iter().chain(knight.mine_animations(thrust)).collect()
}

pub(in crate::creatures) fn build_body(m: &mut Model, skeleton: &Skeleton) {
    Outfit { sleeves: BLUE, legs: LEATHER, ..Outfit::plate(BLUE.patterned(|surface| (surface.ramp, 0.1))) }
        .build_body(m, skeleton);
    m.within(skeleton.head, |m| {
        face(m);
        m.ellipsoid(STEEL, (0, -1, -1.4), (3.6, 3.2, 3)).tone(-0.1);
    });
    // The brim is pushed back, or from above it would hide the face.
    m.within(skeleton.head.rx(7), |m| {
        m.cone(STEEL, (0, 0, 2.4), (6.6, 3.4, 0.8)).tone(-0.08);
        m.ellipsoid(STEEL, (0, 0, 3.2), (3.4, 3.4, 2.9));
        m.cone(BLUE, (0, 0, 3.5), (3.7, 3.5, 0.5));
    });
    m.within(skeleton.pose.held(RIGHT), |m| {
        m.capsules(WOOD, [v3(0, 0, -17), v3(0, 0, 39)], 0.8, 0.75).tone(0.25);
        m.capsules(RED, [v3(0, 0, 37), v3(0, -1.5, 34)], 1.5, 0.9).tone(0.15);
        m.capsules(STEEL, [v3(0, 0, 40), v3(0, 0, 48)], 1.7, 0.3).tone(0.3);
    });
}
