//! The mine's camera: its position and zoom.

use crate::raster::Rect;
use crate::sim::mine::{BlockGrid, Cell, MineBody};
use crate::view::camera::round;
use crate::view::iso::{self, WorldPixel};

/// Pixels a block.
pub(super) const ZOOMS: [i32; 5] = [1, 2, 4, 8, 16];
pub(super) const MAX_ZOOM: i32 = 16;
/// How much sky can be seen over the top of the world, in blocks.
const HEADROOM: f32 = 8.0;

#[derive(Debug, Clone)]
pub(super) struct MineCamera {
    /// In blocks: its position, its position a tick ago, and its target.
    at: WorldPixel,
    was: WorldPixel,
    pub aim: WorldPixel,
    pub side: i32,
}

impl MineCamera {
    pub fn on(cell: Cell) -> Self {
        let at = middle_of(cell);
        Self { at, was: at, aim: at, side: MAX_ZOOM }
    }

    pub fn tick(&mut self) {
        (self.was, self.at) = (self.at, iso::lerp(self.at, self.aim, 0.2));
    }

    /// Moves at once by so many pixels.
    pub fn drag(&mut self, (right, down): (i32, i32)) {
        let side = self.side as f32;
        self.at = (self.at.0 + right as f32 / side, self.at.1 + down as f32 / side);
        (self.was, self.aim) = (self.at, self.at);
    }

    /// Zooms in or out, keeping fixed the point that is `offset` pixels from the centre.
    pub fn zoom(&mut self, steps: i32, offset: (i32, i32)) {
        let now = ZOOMS.iter().position(|&side| side >= self.side).unwrap_or(0);
        self.drag(offset);
        self.side = ZOOMS[now.saturating_add_signed(steps as isize).min(ZOOMS.len() - 1)];
        self.drag((-offset.0, -offset.1));
    }

    pub fn viewport(&mut self, ground: &BlockGrid, size: (i32, i32), blend: f32) -> MineViewport {
        let side = self.side as f32;
        let half = (size.0 as f32 / side / 2.0, size.1 as f32 / side / 2.0);
        let within = |at: f32, min: f32, max: f32| {
            if min < max { at.clamp(min, max) } else { min.midpoint(max) }
        };
        for spot in [&mut self.at, &mut self.was, &mut self.aim] {
            *spot = (
                within(spot.0, half.0, ground.width as f32 - half.0),
                within(spot.1, half.1 - HEADROOM, ground.height as f32 + 32.0 / side - half.1),
            );
        }
        let (x, y) = iso::lerp(self.was, self.at, blend);
        MineViewport {
            origin: (size.0 / 2 - round(x * side), size.1 / 2 - round(y * side)),
            size,
            side: self.side,
            blend,
        }
    }
}

pub(super) fn middle_of(cell: Cell) -> WorldPixel {
    (cell.x as f32 + 0.5, cell.y as f32 + 0.5)
}

/// What one frame shows of the world.
#[derive(Debug, Clone, Copy)]
pub(super) struct MineViewport {
    pub origin: (i32, i32),
    pub size: (i32, i32),
    pub side: i32,
    pub blend: f32,
}

impl MineViewport {
    pub fn cell_at(self, (x, y): (i32, i32)) -> Cell {
        Cell::new((x - self.origin.0).div_euclid(self.side), (y - self.origin.1).div_euclid(self.side))
    }

    /// The scale of sprites at this zoom, in percent.
    pub fn scale(self) -> u16 {
        (self.side * 100 / MAX_ZOOM) as u16
    }

    /// The visible blocks.
    pub fn visible(self) -> Rect {
        let (first, last) = (self.cell_at((0, 0)), self.cell_at((self.size.0 - 1, self.size.1 - 1)));
        Rect::new(first.x, first.y, last.x - first.x + 1, last.y - first.y + 1)
    }

    /// The pixels of the rectangle with these corner cells.
    pub fn rect(self, one: Cell, other: Cell) -> Rect {
        let (x, y) =
            (self.origin.0 + one.x.min(other.x) * self.side, self.origin.1 + one.y.min(other.y) * self.side);
        Rect::new(x, y, ((one.x - other.x).abs() + 1) * self.side, ((one.y - other.y).abs() + 1) * self.side)
    }

    /// The middle of the foot of something `across` blocks wide.
    pub fn foot(self, cell: Cell, across: i32) -> (i32, i32) {
        (
            self.origin.0 + cell.x * self.side + across * self.side / 2,
            self.origin.1 + (cell.y + 1) * self.side,
        )
    }

    /// `speed` is the steps of the rules in a tick.
    pub fn feet(self, body: &MineBody, speed: u8) -> (i32, i32) {
        let left =
            (f32::from(body.step.0) - self.blend * f32::from(speed)).max(0.0) / f32::from(body.step.1.max(1));
        let hop = if body.gait == crate::sim::mine::Gait::Jump { 2.4 * left * (1.0 - left) } else { 0.0 };
        let ((x, y), side) = (self.foot(body.at, 1), self.side as f32);
        let back = ((body.from.x - body.at.x) as f32 * left, (body.from.y - body.at.y) as f32 * left - hop);
        (x + round(back.0 * side), y + round(back.1 * side))
    }
}
