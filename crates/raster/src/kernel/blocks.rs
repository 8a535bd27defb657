//! A block world: `pixel = texel · light / 128`, up to 255, wherever a block is present. The light on a corner is
//! `day · (skylight + 1) / 256 + lamps + ambient`, up to 255.
//!
//! ```text
//! a corner    | skylight | lamps' red | green | blue |
//! a texel     | 0x00 if opaque, 0xff if clear | red | green | blue |
//! ```
//!
//! **From afar** a block is one colour, lit by its top-left corner. A lane is a block, so eight blocks are lit at once.
//! With a side of 2 to 4, the same loop widens them and stores them on each row of pixels that shows them. Other sides,
//! and the ends of a row that fill no vector, are widened into a working row and copied from there. With a side of 3:
//!
//! ```text
//! colors · light   | a b c d e f g h |
//! widened          | a a a b b b c c | c d d d e e e f | f f g g g h h h |     stored on 3 rows
//! ```
//!
//! **From near** a block shows its face, and the light is interpolated between its four corners by forward differencing,
//! as in [`light`](super::light). A lane is a column of pixels, so a block is one or two strips. A side of 8 takes two of
//! the 16 steps of the interpolation for each pixel:
//!
//! ```text
//! side 16, weights across   | 0 1 2 3 4  5  6  7 | 8 9 10 11 12 13 14 15 |
//! side 8,  weights across   | 0 2 4 6 8 10 12 14 |
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x16, u32x8};

use super::lanes::{
    Channels, LERP_STEPS, Pixels, in_both_halves, lane_numbers, load, sign_bit_set, store, top_bytes,
};
use super::light::{NEUTRAL, bilinear};
use super::{Kernels, LANES, Scratch, dispatch, upscale};
use crate::band::Band;
use crate::block_map::{FACE_SIDE, MIPMAP_SIDE};
use crate::color::{RGB_BITS, TOP_BYTE};
use crate::{BlockMap, BlockView, Color, FaceId, Premultiplied, Rect};

/// The pixels that a map covers.
pub fn extent(map: &BlockMap, view: BlockView) -> Rect {
    let side = i32::from(view.side);
    Rect::new(view.origin.0, view.origin.1, map.width as i32 * side, map.height as i32 * side)
}

/// The inputs of the formula at one pixel.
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
    let texel = if side == FACE_SIDE { &face.texels[..] } else { &face.mipmap }[y % side * side + x % side];
    let corners = [corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)];
    let light = bilinear(corners, x % side * LERP_STEPS / side, y % side * LERP_STEPS / side);
    Terms {
        block,
        texel: Premultiplied(texel),
        light: Color::from_channels(light.map(|light| (light >> 8) as u8)),
    }
}

pub fn draw(
    kernels: Kernels,
    band: &mut Band,
    area: Rect,
    map: &BlockMap,
    view: BlockView,
    scratch: &mut Scratch,
) {
    match (kernels, usize::from(view.side)) {
        (Kernels::Scalar, _) => scalar(band, area, map, view),
        (Kernels::Vector(level), FACE_SIDE) => {
            dispatch!(level, simd => near::<_, FACE_SIDE>(simd, band, area, map, view, scratch))
        }
        (Kernels::Vector(level), MIPMAP_SIDE) => {
            dispatch!(level, simd => near::<_, MIPMAP_SIDE>(simd, band, area, map, view, scratch))
        }
        (Kernels::Vector(level), side) => {
            let (middle, sides) = whole_vectors(area, view);
            match side {
                2 => dispatch!(level, simd => far_at_once::<_, 2>(simd, band, middle, map, view)),
                3 => dispatch!(level, simd => far_at_once::<_, 3>(simd, band, middle, map, view)),
                4 => dispatch!(level, simd => far_at_once::<_, 4>(simd, band, middle, map, view)),
                _ => {}
            }
            let rest = if (2..=4).contains(&side) { &sides[..] } else { &[area] };
            for &area in rest.iter().filter(|area| !area.is_empty()) {
                dispatch!(level, simd => far(simd, band, area, map, view, scratch));
            }
        }
    }
}

