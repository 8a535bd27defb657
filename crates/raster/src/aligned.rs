//! Words that start on a cache line. The allocator promises only 16 bytes, so that every other vector would
//! straddle two lines.

use std::ops::{Deref, DerefMut};

const LINE_BYTES: usize = 64;

#[derive(Debug, Default)]
pub(crate) struct Aligned {
    /// It never grows, so it never moves.
    words: Vec<u32>,
    start: usize,
}

impl Aligned {
    pub fn zeros(len: usize) -> Self {
        let mut words = vec![0_u32; len + LINE_BYTES / 4 - 1];
        let start = words.as_ptr().addr().wrapping_neg() % LINE_BYTES / 4;
        words.truncate(start + len);
        Self { words, start }
    }

    /// If the length changes, what it held is lost.
    pub fn resize(&mut self, len: usize) {
        if self.len() != len {
            *self = Self::zeros(len);
        }
    }
}

impl Deref for Aligned {
    type Target = [u32];

    #[inline(always)]
    fn deref(&self) -> &[u32] {
        &self.words[self.start..]
    }
}

impl DerefMut for Aligned {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u32] {
        &mut self.words[self.start..]
    }
}

impl Clone for Aligned {
    fn clone(&self) -> Self {
        let mut copy = Self::zeros(self.len());
        copy.copy_from_slice(self);
        copy
    }
}

impl PartialEq for Aligned {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for Aligned {}
