//! Where everything in the lair lies: the body at the left, then the mutations, then abilities over relics.

use crate::content::perk::BodySlot;
use crate::raster::Rect;
use crate::view::canvas::Align;

const HEADING: i32 = 17;
const PADDING: i32 = 4;
const GAP: i32 = 4;
const BODY_SOCKET: i32 = 34;
const MUTATION_COLUMNS: i32 = 6;
const ABILITY_COLUMNS: i32 = 6;
const RELIC_COLUMNS: i32 = 5;
/// There are empty sockets up to this many.
pub(super) const FEWEST_ABILITY_SOCKETS: usize = 10;
const LARGEST: (i32, i32) = (760, 340);
/// From this size on, the icons show whole.
const ROOMY: (i32, i32) = (620, 244);

pub(super) struct LairLayout {
    pub body: Rect,
    pub lineages: Rect,
    pub mutations: Rect,
    pub abilities: Rect,
    pub relics: Rect,
    /// Of a mutation or a relic.
    side: i32,
    /// For a finger the trays share one place, and each shows only while its tab is open.
    is_touch: bool,
}

/// The row of a tray that holds its name.
pub(super) fn heading_of(tray: Rect) -> Rect {
    Rect::new(tray.x + PADDING + 1, tray.y + 2, tray.w - 2 * PADDING - 2, HEADING - 2)
}

fn contents_of(tray: Rect) -> Rect {
    Rect::new(tray.x + PADDING, tray.y + HEADING, tray.w - 2 * PADDING, tray.h - HEADING - 2)
}

/// A square in the middle of one cell of a grid over `area`. If a mod crowds the grid, the squares shrink.
fn cell(area: Rect, (columns, rows): (i32, i32), (column, row): (i32, i32), side: i32) -> Rect {
    let (across, down) = (area.w / columns.max(1), area.h / rows.max(1));
    let side = side.min(across - 1).min(down - 1).max(8) & !1;
    Rect::new(
        area.x + across * column + (across - side) / 2,
        area.y + down * row + (down - side) / 2,
        side,
        side,
    )
}

/// As [`cell`], for the item at `index` of `count` that fill the rows in turn.
fn cell_in_turn(area: Rect, columns: i32, index: usize, count: usize, side: i32) -> Rect {
    let (index, rows) = (index as i32, count.div_ceil(columns as usize) as i32);
    cell(area, (columns, rows), (index % columns, index / columns), side)
}

impl LairLayout {
    pub fn new(board: Rect) -> Self {
        let is_roomy = board.w >= ROOMY.0 && board.h >= ROOMY.1;
        let (side, pitch, margin) = if is_roomy { (30, 34, 12) } else { (26, 28, 2) };
        let (w, h) = (board.w.min(LARGEST.0), (board.h - margin).min(LARGEST.1));
        let (x, y) = (board.x + (board.w - w) / 2, board.y + (board.h - h) / 2);
        let tray_height = h.min(HEADING + 6 * (pitch + 8));
        let tray = |right: i32, columns: i32| {
            let w = columns * pitch + 2 * PADDING;
            Rect::new(right - w, y + h - tray_height, w, tray_height)
        };
        let last = tray(x + w, RELIC_COLUMNS);
        let mutations = tray(last.x - GAP, MUTATION_COLUMNS);
        let relics_height = HEADING + 2 * pitch + 2;
        let (body_width, lineages_height) = (mutations.x - GAP - x, HEADING + side + 14);
        Self {
            body: Rect::new(x, y, body_width, h - lineages_height - 2),
            lineages: Rect::new(x, y + h - lineages_height, body_width, lineages_height),
            mutations,
            abilities: Rect { h: last.h - relics_height - 2, ..last },
            relics: Rect { y: last.bottom() - relics_height, h: relics_height, ..last },
            side,
            is_touch: false,
        }
    }

