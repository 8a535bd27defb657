//! The hornblower: stout, in white and plum, with a great curled horn and a pennant on his back.

use super::armour::{LEATHER, Outfit, face};
use super::{KnightModel, animations};
use crate::creatures::pose::{Pose, RIGHT, SIDES};
use crate::creatures::rig::Skeleton;
use crate::job::BakeJob;
use crate::material::{GOLD, Material, RED, SKIN, VOID, WOOD, WOOL};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::transform::{at, v3};

const PLUM: Material = Material::matte(ColorRamp::Dusk).patterned(|surface| (surface.ramp, -0.17));

pub(super) fn jobs() -> Vec<BakeJob> {
    let stout = animations::standing().body((0, 0, 14.4), (3, 0, 0)).feet((-4.4, -1, 2), (4.4, 1, 2));
    let rest_pose = stout.right((-9, 3, 19), (14, -26, 12)).left((8, 2, 17.5), 0);
    let lifted = stout
        .body((0, 0, 14.6), (13, 0, 0))
        .head_angles((24, 0, 0))
        .right((-1, 7, 28), 0)
        .left((2, 8, 27), 0);
    let blowing = |blast: f32| {
        let pose = lifted
            .body((0, 0.5, 14), (4.0 + 3.0 * blast, 0, 0))
            .right((-1, 9, 27.5 + blast), (7.0 * blast, 0, 0));
        pose.effort(0.7 + 0.3 * blast).wind(0.6)
    };
    let lifting = [0.3, 0.6, 0.85, 1.0].map(|fraction| rest_pose.lerp(lifted, fraction));
    let frames = lifting.into_iter().chain([1.0, 0.0, 1.0, 0.3].map(blowing));
    let frames = frames.enumerate().map(|(frame, pose)| pose.flutter(frame as f32 * 1.57));
    KnightModel { name: "hornblower", scale: 1.0, build_body, rest_pose }.soldier_animations(frames.collect())
}

fn build_body(m: &mut Model, skeleton: &Skeleton) {
    Outfit { coat: PLUM, sleeves: WOOL, legs: WOOL, guards: LEATHER, girth: 1.4 }.build_body(m, skeleton);
    m.within(skeleton.torso, |m| {
        m.ellipsoid(PLUM, (0, 1.6, 4.4), (6.8, 6.2, 5.4)).tone(0.04);
        m.cone(WOOL, (0, 1.5, 3.4), (6.8, 6.8, 0.8)).rotated((0, 14, 0)).tone(0.15);
        pennant(m, &skeleton.pose);
    });
    m.within(skeleton.head, |m| {
        face(m);
        for side in SIDES {
            m.ellipsoid(SKIN, (side * 2.1, 1.8, -1.7), 1.5 + 0.8 * skeleton.pose.effort);
        }
        m.capsules(WOOL, [v3(-2.6, 3, -2.4), v3(0, 3.7, -1.7), v3(2.6, 3, -2.4)], 0.7, 0.7).tone(0.3);
        m.ellipsoid(PLUM, (0.5, -0.8, 2.7), (4.4, 4, 1.9)).rotated((10, 10, 0));
    });
    m.within(skeleton.pose.held(RIGHT), |m| horn(m, 1.0 + 0.22 * skeleton.pose.effort));
}

fn pennant(m: &mut Model, pose: &Pose) {
    m.capsules(WOOD, [v3(1.5, -5, 2), v3(1.5, -5.5, 35)], 0.75, 0.7).tone(0.2);
    m.ellipsoid(GOLD, (1.5, -5.5, 35.6), 1.3).tone(0.2);
    // It flies askew, so that it is not edge-on from the front.
    m.within(at((1.5, -5.5, 30)).rz(22).scaled(1.2), |m| {
        for strip in 0..9 {
            let along = strip as f32;
            let ripple = 0.25 * along * (pose.flutter - along * 0.7).sin();
            let middle = v3(ripple, -1.0 - 1.45 * along, 0.4 * ripple - 0.3 * along * (1.0 - pose.wind));
            let half = v3(0, 0, 3.4 - 0.4 * along);
            m.capsules(if strip < 3 { WOOL } else { RED }, [middle - half, middle + half], 0.95, 0.95)
                .tone(0.2);
        }
    });
}

/// From the mouthpiece behind the hand it dips, then curls up to a bell that faces forward.
fn horn(m: &mut Model, flare: f32) {
    let tube = [(-4.0, 1.5), (0.0, 0.0), (3.5, -2.4), (7.0, -2.0), (9.0, 1.5), (8.4, 5.4), (9.2, 8.6)];
    m.capsules(GOLD, tube.map(|(y, z)| v3(0, y, z)), 0.7, 2.3).tone(0.14);
    m.within(at((0, 9.2, 8.6)).rx(-52).scaled(flare), |m| {
        m.cone(GOLD, (0, 0, 2.2), (2.1, 5, 2.2)).tone(0.2);
        m.ellipsoid(GOLD, (0, 0, 4.3), (3.7, 3.7, 0.4)).tone(-0.3);
        m.ellipsoid(VOID, (0, 0, 4.5), (2, 2, 0.5));
    });
}
