//! Gives every key a name of its own, under any layout. minifb knows only the keys of a US keyboard.

use std::collections::BTreeMap;

use xkbcommon_dl::keysyms as sym;

use crate::view::input::{Control, DigitRow, InputEvent, Key};

/// The rows of a US keyboard, each with the key code of its first key.
const US_ROWS: [(u8, &str); 5] =
    [(10, "1234567890-="), (24, "qwertyuiop[]"), (38, "asdfghjkl;'`"), (51, "\\zxcvbnm,./"), (94, "<")];
/// The key in the place of the US F, which is a letter in every layout.
const HOME_KEY: u8 = 41;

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

/// The keyboard's first layout, so that keys stay in place while the player switches to another.
#[derive(Default)]
pub(super) struct KeyboardLayout {
    /// By key code: the keysym without Shift, and with it.
    symbols: BTreeMap<u8, [u32; 2]>,
    /// A key rises as what it went down as, whatever the layout has become.
    held: BTreeMap<u8, Key>,
}

impl KeyboardLayout {
    /// Takes a new keymap, and returns the event that tells of it.
    pub fn change(&mut self, symbols: impl Iterator<Item = (u8, [u32; 2])>) -> InputEvent {
        self.symbols = symbols.collect();
        let mut row = DigitRow::default();
        for (&code, &[plain, _]) in &self.symbols {
            if let Some((digit, sign)) = self.shifted_digit(code).zip(latin_sign(plain)) {
                row.0[usize::from(digit - b'0')] = sign;
            }
        }
        InputEvent::LayoutChanged(row)
    }

    pub fn press(&mut self, code: u8) -> InputEvent {
        let key = self.key(code);
        InputEvent::Down(Control::Key(*self.held.entry(code).or_insert(key)))
    }

    pub fn release(&mut self, code: u8) -> Option<InputEvent> {
        self.held.remove(&code).map(|key| InputEvent::Up(Control::Key(key)))
    }

    pub fn release_all(&mut self) -> impl Iterator<Item = InputEvent> + use<> {
        std::mem::take(&mut self.held).into_values().map(|key| InputEvent::Up(Control::Key(key)))
    }

    /// A key is its digit, else its Latin-1 sign, else the US key in its place if no other key is that.
    fn key(&self, code: u8) -> Key {
        let is_latin = latin_sign(self.plain(HOME_KEY)).is_some();
        let is_taken =
            |sign| is_latin && self.symbols.values().any(|[plain, _]| latin_sign(*plain) == Some(sign));
        let place = US_ROWS.iter().find_map(|(first, row)| row.chars().nth(code.checked_sub(*first)?.into()));
        let own = latin_sign(self.plain(code)).filter(|_| is_latin || place.is_none());
        let sign = self.shifted_digit(code).map(char::from).or(own).or(place.filter(|sign| !is_taken(*sign)));
        named(self.plain(code)).or(sign.map(Key::typing)).unwrap_or(Key::Code(code))
    }

    fn plain(&self, code: u8) -> u32 {
        self.symbols.get(&code).map_or(0, |[plain, _]| *plain)
    }

    /// The digit of a key in the top row that takes Shift to type it.
    fn shifted_digit(&self, code: u8) -> Option<u8> {
        let [_, shifted] = self.symbols.get(&code).filter(|_| (10..=21).contains(&code))?;
        u8::try_from(*shifted).ok().filter(u8::is_ascii_digit)
    }
}

fn latin_sign(symbol: u32) -> Option<char> {
    u8::try_from(symbol).ok().map(char::from).filter(|sign| !sign.is_control())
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

    fn layout(keys: &[(u8, u32, u32)]) -> (KeyboardLayout, InputEvent) {
        let mut layout = KeyboardLayout::default();
        let told = layout.change(keys.iter().map(|&(code, plain, shifted)| (code, [plain, shifted])));
        (layout, told)
    }

    #[test]
    fn on_azerty_the_top_row_is_digits_and_letters_are_as_printed() {
        let (azerty, told) = layout(&[
            (11, sym::eacute, sym::_2),
            (25, sym::z, sym::Z),
            (34, sym::dead_circumflex, sym::dead_diaeresis),
            (41, sym::f, sym::F),
            (48, sym::ugrave, sym::percent),
        ]);
        assert_eq!([11, 25, 34, 48].map(|code| azerty.key(code)), ['2', 'z', '[', 'ù'].map(Key::Char));
        assert!(matches!(told, InputEvent::LayoutChanged(DigitRow(['0', '1', 'é', ..]))));
    }

    #[test]
    fn in_another_script_every_key_is_the_us_key_in_its_place() {
        let (russian, _) = layout(&[
            (25, sym::Cyrillic_tse, sym::Cyrillic_TSE),
            (41, sym::Cyrillic_a, sym::Cyrillic_A),
            (60, sym::Cyrillic_yu, sym::Cyrillic_YU),
            (61, sym::period, sym::comma),
            (65, sym::space, 0),
        ]);
        assert_eq!([25, 60, 61, 65].map(|code| russian.key(code)), ['w', '.', '/', ' '].map(Key::typing));
    }

    #[test]
    fn no_key_is_nameless_or_named_as_another() {
        let (turkish, _) = layout(&[
            (31, sym::idotless, sym::I),
            (41, sym::f, sym::F),
            (48, sym::i, 0),
            (88, sym::KP_Down, sym::KP_2),
        ]);
        let keys = [31, 48, 88, 200].map(|code| turkish.key(code));
        assert_eq!(keys, [Key::Code(31), Key::Char('i'), Key::NumPad(2), Key::Code(200)]);
    }

    #[test]
    fn a_key_held_through_a_change_of_layout_still_rises() {
        let (mut layout, _) = layout(&[(25, sym::w, sym::W), (41, sym::f, sym::F)]);
        layout.press(25);
        layout.change([(25, [sym::z, sym::Z]), (41, [sym::f, sym::F])].into_iter());
        assert_eq!(layout.release(25), Some(InputEvent::Up(Control::Key(Key::Char('w')))));
    }
}
