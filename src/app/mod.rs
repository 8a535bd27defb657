//! The whole game without its window: events and time go in, and frames come out.
//!
//! A run, or else a bot's hunt, fills the frame. Menus are a stack on top of it, and the run is played only while that
//! stack is empty. [`App`] holds the parts and [`App::frame`] gives their order. Each part is in a file of its own:
//!
//! | File | Job |
//! | --- | --- |
//! | `client` | Takes the window's events |
//! | `run`, `session`, `timestep` | Begins, ticks and ends the player's game |
//! | `attract` | Plays the bot's hunt behind the title |
//! | `menu_stack`, `screens`, `respond` | Which menus are open, what they show, and what a press does |
//! | `reading` | Shows the opening, an ending or the journal over all else |
//! | `rebind`, `typing` | Takes a key for a binding, and text for a name |
//! | `saves`, `autosave`, `settings`, `apply_settings`, `language`, `mods`, `progress` | Keeps the player's files |
//! | `replays`, `playback`, `replay_bar` | Keeps the run's replay, and plays one |
//! | `transfer`, `downloads`, `description` | Moves saves and mods in and out, waits for packs, and tells a page how things stand |
//! | `instruments` | Works the inspector, the graph of frame times and the benchmark |
//! | `paint`, `music`, `notices` | Makes the picture and chooses the sound |

mod apply_settings;
mod assets;
mod attract;
mod autosave;
mod benchmark;
mod client;
mod countdown;
mod description;
mod downloads;
mod graph;
mod inspector;
mod instruments;
mod language;
mod menu_stack;
mod mods;
mod music;
mod notices;
mod paint;
mod playback;
mod progress;
mod reading;
mod rebind;
mod replay_bar;
mod replays;
mod respond;
mod run;
mod saves;
mod screens;
pub(crate) mod session;
mod settings;
#[cfg(test)]
mod tests;
pub(crate) mod timedemo;
mod timestep;
mod transfer;
mod typing;
mod viewer;

use std::collections::BTreeSet;
use std::time::Duration;

use crate::content::{FileError, Files, Rules};
use crate::persist::replay::Desync;
use crate::persist::{HighScores, Home, OpenProfile};
use crate::port::Clock;
use crate::raster::Renderer;
use crate::sound::Sound;
use crate::view::input::{Action, Input};
use crate::view::widgets::MenuInput;
use apply_settings::SettingsWriter;
pub(crate) use assets::Assets;
use attract::Attract;
use autosave::Autosave;
pub(crate) use benchmark::Benchmark;
use client::WindowState;
pub(crate) use downloads::pack_translates;
use instruments::DebugTools;
pub(crate) use language::LanguageWishes;
use menu_stack::MenuStack;
use mods::Mods;
pub(crate) use mods::mods_of;
use notices::Notices;
use paint::{Extras, FrameBuffer};
use reading::Reading;
pub(crate) use replays::CrashReplay;
use replays::Watching;
use run::Run;
use screens::{NewGameChoices, RunStatus, Saves, Screen};
use settings::Settings;
use timestep::Timestep;
pub(crate) use transfer::FileKind;
pub(crate) use viewer::{PreviewWalker, Viewer};

pub(crate) struct App {
    clock: &'static dyn Clock,
    window: WindowState,
    input: Input,
    assets: Assets,
    sound: Sound,

    home: Home,
    settings: Settings,
    settings_writer: SettingsWriter,
    languages: LanguageWishes,
    scores: HighScores,
    profile: OpenProfile,
    saves: Saves,
    autosave: Autosave,
    mods: Mods,

    new_game: NewGameChoices,
    run: Option<Run>,
    run_status: RunStatus,
    attract: Option<Attract>,
    watching: Option<Box<Watching>>,
    /// The runs that had a replay when the topmost menu was opened.
    runs_with_replays: BTreeSet<u64>,
    /// The last that any replay has met.
    pub desync: Option<Desync>,
    timestep: Timestep,

    menus: MenuStack,
    reading: Option<Reading>,
    notices: Notices,
    instruments: DebugTools,
    buffer: FrameBuffer,
}

