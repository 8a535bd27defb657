//! Pictures that are made from baked ones at run time: a sprite in other colours, and a floor under water.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::{Art, SheetFrame};
use crate::raster::{Color, SpriteId, Tile, TileId};

/// Replaces one ramp of the palette by another.
#[derive(Debug, Clone, Copy)]
pub(crate) enum RampSwap<'a> {
    /// Whichever ramp the monster's hide has now.
    Hide {
        to: &'a str,
    },
    Ramp {
        from: &'a str,
        to: &'a str,
    },
}

impl Art {
    /// `cell` in other colours. A slot holds one cell, so each that shows in the same frame needs its own.
    pub fn swap_ramp(&mut self, slot: (&'static str, usize), cell: SheetFrame, swap: RampSwap) -> SheetFrame {
        let mut layer = |sprite: SpriteId, layer: usize| {
            let (from, to) = match swap {
                RampSwap::Hide { to } => (self.hide.worn(), to),
                RampSwap::Ramp { from, to } => (from, to),
            };
            let version = BuildHasherDefault::<DefaultHasher>::new().hash_one((sprite, from, to));
            let slot = (slot.0, 2 * slot.1 + layer);
            if let Some(&(id, held)) = self.dynamic_sprites.get(&slot)
                && held == Some(version)
            {
                return id;
            }
            let swapped = self.atlas.sprite(sprite).recolored(|color| {
                self.hide.pairs(from, to).find(|&(old, _)| old == color).map_or(color, |(_, new)| new)
            });
            self.dynamic_sprite(slot, version, || swapped)
        };
        SheetFrame { body: layer(cell.body, 0), glow: cell.glow.map(|glow| layer(glow, 1)), ..cell }
    }

    /// A tile of ground that is mixed from two sprites, each anchored at its top corner. It is kept, so `mix` must
    /// depend on nothing but `step`.
    pub fn mixed_tile(
        &mut self,
        (under, over): (SpriteId, SpriteId),
        step: u8,
        mix: impl Fn(Color, Color) -> Color,
    ) -> TileId {
        *self.mixed_tiles.entry((under, over, step)).or_insert_with(|| {
            let texel = |id, x: u32, y: u32| {
                self.atlas.sprite(id).texel(x as i32 - Tile::WIDTH as i32 / 2, y as i32).straight()
            };
            let tile = Tile::from_fn(|x, y| mix(texel(under, x, y), texel(over, x, y)));
            let name = format!("{} under {}", self.atlas.sprite_name(under), self.atlas.sprite_name(over));
            self.atlas.add_tile(name, tile)
        })
    }
}
