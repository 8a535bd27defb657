//! Whole-number upscaling: `target[x, y] = source[x / factor, y / factor]`, held at the source's last column and row.
//!
//! Each row is widened once, and then copied to the rows that repeat it. Up to a factor of 4, *constant shuffles* spread one
//! vector over several. For a factor of 3:
//!
//! ```text
//! source   | a b c d e f g h |
//! target   | a a a b b b c c | c d d d e e e f | f f g g g h h h |
//! ```
//!
//! For larger factors each pixel is broadcast to a whole vector, and written with *overlapping stores*. For a factor of 5:
//!
//! ```text
//! | a a a a a a a a |
//!           | b b b b b b b b |
//!                     | c c c c c c c c |
//! ```

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::lanes::store;
use super::{Kernels, LANES, dispatch};
use crate::Bitmap;
use crate::band::Band;

/// The band starts at a multiple of `factor`.
pub fn draw(kernels: Kernels, band: &mut Band, source: &Bitmap, factor: usize) {
    let (width, last_row) = (source.width() as usize, source.height() as usize - 1);
    let first = band.top as usize / factor;
    for (rows, y) in band.pixels.chunks_mut(band.width * factor).zip(first..) {
        let from = &source.pixels()[y.min(last_row) * width..][..width];
        let (row, repeats) = rows.split_at_mut(band.width);
        match kernels {
            Kernels::Scalar => scalar(from, factor, row, 0),
            Kernels::Vector(level) => dispatch!(level, simd => vector(simd, from, factor, row)),
        }
        repeats.chunks_exact_mut(band.width).for_each(|repeat| repeat.copy_from_slice(row));
    }
}

/// Widens the row from source pixel `first` on.
fn scalar(from: &[u32], factor: usize, row: &mut [u32], first: usize) {
    for (square, x) in row[first * factor..].chunks_mut(factor).zip(first..) {
        square.fill(from[x.min(from.len() - 1)]);
    }
}

/// Widens one row. Both ways return how many source pixels they did, and the scalar version does the rest.
#[inline(always)]
pub(super) fn vector<S: Simd>(simd: S, from: &[u32], factor: usize, row: &mut [u32]) {
    let done = match factor {
        1 => shuffled::<S, 1>(simd, from, row),
        2 => shuffled::<S, 2>(simd, from, row),
        3 => shuffled::<S, 3>(simd, from, row),
        4 => shuffled::<S, 4>(simd, from, row),
        _ => broadcast(simd, from, factor, row),
    };
    scalar(from, factor, row, done);
}

/// Spreads eight pixels over `FACTOR` vectors. The lanes are constants, so even SSE2 has a shuffle for them.
#[inline(always)]
fn shuffled<S: Simd, const FACTOR: usize>(simd: S, from: &[u32], row: &mut [u32]) -> usize {
    let groups = from.as_chunks::<LANES>().0.iter().zip(row.chunks_exact_mut(LANES * FACTOR));
    let done = groups.len() * LANES;
    for (&colors, pixels) in groups {
        for part in 0..FACTOR {
            let spread = u32x8::from_fn(simd, |lane| colors[(part * LANES + lane) / FACTOR]);
            store(spread, &mut pixels[part * LANES..]);
        }
    }
    done
}

/// Stores whole vectors of each pixel; the next pixel covers the overrun.
#[inline(always)]
fn broadcast<S: Simd>(simd: S, from: &[u32], factor: usize, row: &mut [u32]) -> usize {
    let reach = factor.next_multiple_of(LANES);
    for (x, &color) in from.iter().enumerate() {
        let Some(pixels) = row.get_mut(x * factor..x * factor + reach) else { return x };
        for pixels in pixels.as_chunks_mut::<LANES>().0 {
            store(u32x8::splat(simd, color), pixels);
        }
    }
    from.len()
}
