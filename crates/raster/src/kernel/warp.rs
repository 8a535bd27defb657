//! Where night vision reads each pixel from.
//!
//! The pixel `x`, `y` from the centre is turned about it by `a = 2π · twist · (x/h) · (y/h)`, and reads from
//! `(x·cos a − y·sin a, y·cos a + x·sin a)`, truncated toward zero. Negating `x` or `y` negates the same part
//! of the result, so a map of one quadrant serves all four.

use std::ops::{Add, Mul, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x16, i32x16, u32x16};

use super::Kernels;
use crate::Rect;
use crate::aligned::Aligned;
use crate::workers::Workers;

/// Pixels turned at a time. Along a row the angle grows evenly, so each turn is that of its step's first pixel and
/// then that of its lane. Only those few need sines.
const STEP: usize = 16;
/// Rows of the map that a thread takes at a time.
const ROWS_A_JOB: usize = 32;
/// A smaller map is made sooner than a second thread wakes.
const LEAST_TO_SHARE: usize = 100_000;

/// A twist on a frame of some size.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Warp {
    pub frame: Rect,
    /// The angle, in half turns, for each unit of `x · y`.
    rate: f32,
}

impl Warp {
    pub fn new(twist: f32, size: (u32, u32)) -> Self {
        let twist = if twist > 0.0 { f64::from(twist.min(1.0)) } else { 0.0 };
        let height = f64::from(size.1);
        Self { frame: Rect::of_size(size), rate: (2.0 * twist / (height * height)) as f32 }
    }

    pub fn centre(self) -> (i32, i32) {
        (self.frame.w / 2, self.frame.h / 2)
    }

    /// The pixel that `x`, `y` reads, if it is inside the frame.
    pub fn source(self, x: i32, y: i32) -> Option<(i32, i32)> {
        self.unfold(x, y, |across, down| self.scalar(across, down))
    }

    /// Finds the source of any pixel from the offsets of the bottom-right quadrant.
    #[inline]
    fn unfold(self, x: i32, y: i32, quadrant: impl Fn(usize, usize) -> Offset) -> Option<(i32, i32)> {
        let (centre_x, centre_y) = self.centre();
        let Offset(packed) = quadrant(x.abs_diff(centre_x) as usize, y.abs_diff(centre_y) as usize);
        let (across, down) = (i32::from(packed as i16), i32::from((packed >> 16) as i16));
        let source_x = if x < centre_x { centre_x - across } else { centre_x + across };
        let source_y = if y < centre_y { centre_y - down } else { centre_y + down };
        self.frame.contains(source_x, source_y).then_some((source_x, source_y))
    }

    fn scalar(self, x: usize, y: usize) -> Offset {
        let [step, lane] = [x - x % STEP, x % STEP].map(|x| {
            let (half_turns, turn) = Turn::within_a_half(x as f32 * (y as f32 * self.rate));
            if half_turns.to_bits() & 1 == 1 { turn.and_a_half() } else { turn }
        });
        let (across, down) = lane.then(step).apply(x as f32, y as f32);
        Offset((down as i32 as u32) << 16 | across as i32 as u32 & 0xffff)
    }

    #[inline(always)]
    fn vector<S: Simd>(self, simd: S, y: usize, row: &mut [u32]) {
        let (mut x, rate) = (f32x16::from_fn(simd, |lane| lane as f32), y as f32 * self.rate);
        let (lanes, mut firsts, y) = (turns(x * rate), x * STEP as f32, f32x16::splat(simd, y as f32));
        for steps in row.as_chunks_mut::<STEP>().0.chunks_mut(STEP) {
            let Turn { sine, versine } = turns(firsts * rate);
            for (offsets, (&sine, &versine)) in steps.iter_mut().zip(sine.iter().zip(versine.iter())) {
                let step = Turn { sine: f32x16::splat(simd, sine), versine: f32x16::splat(simd, versine) };
                let (across, down) = lanes.then(step).apply(x, y);
                let (across, down): (i32x16<S>, i32x16<S>) = (across.to_int(), down.to_int());
                ((down << 16) | (across & 0xffff)).bitcast::<u32x16<S>>().store_array(offsets);
                x += STEP as f32;
            }
            firsts += (STEP * STEP) as f32;
        }
    }
}

/// A source's offset from the centre as two `i16`: across in the low half, down in the high.
struct Offset(u32);

