//! The label of an item on the floor: its gems, its name, and an arrow if it is an upgrade.

use super::CryptScene;
use crate::content::Phrase;
use crate::raster::Rect;
use crate::sim::items::Item;
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::inventory::{draw_gems, draw_trend, gems_width, item_color, item_name};
use crate::view::shapes::draw_outline;

/// What a drop's picture covers, from the middle of its tile.
pub(super) const PICTURE: Rect = Rect::new(-10, -14, 20, 18);
const PADDING: i32 = 4;
const TREND_WIDTH: i32 = 10;
/// How far up or down a label may go to find room, in half rows.
const FURTHEST: i32 = 18;

/// A prompt with the `key` that answers it, or on a touch screen with the tap.
pub(super) fn keyed(deed: &Phrase, key: &str, canvas: &Canvas) -> Phrase {
    let line = if canvas.finger().is_some() { "deed.tapped" } else { "deed.keyed" };
    canvas.text.phrase(line, &[("key", &key), ("deed", deed)])
}

pub(super) struct DropLabel<'a> {
    item: &'a Item,
    words: Phrase,
    is_upgrade: bool,
    is_chosen: bool,
    pub rect: Rect,
}

impl<'a> DropLabel<'a> {
    /// One that is chosen shows the `key` that takes it.
    pub fn new(
        item: &'a Item,
        is_chosen: bool,
        key: Option<&str>,
        scene: &CryptScene,
        canvas: &Canvas,
    ) -> Self {
        let mut words = item_name(item, canvas.text);
        if item.count() > 1 {
            words = canvas.text.phrase("item.name.stack", &[("name", &words), ("n", &item.count())]);
        }
        if let Some(key) = key.filter(|_| is_chosen) {
            words = keyed(&words, key, canvas);
        }
        let is_upgrade = item.is_upgrade(scene.hero.inventory(), &scene.fight.rules.items.loot.worth);
        let marks = gems_width(item) + if is_upgrade { TREND_WIDTH } else { 0 };
        let width = marks + canvas.art.font.width(&words, canvas.small_face()) + 2 * PADDING;
        Self {
            item,
            words,
            is_upgrade,
            is_chosen,
            rect: Rect::new(0, 0, width, canvas.small_face().capital_height() + 6),
        }
    }

    /// Where it could go for an item at `x`, `y`, the nearest first: over it, beside it, then ever further up or down.
    pub fn places(&self, (x, y): (i32, i32), world: Rect) -> impl Iterator<Item = Rect> + use<> {
        let (rect, picture) = (self.rect, PICTURE.offset(x, y));
        let (centred, level) = (x - rect.w / 2, picture.y + 2);
        let beside = [(centred, picture.y - rect.h), (picture.right(), level), (picture.x - rect.w, level)];
        let rows =
            (0..FURTHEST).flat_map(move |step| [picture.y - rect.h - 7 * step, picture.bottom() + 7 * step]);
        let further =
            rows.flat_map(move |top| [centred, picture.x, picture.right() - rect.w].map(|left| (left, top)));
        (beside.into_iter().chain(further))
            .map(move |(left, top)| rect.offset(left.min(world.right() - rect.w).max(world.x), top))
            .filter(move |place| place.y >= world.y && place.bottom() <= world.bottom())
    }

    /// A dotted line to its item, if it had to go some way off.
    pub fn draw_leader(&self, canvas: &mut Canvas, (x, y): (i32, i32)) {
        let picture = PICTURE.offset(x, y);
        for row in (self.rect.bottom()..picture.y).chain(picture.bottom()..self.rect.y).step_by(2) {
            canvas.list.shade(Rect::new(x, row, 1, 1), item_color(self.item), 190);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (rect, color, gems) = (self.rect, item_color(self.item), gems_width(self.item));
        canvas.list.shade(rect, if self.is_chosen { ink::HIGHLIGHT } else { ink::NIGHT }, 215);
        draw_outline(canvas, rect, if self.is_chosen { color } else { color.mix(ink::NIGHT, 0.6) });
        draw_gems(canvas, self.item, (rect.x + gems - 1, rect.y + rect.h / 2));
        canvas.write_in(&self.words, rect.offset(gems + PADDING, 0), Align::Left, canvas.small_face(), color);
        if self.is_upgrade {
            draw_trend(canvas, (rect.right() - 8, rect.y + rect.h / 2 + 1), true);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::items::plain;
    use crate::view::label_layout::LabelLayout;

    #[test]
    fn a_heap_of_drops_is_named_on_screen_and_clear_of_the_hero() {
        let item = plain(&crate::testing::rules().items, "mace", 1).unwrap();
        let rect = Rect::new(0, 0, 180, 13);
        let label =
            DropLabel { item: &item, words: Phrase::new(), is_upgrade: false, is_chosen: false, rect };
        let (world, hero) = (Rect::new(0, 0, 512, 256), Rect::new(229, 80, 54, 70));
        for (x, y) in [(256, 140), (5, 20), (500, 250)] {
            let (mut layout, mut taken) = (LabelLayout::default(), vec![hero]);
            layout.reserve(hero);
            for _ in 0..8 {
                let place = layout.take_first(label.places((x, y), world)).unwrap();
                assert_eq!(place.intersection(world), place);
                assert!(taken.iter().all(|other| other.intersection(place).is_empty()));
                taken.push(place);
            }
        }
    }
}
