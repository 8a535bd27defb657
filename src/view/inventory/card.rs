//! A tooltip that stays on screen: it wraps, then flows into columns, then takes a smaller font. At a counter
//! it has a place of its own instead, and is fitted to that.

use super::icon::{BETTER, draw_enlarged_trend};
use crate::art::{Font, FontFace};
use crate::raster::{Color, Rect};
use crate::view::canvas::{Align, Canvas, Ruler, ink};
use crate::view::shapes::{draw_diamond, draw_outline};

const PADDING: i32 = 6;
const GUTTER: i32 = 10;
const RULE_HEIGHT: i32 = 6;
const TREND_WIDTH: i32 = 11;
/// Kept between the card and the frame's edge, or the thing it describes.
const MARGIN: i32 = 3;
const PAPER: Color = Color::hex(0x100c1a);

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum CardLine {
    Title(String),
    Words(String, Color),
    /// Flavour or a footnote, which is the first to go when room is short.
    Aside(String, Color),
    Change {
        words: String,
        is_gain: bool,
    },
    Rule,
}

pub(crate) struct Card {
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
            Self::Title(words)
            | Self::Words(words, _)
            | Self::Aside(words, _)
            | Self::Change { words, .. } => words,
            Self::Rule => " ",
        }
    }

    fn indent(&self, face: FontFace) -> i32 {
        if matches!(self, Self::Change { .. }) {
            TREND_WIDTH + 7 * i32::from(face == FontFace::Large)
        } else {
            0
        }
    }

    /// Wrapped to `width`, and not yet placed.
    fn rows<'a>(&'a self, font: &Font, face: FontFace, width: i32) -> impl Iterator<Item = CardRow<'a>> {
        let face =
            if matches!(self, Self::Title(_)) && face == FontFace::Body { FontFace::Bold } else { face };
        let height = if *self == Self::Rule { RULE_HEIGHT } else { face.line_height() };
        font.wrap(self.words(), face, width - self.indent(face)).enumerate().map(move |(index, words)| {
            let rect = Rect::new(0, 0, font.width(words, face) + self.indent(face), height);
            CardRow { line: self, words, is_first: index == 0, face, rect }
        })
    }
}

