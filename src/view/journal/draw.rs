//! Draws the journal's book and its two pages.

use super::entries::{JournalEntry, JournalPicture};
use super::{Journal, JournalButton};
use crate::art::{Font, FontFace};
use crate::content::{Mood, Text};
use crate::raster::{Color, Rect};
use crate::view::canvas::{Align, ButtonState, Canvas, ink};
use crate::view::shapes::{draw_diamond, draw_outline};
use crate::view::speaker::{PORTRAIT_SIDE, Utterance};
use crate::view::typewriter::{TypedParagraph, reading_face};
use crate::view::widgets::{middle, write_fitted};

const LEATHER: Color = Color::hex(0x5a1c24);
/// The font's outline is dark, so the paper is too.
const PAPER: Color = Color::hex(0x3a2c26);
const PAPER_EDGES: [Color; 2] = [Color::hex(0xb09a78), Color::hex(0x66503c)];
const FADED_INK: Color = Color::hex(0xc4b09c);

const STRIP_HEIGHT: i32 = 64;
/// The frames of the skin's arrow.
const ARROWS_ACROSS: [usize; 2] = [0, 1];
const ARROWS_DOWN: [usize; 2] = [2, 3];

enum JournalRow<'a> {
    Heading(&'a str),
    Words(&'a str, Color),
    Gap,
}

/// The height of the row of buttons at the foot of each page, with the gap above them.
fn foot(canvas: &Canvas) -> i32 {
    canvas.finger().unwrap_or(0).max(17) + 3
}

impl Journal {
    pub fn draw(&mut self, canvas: &mut Canvas) {
        let is_large = reading_face(canvas) != FontFace::Body;
        let (width, height) = if is_large { (900, 520) } else { (580, 330) };
        let (width, height) = (width.min(canvas.width - 8), height.min(canvas.height - 8));
        let cover = Rect::new((canvas.width - width) / 2, (canvas.height - height) / 2, width, height);
        let [left, right] = draw_book(canvas, cover);
        self.cover = Some(cover);
        self.buttons.clear();
        self.draw_list(canvas, left);
        self.draw_entry(canvas, right);
        let (w, h) = (canvas.finger().map_or(0, |finger| 3 * finger).max(70), foot(canvas) - 3);
        let close = Rect::new(right.right() - w, right.bottom() - h, w, h);
        self.add_button(canvas, close, JournalButton::Close);
        let face = canvas.finger().map_or(FontFace::Bold, |_| canvas.face().bold());
        canvas.write_in(canvas.text.get("menu.back"), close, Align::Centre, face, ink::TEXT);
    }

    fn is_pointed_at(&self, rect: Rect) -> bool {
        self.pointer.is_some_and(|(x, y)| rect.contains(x, y))
    }

    fn add_button(&mut self, canvas: &mut Canvas, rect: Rect, button: JournalButton) {
        canvas.button(rect, ButtonState::focused_if(self.is_pointed_at(rect)));
        #[cfg(test)]
        crate::view::widgets::drawn_targets::note(rect, || format!("{button:?}"));
        self.buttons.push((rect, button));
    }

    /// Two arrows at the foot of `page`, with a count between them.
    fn add_arrows(
        &mut self,
        canvas: &mut Canvas,
        page: Rect,
        arrows: [(usize, JournalButton); 2],
        (n, all): (usize, usize),
    ) {
        let (w, h) = (canvas.finger().unwrap_or(0).max(22), foot(canvas) - 3);
        let row = Rect::new(page.x, page.bottom() - h, 2 * w + (2 * w).max(60), h);
        for (x, (frame, button)) in [row.x, row.right() - w].into_iter().zip(arrows) {
            let rect = Rect { x, w, ..row };
            self.add_button(canvas, rect, button);
            canvas.picture_enlarged(canvas.skin.arrow, frame, middle(rect), if h > 30 { 2 } else { 1 });
        }
        let count = canvas.text.phrase("journal.count", &[("n", &(n + 1)), ("all", &all)]);
        canvas.write_in(&count, row, Align::Centre, canvas.small_face(), FADED_INK);
    }

    fn draw_list(&mut self, canvas: &mut Canvas, page: Rect) {
        let (text, face, entries) = (canvas.text, reading_face(canvas), &self.entries);
        canvas.write(
            text.get("menu.journal"),
            (middle(page).0, page.y),
            Align::Centre,
            FontFace::Large,
            ink::GOLD,
        );
        let fits = |face: &FontFace| {
            entries.iter().all(|entry| canvas.art.font.width(&entry.title, *face) <= page.w - 19)
        };
        let smaller = [face, canvas.small_face().bold()].into_iter().find(fits).unwrap_or(FontFace::Bold);
        let face = if face == FontFace::Body { face } else { smaller };
        let (top, row_height) = (page.y + 22, (face.line_height() + 3).max(canvas.finger().unwrap_or(0)));
        // A section's heading takes a row, before its first entry.
        let rows = || {
            (0..entries.len()).flat_map(|index| {
                let starts_section = index == 0 || entries[index - 1].section != entries[index].section;
                starts_section.then_some((index, true)).into_iter().chain([(index, false)])
            })
        };
        let room = ((page.bottom() - foot(canvas) - top) / row_height).max(2) as usize;
        let chosen_row = rows().position(|row| row == (self.chosen, false)).unwrap_or(0);
        let (is_long, spare) = (rows().count() > room, rows().count().saturating_sub(room));
        self.dragged = self.dragged.map(|pixels| pixels.clamp(0, spare as i32 * row_height));
        self.row_height = row_height;
        self.first_row = match self.dragged {
            Some(pixels) => ((pixels + row_height / 2) / row_height) as usize,
            None => self
                .first_row
                .max((chosen_row + 1).saturating_sub(room))
                .min(chosen_row.saturating_sub(1))
                .min(spare),
        };
        for (row, (index, is_heading)) in (0..).zip(rows().skip(self.first_row).take(room)) {
            let (rect, entry) =
                (Rect::new(page.x, top + row * row_height, page.w, row_height), &entries[index]);
            if is_heading {
                let face = face.bold();
                canvas.write_in(
                    canvas.art.font.truncate(text.get(entry.section), face, rect.w),
                    rect,
                    Align::Left,
                    face,
                    ink::GOLD,
                );
                continue;
            }
            if index == self.chosen || self.is_pointed_at(rect) {
                canvas.list.shade(rect, ink::GILT, if index == self.chosen { 90 } else { 35 });
            }
            if index == self.chosen {
                draw_outline(canvas, rect, ink::GILT);
            }
            let (x, y) = (rect.x + 8, middle(rect).1);
            match entry.is_done() {
                true => draw_tick(canvas, (x, y)),
                false => draw_diamond(canvas, (x, y), 2, ink::GOLD),
            }
            let words = Rect { x: rect.x + 17, w: rect.w - 19, ..rect };
            let color = if entry.is_done() { FADED_INK } else { ink::BRIGHT };
            canvas.write_in(
                canvas.art.font.truncate(&entry.title, face, words.w),
                words,
                Align::Left,
                face,
                color,
            );
            #[cfg(test)]
            crate::view::widgets::drawn_targets::note(rect, || format!("Entry({index})"));
            self.buttons.push((rect, JournalButton::Entry(index)));
        }
        if is_long {
            let arrows =
                [(ARROWS_DOWN[0], JournalButton::Step(-1)), (ARROWS_DOWN[1], JournalButton::Step(1))];
            self.add_arrows(canvas, page, arrows, (self.chosen, self.entries.len()));
        }
    }

    fn draw_entry(&mut self, canvas: &mut Canvas, page: Rect) {
        let Some(entry) = self.entries.get(self.chosen) else {
            return canvas.paragraph(
                canvas.text.get("journal.empty"),
                page.offset(0, 30),
                Align::Centre,
                FADED_INK,
            );
        };
        let top = draw_header(canvas, entry, page);
        // A phone's page holds few lines, so it takes the smaller of the faces that can be read there.
        let is_enlarged = canvas.small_face() != FontFace::Body;
        let (text, face) =
            (canvas.text, if is_enlarged { canvas.small_face() } else { reading_face(canvas) });
        let room = (page.bottom() - foot(canvas) - top).max(2 * face.line_height());
        let lay = |font: &Font, draw: &mut dyn FnMut(usize, i32, JournalRow)| {
            let (mut leaf, mut y) = (0, 0);
            for row in rows(entry, text, font, face, page.w) {
                // A heading stays with its first line.
                let (height, needs) = match row {
                    JournalRow::Heading(_) => (face.line_height() + 2, 2 * face.line_height() + 2),
                    JournalRow::Words(..) => (face.line_height(), face.line_height()),
                    JournalRow::Gap => (5, i32::MIN / 2),
                };
                if y > 0 && y + needs > room {
                    (leaf, y) = (leaf + 1, 0);
                }
                draw(leaf, top + y, row);
                y += height;
            }
            leaf
        };
        let last = lay(&canvas.art.font, &mut |_, _, _| {});
        self.leaf = self.leaf.min(last);
        let (font, list) = (&canvas.art.font, &mut *canvas.list);
        lay(font, &mut |leaf, y, row| match row {
            _ if leaf != self.leaf => {}
            JournalRow::Heading(name) => {
                let face = face.bold();
                font.draw(list, font.truncate(name, face, page.w), page.x, y, face, ink::GOLD);
            }
            JournalRow::Words(line, color) => font.draw(list, line, page.x, y, face, color),
            JournalRow::Gap => {}
        });
        if last > 0 {
            let arrows =
                [(ARROWS_ACROSS[0], JournalButton::Leaf(-1)), (ARROWS_ACROSS[1], JournalButton::Leaf(1))];
            self.add_arrows(canvas, page, arrows, (self.leaf, last + 1));
        }
    }
}

fn rows<'a>(
    entry: &'a JournalEntry,
    text: &'a Text,
    font: &'a Font,
    face: FontFace,
    width: i32,
) -> impl Iterator<Item = JournalRow<'a>> {
    let passages = entry.passages.iter().filter(|(_, paragraphs)| !paragraphs.is_empty());
    passages.enumerate().flat_map(move |(number, (heading, paragraphs))| {
        let color = if number == 0 || entry.thread.is_none() { ink::BRIGHT } else { FADED_INK };
        let lines = paragraphs.iter().flat_map(move |words| {
            font.wrap(words, face, width)
                .map(move |line| JournalRow::Words(line, color))
                .chain([JournalRow::Gap])
        });
        [JournalRow::Heading(text.get(heading))].into_iter().chain(lines)
    })
}

