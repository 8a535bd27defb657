//! Unfolds the `warp`'s map of one quadrant into the index of each pixel's source, or all ones for outside.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i16x16, i32x8, u16x16, u32x8};

use super::lanes::{load, store};
use super::warp::{Warp, WarpMap};
use super::{Kernels, LANES};
use crate::aligned::Aligned;
use crate::workers::Workers;

/// Each row of indices has this much room to overrun at both ends.
const MARGIN: usize = 2 * LANES;
/// More indices than this leave the cache, and then unfolding them again is quicker than reading them.
const MOST_KEPT: usize = 1 << 19;

#[derive(Debug, Default)]
pub struct Sources {
    pub map: WarpMap,
    /// Every row, once the same twist has come twice.
    kept: Aligned,
    is_kept: bool,
}

impl Sources {
    pub fn prepare(&mut self, warp: Warp, kernels: Kernels, workers: &mut Workers) {
        if self.map.warp != warp {
            self.is_kept = false;
            return self.map.fill(warp, kernels, workers);
        }
        let (stride, height) = (self.stride(), warp.frame.h as usize);
        if let Kernels::Vector(level) = kernels
            && !self.is_kept
            && stride * height <= MOST_KEPT
        {
            self.kept.resize(stride * height);
            for (y, row) in (0..).zip(self.kept.chunks_exact_mut(stride)) {
                dispatch!(level, simd => unfold(simd, &self.map, y, row));
            }
            self.is_kept = true;
        }
    }

    /// The length of a row, with its margins.
    #[inline(always)]
    pub fn stride(&self) -> usize {
        (self.map.warp.frame.w as usize).next_multiple_of(MARGIN) + 2 * MARGIN
    }

    /// Puts row `y` in `spare`, unless it is kept.
    #[inline(always)]
    pub fn find<S: Simd>(&self, simd: S, y: i32, spare: &mut [u32]) {
        if !self.is_kept {
            unfold(simd, &self.map, y, spare);
        }
    }

    /// Row `y`, once it has been found, from its first pixel on.
    #[inline(always)]
    pub fn row<'a>(&'a self, y: i32, spare: &'a [u32]) -> &'a [u32] {
        &(if self.is_kept { &self.kept[y as usize * self.stride()..] } else { spare })[MARGIN..]
    }
}

#[inline(always)]
fn unfold<S: Simd>(simd: S, map: &WarpMap, y: i32, indices: &mut [u32]) {
    let (frame, (centre_x, centre_y)) = (map.warp.frame, map.warp.centre());
    let offsets = map.row(y.abs_diff(centre_y) as usize).as_chunks::<LANES>().0;
    let down = if y < centre_y { -1 } else { 1 };
    let (rightward, leftward) = (pair(simd, 1, down), pair(simd, -1, down));
    let (centre, strides) = (pair(simd, centre_x, centre_y), pair(simd, 1, frame.w));
    let last = pair(simd, frame.w - 1, frame.h - 1);
    let left = indices[..MARGIN + centre_x as usize + 1].as_rchunks_mut::<LANES>().1.iter_mut().rev();
    for (indices, offsets) in left.zip(offsets) {
        let places = centre + load(simd, offsets).bitcast::<i16x16<S>>() * leftward;
        store(index_of(places, last, strides).reverse(), indices);
    }
    let right = indices[MARGIN + centre_x as usize..].as_chunks_mut::<LANES>().0.iter_mut();
    for (indices, offsets) in right.zip(offsets) {
        let places = centre + load(simd, offsets).bitcast::<i16x16<S>>() * rightward;
        store(index_of(places, last, strides), indices);
    }
}

/// An x and a y in every lane, packed as the map packs them.
#[inline(always)]
fn pair<S: Simd>(simd: S, x: i32, y: i32) -> i16x16<S> {
    i32x8::splat(simd, y << 16 | x & 0xffff).bitcast()
}

#[inline(always)]
fn index_of<S: Simd>(places: i16x16<S>, last: i16x16<S>, strides: i16x16<S>) -> u32x8<S> {
    // Seen as unsigned, a negative place is far past the last.
    let excess = places.bitcast::<u16x16<S>>().saturating_sub(last.bitcast::<u16x16<S>>());
    let inside = excess.bitcast::<i32x8<S>>().simd_eq(0);
    (places.pairwise_dot_product(strides) | !inside.to_vector()).bitcast()
}