impl Card {
    /// Draws it to one side of `subject`, and returns where. It covers as little of `keep_clear` as it can.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        subject: Rect,
        keep_clear: impl Iterator<Item = Rect> + Clone,
    ) -> Rect {
        let room = canvas.bounds().inset(MARGIN);
        let rows = self.fit(canvas.ruler(), room.inset(PADDING), canvas.text.get("list.cut_short"));
        let (rows, rect) = self.keep_off(&canvas.art.font, rows, subject, room, keep_clear);
        let border = self.color.mix(PAPER, 0.45);
        canvas.list.shade(rect.inset(-1).offset(2, 2), ink::NIGHT, 150);
        canvas.list.fill(rect.inset(-1), ink::NIGHT);
        canvas.list.fill(rect, PAPER);
        #[cfg(test)]
        crate::art::drawn_text::note_panel(rect);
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
        self.draw_rows(canvas, &rows, (rect.x + PADDING, rect.y + PADDING));
        rect
    }

    /// Places `rows`. If they are so tall that they cover some of `keep_clear`, the card grows sideways instead: wider,
    /// then in two columns, then without its asides.
    fn keep_off<'a>(
        &'a self,
        font: &Font,
        rows: Vec<CardRow<'a>>,
        subject: Rect,
        room: Rect,
        keep_clear: impl Iterator<Item = Rect> + Clone,
    ) -> (Vec<CardRow<'a>>, Rect) {
        let placed = |rows: Vec<CardRow<'a>>| {
            let (width, height) = extent(&rows);
            (rows, place((width + 2 * PADDING, height + 2 * PADDING), subject, room, keep_clear.clone()))
        };
        let mut best = placed(rows);
        let face = best.0.last().map_or(FontFace::Body, |row| row.face);
        let beside = (subject.x - room.x).max(room.right() - subject.right()) - 2 * MARGIN - 2 * PADDING;
        let in_the_way = keep_clear.clone().filter(|rect| !rect.intersection(best.1).is_empty());
        let Some(floor) = in_the_way.map(|rect| rect.y).filter(|y| *y > room.h / 3).min() else {
            return best;
        };
        let (height, half) = (floor - room.y - MARGIN - 2 * PADDING, (beside - GUTTER) / 2);
        for (width, has_asides) in [(beside, true), (half, true), (beside, false), (half, false)] {
            if covered(best.1, keep_clear.clone()) == 0 {
                break;
            }
            let lines = self.lines.iter().filter(|line| has_asides || !matches!(line, CardLine::Aside(..)));
            let rows = flow(lines, font, face, width, height);
            if extent(&rows).0 <= beside {
                best =
                    std::cmp::min_by_key(best, placed(rows), |(_, rect)| covered(*rect, keep_clear.clone()));
            }
        }
        best
    }

    /// Writes it from the top of `room`, over whatever `backing` draws for the height that it fills. What does not fit
    /// is reached by `scroll`, in pixels, which is kept within bounds. An arrow shows that there is more below.
    pub fn draw_within(
        &self,
        canvas: &mut Canvas,
        room: Rect,
        face: FontFace,
        scroll: &mut i32,
        backing: impl FnOnce(&mut Canvas, i32),
    ) {
        let rows = self.fit_column(
            &canvas.art.font,
            match canvas.finger() {
                Some(_) => [face, canvas.small_face(), canvas.small_face()],
                None => {
                    [face, if canvas.preferences.large_text { face } else { FontFace::Body }, FontFace::Body]
                }
            },
            room,
        );
        let height = extent(&rows).1;
        *scroll = (*scroll).min(height - room.h).max(0);
        backing(canvas, height.min(room.h));
        canvas.list.set_clip(Some(room.inset(-1)));
        self.draw_rows(canvas, &rows, (room.x, room.y - *scroll));
        canvas.list.set_clip(None);
        if height - *scroll > room.h {
            const DOWN: usize = 3;
            canvas.picture_centred(canvas.skin.arrow, DOWN, room.x + room.w / 2, room.bottom() + 4);
        }
    }

    /// The largest letters that fit, with the title and the changes in `least` at the smallest. If none do,
    /// the comparison comes straight after the title, so that it shows.
    fn fit_column<'a>(
        &'a self,
        font: &Font,
        [face, least, small]: [FontFace; 3],
        room: Rect,
    ) -> Vec<CardRow<'a>> {
        let column =
            |lines: &mut dyn Iterator<Item = &'a CardLine>, [main, lesser]: [FontFace; 2], leading: i32| {
                let (mut rows, mut y) = (Vec::new(), 0);
                for line in lines {
                    let is_main = matches!(line, CardLine::Title(_) | CardLine::Change { .. });
                    for row in line.rows(font, if is_main { main } else { lesser }, room.w) {
                        let h = row.rect.h + if row.face == FontFace::Large { -3 } else { leading };
                        rows.push(CardRow { rect: Rect::new(0, y, room.w, h), ..row });
                        y += h;
                    }
                }
                rows
            };
        let is_needed = |line: &&CardLine| !matches!(line, CardLine::Aside(..));
        for faces in [[face; 2], [face, small], [least, small]] {
            let tries = [
                column(&mut self.lines.iter(), faces, 0),
                column(&mut self.lines.iter().filter(is_needed), faces, -1),
            ];
            if let Some(rows) = tries.into_iter().find(|rows| extent(rows).1 <= room.h) {
                return rows;
            }
        }
        let is_rule = |line: &CardLine| *line == CardLine::Rule;
        let first = self.lines.iter().position(is_rule).unwrap_or(0);
        let last = self.lines.iter().rposition(is_rule).unwrap_or(0);
        let parts = [&self.lines[..first], &self.lines[last..], &self.lines[first..last]];
        column(&mut parts.into_iter().flatten(), [least, small], -1)
    }

    fn draw_rows(&self, canvas: &mut Canvas, rows: &[CardRow], (x, y): (i32, i32)) {
        let border = self.color.mix(PAPER, 0.45);
        for row in rows {
            let cell = row.rect.offset(x, y);
            let color = match *row.line {
                CardLine::Title(_) => self.color,
                CardLine::Words(_, color) | CardLine::Aside(_, color) => color,
                CardLine::Change { is_gain, .. } => {
                    if row.is_first {
                        let zoom = if row.face == FontFace::Large { 2 } else { 1 };
                        draw_enlarged_trend(canvas, (cell.x + 3 * zoom, cell.y + cell.h / 2), is_gain, zoom);
                    }
                    if is_gain { BETTER } else { ink::DANGER }
                }
                CardLine::Rule => {
                    canvas.list.shade(Rect::new(cell.x, cell.y + cell.h / 2, cell.w, 1), border, 130);
                    continue;
                }
            };
            canvas.write_in(
                row.words,
                cell.offset(row.line.indent(row.face), 0),
                Align::Left,
                row.face,
                color,
            );
        }
    }

    /// The first arrangement that fits in `room`. If none does, the last is cut short.
    fn fit<'a>(&'a self, ruler: Ruler, room: Rect, ellipsis: &'a str) -> Vec<CardRow<'a>> {
        // In large text a card would hide all of a phone's screen.
        let (font, face) = (ruler.font, if ruler.finger.is_some() { ruler.small_face } else { ruler.face });
        let columns = |count: i32| (room.w - (count - 1) * GUTTER) / count;
        let large = [(face, columns(2)), (face, columns(2) * 4 / 3)]
            .into_iter()
            .filter(|(face, _)| *face != FontFace::Body);
        let mut rows = Vec::new();
        for (face, width) in large.chain([(FontFace::Body, 190.min(room.w)), (FontFace::Body, columns(3))]) {
            rows = flow(self.lines.iter(), font, face, width, room.h);
            if extent(&rows).0 <= room.w {
                return rows;
            }
        }
        rows.retain(|row| row.rect.right() <= room.w);
        rows.last_mut().into_iter().for_each(|last| last.words = ellipsis);
        rows
    }
}

