//! Ground tiles, composed on first use from the layers in `data/terrain.json`.

mod compose;
mod edge;
mod layer;
#[cfg(test)]
mod tests;

use crate::content::{FileError, Files, Terrain};
use crate::raster::{Atlas, Tile, TileId};
use compose::Diamond;
use layer::{Layer, PERIOD};

/// Tiles stand half their width and half their height apart, so this many columns and rows make one period.
const COLUMNS: u32 = PERIOD / (Tile::WIDTH / 2);
const ROWS: u32 = PERIOD / (Tile::HEIGHT / 2);
/// Like the black squares of a chessboard, only every other column of a row holds a tile.
const PLACES: u32 = COLUMNS / 2 * ROWS;

/// The terrains, and every tile made of them so far. Use it with one [`Atlas`] only.
#[derive(Debug)]
pub(crate) struct Ground {
    /// From the lowest to the highest.
    layers: Vec<Layer>,
    /// The length of the loop in which water moves.
    frames: u32,
    /// For each mix of corners that has been seen, its tiles by place; if it moves, by frame and place.
    tiles: Vec<Vec<Option<TileId>>>,
}

impl Ground {
    pub fn load(files: &Files) -> Result<Self, FileError> {
        let (layers, frames) = layer::load(files)?;
        Ok(Self { layers, frames, tiles: vec![Vec::new(); Terrain::ALL.len().pow(4)] })
    }

    /// The tile at `tile_x`, `tile_y`, whose corners are in the order (x, y), (x + 1, y), (x, y + 1),
    /// (x + 1, y + 1). `water_frame` may count up for ever.
    #[inline]
    pub fn tile(
        &mut self,
        atlas: &mut Atlas,
        corners: [Terrain; 4],
        tile_x: i32,
        tile_y: i32,
        water_frame: u32,
    ) -> TileId {
        let column = tile_x.wrapping_sub(tile_y) as u32 % COLUMNS;
        let row = tile_x.wrapping_add(tile_y) as u32 % ROWS;
        let mix = corners.iter().fold(0, |mix, &corner| mix * Terrain::ALL.len() + corner as usize);
        let tiles = &mut self.tiles[mix];
        if tiles.is_empty() {
            let frames = if compose::moves(&self.layers, corners) { self.frames } else { 1 };
            *tiles = vec![None; (frames * PLACES) as usize];
        }
        let frame = if tiles.len() > PLACES as usize { water_frame % self.frames } else { 0 };
        *tiles[(frame * PLACES + (row * COLUMNS + column) / 2) as usize].get_or_insert_with(|| {
            // A tile's top corner is in the middle of its box, which therefore starts a column earlier.
            let (left, top) = ((column + COLUMNS - 1) * Tile::WIDTH / 2, row * Tile::HEIGHT / 2);
            let diamond = Diamond { corners, left, top, frame };
            let pixels = diamond.compose(&self.layers);
            let name = format!("terrain {corners:?}").to_lowercase();
            atlas.add_tile(name, Tile::from_fn(|x, y| pixels[y as usize][x as usize]))
        })
    }
}
