//! The overlays `lineage/ID/ANIMATION`: the visible part of what a lineage grows on the Duskmaw.

use glam::Vec3;

use super::body::{self, HEAD_SCALE, RIG};
use super::growths::{self, Mounts};
use super::{ACTIONS, Animation, QUICK_ACTIONS, SCALE, WALKING, portrait_overlay};
use crate::creatures::pose::{Pose, SIDES};
use crate::creatures::{WALKER, animation_with_camera};
use crate::job::BakeJob;
use crate::model::Model;
use crate::palette::{ColorRamp, STEPS};
use crate::render::Camera;
use crate::sprite::{BakedSprite, CLEAR};
use crate::transform::at;

type Growth = fn(&mut Model, &Mounts);

const EMBER_EDGE: usize = 2;
/// Each has hundreds of cells, so it is drawn in few steps of its ramps.
const LINEAGES: [(&str, Growth, [usize; STEPS]); 4] = [
    ("ember", growths::ember, [EMBER_EDGE, EMBER_EDGE, EMBER_EDGE, EMBER_EDGE, 4, 4, 4]),
    ("stone", growths::stone, [0, 0, 3, 3, 3, 5, 5]),
    ("shade", growths::shade, [1, 1, 1, 1, 4, 4, 4]),
    ("beast", growths::beast, [1, 1, 3, 3, 3, 5, 5]),
];

pub(super) fn jobs() -> Vec<BakeJob> {
    let sheets = |(id, growth, steps): (&'static str, Growth, [usize; STEPS])| {
        let job = move |prefix: &str, camera: Camera, (name, poses): Animation| {
            let camera = Camera { shadow: false, steps, ..camera };
            let poses = poses();
            let frames = poses.iter().map(|pose| (*pose, stand_in(pose, &poses))).collect();
            animation_with_camera(
                format!("lineage/{id}/{prefix}{name}"),
                camera,
                frames,
                move |m, (pose, stand_in)| {
                    m.within(at(0).scaled(SCALE), |m| {
                        let shift = head_position(m, pose) - head_position(m, stand_in);
                        m.within(at(shift), |m| overlay(m, stand_in, growth, pose.flutter));
                    });
                },
            )
            .retouched(with_hottest_glow)
        };
        let fighting = WALKING.into_iter().chain(ACTIONS).chain(QUICK_ACTIONS);
        (fighting.map(move |animation| job("", Camera::ISOMETRIC, animation)))
            .chain(WALKING.map(|animation| job("walker_", WALKER, animation)))
            .chain([portrait_overlay(format!("lineage/{id}/portrait"), 1, move |m, pose, _| {
                overlay(m, pose, growth, 0.0)
            })])
    };
    LINEAGES.into_iter().flat_map(sheets).collect()
}

/// The most typical of the poses that are much like `pose`. Growths are drawn for it and moved with the head, so
/// that frames repeat one picture and compress well.
fn stand_in(pose: &Pose, poses: &[Pose]) -> Pose {
    let alike = |one: &Pose, other: &Pose| {
        one.root_angles == other.root_angles
            && one.head_angles.abs_diff_eq(other.head_angles, 9.5)
            && one.torso_angles.abs_diff_eq(other.torso_angles, 21.0)
    };
    let likes = |one: &&Pose| poses.iter().filter(|other| alike(one, other)).count();
    *poses.iter().filter(|other| alike(pose, other)).max_by_key(likes).unwrap_or(pose)
}

fn head_position(m: &mut Model, pose: &Pose) -> Vec3 {
    let mut position = Vec3::ZERO;
    RIG.build(m, pose, |_, skeleton| position = skeleton.head.origin);
    at(0).rotated(pose.root_angles).point(position)
}

/// Only the heart of a flame shines at night, which keeps the glow small.
fn with_hottest_glow(mut sprite: BakedSprite) -> BakedSprite {
    let edge = sprite.glow.pixels_mut().filter(|colour| **colour == ColorRamp::Fire.step(EMBER_EDGE));
    edge.for_each(|colour| *colour = CLEAR);
    sprite
}

fn overlay(m: &mut Model, pose: &Pose, growth: Growth, flutter: f32) {
    m.hold_out(|m| body::monster(m, pose));
    RIG.build(m, pose, |m, skeleton| {
        let mount = |point: Vec3| m.snap(at(skeleton.torso.point(point)).rotated(pose.torso_angles));
        let mounts = Mounts {
            head: skeleton.head.scaled(HEAD_SCALE),
            back: mount(Vec3::new(0.0, -3.0, 21.5)),
            shoulders: SIDES.map(|side| (side, mount(Vec3::new(side * 13.4, 0.0, 18.6)))),
            sway: (flutter + 0.3).sin().signum(),
        };
        growth(m, &mounts);
    });
}
