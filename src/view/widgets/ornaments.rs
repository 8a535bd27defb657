//! Headings, labels and marks that the screens with a layout of their own share.

use crate::art::FontFace;
use crate::raster::{Color, Rect};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::shapes::draw_diamond;

pub(crate) fn middle(rect: Rect) -> (i32, i32) {
    (rect.x + rect.w / 2, rect.y + rect.h / 2)
}

/// The player's face if `words` fit in `width` that way, and otherwise `fallback`.
fn fitting_face(canvas: &Canvas, words: &str, width: i32, fallback: FontFace) -> FontFace {
    let fits = |face: &FontFace| *face != FontFace::Body && canvas.art.font.width(words, *face) <= width;
    [canvas.face(), canvas.small_face()].into_iter().find(fits).unwrap_or(fallback)
}

pub(crate) fn write_fitted(canvas: &mut Canvas, words: &str, rect: Rect, align: Align, color: Color) {
    let face = fitting_face(canvas, words, rect.w, FontFace::Bold);
    canvas.write_in(canvas.art.font.truncate(words, face, rect.w), rect, align, face, color);
}

/// A name at the left and a note at the right, joined by a gilt rule.
pub(crate) fn draw_heading(canvas: &mut Canvas, rect: Rect, name: &str, note: &str) {
    let name_face = fitting_face(canvas, name, rect.w * 2 / 3, FontFace::Bold);
    let room = rect.w - canvas.art.font.width(note, FontFace::Body) - 4;
    let name = canvas.art.font.truncate(name, name_face, room);
    let start = rect.x + canvas.art.font.width(name, name_face) + 8;
    let note_face = match name_face {
        FontFace::Large | FontFace::Medium => {
            fitting_face(canvas, note, rect.right() - start - 8, FontFace::Body)
        }
        _ => FontFace::Body,
    };
    let end = rect.right() - if note.is_empty() { 3 } else { canvas.art.font.width(note, note_face) + 8 };
    canvas.write_in(name, rect, Align::Left, name_face, ink::GOLD);
    canvas.write_in(note, rect, Align::Right, note_face, ink::TEXT);
    if end - start > 12 {
        let y = middle(rect).1 - 1;
        canvas.list.fill(Rect::new(start, y, end - start, 1), ink::DULL_GILT);
        [start, end].into_iter().for_each(|x| draw_diamond(canvas, (x, y), 2, ink::GILT));
    }
}

/// The four corners of `rect`: the focus of a player with no pointer.
pub(crate) fn draw_brackets(canvas: &mut Canvas, rect: Rect) {
    const ARM: i32 = 5;
    for (width, height) in [(ARM, 2), (2, ARM)] {
        for x in [rect.x, rect.right() - width] {
            for y in [rect.y, rect.bottom() - height] {
                canvas.list.fill(Rect::new(x, y, width, height), ink::BRIGHT);
            }
        }
    }
}

pub(crate) fn shade_ellipse(
    canvas: &mut Canvas,
    (x, y): (i32, i32),
    (across, down): (i32, i32),
    color: Color,
    alpha: u8,
) {
    for row in -down..=down {
        let half = (across * across * (down * down + down - row * row) / (down * down + down)).isqrt();
        canvas.list.shade(Rect::new(x - half, y + row, 2 * half, 1), color, alpha);
    }
}
