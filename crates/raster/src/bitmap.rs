//! A frame of `u32` pixels.

use std::fmt;

use crate::aligned::AlignedBuffer;
use crate::{Color, Rect};

/// Rows of `0x00RRGGBB` pixels, top row first, with no gaps between them.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Bitmap {
    width: u32,
    height: u32,
    storage: AlignedBuffer,
}

impl Bitmap {
    /// The longest side a bitmap may have.
    pub const MAX_SIDE: u32 = 16_384;

    /// A black bitmap.
    ///
    /// # Panics
    /// If a side is longer than [`Self::MAX_SIDE`].
    pub fn new(width: u32, height: u32) -> Self {
        let mut bitmap = Self::default();
        bitmap.resize(width, height);
        bitmap
    }

    /// A bitmap whose pixel at `x`, `y` is `color(x, y)`. Panics like [`Self::new`].
    pub fn from_fn(width: u32, height: u32, mut color: impl FnMut(u32, u32) -> Color) -> Self {
        let mut bitmap = Self::new(width, height);
        let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        for (pixel, (x, y)) in bitmap.pixels_mut().iter_mut().zip(places) {
            *pixel = color(x, y).to_u32();
        }
        bitmap
    }

    /// Changes the size and turns the bitmap black, unless it has that size already. Panics like [`Self::new`].
    pub fn resize(&mut self, width: u32, height: u32) {
        if (width, height) == self.size() {
            return;
        }
        assert!(width.max(height) <= Self::MAX_SIDE, "a bitmap of {width}x{height} is too large");
        (self.width, self.height) = (width, height);
        self.storage = AlignedBuffer::zeros(width as usize * height as usize);
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The width and the height.
    #[inline]
    pub fn size(&self) -> (u32, u32) {
        (self.width, self.height)
    }

    /// The rectangle of all its pixels.
    #[inline]
    pub fn bounds(&self) -> Rect {
        Rect::of_size(self.size())
    }

    /// The colour at `x`, `y`, if that is inside.
    #[inline]
    pub fn get(&self, x: i32, y: i32) -> Option<Color> {
        let inside = self.bounds().contains(x, y);
        inside.then(|| Color::hex(self.pixels()[y as usize * self.width as usize + x as usize]))
    }

    /// All pixels, row by row.
    #[inline]
    pub fn pixels(&self) -> &[u32] {
        &self.storage
    }

    /// All pixels, row by row. Keep the top byte of each at 0.
    #[inline]
    pub fn pixels_mut(&mut self) -> &mut [u32] {
        &mut self.storage
    }
}

impl fmt::Debug for Bitmap {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Bitmap({}x{})", self.width, self.height)
    }
}
