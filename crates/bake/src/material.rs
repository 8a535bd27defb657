//! What surfaces are made of: a ramp, a shine, a light of their own and a pattern.

use glam::Vec3;

use crate::noise::{dice, fbm, noise};
use crate::palette::Ramp;

#[derive(Clone, Copy)]
pub(crate) struct Material {
    pub(crate) ramp: Ramp,
    /// The tone that a highlight adds.
    pub(crate) specular: f32,
    /// The tone of a self-lit surface, which takes no light and no outline and goes on the glow layer.
    pub(crate) glow: Option<f32>,
    pub(crate) pattern: Option<Pattern>,
}

/// Gives the ramp and the added tone at a spot.
pub(crate) type Pattern = fn(&Spot) -> (Ramp, f32);

/// A point of a surface, as a pattern sees it.
pub(crate) struct Spot {
    pub(crate) ramp: Ramp,
    pub(crate) position: Vec3,
    pub(crate) normal: Vec3,
    /// Position and normal along the primitive's own axes, from its centre.
    pub(crate) local: Vec3,
    pub(crate) local_normal: Vec3,
}

impl Spot {
    /// The horizontal distance along whichever side of the primitive this spot is on.
    pub(crate) fn across(&self) -> f32 {
        if self.local_normal.x.abs() > self.local_normal.y.abs() { self.local.y } else { self.local.x }
    }
}

impl Material {
    pub(crate) const fn matte(ramp: Ramp) -> Self {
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
pub(crate) const BLUE: Material = Material::matte(Ramp::Blue);
pub(crate) const BONE: Material = Material::matte(Ramp::Bone);
pub(crate) const DIRT: Material = Material::matte(Ramp::Dirt);
pub(crate) const FIRE: Material = Material::matte(Ramp::Fire).glowing(0.72);
pub(crate) const GHOST: Material = Material::matte(Ramp::Ghost).glowing(0.7);
pub(crate) const GOLD: Material = Material::matte(Ramp::Gold).shiny(0.5);
pub(crate) const GRASS: Material = Material::matte(Ramp::Grass);
pub(crate) const HEATH: Material = Material::matte(Ramp::Heath);
pub(crate) const HIDE: Material = Material::matte(Ramp::Hide).shiny(0.1);
pub(crate) const IVORY: Material = BONE.shiny(0.3).patterned(|spot| (spot.ramp, 0.16));
pub(crate) const LEAF: Material = Material::matte(Ramp::Leaf);
pub(crate) const MANE: Material = Material::matte(Ramp::Mane);
pub(crate) const MOSSY: Material = STONE.patterned(moss);
pub(crate) const PINE: Material = Material::matte(Ramp::Pine);
pub(crate) const PLANK: Material = WOOD.patterned(planks);
pub(crate) const RED: Material = Material::matte(Ramp::Red);
pub(crate) const RUST: Material = Material::matte(Ramp::Rust);
pub(crate) const SAND: Material = Material::matte(Ramp::Sand);
pub(crate) const SKIN: Material = MANE.patterned(|spot| (spot.ramp, 0.45));
pub(crate) const STEEL: Material = Material::matte(Ramp::Steel).shiny(0.6);
pub(crate) const STONE: Material = Material::matte(Ramp::Stone).patterned(grit);
pub(crate) const STRAW: Material = Material::matte(Ramp::Straw);
pub(crate) const VOID: Material = Material::matte(Ramp::Void);
pub(crate) const WOOD: Material = Material::matte(Ramp::Wood).patterned(grain);
pub(crate) const WOOL: Material = Material::matte(Ramp::Wool);

fn grain(spot: &Spot) -> (Ramp, f32) {
    (spot.ramp, 0.12 * noise(spot.position * Vec3::new(0.9, 0.9, 0.15)))
}

fn grit(spot: &Spot) -> (Ramp, f32) {
    (spot.ramp, 0.07 * fbm(spot.position * 0.2, 3))
}

/// Grit, with moss on what is low or faces up.
fn moss(spot: &Spot) -> (Ramp, f32) {
    let damp = fbm(spot.position * 0.11, 3) + spot.normal.z * 0.4 - spot.position.z * 0.006;
    (if damp > 0.42 { Ramp::Grass } else { spot.ramp }, grit(spot).1)
}

fn planks(spot: &Spot) -> (Ramp, f32) {
    let across = spot.across();
    let board = 0.1 * dice((across / 4.0).floor() as i32, 0);
    let gap = if across.rem_euclid(4.0) < 0.9 { 0.25 } else { 0.0 };
    (spot.ramp, board - gap + 0.06 * noise((across, spot.local.z * 0.15, 0)))
}
