//! The parts that the fungal creatures share.

use crate::material::{BONE, Material, SurfacePoint, VOID, WOOL};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::transform::{at, v3};

/// It is pale enough to show in the shade of a cap.
pub(super) const STALK: Material = BONE.patterned(|surface| (surface.ramp, 0.2));

/// A spotted cap of radius 10, which shines in `ramp` while `glow` is above 0.
pub(super) fn cap(m: &mut Model, ramp: ColorRamp, glow: f32, spots: u32) {
    let (skin, spot) = if glow > 0.0 {
        let skin = Material::matte(ramp).glowing(0.28 + 0.1 * glow).patterned(domed);
        (skin, Material::matte(ramp).glowing(0.9))
    } else {
        (Material::matte(ramp).patterned(|surface| (surface.ramp, -0.22)), WOOL)
    };
    // The gills are not self-lit, so they give the cap an outline.
    m.ellipsoid(Material::matte(ramp), (0, 0, -0.5), (10, 10, 1.5)).tone(-0.05);
    m.ellipsoid(skin, (0, 0, 0.6), (9.8, 9.8, 2));
    m.ellipsoid(skin, (0, 0, 2.4), (6.6, 6.6, 3.6)).blend(1.5);
    for index in 0..spots {
        let (out, height, tilt) = if index % 3 == 0 { (3.6, 5.2, -22) } else { (7.4, 2.3, -32) };
        let place = at(0).rz(20 + index * 360 / spots).then(at((0, out, height)).rx(tilt));
        let radius = if spots > 5 { 1.3 } else { 2.0 };
        m.within(place, |m| _ = m.ellipsoid(spot, 0, (radius, radius, 0.7)));
    }
}

/// Self-lit surfaces are flat, so this paints the key light on.
fn domed(surface: &SurfacePoint) -> (ColorRamp, f32) {
    (surface.ramp, 0.3 * (surface.normal.dot(v3(-0.14, 0.7, 0.7)) - 0.4))
}

/// Two slanting hollows for eyes, in the face's space. `left` is the distance of each from the middle.
pub(super) fn scowl(m: &mut Model, light: Material, left: f32, glow: f32) {
    for side in [-1.0, 1.0] {
        m.ellipsoid(VOID, (side * left, 0, 0), (2.3, 1.5, 1.8)).rotated((0, side * -24.0, side * -20.0));
    }
    super::eyes(m, light, (left, 1.1, 0), 1.1, glow.min(2.0));
}
