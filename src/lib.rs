//! Duskmaw, a retro game drawn wholly on the CPU.

pub use duskmaw_raster as raster;

mod app;
mod art;
mod cli;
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

use duskmaw_rules::{bot, content, sim};

/// Runs the `duskmaw` command line with this process's arguments, and returns its exit status.
pub fn run() -> std::process::ExitCode {
    #[cfg(all(windows, feature = "desktop"))]
    return platform::desktop::windows::console::run(cli::run);
    #[cfg(not(all(windows, feature = "desktop")))]
    cli::run()
}
