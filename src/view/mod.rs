//! Turns game state into draw lists, and input into commands. Nothing here writes to the game.

mod camera;
pub(crate) mod canvas;
mod controls;
pub(crate) mod crypt;
mod depth_sort;
pub(crate) mod diagram;
mod feedback;
pub(crate) mod fight;
mod floating_text;
mod hud;
pub(crate) mod input;
pub(crate) mod inventory;
mod iso;
mod light;
mod mine;
mod moor;
mod particles;
mod pick;
pub(crate) mod place;
mod pose;
pub(crate) mod shapes;
mod sheets;
mod sweep;
mod telegraph;
pub(crate) mod village;
pub(crate) mod widgets;
