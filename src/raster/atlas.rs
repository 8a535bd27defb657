//! The named pictures that a draw list refers to.

use super::{Glyph, Sprite, Tile};

/// A sprite of an [`Atlas`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SpriteId(u32);

/// A glyph of an [`Atlas`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GlyphId(u32);

/// A tile of an [`Atlas`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TileId(u32);

/// Owns sprites, glyphs and tiles. It may grow between frames, and its ids stay good.
///
/// An id means something only to the atlas that gave it: another will draw the wrong picture, or panic.
#[derive(Debug, Clone, Default)]
pub struct Atlas {
    sprites: Shelf<Sprite>,
    glyphs: Shelf<Glyph>,
    tiles: Shelf<Tile>,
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
        &self.sprites.items[id.0 as usize]
    }

    /// The name a sprite was added under.
    pub fn sprite_name(&self, id: SpriteId) -> &str {
        &self.sprites.names[id.0 as usize]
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
