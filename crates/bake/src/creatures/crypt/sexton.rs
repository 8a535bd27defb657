//! The sexton: a dead gravedigger in a tall hat, stooped under the bell that wakes his customers.

use glam::Vec3;

use super::biped::{Biped, BipedGait, HUMAN, wielded};
use super::cloth::Skirt;
use super::eyes;
use super::strokes::{curve, spray};
use crate::creatures::animations;
use crate::creatures::pose::{Pose, SIDES, attack};
use crate::creatures::rig::{Rig, Skeleton};
use crate::job::BakeJob;
use crate::material::{BLUE, DIRT, GHOST, GOLD, Material, RED, STEEL, VOID};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::transform::{at, v3};

const FLESH: Material = Material::matte(ColorRamp::Pallor).patterned(|surface| (surface.ramp, 0.24));
const RIG: Rig = Rig { head: Vec3::new(0.0, 4.0, 17.0), arm_bone: 7.4, ..HUMAN };

pub(super) fn jobs() -> Vec<BakeJob> {
    let rest_pose = animations::standing()
        .body((0, -4, 14.6), (-30, 0, 0))
        .head_angles((20, 0, 0))
        .feet((-4.4, -4, 2), (4.4, 0, 2))
        .right((-13, 4, 17), (4, -24, 0))
        .left((10, 6, 14), 0);
    Biped {
        name: "sexton",
        scale: 1.15,
        rig: &RIG,
        build_body,
        rest_pose,
        gait: BipedGait::Walk,
        falls_apart: true,
    }
    .compact_jobs(dig(rest_pose))
}

/// He drives the shovel into the floor, and heaves. The earth flies while `glow` is above 2.
fn dig(rest_pose: Pose) -> Vec<Pose> {
    let digging = rest_pose
        .body((0, -6, 12), (-52, 0, 14))
        .head_angles((0, 0, 0))
        .right((-6, 6, 15), (-126, 0, 22))
        .two_handed(-6)
        .glow(2);
    let heaving = animations::lunging(rest_pose)
        .body((0, 0, 15.4), (0, 0, -10))
        .head_angles((30, 0, 0))
        .right((-7, 10, 27), (-38, -14, 0))
        .two_handed(-6)
        .effort(1);
    attack(rest_pose, digging, heaving.glow(2.4), heaving.right((-8, 7, 29), (-8, -18, 0)).glow(3))
}

fn build_body(m: &mut Model, skeleton: &Skeleton) {
    let pose = &skeleton.pose;
    Skirt { length: 10.0, flare: 2.6, tatter: 0.5 }.hang(m, BLUE, pose);
    for leg in &skeleton.legs {
        m.capsules(DIRT, [leg.joint, leg.end], 1.7, 2).tone(-0.08);
        m.ellipsoid(DIRT, leg.end + v3(0, 2, -0.4), (2.4, 4, 1.8));
    }
    m.within(skeleton.torso, |m| {
        m.capsules(BLUE, [v3(0, 0, 2), v3(0, -1.6, 9.4)], 4, 6.2).tone(0.04);
        m.ellipsoid(RED, (0, 2, 13.4), (4.8, 4.4, 2.2)).tone(0.12);
    });
    for arm in &skeleton.arms {
        m.capsules(BLUE, [arm.root, arm.joint, arm.joint.lerp(arm.end, 0.6)], 2.4, 2).tone(0.08);
        m.ellipsoid(FLESH, arm.end, 2.7);
    }
    m.within(skeleton.head.scaled(1.1), |m| head(m, pose));
    bell(m, skeleton);
    m.within(wielded(m, pose), shovel);
    if pose.glow > 2.0 {
        let flight = pose.glow - 2.0;
        spray(
            m,
            DIRT,
            13,
            (-4, 24.0 + 12.0 * flight, 44.0 - 16.0 * flight),
            5.0 + 8.0 * flight,
            3.2 - flight,
        );
    }
}

fn head(m: &mut Model, pose: &Pose) {
    m.ellipsoid(FLESH, 0, (4.4, 4.4, 4.4));
    m.ellipsoid(FLESH, (0, 2.4, -4.4 - pose.effort), (2.6, 2.4, 2)).blend(1);
    m.ellipsoid(VOID, (0, 3.7, -3), (2.2, 1.2, 0.8 + pose.effort));
    m.capsules(FLESH, [v3(0, 4, 0), v3(0, 6.6, -1.4)], 1, 0.6);
    for side in SIDES {
        m.ellipsoid(VOID, (side * 2.1, 3.3, 0.5), (1.7, 1.3, 1.6));
    }
    eyes(m, GHOST, (2.1, 4.2, 0.5), 1.0, pose.glow.min(2.0));
    m.within(at((0, -0.6, 3.6)).rx(8).ry(8), |m| {
        m.cone(STEEL.shiny(0.0), 0, (6.6, 6.6, 0.55)).tone(-0.2);
        m.cone(STEEL.shiny(0.0), (0, 0, 4.4), (3.5, 4.3, 4)).tone(-0.16);
        m.cone(RED, (0, 0, 1.6), (3.9, 4, 1)).tone(0.15);
    });
}

/// It hangs from a crook that is strapped to his back.
fn bell(m: &mut Model, skeleton: &Skeleton) {
    let pose = &skeleton.pose;
    let foot = skeleton.torso.point((1, -6, 6));
    let rise = 1.0 - 0.9 * pose.scatter;
    let crook = [v3(0, 0, 0), v3(0, -7, 22), v3(9, -1, 36), v3(11, 1, 25)];
    let crook = curve(crook.map(|point| foot + point * v3(1, 1, rise)));
    m.capsules(DIRT, crook, 1.1, 0.8).tone(0.1);
    m.within(at(crook[8]).ry(16.0 * pose.flutter.sin() + 70.0 * pose.scatter), |m| {
        m.ellipsoid(GOLD, (0, 0, -2.8), 3).tone(0.16);
        m.cone(GOLD, (0, 0, -5.4), (4, 2.9, 2.2)).tone(0.16);
        m.cone(GOLD, (0, 0, -8), (5.2, 3.9, 0.8)).tone(0.22);
        m.ellipsoid(STEEL, (0, 0, -10.6), 1.4);
    });
}

fn shovel(m: &mut Model) {
    m.capsules(DIRT, [v3(0, 0, -11), v3(0, 0, 13)], 1, 1).tone(0.18);
    m.capsules(DIRT, [v3(-2.6, 0, -11), v3(2.6, 0, -11)], 1, 1).tone(0.18);
    let blade = STEEL.shiny(0.2);
    m.cuboid(blade, (0, 0, 16), (5.4, 0.7, 4)).tone(0.2);
    m.ellipsoid(blade, (0, 0, 19.6), (5.6, 0.9, 6.6)).tone(0.2);
    m.capsules(blade, [v3(0, 0, 10), v3(0, 0, 18)], 1.6, 0.9);
}
