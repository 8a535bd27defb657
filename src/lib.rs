//! Duskmaw, a retro game drawn wholly on the CPU.

#![cfg_attr(
    not(feature = "desktop"),
    allow(dead_code, unused_imports, reason = "only a window uses the app")
)]

pub use duskmaw_raster as raster;

mod app;
mod art;
mod bot;
mod cli;
mod content;
#[cfg(fuzzing)]
pub mod fuzz;
#[cfg(all(test, not(fuzzing)))]
mod fuzz;
mod persist;
#[cfg(feature = "desktop")]
mod platform;
mod sim;
mod sound;
mod view;

/// Runs the `duskmaw` command line with this process's arguments, and returns its exit status.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
