//! What the inspector lays over the frame.

use super::{Inspector, InspectorTab, InspectorView};
use crate::app::session::Session;
use crate::art::FontFace;
use crate::raster::{Bitmap, Color, DrawnBand, Rect};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::diagram::Diagram;
use crate::view::shapes::{Wash, draw_outline};

pub(super) const VIEWS: [InspectorView; 8] = [
    InspectorView::Frame,
    InspectorView::Overdraw,
    InspectorView::Bands,
    InspectorView::Warp,
    InspectorView::Light,
    InspectorView::Tiles,
    InspectorView::Walk,
    InspectorView::Chunks,
];
/// By how often a pixel was written.
pub(super) const HEAT: [Color; 9] = {
    const fn hex(rgb: u32) -> Color {
        Color::hex(rgb)
    }
    [
        hex(0x000000),
        hex(0x1c1450),
        hex(0x4c2c94),
        hex(0x9034a0),
        hex(0xd04480),
        hex(0xf47050),
        hex(0xfca838),
        hex(0xf8e060),
        hex(0xffffff),
    ]
};
const THREAD_COLORS: [u32; 4] = [0x40a0ff, 0xff9030, 0x50e080, 0xe060e0];
const SOURCE: Color = Color::hex(0x50f0e0);
const WARP_SPACING: usize = 24;

impl Inspector {
    pub(super) fn draw_view(&self, canvas: &mut Canvas, session: &Session, picture: &mut Bitmap) {
        match self.view {
            InspectorView::Frame => {}
            InspectorView::Overdraw => {
                let counts = self.shown.overdraw(&canvas.art.atlas, self.size());
                for (pixel, count) in picture.pixels_mut().iter_mut().zip(counts) {
                    *pixel = HEAT[usize::from(count).min(HEAT.len() - 1)].to_u32();
                }
            }
            InspectorView::Bands => self.draw_bands(canvas),
            InspectorView::Warp => self.draw_warp(canvas),
            InspectorView::Light => session.draw_diagram(canvas, Diagram::Light(self.light_step)),
            InspectorView::Tiles => session.draw_diagram(canvas, Diagram::TileNumbers),
            InspectorView::Walk => session.draw_diagram(canvas, Diagram::WalkMap),
            InspectorView::Chunks => session.draw_diagram(canvas, Diagram::Chunks),
        }
    }

    fn draw_bands(&self, canvas: &mut Canvas) {
        for DrawnBand { thread, top, rows, .. } in self.renderer.bands() {
            let (band, color) =
                (Rect::new(0, top, canvas.width, rows), THREAD_COLORS[thread % THREAD_COLORS.len()]);
            canvas.list.shade(band, Color::hex(color), 60);
            canvas.list.fill(Rect { h: 1, ..band }, Color::WHITE);
            let name = canvas.text.fill("inspect.thread", &[("n", &(thread + 1))]);
            canvas.write(&name, (4, top + 3), Align::Left, FontFace::Bold, ink::BRIGHT);
            canvas.write(&name, (canvas.width - 4, top + 3), Align::Right, FontFace::Bold, ink::BRIGHT);
        }
    }

    /// From each point of a grid, a third of the way to the pixel that it shows. Whole lines would tangle.
    fn draw_warp(&self, canvas: &mut Canvas) {
        let (vision, (width, height)) = (self.shown.first_night_vision(), self.size());
        for y in (canvas.height / 2 % WARP_SPACING as i32..canvas.height).step_by(WARP_SPACING) {
            for x in (canvas.width / 2 % WARP_SPACING as i32..canvas.width).step_by(WARP_SPACING) {
                let source = vision.source(x, y, width, height);
                let toward =
                    source.map_or((x, y), |(from_x, from_y)| (x + (from_x - x) / 3, y + (from_y - y) / 3));
                Wash(SOURCE, 255).dotted(canvas.list, (x, y), toward, 1.5, 0.0);
                canvas.list.fill(Rect::new(x - 1, y - 1, 3, 3), source.map_or(ink::DANGER, |_| Color::WHITE));
            }
        }
    }

    /// The last operation drawn; or the chosen pixel, and the way back to where it began.
    pub(super) fn draw_marks(&self, canvas: &mut Canvas) {
        let last = self.reach.and_then(|reach| self.tuned.op_at(reach.checked_sub(1)?, &canvas.art.atlas));
        if let Some((_, area)) = last.filter(|_| self.tab == InspectorTab::Steps) {
            let area = area.intersection(canvas.bounds().inset(1));
            draw_outline(canvas, area.inset(-1), SOURCE);
        }
        if let Some(first) = self
            .history
            .as_ref()
            .and_then(|trace| trace.history.first())
            .filter(|_| self.tab == InspectorTab::Pixel)
        {
            Wash(SOURCE, 255).dotted(canvas.list, first.at, self.pixel, 5.0, 5.0);
            for ((x, y), color) in [(first.at, SOURCE), (self.pixel, Color::WHITE)] {
                draw_outline(canvas, Rect::new(x - 4, y - 4, 9, 9), Color::BLACK);
                draw_outline(canvas, Rect::new(x - 3, y - 3, 7, 7), color);
            }
        }
    }
}
