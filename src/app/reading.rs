//! What is read in place of the game and its menus: the opening, an ending, or the journal.

use super::App;
use crate::view::journal::Journal;
use crate::view::storybook::Storybook;

pub(super) enum Reading {
    Story(Storybook),
    Journal(Journal),
}

impl App {
    /// Whether the opening is on the screen. An ending has its menu beneath it.
    pub(super) fn is_in_opening(&self) -> bool {
        matches!(self.reading, Some(Reading::Story(_))) && self.game().is_some_and(|game| !game.has_ended())
    }

    pub(super) fn open_opening(&mut self) {
        self.reading = Some(Reading::Story(Storybook::opening(&self.assets.text)));
    }

    pub(super) fn open_ending(&mut self) {
        let book = self.game().and_then(|game| Storybook::ending(game, self.rules(), &self.assets.text));
        self.reading = book.map(Reading::Story);
    }

    pub(super) fn open_journal(&mut self) {
        let journal = self.game().map(|game| Journal::new(game, self.rules(), &self.assets.text, None));
        self.reading = journal.map(Reading::Journal);
    }

    pub(super) fn read_on(&mut self) {
        let (has_turned, stays_open) = match &mut self.reading {
            Some(Reading::Story(book)) => {
                let before = book.page_number();
                book.control(&self.input, &self.assets.text);
                let has_turned = book.page_number() != before;
                if !self.window.in_background {
                    book.advance(self.input.elapsed);
                    self.buffer.stale = true;
                }
                (has_turned, !book.is_finished())
            }
            Some(Reading::Journal(journal)) => {
                let (before, stays_open) = (journal.focus(), journal.control(&self.input));
                (journal.focus() != before || !stays_open, stays_open)
            }
            None => return,
        };
        if has_turned {
            self.cue("rustle");
        }
        if !stays_open {
            if self.is_in_opening() {
                self.buffer.fade_in();
            }
            self.reading = None;
            self.assets.art.free_unwanted();
            self.input.spend();
        }
        self.buffer.stale |= has_turned;
    }
}
