//! The named pictures that a draw list refers to.

use std::sync::LazyLock;

use crate::slots::{SlotKey, Slots};
use crate::{
    AtlasError, BlockMap, BlockMapId, Color, Glyph, GlyphId, Sprite, SpriteId, SpriteSet, SpriteSetId, Tile,
    TileId,
};

// What a stale id stands for.
static EMPTY_SPRITE: LazyLock<Sprite> = LazyLock::new(Sprite::default);
static EMPTY_BLOCK_MAP: LazyLock<BlockMap> = LazyLock::new(BlockMap::default);
static BLACK_TILE: LazyLock<Tile> = LazyLock::new(|| Tile::from_fn(|_, _| Color::BLACK));

/// Owns sprites, sprite sets, glyphs, tiles and block maps. They may be added, replaced and removed between frames.
///
/// An id stays good until its picture is [removed](Self::remove). After that it is *stale*, and never names another
/// picture. A stale sprite, glyph or block map draws nothing, a stale tile is black, and a stale name is `""`.
///
/// ```
/// use duskmaw_raster::{Atlas, AtlasError, Color, Sprite};
///
/// let square = |side| Sprite::from_fn((side, side), (0, 0), |_, _| Color::WHITE.with_alpha(255));
/// let mut atlas = Atlas::new();
/// let id = atlas.add_sprite("square", square(4));
///
/// atlas.replace(id, square(9))?;
/// assert_eq!(atlas.sprite(id).bounds().w, 9);
///
/// atlas.remove(id)?;
/// assert!(atlas.sprite(id).bounds().is_empty());
/// assert_eq!(atlas.remove(id).unwrap_err(), AtlasError::Stale);
/// # Ok::<(), AtlasError>(())
/// ```
///
/// An id belongs to the atlas that gave it, and to that atlas's clones. In any other it is stale, or names an
/// unrelated picture.
#[derive(Debug, Clone, Default)]
pub struct Atlas {
    sprites: Slots<Sprite>,
    sprite_sets: Slots<SpriteSet>,
    glyphs: Slots<Glyph>,
    tiles: Slots<Tile>,
    block_maps: Slots<BlockMap>,
}

impl Atlas {
    /// An empty atlas.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a sprite. The name is what a [`trace`](crate::trace()) calls it.
    pub fn add_sprite(&mut self, name: impl Into<String>, sprite: Sprite) -> SpriteId {
        SpriteId(self.sprites.add(name.into(), sprite))
    }

    /// Adds a set of sprites, without loading it.
    ///
    /// # Panics
    /// If the atlas holds 262,143 sets already.
    pub fn add_sprite_set(&mut self, set: SpriteSet) -> SpriteSetId {
        let key = self.sprite_sets.add(String::new(), set);
        assert!(key.index <= SpriteSetId::LAST_SLOT, "an atlas is full of sprite sets");
        SpriteSetId(key)
    }

    /// Adds a glyph.
    pub fn add_glyph(&mut self, name: impl Into<String>, glyph: Glyph) -> GlyphId {
        GlyphId(self.glyphs.add(name.into(), glyph))
    }

    /// Adds a tile.
    pub fn add_tile(&mut self, name: impl Into<String>, tile: Tile) -> TileId {
        TileId(self.tiles.add(name.into(), tile))
    }

    /// Adds a block map.
    pub fn add_block_map(&mut self, map: BlockMap) -> BlockMapId {
        BlockMapId(self.block_maps.add(String::new(), map))
    }

    /// Puts another picture under an id, and returns the old one. The id and the name stay as they are, so draw
    /// lists that are already recorded show the new picture.
    ///
    /// # Errors
    /// If the id is stale, or names one sprite of a set.
    pub fn replace<Id: AtlasId>(&mut self, id: Id, picture: Id::Picture) -> Result<Id::Picture, AtlasError> {
        let (slots, key) = id.locate(self)?;
        Ok(std::mem::replace(slots.get_mut(key).ok_or(AtlasError::Stale)?, picture))
    }

    /// Takes a picture out of the atlas, which makes its id stale. Dropping the picture frees its memory.
    ///
    /// # Errors
    /// If the id is stale already, or names one sprite of a set.
    pub fn remove<Id: AtlasId>(&mut self, id: Id) -> Result<Id::Picture, AtlasError> {
        let (slots, key) = id.locate(self)?;
        slots.remove(key).ok_or(AtlasError::Stale)
    }

    /// Whether an id names a picture. Asking about a sprite of a set loads the set.
    pub fn contains(&self, id: impl AtlasId) -> bool {
        id.is_in(self)
    }

    /// Frees every tile, which makes all their ids stale.
    pub fn clear_tiles(&mut self) {
        self.tiles.clear();
    }

    /// Frees the sprites of a set, but keeps the set and its ids: it is loaded again when it is next needed.
    /// A stale id does nothing.
    pub fn unload_sprite_set(&mut self, id: SpriteSetId) {
        if let Some(set) = self.sprite_sets.get_mut(id.0) {
            set.unload();
        }
    }

