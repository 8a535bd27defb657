//! The overlays `weapon/BASE/ANIMATION`: the visible part of a weapon in the Duskmaw's right hand.

use glam::Vec3;

use super::{SCALE, animations, body};
use crate::creatures::animation_with_camera;
use crate::creatures::pose::Pose;
use crate::items::{Metal, Weapon};
use crate::job::BakeJob;
use crate::material::STEEL;
use crate::model::Model;
use crate::render::Camera;
use crate::transform::{Transform, at, v3};

const CAMERA: Camera = Camera { shadow: false, ..Camera::ISOMETRIC };
const SIZE: f32 = 1.35;
const IMPACT_FRAME: usize = 4;

/// A pose, and which way the weapon's tip and its edge point.
#[derive(Clone, Copy)]
struct WeaponPose {
    pose: Pose,
    tip: Vec3,
    edge: Vec3,
    streaks: bool,
}

pub(super) fn jobs() -> Vec<BakeJob> {
    let overlays = |weapon: Weapon| {
        let animations = [
            ("idle", carried(animations::idle(), v3(-0.5, 0.3, 0.85))),
            ("walk", carried(animations::walk(), v3(-0.5, 0.3, 0.85))),
            ("swing", swung(weapon)),
            ("hurt", carried(animations::hurt(), v3(-0.6, 0.1, 0.8))),
            ("ray", carried(animations::ray(), v3(-0.6, 0.1, 0.75))),
        ];
        animations.map(|(name, keyframes)| {
            animation_with_camera(
                format!("weapon/{}/{name}", weapon.name()),
                CAMERA,
                keyframes,
                move |m, keyframe| {
                    m.within(at(0).scaled(SCALE), |m| overlay(m, weapon, keyframe));
                },
            )
        })
    };
    Weapon::ALL.into_iter().flat_map(overlays).collect()
}

/// A weapon that is only being carried. Its tip bobs as the hand swings.
fn carried(poses: Vec<Pose>, tip: Vec3) -> Vec<WeaponPose> {
    let keyframe = |pose: Pose| {
        let nod = v3(0, 0.07 * pose.flutter.sin(), 0);
        WeaponPose { pose, tip: tip + nod, edge: v3(-0.3, 1, -0.5), streaks: false }
    };
    poses.into_iter().map(keyframe).collect()
}

/// A spear is raised level and driven forward. Other weapons are swung over the shoulder and across the body.
fn swung(weapon: Weapon) -> Vec<WeaponPose> {
    let thrusts = weapon == Weapon::Spear;
    let tips = if thrusts {
        [(-3, 7, 6), (-1, 9, 3), (1, 10, 1), (1, 10, 0), (1, 10, -1), (1, 10, -1), (-1, 9, 2), (-3, 7, 6)]
    } else {
        [(-4, 2, 9), (-4, -3, 9), (-4, -7, 6), (-4, -9, 3), (1, 10, 0), (8, 6, -1), (3, 9, 3), (-3, 7, 7)]
    };
    let keyframe = |(frame, (pose, (x, y, z))): (usize, (Pose, (i32, i32, i32)))| {
        let tip = v3(x, y, z);
        WeaponPose { pose, tip, edge: tip.cross(v3(1, 0, 0.6)), streaks: frame == IMPACT_FRAME && !thrusts }
    };
    animations::swing().into_iter().zip(tips).enumerate().map(keyframe).collect()
}

fn overlay(m: &mut Model, weapon: Weapon, keyframe: &WeaponPose) {
    m.hold_out(|m| body::monster(m, &keyframe.pose));
    body::palm(m, &keyframe.pose, |m, palm| {
        let grip = at(palm).aimed(keyframe.tip, keyframe.edge).scaled(SIZE);
        let grip = m.side_to_camera(grip.rz(90));
        m.within(grip, |m| weapon.build(m, &Metal::PLAIN, 1.0));
        if keyframe.streaks {
            streaks(m, grip.rz(-90), weapon.reach());
        }
    });
}

/// Arcs that trail from the tip back toward the wind-up, so that one frame shows the whole stroke.
fn streaks(m: &mut Model, grip: Transform, reach: f32) {
    const SHOULDER: f32 = 16.0;
    m.within(grip.then(at((0, 0, -SHOULDER))), |m| {
        for (along, degrees, width) in [(0.97, 50.0, 1.2), (0.8, 38.0, 0.9), (0.62, 26.0, 0.7)] {
            let point = |step: u8| {
                at(0).rx(7.0 + degrees * f32::from(step) / 8.0).point((0, 0, SHOULDER + reach * along))
            };
            m.capsules(STEEL.glowing(0.9), (0..=8).map(point), width, 0.25);
        }
    });
}
