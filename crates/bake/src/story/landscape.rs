//! The ground that the illustrations share: the hilltop, and the causeway over the marsh.

use glam::Vec3;

use super::illustration::Illustration;
use crate::material::{GOLD, GRASS, MOSSY, Material, STONE, STRAW, WOOD};
use crate::model::Model;
use crate::noise::{fbm, noise};
use crate::palette::ColorRamp;

use crate::transform::{at, v3};

pub(super) const TURF: Material = GRASS.patterned(|surface| {
    (
        surface.ramp,
        -0.14 + 0.14 * noise(surface.position * v3(0.5, 0.08, 0.1)) + 0.14 * fbm(surface.position * 0.012, 2),
    )
});
/// Open water, with flats of sedge.
pub(super) const MARSH: Material = GRASS.patterned(|surface| {
    let is_dry = fbm(surface.position * v3(0.004, 0.006, 0), 4) > 0.36;
    (
        if is_dry { ColorRamp::Sedge } else { ColorRamp::Water },
        0.2 * noise(surface.position * v3(0.5, 0.1, 0)) - 0.3,
    )
});

/// A rounded hill, whose top is at a height of 0.
#[derive(Clone, Copy)]
pub(super) struct Hilltop {
    pub top: Vec3,
    pub radii: Vec3,
}

impl Hilltop {
    /// The point of the turf above or below `point`.
    pub fn under(self, point: Vec3) -> Vec3 {
        let off = ((point - self.top) / self.radii).truncate();
        point.with_z(self.top.z + self.radii.z * ((1.0 - off.length_squared()).max(0.0).sqrt() - 1.0))
    }

    pub fn build(self, m: &mut Model, tufts: u32) {
        m.ellipsoid(TURF, self.top - Vec3::Z * self.radii.z, self.radii);
        for _ in 0..tufts {
            let off = v3(m.random.jitter(0.8), m.random.between(-0.8, 0.15), 0) * self.radii;
            let height = m.random.between(5, 13);
            m.within(at(self.under(self.top + off)), |m| tuft(m, height));
        }
    }
}

/// A few blades of grass, bent to the right by the wind.
pub(super) fn tuft(m: &mut Model, height: f32) {
    for _ in 0..4 {
        let (root, tall) =
            (v3(m.random.jitter(3), m.random.jitter(2), -1), height * m.random.between(0.6, 1.2));
        let (lean, tone) = (tall * m.random.between(-0.25, 0.7), m.random.jitter(0.14));
        m.capsules(STRAW, [root, root + v3(0.3 * lean, 0, 0.6 * tall), root + v3(lean, 0, tall)], 0.8, 0.35)
            .tone(tone);
    }
}

pub(super) fn standing_stone(m: &mut Model, height: f32) {
    let lean = m.random.jitter(7);
    m.within(at(0).ry(lean), |m| {
        m.cuboid(MOSSY, (0, 0, 0.3 * height), v3(0.2, 0.11, 0.45) * height)
            .round(0.09 * height)
            .bump(0.02 * height, 7.0 / height);
        m.cuboid(MOSSY, v3(-0.025, 0, 0.72) * height, v3(0.155, 0.1, 0.26) * height)
            .round(0.07 * height)
            .rotated((0, 5, 0))
            .blend(0.06 * height)
            .bump(0.02 * height, 7.0 / height);
    });
}

/// The height of the causeway's paving above the water.
pub(super) const ROAD_LEVEL: f32 = 9.0;

/// A straight road of slabs between rough kerbs, with a post now and then.
pub(super) fn causeway(m: &mut Model, from: Vec3, to: Vec3, half_width: f32) {
    let (way, length) = (to - from).normalize_and_length();
    m.within(at(from).aimed(Vec3::Z, way), |m| {
        m.cuboid(STONE, (0, length / 2.0, 0), (half_width, length / 2.0, ROAD_LEVEL - 2.0)).tone(-0.3);
        for row in 0..(length.min(1500.0) / 22.0) as i32 {
            let y = 22.0 * row as f32;
            for slab in -2..=2 {
                let (x, tone) =
                    ((slab as f32 + 0.25 * (row % 2) as f32) * half_width * 0.38, m.random.jitter(0.13));
                m.cuboid(STONE, (x, y, ROAD_LEVEL - 3.0 + 4.0 * tone), (half_width * 0.175, 9.6, 3))
                    .round(1.6)
                    .tone(tone);
            }
            for side in [-1.0, 1.0] {
                let (size, lean) = (m.random.between(7, 11), m.random.jitter(4));
                m.cuboid(MOSSY, (side * half_width, y, 2), (7, 10.5, size)).round(4).rotated((
                    lean,
                    2.0 * lean,
                    0,
                ));
                if row % 7 == 3 {
                    let x = side * (half_width + 9.0);
                    m.capsules(WOOD, [v3(x, y, 0), v3(x + lean, y, 30.0 + size)], 2.6, 2);
                }
            }
        }
    });
}

/// Clumps of reeds, each by its column, distance and scale.
pub(super) fn reed_beds(picture: &mut Illustration, clumps: &[(i32, i32, f32)]) {
    for &(column, distance, scale) in clumps {
        picture.put(picture.lens.spot(column, distance), 0, scale, |m| {
            for stalk in 0..44 {
                let root = v3(m.random.jitter(20), m.random.jitter(12), 0);
                let height = (46.0 - root.x.abs() * 1.3) * m.random.between(0.5, 1.1);
                let lean = root.x * 0.5 + m.random.between(-5, 9);
                let point = |up: f32| root + v3(lean * up * up, 0, height * up);
                m.capsules(STRAW, [0.0, 0.4, 0.7, 1.0].map(point), 0.6, 0.3).tone(-0.14);
                if stalk % 4 == 0 {
                    m.capsules(WOOD, [0.76, 0.9].map(point), 1.1, 1.1);
                }
            }
        });
    }
}

/// The great Lamp, with the flame at the origin.
pub(super) fn great_lamp(m: &mut Model, flame: Material) {
    m.cone(flame, 0, (6.5, 8.5, 9)).tone(0.25);
    m.cone(GOLD, (0, 0, 14), (12, 1.5, 5));
    m.cone(GOLD, (0, 0, -11), (4, 9, 2));
    for bar in 0..6 {
        m.within(at(0).rz(60 * bar), |m| _ = m.capsules(GOLD, [v3(7, 0, -9), v3(9, 0, 9)], 0.8, 0.8));
    }
}
