//! Turns game state into draw lists, and input into commands.

pub(crate) mod canvas;
pub(crate) mod input;
pub(crate) mod widgets;
