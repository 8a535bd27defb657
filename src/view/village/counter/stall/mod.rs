//! The stalls: the shop, the smith, the stash and the works. Each has its keeper and goods above a table.

mod furniture;
mod goods;
mod layout;
mod smith;
mod terms;
#[cfg(test)]
mod tests;
mod touch;
mod works;

use super::slate::{draw_button, reading_face};
use super::{Keeper, LEAVE, command};
use crate::content::campaign::Purchase;
use crate::content::village::Counter;
use crate::raster::Rect;
use crate::sim::village::Transaction;
use crate::sim::{Command, Event};
use crate::view::canvas::Canvas;
use crate::view::input::{Action, Input};
use crate::view::village::build::BuildContext;
use crate::view::widgets::{FocusGrid, MenuInput, MenuInputReader, draw_brackets};
use goods::{SIDE_COLUMNS, tray_width};
use layout::{STALL_WIDTH, StallLayout, TRAYS_HEIGHT};
use touch::TouchStall;

/// How far a notch of the wheel moves a long card.
const SCROLL_STEP: i32 = 30;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum StallTarget {
    Deal(Transaction),
    /// It keeps its place once it has been bought, though it leaves the list that a transaction counts in.
    Work(Purchase),
    Close,
}

pub(in crate::view::village) struct StallScreen {
    cells: FocusGrid<StallTarget>,
    /// For what the cells leave unused, which scrolls the card.
    reader: MenuInputReader,
    scroll: i32,
    /// The ticks since the smith last struck.
    since_blow: u32,
    touch: TouchStall,
    wall: Vec<Rect>,
}

/// One frame's drawing.
struct StallPainter<'a> {
    ctx: BuildContext<'a>,
    layout: StallLayout,
    cells: &'a mut FocusGrid<StallTarget>,
    /// By touch, the places on the wall, in the order of the first tray.
    wall: &'a mut Vec<Rect>,
}

impl StallTarget {
    fn transaction(self, ctx: BuildContext) -> Option<Transaction> {
        match self {
            Self::Deal(transaction) => Some(transaction),
            Self::Work(work) => {
                ctx.village.shops.for_sale.iter().position(|offer| offer.0 == work).map(Transaction::Purchase)
            }
            Self::Close => None,
        }
    }
}

impl StallScreen {
    pub fn new() -> Self {
        Self {
            cells: FocusGrid::new(),
            reader: MenuInputReader::default(),
            scroll: 0,
            since_blow: u32::MAX,
            touch: TouchStall::default(),
            wall: Vec::new(),
        }
    }

    pub fn shows(counter: Counter) -> bool {
        matches!(counter, Counter::Shop | Counter::Smith | Counter::Stash | Counter::Works)
    }

    pub fn focus(&self) -> usize {
        self.cells.focus
    }

    pub fn tick(&mut self, events: &[Event]) {
        self.since_blow =
            if events.contains(&Event::Tempered) { 0 } else { self.since_blow.saturating_add(1) };
    }

    pub fn control(&mut self, input: &Input, ctx: BuildContext) -> Option<Command> {
        if input.finger().is_some() {
            return self.control_by_touch(input, ctx);
        }
        for menu_input in self.reader.menu_inputs(input) {
            if let MenuInput::Scroll(steps) | MenuInput::Tab(steps) = menu_input {
                self.scroll = self.scroll.saturating_add(SCROLL_STEP * steps.clamp(-3, 3));
            }
        }
        let before = self.cells.focus;
        let by_use = self.cells.focused().filter(|_| input.pressed(Action::Use)).map(|(_, target)| target);
        let chosen = self.cells.control(input, StallTarget::Close, false).or(by_use);
        if self.cells.focus != before {
            self.scroll = 0;
        }
        match chosen? {
            StallTarget::Close => Some(LEAVE),
            target => target.transaction(ctx).map(command),
        }
    }

    /// The part of the frame where the scene shows behind the keeper.
    pub fn window(canvas: &Canvas) -> Rect {
        Rect { h: StallLayout::of(canvas).stall.origin.1, ..canvas.bounds() }
    }

    /// Returns where a question may stand.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        counter: Counter,
        ctx: BuildContext,
        keeper: &Keeper,
    ) -> Rect {
        let face = reading_face(canvas);
        let layout = StallLayout::of(canvas);
        furniture::draw(canvas, counter, &layout, keeper);
        self.cells.clear();
        self.wall.clear();
        let mut painter = StallPainter { ctx, layout, cells: &mut self.cells, wall: &mut self.wall };
        // The goods on the wall are too small to be sure of with a finger, so the first tray repeats them.
        if layout.touch.is_some() && counter != Counter::Works {
            painter.cells.seal();
        }
        match counter {
            Counter::Shop => painter.shelves(canvas),
            Counter::Smith => painter.smithy(canvas, self.since_blow),
            Counter::Stash => painter.chest(canvas),
            _ => painter.works(canvas),
        }
        match layout.touch {
            Some(touch) => self.touch.draw(canvas, &mut painter, touch, counter),
            None => {
                painter.trays(canvas, counter);
                painter.buttons(canvas, counter);
                // Their number changes, and so they come last: the focus is a place in the list.
                if counter == Counter::Smith {
                    painter.empty_tray(canvas, "counter.services", 0, tray_width(SIDE_COLUMNS));
                    painter.services(canvas);
                }
            }
        }
        keeper.draw_remark(canvas, layout.remark, face);
        let focused = painter.cells.focused();
        focused.inspect(|(rect, _)| draw_brackets(canvas, rect.inset(-1)));
        painter.explain(canvas, counter, focused.map(|(_, target)| target), &mut self.scroll);
        layout.trays.rect(0, 0, STALL_WIDTH, TRAYS_HEIGHT)
    }
}

impl StallPainter<'_> {
    /// Makes `rect` the place of a deal, and returns whether it has the focus.
    fn add_place(&mut self, rect: Rect, transaction: Transaction) -> bool {
        self.wall.extend(self.layout.touch.map(|_| rect));
        self.cells.add(rect, StallTarget::Deal(transaction))
    }

    fn buttons(&mut self, canvas: &mut Canvas, counter: Counter) {
        let (StallLayout { undo, close, .. }, text) = (self.layout, canvas.text);
        if counter != Counter::Works {
            let is_focused = self.cells.add(undo, StallTarget::Deal(Transaction::Undo(counter)));
            let is_useful = self.ctx.check(Transaction::Undo(counter)).is_ok();
            draw_button(canvas, undo, text.get("counter.undo"), is_focused, is_useful);
        }
        let is_focused = self.cells.add(close, StallTarget::Close);
        draw_button(canvas, close, text.get("counter.close"), is_focused, true);
    }
}
