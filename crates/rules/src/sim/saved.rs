//! A game as JSON.
//!
//! These are not generic, so the readers and writers of every saved type are compiled once, here, and not again in each
//! crate and test binary that saves a game.

use serde_json::Value;
use serde_json::value::RawValue;

use super::{Digest, Game};
use crate::content::json::{self, TypeMismatch};

impl Game {
    pub fn to_json(&self) -> Box<RawValue> {
        serde_json::value::to_raw_value(self).expect("every key in a game is text")
    }

    /// Call [`Self::restore`] before playing it.
    pub fn from_json(saved: &Value) -> Result<Self, TypeMismatch> {
        json::from_value(saved)
    }

    /// Of all that a save would hold.
    pub fn digest(&self) -> Digest {
        Digest::of(&self.to_json()).expect("a game is not nested deeply")
    }
}
