//! The ghoul: a starved, hunched corpse-eater whose claws reach the floor.

use glam::Vec3;

use super::biped::{Biped, BipedGait};
use super::eyes;
use crate::creatures::animations;
use crate::creatures::pose::{Pose, SIDES, attack};
use crate::creatures::rig::{Limb, Rig, Skeleton};
use crate::job::BakeJob;
use crate::material::{DIRT, FIRE, IVORY, Material, RED, VOID};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::transform::{at, v3};

const FLESH: Material = Material::matte(ColorRamp::Pallor).patterned(|surface| (surface.ramp, 0.1));
const RIG: Rig = Rig {
    hip: Vec3::new(2.8, 0.0, 0.0),
    shoulder: Vec3::new(6.6, 0.0, 11.6),
    head: Vec3::new(0.0, 2.0, 18.0),
    head_shift: Vec3::ZERO,
    leg_bone: 7.6,
    arm_bone: 9.6,
};

pub(super) fn jobs() -> Vec<BakeJob> {
    let rest_pose = animations::standing()
        .body((0, -5, 13.5), (-42, 0, 0))
        .head_angles((22, 0, 0))
        .feet((-5.5, -5, 2), (5.5, -2, 2));
    let rest_pose = rest_pose.hands((-12, 9, 8), (12, 7, 8)).effort(0.3);
    let wind_up = rest_pose
        .body((0, -6, 15.5), (4, 0, 0))
        .both_hands((15, -4, 39))
        .head_angles((28, 0, 0))
        .effort(1)
        .glow(2);
    let impact = animations::lunging(rest_pose)
        .body((0, 2, 12), (-56, 0, 0))
        .both_hands((6, 27, 14))
        .effort(1)
        .glow(2);
    let ghoul = Biped {
        name: "ghoul",
        scale: 1.2,
        rig: &RIG,
        build_body,
        rest_pose,
        gait: BipedGait::Lumber,
        falls_apart: false,
    };
    let rake = attack(rest_pose, wind_up, impact, impact.both_hands((3, 20, 6)).glow(1));
    ghoul.jobs([("attack", rake.clone())]).into_iter().chain(ghoul.mine_jobs(0.85, rake)).collect()
}

fn build_body(m: &mut Model, skeleton: &Skeleton) {
    for leg in &skeleton.legs {
        m.capsules(FLESH, [leg.root, leg.joint, leg.end], 2.4, 1.2).tone(-0.1);
        m.ellipsoid(FLESH, leg.end + v3(0, 2, -0.8), (2, 3.6, 1.2)).tone(-0.05);
    }
    m.within(skeleton.pelvis, |m| {
        m.ellipsoid(DIRT, 0, (4.2, 3.4, 2.8));
        m.prism(DIRT, (0, 2.6, -3.6), (2.6, 0.8, 3.6)).rotated((180, 0, 0));
    });
    m.within(skeleton.torso, |m| {
        m.capsules(FLESH, [v3(0, 0, 2), v3(0, -1, 7)], 2.3, 3).tone(-0.1);
        m.ellipsoid(FLESH, (0, -1.4, 10.4), (6, 4.8, 4.8)).blend(1.5).tone(-0.06);
        m.capsules(FLESH, [v3(0, 0, 13), v3(0, 1.4, 17)], 2.2, 1.8).tone(-0.15);
        for (y, z) in [(-2.6, 3.4), (-4.6, 6.6), (-5.8, 10.0), (-4.6, 13.4)] {
            m.capsules(IVORY, [v3(0, y, z), v3(0, y - 3.0, z + 0.6)], 1.2, 0.35);
        }
    });
    skeleton.arms.iter().for_each(|limb| arm(m, limb));
    m.within(skeleton.head.scaled(1.15), |m| head(m, &skeleton.pose));
}

fn arm(m: &mut Model, &Limb { side, root, joint, end }: &Limb) {
    m.capsules(FLESH, [root, joint], 2.4, 1.4);
    m.capsules(FLESH, [joint, end], 1.5, 1.9);
    m.within(at(end).aimed(end - joint, (side * 0.5, 0.6, 0.6)), |m| {
        m.ellipsoid(FLESH, (0, 0, 1), (2.7, 1.6, 2.2));
        for x in [-1.9, 0.0, 1.9] {
            m.capsules(RED, [v3(x, 0.3, 2), v3(x * 1.5, 0.2, 5), v3(x * 1.6, -1.8, 7.6)], 0.9, 0.35)
                .tone(0.16);
        }
    });
}

fn head(m: &mut Model, pose: &Pose) {
    m.ellipsoid(FLESH, (0, 0, 0.8), (4, 4.2, 3.7)).tone(0.08);
    m.ellipsoid(VOID, (0, 2.6, -2.6), (2.6, 2, 1.2 + 1.4 * pose.effort));
    m.within(at((0, 0, -2.4)).rx(-14.0 - 34.0 * pose.effort), |m| {
        m.ellipsoid(FLESH, (0, 2, -1.2), (2.9, 3.2, 1));
        m.ellipsoid(RED, (0, 2.6, -0.5), (2, 2.2, 0.7)).tone(0.15);
    });
    for side in SIDES {
        m.ellipsoid(VOID, (side * 1.9, 3, 0.8), (1.6, 1.3, 1.4));
        m.capsules(FLESH, [v3(side * 3.6, 0, 0.8), v3(side * 7.4, -2, 3.8)], 1.5, 0.3);
        m.capsules(IVORY, [v3(side * 1.3, 4, -1.4), v3(side * 1.3, 4.6, -3.6)], 0.7, 0.3).tone(0.2);
    }
    eyes(m, FIRE, (1.9, 3.9, 0.8), 0.9, pose.glow);
}
