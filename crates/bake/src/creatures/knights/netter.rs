//! The netter: a fenman in a hat like a cartwheel, with an eel spear and a weighted net.

use glam::Vec3;

use super::armour::{LEATHER, Outfit, face};
use super::{KnightModel, animations};
use crate::creatures::pose::{LEFT, Pose, RIGHT, attack};
use crate::creatures::rig::Skeleton;
use crate::job::BakeJob;
use crate::material::{Material, RED, SAND, SKIN, STEEL, WOOD, WOOL};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::transform::{at, v3};

const SMOCK: Material = Material::matte(ColorRamp::Water).patterned(|surface| (surface.ramp, 0.2));
const CORDS: usize = 8;

pub(super) fn jobs() -> Vec<BakeJob> {
    let rest_pose = animations::standing().right((-10.5, 3, 23), 0).left((8.5, 3, 21), (-8, 12, 0));
    let wind_up = rest_pose.body((0, -2, 15.4), (10, 6, 26)).right((-6, -2, 39), 0).effort(1);
    // Below zero, the net has left his hand.
    let lunge = animations::lunging(rest_pose).left((9, -2, 20), (14, 14, 0)).effort(-1);
    let impact = lunge.body((0, 3.5, 14.4), (-20, 0, -24)).right((-2.5, 15, 28), 0);
    let follow_through = lunge.body((0, 3.5, 14), (-24, 0, -30)).right((1, 13, 19), 0);
    let netter = KnightModel { name: "netter", scale: 1.0, build_body, rest_pose };
    netter.soldier_animations(attack(rest_pose, wind_up, impact, follow_through))
}

fn build_body(m: &mut Model, skeleton: &Skeleton) {
    Outfit { coat: SMOCK, sleeves: SKIN, legs: SKIN, guards: LEATHER, girth: 1.0 }.build_body(m, skeleton);
    m.within(skeleton.head, |m| {
        face(m);
        m.within(at((0, -0.8, 2.6)).rx(14), |m| {
            m.cone(SAND, (0, 0, 1.2), (8.2, 0.8, 1.9)).tone(0.22);
            m.cone(RED, (0, 0, 1.9), (4, 2.9, 0.5)).tone(0.15);
        });
    });
    m.within(skeleton.pose.held(LEFT), |m| {
        m.capsules(WOOD, [v3(0, 0, -15), v3(0, 0, 12)], 0.75, 0.75).tone(0.2);
        for tine in [-2.6, 0.0, 2.6] {
            m.capsules(STEEL, [v3(0, 0, 11), v3(tine, 0, 13), v3(tine, 0, 19)], 0.8, 0.45).tone(0.3);
        }
    });
    if skeleton.pose.effort >= 0.0 {
        net(m, skeleton.pose.hands[RIGHT], &skeleton.pose);
    }
}

/// It hangs from the hand as a bell, and opens into a wheel as it is whirled.
fn net(m: &mut Model, hand: Vec3, pose: &Pose) {
    let open = pose.effort;
    let knot = |cord: usize, out: f32| {
        let turn = at(0).rz(360.0 * cord as f32 / CORDS as f32 + 22.0 * open * pose.flutter);
        let sway = v3(-2.0 * (1.0 - open), pose.flutter.sin() - 4.0 * pose.wind, 0) * out;
        hand + sway + turn.point((0, (5.5 + 8.0 * open) * out, (-17.0 + 20.0 * open) * out))
    };
    for cord in 0..CORDS {
        m.capsules(WOOL, [hand, knot(cord, 1.0)], 0.5, 0.5).tone(0.2);
        m.ellipsoid(STEEL, knot(cord, 1.0), 1.25).tone(-0.05);
    }
    for out in [0.62, 0.97] {
        m.capsules(WOOL, (0..=CORDS).map(|cord| knot(cord, out)), 0.5, 0.5).tone(0.2);
    }
}
