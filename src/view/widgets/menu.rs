//! The state of an open page: its focus, its scroll, and what the pointer is dragging.

use super::layout::{Layout, PlacedWidget};
use super::{MenuInput, Widget};

const SLIDER_STEP: i32 = 5;

/// The result of a menu input.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reply<Id> {
    /// The focus or the scroll moved.
    Moved,
    /// A button or tab was pressed, or a toggle flipped.
    Chose(Id),
    /// A slider was given this percentage.
    Set(Id, u8),
    /// A choice was stepped by this many options.
    Turned(Id, i32),
    Back,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum DragTarget<Id> {
    Slider(Id),
    ScrollBar,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Menu<Id> {
    pub focus: Id,
    /// The first row of the body that shows. By touch, the pixels of it that are out of view above.
    pub scroll: usize,
    dragging: Option<DragTarget<Id>>,
}

impl<Id: Copy + PartialEq> Menu<Id> {
    pub fn new(focus: Id) -> Self {
        Self { focus, scroll: 0, dragging: None }
    }

    /// `layout` is the page as placed with this menu's scroll.
    pub fn menu_input(&mut self, menu_input: MenuInput, layout: &Layout<Id>) -> Option<Reply<Id>> {
        self.scroll = layout.scroll;
        let focused = layout.find(self.focus);
        match menu_input {
            MenuInput::Back => Some(Reply::Back),
            MenuInput::Accept | MenuInput::Start => match focused?.widget {
                Widget::Slider { .. } => None,
                Widget::Choice { id, .. } => Some(Reply::Turned(*id, 1)),
                _ => Some(Reply::Chose(self.focus)),
            },
            // A body with no controls scrolls instead.
            MenuInput::Vertical(way) if layout.is_for_reading() && layout.can_scroll(way) => {
                self.scroll_by(way, layout)
            }
            MenuInput::Vertical(way) => self.move_to_row(focused, way, layout),
            MenuInput::Sideways(way) => self.move_sideways(focused?, way, layout),
            MenuInput::Tab(way) => layout.tab_beside(way).map(|tab| self.choose(tab)),
            MenuInput::Scroll(rows) => self.scroll_by(rows, layout),
            MenuInput::Hover(_) if self.dragging.is_some() => None,
            // Nothing may move under a finger before its tap has landed.
            MenuInput::Hover(point) if layout.finger.is_some() => {
                self.focus = layout.id_at(point)?;
                None
            }
            MenuInput::Hover(point) => self.focus_on(layout.at(point)?, layout),
            MenuInput::Click(point) => self.click(point, layout),
            MenuInput::Drag(point) => self.drag(point, layout),
            MenuInput::Swipe { start, down } => {
                // It makes no sound.
                self.scroll_by(if layout.panel.contains(start.0, start.1) { -down } else { 0 }, layout);
                None
            }
            MenuInput::Slide { start, at } => {
                let slider = layout.at(start).filter(|placed| matches!(placed.widget, Widget::Slider { .. }));
                self.focus = slider?.widget.id()?;
                self.dragging = Some(DragTarget::Slider(self.focus));
                self.drag(at, layout)
            }
        }
    }

    /// Scrolls the focus into view, as is needed after a page has changed its shape.
    pub fn reveal_focus(&mut self, layout: &Layout<Id>) {
        self.scroll = layout.find(self.focus).map_or(self.scroll, |placed| layout.scroll_to_show(placed));
    }

    /// Call this when the mouse button is up.
    pub fn let_go(&mut self) {
        self.dragging = None;
    }

    fn choose(&mut self, id: Id) -> Reply<Id> {
        self.focus = id;
        Reply::Chose(id)
    }

    fn focus_on(&mut self, placed: &PlacedWidget<Id>, layout: &Layout<Id>) -> Option<Reply<Id>> {
        let id = placed.widget.id().filter(|id| *id != self.focus)?;
        self.focus = id;
        self.scroll = layout.scroll_to_show(placed);
        Some(Reply::Moved)
    }

    fn scroll_by(&mut self, rows: i32, layout: &Layout<Id>) -> Option<Reply<Id>> {
        self.scroll = self.scroll.saturating_add_signed(rows as isize).min(layout.last_scroll);
        (self.scroll != layout.scroll).then_some(Reply::Moved)
    }

    /// Goes to the next row that has something to press, round from the last to the first.
    fn move_to_row(
        &mut self,
        from: Option<&PlacedWidget<Id>>,
        way: i32,
        layout: &Layout<Id>,
    ) -> Option<Reply<Id>> {
        let (row, middle) = from.map_or((0, 0), |from| (from.row as i32, from.middle()));
        let nearest = layout.pressable().min_by_key(|placed| {
            let rows_on = onward(placed.row as i32 - row, way);
            let is_closed_tab = matches!(placed.widget, Widget::Tab { open: false, .. });
            (rows_on, is_closed_tab, (placed.middle() - middle).abs())
        });
        self.focus_on(nearest?, layout)
    }

    fn move_sideways(&mut self, from: &PlacedWidget<Id>, way: i32, layout: &Layout<Id>) -> Option<Reply<Id>> {
        match *from.widget {
            Widget::Slider { id, percent, .. } => slide(id, percent, i32::from(percent) + way * SLIDER_STEP),
            Widget::Choice { id, .. } => Some(Reply::Turned(id, way)),
            Widget::Toggle { id, .. } => Some(Reply::Chose(id)),
            Widget::Tab { .. } => self.menu_input(MenuInput::Tab(way), layout),
            _ => {
                let beside = layout.pressable().filter(|placed| placed.row == from.row);
                let next = beside.min_by_key(|placed| onward(placed.middle() - from.middle(), way));
                self.focus_on(next?, layout).or_else(|| self.menu_input(MenuInput::Tab(way), layout))
            }
        }
    }

    fn click(&mut self, point: (i32, i32), layout: &Layout<Id>) -> Option<Reply<Id>> {
        // On a slow machine no frame may have seen the button up.
        self.let_go();
        if layout.finger.is_none() && layout.scroll_bar.is_some_and(|bar| bar.contains(point.0, point.1)) {
            self.dragging = Some(DragTarget::ScrollBar);
            return self.drag(point, layout);
        }
        let placed = layout.at(point)?;
        self.focus = placed.widget.id()?;
        let on_control = point.0 >= placed.control().x - SLIDER_STEP;
        match placed.widget {
            Widget::Slider { .. } => {
                self.dragging = on_control.then_some(DragTarget::Slider(self.focus));
                self.drag(point, layout)
            }
            Widget::Choice { .. } => {
                let back = on_control && point.0 < placed.control().x + placed.control().w / 2;
                Some(Reply::Turned(self.focus, if back { -1 } else { 1 }))
            }
            _ => Some(Reply::Chose(self.focus)),
        }
    }

    fn drag(&mut self, (x, y): (i32, i32), layout: &Layout<Id>) -> Option<Reply<Id>> {
        match self.dragging? {
            DragTarget::Slider(id) => {
                let placed = layout.find(id)?;
                let Widget::Slider { percent, .. } = *placed.widget else { return None };
                let track = placed.track();
                let steps = (x - track.x) as f32 / track.w as f32 * (100 / SLIDER_STEP) as f32;
                slide(id, percent, steps.round() as i32 * SLIDER_STEP)
            }
            DragTarget::ScrollBar => {
                let bar = layout.scroll_bar?;
                let row = (y - bar.y) * (layout.last_scroll as i32 + 1) / bar.h;
                self.scroll_by(row - self.scroll as i32, layout)
            }
        }
    }
}

/// Sorts what lies ahead first, nearest first; then what lies behind, farthest first; and here last.
fn onward(offset: i32, way: i32) -> (bool, i32) {
    (offset * way <= 0, offset * way)
}

fn slide<Id>(id: Id, from: u8, to: i32) -> Option<Reply<Id>> {
    let to = to.clamp(0, 100) as u8;
    (to != from).then_some(Reply::Set(id, to))
}
