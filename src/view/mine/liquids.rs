//! Water and lava, zoomed in. Water is a few translucent runs to a row, with a sprite only where something moves.

use super::sprites::{MineScene, lit};
use crate::art::SheetId;
use crate::raster::{Color, Paint, Rect};
use crate::sim::mine::{Cell, FULL_WATER};
use crate::sim::noise;
use crate::view::canvas::Canvas;

/// From the surface down, each with its opacity.
const WATER_DEPTHS: [(Color, u8); 3] =
    [(Color::hex(0x2c94f0), 150), (Color::hex(0x247cdc), 155), (Color::hex(0x1c68c8), 160)];
pub(super) const FALLING_WATER: Color = Color::hex(0x9cd8ff);

impl MineScene<'_> {
    pub fn draw_liquids(&self, canvas: &mut Canvas) {
        let (ground, visible) = (&self.mine.ground, self.visible_ground());
        for y in (visible.y..visible.bottom()).filter(|_| !visible.is_empty()) {
            let row = || {
                let blocks =
                    ground.row(y)[visible.x as usize..visible.right() as usize].iter().zip(visible.x..);
                blocks.filter(|(block, _)| block.level() > 0 && block.is_seen()).map(|(_, x)| Cell::new(x, y))
            };
            if row().next().is_none() {
                continue;
            }
            let mut run: Option<(Rect, (Color, u8))> = None;
            for cell in row().filter(|&cell| ground.at(cell).water() > 0 && !self.is_falling(cell)) {
                let (rect, wash) = (self.filled_part(cell), self.water_wash(cell));
                match &mut run {
                    Some((last, same)) if *same == wash && (last.right(), last.y) == (rect.x, rect.y) => {
                        last.w += rect.w
                    }
                    _ => {
                        _ = run
                            .replace((rect, wash))
                            .inspect(|&(rect, (color, alpha))| canvas.list.shade(rect, color, alpha))
                    }
                }
            }
            run.inspect(|&(rect, (color, alpha))| canvas.list.shade(rect, color, alpha));
            row().for_each(|cell| self.draw_motion(canvas, cell));
        }
    }

    fn is_falling(&self, cell: Cell) -> bool {
        let below = self.mine.ground.at(cell.below());
        below.rock == 0 && below.level() < FULL_WATER * 3 / 4 && self.mine.is_flowing(cell)
    }

    fn is_covered(&self, cell: Cell) -> bool {
        self.mine.ground.at(cell.above()).level() > 0 && !self.is_falling(cell.above())
    }

    fn filled_part(&self, cell: Cell) -> Rect {
        let (rect, level) = (self.viewport.rect(cell, cell), self.mine.ground.at(cell).level());
        let depth = if self.is_covered(cell) {
            rect.h
        } else {
            (i32::from(level) * rect.h / i32::from(FULL_WATER)).max(1)
        };
        Rect { y: rect.bottom() - depth, h: depth, ..rect }
    }

    /// Water under the sky is as dark as the hour.
    fn outdoor_light(&self, cell: Cell) -> Color {
        match self.mine.ground.at(cell).wall {
            0 => Color::from_channels(
                self.view.day.channels().map(|channel| channel.saturating_add(40).min(128)),
            ),
            _ => Color::hex(0x747474),
        }
    }

    fn water_wash(&self, cell: Cell) -> (Color, u8) {
        let above = [1, 2].map(|up| self.mine.ground.at(cell.moved(0, -up)));
        let (color, alpha) =
            WATER_DEPTHS[above.iter().take_while(|block| block.level() > 0 || block.rock != 0).count()];
        (
            lit(color, self.outdoor_light(cell)),
            if self.mine.ground.at(cell).wall == 0 { alpha + 70 } else { alpha },
        )
    }

    /// The waves on it, the ripples in it, or its fall and the foam where that lands.
    fn draw_motion(&self, canvas: &mut Canvas, cell: Cell) {
        let (ground, rect) = (&self.mine.ground, self.viewport.rect(cell, cell));
        let is_lava = ground.at(cell).lava() > 0;
        let (sheets, paint, slowness) = match is_lava {
            true => (&self.sheets.lava, self.unlit(), 2),
            false => (&self.sheets.water, self.unlit().tint(lit(Color::WHITE, self.outdoor_light(cell))), 1),
        };
        let tile = |canvas: &mut Canvas, sheet: SheetId, ticks: u32, top: i32, paint: Paint| {
            let picture = canvas.art[sheet]
                .cell((cell.x % 2 + cell.y % 2 * 2) as usize, (self.clock / (ticks * slowness)) as usize);
            canvas.list.sprite_with(picture.body, rect.x, top, paint);
        };
        if self.is_falling(cell) {
            tile(canvas, sheets.fall, 2, rect.y, paint);
            return;
        }
        let (filled, is_covered) = (self.filled_part(cell), self.is_covered(cell));
        if is_lava {
            let clip = canvas.list.clip();
            canvas.list.set_clip(Some(clip.map_or(filled, |clip| clip.intersection(filled))));
            tile(canvas, sheets.body, 9, rect.y, paint);
            canvas.list.set_clip(clip);
        } else if is_covered && self.viewport.scale() == 100 {
            tile(canvas, sheets.body, 12, rect.y, paint);
        }
        if is_covered || filled.h == rect.h && ground.is_solid(cell.above()) {
            return;
        }
        let ticks = if self.mine.is_flowing(cell) { 3 } else { 9 };
        tile(canvas, sheets.surface, ticks, filled.y - self.zoomed(2), paint);
        if ground.at(cell.above()).level() > 0 {
            tile(canvas, sheets.foam, 3, filled.y - rect.h, paint);
        }
        if is_lava {
            self.draw_ember(canvas, cell, filled);
        }
    }

    fn draw_ember(&self, canvas: &mut Canvas, cell: Cell, lava: Rect) {
        let time = self.clock + noise::hash(4, cell.x, cell.y) % 150;
        let (risen, across) = ((time % 150) as i32, noise::hash(time / 150, cell.x, cell.y) % 16);
        if risen < 70 {
            let (x, y) =
                (lava.x + self.zoomed(across as i32 + risen / 12 % 2), lava.y - self.zoomed(risen / 2));
            canvas.list.shade(Rect::new(x, y, 1, 2), Color::hex(0xffd060), 255 - 3 * risen as u8);
        }
    }
}
