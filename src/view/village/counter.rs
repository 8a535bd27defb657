//! The screens of the shop, the smith, the stash and the works.

use crate::art::{FontFace, SheetId};
use crate::content::village::Counter;
use crate::content::{Rules, id_of, phrase};
use crate::raster::Rect;
use crate::sim::items::{BAG_SIZE, ItemLocation};
use crate::sim::village::{STASH_SIZE, Transaction, Village, VillageCommand};
use crate::sim::{Command, Hero};
use crate::view::canvas::{Align, ButtonState, Canvas, ink};
use crate::view::hud::reason;
use crate::view::inventory::{draw_item_icon, draw_tooltip};
use crate::view::widgets::FocusGrid;

const BOARD: (i32, i32) = (496, 276);
const SLOT: i32 = 26;
const PITCH: i32 = 28;
const COLUMNS: usize = 8;

pub(super) struct CounterScreen<'a> {
    pub village: &'a Village,
    pub hero: &'a Hero,
    pub rules: &'a Rules,
    pub slot: SheetId,
    pub cells: &'a mut FocusGrid<Command>,
}

pub(super) fn command(transaction: Transaction) -> Command {
    Command::VillageCommand(VillageCommand::Deal(transaction))
}

impl CounterScreen<'_> {
    pub fn draw(&mut self, canvas: &mut Canvas, counter: Counter) {
        let (text, board) = (
            canvas.text,
            Rect::new((canvas.width - BOARD.0) / 2, (canvas.height - BOARD.1) / 2, BOARD.0, BOARD.1),
        );
        let inner = board.inset(12);
        canvas.list.shade(canvas.bounds(), ink::NIGHT, 130);
        canvas.panel(board);
        canvas.write(
            text.get(&phrase!("counter.{}", id_of(counter))),
            (inner.x, inner.y),
            Align::Left,
            FontFace::Large,
            ink::GOLD,
        );
        let balance = text.phrase("counter.gold", &[("n", &self.hero.gold)]);
        canvas.write(&balance, (inner.right(), inner.y), Align::Right, FontFace::Large, ink::TEXT);
        let (left, right) = ((inner.x, inner.y + 24), (inner.right() - PITCH * COLUMNS as i32, inner.y + 24));
        let bag = |transaction: fn(usize) -> Transaction| (0..BAG_SIZE).map(transaction);
        match counter {
            Counter::Shop => {
                self.grid(canvas, "counter.stock", left, (0..16).map(Transaction::Buy));
                self.grid(canvas, "counter.sold", (left.0, left.1 + 76), (0..16).map(Transaction::BuyBack));
                self.grid(canvas, "counter.bag", right, bag(Transaction::Sell));
            }
            Counter::Smith => {
                let worn: Vec<_> = self
                    .hero
                    .inventory()
                    .all_worn()
                    .map(|item| Transaction::Show(ItemLocation::Worn(item.kind)))
                    .collect();
                self.grid(canvas, "counter.worn", left, worn.into_iter());
                self.grid(
                    canvas,
                    "counter.bag",
                    right,
                    bag(|slot| Transaction::Show(ItemLocation::Bag(slot))),
                );
                self.anvil(canvas, Rect::new(left.0, left.1 + 70, PITCH * COLUMNS as i32 - 2, 0));
            }
            Counter::Stash => {
                self.grid(canvas, "counter.kept", left, (0..STASH_SIZE).map(Transaction::Fetch));
                self.grid(canvas, "counter.bag", right, bag(Transaction::Store));
            }
            Counter::Works => self.purchases(canvas, Rect { y: left.1, ..inner }),
            // These have screens of their own.
            Counter::Board | Counter::Trainer | Counter::Lair => {}
        }
        let close = Rect::new(inner.right() - 76, inner.bottom() - 20, 76, 20);
        self.button(canvas, close, Command::VillageCommand(VillageCommand::Leave), text.get("counter.close"));
        self.explain(canvas, counter, Rect::new(inner.x, inner.bottom() - 42, inner.w - 82, 42));
    }

    pub(super) fn button(&mut self, canvas: &mut Canvas, rect: Rect, command: Command, words: &str) {
        let state = ButtonState::focused_if(self.cells.add(rect, command));
        canvas.button(rect, state);
        canvas.write_in(words, rect, Align::Centre, FontFace::Bold, ink::TEXT);
    }

    fn grid(
        &mut self,
        canvas: &mut Canvas,
        heading: &str,
        (x, y): (i32, i32),
        transactions: impl Iterator<Item = Transaction>,
    ) {
        canvas.write(canvas.text.get(heading), (x, y), Align::Left, FontFace::Bold, ink::TEXT);
        for (index, transaction) in transactions.enumerate() {
            let rect = Rect::new(
                x + (index % COLUMNS) as i32 * PITCH,
                y + 12 + (index / COLUMNS) as i32 * PITCH,
                SLOT,
                SLOT,
            );
            let is_focused = self.cells.add(rect, command(transaction));
            let is_shown = self.on_anvil().is_some_and(|(spot, _)| transaction == Transaction::Show(spot));
            canvas.picture(self.slot, (is_focused || is_shown).into(), rect.x, rect.y);
            if let Some(item) = self.village.subject(transaction, self.hero) {
                draw_item_icon(canvas, item, rect.x + SLOT / 2, rect.y + SLOT / 2);
                canvas.list.shade(
                    rect.inset(2),
                    ink::NIGHT,
                    if self.village.check(transaction, self.hero, self.rules).is_ok() { 0 } else { 130 },
                );
                if matches!(transaction, Transaction::Buy(_) | Transaction::BuyBack(_)) {
                    let price = self.village.price(transaction, self.hero, self.rules).abs();
                    let color = if price > self.hero.gold { ink::DANGER } else { ink::GOLD };
                    canvas.write(
                        &phrase!("{price}"),
                        (rect.right() - 1, rect.y + 2),
                        Align::Right,
                        FontFace::Body,
                        color,
                    );
                }
            }
        }
    }

    /// What the cell in focus would do, or why it cannot.
    fn explain(&self, canvas: &mut Canvas, counter: Counter, well: Rect) {
        let text = canvas.text;
        let focused = self.cells.focused().and_then(|(rect, command)| {
            if let Command::VillageCommand(VillageCommand::Deal(transaction)) = command {
                Some((rect, transaction))
            } else {
                None
            }
        });
        let item = focused
            .and_then(|(rect, transaction)| Some((rect, self.village.subject(transaction, self.hero)?)));
        let offer = match focused.map(|(_, transaction)| transaction) {
            Some(transaction) if item.is_some() => {
                let key = match transaction {
                    Transaction::Sell(_) => "deal.sell",
                    Transaction::Show(_) => "item.smith.deal.show",
                    Transaction::Temper(_) => "item.smith.deal.temper",
                    Transaction::Reroll { .. } => "item.smith.deal.reroll",
                    Transaction::Store(_) => "deal.store",
                    Transaction::Fetch(_) => "deal.fetch",
                    _ => "deal.buy",
                };
                Some(text.phrase(
                    key,
                    &[
                        ("n", &self.village.price(transaction, self.hero, self.rules).abs()),
                        ("percent", &self.rules.village.tuning.temper.0),
                    ],
                ))
            }
            _ => None,
        };
        let refusal = focused
            .filter(|_| offer.is_some() || counter == Counter::Works)
            .and_then(|(_, transaction)| self.village.check(transaction, self.hero, self.rules).err());
        let hint = phrase!("counter.{}.hint", id_of(counter));
        let line = offer.unwrap_or_else(|| text.get(&hint).into());
        let face = if canvas.art.font.width(&line, canvas.face()) < well.w - 16 {
            canvas.face()
        } else {
            FontFace::Body
        };
        canvas.inset(well);
        canvas.write(&line, (well.x + 8, well.y + 6), Align::Left, face, ink::TEXT);
        refusal.inspect(|&refusal| {
            canvas.write(text.get(reason(refusal)), (well.x + 8, well.y + 23), Align::Left, face, ink::DANGER)
        });
        if let Some((rect, item)) = item {
            // Beside the whole grid and low down, so that it hides neither the grid nor the gold.
            let (x, w) = (well.x, PITCH * COLUMNS as i32);
            let x = if rect.x < x + w { x } else { canvas.width - x - w };
            draw_tooltip(canvas, item, self.hero, self.rules, Rect::new(x, well.y - 36, w, 0));
        }
    }
}
