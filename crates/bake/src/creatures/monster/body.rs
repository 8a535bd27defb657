//! The Duskmaw from the neck down.

use std::f32::consts::TAU;

use glam::Vec3;

use super::head::head;
use crate::creatures::pose::{Pose, RIGHT, SIDES};
use crate::creatures::rig::{Limb, Rig};
use crate::material::{BONE, HIDE, IVORY, MANE, STEEL};
use crate::model::Model;
use crate::transform::{at, v3};

pub(in crate::creatures) const RIG: Rig = Rig {
    hip: Vec3::new(5.0, 0.0, 0.0),
    shoulder: Vec3::new(13.0, 0.0, 18.0),
    head: Vec3::new(0.0, 8.0, 26.0),
    head_shift: Vec3::new(0.0, 3.0, 6.5),
    leg_bone: 10.8,
    arm_bone: 12.5,
};

pub(super) const HEAD_SCALE: f32 = 1.25;

/// Calls `build` with the centre of the right hand's grip.
pub(super) fn palm(m: &mut Model, pose: &Pose, build: impl FnOnce(&mut Model, Vec3)) {
    RIG.build(m, pose, |m, skeleton| {
        let Limb { joint: elbow, end: wrist, .. } = skeleton.arms[RIGHT];
        build(m, wrist + (wrist - elbow).normalize() * 5.0);
    });
}

pub(super) fn monster(m: &mut Model, pose: &Pose) {
    with_head(m, pose, HEAD_SCALE, 1.0);
}

/// The young have larger heads and shorter horns.
pub(in crate::creatures) fn with_head(m: &mut Model, pose: &Pose, head_scale: f32, horns: f32) {
    RIG.build(m, pose, |m, skeleton| {
        skeleton.legs.iter().for_each(|limb| leg(m, limb));
        m.within(at(pose.hips).rz(pose.torso_angles.z * 0.4), |m| tail(m, pose));
        m.within(skeleton.pelvis, haunches);
        m.within(skeleton.torso, trunk);
        m.capsules(HIDE, [skeleton.torso.point((0, 0, 20)), skeleton.head.point((0, -2, -1))], 5.5, 4.4)
            .tone(-0.16);
        skeleton.arms.iter().for_each(|limb| arm(m, limb));
        m.within(skeleton.torso, |m| mane(m, pose));
        m.within(skeleton.head.scaled(head_scale), |m| head(m, pose, horns));
    });
}

fn leg(m: &mut Model, &Limb { side, root: hip, joint: knee, end: ankle }: &Limb) {
    // A hock behind the shin makes it a beast's leg.
    let hock = knee.lerp(ankle, 0.62) + v3(0, -2.6, 0.6);
    m.capsules(HIDE, [hip, knee], 4.6, 3.6).tone(-0.1);
    // Fur on the thigh sets it apart from the arm that hangs before it.
    m.within(at(hip).aimed(knee - hip, (side, 0, 0)), |m| {
        m.capsules(MANE, [v3(0, 0, 0), v3(0, 0, 5)], 5.2, 4.6).tone(-0.08);
        for lock in 0..9 {
            let (sin, cos) = (TAU * lock as f32 / 9.0).sin_cos();
            let (length, tone) = (m.random.between(8.5, 11.5), m.random.jitter(0.07) - 0.05);
            m.capsules(MANE, [v3(3.8 * sin, 3.8 * cos, 2), v3(5.2 * sin, 5.2 * cos, length)], 2.2, 0.4)
                .tone(tone);
        }
    });
    m.capsules(HIDE, [knee, hock, ankle], 3.4, 2.3).blend(0.8).tone(-0.1);
    m.within(at(ankle).rz(-14.0 * side).rx(-3.5 * (ankle.z - 2.2).min(12.0)), |m| {
        m.ellipsoid(HIDE, (0, 2, 0), (3.8, 4.6, 2.3)).blend(1.2).tone(-0.08);
        for x in [-2.6, 0.0, 2.6] {
            m.capsules(BONE, [v3(x, 5, 0.2), v3(x * 1.3, 8.6, -1.4)], 1.2, 0.4);
        }
    });
}

