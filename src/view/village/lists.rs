//! The counters that are lists: outings with their risk and reward, and works and favours.

use super::counter::{CounterScreen, command};
use crate::art::FontFace;
use crate::content::{Phrase, id_of, phrase};
use crate::raster::{Color, Rect};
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
