//! Gives every key a name of its own, under any layout. minifb knows only the keys of a US keyboard.
//!
//! A key's code is X11's number for its place, which in the main block is its PC scan code plus 8.

use std::collections::BTreeMap;

use crate::view::input::{Control, DigitRow, InputEvent, Key};

/// The rows of a US keyboard, each with the key code of its first key.
const US_ROWS: [(u8, &str); 5] =
    [(10, "1234567890-="), (24, "qwertyuiop[]"), (38, "asdfghjkl;'`"), (51, "\\zxcvbnm,./"), (94, "<")];
/// The key in the place of the US F, which is a letter in every layout.
const HOME_KEY: u8 = 41;

/// What is printed on a key.
#[derive(Clone, Copy, Default)]
pub(super) struct Keycap {
    /// Enter, F1 and the like, and the keypad.
    pub named: Option<Key>,
    /// What it types without Shift, and with it. Only the code points of Latin-1 count.
    pub signs: [u32; 2],
}

#[derive(Default)]
pub(super) struct KeyboardLayout {
    /// By key code.
    keycaps: BTreeMap<u8, Keycap>,
    /// A key rises as what it went down as, whatever the layout has become.
    held: BTreeMap<u8, Key>,
}

impl KeyboardLayout {
    /// Takes a new keymap, and returns the event that tells of it.
    pub fn change(&mut self, keycaps: impl Iterator<Item = (u8, Keycap)>) -> InputEvent {
        self.keycaps = keycaps.collect();
        let mut row = DigitRow::default();
        for &code in self.keycaps.keys() {
            if let Some((digit, sign)) = self.shifted_digit(code).zip(self.plain(code)) {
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
        let is_latin = self.plain(HOME_KEY).is_some();
        let is_taken = |sign| is_latin && self.keycaps.keys().any(|other| self.plain(*other) == Some(sign));
        let place = US_ROWS.iter().find_map(|(first, row)| row.chars().nth(code.checked_sub(*first)?.into()));
        let own = self.plain(code).filter(|_| is_latin || place.is_none());
        let sign = self.shifted_digit(code).map(char::from).or(own).or(place.filter(|sign| !is_taken(*sign)));
        self.keycap(code).named.or(sign.map(Key::typing)).unwrap_or(Key::Code(code))
    }

    fn keycap(&self, code: u8) -> Keycap {
        self.keycaps.get(&code).copied().unwrap_or_default()
    }

    /// The Latin-1 sign that a key types without Shift.
    fn plain(&self, code: u8) -> Option<char> {
        u8::try_from(self.keycap(code).signs[0]).ok().map(char::from).filter(|sign| !sign.is_control())
    }

    /// The digit of a key in the top row that takes Shift to type it.
    fn shifted_digit(&self, code: u8) -> Option<u8> {
        let shifted = u8::try_from(self.keycap(code).signs[1]).ok()?;
        (shifted.is_ascii_digit() && (10..=21).contains(&code)).then_some(shifted)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keycaps(keys: &[(u8, char, char)]) -> impl Iterator<Item = (u8, Keycap)> {
        keys.iter().map(|&(code, plain, shifted)| {
            (code, Keycap { named: None, signs: [plain, shifted].map(u32::from) })
        })
    }

    fn layout(keys: &[(u8, char, char)]) -> (KeyboardLayout, InputEvent) {
        let mut layout = KeyboardLayout::default();
        let told = layout.change(keycaps(keys));
        (layout, told)
    }

    #[test]
    fn on_azerty_the_top_row_is_digits_and_letters_are_as_printed() {
        let (azerty, told) =
            layout(&[(11, 'é', '2'), (25, 'z', 'Z'), (34, '\0', '\0'), (41, 'f', 'F'), (48, 'ù', '%')]);
        assert_eq!([11, 25, 34, 48].map(|code| azerty.key(code)), ['2', 'z', '[', 'ù'].map(Key::Char));
        assert!(matches!(told, InputEvent::LayoutChanged(DigitRow(['0', '1', 'é', ..]))));
    }

    #[test]
    fn in_another_script_every_key_is_the_us_key_in_its_place() {
        let (russian, _) =
            layout(&[(25, 'ц', 'Ц'), (41, 'а', 'А'), (60, 'ю', 'Ю'), (61, '.', ','), (65, ' ', '\0')]);
        assert_eq!([25, 60, 61, 65].map(|code| russian.key(code)), ['w', '.', '/', ' '].map(Key::typing));
    }

    #[test]
    fn no_key_is_nameless_or_named_as_another() {
        let (mut turkish, _) = layout(&[(31, 'ı', 'I'), (41, 'f', 'F'), (48, 'i', 'İ')]);
        turkish.keycaps.insert(88, Keycap { named: Some(Key::NumPad(2)), signs: ['2'.into(); 2] });
        let keys = [31, 48, 88, 200].map(|code| turkish.key(code));
        assert_eq!(keys, [Key::Code(31), Key::Char('i'), Key::NumPad(2), Key::Code(200)]);
    }

    #[test]
    fn a_key_held_through_a_change_of_layout_still_rises() {
        let (mut layout, _) = layout(&[(25, 'w', 'W'), (41, 'f', 'F')]);
        layout.press(25);
        layout.change(keycaps(&[(25, 'z', 'Z'), (41, 'f', 'F')]));
        assert_eq!(layout.release(25), Some(InputEvent::Up(Control::Key(Key::Char('w')))));
    }
}
