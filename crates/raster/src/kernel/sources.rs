//! Unfolds the [`warp`](super::warp)'s table of one quadrant into the index of each pixel's source.
//!
//! An entry of the table is two `i16`, so one 16-bit operation works on both coordinates of eight pixels. Multiplying by
//! ±1 mirrors them into another quadrant, and a *pairwise multiply-add* (`pmaddwd` on x86) turns each into an index:
//!
//! ```text
//! one lane             high half      low half
//! the table's entry  |   down      |   across    |
//! times the signs    |  ±down      |  ±across    |
//! plus the centre    |    y        |     x       |
//! times the strides  |  y · width  +   x · 1     |     one 32-bit index
//! or, if outside     | the sign bit, and the colour of the lid |
//! ```
//!
//! A pixel of the [lids](super::lids) needs no index, so it keeps its colour there, and costs nothing once it is cached.
//!
//! The left half of a row reads the table backward, so its vectors are reversed before they are stored.

use fearless_simd::prelude::*;
use fearless_simd::{i16x16, i32x8, u16x16, u32x8};

use super::lanes::{LOW_HALF, load, store};
use super::lids::Lid;
use super::warp::{Warp, WarpMap};
use super::{Kernels, LANES, dispatch};
use crate::aligned::AlignedBuffer;
use crate::workers::Workers;
use crate::{Color, Lids, NightVision};

/// Marks an index as the colour of a lid.
pub const OUTSIDE: u32 = 1 << 31;
/// Each row of indices has this much room to overrun at both ends.
const MARGIN: usize = 2 * LANES;
/// More indices than this do not fit the CPU's cache, and then unfolding them again is quicker than reading them.
const MAX_CACHED: usize = 1 << 19;

#[derive(Debug, Default)]
pub struct SourceIndices {
    pub map: WarpMap,
    lids: Lids,
    /// Every row of indices. It is filled once the same twist is drawn twice running, because a twist that changes
    /// each frame would never read it again.
    cache: AlignedBuffer,
    is_cached: bool,
}

impl SourceIndices {
    /// Brings the table and the cache up to date, before the bands of a stage are drawn.
    pub fn prepare(
        &mut self,
        vision: NightVision,
        size: (u32, u32),
        kernels: Kernels,
        workers: &mut Workers,
    ) {
        let warp = Warp::new(vision.twist, size);
        self.is_cached &= std::mem::replace(&mut self.lids, vision.lids) == vision.lids;
        if self.map.warp != warp {
            self.is_cached = false;
            return self.map.fill(warp, kernels, workers);
        }
        let (stride, height) = (self.stride(), warp.frame.h as usize);
        if let Kernels::Vector(level) = kernels
            && !self.is_cached
            && stride * height <= MAX_CACHED
        {
            self.cache.resize(stride * height);
            for (y, row) in (0..).zip(self.cache.chunks_exact_mut(stride)) {
                dispatch!(level, simd => unfold(simd, &self.map, self.lids, y, row));
            }
            self.is_cached = true;
        }
    }

    /// The colour of the lid at a pixel that has no source.
    #[inline]
    pub fn lid_color(&self, x: i32, y: i32) -> Color {
        let (centre_x, centre_y) = self.map.warp.centre();
        let (across, down) = (x.abs_diff(centre_x) as usize, y.abs_diff(centre_y) as usize);
        let lid = Lid::new(self.lids, centre_y, x < centre_x, y < centre_y);
        lid.color(across as i32, self.map.source_rows(across, down))
    }

    /// The length of a row, with its margins.
    #[inline(always)]
    pub fn stride(&self) -> usize {
        (self.map.warp.frame.w as usize).next_multiple_of(MARGIN) + 2 * MARGIN
    }

    /// Puts row `y` in `spare`, unless it is cached.
    #[inline(always)]
    pub fn find<S: Simd>(&self, simd: S, y: i32, spare: &mut [u32]) {
        if !self.is_cached {
            unfold(simd, &self.map, self.lids, y, spare);
        }
    }

    /// Row `y`, once it has been found, from its first pixel on.
    #[inline(always)]
    pub fn row<'a>(&'a self, y: i32, spare: &'a [u32]) -> &'a [u32] {
        &(if self.is_cached { &self.cache[y as usize * self.stride()..] } else { spare })[MARGIN..]
    }
}

#[inline(always)]
fn unfold<S: Simd>(simd: S, map: &WarpMap, lids: Lids, y: i32, indices: &mut [u32]) {
    let (frame, (centre_x, centre_y)) = (map.warp.frame, map.warp.centre());
    let offsets = map.row(y.abs_diff(centre_y) as usize).as_chunks::<LANES>().0;
    let down = if y < centre_y { -1 } else { 1 };
    let (rightward, leftward) = (pair(simd, 1, down), pair(simd, -1, down));
    let (centre, strides) = (pair(simd, centre_x, centre_y), pair(simd, 1, frame.w));
    let last = pair(simd, frame.w - 1, frame.h - 1);

    // Leftward from the centre, and then rightward. Each half may overrun into its margin.
    let left = indices[..MARGIN + centre_x as usize + 1].as_rchunks_mut::<LANES>().1.iter_mut().rev();
    let lid = Lid::new(lids, centre_y, true, y < centre_y);
    for (number, (indices, offsets)) in left.zip(offsets).enumerate() {
        let offsets = load(simd, offsets).bitcast::<i16x16<S>>();
        store(
            index_of(centre + offsets * leftward, last, strides, (lid, number, offsets)).reverse(),
            indices,
        );
    }
    let right = indices[MARGIN + centre_x as usize..].as_chunks_mut::<LANES>().0.iter_mut();
    let lid = Lid::new(lids, centre_y, false, y < centre_y);
    for (number, (indices, offsets)) in right.zip(offsets).enumerate() {
        let offsets = load(simd, offsets).bitcast::<i16x16<S>>();
        store(index_of(centre + offsets * rightward, last, strides, (lid, number, offsets)), indices);
    }
}

/// An x and a y in every lane, packed as the map packs them.
#[inline(always)]
fn pair<S: Simd>(simd: S, x: i32, y: i32) -> i16x16<S> {
    i32x8::splat(simd, y << 16 | x & LOW_HALF as i32).bitcast()
}

/// The index of each place, or the lid's colour if it is outside the frame. `number` counts vectors from the centre.
#[inline(always)]
fn index_of<S: Simd>(
    positions: i16x16<S>,
    last: i16x16<S>,
    strides: i16x16<S>,
    (lid, number, offsets): (Lid, usize, i16x16<S>),
) -> u32x8<S> {
    // This is the unsigned range check: a negative coordinate looks like a huge one, so one saturating subtraction
    // tests both ends. A lane is inside if it leaves 0 in both halves.
    let excess = positions.bitcast::<u16x16<S>>().saturating_sub(last.bitcast::<u16x16<S>>());
    let inside = excess.bitcast::<i32x8<S>>().simd_eq(0);
    let indices: u32x8<S> = positions.pairwise_dot_product(strides).bitcast();
    if inside.all_true() {
        return indices;
    }
    let colors = lid.colors(offsets.simd, (number * LANES) as i32, offsets.bitcast::<i32x8<S>>() >> 16);
    inside.select(indices, colors | OUTSIDE)
}
