//! The list of dwarves, and the card of the one who is picked.

use super::{BAR, EDGE, MineHud, draw_icon, name};
use crate::art::FontFace;
use crate::content::{Noun, Text, id_of, phrase};
use crate::raster::{Color, Rect};
use crate::sim::mine::{Dwarf, MineCommand, Need, SATED, Task, Work};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::hud::draw_meter;
use crate::view::mine::controls::MineButton;

const ROW: (i32, i32) = (62, 12);
const CARD: (i32, i32) = (270, 58);

pub(in crate::view::mine) fn name_of(dwarf: u8, text: &Text) -> Noun<'_> {
    text.noun(&phrase!("mine.dwarf.{dwarf}"))
}

fn gauge(canvas: &mut Canvas, rect: Rect, share: f32) {
    draw_meter(
        canvas,
        rect,
        share.clamp(0.0, 1.0),
        if share < 0.3 { ink::DANGER } else { Color::hex(0x7fa23a) },
    );
}

fn task_id(dwarf: &Dwarf) -> &'static str {
    match dwarf.task() {
        None => "idle",
        Some(Task::Order((_, Work::Dig))) => "dig",
        Some(Task::Order((_, Work::Chop))) => "chop",
        Some(Task::Order(_)) => "build",
        Some(Task::Gather(_) | Task::Deliver) => "haul",
        Some(Task::Craft(..)) => "craft",
        Some(Task::Harvest(_)) => "harvest",
        Some(Task::Arm) => "arm",
        Some(Task::Meal(Need::Food)) => "eat",
        Some(Task::Meal(_)) => "drink",
        Some(Task::Sleep(_)) => "sleep",
        Some(Task::Fight(_)) => "fight",
        Some(Task::Shelter) => "shelter",
        Some(Task::Muster) => "muster",
        Some(Task::Go(_)) => "go",
        Some(Task::Flee(_)) => "flee",
        Some(Task::DigOut(_)) => "dig_out",
        Some(Task::Search(_)) => "search",
    }
}

impl MineHud<'_> {
    pub(super) fn draw_roster(&mut self, canvas: &mut Canvas, top: i32) {
        let rows = ((canvas.height - BAR - top) / ROW.1).max(1);
        for (dwarf, place) in self.mine.dwarves.iter().zip(0..) {
            let rect = Rect::new(EDGE + ROW.0 * (place / rows), top + ROW.1 * (place % rows), ROW.0, ROW.1);
            self.plate(canvas, rect);
            let is_marked = self.controls.buttons.add(rect, MineButton::Dwarf(dwarf.name))
                || self.controls.dwarf == Some(dwarf.name);
            let color = if is_marked {
                ink::GOLD
            } else if dwarf.job.is_some() {
                ink::TEXT
            } else {
                ink::DIM
            };
            canvas.write_in(
                &name_of(dwarf.name, canvas.text).name,
                rect.offset(3, 0),
                Align::Left,
                FontFace::Body,
                color,
            );
            let meter = Rect::new(rect.right() - 19, rect.y + 3, 16, 2);
            gauge(canvas, meter, dwarf.health as f32 / self.rules.colony.health.0.max(1) as f32);
            draw_meter(canvas, meter.offset(0, 4), dwarf.mood.0 as f32 / 100.0, ink::GOLD);
        }
    }

    /// Returns its top.
    pub(super) fn draw_card(&mut self, canvas: &mut Canvas) -> Option<i32> {
        let dwarf = self
            .mine
            .dwarves
            .iter()
            .find(|dwarf| self.controls.dwarf == Some(dwarf.name) && self.controls.recipe.is_none())?;
        let (text, card) = (
            canvas.text,
            Rect::new((canvas.width - CARD.0) / 2, canvas.height - BAR - CARD.1, CARD.0, CARD.1),
        );
        canvas.inset(card);
        self.controls.panels.push(card);
        let (x, y) = (card.x + 7, card.y + 6);
        let who = name_of(dwarf.name, text);
        let status = text.phrase(&phrase!("mine.doing.{}", task_id(dwarf)), &[("name", &who)]);
        canvas.write(&who.name, (x, y), Align::Left, FontFace::Bold, ink::GOLD);
        canvas.write(&status, (x + 56, y), Align::Left, FontFace::Body, ink::TEXT);
        let needs = Need::ALL.map(|need| (id_of(need), dwarf.need(need) as f32 / SATED as f32));
        let others = [
            ("health", dwarf.health as f32 / self.rules.colony.health.0.max(1) as f32),
            ("mood", dwarf.mood.0 as f32 / 100.0),
        ];
        for ((id, share), place) in
            needs.into_iter().chain(others.map(|(id, share)| (id.into(), share))).zip(0..)
        {
            let (x, y) = (x + 76 * (place / 3), y + 14 + 11 * (place % 3));
            canvas.write(&name(text, "gauge", &id), (x, y), Align::Left, FontFace::Body, ink::DIM);
            gauge(canvas, Rect::new(x + 36, y + 1, 34, 5), share);
        }
        canvas.write(
            &text.phrase("mine.zeal", &[("n", &dwarf.zeal(self.rules))]),
            (x + 76, y + 36),
            Align::Left,
            FontFace::Body,
            ink::DIM,
        );
        for (&icon, place) in dwarf.gear.values().filter_map(|good| self.sheets.goods.get(good)).zip(0..) {
            draw_icon(canvas, icon, (card.right() - 14 - 17 * place, y + 11), 18);
        }
        let button = MineButton::Command(MineCommand::SetProfession(dwarf.name, dwarf.profession.next()));
        self.button(
            canvas,
            Rect::new(card.right() - 98, card.bottom() - 24, 92, 18),
            button,
            &name(text, "trade", id_of(dwarf.profession)),
        );
        Some(card.y)
    }
}
