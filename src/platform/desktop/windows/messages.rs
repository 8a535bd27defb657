//! The window procedure, which turns messages into neutral events.

use std::cell::{Cell, RefCell};

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::UI::Controls::WM_MOUSELEAVE;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::Shell::DefSubclassProc;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::{keys, placement};
use crate::platform::desktop::layout::KeyboardLayout;
use crate::port::Viewport;
use crate::view::input::{Button, Control, Edit, InputEvent};

/// In a mouse message, the bits of the left, right and middle buttons that are down.
const HELD_BUTTONS: WPARAM = 0x13;
const BACKSPACE: char = '\u{8}';

/// What the messages have said. Almost any call to Windows may send another message, so no borrow lasts over one.
pub(super) struct Inbox {
    pub events: RefCell<Vec<InputEvent>>,
    pub viewport: Cell<Viewport>,
    pub size: Cell<(u32, u32)>,
    pub is_closed: Cell<bool>,
    layout: RefCell<KeyboardLayout>,
    /// Part of a notch, from a touchpad.
    scrolled: Cell<i32>,
}

/// # Safety
/// Only Windows may call it, and `inbox` must be the address of a live [`Inbox`].
pub(super) unsafe extern "system" fn window_procedure(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _id: usize,
    inbox: usize,
) -> LRESULT {
    // SAFETY: the caller vouches for the inbox, and Windows for what each message points at.
    unsafe {
        if message == WM_DPICHANGED {
            placement::follow_screen(
                window,
                Some(*std::ptr::with_exposed_provenance::<RECT>(lparam as usize)),
            );
            return 0;
        }
        let inbox = &*std::ptr::with_exposed_provenance::<Inbox>(inbox);
        inbox
            .hear(window, message, wparam, lparam)
            .unwrap_or_else(|| DefSubclassProc(window, message, wparam, lparam))
    }
}

impl Inbox {
    pub fn new(size: (u32, u32)) -> Self {
        let inbox = Self {
            events: RefCell::default(),
            viewport: Cell::new(Viewport::of(size)),
            size: Cell::new(size),
            is_closed: Cell::new(false),
            layout: RefCell::default(),
            scrolled: Cell::new(0),
        };
        inbox.read_layout();
        inbox
    }

    /// A minimised window has no size, and keeps its last.
    pub fn read_size(&self, window: HWND) {
        if let (width @ 1.., height @ 1..) = placement::client_size(window) {
            self.size.set((width as u32, height as u32));
        }
    }

    fn read_layout(&self) {
        let keycaps = keys::keycaps();
        self.add([self.layout.borrow_mut().change(keycaps.into_iter())]);
    }

    fn add(&self, events: impl IntoIterator<Item = InputEvent>) {
        self.events.borrow_mut().extend(events);
    }

    /// Returns the answer, unless minifb and Windows must hear the message too.
    fn hear(&self, window: HWND, message: u32, wparam: WPARAM, lparam: LPARAM) -> Option<LRESULT> {
        let click = |button, down| self.click(window, button, down, wparam, lparam);
        match message {
            WM_CLOSE => self.is_closed.set(true),
            WM_SYSKEYDOWN if wparam == WPARAM::from(VK_F4) => self.is_closed.set(true),
            WM_KEYDOWN | WM_SYSKEYDOWN => self.press(window, wparam as VIRTUAL_KEY, lparam),
            WM_KEYUP | WM_SYSKEYUP => self.release(wparam as VIRTUAL_KEY, lparam),
            WM_CHAR => self.add(edit(wparam as u32).map(InputEvent::Edit)),
            // Windows would look for a menu with that letter, and beep.
            WM_SYSCHAR => {}
            WM_LBUTTONDOWN | WM_LBUTTONUP => click(Button::Left, message == WM_LBUTTONDOWN),
            WM_RBUTTONDOWN | WM_RBUTTONUP => click(Button::Right, message == WM_RBUTTONDOWN),
            WM_MBUTTONDOWN | WM_MBUTTONUP => click(Button::Middle, message == WM_MBUTTONDOWN),
            WM_MOUSEMOVE => self.point(window, lparam),
            WM_MOUSELEAVE => self.add([InputEvent::Pointer(None)]),
            WM_MOUSEWHEEL => self.scroll((wparam >> 16) as i16),
            // The game draws its own pointer, but not over the title bar or the border.
            WM_SETCURSOR if u32::from(lparam as u16) == HTCLIENT => {
                // SAFETY: null stands for no cursor.
                unsafe { SetCursor(std::ptr::null_mut()) };
                return Some(1);
            }
            _ => {
                self.overhear(window, message);
                return None;
            }
        }
        Some(0)
    }

