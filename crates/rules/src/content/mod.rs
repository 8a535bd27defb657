//! The one loader of `data/` and `assets/`, and the typed, checked definitions it yields.

mod audit;
pub mod biome;
pub mod campaign;
pub mod combat;
pub mod crypt;
pub mod effect;
pub mod enemy;
mod error;
mod files;
mod id;
pub mod item;
pub mod json;
mod layers;
pub mod merge;
pub mod mine;
pub mod mods;
pub mod moor;
pub mod perk;
mod phrase;
pub mod picture;
pub mod prop;
pub mod region;
pub mod room;
mod rules;
pub mod scene;
pub mod siege;
mod stat;
mod terrain;
#[cfg(test)]
mod test_files;
pub mod text;
pub mod theme;
pub mod units;
pub mod village;
pub mod walk_map;

pub use crate::phrase;
pub use audit::{Audit, Findings};
pub use error::FileError;
pub use files::{BuiltIn, Files, ROOTS};
pub use id::Id;
pub use json::id_of;
pub use phrase::Phrase;
pub use rules::{DifficultyRules, Rules};
pub use stat::{Amount, Stat, Stats};
pub use terrain::Terrain;
pub use text::{NamedForm, Noun, SlotValue, SlotValues, Text};
