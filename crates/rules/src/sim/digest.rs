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

    /// It does not depend on the spacing or the order of keys in the file that `value` was read from.
    pub fn of(value: &serde_json::Value) -> Self {
        let mut digest = Self::default();
        digest.0.update(&serde_json::to_vec(value).expect("a value is valid JSON"));
        digest
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.number())
    }
}
