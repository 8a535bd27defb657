//! The widget kit. A screen describes itself as a [`Page`] of rows, and a layout places them in the frame. A [`Menu`]
//! keeps the focus, and turns input from any device into events.

mod draw;
#[cfg(test)]
pub(crate) mod drawn_targets;
mod focus_grid;
mod layout;
mod menu;
mod menu_input;
mod ornaments;
mod page;
mod swipe;
mod touch_buttons;

pub(crate) use focus_grid::FocusGrid;
pub(crate) use layout::Layout;
pub(crate) use menu::{Menu, Reply};
pub(crate) use menu_input::{MenuInput, MenuInputReader};
pub(crate) use ornaments::{draw_brackets, draw_heading, middle, shade_ellipse, write_fitted};
pub(crate) use page::{Dock, Page, Row, Widget};
pub(crate) use swipe::flick;
pub(crate) use touch_buttons::{ButtonLabel, TouchButtons, finger_sized, write_note};
