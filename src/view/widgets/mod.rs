//! The widget kit. A screen describes itself as a [`Page`] of rows, and a layout places them in the frame. A [`Menu`]
//! keeps the focus, and turns input from any device into events.

mod cells;
mod draw;
mod layout;
mod menu;
mod nudge;
mod page;

pub(crate) use cells::Cells;
pub(crate) use layout::Layout;
pub(crate) use menu::{Menu, Reply};
pub(crate) use nudge::{Nudge, Nudger};
pub(crate) use page::{Dock, Page, Row, Widget};
