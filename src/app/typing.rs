//! Typing into a text field.

use super::App;
use super::screens::Saves;
use crate::port::WindowClient;
use crate::view::input::Edit;

impl App {
    /// Gives an open field what was typed. This comes first in a frame, so that those keys do nothing else.
    pub(super) fn type_name(&mut self) {
        if !self.is_typing() {
            return;
        }
        let name = &mut self.saves.name;
        for edit in self.input.take_edits() {
            match edit {
                Edit::Backspace => _ = name.pop(),
                // The Space that opened the field may still be held.
                Edit::Insert(sign) if sign.is_control() || sign.is_whitespace() && name.is_empty() => {}
                Edit::Insert(_) if name.chars().count() >= Saves::LONGEST_NAME => {}
                Edit::Insert(sign) => name.push(sign),
            }
        }
    }
}
