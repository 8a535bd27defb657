//! The lich: an antlered skull over a floating violet robe, with a lantern on its staff.

use super::biped::{Biped, BipedGait, HUMAN};
use super::bones::{BLEACHED, ribcage, skull};
use super::cloth::{Skirt, cape, sleeve};
use super::{cultist, flame};
use crate::creatures::animations;
use crate::creatures::pose::{LEFT, Pose, RIGHT, SIDES, attack};
use crate::creatures::rig::Skeleton;
use crate::job::BakeJob;
use crate::material::{GHOST, GOLD, HIDE, Material};
use crate::model::Model;
use crate::transform::{at, v3};

const ROBE: Material = HIDE.patterned(|surface| (surface.ramp, 0.14));

pub(super) fn jobs() -> Vec<BakeJob> {
    let rest_pose = animations::standing()
        .body((0, 0, 23), 0)
        .head_angles((16, 0, 0))
        .right((-12, 2, 30), (0, -7, 0))
        .left((11, 6, 29), 0);
    Biped {
        name: "lich",
        scale: 1.75,
        rig: &HUMAN,
        build_body,
        rest_pose,
        gait: BipedGait::Float,
        falls_apart: true,
    }
    .jobs([
        ("attack", cultist::cast(rest_pose)),
        ("nova", nova(rest_pose)),
        ("summon", summon(rest_pose)),
    ])
}

/// It curls round its own light, then flings itself open.
fn nova(rest_pose: Pose) -> Vec<Pose> {
    let curled = rest_pose
        .body((0, -2, 19), (-36, 0, 0))
        .head_angles((-12, 0, 0))
        .right((-2, 9, 22), (-6, 24, 0))
        .left((1, 9, 23), 0);
    let flung = rest_pose
        .body((0, 0, 27), (16, 0, 0))
        .head_angles((36, 0, 0))
        .right((-17, 1, 39), (0, -34, 0))
        .left((17, 1, 40), 0);
    attack(rest_pose, curled.glow(2.6), flung.effort(1).glow(3).wind(1), flung.effort(0.6).glow(1.4))
}

/// It reaches down to the dead and hauls them up.
fn summon(rest_pose: Pose) -> Vec<Pose> {
    let reaching = rest_pose
        .body((0, 0, 18), (-34, 14, 18))
        .head_angles((-6, 0, 0))
        .left((10, 11, 12), 0)
        .right((-11, 2, 27), (4, -16, 0));
    let hauling = rest_pose
        .body((0, 0, 26), (12, -8, 0))
        .head_angles((38, 0, 0))
        .left((10, 4, 48), 0)
        .right((-12, 4, 38), (0, -10, 0));
    attack(rest_pose, reaching.glow(2.4), hauling.effort(1).glow(3), hauling.effort(0.7).glow(2))
}

fn build_body(m: &mut Model, skeleton: &Skeleton) {
    let pose = &skeleton.pose;
    Skirt { length: 21.0, flare: 3.4, tatter: 1.0 }.hang(m, ROBE, pose);
    cape(m, ROBE, skeleton, 24.0);
    m.within(skeleton.torso, |m| {
        ribcage(m);
        m.cone(GOLD, (0, 0, 2.8), (4.9, 4.2, 0.9)).tone(0.1);
        m.prism(GOLD, (0, 5, -3), (2, 0.6, 5.6)).rotated((190, 0, 0)).tone(0.1);
        if pose.glow > 0.0 {
            m.ellipsoid(GHOST, (0, 3.6, 7.8), 1.0 + 0.5 * pose.glow);
        }
        for side in SIDES {
            m.capsules(ROBE, [v3(side * 4.6, 0, 11), v3(side * 3.4, 0.4, 4)], 2.4, 1.8);
            m.capsules(
                GOLD,
                [v3(side * 4.6, 0, 12), v3(side * 8.0, 0, 12.4), v3(side * 10.6, 0, 14.6)],
                2.3,
                0.3,
            )
            .tone(0.05);
            m.capsules(ROBE, [v3(side * 2.0, -3, 13), v3(side * 5.6, -4.4, 19.5)], 2.6, 0.5).tone(-0.1);
        }
    });
    skeleton.arms.iter().for_each(|arm| sleeve(m, ROBE, BLEACHED, arm));
    m.within(skeleton.head.scaled(0.85), |m| {
        skull(m, BLEACHED, GHOST, pose.glow.min(2.0), pose.effort);
        antlers(m);
    });
    staff(m, pose);
    if pose.glow > 0.5 {
        m.within(at(pose.hands[LEFT] + v3(0, 0.6, 2.4)).scaled(1.3 * pose.glow), |m| {
            flame(m, GHOST, pose.flutter)
        });
    }
}

fn antlers(m: &mut Model) {
    for side in SIDES {
        let beam =
            [v3(side * 3.0, 0, 4), v3(side * 6.6, -1.4, 6.4), v3(side * 9.0, -3, 10), v3(side * 8.6, -3, 15)];
        m.capsules(BLEACHED, beam, 1.1, 0.4).tone(-0.08);
        for (fork, reach) in [(0, v3(0.4, 3.4, 4.6)), (1, v3(-1.4, 1, 5.4)), (2, v3(4.2, -2, 2.6))] {
            m.capsules(BLEACHED, [beam[fork], beam[fork] + reach * v3(side, 1, 1)], 0.8, 0.3);
        }
    }
}

fn staff(m: &mut Model, pose: &Pose) {
    let staff = pose.held(RIGHT);
    let crook = [v3(0, 0, -19), v3(0, 0, 17), v3(-1.2, 1, 20), v3(-3.6, 2.6, 20.4), v3(-5, 3.6, 18.4)];
    m.capsules(BLEACHED, crook.map(|point| staff.point(point)), 0.7, 0.7).tone(-0.16);
    let hook = staff.point(crook[4]);
    m.within(at(hook.with_z(hook.z.max(8.4))).ry(7.0 * pose.flutter.sin()), |m| {
        m.cone(GOLD, (0, 0, -1.4), (2.9, 0.5, 1.1)).tone(0.1);
        m.cone(GOLD, (0, 0, -7.6), (1.8, 2.6, 0.6));
        for (x, y) in [(-2.2, 0.0), (2.2, 0.0), (0.0, -2.2), (0.0, 2.2)] {
            m.capsules(GOLD, [v3(x, y, -2.4), v3(x, y, -7.4)], 0.35, 0.35);
        }
        if pose.glow > 0.0 {
            m.ellipsoid(GHOST, (0, 0, -4.8), 1.2 + pose.glow).tone(0.12);
        }
    });
}
