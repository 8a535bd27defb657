//! The stoker: a red imp with bellows as large as itself.

use glam::Vec3;

use super::biped::{Biped, BipedGait};
use super::strokes::curve;
use super::{eyes, flame};
use crate::creatures::animations;
use crate::creatures::pose::{LEFT, Pose, RIGHT, SIDES, attack};
use crate::creatures::rig::{Rig, Skeleton};
use crate::job::BakeJob;
use crate::material::{DIRT, FIRE, GOLD, IVORY, Material, RED, RUST, STEEL, VOID, WOOL};
use crate::model::Model;
use crate::transform::{at, v3};

const HIDE: Material = RED.patterned(|surface| (surface.ramp, 0.16));
/// From the handles of the bellows to their hinge.
const BOARD: f32 = 20.0;
const RIG: Rig = Rig {
    hip: Vec3::new(2.4, 0.0, 0.0),
    shoulder: Vec3::new(4.2, 0.0, 7.4),
    head: Vec3::new(0.0, 1.0, 14.4),
    head_shift: Vec3::ZERO,
    leg_bone: 5.6,
    arm_bone: 4.8,
};

pub(super) fn jobs() -> Vec<BakeJob> {
    let rest_pose = animations::standing()
        .body((0, -6, 11), (-4, 0, 0))
        .head_angles((18, 0, 0))
        .feet((-4, -7, 2), (4, -4, 2))
        .right((-1, 0, 19), 0)
        .left((1, 0, 6), (-84, 0, 0))
        .effort(0.3);
    let filled =
        rest_pose.body((0, -9, 12), (16, 0, 0)).hands((-1, -2, 29), (1, -2, 4)).head_angles((32, 0, 0));
    let emptied = rest_pose.body((0, -5, 9), (-26, 0, 0)).hands((-1, 3, 13), (1, 3, 10)).effort(1);
    Biped {
        name: "stoker",
        scale: 1.05,
        rig: &RIG,
        build_body,
        rest_pose,
        gait: BipedGait::Walk,
        falls_apart: false,
    }
    .compact_jobs(attack(rest_pose, filled.glow(2), emptied.glow(4), emptied.glow(3.2)))
}

fn build_body(m: &mut Model, skeleton: &Skeleton) {
    let pose = &skeleton.pose;
    for limb in skeleton.legs.iter().chain(&skeleton.arms) {
        m.capsules(HIDE, [limb.root, limb.joint, limb.end], 1.8, 1.2);
        m.ellipsoid(HIDE, limb.end + v3(0, 0.8, 0), (2, 2.6, 1.9));
    }
    m.within(skeleton.torso, |m| _ = m.capsules(HIDE, [v3(0, 0.6, 2), v3(0, 0, 7)], 4, 3.2));
    let lift = pose.glow.min(1.0);
    let tail = [
        v3(0, -2, 0),
        v3(0, -10, -5.0 * lift),
        v3(3, -13, 0),
        v3(5.0 + 2.0 * pose.flutter.sin(), -11, 9.0 * lift),
    ];
    let tail = curve(tail.map(|point| pose.hips + point));
    m.capsules(HIDE, tail, 1.3, 0.7);
    m.capsules(HIDE, [tail[8], tail[8] + v3(0, 0, 4)], 2, 0.2);
    m.within(skeleton.head.scaled(1.1), |m| head(m, pose));
    bellows(m, pose);
}

fn head(m: &mut Model, pose: &Pose) {
    m.ellipsoid(HIDE, 0, (5.6, 4.8, 4.8));
    m.ellipsoid(VOID, (0, 3.4, -2.2), (3.6, 1.5, 1.0 + pose.effort));
    for side in SIDES {
        m.capsules(HIDE, [v3(side * 5.0, 0, 0), v3(side * 10.4, -1.6, 2.6)], 2, 0.3);
        m.capsules(
            IVORY,
            [v3(side * 2.8, 0.6, 3.8), v3(side * 4.8, 0.6, 6.6), v3(side * 3.8, 1, 10)],
            1.6,
            0.3,
        );
        m.capsules(IVORY, [v3(side * 1.6, 4.6, -1.4), v3(side * 1.6, 4.9, -2.8)], 0.7, 0.4).tone(0.2);
        m.ellipsoid(VOID, (side * 2.4, 3.6, 1.1), (2, 1.3, 1.5)).rotated((0, side * -26.0, 0));
    }
    eyes(m, FIRE, (2.4, 4.4, 1.1), 1.1, pose.glow.min(2.0));
}

/// They open as far as the hands part, and fall beside the left hand as `glow` dies.
fn bellows(m: &mut Model, pose: &Pose) {
    let [upper, lower] = [RIGHT, LEFT].map(|hand| pose.hands[hand]);
    let gape = ((upper.z - lower.z) / (2.0 * BOARD)).clamp(0.08, 0.7).asin().to_degrees();
    let handles = (lower + Vec3::Z).lerp(upper.midpoint(lower), pose.glow.min(1.0));
    m.within(at(handles).rotated(pose.grips[LEFT]).then(at((0, 0, BOARD))), |m| {
        for pleat in -3..=3i32 {
            m.within(at(0).rx(gape * pleat as f32 / 3.0), |m| {
                let (material, radius, tone) = match pleat.abs() {
                    3 => (RUST, 8.4, -0.06),
                    1 => (WOOL, 8.0, 0.4),
                    _ => (DIRT, 6.8, -0.2),
                };
                m.cone(material, (0, 0, -10.4), (radius, radius, 0.9)).rotated((90, 0, 0)).tone(tone);
                m.prism(material, (0, 0, -2.6), (0.8 * radius, 0.9, 3.6)).tone(tone);
                if pleat.abs() == 3 {
                    m.capsules(RUST, [v3(0, 0, -17), v3(0, 0, -BOARD - 1.0)], 1.2, 1.4);
                    m.cone(GOLD, (0, 0, -10.4), (3, 3, 1.4)).rotated((90, 0, 0)).tone(0.12);
                    m.cone(VOID, (0, 0, -10.4), (1.5, 1.5, 1.6)).rotated((90, 0, 0));
                }
            });
        }
        m.capsules(STEEL, [v3(0, 0, 0), v3(0, 0, 5)], 2.3, 1.3);
        if pose.glow > 0.5 {
            let blast = (pose.glow - 2.0).max(0.0);
            m.within(at((0, 0, 6.5 + 2.0 * blast)).scaled(1.4 + 2.4 * blast), |m| {
                flame(m, FIRE, pose.flutter)
            });
        }
    });
}
