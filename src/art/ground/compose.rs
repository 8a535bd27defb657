//! Paints one tile, layer upon layer.
//!
//! A layer lies on every corner that is of its terrain or a higher one. Its bilinear corner weight, pushed
//! about by its edge picture, gives each pixel a level, and the layer shows where that is above 0. Weights
//! agree along the side that two tiles share and pictures are read by screen position, so tiles join.

use std::ops::Range;

use super::layer::{PERIOD, TerrainLayer};
use crate::content::Terrain;
use crate::raster::transitions::{TILE_COUNT, corner_weight};
use crate::raster::{Color, Tile};

const WIDTH: usize = Tile::WIDTH as usize;
const HEIGHT: usize = Tile::HEIGHT as usize;
const ALL_CORNERS: u8 = TILE_COUNT - 1;

/// A tile's box. Only the pixels inside the diamond mean anything.
pub(super) type TilePixels = [[Color; WIDTH]; HEIGHT];

pub(super) struct TileRecipe {
    pub corners: [Terrain; 4],
    /// Where the tile's box lies in the textures.
    pub left: u32,
    pub top: u32,
    pub frame: u32,
}

/// The layers that show on a tile, lowest first, each with one bit for each corner that it lies on.
fn showing(layers: &[TerrainLayer], corners: [Terrain; 4]) -> impl Iterator<Item = (&TerrainLayer, u8)> {
    let ranks = corners.map(|corner| layers.iter().take_while(|layer| layer.terrain != corner).count());
    let lowest = ranks.into_iter().fold(usize::MAX, usize::min);
    let covered = move |rank| (0..4).map(|corner| u8::from(ranks[corner] >= rank) << corner).sum();
    layers
        .iter()
        .enumerate()
        .skip(lowest)
        .map(move |(rank, layer)| (layer, covered(rank)))
        .filter(|&(_, bits)| bits > 0)
}

/// Whether a tile with these corners differs from frame to frame.
pub(super) fn moves(layers: &[TerrainLayer], corners: [Terrain; 4]) -> bool {
    showing(layers, corners).any(|(layer, covered)| {
        layer.texture.frames > 1 || covered != ALL_CORNERS && layer.band_table.moves()
    })
}

/// The columns of row `y` that lie within the diamond.
fn span(y: usize) -> Range<usize> {
    let half = 2 * y.min(HEIGHT - 1 - y) + 1;
    WIDTH / 2 - half..WIDTH / 2 + half
}

impl TileRecipe {
    pub fn compose(&self, layers: &[TerrainLayer]) -> TilePixels {
        let mut pixels = [[Color::BLACK; WIDTH]; HEIGHT];
        for (layer, covered) in showing(layers, self.corners) {
            if covered == ALL_CORNERS {
                self.fill(&mut pixels, layer);
            } else {
                self.overlay(&mut pixels, layer, covered);
            }
        }
        pixels
    }

    fn fill(&self, pixels: &mut TilePixels, layer: &TerrainLayer) {
        for (y, row) in pixels.iter_mut().enumerate() {
            let texel = layer.texture.row(self.top + y as u32, self.frame);
            span(y).for_each(|x| row[x] = texel(self.left + x as u32));
        }
    }

    fn overlay(&self, pixels: &mut TilePixels, layer: &TerrainLayer, covered: u8) {
        let (edge, band_tint) = (&layer.edge, layer.band_table.frame(self.frame));
        let lip_rows = edge.lip.len() as i32;
        // For each column, how many rows have passed since the layer last showed.
        let mut below_edge = [u8::MAX; WIDTH];
        let (mut above, mut unseen) = ([0.0; WIDTH], [Color::BLACK; WIDTH]);
        // Starting above the diamond finds the lips that hang into it from its neighbours.
        for y in -lip_rows..HEIGHT as i32 {
            let screen_y = (self.top + PERIOD).wrapping_add_signed(y);
            let (texel, relief) =
                (layer.texture.row(screen_y, self.frame), layer.edge_picture.row(screen_y, 0));
            let weights = weights(covered, y);
            let row = pixels.get_mut(y as usize).unwrap_or(&mut unseen);
            for x in span((y + lip_rows).min(HEIGHT as i32 / 2).max(y) as usize) {
                let [push, green, _] = relief(self.left + x as u32).channels();
                let level = edge.level(weights[x], push);
                let shows = level > 0.0;
                row[x] =
                    band_tint(level, green).over(if shows { texel(self.left + x as u32) } else { row[x] });
                // A bank that faces away, where the weight rises down the screen, is out of sight.
                if let Some(lip) = edge.lip.get(usize::from(below_edge[x]))
                    && !shows
                    && weights[x] <= above[x]
                {
                    row[x] = lip.0.over(row[x]);
                }
                below_edge[x] = if shows { 0 } else { below_edge[x].saturating_add(1) };
            }
            above = weights;
        }
    }
}

/// The corner weights along a row of the box. Beyond the diamond they are those of its nearest side.
fn weights(covered: u8, y: i32) -> [f32; WIDTH] {
    std::array::from_fn(|x| {
        let (right, down) = (x as f32 + 0.5 - WIDTH as f32 / 2.0, 2.0 * y as f32 + 1.0);
        let [across, along] =
            [down + right, down - right].map(|length| (length / WIDTH as f32).clamp(0.0, 1.0));
        corner_weight(covered, across, along)
    })
}
