//! Sprites at any size: each pixel blends the texel under its centre.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::blend::{Blend, Over, Painted};
use super::sprite::blend_row;
use super::{Kernels, LANES, Scratch};
use crate::raster::band::Band;
use crate::raster::{Paint, Rect, Sprite};

/// `place` is the rectangle of the frame that the sprite's bounds are stretched over.
pub fn draw(
    kernels: Kernels,
    band: &mut Band,
    area: Rect,
    sprite: &Sprite,
    place: Rect,
    paint: Paint,
    scratch: &mut Scratch,
) {
    let stretched = Stretched {
        sprite,
        across: Axis::new(place.x, place.w, sprite.bounds().w),
        down: Axis::new(place.y, place.h, sprite.bounds().h),
    };
    match (kernels, paint.keeps_colors()) {
        (Kernels::Scalar, true) => scalar(band, area, stretched, Over),
        (Kernels::Scalar, false) => scalar(band, area, stretched, Painted::new(paint)),
        (Kernels::Vector(level), true) => {
            dispatch!(level, simd => vector(simd, band, area, stretched, Over, scratch));
        }
        (Kernels::Vector(level), false) => {
            dispatch!(level, simd => vector(simd, band, area, stretched, Painted::new(paint), scratch));
        }
    }
}

#[derive(Clone, Copy)]
struct Stretched<'a> {
    sprite: &'a Sprite,
    across: Axis,
    down: Axis,
}

/// Maps the pixels along one side of a scaled sprite to its texels.
#[derive(Clone, Copy)]
struct Axis {
    start: i32,
    /// Texels to a pixel, with 32 bits of fraction.
    step: u64,
}

impl Axis {
    fn new(start: i32, pixels: i32, texels: i32) -> Self {
        Self { start, step: ((texels as u64) << 32) / pixels as u64 }
    }

    #[inline(always)]
    fn texel(self, pixel: i32) -> usize {
        (((pixel - self.start) as u64 * self.step + self.step / 2) >> 32) as usize
    }
}

fn scalar(band: &mut Band, area: Rect, image: Stretched, blend: impl Blend) {
    for y in area.rows() {
        let texels = image.sprite.row(image.down.texel(y));
        for (pixel, x) in band.row(area, y).iter_mut().zip(area.columns()) {
            blend.put(texels[image.across.texel(x)], pixel);
        }
    }
}

/// Stretches each row of texels once, however many rows of pixels show it.
#[inline(always)]
fn vector<S: Simd>(
    simd: S,
    band: &mut Band,
    area: Rect,
    image: Stretched,
    blend: impl Blend,
    scratch: &mut Scratch,
) {
    let [columns, stretched] = scratch.rows((area.w as usize).next_multiple_of(LANES));
    let columns = &mut columns[..area.w as usize];
    for (column, x) in columns.iter_mut().zip(area.columns()) {
        *column = image.across.texel(x) as u32;
    }
    let mut stretched_row = None;
    for y in area.rows() {
        let row = image.down.texel(y);
        if stretched_row.replace(row) != Some(row) {
            let texels = image.sprite.row(row);
            for (slot, &column) in stretched.iter_mut().zip(&*columns) {
                *slot = texels[column as usize];
            }
        }
        blend_row(simd, band, area, y, stretched, blend);
    }
}
