//! The cultist: a crimson robe, a tall hood, a bone mask and a staff that holds a violet flame.

use super::biped::{Biped, BipedGait, HUMAN};
use super::cloth::{Skirt, hood, sleeve};
use super::{HEX, eyes, flame};
use crate::creatures::animations;
use crate::creatures::pose::{Pose, RIGHT, SIDES, attack};
use crate::creatures::rig::Skeleton;
use crate::job::BakeJob;
use crate::material::{GOLD, IVORY, Material, RED, SAND, SKIN, VOID};
use crate::model::Model;
use crate::transform::{at, v3};

const ROBE: Material = RED.patterned(|surface| (surface.ramp, 0.1));

pub(super) fn jobs() -> Vec<BakeJob> {
    let rest_pose = animations::standing().right((-11, 2, 23), (0, -9, 0)).left((4, 6, 21), 0);
    Biped {
        name: "cultist",
        scale: 1.05,
        rig: &HUMAN,
        build_body,
        rest_pose,
        gait: BipedGait::Walk,
        falls_apart: true,
    }
    .jobs([("attack", cast(rest_pose))])
}

/// The staff is lifted until it blazes, and thrust at the victim.
pub(super) fn cast(rest_pose: Pose) -> Vec<Pose> {
    let height = rest_pose.hips.z;
    let wind_up = rest_pose
        .body((0, -2, height), (14, 0, 16))
        .head_angles((26, 0, 0))
        .right((-10, 0, height + 15.0), (18, -14, 0));
    let wind_up = wind_up.left((12, 3, height + 16.0), 0).glow(2).effort(0.6);
    let impact = animations::lunging(rest_pose)
        .body((0, 3, height - 1.0), (-18, 0, -20))
        .right((-4, 12, height + 7.0), (-62, 0, -6));
    let impact = impact.left((11, -3, height + 6.0), 0).effort(1);
    attack(rest_pose, wind_up, impact.glow(2.4), impact.glow(0.6))
}

fn build_body(m: &mut Model, skeleton: &Skeleton) {
    let pose = &skeleton.pose;
    Skirt { length: 14.5, flare: 3.4, tatter: 0.0 }.hang(m, ROBE, pose);
    for leg in &skeleton.legs {
        m.ellipsoid(SAND, leg.end + v3(0, 1.6, -0.6), (1.8, 3, 1.4));
    }
    m.within(skeleton.torso, |m| {
        m.ellipsoid(ROBE, (0, 0, 7), (5.2, 3.8, 6.4));
        m.cone(GOLD, (0, 0, 2.6), (4.7, 4.5, 0.7)).tone(0.1);
        for side in SIDES {
            m.capsules(
                GOLD,
                [v3(0, -3.6, 11), v3(side * 5.0, -1, 12), v3(side * 3.6, 2.6, 11), v3(0, 4.4, 7.4)],
                1.3,
                0.9,
            )
            .tone(0.1);
        }
    });
    skeleton.arms.iter().for_each(|arm| sleeve(m, ROBE, SKIN, arm));
    m.within(skeleton.head, |m| {
        hood(m, ROBE, (-2.0, 12.0));
        m.ellipsoid(VOID, (0, 1.6, 0), (4, 2.6, 4.2));
        m.capsules(IVORY, [v3(0, 3.4, -2), v3(0, 7.4, -4)], 1.6, 0.4).tone(0.15);
        eyes(m, HEX, (1.9, 3.9, 1), 1.1, pose.glow);
    });
    let staff = pose.held(RIGHT);
    m.within(staff, |m| {
        m.capsules(SAND, [v3(0, 0, -17), v3(0, 0, 14)], 0.8, 0.9).tone(0.1);
        for side in SIDES {
            m.capsules(GOLD, [v3(0, 0, 13), v3(side * 3.6, 0, 15.6), v3(side * 3.6, 0, 20.6)], 1.1, 0.4)
                .tone(0.15);
        }
    });
    if pose.glow > 0.0 {
        m.within(at(staff.point((0, 0, 18))).scaled(0.7 + 1.9 * pose.glow), |m| flame(m, HEX, pose.flutter));
    }
}
