//! The pictures on menu pages: figures on their stages, icons in their sockets, and the words that go with them.

mod figure;
mod stage;

pub(crate) use figure::ShownFigure;
pub(crate) use stage::{FigureStage, PaintedBackdrop, StageLight};

use super::canvas::{Align, Canvas, ink};
use super::socket::{IconSocket, SocketShape, SocketState};
use super::widgets::{draw_brackets, draw_heading, middle};
use crate::art::{Art, FontFace};
use crate::content::{FileError, Rules};
use crate::raster::{Color, Rect};

const BUST_WELL: Color = Color::hex(0x2b2239);

#[derive(Debug, Clone)]
pub(crate) enum Exhibit {
    Stage(FigureStage),
    /// The sheet of an icon.
    Icon(String, SocketState),
    Bust(ShownFigure),
    Caption(ExhibitCaption),
    /// A stage with its caption under it.
    Plate(FigureStage, ExhibitCaption),
    /// A wide stage, with a table of names and values beside the figure. The first row is set large.
    Banner(FigureStage, Vec<(String, String)>),
}

/// A name and a note on one line, over a few lines of text.
#[derive(Debug, Clone, Default)]
pub(crate) struct ExhibitCaption {
    pub name: String,
    pub note: String,
    pub text: String,
}

/// Fails if a sheet that the menus would show is missing.
pub(crate) fn find_sheets(art: &Art, rules: &Rules) -> Result<(), FileError> {
    let icons = rules.challenges.handicaps.iter().map(|handicap| &*handicap.icon);
    icons.chain(PaintedBackdrop::sheets()).try_for_each(|name| art.sheet(name).map(drop))
}

impl Exhibit {
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, is_focused: bool) {
        let (side, (x, _)) = (rect.w.min(rect.h) - 2, middle(rect));
        let square = Rect::new(x - side / 2, rect.y + (rect.h - side) / 2, side, side);
        let socket = |icon, state| IconSocket { rect: square, shape: SocketShape::Square, icon, state };
        match self {
            Self::Stage(stage) => stage.draw(canvas, rect, x),
            Self::Icon(icon, state) => socket(Some(icon), *state).draw(canvas),
            Self::Bust(figure) => {
                let state = match () {
                    () if is_focused => SocketState::Filled,
                    () if figure.is_silhouette => SocketState::Empty,
                    () => SocketState::Idle,
                };
                socket(None, state).draw(canvas);
                canvas.list.fill(square.inset(2), if is_focused { ink::HIGHLIGHT } else { BUST_WELL });
                let outer_clip = canvas.narrow_clip(square.inset(2));
                figure.draw_bust(canvas, square.inset(3));
                canvas.list.set_clip(outer_clip);
            }
            Self::Caption(caption) => caption.draw(canvas, rect),
            Self::Plate(stage, caption) => {
                let room = (ExhibitCaption::height(canvas.face(), 4) + 3)
                    .min(rect.h * 2 / 5)
                    .max(ExhibitCaption::height(canvas.small_face(), 3) + 3);
                stage.draw(canvas, Rect { h: rect.h - room, ..rect }, x);
                caption.draw(canvas, Rect { y: rect.bottom() - room + 3, h: room - 3, ..rect });
            }
            Self::Banner(stage, rows) => {
                stage.draw(canvas, rect, rect.x + rect.w / 4);
                draw_table(
                    canvas,
                    Rect { x: rect.right() - rect.w * 2 / 5, w: rect.w * 2 / 5, ..rect }.inset(6),
                    rows,
                );
            }
        }
        if is_focused {
            draw_brackets(
                canvas,
                if matches!(self, Self::Stage(_) | Self::Banner(..)) {
                    rect.inset(-1)
                } else {
                    square.inset(-2)
                },
            );
        }
    }
}

impl ExhibitCaption {
    /// What it needs for so many lines of text.
    pub fn height(face: FontFace, lines: i32) -> i32 {
        (lines + 1) * face.line_height() + 2
    }

    /// Text that is too long for the player's face is set in the small one.
    fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let fits = |face| {
            Self::height(face, canvas.art.font.wrap(&self.text, face, rect.w).count() as i32) <= rect.h
        };
        let face = [canvas.face(), canvas.small_face()]
            .into_iter()
            .find(|&face| fits(face))
            .unwrap_or(FontFace::Body);
        let heading = Rect { h: (canvas.face().capital_height() + 4).max(13), ..rect };
        draw_heading(canvas, heading, &self.name, &self.note);
        let (font, rows) = (&canvas.art.font, (rect.h - heading.h) / face.line_height());
        for (row, line) in (0..rows).zip(font.wrap(&self.text, face, rect.w)) {
            font.draw(
                canvas.list,
                line,
                rect.x,
                heading.bottom() + 2 + row * face.line_height(),
                face,
                ink::TEXT,
            );
        }
    }
}

fn draw_table(canvas: &mut Canvas, rect: Rect, rows: &[(String, String)]) {
    canvas.list.shade(rect, ink::NIGHT, 185);
    let (inside, first) = (rect.inset(4), FontFace::Large.capital_height() + 6);
    let step = (inside.h - first) / (rows.len() as i32 - 1).max(1);
    let small =
        if step > canvas.small_face().capital_height() + 2 { canvas.small_face() } else { FontFace::Body };
    for (index, (name, value)) in (0..).zip(rows) {
        let (row, face, color) = match index {
            0 => (Rect { h: first - 2, ..inside }, FontFace::Large, ink::GOLD),
            _ => (
                Rect { y: inside.y + first + (index - 1) * step, h: step, ..inside },
                small.bold(),
                ink::TEXT,
            ),
        };
        canvas.write_in(name, row, Align::Left, small, ink::DIM);
        canvas.write_in(value, row, Align::Right, face, color);
    }
}
