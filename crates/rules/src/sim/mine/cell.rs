//! Places in the block world. `y` grows downward, and whoever stands in a cell has his head in the one above.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Ordered by column first.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(from = "(i16, i16)", into = "(i16, i16)")]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    #[inline]
    pub const fn moved(self, right: i32, down: i32) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    #[inline]
    pub const fn above(self) -> Self {
        self.moved(0, -1)
    }

    #[inline]
    pub const fn below(self) -> Self {
        self.moved(0, 1)
    }

    pub const fn neighbours(self) -> [Self; 4] {
        [self.moved(-1, 0), self.moved(1, 0), self.above(), self.below()]
    }

    #[inline]
    pub const fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// Whether it is in the rectangle with this top left and this bottom right.
    pub const fn is_within(self, from: Self, to: Self) -> bool {
        from.x <= self.x && self.x <= to.x && from.y <= self.y && self.y <= to.y
    }

    /// Every cell of the rectangle with these two corners.
    pub fn span(self, other: Self) -> impl Iterator<Item = Self> + Clone {
        let columns = self.x.min(other.x)..=self.x.max(other.x);
        (self.y.min(other.y)..=self.y.max(other.y))
            .flat_map(move |y| columns.clone().map(move |x| Self::new(x, y)))
    }

    /// The cells of something of this size whose bottom-left cell this is.
    pub fn footprint(self, (across, up): (i32, i32)) -> impl Iterator<Item = Self> + Clone {
        self.span(self.moved(across - 1, 1 - up))
    }

    /// Whether one who stands here can work on `other`: beside him, under his feet or over his head.
    pub const fn reaches(self, other: Self) -> bool {
        (self.x - other.x).abs() <= 1 && other.y - self.y >= -2 && other.y - self.y <= 1
    }

    /// Every cell from which this one can be reached.
    pub fn stands(self) -> impl Iterator<Item = Self> {
        self.moved(-1, -1).span(self.moved(1, 2))
    }
}

impl From<(i16, i16)> for Cell {
    fn from((x, y): (i16, i16)) -> Self {
        Self::new(x.into(), y.into())
    }
}

impl From<Cell> for (i16, i16) {
    fn from(cell: Cell) -> Self {
        (cell.x as i16, cell.y as i16)
    }
}