/// An entry's picture, title and progress. Returns the row at which its words begin.
fn draw_header(canvas: &mut Canvas, entry: &JournalEntry, page: Rect) -> i32 {
    let has_room = page.h >= 11 * reading_face(canvas).line_height() + PORTRAIT_SIDE;
    let (mut title, mut bottom) = (Rect { h: 16, ..page }, page.y);
    match &entry.picture {
        JournalPicture::Strip(name, (x, y)) if has_room => {
            let strip = Rect { h: STRIP_HEIGHT, ..page };
            canvas.list.set_clip(Some(strip));
            if let Some(sheet) = canvas.art.borrow_sheet(name) {
                canvas.picture(sheet, 0, middle(strip).0 - x, middle(strip).1 - y);
            }
            canvas.list.set_clip(None);
            draw_outline(canvas, strip, ink::GILT);
            title.y = strip.bottom() + 4;
        }
        JournalPicture::Portrait(who) if has_room => {
            let frame = Rect::new(page.x + 1, page.y + 1, PORTRAIT_SIDE, PORTRAIT_SIDE);
            let mood = if entry.is_done() { Mood::Glad } else { Mood::Calm };
            canvas.list.shade(frame, ink::NIGHT, 120);
            Utterance { who, mood, line: "", ticks: 0 }.draw_portrait(canvas, (frame.x, frame.y));
            draw_outline(canvas, frame.inset(-1), ink::GILT);
            title = Rect::new(frame.right() + 9, frame.y + 12, page.right() - frame.right() - 9, 16);
            bottom = frame.bottom() + 8;
        }
        _ => {}
    }
    if let JournalPicture::Strip(..) = entry.picture {
        write_fitted(canvas, &entry.title, title, Align::Left, ink::GOLD);
    } else {
        let words = TypedParagraph::fitted(canvas, &entry.title, FontFace::Large, (title.w, 66));
        words.draw(canvas, (title.x, title.y), Align::Left, usize::MAX, ink::GOLD);
        title.h = words.height(canvas);
    }
    let y = title.bottom() + 3;
    canvas.list.fill(Rect::new(title.x, y, title.w, 1), ink::DULL_GILT);
    let (done, all) = entry.progress.unwrap_or_default();
    for step in 0..all {
        let at = (title.x + 5 + step as i32 * 13.min(title.w / all as i32), y);
        draw_diamond(canvas, at, 4, ink::GILT);
        draw_diamond(canvas, at, 3, if step < done { ink::GOLD } else { ink::NIGHT });
    }
    bottom.max(y + 11)
}

