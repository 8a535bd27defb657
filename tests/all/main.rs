//! The built game, run as players and scripts run it. All of these tests are one binary, which is linked only once.

mod commands;
mod fx;
mod layers;
mod modding;
mod replays;
mod saves;
mod scene;
#[cfg(all(target_os = "linux", feature = "desktop"))]
mod window;
