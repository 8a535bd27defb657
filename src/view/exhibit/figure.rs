//! A creature as the menus show it.

use crate::art::{Art, RampSwap};
use crate::content::{Id, phrase};
use crate::raster::{Color, Paint, Rect, SpriteId};
use crate::view::canvas::{Canvas, ink};
use crate::view::widgets::{middle, shade_ellipse};

const SILHOUETTE: Paint = Paint::new().flash(Color::hex(0x0e0b15), 255);
const SILHOUETTE_RIM: Paint = Paint::new().flash(Color::hex(0x74508c), 255);
/// Toward the viewer, and a little to the left.
const FACING: usize = 1;
const TICKS_PER_FRAME: u64 = 11;

#[derive(Debug, Clone)]
pub(crate) struct ShownFigure {
    pub sheet: String,
    pub overlay: Option<String>,
    /// What the monster's hide is swapped for, in a sheet that shows it.
    pub ramp: Option<Id>,
    pub frame: usize,
    /// It is drawn twice as large where the first frame of this sheet would fit.
    pub enlarges_by: Option<String>,
    pub is_silhouette: bool,
    /// No two figures with a `ramp` on one page may share it.
    pub slot: usize,
}

impl ShownFigure {
    pub fn of(sheet: String, frame: usize) -> Self {
        Self { sheet, overlay: None, ramp: None, frame, enlarges_by: None, is_silhouette: false, slot: 0 }
    }

    /// The monster at rest: as large as in the village, or as small as in a fight.
    pub fn monster(ramp: Option<&Id>, growths: Option<&Id>, is_large: bool, ticks: u64) -> Self {
        let (sheet, overlay) =
            if is_large { ("walker/monster/idle", "walker_idle") } else { ("creature/monster/idle", "idle") };
        Self {
            overlay: growths.map(|lineage| phrase!("lineage/{lineage}/{overlay}").to_string()),
            ramp: Some(ramp.cloned().unwrap_or("hide".into())),
            ..Self::of(sheet.into(), (ticks / TICKS_PER_FRAME) as usize)
        }
    }

    fn sprites(&self, art: &mut Art) -> [Option<SpriteId>; 2] {
        let cell = |art: &Art, name: &str| Some(art[art.borrow_sheet(name)?].cell(FACING, self.frame));
        let body = cell(art, &self.sheet).map(|body| match &self.ramp {
            Some(to) => art.swap_ramp(("exhibit", self.slot), body, RampSwap::Hide { to }),
            None => body,
        });
        [body, self.overlay.as_ref().and_then(|name| cell(art, name))].map(|layer| Some(layer?.body))
    }

    fn draw_layers(&self, canvas: &mut Canvas, layers: [Option<SpriteId>; 2], (x, y): (i32, i32), zoom: i32) {
        let scale = 100 * zoom as u16;
        for layer in layers.into_iter().flatten().filter(|_| self.is_silhouette) {
            canvas.list.sprite_with(layer.outline(), x, y, SILHOUETTE_RIM.scale(scale));
        }
        let paint = if self.is_silhouette { SILHOUETTE } else { Paint::new() };
        layers
            .into_iter()
            .flatten()
            .for_each(|layer| canvas.list.sprite_with(layer, x, y, paint.scale(scale)));
    }

    /// `headroom` is the pixels above its feet.
    pub(super) fn draw_standing(&self, canvas: &mut Canvas, feet: (i32, i32), headroom: i32) {
        let layers @ [Some(body), _] = self.sprites(canvas.art) else { return };
        let art = &*canvas.art;
        let at_rest = self
            .enlarges_by
            .as_ref()
            .and_then(|name| Some(art[art.borrow_sheet(name)?].cell(FACING, 0).body));
        let bounds = art.atlas.sprite(at_rest.unwrap_or(body)).bounds();
        let zoom = if at_rest.is_some() && -2 * bounds.y <= headroom { 2 } else { 1 };
        let reach = (zoom * (bounds.w / 16 * 6)).clamp(10, 34);
        shade_ellipse(canvas, feet, (reach, reach / 4), ink::NIGHT, 120);
        self.draw_layers(canvas, layers, feet, zoom);
    }

    /// All of it if it fits in `rect`, and otherwise its head and shoulders. The caller clips it.
    pub(super) fn draw_bust(&self, canvas: &mut Canvas, rect: Rect) {
        let layers @ [Some(body), _] = self.sprites(canvas.art) else { return };
        let (bounds, (x, y)) = (canvas.art.atlas.sprite(body).bounds(), middle(rect));
        let x = if bounds.w <= rect.w { x - middle(bounds).0 } else { x + 2 };
        // What is highest on a tall figure is a weapon or a crest.
        let y = if bounds.h <= rect.h {
            y - middle(bounds).1
        } else {
            rect.y - bounds.y - (bounds.h - rect.h) / 4
        };
        self.draw_layers(canvas, layers, (x, y), 1);
    }
}
