//! The menus that are open, one on top of another.

use std::time::Duration;

use super::countdown::Countdown;
use super::screens::{BindingSlot, MenuItem, Screen};
use crate::view::input::Input;
use crate::view::widgets::{Menu, MenuInput, MenuInputReader};

/// Every pad button can be bound, so none is left to cancel with. Waiting does that.
const REBIND_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Default)]
pub(super) struct MenuStack {
    open: Vec<(Screen, Menu<MenuItem>)>,
    reader: MenuInputReader,
    /// The binding that waits for a press.
    pub rebinding: Option<BindingSlot>,
    rebind_timeout: Countdown,
}

impl MenuStack {
    pub fn is_empty(&self) -> bool {
        self.open.is_empty()
    }

    pub fn push(&mut self, screen: Screen, focus: MenuItem) {
        self.open.push((screen, Menu::new(focus)));
        self.reader = MenuInputReader::default();
    }

    pub fn pop(&mut self) -> Option<(Screen, Menu<MenuItem>)> {
        self.open.pop()
    }

    pub fn clear(&mut self) {
        self.open.clear();
    }

    /// Closes all but the first menu that was opened.
    pub fn return_to_bottom(&mut self) {
        self.open.truncate(1);
    }

    pub fn bottom(&self) -> Option<Screen> {
        self.open.first().map(|(screen, _)| *screen)
    }

    pub fn screen(&self) -> Option<Screen> {
        self.open.last().map(|(screen, _)| *screen)
    }

    pub fn top(&self) -> Option<&Menu<MenuItem>> {
        self.open.last().map(|(_, menu)| menu)
    }

    pub fn top_mut(&mut self) -> Option<&mut Menu<MenuItem>> {
        self.open.last_mut().map(|(_, menu)| menu)
    }

    pub fn focus_on(&mut self, item: MenuItem) {
        self.top_mut().into_iter().for_each(|menu| menu.focus = item);
    }

    pub fn scroll_to_top(&mut self) {
        self.open.iter_mut().for_each(|(_, menu)| menu.scroll = 0);
    }

    /// Ends the dragging of any slider.
    pub fn release_pointer(&mut self) {
        self.open.iter_mut().for_each(|(_, menu)| menu.let_go());
    }

    pub fn start_rebinding(&mut self, slot: BindingSlot) {
        (self.rebinding, self.rebind_timeout) = (Some(slot), Countdown(REBIND_TIMEOUT));
    }

    /// This frame's input as a menu understands it, with held keys repeating.
    pub fn read(&mut self, input: &Input) -> Vec<MenuInput> {
        self.reader.menu_inputs(input)
    }

    /// Lets time pass, and returns whether that changed what is shown.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        self.rebind_timeout.advance(elapsed) && self.rebinding.take().is_some()
    }
}
