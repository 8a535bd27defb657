//! Cuts a picture into the pieces that a vector draws.
//!
//! The simple form of a sprite is rows of texels, with a test of each texel's alpha as it is drawn. Run-length encoding
//! skips the clear texels, but leaves short loops of unpredictable length. Instead, each row is cut into *chunks* of eight
//! texels, which is one vector. A chunk starts at a visible texel, so clear stretches have none:
//!
//! ```text
//! row of texels   . . . + # # # # # # # # # # # # # # # # # # . . . . .     . clear  + translucent  # opaque
//! chunks                [ translucent ] [   opaque    ] [   cutout    ]
//! ```

use crate::Premultiplied;
use crate::kernel::LANES;

/// Where a vector's worth of texels starts.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Chunk {
    pub x: u16,
    pub y: u16,
}

/// The bits of each `Premultiplied` texel of a chunk.
pub(crate) type ChunkTexels = [u32; LANES];

/// How much work some texels need. The kernels choose a loop by it, and never branch on a single texel.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Coverage {
    /// Every texel is opaque, so it is stored as it is.
    Opaque,
    /// Each texel is opaque or clear (one-bit alpha), so a mask selects it or the pixel below.
    Cutout,
    /// Some texel is translucent, so all are blended.
    Translucent,
}

impl Coverage {
    pub fn of(texels: &[u32]) -> Self {
        let alphas = || texels.iter().map(|&texel| Premultiplied(texel).alpha());
        if alphas().all(|alpha| alpha == 255) {
            Self::Opaque
        } else if alphas().all(|alpha| alpha == 255 || alpha == 0) {
            Self::Cutout
        } else {
            Self::Translucent
        }
    }
}

/// Starts a chunk at each visible texel that no chunk holds yet, from the top down. Each row of `texels` ends in seven
/// clear ones.
pub(super) fn cut(texels: &[u32], stride: usize) -> Vec<(Chunk, &ChunkTexels)> {
    let mut chunks = Vec::with_capacity(texels.len() / LANES);
    for (y, row) in texels.chunks_exact(stride).enumerate() {
        let mut x = 0;
        while let Some(gap) = row[x..].iter().position(|&texel| texel != Premultiplied::CLEAR.0) {
            x += gap;
            chunks.extend(row[x..].first_chunk().map(|texels| (Chunk { x: x as u16, y: y as u16 }, texels)));
            x += LANES;
        }
    }
    chunks
}
