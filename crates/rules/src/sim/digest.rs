//! A short fingerprint of a game or of frames, the same on every machine.

use std::fmt;

use xxhash_rust::xxh3::Xxh3;

#[derive(Default)]
pub struct Digest(Xxh3);

impl Digest {
    pub fn add_words(&mut self, words: &[u32]) {
        self.0.update(bytemuck::cast_slice(words));
    }

    pub fn number(&self) -> u64 {
        self.0.digest()
    }

    /// Of everything that a save of `state` would hold.
    pub fn of(state: &impl serde::Serialize) -> serde_json::Result<Self> {
        let mut digest = Self::default();
        digest.0.update(&serde_json::to_vec(state)?);
        Ok(digest)
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.number())
    }
}
