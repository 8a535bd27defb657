//! The colony's log: its latest lines under the alerts, and all of them in a panel.

use super::pages::{PADDING, below};
use super::{MineHud, bar_top, clock, draw_icon, name_of, pitch};
use crate::content::units::Ticks;
use crate::content::{Noun, Phrase, Text, phrase};
use crate::raster::Rect;
use crate::sim::mine::{Cell, LogLine};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::mine::controls::MineButton;

/// The room before a line, for its mark.
const BULLET: i32 = 13;
const WIDTH: i32 = 480;
const MOST_ROWS: i32 = 12;
/// So many new lines show, each for so long at the usual speed.
const NEWS: (usize, Ticks) = (3, Ticks::seconds(8.0));

pub(in crate::view::mine) fn sentence(line: &LogLine, text: &Text) -> Phrase {
    let who: Noun = line.dwarf.map_or_else(|| text.noun("mine.dwarf.unknown"), |dwarf| name_of(dwarf, text));
    // What it was about may have gone with a mod.
    let topic = line.topic.as_ref().map(|topic| phrase!("mine.{topic}")).filter(|key| text.has(key));
    let key = topic.as_deref().unwrap_or("mine.enemy.unknown");
    let what = Noun { name: text.phrase(key, &[]), ..text.noun(key) };
    text.phrase(&phrase!("mine.log.{}", line.kind), &[("name", &who), ("what", &what)])
}

fn row_height(canvas: &Canvas) -> i32 {
    canvas.small_face().line_height() + 2
}

impl MineHud<'_> {
    /// By touch only the latest line shows, and it takes no touch from the world under it.
    pub(super) fn draw_news(&mut self, canvas: &mut Canvas, area: Rect) {
        let (mine, lasts) = (self.mine, NEWS.1.0 * u32::from(self.mine.speed.clamp(1, 4)));
        let (most, face) = (canvas.finger().map_or(NEWS.0, |_| 1), canvas.small_face());
        let fresh =
            mine.log.iter().rev().take(most).take_while(|line| mine.age.saturating_sub(line.age) < lasts);
        let mut top = area.y;
        for line in fresh {
            let words = sentence(line, canvas.text);
            let (width, height) = canvas.paragraph_size_in(face, &words, area.w - BULLET - 6);
            let rect =
                Rect::new(area.x, top, width + BULLET + 6, height / face.line_height() * row_height(canvas));
            top = rect.bottom();
            canvas.list.shade(rect, ink::NIGHT, 170);
            let is_focused = canvas.finger().is_none() && {
                self.controls.panels.push(rect);
                self.controls.add_button(rect, MineButton::LogLine(line.age, line.at))
            };
            self.draw_line(canvas, rect, (line, &words), is_focused);
        }
    }

    fn draw_line(&self, canvas: &mut Canvas, rect: Rect, (line, words): (&LogLine, &str), is_focused: bool) {
        if is_focused {
            canvas.list.fill(rect, ink::HIGHLIGHT);
        }
        let (face, row, width) = (canvas.small_face(), row_height(canvas), rect.w - BULLET - 6);
        let rows = (canvas.art.font.wrap(words, face, width).count() as i32).min(rect.h / row);
        let top = rect.y + (rect.h - rows * row) / 2;
        let middle = (rect.x + BULLET / 2 + 1, top + row / 2);
        match line.is_bad {
            true => draw_icon(canvas, (self.state.icons.danger, 0), middle, BULLET),
            false => canvas.list.fill(Rect::new(middle.0 - 1, middle.1 - 1, 2, 2), ink::GILT),
        }
        let (font, color) = (&canvas.art.font, if is_focused { ink::GOLD } else { ink::TEXT });
        for (part, place) in font.wrap(words, face, width).zip(0..rows) {
            let y = top + place * row + (row - face.capital_height()) / 2;
            font.draw(canvas.list, part, rect.x + BULLET + 2, y, face, color);
        }
    }

    /// The newest first. Returns its top.
    pub(super) fn draw_log(&mut self, canvas: &mut Canvas, page: usize) -> i32 {
        let (mine, text, face) = (self.mine, canvas.text, canvas.small_face());
        let (panel, head, row_height, button_width) = if canvas.finger().is_some() {
            (canvas.bounds(), pitch(canvas), pitch(canvas), 2 * pitch(canvas) + 12)
        } else {
            let (row, floor) = (row_height(canvas), bar_top(canvas));
            let most = ((floor - 110) / row).clamp(1, MOST_ROWS);
            let height = 22 + (mine.log.len() as i32).clamp(1, most) * row + 2 * PADDING;
            (Rect::new((canvas.width - WIDTH) / 2, floor - height, WIDTH, height), 17, row, 50)
        };
        let inner = self.draw_panel(canvas, panel);
        let (head, list) = (Rect { h: head, ..inner }, below(inner, inner.y + head + 5));
        let rows = (list.h / row_height).max(1);
        let pages = mine.log.len().div_ceil(rows as usize).max(1);
        let page = page.min(pages - 1);
        let title = canvas.finger().map_or(face, |_| canvas.face()).bold();
        canvas.write_in(text.get("mine.panel.log"), head, Align::Left, title, ink::GOLD);
        let row = |place: i32| Rect { y: list.y + place * row_height, h: row_height, ..list };
        if mine.log.is_empty() {
            canvas.write_in(text.get("mine.panel.log.empty"), row(0), Align::Centre, face, ink::DIM);
        }
        let stamp = canvas.finger().map_or(36, |_| 56);
        for (line, place) in mine.log.iter().rev().skip(page * rows as usize).zip(0..rows) {
            let row = row(place);
            canvas.list.shade(row, ink::STRIPE, if place % 2 == 0 { 255 } else { 0 });
            canvas.write_in(
                &clock(Ticks(line.age), text),
                Rect { w: stamp, ..row },
                Align::Right,
                face,
                ink::DIM,
            );
            let rect = Rect { x: row.x + stamp + 4, w: row.w - stamp - 4, ..row };
            let is_focused = self.controls.add_button(rect, MineButton::LogLine(line.age, line.at));
            self.draw_line(canvas, rect, (line, &sentence(line, text)), is_focused);
        }
        let back = Rect { x: head.right() - button_width, w: button_width, ..head };
        if pages > 1 {
            let older = back.offset(-button_width - 12, 0);
            let between = Rect { x: older.x - button_width - 2, w: button_width + 2, ..head };
            let count = text.phrase("mine.panel.page", &[("n", &(page + 1)), ("all", &pages)]);
            canvas.write_in(&count, between, Align::Centre, face, ink::TEXT);
            let newer = Rect { x: between.x - button_width, ..back };
            for (rect, to, key) in
                [(newer, page + pages - 1, "mine.panel.newer"), (older, page + 1, "mine.panel.older")]
            {
                self.button(canvas, rect, MineButton::LogPage(to % pages), text.get(key));
            }
        }
        self.button(canvas, back, MineButton::Back, text.get("menu.back"));
        panel.y
    }

    /// The whole of a line that may have been cut short.
    pub(super) fn describe_line(&self, age: u32, at: Cell, text: &Text) -> Option<Phrase> {
        let line = self.mine.log.iter().rfind(|line| (line.age, line.at) == (age, at))?;
        Some(text.phrase("mine.panel.log.hint", &[("line", &sentence(line, text))]))
    }
}
