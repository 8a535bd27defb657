//! The named pictures that a draw list refers to.

use super::{Batch, BlockMap, Glyph, Sprite, Tile};

/// The ids of a batch's sprites start here, at a multiple of the most that one holds.
const FIRST_IN_BATCH: u32 = 1 << 31;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct BatchId(u32);

impl BatchId {
    pub fn sprite(self, index: usize) -> SpriteId {
        SpriteId(FIRST_IN_BATCH + self.0 * Batch::MOST_SPRITES + index as u32)
    }
}

/// A block map of an [`Atlas`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BlockMapId(u32);

/// A sprite of an [`Atlas`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SpriteId(u32);

/// A glyph of an [`Atlas`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GlyphId(u32);

/// A tile of an [`Atlas`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TileId(u32);

/// Owns sprites, glyphs, tiles and block maps. It may grow between frames, and its ids stay good.
///
/// An id means something only to the atlas that gave it: another will draw the wrong picture, or panic.
#[derive(Debug, Clone, Default)]
pub struct Atlas {
    sprites: Shelf<Sprite>,
    glyphs: Shelf<Glyph>,
    tiles: Shelf<Tile>,
    batches: Vec<Batch>,
    block_maps: Vec<BlockMap>,
}

impl Atlas {
    /// An empty atlas.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes a sprite. The name is what a [`trace`](super::trace()) calls it.
    pub fn add_sprite(&mut self, name: impl Into<String>, sprite: Sprite) -> SpriteId {
        SpriteId(self.sprites.add(name.into(), sprite))
    }

    pub(crate) fn replace_sprite(&mut self, id: SpriteId, sprite: Sprite) {
        self.sprites.items[id.0 as usize] = sprite;
    }

    pub(crate) fn replace_tile(&mut self, id: TileId, name: String, tile: Tile) {
        (self.tiles.names[id.0 as usize], self.tiles.items[id.0 as usize]) = (name, tile);
    }

    pub(crate) fn add_batch(&mut self, batch: Batch) -> BatchId {
        self.batches.push(batch);
        BatchId(self.batches.len() as u32 - 1)
    }

    pub(crate) fn batch(&self, id: BatchId) -> &Batch {
        &self.batches[id.0 as usize]
    }

    /// Frees a batch's sprites. They are made again when they are next needed.
    pub(crate) fn forget_batch(&mut self, id: BatchId) {
        self.batches[id.0 as usize].forget();
    }

    /// Frees every tile. No id of one may be used again.
    pub(crate) fn forget_tiles(&mut self) {
        self.tiles = Shelf::default();
    }

    #[inline]
    fn in_batch(&self, id: SpriteId) -> Option<(&Batch, u32)> {
        let number = id.0.checked_sub(FIRST_IN_BATCH)?;
        Some((&self.batches[(number / Batch::MOST_SPRITES) as usize], number % Batch::MOST_SPRITES))
    }

    /// Takes a block map.
    pub fn add_block_map(&mut self, map: BlockMap) -> BlockMapId {
        self.block_maps.push(map);
        BlockMapId(self.block_maps.len() as u32 - 1)
    }

    /// The block map itself.
    pub fn block_map(&self, id: BlockMapId) -> &BlockMap {
        &self.block_maps[id.0 as usize]
    }

    /// The block map, to change between frames.
    pub fn block_map_mut(&mut self, id: BlockMapId) -> &mut BlockMap {
        &mut self.block_maps[id.0 as usize]
    }

    /// Takes a glyph.
    pub fn add_glyph(&mut self, name: impl Into<String>, glyph: Glyph) -> GlyphId {
        GlyphId(self.glyphs.add(name.into(), glyph))
    }

    /// Takes a tile.
    pub fn add_tile(&mut self, name: impl Into<String>, tile: Tile) -> TileId {
        TileId(self.tiles.add(name.into(), tile))
    }

    /// The sprite itself, for its bounds and texels.
    #[inline]
    pub fn sprite(&self, id: SpriteId) -> &Sprite {
        match self.in_batch(id) {
            Some((batch, index)) => &batch.sprites()[index as usize],
            None => &self.sprites.items[id.0 as usize],
        }
    }

    /// The name a sprite was added under.
    pub fn sprite_name(&self, id: SpriteId) -> String {
        self.in_batch(id)
            .map_or_else(|| self.sprites.names[id.0 as usize].clone(), |(batch, index)| batch.name_of(index))
    }

    /// The name a glyph was added under.
    pub fn glyph_name(&self, id: GlyphId) -> &str {
        &self.glyphs.names[id.0 as usize]
    }

    /// The name a tile was added under.
    pub fn tile_name(&self, id: TileId) -> &str {
        &self.tiles.names[id.0 as usize]
    }

    #[inline]
    pub(super) fn glyph(&self, id: GlyphId) -> &Glyph {
        &self.glyphs.items[id.0 as usize]
    }

    #[inline(always)]
    pub(super) fn tile(&self, id: TileId) -> &Tile {
        &self.tiles.items[id.0 as usize]
    }
}

impl TileId {
    /// Fills the places of a ground grid that are out of sight.
    pub(super) const UNSEEN: Self = Self(0);
}

/// Names are kept apart from the pictures, because drawing never reads them.
#[derive(Debug, Clone)]
struct Shelf<T> {
    items: Vec<T>,
    names: Vec<String>,
}

impl<T> Shelf<T> {
    fn add(&mut self, name: String, item: T) -> u32 {
        self.items.push(item);
        self.names.push(name);
        self.items.len() as u32 - 1
    }
}

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Self { items: Vec::new(), names: Vec::new() }
    }
}
