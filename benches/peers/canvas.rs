//! Pixels that several libraries may point into at once.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;

use duskmaw_raster::Bitmap;

use crate::picture::Picture;

/// A clone shares the pixels. They are aligned as ours are, so that no peer loses time to split cache lines.
#[derive(Clone)]
pub struct Canvas {
    pub width: usize,
    pub height: usize,
    start: *mut u32,
    storage: Rc<RefCell<Bitmap>>,
}

/// The part of a picture that falls on a canvas.
pub struct Overlap {
    pub from: (i32, i32),
    pub to: (i32, i32),
    pub size: (i32, i32),
}

impl Canvas {
    pub fn new((width, height): (usize, usize)) -> Self {
        let storage = Rc::new(RefCell::new(Bitmap::new(width as u32, height as u32)));
        let start = storage.borrow_mut().pixels_mut().as_mut_ptr();
        Self { width, height, start, storage }
    }

    pub fn of(picture: &Picture) -> Self {
        let canvas = Self::new(picture.size());
        canvas.pixels().copy_from_slice(&picture.texels);
        canvas
    }

    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    /// The bytes from one row to the next.
    pub fn stride(&self) -> i32 {
        4 * self.width as i32
    }

    pub fn pixels(&self) -> RefMut<'_, [u32]> {
        RefMut::map(self.storage.borrow_mut(), Bitmap::pixels_mut)
    }

    pub fn address(&self, (x, y): (i32, i32)) -> *mut u32 {
        self.start.wrapping_add(y as usize * self.width + x as usize)
    }

    pub fn overlap(&self, (x, y): (i32, i32), (width, height): (usize, usize)) -> Option<Overlap> {
        let to = (x.max(0), y.max(0));
        let end = ((x + width as i32).min(self.width as i32), (y + height as i32).min(self.height as i32));
        let size = (end.0 - to.0, end.1 - to.1);
        (size.0 > 0 && size.1 > 0).then_some(Overlap { from: (to.0 - x, to.1 - y), to, size })
    }
}
