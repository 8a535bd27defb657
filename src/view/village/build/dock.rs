//! What lies round both boards: the title above, and below a stone wall with the caption and the buttons.

use super::caption::write_wrapped;
use super::{BuildContext, BuildScreen, BuildTarget};
use crate::art::FontFace;
use crate::content::village::Counter;
use crate::content::{id_of, phrase};
use crate::raster::Rect;
use crate::view::canvas::{Align, ButtonState, Canvas, ink};
use crate::view::shapes::draw_diamond;
use crate::view::widgets::write_fitted;

const HEADER: i32 = 24;
const WALL: i32 = 76;
const TALLEST_WALL: i32 = 156;
/// A frame this tall is shown pixel for pixel, so the caption takes large letters whatever the settings say.
const TALL_FRAME: i32 = 520;
/// The least height in which either board fits.
const BOARD: i32 = 188;
const PORTRAIT: i32 = 64;
/// The rows of `hud/bar` above its bricks.
const RAIL: i32 = 6;

pub(super) struct DockLayout {
    /// What is left for the tree or the lair.
    pub board: Rect,
    wall: Rect,
    /// The trainer's portrait.
    keeper: Option<Rect>,
    pub plate: Rect,
    /// The largest that the caption may take.
    pub face: FontFace,
    refund: Option<Rect>,
    back: Rect,
}

impl DockLayout {
    pub fn new(canvas: &Canvas, counter: Counter) -> Self {
        let (width, height) = (canvas.width, canvas.height);
        let face = if height >= TALL_FRAME { FontFace::Large } else { canvas.face() };
        let tall = (height / 3).min(height - HEADER - BOARD).clamp(WALL, TALLEST_WALL);
        let (h, widest) = if face == FontFace::Large { (tall, 960) } else { (WALL, 680) };
        let (wall, w) = (Rect::new(0, height - h, width, h), (width - 6).min(widest));
        let inner = Rect::new((width - w) / 2, wall.y + RAIL, w, h - RAIL - 1);
        let is_trainer = counter == Counter::Trainer;
        let keeper = is_trainer.then_some(Rect { w: PORTRAIT + 4, ..inner });
        let (left, button) = (keeper.map_or(inner.x, |keeper| keeper.right() + 2), (w / 7).max(84));
        let back = Rect::new(inner.right() - button, inner.y + inner.h / 2 + 2, button, 26);
        Self {
            board: Rect::new(4, HEADER, width - 8, wall.y - HEADER),
            wall,
            keeper,
            plate: Rect { x: left, w: back.x - 4 - left, ..inner },
            face,
            refund: is_trainer.then(|| back.offset(0, -30)),
            back: if is_trainer { back } else { back.offset(0, -15) },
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
        let face = if canvas.face() == FontFace::Large { face } else { FontFace::Bold };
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
    pub(super) fn draw_dock(&mut self, canvas: &mut Canvas, dock: &DockLayout) {
        self.draw_wall(canvas, dock.wall);
        if let Some(keeper) = dock.keeper {
            let frame = Rect { y: keeper.y + (keeper.h - keeper.w) / 2, h: keeper.w, ..keeper };
            canvas.inset(frame);
            canvas.picture(self.trainer, 0, frame.x + 2, frame.y + 2);
        }
        canvas.inset(dock.plate);
        let back = if self.placing.is_some() { "build.cancel" } else { "counter.close" };
        let refund = dock.refund.map(|rect| (rect, BuildTarget::Refund, "counter.refund"));
        for (rect, target, key) in refund.into_iter().chain([(dock.back, BuildTarget::Back, back)]) {
            let (is_focused, words) = (self.offer(canvas, rect, target), canvas.text.get(key));
            let color = if is_focused { ink::BRIGHT } else { ink::TEXT };
            canvas.button(rect, ButtonState::focused_if(is_focused));
            if canvas.art.font.width(words, FontFace::Bold) <= rect.w - 6 {
                write_fitted(canvas, words, rect.inset(3), Align::Centre, color);
            } else {
                write_wrapped(canvas, words, rect.inset(2), Align::Centre, color);
            }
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
