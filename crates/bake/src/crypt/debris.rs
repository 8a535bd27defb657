//! Skulls and rubble, which several props share.

use glam::Vec3;

use super::materials::ASHLAR;
use crate::material::{IVORY, VOID};
use crate::model::Model;
use crate::scenery::spiral_point;

pub(crate) fn skull(m: &mut Model) {
    m.ellipsoid(IVORY, (0, 0, 0.8), (3.8, 3.6, 3.4)).tone(0.05);
    m.cuboid(IVORY, (0, 1.4, -2.6), (2.1, 1.8, 1.5)).round(0.7).tone(0.05);
    m.ellipsoid(VOID, (0, 3.1, -1.7), 0.55);
    for x in [-1.7, 1.7] {
        m.ellipsoid(VOID, (x, 2.6, 0.2), 1.3);
    }
}

/// Broken stones over a disc, the largest in the middle.
pub(crate) fn rubble(m: &mut Model, count: u32, radius: f32, largest: Vec3) {
    for index in 0..count {
        let size = largest * (1.0 - 0.65 * index as f32 / count as f32);
        let (tilt, tone) = (m.random.direction() * Vec3::new(25.0, 25.0, 90.0), m.random.between(0.02, 0.14));
        m.cuboid(ASHLAR, spiral_point(index, count, radius).with_z(size.z * 0.7), size)
            .round(0.7)
            .rotated(tilt)
            .tone(tone);
    }
}
