//! The one loader of `data/` and `assets/`, and the typed, checked definitions it yields.

pub(crate) mod ability;
mod audit;
pub(crate) mod biome;
pub(crate) mod campaign;
pub(crate) mod crypt;
mod disk;
mod error;
mod files;
pub(crate) mod foe;
pub(crate) mod item;
pub(crate) mod json;
pub(crate) mod mine;
pub(crate) mod moor;
mod phrase;
pub(crate) mod picture;
pub(crate) mod png;
mod rules;
pub(crate) mod scene;
mod shelf;
mod stat;
mod terrain;
mod text;
pub(crate) mod theme;
pub(crate) mod units;
pub(crate) mod village;
pub(crate) mod walk_map;

pub(crate) use audit::{Audit, Findings};
pub(crate) use disk::{read_limited, write_whole};
pub(crate) use error::FileError;
pub(crate) use files::Files;
pub(crate) use json::id_of;
pub(crate) use phrase::{Phrase, on_a_clock, phrase};
pub(crate) use rules::{DifficultyRules, Id, Rules};
pub(crate) use stat::{Amount, Stat, Stats};
pub(crate) use terrain::Terrain;
pub(crate) use text::Text;
