//! The 16 tiles that lead from one texture to another, square and isometric.
//!
//! Bits 0 to 3 of a tile's number are its top-left, top-right, bottom-left and bottom-right corners. A set
//! bit means the second texture.

use std::fmt;

use crate::{Bitmap, Color};

/// How many tiles there are: one for each way to give four corners to two textures.
pub const TILE_COUNT: u8 = 16;

/// Why two textures cannot make transitions.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum TextureError {
    /// The first texture, of this width and height, is not square or has no pixel.
    NotSquare(u32, u32),
    /// The second texture, of this width and height, differs in size from the first, of this side.
    Unequal(u32, u32, u32),
}

impl fmt::Display for TextureError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotSquare(width, height) => {
                write!(out, "a texture must be square and not empty, but this is {width}x{height}")
            }
            Self::Unequal(width, height, side) => write!(
                out,
                "the textures must be the same size, but this is {width}x{height} and the first is {side}x{side}"
            ),
        }
    }
}

impl std::error::Error for TextureError {}

/// The tiles between two square textures of one size.
#[derive(Debug, Clone, Copy)]
pub struct Transitions<'a> {
    from: &'a Bitmap,
    to: &'a Bitmap,
}

impl<'a> Transitions<'a> {
    /// Tile 0 is all `from`, and tile 15 all `to`.
    pub fn new(from: &'a Bitmap, to: &'a Bitmap) -> Result<Self, TextureError> {
        if from.width() != from.height() || from.width() == 0 {
            return Err(TextureError::NotSquare(from.width(), from.height()));
        }
        if to.size() != from.size() {
            return Err(TextureError::Unequal(to.width(), to.height(), from.width()));
        }
        Ok(Self { from, to })
    }

    /// The side of the textures, and so of a square tile.
    #[inline]
    pub fn side(&self) -> u32 {
        self.from.width()
    }

    /// Pixel `x`, `y` of a square tile, or `None` outside it.
    #[inline]
    pub fn square(&self, tile: u8, x: u32, y: u32) -> Option<Color> {
        let (from, to) = (self.from.get(x as i32, y as i32)?, self.to.get(x as i32, y as i32)?);
        let side = self.side() as f32;
        let weight = corner_weight(tile, x as f32 / side, y as f32 / side);
        Some(from.zip(to, |from, to| (from as f32 + (to as f32 - from as f32) * weight) as u32))
    }

    /// Pixel `x`, `y` of the tile as a diamond, twice as wide as the square and as high, or `None` outside it.
    /// The square's top-left corner is at the top, and its top-right at the right.
    #[inline]
    pub fn diamond(&self, tile: u8, x: u32, y: u32) -> Option<Color> {
        let (across, down) = diamond_to_square(x, y, self.side())?;
        let side = self.side() as f32;
        self.square(tile, (across * side) as u32, (down * side) as u32)
    }
}

/// How much of the second texture a tile shows at a point of the unit square: the bilinear mix of its corners.
#[inline]
pub fn corner_weight(tile: u8, across: f32, down: f32) -> f32 {
    let corner = |bit: u8| f32::from(tile >> bit & 1);
    let mix = |from: f32, to: f32, amount: f32| from + (to - from) * amount;
    mix(mix(corner(0), corner(1), across), mix(corner(2), corner(3), across), down).clamp(0.0, 1.0)
}

/// The point of the unit square under the centre of pixel `x`, `y` of a diamond `2 · side` wide and `side`
/// high. No centre falls on an edge, so each pixel of a floor belongs to exactly one diamond. With a side of
/// 32 the diamond is that of a [`Tile`](crate::Tile).
#[inline]
pub fn diamond_to_square(x: u32, y: u32, side: u32) -> Option<(f32, f32)> {
    let (right, down) = (x as f32 + 0.5 - side as f32, 2.0 * y as f32 + 1.0);
    let width = 2.0 * side as f32;
    let point = ((down + right) / width, (down - right) / width);
    ((0.0..1.0).contains(&point.0) && (0.0..1.0).contains(&point.1)).then_some(point)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Tile;

    #[test]
    fn diamonds_tile_with_no_gap_and_no_overlap() {
        for side in [2, 6, 16, 32, 50] {
            // The middle of one diamond's box is shared with the four diamonds at its corners.
            for (x, y) in (0..2 * side).flat_map(|x| (0..side).map(move |y| (x, y))) {
                let own = diamond_to_square(x, y, side);
                let neighbour = diamond_to_square((x + side) % (2 * side), (y + side / 2) % side, side);
                assert_ne!(own.is_some(), neighbour.is_some(), "side {side} at {x},{y}");
            }
        }
    }

    #[test]
    fn the_diamond_of_side_32_is_a_ground_tile() {
        let mut asked = 0;
        Tile::from_fn(|x, y| {
            assert!(diamond_to_square(x, y, 32).is_some());
            asked += 1;
            Color::BLACK
        });
        assert_eq!(asked, 32 * 32);
    }

    #[test]
    fn each_bit_lights_its_corner_of_the_diamond() {
        let (black, white) = (Bitmap::new(32, 32), Bitmap::from_fn(32, 32, |_, _| Color::WHITE));
        let tiles = Transitions::new(&black, &white).unwrap();
        let (top, right, left, bottom) = ((32, 0), (62, 15), (1, 15), (32, 31));
        for (tile, lit) in [(1, top), (2, right), (4, left), (8, bottom)] {
            for (x, y) in [top, right, left, bottom] {
                assert_eq!(tiles.diamond(tile, x, y).unwrap().channels()[0] > 200, (x, y) == lit);
            }
        }
    }
}
