//! Items on show: on the shop's shelves, in the stash's chest, and in the trays on the front of a table.

use super::layout::{STALL_WIDTH, TRAYS_HEIGHT};
use super::{StallPainter, StallTarget};
use crate::art::FontFace;
use crate::content::item::Rarity;
use crate::content::phrase;
use crate::raster::{Color, Rect};
use crate::sim::items::BAG_SIZE;
use crate::sim::village::{STASH_SIZE, Transaction};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::inventory::{draw_enlarged_item, draw_enlarged_trend, item_color};
use crate::view::village::counter::slate::{WOOD, draw_board, draw_tag};
use crate::view::widgets::{middle, shade_ellipse};

const SLOT: i32 = 26;
const PITCH: i32 = 27;
pub(super) const HEADING: i32 = 15;
/// The small tray, beside the bag's.
pub(super) const SIDE_COLUMNS: i32 = 4;
const BAG_COLUMNS: i32 = 8;
const SHELF_COLUMNS: i32 = 8;
const SHELVES: i32 = 2;
const CHEST_ROWS: i32 = 4;
const HALO: Color = Color::hex(0xffe29a);

pub(super) const fn tray_width(columns: i32) -> i32 {
    columns * PITCH + 5
}

impl StallPainter<'_> {
    pub(super) fn shop(&mut self, canvas: &mut Canvas) {
        let stall = self.layout.stall;
        for index in 0..SHELVES * SHELF_COLUMNS {
            let (x, y) = (100 + 30 * (index % SHELF_COLUMNS), -87 + 46 * (index / SHELF_COLUMNS));
            let buy = Transaction::Buy(index as usize);
            let is_focused = self.cells.add(stall.rect(x, y, 30, 40), StallTarget::Deal(buy));
            if self.draw_item(canvas, stall.rect(x + 2, y, SLOT, SLOT), buy, is_focused) {
                let price = self.ctx.price(buy);
                draw_tag(canvas, &phrase!("{price}"), stall.rect(x, y + 29, 30, 11), self.price_color(price));
            }
        }
        self.tray(canvas, "counter.sold", 0, SIDE_COLUMNS, (0..16).map(Transaction::BuyBack));
        self.bag(canvas, Transaction::Sell);
    }

    pub(super) fn stash(&mut self, canvas: &mut Canvas) {
        let in_chest = CHEST_ROWS * SHELF_COLUMNS;
        for index in 0..in_chest {
            let (x, y) = (102 + 30 * (index % SHELF_COLUMNS), -104 + SLOT * (index / SHELF_COLUMNS));
            self.slot(canvas, self.layout.stall.rect(x, y, SLOT, SLOT), Transaction::Fetch(index as usize));
        }
        self.tray(
            canvas,
            "counter.kept",
            0,
            SIDE_COLUMNS,
            (in_chest as usize..STASH_SIZE).map(Transaction::Fetch),
        );
        self.bag(canvas, Transaction::Store);
    }

    pub(super) fn price_color(&self, price: i32) -> Color {
        if price > self.ctx.hero.gold { ink::DANGER } else { ink::GOLD }
    }

    pub(super) fn bag(&mut self, canvas: &mut Canvas, transaction: fn(usize) -> Transaction) {
        let x = STALL_WIDTH - tray_width(BAG_COLUMNS);
        self.tray(canvas, "counter.bag", x, BAG_COLUMNS, (0..BAG_SIZE).map(transaction));
    }

    /// An empty tray with its name, from `x` in the trays' pixels.
    pub(super) fn empty_tray(&self, canvas: &mut Canvas, heading: &str, x: i32, width: i32) {
        let trays = self.layout.trays;
        let (rect, head) =
            (trays.rect(x, 0, width, TRAYS_HEIGHT), trays.rect(x + 5, 1, width - 8, HEADING - 1));
        canvas.list.shade(rect.offset(2, 2), ink::NIGHT, 110);
        draw_board(canvas, rect, 2);
        let face = if trays.zoom > 1 { FontFace::Large } else { FontFace::Bold };
        let words = canvas.art.font.truncate(canvas.text.get(heading), face, head.w);
        canvas.write_in(words, head, Align::Left, face, ink::TEXT);
    }

    fn tray(
        &mut self,
        canvas: &mut Canvas,
        heading: &str,
        x: i32,
        columns: i32,
        deals: impl Iterator<Item = Transaction>,
    ) {
        self.empty_tray(canvas, heading, x, tray_width(columns));
        for (transaction, index) in deals.zip(0..) {
            let (x, y) = (x + 3 + PITCH * (index % columns), HEADING + PITCH * (index / columns));
            let rect = self.layout.trays.rect(x, y, SLOT, SLOT);
            draw_hollow(canvas, rect);
            self.slot(canvas, rect, transaction);
        }
    }

    /// A place for one item, which can be chosen. Returns whether it holds one.
    pub(super) fn slot(&mut self, canvas: &mut Canvas, rect: Rect, transaction: Transaction) -> bool {
        let is_focused = self.cells.add(rect, StallTarget::Deal(transaction));
        self.draw_item(canvas, rect, transaction, is_focused)
    }

    fn draw_item(&self, canvas: &mut Canvas, rect: Rect, transaction: Transaction, is_focused: bool) -> bool {
        let Some(item) = self.ctx.village.subject(transaction, self.ctx.hero) else { return false };
        let (zoom, (x, y)) = (rect.w / SLOT, middle(rect));
        if is_focused || item.rarity != Rarity::Plain {
            let (color, alpha) = if is_focused { (HALO, 50) } else { (item_color(item), 26) };
            [12, 9].into_iter().for_each(|radius| {
                shade_ellipse(canvas, (x, y), (zoom * radius, zoom * radius), color, alpha)
            });
        }
        draw_enlarged_item(canvas, item, (x, y - zoom * i32::from(is_focused)), zoom);
        if item.is_upgrade(self.ctx.hero.inventory(), &self.ctx.rules.items.loot.worth) {
            draw_enlarged_trend(canvas, (rect.x + 4 * zoom, rect.y + 3 * zoom), true, zoom);
        }
        if self.ctx.check(transaction).is_err() {
            canvas.list.shade(rect, WOOD[0], 120);
        }
        true
    }
}

/// A recess in a tray.
pub(super) fn draw_hollow(canvas: &mut Canvas, rect: Rect) {
    canvas.list.fill(rect, WOOD[0]);
    canvas.list.fill(Rect::new(rect.x + 2, rect.y + 2, rect.w - 2, rect.h - 2), WOOD[1]);
}
