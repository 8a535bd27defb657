//! The encoding of a sprite with few colours: a palette of its own, and one byte for each texel (*indexed colour*).
//!
//! It takes a third of the memory of full colour, so far more of the art stays in the cache. A tint, a flash or an even
//! light is applied once to the palette, and not to every texel. The layout suits [the kernel](crate::kernel::indexed):
//!
//! ```text
//! a bank of the palette   | 16 blues | 16 greens | 16 reds | 16 top bytes |
//!
//! a group of four chunks, A to D, with the left halves of all four first:
//!     indices   | A0..A3 B0..B3 C0..C3 D0..D3 | A4..A7 B4..B7 C4..C7 D4..D7 |
//!     places    | A | B | C | D |
//! ```

use std::sync::Arc;

use super::chunks::{Chunk, ChunkTexels, Coverage};
use crate::Premultiplied;
use crate::kernel::LANES;

/// The entries that one byte shuffle can choose from.
pub(crate) const BANK_SIZE: usize = 16;
/// Each bank costs every texel another shuffle, and beyond this many, full colour is quicker.
pub(crate) const MAX_BANKS: usize = 4;
/// The chunks whose indices fill one vector.
pub(crate) const GROUP_CHUNKS: usize = 4;
/// The index of the clear texel, in every palette.
pub(crate) const CLEAR_INDEX: u8 = 0;

/// Sixteen entries of a palette, with a row for each byte of a texel.
pub(crate) type Bank = [[u8; BANK_SIZE]; 4];

#[derive(Debug, Clone, Copy)]
#[repr(C, align(16))]
pub(crate) struct ChunkGroup {
    pub indices: [u8; GROUP_CHUNKS * LANES],
    pub chunks: [Chunk; GROUP_CHUNKS],
}

impl ChunkGroup {
    /// Where in `indices` a lane of a chunk is.
    #[inline(always)]
    pub const fn slot(chunk: usize, lane: usize) -> usize {
        lane / 4 * BANK_SIZE + chunk * 4 + lane % 4
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Indexed {
    pub palette: Box<[Bank]>,
    /// From the top down. Recoloured sprites share them.
    pub groups: Arc<[ChunkGroup]>,
    /// Of the whole palette, so never [`Coverage::Opaque`].
    pub coverage: Coverage,
    pub has_opaque: bool,
}

impl Indexed {
    /// `None` if there are too many colours.
    pub fn new(chunks: &[(Chunk, &ChunkTexels)]) -> Option<Self> {
        let mut palette = PaletteBuilder::new();
        let mut groups = Vec::with_capacity(chunks.len().div_ceil(GROUP_CHUNKS));
        for four in chunks.chunks(GROUP_CHUNKS) {
            // The last group is filled up with clear chunks.
            let mut group = ChunkGroup { indices: [CLEAR_INDEX; _], chunks: [four.last()?.0; _] };
            for (number, (chunk, texels)) in four.iter().enumerate() {
                group.chunks[number] = *chunk;
                for (lane, &texel) in texels.iter().enumerate() {
                    group.indices[ChunkGroup::slot(number, lane)] = palette.index_of(texel)?;
                }
            }
            groups.push(group);
        }
        Some(Self::with_palette(&palette.entries, groups.into()))
    }

    fn with_palette(entries: &[u32], groups: Arc<[ChunkGroup]>) -> Self {
        let bank = |entries: &[u32]| -> Bank {
            let entry = |lane: usize| entries.get(lane).copied().unwrap_or(Premultiplied::CLEAR.0);
            std::array::from_fn(|byte| std::array::from_fn(|lane| entry(lane).to_le_bytes()[byte]))
        };
        Self {
            palette: entries.chunks(BANK_SIZE).map(bank).collect(),
            groups,
            has_opaque: entries.iter().any(|&entry| Premultiplied(entry).alpha() == 255),
            coverage: Coverage::of(entries),
        }
    }

    /// The same shape with each entry of the palette changed.
    pub fn map(&self, change: impl Fn(u32) -> u32) -> Self {
        Self::with_palette(&self.entries().map(change).collect::<Vec<_>>(), self.groups.clone())
    }

    fn entries(&self) -> impl Iterator<Item = u32> {
        let entry = |bank: &Bank, lane: usize| u32::from_le_bytes(bank.map(|plane| plane[lane]));
        self.palette.iter().flat_map(move |bank| (0..BANK_SIZE).map(move |lane| entry(bank, lane)))
    }

    /// Leaves out the clear chunks that fill up the last group.
    pub fn for_each_chunk(&self, mut visit: impl FnMut(Chunk, ChunkTexels)) {
        let entries: Vec<_> = self.entries().collect();
        for group in &*self.groups {
            for (number, &chunk) in group.chunks.iter().enumerate() {
                let index = |lane| group.indices[ChunkGroup::slot(number, lane)];
                if index(0) != CLEAR_INDEX {
                    visit(chunk, std::array::from_fn(|lane| entries[usize::from(index(lane))]));
                }
            }
        }
    }
}

/// Numbers texels in the order that they are met.
struct PaletteBuilder {
    entries: Vec<u32>,
    /// For each hash, the index that it last stood for, which saves most searches.
    guesses: [u8; 256],
}

impl PaletteBuilder {
    fn new() -> Self {
        Self { entries: vec![Premultiplied::CLEAR.0], guesses: [CLEAR_INDEX; _] }
    }

    #[inline]
    fn index_of(&mut self, texel: u32) -> Option<u8> {
        let guess = &mut self.guesses[(texel.wrapping_mul(0x9e37_79b1) >> 24) as usize];
        if self.entries[usize::from(*guess)] != texel {
            let known = self.entries.iter().position(|&entry| entry == texel);
            *guess = known.unwrap_or(self.entries.len()) as u8;
            self.entries.extend(known.is_none().then_some(texel));
        }
        (self.entries.len() <= MAX_BANKS * BANK_SIZE).then_some(*guess)
    }
}
