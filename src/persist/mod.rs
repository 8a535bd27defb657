//! The player's own files: versioned JSON, written atomically, and never destroyed when it cannot be read.

mod home;
mod scores;
mod slots;
pub(crate) mod snapshot;

pub(crate) use home::{Document, Home, Trouble, Version};
pub(crate) use scores::{HighScores, League, Score};
pub(crate) use slots::{Slot, SlotId};
