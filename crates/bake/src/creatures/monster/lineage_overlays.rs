//! The overlays `lineage/ID/ANIMATION`: the visible part of what a lineage grows on the Duskmaw.

use glam::{IVec2, Vec3, ivec2};

use super::body::{self, HEAD_SCALE, RIG};
use super::growths::{self, Mounts};
use super::{ACTIONS, Animation, PORTRAIT, QUICK_ACTIONS, SCALE, WALKING, animations};
use crate::creatures::pose::{Pose, SIDES};
use crate::creatures::{WALKER, animation_with_camera};
use crate::job::BakeJob;
use crate::model::Model;
use crate::palette::STEPS;
use crate::render::{Camera, render};
use crate::sprite::BakedSprite;
use crate::transform::at;

type Growth = fn(&mut Model, &Mounts);

/// Each has hundreds of cells, so it is drawn in few steps of its ramps.
const LINEAGES: [(&str, Growth, [usize; STEPS]); 4] = [
    ("ember", growths::ember, [2, 2, 2, 2, 4, 4, 4]),
    ("stone", growths::stone, [0, 0, 3, 3, 5, 5, 5]),
    ("shade", growths::shade, [1, 1, 1, 1, 4, 4, 4]),
    ("beast", growths::beast, [1, 1, 3, 3, 3, 5, 5]),
];
/// Growths turn with the back in steps of this many degrees. Frames then repeat one picture, and compress well.
const TURN: f32 = 30.0;

pub(super) fn jobs() -> Vec<BakeJob> {
    let sheets = |(id, growth, steps): (&'static str, Growth, [usize; STEPS])| {
        let job = move |prefix: &str, camera: Camera, (name, poses): Animation| {
            let camera = Camera { shadow: false, steps, ..camera };
            animation_with_camera(format!("lineage/{id}/{prefix}{name}"), camera, poses(), move |m, pose| {
                m.within(at(0).scaled(SCALE), |m| overlay(m, pose, growth));
            })
        };
        let fighting = WALKING.into_iter().chain(ACTIONS).chain(QUICK_ACTIONS);
        (fighting.map(move |animation| job("", Camera::ISOMETRIC, animation)))
            .chain(WALKING.map(|animation| job("walker_", WALKER, animation)))
            .chain([portrait(id, growth)])
    };
    LINEAGES.into_iter().flat_map(sheets).map(BakeJob::packed).collect()
}

/// Its anchor is the top-left corner of `portrait/monster`, so that the two are drawn at one point.
fn portrait(id: &str, growth: Growth) -> BakeJob {
    BakeJob::sheet(format!("lineage/{id}/portrait"), 1, 1, move |_, _| {
        let pose = animations::portrait_pose();
        let figure = render(&PORTRAIT, |m| body::monster(m, &pose));
        let painted = figure.body.enumerate_pixels().filter(|(_, _, colour)| colour[3] > 0);
        let corner = painted.map(|(x, y, _)| ivec2(x as i32, y as i32)).fold(IVec2::MAX, IVec2::min);
        let grown = render(&PORTRAIT, |m| overlay(m, &pose, growth));
        BakedSprite { anchor: grown.anchor + corner - figure.anchor, ..grown }
    })
}

fn overlay(m: &mut Model, pose: &Pose, growth: Growth) {
    m.hold_out(|m| body::monster(m, pose));
    RIG.build(m, pose, |m, skeleton| {
        let angles = (pose.torso_angles / TURN).round() * TURN;
        let mount = |point: Vec3| m.snap(at(skeleton.torso.point(point)).rotated(angles));
        let mounts = Mounts {
            head: skeleton.head.scaled(HEAD_SCALE),
            back: mount(Vec3::new(0.0, -3.0, 21.5)),
            shoulders: SIDES.map(|side| (side, mount(Vec3::new(side * 13.4, 0.0, 18.6)))),
            sway: (pose.flutter + 0.3).sin().signum(),
        };
        growth(m, &mounts);
    });
}
