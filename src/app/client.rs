//! The app as its window sees it.

use std::time::Duration;

use super::App;
use super::screens::{Leave, Screen};
use crate::content::FileError;
use crate::port::WindowClient;
use crate::raster::{Bitmap, Renderer};
use crate::sound::Sound;
use crate::view::input::{Control, Device, InputEvent};

#[derive(Default)]
pub(super) struct WindowState {
    /// `--fullscreen`, which is not saved.
    pub forced_fullscreen: bool,
    /// The mouse has been touched, and no pad or screen since.
    pub shows_cursor: bool,
    pub in_background: bool,
    pub has_quit: bool,
    /// There is no quitting, and files come and go by the browser's own dialogs.
    pub is_browser: bool,
    pub wanted_file: Option<super::FileKind>,
}

impl App {
    /// Whether anything but a place's world takes the input.
    fn shows_screen(&self) -> bool {
        let is_in_world = self.run.as_ref().is_some_and(|run| !run.session.shows_screen());
        let is_covered =
            self.reading.is_some() || self.watching.is_some() || self.instruments.inspector.is_some();
        !is_in_world || is_covered || !self.menus.is_empty()
    }
}

impl WindowClient for App {
    fn feed(&mut self, event: InputEvent) {
        let was_touch = self.input.finger().is_some();
        self.input.feed(event);
        // A phone's own keyboard sends keys, but the player is still using touch.
        if was_touch && self.is_typing() && matches!(event, InputEvent::Down(Control::Key(_))) {
            self.input.feed(InputEvent::TouchScreen);
        }
        self.settings.preferences.finger = self.input.finger();
        if self.input.finger().is_some() != was_touch {
            self.menus.scroll_to_top();
            // The screen is about to be laid out anew, and the finger would land on something that it never saw.
            if !was_touch && self.shows_screen() {
                self.input.spend();
            }
        }
        self.buffer.stale = true;
        match self.input.device() {
            Device::Mouse => self.window.shows_cursor = true,
            Device::Pad | Device::Touch => self.window.shows_cursor = false,
            Device::Keyboard => {}
        }
        match event {
            InputEvent::FocusLost => {
                self.window.in_background = true;
                self.pause();
            }
            InputEvent::FocusGained | InputEvent::Down(_) | InputEvent::Touch { .. } => {
                self.window.in_background = false
            }
            InputEvent::PadConnected => self.notices.show(self.assets.text.get("notice.pad_found")),
            InputEvent::SparePadLost => self.notices.show(self.assets.text.get("notice.pad_lost")),
            InputEvent::PadLost => {
                self.notices.show(self.assets.text.get("notice.pad_lost"));
                self.pause();
            }
            _ => {}
        }
    }

    fn next_picture(
        &mut self,
        elapsed: Duration,
        size: (u32, u32),
        renderer: &mut Renderer,
    ) -> Result<Option<&Bitmap>, FileError> {
        Ok(self.frame(elapsed, size, renderer)?.then_some(&self.buffer.picture))
    }

    fn prefetch(&self) -> bool {
        self.assets.art.prefetch_one()
    }

    fn is_typing(&self) -> bool {
        self.menus.screen() == Some(Screen::Name)
    }

    fn sound(&mut self) -> Option<&mut Sound> {
        Some(&mut self.sound)
    }

    /// If the run cannot be saved, the player is asked first.
    fn request_quit(&mut self) {
        self.window.has_quit = self.autosave_now().is_ok();
        if !self.window.has_quit && self.menus.screen() != Some(Screen::Confirm(Leave::Exit)) {
            // The question needs the menus back. The run's pictures have loaded before, so they will again.
            let _loaded_before = self.stop_watching();
            (self.instruments.inspector, self.menus.rebinding) = (None, None);
            (self.reading, self.instruments.is_asked_from_pause) = (None, false);
            self.pause();
            self.open(Screen::Confirm(Leave::Exit));
        }
    }

    fn has_quit(&self) -> bool {
        self.window.has_quit
    }

    fn fullscreen(&self) -> bool {
        self.settings.fullscreen || self.window.forced_fullscreen
    }

    fn frame_period(&self) -> Duration {
        Duration::from_secs(1) / self.settings.frame_cap.per_second()
    }
}
