//! The Duskmaw: a hunched, horned, one-eyed brute, about 55 pixels tall.

pub(super) mod animations;
pub(super) mod body;
mod gear_overlays;
mod growths;
pub(super) mod head;
mod lineage_overlays;
mod weapon_overlays;

use glam::{IVec2, ivec2};

use super::pose::Pose;
use super::{WALKER, animation, animation_with_camera};
use crate::job::BakeJob;
use crate::model::Model;
use crate::render::{Camera, render};
use crate::sheet::Crop;
use crate::sprite::BakedSprite;
use crate::transform::at;

const SCALE: f32 = 0.93;
/// The figure in the inventory: drawn up to its full height, and seen from nearly level.
const PORTRAIT: Camera =
    Camera { pitch: 12.0, scale: 1.62, ao_radius: 6.0, shadow: false, ..Camera::ISOMETRIC };

type Animation = (&'static str, fn() -> Vec<Pose>);

const WALKING: [Animation; 2] = [("idle", animations::idle), ("walk", animations::walk)];
const ACTIONS: [Animation; 9] = [
    ("run", animations::run),
    ("swing", animations::swing),
    ("slash", animations::slash),
    ("roar", animations::roar),
    ("pounce", animations::pounce),
    ("ray", animations::ray),
    ("shut", animations::shut),
    ("eat", animations::eat),
    ("hurt", animations::hurt),
];
/// These pass too quickly for the eye to miss a shadow's soft edge, which costs many bytes.
const QUICK_ACTIONS: [Animation; 4] = [
    ("lurch", animations::lurch),
    ("backswing", animations::backswing),
    ("thrust", animations::thrust),
    ("slam", animations::slam),
];

pub(super) fn jobs() -> Vec<BakeJob> {
    let job = |(name, poses): Animation| animation("monster", name, poses(), figure);
    let quick = QUICK_ACTIONS.map(|action| job(action).retouched(BakedSprite::with_hard_shadow));
    let walker = WALKING.map(|(name, poses)| {
        animation_with_camera(format!("walker/monster/{name}"), WALKER, poses(), figure)
    });
    (WALKING.into_iter().chain(ACTIONS).map(job))
        .chain([job(("death", animations::death)), portrait()])
        .chain(quick)
        .chain(walker)
        .chain(weapon_overlays::jobs())
        .chain(lineage_overlays::jobs())
        .chain(gear_overlays::jobs())
        .collect()
}

fn figure(m: &mut Model, pose: &Pose) {
    m.within(at(0).scaled(SCALE), |m| body::monster(m, pose));
}

fn portrait() -> BakeJob {
    BakeJob::model("portrait/monster", 1, 1, PORTRAIT, |m, _| body::monster(m, &animations::portrait_pose()))
        .cropped(Crop::TopLeft)
}

/// Its anchor is the top-left corner of `portrait/monster`, so that the two are drawn at one point.
fn portrait_overlay(
    name: String,
    frames: u32,
    build: impl Fn(&mut Model, &Pose, u32) + Sync + 'static,
) -> BakeJob {
    BakeJob::sheet(name, frames, 1, move |frame, _| {
        let pose = animations::portrait_pose();
        let figure = render(&PORTRAIT, |m| body::monster(m, &pose));
        let painted = figure.body.enumerate_pixels().filter(|(_, _, colour)| colour[3] > 0);
        let corner = painted.map(|(x, y, _)| ivec2(x as i32, y as i32)).fold(IVec2::MAX, IVec2::min);
        let overlay = render(&PORTRAIT, |m| build(m, &pose, frame));
        BakedSprite { anchor: overlay.anchor + corner - figure.anchor, ..overlay }
    })
}
