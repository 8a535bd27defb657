//! A debug overlay of a scene's walk map and depths.

use super::backdrop::{Backdrop, Framing};
use super::cutout::Cutout;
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
        for &Cutout { row, area, .. } in self.objects() {
            let (depth, row) = if row == Cutout::IN_FRONT { (0, area.y) } else { (row, row) };
            let line = Rect { h: 1, ..framing.rect([area.x, row, area.w, 1]) };
            canvas.list.fill(line, ink::GOLD);
            canvas.write(
                &depth.to_string(),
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::app::Assets;
    use crate::art::drawn_text;
    use crate::content::scene::Scene;
    use crate::raster::DrawList;

    #[test]
    fn it_gives_the_depth_of_every_object() {
        let mut assets = Assets::load(crate::embedded::files()).unwrap();
        let scene = Scene::load(&assets.files, "street").unwrap();
        let depths = BTreeSet::from_iter(scene.objects.iter().map(|object| object.depth.to_string()));
        let backdrop = Backdrop::new(scene, &assets.art).unwrap();
        let (mut list, preferences) = (DrawList::new(), Default::default());
        let canvas = &mut assets.canvas(&mut list, &preferences, 640, 360);
        let drawn = drawn_text::record(|| backdrop.draw_plan(canvas, &Walker::new((0, 0)), Framing::WHOLE));
        assert!(!depths.is_empty() && drawn == depths, "{drawn:?}");
    }
}
