//! Keys and text from minifb's callback, which sees the quick taps that polling loses.

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::rc::Rc;

use minifb::{InputCallback, Key as Theirs};

use super::native::NativeInput;
use crate::view::input::{Control, Edit, InputEvent, Key};

#[derive(Debug, Clone, Copy)]
enum KeyReport {
    Key(Key, bool),
    Typed(char),
}

/// macOS types the arrows and the function keys as these.
const PRIVATE_USE: RangeInclusive<char> = '\u{e000}'..='\u{f8ff}';

/// A queue of reports. minifb fills one clone, and the window drains the other.
#[derive(Clone, Default)]
pub(super) struct Keyboard {
    reports: Rc<RefCell<Vec<KeyReport>>>,
    /// Left and right are one key to the game, and macOS reports both whenever either changes.
    held_modifiers: Vec<Theirs>,
}

impl InputCallback for Keyboard {
    fn add_char(&mut self, code: u32) {
        let sign = char::from_u32(code).filter(|sign| !sign.is_control() && !PRIVATE_USE.contains(sign));
        self.reports.borrow_mut().extend(sign.map(KeyReport::Typed));
    }

    fn set_key_state(&mut self, theirs: Theirs, down: bool) {
        let Some(key) = translate(theirs) else { return };
        self.held_modifiers.retain(|held| *held != theirs);
        if !self.held_modifiers.iter().any(|held| translate(*held) == Some(key)) {
            self.reports.borrow_mut().push(KeyReport::Key(key, down));
        }
        if down && matches!(key, Key::Shift | Key::Ctrl | Key::Alt | Key::Super) {
            self.held_modifiers.push(theirs);
        }
    }
}

impl Keyboard {
    /// Adds what is not heard natively. Where minifb has no key for a sign, the sign counts as a tap.
    pub fn drain(&self, native: NativeInput, events: &mut Vec<InputEvent>) {
        let mut reports = self.reports.borrow_mut();
        for (index, report) in reports.iter().enumerate() {
            let mut beside = reports.iter().take(index + 2).skip(index.saturating_sub(1));
            let types = |other: &KeyReport| {
                matches!(
                    other,
                    KeyReport::Key(Key::Char(_) | Key::NumPad(_) | Key::NumPadSign(_) | Key::Space, true)
                )
            };
            match *report {
                _ if native > NativeInput::Nothing => {}
                KeyReport::Key(key, down) => events.push(InputEvent::change(Control::Key(key), down)),
                KeyReport::Typed(sign) if sign != ' ' && !beside.any(types) => {
                    events.extend(
                        [true, false].map(|down| InputEvent::change(Control::Key(Key::typing(sign)), down)),
                    );
                }
                KeyReport::Typed(_) => {}
            }
            match *report {
                _ if native == NativeInput::Everything => {}
                KeyReport::Typed(sign) => events.push(InputEvent::Edit(Edit::Insert(sign))),
                KeyReport::Key(Key::Backspace, true) => events.push(InputEvent::Edit(Edit::Backspace)),
                KeyReport::Key(..) => {}
            }
        }
        reports.clear();
    }
}

