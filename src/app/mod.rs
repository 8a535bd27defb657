//! The whole game without its window: events and time go in, and frames come out.
//!
//! A run, or else the bot's hunt, fills the frame. Menus are a stack on top of it, and the run is played only
//! while that stack is empty.

mod apply;
mod assets;
mod attract;
mod autosave;
mod benchmark;
mod clock;
mod graph;
mod inspector;
mod instruments;
mod mods;
mod notices;
mod paint;
mod respond;
mod saves;
mod screens;
pub(crate) mod session;
mod settings;
mod show;
#[cfg(test)]
mod tests;
pub(crate) mod timedemo;
mod typing;
mod viewer;
mod viewport;

use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use crate::content::mods::ModList;
use crate::content::{FileError, Rules};
use crate::persist::{HighScores, Home, Score};
use crate::raster::{Bitmap, DrawList, Renderer};
use crate::sim::{Game, Hero, Mode, Outing};
use crate::sound::Sound;
use crate::view::input::{Action, Device, Event, Input};
use crate::view::widgets::{Menu, Nudge, Nudger};
pub(crate) use assets::Assets;
use attract::Attract;
use autosave::Autosave;
use benchmark::Benchmark;
use clock::Clock;
use graph::Graph;
use inspector::Inspector;
use mods::Mods;
pub(crate) use mods::mods_of;
use notices::Notices;
use screens::{Item, Leave, Saves, Screen, Slot, Standing};
use session::{Pilot, Session};
use settings::Settings;
pub(crate) use show::Show;
pub(crate) use viewer::{Viewer, Wanderer};
pub(crate) use viewport::Viewport;

const FADE: Duration = Duration::from_millis(300);
/// Blows struck as the monster falls must not dismiss the results.
const RESULTS_GUARD: Duration = Duration::from_millis(600);

/// The player's game: free play, or a whole campaign.
struct Run {
    session: Session,
    outing: Outing,
    /// A restart brings the same map.
    keeps_seed: bool,
}

/// The time left of each thing that ends by itself.
#[derive(Default)]
struct Timers {
    fade: Duration,
    deafness: Duration,
    listening: Duration,
    save: Duration,
}

pub(crate) struct App {
    assets: Assets,
    sound: Sound,
    home: Home,
    settings: Settings,
    saved_settings: Settings,
    /// `--fullscreen`, which is not saved.
    forced_fullscreen: bool,
    scores: HighScores,
    saves: Saves,
    autosave: Autosave,
    mods: Mods,

    input: Input,
    nudger: Nudger,
    /// The mouse has been touched, and no pad since.
    shows_cursor: bool,
    in_background: bool,

    run: Option<Run>,
    standing: Standing,
    attract: Option<Attract>,
    menus: Vec<(Screen, Menu<Item>)>,
    listening: Option<Slot>,
    notices: Notices,
    clock: Clock,
    timers: Timers,
    has_quit: bool,

    inspector: Option<Box<Inspector>>,
    graph: Option<Graph>,
    benchmark: Option<Box<Benchmark>>,

    list: DrawList,
    picture: Bitmap,
    /// The picture no longer shows how things are.
    stale: bool,
}

impl App {
    /// Opens at the title screen, or at the comfort page if that has never been seen.
    pub fn new(mut home: Home, named_mods: &[PathBuf]) -> Result<Self, FileError> {
        let settings: Settings = home.load();
        let (mods, assets, sound) = Mods::load(&home, &settings.mods, named_mods)?;
        let mut app = Self {
            sound,
            assets,
            mods,
            autosave: Autosave::default(),
            scores: home.load(),
            saves: Saves::default(),
            home,
            saved_settings: settings.clone(),
            settings,
            forced_fullscreen: false,
            input: Input::default(),
            nudger: Nudger::default(),
            shows_cursor: false,
            in_background: false,
            run: None,
            standing: Standing::default(),
            attract: None,
            menus: Vec::new(),
            listening: None,
            notices: Notices::default(),
            clock: Clock::default(),
            timers: Timers::default(),
            has_quit: false,
            inspector: None,
            graph: None,
            benchmark: None,
            list: DrawList::new(),
            picture: Bitmap::default(),
            stale: true,
        };
        app.apply_settings();
        app.tell_of_broken_mods();
        app.open(Screen::Title);
        if !app.settings.welcomed {
            app.open(Screen::Welcome);
        }
        Ok(app)
    }

    pub fn mods(&self) -> &ModList {
        &self.mods.list
    }

    pub fn rules(&self) -> &Rules {
        &self.assets.rules
    }

    /// Begins free play at once.
    fn play(&mut self, outing: Outing, keeps_seed: bool) -> Result<(), FileError> {
        self.begin(Game::enter(self.rules(), Hero::new(self.rules()), outing), fresh_number(), keeps_seed)
    }

