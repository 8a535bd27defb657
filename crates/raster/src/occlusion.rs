//! Occlusion culling: in a band that is covered many times over, leaves out the rows of sprites that later ones hide.
//!
//! The band's operations are gone through backward, with a *coverage mask* of one bit for each column of each strip of
//! four rows. A sprite's strip is hidden if all its bits are set already. Its opaque columns then set their bits, for the
//! sprites below it. Only hidden strips at the top and the bottom are cut off, which keeps a sprite one rectangle.
//!
//! ```text
//! mask      . . # # # # # # . . . # # #
//! hidden          # # # #
//! drawn                   # # # #
//! ```

use std::ops::Range;

use crate::Sprite;
use crate::band::Band;
use crate::bins::Binned;
use crate::draw_list::{Op, OpKind};
use crate::sprite::silhouette::{Columns, STRIP_ROWS};

/// Culling pays once the operations' rectangles cover the band this many times. A scene with less hides too little.
const MIN_OVERDRAW: usize = 8;
/// The bits that one load of a `u64` is sure to hold, wherever in a byte they start.
const BITS_AT_ONCE: usize = 56;

/// A thread's buffers for culling.
#[derive(Debug, Default)]
pub(crate) struct Culler {
    mask: Vec<u8>,
    /// What is left to draw, in order.
    kept: Vec<Binned>,
}

/// `bins` are those of `band`.
pub(crate) fn is_worth_culling<'a>(band: &Band, bins: impl Iterator<Item = &'a [Binned]>) -> bool {
    let covered: u64 = bins.flatten().map(|binned| binned.area.w as u64 * binned.area.h as u64).sum();
    covered >= (MIN_OVERDRAW * band.pixels.len()) as u64
}

impl Culler {
    pub fn cull<'a>(
        &mut self,
        band: &Band,
        bins: impl DoubleEndedIterator<Item = &'a [Binned]>,
        (stage, sprites): (&[Op], &[Option<&Sprite>]),
    ) -> &[Binned] {
        let stride = band.width / 8 + size_of::<u64>();
        self.mask.clear();
        self.mask.resize(stride * (band.pixels.len() / band.width).div_ceil(STRIP_ROWS), 0);
        self.kept.clear();
        for &Binned { op, mut area } in bins.flatten().rev() {
            if let (OpKind::Sprite { x, y, paint, .. } | OpKind::LitSprite { x, y, paint, .. }, Some(sprite)) =
                (stage[op as usize].kind, sprites[op as usize])
                && paint.percent == 100
            {
                let (dest, hides) = (sprite.placed(x, y, 100), paint.opacity == 255 && !paint.additive);
                let in_area = |[first, end]: Columns| {
                    let place =
                        |column: u16| (dest.x + i32::from(column)).clamp(area.x, area.right()) as usize;
                    place(first)..place(end)
                };
                let rows = (area.y - band.top) as usize..(area.bottom() - band.top) as usize;
                let first_top = rows.start / STRIP_ROWS * STRIP_ROWS;
                let first_entry = (band.top + (first_top + STRIP_ROWS - 1) as i32 - dest.y) as usize;
                let entries = sprite.strips()[first_entry..].iter().step_by(STRIP_ROWS);
                let (mut shown_top, mut shown_end) = (rows.end, 0);
                for (top, columns) in (first_top..rows.end).step_by(STRIP_ROWS).zip(entries) {
                    let bits = &mut self.mask[top / STRIP_ROWS * stride..][..stride];
                    let is_hidden = are_set(bits, in_area(columns.visible));
                    shown_top = if is_hidden { shown_top } else { shown_top.min(top) };
                    shown_end = if is_hidden { shown_end } else { top + STRIP_ROWS };
                    if hides && top >= rows.start && top + STRIP_ROWS <= rows.end {
                        set(bits, in_area(columns.opaque));
                    }
                }
                let shown = shown_top.max(rows.start)..shown_end.min(rows.end);
                (area.y, area.h) = (band.top + shown.start as i32, shown.len() as i32);
            }
            self.kept.extend((!area.is_empty()).then_some(Binned { op, area }));
        }
        self.kept.reverse();
        &self.kept
    }
}

/// Calls `visit` with each word of `bits` that holds some of `columns`, and with which of its bits those are.
#[inline(always)]
fn for_each_word(bits: &mut [u8], mut columns: Range<usize>, mut visit: impl FnMut(&mut [u8; 8], u64)) {
    loop {
        let count = columns.len().min(BITS_AT_ONCE);
        if let Some(word) = bits[columns.start / 8..].first_chunk_mut() {
            visit(word, ((1 << count) - 1) << (columns.start % 8));
        }
        columns.start += count;
        if columns.is_empty() {
            return;
        }
    }
}

#[inline(always)]
fn are_set(bits: &mut [u8], columns: Range<usize>) -> bool {
    let mut missing = 0;
    for_each_word(bits, columns, |word, wanted| missing |= wanted & !u64::from_le_bytes(*word));
    missing == 0
}

#[inline(always)]
fn set(bits: &mut [u8], columns: Range<usize>) {
    for_each_word(bits, columns, |word, wanted| *word = (u64::from_le_bytes(*word) | wanted).to_le_bytes());
}
