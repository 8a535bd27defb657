//! The dazzler: a stooped man in smoked goggles, under a silver star on a pole. Powder flares in the middle of it.

use super::armour::{GLARE, Outfit, face};
use super::{KnightModel, animations};
use crate::creatures::pose::{Pose, RIGHT, SIDES, attack};
use crate::creatures::rig::Skeleton;
use crate::job::BakeJob;
use crate::material::{BLUE, GOLD, Material, STEEL, VOID, WOOD, WOOL};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::transform::{at, v3};

const COAT: Material = BLUE.patterned(|surface| (surface.ramp, 0.08));
const SILVER: Material = STEEL.patterned(|surface| (surface.ramp, 0.24));
const SPARK: Material = Material::matte(ColorRamp::Spirit).glowing(0.75);
/// Where the left hand holds the pole, below the right.
const GRIP: f32 = -5.0;

pub(super) fn jobs() -> Vec<BakeJob> {
    let stooped = animations::standing().body((0, -1, 14.6), (-14, 0, 0)).feet((-4.6, -1, 2), (4.6, 1.5, 2));
    let rest_pose = stooped.right((-6, 7, 22), (12, -14, 0)).two_handed(GRIP);
    // He looks away himself.
    let wind_up = rest_pose
        .body((0, -2, 11), (-6, 0, 0))
        .head_angles((-12, 0, -70))
        .right((-2, 9, 27), (6, 0, 0))
        .glow(2);
    let flash = wind_up.body((0, -3, 10), (8, 0, 0)).right((-2, 8, 29), (14, 0, 0)).effort(1).wind(1);
    let frames = attack(rest_pose, wind_up, flash, flash.effort(0).glow(0.4));
    let dazzler = KnightModel { name: "dazzler", scale: 1.0, build_body, rest_pose };
    dazzler.soldier_animations(frames.into_iter().map(|pose| pose.two_handed(GRIP)).collect())
}

fn build_body(m: &mut Model, skeleton: &Skeleton) {
    Outfit { coat: COAT, sleeves: COAT, legs: COAT, guards: WOOL, girth: 0.95 }.build_body(m, skeleton);
    m.within(skeleton.torso, |m| {
        m.cone(WOOD, (0, -6, 7), (3.2, 3.2, 4)).tone(0.15);
        for band in [4.6, 9.4] {
            m.cone(GOLD, (0, -6, band), (3.4, 3.4, 0.5));
        }
    });
    m.within(skeleton.head, |m| {
        face(m);
        m.ellipsoid(COAT, (0, -0.8, 1), (3.6, 3.5, 3.1)).tone(0.1);
        for side in SIDES {
            m.cone(GOLD, (side * 1.9, 3.2, 0.5), (1.9, 1.9, 0.8)).rotated((90, 0, 0)).tone(0.2);
            m.ellipsoid(VOID, (side * 1.9, 4, 0.5), (1.25, 0.6, 1.25));
        }
    });
    m.within(skeleton.pose.held(RIGHT), |m| {
        m.capsules(WOOD, [v3(0, 0, -11), v3(0, -1, 19)], 0.85, 0.85).tone(0.2);
        m.within(m.side_to_camera(at((0, 0, 20))), |m| star(m, &skeleton.pose));
    });
}

fn star(m: &mut Model, pose: &Pose) {
    let is_flashing = pose.effort > 0.9;
    let metal = if is_flashing { GLARE } else { SILVER };
    m.ellipsoid(metal, 0, (5, 1.5, 5));
    for point in 0..8 {
        let length = (if point % 2 == 0 { 10.5 } else { 7.0 }) * if is_flashing { 1.5 } else { 1.0 };
        m.capsules(metal, [v3(0, 0, 0), at(0).ry(45 * point).point((0, 0, length))], 2.1, 0.4);
    }
    if pose.glow > 0.0 {
        m.ellipsoid(if pose.glow > 1.8 { GLARE } else { SPARK }, 0, 1.0 + 1.7 * pose.glow);
    }
}
