//! A seeded random number generator and value noise. Both are deterministic, so a rebake gives the same bytes.

use glam::{IVec3, Vec3};

use crate::transform::{Number, ToVec3};

/// SplitMix64's finaliser, reduced to -1..1.
fn hash_bits(mut bits: u64) -> f32 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    ((bits ^ bits >> 31) >> 40) as f32 / (1 << 23) as f32 - 1.0
}

const GOLDEN_GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

/// A stream of random numbers that depends on its seed alone.
#[derive(Clone)]
pub(crate) struct Random(u64);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(seed.wrapping_mul(0xd134_2543_de82_ef95))
    }

    /// A number between `-reach` and `reach`.
    pub(crate) fn jitter(&mut self, reach: impl Number) -> f32 {
        self.0 = self.0.wrapping_add(GOLDEN_GAMMA);
        hash_bits(self.0) * reach.to_f32()
    }

    pub(crate) fn between(&mut self, low: impl Number, high: impl Number) -> f32 {
        low.to_f32() + (self.jitter(0.5) + 0.5) * (high.to_f32() - low.to_f32())
    }

    /// A unit vector, with every direction equally likely.
    pub(crate) fn direction(&mut self) -> Vec3 {
        let height = self.jitter(1);
        let (sin, cos) = self.jitter(std::f32::consts::PI).sin_cos();
        (Vec3::new(cos, sin, 0.0) * (1.0 - height * height).sqrt()).with_z(height)
    }
}

fn lattice_value(corner: IVec3) -> f32 {
    let [x, y, z] = corner.to_array().map(|axis| axis as u64 & 0x1f_ffff);
    hash_bits((x << 42 | y << 21 | z).wrapping_add(1).wrapping_mul(GOLDEN_GAMMA))
}

/// Hashes a cell of a grid to a value in -1..1.
pub(crate) fn hash_2d(column: i32, row: i32) -> f32 {
    lattice_value(IVec3::new(column, row, -1))
}

fn interpolate(point: Vec3, value_at: impl Fn(IVec3) -> f32) -> f32 {
    let cell = point.floor();
    let within = point - cell;
    let weight = within * within * (3.0 - 2.0 * within);
    let mix = |from: f32, to: f32, fraction: f32| from + (to - from) * fraction;
    let corner = |x, y, z| value_at(cell.as_ivec3() + IVec3::new(x, y, z));
    let edge = |y, z| mix(corner(0, y, z), corner(1, y, z), weight.x);
    let face = |z| mix(edge(0, z), edge(1, z), weight.y);
    mix(face(0), face(1), weight.z)
}

/// Smooth value noise in -1..1, with features about one unit across.
pub(crate) fn noise(point: impl ToVec3) -> f32 {
    interpolate(point.to_vec3(), lattice_value)
}

/// [`noise`] that repeats every `period` units along x and y.
pub(crate) fn tiling_noise(point: impl ToVec3, period: i32) -> f32 {
    interpolate(point.to_vec3(), |at| {
        lattice_value(IVec3::new(at.x.rem_euclid(period), at.y.rem_euclid(period), at.z))
    })
}

/// Fractal Brownian motion: octaves of [`noise`], each twice as fine in x and y and about half as strong.
pub(crate) fn fbm(point: impl ToVec3, octaves: i32) -> f32 {
    let Vec3 { x, y, z } = point.to_vec3();
    let octave = |index: i32| {
        let fineness = 2f32.powi(index);
        noise((x * fineness, y * fineness, z + 7.0 * index as f32)) * 0.55f32.powi(index)
    };
    (0..octaves).map(octave).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiling_noise_repeats_and_varies() {
        let here = tiling_noise((0.25, 1.5, 3), 4);
        assert_eq!(here, tiling_noise((4.25, -2.5, 3), 4));
        assert_ne!(here, tiling_noise((1.25, 1.5, 3), 4));
    }

    #[test]
    fn random_numbers_fill_their_range() {
        let mut random = Random::new(0);
        let draws: Vec<f32> = (0..500).map(|_| random.between(2, 5)).collect();
        assert!(draws.iter().all(|draw| (2.0..=5.0).contains(draw)));
        assert!(draws.iter().any(|&draw| draw < 2.1) && draws.iter().any(|&draw| draw > 4.9));
    }
}
