//! The counters that are lists: outings with their risk and reward, works and favours, and relics.

use super::counter::{CounterScreen, command};
use crate::art::FontFace;
use crate::content::{Phrase, id_of, phrase};
use crate::raster::{Color, Paint, Rect};
use crate::sim::village::Transaction;
use crate::sim::{Chapter, Outing, Place, Risk};
use crate::view::canvas::{Align, Canvas, ink};

impl CounterScreen<'_> {
    pub(super) fn outings(&mut self, canvas: &mut Canvas, area: Rect) {
        let text = canvas.text;
        for (index, outing) in self.village.shops.board.iter().enumerate() {
            let (rect, key) = (Rect { h: 35, ..area }.offset(0, 37 * index as i32), key_of(outing));
            self.button(canvas, rect, command(Transaction::SetOut(index)), "");
            let (inner, terms) = (rect.inset(7), outing.terms);
            let name = match outing.quest {
                Some(_) if key != "quest.deep" => {
                    text.phrase("quest.in_crypt", &[("quest", &text.get(&key))])
                }
                _ => text.get(&key).into(),
            };
            canvas.write(&name, (inner.x + 4, inner.y), Align::Left, FontFace::Bold, ink::GOLD);
            canvas.write(
                text.get(&phrase!("{key}.brief")),
                (inner.x + 4, inner.y + 12),
                Align::Left,
                FontFace::Body,
                ink::TEXT,
            );
            if terms.chapter == Chapter::Free {
                continue;
            }
            let color = [Color::hex(0x9be060), ink::GOLD, ink::DANGER][terms.risk as usize];
            canvas.write(
                text.get(&phrase!("risk.{}", id_of(terms.risk))),
                (inner.right() - 28, inner.y),
                Align::Right,
                FontFace::Bold,
                color,
            );
            for pip in 0..3 {
                canvas.list.fill(
                    Rect::new(inner.right() - 24 + 7 * pip, inner.y + 1, 5, 5),
                    if pip <= terms.risk as i32 { color } else { ink::NIGHT },
                );
            }
            let prize = if terms.chapter == Chapter::Siege {
                "reward.siege".into()
            } else {
                phrase!("reward.{}", id_of(outing.place))
            };
            canvas.write(
                &text.phrase(&prize, &[("gold", &terms.gold)]),
                (inner.right() - 4, inner.y + 12),
                Align::Right,
                FontFace::Body,
                ink::BRIGHT,
            );
        }
    }

    pub(super) fn purchases(&mut self, canvas: &mut Canvas, area: Rect) {
        let text = canvas.text;
        for (index, (purchase, price)) in self.village.shops.for_sale.iter().enumerate() {
            let (rect, key) =
                (Rect { h: 24, ..area }.offset(0, 26 * index as i32), phrase!("venture.{}", id_of(purchase)));
            self.button(canvas, rect, command(Transaction::Purchase(index)), "");
            canvas.write_in(text.get(&key), rect.offset(10, 0), Align::Left, FontFace::Bold, ink::GOLD);
            canvas.write_in(
                text.get(&phrase!("{key}.brief")),
                rect.offset(104, 0),
                Align::Left,
                FontFace::Body,
                ink::TEXT,
            );
            let color = if *price > self.hero.gold { ink::DANGER } else { ink::BRIGHT };
            canvas.write_in(
                &text.phrase("counter.gold", &[("n", price)]),
                rect.offset(-10, 0),
                Align::Right,
                FontFace::Bold,
                color,
            );
        }
    }

    pub(super) fn relics(&mut self, canvas: &mut Canvas, area: Rect) {
        let text = canvas.text;
        let place = |index: usize| {
            Rect { w: area.w / 2 - 2, h: 35, ..area }
                .offset((area.w / 2 + 2) * (index as i32 % 2), 37 * (index as i32 / 2))
        };
        for empty in (self.hero.relics().len()..10).map(place) {
            canvas.inset(empty);
            canvas.picture(self.slot, 0, empty.x + 5, empty.y + 4);
        }
        for (index, relic) in self.hero.relics().iter().enumerate().take(10) {
            let rect = place(index);
            self.button(canvas, rect, command(Transaction::SwapRelic(index)), "");
            if let Ok(icon) = canvas.art.sheet(&self.rules.campaign.relics[&relic.id].icon) {
                let paint = Paint::new()
                    .scale((2600 / canvas.art[icon].size().0).min(100) as u16)
                    .opacity(if relic.is_slotted { 255 } else { 120 });
                canvas.list.sprite_with(canvas.art[icon].cell(0, 0).body, rect.x + 6, rect.y + 5, paint);
            }
            let key = phrase!("relic.{}", relic.id);
            canvas.write(
                text.get(&key),
                (rect.x + 38, rect.y + 7),
                Align::Left,
                FontFace::Bold,
                if relic.is_slotted { ink::GOLD } else { ink::DIM },
            );
            canvas.write(
                text.get(&phrase!("{key}.rule")),
                (rect.x + 38, rect.y + 19),
                Align::Left,
                FontFace::Body,
                ink::TEXT,
            );
            canvas.picture_centred(
                canvas.skin.check,
                relic.is_slotted.into(),
                rect.right() - 14,
                rect.y + 12,
            );
        }
    }
}

fn key_of(outing: &Outing) -> Phrase {
    match (outing.terms.chapter, outing.place, outing.quest) {
        (Chapter::Siege, ..) => "quest.siege".into(),
        (Chapter::Outing, Place::Crypt, _) if outing.terms.risk == Risk::High => "quest.deep".into(),
        (.., Some(quest)) => phrase!("quest.{}", quest.id()),
        (_, Place::Mine, _) => "quest.shift".into(),
        _ => "quest.hunt".into(),
    }
}
