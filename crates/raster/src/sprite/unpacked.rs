//! A sprite's texels as plain rows. The scaling kernel and the scalar kernels read these instead of the chunks.

use crate::Premultiplied;

#[derive(Debug, Clone)]
pub(crate) struct Unpacked {
    /// Rows are padded with clear texels, so that no vector reaches into the next row.
    pub texels: Box<[u32]>,
    pub stride: usize,
    pub columns: Box<[ColumnEdges]>,
}

impl Unpacked {
    pub fn new(texels: Box<[u32]>, stride: usize) -> Self {
        let alphas =
            |x: usize| texels.iter().skip(x).step_by(stride).map(|&texel| Premultiplied(texel).alpha());
        Self { columns: (0..stride).map(|x| edges_of(alphas(x))).collect(), texels, stride }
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

fn edges_of(alphas: impl ExactSizeIterator<Item = u8>) -> ColumnEdges {
    let (mut top, mut bottom, mut opaque, mut run) = (alphas.len(), 0, 0..0, 0..0);
    for (y, alpha) in alphas.enumerate() {
        if alpha > 0 {
            (top, bottom) = (top.min(y), y + 1);
        }
        run = if alpha == 255 { run.start..y + 1 } else { y + 1..y + 1 };
        if run.len() > opaque.len() {
            opaque = run.clone();
        }
    }
    let edges = [top, opaque.start, opaque.end, bottom];
    std::array::from_fn(|edge| edges[edge] as f32 * EDGE_SIGNS[edge])
}
