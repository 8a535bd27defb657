//! Where night vision reads each pixel from.
//!
//! The pixel `x`, `y` from the centre is turned about it by `a = 2π · twist · (x/h) · (y/h)`, and reads from
//! `(x·cos a − y·sin a, y·cos a + x·sin a)`, truncated toward zero. Negating `x` or `y` negates the same part
//! of the result, so a map of one quadrant serves all four.

use std::ops::{Add, Mul, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x16, i32x16, u32x16};

use super::Kernels;
use crate::raster::Rect;
use crate::raster::aligned::Aligned;
use crate::raster::workers::{self, Worker};

/// Pixels turned at a time. A turn is one long chain of steps, so a single vector leaves the core waiting.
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
        let (x, y) = (x as f32, y as f32);
        let (half_turns, across, down) = turn(x, y, self.rate);
        let sign = if half_turns.to_bits() & 1 == 1 { -1.0 } else { 1.0 };
        Offset(((sign * down) as i32 as u32) << 16 | (sign * across) as i32 as u32 & 0xffff)
    }

    #[inline(always)]
    fn vector<S: Simd>(self, simd: S, y: usize, row: &mut [u32]) {
        let (mut x, y) = (f32x16::from_fn(simd, |lane| lane as f32), f32x16::splat(simd, y as f32));
        for offsets in row.as_chunks_mut::<STEP>().0 {
            let (half_turns, across, down) = turn(x, y, self.rate);
            let sign = half_turns.bitcast::<i32x16<S>>() << 31;
            let across: i32x16<S> = (across.bitcast::<i32x16<S>>() ^ sign).bitcast::<f32x16<S>>().to_int();
            let down: i32x16<S> = (down.bitcast::<i32x16<S>>() ^ sign).bitcast::<f32x16<S>>().to_int();
            ((down << 16) | (across & 0xffff)).bitcast::<u32x16<S>>().store_array(offsets);
            x += STEP as f32;
        }
    }
}

/// A source's offset from the centre as two `i16`: across in the low half, down in the high.
struct Offset(u32);

/// Adding this to a smaller number rounds it to a whole one, which is then the low bits of the sum.
const ROUNDER: f32 = 8_388_608.0;

/// Turns `x`, `y` by what is left of its angle after the nearest whole number of half turns. Returns that
/// number, in the low bits of a float, and the point, which an odd number must still negate.
///
/// One float or many go through the same multiplications and additions, none fused, so every level of every
/// CPU rounds alike. A library's sine gives no such promise.
#[inline(always)]
fn turn<F>(x: F, y: F, rate: f32) -> (F, F, F)
where
    F: Copy + Add<Output = F> + Sub<Output = F> + Mul<Output = F>,
    F: Add<f32, Output = F> + Sub<f32, Output = F> + Mul<f32, Output = F>,
{
    let angle = x * y * rate;
    let half_turns = angle + ROUNDER;
    let rest = angle - (half_turns - ROUNDER);
    let square = rest * rest;
    let sine = rest * polynomial(square, SINE);
    // Leaving the cosine's 1 until last keeps the bits of a small turn.
    let versine = square * polynomial(square, VERSINE);
    (half_turns, x - (x * versine + y * sine), y + (x * sine - y * versine))
}

/// `sin(πt) / t` in powers of `t²`, highest first, fitted for `t` within ±½.
const SINE: [f32; 5] = [0.07699939, -0.59790367, 2.55, -5.167704, std::f32::consts::PI.next_down()];
/// `(1 − cos(πt)) / t²`, likewise.
const VERSINE: [f32; 5] = [0.024165856, -0.23479177, 1.3351798, -4.0587063, 4.934802];

#[inline(always)]
fn polynomial<F>(at: F, [fourth, third, second, first, constant]: [f32; 5]) -> F
where
    F: Copy + Mul<Output = F> + Add<f32, Output = F> + Mul<f32, Output = F>,
{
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
    pub fn fill(&mut self, warp: Warp, kernels: Kernels, workers: &mut [Worker]) {
        let (centre_x, centre_y) = warp.centre();
        let stride = (centre_x as usize + 1).next_multiple_of(STEP);
        (self.warp, self.stride) = (warp, stride);
        self.offsets.resize(stride * (centre_y as usize + 1));
        let workers = if self.offsets.len() < LEAST_TO_SHARE { &mut workers[..1] } else { workers };
        workers::share(
            workers,
            self.offsets.chunks_mut(stride * ROWS_A_JOB).enumerate(),
            |(job, rows), _| {
                for (row, y) in rows.chunks_exact_mut(stride).zip(job * ROWS_A_JOB..) {
                    match kernels {
                        Kernels::Scalar => {
                            (0..).zip(row).for_each(|(x, offset)| *offset = warp.scalar(x, y).0)
                        }
                        Kernels::Vector(level) => dispatch!(level, simd => warp.vector(simd, y, row)),
                    }
                }
            },
        );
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
