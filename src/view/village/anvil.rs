//! The smith's counter: the gear to choose from, and what she can do with the piece on her anvil.

use super::counter::{CounterScreen, command};
use crate::art::FontFace;
use crate::raster::Rect;
use crate::sim::items::{Item, ItemLocation};
use crate::sim::village::Transaction;
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::inventory::{affix_name, describe_stats, draw_item_icon, item_color, item_name};

const HEADING: i32 = 28;
/// A row's margins, with room for its price.
const PRICE_WIDTH: i32 = 66;
const ROW: i32 = 20;
/// A rare item has three affixes.
const MOST_AFFIXES: usize = 3;

impl<'a> CounterScreen<'a> {
    /// Until the smith is shown something, she looks at the weapon.
    pub(super) fn on_anvil(&self) -> Option<(ItemLocation, &'a Item)> {
        let inventory = self.hero.inventory();
        let weapon = self.hero.weapon().map(|weapon| ItemLocation::Worn(weapon.kind));
        let mut spots = self.village.shops.shown.into_iter().chain(weapon);
        spots.find_map(|spot| Some((spot, inventory.item_at(spot, &[])?)))
    }

    pub(super) fn anvil(&mut self, canvas: &mut Canvas, area: Rect) {
        let (Some((spot, item)), text) = (self.on_anvil(), canvas.text) else { return };
        let heading = Rect { h: HEADING, ..area };
        canvas.inset(heading);
        draw_item_icon(canvas, item, area.x + 16, area.y + HEADING / 2);
        let name = item_name(item, text);
        let lines: Vec<_> = canvas.art.font.wrap(&name, FontFace::Body, area.w - 38).take(2).collect();
        let top = area.y + (HEADING + 4 - lines.len() as i32 * FontFace::Body.line_height()) / 2;
        for (line, row) in lines.into_iter().zip(0..) {
            let at = (area.x + 33, top + row * FontFace::Body.line_height());
            canvas.write(line, at, Align::Left, FontFace::Body, item_color(item));
        }
        let tuning = &self.rules.village.tuning;
        let temper =
            text.phrase("item.smith.temper", &[("n", &item.tempers), ("all", &tuning.max_tempers.0)]);
        let temper = item.can_be_tempered().then_some((Transaction::Temper(spot), temper));
        let rules = self.rules;
        let rerolls = item.affixes.iter().take(MOST_AFFIXES).enumerate().map(|(index, affix)| {
            let words = if rules.items.triggered_affixes.contains_key(&affix.id) {
                text.phrase("item.smith.reroll.rule", &[("affix", &affix_name(affix, text))])
            } else {
                text.phrase(
                    "item.smith.reroll",
                    &[("stat", &describe_stats(&[(affix.stat, affix.amount)].into(), text))],
                )
            };
            (Transaction::Reroll { spot, affix: index }, words)
        });
        let mut row = Rect { y: heading.bottom() + 2, h: ROW, ..area };
        for (transaction, words) in temper.into_iter().chain(rerolls) {
            self.service(canvas, row, transaction, &words);
            row.y += ROW + 1;
        }
        if !item.can_be_tempered() && item.affixes.is_empty() {
            canvas.write_in(text.get("item.smith.nothing"), row, Align::Centre, FontFace::Body, ink::DIM);
        }
    }

    fn service(&mut self, canvas: &mut Canvas, rect: Rect, transaction: Transaction, words: &str) {
        self.button(canvas, rect, command(transaction), "");
        let words = canvas.art.font.truncate(words, FontFace::Body, rect.w - PRICE_WIDTH);
        let price = self.village.price(transaction, self.hero, self.rules);
        let is_possible = self.village.check(transaction, self.hero, self.rules).is_ok();
        canvas.write_in(
            words,
            rect.offset(9, 0),
            Align::Left,
            FontFace::Body,
            if is_possible { ink::TEXT } else { ink::DIM },
        );
        let color = if price > self.hero.gold { ink::DANGER } else { ink::GOLD };
        let price = canvas.text.phrase("counter.gold", &[("n", &price)]);
        canvas.write_in(&price, rect.offset(-9, 0), Align::Right, FontFace::Body, color);
    }
}
