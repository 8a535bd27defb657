//! Materials. Each has a colour ramp as its albedo, and may have a highlight, emission and a procedural pattern.

use glam::Vec3;

use crate::noise::{fbm, hash_2d, noise};
use crate::palette::ColorRamp;

#[derive(Clone, Copy)]
pub(crate) struct Material {
    pub(crate) ramp: ColorRamp,
    /// The tone that a highlight adds.
    pub(crate) specular: f32,
    /// The tone of an emissive surface. It is not lit or outlined, and it is copied to the glow layer.
    pub(crate) glow: Option<f32>,
    pub(crate) pattern: Option<Pattern>,
}

/// A procedural texture: returns the ramp at a point, and an amount to add to the tone there.
pub(crate) type Pattern = fn(&SurfacePoint) -> (ColorRamp, f32);

/// The input of a pattern: a point on a surface, with its normal and its material's ramp.
pub(crate) struct SurfacePoint {
    pub(crate) ramp: ColorRamp,
    pub(crate) position: Vec3,
    pub(crate) normal: Vec3,
    /// Position and normal along the primitive's own axes, from its centre.
    pub(crate) local: Vec3,
    pub(crate) local_normal: Vec3,
}

impl SurfacePoint {
    /// The horizontal distance along whichever side of the primitive this point is on.
    pub(crate) fn across(&self) -> f32 {
        if self.local_normal.x.abs() > self.local_normal.y.abs() { self.local.y } else { self.local.x }
    }
}

impl Material {
    pub(crate) const fn matte(ramp: ColorRamp) -> Self {
        Self { ramp, specular: 0.0, glow: None, pattern: None }
    }

    pub(crate) const fn shiny(self, specular: f32) -> Self {
        Self { specular, ..self }
    }

    pub(crate) const fn glowing(self, tone: f32) -> Self {
        Self { glow: Some(tone), ..self }
    }

    pub(crate) const fn patterned(self, pattern: Pattern) -> Self {
        Self { pattern: Some(pattern), ..self }
    }
}

pub(crate) const BLOOD: Material = RED.shiny(0.8);
pub(crate) const BLUE: Material = Material::matte(ColorRamp::Blue);
pub(crate) const BONE: Material = Material::matte(ColorRamp::Bone);
pub(crate) const DIRT: Material = Material::matte(ColorRamp::Dirt);
pub(crate) const FIRE: Material = Material::matte(ColorRamp::Fire).glowing(0.72);
pub(crate) const GHOST: Material = Material::matte(ColorRamp::Ghost).glowing(0.7);
pub(crate) const GOLD: Material = Material::matte(ColorRamp::Gold).shiny(0.5);
pub(crate) const GRASS: Material = Material::matte(ColorRamp::Grass);
pub(crate) const HEATH: Material = Material::matte(ColorRamp::Heath);
pub(crate) const HIDE: Material = Material::matte(ColorRamp::Hide).shiny(0.1);
pub(crate) const IVORY: Material = BONE.shiny(0.3).patterned(|surface| (surface.ramp, 0.16));
pub(crate) const LEAF: Material = Material::matte(ColorRamp::Leaf);
pub(crate) const MANE: Material = Material::matte(ColorRamp::Mane);
pub(crate) const MOSSY: Material = STONE.patterned(moss);
pub(crate) const PINE: Material = Material::matte(ColorRamp::Pine);
pub(crate) const PLANK: Material = WOOD.patterned(planks);
pub(crate) const RED: Material = Material::matte(ColorRamp::Red);
pub(crate) const RUST: Material = Material::matte(ColorRamp::Rust);
pub(crate) const SAND: Material = Material::matte(ColorRamp::Sand);
pub(crate) const SKIN: Material = MANE.patterned(|surface| (surface.ramp, 0.45));
pub(crate) const STEEL: Material = Material::matte(ColorRamp::Steel).shiny(0.6);
pub(crate) const STONE: Material = Material::matte(ColorRamp::Stone).patterned(grit);
pub(crate) const STRAW: Material = Material::matte(ColorRamp::Straw);
pub(crate) const VOID: Material = Material::matte(ColorRamp::Void);
pub(crate) const WOOD: Material = Material::matte(ColorRamp::Wood).patterned(grain);
pub(crate) const WOOL: Material = Material::matte(ColorRamp::Wool);

fn grain(surface: &SurfacePoint) -> (ColorRamp, f32) {
    (surface.ramp, 0.12 * noise(surface.position * Vec3::new(0.9, 0.9, 0.15)))
}

fn grit(surface: &SurfacePoint) -> (ColorRamp, f32) {
    (surface.ramp, 0.07 * fbm(surface.position * 0.2, 3))
}

/// [`grit`], with moss on surfaces that are low or face up.
fn moss(surface: &SurfacePoint) -> (ColorRamp, f32) {
    let damp = fbm(surface.position * 0.11, 3) + surface.normal.z * 0.4 - surface.position.z * 0.006;
    (if damp > 0.42 { ColorRamp::Grass } else { surface.ramp }, grit(surface).1)
}

fn planks(surface: &SurfacePoint) -> (ColorRamp, f32) {
    let across = surface.across();
    let board = 0.1 * hash_2d((across / 4.0).floor() as i32, 0);
    let gap = if across.rem_euclid(4.0) < 0.9 { 0.25 } else { 0.0 };
    (surface.ramp, board - gap + 0.06 * noise((across, surface.local.z * 0.15, 0)))
}
