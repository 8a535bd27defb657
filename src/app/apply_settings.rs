//! Puts the settings into effect, and writes them.

use std::time::Duration;

use super::countdown::Countdown;
use super::{App, Settings};
use crate::persist::Home;
use crate::port::WindowClient;

/// Settings are written once they have rested this long, and not at every step of a slider.
const WRITE_DELAY: Duration = Duration::from_millis(400);

pub(super) struct SettingsWriter {
    written: Settings,
    delay: Countdown,
}

impl SettingsWriter {
    pub fn new(loaded: &Settings) -> Self {
        Self { written: loaded.clone(), delay: Countdown::default() }
    }

    pub fn write_when_due(&mut self, elapsed: Duration, settings: &Settings, home: &mut Home) {
        if self.delay.advance(elapsed) {
            self.write(settings, home);
        }
    }

    pub fn write(&mut self, settings: &Settings, home: &mut Home) {
        if *settings != self.written && home.save_changes(&self.written, settings) {
            self.written = settings.clone();
        }
    }
}

impl App {
    pub fn force_fullscreen(&mut self) {
        self.window.forced_fullscreen = true;
    }

    pub fn toggle_fullscreen(&mut self) {
        self.settings.fullscreen = !self.fullscreen();
        self.window.forced_fullscreen = false;
        self.apply_settings();
    }

    /// Call this after any change to the settings.
    pub(super) fn apply_settings(&mut self) {
        let volume = self.settings.volume;
        let [master, music, effects] =
            [volume.master, volume.music, volume.effects].map(|percent| f32::from(percent) / 100.0);
        self.sound.set_volumes(master, music, effects);
        self.input.bindings.clone_from(&self.settings.bindings);
        self.settings_writer.delay = Countdown(WRITE_DELAY);
    }
}