fn scalar(band: &mut Band, area: Rect, map: &BlockMap, view: BlockView) {
    for y in area.rows() {
        for (pixel, x) in band.row(area, y).iter_mut().zip(area.columns()) {
            let Terms { texel, light, .. } = terms(map, view, x, y);
            if texel != Premultiplied::CLEAR {
                *pixel =
                    texel.color().zip(light, |channel, light| (channel * light / NEUTRAL).min(255)).to_u32();
            }
        }
    }
}

/// The light on eight corners. The three parts are added byte by byte with saturation, so each channel stops at 255.
#[inline(always)]
fn illumination<S: Simd>(simd: S, corners: Pixels<S>, view: BlockView) -> Pixels<S> {
    let skylight = Channels::uniform(top_bytes(corners) + 1);
    let daylight: u8x32<S> =
        Channels::of(u32x8::splat(simd, view.day.to_u32())).times(skylight).pack_div_256().bitcast();
    let lamps: u8x32<S> = (corners & RGB_BITS).bitcast();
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

/// The columns of `area` that whole vectors of blocks cover, and what is left on both sides.
fn whole_vectors(area: Rect, view: BlockView) -> (Rect, [Rect; 2]) {
    let side = i32::from(view.side);
    let before = (view.origin.0 - area.x).rem_euclid(side).min(area.w);
    let after = (area.w - before) % (side * LANES as i32);
    let middle = Rect { x: area.x + before, w: area.w - before - after, ..area };
    (middle, [Rect { w: before, ..area }, Rect { x: middle.right(), w: after, ..area }])
}

/// Eight blocks' colours under the light on their corners. Each keeps its top byte.
#[inline(always)]
fn lit_colors<S: Simd>(simd: S, colors: Pixels<S>, corners: Pixels<S>, view: BlockView) -> Pixels<S> {
    let light = illumination(simd, corners, view);
    Channels::of(colors).times(Channels::of(light)).pack_div_128() | (colors & TOP_BYTE)
}

/// Lights, widens and stores small blocks in one loop, so that the arithmetic is done while the stores wait for memory.
#[inline(always)]
fn far_at_once<S: Simd, const SIDE: usize>(
    simd: S,
    band: &mut Band,
    area: Rect,
    map: &BlockMap,
    view: BlockView,
) {
    let (first, count) = ((area.x - view.origin.0) as usize / SIDE, area.w as usize / SIDE);
    let mut y = area.y;
    while y < area.bottom() && count > 0 {
        let top = (y - view.origin.1) as usize;
        let (row, rows) = (top / SIDE, (SIDE - top % SIDE).min((area.bottom() - y) as usize));
        let colors = map.colors[row * map.width + first..][..count].as_chunks::<LANES>().0;
        let corners = map.corners[row * (map.width + 1) + first..][..count].as_chunks::<LANES>().0;
        let (start, width) = (band.index(area.x, y), band.width);
        let pixels = &mut band.pixels[start..];
        for (x, (colors, corners)) in (0..).step_by(LANES * SIDE).zip(colors.iter().zip(corners)) {
            let lit = lit_colors(simd, load(simd, colors), load(simd, corners), view);
            let (has_clear, lit) = (sign_bit_set(lit).any_true(), <[u32; LANES]>::from(lit));
            for line in 0..rows {
                let pixels = &mut pixels[line * width + x..][..LANES * SIDE];
                for (part, pixels) in pixels.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
                    let wide = u32x8::from_fn(
                        simd,
                        #[inline(always)]
                        |lane| lit[(part * LANES + lane) / SIDE],
                    );
                    store(
                        if has_clear { sign_bit_set(wide).select(load(simd, pixels), wide) } else { wide },
                        pixels,
                    );
                }
            }
        }
        y += rows as i32;
    }
}

