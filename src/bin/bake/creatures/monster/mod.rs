//! The Duskmaw: a hunched, horned, one-eyed brute, about 55 pixels tall.

mod body;
mod head;
mod moves;

use super::animation;
use crate::job::Job;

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
    animations.into_iter().map(|(name, poses)| animation("monster", name, poses, body::monster)).collect()
}
