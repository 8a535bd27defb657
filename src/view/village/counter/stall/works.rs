//! The stall of works and favours: a plan of each work on the wall, and the favours on the table's front.

use super::furniture::{draw_piece, enlarged};
use super::goods::{HEADING, draw_hollow};
use super::layout::{STALL_WIDTH, TRAYS_HEIGHT, ZoomedArea};
use super::{StallPainter, StallTarget};
use crate::content::campaign::Purchase;
use crate::content::{id_of, phrase};
use crate::view::canvas::{Canvas, ink};
use crate::view::village::counter::slate::draw_tag;

const FAVOUR_WIDTH: i32 = 83;

impl StallPainter<'_> {
    pub(super) fn works(&mut self, canvas: &mut Canvas) {
        let all = self.ctx.rules.campaign.tuning.prices.keys().copied();
        for (work, index) in all.clone().filter(|one| one.flag().is_some()).zip(0..) {
            self.ware(canvas, work, self.layout.stall, [103 + 80 * index, -91, 75, 87]);
        }
        self.empty_tray(canvas, "counter.favours", 0, STALL_WIDTH);
        for (favour, index) in all.filter(|one| one.flag().is_none()).zip(0..) {
            let [x, y, w, h] =
                [4 + FAVOUR_WIDTH * index, HEADING, FAVOUR_WIDTH - 2, TRAYS_HEIGHT - HEADING - 4];
            draw_hollow(canvas, self.layout.trays.rect(x, y, w, h));
            self.ware(canvas, favour, self.layout.trays, [x, y, w, h]);
        }
    }

    /// Its name, its model and its price, from top to bottom.
    fn ware(&mut self, canvas: &mut Canvas, purchase: Purchase, area: ZoomedArea, [x, y, w, h]: [i32; 4]) {
        let (text, target, id) = (canvas.text, StallTarget::Work(purchase), id_of(purchase));
        let lift = i32::from(self.cells.add(area.rect(x, y, w, h), target));
        let foot = area.rect(x + w / 2, y + h / 2 + 27 - lift, 0, 0);
        let price = target.transaction(self.ctx).map(|transaction| self.ctx.price(transaction));
        let paint = enlarged(area.zoom).opacity(if price.is_some() { 255 } else { 130 });
        draw_piece(canvas, &phrase!("goods/{id}"), 0, (foot.x, foot.y), paint);
        let tag = canvas.small_face().line_height().max(13);
        draw_tag(canvas, text.get(&phrase!("venture.{id}")), area.rect(x + 2, y + 4, w - 4, tag), ink::TEXT);
        let (words, color) = match price {
            Some(price) => (text.phrase("counter.gold", &[("n", &price)]), self.price_color(price)),
            None if purchase.flag().is_some() => (text.get("counter.built").into(), ink::TEXT),
            None => (text.get("counter.none_left").into(), ink::DIM),
        };
        draw_tag(canvas, &words, area.rect(x + 2, y + h - 2 - tag, w - 4, tag), color);
    }
}
