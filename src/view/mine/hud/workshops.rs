//! The recipes, by workshop, with what is ordered of each.

use super::{BAR, MineHud, PITCH, SLOT, list, name, reason};
use crate::art::FontFace;
use crate::content::id_of;
use crate::content::mine::{GearSlot, Recipe};
use crate::raster::Rect;
use crate::sim::mine::{MineCommand, ProductionOrder};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::mine::controls::MineButton;

const ACROSS: usize = 8;
const LABEL: i32 = 46;
const DETAIL: i32 = 58;
const PADDING: i32 = 11;

impl MineHud<'_> {
    /// Returns its top.
    pub(super) fn draw_workshops(&mut self, canvas: &mut Canvas, picked: usize) -> i32 {
        let (mine, rules, text) = (self.mine, self.rules, canvas.text);
        let made_at =
            |building| rules.recipes.iter().enumerate().filter(move |(_, recipe)| recipe.at == building);
        let rows: usize =
            rules.builds.keys().copied().map(|building| made_at(building).count().div_ceil(ACROSS)).sum();
        let (width, height) =
            (LABEL + PITCH * ACROSS as i32 + 2 * PADDING, PITCH * rows as i32 + DETAIL + 2 * PADDING);
        let panel = Rect::new((canvas.width - width) / 2 + 28, canvas.height - BAR - height, width, height);
        canvas.panel(panel);
        self.controls.panels.push(panel);
        let inner = panel.inset(PADDING);
        let mut y = inner.y - PITCH;
        for (building, (place, (index, recipe))) in rules
            .builds
            .keys()
            .copied()
            .flat_map(|building| std::iter::repeat(building).zip(made_at(building).enumerate()))
        {
            y += if place % ACROSS == 0 { PITCH } else { 0 };
            if place == 0 {
                canvas.write(
                    &name(text, "role", id_of(building)),
                    (inner.x, y + 9),
                    Align::Left,
                    FontFace::Body,
                    ink::GOLD,
                );
            }
            let x = inner.x + LABEL + PITCH * (place % ACROSS) as i32;
            self.slot(
                canvas,
                (x, y),
                MineButton::Recipe(index),
                self.sheets.goods[&recipe.makes.0],
                index == picked,
            );
            canvas.list.shade(
                Rect::new(x + 2, y + 2, SLOT - 4, SLOT - 4),
                ink::NIGHT,
                if mine.recipe_blocker(recipe).is_some() { 110 } else { 0 },
            );
            if let Some(ProductionOrder { make, keep }) =
                mine.demands.get(&recipe.id).filter(|demand| **demand != ProductionOrder::default())
            {
                let (key, count) =
                    if *keep > 0 { ("mine.keep.mark", keep) } else { ("mine.make.mark", make) };
                let mark = text.phrase(key, &[("n", count)]);
                canvas.write(&mark, (x + SLOT - 1, y + SLOT - 9), Align::Right, FontFace::Bold, ink::BRIGHT);
            }
        }
        if let Some(recipe) = rules.recipes.get(picked) {
            self.draw_recipe(
                canvas,
                Rect { y: inner.bottom() - DETAIL + 3, h: DETAIL - 3, ..inner },
                picked,
                recipe,
            );
        }
        panel.y
    }

    fn draw_recipe(&mut self, canvas: &mut Canvas, area: Rect, index: usize, recipe: &Recipe) {
        let (mine, text, good) = (self.mine, canvas.text, &recipe.makes.0);
        canvas.write(&name(text, "good", good), (area.x, area.y), Align::Left, FontFace::Bold, ink::GOLD);
        canvas.write(
            &text.phrase("mine.in_stock", &[("n", &mine.stock.count(good))]),
            (area.right(), area.y),
            Align::Right,
            FontFace::Body,
            ink::TEXT,
        );
        canvas.write(
            &text.phrase("mine.recipe", &[("n", &recipe.makes.1), ("from", &list(&recipe.from, text))]),
            (area.x, area.y + 11),
            Align::Left,
            FontFace::Body,
            ink::TEXT,
        );
        let power = self.rules.gear.get(good).map(|gear| {
            let key = match gear.slot {
                GearSlot::Pick => "mine.power.pick",
                GearSlot::Worn(crate::content::item::ItemKind::Weapon) => "mine.power.weapon",
                GearSlot::Worn(_) => "mine.power.armour",
            };
            (text.phrase(key, &[("n", &gear.power)]), ink::DIM)
        });
        if let Some((line, color)) =
            mine.recipe_blocker(recipe).map(|why| (reason(why, text), ink::DANGER)).or(power)
        {
            canvas.write(&line, (area.x, area.y + 22), Align::Left, FontFace::Body, color);
        }
        let demand @ ProductionOrder { make, keep } =
            mine.demands.get(&recipe.id).copied().unwrap_or_default();
        let steppers = [
            (
                "mine.make",
                make,
                [make.saturating_sub(1), make.saturating_add(1)]
                    .map(|make| ProductionOrder { make, ..demand }),
            ),
            (
                "mine.keep",
                keep,
                [keep.saturating_sub(1), keep.saturating_add(1)]
                    .map(|keep| ProductionOrder { keep, ..demand }),
            ),
        ];
        for ((key, count, [fewer, more]), half) in steppers.into_iter().zip(0..) {
            let row = Rect::new(area.x + half * (area.w / 2 + 4), area.bottom() - 19, area.w / 2 - 4, 19);
            canvas.inset(row);
            canvas.write_in(
                &text.phrase(key, &[("n", &count)]),
                row,
                Align::Centre,
                FontFace::Body,
                ink::BRIGHT,
            );
            self.button(
                canvas,
                Rect { w: 22, ..row },
                MineButton::Command(MineCommand::Demand(index, fewer)),
                text.get("mine.fewer"),
            );
            self.button(
                canvas,
                Rect { x: row.right() - 22, w: 22, ..row },
                MineButton::Command(MineCommand::Demand(index, more)),
                text.get("mine.more"),
            );
        }
    }
}
