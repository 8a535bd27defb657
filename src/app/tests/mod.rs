//! The app under raw input, with no window.

mod autosave;
mod board;
mod counters;
mod courses;
mod crypt;
mod crypt_scenery;
mod fighting;
mod files;
mod instruments;
mod languages;
mod menus;
mod mine;
mod mods;

mod progress;
mod replays;
mod runs;
mod saves;
mod stress;
mod text_fit;
mod touch_menus;
mod touch_places;
mod translation;
mod typing;
mod village;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

use super::App;
use super::screens::{MenuItem, Screen};
use crate::content::Files;
use crate::persist::Home;
use crate::persist::ScoreTableId;
use crate::platform::system::{HomeFolder, SystemClock};
use crate::port::{WindowClient, viewport::MIN_FRAME};
use crate::raster::{Renderer, SimdLevel};
use crate::sim::{Difficulty, Mode, Outing, Place};
use crate::testing;
use crate::view::input::{Button, Control, InputEvent, Key, PadButton};

const FRAME: Duration = Duration::from_millis(17);
const NORMAL_HUNT: ScoreTableId = (Mode::Hunt, Difficulty::Normal);
const OUTING: Outing = Outing::new(Place::Moor, 1, Difficulty::Normal);

struct AppTester {
    app: App,
    renderer: Renderer,
    size: (u32, u32),
}

/// A home folder that holds these files.
fn home_with(files: &[(&str, &str)]) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    testing::write_files(home.path(), files);
    home
}

impl AppTester {
    fn launch_with(mods: &[PathBuf], home: &Path) -> Self {
        Self::of(
            App::new(
                &crate::embedded::files(),
                Home::open(Arc::new(HomeFolder::new(Some(home.to_owned()), mods.to_vec()))),
                &SystemClock,
                Default::default(),
            )
            .unwrap(),
        )
    }

    fn of(app: App) -> Self {
        let mut rig = Self { app, renderer: Renderer::new(SimdLevel::Auto, 1).unwrap(), size: MIN_FRAME };
        rig.send([]);
        rig
    }

    fn launch(home: &Path) -> Self {
        Self::launch_with(&[], home)
    }

    /// At the title screen, and not for the first time.
    fn at_title() -> (Self, TempDir) {
        let home = home_with(&[("settings.json", r#"{"welcomed": true}"#)]);
        (Self::launch(home.path()), home)
    }

    fn playing() -> (Self, TempDir) {
        let (mut rig, home) = Self::at_title();
        rig.app.play(OUTING, true).unwrap();
        (rig, home)
    }

    /// A hunt with some of its tuning replaced.
    fn playing_with(file: &str, changes: Value, home: &TempDir) -> Self {
        let folder = home.path().join("tuning");
        testing::write_files(&folder, &[(file, changes.to_string())]);
        let mut rig = Self::launch_with(&[folder], home.path());
        rig.app.play(OUTING, true).unwrap();
        rig
    }

    /// Runs one frame, and returns whether it was drawn.
    fn wait(&mut self, time: Duration) -> bool {
        self.app.frame(time, self.size, &mut self.renderer).unwrap()
    }

    fn send(&mut self, events: impl IntoIterator<Item = InputEvent>) -> bool {
        events.into_iter().for_each(|event| self.app.feed(event));
        self.wait(FRAME)
    }

    /// Presses and releases each within a frame of its own.
    fn tap(&mut self, controls: impl IntoIterator<Item = Control>) {
        for control in controls {
            self.send([InputEvent::Down(control), InputEvent::Up(control)]);
        }
    }

    fn keys(&mut self, keys: &[Key]) {
        self.tap(keys.iter().copied().map(Control::Key));
    }

    fn pad(&mut self, buttons: &[PadButton]) {
        self.tap(buttons.iter().copied().map(Control::Pad));
    }

    fn point_at(&self, item: MenuItem) -> (i32, i32) {
        let page = self.app.page().unwrap();
        let layout = self.app.layout(&page);
        layout.click_point(item).unwrap_or_else(|| panic!("{item:?} is not in view on {:?}", self.screen()))
    }

    fn click(&mut self, items: &[MenuItem]) {
        for item in items {
            self.app.feed(InputEvent::Pointer(Some(self.point_at(*item))));
            self.tap([Control::Button(Button::Left)]);
        }
    }

    fn screen(&self) -> Option<Screen> {
        self.app.menus.screen()
    }

    fn focus(&self) -> MenuItem {
        self.app.menus.top().unwrap().focus
    }

    fn state(&self) -> String {
        self.app.game().unwrap().digest().to_string()
    }

    fn ticks(&self) -> u64 {
        self.app.run.as_ref().unwrap().session.result_so_far().ticks
    }

    fn was_told(&self, words: &str) -> bool {
        self.app.notices.lines().iter().any(|line| line.contains(words))
    }
}
