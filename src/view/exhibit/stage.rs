//! A figure before a painted backdrop, in a gilt frame.

use super::ShownFigure;
use crate::art::FontFace;
use crate::raster::{Color, Rect};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::shapes::{draw_diamond, draw_outline};
use crate::view::widgets::{middle, shade_ellipse};

const SPOTLIGHT: Color = Color::hex(0xffe29a);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PaintedBackdrop {
    Moor,
    Crypt,
}

impl PaintedBackdrop {
    fn sheet(self) -> &'static str {
        match self {
            Self::Moor => "backdrop/moor",
            Self::Crypt => "backdrop/crypt",
        }
    }

    pub fn sheets() -> [&'static str; 2] {
        [Self::Moor, Self::Crypt].map(Self::sheet)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum StageLight {
    Dim,
    Plain,
    /// It is the one that is chosen.
    Spot,
}

#[derive(Debug, Clone)]
pub(crate) struct FigureStage {
    pub backdrop: PaintedBackdrop,
    pub figure: ShownFigure,
    pub light: StageLight,
    /// For a plate along its foot.
    pub name: Option<String>,
}

impl FigureStage {
    /// The figure stands at `x`.
    pub(super) fn draw(&self, canvas: &mut Canvas, rect: Rect, x: i32) {
        let inside = rect.inset(2);
        let face = canvas.small_face().bold();
        let plate = if self.name.is_some() { face.capital_height() + 7 } else { 0 };
        // A low stage shows less of the ground, and more of the sky.
        let ground = inside.bottom() - plate + ((130 - inside.h) / 4).clamp(0, 10) + 6;
        let feet = (x, inside.bottom() - plate - if inside.h < 140 { 7 } else { 14 });
        canvas.list.fill(rect, ink::NIGHT);
        let outer_clip = canvas.narrow_clip(inside);
        if let Some(sheet) = canvas.art.borrow_sheet(self.backdrop.sheet()) {
            // Stages that stand side by side show one landscape between them.
            let (width, height) = canvas.art[sheet].size();
            let centre =
                if self.backdrop == PaintedBackdrop::Moor { canvas.width / 2 } else { middle(rect).0 };
            canvas.picture(
                sheet,
                0,
                (centre - width / 2).min(inside.x).max(inside.right() - width),
                ground - height,
            );
        }
        match self.light {
            StageLight::Dim => canvas.list.shade(inside, ink::NIGHT, 125),
            StageLight::Plain => {}
            StageLight::Spot => [46, 36, 26]
                .into_iter()
                .for_each(|reach| shade_ellipse(canvas, feet, (reach, reach / 4), SPOTLIGHT, 34)),
        }
        self.figure.draw_standing(canvas, feet, feet.1 - inside.y);
        if self.light == StageLight::Dim && !self.figure.is_silhouette {
            canvas.list.shade(inside, ink::NIGHT, 45);
        }
        canvas.list.set_clip(outer_clip);
        let is_chosen = self.light == StageLight::Spot;
        let rim = if is_chosen {
            ink::GOLD
        } else if self.light == StageLight::Plain {
            ink::GILT
        } else {
            ink::DULL_GILT
        };
        draw_outline(canvas, rect.inset(1), rim);
        let Some(name) = &self.name else { return };
        let plate = Rect { y: inside.bottom() - plate, h: plate, ..inside };
        canvas.list.fill(plate, if is_chosen { ink::HIGHLIGHT } else { ink::NIGHT });
        canvas.list.fill(Rect { h: 1, ..plate }, rim);
        let name = canvas.art.font.truncate(name, FontFace::Bold, plate.w - 18);
        canvas.write_in(
            name,
            plate.offset(0, 1),
            Align::Centre,
            face,
            if is_chosen { ink::GOLD } else { ink::DIM },
        );
        for x in [plate.x + 5, plate.right() - 6].into_iter().filter(|_| is_chosen) {
            draw_diamond(canvas, (x, middle(plate).1), 2, ink::GOLD);
        }
    }
}
