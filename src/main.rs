//! The game.

// A double click then opens no console. `platform::desktop::windows::console` finds the terminal, if there is one.
#![cfg_attr(feature = "desktop", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    duskmaw::run()
}
