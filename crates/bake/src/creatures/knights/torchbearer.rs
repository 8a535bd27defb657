//! The torchbearer: a long ochre robe, a tall pointed cap and a great torch held high.

use glam::Vec3;

use super::armour::{LEATHER, Outfit, face};
use super::{KnightModel, animations};
use crate::creatures::pose::{Pose, RIGHT, attack};
use crate::creatures::rig::Skeleton;
use crate::job::BakeJob;
use crate::material::{FIRE, GOLD, RUST, STEEL, WOOD, WOOL};
use crate::model::Model;
use crate::transform::{at, v3};

pub(super) fn jobs() -> Vec<BakeJob> {
    let rest_pose = animations::standing().right((-9, 4.5, 34), (-8, -8, 0));
    let wind_up =
        rest_pose.body((0, -2, 15.6), (10, 4, 34)).right((-8, -6, 33), (52, -30, 0)).left((4, 7, 25), 0);
    let lunge = animations::lunging(rest_pose).left((8, -2, 20), 0);
    let impact = lunge.body((0, 3.5, 14.4), (-20, 0, -24)).right((-2.5, 16, 24), (-78, 0, -4)).glow(1.35);
    let follow_through = lunge.body((0, 3.5, 14), (-24, 0, -32)).right((1, 14, 19), (-98, 0, -30));
    let jab = attack(rest_pose, wind_up, impact, follow_through);
    let bearer = KnightModel { name: "torchbearer", scale: 1.0, build_body, rest_pose };
    // In a tunnel he holds the torch low, and has a keg to light with it.
    let stooping = rest_pose.right((-9, 6, 22), (-35, -8, 0));
    let sapper = KnightModel { name: "sapper", build_body: with_keg, rest_pose: stooping, ..bearer };
    bearer.soldier_animations(jab.clone()).into_iter().chain(sapper.mine_animations(jab)).collect()
}

fn with_keg(m: &mut Model, skeleton: &Skeleton) {
    build_body(m, skeleton);
    m.within(skeleton.torso.then(at((0, -9, 0))), crate::scenery::camp::barrel);
}

pub(in crate::creatures) fn build_body(m: &mut Model, skeleton: &Skeleton) {
    let robe = RUST.patterned(|surface| (surface.ramp, 0.1));
    Outfit { coat: robe, sleeves: robe, legs: LEATHER, guards: LEATHER, girth: 0.95 }.build_body(m, skeleton);
    m.within(skeleton.pelvis, |m| {
        m.cone(robe, (0, 0, -4.5), (6.6, 4.4, 4));
        m.cone(WOOL, (0, 0, -8.2), (6.8, 6.5, 0.6));
    });
    m.within(skeleton.torso, |m| _ = m.cone(STEEL, (0, 0, 12), (6.4, 2.6, 1.7)).tone(-0.12));
    m.within(skeleton.head, |m| {
        face(m);
        m.ellipsoid(STEEL, (0, -1, -0.6), (3.6, 3.2, 3.4)).tone(-0.12);
        m.cone(STEEL, (0, -0.2, 4.6), (3.8, 0.3, 3.2)).tone(0.08);
        m.cone(GOLD, (0, -0.2, 1.7), (3.9, 3.7, 0.5));
    });
    let torch = skeleton.pose.held(RIGHT);
    m.within(torch, |m| {
        m.capsules(WOOD, [v3(0, 0, -5), v3(0, 0, 9)], 0.9, 1.2).tone(0.1);
        m.cone(STEEL, (0, 0, 10), (1.4, 3.2, 1.8)).tone(-0.2);
    });
    flame(m, torch.point((0, 0, 13)), &skeleton.pose);
}

/// It burns upward however the torch is held.
fn flame(m: &mut Model, base: Vec3, pose: &Pose) {
    if pose.glow == 0.0 {
        return;
    }
    m.within(at(base).rx(35.0 * pose.wind - pose.root_angles.x).scaled(pose.glow), |m| {
        let (sin, cos) = pose.flutter.sin_cos();
        m.capsules(FIRE, [v3(0, 0, 0.6), v3(0.8 * sin, 0, 4.6), v3(-1.6 * sin, cos, 10.5 + cos)], 3.3, 0.3)
            .tone(0.1);
        for tongue in 0..4 {
            let angle = tongue as f32 * 1.57 + 0.4;
            let outward = v3(angle.cos(), angle.sin(), 0);
            let height = 5.0 + 2.5 * (pose.flutter + angle).sin();
            m.capsules(FIRE, [outward * 2.4, (outward * 3.6).with_z(height)], 1.3, 0.3).tone(-0.24);
        }
    });
}
