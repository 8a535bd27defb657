//! Where the window stands on its screen, in real pixels. A call that fails leaves it where it was.

use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::UI::HiDpi::GetDpiForWindow;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

/// Gives the inside of the window this size, as far as the taskbar leaves room, in the middle of the screen. On a
/// screen scaled to 200% it is twice that, and so on by whole numbers.
pub(super) fn centre(window: HWND, size: (u32, u32)) {
    let Some(MONITORINFO { rcWork: room, .. }) = screen_of(window) else { return };
    let (mut outside, inside) = (RECT::default(), client_size(window));
    // SAFETY: the rectangle outlives the call.
    let dpi = unsafe {
        GetWindowRect(window, &mut outside);
        GetDpiForWindow(window)
    };
    let scale = (dpi / USER_DEFAULT_SCREEN_DPI).max(1);
    let span = |side: u32, border: i32, from: i32, to: i32| {
        let length = ((side * scale) as i32 + border).min(to - from);
        let start = from + (to - from - length) / 2;
        (start, start + length)
    };
    let (left, right) = span(size.0, outside.right - outside.left - inside.0, room.left, room.right);
    let (top, bottom) = span(size.1, outside.bottom - outside.top - inside.1, room.top, room.bottom);
    move_to(window, RECT { left, top, right, bottom });
}

/// Returns where the window was. Windows hides the taskbar for a window with no border that covers the screen.
pub(super) fn enter_fullscreen(window: HWND) -> WINDOWPLACEMENT {
    let mut windowed = WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..Default::default() };
    // SAFETY: the placement is as long as it says, and outlives the call.
    unsafe { GetWindowPlacement(window, &mut windowed) };
    // A maximised window would still leave room for the taskbar.
    set_style(
        window,
        style(window) & !(WS_CAPTION | WS_THICKFRAME | WS_MAXIMIZEBOX | WS_MAXIMIZE) | WS_POPUP,
    );
    follow_screen(window, None);
    windowed
}

pub(super) fn leave_fullscreen(window: HWND, windowed: &WINDOWPLACEMENT) {
    set_style(window, style(window) & !WS_POPUP | WS_OVERLAPPEDWINDOW);
    // SAFETY: the placement is one that Windows wrote.
    unsafe {
        SetWindowPlacement(window, windowed);
        SetWindowPos(window, HWND_TOP, 0, 0, 0, 0, SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED);
    }
}

/// After a change of screen, a fullscreen window covers it, and any other goes where Windows has suggested.
pub(super) fn follow_screen(window: HWND, suggested: Option<RECT>) {
    let is_fullscreen = style(window) & WS_POPUP != 0;
    if let Some(place) =
        if is_fullscreen { screen_of(window).map(|screen| screen.rcMonitor) } else { suggested }
    {
        move_to(window, place);
    }
}

pub(super) fn client_size(window: HWND) -> (i32, i32) {
    let mut inside = RECT::default();
    // SAFETY: the rectangle outlives the call.
    unsafe { GetClientRect(window, &mut inside) };
    (inside.right, inside.bottom)
}

fn screen_of(window: HWND) -> Option<MONITORINFO> {
    let mut screen = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: the structure is as long as it says, and outlives the call.
    let is_known =
        unsafe { GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &mut screen) };
    (is_known != 0).then_some(screen)
}

fn move_to(window: HWND, RECT { left, top, right, bottom }: RECT) {
    let flags = SWP_NOZORDER | SWP_NOACTIVATE | SWP_FRAMECHANGED;
    // SAFETY: it takes only handles and numbers.
    unsafe { SetWindowPos(window, HWND_TOP, left, top, right - left, bottom - top, flags) };
}

fn style(window: HWND) -> WINDOW_STYLE {
    // SAFETY: it takes only a handle and a number.
    unsafe { GetWindowLongW(window, GWL_STYLE) as WINDOW_STYLE }
}

fn set_style(window: HWND, style: WINDOW_STYLE) {
    // SAFETY: it takes only a handle and numbers.
    unsafe { SetWindowLongW(window, GWL_STYLE, style as i32) };
}
