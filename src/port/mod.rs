//! The seam between the game and the machine. A port to another system implements what is here, and nothing else.
//!
//! | Part | Who calls | What the port does |
//! | --- | --- | --- |
//! | Window | The port | Calls [`WindowClient::next_picture`] once a frame, and scales the picture with a [`Viewport`] |
//! | Input | The port | Turns keys, text, the pointer and pads into events for [`WindowClient::feed`] |
//! | Sound | The port | Plays the samples that it pulls from [`WindowClient::sound`] |
//! | Clock | The game | Implements [`Clock`] |
//! | Storage | The game | Implements [`Storage`] |
//!
//! The port owns the loop, because a browser cannot give that away. The game never sleeps, and is told how much time has
//! passed. `platform/desktop` is the port's window, input and sound, and `platform/system` its clock and storage.
//! `web` and `platform/browser` are a whole second port, with no thread and no disk.

mod storage;
#[cfg_attr(not(feature = "desktop"), allow(dead_code, reason = "only a window is fitted"))]
pub(crate) mod viewport;

use std::sync::OnceLock;
use std::time::Duration;

use crate::content::FileError;
use crate::raster::{Bitmap, Renderer};
use crate::sound::Sound;
use crate::view::input::InputEvent;
pub(crate) use storage::{Storage, StorageError};
#[cfg_attr(not(feature = "desktop"), allow(unused_imports, reason = "only a window is fitted"))]
pub(crate) use viewport::Viewport;

/// A port whose allocator keeps what is freed may set this. It is called between freeing one place's pictures and
/// loading the next's, so that the process never holds both.
pub(crate) static TRIM_HEAP: OnceLock<fn()> = OnceLock::new();

/// The rules never read a clock. It gives seeds, the dates of saves, and the times of frames.
pub(crate) trait Clock {
    /// Microseconds since 1970, which JSON tools can still hold exactly. It may jump.
    fn now_micros(&self) -> u64;

    /// The time since some fixed moment. It never goes back.
    fn monotonic(&self) -> Duration;

    /// Whether it steps by so much that a time is true only on average.
    fn is_coarse(&self) -> bool {
        false
    }
}

/// What a window shows: the game, or the scene viewer.
#[cfg_attr(not(feature = "desktop"), expect(dead_code, reason = "this build has no window to call it"))]
pub(crate) trait WindowClient {
    fn feed(&mut self, event: InputEvent);

    /// Acts on the events fed since the last frame, and lets `elapsed` pass. Returns the picture if it has changed.
    fn next_picture(
        &mut self,
        elapsed: Duration,
        size: (u32, u32),
        renderer: &mut Renderer,
    ) -> Result<Option<&Bitmap>, FileError>;

    /// Does a little of the loading that later frames will need. Returns whether there was any to do.
    fn prefetch(&self) -> bool {
        false
    }

    /// Whether a text field is open, for which a phone should show its keyboard.
    fn is_typing(&self) -> bool {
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
