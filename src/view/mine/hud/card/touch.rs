//! The picked dwarf by touch. A strip leaves the world in view for his orders, and a page spells out all that pointing
//! at his card would tell.

use super::CardDetail;
use crate::content::{Phrase, Text, id_of, phrase};
use crate::raster::Rect;
use crate::sim::mine::{Dwarf, DwarfSkill};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::hud::draw_pips;
use crate::view::mine::controls::MineButton;
use crate::view::mine::hud::pages::{Paragraphs, below, write_paragraphs};
use crate::view::mine::hud::roster::gauge;
use crate::view::mine::hud::{FortPage, MineHud, bar_top, name, pitch};

const GAP: i32 = 4;

impl MineHud<'_> {
    /// Returns its top.
    pub(super) fn draw_dwarf_strip(&mut self, canvas: &mut Canvas, dwarf: &Dwarf) -> i32 {
        let side = pitch(canvas);
        // The margins leave room for what a narrow bar puts on its end.
        let width = (canvas.width - 4 * side).min(13 * side);
        let strip =
            Rect::new((canvas.width - width) / 2, bar_top(canvas) - side - 2 * GAP, width, side + 2 * GAP);
        canvas.inset(strip);
        self.controls.panels.push(strip);
        let who = self.draw_dwarf_row(canvas, dwarf, strip.inset(GAP));
        let is_lit = self.controls.add_button(who, MineButton::Page(FortPage::Dwarf));
        self.draw_who(canvas, dwarf, Rect { w: who.w - 14, ..who }, is_lit);
        canvas.picture_centred(canvas.skin.arrow, 2, who.right() - 8, who.y + who.h / 2);
        strip.y
    }

    /// His buttons, at the right end of `row`. Returns the rest of it.
    fn draw_dwarf_row(&mut self, canvas: &mut Canvas, dwarf: &Dwarf, row: Rect) -> Rect {
        let rest = self.draw_close_button(canvas, row);
        let width = (rest.w / 4).min(3 * row.h);
        let first = Rect { x: rest.right() - 2 * width - GAP, w: width, ..rest };
        self.draw_duties(canvas, dwarf, first, (width + GAP, 0));
        Rect { w: first.x - GAP - row.x, ..row }
    }

    pub(in crate::view::mine::hud) fn draw_dwarf_page(&mut self, canvas: &mut Canvas, inner: Rect) {
        let (mine, rules, text, face) = (self.mine, self.rules, canvas.text, canvas.small_face());
        let Some(dwarf) = self.controls.dwarf.and_then(|name| mine.dwarf(name)) else { return };
        let who = self.draw_dwarf_row(canvas, dwarf, Rect { h: pitch(canvas), ..inner });
        self.draw_who(canvas, dwarf, who, false);
        let area = below(inner, who.bottom() + 6);
        let (width, step) = (area.w * 3 / 10, area.h / 10);
        let mut rows = (0..).map(|place| Rect::new(area.x, area.y + step * place, width, step));
        for ((id, percent, color), row) in self.gauges(dwarf).zip(&mut rows) {
            let half = Rect { w: row.w / 2, ..row };
            canvas.write_in(&name(text, "gauge", &id), half, Align::Left, face, ink::DIM);
            gauge(canvas, Rect::new(half.right(), row.y + row.h / 2 - 3, half.w - 32, 6), percent, color);
            canvas.write_in(&phrase!("{percent}"), row, Align::Right, face, ink::TEXT);
        }
        for (skill, row) in DwarfSkill::ALL.into_iter().zip(rows) {
            let half = Rect { w: row.w / 2, ..row };
            canvas.write_in(&name(text, "skill", id_of(skill)), half, Align::Left, face, ink::DIM);
            let levels = (dwarf.level(skill, rules) as i32, rules.people.skill_levels.len() as i32);
            draw_pips(canvas, (half.right(), row.y + row.h / 2 - 2), levels, ink::GOLD);
            let bonus =
                text.phrase("number.percent", &[("n", &text.signed(dwarf.skill_bonus(skill, rules)))]);
            canvas.write_in(&bonus, row, Align::Right, face, ink::TEXT);
        }
        canvas.list.fill(Rect { x: area.x + width + 8, w: 1, ..area }, ink::DULL_GILT);
        let words = Rect { x: area.x + width + 17, w: area.w - width - 17, ..area };
        write_paragraphs(canvas, words, &self.describe_in_full(dwarf, text));
    }

    fn describe_in_full(&self, dwarf: &Dwarf, text: &Text) -> Paragraphs {
        let rules = self.rules;
        let traits = dwarf.traits(rules).enumerate();
        let traits =
            traits.map(|(index, (id, _))| (name(text, "trait", id), CardDetail::Trait(index), ink::BRIGHT));
        let injuries = dwarf.injuries(rules).enumerate();
        let injuries = injuries
            .map(|(index, (id, ..))| (name(text, "injury", id), CardDetail::Injury(index), ink::DANGER));
        let told = |called: Phrase, about: Phrase| {
            text.phrase("mine.dwarf_page.about", &[("name", &called), ("about", &about)])
        };
        let mut lines: Paragraphs = traits
            .chain(injuries)
            .filter_map(|(called, detail, color)| {
                Some((told(called, self.describe_detail(detail, text)?), color))
            })
            .collect();
        let reasons = self.mood_reasons(dwarf, text).map(|(reason, points)| {
            text.phrase("mine.card.reason", &[("name", &reason), ("n", &text.signed(points))])
        });
        let gear = text.list("list.items", dwarf.gear.values().map(|good| name(text, "good", good)));
        let or_else = |list: Phrase, key: &str| if list.is_empty() { text.get(key).into() } else { list };
        let fight = text
            .phrase("mine.card.fight", &[("damage", &dwarf.damage(rules)), ("armour", &dwarf.armour(rules))]);
        let mood = or_else(text.list("list.items", reasons), "mine.card.content");
        lines.extend([
            (told(name(text, "gauge", "mood"), mood), ink::GOLD),
            (or_else(gear, "mine.card.no_gear"), ink::TEXT),
            (fight, ink::DIM),
            (text.phrase("mine.zeal", &[("n", &dwarf.zeal(rules))]), ink::DIM),
        ]);
        lines
    }
}
