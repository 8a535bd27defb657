//! What the counters are written on: slates in wooden frames, tags and buttons.

use crate::art::FontFace;
use crate::raster::{Color, Rect};
use crate::view::canvas::{Align, ButtonState, Canvas, ink};

/// The palette's ramp of wood, from dark to light.
pub(crate) const WOOD: [Color; 6] = [
    Color::hex(0x160f14),
    Color::hex(0x2c1c1c),
    Color::hex(0x472d22),
    Color::hex(0x66432a),
    Color::hex(0x875f37),
    Color::hex(0xa98049),
];
pub(crate) const CHALK: Color = Color::hex(0xcbc2ad);
const SLATE: Color = Color::hex(0x12141f);
const FADED: Color = Color::hex(0x7b7272);
/// What a slate's frame takes of each side.
pub(crate) const FRAME: i32 = 4;
/// A frame this tall is shown pixel for pixel, so the counters take large letters whatever the settings say.
pub(crate) const TALL_FRAME: i32 = 520;

pub(crate) fn reading_face(canvas: &Canvas) -> FontFace {
    if canvas.height >= TALL_FRAME { FontFace::Large } else { canvas.face() }
}

/// Lines are set closer than usual.
pub(crate) fn line_pitch(face: FontFace) -> i32 {
    face.line_height() * 10 / 11
}

/// A board of `wood`, which is a step of [`WOOD`], lit from the upper left.
pub(crate) fn draw_board(canvas: &mut Canvas, rect: Rect, wood: usize) {
    canvas.list.fill(rect, WOOD[0]);
    let body = rect.inset(1);
    canvas.list.fill(body, WOOD[wood - 1]);
    canvas.list.fill(Rect { w: body.w - 1, h: body.h - 1, ..body }, WOOD[wood + 1]);
    canvas.list.fill(body.inset(1), WOOD[wood]);
}

pub(crate) fn draw_slate(canvas: &mut Canvas, rect: Rect) {
    #[cfg(test)]
    crate::art::drawn_text::note_panel(rect);
    canvas.list.shade(rect.offset(2, 3), ink::NIGHT, 110);
    draw_board(canvas, rect, 4);
    canvas.list.fill(rect.inset(FRAME), WOOD[0]);
    canvas.list.fill(rect.inset(FRAME + 1), SLATE);
    for (x, y) in
        [rect.x + 1, rect.right() - 4].into_iter().flat_map(|x| [(x, rect.y + 1), (x, rect.bottom() - 4)])
    {
        canvas.list.fill(Rect::new(x, y, 3, 3), ink::GILT);
        canvas.list.fill(Rect::new(x, y, 2, 2), ink::GOLD);
    }
}

/// A label just wide enough for its words, in the middle of `room`.
pub(crate) fn draw_tag(canvas: &mut Canvas, words: &str, room: Rect, color: Color) {
    let font = &canvas.art.font;
    let is_large = room.h >= 18 && font.width(words, FontFace::Large) + 4 <= room.w;
    let small = Some(canvas.small_face())
        .filter(|&face| face.line_height() <= room.h && font.width(words, face) + 4 <= room.w);
    let face = if is_large { FontFace::Large } else { small.unwrap_or(FontFace::Body) };
    let words = font.truncate(words, face, room.w - 2);
    let w = (font.width(words, face) + 8).min(room.w);
    let tag = Rect { x: room.x + (room.w - w) / 2, w, ..room };
    canvas.list.fill(tag, WOOD[4]);
    canvas.list.fill(tag.inset(1), WOOD[0]);
    canvas.write_in(words, tag, Align::Centre, face, color);
}

pub(crate) fn draw_button(canvas: &mut Canvas, rect: Rect, words: &str, is_focused: bool, is_useful: bool) {
    canvas.button(rect, ButtonState::focused_if(is_focused));
    let fits =
        |face: &FontFace| canvas.art.font.width(words, *face) <= rect.w - 8 && face.line_height() <= rect.h;
    let faces = [reading_face(canvas).bold(), canvas.small_face().bold(), FontFace::Bold];
    let face = faces.into_iter().find(fits).unwrap_or(FontFace::Body);
    let color = match (is_useful, is_focused) {
        (false, _) => FADED,
        (true, true) => ink::BRIGHT,
        (true, false) => ink::TEXT,
    };
    canvas.write_in(canvas.art.font.truncate(words, face, rect.w - 4), rect, Align::Centre, face, color);
}

/// `face` if the words fit `room` in it with none of them split, or else a smaller one, and the size that they take.
pub(crate) fn largest_face(
    canvas: &Canvas,
    words: &str,
    room: Rect,
    face: FontFace,
) -> (FontFace, (i32, i32)) {
    let font = &canvas.art.font;
    let size = |face: FontFace| {
        let grow = |(width, height): (i32, i32), line| {
            (width.max(font.width(line, face)), height + line_pitch(face))
        };
        font.wrap(words, face, room.w).fold((0, 0), grow)
    };
    let fits = |&face: &FontFace| {
        size(face).1 <= room.h && words.split(' ').all(|word| font.width(word, face) <= room.w)
    };
    let small = if face == FontFace::Large { canvas.small_face() } else { face };
    let face = [face, small].into_iter().find(fits).unwrap_or(FontFace::Body);
    (face, size(face))
}

/// Wraps the words from the top left of `room`, and shows only their first `shown` bytes.
pub(crate) fn write_block(
    canvas: &mut Canvas,
    words: &str,
    shown: usize,
    room: Rect,
    face: FontFace,
    color: Color,
) {
    let font = &canvas.art.font;
    for (line, row) in font.wrap(words, face, room.w).zip(0..) {
        let start = line.as_ptr().addr() - words.as_ptr().addr();
        let y = room.y + row * line_pitch(face) + (line_pitch(face) - face.capital_height()) / 2;
        font.draw(
            canvas.list,
            line.get(..shown.saturating_sub(start)).unwrap_or(line),
            room.x,
            y,
            face,
            color,
        );
    }
}

/// Wraps the words halfway down `room`, in `face` if they fit.
pub(crate) fn write_largest(canvas: &mut Canvas, words: &str, room: Rect, face: FontFace, color: Color) {
    let (face, (_, height)) = largest_face(canvas, words, room, face);
    write_block(canvas, words, words.len(), room.offset(0, (room.h - height) / 2), face, color);
}
