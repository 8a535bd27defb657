//! Binning: sorts the operations of a stage into the bands that they touch, and clips each one once.
//!
//! Without it, every band would test every operation of the frame.

use crate::draw_list::Op;
use crate::execute::{extent_with, sprite_of};
use crate::occlusion::Footer;
use crate::prefetch::prefetch_value;
use crate::workers::Workers;
use crate::{Atlas, Rect, Sprite};

/// A thread takes longer to wake than this many operations take to sort, so no part is smaller.
const MIN_OPS_IN_PART: usize = 400;

/// An operation of the stage, and the part of one band that it may change.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Binned {
    pub op: u32,
    pub area: Rect,
}

/// The stage is cut into parts, so that threads can sort them at once. Each part has a bin for each band.
#[derive(Debug, Default)]
pub(crate) struct Bins {
    parts: Vec<Vec<Vec<Binned>>>,
    parts_used: usize,
    /// Between stages, the memory of the list that [`Self::fill`] returns.
    spare: Vec<Option<&'static Sprite>>,
}

impl Bins {
    /// Returns the sprite of each operation, so that no band has to look it up again.
    pub fn fill<'a>(
        &mut self,
        stage: &[Op],
        atlas: &'a Atlas,
        (frame, footer): (Rect, Footer),
        band_rows: u32,
        workers: &mut Workers,
    ) -> Vec<Option<&'a Sprite>> {
        let mut sprites: Vec<Option<&Sprite>> = std::mem::take(&mut self.spare);
        sprites.resize(stage.len(), None);
        let max_parts = if workers.each.len() == 1 { 1 } else { 2 * workers.each.len() };
        let length = stage.len().div_ceil((stage.len() / MIN_OPS_IN_PART).clamp(1, max_parts));
        self.parts_used = stage.len().div_ceil(length);
        self.parts.resize_with(max_parts, Vec::new);
        let jobs = stage.chunks(length).zip(sprites.chunks_mut(length)).zip(&mut self.parts).enumerate();
        workers.for_each(jobs, |(part, ((ops, sprites), bins)), _| {
            // This loop reads no sprite, so the cache misses of all of them overlap.
            for (op, sprite) in ops.iter().zip(&mut *sprites) {
                *sprite = sprite_of(op, atlas).inspect(|sprite| prefetch_value(*sprite));
            }
            bins.resize_with((frame.h as u32).div_ceil(band_rows) as usize, Vec::new);
            bins.iter_mut().for_each(Vec::clear);
            for ((op, &sprite), index) in ops.iter().zip(&*sprites).zip((part * length) as u32..) {
                let shown = if index < footer.op { footer.rest } else { frame };
                let mut rest = extent_with(op, sprite, atlas).intersection(shown);
                let mut band = rest.y as u32 / band_rows;
                while !rest.is_empty() {
                    let h = rest.h.min(((band + 1) * band_rows) as i32 - rest.y);
                    bins[band as usize].push(Binned { op: index, area: Rect { h, ..rest } });
                    (rest.y, rest.h, band) = (rest.y + h, rest.h - h, band + 1);
                }
            }
        });
        sprites
    }

    /// Takes back what [`Self::fill`] returned. Collecting reuses its memory, and ends its borrow of the atlas.
    pub fn recycle(&mut self, mut sprites: Vec<Option<&Sprite>>) {
        sprites.clear();
        self.spare = sprites.into_iter().map(|_| None).collect();
    }

    /// What touches a band, in the order it was recorded.
    pub fn of(&self, band: usize) -> impl DoubleEndedIterator<Item = &[Binned]> + Clone {
        self.parts[..self.parts_used].iter().map(move |bins| &bins[band][..])
    }
}
