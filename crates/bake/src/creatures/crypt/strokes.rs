//! Shapes of many small parts: curves for stalks and tentacles, and sprays of earth, sparks or spores.

use glam::Vec3;

use crate::material::Material;
use crate::model::Model;
use crate::noise::Random;
use crate::transform::ToVec3;

/// Nine points along a cubic Bézier curve.
pub(super) fn curve([start, first, second, end]: [Vec3; 4]) -> [Vec3; 9] {
    std::array::from_fn(|index| {
        let along = index as f32 / 8.0;
        let [near, middle, far] =
            [(start, first), (first, second), (second, end)].map(|(from, to)| from.lerp(to, along));
        near.lerp(middle, along).lerp(middle.lerp(far, along), along)
    })
}

/// Motes that fill the outer half of an ellipsoid. They keep their places in it, so they fly apart as it grows.
pub(super) fn spray(
    m: &mut Model,
    material: Material,
    count: u32,
    centre: impl ToVec3,
    radii: impl ToVec3,
    mote_radius: f32,
) {
    let mut random = Random::new(count.into());
    for _ in 0..count {
        let offset = random.direction() * radii.to_vec3() * random.between(0.5, 1);
        m.ellipsoid(material, centre.to_vec3() + offset, mote_radius * random.between(0.55, 1.2))
            .tone(random.jitter(0.16));
    }
}