fn draw_tick(canvas: &mut Canvas, (x, y): (i32, i32)) {
    for step in -2..5_i32 {
        canvas.list.fill(Rect::new(x - 1 + step, y + 1 - step.abs(), 1, 2), Color::hex(0x9cd060));
    }
}

/// Returns where the two pages may be written on.
fn draw_book(canvas: &mut Canvas, cover: Rect) -> [Rect; 2] {
    canvas.list.shade(canvas.bounds(), ink::NIGHT, 140);
    canvas.list.fill(cover, ink::NIGHT);
    canvas.list.fill(cover.inset(1), LEATHER);
    draw_outline(canvas, cover.inset(2), ink::GILT);
    let (paper, spine) =
        (Rect::new(cover.x + 11, cover.y + 6, cover.w - 22, cover.h - 14), cover.x + cover.w * 9 / 20);
    for sheet in (1..5).rev() {
        let edge = Rect::new(paper.x - sheet, paper.y + sheet, paper.w + 2 * sheet, paper.h - sheet / 2);
        canvas.list.fill(edge, PAPER_EDGES[sheet as usize % 2]);
    }
    canvas.list.fill(paper, PAPER);
    for step in 1..7 {
        let gutter = Rect::new(spine - step * step / 2 - 1, paper.y, step * step + 2, paper.h + 3);
        canvas.list.shade(gutter, ink::NIGHT, 34);
        draw_outline(canvas, paper.inset(step - 1), Color::hex(0x3a2c26 + 0x040302 * (7 - step) as u32));
    }
    canvas.list.fill(Rect::new(spine, paper.y, 1, paper.h + 3), ink::NIGHT);
    for x in [cover.x + 4, cover.right() - 5] {
        for y in [cover.y + 4, cover.bottom() - 5] {
            draw_diamond(canvas, (x, y), 4, ink::GILT);
            draw_diamond(canvas, (x, y), 2, ink::GOLD);
        }
    }
    [(paper.x + 10, spine - 12), (spine + 16, paper.right() - 11)]
        .map(|(left, right)| Rect::new(left, paper.y + 11, right - left, paper.h - 19))
}
