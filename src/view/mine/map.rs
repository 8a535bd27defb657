//! The far zooms, which are a map: each block is one flat colour, and all else is a plain mark of a fixed size.

use super::sprites::MineScene;
use crate::content::mine::{BuildingMount, BuildingPart};
use crate::raster::{Color, Rect};
use crate::sim::mine::Cell;
use crate::view::canvas::{Canvas, ink};

const SHAFT: Color = Color::hex(0x6a3c1c);
const FURNITURE: Color = Color::hex(0x7a4424);
const LAMP: Color = Color::hex(0xffe070);
const DEFENCE: Color = Color::hex(0x40508c);
const MONSTER: Color = Color::hex(0xb070f0);

impl MineScene<'_> {
    pub fn draw_map_buildings(&self, canvas: &mut Canvas) {
        let side = self.viewport.side;
        for (at, placed) in self.visible_in(&self.mine.buildings) {
            let plan = &self.rules.builds[&placed.building];
            let rect = self.viewport.rect(at, at.moved(plan.size.0 - 1, 1 - plan.size.1));
            let upright = Rect { x: rect.x + side / 4, w: (side / 2).max(1), ..rect };
            let (rect, color) = match plan.mount {
                _ if plan.is_shaft() || plan.has(BuildingPart::Prop) => (upright, SHAFT),
                _ if plan.has(BuildingPart::Door) || plan.has(BuildingPart::Floodgate) => (rect, DEFENCE),
                BuildingMount::Wall => (rect.inset(side / 4), LAMP),
                // Only its lower part, so that the colour of its room shows above it.
                _ => {
                    let low = Rect { y: rect.bottom() - side, h: side, w: rect.w - side / 4, ..rect };
                    (low, if plan.defence.is_some() { DEFENCE } else { FURNITURE })
                }
            };
            canvas.list.fill(rect, color);
        }
    }

    pub fn draw_map_marks(&self, canvas: &mut Canvas) {
        let (mine, markers) = (self.mine, &self.sheets.markers);
        let mark = |canvas: &mut Canvas, sheet, cell: Cell| {
            let (x, y) = self.viewport.foot(cell.above(), 1);
            canvas.picture(sheet, 0, x, y);
        };
        let dot = |canvas: &mut Canvas, (x, y): (i32, i32), size: i32, color| {
            let rect = Rect::new(x - size / 2, y - size - 1, size, size + 1);
            canvas.list.fill(rect.inset(-1), ink::NIGHT);
            canvas.list.fill(rect, color);
        };
        mark(canvas, markers.home, mine.gate.moved(0, -6 / self.viewport.side));
        mine.hints(self.rules).for_each(|hint| mark(canvas, markers.hint, hint.at));
        for (at, ..) in mine.props(self.rules).filter(|(.., is_opened)| !is_opened) {
            mark(canvas, markers.find, at);
        }
        for dwarf in &mine.dwarves {
            let feet @ (x, y) = self.viewport.feet(&dwarf.body, mine.speed);
            if self.viewport.side < 4 {
                dot(canvas, feet, 2, ink::BRIGHT);
            } else {
                canvas.picture(markers.dwarf, 0, x, y - 5);
            }
        }
        mine.monster
            .visit
            .iter()
            .for_each(|visit| dot(canvas, self.viewport.feet(&visit.body, mine.speed), 6, MONSTER));
        for enemy in
            mine.raiders.iter().filter(|enemy| enemy.post.is_none() || mine.ground.is_seen(enemy.body.at))
        {
            let (x, y) = self.viewport.feet(&enemy.body, mine.speed);
            canvas.picture(
                if self.rules.raiders[&enemy.kind].champion { markers.boss } else { markers.enemy },
                0,
                x,
                y - 5,
            );
        }
        for danger in &mine.dangers {
            canvas.list.shade(self.viewport.rect(danger.from, danger.to), ink::DANGER, 170);
            mark(canvas, markers.danger, Cell::new(danger.middle().x, danger.from.y));
        }
        if let Some(entry) = mine.threat.entry().filter(|_| mine.is_raid_near()) {
            mark(canvas, markers.danger, entry);
        }
    }
}
