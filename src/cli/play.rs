//! `duskmaw play`, and `duskmaw` alone: the game in a window.

use super::Common;
use crate::app::{App, Assets, fresh_number};
use crate::persist::Home;
#[cfg(feature = "desktop")]
use crate::platform::run as run_in_window;
use crate::sim::{Difficulty, Outing, Place};

/// Go straight into a place's free play
#[derive(Debug, clap::Args)]
pub(super) struct PlayArgs {
    #[arg(ignore_case = true)]
    place: Place,
    /// Picks the map and all that happens on it, restarts included [default: a new one each run]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How hard the knights press
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    difficulty: Difficulty,
}

impl PlayArgs {
    pub fn run(self, common: &Common) -> anyhow::Result<()> {
        open_window(common, Some(self))
    }
}

/// Opens the place that `play` names, or else the title screen.
pub(super) fn open_window(common: &Common, play: Option<PlayArgs>) -> anyhow::Result<()> {
    let mut renderer = common.renderer()?;
    let assets = Assets::load(common.files()?)?;
    let mut app = App::new(assets, Home::open(common.home.clone()))?;
    if common.fullscreen {
        app.force_fullscreen();
    }
    if let Some(PlayArgs { place, seed, difficulty }) = play {
        app.play(Outing { place, seed: seed.unwrap_or_else(fresh_number), difficulty }, seed.is_some())?;
    }
    run_in_window(&mut app, &mut renderer, common.window, common.mute)
}

#[cfg(not(feature = "desktop"))]
fn run_in_window(_: &mut App, _: &mut crate::raster::Renderer, _: (u32, u32), _: bool) -> anyhow::Result<()> {
    anyhow::bail!("this build has no window; `duskmaw shot moor --out moor.png` saves a frame")
}
