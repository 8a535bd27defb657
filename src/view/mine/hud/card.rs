//! The card of the dwarf who is picked: who he is, how he fares, and why.

mod touch;

use super::roster::{HEALTH, ROSTER_WIDTH, gauge};
use super::{EDGE, MineHud, bar_top, clock, draw_icon, name, name_of};
use crate::art::FontFace;
use crate::content::{Phrase, Text, id_of, phrase};
use crate::raster::{Color, Rect};
use crate::sim::mine::{Dwarf, DwarfSkill, MineCommand, MoodSource, Need, SATED};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::hud::draw_pips;
use crate::view::mine::controls::MineButton;

pub(in crate::view::mine) const CARD: (i32, i32) = (384, 110);
const PORTRAIT: (i32, i32) = (38, 42);
const BUTTON: (i32, i32) = (88, 18);
const LINE: i32 = 10;
const LINES: usize = 5;
const NEED: Color = Color::hex(0x5a9ac8);

/// A part of the card that explains itself when it is pointed at. Each number is a place in its list.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::view::mine) enum CardDetail {
    Trait(usize),
    Injury(usize),
    Gear(usize),
    Skill(DwarfSkill),
    Mood,
}

impl MineHud<'_> {
    /// Returns its top.
    pub(super) fn draw_card(&mut self, canvas: &mut Canvas) -> Option<i32> {
        let dwarf = self.mine.dwarf(self.controls.dwarf?).filter(|_| !self.controls.has_panel())?;
        if canvas.finger().is_some() {
            return Some(self.draw_dwarf_strip(canvas, dwarf));
        }
        let left = ((canvas.width - CARD.0) / 2).max(ROSTER_WIDTH + 2 * EDGE);
        let card = Rect::new(left, bar_top(canvas) - CARD.1, CARD.0, CARD.1);
        canvas.inset(card);
        self.controls.panels.push(card);
        let inner = card.inset(6);
        // The buttons come first, so that keys land on them.
        let button = Rect::new(inner.right() - BUTTON.0, inner.y, BUTTON.0, BUTTON.1);
        self.draw_duties(canvas, dwarf, button, (0, BUTTON.1 + 2));

        let frame = Rect::new(inner.x, inner.y, PORTRAIT.0, PORTRAIT.1);
        canvas.list.fill(frame, ink::DULL_GILT);
        canvas.list.fill(frame.inset(1), ink::STRIPE);
        self.draw_face(canvas, dwarf, frame.inset(1));
        self.draw_heading(
            canvas,
            dwarf,
            Rect::new(frame.right() + 6, inner.y, button.x - frame.right() - 10, PORTRAIT.1),
        );
        let column = |x: i32, w: i32| Rect::new(inner.x + x, frame.bottom() + 6, w, LINE);
        canvas.list.fill(Rect { y: frame.bottom() + 3, h: 1, ..inner }, ink::DULL_GILT);
        self.draw_needs(canvas, dwarf, column(0, 112));
        self.draw_skills(canvas, dwarf, column(124, 82));
        self.draw_mood(canvas, dwarf, column(218, inner.w - 218));
        Some(card.y)
    }

    /// The buttons that change his duties, the second `step` from the first.
    fn draw_duties(&mut self, canvas: &mut Canvas, dwarf: &Dwarf, first: Rect, step: (i32, i32)) {
        let text = canvas.text;
        let enlist = MineButton::Command(MineCommand::Enlist(dwarf.name, !dwarf.is_enlisted));
        let key = if dwarf.is_enlisted { "mine.card.leave" } else { "mine.card.join" };
        self.button(canvas, first, enlist, text.get(key));
        let retrain = MineButton::Command(MineCommand::SetProfession(dwarf.name, dwarf.profession.next()));
        self.button(
            canvas,
            first.offset(step.0, step.1),
            retrain,
            &name(text, "trade", id_of(dwarf.profession)),
        );
    }

    /// The id, the level in percent and the colour of each of his meters.
    fn gauges(&self, dwarf: &Dwarf) -> impl Iterator<Item = (Phrase, i32, Color)> + use<> {
        let needs = Need::ALL.map(|need| (id_of(need), dwarf.need(need) * 100 / SATED, NEED));
        let others =
            [("health", dwarf.health_percent(self.rules), HEALTH), ("mood", dwarf.mood.0, ink::GOLD)];
        others.map(|(id, percent, color)| (Phrase::from(id), percent, color)).into_iter().chain(needs)
    }

    fn detail(&mut self, canvas: &mut Canvas, rect: Rect, detail: CardDetail) {
        if self.controls.add_button(rect, MineButton::Detail(detail)) {
            canvas.list.fill(rect, ink::HIGHLIGHT);
        }
    }

    fn draw_heading(&mut self, canvas: &mut Canvas, dwarf: &Dwarf, area: Rect) {
        let (text, rules) = (canvas.text, self.rules);
        canvas.list.set_clip(Some(area.inset(-2)));
        let who = name_of(dwarf.name, text).name;
        canvas.write(&who, (area.x, area.y + 1), Align::Left, FontFace::Bold, ink::GOLD);
        let after = area.x + canvas.art.font.width(&who, FontFace::Bold) + 8;
        canvas.write(&self.doing(dwarf, text), (after, area.y + 1), Align::Left, FontFace::Body, ink::TEXT);
        let zeal = text.phrase("mine.zeal", &[("n", &dwarf.zeal(rules))]);
        canvas.write(&zeal, (area.right(), area.y + 1), Align::Right, FontFace::Body, ink::DIM);

        let traits = dwarf
            .traits(rules)
            .enumerate()
            .map(|(index, (id, _))| ("trait", id, CardDetail::Trait(index), ink::BRIGHT));
        let injuries = dwarf
            .injuries(rules)
            .enumerate()
            .map(|(index, (id, ..))| ("injury", id, CardDetail::Injury(index), ink::DANGER));
        let mut x = area.x;
        for (group, id, detail, color) in traits.chain(injuries) {
            let words = name(text, group, id);
            let rect = Rect::new(x, area.y + 12, canvas.art.font.width(&words, FontFace::Body) + 6, 12);
            canvas.list.fill(rect, ink::STRIPE);
            self.detail(canvas, rect, detail);
            canvas.write_in(&words, rect, Align::Centre, FontFace::Body, color);
            x = rect.right() + 2;
        }

        let row = Rect::new(area.x, area.bottom() - 17, area.w, 17);
        for (index, good) in dwarf.gear.values().enumerate() {
            let rect = Rect { x: row.x + 18 * index as i32, w: 18, ..row };
            self.detail(canvas, rect, CardDetail::Gear(index));
            self.sheets
                .goods
                .get(good)
                .inspect(|&&icon| draw_icon(canvas, icon, (rect.x + 9, rect.y + 8), 17));
        }
        if dwarf.gear.is_empty() {
            canvas.write_in(text.get("mine.card.no_gear"), row, Align::Left, FontFace::Body, ink::DIM);
        }
        let fight = text
            .phrase("mine.card.fight", &[("damage", &dwarf.damage(rules)), ("armour", &dwarf.armour(rules))]);
        canvas.write_in(&fight, row, Align::Right, FontFace::Body, ink::DIM);
        canvas.list.set_clip(None);
    }

    fn draw_needs(&self, canvas: &mut Canvas, dwarf: &Dwarf, first: Rect) {
        for ((id, percent, color), place) in self.gauges(dwarf).zip(0..) {
            let row = first.offset(0, LINE * place);
            canvas.write_in(&name(canvas.text, "gauge", &id), row, Align::Left, FontFace::Body, ink::DIM);
            gauge(canvas, Rect::new(row.x + 38, row.y + 2, 52, 5), percent, color);
            let number = if place == 0 { dwarf.health } else { percent };
            canvas.write_in(&phrase!("{number}"), row, Align::Right, FontFace::Body, ink::TEXT);
        }
    }

    fn draw_skills(&mut self, canvas: &mut Canvas, dwarf: &Dwarf, first: Rect) {
        let most = self.rules.people.skill_levels.len() as i32;
        for (skill, place) in DwarfSkill::ALL.into_iter().zip(0..) {
            let (row, level) = (first.offset(0, LINE * place), dwarf.level(skill, self.rules) as i32);
            self.detail(canvas, row, CardDetail::Skill(skill));
            let color = if level > 0 { ink::TEXT } else { ink::DIM };
            canvas.write_in(
                &name(canvas.text, "skill", id_of(skill)),
                Rect { w: 53, ..row },
                Align::Left,
                FontFace::Body,
                color,
            );
            draw_pips(canvas, (row.x + 54, row.y + 2), (level, most), ink::GOLD);
        }
    }

    /// The strongest first.
    fn mood_reasons<'r>(&'r self, dwarf: &'r Dwarf, text: &'r Text) -> impl Iterator<Item = (Phrase, i32)> {
        let mut reasons: smallvec::SmallVec<[_; 24]> = dwarf.mood_reasons(self.rules).collect();
        reasons.sort_unstable_by_key(|&(_, id, points)| (-points.abs(), id));
        reasons.into_iter().map(move |(source, id, points)| {
            let group = match source {
                MoodSource::Feeling => "mood",
                MoodSource::Trait => "trait",
                MoodSource::Injury => "injury",
            };
            (name(text, group, id), points)
        })
    }

    fn draw_mood(&mut self, canvas: &mut Canvas, dwarf: &Dwarf, first: Rect) {
        let text = canvas.text;
        self.detail(canvas, Rect { h: LINE * LINES as i32, ..first }, CardDetail::Mood);
        if dwarf.mood_reasons(self.rules).next().is_none() {
            canvas.write_in(text.get("mine.card.content"), first, Align::Left, FontFace::Body, ink::DIM);
        }
        for ((reason, points), place) in self.mood_reasons(dwarf, text).take(LINES).zip(0..) {
            let (row, color) = (first.offset(0, LINE * place), if points < 0 { ink::DANGER } else { HEALTH });
            canvas.write_in(
                &phrase!("{}", text.signed(points)),
                Rect { w: 20, ..row },
                Align::Right,
                FontFace::Body,
                color,
            );
            canvas.write_in(&reason, row.offset(25, 0), Align::Left, FontFace::Body, ink::TEXT);
        }
    }

    pub(super) fn describe_detail(&self, detail: CardDetail, text: &Text) -> Option<Phrase> {
        let (rules, dwarf) = (self.rules, self.mine.dwarf(self.controls.dwarf?)?);
        let about = |group, id| name(text, group, format_args!("{id}.about"));
        Some(match detail {
            CardDetail::Trait(index) => about("trait", dwarf.traits(rules).nth(index)?.0),
            CardDetail::Injury(index) => {
                let (id, _, left) = dwarf.injuries(rules).nth(index)?;
                text.phrase(
                    "mine.injury.hint",
                    &[("about", &about("injury", id)), ("time", &clock(left, text))],
                )
            }
            CardDetail::Gear(index) => name(text, "good", dwarf.gear.values().nth(index)?),
            CardDetail::Skill(skill) => text.phrase(
                &phrase!("mine.skill.{}.about", id_of(skill)),
                &[("n", &dwarf.level(skill, rules)), ("bonus", &dwarf.skill_bonus(skill, rules))],
            ),
            CardDetail::Mood => {
                let rest = self.mood_reasons(dwarf, text).skip(LINES).map(|(reason, points)| {
                    text.phrase("mine.card.reason", &[("name", &reason), ("n", &text.signed(points))])
                });
                let rest = text.list("list.items", rest);
                let key = if rest.is_empty() { "mine.card.mood.hint" } else { "mine.card.mood.more" };
                text.phrase(key, &[("n", &rules.people.mood.base.0), ("rest", &rest)])
            }
        })
    }
}
