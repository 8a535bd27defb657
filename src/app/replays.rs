//! Keeps the replay of each run, and opens one to be watched.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::menu_stack::MenuStack;
use super::playback::Playback;
use super::replay_bar::{ReplayBar, ReplayBarLayout, ReplayButton};
use super::{App, notices};
use crate::content::FileError;
use crate::persist::HomeError;
use crate::persist::replay::Replay;
use crate::raster::Renderer;

/// Takes a second copy of a run's replay each time that it is kept, as `--record` asks.
pub(crate) type ReplayCopier = Box<dyn Fn(&[u8]) -> Result<(), FileError>>;

/// A replay that fills the frame.
pub(super) struct Watching {
    pub playback: Playback,
    pub bar: ReplayBar,
    /// Those that it was opened from, and goes back to.
    menus: MenuStack,
}

/// The replay that a panic has left.
pub(crate) struct CrashReplay {
    pub path: PathBuf,
    pub ticks: u32,
}

impl App {
    /// For the run that has just begun. It is tried at once, so that a path which cannot be written costs no run.
    pub fn copy_replay_to(&mut self, copier: ReplayCopier) -> Result<(), FileError> {
        self.run.iter_mut().zip([copier]).for_each(|(run, copier)| run.replay_copier = Some(copier));
        self.copy_replay()
    }

    pub(super) fn copy_replay(&self) -> Result<(), FileError> {
        let Some(copier) = self.replay_copier() else { return Ok(()) };
        self.replay_file()?.map_or(Ok(()), |file| copier(&file))
    }

    fn replay_copier(&self) -> Option<&ReplayCopier> {
        self.run.as_ref()?.replay_copier.as_ref()
    }

    fn replay_file(&self) -> Result<Option<Vec<u8>>, FileError> {
        let Some(session) = self.run.as_ref().map(|run| &run.session) else { return Ok(None) };
        let stamp = self.assets.rules_stamp()?;
        Ok(session.recorder.as_ref().map(|recorder| recorder.to_file(stamp, Some(&session.game))))
    }

    /// Writes the run's replay and the copy that `--record` asks for, if it has grown.
    pub(super) fn keep_replay(&mut self) {
        let Some(run) = &mut self.run else { return };
        let (id, ticks) =
            (run.replay_id, run.session.recorder.as_ref().map_or(0, |recorder| recorder.ticks()));
        if std::mem::replace(&mut run.replay_ticks_kept, ticks) == ticks {
            return;
        }
        let listed =
            self.scores.runs().chain(self.profile.current.runs.iter().map(|past| past.run)).collect();
        // Each is written even if the other cannot be.
        let written = match self.replay_file().map(Option::unwrap_or_default) {
            Ok(file) => vec![
                self.home.write_replay(id, &file, &listed),
                self.replay_copier().map_or(Ok(()), |copier| copier(&file)).map_err(HomeError::Unusable),
            ],
            Err(error) => vec![Err(HomeError::Unusable(error))],
        };
        for error in written.into_iter().filter_map(Result::err) {
            self.notices.tell_once(&error, &self.assets.text);
            self.run.iter_mut().for_each(|run| run.replay_ticks_kept = 0);
        }
    }

    /// It trusts only the recording, so it is safe after a panic.
    pub fn crash_replay_file(&self) -> Option<Vec<u8>> {
        let recorder = self.run.as_ref()?.session.recorder.as_ref().filter(|_| self.watching.is_none())?;
        Some(recorder.to_file(self.assets.rules_stamp().ok()?, None))
    }

    pub fn keep_crash_replay(&self) -> Option<CrashReplay> {
        let path = self.home.write_crash_replay(self.clock.now_micros(), &self.crash_replay_file()?).ok()?;
        Some(CrashReplay { path, ticks: self.run.as_ref()?.session.recorder.as_ref()?.ticks() })
    }

    /// The runs that have a replay.
    pub(super) fn list_replays(&self) -> BTreeSet<u64> {
        let in_hand = self.run.as_ref().filter(|run| run.session.recorder.is_some()).map(|run| run.replay_id);
        self.home.replays().into_iter().chain(in_hand).map(|id| id.run).collect()
    }

    /// Opens the latest replay of a run, or says why it cannot.
    pub(super) fn watch_run(&mut self, run: u64) -> Result<(), FileError> {
        let file = if self.run.as_ref().is_some_and(|in_hand| in_hand.replay_id.run == run) {
            Ok(self.replay_file()?.map(|bytes| (PathBuf::new(), bytes)))
        } else {
            let latest = self.home.replays().into_iter().rfind(|id| id.run == run);
            latest.map_or(Ok(None), |id| self.home.read_replay(id))
        };
        let text = &self.assets.text;
        let notice = match file.map(|file| file.map(|(path, bytes)| self.assets.load_replay(&path, &bytes))) {
            Ok(Some(Ok(replay))) => return self.watch(replay, 0),
            Ok(Some(Err(error))) => text.fill("notice.replay_refused", &[("cause", &error.cause)]),
            Ok(None) => text.get("notice.replay_gone").to_owned(),
            Err(error) => notices::describe(&error, text),
        };
        self.notices.show(&notice);
        Ok(())
    }

    pub fn watch(&mut self, replay: Replay, from_tick: u32) -> Result<(), FileError> {
        self.attract = None;
        let mut playback = Playback::new(replay, &mut self.assets)?;
        playback.seek_to(from_tick);
        let menus = std::mem::take(&mut self.menus);
        self.watching = Some(Box::new(Watching { playback, bar: ReplayBar::default(), menus }));
        self.buffer.fade_in();
        Ok(())
    }

    pub(super) fn watch_on(&mut self, renderer: &Renderer) -> Result<(), FileError> {
        let (menu_inputs, layout) =
            (self.menus.read(&self.input), ReplayBarLayout::new(self.ruler(), self.buffer.size()));
        let Some(Watching { playback, bar, .. }) = self.watching.as_deref_mut() else { return Ok(()) };
        let pressed = bar.control(&menu_inputs, &self.input, &layout, playback);
        self.buffer.stale |=
            playback.is_running() || playback.sought_so_far().is_some() || !menu_inputs.is_empty();
        playback.advance(self.input.elapsed, &mut self.assets, &mut self.sound, self.clock)?;
        self.desync = playback.desync.or(self.desync);
        match pressed {
            Some(ReplayButton::Close) => self.stop_watching()?,
            Some(ReplayButton::Inspect) => {
                self.open_inspector(renderer);
                self.inspect()?;
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn stop_watching(&mut self) -> Result<(), FileError> {
        let Some(watching) = self.watching.take() else { return Ok(()) };
        self.menus = watching.menus;
        self.input.spend();
        self.buffer.fade_in();
        match &mut self.run {
            Some(run) => run.session.renew_view(&mut self.assets),
            None => {
                self.assets.art.unload(&mut self.assets.ground);
                Ok(())
            }
        }
    }
}
