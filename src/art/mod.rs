//! Pictures made ready for drawing: every sheet under `assets/`, and the font.

mod font;
pub(crate) mod ground;
mod sheet;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::Index;

use rayon::prelude::*;

pub(crate) use self::font::{Face, Font};
use self::sheet::Decoded;
pub(crate) use self::sheet::{Cell, Sheet};
use crate::content::{FileError, Files};
use crate::raster::{Atlas, Color, Sprite, SpriteId, Tile, TileId};

/// A sheet of [`Art`]. Look its name up once, and keep this.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct SheetId(usize);

/// All that can be drawn.
#[derive(Debug)]
pub(crate) struct Art {
    pub atlas: Atlas,
    pub font: Font,
    sheets: Vec<Sheet>,
    ids: BTreeMap<String, SheetId>,
    tiles: BTreeMap<Option<SpriteId>, TileId>,
    /// Those made while playing, each with the edition that it holds.
    sketches: BTreeMap<(&'static str, usize), (SpriteId, Option<u64>)>,
}

impl Art {
    pub fn load(files: &Files) -> Result<Self, FileError> {
        let names = sheet::names(files)?;
        let mut atlas = Atlas::new();
        let (font, decoded) = rayon::join(
            || Font::new(&mut atlas),
            || names.par_iter().with_max_len(1).map(|name| Decoded::read(files, name)).collect::<Vec<_>>(),
        );
        // Ids and the first error follow the order of the names, whichever thread finished first.
        let (mut sheets, mut ids) = (Vec::new(), BTreeMap::new());
        for (name, decoded) in names.into_iter().zip(decoded) {
            sheets.push(decoded?.into_sheet(&name, &mut atlas));
            ids.insert(name, SheetId(sheets.len() - 1));
        }
        Ok(Self { atlas, font, sheets, ids, tiles: BTreeMap::new(), sketches: BTreeMap::new() })
    }

    /// The sheet with a name such as `creature/monster/walk`.
    pub fn sheet(&self, name: &str) -> Result<SheetId, FileError> {
        self.ids
            .get(name)
            .copied()
            .ok_or_else(|| FileError::new(format!("assets/{name}.png"), "no such sheet"))
    }

    /// A sprite that is made while playing, and made again in the same place whenever `edition` changes.
    pub fn sketch(
        &mut self,
        (name, number): (&'static str, usize),
        edition: u64,
        draw: impl FnOnce() -> Sprite,
    ) -> SpriteId {
        let (id, held) = self
            .sketches
            .entry((name, number))
            .or_insert_with(|| (self.atlas.add_sprite(format!("{name} {number}"), Sprite::default()), None));
        if held.replace(edition) != Some(edition) {
            self.atlas.replace_sprite(*id, draw());
        }
        *id
    }

    /// The diamond of a sprite that is anchored at its top corner, as a tile of ground. With none, a black one.
    pub fn tile(&mut self, sprite: Option<SpriteId>) -> TileId {
        *self.tiles.entry(sprite).or_insert_with(|| {
            let texel =
                |id, x: u32, y: u32| self.atlas.sprite(id).texel(x as i32 - Tile::WIDTH as i32 / 2, y as i32);
            let tile = Tile::from_fn(|x, y| sprite.map_or(Color::BLACK, |id| texel(id, x, y).color()));
            let name = sprite.map_or("darkness", |id| self.atlas.sprite_name(id)).to_owned();
            self.atlas.add_tile(name, tile)
        })
    }
}

impl Index<SheetId> for Art {
    type Output = Sheet;

    fn index(&self, id: SheetId) -> &Sheet {
        &self.sheets[id.0]
    }
}
