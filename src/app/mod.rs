//! The loop and its screens.

mod assets;
pub(crate) mod session;
pub(crate) mod timedemo;

pub(crate) use assets::Assets;
