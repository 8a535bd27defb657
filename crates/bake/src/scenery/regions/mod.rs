//! The props of the regions beyond the heath, and the pictures of their weather and their rules.

mod farm_buildings;
mod farmland;
mod fen;
mod pinewood;
mod weather;

use glam::Vec3;

use super::loop_angle;
use crate::job::BakeJob;
use crate::material::Material;
use crate::model::Model;
use crate::noise::noise;
use crate::palette::ColorRamp;
use crate::render::{Camera, render};
use crate::transform::v3;

const SWAY_FRAMES: u32 = 4;

/// Straw in courses, each of which shades the one below.
const THATCH: Material = Material::matte(ColorRamp::Wheat).patterned(|surface| {
    let stalks = noise(surface.position * v3(0.9, 0.9, 0.14));
    let course = ((surface.position.z + 1.5 * stalks) / 7.0).rem_euclid(1.0);
    (surface.ramp, 0.13 * stalks - 0.14 * course)
});
const LIT_WINDOW: Material = Material::matte(ColorRamp::Fire).glowing(0.66);

pub(super) fn jobs() -> Vec<BakeJob> {
    let families = [fen::jobs, pinewood::jobs, farmland::jobs, farm_buildings::jobs, weather::jobs];
    families.into_iter().flat_map(|jobs| jobs()).collect()
}

/// A sheet whose frames are one gust of wind, and whose rows are variants.
fn swaying(name: &str, count: u32, camera: Camera, build: fn(&mut Model, f32)) -> BakeJob {
    BakeJob::sheet(name, SWAY_FRAMES, count, move |frame, variant| {
        render(&Camera { seed: variant.into(), ..camera }, |m| build(m, loop_angle(frame, SWAY_FRAMES)))
    })
}

/// Two slopes that meet in a ridge along y, above `eaves`. `half` is half the width and length, and the whole height.
fn pitched_roof(m: &mut Model, material: Material, eaves: f32, half: Vec3, thickness: f32) {
    let (slope, degrees) = (half.x.hypot(half.z), half.z.atan2(half.x).to_degrees());
    for side in [-1.0, 1.0] {
        m.cuboid(
            material,
            (side * half.x / 2.0, 0, eaves + half.z / 2.0),
            (slope / 2.0 + 1.0, half.y, thickness),
        )
        .rotated((0, side * degrees, 0))
        .round(thickness * 0.8)
        .bump(0.6, 0.25);
    }
}
