//! A stall by touch. Tabs choose the tray, a tap selects a thing and shows its card, and a button makes the deal.

use super::goods::{StallGoods, draw_hollow};
use super::layout::{TRAY, TouchStallLayout};
use super::{StallPainter, StallScreen, StallTarget};
use crate::content::phrase;
use crate::content::village::Counter;
use crate::raster::Rect;
use crate::sim::Command;
use crate::sim::village::Transaction;
use crate::view::canvas::{Canvas, ink};
use crate::view::input::Input;
use crate::view::village::build::BuildContext;
use crate::view::village::counter::slate::{draw_board, draw_tag};
use crate::view::village::counter::{LEAVE, command};
use crate::view::widgets::{ButtonLabel, MenuInput, TouchButtons};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum StallButton {
    Tab(usize),
    Deal(Transaction),
    Close,
}

#[derive(Default)]
pub(super) struct TouchStall {
    /// The smith's services come after her goods.
    tab: usize,
    /// As last drawn.
    buttons: TouchButtons<StallButton>,
    card: Rect,
}

impl StallScreen {
    pub(super) fn control_by_touch(&mut self, input: &Input, ctx: BuildContext) -> Option<Command> {
        for menu_input in self.reader.menu_inputs(input) {
            match menu_input {
                MenuInput::Back => return Some(LEAVE),
                MenuInput::Hover(point) if self.cells.hover(point).is_some() => self.scroll = 0,
                MenuInput::Hover((x, y)) => {
                    if let Some(index) = self.wall.iter().position(|place| place.contains(x, y)) {
                        (self.touch.tab, self.cells.focus, self.scroll) = (0, index, 0);
                    }
                }
                MenuInput::Swipe { start: (x, y), down } if self.touch.card.contains(x, y) => {
                    self.scroll -= down
                }
                _ => {}
            }
        }
        let (tab, deal) = match self.touch.buttons.tapped(input)? {
            StallButton::Close => return Some(LEAVE),
            StallButton::Tab(tab) => (tab, None),
            StallButton::Deal(show @ Transaction::Show(_)) if ctx.check(show).is_ok() => {
                (StallGoods::at(Counter::Smith).len(), Some(show))
            }
            StallButton::Deal(transaction) => return Some(command(transaction)),
        };
        (self.touch.tab, self.cells.focus, self.scroll) = (tab, 0, 0);
        deal.map(command)
    }
}

impl TouchStall {
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        painter: &mut StallPainter,
        layout: TouchStallLayout,
        counter: Counter,
    ) {
        let text = canvas.text;
        self.buttons.clear();
        self.card = painter.layout.card;
        if counter != Counter::Works {
            self.draw_tray(canvas, painter, layout, counter);
            let (undo, words) = (Transaction::Undo(counter), text.get("counter.undo"));
            let label = if painter.ctx.check(undo).is_ok() {
                ButtonLabel::Words(words)
            } else {
                ButtonLabel::Faded(words)
            };
            self.buttons.draw(canvas, painter.layout.undo, label, StallButton::Deal(undo));
        }
        let selected = painter.cells.focused().and_then(|(_, target)| target.transaction(painter.ctx));
        if let Some((deal, offer)) = selected.and_then(|deal| Some((deal, painter.offer(deal, text)?))) {
            let label = if painter.ctx.check(deal).is_ok() {
                ButtonLabel::Main(&offer)
            } else {
                ButtonLabel::Faded(&offer)
            };
            self.buttons.draw(canvas, layout.deal, label, StallButton::Deal(deal));
        }
        self.buttons.draw(canvas, painter.layout.close, ButtonLabel::Cross, StallButton::Close);
    }

    fn draw_tray(
        &mut self,
        canvas: &mut Canvas,
        painter: &mut StallPainter,
        layout: TouchStallLayout,
        counter: Counter,
    ) {
        let (all, pitch) = (StallGoods::at(counter), layout.pitch);
        let services = (counter == Counter::Smith).then_some("counter.services");
        for (tab, heading) in all.iter().map(|goods| goods.heading).chain(services).enumerate() {
            let label = ButtonLabel::Tab { words: canvas.text.get(heading), is_open: tab == self.tab };
            self.buttons.draw(canvas, layout.tab.offset(0, tab as i32 * pitch), label, StallButton::Tab(tab));
        }
        draw_board(canvas, layout.tray, 2);
        canvas.list.shade(layout.tray.inset(3), ink::NIGHT, 70);
        painter.cells.clear();
        let Some(goods) = all.get(self.tab) else { return painter.services(canvas) };
        for (deal, index) in goods.deals().zip(0..) {
            // What has a price takes two rows, with its tag in the second.
            let rows = if matches!(deal, Transaction::Buy(_) | Transaction::BuyBack(_)) { 2 } else { 1 };
            let (x, y) = (
                layout.tray.x + 3 + index % TRAY.0 * pitch,
                layout.tray.y + 3 + index / TRAY.0 * rows * pitch,
            );
            let cell = Rect::new(x, y, pitch - 1, rows * pitch - 1);
            let place = Rect { h: cell.w, ..cell }.offset(0, (rows - 1) * pitch / 5);
            draw_hollow(canvas, cell);
            let is_selected = painter.cells.add(cell, StallTarget::Deal(deal));
            if painter.draw_item(canvas, place, deal, is_selected) && rows > 1 {
                let (price, h) = (painter.ctx.price(deal), canvas.small_face().line_height() + 1);
                let tag = Rect { y: place.bottom() + 4, h, ..cell };
                draw_tag(canvas, &phrase!("{price}"), tag, painter.price_color(price));
            }
        }
    }
}