fn tail(m: &mut Model, pose: &Pose) {
    let spine = [0.0, 0.2, 0.4, 0.6, 0.8, 1.0f32].map(|along| {
        let sway = 5.0 * along * (pose.flutter - 2.5 * along).sin();
        let droop = (0.8 - pose.wind) * pose.hips.z * (along * 2.1).sin();
        v3(sway, -4.0 - (19.0 + 4.0 * pose.wind) * along, 1.0 - droop)
    });
    m.capsules(HIDE, spine, 3.6, 1).tone(-0.08);
    for (index, &bone) in spine.iter().enumerate().skip(2) {
        m.capsules(BONE, [bone, bone + v3(0, -3.4, 6.2 - 0.7 * index as f32)], 1.3, 0.3);
    }
}

fn haunches(m: &mut Model) {
    m.ellipsoid(MANE, (0, 0, 0.5), (7.4, 5.8, 4.6)).tone(-0.1);
    for x in [-2.0, 0.0, 2.0f32] {
        m.capsules(MANE, [v3(x, 4.4, 0), v3(x * 0.7, 6, x.abs() - 9.0)], 2.2, 0.5);
    }
}

fn trunk(m: &mut Model) {
    m.ellipsoid(HIDE, (0, 0.6, 7), (6.8, 5.6, 7)).tone(-0.14);
    m.ellipsoid(HIDE, (0, -1, 16), (11.6, 8, 8.4)).blend(3).tone(-0.14);
    for side in SIDES {
        m.ellipsoid(HIDE, (side * 5.0, 5, 15), (5.4, 3.6, 4)).blend(0.6).tone(0.04);
        for z in [5.6, 9.0] {
            m.ellipsoid(HIDE, (side * 2.2, 5, z), (2.3, 1.8, 1.7)).tone(0.1);
        }
        m.ellipsoid(HIDE, (side * 13.4, 0, 18.6), (6, 5.8, 5.4)).blend(1).tone(-0.02);
    }
}

fn arm(m: &mut Model, &Limb { side, root: shoulder, joint: elbow, end: wrist }: &Limb) {
    m.capsules(HIDE, [shoulder, elbow], 4.5, 3).blend(0.6);
    m.capsules(BONE, [elbow, elbow + (elbow - shoulder.midpoint(wrist)).normalize() * 7.0], 2, 0.3);
    m.capsules(HIDE, [elbow.lerp(wrist, 0.2), wrist], 4.2, 2.7).blend(1);
    // The fingers point along z, and y is the back of the hand.
    m.within(at(wrist).aimed(wrist - elbow, (side * 0.7, 0.5, 0.6)), |m| {
        m.cone(STEEL, (0, 0, -1.6), (4, 3.8, 1.3)).tone(-0.16);
        m.ellipsoid(HIDE, (0, 0, 2.8), (4.2, 3, 3.6)).blend(0.6);
        for x in [-2.8, 0.0, 2.8] {
            m.capsules(IVORY, [v3(x, 0.6, 5), v3(x * 1.45, 0.2, 9), v3(x * 1.55, -2.6, 12.6)], 1.35, 0.35)
                .tone(-0.06);
        }
        m.capsules(IVORY, [v3(0, -2.4, 3), v3(0, -5.6, 5), v3(0, -6.4, 8)], 1.3, 0.35).tone(-0.06);
    });
}

/// The hair is geometry, as a noise pattern would slide between frames. The spines show from the side.
fn mane(m: &mut Model, pose: &Pose) {
    m.ellipsoid(MANE, (0, -3, 21.5), (8.6, 6.6, 5.6)).tone(-0.08);
    for _ in 0..52 {
        let down = m.random.between(-0.2, 2.2);
        let x = m.random.jitter(10.0 - 3.6 * down);
        let root = v3(x, -2.0 - 7.2 * down.sin(), 17.5 + 8.6 * down.cos() - x * x * 0.035);
        let stir = 0.7 * (pose.flutter + down * 2.0).sin();
        let tone = m.random.jitter(0.1);
        m.capsules(MANE, [root, root + v3(x * 0.45 + stir, -5.5, 4.0 - 4.5 * down)], 2.3, 0.3).tone(tone);
    }
    for (root, reach) in
        [(v3(0, -8, 21), v3(0, -11, 2)), (v3(0, -9, 16), v3(0, -9.5, -0.5)), (v3(0, -6, 9), v3(0, -8, -3))]
    {
        m.capsules(BONE, [root, root + reach], 2.3, 0.3);
    }
}