    fn overhear(&self, window: HWND, message: u32) {
        match message {
            WM_SIZE => self.read_size(window),
            WM_DISPLAYCHANGE => placement::follow_screen(window, None),
            WM_INPUTLANGCHANGE => self.read_layout(),
            WM_SETFOCUS => self.add([InputEvent::FocusGained]),
            WM_KILLFOCUS => self.add(self.layout.borrow_mut().release_all().chain([InputEvent::FocusLost])),
            // While the window is dragged, Windows keeps the keys to itself.
            WM_ENTERSIZEMOVE => self.add(self.layout.borrow_mut().release_all()),
            // The player is logging off or shutting down.
            WM_QUERYENDSESSION => self.is_closed.set(true),
            _ => {}
        }
    }

    fn press(&self, window: HWND, key: VIRTUAL_KEY, lparam: LPARAM) {
        if !keys::is_half_of_alt_gr(window, key) {
            let code = keys::code_of(key, lparam);
            self.add(code.map(|code| self.layout.borrow_mut().press(code)));
        }
    }

    fn release(&self, key: VIRTUAL_KEY, lparam: LPARAM) {
        let Some(code) = keys::code_of(key, lparam) else { return };
        let mut layout = self.layout.borrow_mut();
        match key {
            // Of two Shifts held together, only the last is said to rise.
            VK_SHIFT => self.add(keys::SHIFTS.into_iter().filter_map(|shift| layout.release(shift))),
            // Print Screen is never said to go down.
            VK_SNAPSHOT => self.add([layout.press(code)].into_iter().chain(layout.release(code))),
            _ => self.add(layout.release(code)),
        }
    }

    fn point(&self, window: HWND, lparam: LPARAM) {
        let place = (f32::from(lparam as i16), f32::from((lparam >> 16) as i16));
        self.add([InputEvent::Pointer(self.viewport.get().to_frame(place))]);
        let size = size_of::<TRACKMOUSEEVENT>() as u32;
        let mut leaving =
            TRACKMOUSEEVENT { cbSize: size, dwFlags: TME_LEAVE, hwndTrack: window, dwHoverTime: 0 };
        // SAFETY: the request is whole, and outlives the call.
        unsafe { TrackMouseEvent(&mut leaving) };
    }

    fn click(&self, window: HWND, button: Button, down: bool, wparam: WPARAM, lparam: LPARAM) {
        self.point(window, lparam);
        self.add([InputEvent::change(Control::Button(button), down)]);
        // With the mouse captured, a button is heard to rise outside the window too.
        // SAFETY: these take only a handle.
        unsafe {
            if down {
                SetCapture(window);
            } else if wparam & HELD_BUTTONS == 0 {
                ReleaseCapture();
            }
        }
    }

    fn scroll(&self, turn: i16) {
        let (scrolled, notch) = (self.scrolled.get() + i32::from(turn), WHEEL_DELTA as i32);
        self.scrolled.set(scrolled % notch);
        self.add((scrolled.abs() >= notch).then_some(InputEvent::Wheel(scrolled / notch)));
    }
}

fn edit(code: u32) -> Option<Edit> {
    match char::from_u32(code)? {
        BACKSPACE => Some(Edit::Backspace),
        sign => (!sign.is_control()).then_some(Edit::Insert(sign)),
    }
}
