//! Where everything on the inventory screen lies for a finger: a grid of slots, and a column for what is selected.

use super::layout::{InventoryTarget, WORN};
use crate::raster::Rect;

const PADDING: i32 = 9;
const GAP: i32 = 6;
/// Two of equipment, and the bag's.
const COLUMNS: i32 = 10;
const ROWS: i32 = 7;
const NARROWEST_SIDE: i32 = 150;
/// A slot for an item at twice its size.
const ROOMY_SLOT: i32 = 48;

#[derive(Debug, Clone, Copy)]
pub(super) struct TouchBagLayout {
    pub board: Rect,
    pitch: i32,
}

impl TouchBagLayout {
    pub fn new(frame: Rect, finger: i32) -> Self {
        let (w, h) = (frame.w - 2 * PADDING - 2 * GAP, frame.h - 2 * PADDING - 14);
        let wanted = finger.max((w / 16).min(ROOMY_SLOT)) + 1;
        let pitch = wanted.min((w - NARROWEST_SIDE) / COLUMNS).min(h / ROWS);
        let (w, h) = (frame.w.min(20 * pitch), frame.h.min(9 * pitch));
        Self { board: Rect::new((frame.w - w) / 2, (frame.h - h) / 2, w, h), pitch }
    }

    /// A run of `count` cells of the grid.
    pub fn cells(self, column: i32, row: i32, count: i32) -> Rect {
        let x = self.board.x + PADDING + column * self.pitch + if column >= 2 { GAP } else { 0 };
        Rect::new(x, self.board.y + PADDING + row * self.pitch, count * self.pitch - 1, self.pitch - 1)
    }

    /// `None` for what is not a slot.
    pub fn slot(self, target: InventoryTarget) -> Option<Rect> {
        let (column, row) = match target {
            InventoryTarget::Bag(index) => (2 + index % 8, 1 + index / 8),
            InventoryTarget::Worn(kind) => {
                WORN.iter().position(|worn| *worn == kind).map(|index| (index / 5, 1 + index % 5))?
            }
            InventoryTarget::Ground(column) => (2 + column, 6),
            _ => return None,
        };
        Some(self.cells(column as i32, row as i32, 1))
    }

    /// The line under the grid.
    pub fn hint(self) -> Rect {
        let (first, last) = (self.cells(0, ROWS, 1), self.cells(2, ROWS, 8));
        Rect { w: last.right() - first.x, h: self.board.bottom() - 5 - first.y, ..first }
    }

    /// The column at the right, above its buttons.
    pub fn side(self) -> Rect {
        let (inside, x) = (self.board.inset(PADDING), self.cells(2, 0, 8).right() + GAP);
        Rect { x, w: inside.right() - x, h: inside.h - self.pitch - 2, ..inside }
    }

    /// One of `count` buttons under that column.
    pub fn action(self, index: i32, count: i32) -> Rect {
        let side = self.side();
        let step = (side.w + 3) / count;
        Rect::new(side.x + index * step, side.bottom() + 3, step - 3, self.pitch - 1)
    }
}
