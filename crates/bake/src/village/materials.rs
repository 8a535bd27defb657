//! The village's materials.

use glam::{Vec2, Vec3Swizzles};

use crate::material::{Material, SurfacePoint};
use crate::noise::{fbm, hash_2d, noise};
use crate::palette::ColorRamp;

pub(super) const BRICK: Material = Material::matte(ColorRamp::Stone).patterned(|surface| {
    let up = if surface.local_normal.z.abs() > 0.7 { surface.local.y } else { surface.position.z };
    (
        surface.ramp,
        0.04 + courses(Vec2::new(surface.across() / 15.0, up / 8.0), 0.14)
            + 0.05 * noise(surface.position * 0.3),
    )
});
pub(super) const RED_BRICK: Material = Material { ramp: ColorRamp::Mane, ..BRICK };
pub(super) const PLASTER: Material = Material::matte(ColorRamp::Bone)
    .patterned(|surface| (surface.ramp, 0.12 + 0.07 * fbm(surface.position * 0.05, 3)));
pub(super) const OCHRE: Material = Material { ramp: ColorRamp::Sand, ..PLASTER };
pub(super) const PINK: Material = Material { ramp: ColorRamp::Heath, ..PLASTER };
pub(super) const TILES: Material = Material::matte(ColorRamp::Mane)
    .patterned(|surface| (surface.ramp, 0.1 + courses(surface.local.yx() / Vec2::new(7.0, 8.0), 0.22)));
pub(super) const SLATES: Material = Material { ramp: ColorRamp::Steel, ..TILES }
    .patterned(|surface| (surface.ramp, courses(surface.local.yx() / 8.0, 0.2) - 0.14));
pub(super) const THATCH: Material = Material::matte(ColorRamp::Dirt).patterned(|surface| {
    (
        surface.ramp,
        0.14 + 0.16 * noise((surface.local.x * 0.08, surface.local.y * 0.7, 0))
            - 0.14 * (surface.local.x / 20.0).rem_euclid(1.0),
    )
});
pub(super) const IRON: Material =
    Material::matte(ColorRamp::Steel).patterned(|surface| (surface.ramp, -0.26));
/// Window glass, lit from within.
pub(super) const PANE: Material = Material::matte(ColorRamp::Fire).glowing(0.62);
pub(super) const ROCK: Material = Material::matte(ColorRamp::Stone).patterned(|surface| {
    let strata = (surface.position.z * 0.12 + 1.5 * noise(surface.position * 0.03)).rem_euclid(1.0);
    let is_mossy = fbm(surface.position * 0.04, 3) + 0.5 * surface.normal.z > 0.62;
    (
        if is_mossy { ColorRamp::Pine } else { surface.ramp },
        0.1 * fbm(surface.position * 0.12, 3) - if strata < 0.14 { 0.16 } else { 0.0 },
    )
});

pub(super) const COBBLES: Material = Material::matte(ColorRamp::Stone).patterned(|surface| {
    let wander = Vec2::new(noise(surface.position * 0.05), noise(surface.position * 0.06 + 9.0)) * 4.0;
    let stone = courses((surface.position.xy() + wander) / Vec2::new(8.5, 9.5), 0.2);
    let is_mossy = fbm(surface.position * 0.018, 3) - 2.2 * stone > 0.78;
    (
        if is_mossy { ColorRamp::Grass } else { surface.ramp },
        stone * 0.9 + 0.06 * noise(surface.position * 0.02),
    )
});
pub(super) const FLAGSTONES: Material = Material::matte(ColorRamp::Stone).patterned(|surface| {
    (
        surface.ramp,
        courses(surface.position.xy() / Vec2::new(34.0, 26.0), 0.07) + 0.08 * fbm(surface.position * 0.06, 3)
            - 0.03,
    )
});

pub(super) fn boards(surface: &SurfacePoint) -> (ColorRamp, f32) {
    let grain = 0.08 * noise((surface.position.x * 0.7, surface.position.y * 0.04, 0));
    (ColorRamp::Wood, courses(surface.position.yx() / Vec2::new(110.0, 13.0), 0.09) * 0.8 + grain)
}

/// Staggered rows of blocks, one unit each way: a tone for each block, and a dark joint of this width between.
fn courses(at: Vec2, joint: f32) -> f32 {
    let row = at.y.floor();
    let along = at.x + 0.5 * row + 0.2 * hash_2d(row as i32, 7);
    let is_joint = at.y - row < joint || along.rem_euclid(1.0) < joint * 0.7;
    if is_joint { -0.24 } else { 0.1 * hash_2d(along.floor() as i32, row as i32) }
}

/// Blades that stand up, as seen from a low eye.
pub(super) fn turf(surface: &SurfacePoint) -> (ColorRamp, f32) {
    let blades = noise((surface.position.x * 0.8, surface.position.y * 0.16, 1));
    let ramp = if fbm(surface.position * 0.012, 3) + 0.25 * blades > 0.3 {
        ColorRamp::Straw
    } else {
        ColorRamp::Grass
    };
    (ramp, 0.06 + 0.15 * blades + 0.08 * fbm(surface.position * 0.02, 2))
}

pub(super) fn earth(surface: &SurfacePoint) -> (ColorRamp, f32) {
    let pebble = if noise(surface.position * 0.4) > 0.62 { 0.18 } else { 0.0 };
    (ColorRamp::Dirt, 0.1 * fbm(surface.position * 0.07, 3) + pebble)
}
