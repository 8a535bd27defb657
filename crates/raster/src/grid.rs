//! A sprite's texels as a plain picture, for scaling and for the scalar kernels.

use crate::Premultiplied;

#[derive(Debug, Clone)]
pub(crate) struct Grid {
    /// Rows are padded with clear texels, so no vector reaches the next.
    pub texels: Box<[u32]>,
    pub stride: usize,
    pub columns: Box<[Column]>,
}

impl Grid {
    pub fn new(texels: Box<[u32]>, stride: usize) -> Self {
        let alphas =
            |x: usize| texels.iter().skip(x).step_by(stride).map(|&texel| Premultiplied(texel).alpha());
        Self { columns: (0..stride).map(|x| column_of(alphas(x))).collect(), texels, stride }
    }

    #[inline(always)]
    pub fn row(&self, y: usize) -> &[u32] {
        &self.texels[y * self.stride..][..self.stride]
    }
}

/// The rows at which a column starts to be seen, starts to be solid, stops being solid and stops being seen. The solid
/// part is its longest opaque run. Each is multiplied by its one of [`SIGNS`].
pub(crate) type Column = [f32; 4];

/// With these signs, the least of each edge over several columns is that edge of them all together.
pub(crate) const SIGNS: Column = [1.0, -1.0, 1.0, -1.0];

fn column_of(alphas: impl ExactSizeIterator<Item = u8>) -> Column {
    let (mut top, mut bottom, mut solid, mut run) = (alphas.len(), 0, 0..0, 0..0);
    for (y, alpha) in alphas.enumerate() {
        if alpha > 0 {
            (top, bottom) = (top.min(y), y + 1);
        }
        run = if alpha == 255 { run.start..y + 1 } else { y + 1..y + 1 };
        if run.len() > solid.len() {
            solid = run.clone();
        }
    }
    let edges = [top, solid.start, solid.end, bottom];
    std::array::from_fn(|edge| edges[edge] as f32 * SIGNS[edge])
}
