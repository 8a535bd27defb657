//! The trader's page: his wares and his offers, each with its price.

use super::pages::{Paragraphs, below, write_paragraphs};
use super::stock::entry_at;
use super::{MineHud, clock, reason};
use crate::content::mine::BuildingPart;
use crate::raster::Rect;
use crate::sim::mine::MineCommand;
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::mine::controls::MineButton;

const LABEL: i32 = 36;

impl MineHud<'_> {
    pub(super) fn draw_trader(&mut self, canvas: &mut Canvas, area: Rect) {
        let (mine, rules, text, trader) = (self.mine, self.rules, canvas.text, &self.mine.trader);
        if !trader.is_here() {
            let key = if mine.built(BuildingPart::Market).next().is_some() {
                "mine.trader.comes"
            } else {
                "mine.trader.no_post"
            };
            let when = text.phrase(key, &[("time", &clock(trader.comes_in(rules), text))]);
            return write_paragraphs(
                canvas,
                area,
                &[(when, ink::GOLD), (text.get("mine.trader.about").into(), ink::TEXT)],
            );
        }
        let coins = mine.stock.count(&rules.trade.coin);
        let heading = text.phrase(
            "mine.trader.here",
            &[("time", &clock(trader.leaves_in, text)), ("purse", &trader.purse), ("coins", &coins)],
        );
        let face = canvas.small_face();
        canvas.write(&heading, (area.x, area.y + 1), Align::Left, face.bold(), ink::GOLD);
        let mut y = area.y + face.line_height() + 3;
        let [sells, buys] = ["mine.trader.sells", "mine.trader.buys"].map(|key| text.get(key));
        let widest = canvas.art.font.width(sells, face).max(canvas.art.font.width(buys, face));
        let label = canvas.finger().map_or(LABEL, |_| widest + 6);
        let mut beside_wares = Rect::default();
        for is_buying in [true, false] {
            let grid = Rect { x: area.x + label, y, w: area.w - label, ..area };
            let row = entry_at(canvas, grid, 0).h;
            let words = if is_buying { sells } else { buys };
            canvas.write(
                words,
                (area.x, y + (row + 1 - face.capital_height()) / 2),
                Align::Left,
                face,
                ink::GOLD,
            );
            // What has run out keeps its place, so that a held button never lands on the next.
            let listed = self.goods().filter(|(_, good)| match is_buying {
                true => trader.brought.contains(good),
                false => {
                    trader.offer(good, rules) > 0 && (mine.knows_good(good) || trader.craves.contains(good))
                }
            });
            y += row;
            for ((index, good), place) in listed.zip(0..) {
                let (command, price, why) = match is_buying {
                    true => {
                        (MineCommand::Buy(index), trader.price(good, rules), mine.buy_blocker(good, rules))
                    }
                    false => {
                        (MineCommand::Sell(index), trader.offer(good, rules), mine.sell_blocker(good, rules))
                    }
                };
                let rect = entry_at(canvas, grid, place);
                self.draw_entry(canvas, rect, (good, MineButton::Command(command)), price, why.is_none());
                if !is_buying && trader.craves.contains(good) {
                    canvas.write(
                        text.get("mine.trader.mark"),
                        (rect.right() - 2, rect.y + 4),
                        Align::Right,
                        face.bold(),
                        ink::GOLD,
                    );
                }
                y = rect.bottom();
                if is_buying {
                    beside_wares = Rect { x: rect.right() + 6, w: area.right() - rect.right() - 6, ..rect };
                }
            }
            canvas.list.fill(Rect::new(area.x, y + 2, area.w, 1), ink::DULL_GILT);
            y += 5;
        }
        let deal = match self.controls.focused() {
            Some(MineButton::Command(MineCommand::Buy(index))) => rules.goods.keys().nth(index).map(|good| {
                (
                    good,
                    "mine.trader.buy",
                    trader.price(good, rules),
                    trader.wares.count(good),
                    mine.buy_blocker(good, rules),
                )
            }),
            Some(MineButton::Command(MineCommand::Sell(index))) => {
                rules.goods.keys().nth(index).map(|good| {
                    let key =
                        if trader.craves.contains(good) { "mine.trader.craved" } else { "mine.trader.sell" };
                    (
                        good,
                        key,
                        trader.offer(good, rules),
                        mine.stock.count(good),
                        mine.sell_blocker(good, rules),
                    )
                })
            }
            _ => None,
        };
        let mut lines = Paragraphs::new();
        if let Some((good, key, price, left, why)) = deal {
            lines.push((self.describe_effects(good, text), ink::TEXT));
            lines.push((text.phrase(&self.worded(key, text), &[("n", &price), ("left", &left)]), ink::GOLD));
            lines.extend(why.map(|why| (reason(why, text), ink::DANGER)));
        } else {
            lines.push((text.get("mine.trader.about").into(), ink::DIM));
        }
        // On a phone a long list of goods can fill the page.
        let is_full = canvas.finger().is_some_and(|finger| area.bottom() - y < finger / 2);
        write_paragraphs(canvas, if is_full { beside_wares } else { below(area, y) }, &lines);
    }
}
