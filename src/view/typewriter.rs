//! A paragraph that appears letter by letter.

use super::canvas::{Align, Canvas};
use crate::art::FontFace;
use crate::raster::{Color, Rect};

/// A frame this high is shown unscaled, where the small face is hard to read for long.
const TALL_FRAME: i32 = 520;

/// The face for talk and the journal.
pub(super) fn reading_face(canvas: &Canvas) -> FontFace {
    if canvas.height >= TALL_FRAME { FontFace::Large } else { canvas.face() }
}

#[derive(Clone, Copy)]
pub(super) struct TypedParagraph<'a> {
    pub words: &'a str,
    pub face: FontFace,
    pub width: i32,
}

impl<'a> TypedParagraph<'a> {
    /// In `face` if it is then no higher than `max_height`, and otherwise in a smaller one.
    pub fn fitted(canvas: &Canvas, words: &'a str, face: FontFace, (width, max_height): (i32, i32)) -> Self {
        let small =
            if face.line_height() > canvas.small_face().line_height() { canvas.small_face() } else { face };
        let mut tries = [face, small].into_iter().map(|face| Self { words, face, width });
        tries.find(|one| one.height(canvas) <= max_height).unwrap_or(Self {
            words,
            face: FontFace::Body,
            width,
        })
    }

    pub fn height(self, canvas: &Canvas) -> i32 {
        canvas.art.font.wrap(self.words, self.face, self.width).count() as i32 * self.face.line_height()
    }

    /// Draws its first `typed` bytes. It is wrapped and aligned whole, so no word moves as the rest appears.
    pub fn draw(self, canvas: &mut Canvas, (x, y): (i32, i32), align: Align, typed: usize, color: Color) {
        let font = &canvas.art.font;
        for (row, line) in (0..).zip(font.wrap(self.words, self.face, self.width)) {
            let start = line.as_ptr().addr() - self.words.as_ptr().addr();
            let shown = line.get(..typed.saturating_sub(start)).unwrap_or(line);
            let left = align.within(Rect::new(x, y, self.width - font.width(line, self.face), 0));
            font.draw(canvas.list, shown, left, y + row * self.face.line_height(), self.face, color);
        }
    }
}
