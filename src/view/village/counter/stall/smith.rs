//! The smith's stall: the gear on her rack, the piece on her anvil, and what she can do with it.

use smallvec::SmallVec;

use super::goods::{HEADING, SIDE_COLUMNS, tray_width};
use super::{StallPainter, StallTarget};
use crate::art::FontFace;
use crate::content::phrase;
use crate::raster::{Color, Rect};
use crate::sim::items::{Item, ItemLocation};
use crate::sim::noise;
use crate::sim::village::Transaction;
use crate::view::canvas::{Align, ButtonState, Canvas, ink};
use crate::view::inventory::{WORN, affix_words, draw_enlarged_item};
use crate::view::village::counter::slate::write_largest;
use crate::view::widgets::{middle, shade_ellipse};

/// A rare item has three affixes.
const MOST_AFFIXES: usize = 3;
const RACK_COLUMNS: i32 = 5;
const ROW: i32 = 27;
const SPARKS: u32 = 22;
const SPARK_TICKS: u32 = 30;
const HEAT: Color = Color::hex(0xf98d1e);

impl<'a> StallPainter<'a> {
    /// Until the smith is shown something, she looks at the weapon.
    fn on_anvil(&self) -> Option<(ItemLocation, &'a Item)> {
        let (hero, shown) = (self.ctx.hero, self.ctx.village.shops.shown);
        let weapon = hero.weapon().map(|weapon| ItemLocation::Worn(weapon.kind));
        shown.into_iter().chain(weapon).find_map(|spot| Some((spot, hero.inventory().item_at(spot, &[])?)))
    }

    pub(super) fn smithy(&mut self, canvas: &mut Canvas, since_blow: u32) {
        let stall = self.layout.stall;
        for (kind, index) in WORN.into_iter().zip(0..) {
            let rect =
                stall.rect(198 + 28 * (index % RACK_COLUMNS), -65 + 31 * (index / RACK_COLUMNS), 26, 26);
            if !self.slot(canvas, rect, Transaction::Show(ItemLocation::Worn(kind)))
                && let Ok(sheet) = canvas.art.sheet(&phrase!("icon/slot/{}", kind.id()))
            {
                canvas.picture_centred(sheet, 0, middle(rect).0, middle(rect).1);
            }
        }
        let face = if stall.zoom > 1 { FontFace::Large } else { canvas.small_face().bold() };
        canvas.write_in(
            canvas.text.get("counter.worn"),
            stall.rect(195, -90, 144, 18),
            Align::Centre,
            face,
            ink::TEXT,
        );

        let Some((_, item)) = self.on_anvil() else { return };
        let (x, y) = middle(stall.rect(152, -66, 0, 0));
        for radius in [32, 26, 19].map(|radius| radius * stall.zoom) {
            let flare = 3 * SPARK_TICKS.saturating_sub(since_blow) as u8;
            shade_ellipse(canvas, (x, y), (radius, radius * 3 / 4), HEAT, 24 + flare);
        }
        draw_enlarged_item(
            canvas,
            item,
            (x, y + if since_blow < 4 { 2 * stall.zoom } else { 0 }),
            2 * stall.zoom,
        );
        for spark in (0..SPARKS).filter(|spark| since_blow < SPARK_TICKS - spark / 2) {
            let (speed, age) = (|axis| (noise::hash(spark, axis, 0) % 41) as i32, since_blow as i32);
            let (right, up) = ((speed(0) - 20) * age / 7, (speed(1) + 8) * age / 9 - age * age / 9);
            canvas
                .list
                .fill(stall.rect(152 + right, -48 - up, 2, 1), if age < 12 { ink::BRIGHT } else { HEAT });
        }
    }

    /// A button for tempering, and one for rerolling each affix.
    pub(super) fn services(&mut self, canvas: &mut Canvas) {
        let (text, rules, width) = (canvas.text, self.ctx.rules, tray_width(SIDE_COLUMNS));

        let (trays, on_anvil) = (self.layout.trays, self.on_anvil());
        let first = match self.layout.touch {
            Some(touch) => Rect { h: touch.pitch, ..touch.tray.inset(2) },
            None => trays.rect(2, HEADING, width - 4, ROW),
        };
        let Some((spot, item)) =
            on_anvil.filter(|(_, item)| item.can_be_tempered() || !item.affixes.is_empty())
        else {
            let key = if on_anvil.is_some() { "item.smith.nothing" } else { "counter.smith.hint" };
            return write_largest(
                canvas,
                text.get(key),
                Rect { x: first.x + 4 * trays.zoom, w: first.w - 8 * trays.zoom, h: 4 * first.h, ..first },
                self.layout.face,
                ink::DIM,
            );
        };
        let done = text
            .phrase("counter.tempers", &[("n", &item.tempers), ("all", &rules.village.tuning.max_tempers.0)]);
        let temper = item.can_be_tempered().then_some((Transaction::Temper(spot), "counter.temper", done));
        let rerolls = item.affixes.iter().take(MOST_AFFIXES).enumerate().map(|(index, affix)| {
            (
                Transaction::Reroll { spot, affix: index },
                "counter.reroll",
                affix_words(affix, item, rules, text),
            )
        });
        let services: SmallVec<[_; 1 + MOST_AFFIXES]> = temper.into_iter().chain(rerolls).collect();
        for ((transaction, key, detail), row) in services.into_iter().zip(0..) {
            let rect = first.offset(0, first.h * row);
            self.service(canvas, rect, transaction, text.get(key), &detail);
        }
    }

    fn service(
        &mut self,
        canvas: &mut Canvas,
        rect: Rect,
        transaction: Transaction,
        name: &str,
        detail: &str,
    ) {
        canvas.button(rect, ButtonState::focused_if(self.cells.add(rect, StallTarget::Deal(transaction))));
        let (zoom, price) = (self.layout.trays.zoom, self.ctx.price(transaction));
        let line = (rect.h - 7 * zoom) / 2;
        let upper = Rect::new(rect.x + 5 * zoom, rect.y + 3 * zoom, rect.w - 10 * zoom, line);
        let (face, figure) =
            (if zoom > 1 { FontFace::Large } else { canvas.small_face().bold() }, phrase!("{price}"));
        let color = if self.ctx.check(transaction).is_ok() { ink::BRIGHT } else { ink::DIM };
        let room = upper.w - canvas.art.font.width(&figure, face) - 4;
        canvas.write_in(canvas.art.font.truncate(name, face, room), upper, Align::Left, face, color);
        canvas.write_in(&figure, upper, Align::Right, face, self.price_color(price));
        let face = if face != FontFace::Bold && canvas.art.font.width(detail, face) <= upper.w {
            face
        } else {
            FontFace::Body
        };
        // The terms beside it give all the words.
        let detail = canvas.art.font.abridge(detail, face, upper.w);
        canvas.write_in(&detail, upper.offset(0, line), Align::Left, face, ink::TEXT);
    }
}
