//! The Duskmaw: a hunched, horned, one-eyed brute, about 55 pixels tall.

mod armed;
mod body;
mod head;
mod moves;

use super::{WALKER, animation, filmed};
use crate::job::Job;
use crate::render::Camera;
use crate::sheet::Crop;
use crate::space::at;

const SCALE: f32 = 0.93;

pub(super) fn jobs() -> Vec<Job> {
    let animations = [
        ("idle", moves::idle()),
        ("walk", moves::walk()),
        ("run", moves::run()),
        ("swing", moves::swing()),
        ("slash", moves::slash()),
        ("roar", moves::roar()),
        ("pounce", moves::pounce()),
        ("ray", moves::ray()),
        ("shut", moves::shut()),
        ("eat", moves::eat()),
        ("hurt", moves::hurt()),
        ("death", moves::death()),
    ];
    let job = |(name, poses)| {
        animation("monster", name, poses, |m, pose| m.within(at(0).scaled(SCALE), |m| body::monster(m, pose)))
    };
    let walker = [("idle", moves::idle()), ("walk", moves::walk())].map(|(name, poses)| {
        filmed(format!("walker/monster/{name}"), WALKER, poses, |m, pose| {
            m.within(at(0).scaled(SCALE), |m| body::monster(m, pose))
        })
    });
    animations.map(job).into_iter().chain(walker).chain(armed::jobs()).chain([portrait()]).collect()
}

/// The figure in the inventory: drawn up to its full height, and seen from nearly level.
fn portrait() -> Job {
    let camera = Camera { pitch: 12.0, scale: 1.62, reach: 6.0, shadow: false, ..Camera::MOOR };
    Job::model("portrait/monster", 1, 1, camera, |m, _| body::monster(m, &moves::posing()))
        .cropped(Crop::TopLeft)
}
