//! The player's own files: versioned JSON, written atomically, and never destroyed when it cannot be read.

mod course;
mod date;
mod document;
mod home;
mod migrate;
mod profile;
pub(crate) mod replay;
mod scores;
mod screenshots;
mod slots;
pub(crate) mod snapshot;
#[cfg(test)]
pub(crate) mod tests;
mod transfer;

pub(crate) use course::Course;
pub(crate) use date::UtcDate;
pub(crate) use document::Document;
pub(crate) use home::{Home, HomeError};
pub(crate) use migrate::Migration;
pub(crate) use profile::{Habitat, OpenProfile, PastRun, Profile};
pub(crate) use scores::{HighScores, Score, ScoreTableId};
pub(crate) use screenshots::{SCREENSHOTS, to_image};
pub(crate) use slots::{SaveSlot, SlotId};
pub(crate) use transfer::TRANSFER;
