//! The words about whatever has the focus. They have a plate of their own, so they cover nothing.

use smallvec::SmallVec;

use crate::art::{Font, FontFace};
use crate::content::Phrase;
use crate::raster::{Color, Rect};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::shapes::draw_diamond;
use crate::view::socket::{IconSocket, SocketShape, SocketState};

const ICON: i32 = 34;
/// In a narrower caption, the words need all the room.
const ROOM_FOR_ICON: i32 = 430;
const BULLET_WIDTH: i32 = 10;
/// Lines this close still do not touch.
const TIGHT_LINE: i32 = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum CaptionStyle {
    Effect,
    /// A bonus that has been earned, or is still to earn.
    Bonus {
        is_earned: bool,
    },
    Warning,
    /// What choosing it would do.
    Prompt,
    Refusal,
    Remark,
}

pub(super) struct Caption {
    pub title: Phrase,
    /// Beside the title.
    pub note: Phrase,
    /// The name of a sheet, and its setting.
    pub icon: Option<(Phrase, SocketShape)>,
    pub lines: SmallVec<[(CaptionStyle, Phrase); 4]>,
}

/// One row of a wrapped line, placed from the caption's top left.
struct CaptionRow<'a> {
    words: &'a str,
    at: (i32, i32),
    face: FontFace,
    color: Color,
    /// Whether its bullet is filled, if it has one.
    bullet: Option<bool>,
}

type CaptionRows<'a> = SmallVec<[CaptionRow<'a>; 12]>;

impl CaptionStyle {
    fn color(self) -> Color {
        match self {
            Self::Effect | Self::Bonus { is_earned: true } => ink::TEXT,
            Self::Bonus { is_earned: false } | Self::Remark => ink::DIM,
            Self::Warning => Color::hex(0xffab78),
            Self::Prompt => Color::hex(0x9be060),
            Self::Refusal => ink::DANGER,
        }
    }
}

impl Caption {
    pub fn new(title: impl Into<Phrase>, note: impl Into<Phrase>) -> Self {
        Self { title: title.into(), note: note.into(), icon: None, lines: SmallVec::new() }
    }

    pub fn with_icon(self, icon: impl Into<Phrase>, shape: SocketShape) -> Self {
        Self { icon: Some((icon.into(), shape)), ..self }
    }

    pub fn add(&mut self, style: CaptionStyle, words: impl Into<Phrase>) {
        self.lines.push((style, words.into()));
    }

    /// Takes the largest letters that fit. What fits in none is cut off.
    pub fn draw(&self, canvas: &mut Canvas, mut room: Rect, face: FontFace) {
        let needs = if face == FontFace::Large { ROOM_FOR_ICON * 3 / 2 } else { ROOM_FOR_ICON };
        if let Some((icon, shape)) = self.icon.as_ref().filter(|_| room.w >= needs) {
            let rect = Rect::new(room.x + 4, room.y + (room.h - ICON) / 2, ICON, ICON);
            IconSocket { rect, shape: *shape, icon: Some(icon), state: SocketState::Filled }.draw(canvas);
            room = Rect { x: room.x + ICON + 14, w: room.w - ICON - 16, ..room };
        }
        for row in self.fit(&canvas.art.font, [face, canvas.small_face()], room) {
            let (x, y) = (room.x + row.at.0, room.y + row.at.1);
            if y + row.face.capital_height() > room.bottom() {
                break;
            }
            if let Some(is_filled) = row.bullet {
                let middle = (x - BULLET_WIDTH + 3, y + row.face.capital_height() / 2);
                draw_diamond(canvas, middle, 3, if is_filled { ink::GOLD } else { ink::DIM });
                draw_diamond(canvas, middle, 2, if is_filled { ink::GOLD } else { ink::NIGHT });
            }
            canvas.write(row.words, (x, y), Align::Left, row.face, row.color);
        }
    }

    fn fit(&self, font: &Font, [face, small]: [FontFace; 2], room: Rect) -> CaptionRows<'_> {
        let large = [[face; 2], [face, small], [small; 2], [small, FontFace::Body]];
        let large = large.into_iter().filter(|[main, _]| *main != FontFace::Body);
        let mut tries = large.chain([[FontFace::Body; 2]]).map(|faces| self.flow(font, faces, room.w, 1));
        let fits = |rows: &CaptionRows| rows.iter().all(|row| row.at.1 + row.face.capital_height() < room.h);
        tries.find(fits).unwrap_or_else(|| self.flow(font, [FontFace::Body; 2], room.w, -1))
    }

    /// The title and the effects are in `main`. `leading` is added to the height of each row of small letters.
    fn flow(&self, font: &Font, [main, lesser]: [FontFace; 2], width: i32, leading: i32) -> CaptionRows<'_> {
        let heading = main.bold();
        let step = |face: FontFace| {
            face.line_height()
                + match face {
                    FontFace::Large => -2,
                    FontFace::Medium => -1,
                    _ => leading,
                }
        };
        let words = font.truncate(&self.title, heading, width);
        let mut rows = CaptionRows::new();
        rows.push(CaptionRow { words, at: (0, 0), face: heading, color: ink::GOLD, bullet: None });
        let (x, mut y) = (width - font.width(&self.note, lesser), step(heading));
        let is_beside = x >= font.width(words, heading) + 10;
        if is_beside {
            let at = (x, heading.capital_height() - lesser.capital_height());
            rows.push(CaptionRow { words: &self.note, at, face: lesser, color: ink::DIM, bullet: None });
        }
        let note = (!is_beside).then_some((CaptionStyle::Remark, &self.note));
        for (style, line) in note.into_iter().chain(self.lines.iter().map(|(style, line)| (*style, line))) {
            let face = if style == CaptionStyle::Effect { main } else { lesser };
            let mut bullet =
                if let CaptionStyle::Bonus { is_earned } = style { Some(is_earned) } else { None };
            let x = bullet.map_or(0, |_| BULLET_WIDTH);
            for words in font.wrap(line, face, width - x) {
                rows.push(CaptionRow {
                    words,
                    at: (x, y),
                    face,
                    color: style.color(),
                    bullet: bullet.take(),
                });
                y += step(face);
            }
        }
        rows
    }
}

/// As many rows of small letters as fit, halfway down `rect`.
pub(super) fn write_wrapped(canvas: &mut Canvas, words: &str, rect: Rect, align: Align, color: Color) {
    let face = canvas.small_face();
    if face != FontFace::Body && canvas.art.font.width(words, face) <= rect.w {
        return canvas.write_in(words, rect, align, face, color);
    }
    let rows: SmallVec<[&str; 4]> =
        canvas.art.font.wrap(words, FontFace::Body, rect.w).take((rect.h / TIGHT_LINE) as usize).collect();
    #[cfg(test)]
    crate::art::drawn_text::note_cut_if(
        canvas.art.font.wrap(words, FontFace::Body, rect.w).count() > rows.len(),
        words,
        || format!("does not fit in {}x{}", rect.w, rect.h),
    );
    let top = rect.y + (rect.h - TIGHT_LINE * rows.len() as i32) / 2;
    for (row, y) in rows.into_iter().zip((top..).step_by(TIGHT_LINE as usize)) {
        canvas.write_in(row, Rect { y, h: TIGHT_LINE, ..rect }, align, FontFace::Body, color);
    }
}
