//! The encoding of a sprite that has too many colours for a palette: 32 bits for each texel.
//!
//! The chunks are sorted into three lists by their [`Coverage`], and each list is drawn by its own flat loop.

use std::ops::Range;

use super::chunks::{Chunk, ChunkTexels, Coverage};
use crate::aligned::AlignedBuffer;
use crate::kernel::LANES;
use crate::prefetch::prefetch;

#[derive(Debug, Clone)]
pub(crate) struct FullColor {
    /// The opaque chunks, then the cutout ones, then the translucent ones, each kind from the top down.
    chunks: Box<[Chunk]>,
    /// The texels of each chunk, in the same order, so that drawing reads memory straight through.
    texels: AlignedBuffer,
    /// For each row and one past the last, where its chunks of each kind start.
    row_starts: Box<[[u32; 3]]>,
}

impl FullColor {
    pub fn new(mut chunks: Vec<(Chunk, &ChunkTexels)>, height: usize) -> Self {
        let key = |(chunk, texels): &(Chunk, &ChunkTexels)| (Coverage::of(*texels) as usize, chunk.y.into());
        chunks.sort_by_cached_key(key);
        let start = |kind: usize, y: usize| chunks.partition_point(|chunk| key(chunk) < (kind, y)) as u32;
        let mut texels = AlignedBuffer::zeros(chunks.len() * LANES);
        texels.as_chunks_mut().0.iter_mut().zip(&chunks).for_each(|(slot, (_, texels))| *slot = **texels);
        Self {
            chunks: chunks.iter().map(|(chunk, _)| *chunk).collect(),
            texels,
            row_starts: (0..=height).map(|y| [0, 1, 2].map(|kind| start(kind, y))).collect(),
        }
    }

    pub fn for_each_chunk(&self, mut visit: impl FnMut(Chunk, ChunkTexels)) {
        self.chunks.iter().zip(self.texels.as_chunks().0).for_each(|(&chunk, &texels)| visit(chunk, texels));
    }

    /// Starts to load the first `count` chunks.
    #[inline(always)]
    pub fn prefetch(&self, count: usize) {
        prefetch(&self.row_starts[..1]);
        prefetch(&self.chunks[..self.chunks.len().min(count)]);
        prefetch(&self.texels[..self.texels.len().min(count * LANES)]);
    }

    /// The chunks of one kind that lie in `rows`, and their texels.
    #[inline(always)]
    pub fn chunks(&self, coverage: Coverage, rows: &Range<usize>) -> (&[Chunk], &[ChunkTexels]) {
        let start = |row: usize| self.row_starts[row][coverage as usize] as usize;
        let (first, end) = (start(rows.start), start(rows.end));
        (&self.chunks[first..end], &self.texels.as_chunks().0[first..end])
    }
}
