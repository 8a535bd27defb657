//! The village's materials.

use glam::{IVec3, Vec2, Vec3, Vec3Swizzles};

use crate::material::{Material, SurfacePoint};
use crate::noise::{fbm, hash_2d, noise};
use crate::palette::ColorRamp;

pub(crate) const BRICK: Material = Material::matte(ColorRamp::Stone).patterned(|surface| {
    let up = if surface.local_normal.z.abs() > 0.7 { surface.local.y } else { surface.position.z };
    (
        surface.ramp,
        0.04 + courses(Vec2::new(surface.across() / 15.0, up / 8.0), 0.14)
            + 0.05 * noise(surface.position * 0.3),
    )
});
pub(crate) const RED_BRICK: Material = Material { ramp: ColorRamp::Mane, ..BRICK };
pub(crate) const PLASTER: Material = Material::matte(ColorRamp::Bone)
    .patterned(|surface| (surface.ramp, 0.12 + 0.07 * fbm(surface.position * 0.05, 3)));
pub(crate) const OCHRE: Material = Material { ramp: ColorRamp::Sand, ..PLASTER };
pub(crate) const PINK: Material = Material { ramp: ColorRamp::Heath, ..PLASTER };
pub(crate) const TILES: Material = Material::matte(ColorRamp::Mane)
    .patterned(|surface| (surface.ramp, 0.1 + courses(surface.local.yx() / Vec2::new(7.0, 8.0), 0.22)));
pub(crate) const SLATES: Material = Material { ramp: ColorRamp::Steel, ..TILES }
    .patterned(|surface| (surface.ramp, courses(surface.local.yx() / 8.0, 0.2) - 0.14));
pub(crate) const THATCH: Material = Material::matte(ColorRamp::Dirt).patterned(|surface| {
    (
        surface.ramp,
        0.14 + 0.16 * noise((surface.local.x * 0.08, surface.local.y * 0.7, 0))
            - 0.14 * (surface.local.x / 20.0).rem_euclid(1.0),
    )
});
pub(crate) const IRON: Material =
    Material::matte(ColorRamp::Steel).patterned(|surface| (surface.ramp, -0.26));
/// Window glass, lit from within.
pub(crate) const PANE: Material = Material::matte(ColorRamp::Fire).glowing(0.62);
pub(crate) const ROCK: Material = Material::matte(ColorRamp::Stone).patterned(|surface| {
    let (tone, to_crack) = facet(surface.position / Vec3::new(30.0, 30.0, 17.0));
    let is_mossy = fbm(surface.position * 0.07, 3) * 0.6 + 0.8 * surface.normal.z > 0.66;
    (
        if is_mossy { ColorRamp::Pine } else { surface.ramp },
        0.1 * tone + 0.05 * noise(surface.position * 0.2) - if to_crack < 0.05 { 0.2 } else { 0.0 },
    )
});
/// Walls of uncut stones.
pub(crate) const RUBBLE: Material = Material::matte(ColorRamp::Stone).patterned(|surface| {
    let (tone, to_joint) = facet(surface.position / Vec3::new(19.0, 19.0, 11.0));
    let soot = 0.0011 * surface.position.z;
    (
        if tone > 0.55 { ColorRamp::Sand } else { surface.ramp },
        if to_joint < 0.09 { -0.26 } else { 0.08 * tone } - soot,
    )
});
/// Plaster that has fallen off the wall in patches.
pub(crate) const OLD_PLASTER: Material =
    PLASTER.patterned(|surface| match fbm(surface.position * 0.021 + 4.0, 3) - 0.003 * surface.position.z {
        0.2.. => {
            (ColorRamp::Stone, courses(Vec2::new(surface.across() / 15.0, surface.position.z / 8.0), 0.14))
        }
        0.16.. => (surface.ramp, -0.16),
        _ => (surface.ramp, 0.04 + 0.04 * noise(surface.position * 0.08)),
    });