    /// With the row of tabs over the trays.
    pub fn for_touch(board: Rect, finger: i32) -> (Self, Rect) {
        let pitch = finger.max(34).min((board.w - 2 * BODY_SOCKET) / 13);
        let w = 2 * MUTATION_COLUMNS * pitch + 2 * PADDING;
        let h = (HEADING + 3 * (pitch + 8)).min(board.h - pitch - 4);
        let tabs = Rect::new(board.right() - w, board.y + (board.h - h - pitch) / 2, w, pitch);
        let tray = Rect { y: tabs.bottom() + 1, h, ..tabs };
        let body = Rect { x: board.x + 4, w: tray.x - board.x - 4 - 2 * GAP, ..board };
        let (lineages, mutations, abilities, relics) = (tray, tray, tray, tray);
        (Self { body, lineages, mutations, abilities, relics, side: pitch - 4, is_touch: true }, tabs)
    }

    /// Down the monster's left side, then down its right.
    pub fn body_slot(&self, slot: BodySlot) -> Rect {
        let x = if (slot as i32) < 3 { self.body.x + 2 } else { self.body.right() - BODY_SOCKET - 4 };
        cell(Rect { x, w: BODY_SOCKET + 2, ..self.body }, (1, 3), (0, slot as i32 % 3), BODY_SOCKET)
    }

    /// The row over a slot for its name, if there is room. A long name runs toward the monster.
    pub fn body_label(&self, slot: BodySlot) -> Option<(Rect, Align)> {
        let socket = self.body_slot(slot);
        let align = if socket.x < self.body.x + self.body.w / 2 { Align::Left } else { Align::Right };
        (self.body.h / 3 >= BODY_SOCKET + 22).then_some((Rect { y: socket.y - 13, h: 9, ..socket }, align))
    }

    /// Each part of the body has a row, of `count` mutations.
    pub fn mutation(&self, slot: BodySlot, column: usize, count: usize) -> Rect {
        let grid = (MUTATION_COLUMNS.max(count as i32), BodySlot::ALL.len() as i32);
        if self.is_touch {
            // The parts stand as they do round the monster.
            let at = (slot as i32 / 3 * grid.0 + column as i32, slot as i32 % 3);
            return cell(contents_of(self.mutations), (2 * grid.0, 3), at, self.side);
        }
        cell(contents_of(self.mutations), grid, (column as i32, slot as i32), self.side)
    }

    /// Its pips go below it.
    pub fn lineage(&self, index: usize, count: usize) -> Rect {
        if self.is_touch {
            return cell(contents_of(self.lineages), (count as i32, 1), (index as i32, 0), 2 * BODY_SOCKET);
        }
        let area = Rect { h: self.side + 2, ..contents_of(self.lineages) };
        cell(area, (count as i32, 1), (index as i32, 0), self.side)
    }

    /// Its socket, and the room beside it for the name of its key.
    pub fn ability_slot(&self, slot: usize, count: usize) -> (Rect, Rect) {
        let area = contents_of(self.abilities);
        let width = area.w / count as i32;
        let socket = Rect::new(area.x + 3 + width * slot as i32, area.y + 2, self.side, self.side);
        (socket, Rect { x: socket.right() + 5, w: width - self.side - 8, ..socket })
    }

    /// The area under the slots. It has three rows at most, so more abilities make more columns.
    pub fn known_abilities(&self) -> Rect {
        let area = contents_of(self.abilities);
        Rect { y: area.y + self.side + 6, h: area.h - self.side - 6, ..area }
    }

    pub fn ability(&self, index: usize, count: usize) -> Rect {
        if self.is_touch {
            return cell_in_turn(
                self.known_abilities(),
                count.div_ceil(2) as i32,
                index,
                count,
                self.side - 4,
            );
        }
        let is_few = count <= FEWEST_ABILITY_SOCKETS;
        let columns = if is_few { RELIC_COLUMNS } else { ABILITY_COLUMNS.max(count.div_ceil(3) as i32) };
        cell_in_turn(self.known_abilities(), columns, index, count, self.side - 4)
    }

    pub fn relic(&self, index: usize, count: usize) -> Rect {
        let columns = RELIC_COLUMNS.max(count.div_ceil(2) as i32);
        cell_in_turn(contents_of(self.relics), columns, index, count, self.side)
    }
}
