//! Puts the settings into effect, and keeps them.

use std::time::Duration;

use super::App;

/// Settings are written once they have rested this long, and not at every step of a slider.
const SAVE_DELAY: Duration = Duration::from_millis(400);

impl App {
    pub(super) fn toggle_fullscreen(&mut self) {
        self.settings.fullscreen = !self.fullscreen();
        self.forced_fullscreen = false;
        self.apply_settings();
    }

    /// Call this after any change to the settings.
    pub(super) fn apply_settings(&mut self) {
        let volume = self.settings.volume;
        let [master, music, effects] =
            [volume.master, volume.music, volume.effects].map(|percent| f32::from(percent) / 100.0);
        self.sound.set_volumes(master, music, effects);
        self.input.bindings.clone_from(&self.settings.bindings);
        self.timers.save = SAVE_DELAY;
    }

    pub(super) fn save_settings(&mut self) {
        if self.settings != self.saved_settings
            && self.home.save_changes(&self.saved_settings, &self.settings)
        {
            self.saved_settings = self.settings.clone();
        }
    }
}
