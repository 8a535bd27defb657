//! The colony's log: its latest lines under the alerts, and all of them in a panel.

use super::{BAR, MineHud, clock, draw_icon, name_of};
use crate::art::FontFace;
use crate::content::units::Ticks;
use crate::content::{Noun, Phrase, Text, phrase};
use crate::raster::Rect;
use crate::sim::mine::{Cell, LogLine};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::mine::controls::MineButton;

const ROW: i32 = 13;
const WIDTH: i32 = 480;
const PADDING: i32 = 11;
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

impl MineHud<'_> {
    pub(super) fn draw_news(&mut self, canvas: &mut Canvas, area: Rect) {
        let (mine, lasts) = (self.mine, NEWS.1.0 * u32::from(self.mine.speed.clamp(1, 4)));
        let fresh =
            mine.log.iter().rev().take(NEWS.0).take_while(|line| mine.age.saturating_sub(line.age) < lasts);
        let mut top = area.y;
        for line in fresh {
            let (words, font) = (sentence(line, canvas.text), &canvas.art.font);
            let widths = font
                .wrap(&words, FontFace::Body, area.w - ROW - 6)
                .map(|row| font.width(row, FontFace::Body));
            let (width, rows) = widths.fold((0, 0), |(widest, rows), width| (width.max(widest), rows + 1));
            let rect = Rect::new(area.x, top, width + ROW + 6, rows * ROW);
            top = rect.bottom();
            self.plate(canvas, rect);
            self.draw_line(canvas, rect, line, &words);
        }
    }

    fn draw_line(&mut self, canvas: &mut Canvas, rect: Rect, line: &LogLine, words: &str) {
        let is_focused = self.controls.buttons.add(rect, MineButton::LogLine(line.age, line.at));
        if is_focused {
            canvas.list.fill(rect, ink::HIGHLIGHT);
        }
        let middle = (rect.x + ROW / 2 + 1, rect.y + ROW / 2);
        match line.is_bad {
            true => draw_icon(canvas, (self.state.icons.danger, 0), middle, ROW),
            false => canvas.list.fill(Rect::new(middle.0 - 1, middle.1 - 1, 2, 2), ink::GILT),
        }
        let (font, color) = (&canvas.art.font, if is_focused { ink::GOLD } else { ink::TEXT });
        let tops =
            (rect.y + (ROW - FontFace::Body.capital_height()) / 2..rect.bottom()).step_by(ROW as usize);
        for (row, top) in font.wrap(words, FontFace::Body, rect.w - ROW - 6).zip(tops) {
            font.draw(canvas.list, row, rect.x + ROW + 2, top, FontFace::Body, color);
        }
    }

    /// The newest first. Returns its top.
    pub(super) fn draw_log(&mut self, canvas: &mut Canvas, page: usize) -> i32 {
        let (mine, text) = (self.mine, canvas.text);
        let most = ((canvas.height - BAR - 110) / ROW).clamp(1, MOST_ROWS);
        let rows = (mine.log.len() as i32).clamp(1, most);
        let height = 22 + rows * ROW + 2 * PADDING;
        let panel = Rect::new((canvas.width - WIDTH) / 2, canvas.height - BAR - height, WIDTH, height);
        canvas.panel(panel);
        self.controls.panels.push(panel);
        let (inner, pages) = (panel.inset(PADDING), mine.log.len().div_ceil(rows as usize).max(1));
        let (head, page) = (Rect { h: 17, ..inner }, page.min(pages - 1));
        canvas.write_in(text.get("mine.panel.log"), head, Align::Left, FontFace::Bold, ink::GOLD);
        let row = |place: i32| Rect::new(inner.x, inner.y + 22 + place * ROW, inner.w, ROW);
        if mine.log.is_empty() {
            canvas.write_in(
                text.get("mine.panel.log.empty"),
                row(0),
                Align::Centre,
                FontFace::Body,
                ink::DIM,
            );
        }
        for (line, place) in mine.log.iter().rev().skip(page * rows as usize).zip(0..rows) {
            let row = row(place);
            canvas.list.shade(row, ink::STRIPE, if place % 2 == 0 { 255 } else { 0 });
            canvas.write_in(
                &clock(Ticks(line.age), text),
                Rect { w: 36, ..row },
                Align::Right,
                FontFace::Body,
                ink::DIM,
            );
            self.draw_line(canvas, Rect { x: row.x + 40, w: row.w - 40, ..row }, line, &sentence(line, text));
        }
        let button = |from_right: i32, w| Rect { x: head.right() - from_right, w, ..head };
        if pages > 1 {
            let count = text.phrase("mine.panel.page", &[("n", &(page + 1)), ("all", &pages)]);
            canvas.write_in(&count, button(164, 52), Align::Centre, FontFace::Body, ink::TEXT);
            for (from_right, to, key) in
                [(214, page + pages - 1, "mine.panel.newer"), (112, page + 1, "mine.panel.older")]
            {
                self.button(canvas, button(from_right, 50), MineButton::LogPage(to % pages), text.get(key));
            }
        }
        self.button(canvas, button(50, 50), MineButton::Back, text.get("menu.back"));
        panel.y
    }

    /// The whole of a line that may have been cut short.
    pub(super) fn describe_line(&self, age: u32, at: Cell, text: &Text) -> Option<Phrase> {
        let line = self.mine.log.iter().rfind(|line| (line.age, line.at) == (age, at))?;
        Some(text.phrase("mine.panel.log.hint", &[("line", &sentence(line, text))]))
    }
}
