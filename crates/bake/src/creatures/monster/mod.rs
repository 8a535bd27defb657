//! The Duskmaw: a hunched, horned, one-eyed brute, about 55 pixels tall.

mod animations;
mod body;
mod head;
mod weapon_overlays;

use super::{WALKER, animation, animation_with_camera};
use crate::job::BakeJob;
use crate::render::Camera;
use crate::sheet::Crop;
use crate::transform::at;

const SCALE: f32 = 0.93;

pub(super) fn jobs() -> Vec<BakeJob> {
    let animations = [
        ("idle", animations::idle()),
        ("walk", animations::walk()),
        ("run", animations::run()),
        ("swing", animations::swing()),
        ("slash", animations::slash()),
        ("roar", animations::roar()),
        ("pounce", animations::pounce()),
        ("ray", animations::ray()),
        ("shut", animations::shut()),
        ("eat", animations::eat()),
        ("hurt", animations::hurt()),
        ("death", animations::death()),
    ];
    let job = |(name, poses)| {
        animation("monster", name, poses, |m, pose| m.within(at(0).scaled(SCALE), |m| body::monster(m, pose)))
    };
    let walker = [("idle", animations::idle()), ("walk", animations::walk())].map(|(name, poses)| {
        animation_with_camera(format!("walker/monster/{name}"), WALKER, poses, |m, pose| {
            m.within(at(0).scaled(SCALE), |m| body::monster(m, pose))
        })
    });
    animations.map(job).into_iter().chain(walker).chain(weapon_overlays::jobs()).chain([portrait()]).collect()
}

/// The figure in the inventory: drawn up to its full height, and seen from nearly level.
fn portrait() -> BakeJob {
    let camera = Camera { pitch: 12.0, scale: 1.62, ao_radius: 6.0, shadow: false, ..Camera::ISOMETRIC };
    BakeJob::model("portrait/monster", 1, 1, camera, |m, _| body::monster(m, &animations::portrait_pose()))
        .cropped(Crop::TopLeft)
}
