//! The moor's ground, props and decals, the 2D effects and interface, and helpers that other places share.

mod cage;
pub(crate) mod camp;
mod decals;
pub(crate) mod fires;
pub(crate) mod flat;
mod ground;
pub(crate) mod noise_2d;
mod regions;
pub(crate) mod shrubs;
pub(crate) mod stones;
mod strongbox;
pub(crate) mod trees;

use glam::Vec3;

use crate::job::BakeJob;
use crate::model::Model;
use crate::render::{Camera, render};
use crate::transform::{Number, v3};

/// The length of a tile's side in model units.
pub(crate) const TILE: f32 = 64.0 * std::f32::consts::FRAC_1_SQRT_2;
/// Cameras that lay a model's x axis along the world's x and y.
pub(crate) const ALONG_X: Camera = Camera { facing: 1.0, ..Camera::ISOMETRIC };
pub(crate) const ALONG_Y: Camera = Camera { facing: 7.0, ..Camera::ISOMETRIC };

pub(crate) fn jobs() -> Vec<BakeJob> {
    let families = [
        ground::jobs,
        trees::jobs,
        shrubs::jobs,
        stones::jobs,
        camp::jobs,
        fires::jobs,
        cage::jobs,
        strongbox::jobs,
        decals::jobs,
        regions::jobs,
        flat::jobs,
    ];
    families.into_iter().flat_map(|jobs| jobs()).collect()
}

/// A sheet whose frames are `build(model, variant)`, each from a seed of its own.
pub(crate) fn variants(
    name: &str,
    count: u32,
    camera: Camera,
    build: impl Fn(&mut Model, usize) + Sync + 'static,
) -> BakeJob {
    BakeJob::sheet(name, count, 1, move |variant, _| {
        render(&Camera { seed: camera.seed + u64::from(variant), ..camera }, |m| build(m, variant as usize))
    })
}

/// A sheet whose frames are `build(model, angle)`, where `angle` is the loop's phase in radians.
pub(crate) fn looping(
    name: &str,
    frames: u32,
    camera: Camera,
    build: impl Fn(&mut Model, f32) + Sync + 'static,
) -> BakeJob {
    BakeJob::model(name, frames, 1, camera, move |m, frame| build(m, loop_angle(frame, frames)))
}

pub(crate) fn loop_angle(frame: u32, frames: u32) -> f32 {
    std::f32::consts::TAU * frame as f32 / frames as f32
}

/// The point `radius` from the z axis, `degrees` round from +x, at `height`.
pub(crate) fn cylindrical(degrees: impl Number, radius: impl Number, height: impl Number) -> Vec3 {
    let (sin, cos) = degrees.to_f32().to_radians().sin_cos();
    v3(cos * radius.to_f32(), sin * radius.to_f32(), height)
}

/// The index-th of `count` points spread evenly over a disc on the ground, on a golden-angle spiral.
pub(crate) fn spiral_point(index: u32, count: u32, radius: impl Number) -> Vec3 {
    cylindrical(index as f32 * 137.5, radius.to_f32() * ((index as f32 + 0.5) / count as f32).sqrt(), 0)
}
