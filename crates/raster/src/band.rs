//! The rows of a frame that one thread draws at a time.

use crate::Rect;

/// Whole rows of a bitmap, addressed by their place in the frame.
pub(crate) struct Band<'a> {
    pub pixels: &'a mut [u32],
    pub width: usize,
    pub top: i32,
}

impl<'a> Band<'a> {
    /// Cuts a picture into bands of `rows` rows; the last may have fewer.
    pub fn split(
        pixels: &'a mut [u32],
        width: u32,
        rows: usize,
    ) -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + Send {
        let width = width.max(1) as usize;
        let bands = pixels.chunks_mut(width * rows).enumerate();
        bands.map(move |(index, pixels)| Self { pixels, width, top: (index * rows) as i32 })
    }

    /// Where the frame's pixel `x`, `y` is in `pixels`.
    #[inline(always)]
    pub fn index(&self, x: i32, y: i32) -> usize {
        (y - self.top) as usize * self.width + x as usize
    }

    /// The pixels of row `y` that lie within the columns of `area`.
    #[inline(always)]
    pub fn row(&mut self, area: Rect, y: i32) -> &mut [u32] {
        let start = self.index(area.x, y);
        &mut self.pixels[start..start + area.w as usize]
    }
}
