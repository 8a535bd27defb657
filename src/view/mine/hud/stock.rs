//! The stock: its list at the frame's edge, its page, and what each good is for.

use smallvec::{SmallVec, smallvec};

use super::pages::{FortPage, Paragraphs, below, write_paragraphs};
use super::{EDGE, MineHud, bar_top, clock, draw_icon, name, pitch, reason};
use crate::content::mine::{DwarfStats, GearSlot};
use crate::content::units::percent_of;
use crate::content::{Id, Phrase, Text, id_of, phrase};
use crate::raster::Rect;
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::mine::controls::MineButton;
use crate::view::widgets::{finger_sized, middle};

/// Of one good and its number.
const ENTRY: (i32, i32) = (37, 16);
const COLUMNS: i32 = 2;
const USES_NAMED: usize = 5;

pub(super) type EffectList = SmallVec<[Phrase; 8]>;

pub(super) fn effect(key: &str, amount: i32, text: &Text) -> Phrase {
    let signed = text.phrase(if amount < 0 { "number.loss" } else { "number.gain" }, &[("n", &amount.abs())]);
    text.phrase(&phrase!("mine.effect.{key}"), &[("n", &amount), ("change", &signed)])
}

pub(super) fn stat_effects<'a>(
    stats: &'a DwarfStats,
    percent: i32,
    text: &'a Text,
) -> impl Iterator<Item = Phrase> {
    stats.iter().map(move |(stat, amount)| {
        effect(&phrase!("stat.{}", id_of(stat)), percent_of(amount.0, percent), text)
    })
}

/// Where an entry goes in a grid that fills `area` by rows.
pub(super) fn entry_at(canvas: &Canvas, area: Rect, place: i32) -> Rect {
    let (width, height) = canvas.finger().map_or(ENTRY, |_| (pitch(canvas), pitch(canvas)));
    let across = (area.w / width).max(1);
    Rect::new(area.x + width * (place % across), area.y + height * (place / across), width, height)
}

