//! The list of dwarves.

use super::{EDGE, FortPage, MineHud, bar_top, draw_icon, name, pitch};
use crate::art::FontFace;
use crate::content::{Noun, Phrase, Text, phrase};
use crate::raster::{Color, Rect};
use crate::sim::mine::{Dwarf, Need, Task, Work};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::hud::draw_meter;
use crate::view::mine::controls::MineButton;
use crate::view::mine::dwarves::draw_portrait;

pub(super) const ROSTER_WIDTH: i32 = 84;
const HEADING: i32 = 12;
const FACE: i32 = 18;
/// Where rows do not fit, each dwarf has a tile without his name.
const TILE: (i32, i32) = (28, 19);
pub(super) const HEALTH: Color = Color::hex(0x7fb83a);

pub(in crate::view::mine) fn name_of(dwarf: u8, text: &Text) -> Noun<'_> {
    text.noun(&phrase!("mine.dwarf.{dwarf}"))
}

pub(super) fn gauge(canvas: &mut Canvas, rect: Rect, percent: i32, color: Color) {
    draw_meter(
        canvas,
        rect,
        percent.clamp(0, 100) as f32 / 100.0,
        if percent < 25 { ink::DANGER } else { color },
    );
}

impl MineHud<'_> {
    pub(super) fn draw_roster(&mut self, canvas: &mut Canvas, top: i32) {
        let (count, room) = (self.mine.dwarves.len() as i32, bar_top(canvas) - top - HEADING);
        let has_names = count * FACE <= room;
        let across =
            if has_names { 1 } else { (ROSTER_WIDTH / TILE.0).max((count - 1) / (room / TILE.1).max(1) + 1) };
        let (width, height) = if has_names { (ROSTER_WIDTH, FACE) } else { TILE };
        self.plate(
            canvas,
            Rect::new(EDGE, top, across * width, HEADING + (count + across - 1) / across * height),
        );
        for (id, x, color) in [("health", FACE + 1, HEALTH), ("mood", FACE + 38, ink::GOLD)] {
            let (heading, x) = (name(canvas.text, "gauge", id), if has_names { x } else { x - FACE / 2 });
            let x = EDGE + x.min(across * width - 2 - canvas.art.font.width(&heading, FontFace::Body));
            canvas.write(&heading, (x, top + 3), Align::Left, FontFace::Body, color);
        }
        for (dwarf, place) in self.mine.dwarves.iter().zip(0..) {
            let rect = Rect::new(
                EDGE + width * (place % across),
                top + HEADING + height * (place / across),
                width,
                height,
            );
            let is_marked = self.controls.add_button(rect, MineButton::Dwarf(dwarf.name))
                || self.controls.dwarf == Some(dwarf.name);
            if is_marked {
                canvas.list.fill(rect, ink::HIGHLIGHT);
            }
            self.draw_face(canvas, dwarf, Rect::new(rect.x, rect.y, FACE, FACE - 2 * i32::from(!has_names)));
            let bars = match has_names {
                true => [(FACE + 1, 34), (FACE + 38, 25)],
                false => [(1, 14), (16, 11)],
            };
            let levels = [(dwarf.health_percent(self.rules), HEALTH), (dwarf.mood.0, ink::GOLD)];
            for ((x, w), (percent, color)) in bars.into_iter().zip(levels) {
                gauge(
                    canvas,
                    Rect::new(
                        rect.x + x,
                        rect.bottom() - if has_names { 6 } else { 3 },
                        w,
                        2 + i32::from(has_names),
                    ),
                    percent,
                    color,
                );
            }
            if has_names {
                let color = match dwarf.job {
                    _ if is_marked => ink::GOLD,
                    Some(_) => ink::TEXT,
                    None => ink::DIM,
                };
                canvas.write(
                    &name_of(dwarf.name, canvas.text).name,
                    (rect.x + FACE + 1, rect.y + 2),
                    Align::Left,
                    FontFace::Body,
                    color,
                );
            }
            self.draw_marks(canvas, dwarf, rect, 1 + usize::from(has_names));
        }
    }

    /// At most so many, in the top right corner.
    fn draw_marks(&self, canvas: &mut Canvas, dwarf: &Dwarf, rect: Rect, most: usize) {
        let icons = &self.state.icons;
        let marks = [(dwarf.is_injured(), icons.injury), (dwarf.is_enlisted, icons.squad)];
        for ((_, icon), rank) in marks.into_iter().filter(|(holds, _)| *holds).take(most).zip(0..) {
            draw_icon(canvas, (icon, 0), (rect.right() - 6 - 10 * rank, rect.y + 6), 11);
        }
    }

    /// His face, over his health and his mood.
    fn draw_tile(&self, canvas: &mut Canvas, dwarf: &Dwarf, tile: Rect, is_lit: bool) {
        let inner = tile.inset(1);
        canvas.list.shade(
            inner,
            if is_lit { ink::HIGHLIGHT } else { ink::NIGHT },
            if is_lit { 255 } else { 190 },
        );
        self.draw_face(canvas, dwarf, Rect { h: inner.h - 7, ..inner });
        let meter = Rect::new(inner.x + 1, inner.bottom() - 7, inner.w - 2, 3);
        gauge(canvas, meter, dwarf.health_percent(self.rules), HEALTH);
        gauge(canvas, meter.offset(0, 3), dwarf.mood.0, ink::GOLD);
        self.draw_marks(canvas, dwarf, inner, 1);
    }

    /// By touch, a column from `top` to at most `floor`. Where it is too short, its last tile opens the page of all.
    pub(super) fn draw_roster_tiles(&mut self, canvas: &mut Canvas, top: i32, floor: i32) {
        let (mine, side) = (self.mine, pitch(canvas));
        let (count, rows) = (mine.dwarves.len() as i32, (floor - top) / side);
        for (dwarf, place) in mine.dwarves.iter().zip(0..rows) {
            let tile = Rect::new(EDGE, top + side * place, side, side);
            self.controls.panels.push(tile);
            if place + 1 == rows && count > rows {
                let more = canvas.text.signed(count - place);
                self.button(canvas, tile, MineButton::Page(FortPage::Dwarves), &phrase!("{more}"));
            } else {
                let is_lit = self.controls.add_button(tile, MineButton::Dwarf(dwarf.name));
                self.draw_tile(canvas, dwarf, tile, is_lit || self.controls.dwarf == Some(dwarf.name));
            }
        }
    }

    pub(super) fn draw_all_dwarves(&mut self, canvas: &mut Canvas, area: Rect) {
        let (mine, side) = (self.mine, pitch(canvas));
        let across = mine.dwarves.len().div_ceil((area.h / side).max(1) as usize).max(3) as i32;
        let width = area.w / across;
        for (dwarf, place) in mine.dwarves.iter().zip(0..) {
            let rect =
                Rect::new(area.x + width * (place % across), area.y + side * (place / across), width, side);
            let is_lit = self.controls.add_button(rect, MineButton::Dwarf(dwarf.name));
            canvas.list.fill(rect.inset(1), if is_lit { ink::HIGHLIGHT } else { ink::STRIPE });
            self.draw_who(canvas, dwarf, rect, is_lit);
        }
    }

    /// His tile, and beside it his name and what he is doing.
    pub(super) fn draw_who(&self, canvas: &mut Canvas, dwarf: &Dwarf, rect: Rect, is_lit: bool) {
        let (text, side, face) = (canvas.text, rect.h, canvas.small_face());
        self.draw_tile(canvas, dwarf, Rect { w: side, ..rect }, is_lit);
        let line = Rect::new(rect.x + side + 3, rect.y + 3, rect.w - side - 6, side / 2 - 3);
        canvas.write_in(&name_of(dwarf.name, text).name, line, Align::Left, face.bold(), ink::GOLD);
        canvas.write_in(&self.doing(dwarf, text), line.offset(0, line.h), Align::Left, face, ink::TEXT);
    }

    pub(super) fn draw_face(&self, canvas: &mut Canvas, dwarf: &Dwarf, rect: Rect) {
        draw_portrait(canvas, self.sheets, self.rules, dwarf, rect);
    }

    pub(super) fn doing(&self, dwarf: &Dwarf, text: &Text) -> Phrase {
        let id = match dwarf.task() {
            None if self.mine.is_sulking(dwarf, self.rules) => "sulk",
            None => "idle",
            Some(Task::Order((_, Work::Dig))) => "dig",
            Some(Task::Order((_, Work::Chop))) => "chop",
            Some(Task::Order(_)) => "build",
            Some(Task::Gather(_) | Task::Deliver) => "haul",
            Some(Task::Craft(..)) => "craft",
            Some(Task::Harvest(_)) => "harvest",
            Some(Task::Drill(_)) => "drill",
            Some(Task::Mourn(_)) => "mourn",
            Some(Task::Arm) => "arm",
            Some(Task::Meal(Need::Food)) => "eat",
            Some(Task::Meal(_)) => "drink",
            Some(Task::Sleep(_)) if dwarf.is_injured() => "mend",
            Some(Task::Sleep(_)) => "sleep",
            Some(Task::Fight(_)) => "fight",
            Some(Task::Shelter) => "shelter",
            Some(Task::Muster) => "muster",
            Some(Task::Go(_)) => "go",
            Some(Task::Flee(_)) => "flee",
            Some(Task::DigOut(_)) => "dig_out",
            Some(Task::Search(_)) => "search",
        };
        text.phrase(&phrase!("mine.doing.{id}"), &[("name", &name_of(dwarf.name, text))])
    }

    pub(super) fn describe_dwarf(&self, dwarf: &Dwarf, text: &Text) -> Phrase {
        text.phrase(
            "mine.roster.hint",
            &[
                ("name", &name_of(dwarf.name, text)),
                ("doing", &self.doing(dwarf, text)),
                ("health", &dwarf.health),
                ("all", &dwarf.max_health(self.rules)),
                ("mood", &dwarf.mood.0),
            ],
        )
    }
}
