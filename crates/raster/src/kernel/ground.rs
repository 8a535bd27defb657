//! Isometric ground, drawn in scanline order.
//!
//! The simple way draws one diamond after another, as sprites. Their rows are short copies of 16 different lengths, and
//! each diamond strides down the frame. This kernel instead writes each row of the frame once, from left to right.
//!
//! Diamonds stand in *tile rows* 16 pixels apart, each shifted half a tile against the last. A scanline crosses the upper
//! halves of one tile row and the lower halves of the tile row above, in turn. An upper span and the lower span to its
//! right are a *pair*, and together always 64 pixels long:
//!
//! ```text
//!       \    lower    /\    lower    /\
//!        \           /  \           /  \
//! scanline -\-------/----\---------/----\--
//!            \     / upper\       /      \
//!                   |<---- 64 ---->|
//! ```
//!
//! The vector version uses *overlapping stores*. It copies whole vectors, whatever the length of a span, and the next span
//! overwrites the excess. A pair always takes nine vectors. Here the upper span is 10 pixels and the lower one 54:
//!
//! ```text
//! upper, 2 vectors   | u u u u u u u u | u u x x x x x x |
//! lower, 7 vectors                         | l l l l l l l l | ... | l l l l l l x x |
//! the next pair                                                                | u u u ...
//! ```

use fearless_simd::prelude::*;

use prefetch_index::prefetch_index;

use super::lanes::{load, store};
use super::{Kernels, LANES, dispatch};
use crate::band::Band;
use crate::prefetch::prefetch;
use crate::{Atlas, Bitmap, Recorded, Rect, Tile, TileId};

/// The pixels in a pair of spans.
const PAIR: usize = Tile::WIDTH as usize;
const HALF_WIDTH: i32 = Tile::WIDTH as i32 / 2;
/// The pixels from one tile row to the next.
const HALF_HEIGHT: i32 = Tile::HEIGHT as i32 / 2;
/// A grid starts up to this many tiles to the left of the frame and above it.
const MARGIN: i32 = 2;
/// A tile row holds this many more tiles than fit before the frame's right edge, for the pairs that cross it.
const SPARE_TILES: i32 = 3;
/// How far ahead of a span its tile is prefetched.
const PREFETCH_TEXELS: usize = 128;
const MAX_TILES_PER_ROW: usize = Bitmap::MAX_SIDE as usize / PAIR + (MARGIN + SPARE_TILES) as usize;

/// Where the tiles of a ground operation lie, on the screen and in the draw list.
#[derive(Debug, Clone, Copy)]
pub struct GroundGrid {
    /// The top corner of the first tile of the first tile row. Odd tile rows start half a tile further right.
    left: i32,
    top: i32,
    per_row: u32,
    first: u32,
    end: u32,
}

impl GroundGrid {
    /// Appends the tiles of every tile row in sight to `tiles`.
    pub fn record(
        (origin_x, origin_y): (i32, i32),
        (width, height): (u32, u32),
        tiles: &mut Vec<TileId>,
        mut tile: impl FnMut(i32, i32) -> TileId,
    ) -> Self {
        let frame = Rect::of_size((width.min(Bitmap::MAX_SIDE), height.min(Bitmap::MAX_SIDE)));
        // Start from a tile a whole number of boxes from the origin, above and to the left of the frame.
        let (box_width, box_height) = (2 * HALF_WIDTH, 2 * HALF_HEIGHT);
        let (left, top) = (
            origin_x.rem_euclid(box_width) - MARGIN * box_width,
            origin_y.rem_euclid(box_height) - MARGIN * box_height,
        );
        let (across, down) =
            (-MARGIN - origin_x.div_euclid(box_width), -MARGIN - origin_y.div_euclid(box_height));
        let per_row = (frame.w - left) / box_width + SPARE_TILES;
        let first = tiles.len() as u32;
        for tile_row in 0..=(frame.h - top) / HALF_HEIGHT {
            let (shift, down) = (tile_row % 2, down + tile_row / 2);
            let is_seen = |place: &i32| {
                in_sight(left + place * box_width + shift * HALF_WIDTH, top + tile_row * HALF_HEIGHT, frame)
            };
            let first = (0..per_row).find(is_seen).unwrap_or(per_row);
            let end = (first..per_row).rfind(is_seen).map_or(first, |last| last + 1);
            let start = tiles.len();
            tiles.resize(start + per_row as usize, TileId::UNSEEN);
            for (slot, across) in
                tiles[start..][first as usize..end as usize].iter_mut().zip(across + first..)
            {
                *slot = tile(down + across + shift, down - across);
            }
        }
        Self { left, top, per_row: per_row as u32, first, end: tiles.len() as u32 }
    }

