//! What a window needs of whatever it shows: the game, or the scene viewer.

use std::time::Duration;

use super::App;
use crate::content::FileError;
use crate::raster::{Bitmap, Renderer};
use crate::sound::Sound;
use crate::view::input::Event;

pub(crate) trait Show {
    fn feed(&mut self, event: Event);

    /// Acts on the events fed since the last frame, and lets `elapsed` pass. Returns the picture if it has changed.
    fn next_picture(
        &mut self,
        elapsed: Duration,
        size: (u32, u32),
        renderer: &mut Renderer,
    ) -> Result<Option<&Bitmap>, FileError>;

    /// Does a little of the loading that later frames will need. Says whether there was any to do.
    fn load_ahead(&self) -> bool {
        false
    }

    fn sound(&mut self) -> Option<&mut Sound>;

    /// The player has closed the window. Unless [`Self::has_quit`] then holds, the window must stay.
    fn request_quit(&mut self);

    fn has_quit(&self) -> bool;

    fn fullscreen(&self) -> bool;

    /// The least time between two frames.
    fn frame_period(&self) -> Duration;
}

impl Show for App {
    fn feed(&mut self, event: Event) {
        App::feed(self, event);
    }

    fn next_picture(
        &mut self,
        elapsed: Duration,
        size: (u32, u32),
        renderer: &mut Renderer,
    ) -> Result<Option<&Bitmap>, FileError> {
        Ok(self.frame(elapsed, size, renderer)?.then_some(self.picture()))
    }

    fn load_ahead(&self) -> bool {
        self.assets.art.ready_one()
    }

    fn sound(&mut self) -> Option<&mut Sound> {
        Some(&mut self.sound)
    }

    fn request_quit(&mut self) {
        self.quit_if_saved();
    }

    fn has_quit(&self) -> bool {
        self.has_quit
    }

    fn fullscreen(&self) -> bool {
        App::fullscreen(self)
    }

    fn frame_period(&self) -> Duration {
        Duration::from_secs(1) / self.settings.frame_cap.per_second()
    }
}
