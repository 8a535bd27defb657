//! The title of a new act, over the map, where the Lamp's advance can be seen.

use super::land::LandView;
use super::{BORDER, BoardContext, BoardScreen, LEAVE, strips};
use crate::art::FontFace;
use crate::content::phrase;
use crate::raster::Rect;
use crate::sim::Command;
use crate::view::canvas::{Align, ButtonState, Canvas, ink};
use crate::view::widgets::{FocusGrid, finger_sized};

const HEAD: i32 = 46;

impl BoardScreen {
    pub fn draw_act(&self, canvas: &mut Canvas, cells: &mut FocusGrid<Command>, act: u8, ctx: BoardContext) {
        let (text, window) = (canvas.text, self.frame(canvas, 0).inset(BORDER));
        let (key, middle) = (phrase!("act.{act}"), window.x + window.w / 2);
        let words = Rect { x: window.x + 14, w: window.w - 130, ..window };
        let detail = phrase!("{key}.detail");
        let height = (canvas.paragraph_size(text.get(&detail), words.w).1 + 12)
            .max(36)
            .max(canvas.finger().map_or(0, |finger| finger + 6));
        let (head, foot) =
            (Rect { h: HEAD, ..window }, Rect { y: window.bottom() - height, h: height, ..window });
        let land = LandView::draw(canvas, &self.sheets, window, ctx);
        land.draw_names(canvas, Rect { y: head.bottom(), h: foot.y - head.bottom(), ..window }, ctx);
        strips::draw_band(canvas, head, head.bottom());
        strips::draw_band(canvas, foot, foot.y - 1);
        let number = text.phrase("act.number", &[("n", &act)]);
        canvas.write(&number, (middle, head.y + 7), Align::Centre, canvas.small_face().bold(), ink::DIM);
        canvas.write(text.get(&key), (middle, head.y + 22), Align::Centre, FontFace::Large, ink::GOLD);
        canvas.paragraph(text.get(&detail), Rect { y: foot.y + 6, ..words }, Align::Left, ink::TEXT);
        let button =
            finger_sized(Rect::new(foot.right() - 104, foot.y + (foot.h - 20) / 2, 90, 20), canvas.finger());
        cells.add(button, LEAVE);
        canvas.button(button, ButtonState::Hover);
        canvas.write_in(
            text.get("tiding.close"),
            button,
            Align::Centre,
            canvas.small_face().bold(),
            ink::BRIGHT,
        );
    }
}
