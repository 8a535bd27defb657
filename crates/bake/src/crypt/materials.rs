//! The materials of the crypt's props. Their shaded side is brightened, because the game darkens it again.

use glam::Vec3;

use crate::material::{FIRE, Material, STEEL, SurfacePoint};
use crate::noise::{fbm, noise};
use crate::palette::ColorRamp;

pub(super) const ASHLAR: Material = Material::matte(ColorRamp::Stone)
    .patterned(|surface| (surface.ramp, fill(surface) + 0.05 * fbm(surface.position * 0.25, 3)));
pub(super) const MARBLE: Material =
    Material::matte(ColorRamp::Wool).patterned(|surface| (surface.ramp, 0.5 * fill(surface) - 0.06));
pub(super) const CLAY: Material =
    Material::matte(ColorRamp::Rust).shiny(0.2).patterned(|surface| (surface.ramp, fill(surface)));
pub(super) const OAK: Material = Material::matte(ColorRamp::Wood).patterned(|surface| {
    (
        surface.ramp,
        fill(surface)
            + 0.04
            + 0.1 * noise((surface.local.x * 0.9, surface.local.y * 0.9, surface.local.z * 0.12)),
    )
});
pub(super) const IRON: Material =
    STEEL.shiny(0.3).patterned(|surface| (surface.ramp, 0.5 * fill(surface) - 0.1));
pub(super) const VERDIGRIS: Material = Material::matte(ColorRamp::Water).shiny(0.25).patterned(|surface| {
    let worn = noise(surface.position * Vec3::new(0.6, 0.6, 0.25)) > 0.45;
    (if worn { ColorRamp::Dirt } else { surface.ramp }, fill(surface) + 0.08)
});
pub(super) const SLIME: Material =
    Material::matte(ColorRamp::Pine).shiny(0.6).patterned(|surface| (surface.ramp, 0.1));
pub(super) const GLOWING_COAL: Material = FIRE.glowing(0.4);

/// A fill light, from the side that the key does not reach.
fn fill(surface: &SurfacePoint) -> f32 {
    0.02 + 0.18 * surface.normal.x.max(0.0) * (1.0 - surface.normal.y.max(0.0))
}
