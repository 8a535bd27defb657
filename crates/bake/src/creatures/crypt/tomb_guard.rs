//! The tomb guard: a broad skeleton in gilded plate, behind a mirror the shape of a tomb's door.

use glam::Vec3;

use super::SPIRIT;
use super::biped::{Biped, BipedGait, HUMAN};
use super::bones::{BLEACHED, body_bones, skull};
use crate::creatures::animations;
use crate::creatures::knights::mirror::GLASS;
use crate::creatures::pose::{LEFT, Pose, RIGHT, SIDES, attack};
use crate::creatures::rig::{Rig, Skeleton};
use crate::job::BakeJob;
use crate::material::{GOLD, Material, RED};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::transform::{at, v3};

const PLATE: Material = GOLD.shiny(0.25);
const VERDIGRIS: Material = Material::matte(ColorRamp::Elven);
const RIG: Rig = Rig {
    hip: Vec3::new(3.6, 0.0, 0.0),
    shoulder: Vec3::new(8.6, 0.0, 10.6),
    head: Vec3::new(0.0, 1.6, 18.4),
    arm_bone: 6.6,
    ..HUMAN
};

pub(super) fn jobs() -> Vec<BakeJob> {
    let rest_pose = animations::standing()
        .body((0, -1, 15), (-5, 0, 0))
        .head_angles((16, 0, 0))
        .feet((-6, -3, 2), (6, 1, 2))
        .right((-13, 2, 16), 0)
        .left((6, 8, 16), (4, 0, -10));
    Biped {
        name: "tomb_guard",
        scale: 1.2,
        rig: &RIG,
        build_body,
        rest_pose,
        gait: BipedGait::Walk,
        falls_apart: true,
    }
    .compact_jobs(bash(rest_pose))
}

/// He heaves the shield up and back, and throws his weight behind it.
fn bash(rest_pose: Pose) -> Vec<Pose> {
    let wind_up = rest_pose
        .body((0, -5, 14), (12, -6, -34))
        .left((10, 1, 27), (26, 8, -16))
        .right((-9, 6, 21), 0)
        .effort(0.7)
        .glow(2);
    let impact = animations::lunging(rest_pose)
        .body((0, 6, 13), (-24, 0, 26))
        .left((1, 21, 17), (-12, 0, 0))
        .right((-13, -2, 19), 0)
        .effort(1);
    attack(rest_pose, wind_up, impact.glow(3), impact.shifted((0, -1, -0.6)).glow(1.5))
}

fn build_body(m: &mut Model, skeleton: &Skeleton) {
    let pose = &skeleton.pose;
    body_bones(m, skeleton);
    for leg in &skeleton.legs {
        m.capsules(VERDIGRIS, [leg.joint, leg.end], 2.8, 2.2);
        m.ellipsoid(PLATE, leg.end + v3(0, 2, -0.4), (2.7, 4, 1.7));
    }
    m.within(skeleton.pelvis, |m| {
        m.cone(VERDIGRIS, (0, 0, -1.4), (7, 5, 3));
        m.cone(PLATE, (0, 0, 2), (5.4, 5.2, 1)).tone(0.1);
    });
    m.within(skeleton.torso, |m| _ = m.ellipsoid(VERDIGRIS, (0, -2.4, 9), (7.6, 4, 5.6)));
    for arm in &skeleton.arms {
        m.within(at(arm.root + v3(arm.side, 0, 1.6)).ry(arm.side * 22.0), |m| {
            m.ellipsoid(PLATE, (0, 0, -1.2), (5.4, 5.2, 1.8)).tone(0.12);
            m.ellipsoid(VERDIGRIS, (0, 0, 0.4), (4.6, 4.4, 3.4)).tone(0.04);
            m.capsules(BLEACHED, [v3(0, 0, 3), v3(arm.side, 0, 7.4)], 1.5, 0.3);
        });
    }
    m.cuboid(PLATE, pose.hands[RIGHT], 2.9).round(1.6).tone(0.1);
    m.within(skeleton.head.scaled(1.1), |m| {
        skull(m, BLEACHED, SPIRIT, pose.glow.min(2.0), pose.effort);
        m.ellipsoid(PLATE, (0, -1, 3), (5.4, 5, 3.4)).tone(0.1);
        // A crest from ear to ear, so that it shows above the shield.
        for plume in -3..=3 {
            m.within(at((0, -1, 2)).ry(plume * 20), |m| {
                m.capsules(RED, [v3(0, 0, 4), v3(0, -0.6, 8)], 1, 1.6).tone(0.14);
            });
        }
    });
    m.within(m.snap(pose.held(LEFT)), |m| shield(m, pose.glow));
}

fn shield(m: &mut Model, glow: f32) {
    // It is self-lit, so that it is a mirror in light of any colour.
    let glass = if glow > 0.0 { GLASS.glowing(0.2 + 0.16 * (glow - 1.0).max(0.0)) } else { GLASS };
    m.cuboid(VERDIGRIS, (0, 2.4, -3), (8, 1.2, 11)).tone(-0.08);
    m.cuboid(glass, (0, 3.4, -3), (7.4, 0.7, 10.6));
    m.prism(PLATE, (0, 2.8, 10.4), (10, 1.6, 2.8)).tone(0.16);
    m.cuboid(PLATE, (0, 2.8, -13.8), (9.4, 1.8, 1)).tone(0.1);
    for side in SIDES {
        m.capsules(PLATE, [v3(side * 8.2, 2.8, -13), v3(side * 8.2, 2.8, 7)], 1.4, 1.4).tone(0.12);
    }
    m.ellipsoid(RED, (0, 4.4, 9.8), 1.4).tone(0.2);
}
