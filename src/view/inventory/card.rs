//! A tooltip that stays on screen: it wraps, then flows into columns, then takes a smaller font.

use super::icon::{BETTER, draw_trend};
use crate::art::{Font, FontFace};
use crate::raster::{Color, Rect};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::shapes::{draw_diamond, draw_outline};

const PADDING: i32 = 6;
const GUTTER: i32 = 10;
const RULE_HEIGHT: i32 = 6;
const TREND_WIDTH: i32 = 11;
/// Kept between the card and the frame's edge, or the thing it describes.
const MARGIN: i32 = 3;
const PAPER: Color = Color::hex(0x100c1a);

#[derive(Debug, Clone, PartialEq)]
pub(super) enum CardLine {
    Title(String),
    Words(String, Color),
    Change { words: String, is_gain: bool },
    Rule,
}

pub(super) struct Card {
    /// Of the title and the border.
    pub color: Color,
    pub lines: Vec<CardLine>,
}

/// One row of a wrapped line, placed from the card's top left.
struct CardRow<'a> {
    line: &'a CardLine,
    words: &'a str,
    is_first: bool,
    face: FontFace,
    rect: Rect,
}

impl CardLine {
    fn words(&self) -> &str {
        match self {
            Self::Title(words) | Self::Words(words, _) | Self::Change { words, .. } => words,
            Self::Rule => " ",
        }
    }

    fn indent(&self) -> i32 {
        if matches!(self, Self::Change { .. }) { TREND_WIDTH } else { 0 }
    }
}

impl Card {
    /// Draws it to one side of `subject`, and returns where.
    pub fn draw(&self, canvas: &mut Canvas, subject: Rect) -> Rect {
        let room = canvas.bounds().inset(MARGIN);
        let rows =
            self.fit(&canvas.art.font, canvas.face(), room.inset(PADDING), canvas.text.get("list.cut_short"));
        let (width, height) = extent(&rows);
        let rect = place((width + 2 * PADDING, height + 2 * PADDING), subject, room);
        let border = self.color.mix(PAPER, 0.45);
        canvas.list.shade(rect.inset(-1).offset(2, 2), ink::NIGHT, 150);
        canvas.list.fill(rect.inset(-1), ink::NIGHT);
        canvas.list.fill(rect, PAPER);
        for row in rows.iter().filter(|row| matches!(row.line, CardLine::Title(_))) {
            let above = if row.is_first { PADDING } else { 0 };
            let band =
                Rect::new(rect.x, rect.y + PADDING + row.rect.y - above, row.rect.w, row.rect.h + above);
            canvas.list.shade(Rect { w: band.w + 2 * PADDING, ..band }, self.color, 30);
        }
        draw_outline(canvas, rect, border);
        for x in [rect.x, rect.right() - 1] {
            [rect.y, rect.bottom() - 1].into_iter().for_each(|y| draw_diamond(canvas, (x, y), 2, self.color));
        }
        for row in &rows {
            let cell = row.rect.offset(rect.x + PADDING, rect.y + PADDING);
            let color = match *row.line {
                CardLine::Title(_) => self.color,
                CardLine::Words(_, color) => color,
                CardLine::Change { is_gain, .. } => {
                    if row.is_first {
                        draw_trend(canvas, (cell.x + 3, cell.y + cell.h / 2), is_gain);
                    }
                    if is_gain { BETTER } else { ink::DANGER }
                }
                CardLine::Rule => {
                    canvas.list.shade(Rect::new(cell.x, cell.y + cell.h / 2, cell.w, 1), border, 130);
                    continue;
                }
            };
            canvas.write_in(row.words, cell.offset(row.line.indent(), 0), Align::Left, row.face, color);
        }
        rect
    }

    /// The first arrangement that fits in `room`. If none does, the last is cut short.
    fn fit<'a>(&'a self, font: &Font, face: FontFace, room: Rect, ellipsis: &'a str) -> Vec<CardRow<'a>> {
        let columns = |count: i32| (room.w - (count - 1) * GUTTER) / count;
        let large =
            [(face, columns(2)), (face, columns(2) * 4 / 3)].into_iter().filter(|_| face == FontFace::Large);
        let mut rows = Vec::new();
        for (face, width) in large.chain([(FontFace::Body, 190.min(room.w)), (FontFace::Body, columns(3))]) {
            rows = self.flow(font, face, width, room.h);
            if extent(&rows).0 <= room.w {
                return rows;
            }
        }
        rows.retain(|row| row.rect.right() <= room.w);
        rows.last_mut().into_iter().for_each(|last| last.words = ellipsis);
        rows
    }

    /// Wraps the lines to `width`, starting a new column whenever one reaches `height`.
    fn flow(&self, font: &Font, face: FontFace, width: i32, height: i32) -> Vec<CardRow<'_>> {
        let mut rows = Vec::new();
        for line in &self.lines {
            let face = if matches!(line, CardLine::Title(_)) && face == FontFace::Body {
                FontFace::Bold
            } else {
                face
            };
            let row_height = if *line == CardLine::Rule { RULE_HEIGHT } else { face.line_height() };
            for (index, words) in font.wrap(line.words(), face, width - line.indent()).enumerate() {
                let rect = Rect::new(0, 0, font.width(words, face) + line.indent(), row_height);
                rows.push(CardRow { line, words, is_first: index == 0, face, rect });
            }
        }
        let widest = rows.iter().map(|row| row.rect.w).max().unwrap_or(0);
        let (mut x, mut y) = (0, 0);
        for row in &mut rows {
            if y + row.rect.h > height {
                (x, y) = (x + widest + GUTTER, 0);
            }
            row.rect = Rect::new(x, y, widest, row.rect.h);
            y += row.rect.h;
        }
        rows
    }
}

fn extent(rows: &[CardRow]) -> (i32, i32) {
    rows.iter()
        .fold((0, 0), |(width, height), row| (width.max(row.rect.right()), height.max(row.rect.bottom())))
}

/// On the side of `subject` that has more room.
fn place((width, height): (i32, i32), subject: Rect, room: Rect) -> Rect {
    let goes_left = subject.x - room.x > room.right() - subject.right();
    let x = if goes_left { subject.x - width - 2 * MARGIN } else { subject.right() + 2 * MARGIN };
    let y = subject.y + (subject.h - height) / 2;
    Rect::new(
        x.min(room.right() - width).max(room.x),
        y.min(room.bottom() - height).max(room.y),
        width,
        height,
    )
}
