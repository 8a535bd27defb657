//! The picture of a stall: its canopy, its sign, its set and its table, with the keeper among them.

use smallvec::SmallVec;

use super::layout::{StallLayout, TABLE_TOP};
use crate::art::{Art, FontFace};
use crate::content::village::Counter;
use crate::content::{id_of, phrase};
use crate::raster::{Paint, Rect};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::speaker::PORTRAIT_SIDE;
use crate::view::village::counter::Keeper;
use crate::view::village::counter::slate::{WOOD, draw_board};

/// Draws a frame of the sheet `counter/NAME`. It is not prefetched, since a visit to the village may never show it.
pub(super) fn draw_piece(canvas: &mut Canvas, name: &str, frame: usize, (x, y): (i32, i32), paint: Paint) {
    if let Some(sheet) = canvas.art.borrow_sheet(&phrase!("counter/{name}")) {
        canvas.list.sprite_with(canvas.art[sheet].cell(0, frame).body, x, y, paint);
    }
}

pub(super) fn enlarged(zoom: i32) -> Paint {
    Paint::new().scale(100 * zoom as u16)
}

fn size_of(art: &Art, name: &str) -> Option<(i32, i32)> {
    Some(art[art.borrow_sheet(&phrase!("counter/{name}"))?].size())
}

pub(super) fn draw(canvas: &mut Canvas, counter: Counter, layout: &StallLayout, keeper: &Keeper) {
    let (origin, zoom) = (layout.stall.origin, layout.stall.zoom);
    let [set, canopy, table] = ["set", "canopy", "table"].map(|part| phrase!("{}/{part}", id_of(counter)));
    let row = |canvas: &mut Canvas, name: &str, frame: usize, y: i32| {
        let width = size_of(canvas.art, name).map_or(canvas.width, |size| zoom * size.0);
        for x in (0..canvas.width).step_by(width as usize) {
            draw_piece(canvas, name, frame, (x, y), enlarged(zoom));
        }
    };
    canvas.list.shade(Rect { h: origin.1, ..canvas.bounds() }, ink::NIGHT, 80);
    draw_piece(canvas, &set, 0, origin, enlarged(zoom));
    keeper.draw(canvas, (origin.0, origin.1 - zoom * PORTRAIT_SIDE), zoom);
    row(canvas, &canopy, 0, 0);
    let height = size_of(canvas.art, &table).map_or(canvas.height, |size| zoom * size.1);
    for y in (origin.1..canvas.height).step_by(height as usize) {
        row(canvas, &table, usize::from(y > origin.1), y);
    }
    // The front is in shadow, so that the trays stand out from it.
    let front = layout.stall.rect(0, TABLE_TOP, 0, 0).y;
    canvas.list.shade(Rect::new(0, front, canvas.width, canvas.height - front), ink::NIGHT, 105);
    draw_piece(canvas, &set, 1, origin, enlarged(zoom));
    draw_sign(canvas, counter, layout);
}

/// The counter's name, hung over the keeper.
fn draw_sign(canvas: &mut Canvas, counter: Counter, layout: &StallLayout) {
    let (key, zoom) = (phrase!("counter.{}", id_of(counter)), layout.stall.zoom);
    let (name, lowest) = (canvas.text.get(&key), layout.stall.rect(0, -102, 90, 0));
    let font = &canvas.art.font;
    let mut faces = [FontFace::Large, canvas.small_face().bold(), FontFace::Bold]
        .into_iter()
        .filter(|face| zoom > 1 || *face != FontFace::Large);
    let fits = |face: &FontFace| name.split(' ').all(|word| font.width(word, *face) <= lowest.w - 8);
    let face = faces.find(fits).unwrap_or(FontFace::Body);
    let lines: SmallVec<[&str; 2]> = font.wrap(name, face, lowest.w - 8).take(2).collect();
    let h = lines.len() as i32 * face.line_height() + 8;
    let sign = Rect { y: (lowest.y - h).min(34 * zoom).max(0), h, ..lowest };
    for x in [sign.x + 10 * zoom, sign.right() - 11 * zoom] {
        canvas.list.fill(Rect::new(x - 1, 0, zoom + 2, sign.y), WOOD[0]);
        canvas.list.fill(Rect::new(x, 0, zoom, sign.y), WOOD[5]);
    }
    draw_board(canvas, sign, 2);
    for (line, row) in lines.into_iter().zip(0..) {
        let rect = Rect { y: sign.y + 4 + row * face.line_height(), h: face.line_height(), ..sign };
        canvas.write_in(line, rect, Align::Centre, face, ink::GOLD);
    }
}
