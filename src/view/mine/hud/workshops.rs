//! The recipes of each workshop: what goes in, what the good is for, and what is ordered of it.

use smallvec::smallvec;

use super::pages::{FortPage, Paragraphs, below, write_paragraphs};
use super::{MineHud, draw_icon, name, pitch, slot_side};
use crate::content::mine::{GoodCounts, Recipe};
use crate::content::{Id, Phrase, Text, id_of, phrase};
use crate::raster::Rect;
use crate::sim::mine::{Blocker, MineCommand, ProductionOrder};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::mine::controls::MineButton;
use crate::view::widgets::write_note;

const ROW: i32 = 19;

fn turn_to(recipe: usize) -> MineButton {
    MineButton::Page(FortPage::Workshops(recipe))
}

impl MineHud<'_> {
    /// The workshops stand over their recipes. By touch the rest is beside those, and otherwise under them.
    pub(super) fn draw_workshops(&mut self, canvas: &mut Canvas, area: Rect, picked: usize) {
        let (mine, rules, text) = (self.mine, self.rules, canvas.text);
        let (pitch, side, is_beside) = (pitch(canvas), slot_side(canvas), canvas.finger().is_some());
        let Some(recipe) = rules.recipes.get(picked) else { return };
        let made_at =
            |building| rules.recipes.iter().enumerate().filter(move |(_, recipe)| recipe.at == building);
        let mut x = area.x;
        for (&building, (first, _)) in
            rules.builds.keys().filter_map(|building| Some((building, made_at(*building).next()?)))
        {
            let is_shown = building == recipe.at;
            self.slot(
                canvas,
                (x, area.y),
                turn_to(if is_shown { picked } else { first }),
                (self.sheets.buildings[&building], 0),
                is_shown,
            );
            dim(canvas, (x, area.y), mine.standing(building).next().is_none());
            x += pitch;
        }
        let top = area.y + pitch + 4;
        let rows = ((area.bottom() - top) / pitch).max(1) as usize;
        let columns = made_at(recipe.at).count().div_ceil(rows) as i32;
        let across = if is_beside { columns.max((x - area.x) / pitch) } else { area.w / pitch };
        let left = if is_beside { area.x + across * pitch + 6 } else { x + 4 };
        let words = Rect::new(left, area.y, area.right() - left, pitch + 3);
        write_paragraphs(canvas, words, &[(self.workshop_state(recipe, text), ink::DIM)]);
        canvas.list.fill(Rect::new(area.x, top - 3, area.w, 1), ink::DULL_GILT);
        let mut bottom = top + 2 * pitch;
        for ((index, each), place) in made_at(recipe.at).zip(0..) {
            let at = (area.x + pitch * (place % across), top + pitch * (place / across));
            bottom = bottom.max(at.1 + pitch);
            self.slot(canvas, at, turn_to(index), self.sheets.goods[&each.makes.0], index == picked);
            dim(canvas, at, mine.recipe_blocker(each).is_some());
            if let Some(ProductionOrder { make, keep }) =
                mine.demands.get(&each.id).filter(|demand| **demand != ProductionOrder::default())
            {
                let (key, count) =
                    if *keep > 0 { ("mine.keep.mark", keep) } else { ("mine.make.mark", make) };
                let (mark, face) = (text.phrase(key, &[("n", count)]), canvas.small_face().bold());
                let corner = (at.0 + side - 1, at.1 + side - 2 - face.capital_height());
                canvas.write(&mark, corner, Align::Right, face, ink::BRIGHT);
            }
        }
        let (rest, row) = match is_beside {
            true => (Rect { x: words.x, w: words.w, ..below(area, top) }, pitch),
            false => (below(area, bottom), ROW),
        };
        self.draw_chain(canvas, Rect { h: row, ..rest }, recipe);
        self.draw_order(canvas, below(rest, rest.bottom() - row), picked, recipe);
        // Pointing at another recipe, or at a making, tells of that.
        let shown = match self.controls.focused() {
            Some(MineButton::Page(FortPage::Workshops(index))) => {
                rules.recipes.get(index).map(|recipe| (&recipe.makes.0, Some(recipe)))
            }
            Some(MineButton::Good(index)) => rules.goods.keys().nth(index).map(|good| (good, None)),
            _ => None,
        };
        let (good, about) = shown.unwrap_or((&recipe.makes.0, Some(recipe)));
        let mut lines: Paragraphs = smallvec![(self.describe_effects(good, text), ink::TEXT)];
        lines.extend(about.and_then(|recipe| {
            Some((self.explain(mine.recipe_blocker(recipe)?, Some(recipe), text), ink::DANGER))
        }));
        lines.extend(self.describe_uses(good, text).map(|line| (line, ink::DIM)));
        let words = below(rest, rest.y + row + 1);
        write_paragraphs(canvas, Rect { h: words.h - row, ..words }, &lines);
    }

    /// What the workshops of a recipe's kind are doing.
    fn workshop_state(&self, recipe: &Recipe, text: &Text) -> Phrase {
        let (mine, called) = (self.mine, name(text, "role", recipe.at));
        let states = mine.standing(recipe.at).map(|at| mine.workshop_blocker(at, self.rules));
        match states.min_by_key(Option::is_some) {
            None => text.phrase("mine.workshop.unbuilt", &[("name", &called)]),
            Some(None) => text.phrase("mine.workshop.busy", &[("name", &called)]),
            Some(Some((why, wanted))) => {
                text.phrase("mine.hint.idle", &[("name", &called), ("why", &self.explain(why, wanted, text))])
            }
        }
    }

    /// A reason, with the good or the room that a recipe lacks.
    pub(super) fn explain(&self, why: Blocker, recipe: Option<&Recipe>, text: &Text) -> Phrase {
        let detail = recipe.and_then(|recipe| match why {
            Blocker::NoGoods => self.shortage(&recipe.from, text),
            Blocker::NoRoom => Some(
                text.phrase("mine.why.needs_room", &[("room", &name(text, "room", recipe.room.as_ref()?))]),
            ),
            _ => None,
        });
        detail.unwrap_or_else(|| self.line(&phrase!("mine.why.{}", id_of(why)), text))
    }

    pub(super) fn shortage(&self, goods_needed: &GoodCounts, text: &Text) -> Option<Phrase> {
        let good = self.mine.lacking(goods_needed)?;
        let values = [
            ("good", &name(text, "good", good) as _),
            ("n", &self.mine.stock.count(good) as _),
            ("all", &goods_needed[good] as _),
        ];
        Some(text.phrase("mine.why.lacks", &values))
    }

    /// The makings, each of which leads to its own recipe, and what comes of them.
    fn draw_chain(&mut self, canvas: &mut Canvas, row: Rect, recipe: &Recipe) {
        let (mine, rules, text) = (self.mine, self.rules, canvas.text);
        canvas.inset(row);
        let (mut x, face, least) = (row.x + 3, canvas.small_face(), canvas.finger().unwrap_or(0));
        let mut link = |canvas: &mut Canvas, hud: &Self, good: &Id, words: &str, color| {
            let rect = Rect::new(x, row.y, least.max(24 + canvas.art.font.width(words, face)), row.h);
            draw_icon(canvas, hud.sheets.goods[good], (x + 9, row.y + row.h / 2), 16);
            canvas.write_in(words, rect.offset(19, 0), Align::Left, face, color);
            x = rect.right();
            rect
        };
        for (good, &count) in &recipe.from {
            let words = text.phrase("number.out_of", &[("n", &mine.stock.count(good)), ("all", &count)]);
            let rect = link(
                canvas,
                self,
                good,
                &words,
                if mine.stock.count(good) < count.into() { ink::DANGER } else { ink::TEXT },
            );
            let source = rules.recipes.iter().position(|source| source.id == *good).map(turn_to);
            let button =
                source.unwrap_or(MineButton::Good(rules.goods.keys().take_while(|&id| id != good).count()));
            if self.controls.add_button(rect, button) {
                canvas.list.fill(Rect::new(rect.x + 2, rect.bottom() - 2, rect.w - 6, 1), ink::GOLD);
            }
        }
        let (good, count) = &recipe.makes;
        let made = text.phrase(&phrase!("mine.good.{good}"), &[("n", count)]);
        let words =
            text.phrase("mine.recipe", &[("n", count), ("good", &made), ("stock", &mine.stock.count(good))]);
        let rest = canvas.finger().map_or(row, |_| Rect { x: x + 5, w: row.right() - x - 5, ..row });
        canvas.write_in(&words, rest.offset(-5, 0), Align::Right, face.bold(), ink::GOLD);
    }

    fn draw_order(&mut self, canvas: &mut Canvas, area: Rect, index: usize, recipe: &Recipe) {
        let text = canvas.text;
        let demand @ ProductionOrder { make, keep } =
            self.mine.demands.get(&recipe.id).copied().unwrap_or_default();
        // A stock of more than five goes up and down in fives.
        let keeps = [
            keep.saturating_sub(if keep > 5 { 5 } else { 1 }),
            keep.saturating_add(if keep >= 5 { 5 } else { 1 }),
        ];
        let steppers = [
            (
                "mine.make",
                make,
                [make.saturating_sub(1), make.saturating_add(1)]
                    .map(|make| ProductionOrder { make, ..demand }),
            ),
            ("mine.keep", keep, keeps.map(|keep| ProductionOrder { keep, ..demand })),
        ];
        for ((key, count, [fewer, more]), half) in steppers.into_iter().zip(0..) {
            let row = Rect { x: area.x + half * (area.w / 2 + 4), w: area.w / 2 - 4, ..area };
            canvas.inset(row);
            let (words, width) = (text.phrase(key, &[("n", &count)]), canvas.finger().map_or(22, |_| row.h));
            let between = Rect { x: row.x + width, w: row.w - 2 * width, ..row };
            write_note(canvas, &words, between, Align::Centre, ink::BRIGHT);
            for (x, order, key) in [(row.x, fewer, "mine.fewer"), (row.right() - width, more, "mine.more")] {
                self.button(
                    canvas,
                    Rect { x, w: width, ..row },
                    MineButton::Command(MineCommand::Demand(index, order)),
                    text.get(key),
                );
            }
        }
    }
}

fn dim(canvas: &mut Canvas, (x, y): (i32, i32), is_dim: bool) {
    let side = slot_side(canvas);
    canvas.list.shade(Rect::new(x + 2, y + 2, side - 4, side - 4), ink::NIGHT, if is_dim { 110 } else { 0 });
}
