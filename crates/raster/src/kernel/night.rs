//! Night vision: each pixel reads the stage before it through the [`warp`](super::warp), and is then
//! [shaded](super::night_shade). A pixel whose source is outside the frame shows a [lid](super::lids) with static.
//!
//! Reading is a gather, which takes one scalar load for each pixel. Shading is all vector arithmetic. The two use
//! different parts of a core, but shading a pixel must wait for its load. So the vector version uses *software
//! pipelining*: one loop gathers the next row into a buffer while it shades the row that it gathered before.
//!
//! ```text
//! round      0          1          2               n
//! gather   row 0      row 1      row 2     ...   (spare)
//! shade    (spare)    row 0      row 1     ...   row n − 1
//! ```
//!
//! It works on *runs* of 16 pixels. A lane's [source index](super::sources) has its sign bit set if the source is
//! outside, so the sign bits choose one of three paths:
//!
//! ```text
//! indices   | + + + + + + + + | + + + + + + + + |   shade only
//! indices   | − − − − − − − − | − − − − − − − − |   static only
//! indices   | − − − + + + + + | + + + + + + + + |   both, and select by the sign
//! ```
//!
//! If nothing is greyed or dimmed there is nothing to wait for, and each run is gathered straight into the frame.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;
use prefetch_index::prefetch_index;

use super::lanes::{Pixels, load, sign_bit_set, store};
use super::night_shade::{Shading, VectorShading};
use super::sources::{OUTSIDE, SourceIndices};
use super::{Kernels, LANES, Scratch, dispatch};
use crate::band::Band;
use crate::{Color, NightVision, Rect};

/// The pixels that are shaded at a time: two vectors, and one cache line.
const RUN: usize = 2 * LANES;
/// How far below the current row the previous stage is prefetched.
const PREFETCH_ROWS: i32 = 4;

type PixelRun = [u32; RUN];

/// `previous` is the whole frame as the stage before left it.
pub fn draw(
    kernels: Kernels,
    band: &mut Band,
    area: Rect,
    vision: NightVision,
    previous: &[u32],
    sources: &SourceIndices,
    scratch: &mut Scratch,
) {
    let shading = Shading::new(vision);
    match kernels {
        Kernels::Scalar => return scalar(band, area, shading, previous, sources),
        Kernels::Vector(level) if shading.keeps_colors() => {
            dispatch!(level, simd => unshaded(simd, band, area, shading, previous, sources, scratch));
        }
        Kernels::Vector(level) => {
            dispatch!(level, simd => vector(simd, band, area, shading, previous, sources, scratch));
        }
    }

    // The columns that are left over do not fill a run.
    let spare = area.w % RUN as i32;
    if spare > 0 {
        scalar(band, Rect { x: area.right() - spare, w: spare, ..area }, shading, previous, sources);
    }
}

fn scalar(band: &mut Band, area: Rect, shading: Shading, previous: &[u32], sources: &SourceIndices) {
    let width = band.width as i32;
    for y in area.rows() {
        for (pixel, x) in band.row(area, y).iter_mut().zip(area.columns()) {
            *pixel = match sources.map.source(x, y) {
                Some((from_x, from_y)) => {
                    shading.shade(Color::hex(previous[(from_y * width + from_x) as usize]))
                }
                None => sources.lid_color(x, y).to_u32() + shading.noise((y * width + x) as u32),
            };
        }
    }
}

#[inline(always)]
fn vector<S: Simd>(
    simd: S,
    band: &mut Band,
    area: Rect,
    shading: Shading,
    previous: &[u32],
    sources: &SourceIndices,
    scratch: &mut Scratch,
) {
    let (whole, left) = (area.w as usize / RUN * RUN, area.x as usize);
    let [mut indices, mut colors, mut next_indices, mut next_colors] = scratch.rows(sources.stride());
    let last_row = sources.map.warp.frame.h - 1;

    // Hidden from the optimiser, the factors are read from memory where they are used. That frees registers, and
    // keeps each high product a single instruction.
    let vector_shading = VectorShading::new(simd, shading);
    let vector_shading = std::hint::black_box(&vector_shading);

    for next in area.y..=area.bottom() {
        // The first round has nothing to shade yet. It writes rubbish to the first row, and the second overwrites it.
        let (y, next_y) = ((next - 1).max(area.y), next.min(last_row));
        sources.find(simd, next_y, next_indices);
        let ahead = runs(previous, (next + PREFETCH_ROWS).min(last_row) as usize * band.width + left, whole);
        let mut number = y as u32 * band.width as u32 + area.x as u32;
        let row_indices = runs(sources.row(y, indices), left, whole);
        let next_row_indices = runs(sources.row(next_y, next_indices), left, whole);
        let row = &mut band.row(area, y).as_chunks_mut::<RUN>().0[..ahead.len()];
        let (ready, next_ready) = (runs(colors, 0, whole), next_colors[..whole].as_chunks_mut().0);
        for (run, pixels) in row.iter_mut().enumerate() {
            // The gather crosses cache lines at a slant, which the hardware cannot predict. So each line is prefetched
            // in order, a few rows early.
            prefetch_index(ahead, run);
            gather_run(simd, previous, &next_row_indices[run], &mut next_ready[run]);
            let [first, second] = shade_run(simd, vector_shading, &row_indices[run], &ready[run], number);
            store(first, pixels);
            store(second, &mut pixels[LANES..]);
            number += RUN as u32;
        }
        (indices, colors, next_indices, next_colors) = (next_indices, next_colors, indices, colors);
    }
}

