//! A block world: `pixel = texel · (day · depth + light) / 128`, up to 255, where a block is present.
//!
//! From near, the light runs evenly between a block's four corners. From afar a block is one colour, lit by its
//! top-left corner.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x32, u16x16, u32x8};

use super::lanes::{Channels, Pixels, in_both_halves, lane_numbers, load, store, top_bit_set};
use super::{Kernels, LANES, Scratch, upscale};
use crate::band::Band;
use crate::{BlockMap, BlockView, Color, Premultiplied, Rect};

/// The pixels that a map covers.
pub fn extent(map: &BlockMap, view: BlockView) -> Rect {
    let side = i32::from(view.side);
    Rect::new(view.origin.0, view.origin.1, map.width as i32 * side, map.height as i32 * side)
}

/// What the formula takes at one pixel.
pub struct Terms {
    pub block: (usize, usize),
    pub texel: Premultiplied,
    pub light: Color,
}

#[inline]
pub fn terms(map: &BlockMap, view: BlockView, x: i32, y: i32) -> Terms {
    let (side, x, y) = (usize::from(view.side), (x - view.origin.0) as usize, (y - view.origin.1) as usize);
    let block @ (column, row) = (x / side, y / side);
    let corner =
        |right, down| view.illumination(map.corners[(row + down) * (map.width + 1) + column + right]);
    if !view.is_near() {
        return Terms {
            block,
            texel: Premultiplied(map.colors[row * map.width + column]),
            light: corner(0, 0),
        };
    }
    let face = &map.faces[usize::from(map.face_ids[row * map.width + column])];
    let texel = if side == 16 { &face.large[..] } else { &face.small }[y % side * side + x % side];
    let corners = [corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)];
    let light = super::light::between(corners, x % side * 16 / side, y % side * 16 / side);
    Terms { block, texel: Premultiplied(texel), light }
}

pub fn draw(
    kernels: Kernels,
    band: &mut Band,
    area: Rect,
    map: &BlockMap,
    view: BlockView,
    scratch: &mut Scratch,
) {
    match (kernels, view.side) {
        (Kernels::Scalar, _) => scalar(band, area, map, view),
        (Kernels::Vector(level), 16) => {
            dispatch!(level, simd => near::<_, 16>(simd, band, area, map, view, scratch))
        }
        (Kernels::Vector(level), 8) => {
            dispatch!(level, simd => near::<_, 8>(simd, band, area, map, view, scratch))
        }
        (Kernels::Vector(level), _) => dispatch!(level, simd => far(simd, band, area, map, view, scratch)),
    }
}

fn scalar(band: &mut Band, area: Rect, map: &BlockMap, view: BlockView) {
    for y in area.rows() {
        for (pixel, x) in band.row(area, y).iter_mut().zip(area.columns()) {
            let Terms { texel, light, .. } = terms(map, view, x, y);
            if texel != Premultiplied::CLEAR {
                *pixel = texel.color().zip(light, |channel, light| (channel * light / 128).min(255)).to_u32();
            }
        }
    }
}

#[inline(always)]
fn illumination<S: Simd>(simd: S, corners: Pixels<S>, view: BlockView) -> Pixels<S> {
    let depth = Channels::uniform(in_both_halves(corners >> 24) + 1);
    let daylight: u8x32<S> =
        Channels::of(u32x8::splat(simd, view.day.to_u32())).times(depth).pack_over_256().bitcast();
    let lamps: u8x32<S> = (corners & 0x00ff_ffff).bitcast();
    let ambient: u8x32<S> = u32x8::splat(simd, view.ambient.to_u32()).bitcast();
    daylight.saturating_add(lamps).saturating_add(ambient).bitcast()
}

/// Eight values from `start` on. Past the end of the map they are zero.
#[inline(always)]
fn load_at<S: Simd>(simd: S, values: &[u32], start: usize) -> Pixels<S> {
    if let Some(whole) = values.get(start..start + LANES) {
        return load(simd, whole);
    }
    let mut padded = [0; LANES];
    padded[..values.len() - start].copy_from_slice(&values[start..]);
    load(simd, &padded)
}

