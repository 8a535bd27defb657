//! The loop and its screens.

mod assets;

pub(crate) use assets::Assets;
