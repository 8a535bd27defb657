//! Finds the rectangles in which a frame differs from the one before, so that only they are shown again.
//!
//! Comparing pixels costs a little for every frame, but needs no help from whatever drew them, and cannot miss a change.

use crate::raster::{Bitmap, Rect};

/// The width and height of the cells that are compared.
const CELL: (usize, usize) = (32, 12);

#[derive(Default)]
pub(super) struct Changes {
    /// From the top down. None overlaps another.
    pub rects: Vec<Rect>,
    /// Whether each cell of one row of cells differs.
    cells: Vec<bool>,
}

impl Changes {
    /// Makes `shown` equal to `frame`, and lists where it was not.
    pub fn update(&mut self, shown: &mut [u32], frame: &Bitmap) {
        let width = frame.width() as usize;
        self.rects.clear();
        let strips = shown.chunks_mut(width * CELL.1).zip(frame.pixels().chunks(width * CELL.1));
        for ((old, new), top) in strips.zip((0..).step_by(CELL.1)) {
            self.compare(old, new, width);
            let mut left = 0;
            for run in self.cells.chunk_by(PartialEq::eq) {
                let columns = left..width.min(left + run.len() * CELL.0);
                left = columns.end;
                if run[0] {
                    for (old, new) in old.chunks_exact_mut(width).zip(new.chunks_exact(width)) {
                        old[columns.clone()].copy_from_slice(&new[columns.clone()]);
                    }
                    let rows = new.len() / width;
                    self.rects.push(Rect::new(columns.start as i32, top, columns.len() as i32, rows as i32));
                }
            }
        }
    }

    /// A cell is left alone once one of its rows differs, so a frame that scrolls is hardly read at all.
    fn compare(&mut self, old: &[u32], new: &[u32], width: usize) {
        self.cells.clear();
        self.cells.resize(width.div_ceil(CELL.0), false);
        for (old, new) in old.chunks_exact(width).zip(new.chunks_exact(width)) {
            for (differs, (old, new)) in self.cells.iter_mut().zip(old.chunks(CELL.0).zip(new.chunks(CELL.0)))
            {
                *differs = *differs || old != new;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::raster::Color;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(3), ..Default::default() })]

        #[test]
        fn the_rectangles_hold_every_change_and_little_else(
            (width, height) in (1..150_u32, 1..60_u32),
            spots in prop::collection::vec((0..150_u32, 0..60_u32), 0..6),
        ) {
            let frame = Bitmap::from_fn(width, height, |x, y| Color::hex(spots.contains(&(x, y)).into()));
            let (mut shown, mut changes) = (vec![0; frame.pixels().len()], Changes::default());
            changes.update(&mut shown, &frame);
            prop_assert_eq!(&shown[..], frame.pixels());
            for (x, y) in spots.iter().map(|&(x, y)| (x as i32, y as i32)) {
                prop_assert_eq!(changes.rects.iter().any(|rect| rect.contains(x, y)), frame.bounds().contains(x, y));
            }
            let area: i32 = changes.rects.iter().map(|rect| rect.w * rect.h).sum();
            prop_assert!(area as usize <= spots.len() * CELL.0 * CELL.1);
        }
    }
}
