//! Duskmaw, a retro game drawn wholly on the CPU.

#![cfg_attr(
    target_family = "wasm",
    allow(dead_code, unused_imports, reason = "much is for the command line alone")
)]

pub use duskmaw_raster as raster;

mod app;
mod art;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(not(target_family = "wasm"))]
mod embedded;
#[cfg(fuzzing)]
pub mod fuzz;
#[cfg(all(test, not(fuzzing)))]
mod fuzz;
mod persist;
mod platform;
mod port;
mod sound;
#[cfg(test)]
mod testing;
mod view;
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "elsewhere it is only checked and tested"))]
mod web;

use duskmaw_rules::{bot, content, sim};

/// Runs the `duskmaw` command line with this process's arguments, and returns its exit status.
#[cfg(not(target_family = "wasm"))]
pub fn run() -> std::process::ExitCode {
    #[cfg(all(windows, feature = "desktop"))]
    return platform::desktop::windows::console::run(cli::run);
    #[cfg(not(all(windows, feature = "desktop")))]
    cli::run()
}
