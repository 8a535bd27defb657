//! The list of works and favours.

use super::counter::{CounterScreen, command};
use crate::art::FontFace;
use crate::content::{id_of, phrase};
use crate::raster::Rect;
use crate::sim::village::Transaction;
use crate::view::canvas::{Align, Canvas, ink};

impl CounterScreen<'_> {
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
