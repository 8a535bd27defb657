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
                dispatch!(level, simd => unfold_apart(simd, &self.map, self.lids, y, row));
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
            unfold_apart(simd, &self.map, self.lids, y, spare);
        }
    }

    /// Row `y`, once it has been found, from its first pixel on.
    #[inline(always)]
    pub fn row<'a>(&'a self, y: i32, spare: &'a [u32]) -> &'a [u32] {
        &(if self.is_cached { &self.cache[y as usize * self.stride()..] } else { spare })[MARGIN..]
    }
}

/// In a function of their own, its loops keep all their values in registers.
#[inline(never)]
fn unfold_apart<S: Simd>(simd: S, map: &WarpMap, lids: Lids, y: i32, indices: &mut [u32]) {
    simd.vectorize(
        #[inline(always)]
        || unfold(simd, map, lids, y, indices),
    );
}

#[inline(always)]
fn unfold<S: Simd>(simd: S, map: &WarpMap, lids: Lids, y: i32, indices: &mut [u32]) {
    let (centre_x, centre_y) = map.warp.centre();
    let offsets = map.row(y.abs_diff(centre_y) as usize);
    // Both halves go outward from the centre, which is the right's, and each may overrun into its margin.
    let (left, right) = indices.split_at_mut(MARGIN + centre_x as usize);
    let vectors = centre_x as usize / LANES + 1;
    let left = left.as_rchunks_mut().1.iter_mut().rev().zip(&offsets[1..].as_chunks().0[..vectors]);
    unfold_half::<S, true>(simd, map.warp, lids, y, left);
    let right = right.as_chunks_mut().0.iter_mut().zip(&offsets.as_chunks().0[..vectors]);
    unfold_half::<S, false>(simd, map.warp, lids, y, right);
}

#[inline(always)]
fn unfold_half<'a, S: Simd, const IS_LEFT: bool>(
    simd: S,
    warp: Warp,
    lids: Lids,
    y: i32,
    vectors: impl Iterator<Item = (&'a mut [u32; LANES], &'a [u32; LANES])>,
) {
    let (frame, (centre_x, centre_y)) = (warp.frame, warp.centre());
    let signs = pair(simd, if IS_LEFT { -1 } else { 1 }, if y < centre_y { -1 } else { 1 });
    let (centre, strides) = (pair(simd, centre_x, centre_y), pair(simd, 1, frame.w));
    let last: u16x16<S> = pair(simd, frame.w - 1, frame.h - 1).bitcast();
    let (lid, mut across) = (Lid::new(lids, centre_y, IS_LEFT, y < centre_y), i32::from(IS_LEFT));
    for (slot, offsets) in vectors {
        let offsets = load(simd, offsets).bitcast::<i16x16<S>>();
        let sources = centre + offsets * signs;
        // This is the unsigned range check: a negative coordinate looks like a huge one, so one saturating subtraction
        // tests both ends. A lane is inside if it leaves 0 in both halves.
        let inside = sources.bitcast::<u16x16<S>>().saturating_sub(last).bitcast::<i32x8<S>>().simd_eq(0);
        let mut indices: u32x8<S> = sources.pairwise_dot_product(strides).bitcast();
        // LLVM 22 fails on `all_true` here when it compiles for WebAssembly.
        if inside.to_bitmask() != (1 << LANES) - 1 {
            indices =
                inside.select(indices, lid.colors(across, offsets.bitcast::<i32x8<S>>() >> 16) | OUTSIDE);
        }
        store(if IS_LEFT { indices.reverse() } else { indices }, slot);
        across += LANES as i32;
    }
}

/// An x and a y in every lane, packed as the map packs them.
#[inline(always)]
fn pair<S: Simd>(simd: S, x: i32, y: i32) -> i16x16<S> {
    i32x8::splat(simd, y << 16 | x & LOW_HALF as i32).bitcast()
}
