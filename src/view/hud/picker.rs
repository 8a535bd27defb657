//! A choice among cards, while the game is paused.

use crate::content::units::Ticks;
use crate::raster::Rect;
use crate::view::canvas::{ButtonState, Canvas, ink};
use crate::view::input::{Button, Input};
use crate::view::widgets::{ButtonLabel, MenuInput, MenuInputReader, TouchButtons};

#[derive(Default)]
pub(in crate::view) struct CardPicker {
    pub focus: usize,
    menu_reader: MenuInputReader,
    open_for: Ticks,
    /// The buttons of the fight are still being ignored.
    is_locked: bool,
    /// Where each card was last drawn.
    cards: Vec<Rect>,
    /// A tap on a card only selects it. These take the card that they hold.
    buttons: TouchButtons<usize>,
    /// While a tooltip lies over them, the card that any tap selects.
    way_back: Option<usize>,
}

impl CardPicker {
    /// `goes_on` is whether the offer of the last tick still stands.
    pub fn tick(&mut self, goes_on: bool) {
        self.open_for.count_up();
        if !goes_on {
            (self.focus, self.open_for) = (0, Ticks::ZERO);
        }
    }

    /// Moves the focus, if it has only just opened.
    pub fn start_at(&mut self, card: usize) {
        if self.open_for <= Ticks(1) {
            self.focus = card;
        }
    }

    /// The card that was taken, if one was.
    pub fn control(&mut self, input: &Input) -> Option<usize> {
        self.is_locked = input.is_awaiting_quiet();
        if let Some(card) = self.way_back.filter(|_| input.finger().is_some()) {
            self.focus = input.touches().tap().map_or(self.focus, |_| card);
            return None;
        }
        if input.finger().is_some() {
            let under =
                input.pointer().and_then(|(x, y)| self.cards.iter().position(|card| card.contains(x, y)));
            self.focus = under.unwrap_or(self.focus);
            return self.buttons.tapped(input);
        }
        let under = input.pointer().and_then(|(x, y)| self.cards.iter().position(|card| card.contains(x, y)));
        let mut is_taken = under.is_some() && input.button_pressed(Button::Left);
        if let Some(card) = under.filter(|_| input.pointer_moved() || is_taken) {
            self.focus = card;
        }
        for menu_input in self.menu_reader.menu_inputs(input) {
            match menu_input {
                // The last card is the way out, under the rest.
                MenuInput::Vertical(1..) => self.focus = self.cards.len().saturating_sub(1),
                MenuInput::Vertical(_) => self.focus = 0,
                MenuInput::Sideways(step) => {
                    self.focus = self
                        .focus
                        .saturating_add_signed(step as isize)
                        .min(self.cards.len().saturating_sub(1));
                }
                MenuInput::Accept => is_taken = true,
                _ => {}
            }
        }
        is_taken.then_some(self.focus)
    }

    /// Darkens the world, and forgets the cards of the last frame.
    pub fn begin_drawing(&mut self, canvas: &mut Canvas) {
        canvas.list.shade(canvas.bounds(), ink::NIGHT, (160.0 * self.open_for.share_of(Ticks(15))) as u8);
        self.cards.clear();
        self.buttons.clear();
        self.way_back = None;
    }

    /// Draws the next card, blank, and returns whether it has the focus.
    pub fn draw_card(&mut self, canvas: &mut Canvas, card: Rect) -> bool {
        let is_focused = self.cards.len() == self.focus && !self.is_locked;
        #[cfg(test)]
        crate::view::widgets::drawn_targets::note(card, || format!("card {}", self.cards.len()));
        self.cards.push(card);
        canvas.button(card, ButtonState::focused_if(is_focused));
        is_focused
    }

    /// A tooltip hides the cards. So that a finger presses nothing unseen, its next tap only selects `card`.
    pub fn cover(&mut self, card: usize) {
        self.way_back = Some(card);
    }

    /// For a finger, a button that takes `card` at once.
    pub fn draw_button(&mut self, canvas: &mut Canvas, rect: Rect, label: ButtonLabel, card: usize) {
        self.buttons.draw(canvas, rect, label, card);
        canvas.list.shade(rect, ink::NIGHT, if self.is_locked { 120 } else { 0 });
    }
}
