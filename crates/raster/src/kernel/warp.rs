//! Where night vision reads each pixel from: an *inverse mapping*, kept in a lookup table.
//!
//! The pixel `x`, `y` from the centre is rotated about it by `a = 2π · twist · (x/h) · (y/h)`, and reads from
//! `(x·cos a − y·sin a, y·cos a + x·sin a)`, truncated toward zero. The simple way takes a sine and a cosine for every
//! pixel of every frame. Three things make it cheaper:
//!
//! - **A table.** It is filled again only when the twist or the size changes.
//! - **Symmetry.** Negating `x` or `y` negates the same part of the result, so one quadrant serves all four.
//! - **Angle addition.** Along a row the angle grows evenly. A pixel's rotation is that of its lane followed by that of
//!   its group of 16, so a row needs 16 sines, and one more for each group.
//!
//! ```text
//! x          |  0  1  2 ... 15 | 16 17 18 ... 31 | 32 ...
//! lane       |  0  1  2 ... 15 |  0  1  2 ... 15 |  0 ...     one vector of rotations for the whole row
//! group      |  0  0  0 ...  0 | 16 16 16 ... 16 | 32 ...     one rotation, broadcast to all lanes
//!
//! an entry   | bits 31..16: down, as an i16 | bits 15..0: across, as an i16 |     from the centre
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16, u32x16};

use super::lanes::LOW_HALF;
use super::rotation::{self, Rotation};
use super::{Kernels, LANES, dispatch};
use crate::Rect;
use crate::aligned::AlignedBuffer;
use crate::workers::Workers;

/// The pixels that are rotated at a time.
const GROUP: usize = 16;
/// The rows of the map that a thread takes at a time.
const ROWS_PER_JOB: usize = 32;
/// A map with fewer entries than this is filled before a second thread could wake.
const MIN_SHARED_ENTRIES: usize = 100_000;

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
        let [group, lane] =
            [x - x % GROUP, x % GROUP].map(|x| rotation::scalar(x as f32 * (y as f32 * self.rate)));
        let (across, down) = lane.then(group).apply(x as f32, y as f32);
        Offset((down as i32 as u32) << 16 | across as i32 as u32 & LOW_HALF)
    }

    /// Fills row `y` of the quadrant.
    #[inline(always)]
    fn vector<S: Simd>(self, simd: S, y: usize, row: &mut [u32]) {
        // The rotations of the 16 lanes serve the whole row.
        let (mut x, rate) = (f32x16::from_fn(simd, |lane| lane as f32), y as f32 * self.rate);
        let (lanes, y) = (rotation::vector(x * rate), f32x16::splat(simd, y as f32));
        let mut group_starts = x * GROUP as f32;
        for groups in row.as_chunks_mut::<GROUP>().0.chunks_mut(GROUP) {
            // One vector holds the rotations of the next 16 groups.
            let Rotation { sine, versine } = rotation::vector(group_starts * rate);
            for (offsets, (&sine, &versine)) in groups.iter_mut().zip(sine.iter().zip(versine.iter())) {
                // Add the group's angle to each lane's, rotate, truncate, and pack both coordinates into one word.
                let group =
                    Rotation { sine: f32x16::splat(simd, sine), versine: f32x16::splat(simd, versine) };
                let (across, down) = lanes.then(group).apply(x, y);
                let (across, down): (i32x16<S>, i32x16<S>) = (across.to_int(), down.to_int());
                ((down << 16) | (across & LOW_HALF as i32)).bitcast::<u32x16<S>>().store_array(offsets);
                x += GROUP as f32;
            }
            group_starts += (GROUP * GROUP) as f32;
        }
    }
}

/// A source's offset from the centre as two `i16`: across in the low half, down in the high.
struct Offset(u32);

/// The source of every pixel of the bottom-right quadrant.
#[derive(Debug, Default)]
pub struct WarpMap {
    pub warp: Warp,
    offsets: AlignedBuffer,
    stride: usize,
}

impl WarpMap {
    pub fn fill(&mut self, warp: Warp, kernels: Kernels, workers: &mut Workers) {
        let (centre_x, centre_y) = warp.centre();
        let stride = (centre_x as usize + 1 + LANES).next_multiple_of(GROUP);
        (self.warp, self.stride) = (warp, stride);
        self.offsets.resize(stride * (centre_y as usize + 1));
        let is_small = self.offsets.len() < MIN_SHARED_ENTRIES;
        let job_rows = if is_small { centre_y as usize + 1 } else { ROWS_PER_JOB };
        workers.for_each(self.offsets.chunks_mut(stride * job_rows).enumerate(), |(job, rows), _| {
            for (row, y) in rows.chunks_exact_mut(stride).zip(job * job_rows..) {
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

    /// How many rows from the centre the source of the pixel `across`, `down` from it lies, inside the frame or not.
    #[inline]
    pub fn source_rows(&self, across: usize, down: usize) -> i32 {
        self.row(down)[across].cast_signed() >> 16
    }

    /// The packed offsets of the pixels `down` rows from the centre, from the centre outward.
    #[inline(always)]
    pub fn row(&self, down: usize) -> &[u32] {
        &self.offsets[down * self.stride..][..self.stride]
    }
}
