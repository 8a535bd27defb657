//! The journal: an open book, with its entries listed on the left page and one of them written out on the right.

mod draw;
mod entries;

use entries::JournalEntry;

use super::input::{Action, Input};
use super::widgets::{MenuInput, MenuInputReader, flick};
use crate::content::{Id, Rules, Text};
use crate::raster::Rect;
use crate::sim::Game;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum JournalButton {
    Entry(usize),
    /// Moves along the list, or through the sheets of a long entry.
    Step(i32),
    Leaf(i32),
    Close,
}

pub(crate) struct Journal {
    entries: Vec<JournalEntry>,
    chosen: usize,
    /// Which sheet of the chosen entry is shown.
    leaf: usize,
    reader: MenuInputReader,
    pointer: Option<(i32, i32)>,
    /// As last drawn.
    first_row: usize,
    row_height: i32,
    /// How far a finger has dragged the list from its top, in pixels. `None` while the list follows the chosen entry.
    dragged: Option<i32>,
    cover: Option<Rect>,
    buttons: Vec<(Rect, JournalButton)>,
}

impl Journal {
    /// It opens at `thread`, or else at its first entry.
    pub fn new(game: &Game, rules: &Rules, text: &Text, thread: Option<&Id>) -> Self {
        let entries = entries::of(game, rules, text);
        Self {
            chosen: entries.iter().position(|entry| entry.thread.as_ref() == thread).unwrap_or(0),
            entries,
            leaf: 0,
            reader: MenuInputReader::default(),
            pointer: None,
            first_row: 0,
            row_height: 1,
            dragged: None,
            cover: None,
            buttons: Vec::new(),
        }
    }

    pub fn focus(&self) -> usize {
        self.chosen + self.leaf * self.entries.len()
    }

    /// Returns whether it stays open.
    pub fn control(&mut self, input: &Input) -> bool {
        self.pointer = input.touches().pressing().or(input.pointer());
        let spine = self.cover.map_or(0, |cover| cover.x + cover.w * 9 / 20);
        let is_on_right =
            self.cover.zip(self.pointer).is_some_and(|(cover, (x, _))| x > cover.x + cover.w / 2);
        for menu_input in
            self.reader.menu_inputs(input).into_iter().chain(flick(input).map(MenuInput::Sideways))
        {
            let button = match menu_input {
                MenuInput::Swipe { start, down } if start.0 < spine => {
                    *self.dragged.get_or_insert(self.first_row as i32 * self.row_height) -= down;
                    continue;
                }
                MenuInput::Click((x, y)) => match self.buttons.iter().find(|(rect, _)| rect.contains(x, y)) {
                    Some(&(_, button)) => button,
                    None if self.cover.is_some_and(|cover| !cover.contains(x, y)) => JournalButton::Close,
                    None => continue,
                },
                MenuInput::Scroll(way) if is_on_right => JournalButton::Leaf(way.signum()),
                MenuInput::Vertical(way) | MenuInput::Scroll(way) => JournalButton::Step(way),
                MenuInput::Sideways(way) => JournalButton::Leaf(way),
                MenuInput::Accept | MenuInput::Back | MenuInput::Start => JournalButton::Close,
                _ => continue,
            };
            self.dragged.take_if(|_| matches!(button, JournalButton::Step(_)));
            let last = self.entries.len().saturating_sub(1);
            (self.chosen, self.leaf) = match button {
                JournalButton::Entry(index) => (index, 0),
                JournalButton::Step(way) => (self.chosen.saturating_add_signed(way as isize).min(last), 0),
                JournalButton::Leaf(way) => (self.chosen, self.leaf.saturating_add_signed(way as isize)),
                JournalButton::Close => return false,
            };
        }
        !input.pressed(Action::Journal)
    }
}