    pub fn read_back(self, tiles: &[TileId]) -> Recorded<'static> {
        let place = |index: i32| {
            let (tile_row, across) = (index / self.per_row as i32, index % self.per_row as i32);
            (tile_row / 2 + across + tile_row % 2, tile_row / 2 - across)
        };
        let all = (0..).map(place).zip(tiles[self.first as usize..self.end as usize].iter().copied());
        let tiles = all.filter(|&(_, id)| id != TileId::UNSEEN).collect();
        Recorded::Ground { origin: (self.left, self.top), tiles }
    }

    pub fn with_tiles<'a>(self, tiles: &'a [TileId], atlas: &'a Atlas) -> GroundTiles<'a> {
        GroundTiles { grid: self, tiles: &tiles[self.first as usize..], atlas }
    }
}

/// Whether the diamond with its top corner at `x`, `y` has a pixel in `frame`.
fn in_sight(x: i32, y: i32, frame: Rect) -> bool {
    let rows = frame.intersection(Rect::new(x - HALF_WIDTH, y, 2 * HALF_WIDTH, 2 * HALF_HEIGHT));
    if rows.is_empty() {
        return false;
    }
    let widest = Tile::columns((HALF_HEIGHT.clamp(rows.y - y, rows.bottom() - 1 - y)) as usize);
    x - HALF_WIDTH + (widest.start as i32) < frame.w && x - HALF_WIDTH + widest.end as i32 > 0
}

/// A grid together with the tiles that it refers to.
#[derive(Clone, Copy)]
pub struct GroundTiles<'a> {
    grid: GroundGrid,
    tiles: &'a [TileId],
    atlas: &'a Atlas,
}

/// A row of the frame from some pixel on, as pairs of an upper span and the lower span to its right.
#[derive(Clone, Copy)]
struct Scanline {
    /// The tile row that its upper spans belong to.
    tile_row: usize,
    /// The pair of that tile row in which it starts.
    pair: usize,
    /// The row of the upper tiles that it crosses; of the lower tiles it crosses the row 16 further down.
    row: usize,
    /// How far into the first pair it starts.
    skip: usize,
}

impl GroundTiles<'_> {
    /// The tile under a pixel, and the column and row of its box.
    pub fn texel_at(self, x: i32, y: i32) -> (TileId, (usize, usize)) {
        let Scanline { tile_row, pair, row, skip } = self.scanline(x, y);
        let [upper, lower] = self.pair(tile_row, pair);
        let (id, row, skip) = match skip.checked_sub(Tile::columns(row).len()) {
            Some(rest) => (lower, row + HALF_HEIGHT as usize, rest),
            None => (upper, row, skip),
        };
        (id, (Tile::columns(row).start + skip, row))
    }

    /// The upper and the lower tile of a pair.
    #[inline(always)]
    fn pair(self, tile_row: usize, pair: usize) -> [TileId; 2] {
        let per_row = self.grid.per_row as usize;
        let upper = tile_row * per_row + pair;
        [self.tiles[upper], self.tiles[upper - per_row + tile_row % 2]]
    }

    #[inline(always)]
    fn scanline(self, x: i32, y: i32) -> Scanline {
        let below_top = (y - self.grid.top) as usize;
        let (tile_row, row) = (below_top / HALF_HEIGHT as usize, below_top % HALF_HEIGHT as usize);
        let first_corner = self.grid.left + tile_row as i32 % 2 * HALF_WIDTH;
        let along = (x - (first_corner - HALF_WIDTH + Tile::columns(row).start as i32)) as usize;
        Scanline { tile_row, pair: along / PAIR, row, skip: along % PAIR }
    }
}

pub fn draw(kernels: Kernels, band: &mut Band, area: Rect, ground: GroundTiles) {
    match kernels {
        Kernels::Scalar => area.rows().for_each(|y| scalar(band.row(area, y), area.x, y, ground)),
        Kernels::Vector(level) => dispatch!(level, simd => vector(simd, band, area, ground)),
    }
}

/// Fills `pixels`, which start at `x`, `y`, span by span.
fn scalar(mut pixels: &mut [u32], x: i32, y: i32, ground: GroundTiles) {
    let Scanline { tile_row, pair, row, mut skip } = ground.scanline(x, y);
    for [upper, lower] in (pair..ground.grid.per_row as usize).map(|pair| ground.pair(tile_row, pair)) {
        for (id, row) in [(upper, row), (lower, row + HALF_HEIGHT as usize)] {
            let span = &ground.atlas.tile(id).texels[Tile::row_start(row)..][..Tile::columns(row).len()];
            let skipped = skip.min(span.len());
            let count = pixels.len().min(span.len() - skipped);
            pixels[..count].copy_from_slice(&span[skipped..][..count]);
            (pixels, skip) = (&mut pixels[count..], skip - skipped);
        }
        if pixels.is_empty() {
            return;
        }
    }
}

