//! A buffer of words that starts on a cache line.
//!
//! The allocator promises an alignment of only 16 bytes, with which every other 32-byte vector would straddle two cache
//! lines. So the buffer allocates a line more than it needs, and skips to the first boundary.

use std::ops::{Deref, DerefMut};

const LINE_BYTES: usize = 64;

#[derive(Debug, Default)]
pub(crate) struct AlignedBuffer {
    /// It never grows, so it never moves.
    words: Vec<u32>,
    start: usize,
}

impl AlignedBuffer {
    pub fn zeros(len: usize) -> Self {
        let mut words = vec![0_u32; len + LINE_BYTES / 4 - 1];
        let start = words.as_ptr().addr().wrapping_neg() % LINE_BYTES / 4;
        words.truncate(start + len);
        Self { words, start }
    }

    /// Changing the length sets every word to 0.
    pub fn resize(&mut self, len: usize) {
        if self.len() != len {
            *self = Self::zeros(len);
        }
    }
}

impl Deref for AlignedBuffer {
    type Target = [u32];

    #[inline(always)]
    fn deref(&self) -> &[u32] {
        &self.words[self.start..]
    }
}

impl DerefMut for AlignedBuffer {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u32] {
        &mut self.words[self.start..]
    }
}

impl Clone for AlignedBuffer {
    fn clone(&self) -> Self {
        let mut copy = Self::zeros(self.len());
        copy.copy_from_slice(self);
        copy
    }
}

impl PartialEq for AlignedBuffer {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for AlignedBuffer {}
