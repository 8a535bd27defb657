//! `duskmaw play`, and `duskmaw` alone: the game in a window.

use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::PathBuf;
use std::sync::Arc;

use super::outing::OutingArgs;
use super::{Common, warn_of_broken};
use crate::app::{App, CrashReplay, LanguageWishes};
use crate::content::FileError;
use crate::content::units::TICKS_PER_SECOND;
use crate::persist::Home;
use crate::platform::system::{SystemClock, save_file};
use crate::port::{Clock, WindowClient};

/// After a crash, the message offers to show this much of what led to it.
const LAST_TICKS: u32 = 120 * TICKS_PER_SECOND;

/// Go straight into a place's free play
#[derive(Debug, clap::Args)]
pub(super) struct PlayArgs {
    #[command(flatten)]
    outing: OutingArgs,
    /// Picks the map and all that happens on it, restarts included [default: a new one each run]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write the replay of this run here too, whenever it is paused or ends
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl PlayArgs {
    pub fn run(self, common: &Common) -> anyhow::Result<()> {
        open_window(common, Some(self))
    }
}

/// Opens the place that `play` names, or else the title screen.
pub(super) fn open_window(common: &Common, play: Option<PlayArgs>) -> anyhow::Result<()> {
    let mut app = open_app(common)?;
    if let Some(PlayArgs { outing, seed, record }) = play {
        let now = SystemClock.now_micros();
        app.begin_new(outing.setup(app.rules(), seed.unwrap_or(now), now)?, now, seed.is_some())?;
        if let Some(path) = record {
            app.copy_replay_to(Box::new(move |file| save_file::write(&path, file)))?;
        }
    }
    run_app(&mut app, common)
}

pub(super) fn open_app(common: &Common) -> anyhow::Result<App> {
    // A broken mod is turned off, but a path that leads nowhere is a slip of the hand.
    for path in &common.mods {
        path.metadata().map_err(|error| FileError::new(path.display(), error))?;
    }
    let languages =
        LanguageWishes { forced: common.lang.clone(), system: sys_locale::get_locales().collect() };
    let mut app = App::new(
        &crate::embedded::files(),
        Home::open(Arc::new(common.home_folder())),
        &SystemClock,
        languages,
    )?;
    warn_of_broken(app.mods());
    common.language(&app.assets().files)?;
    if common.fullscreen {
        app.force_fullscreen();
    }
    Ok(app)
}

pub(super) fn run_app(app: &mut App, common: &Common) -> anyhow::Result<()> {
    #[cfg(feature = "desktop")]
    crate::platform::desktop::signals::watch()?;
    play_and_close(app, |app| run_in_window(app, common), &mut std::io::stderr())?;
    #[cfg(feature = "desktop")]
    crate::platform::desktop::signals::obey()?;
    Ok(())
}

/// The game is saved however `play` ends, unless it panics. Its state may then be wrong, and must not bury a good save.
fn play_and_close(
    app: &mut App,
    play: impl FnOnce(&mut App) -> anyhow::Result<()>,
    stderr: &mut dyn Write,
) -> anyhow::Result<()> {
    let played = catch_unwind(AssertUnwindSafe(|| {
        let (played, closed) = (play(app), app.close());
        played.and(closed.map_err(anyhow::Error::msg))
    }));
    played.unwrap_or_else(|panic| {
        let _nowhere_to_tell = match app.last_save() {
            Some(path) => writeln!(
                stderr,
                "duskmaw: the game has crashed. Continue opens the last save, {}",
                path.display()
            ),
            None => writeln!(stderr, "duskmaw: the game has crashed, and there is no save yet"),
        };
        if let Some(CrashReplay { path, ticks }) = app.keep_crash_replay() {
            let _nowhere_to_tell = writeln!(
                stderr,
                "duskmaw: this shows the last minutes, and the crash again: duskmaw replay \"{}\" --ticks {}",
                path.display(),
                ticks.saturating_sub(LAST_TICKS)
            );
        }
        resume_unwind(panic)
    })
}

#[cfg(feature = "desktop")]
pub(super) fn run_in_window(client: &mut dyn WindowClient, common: &Common) -> anyhow::Result<()> {
    let renderer =
        crate::raster::Renderer::with_caller_in_pool(common.simd, common.threads.map_or(1, usize::from))?;
    let may_add_threads = common.threads.is_none();
    crate::platform::desktop::run(
        client,
        renderer,
        crate::platform::desktop::WindowOptions {
            size: common.window,
            mute: common.mute,
            touch: common.touch,
            may_add_threads,
        },
    )
}

#[cfg(not(feature = "desktop"))]
pub(super) fn run_in_window(_: &mut dyn WindowClient, _: &Common) -> anyhow::Result<()> {
    anyhow::bail!("this build has no window; `duskmaw shot moor --out moor.png` saves a frame")
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::raster::{Renderer, SimdLevel};
    use crate::sim::{Difficulty, Game};
    use crate::testing;

    #[test]
    fn a_panic_writes_no_save_but_leaves_a_replay_and_says_where_both_are() {
        let folder = tempfile::tempdir().unwrap();
        let home = testing::home(folder.path());
        let (mut app, mut stderr) = (
            App::new(&crate::embedded::files(), home.clone(), &SystemClock, Default::default()).unwrap(),
            Vec::new(),
        );
        let begin = |app: &mut App| -> anyhow::Result<()> {
            Ok(app.begin(Game::begin_campaign(app.rules(), 1, Difficulty::Easy), 1, false)?)
        };
        play_and_close(&mut app, begin, &mut stderr).unwrap();
        let crash = |app: &mut App| {
            begin(app)?;
            let mut renderer = Renderer::new(SimdLevel::Auto, 1)?;
            app.next_picture(Duration::from_millis(250), (512, 288), &mut renderer)?;
            panic!("a fault")
        };
        assert!(catch_unwind(AssertUnwindSafe(|| play_and_close(&mut app, crash, &mut stderr))).is_err());
        let [only] = &home.slots()[..] else { panic!("not one save") };
        let told = String::from_utf8(stderr).unwrap();
        assert!(told.contains(only.path.to_str().unwrap()));
        let replay =
            super::super::replay::load(told.split('"').nth(1).unwrap().as_ref(), app.assets()).unwrap();
        assert_eq!(replay.ticks, 15);
    }
}