impl<'a> MineHud<'a> {
    /// Every good with its place in their list: food first, then materials, then gear.
    pub(super) fn goods(&self) -> impl Iterator<Item = (usize, &'a Id)> + use<'a> {
        let rules = self.rules;
        (0..3).flat_map(move |class| {
            let of_class = rules.goods.iter().enumerate().filter(move |(_, (id, good))| {
                class
                    == if rules.gear.contains_key(*id) {
                        2
                    } else {
                        i32::from(good.food.or(good.drink).is_none())
                    }
            });
            of_class.map(|(index, (id, _))| (index, id))
        })
    }

    pub(super) fn draw_entry(
        &mut self,
        canvas: &mut Canvas,
        rect: Rect,
        (good, button): (&Id, MineButton),
        number: u32,
        is_lit: bool,
    ) {
        let is_focused = self.controls.add_button(rect, button);
        self.draw_count(canvas, rect, (good, number), (is_lit, is_focused));
    }

    /// The number stands beside the icon, or under it in a square.
    fn draw_count(
        &self,
        canvas: &mut Canvas,
        rect: Rect,
        (good, number): (&Id, u32),
        (is_lit, is_focused): (bool, bool),
    ) {
        let (face, is_square) = (canvas.small_face(), rect.w == rect.h);
        let foot = below(rect, rect.bottom() - face.line_height());
        let (icon, words, align) = match is_square {
            true => (Rect { h: rect.h - foot.h, ..rect }, foot.offset(0, -1), Align::Centre),
            false => (Rect { w: 18, ..rect }, rect.offset(18, 0), Align::Left),
        };
        let cell = Rect { w: rect.w - 1, h: rect.h - 1, ..rect };
        canvas.list.shade(
            cell,
            if is_focused { ink::HIGHLIGHT } else { ink::NIGHT },
            if is_focused { 255 } else { 120 },
        );
        // In a square it may reach a little under the number, so that the small icons are all doubled alike.
        draw_icon(canvas, self.sheets.goods[good], middle(icon), icon.h + 4 * i32::from(is_square));
        canvas.list.shade(icon, ink::NIGHT, if is_lit || is_focused { 0 } else { 110 });
        let color = if is_focused {
            ink::GOLD
        } else if is_lit {
            ink::TEXT
        } else {
            ink::DIM
        };
        canvas.write_in(&phrase!("{}", number.min(999)), words, align, face, color);
    }

    /// All that the colony has ever had, for as far as there is room.
    pub(super) fn draw_stock(&mut self, canvas: &mut Canvas, top: i32) {
        let (mine, rows) = (self.mine, ((bar_top(canvas) - top) / ENTRY.1).max(1));
        let mut known = self.goods().filter(|(_, good)| mine.knows_good(good)).peekable();
        for place in 0..COLUMNS * rows {
            let Some((index, good)) = known.next() else { break };
            let rect = Rect::new(
                canvas.width - EDGE - ENTRY.0 * (1 + place / rows),
                top + ENTRY.1 * (place % rows),
                ENTRY.0,
                ENTRY.1,
            );
            self.plate(canvas, rect);
            if place + 1 == COLUMNS * rows && known.peek().is_some() {
                self.button(
                    canvas,
                    rect,
                    MineButton::Page(FortPage::Stock),
                    canvas.text.get("mine.stock.all"),
                );
            } else {
                let count = mine.stock.count(good);
                self.draw_entry(canvas, rect, (good, MineButton::Good(index)), count, count > 0);
                // A line over the number marks the most that is hauled.
                if !mine.is_worth_hauling(good, self.rules) {
                    canvas.list.fill(Rect::new(rect.x + 18, rect.y + 2, 12, 1), ink::GOLD);
                }
            }
        }
    }

    /// By touch the list is one button, which opens the page. It reaches at most from `top` to `floor`.
    pub(super) fn draw_stock_column(&mut self, canvas: &mut Canvas, top: i32, floor: i32) {
        let width = 20 + canvas.art.font.width("000", canvas.small_face());
        let mine = self.mine;
        let known: SmallVec<[_; 64]> = self.goods().filter(|(_, good)| mine.knows_good(good)).collect();
        let rows = (known.len() as i32).min((floor - EDGE - top) / ENTRY.1);
        let target = finger_sized(Rect::new(0, 0, width, rows * ENTRY.1), canvas.finger());
        let column = Rect { x: canvas.width - EDGE - target.w, y: top, ..target };
        if column.bottom() > floor {
            return;
        }
        self.plate(canvas, column);
        for ((_, good), place) in known.into_iter().zip(0..rows) {
            let (row, count) =
                (Rect { y: top + ENTRY.1 * place, h: ENTRY.1, ..column }, mine.stock.count(good));
            self.draw_count(canvas, row, (good, count), (count > 0, false));
        }
        self.controls.add_button(column, MineButton::Page(FortPage::Stock));
    }

    pub(super) fn draw_all_stock(&mut self, canvas: &mut Canvas, area: Rect) {
        let (mine, text, mut bottom) = (self.mine, canvas.text, area.y);
        for ((index, good), place) in self.goods().zip(0..) {
            let (rect, count) = (entry_at(canvas, area, place), mine.stock.count(good));
            self.draw_entry(canvas, rect, (good, MineButton::Good(index)), count, count > 0);
            bottom = rect.bottom();
        }
        let shown = if let Some(MineButton::Good(index)) = self.controls.focused() {
            self.rules.goods.keys().nth(index)
        } else {
            None
        };
        let lines: Paragraphs = match shown {
            None => smallvec![(self.line("mine.stock.about", text), ink::DIM)],
            Some(good) => {
                [(self.describe_effects(good, text), ink::TEXT), (self.describe_stock(good, text), ink::GOLD)]
                    .into_iter()
                    .chain(self.describe_uses(good, text).map(|line| (line, ink::DIM)))
                    .collect()
            }
        };
        write_paragraphs(canvas, below(area, bottom + 4), &lines);
    }

    /// How many there are, and why the rest are not being brought in.
    pub(super) fn describe_stock(&self, good: &Id, text: &Text) -> Phrase {
        let (mine, lying) = (self.mine, self.mine.lying(good));
        let values = [
            ("name", &name(text, "good", good) as _),
            ("n", &mine.stock.count(good) as _),
            ("lying", &lying as _),
        ];
        let count = text.phrase(if lying > 0 { "mine.stock.lying" } else { "mine.stock.count" }, &values);
        let why = mine.haul_blocker(good, self.rules).map(|why| reason(why, text));
        text.list("list.sentences", [count].into_iter().chain(why))
    }

    pub(super) fn describe_effects(&self, id: &Id, text: &Text) -> Phrase {
        let (rules, good, mut effects) = (self.rules, &self.rules.goods[id], EffectList::new());
        let mut add =
            |key, amount: Option<i32>| effects.extend(amount.map(|amount| effect(key, amount, text)));
        add("prize", (*id == rules.colony.prize && self.mine.shift.is_none()).then_some(0));
        add("food", good.food.map(|cheer| cheer.0));
        add("drink", good.drink.map(|cheer| cheer.0));
        add("heals", Some(good.heals.0).filter(|&points| points > 0));
        add(
            "ammo",
            rules
                .builds
                .values()
                .any(|plan| plan.defence.as_ref().is_some_and(|kind| kind.ammo.as_ref() == Some(id)))
                .then_some(0),
        );
        add("coin", (*id == rules.trade.coin).then_some(0));
        if let Some(gear) = rules.gear.get(id) {
            let key = match gear.slot {
                GearSlot::Pick => "pick",
                GearSlot::Kit(_) => "tool",
                slot if slot.is_weapon() => "weapon",
                GearSlot::Worn(_) => "armour",
            };
            add(key, Some(gear.power));
        }
        effects.extend(
            good.treats
                .is_running()
                .then(|| text.phrase("mine.effect.treats", &[("time", &clock(good.treats, text))])),
        );
        effects.extend(stat_effects(&good.stats, 100, text));
        effects.extend(
            (good.worth.0 > 0 && *id != rules.trade.coin).then(|| effect("worth", good.worth.0, text)),
        );
        match effects.is_empty() {
            true => name(text, "good", id),
            false => text.phrase(
                "mine.effect.all",
                &[("name", &name(text, "good", id)), ("effects", &text.list("list.items", effects))],
            ),
        }
    }

    pub(super) fn describe_uses(&self, good: &Id, text: &Text) -> Option<Phrase> {
        let recipes = self.rules.recipes.iter().filter(|recipe| recipe.from.contains_key(good));
        let builds = self.rules.builds.iter().filter(|(_, plan)| plan.cost.contains_key(good));
        let mut uses = recipes
            .map(|recipe| name(text, "good", &recipe.makes.0))
            .chain(builds.map(|(building, _)| name(text, "role", building)));
        let (first, more) = (text.list("list.items", uses.by_ref().take(USES_NAMED)), uses.count());
        let key = if more > 0 { "mine.used_in.more" } else { "mine.used_in" };
        (!first.is_empty()).then(|| text.phrase(key, &[("what", &first), ("n", &more)]))
    }
}
