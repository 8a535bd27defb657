//! The handles by which a draw list names the pictures of an atlas.

use crate::SpriteSet;
use crate::slots::SlotKey;

/// A sprite of an [`Atlas`](crate::Atlas).
///
/// A sprite that was added alone has its slot's index. A sprite of a set packs two numbers into the index, and has
/// the generation of its set:
///
/// ```text
/// bit 31   30                 29 ............ 12   11 ............... 0
///      1   1 for its outline  the slot of the set  the sprite in the set
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SpriteId(pub(crate) SlotKey);

/// A set of sprites of an [`Atlas`](crate::Atlas).
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SpriteSetId(pub(crate) SlotKey);

/// A glyph of an [`Atlas`](crate::Atlas).
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GlyphId(pub(crate) SlotKey);

/// A tile of an [`Atlas`](crate::Atlas).
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TileId(pub(crate) SlotKey);

/// A block map of an [`Atlas`](crate::Atlas).
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BlockMapId(pub(crate) SlotKey);

const IN_SET: u32 = 1 << 31;
const OUTLINE: u32 = 1 << 30;

impl SpriteId {
    /// The id of this sprite's [outline](crate::Sprite::outline), which is white until a paint tints it.
    ///
    /// ```
    /// use duskmaw_raster::{Atlas, Color, DrawList, Paint, Rect, Sprite};
    ///
    /// let (mut atlas, mut list) = (Atlas::new(), DrawList::new());
    /// let square = atlas.add_sprite("square", Sprite::from_fn((4, 4), (0, 0), |_, _| Color::BLACK.with_alpha(255)));
    /// list.sprite_with(square.outline(), 10, 10, Paint::new().tint(Color::hex(0xffd040)));
    /// assert_eq!(atlas.sprite(square.outline()).bounds(), Rect::new(-1, -1, 6, 6));
    /// ```
    #[must_use]
    #[inline]
    pub fn outline(self) -> Self {
        Self(SlotKey { index: self.0.index | OUTLINE, ..self.0 })
    }

    /// The sprite whose outline this is, if it is one.
    #[inline]
    pub(crate) fn outlined(self) -> Option<Self> {
        (self.0.index & OUTLINE != 0).then_some(Self(SlotKey { index: self.0.index & !OUTLINE, ..self.0 }))
    }

    /// The set that the sprite belongs to and its index there, unless it was added alone.
    #[inline]
    pub(crate) fn in_set(self) -> Option<(SpriteSetId, usize)> {
        let packed = self.0.index.checked_sub(IN_SET)?;
        let set = SpriteSetId(SlotKey { index: packed / SpriteSet::MAX_SPRITES, ..self.0 });
        Some((set, (packed % SpriteSet::MAX_SPRITES) as usize))
    }
}

impl SpriteSetId {
    /// The highest slot whose sprites have ids. The one above it would share an id with `SlotKey::NONE`.
    pub(crate) const LAST_SLOT: u32 = OUTLINE / SpriteSet::MAX_SPRITES - 2;

    /// The id of one sprite of the set. If the set has no such sprite, the id draws nothing.
    #[inline]
    pub fn sprite(self, index: usize) -> SpriteId {
        if index >= SpriteSet::MAX_SPRITES as usize {
            return SpriteId(SlotKey::NONE);
        }
        SpriteId(SlotKey { index: IN_SET + self.0.index * SpriteSet::MAX_SPRITES + index as u32, ..self.0 })
    }
}

impl TileId {
    /// Fills the places of a ground grid that are out of sight.
    pub(crate) const UNSEEN: Self = Self(SlotKey::NONE);
}
