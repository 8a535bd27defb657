//! What the crypt's furniture is made of. Its shaded side is lifted, because the game darkens it again.

use glam::Vec3;

use crate::material::{FIRE, Material, STEEL, Spot};
use crate::noise::{fbm, noise};
use crate::palette::Ramp;

pub(super) const ASHLAR: Material = Material::matte(Ramp::Stone)
    .patterned(|spot| (spot.ramp, fill(spot) + 0.05 * fbm(spot.position * 0.25, 3)));
pub(super) const MARBLE: Material =
    Material::matte(Ramp::Wool).patterned(|spot| (spot.ramp, 0.5 * fill(spot) - 0.06));
pub(super) const CLAY: Material =
    Material::matte(Ramp::Rust).shiny(0.2).patterned(|spot| (spot.ramp, fill(spot)));
pub(super) const OAK: Material = Material::matte(Ramp::Wood).patterned(|spot| {
    (
        spot.ramp,
        fill(spot) + 0.04 + 0.1 * noise((spot.local.x * 0.9, spot.local.y * 0.9, spot.local.z * 0.12)),
    )
});
pub(super) const IRON: Material = STEEL.shiny(0.3).patterned(|spot| (spot.ramp, 0.5 * fill(spot) - 0.1));
pub(super) const VERDIGRIS: Material = Material::matte(Ramp::Water).shiny(0.25).patterned(|spot| {
    let worn = noise(spot.position * Vec3::new(0.6, 0.6, 0.25)) > 0.45;
    (if worn { Ramp::Dirt } else { spot.ramp }, fill(spot) + 0.08)
});
pub(super) const SLIME: Material = Material::matte(Ramp::Pine).shiny(0.6).patterned(|spot| (spot.ramp, 0.1));
pub(super) const GLOWING_COAL: Material = FIRE.glowing(0.4);

/// A second light, from the side that the key does not reach.
fn fill(spot: &Spot) -> f32 {
    0.02 + 0.18 * spot.normal.x.max(0.0) * (1.0 - spot.normal.y.max(0.0))
}
