//! What lies round both boards: the title above, and below a stone wall with the caption and the buttons.

use super::caption::write_wrapped;
use super::{BuildContext, BuildScreen, BuildTarget};
use crate::art::FontFace;
use crate::content::village::Counter;
use crate::content::{id_of, phrase};
use crate::raster::Rect;
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::shapes::draw_diamond;
use crate::view::speaker::PORTRAIT_SIDE;
use crate::view::village::counter::Keeper;
use crate::view::village::counter::slate::{TALL_FRAME, draw_button, reading_face};

const HEADER: i32 = 24;
const WALL: i32 = 76;
const TALLEST_WALL: i32 = 156;
/// The least height in which either board fits.
const BOARD: i32 = 188;
/// The rows of `hud/bar` above its bricks.
const RAIL: i32 = 6;

pub(super) struct DockLayout {
    /// What is left for the tree or the lair.
    pub board: Rect,
    wall: Rect,
    /// The column where the trainer stands.
    keeper: Option<Rect>,
    pub plate: Rect,
    /// The largest that the caption may take.
    pub face: FontFace,
    /// The lowest button. At the trainer's, two more stand on it.
    pub back: Rect,
}

impl DockLayout {
    pub fn new(canvas: &Canvas, counter: Counter) -> Self {
        let (width, height) = (canvas.width, canvas.height);
        let face = reading_face(canvas);
        let tall = (height / 3).min(height - HEADER - BOARD).clamp(WALL, TALLEST_WALL);
        let (h, widest) = if face == FontFace::Large { (tall, 960) } else { (WALL, 680) };
        // Two rows of buttons for a finger.
        let h = canvas.finger().map_or(h, |finger| tall.max(2 * finger + RAIL + 4));
        let widest = if canvas.finger().is_some() { 960 } else { widest };
        let (wall, w) = (Rect::new(0, height - h, width, h), (width - 6).min(widest));
        let inner = Rect::new((width - w) / 2, wall.y + RAIL, w, h - RAIL - 1);
        let is_trainer = counter == Counter::Trainer;
        let board = Rect::new(4, HEADER, width - 8, wall.y - HEADER);
        let zoom = if height >= TALL_FRAME && width >= 780 { 2 } else { 1 };
        let keeper = is_trainer.then_some(Rect { w: zoom * PORTRAIT_SIDE + 2, ..board });
        let left = keeper.map_or(board.x, Rect::right);
        let (button, row) =
            (if face == FontFace::Large { (w / 5).max(84) } else { 84 }, (inner.h / 3).min(32));
        let below = if is_trainer { row } else { 0 };
        let back =
            Rect::new(inner.right() - button, inner.y + (inner.h - row) / 2 + below + 1, button, row - 1);
        let (back, buttons) = match canvas.finger() {
            Some(_) => {
                let (w, h) = (inner.w / 6, inner.h / 2);
                let back = Rect::new(inner.right() - w, inner.y + h + 1, w, h - 1);
                (back, if is_trainer { back.x - w - 1 } else { back.x })
            }
            None => (back, back.x),
        };
        Self {
            board: Rect { x: left, w: board.right() - left, ..board },
            wall,
            keeper,
            plate: Rect { w: buttons - 4 - inner.x, ..inner },
            face,
            back,
        }
    }
}

/// The title, a hint, and at the trainer's the points that are left.
pub(super) fn draw_header(canvas: &mut Canvas, counter: Counter, ctx: BuildContext) {
    let (text, band) = (canvas.text, Rect::new(0, 0, canvas.width, HEADER - 1));
    canvas.list.shade(canvas.bounds(), ink::NIGHT, 70);
    canvas.list.shade(band, ink::NIGHT, 200);
    canvas.list.fill(Rect { y: band.bottom(), h: 1, ..band }, ink::DULL_GILT);
    let key = phrase!("counter.{}", id_of(counter));
    let title = text.get(&key);
    let fits = canvas.art.font.width(title, FontFace::Large) <= band.w * 2 / 5;
    let face = if fits { FontFace::Large } else { FontFace::Bold };
    canvas.write_in(title, band.offset(8, 0), Align::Left, face, ink::GOLD);
    let (left, mut right) = (canvas.art.font.width(title, face) + 22, band.right() - 8);
    if counter == Counter::Trainer {
        let points = ctx.hero.skill_points();
        let words = text.phrase("counter.points", &[("n", &points)]);
        let color = if points > 0 { ink::GOLD } else { ink::DIM };
        let face = if canvas.face() == FontFace::Large { face } else { canvas.face().bold() };
        canvas.write_in(&words, Rect { w: right, ..band }, Align::Right, face, color);
        right -= canvas.art.font.width(&words, face) + 8;
        draw_diamond(canvas, (right, band.h / 2), 4, if points > 0 { ink::GOLD } else { ink::DULL_GILT });
        right -= 12;
    }
    let hint = match counter {
        Counter::Trainer if ctx.hero.known_abilities(ctx.rules).is_empty() => "counter.trainer.first".into(),
        _ => phrase!("counter.{}.hint", id_of(counter)),
    };
    write_wrapped(canvas, text.get(&hint), Rect { x: left, w: right - left, ..band }, Align::Left, ink::TEXT);
}

impl BuildScreen {
    pub(super) fn draw_dock(
        &mut self,
        canvas: &mut Canvas,
        dock: &DockLayout,
        ctx: BuildContext,
        keeper: &Keeper,
    ) {
        if let Some(column) = dock.keeper {
            let zoom = column.w / PORTRAIT_SIDE;
            let head = column.bottom() + 2 - zoom * PORTRAIT_SIDE;
            keeper.draw(canvas, (column.x - 1, head), zoom);
            let room = Rect::new(column.x, column.y + 2, column.w - 4, head - column.y - 8);
            keeper.draw_remark(canvas, room, dock.face);
        }
        self.draw_wall(canvas, dock.wall);
        canvas.inset(dock.plate);
        if canvas.finger().is_some() {
            return self.draw_touch_buttons(canvas, dock.back, dock.keeper.is_some(), ctx);
        }
        let back = if self.placing.is_some() { "build.cancel" } else { "counter.close" };
        let lessons = [(2, BuildTarget::Undo, "counter.undo"), (1, BuildTarget::Refund, "counter.refund")];
        let lessons = lessons.into_iter().filter(|_| dock.keeper.is_some());
        for (above, target, key) in lessons.chain([(0, BuildTarget::Back, back)]) {
            let rect = dock.back.offset(0, -above * (dock.back.h + 1));
            let is_useful = ctx.transaction(target).is_none_or(|transaction| ctx.check(transaction).is_ok());
            let is_focused = self.offer(canvas, rect, target);
            draw_button(canvas, rect, canvas.text.get(key), is_focused, is_useful);
        }
    }

    /// The HUD's bar, with its bricks repeated down to the frame's edge.
    fn draw_wall(&self, canvas: &mut Canvas, wall: Rect) {
        let (width, height) = canvas.art[self.wall].size();
        let tops = (wall.y..wall.bottom()).step_by((height - RAIL).max(1) as usize);
        // From the bottom up, so that each course hides the rail of the one below.
        for (course, y) in tops.enumerate().rev() {
            for (index, x) in (0..wall.w).step_by(width as usize).enumerate() {
                canvas.picture(self.wall, index * 7 / 3 + course, x, y);
            }
        }
    }
}