pub(crate) const COPPER: Material = Material::matte(ColorRamp::Rust).shiny(0.8);
pub(crate) const CLOTH: Material = Material::matte(ColorRamp::Sand)
    .patterned(|surface| (surface.ramp, 0.07 * noise(surface.position * Vec3::new(0.5, 0.5, 0.1))));
pub(crate) const CHALK: Material = Material::matte(ColorRamp::Wool).patterned(|surface| (surface.ramp, 0.5));
/// The evening, seen through a door or a window.
pub(crate) const TWILIGHT: Material = Material::matte(ColorRamp::Dusk)
    .glowing(0.42)
    .patterned(|surface| (surface.ramp, -0.016 * surface.local.z));

/// Voronoi cells about one unit across: a value from -1 to 1 for the cell, and how far the point is from its edge.
pub(crate) fn facet(point: Vec3) -> (f32, f32) {
    let (mut value, mut nearest, mut second) = (0.0, 9.0, 9f32);
    for corner in 0..8 {
        let cell = point.floor().as_ivec3() + IVec3::new(corner & 1, corner >> 1 & 1, corner >> 2);
        let hash = |salt: i32| hash_2d(cell.x + 977 * salt, cell.y + 613 * cell.z);
        let distance = point.distance(cell.as_vec3() + 0.36 * Vec3::new(hash(0), hash(1), hash(2)));
        if distance < nearest {
            (value, nearest, second) = (hash(3), distance, nearest);
        } else {
            second = second.min(distance);
        }
    }
    (value, second - nearest)
}

pub(crate) const COBBLES: Material = Material::matte(ColorRamp::Stone).patterned(|surface| {
    let wander = Vec2::new(noise(surface.position * 0.05), noise(surface.position * 0.06 + 9.0)) * 4.0;
    let stone = courses((surface.position.xy() + wander) / Vec2::new(8.5, 9.5), 0.2);
    let is_mossy = fbm(surface.position * 0.018, 3) - 2.2 * stone > 0.78;
    (
        if is_mossy { ColorRamp::Grass } else { surface.ramp },
        stone * 0.9 + 0.06 * noise(surface.position * 0.02),
    )
});
pub(crate) const FLAGSTONES: Material = Material::matte(ColorRamp::Stone).patterned(|surface| {
    (
        surface.ramp,
        courses(surface.position.xy() / Vec2::new(34.0, 26.0), 0.07) + 0.08 * fbm(surface.position * 0.06, 3)
            - 0.03,
    )
});

/// Staggered rows of blocks, one unit each way: a tone for each block, and a dark joint of this width between.
pub(crate) fn courses(at: Vec2, joint: f32) -> f32 {
    let row = at.y.floor();
    let along = at.x + 0.5 * row + 0.2 * hash_2d(row as i32, 7);
    let is_joint = at.y - row < joint || along.rem_euclid(1.0) < joint * 0.7;
    if is_joint { -0.24 } else { 0.1 * hash_2d(along.floor() as i32, row as i32) }
}

/// Blades that stand up, as seen from a low eye.
pub(crate) fn turf(surface: &SurfacePoint) -> (ColorRamp, f32) {
    let blades = noise((surface.position.x * 0.8, surface.position.y * 0.16, 1));
    let ramp = if fbm(surface.position * 0.012, 3) + 0.25 * blades > 0.3 {
        ColorRamp::Straw
    } else {
        ColorRamp::Grass
    };
    (ramp, 0.06 + 0.15 * blades + 0.08 * fbm(surface.position * 0.02, 2))
}

pub(crate) fn earth(surface: &SurfacePoint) -> (ColorRamp, f32) {
    let pebble = if noise(surface.position * 0.4) > 0.62 { 0.18 } else { 0.0 };
    (ColorRamp::Dirt, 0.1 * fbm(surface.position * 0.07, 3) + pebble)
}