/// Draws one row of blocks at a time, each block as a single colour.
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

        // Light the row's blocks, keeping each top byte. Or-ing all the colours together shows whether any is clear.
        let (row, mut clear) = (top / side, u32x8::splat(simd, 0));
        for (lit, column) in lit[..count].as_chunks_mut::<LANES>().0.iter_mut().zip((first..).step_by(LANES))
        {
            let colors = load_at(simd, &map.colors, row * map.width + column);
            let corners = load_at(simd, &map.corners, row * (map.width + 1) + column);
            store(lit_colors(simd, colors, corners, view), lit);
            clear |= colors;
        }

        // Repeat each block `side` times across.
        if side > 1 {
            upscale::vector(simd, &lit[..count], side, widened);
        }
        let shown = &if side > 1 { &*widened } else { &*lit }[left % side..][..area.w as usize];

        // Repeat the row down. With no clear block in it, that is a plain copy.
        let end = area.bottom().min(y + (side - top % side) as i32);
        for y in y..end {
            if sign_bit_set(clear).any_true() {
                copy_opaque(simd, shown, band.row(area, y));
            } else {
                band.row(area, y).copy_from_slice(shown);
            }
        }
        y = end;
    }
}

/// Copies the texels that are opaque, and leaves the pixels under the clear ones.
#[inline(always)]
fn copy_opaque<S: Simd>(simd: S, texels: &[u32], pixels: &mut [u32]) {
    let ((texels, last_texels), (pixels, last_pixels)) =
        (texels.as_chunks::<LANES>(), pixels.as_chunks_mut::<LANES>());
    for (texels, pixels) in texels.iter().zip(pixels) {
        let texels = load(simd, texels);
        store(sign_bit_set(texels).select(load(simd, pixels), texels), pixels);
    }
    for (&texel, pixel) in last_texels.iter().zip(last_pixels).filter(|(texel, _)| **texel & TOP_BYTE == 0) {
        *pixel = texel;
    }
}

/// Draws one row of blocks at a time, each block as its face.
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
    let (first, stride) = (left / SIDE, (LERP_STEPS / SIDE) as u16);
    let [above, below] = scratch.rows((right.div_ceil(SIDE) - first + 1).next_multiple_of(LANES));
    let lanes = in_both_halves(lane_numbers(simd).bitcast());
    let mut y = area.y;
    while y < area.bottom() {
        let top = (y - view.origin.1) as usize;
        let (row, skipped) = (top / SIDE, top % SIDE);
        let rows = (SIDE - skipped).min((area.bottom() - y) as usize);

        // Work out the light on the corners above and below this row of blocks, eight corners at a time.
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

        // Strips start at multiples of 8 from the map's left edge, so each lies within one block.
        let (corner, width) = (band.index(area.x, y), band.width);
        for x in (left / LANES * LANES..right).step_by(LANES) {
            let (column, id) = (x / SIDE - first, map.face_ids[row * map.width + x / SIDE]);
            if FaceId(id) == FaceId::CLEAR {
                continue;
            }
            let face = &map.faces[usize::from(id)];
            let texels =
                &if SIDE == FACE_SIDE { &face.texels[..] } else { &face.mipmap }[skipped * SIDE + x % SIDE..];

            // Interpolate across the block's top and bottom edges. That gives the light on the strip's first row, and
            // the step from each row to the next.
            let part = (lanes + (x % SIDE) as u16) * stride;
            let (upper, lower) = (across(simd, &above[column..], part), across(simd, &below[column..], part));
            let mut level = upper.lerp(simd, lower, u16x16::splat(simd, skipped as u16 * stride));
            let step = lower.minus(upper).times(Channels::uniform(u16x16::splat(simd, stride)));

            // Walk down the strip. One that crosses a side of the area goes through a small buffer.
            let inside = x.max(left) - x..right.min(x + LANES) - x;
            for line in 0..rows {
                let texels = load(simd, &texels[line * SIDE..]);
                let lit = Channels::of(texels).times(level.div_256()).pack_div_128();
                let pixels = &mut band.pixels[corner + line * width + x + inside.start - left..];
                if inside.len() == LANES {
                    store(sign_bit_set(texels).select(load(simd, pixels), lit), pixels);
                } else {
                    let mut strip = [0; LANES];
                    store(lit | (texels & TOP_BYTE), &mut strip);
                    copy_opaque(simd, &strip[inside.clone()], &mut pixels[..inside.len()]);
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
    Channels::of(u32x8::splat(simd, corners[0])).lerp(
        simd,
        Channels::of(u32x8::splat(simd, corners[1])),
        part,
    )
}
