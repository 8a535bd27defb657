//! Rotations whose every bit is the same on all CPUs, for the [`warp`](super::warp).
//!
//! A library's sine differs from one system to the next, and has no vector form. Here a sine is *range reduction* and
//! then a *polynomial*, evaluated by Horner's rule. One float and a vector of them go through the same multiplications
//! and additions, none of them fused, so both round alike.
//!
//! Angles are in half turns, so reducing one is only rounding it. The *magic number* trick rounds by adding 2²³, which
//! leaves an `f32` no bits for a fraction:
//!
//! ```text
//! angle + 2²³    | sign | exponent of 2²³ | 23 bits: the nearest whole number of half turns |
//!                                                        the lowest bit is set if it is odd ^
//! ```

use std::ops::{Add, Mul, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16};

/// 2²³. Adding it to a smaller number rounds that to a whole one.
const ROUNDING_BIAS: f32 = 8_388_608.0;
/// `sin(πt) / t` in powers of `t²`, highest first, fitted for `t` within ±½.
const SINE: [f32; 5] = [0.07699939, -0.59790367, 2.55, -5.167704, std::f32::consts::PI.next_down()];
/// `(1 − cos(πt)) / t²`, likewise.
const VERSINE: [f32; 5] = [0.024165856, -0.23479177, 1.3351798, -4.0587063, 4.934802];

/// One float, or a vector of them.
pub trait Floats:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Add<f32, Output = Self>
    + Sub<f32, Output = Self>
    + Mul<f32, Output = Self>
{
}

impl Floats for f32 {}
impl<S: Simd> Floats for f32x16<S> {}

#[derive(Clone, Copy)]
pub struct Rotation<F> {
    pub sine: F,
    /// 1 less the cosine. The cosine of a small angle is so near 1 that an `f32` would lose most of its bits.
    pub versine: F,
}

/// The rotation by an angle in half turns.
pub fn scalar(angle: f32) -> Rotation<f32> {
    let (half_turns, rotation) = Rotation::reduce(angle);
    if half_turns.to_bits() & 1 == 1 { rotation.plus_half_turn() } else { rotation }
}

/// The same for 16 angles. Both results are worked out, and a mask selects one for each lane.
#[inline(always)]
pub fn vector<S: Simd>(angles: f32x16<S>) -> Rotation<f32x16<S>> {
    let (half_turns, rotation) = Rotation::reduce(angles);
    let (is_odd, further) = ((half_turns.bitcast::<i32x16<S>>() & 1).simd_eq(1), rotation.plus_half_turn());
    Rotation {
        sine: is_odd.select(further.sine, rotation.sine),
        versine: is_odd.select(further.versine, rotation.versine),
    }
}

impl<F: Floats> Rotation<F> {
    /// The nearest whole number of half turns, in the low bits of a float, and the rotation by the rest of `angle`.
    #[inline(always)]
    fn reduce(angle: F) -> (F, Self) {
        let half_turns = angle + ROUNDING_BIAS;
        let rest = angle - (half_turns - ROUNDING_BIAS);
        let square = rest * rest;
        (half_turns, Self { sine: rest * horner(square, SINE), versine: square * horner(square, VERSINE) })
    }

    #[inline(always)]
    fn plus_half_turn(self) -> Self {
        Self { sine: self.sine * -1.0, versine: self.versine * -1.0 + 2.0 }
    }

    /// Both rotations together, by the angle addition formulas.
    #[inline(always)]
    pub fn then(self, other: Self) -> Self {
        let cosine = self.versine * -1.0 + 1.0;
        Self {
            sine: self.sine + (cosine * other.sine - self.sine * other.versine),
            versine: self.versine + (cosine * other.versine + self.sine * other.sine),
        }
    }

    #[inline(always)]
    pub fn apply(self, x: F, y: F) -> (F, F) {
        (x - (x * self.versine + y * self.sine), y + (x * self.sine - y * self.versine))
    }
}

#[inline(always)]
fn horner<F: Floats>(at: F, [fourth, third, second, first, constant]: [f32; 5]) -> F {
    (((at * fourth + third) * at + second) * at + first) * at + constant
}
