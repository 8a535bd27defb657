//! The player's game, from its beginning to its results.

use super::App;
use super::progress::note_enemies;
use super::replays::ReplayCopier;
use super::screens::{RunStatus, Screen};
use super::session::{Pilot, Session};
use crate::bot::BotKind;
use crate::content::FileError;
use crate::persist::replay::{Recorder, ReplayId};
use crate::persist::{Course, Score};
use crate::sim::{Game, GameSetup, Mode, Outing};

/// Free play, or a whole campaign.
pub(super) struct Run {
    pub session: Session,
    pub outing: Outing,
    /// A restart brings the same map.
    pub keeps_seed: bool,
    pub replay_id: ReplayId,
    /// The length of the replay when it was last written.
    pub replay_ticks_kept: u32,
    pub replay_copier: Option<ReplayCopier>,
}

impl App {
    /// Begins free play at once.
    pub(super) fn play(&mut self, outing: Outing, keeps_seed: bool) -> Result<(), FileError> {
        self.begin_new(GameSetup::FreePlay(outing), self.clock.now_micros(), keeps_seed)
    }

    /// Plays a new game as the run with the number `run`.
    pub fn begin_new(&mut self, setup: GameSetup, run: u64, keeps_seed: bool) -> Result<(), FileError> {
        self.begin_recorded(setup.begin(self.rules()), Some(Recorder::from_setup(setup)), run, keeps_seed)
    }

    /// The same for a game that has a past. One that is too large to save has no replay either.
    pub fn begin(&mut self, game: Game, run: u64, keeps_seed: bool) -> Result<(), FileError> {
        let recorder = Recorder::from_state(&game).ok();
        self.begin_recorded(game, recorder, run, keeps_seed)
    }

    fn begin_recorded(
        &mut self,
        game: Game,
        recorder: Option<Recorder>,
        run: u64,
        keeps_seed: bool,
    ) -> Result<(), FileError> {
        let outing = game.first_outing().clone();
        self.reset_autosave();
        self.assets.art.unload(&mut self.assets.ground);
        let mut session = Session::of(&self.assets, game, Pilot::Player)?;
        session.recorder = recorder;
        self.run = Some(Run {
            session,
            outing: outing.clone(),
            keeps_seed,
            replay_id: ReplayId { begun_at: self.clock.now_micros(), run },
            replay_ticks_kept: 0,
            replay_copier: None,
        });
        let went_on = self.game().is_some_and(|game| game.result_so_far().won && !game.has_ended());
        let hunt = self.game().and_then(Game::hunt);
        let ends_with_win = hunt
            .is_some_and(|hunt| hunt.moor.siege.is_some() || hunt.moor.mission(&self.rules().moor).is_some());
        self.run_status = RunStatus {
            run,
            table_id: (Mode::of(&outing).unwrap_or_default(), outing.difficulty),
            course: Course::of(&outing),
            ends_with_win,
            went_on,
            ..RunStatus::default()
        };
        (self.attract, self.reading) = (None, None);
        self.resume();
        Ok(())
    }

    /// Has the skilled bot play the run for a while, in silence, and then hands it back.
    pub fn let_bot_play(&mut self, ticks: u32) -> Result<(), FileError> {
        let Some(Run { session, .. }) = &mut self.run else { return Ok(()) };
        session.pilot = Pilot::Bot(BotKind::Skilled);
        session.play_for(ticks, &mut self.assets)?;
        session.pilot = Pilot::Player;
        Ok(())
    }

    pub(super) fn game(&self) -> Option<&Game> {
        self.run.as_ref().map(|run| &run.session.game)
    }

    pub(super) fn play_on(&mut self) -> Result<(), FileError> {
        let Some(Run { session, .. }) = &mut self.run else { return Ok(()) };
        self.buffer.stale = true;
        if session.control(&self.input, &self.settings.preferences_in_use()) {
            self.cue("ui_back");
            self.pause();
            return Ok(());
        }
        let known = self.settings.learnt.len();
        session.share_lessons(&mut self.settings.learnt);
        if self.settings.learnt.len() != known {
            self.apply_settings();
        }
        let ticks = self.timestep.advance(self.input.elapsed);
        self.run_ticks(ticks)?;
        self.autosave_when_due(self.input.elapsed);
        if let Some(Run { session, .. }) = &self.run
            && session.outcome().is_some()
        {
            let screen = if session.game.campaign.is_some() { Screen::Ending } else { Screen::Results };
            self.record_score();
            if self.is_run_over() {
                self.discard_autosave()
            } else {
                self.start_autosave()
            }
            self.open(screen);
            self.open_ending();
            self.input.await_quiet();
        }
        Ok(())
    }

    /// Advances the run, and saves it if the hero has changed place.
    pub(super) fn run_ticks(&mut self, ticks: u64) -> Result<(), FileError> {
        let Some(Run { session, .. }) = &mut self.run else { return Ok(()) };
        let mut has_moved = false;
        for _ in 0..ticks {
            let was_in_arena = session.game.monster().is_some();
            session.tick(Some(&mut self.sound));
            note_enemies(&mut self.profile, session);
            let has_left = session.follow_hero(&mut self.assets)?;
            if session.is_fighting() {
                self.input.stop_awaiting_quiet();
            } else if was_in_arena && has_left || session.has_just_asked() {
                self.input.await_quiet();
            }
            has_moved |= has_left;
        }
        if has_moved {
            self.buffer.fade_in();
            self.record_progress();
            self.start_autosave();
        }
        Ok(())
    }

    pub(super) fn pause(&mut self) {
        if let Some(watching) = &mut self.watching {
            watching.playback.is_paused = true;
        } else if self.menus.is_empty() && self.reading.is_none() && self.instruments.inspector.is_none() {
            // A paused game is the one that gets forgotten until the battery dies.
            self.record_score();
            self.start_autosave();
            self.open(Screen::Pause);
        }
    }

    pub(super) fn resume(&mut self) {
        if self.menus.screen() == Some(Screen::Pause) {
            self.buffer.end_fade()
        } else {
            self.buffer.fade_in()
        }
        self.menus.clear();
        self.input.spend();
        self.input.stop_awaiting_quiet();
    }

    /// Notes how the run stands, enters it in the profile and the high scores, and keeps its replay.
    pub(super) fn record_score(&mut self) {
        self.record_progress();
        let Some(Run { session, outing, .. }) = &self.run else { return };
        let outcome = session.outcome().unwrap_or_else(|| session.result_so_far());
        if outcome.score > 0 && Mode::of(outing).is_some() && session.game.campaign.is_none() {
            self.scores.record(
                &mut self.home,
                self.run_status.table_id,
                Score::new(self.run_status.run, outing, &outcome),
            );
        }
        self.run_status.outcome = outcome;
        self.keep_replay();
    }
}
