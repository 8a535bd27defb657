//! What minifb cannot do, done by speaking to the window system beside it.

use std::time::Duration;

use crate::port::Viewport;
use crate::raster::Bitmap;
use crate::view::input::InputEvent;

/// How much of the input is read natively. The rest comes from minifb.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux has all three"))]
pub(super) enum NativeInput {
    Nothing,
    /// Not the pointer, the focus or text.
    KeysAndButtons,
    Everything,
}

pub(super) trait Native {
    fn input_coverage(&self) -> NativeInput;

    /// Sleeps before a poll, and may wake early for input.
    fn wait(&mut self, time: Duration) {
        std::thread::sleep(time);
    }

    /// Adds what has happened. Fails once the window system is gone.
    fn poll(&mut self, viewport: Viewport, events: &mut Vec<InputEvent>) -> anyhow::Result<()>;

    /// Whether the window has been closed in a way that minifb does not see.
    fn is_closed(&self) -> bool;

    /// Takes back a close, and returns whether the window is still there. If not, it takes a new window.
    fn cancel_close(&mut self) -> bool {
        false
    }

    /// Whether the window has the focus, where minifb is wrong about it.
    fn has_focus(&self) -> Option<bool> {
        None
    }

    /// The window's size, where minifb does not know it.
    fn size(&self) -> Option<(u32, u32)> {
        None
    }

    /// Shows the `0xRRGGBB` pixels that `draw` writes. If it does not, minifb must.
    fn show(&mut self, _size: (u32, u32), _draw: &mut dyn FnMut(&mut [u32])) -> bool {
        false
    }

    /// Has the window system enlarge a frame by a whole number to fill the window. Returns whether it did.
    fn show_enlarged(&mut self, _frame: &Bitmap, _scale: u32, _window: (u32, u32)) -> bool {
        false
    }

    /// Makes such pixels fit for minifb to show.
    fn encode(&self, _pixels: &mut [u32]) {}

    /// Returns whether it is done. If not, it takes a new window.
    fn set_fullscreen(&mut self, fullscreen: bool) -> anyhow::Result<bool>;

    /// Tells the window system that the player is still there.
    fn keep_awake(&mut self) {}
}
