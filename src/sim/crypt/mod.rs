//! The crypt: one-level quests in coloured light.

pub(crate) mod level;
pub(crate) mod light;
