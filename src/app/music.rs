//! Chooses the music, and plays the menus' sounds.

use super::App;
use super::screens::{Screen, Section};
use super::session::Session;

impl App {
    pub(super) fn choose_music(&mut self) {
        let watched = self.watching.as_ref().map(|watching| &watching.playback.session);
        let session = watched.or(self.run.as_ref().map(|run| &run.session)).filter(|_| !self.is_in_opening());
        self.sound.music(session.map_or(Some("title"), Session::theme));
        self.sound.ambience(session.and_then(Session::ambience));
        self.sound.set_danger(session.is_some_and(Session::is_in_danger));
        let is_paused = self.menus.bottom() == Some(Screen::Pause);
        let tunes_sound = self.menus.screen() == Some(Screen::Settings(Section::Sound));
        self.sound.set_muffled(
            !tunes_sound && (is_paused || self.window.in_background || session.is_some_and(Session::muffled)),
        );
    }

    pub(super) fn cue(&mut self, effect: &str) {
        self.sound.play(effect, 0.0, 1.0);
    }
}
