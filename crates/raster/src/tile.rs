//! The diamond that isometric ground is made of.

use std::ops::Range;

use crate::Color;

const WIDTH: usize = Tile::WIDTH as usize;
const HEIGHT: usize = Tile::HEIGHT as usize;

/// An opaque diamond of 64 by 32 pixels. Its rows are 2, 6, … 62, 62, … 6, 2 pixels wide, so diamonds set 32
/// across and 16 down from each other leave no gap and never overlap.
#[derive(Debug, Clone)]
pub struct Tile {
    /// The rows end to end, then padding, so that a whole row's width can be read from anywhere.
    pub(crate) texels: Box<[u32; WIDTH * HEIGHT / 2 + WIDTH]>,
}

impl Tile {
    /// The width of the diamond's box.
    pub const WIDTH: u32 = 64;
    /// The height of the diamond's box.
    pub const HEIGHT: u32 = 32;

    /// Asks `color(x, y)` for each pixel inside the diamond, counted from the top-left of its box.
    pub fn from_fn(mut color: impl FnMut(u32, u32) -> Color) -> Self {
        let mut texels = Box::new([0; _]);
        let inside = (0..HEIGHT).flat_map(|y| Self::columns(y).map(move |x| (x, y)));
        for (texel, (x, y)) in texels.iter_mut().zip(inside) {
            *texel = color(x as u32, y as u32).to_u32();
        }
        Self { texels }
    }

    /// The colour at `x`, `y` of the box, if that is inside the diamond.
    pub fn color(&self, x: u32, y: u32) -> Option<Color> {
        let (x, y) = (x as usize, y as usize);
        let columns = (y < HEIGHT).then(|| Self::columns(y)).filter(|columns| columns.contains(&x))?;
        Some(Color::hex(self.texels[Self::row_start(y) + x - columns.start]))
    }

    /// The columns of row `y` that are inside the diamond.
    pub(crate) const fn columns(y: usize) -> Range<usize> {
        let half = 2 * if y < HEIGHT / 2 { y } else { HEIGHT - 1 - y } + 1;
        WIDTH / 2 - half..WIDTH / 2 + half
    }

    /// Where row `y` starts in `texels`.
    pub(crate) const fn row_start(y: usize) -> usize {
        if y < HEIGHT / 2 { 2 * y * y } else { WIDTH * HEIGHT / 2 - 2 * (HEIGHT - y) * (HEIGHT - y) }
    }
}