#[inline(always)]
fn unshaded<S: Simd>(
    simd: S,
    band: &mut Band,
    area: Rect,
    shading: Shading,
    previous: &[u32],
    sources: &SourceIndices,
    scratch: &mut Scratch,
) {
    let ([spare], shading) = (scratch.rows(sources.stride()), VectorShading::new(simd, shading));
    let (width, last_row) = (band.width, sources.map.warp.frame.h - 1);
    for y in area.rows() {
        sources.find(simd, y, spare);
        let ahead = runs(previous, (y + PREFETCH_ROWS).min(last_row) as usize * width, width);
        let indices = runs(sources.row(y, spare), area.x as usize, area.w as usize);
        let row = band.row(area, y).as_chunks_mut::<RUN>().0;
        for (run, (pixels, indices)) in row.iter_mut().zip(indices).enumerate() {
            prefetch_index(ahead, run);
            let [first, second] = vectors(simd, indices);
            if sign_bit_set(first | second).any_true() {
                let number = y as usize * width + area.x as usize + run * RUN;
                let [first, second] = lid_run(&shading, [first, second], number as u32);
                store(first, pixels);
                store(second, &mut pixels[LANES..]);
            }
            gather_run(simd, previous, indices, pixels);
        }
    }
}

/// The lid's colours that `indices` hold, with static. The first is the pixel with this `number`.
#[inline(always)]
fn lid_run<S: Simd>(shading: &VectorShading<S>, indices: [u32x8<S>; 2], number: u32) -> [Pixels<S>; 2] {
    let noise = shading.noise(number);
    [(indices[0] ^ OUTSIDE) + noise[0], (indices[1] ^ OUTSIDE) + noise[1]]
}

/// Loads the colour at each index. Where an index is outside, `colors` keeps what it held.
#[inline(always)]
fn gather_run<S: Simd>(simd: S, previous: &[u32], indices: &PixelRun, colors: &mut PixelRun) {
    let [first, second] = vectors(simd, indices);
    if sign_bit_set(first & second).all_true() {
        return;
    }

    // The bounds check doubles as the test for a source outside the frame.
    for lane in 0..RUN {
        match previous.get(indices[lane] as usize) {
            Some(&found) => colors[lane] = found,
            None => cold_path(),
        }
    }
}

/// Shades the `colors` that were gathered from `indices`. The first is the pixel with this `number`.
#[inline(always)]
fn shade_run<S: Simd>(
    simd: S,
    shading: &VectorShading<S>,
    indices: &PixelRun,
    colors: &PixelRun,
    number: u32,
) -> [Pixels<S>; 2] {
    let ([first, second], colors) = (vectors(simd, indices), vectors(simd, colors));
    if sign_bit_set(first | second).all_false() {
        return shading.shade(colors);
    }
    let noise = lid_run(shading, [first, second], number);
    if sign_bit_set(first & second).all_true() {
        return noise;
    }
    let shaded = shading.shade(colors);
    [sign_bit_set(first).select(noise[0], shaded[0]), sign_bit_set(second).select(noise[1], shaded[1])]
}

#[inline(always)]
fn runs(pixels: &[u32], start: usize, len: usize) -> &[PixelRun] {
    pixels[start..][..len].as_chunks().0
}

#[inline(always)]
fn vectors<S: Simd>(simd: S, run: &PixelRun) -> [u32x8<S>; 2] {
    [load(simd, run), load(simd, &run[LANES..])]
}

/// A branch hint: the compiler lays out the branch that calls this as the unlikely one.
#[cold]
#[inline(always)]
fn cold_path() {}
