//! A debug overlay of a scene's walk map and depths.

use super::backdrop::{Backdrop, Framing};
use crate::art::FontFace;
use crate::raster::{Color, Rect};
use crate::sim::village::Walker;
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::shapes::Wash;

impl Backdrop {
    /// Draws the walk map, each object's depth, and the walker's path.
    pub fn draw_plan(&self, canvas: &mut Canvas, walker: &Walker, framing: Framing) {
        let scene = &self.scene;
        for ((x, y), length) in scene.walk.runs() {
            canvas.list.shade(
                framing.rect([x, y, length, 1]),
                Color::hex(0x40e080),
                50 + scene.walk.scale((x, y)) / 4,
            );
        }
        for object in &scene.objects {
            let row = if object.depth == 0 { object.corner.1 } else { object.depth.into() };
            let line =
                Rect { h: 1, ..framing.rect([object.corner.0, row, object.picture.width() as i32, 1]) };
            canvas.list.fill(line, ink::GOLD);
            canvas.write(
                &object.depth.to_string(),
                (line.x + line.w / 2, line.y + 3),
                Align::Centre,
                FontFace::Body,
                ink::GOLD,
            );
        }
        walker.way().fold(walker.at(), |from, to| {
            Wash(ink::BRIGHT, 255).dotted(canvas.list, framing.place(from), framing.place(to), 5.0, 0.0);
            to
        });
    }
}
