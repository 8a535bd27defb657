//! The app as its window sees it.

use std::time::Duration;

use super::App;
use super::screens::{Leave, Screen};
use crate::content::FileError;
use crate::port::WindowClient;
use crate::raster::{Bitmap, Renderer};
use crate::sound::Sound;
use crate::view::input::{Device, InputEvent};

#[derive(Default)]
pub(super) struct WindowState {
    /// `--fullscreen`, which is not saved.
    pub forced_fullscreen: bool,
    /// The mouse has been touched, and no pad or screen since.
    pub shows_cursor: bool,
    pub in_background: bool,
    pub has_quit: bool,
}

impl WindowClient for App {
    fn feed(&mut self, event: InputEvent) {
        self.input.feed(event);
        self.settings.preferences.finger = self.input.finger();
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
            self.reading = None;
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
