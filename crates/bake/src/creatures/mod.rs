//! Creatures and their animations. Each animation is the sheet `creature/KIND/ANIMATION`, in eight facings.

mod animations;
pub(crate) mod cast;
mod crypt;
pub(crate) mod dwarf;
pub(crate) mod knights;
mod miner;
mod monster;
mod pose;
mod residents;
mod rig;
mod sheep;
#[cfg(test)]
mod tests;

use crate::job::BakeJob;
use crate::mine::SIDE_VIEW;
use crate::model::Model;
use crate::render::{Camera, render};

/// Walkers in the village are baked this large, so that they scale well, and seen from nearly level.
pub(crate) const WALKER_SCALE: f32 = 1.7;
pub(crate) const WALKER: Camera =
    Camera { pitch: 14.0, scale: WALKER_SCALE, ao_radius: 6.0, ..Camera::ISOMETRIC };

/// In the mine, creatures face right or left, turned a little toward the viewer.
const SIDE_FACINGS: [f32; 2] = [6.55, 1.45];

pub(crate) fn jobs() -> Vec<BakeJob> {
    [
        monster::jobs(),
        knights::jobs(),
        dwarf::jobs(),
        miner::jobs(),
        sheep::jobs(),
        crypt::jobs(),
        residents::jobs(),
        residents::stray_jobs(),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// The sheet `creature/KIND/NAME`, with one frame for each of `poses`.
fn animation<Pose: Sync + 'static>(
    kind: &str,
    name: &str,
    poses: Vec<Pose>,
    build: impl Fn(&mut Model, &Pose) + Sync + 'static,
) -> BakeJob {
    animation_with_camera(format!("creature/{kind}/{name}"), Camera::ISOMETRIC, poses, build)
}

/// An animation with any name and camera.
fn animation_with_camera<Pose: Sync + 'static>(
    name: String,
    camera: Camera,
    poses: Vec<Pose>,
    build: impl Fn(&mut Model, &Pose) + Sync + 'static,
) -> BakeJob {
    BakeJob::model(name, poses.len() as u32, 8, camera, move |m, frame| build(m, &poses[frame as usize]))
}

/// The sheet `mine/KIND/NAME`, seen from the side.
fn side_view_animation<Pose: Sync + 'static>(
    kind: &str,
    name: &str,
    scale: f32,
    poses: Vec<Pose>,
    build: impl Fn(&mut Model, &Pose) + Sync + 'static,
) -> BakeJob {
    BakeJob::sheet(format!("mine/{kind}/{name}"), poses.len() as u32, 2, move |frame, side| {
        render(&Camera { facing: SIDE_FACINGS[side as usize], scale, ..SIDE_VIEW }, |m| {
            build(m, &poses[frame as usize])
        })
    })
}

/// The poses of a looping animation. `pose_at` is given each frame's phase in radians.
fn cycle<Pose>(frames: u32, pose_at: impl Fn(f32) -> Pose) -> Vec<Pose> {
    (0..frames).map(|frame| pose_at(std::f32::consts::TAU * frame as f32 / frames as f32)).collect()
}
