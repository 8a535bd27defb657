//! Duskmaw, a retro game drawn wholly on the CPU.

pub mod raster;

mod app;
mod art;
mod bot;
mod cli;
mod content;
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
