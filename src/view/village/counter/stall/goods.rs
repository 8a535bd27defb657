//! Items on show: on the shop's shelves, in the stash's chest, and in the trays on the front of a table.

use super::StallPainter;
use super::layout::{STALL_WIDTH, TRAYS_HEIGHT};
use crate::art::FontFace;
use crate::content::item::Rarity;
use crate::content::phrase;
use crate::content::village::Counter;
use crate::raster::{Color, Rect};
use crate::sim::items::{BAG_SIZE, ItemLocation};
use crate::sim::village::{STASH_SIZE, Transaction};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::inventory::{WORN, draw_enlarged_item, draw_enlarged_trend, item_color, item_zoom};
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
const IN_CHEST: usize = 4 * SHELF_COLUMNS as usize;
const BAG: &str = "counter.bag";
const HALO: Color = Color::hex(0xffe29a);

/// A run of places for items, and the deal that each stands for.
pub(super) struct StallGoods {
    pub heading: &'static str,
    count: usize,
    deal: fn(usize) -> Transaction,
}

impl StallGoods {
    /// What is on the wall, and then what is in the trays.
    pub fn at(counter: Counter) -> &'static [Self] {
        const SHOP: &[StallGoods] = &[
            StallGoods {
                heading: "counter.stock",
                count: (SHELVES * SHELF_COLUMNS) as usize,
                deal: Transaction::Buy,
            },
            StallGoods { heading: "counter.sold", count: 16, deal: Transaction::BuyBack },
            StallGoods { heading: BAG, count: BAG_SIZE, deal: Transaction::Sell },
        ];
        const SMITH: &[StallGoods] = &[
            StallGoods {
                heading: "counter.worn",
                count: WORN.len(),
                deal: |index| Transaction::Show(ItemLocation::Worn(WORN[index])),
            },
            StallGoods {
                heading: BAG,
                count: BAG_SIZE,
                deal: |index| Transaction::Show(ItemLocation::Bag(index)),
            },
        ];
        const STASH: &[StallGoods] = &[
            StallGoods { heading: "counter.stash", count: IN_CHEST, deal: Transaction::Fetch },
            StallGoods {
                heading: "counter.kept",
                count: STASH_SIZE - IN_CHEST,
                deal: |index| Transaction::Fetch(IN_CHEST + index),
            },
            StallGoods { heading: BAG, count: BAG_SIZE, deal: Transaction::Store },
        ];
        match counter {
            Counter::Shop => SHOP,
            Counter::Smith => SMITH,
            Counter::Stash => STASH,
            _ => &[],
        }
    }

    pub fn deals(&self) -> impl Iterator<Item = Transaction> {
        (0..self.count).map(self.deal)
    }
}

pub(super) const fn tray_width(columns: i32) -> i32 {
    columns * PITCH + 5
}

impl StallPainter<'_> {
    pub(super) fn shelves(&mut self, canvas: &mut Canvas) {
        let stall = self.layout.stall;
        for index in 0..SHELVES * SHELF_COLUMNS {
            let (x, y) = (100 + 30 * (index % SHELF_COLUMNS), -87 + 46 * (index / SHELF_COLUMNS));
            let buy = Transaction::Buy(index as usize);
            let is_focused = self.add_place(stall.rect(x, y, 30, 40), buy);
            if self.draw_item(canvas, stall.rect(x + 2, y, SLOT, SLOT), buy, is_focused) {
                let price = self.ctx.price(buy);
                draw_tag(canvas, &phrase!("{price}"), stall.rect(x, y + 29, 30, 11), self.price_color(price));
            }
        }
    }

    pub(super) fn chest(&mut self, canvas: &mut Canvas) {
        for index in 0..IN_CHEST as i32 {
            let (x, y) = (102 + 30 * (index % SHELF_COLUMNS), -104 + SLOT * (index / SHELF_COLUMNS));
            self.slot(canvas, self.layout.stall.rect(x, y, SLOT, SLOT), Transaction::Fetch(index as usize));
        }
    }

    pub(super) fn trays(&mut self, canvas: &mut Canvas, counter: Counter) {
        for goods in StallGoods::at(counter).iter().skip(1) {
            let (x, columns) = match goods.heading {
                BAG => (STALL_WIDTH - tray_width(BAG_COLUMNS), BAG_COLUMNS),
                _ => (0, SIDE_COLUMNS),
            };
            self.tray(canvas, goods.heading, x, columns, goods.deals());
        }
    }

    pub(super) fn price_color(&self, price: i32) -> Color {
        if price > self.ctx.hero.gold { ink::DANGER } else { ink::GOLD }
    }

    /// An empty tray with its name, from `x` in the trays' pixels.
    pub(super) fn empty_tray(&self, canvas: &mut Canvas, heading: &str, x: i32, width: i32) {
        let trays = self.layout.trays;
        let (rect, head) =
            (trays.rect(x, 0, width, TRAYS_HEIGHT), trays.rect(x + 5, 1, width - 8, HEADING - 1));
        canvas.list.shade(rect.offset(2, 2), ink::NIGHT, 110);
        draw_board(canvas, rect, 2);
        let face = if trays.zoom > 1 { FontFace::Large } else { canvas.small_face().bold() };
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
        let is_focused = self.add_place(rect, transaction);
        self.draw_item(canvas, rect, transaction, is_focused)
    }

    pub(super) fn draw_item(
        &self,
        canvas: &mut Canvas,
        rect: Rect,
        transaction: Transaction,
        is_focused: bool,
    ) -> bool {
        let Some(item) = self.ctx.village.subject(transaction, self.ctx.hero) else { return false };
        let (zoom, (x, y)) = (item_zoom(rect), middle(rect));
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
