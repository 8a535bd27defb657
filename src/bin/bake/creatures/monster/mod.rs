//! The Duskmaw: a hunched, horned, one-eyed brute, about 55 pixels tall.

mod body;
mod head;
mod moves;

use super::animation;
use crate::job::Job;
use crate::space::at;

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
        animation("monster", name, poses, |m, pose| m.within(at(0).scaled(0.93), |m| body::monster(m, pose)))
    };
    animations.map(job).into()
}