    /// Plays `game` as the run with the number `run`.
    pub fn begin(&mut self, game: Game, run: u64, keeps_seed: bool) -> Result<(), FileError> {
        let outing = game.first_outing();
        self.reset_autosave();
        self.assets.art.forget(&mut self.assets.ground);
        self.run = Some(Run { session: Session::of(&self.assets, game, Pilot::Player)?, outing, keeps_seed });
        let went_on = self.game().is_some_and(|game| game.standing().won && !game.has_ended());
        self.standing = Standing {
            run,
            league: (Mode::of(outing).unwrap_or_default(), outing.difficulty),
            went_on,
            ..Standing::default()
        };
        self.attract = None;
        self.resume();
        Ok(())
    }

    fn game(&self) -> Option<&Game> {
        self.run.as_ref().map(|run| &run.session.game)
    }

    pub fn feed(&mut self, event: Event) {
        self.input.feed(event);
        self.stale = true;
        match self.input.device() {
            Device::Mouse => self.shows_cursor = true,
            Device::Pad => self.shows_cursor = false,
            Device::Keyboard => {}
        }
        match event {
            Event::FocusLost => {
                self.in_background = true;
                self.pause();
            }
            Event::FocusGained | Event::Down(_) => self.in_background = false,
            Event::PadConnected => self.notices.show(self.assets.text.get("notice.pad_found")),
            Event::SparePadLost => self.notices.show(self.assets.text.get("notice.pad_lost")),
            Event::PadLost => {
                self.notices.show(self.assets.text.get("notice.pad_lost"));
                self.pause();
            }
            _ => {}
        }
    }

    /// Acts on the events fed since the last frame, and lets `elapsed` pass. Returns whether there is a new
    /// [`Self::picture`], which there is not while nothing changes.
    pub fn frame(
        &mut self,
        elapsed: Duration,
        (width, height): (u32, u32),
        renderer: &mut Renderer,
    ) -> Result<bool, FileError> {
        let started = self.graph.is_some().then(Instant::now);
        if self.picture.size() != (width, height) {
            self.picture.resize(width, height);
            self.stale = true;
        }
        self.input.elapsed = elapsed;
        self.run_timers(elapsed);
        self.type_name();
        if self.hotkey(Action::Fullscreen) {
            self.toggle_fullscreen();
        }
        let wants_screenshot = self.hotkey(Action::Screenshot);
        self.switch_instruments(renderer);
        if self.inspector.is_some() {
            self.inspect()?;
        } else if self.menus.is_empty() {
            self.play_on()?;
        } else {
            self.work_menus()?;
        }
        self.input.end_frame();
        self.run_benchmark(renderer)?;
        self.run_attract(elapsed)?;
        self.choose_music();
        self.poll_autosave();
        for trouble in self.home.take_troubles() {
            self.stale |= self.notices.tell_once(&trouble, &self.assets.text);
        }

        if wants_screenshot {
            self.take_screenshot(renderer);
        }
        if self.stale {
            self.paint(renderer, paint::Extras::Shown);
            if let Some((graph, started)) = self.graph.as_mut().zip(started) {
                graph.add(started.elapsed());
            }
        }
        Ok(std::mem::take(&mut self.stale))
    }

    pub fn picture(&self) -> &Bitmap {
        &self.picture
    }

    pub fn fullscreen(&self) -> bool {
        self.settings.fullscreen || self.forced_fullscreen
    }

    pub fn force_fullscreen(&mut self) {
        self.forced_fullscreen = true;
    }

    /// Keeps a run in progress, its score, and the settings. Fails with what the player should be told.
    pub fn close(&mut self) -> Result<(), String> {
        let saved = self.autosave_now();
        self.record_standing();
        self.save_settings();
        saved.map_err(|trouble| self.describe_unsaved(&trouble))
    }

    /// If the run cannot be saved, the player is asked first.
    fn quit_if_saved(&mut self) {
        self.has_quit = self.autosave_now().is_ok();
        if !self.has_quit && self.screen() != Some(Screen::Confirm(Leave::Exit)) {
            (self.inspector, self.listening) = (None, None);
            self.pause();
            self.open(Screen::Confirm(Leave::Exit));
        }
    }

    fn play_on(&mut self) -> Result<(), FileError> {
        let Some(Run { session, .. }) = &mut self.run else { return Ok(()) };
        self.stale = true;
        if session.control(&self.input, &self.settings.preferences) {
            self.cue("ui_back");
            self.pause();
            return Ok(());
        }
        let ticks = self.clock.advance(self.input.elapsed);
        self.run_ticks(ticks)?;
        self.autosave_when_due(self.input.elapsed);
        if let Some(Run { session, .. }) = &self.run
            && session.outcome().is_some()
        {
            let screen = if session.game.campaign.is_some() { Screen::Ending } else { Screen::Results };
            self.record_standing();
            if self.is_run_over() {
                self.discard_autosave()
            } else {
                self.start_autosave()
            }
            self.open(screen);
            self.timers.deafness = RESULTS_GUARD;
        }
        Ok(())
    }

