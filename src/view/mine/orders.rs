//! Draws the pending orders, and the one that is being given.

use super::camera::MAX_ZOOM;
use super::controls::MineControls;
use super::sprites::MineScene;
use crate::content::mine::Building;
use crate::raster::{Color, Paint, Rect};
use crate::sim::mine::{Blocker, Cell, OrderKey, Tool, Work, WorkOrder};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::shapes::draw_outline;

const PLANNED: Color = Color::hex(0x7fd2ff);
const WAITING: Color = Color::hex(0xb8a8b8);

impl MineScene<'_> {
    pub fn draw_orders(&self, canvas: &mut Canvas) {
        let visible = self.viewport.visible().inset(-2);
        let columns = self
            .mine
            .orders
            .range((Cell::new(visible.x, 0), Work::Dig)..(Cell::new(visible.right(), 0), Work::Dig));
        // Orders are sorted, and so are their neighbours on any one side. A second iterator finds those with no search.
        let digs = columns.clone().filter(|((_, work), _)| *work == Work::Dig).map(|((at, _), _)| *at);
        let mut walks = [(); 4].map(|()| digs.clone().peekable());
        for (&key @ (at, _), order) in columns.filter(|((at, _), _)| visible.contains(at.x, at.y)) {
            self.draw_order(canvas, key, order, |side| {
                let next = at.neighbours()[side];
                while walks[side].next_if(|&dig| dig < next).is_some() {}
                walks[side].peek() == Some(&next)
            });
        }
    }

    /// `digs_beside` returns whether one of the cell's four neighbours is to be dug.
    fn draw_order(
        &self,
        canvas: &mut Canvas,
        (at, work): OrderKey,
        order: &WorkOrder,
        mut digs_beside: impl FnMut(usize) -> bool,
    ) {
        let (rect, tools) = (self.viewport.rect(at, at), &self.sheets.tools);
        // Goods will come and plants will grow, so such an order is not at fault.
        let waits = matches!(order.blocker, Some(Blocker::NoGoods | Blocker::Unripe));
        let is_stuck = order.blocker.is_some() && !waits;
        let color = if is_stuck { ink::DANGER } else { ink::GOLD };
        if !self.view.is_near() {
            return canvas.list.shade(rect, color, 150);
        }
        let badge = |canvas: &mut Canvas, sheet, percent: i32| {
            let (percent, sprite) =
                (percent * self.viewport.side / MAX_ZOOM, canvas.art[sheet].cell(0, 0).body);
            let corner = rect.w / 2 - percent / 10;
            canvas.list.sprite_with(
                sprite,
                rect.x + corner,
                rect.y + corner,
                Paint::new().scale(percent as u16),
            );
        };
        match work {
            Work::Dig => {
                canvas.list.shade(rect, color, 52);
                let rims = [
                    Rect { w: 1, ..rect },
                    Rect { x: rect.right() - 1, w: 1, ..rect },
                    Rect { h: 1, ..rect },
                    Rect { y: rect.bottom() - 1, h: 1, ..rect },
                ];
                for (_, rim) in rims.into_iter().enumerate().filter(|&(side, _)| !digs_beside(side)) {
                    canvas.list.shade(rim, color, 200);
                }
            }
            Work::Chop => badge(canvas, tools.chop, 100),
            Work::TakeDown => badge(canvas, tools.cancel, 60),
            Work::Build(building) => {
                let tint = order.blocker.map_or(PLANNED, |_| if waits { WAITING } else { ink::DANGER });
                self.draw_build_preview(canvas, at, building, tint)
            }
        }
        if order.blocker.is_some() && self.heads_run((at, work), order) {
            match waits {
                true => draw_ellipsis(canvas, (rect.x + rect.w / 2, rect.y + rect.h / 3)),
                false => badge(canvas, tools.no_way, 100),
            }
        } else if order.urgent {
            badge(canvas, tools.urgent, 60);
        }
    }

    /// Of like orders that lie together and are held up by the same thing, only the first bears a mark.
    fn heads_run(&self, (at, work): OrderKey, order: &WorkOrder) -> bool {
        let width = if let Work::Build(building) = work { self.mine.ground.size_of(building).0 } else { 1 };
        let mut before = [at.moved(-width, 0), at.above()]
            .into_iter()
            .filter(|&cell| self.viewport.visible().contains(cell.x, cell.y));
        !before.any(|cell| {
            self.mine.orders.get(&(cell, work)).is_some_and(|other| other.blocker == order.blocker)
        })
    }

    fn draw_build_preview(&self, canvas: &mut Canvas, at: Cell, building: Building, color: Color) {
        let (x, y) = self.viewport.foot(at, self.mine.ground.size_of(building).0);
        let paint = Paint::new().flash(color, 130).opacity(170).scale(self.viewport.scale());
        let lift = if building == Building::WALL { self.viewport.side / 2 } else { 0 };
        canvas.list.sprite_with(
            canvas.art[self.sheets.buildings[&building]].cell(0, 0).body,
            x,
            y - lift,
            paint,
        );
    }

    pub fn draw_cursor(&self, canvas: &mut Canvas, controls: &MineControls) {
        if let Some(cell) = controls.touch.inspected {
            draw_outline(canvas, self.viewport.rect(cell, cell).inset(-1), ink::BRIGHT);
        }
        let Some(cursor) = controls.cursor else { return };
        let (from, to) = controls.tool.map_or((cursor, cursor), |tool| {
            tool.area(controls.anchor.unwrap_or(cursor), cursor, self.rules)
        });
        let rect = self.viewport.rect(from, to);
        if let Some(Tool::Build(building)) = controls.tool {
            for at in from.span(to).step_by(self.mine.ground.size_of(building).0 as usize).take(400) {
                let is_allowed = self.mine.refusal((at, Work::Build(building)), self.rules).is_none();
                self.draw_build_preview(canvas, at, building, if is_allowed { PLANNED } else { ink::DANGER });
            }
        } else if controls.anchor.is_some() {
            canvas.list.shade(
                rect,
                if controls.tool == Some(Tool::Cancel) { ink::DANGER } else { ink::GOLD },
                70,
            );
        }
        draw_outline(canvas, rect.inset(-1), ink::BRIGHT);
        if from != to {
            let (width, height) = (rect.w / self.viewport.side, rect.h / self.viewport.side);
            let size = canvas.text.phrase("number.size", &[("width", &width), ("height", &height)]);
            let face = canvas.small_face().bold();
            let top = rect.y - 4 - face.capital_height();
            canvas.write(&size, (rect.x + rect.w / 2, top), Align::Centre, face, ink::BRIGHT);
        }
    }
}

fn draw_ellipsis(canvas: &mut Canvas, (x, y): (i32, i32)) {
    canvas.list.shade(Rect::new(x - 6, y - 1, 12, 4), ink::NIGHT, 190);
    [-5, -1, 3].into_iter().for_each(|right| canvas.list.fill(Rect::new(x + right, y, 2, 2), ink::TEXT));
}