impl App {
    /// Opens at the title screen, or at the comfort page if that has never been seen.
    pub fn new(
        own_files: &Files,
        mut home: Home,
        clock: &'static dyn Clock,
        languages: LanguageWishes,
    ) -> Result<Self, FileError> {
        let settings: Settings = home.load();
        let (mods, assets, sound) = Mods::load(own_files, &*home.storage, &settings, &languages)?;
        let mut app = Self {
            clock,
            window: WindowState::default(),
            input: Input::default(),
            assets,
            sound,
            settings_writer: SettingsWriter::new(&settings),
            settings,
            languages,
            scores: home.load(),
            profile: OpenProfile::load(&mut home),
            home,
            saves: Saves::default(),
            autosave: Autosave::default(),
            mods,
            new_game: NewGameChoices::default(),
            run: None,
            run_status: RunStatus::default(),
            attract: None,
            watching: None,
            runs_with_replays: BTreeSet::new(),
            desync: None,
            timestep: Timestep::default(),
            menus: MenuStack::default(),
            reading: None,
            notices: Notices::default(),
            instruments: DebugTools::default(),
            buffer: FrameBuffer::default(),
        };
        app.apply_settings();
        app.tell_of_broken_mods();
        app.open(Screen::Title);
        app.honour_early_victory();
        if !app.settings.welcomed {
            app.open(Screen::Welcome);
        }
        Ok(app)
    }

    pub fn assets(&self) -> &Assets {
        &self.assets
    }

    pub fn rules(&self) -> &Rules {
        &self.assets.rules
    }

    /// Acts on the events fed since the last frame, and lets `elapsed` pass. Returns whether there is a new picture,
    /// which there is not while nothing changes.
    fn frame(
        &mut self,
        elapsed: Duration,
        size: (u32, u32),
        renderer: &mut Renderer,
    ) -> Result<bool, FileError> {
        let started = self.clock.monotonic();
        self.buffer.begin_frame(elapsed, size);
        self.buffer.stale |= self.notices.age(elapsed) | self.menus.advance(elapsed);
        self.buffer.stale |=
            self.menus.screen().is_some_and(Screen::has_exhibits) && !self.window.in_background;
        self.settings_writer.write_when_due(elapsed, &self.settings, &mut self.home);

        self.input.elapsed = elapsed;
        // A finger that rests becomes a long press with no event.
        self.buffer.stale |= !self.input.touches().fingers().is_empty();
        self.type_name();
        if self.hotkey(Action::Fullscreen) {
            self.toggle_fullscreen();
        }
        let wants_screenshot = self.hotkey(Action::Screenshot);
        self.switch_instruments(renderer);
        if self.instruments.inspector.is_some() {
            self.inspect()?;
        } else if self.watching.is_some() {
            self.watch_on(renderer)?;
        } else if self.reading.is_some() {
            self.read_on();
        } else if self.menus.is_empty() {
            self.play_on()?;
        } else {
            self.update_menus()?;
        }
        self.input.end_frame();

        self.run_benchmark(renderer)?;
        self.run_attract(elapsed)?;
        self.choose_music();
        self.poll_autosave();
        for error in self.home.take_errors() {
            self.buffer.stale |= self.notices.tell_once(&error, &self.assets.text);
        }

        if wants_screenshot {
            self.take_screenshot(renderer);
        }
        if self.buffer.stale {
            self.paint(renderer, Extras::Shown);
            self.instruments.graph.iter_mut().for_each(|graph| graph.add(self.clock.monotonic() - started));
        }
        Ok(std::mem::take(&mut self.buffer.stale))
    }

    /// Keeps a run in progress, its score, and the settings. Fails with what the player should be told.
    pub fn close(&mut self) -> Result<(), String> {
        let saved = self.autosave_now();
        self.record_score();
        self.settings_writer.write(&self.settings, &mut self.home);
        saved.map_err(|error| self.describe_unsaved(&error))?;
        self.copy_replay().map_err(|error| error.to_string())
    }

    /// Whether an action that works on every screen was asked for, by a press that the screen has no use for.
    fn hotkey(&self, action: Action) -> bool {
        let is_free = |control| self.menus.is_empty() || MenuInput::of(control, &self.input).is_none();
        let mut pressed =
            self.input.controls(action).filter(|control| self.input.presses().contains(control));
        self.menus.rebinding.is_none() && pressed.any(is_free)
    }
}

#[cfg(test)]
pub(crate) fn default_settings() -> serde_json::Value {
    serde_json::to_value(Settings::default()).unwrap()
}