fn translate(key: Theirs) -> Option<Key> {
    let within = |first: Theirs, last: Theirs| (first..=last).contains(&key).then(|| key as u8 - first as u8);
    let numbered = within(Theirs::Key0, Theirs::Key9)
        .map(|digit| Key::Char(char::from(b'0' + digit)))
        .or(within(Theirs::A, Theirs::Z).map(|letter| Key::Char(char::from(b'a' + letter))))
        .or(within(Theirs::F1, Theirs::F15).map(|index| Key::Function(index + 1)))
        .or(within(Theirs::NumPad0, Theirs::NumPad9).map(Key::NumPad));
    Some(match key {
        Theirs::Up => Key::Up,
        Theirs::Down => Key::Down,
        Theirs::Left => Key::Left,
        Theirs::Right => Key::Right,
        Theirs::Space => Key::Space,
        Theirs::Enter | Theirs::NumPadEnter => Key::Enter,
        Theirs::Escape => Key::Escape,
        Theirs::Tab => Key::Tab,
        Theirs::Backspace => Key::Backspace,
        Theirs::LeftShift | Theirs::RightShift => Key::Shift,
        Theirs::LeftCtrl | Theirs::RightCtrl => Key::Ctrl,
        Theirs::LeftAlt | Theirs::RightAlt => Key::Alt,
        Theirs::CapsLock => Key::CapsLock,
        Theirs::Insert => Key::Insert,
        Theirs::Delete => Key::Delete,
        Theirs::Home => Key::Home,
        Theirs::End => Key::End,
        Theirs::PageUp => Key::PageUp,
        Theirs::PageDown => Key::PageDown,
        Theirs::Pause => Key::Pause,
        Theirs::Apostrophe => Key::Char('\''),
        Theirs::Backquote => Key::Char('`'),
        Theirs::Backslash => Key::Char('\\'),
        Theirs::Comma => Key::Char(','),
        Theirs::Equal => Key::Char('='),
        Theirs::LeftBracket => Key::Char('['),
        Theirs::RightBracket => Key::Char(']'),
        Theirs::Semicolon => Key::Char(';'),
        Theirs::Minus => Key::Char('-'),
        Theirs::Period => Key::Char('.'),
        Theirs::Slash => Key::Char('/'),
        Theirs::NumPadMinus => Key::NumPadSign('-'),
        Theirs::NumPadDot => Key::NumPadSign('.'),
        Theirs::NumPadSlash => Key::NumPadSign('/'),
        Theirs::NumPadAsterisk => Key::NumPadSign('*'),
        Theirs::NumPadPlus => Key::NumPadSign('+'),
        Theirs::LeftSuper | Theirs::RightSuper => Key::Super,
        Theirs::Menu => Key::Menu,
        Theirs::NumLock => Key::NumLock,
        Theirs::ScrollLock => Key::ScrollLock,
        _ => numbered?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys_down(keyboard: &Keyboard) -> Vec<Key> {
        let mut events = Vec::new();
        keyboard.drain(NativeInput::Nothing, &mut events);
        let key_down = |event| if let InputEvent::Down(Control::Key(key)) = event { Some(key) } else { None };
        events.into_iter().filter_map(key_down).collect()
    }

    #[test]
    fn the_ends_of_each_range_translate() {
        let keys = [Theirs::Key9, Theirs::A, Theirs::Z, Theirs::F12, Theirs::NumPad9].map(translate);
        assert_eq!(
            keys,
            [Key::Char('9'), Key::Char('a'), Key::Char('z'), Key::Function(12), Key::NumPad(9)].map(Some)
        );
        assert_eq!(translate(Theirs::Unknown), None);
    }

    #[test]
    fn text_comes_in_order_with_every_repeat_of_backspace() {
        let (mut keyboard, mut events) = (Keyboard::default(), Vec::new());
        keyboard.set_key_state(Theirs::Key1, true);
        keyboard.add_char('!'.into());
        for _repeat in 0..2 {
            keyboard.set_key_state(Theirs::Backspace, true);
            keyboard.add_char(8);
        }
        keyboard.add_char('Я'.into());
        keyboard.drain(NativeInput::KeysAndButtons, &mut events);
        assert_eq!(
            events,
            [Edit::Insert('!'), Edit::Backspace, Edit::Backspace, Edit::Insert('Я')].map(InputEvent::Edit)
        );
    }

    #[test]
    fn as_macos_reports_them_left_shift_is_held_and_an_arrow_types_nothing() {
        let (mut keyboard, mut events) = (Keyboard::default(), Vec::new());
        keyboard.set_key_state(Theirs::LeftShift, true);
        keyboard.set_key_state(Theirs::RightShift, false);
        keyboard.set_key_state(Theirs::Up, true);
        keyboard.add_char(0xf700);
        keyboard.set_key_state(Theirs::LeftShift, false);
        keyboard.drain(NativeInput::Nothing, &mut events);
        let changes = [(Key::Shift, true), (Key::Up, true), (Key::Shift, false)];
        assert_eq!(events, changes.map(|(key, down)| InputEvent::change(Control::Key(key), down)));
    }

    #[test]
    fn a_sign_is_a_tap_only_when_it_came_without_a_key() {
        let mut keyboard = Keyboard::default();
        keyboard.set_key_state(Theirs::Key1, true);
        keyboard.add_char('!'.into());
        assert_eq!(keys_down(&keyboard), [Key::Char('1')]);
        keyboard.set_key_state(Theirs::LeftShift, true);
        keyboard.add_char('А'.into());
        keyboard.add_char('é'.into());
        assert_eq!(keys_down(&keyboard), [Key::Shift, Key::Char('f'), Key::Char('é')]);
    }
}
