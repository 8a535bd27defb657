//! Keys and buttons, by the names that settings files and text keys use for them.

use serde::{Deserialize, Serialize};

use crate::content::{NamedForm, SlotValue, Text, id_of, phrase};

/// A key of the keyboard. The left and right Shift, Ctrl and Alt are one key each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) enum Key {
    /// A letter, digit or sign, in lower case.
    Char(char),
    Function(u8),
    NumPad(u8),
    /// One of [`NUMPAD_SIGNS`].
    NumPadSign(char),
    /// A key with no name here, by the system's number for it.
    Code(u8),
    Up,
    Down,
    Left,
    Right,
    Space,
    Enter,
    Escape,
    Tab,
    Backspace,
    Shift,
    Ctrl,
    Alt,
    CapsLock,
    Insert,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    Pause,
    Super,
    Menu,
    NumLock,
    ScrollLock,
    PrintScreen,
}

const NUMPAD_SIGNS: &str = "+-*/.";

const NAMED: [(Key, &str); 25] = [
    (Key::Up, "up"),
    (Key::Down, "down"),
    (Key::Left, "left"),
    (Key::Right, "right"),
    (Key::Space, "space"),
    (Key::Enter, "enter"),
    (Key::Escape, "escape"),
    (Key::Tab, "tab"),
    (Key::Backspace, "backspace"),
    (Key::Shift, "shift"),
    (Key::Ctrl, "ctrl"),
    (Key::Alt, "alt"),
    (Key::CapsLock, "caps_lock"),
    (Key::Insert, "insert"),
    (Key::Delete, "delete"),
    (Key::Home, "home"),
    (Key::End, "end"),
    (Key::PageUp, "page_up"),
    (Key::PageDown, "page_down"),
    (Key::Pause, "pause"),
    (Key::Super, "super"),
    (Key::Menu, "menu"),
    (Key::NumLock, "num_lock"),
    (Key::ScrollLock, "scroll_lock"),
    (Key::PrintScreen, "print_screen"),
];

/// The Cyrillic layout, and the Latin signs printed on the same keys.
const CYRILLIC: &str = "ёйцукенгшщзхъфывапролджэячсмитьбюії";
const LATIN: &str = "`qwertyuiop[]asdfghjkl;'zxcvbnm,.s]";

/// The font has every letter up to here.
const LAST_LATIN: char = '\u{17f}';

impl Key {
    /// The key that types `sign`. A Cyrillic letter stands for the Latin one on its key, so WASD stays in place.
    pub fn typing(sign: char) -> Self {
        let lower = sign.to_lowercase().next().unwrap_or(sign);
        let latin = CYRILLIC.chars().zip(LATIN.chars()).find(|(cyrillic, _)| *cyrillic == lower);
        if lower == ' ' { Self::Space } else { Self::Char(latin.map_or(lower, |(_, latin)| latin)) }
    }

    /// The key's name for the player.
    pub fn label(self, text: &Text) -> String {
        self.label_as(NamedForm::Label, text)
    }

    pub fn label_as(self, form: NamedForm, text: &Text) -> String {
        let numbered =
            |key, number: &dyn SlotValue| text.phrase_as(form, key, &[("n", number)]).into_string();
        match self {
            Self::Char(sign) if sign > LAST_LATIN => numbered("key.other", &u32::from(sign)),
            Self::Char(sign) => keycap(sign).into(),
            Self::Code(code) => numbered("key.other", &code),
            Self::Function(number) => numbered("key.function", &number),
            Self::NumPad(digit) => numbered("key.numpad", &digit),
            Self::NumPadSign(sign) => numbered("key.numpad", &sign),
            named => text.phrase_as(form, &phrase!("key.{}", String::from(named)), &[]).into_string(),
        }
    }
}

/// What is printed on the key that types `sign`. It depends on the keyboard, and not on the language of the text.
fn keycap(sign: char) -> char {
    // The capitals of these two are other letters.
    if matches!(sign, 'ß' | 'µ') { sign } else { sign.to_uppercase().next().unwrap_or(sign) }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        match key {
            Key::Char(sign) => sign.to_string(),
            Key::Function(number) => format!("f{number}"),
            Key::NumPad(digit) => format!("numpad{digit}"),
            Key::NumPadSign(sign) => format!("numpad{sign}"),
            Key::Code(code) => format!("code{code}"),
            named => NAMED.iter().filter(|(key, _)| *key == named).map(|(_, name)| *name).collect(),
        }
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let mut signs = name.chars();
        if let (Some(sign), None) = (signs.next(), signs.next()) {
            return Ok(Self::typing(sign));
        }
        let numpad = (0..=9).map(Self::NumPad).chain(NUMPAD_SIGNS.chars().map(Self::NumPadSign));
        let numbered = (1..=15).map(Self::Function).chain(numpad).chain((0..=u8::MAX).map(Self::Code));
        let mut keys = NAMED.map(|(key, _)| key).into_iter().chain(numbered);
        keys.find(|key| String::from(*key) == name).ok_or_else(|| format!("no key is called `{name}`"))
    }
}

/// A button of the mouse.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Button {
    Left,
    Right,
    Middle,
}

/// A button of a gamepad. The four face buttons go by their place, which is the same on every make.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
}

impl PadButton {
    /// The button's name for the player.
    pub fn label(self, text: &Text) -> String {
        self.label_as(NamedForm::Label, text)
    }

    pub fn label_as(self, form: NamedForm, text: &Text) -> String {
        text.phrase_as(form, &phrase!("pad.{}", id_of(self)), &[]).into_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::Font;

    use crate::embedded;
    use crate::raster::Atlas;

    #[test]
    fn every_key_survives_its_name_and_has_a_label() {
        let text = Text::load(&embedded::files()).unwrap();
        let others = [Key::Char('f'), Key::Char('é'), Key::Char('λ'), Key::Function(12), Key::NumPad(0)];
        let others = others.into_iter().chain([Key::Char('µ'), Key::NumPadSign('-'), Key::Code(200)]);
        let font = Font::new(&mut Atlas::new());
        for key in NAMED.map(|(key, _)| key).into_iter().chain(others) {
            assert_eq!(Key::try_from(String::from(key)), Ok(key));
            let label = key.label(&text);
            assert!(!label.starts_with("key.") && label.chars().all(|sign| !font.lacks(sign)), "{label}");
        }
        assert!(Key::try_from("f99".to_owned()).is_err());
    }

    #[test]
    fn cyrillic_letters_stand_for_the_latin_ones_on_their_keys() {
        assert_eq!(CYRILLIC.chars().count(), LATIN.chars().count());
        assert_eq!(['Ц', 'ф', 'ы', 'в'].map(Key::typing), ['w', 'a', 's', 'd'].map(Key::Char));
    }
}
