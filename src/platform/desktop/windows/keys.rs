//! Scan codes, which tell a key's place, and what the player's layout prints there.

use windows_sys::Win32::Foundation::{HWND, LPARAM};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use crate::platform::desktop::layout::Keycap;
use crate::view::input::Key;

/// From scan codes to the layout's key codes.
const CODE_OFFSET: u8 = 8;
/// Here this bit marks the scan codes that a keyboard sends after `0xe0`.
const EXTENDED: u8 = 0x80;
/// The key codes of the left and the right Shift.
pub(super) const SHIFTS: [u8; 2] = [0x2a + CODE_OFFSET, 0x36 + CODE_OFFSET];
/// The scan codes of the keypad's digits, which Num Lock does not change.
const KEYPAD: [u8; 10] = [0x52, 0x4f, 0x50, 0x51, 0x4b, 0x4c, 0x4d, 0x47, 0x48, 0x49];
/// Stops `ToUnicode` from remembering a dead key, which would put its accent on the next letter typed.
const KEEP_STATE: u32 = 1 << 2;

/// The key code in a key's message.
pub(super) fn code_of(key: VIRTUAL_KEY, lparam: LPARAM) -> Option<u8> {
    let [scan, extension] = match (lparam >> 16) as u8 {
        // Programs that type for the player may leave the scan code out.
        // SAFETY: it takes only numbers.
        0 => (unsafe { MapVirtualKeyW(key.into(), MAPVK_VK_TO_VSC_EX) } as u16).to_le_bytes(),
        scan => [scan, is_extended(lparam).into()],
    };
    (if extension == 0 { scan } else { scan | EXTENDED }).checked_add(CODE_OFFSET).filter(|_| scan != 0)
}

fn is_extended(lparam: LPARAM) -> bool {
    (lparam >> 16) as u32 & KF_EXTENDED != 0
}

/// AltGr comes as a Ctrl that nobody pressed, and then the right Alt at the same instant.
pub(super) fn is_half_of_alt_gr(window: HWND, key: VIRTUAL_KEY) -> bool {
    // SAFETY: a message is plain numbers, and this one stays in the queue.
    unsafe {
        let (time, mut next) = (GetMessageTime() as u32, std::mem::zeroed());
        key == VK_CONTROL
            && PeekMessageW(&mut next, window, WM_KEYFIRST, WM_KEYLAST, PM_NOREMOVE) != 0
            && (next.wParam, next.time) == (usize::from(VK_MENU), time)
            && is_extended(next.lParam)
    }
}

/// Every key of the layout in use, by its key code.
pub(super) fn keycaps() -> Vec<(u8, Keycap)> {
    let keycap = |scan| match named(scan) {
        None if scan < EXTENDED => {
            Keycap { named: None, signs: [false, true].map(|shift| sign(scan, shift)) }
        }
        named => Keycap { named, signs: [0; 2] },
    };
    (1..=u8::MAX - CODE_OFFSET).map(|scan| (scan + CODE_OFFSET, keycap(scan))).collect()
}

/// What a key types, or 0. A dead key gives its accent.
fn sign(scan: u8, shift: bool) -> u32 {
    let (mut held, mut typed) = ([0_u8; 256], [0_u16; 4]);
    held[usize::from(VK_SHIFT)] = u8::from(shift) << 7;
    // SAFETY: there is a byte for each of the 256 virtual keys, and the buffer is as long as it is said to be.
    let count = unsafe {
        let key = MapVirtualKeyW(scan.into(), MAPVK_VSC_TO_VK);
        ToUnicode(key, scan.into(), held.as_ptr(), typed.as_mut_ptr(), typed.len() as i32, KEEP_STATE)
    };
    // The accent of a dead key that the player has just pressed would come first.
    (count.unsigned_abs() as usize)
        .checked_sub(1)
        .and_then(|last| typed.get(last))
        .map_or(0, |sign| (*sign).into())
}

/// The keys that are the same in every layout.
fn named(scan: u8) -> Option<Key> {
    Some(match (scan & !EXTENDED, scan >= EXTENDED) {
        (0x01, false) => Key::Escape,
        (0x0e, false) => Key::Backspace,
        (0x0f, false) => Key::Tab,
        (0x1c, _) => Key::Enter,
        (0x1d, _) => Key::Ctrl,
        (0x2a | 0x36, _) => Key::Shift,
        (0x35, true) => Key::NumPadSign('/'),
        (0x37, false) => Key::NumPadSign('*'),
        (0x37, true) | (0x54, false) => Key::PrintScreen,
        (0x38, _) => Key::Alt,
        (0x3a, false) => Key::CapsLock,
        (0x3b..=0x44, false) => Key::Function(scan - 0x3b + 1),
        (0x45, false) | (0x46, true) => Key::Pause,
        (0x45, true) => Key::NumLock,
        (0x46, false) => Key::ScrollLock,
        (0x47, true) => Key::Home,
        (0x48, true) => Key::Up,
        (0x49, true) => Key::PageUp,
        (0x4a, false) => Key::NumPadSign('-'),
        (0x4b, true) => Key::Left,
        (0x4d, true) => Key::Right,
        (0x4e, false) => Key::NumPadSign('+'),
        (0x4f, true) => Key::End,
        (0x50, true) => Key::Down,
        (0x51, true) => Key::PageDown,
        (0x52, true) => Key::Insert,
        (0x53, false) => Key::NumPadSign('.'),
        (0x53, true) => Key::Delete,
        (0x57..=0x58, false) => Key::Function(scan - 0x57 + 11),
        (0x5b | 0x5c, true) => Key::Super,
        (0x5d, true) => Key::Menu,
        (0x64..=0x66, false) => Key::Function(scan - 0x64 + 13),
        _ => Key::NumPad(KEYPAD.iter().position(|digit| *digit == scan)? as u8),
    })
}
