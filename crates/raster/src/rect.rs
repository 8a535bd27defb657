//! Rectangles of whole pixels.

use std::ops::Range;

/// A rectangle of pixels. One with no width or no height, or a negative one, is empty.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The leftmost column.
    pub x: i32,
    /// The top row.
    pub y: i32,
    /// The width.
    pub w: i32,
    /// The height.
    pub h: i32,
}

impl Rect {
    /// The rectangle with its top-left pixel at `x`, `y`.
    #[inline]
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    /// The whole of a picture of this width and height.
    #[inline]
    pub const fn of_size((width, height): (u32, u32)) -> Self {
        Self::new(0, 0, 0_i32.saturating_add_unsigned(width), 0_i32.saturating_add_unsigned(height))
    }

    /// The first column past the right edge.
    #[inline]
    pub const fn right(self) -> i32 {
        self.x.saturating_add(self.w)
    }

    /// The first row past the bottom edge.
    #[inline]
    pub const fn bottom(self) -> i32 {
        self.y.saturating_add(self.h)
    }

    /// Whether it holds no pixel.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    /// Whether it holds the pixel at `x`, `y`.
    #[inline]
    pub const fn contains(self, x: i32, y: i32) -> bool {
        self.x <= x && x < self.right() && self.y <= y && y < self.bottom()
    }

    /// The pixels that are in both rectangles; empty if there are none.
    #[must_use]
    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        // This runs for every operation, and sums in 64 bits are quicker than sums that saturate.
        let overlap = |one: (i32, i32), other: (i32, i32)| {
            let end =
                |(start, length): (i32, i32)| (i64::from(start) + i64::from(length)).min(i32::MAX.into());
            let start = one.0.max(other.0);
            (start, (end(one).min(end(other)) - i64::from(start)).max(0) as i32)
        };
        let (x, w) = overlap((self.x, self.w), (other.x, other.w));
        let (y, h) = overlap((self.y, self.h), (other.y, other.h));
        Self::new(x, y, w, h)
    }

    /// The same size, moved right and down.
    #[must_use]
    #[inline]
    pub const fn offset(self, right: i32, down: i32) -> Self {
        Self::new(self.x.saturating_add(right), self.y.saturating_add(down), self.w, self.h)
    }

    /// Smaller by `margin` on every side, or larger if that is negative.
    #[must_use]
    #[inline]
    pub const fn inset(self, margin: i32) -> Self {
        let both = margin.saturating_mul(2);
        Self::new(self.x, self.y, self.w.saturating_sub(both), self.h.saturating_sub(both))
            .offset(margin, margin)
    }

    pub(crate) const fn columns(self) -> Range<i32> {
        self.x..self.right()
    }

    pub(crate) const fn rows(self) -> Range<i32> {
        self.y..self.bottom()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_right_and_bottom_edges_are_outside() {
        let rect = Rect::new(1, 2, 5, 6).inset(1);
        assert!(rect.contains(2, 3) && rect.contains(4, 6));
        assert!(!rect.contains(5, 6) && !rect.contains(4, 7) && !rect.contains(1, 3));
    }

    #[test]
    fn intersections_hold_at_the_ends_of_the_range() {
        let frame = Rect::of_size((10, 10));
        assert_eq!(frame.intersection(Rect::new(7, -2, i32::MAX, 5)), Rect::new(7, 0, 3, 3));
        assert!(frame.intersection(Rect::new(i32::MIN, i32::MAX, -1, 9)).is_empty());
    }
}
