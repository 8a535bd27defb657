//! The hookman: a drowned sailor, bloated and hung with weed, who throws a hook on a chain.

use glam::Vec3;

use super::biped::{Biped, BipedGait};
use super::eyes;
use super::strokes::curve;
use crate::creatures::animations;
use crate::creatures::pose::{Pose, RIGHT, SIDES, attack};
use crate::creatures::rig::{Rig, Skeleton};
use crate::job::BakeJob;
use crate::material::{BLUE, FIRE, LEAF, Material, RED, RUST, STEEL, SurfacePoint, VOID};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::transform::{at, v3};

const FLESH: Material = Material::matte(ColorRamp::Elven).patterned(|surface| (surface.ramp, 0.06));
const JERSEY: Material = RED.patterned(striped);
const RIG: Rig = Rig {
    hip: Vec3::new(4.4, 0.0, 0.0),
    shoulder: Vec3::new(9.4, 0.0, 15.0),
    head: Vec3::new(0.0, 3.4, 23.6),
    head_shift: Vec3::ZERO,
    leg_bone: 5.4,
    arm_bone: 7.0,
};

pub(super) fn jobs() -> Vec<BakeJob> {
    let rest_pose = animations::standing()
        .body((0, -1, 11.6), (0, 0, 0))
        .head_angles((16, 6, 0))
        .feet((-6, -1, 2), (6, 1, 2))
        .right((-17, 6, 25), (178, 0, 0))
        .left((14.5, 3, 15), 0)
        .effort(0.3);
    Biped {
        name: "hookman",
        scale: 1.15,
        rig: &RIG,
        build_body,
        rest_pose,
        gait: BipedGait::Lumber,
        falls_apart: false,
    }
    .compact_jobs(throw(rest_pose))
}

/// The hook swings up behind him and flies overarm. The chain pays out as `glow` rises.
fn throw(rest_pose: Pose) -> Vec<Pose> {
    let wind_up = rest_pose
        .body((0, -3, 11.6), (14, 6, 24))
        .right((-13, -6, 39), (40, -24, 0))
        .left((12, 9, 25), 0)
        .glow(1.5);
    let impact =
        animations::lunging(rest_pose).body((0, 3, 10.6), (-20, 0, -24)).left((14, -3, 18), 0).effort(1);
    let flying = impact.right((-6, 19, 26), (282, 0, 0)).glow(2.6);
    attack(rest_pose, wind_up, flying, impact.right((-7, 17, 22), (258, 0, 0)).glow(3))
}

fn striped(surface: &SurfacePoint) -> (ColorRamp, f32) {
    if surface.local.z.rem_euclid(6.4) < 3.2 { (surface.ramp, 0.1) } else { (ColorRamp::Wool, 0.2) }
}

fn build_body(m: &mut Model, skeleton: &Skeleton) {
    let pose = &skeleton.pose;
    for leg in &skeleton.legs {
        m.capsules(BLUE, [leg.root, leg.joint, leg.joint.lerp(leg.end, 0.4)], 4, 3);
        m.ellipsoid(FLESH, leg.end + v3(0, 1.6, -0.2), (2.8, 4.2, 2));
    }
    m.within(m.snap(skeleton.torso), |m| {
        m.ellipsoid(FLESH, (0, 2.4, 4.4), (9.4, 9, 6.4)).tone(0.06);
        m.ellipsoid(JERSEY, (0, 1, 11), (10.6, 10, 8.4));
        m.ellipsoid(VOID, (0, 11.2, 3.6), 0.8);
        for (x, y, length) in [(6.4, 1.0, 9.0), (4.6, -1.0, 15.0), (7.6, -0.8, 9.0)] {
            let strand =
                [v3(x, 0, 18.6), v3(x, 7.0 * y, 18), v3(x, 9.6 * y, 13), v3(x, 10.0 * y, 18.0 - length)];
            m.capsules(LEAF, curve(strand), 1.8, 0.7).tone(0.1);
        }
    });
    for arm in &skeleton.arms {
        m.capsules(FLESH, [arm.root, arm.joint, arm.end], 3.2, 2.7);
        m.ellipsoid(FLESH, arm.end, 3.7).tone(0.06);
        let drip = arm.joint + v3(arm.side + pose.flutter.sin(), -1, -10);
        m.capsules(LEAF, [arm.joint + v3(arm.side * 1.6, 0, 1.6), drip.with_z(drip.z.max(1.0))], 2, 0.6)
            .tone(0.1);
    }
    m.within(skeleton.head.scaled(1.15), |m| head(m, pose));
    hook(m, pose);
}

fn head(m: &mut Model, pose: &Pose) {
    m.ellipsoid(FLESH, (0, 0, 0.6), 4.4).tone(0.1);
    m.ellipsoid(FLESH, (0, 1, -2.4), (5.2, 4.4, 3)).blend(1).tone(0.1);
    m.ellipsoid(VOID, (0, 4.6, -2.4), (2.6, 1.2, 0.8 + 1.4 * pose.effort));
    for side in SIDES {
        m.ellipsoid(VOID, (side * 2.1, 3.4, 1), 1.6);
        m.capsules(LEAF, [v3(side * 3.8, 3, -3), v3(side * 3.2, 5.4, -7.4)], 1.3, 0.5).tone(0.12);
        // The two horns of a bicorne.
        m.capsules(BLUE, [v3(0, -0.6, 5.6), v3(side * 4.6, -0.6, 4.6), v3(side * 9.0, -0.6, 4.6)], 3.6, 0.8);
    }
    eyes(m, FIRE, (2.1, 4.5, 1), 0.95, pose.glow.min(2.0));
}

fn hook(m: &mut Model, pose: &Pose) {
    let links = 2 + (4.0 * (pose.glow - 1.0)).max(0.0) as u32;
    let grip = pose.held(RIGHT);
    for link in 1..=links {
        let (radius, tone) = if link % 2 == 0 { (1.8, 0.05) } else { (1.0, -0.3) };
        m.ellipsoid(RUST, grip.point((0, 0, 1.4 + 2.3 * link as f32)), radius).tone(tone);
    }
    let eye = grip.then(at((0, 0, 2.4 + 2.3 * links as f32)));
    m.within(if pose.glow > 0.5 { m.side_to_camera(eye.rz(20)) } else { eye }, |m| {
        m.capsules(STEEL, [v3(0, 0, 0), v3(0, 0, 6)], 1.3, 1.7).tone(0.25);
        let bend = curve([v3(0, 0, 6), v3(1, 0, 15), v3(-12, 0, 14), v3(-8.6, 0, 3)]);
        m.capsules(STEEL, bend, 1.9, 0.6).tone(0.25);
    });
}