/// Adding this to a smaller number rounds it to a whole one, which is then the low bits of the sum.
const ROUNDER: f32 = 8_388_608.0;

/// One float or many. They go through the same multiplications and additions, none fused, so every level of every
/// CPU rounds alike. A library's sine gives no such promise.
trait Floats:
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
struct Turn<F> {
    sine: F,
    /// 1 less the cosine, which keeps the bits of a small turn.
    versine: F,
}

impl<F: Floats> Turn<F> {
    /// The nearest whole number of half turns to `angle`, in the low bits of a float, and the turn by what is left.
    #[inline(always)]
    fn within_a_half(angle: F) -> (F, Self) {
        let half_turns = angle + ROUNDER;
        let rest = angle - (half_turns - ROUNDER);
        let square = rest * rest;
        (
            half_turns,
            Self { sine: rest * polynomial(square, SINE), versine: square * polynomial(square, VERSINE) },
        )
    }

    #[inline(always)]
    fn and_a_half(self) -> Self {
        Self { sine: self.sine * -1.0, versine: self.versine * -1.0 + 2.0 }
    }

    /// Both turns together.
    #[inline(always)]
    fn then(self, other: Self) -> Self {
        let cosine = self.versine * -1.0 + 1.0;
        Self {
            sine: self.sine + (cosine * other.sine - self.sine * other.versine),
            versine: self.versine + (cosine * other.versine + self.sine * other.sine),
        }
    }

    #[inline(always)]
    fn apply(self, x: F, y: F) -> (F, F) {
        (x - (x * self.versine + y * self.sine), y + (x * self.sine - y * self.versine))
    }
}

/// By `angles`, in half turns.
#[inline(always)]
fn turns<S: Simd>(angles: f32x16<S>) -> Turn<f32x16<S>> {
    let (half_turns, turn) = Turn::within_a_half(angles);
    let (is_odd, further) = ((half_turns.bitcast::<i32x16<S>>() & 1).simd_eq(1), turn.and_a_half());
    Turn {
        sine: is_odd.select(further.sine, turn.sine),
        versine: is_odd.select(further.versine, turn.versine),
    }
}

/// `sin(πt) / t` in powers of `t²`, highest first, fitted for `t` within ±½.
const SINE: [f32; 5] = [0.07699939, -0.59790367, 2.55, -5.167704, std::f32::consts::PI.next_down()];
/// `(1 − cos(πt)) / t²`, likewise.
const VERSINE: [f32; 5] = [0.024165856, -0.23479177, 1.3351798, -4.0587063, 4.934802];

#[inline(always)]
fn polynomial<F: Floats>(at: F, [fourth, third, second, first, constant]: [f32; 5]) -> F {
    (((at * fourth + third) * at + second) * at + first) * at + constant
}

/// The source of every pixel of the bottom-right quadrant.
#[derive(Debug, Default)]
pub struct WarpMap {
    pub warp: Warp,
    offsets: Aligned,
    stride: usize,
}

impl WarpMap {
    pub fn fill(&mut self, warp: Warp, kernels: Kernels, workers: &mut Workers) {
        let (centre_x, centre_y) = warp.centre();
        let stride = (centre_x as usize + 1).next_multiple_of(STEP);
        (self.warp, self.stride) = (warp, stride);
        self.offsets.resize(stride * (centre_y as usize + 1));
        let is_small = self.offsets.len() < LEAST_TO_SHARE;
        let rows_a_job = if is_small { centre_y as usize + 1 } else { ROWS_A_JOB };
        workers.share(self.offsets.chunks_mut(stride * rows_a_job).enumerate(), |(job, rows), _| {
            for (row, y) in rows.chunks_exact_mut(stride).zip(job * rows_a_job..) {
                match kernels {
                    Kernels::Scalar => (0..).zip(row).for_each(|(x, offset)| *offset = warp.scalar(x, y).0),
                    Kernels::Vector(level) => dispatch!(level, simd => warp.vector(simd, y, row)),
                }
            }
        });
    }

    /// The same as [`Warp::source`], but looked up.
    #[inline]
    pub fn source(&self, x: i32, y: i32) -> Option<(i32, i32)> {
        self.warp.unfold(x, y, |across, down| Offset(self.row(down)[across]))
    }

    /// The packed offsets of the pixels `down` rows from the centre, from the centre outward.
    #[inline(always)]
    pub fn row(&self, down: usize) -> &[u32] {
        &self.offsets[down * self.stride..][..self.stride]
    }
}