    /// Advances the run, and saves it if the hero has changed place.
    fn run_ticks(&mut self, ticks: u64) -> Result<(), FileError> {
        let Some(Run { session, .. }) = &mut self.run else { return Ok(()) };
        let mut has_moved = false;
        for _ in 0..ticks {
            session.tick(Some(&mut self.sound));
            has_moved |= session.follow_hero(&mut self.assets)?;
        }
        if has_moved {
            self.timers.fade = FADE;
            self.start_autosave();
        }
        Ok(())
    }

    fn pause(&mut self) {
        if self.menus.is_empty() && self.inspector.is_none() {
            // A paused game is the one that gets forgotten until the battery dies.
            self.record_standing();
            self.start_autosave();
            self.open(Screen::Pause);
        }
    }

    fn resume(&mut self) {
        self.timers.fade = if self.screen() == Some(Screen::Pause) { Duration::ZERO } else { FADE };
        self.menus.clear();
        self.input.spend();
    }

    fn open(&mut self, screen: Screen) {
        match screen {
            Screen::Title | Screen::Load | Screen::Save => {
                self.wait_for_autosave();
                self.saves.slots = self.home.slots();
            }
            Screen::Name => self.saves.name.clear(),
            _ => {}
        }
        self.menus.push((screen, Menu::new(screen.first_focus(&self.settings, &self.standing, &self.saves))));
        self.nudger = Nudger::default();
    }

    fn screen(&self) -> Option<Screen> {
        self.menus.last().map(|(screen, _)| *screen)
    }

    fn shows_attract(&self) -> bool {
        self.run.is_none() || self.screen().is_some_and(Screen::previews_night)
    }

    fn run_attract(&mut self, elapsed: Duration) -> Result<(), FileError> {
        if !self.shows_attract() || self.benchmark.is_some() {
            return Ok(());
        }
        let wants_night = self.screen().is_some_and(Screen::previews_night);
        let jumped = match &mut self.attract {
            Some(_) if self.in_background => return Ok(()),
            Some(attract) => attract.advance(self.clock.advance(elapsed), wants_night, &self.assets)?,
            None => {
                self.attract = Some(Attract::new(&self.assets)?);
                true
            }
        };
        if jumped {
            self.timers.fade = FADE;
        }
        self.stale = true;
        Ok(())
    }

    fn run_timers(&mut self, elapsed: Duration) {
        self.stale |= self.notices.age(elapsed) || !self.timers.fade.is_zero();
        let Timers { fade, deafness, listening, save } = &mut self.timers;
        let [.., stop_listening, save] = [fade, deafness, listening, save].map(|timer| {
            let runs_out = !timer.is_zero() && *timer <= elapsed;
            *timer = timer.saturating_sub(elapsed);
            runs_out
        });
        self.stale |= stop_listening && self.listening.take().is_some();
        if save {
            self.save_settings();
        }
    }

    /// Whether an action that works on every screen was asked for, by a press that the screen has no use for.
    fn hotkey(&self, action: Action) -> bool {
        let is_free = |control| self.menus.is_empty() || Nudge::of(control, &self.input).is_none();
        let mut pressed =
            self.input.controls(action).filter(|control| self.input.presses().contains(control));
        self.listening.is_none() && pressed.any(is_free)
    }

    fn choose_music(&mut self) {
        let session = self.run.as_ref().map(|run| &run.session);
        self.sound.music(session.map_or(Some("title"), Session::theme));
        let is_paused = self.menus.first().is_some_and(|(screen, _)| *screen == Screen::Pause);
        let tunes_sound = self.screen() == Some(Screen::Settings(screens::Section::Sound));
        self.sound.set_muffled(
            !tunes_sound && (is_paused || self.in_background || session.is_some_and(Session::muffled)),
        );
    }

    fn cue(&mut self, effect: &str) {
        self.sound.play(effect, 0.0, 1.0);
    }

    /// Notes how the run stands, and enters it in the high scores.
    fn record_standing(&mut self) {
        let Some(Run { session, outing, .. }) = &self.run else { return };
        let outcome = session.outcome().unwrap_or_else(|| session.standing());
        if outcome.score > 0 && Mode::of(*outing).is_some() && session.game.campaign.is_none() {
            self.scores.record(
                &mut self.home,
                self.standing.league,
                Score::new(self.standing.run, *outing, &outcome),
            );
        }
        self.standing.outcome = outcome;
    }
}

/// A number for a seed or a run: the time in microseconds, which JSON tools can still hold exactly.
pub(crate) fn fresh_number() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_else(|early| early.duration()).as_micros() as u64
}

#[cfg(test)]
pub(crate) fn default_settings() -> serde_json::Value {
    serde_json::to_value(Settings::default()).unwrap()
}
