//! The keysyms of X11 and Wayland, as what is printed on keys.

use xkbcommon_dl::keysyms as sym;

use crate::platform::desktop::layout::Keycap;
use crate::view::input::Key;

/// The keypad's digits with Num Lock off.
const KEYPAD: [u32; 10] = [
    sym::KP_Insert,
    sym::KP_End,
    sym::KP_Down,
    sym::KP_Next,
    sym::KP_Left,
    sym::KP_Begin,
    sym::KP_Right,
    sym::KP_Home,
    sym::KP_Up,
    sym::KP_Prior,
];

/// Takes a key's code, and its keysyms without Shift and with it. They are those of the keyboard's first layout, so that
/// keys stay in place while the player switches to another.
pub(super) fn keycap((code, symbols): (u8, [u32; 2])) -> (u8, Keycap) {
    // The keysym of a Latin-1 sign is its code point.
    (code, Keycap { named: named(symbols[0]), signs: symbols })
}

fn named(symbol: u32) -> Option<Key> {
    Some(match symbol {
        sym::Up => Key::Up,
        sym::Down => Key::Down,
        sym::Left => Key::Left,
        sym::Right => Key::Right,
        sym::Return | sym::KP_Enter => Key::Enter,
        sym::Escape => Key::Escape,
        sym::Tab => Key::Tab,
        sym::BackSpace => Key::Backspace,
        sym::Shift_L | sym::Shift_R => Key::Shift,
        sym::Control_L | sym::Control_R => Key::Ctrl,
        sym::Alt_L | sym::Alt_R | sym::ISO_Level3_Shift => Key::Alt,
        sym::Super_L | sym::Super_R => Key::Super,
        sym::Caps_Lock => Key::CapsLock,
        sym::Num_Lock => Key::NumLock,
        sym::Scroll_Lock => Key::ScrollLock,
        sym::Insert => Key::Insert,
        sym::Delete => Key::Delete,
        sym::Home => Key::Home,
        sym::End => Key::End,
        sym::Page_Up => Key::PageUp,
        sym::Page_Down => Key::PageDown,
        sym::Pause => Key::Pause,
        sym::Print => Key::PrintScreen,
        sym::Menu => Key::Menu,
        sym::F1..=sym::F15 => Key::Function((symbol - sym::F1) as u8 + 1),
        sym::KP_0..=sym::KP_9 => Key::NumPad((symbol - sym::KP_0) as u8),
        sym::KP_Add => Key::NumPadSign('+'),
        sym::KP_Subtract => Key::NumPadSign('-'),
        sym::KP_Multiply => Key::NumPadSign('*'),
        sym::KP_Divide => Key::NumPadSign('/'),
        sym::KP_Delete | sym::KP_Decimal | sym::KP_Separator => Key::NumPadSign('.'),
        _ => Key::NumPad(KEYPAD.iter().position(|digit| *digit == symbol)? as u8),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keypad_is_digits_whatever_num_lock_says() {
        let names = [sym::KP_Down, sym::KP_2, sym::F15, sym::eacute].map(named);
        assert_eq!(names, [Some(Key::NumPad(2)), Some(Key::NumPad(2)), Some(Key::Function(15)), None]);
    }
}
