//! X11 and Wayland, and the choice between them.

mod keysyms;
mod wayland;
mod x11;

use std::ffi::OsStr;

use minifb::{Window, WindowOptions};
use x11rb::connection::Connection;

use super::native::Native;

/// minifb takes Wayland whenever this is set.
const WAYLAND_DISPLAY: &str = "WAYLAND_DISPLAY";
/// Names an input method. minifb crashes if that is not running, and the font has none of the scripts that need one.
const XMODIFIERS: &str = "XMODIFIERS";

/// Opens a window on X11 if it can, XWayland included: there it gets a title bar on every desktop, and fewer copies.
pub(super) fn open(
    create: impl Fn(WindowOptions) -> minifb::Result<Window>,
    options: WindowOptions,
) -> minifb::Result<Window> {
    // An X server that loses its only client starts afresh, so this connection outlasts the opening.
    let Ok((connection, screen)) = x11rb::connect(None) else { return create(options) };
    let wayland = std::env::var_os(WAYLAND_DISPLAY);
    let on_x11 = x11::needs_alpha(connection.setup(), screen).and_then(|transparency| {
        set_variable(WAYLAND_DISPLAY, None);
        set_variable(XMODIFIERS, None);
        x11::xlib::compose_in_unicode();
        create(WindowOptions { transparency, borderless: transparency || options.borderless, ..options })
    });
    match (on_x11, wayland) {
        (Err(_), Some(name)) if !name.is_empty() => {
            set_variable(WAYLAND_DISPLAY, Some(&name));
            create(options)
        }
        (opened, _) => opened,
    }
}

pub(super) fn attach(window: &Window) -> Option<Box<dyn Native>> {
    match x11::X11::attach(window) {
        Some(x11) => Some(Box::new(x11)),
        None => Some(Box::new(wayland::Wayland::attach(window)?)),
    }
}

#[expect(unsafe_code)]
fn set_variable(name: &str, value: Option<&OsStr>) {
    // SAFETY: the first window opens before the sound device or the pads, so no other thread is in C code that reads
    // the environment. Later windows find nothing to change.
    match value {
        _ if std::env::var_os(name).as_deref() == value => {}
        Some(value) => unsafe { std::env::set_var(name, value) },
        None => unsafe { std::env::remove_var(name) },
    }
}
