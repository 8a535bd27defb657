//! A sprite's texels as plain rows. The scaling kernel and the scalar kernels read these instead of the chunks.

use fearless_simd::prelude::*;
use fearless_simd::{Level, i32x8, u32x8};

use crate::color::TOP_SHIFT;
use crate::kernel::LANES;
use crate::kernel::dispatch;

#[derive(Debug, Clone)]
pub(crate) struct Unpacked {
    /// Rows are padded with clear texels, so that no vector reaches into the next row.
    pub texels: Box<[u32]>,
    pub stride: usize,
    pub columns: Box<[ColumnEdges]>,
}

impl Unpacked {
    pub fn new(texels: Box<[u32]>, stride: usize) -> Self {
        Self {
            columns: dispatch!(Level::baseline(), simd => column_edges(simd, &texels, stride)),
            texels,
            stride,
        }
    }

    #[inline(always)]
    pub fn row(&self, y: usize) -> &[u32] {
        &self.texels[y * self.stride..][..self.stride]
    }
}

/// Four rows of one column of texels, each multiplied by its sign in [`EDGE_SIGNS`]:
///
/// ```text
///                  .   clear
/// [0] top       -> +   may need blending
/// [1] opaque    -> #   the longest opaque run
///                  #
/// [2] its end   -> +
/// [3] bottom    -> .
/// ```
pub(crate) type ColumnEdges = [f32; 4];

/// Several columns together are visible from the least top to the greatest bottom, and opaque from the greatest start
/// to the least end. Negating the two that need a maximum lets one vector minimum combine all four.
pub(crate) const EDGE_SIGNS: ColumnEdges = [1.0, -1.0, 1.0, -1.0];

/// Goes down eight columns at once. The last seven of a row are padding, and are left out.
#[inline(always)]
fn column_edges<S: Simd>(simd: S, texels: &[u32], stride: usize) -> Box<[ColumnEdges]> {
    let (mut columns, zero) = (Vec::with_capacity(stride), i32x8::splat(simd, 0));
    for left in (0..stride + 1 - LANES).step_by(LANES) {
        let mut top = zero + (texels.len() / stride) as i32;
        let [mut y, mut bottom, mut run, mut longest, mut longest_end] = [zero; 5];
        for row in texels.chunks_exact(stride) {
            let clearness: i32x8<S> =
                (u32x8::from_slice(simd, &row[left..left + LANES]) >> TOP_SHIFT).bitcast();
            let is_visible = clearness.simd_lt(255);
            top = is_visible.select(top.min(y), top);
            y += 1;
            bottom = is_visible.select(y, bottom);
            run = clearness.simd_eq(0).select(run + 1, zero);
            longest_end = run.simd_gt(longest).select(y, longest_end);
            longest = longest.max(run);
        }
        let edges: [[i32; LANES]; 4] =
            [top.into(), (longest_end - longest).into(), longest_end.into(), bottom.into()];
        columns.extend(
            (0..LANES).map(|lane| std::array::from_fn(|edge| edges[edge][lane] as f32 * EDGE_SIGNS[edge])),
        );
    }
    columns.into()
}
