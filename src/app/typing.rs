//! Typing into a text field.

use super::App;
use super::screens::Saves;
use crate::view::input::{Control, Key};

impl App {
    /// Says whether the keys were typing, and so mean nothing to the menu.
    pub(super) fn type_name(&mut self) -> bool {
        let (name, is_shifted) = (&mut self.saves.name, self.input.control_held(Control::Key(Key::Shift)));
        for &control in self.input.presses() {
            match control {
                Control::Key(Key::Backspace) => _ = name.pop(),
                _ if name.chars().count() >= Saves::LONGEST_NAME => {}
                Control::Key(Key::Char(sign)) if is_shifted => name.extend(sign.to_uppercase()),
                Control::Key(Key::Char(sign)) => name.push(sign),
                Control::Key(Key::Space) => name.push(' '),
                _ => {}
            }
        }
        self.input.all_held().any(|control| matches!(control, Control::Key(Key::Char(_) | Key::Space)))
    }
}
