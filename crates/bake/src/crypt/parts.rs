//! Small shapes that several props share.

use super::materials::ASHLAR;
use crate::material::{GOLD, Material};
use crate::model::Model;
use crate::scenery::{cylindrical, spiral_point};
use crate::transform::v3;

/// An oval ring that lies flat.
pub(crate) fn hoop(m: &mut Model, material: Material, radii: (f32, f32), thickness: f32) {
    let rim = (0..=20).map(|step| cylindrical(step * 18, 1, 0) * v3(radii.0, radii.1, 0));
    m.capsules(material, rim, thickness, thickness).tone(0.1);
}

/// A round pedestal with a gilt collar.
pub(super) fn drum(m: &mut Model, radius: f32, height: f32) {
    m.cone(ASHLAR, (0, 0, 1.5), (radius + 5.0, radius + 4.0, 1.5));
    m.cone(ASHLAR, (0, 0, height / 2.0), (radius, radius - 1.5, height / 2.0)).tone(0.04);
    m.cone(GOLD, (0, 0, height - 4.5), (radius - 0.6, radius - 0.6, 0.9));
    m.cone(ASHLAR, (0, 0, height - 1.5), (radius, radius + 2.0, 1.5)).tone(0.08);
}

/// A heap of coins.
pub(crate) fn coins(m: &mut Model, count: u32, radius: f32) {
    for coin in 0..count {
        let (place, tone) = (spiral_point(coin, count, radius), m.random.between(0.1, 0.4));
        m.ellipsoid(GOLD, place.with_z(0.4 * (radius - place.length())), (2, 2, 0.9)).tone(tone);
    }
}
