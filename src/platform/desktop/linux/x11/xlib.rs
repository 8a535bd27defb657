//! Sets up Xlib, which minifb uses and leaves at its defaults.

use std::ffi::{c_int, c_void};
use std::ptr::null_mut;
use std::sync::{LazyLock, Once};

use libloading::Library;
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

type RawPointer = *mut c_void;
type OnError = extern "C" fn(RawPointer, RawPointer) -> c_int;
type OnLoss = extern "C" fn(RawPointer) -> c_int;
type OnExit = extern "C" fn(RawPointer, RawPointer);

// SAFETY: loading Xlib runs no code that depends on ours.
#[expect(unsafe_code)]
static XLIB: LazyLock<Option<Library>> = LazyLock::new(|| unsafe { Library::new("libX11.so.6") }.ok());

extern "C" fn ignore_error(_display: RawPointer, _error: RawPointer) -> c_int {
    0
}

extern "C" fn ignore_loss(_display: RawPointer) -> c_int {
    0
}

extern "C" fn stay(_display: RawPointer, _data: RawPointer) {}

/// In the C locale, dead keys make only the letters of Latin-1. This must come before the first window.
#[expect(unsafe_code)]
pub(in crate::platform::desktop::linux) fn compose_in_unicode() {
    static ONCE: Once = Once::new();
    let Some(xlib) = XLIB.as_ref() else { return };
    // SAFETY: the signature is that of Xlib.h, and before the first window no other thread is in C code.
    ONCE.call_once(|| unsafe {
        libc::setlocale(libc::LC_CTYPE, c"C.UTF-8".as_ptr());
        let supports_locale = xlib.get::<unsafe extern "C" fn() -> c_int>(b"XSupportsLocale");
        if !supports_locale.is_ok_and(|supports_locale| supports_locale() != 0) {
            libc::setlocale(libc::LC_CTYPE, c"C".as_ptr());
        }
    });
}

/// Xlib exits at any error, but the game must live to save itself. Our own connection hears of the same troubles, and
/// reports them. Xlib before 1.7 cannot be kept from exiting.
#[expect(unsafe_code)]
pub(super) fn survive_errors(window: &minifb::Window) -> Option<()> {
    let RawDisplayHandle::Xlib(handle) = window.display_handle().ok()?.as_raw() else { return None };
    let xlib = XLIB.as_ref()?;
    // SAFETY: the signatures are those of Xlib.h, the display is open, and the handlers touch nothing.
    unsafe {
        xlib.get::<unsafe extern "C" fn(OnError) -> RawPointer>(b"XSetErrorHandler").ok()?(ignore_error);
        let on_exit = xlib
            .get::<unsafe extern "C" fn(RawPointer, OnExit, RawPointer)>(b"XSetIOErrorExitHandler")
            .ok()?;
        on_exit(handle.display?.as_ptr(), stay, null_mut());
        xlib.get::<unsafe extern "C" fn(OnLoss) -> RawPointer>(b"XSetIOErrorHandler").ok()?(ignore_loss);
    }
    Some(())
}
