//! The widget kit. A screen describes itself as a [`Page`] of rows; a [`Layout`] places them in the frame;
//! a [`Menu`] keeps the focus and turns each [`Nudge`], from any device, into a [`Reply`].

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
