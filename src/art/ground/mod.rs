//! Ground tiles, composed on first use from the layers in `data/terrain.json`, or in a region's own file.

mod compose;
mod edge;
mod kept;
mod layer;
#[cfg(test)]
mod tests;

use crate::content::{FileError, Files, Terrain};
use crate::raster::{Atlas, Tile, TileId};
use compose::TileRecipe;
pub(crate) use kept::{KeptGround, Landscape};
use layer::{PERIOD, TerrainLayer};

/// The heath's ground. Every other is a file in the folder of the same name.
const HOME_GROUND: &str = "data/terrain.json";

/// Tiles stand half their width and half their height apart, so this many columns and rows make one period.
const COLUMNS: u32 = PERIOD / (Tile::WIDTH / 2);
const ROWS: u32 = PERIOD / (Tile::HEIGHT / 2);
/// Like the black squares of a chessboard, only every other column of a row holds a tile.
const PLACES: u32 = COLUMNS / 2 * ROWS;

/// Beyond this many tiles, a new one evicts one that has left the screen.
const CAPACITY: usize = 256;
/// How many tiles are tried for eviction before the cache grows instead.
const EVICTION_TRIES: usize = 16;

/// The terrain layers, and a cache of the tiles composed from them. Use it with one [`Atlas`] only.
pub(crate) struct TerrainTiles {
    /// From the lowest to the highest.
    layers: Vec<TerrainLayer>,
    /// The length of the loop in which water moves.
    frames: u32,
    /// The tiles of each mix of corners that has been seen: by place, or if it moves, by frame and place.
    tiles: Vec<Vec<Option<CachedTile>>>,
    /// The two indices in `tiles` of each cached tile.
    cached: Vec<(usize, usize)>,
    /// The last entry of `cached` that was tried for eviction.
    tried: usize,
}

#[derive(Debug, Clone, Copy)]
struct CachedTile {
    id: TileId,
    /// The water's frame when it was last asked for.
    shown_at: u32,
}

impl TerrainTiles {
    pub fn load(files: &Files, path: &str) -> Result<Self, FileError> {
        let (layers, frames) = layer::load(files, path)?;
        Ok(Self {
            layers,
            frames,
            tiles: vec![Vec::new(); Terrain::ALL.len().pow(4)],
            cached: Vec::new(),
            tried: 0,
        })
    }

    /// The tile at `tile_x`, `tile_y`, whose corners are in the order (x, y), (x + 1, y), (x, y + 1),
    /// (x + 1, y + 1). `water_frame` counts up for ever. The id is good until the water has looped once more.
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
        if self.tiles[mix].is_empty() {
            self.tiles[mix] = vec![None; (self.frames_of(corners) * PLACES) as usize];
        }
        let tiles = &mut self.tiles[mix];
        let frame = if tiles.len() > PLACES as usize { water_frame % self.frames } else { 0 };
        let place = (frame * PLACES + (row * COLUMNS + column) / 2) as usize;
        if let Some(cached) = &mut tiles[place] {
            cached.shown_at = water_frame;
            return cached.id;
        }
        // A tile's top corner is in the middle of its box, which therefore starts a column earlier.
        let (left, top) = ((column + COLUMNS - 1) * Tile::WIDTH / 2, row * Tile::HEIGHT / 2);
        self.insert(atlas, TileRecipe { corners, left, top, frame }, (mix, place), water_frame)
    }

    /// How many pictures a tile with these corners goes through.
    fn frames_of(&self, corners: [Terrain; 4]) -> u32 {
        if compose::moves(&self.layers, corners) { self.frames } else { 1 }
    }

    fn unload(&mut self) {
        self.tiles.fill(Vec::new());
        self.cached.clear();
        self.layers.iter_mut().for_each(TerrainLayer::unload);
    }

    #[cold]
    fn insert(&mut self, atlas: &mut Atlas, recipe: TileRecipe, home: (usize, usize), now: u32) -> TileId {
        let (name, pixels) =
            (format!("terrain {:?}", recipe.corners).to_lowercase(), recipe.compose(&self.layers));
        let tile = Tile::from_fn(|x, y| pixels[y as usize][x as usize]);
        let stale = (0..if self.cached.len() < CAPACITY { 0 } else { EVICTION_TRIES }).find_map(|_| {
            self.tried = (self.tried + 1) % self.cached.len();
            let (mix, place) = self.cached[self.tried];
            self.tiles[mix][place].take_if(|old| old.shown_at.abs_diff(now) > self.frames)
        });
        if let Some(CachedTile { id, .. }) = stale {
            self.cached[self.tried] = home;
            atlas.remove(id).expect("a cached tile is in the atlas");
        } else {
            self.cached.push(home);
        }
        let id = atlas.add_tile(name, tile);
        self.tiles[home.0][home.1].insert(CachedTile { id, shown_at: now }).id
    }
}
