//! The skeleton with its sword and buckler, the hooded bone archer, and their king.

use super::biped::{Biped, BipedGait, HUMAN, wielded};
use super::bones::{BLEACHED, body_bones, skull};
use super::cloth::{Skirt, cape, hood};
use super::{EMBER, VENOM, flame};
use crate::creatures::animations;
use crate::creatures::knights::{archer, captain, swordsman};
use crate::creatures::pose::{LEFT, Pose, SIDES, attack};
use crate::creatures::rig::Skeleton;
use crate::items::{Metal, Weapon};
use crate::job::BakeJob;
use crate::material::{FIRE, GOLD, LEAF, Material, RED, RUST, STEEL, WOOL};
use crate::model::Model;
use crate::transform::{at, v3};

const MOULD: Material = LEAF.patterned(|surface| (surface.ramp, 0.14));

pub(super) fn jobs() -> Vec<BakeJob> {
    let stance = animations::standing()
        .body((0, 0, 15.6), (-6, 0, 0))
        .head_angles((16, 0, 0))
        .feet((-4.6, -2, 2), (4.6, 2, 2));
    let rest_pose = stance.right((-9.5, 5, 20), (-18, -26, 0)).left((8.5, 5, 20), (6, 0, -32));
    let soldier = Biped {
        name: "skeleton",
        scale: 1.15,
        rig: &HUMAN,
        build_body: warrior,
        rest_pose,
        gait: BipedGait::Walk,
        falls_apart: true,
    };
    let bowman = Biped {
        name: "bone_archer",
        scale: 1.1,
        build_body: bowman,
        rest_pose: stance.left((9, 5.5, 21), (-20, 6, 0)),
        ..soldier
    };
    let regal = stance.right((-10.5, 3, 20), (-4, -24, 0)).left((9.5, 3, 18), 0);
    let king = Biped { name: "bone_king", scale: 2.0, build_body: king, rest_pose: regal, ..soldier };
    [
        soldier.jobs([("attack", swordsman::cut(rest_pose))]),
        soldier.mine_jobs(0.8, swordsman::cut(rest_pose)),
        bowman.jobs([("attack", archer::shot(bowman.rest_pose))]),
        king.jobs([("attack", behead(regal)), ("sweep", captain::sweep(regal)), ("summon", summon(regal))]),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn behead(rest_pose: Pose) -> Vec<Pose> {
    let wind_up =
        rest_pose.body((0, -2, 16), (14, 0, 16)).right((-6, -1, 36), (44, -34, 0)).effort(0.6).glow(2);
    let impact = animations::lunging(rest_pose)
        .body((0, 3, 13), (-28, 0, -8))
        .right((-1, 14, 15), (-98, 0, 0))
        .effort(1);
    let follow_through = impact.body((0, 3, 12.4), (-34, 0, -8)).right((-1, 13, 13), (-100, 0, 0));
    attack(rest_pose, wind_up.two_handed(-3), impact.two_handed(-3).glow(2), follow_through.two_handed(-3))
}

/// He lifts a burning hand and dashes it against the floor.
fn summon(rest_pose: Pose) -> Vec<Pose> {
    let calling = rest_pose
        .body((0, -1, 16.4), (12, -6, -10))
        .left((10, 2, 37), 0)
        .head_angles((36, 0, 0))
        .effort(1)
        .glow(3);
    let kneeling = animations::lunging(rest_pose)
        .body((0, 0, 9.5), (-42, 8, 20))
        .left((6, 14, 4), 0)
        .right((-11, 2, 16), (0, -26, 0));
    attack(rest_pose, calling, kneeling.effort(1).glow(3.6), kneeling.glow(2.6))
}

fn warrior(m: &mut Model, skeleton: &Skeleton) {
    body_bones(m, skeleton);
    m.within(skeleton.pelvis, |m| {
        m.cone(RUST, (0, 0, 1), (4, 3.6, 0.8));
        for y in [-2.6, 2.8] {
            m.prism(RED, (0, y, -3.4), (3, 0.7, 4)).rotated((180, 0, 0)).tone(0.1);
        }
    });
    m.within(skeleton.head, |m| skull(m, BLEACHED, EMBER, skeleton.pose.glow, skeleton.pose.effort));
    m.within(wielded(m, &skeleton.pose).scaled(0.68), |m| Weapon::ShortSword.build(m, &Metal::PLAIN, 1.0));
    m.within(skeleton.pose.held(LEFT).rx(-90), |m| {
        m.cone(STEEL, (0, 0, 1.6), (4.8, 4.8, 0.5));
        m.cone(RUST, (0, 0, 2), (3.8, 3.6, 0.5)).tone(0.1);
        m.ellipsoid(STEEL, (0, 0, 2.4), 1.6).tone(0.15);
    });
}

fn bowman(m: &mut Model, skeleton: &Skeleton) {
    body_bones(m, skeleton);
    cape(m, MOULD, skeleton, 14.0);
    m.within(skeleton.torso, |m| {
        for side in SIDES {
            m.capsules(
                MOULD,
                [v3(side * 2.0, 0, 12.6), v3(side * 6.0, 0, 11.8), v3(side * 8.4, 0, 8.5)],
                3,
                0.8,
            );
        }
        for x in [-1.6, 0.0, 1.6] {
            m.capsules(WOOL, [v3(x * 0.4 - 2.0, -5.5, 9), v3(x - 7.0, -6, 19)], 0.5, 0.9).tone(0.25);
        }
    });
    m.within(skeleton.head, |m| {
        m.within(at((0, 0.8, -0.2)).scaled(0.9), |m| skull(m, BLEACHED, VENOM, skeleton.pose.glow, 0.0));
        hood(m, MOULD, (-7.5, 7.0));
    });
    archer::bow(m, skeleton);
}

fn king(m: &mut Model, skeleton: &Skeleton) {
    let pose = &skeleton.pose;
    body_bones(m, skeleton);
    cape(m, RED, skeleton, 26.0);
    Skirt { length: 10.0, flare: 2.6, tatter: 1.0 }.hang(m, STEEL.shiny(0.1), pose);
    m.within(skeleton.pelvis, |m| {
        m.cone(GOLD, (0, 0, 1.6), (5.2, 4.8, 1)).tone(0.08);
        m.ellipsoid(RED, (0, 5, 1.6), 1.3).tone(0.2);
    });
    for leg in &skeleton.legs {
        m.capsules(GOLD, [leg.joint, leg.joint.lerp(leg.end, 0.7)], 2.1, 1.5);
    }
    m.within(skeleton.torso, |m| {
        for side in SIDES {
            m.ellipsoid(GOLD, (side * 6.8, 0, 12), (3.6, 3.2, 2.2)).rotated((0, side * 20.0, 0));
            m.capsules(
                BLEACHED,
                [v3(side * 7.4, 0, 13), v3(side * 10.0, 0, 14.4), v3(side * 10.8, 0, 17.4)],
                1.1,
                0.25,
            );
        }
        m.capsules(
            WOOL,
            [v3(-4.5, -1, 13), v3(-2.6, -3.4, 13.6), v3(2.6, -3.4, 13.6), v3(4.5, -1, 13)],
            1.9,
            1.9,
        )
        .tone(0.2);
    });
    m.within(skeleton.head.scaled(0.88), |m| {
        skull(m, BLEACHED, EMBER, pose.glow.min(2.0), pose.effort);
        crown(m);
    });
    m.within(wielded(m, pose).scaled(0.86), |m| Weapon::Axe.build(m, &Metal::ROYAL, 0.95));
    if pose.glow > 2.0 {
        m.within(at(pose.hands[LEFT]).scaled(pose.glow), |m| flame(m, FIRE, pose.flutter));
    }
}

fn crown(m: &mut Model) {
    m.cone(GOLD, (0, 0, 3.8), (4.4, 4.6, 0.9)).tone(0.1);
    m.ellipsoid(RED, (0, 0, 4.6), (3.6, 3.6, 1.6));
    for point in 0..7 {
        m.within(at(0).rz(point as f32 * 360.0 / 7.0), |m| {
            m.capsules(GOLD, [v3(0, 4, 4.4), v3(0, 5, 8.6)], 1.05, 0.25).tone(0.18);
        });
    }
    m.ellipsoid(RED, (0, 4.7, 3.9), 0.9).tone(0.2);
}
