//! Turns game state into draw lists, and input into commands. Nothing here writes to the game.

mod camera;
pub(crate) mod canvas;
mod figures;
pub(crate) mod input;
pub(crate) mod inventory;
pub(crate) mod iso;
mod light;
pub(crate) mod moor;
mod particles;
mod shapes;
pub(crate) mod widgets;
