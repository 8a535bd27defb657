//! What minifb cannot do on Windows, done by hearing the window's messages before it does: every click however short,
//! the keys of every layout, Alt+F4, fullscreen, and screens of any density.

#![expect(unsafe_code, reason = "the Windows API is a C API")]

pub(crate) mod console;
mod keys;
mod messages;
mod placement;

use std::ptr::null_mut;

use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::UI::HiDpi::{GetDpiForWindow, GetSystemMetricsForDpi};
use windows_sys::Win32::UI::Input::Ime::ImmAssociateContext;
use windows_sys::Win32::UI::Shell::{RemoveWindowSubclass, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::native::{Native, NativeInput};
use crate::port::Viewport;
use crate::view::input::InputEvent;
use messages::{Inbox, window_procedure};

/// The number that `build.rs` gives the icon.
const ICON: usize = 1;

struct Win32 {
    window: HWND,
    /// The window procedure has its address.
    inbox: Box<Inbox>,
    /// Where the window goes back to from fullscreen.
    windowed: WINDOWPLACEMENT,
}

pub(super) fn attach(window: &minifb::Window, size: (u32, u32)) -> Option<Box<dyn Native>> {
    let window = window.get_window_handle();
    let win32 = Win32 { window, inbox: Box::new(Inbox::new(size)), windowed: WINDOWPLACEMENT::default() };
    let inbox = (&raw const *win32.inbox).expose_provenance();
    // SAFETY: the window belongs to this thread, and the procedure is removed before the inbox is freed.
    if unsafe { SetWindowSubclass(window, Some(window_procedure), 0, inbox) } == 0 {
        return None;
    }
    // SAFETY: it takes only handles. An input method would swallow keys, and the font has no script that needs one.
    unsafe { ImmAssociateContext(window, null_mut()) };
    show_icon(window);
    placement::centre(window, size);
    win32.inbox.read_size(window);
    Some(Box::new(win32))
}

fn show_icon(window: HWND) {
    for (kind, metric) in [(ICON_SMALL, SM_CXSMICON), (ICON_BIG, SM_CXICON)] {
        // SAFETY: a resource's name may be a number in place of a pointer. A missing icon is null, which sets none.
        unsafe {
            let side = GetSystemMetricsForDpi(metric, GetDpiForWindow(window));
            let name = std::ptr::without_provenance(ICON);
            let icon = LoadImageW(GetModuleHandleW(std::ptr::null()), name, IMAGE_ICON, side, side, 0);
            SendMessageW(window, WM_SETICON, kind as usize, icon as isize);
        }
    }
}

impl Native for Win32 {
    fn input_coverage(&self) -> NativeInput {
        NativeInput::Everything
    }

    fn poll(&mut self, viewport: Viewport, events: &mut Vec<InputEvent>) -> anyhow::Result<()> {
        self.inbox.viewport.set(viewport);
        // minifb would deliver the messages only after this, which would make all input a frame late.
        // SAFETY: a message is plain numbers, and is passed on as it was received.
        unsafe {
            let mut message = std::mem::zeroed();
            while PeekMessageW(&mut message, null_mut(), 0, 0, PM_REMOVE) != 0 {
                TranslateMessage(&message);
                DispatchMessageW(&message);
            }
        }
        events.append(&mut self.inbox.events.borrow_mut());
        Ok(())
    }

    fn is_closed(&self) -> bool {
        self.inbox.is_closed.get()
    }

    fn cancel_close(&mut self) -> bool {
        self.inbox.is_closed.replace(false)
    }

    fn size(&self) -> Option<(u32, u32)> {
        Some(self.inbox.size.get())
    }

    fn set_fullscreen(&mut self, fullscreen: bool) -> anyhow::Result<bool> {
        if fullscreen {
            self.windowed = placement::enter_fullscreen(self.window);
        } else {
            placement::leave_fullscreen(self.window, &self.windowed);
        }
        Ok(true)
    }
}

impl Drop for Win32 {
    fn drop(&mut self) {
        // SAFETY: this is dropped before minifb's window.
        unsafe { RemoveWindowSubclass(self.window, Some(window_procedure), 0) };
    }
}