/// Wraps the lines to `width`, starting a new column whenever one reaches `height`.
fn flow<'a>(
    lines: impl Iterator<Item = &'a CardLine>,
    font: &Font,
    face: FontFace,
    width: i32,
    height: i32,
) -> Vec<CardRow<'a>> {
    let mut rows = Vec::from_iter(lines.flat_map(|line| line.rows(font, face, width)));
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

/// The area of `keep_clear` that lies under `card`.
fn covered(card: Rect, keep_clear: impl Iterator<Item = Rect>) -> i32 {
    keep_clear
        .map(|rect| rect.intersection(card))
        .filter(|both| !both.is_empty())
        .map(|both| both.w * both.h)
        .sum()
}

fn extent(rows: &[CardRow]) -> (i32, i32) {
    rows.iter()
        .fold((0, 0), |(width, height), row| (width.max(row.rect.right()), height.max(row.rect.bottom())))
}

/// On the side of `subject` that has more room, and as near level with it as `keep_clear` allows.
fn place(
    (width, height): (i32, i32),
    subject: Rect,
    room: Rect,
    keep_clear: impl Iterator<Item = Rect> + Clone,
) -> Rect {
    let goes_left = subject.x - room.x > room.right() - subject.right();
    let x = if goes_left { subject.x - width - 2 * MARGIN } else { subject.right() + 2 * MARGIN };
    let level = subject.y + (subject.h - height) / 2;
    let at = |y: i32| {
        Rect::new(
            x.min(room.right() - width).max(room.x),
            y.min(room.bottom() - height).max(room.y),
            width,
            height,
        )
    };
    let cost = |card: &Rect| (covered(*card, keep_clear.clone()), (card.y - level).abs());
    let beside = keep_clear.clone().flat_map(|rect| [rect.y - height - MARGIN, rect.bottom() + MARGIN]);
    beside.chain([level]).map(at).min_by_key(cost).unwrap_or(at(level))
}
