//! The signals of each danger. Whatever it threatens is striped and has a warning sign over a meter of the time left.

use super::indicators::draw_small_meter;
use super::sprites::MineScene;
use crate::raster::{Color, Paint, Rect};
use crate::sim::mine::{Cell, Danger, DangerKind};
use crate::sim::noise;
use crate::view::canvas::{Canvas, ink};

const DUST: Color = Color::hex(0xd8c8b0);
const SAND: Color = Color::hex(0xf0d070);
pub(super) const MOONLIGHT: Color = Color::hex(0x80d0ff);
/// For this many ticks before a rockfall lands, its boulders are in the air.
const BOULDERS_FALL: u32 = 16;

impl MineScene<'_> {
    pub fn draw_dangers(&self, canvas: &mut Canvas) {
        for danger in &self.mine.dangers {
            let rect = self.viewport.rect(danger.from, danger.to);
            if !rect.intersection(canvas.bounds().inset(-32)).is_empty() {
                self.draw_danger(canvas, danger, rect);
            }
        }
        for &cell in self
            .mine
            .falling
            .iter()
            .filter(|&&cell| self.is_near_view(cell) && self.mine.ground.is_seen(cell))
        {
            self.draw_trickle(canvas, cell.moved(0, -3), self.zoomed(32), DUST, 3);
        }
        self.draw_raid_entry(canvas);
    }

    fn draw_danger(&self, canvas: &mut Canvas, danger: &Danger, rect: Rect) {
        let (signs, side, visible) = (&self.sheets.signs, self.viewport.side, self.viewport.visible());
        let spent = 1.0 - danger.left.share_of(danger.warning);
        let columns = (danger.from.x..=danger.to.x).map(|x| Cell::new(x, danger.from.y));
        for top in columns.filter(|top| (visible.x - 1..=visible.right()).contains(&top.x)) {
            let (block, hash) = (self.viewport.rect(top, top), noise::hash(6, top.x, top.y));
            let (corner, middle) = ((block.x, block.y), block.x + side / 2);
            match danger.kind {
                DangerKind::Roof => {
                    self.draw_sign(
                        canvas,
                        signs.crack,
                        2 * (2.99 * spent) as u32 + hash % 2,
                        corner,
                        self.unlit(),
                    );
                    self.draw_trickle(canvas, top, rect.h - side, DUST, (3.0 * spent) as u32 + hash % 2);
                }
                DangerKind::Sand => {
                    self.draw_sign(canvas, signs.crack, 2 + hash % 2, corner, self.unlit());
                    self.draw_trickle(canvas, top, rect.h - side, SAND, 9);
                }
                DangerKind::Rockfall if danger.left.0 < BOULDERS_FALL => {
                    let height = (rect.h - side) * (danger.left.0 + hash % 4) as i32 / BOULDERS_FALL as i32;
                    let y = (rect.bottom() - side / 2 - height).max(rect.y);
                    self.draw_sign(canvas, signs.boulder, 0, (middle, y), self.unlit());
                }
                DangerKind::Rockfall => self.draw_trickle(canvas, top.above(), rect.h, DUST, 5),
                DangerKind::Quake => {
                    let frame = 2 * (2.99 * spent) as u32 + hash % 2;
                    self.draw_sign(canvas, signs.crack, frame, (block.x, rect.bottom()), self.unlit());
                }
                DangerKind::Darts => {
                    for x in [middle - side / 4, middle + side / 4] {
                        let height = self.zoomed(2 + (4.0 * spent) as i32);
                        canvas.list.fill(Rect::new(x, rect.bottom() - height, 1, height), ink::BRIGHT);
                    }
                }
                DangerKind::Beam => {
                    let (y, width) = (rect.y + rect.h / 2, 1 + (2.0 * spent) as i32);
                    canvas.list.shade(
                        Rect::new(block.x, y, side, width),
                        MOONLIGHT,
                        90 + (160.0 * spent) as u8,
                    );
                }
                DangerKind::Steam => {
                    for y in (rect.y..rect.bottom()).step_by(side as usize) {
                        let frame = self.clock / 6 + hash % 8 + (y - rect.y) as u32 / 5;
                        self.draw_sign(canvas, signs.steam, frame, (middle, y + side / 2), self.unlit());
                    }
                }
            }
            // Stripes lie along the floor, where they hide nobody's face.
            let clip = canvas.list.clip();
            let strip = Rect::new(block.x, rect.bottom() - side / 4, side, side / 2);
            canvas.list.shade(strip, ink::NIGHT, 150);
            canvas.list.set_clip(Some(clip.map_or(strip, |clip| clip.intersection(strip))));
            self.draw_sign(canvas, signs.stripes, self.clock / 6, (strip.x, strip.y), self.unlit());
            canvas.list.set_clip(clip);
        }
        if danger.kind != DangerKind::Steam {
            canvas.list.shade(rect, ink::DANGER, (12.0 + 50.0 * spent * spent) as u8);
        }
        // Sand and steam come a column at a time, and one sign does for a row of them.
        let has_neighbour = |other: &Danger| other.kind == danger.kind && other.to.x + 1 == danger.from.x;
        if !self.mine.dangers.iter().any(has_neighbour) {
            let (x, y) = (rect.x + rect.w / 2, rect.y - 12);
            self.draw_sign(
                canvas,
                self.sheets.markers.danger,
                0,
                (x, y - (self.clock / 10 % 2) as i32),
                Paint::new(),
            );
            draw_small_meter(canvas, (x, y + 8), 18, 1.0 - spent, ink::DANGER);
        }
    }

    /// Grains that fall `height` pixels from under a block.
    fn draw_trickle(&self, canvas: &mut Canvas, block: Cell, height: i32, color: Color, grains: u32) {
        let rect = self.viewport.rect(block, block);
        for grain in 0..grains {
            let hash = noise::hash(grain, block.x, block.y);
            let fallen = (self.clock % 100_000 * (2 + grain % 2) / 2 + (hash >> 16)) as i32 % height.max(1);
            canvas.list.fill(
                Rect::new(rect.x + self.zoomed(2 + (hash % 12) as i32), rect.bottom() + fallen, 1, 2),
                color,
            );
        }
    }

    /// Where a raid that has been announced will come in.
    fn draw_raid_entry(&self, canvas: &mut Canvas) {
        let entry = self.mine.threat.entry().filter(|_| self.mine.is_raid_near());
        let Some(entry) = entry.filter(|&entry| self.is_near_view(entry)) else { return };
        let (x, y) = self.viewport.foot(entry.above(), 1);
        self.draw_glow(canvas, (x, y), Color::hex(0xc02010), 120 + 4 * (self.clock % 50).abs_diff(25) as u8);
        canvas.picture_centred(self.sheets.tools.raid, 0, x, y - (self.clock / 15 % 2) as i32);
    }
}
