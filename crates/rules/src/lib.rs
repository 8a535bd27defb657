//! The rules of Duskmaw: its data, the simulation that plays by that data, and the bots.
//!
//! The crate draws nothing, and has no clock, file system or command line. The game hands it the bytes of its files as
//! [`content::Files`], and then calls [`sim::Game::tick`] sixty times a second with the player's commands. It computes
//! in whole numbers, so the same commands give the same game on every machine.
//!
//! It is a part of the game and not a library for others, so its names may change in any release.

pub mod bot;
pub mod content;
pub mod sim;
