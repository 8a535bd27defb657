//! Where everything on the inventory screen lies, and what is next to what.

use super::summary::STAT_ROWS;
use crate::content::item::ItemKind;
use crate::raster::Rect;
use crate::sim::items::BAG_SIZE;

pub(super) const GROUND_SLOTS: usize = 8;
/// Down the portrait's left side, then down its right.
pub(crate) const WORN: [ItemKind; 10] = {
    use ItemKind::*;
    [Head, Chest, Weapon, Hands, Feet, Neck, Light, Shield, Ring, Waist]
};
/// The board leaves room for two lines of hints in the smallest frame, 512x288.
pub(super) const BOARD: (i32, i32) = (488, 262);

const SLOT: i32 = 26;
const PITCH: i32 = 28;
const COLUMN_WIDTH: i32 = 8 * PITCH - 2;
const LEFT: i32 = 13;
const RIGHT: i32 = BOARD.0 - LEFT - COLUMN_WIDTH;
const TOP: i32 = 30;
const STATS_PER_COLUMN: usize = STAT_ROWS.len() / 2;

/// Anything that can be pointed at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum InventoryTarget {
    Bag(usize),
    Worn(ItemKind),
    /// One of the slots in view, whatever is scrolled into it.
    Ground(usize),
    Portrait,
    StatRow(usize),
    Sort,
    TakeAll,
    Scroll(i32),
    Close,
}

impl InventoryTarget {
    pub fn all() -> impl Iterator<Item = Self> {
        let slots = (0..BAG_SIZE).map(Self::Bag).chain(WORN.map(Self::Worn));
        slots.chain((0..GROUND_SLOTS).map(Self::Ground)).chain((0..STAT_ROWS.len()).map(Self::StatRow)).chain(
            [Self::Portrait, Self::Sort, Self::TakeAll, Self::Scroll(-1), Self::Scroll(1), Self::Close],
        )
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct InventoryLayout {
    pub board: Rect,
}

impl InventoryLayout {
    /// Centres the board in `frame`, with `footer` pixels kept below it.
    pub fn new(frame: Rect, footer: i32) -> Self {
        let (width, height) = BOARD;
        Self { board: Rect::new((frame.w - width) / 2, (frame.h - height - footer) / 2, width, height) }
    }

    fn part(self, x: i32, y: i32, width: i32, height: i32) -> Rect {
        Rect::new(self.board.x + x, self.board.y + y, width, height)
    }

    pub fn hero_heading(self) -> Rect {
        self.part(LEFT, 10, COLUMN_WIDTH, 18)
    }

    pub fn bag_heading(self) -> Rect {
        self.part(RIGHT, 10, COLUMN_WIDTH - 22, 18)
    }

    pub fn ground_heading(self) -> Rect {
        self.part(RIGHT, 176, COLUMN_WIDTH, 18)
    }

    pub fn experience(self) -> Rect {
        self.part(LEFT, 171, COLUMN_WIDTH, 11)
    }

    pub fn gold_box(self) -> Rect {
        self.part(RIGHT, 145, 4 * PITCH - 2, 22)
    }

    pub fn divider(self) -> Rect {
        self.part(BOARD.0 / 2 - 1, 12, 1, BOARD.1 - 24)
    }

    /// The row of `target`, across its half of the board. A tooltip beside this hides none of its neighbours.
    pub fn row_of(self, target: InventoryTarget) -> Rect {
        let rect = self.rect(target);
        let left = if rect.x < self.divider().x { LEFT } else { RIGHT };
        Rect { x: self.board.x + left, w: COLUMN_WIDTH, ..rect }
    }

    /// What a tooltip should leave in view: the buttons, the gold and the stats.
    pub fn keep_clear(self) -> impl Iterator<Item = Rect> + Clone {
        let buttons = [InventoryTarget::Sort, InventoryTarget::TakeAll, InventoryTarget::Close];
        let stats = (0..STAT_ROWS.len()).map(InventoryTarget::StatRow);
        buttons.into_iter().chain(stats).map(move |target| self.rect(target)).chain([self.gold_box()])
    }

    pub fn rect(self, target: InventoryTarget) -> Rect {
        let slot = |x, y| self.part(x, y, SLOT, SLOT);
        match target {
            InventoryTarget::Bag(index) => {
                slot(RIGHT + index as i32 % 8 * PITCH, TOP + index as i32 / 8 * PITCH)
            }
            InventoryTarget::Worn(kind) => {
                let index = WORN.iter().position(|worn| *worn == kind).unwrap_or(0) as i32;
                slot(LEFT + index / 5 * (COLUMN_WIDTH - SLOT), TOP + index % 5 * PITCH)
            }
            InventoryTarget::Ground(column) => slot(RIGHT + column as i32 * PITCH, 196),
            InventoryTarget::Portrait => {
                self.part(LEFT + PITCH + 1, TOP, COLUMN_WIDTH - 2 * PITCH - 2, 5 * PITCH - 2)
            }
            InventoryTarget::StatRow(index) => {
                let (column, row) = ((index / STATS_PER_COLUMN) as i32, (index % STATS_PER_COLUMN) as i32);
                self.part(LEFT + column * 4 * PITCH, 185 + row * 11, 4 * PITCH - 2, 11)
            }
            InventoryTarget::Sort => self.part(RIGHT + 4 * PITCH, 145, 4 * PITCH - 2, 22),
            InventoryTarget::TakeAll => self.part(RIGHT + PITCH, 227, 6 * PITCH - 2, 22),
            InventoryTarget::Scroll(way) => {
                self.part(RIGHT + if way < 0 { 0 } else { 7 * PITCH }, 227, SLOT, 22)
            }
            InventoryTarget::Close => self.part(RIGHT + COLUMN_WIDTH - 17, 10, 17, 17),
        }
    }

    /// The gaps between slots count too, so that a tooltip does not blink as the pointer crosses them.
    pub fn target_at(self, (x, y): (i32, i32)) -> Option<InventoryTarget> {
        let within = |margin: i32| {
            InventoryTarget::all().find(|target| self.rect(*target).inset(margin).contains(x, y))
        };
        within(0).or_else(|| within(-1))
    }

    /// The nearest target in a direction, preferring one that is in line.
    pub fn neighbour(self, from: InventoryTarget, (right, down): (i32, i32)) -> Option<InventoryTarget> {
        let start = self.rect(from);
        let cost = |target: InventoryTarget| {
            let end = self.rect(target);
            // Along each axis, the gap from the start to the end: negative where they overlap.
            let gaps = |start: (i32, i32), end: (i32, i32)| (end.0 - start.1, start.0 - end.1);
            let across = gaps((start.x, start.right()), (end.x, end.right()));
            let upright = gaps((start.y, start.bottom()), (end.y, end.bottom()));
            let (along, aside) = if right == 0 { (upright, across) } else { (across, upright) };
            let ahead = if right + down > 0 { along.0 } else { along.1 };
            let astray = aside.0.max(aside.1).max(-8) + 8;
            (ahead >= 0).then_some((ahead + 8 * astray, (aside.0 - aside.1).abs()))
        };
        // Keys cross the portrait in one step, and reach it from above or below.
        let is_stop = |target: &InventoryTarget| match target {
            InventoryTarget::Portrait => right == 0,
            InventoryTarget::Scroll(_) => false,
            _ => true,
        };
        let stops = InventoryTarget::all().filter(is_stop).filter_map(|target| Some((cost(target)?, target)));
        stops.min_by_key(|(cost, _)| *cost).map(|(_, target)| target)
    }
}