/// If the area is as wide as the band, a row may overrun into the next, which is drawn after it. Otherwise, and on the
/// last row, the scalar version draws the last pair.
#[inline(always)]
fn vector<S: Simd>(simd: S, band: &mut Band, area: Rect, ground: GroundTiles) {
    let area_end = band.index(area.right(), area.bottom() - 1);
    let length = area.w as usize;
    let mut tiles = [[ground.atlas.tile(TileId::UNSEEN); 2]; MAX_TILES_PER_ROW];
    let tiles = &mut tiles[..ground.grid.per_row as usize];
    for y in area.rows() {
        let start = band.index(area.x, y);
        let pixels = &mut band.pixels[start..if length == band.width { area_end } else { start + length }];
        let line = ground.scanline(area.x, y);

        // The 16 scanlines of a tile row cross the same tiles, so their ids are looked up once (loop-invariant hoisting).
        if y == area.y || line.row == 0 {
            for (pair, tiles) in tiles.iter_mut().enumerate() {
                let [upper, lower] = ground.pair(line.tile_row, pair);
                *tiles = [ground.atlas.tile(upper), ground.atlas.tile(lower)];
                prefetch(&tiles[0].texels[..PREFETCH_TEXELS]);
            }
        }

        // An upper span takes 1 to 8 vectors, and its lower span the rest of 9. With the count as a constant, the
        // compiler unrolls both copies.
        let done = match line.row / 2 {
            0 => pairs::<S, 1>(simd, pixels, length, line, tiles),
            1 => pairs::<S, 2>(simd, pixels, length, line, tiles),
            2 => pairs::<S, 3>(simd, pixels, length, line, tiles),
            3 => pairs::<S, 4>(simd, pixels, length, line, tiles),
            4 => pairs::<S, 5>(simd, pixels, length, line, tiles),
            5 => pairs::<S, 6>(simd, pixels, length, line, tiles),
            6 => pairs::<S, 7>(simd, pixels, length, line, tiles),
            _ => pairs::<S, 8>(simd, pixels, length, line, tiles),
        };
        if done < length {
            scalar(&mut pixels[done..length], area.x + done as i32, y, ground);
        }
    }
}

/// Draws pairs of spans until `length` pixels are done or `pixels` has no room to overrun. Returns how many are done.
/// `UPPER` is the number of vectors in an upper span.
#[inline(always)]
fn pairs<S: Simd, const UPPER: usize>(
    simd: S,
    pixels: &mut [u32],
    length: usize,
    line: Scanline,
    tiles: &[[&Tile; 2]],
) -> usize {
    let row = line.row % HALF_HEIGHT as usize;
    let upper_length = Tile::columns(row).len();
    let (upper_start, lower_start) = (Tile::row_start(row), Tile::row_start(row + HALF_HEIGHT as usize));
    let (mut done, mut skip) = (0, line.skip);
    for [upper, lower] in &tiles[line.pair..] {
        let Some(pixels) = pixels.get_mut(done..done + PAIR + LANES).filter(|_| done < length) else { break };
        let (upper, lower) = (&upper.texels[upper_start..], &lower.texels[lower_start..]);
        let lower_vectors = PAIR / LANES + 1 - UPPER;
        // Only the first pair of a row can start part of the way in.
        if skip == 0 {
            copy(simd, upper, pixels, UPPER);
            copy(simd, lower, &mut pixels[upper_length..], lower_vectors);
        } else {
            let upper_skip = skip.min(upper_length);
            copy(simd, &upper[upper_skip..], pixels, UPPER);
            copy(simd, &lower[skip - upper_skip..], &mut pixels[upper_length - upper_skip..], lower_vectors);
        }
        (done, skip) = (done + PAIR - skip, 0);
    }
    done
}

#[inline(always)]
fn copy<S: Simd>(simd: S, texels: &[u32], pixels: &mut [u32], vectors: usize) {
    // A tile is read from its start to its end, but only a span at a time, which is too slow for the hardware to notice.
    for vector in (0..vectors).step_by(2) {
        prefetch_index(texels, PREFETCH_TEXELS + vector * LANES);
    }
    let (texels, pixels) = (&texels[..vectors * LANES], &mut pixels[..vectors * LANES]);
    for vector in 0..vectors {
        store(load(simd, &texels[vector * LANES..]), &mut pixels[vector * LANES..]);
    }
}
