//! `duskmaw play`, and `duskmaw` alone: the game in a window.

use super::Common;
use super::outing::OutingArgs;
use crate::app::{App, Assets, Show, fresh_number};
use crate::content::Files;
use crate::persist::Home;

/// Go straight into a place's free play
#[derive(Debug, clap::Args)]
pub(super) struct PlayArgs {
    #[command(flatten)]
    outing: OutingArgs,
    /// Picks the map and all that happens on it, restarts included [default: a new one each run]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl PlayArgs {
    pub fn run(self, common: &Common) -> anyhow::Result<()> {
        open_window(common, Some(self))
    }
}

/// Opens the place that `play` names, or else the title screen.
pub(super) fn open_window(common: &Common, play: Option<PlayArgs>) -> anyhow::Result<()> {
    let launch = |files: Files| App::new(Assets::load(files)?, Home::open(common.home.clone()));
    let mut app = match common.files().and_then(launch) {
        // A mod that was merely left in the home folder must not lock the player out.
        Err(error) if common.mod_folder.is_none() => launch(Files::built_in())?.telling_of_mods(&error),
        launched => launched?,
    };
    if common.fullscreen {
        app.force_fullscreen();
    }
    if let Some(PlayArgs { outing, seed }) = play {
        app.begin(
            outing.begin(app.rules(), seed.unwrap_or_else(fresh_number)),
            fresh_number(),
            seed.is_some(),
        )?;
    }
    // The app is closed whatever happens, so nothing is lost.
    let result = run_in_window(&mut app, common);
    app.close();
    result
}

#[cfg(feature = "desktop")]
pub(super) fn run_in_window(show: &mut dyn Show, common: &Common) -> anyhow::Result<()> {
    let renderer = crate::raster::Renderer::new(common.simd, common.threads.map_or(1, usize::from))?;
    let may_add_threads = common.threads.is_none();
    crate::platform::run(
        show,
        renderer,
        crate::platform::Options { size: common.window, mute: common.mute, may_add_threads },
    )
}

#[cfg(not(feature = "desktop"))]
pub(super) fn run_in_window(_: &mut dyn Show, _: &Common) -> anyhow::Result<()> {
    anyhow::bail!("this build has no window; `duskmaw shot moor --out moor.png` saves a frame")
}
