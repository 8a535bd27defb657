//! The one loader of `data/` and `assets/`, and the typed, checked definitions it yields.

mod error;
mod files;
pub(crate) mod json;
pub(crate) mod picture;
mod text;

pub(crate) use error::FileError;
pub(crate) use files::{Files, read_limited};
pub(crate) use text::Text;