/// Lights each block once, eight at a time, widens the row once, and copies it to every row that shows it.
#[inline(always)]
fn far<S: Simd>(
    simd: S,
    band: &mut Band,
    area: Rect,
    map: &BlockMap,
    view: BlockView,
    scratch: &mut Scratch,
) {
    let (side, left) = (usize::from(view.side), (area.x - view.origin.0) as usize);
    let (first, count) =
        (left / side, (left % side + area.w as usize).div_ceil(side).next_multiple_of(LANES));
    let [lit, widened] = scratch.rows(count * side);
    let mut y = area.y;
    while y < area.bottom() {
        let top = (y - view.origin.1) as usize;
        let (row, mut clear) = (top / side, u32x8::splat(simd, 0));
        for (lit, column) in lit[..count].as_chunks_mut::<LANES>().0.iter_mut().zip((first..).step_by(LANES))
        {
            let colors = load_at(simd, &map.colors, row * map.width + column);
            let light = illumination(simd, load_at(simd, &map.corners, row * (map.width + 1) + column), view);
            store(
                Channels::of(colors).times(Channels::of(light)).pack_over_128() | (colors & 0xff00_0000),
                lit,
            );
            clear |= colors;
        }
        if side > 1 {
            upscale::vector(simd, &lit[..count], side, widened);
        }
        let shown = &if side > 1 { &*widened } else { &*lit }[left % side..][..area.w as usize];
        let end = area.bottom().min(y + (side - top % side) as i32);
        for y in y..end {
            if top_bit_set(clear).any_true() {
                cut_out(simd, shown, band.row(area, y));
            } else {
                band.row(area, y).copy_from_slice(shown);
            }
        }
        y = end;
    }
}

#[inline(always)]
fn cut_out<S: Simd>(simd: S, texels: &[u32], pixels: &mut [u32]) {
    let ((texels, last_texels), (pixels, last_pixels)) =
        (texels.as_chunks::<LANES>(), pixels.as_chunks_mut::<LANES>());
    for (texels, pixels) in texels.iter().zip(pixels) {
        let texels = load(simd, texels);
        store(top_bit_set(texels).select(load(simd, pixels), texels), pixels);
    }
    for (&texel, pixel) in last_texels.iter().zip(last_pixels).filter(|(texel, _)| **texel >> 24 == 0) {
        *pixel = texel;
    }
}

/// Walks down each block in strips one vector wide, where the light changes by a step that stays in registers.
#[inline(always)]
fn near<S: Simd, const SIDE: usize>(
    simd: S,
    band: &mut Band,
    area: Rect,
    map: &BlockMap,
    view: BlockView,
    scratch: &mut Scratch,
) {
    let (left, right) = ((area.x - view.origin.0) as usize, (area.right() - view.origin.0) as usize);
    let (first, stride) = (left / SIDE, (16 / SIDE) as u16);
    let [above, below] = scratch.rows((right.div_ceil(SIDE) - first + 1).next_multiple_of(LANES));
    let lanes = in_both_halves(lane_numbers(simd).bitcast());
    let mut y = area.y;
    while y < area.bottom() {
        let top = (y - view.origin.1) as usize;
        let (row, skipped) = (top / SIDE, top % SIDE);
        let rows = (SIDE - skipped).min((area.bottom() - y) as usize);
        for (corners, row) in [(&mut *above, row), (&mut *below, row + 1)] {
            for (corners, column) in
                corners.as_chunks_mut::<LANES>().0.iter_mut().zip((first..).step_by(LANES))
            {
                store(
                    illumination(simd, load_at(simd, &map.corners, row * (map.width + 1) + column), view),
                    corners,
                );
            }
        }
        let (corner, width) = (band.index(area.x, y), band.width);
        for x in (left / LANES * LANES..right).step_by(LANES) {
            let (column, id) = (x / SIDE - first, map.face_ids[row * map.width + x / SIDE]);
            if id == 0 {
                continue;
            }
            let face = &map.faces[usize::from(id)];
            let texels = &if SIDE == 16 { &face.large[..] } else { &face.small }[skipped * SIDE + x % SIDE..];
            let part = (lanes + (x % SIDE) as u16) * stride;
            let (upper, lower) = (across(simd, &above[column..], part), across(simd, &below[column..], part));
            let mut level = upper.mix(simd, lower, u16x16::splat(simd, skipped as u16 * stride));
            let step = lower.minus(upper).times(Channels::uniform(u16x16::splat(simd, stride)));
            let inside = x.max(left) - x..right.min(x + LANES) - x;
            for line in 0..rows {
                let texels = load(simd, &texels[line * SIDE..]);
                let lit = Channels::of(texels).times(level.over_256()).pack_over_128();
                let pixels = &mut band.pixels[corner + line * width + x + inside.start - left..];
                if inside.len() == LANES {
                    store(top_bit_set(texels).select(load(simd, pixels), lit), pixels);
                } else {
                    let mut strip = [0; LANES];
                    store(lit | (texels & 0xff00_0000), &mut strip);
                    cut_out(simd, &strip[inside.clone()], &mut pixels[..inside.len()]);
                }
                level = level.plus(step);
            }
        }
        y += rows as i32;
    }
}

/// The light `part` sixteenths of the way from the first of `corners` to the second, times 16.
#[inline(always)]
fn across<S: Simd>(simd: S, corners: &[u32], part: u16x16<S>) -> Channels<S> {
    Channels::of(u32x8::splat(simd, corners[0])).mix(simd, Channels::of(u32x8::splat(simd, corners[1])), part)
}