    /// The sprite itself, for its bounds and texels. A stale id gives an empty sprite.
    #[inline]
    pub fn sprite(&self, id: SpriteId) -> &Sprite {
        self.find_sprite(id).unwrap_or_else(|| placeholder(&EMPTY_SPRITE))
    }

    /// The set itself, unless the id is stale.
    #[inline]
    pub fn sprite_set(&self, id: SpriteSetId) -> Option<&SpriteSet> {
        self.sprite_sets.get(id.0)
    }

    /// The block map itself. A stale id gives an empty map.
    #[inline]
    pub fn block_map(&self, id: BlockMapId) -> &BlockMap {
        self.block_maps.get(id.0).unwrap_or_else(|| placeholder(&EMPTY_BLOCK_MAP))
    }

    /// The block map, to change between frames.
    ///
    /// # Panics
    /// If the id is stale.
    #[inline]
    pub fn block_map_mut(&mut self, id: BlockMapId) -> &mut BlockMap {
        self.block_maps.get_mut(id.0).expect("the block map has been removed from the atlas")
    }

    /// The name a sprite was added under.
    pub fn sprite_name(&self, id: SpriteId) -> String {
        if let Some(outlined) = id.outlined().filter(|&outlined| self.contains(outlined)) {
            return format!("outline of {}", self.sprite_name(outlined));
        }
        match id.in_set() {
            Some((set, index)) => self.sprite_set(set).map(|set| set.name_of(index)).unwrap_or_default(),
            None => self.sprites.name(id.0).to_owned(),
        }
    }

    /// The name a glyph was added under.
    pub fn glyph_name(&self, id: GlyphId) -> &str {
        self.glyphs.name(id.0)
    }

    /// The name a tile was added under.
    pub fn tile_name(&self, id: TileId) -> &str {
        self.tiles.name(id.0)
    }

    /// The tones of a glyph.
    #[inline]
    pub(crate) fn glyph(&self, id: GlyphId) -> &Sprite {
        self.glyphs.get(id.0).map_or_else(|| placeholder(&EMPTY_SPRITE), |glyph| &glyph.0)
    }

    /// The tile itself. A stale id gives a black one.
    #[inline(always)]
    pub fn tile(&self, id: TileId) -> &Tile {
        self.tiles.get(id.0).unwrap_or_else(|| placeholder(&BLACK_TILE))
    }

    #[inline]
    fn find_sprite(&self, id: SpriteId) -> Option<&Sprite> {
        if let Some(outlined) = id.outlined() {
            return self.find_outline(outlined);
        }
        match id.in_set() {
            Some((set, index)) => self.sprite_set(set)?.sprites().get(index),
            None => self.sprites.get(id.0),
        }
    }

    #[cold]
    fn find_outline(&self, of: SpriteId) -> Option<&Sprite> {
        self.find_sprite(of).map(Sprite::outline)
    }
}

/// Kept out of line, so that the kernels' loops hold only the usual case.
#[cold]
#[inline(never)]
fn placeholder<T>(picture: &'static LazyLock<T>) -> &'static T {
    picture
}

/// Any id that an [`Atlas`] gives out. Only this crate can implement it.
pub trait AtlasId: Copy + sealed::Sealed {
    /// What the id names.
    type Picture;

    #[doc(hidden)]
    fn locate(self, atlas: &mut Atlas) -> Result<(&mut Slots<Self::Picture>, SlotKey), AtlasError>;

    #[doc(hidden)]
    fn is_in(self, atlas: &Atlas) -> bool;
}

mod sealed {
    pub trait Sealed {}
}

impl sealed::Sealed for SpriteId {}

impl AtlasId for SpriteId {
    type Picture = Sprite;

    fn locate(self, atlas: &mut Atlas) -> Result<(&mut Slots<Sprite>, SlotKey), AtlasError> {
        match self.in_set() {
            Some((set, _)) if set.is_in(atlas) => Err(AtlasError::InSet),
            _ => Ok((&mut atlas.sprites, self.0)),
        }
    }

    fn is_in(self, atlas: &Atlas) -> bool {
        atlas.find_sprite(self).is_some()
    }
}

macro_rules! atlas_id {
    ($id:ty, $picture:ty, $slots:ident) => {
        impl sealed::Sealed for $id {}

        impl AtlasId for $id {
            type Picture = $picture;

            fn locate(self, atlas: &mut Atlas) -> Result<(&mut Slots<$picture>, SlotKey), AtlasError> {
                Ok((&mut atlas.$slots, self.0))
            }

            fn is_in(self, atlas: &Atlas) -> bool {
                atlas.$slots.get(self.0).is_some()
            }
        }
    };
}

atlas_id!(SpriteSetId, SpriteSet, sprite_sets);
atlas_id!(GlyphId, Glyph, glyphs);
atlas_id!(TileId, Tile, tiles);
atlas_id!(BlockMapId, BlockMap, block_maps);
