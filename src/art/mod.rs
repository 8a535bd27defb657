//! Pictures made ready for drawing: every sheet under `assets/`, and the font.

#[cfg(test)]
pub(crate) mod drawn_text;
pub(crate) mod faces;
mod font;
mod glyph_shape;
pub(crate) mod ground;
mod hide;
mod mod_fonts;
mod sheet;
#[cfg(test)]
mod tests;
mod variants;

use std::collections::BTreeMap;
use std::ops::Index;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

pub(crate) use self::font::{Font, FontFace};
use self::ground::KeptGround;
use self::hide::Hide;
pub(crate) use self::sheet::{SheetFrame, SpriteSheet};
pub(crate) use self::variants::RampSwap;
use crate::content::{Audit, FileError, Files};
use crate::raster::{Atlas, BlockMap, BlockMapId, Color, Sprite, SpriteId, SpriteSet, Tile, TileId};

/// A number that has not been given before, by which a picture made for one scene is told from that of the next.
pub(crate) fn new_version() -> u64 {
    static NEXT: std::sync::atomic::AtomicU64 = std::sync::atomic::AtomicU64::new(0);
    NEXT.fetch_add(1, Relaxed)
}

/// A sheet of [`Art`]. Look its name up once, and keep this.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct SheetId(usize);

/// All that can be drawn.
#[derive(Debug)]
pub(crate) struct Art {
    pub atlas: Atlas,
    pub font: Font,
    /// For whichever block world is on the screen.
    pub block_map: BlockMapId,
    sheets: Vec<SpriteSheet>,
    ids: BTreeMap<String, SheetId>,
    audit: Option<Arc<Audit>>,
    hide: Hide,
    tiles: BTreeMap<Option<SpriteId>, TileId>,
    mixed_tiles: BTreeMap<(SpriteId, SpriteId, u8), TileId>,
    /// The sprites that are made at run time, each with the version that it holds.
    dynamic_sprites: BTreeMap<(&'static str, usize), (SpriteId, Option<u64>)>,
}

impl Art {
    pub fn load(files: &Files) -> Result<Self, FileError> {
        let (mut atlas, mut sheets, mut ids) = (Atlas::new(), Vec::new(), BTreeMap::new());
        let hide = Hide::load(files)?;
        for name in sheet::names(files)? {
            sheets.push(SpriteSheet::open(files, &name, hide.swap_for(&name), &mut atlas)?);
            ids.insert(name, SheetId(sheets.len() - 1));
        }
        files.audit.iter().for_each(|audit| audit.findings().loaded_sheets = ids.keys().cloned().collect());
        let font = Font::new(&mut atlas).with_mod_fonts(files, &mut atlas)?;
        let block_map = atlas.add_block_map(BlockMap::default());
        Ok(Self {
            atlas,
            font,
            block_map,
            sheets,
            ids,
            audit: files.audit.clone(),
            hide,
            tiles: BTreeMap::new(),
            mixed_tiles: BTreeMap::new(),
            dynamic_sprites: BTreeMap::new(),
        })
    }

    /// The sheet with a name such as `creature/monster/walk`.
    pub fn sheet(&self, name: &str) -> Result<SheetId, FileError> {
        let Some(&id) = self.ids.get(name) else {
            let error = FileError::new(format!("assets/{name}.png"), "no such sheet");
            let Some(audit) = &self.audit else { return Err(error) };
            audit.note(error);
            return Ok(SheetId(0));
        };
        self.audit.iter().for_each(|audit| _ = audit.findings().sheets.insert(name.to_owned()));
        self.prefetch(id);
        Ok(id)
    }

    /// As [`Self::sheet`], for one that is shown only for a while. [`Self::free_unwanted`] frees it again.
    pub fn borrow_sheet(&self, name: &str) -> Option<SheetId> {
        self.ids.get(name).copied()
    }

    pub fn has(&self, name: &str) -> bool {
        self.ids.contains_key(name)
    }

    #[cfg(test)]
    pub fn wanted_names(&self) -> Vec<&str> {
        self.ids
            .iter()
            .filter(|&(_, &id)| self[id].wanted.load(Relaxed))
            .map(|(name, _)| name.as_str())
            .collect()
    }

    pub fn has_ramp(&self, ramp: &str) -> bool {
        self.hide.has_ramp(ramp)
    }

    /// Swaps the monster's hide for a ramp of the palette, or with `None` swaps it back.
    pub fn set_hide_ramp(&mut self, ramp: Option<&str>) {
        if self.hide.wear(ramp) {
            let changed = self.ids.iter().filter(|(name, _)| Hide::shows_in(name));
            changed
                .flat_map(|(_, id)| self.sheets[id.0].layers())
                .for_each(|layer| self.atlas.unload_sprite_set(layer));
        }
    }

    /// Marks one sheet to be prefetched.
    pub fn prefetch(&self, sheet: SheetId) {
        self.set_sheet_prefetch(sheet, true);
    }

    pub fn set_sheet_prefetch(&self, sheet: SheetId, is_wanted: bool) {
        self[sheet].wanted.store(is_wanted, Relaxed);
    }

    /// Marks the sheets in a folder to be prefetched, or not.
    pub fn set_prefetch(&self, folder: &str, is_wanted: bool) {
        let inside = self
            .ids
            .iter()
            .filter(|(name, _)| name.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/')));
        inside.for_each(|(_, &id)| self[id].wanted.store(is_wanted, Relaxed));
    }

    /// The pictures of the sheets that have been asked for, and are not yet decoded.
    fn pending(&self) -> impl Iterator<Item = &SpriteSet> {
        let layers =
            self.sheets.iter().filter(|sheet| sheet.wanted.load(Relaxed)).flat_map(SpriteSheet::layers);
        layers.filter_map(|layer| self.atlas.sprite_set(layer)).filter(|set| !set.is_loaded())
    }

    /// Decodes one picture ahead of its first use, and returns whether there was one to decode.
    pub fn prefetch_one(&self) -> bool {
        self.pending().next().map(SpriteSet::sprites).is_some()
    }

    pub fn prefetch_all(&self) {
        self.pending().collect::<Vec<_>>().into_par_iter().for_each(|set| _ = set.sprites());
    }

    /// Lets the sheets that were drawn before their pictures came be decoded again.
    pub fn retry_empty_sheets(&mut self) {
        for layer in self.sheets.iter().flat_map(SpriteSheet::layers) {
            if self.atlas.sprite_set(layer).is_some_and(|set| set.is_loaded() && set.sprites().is_empty()) {
                self.atlas.unload_sprite_set(layer);
            }
        }
    }

    /// Frees the sheets that are not marked for prefetching. One that is drawn after all is decoded again.
    pub fn free_unwanted(&mut self) {
        let unwanted = self.sheets.iter().filter(|sheet| !sheet.wanted.load(Relaxed));
        unwanted.flat_map(SpriteSheet::layers).for_each(|layer| self.atlas.unload_sprite_set(layer));
    }

    /// Frees all that was made for a place, and so all of `ground`'s tiles too.
    pub fn unload(&mut self, ground: &mut KeptGround) {
        self.sheets.iter_mut().for_each(|sheet| *sheet.wanted.get_mut() = false);
        self.free_unwanted();
        for (id, version) in self.dynamic_sprites.values_mut() {
            self.atlas.replace(*id, Sprite::default()).expect("a dynamic sprite is never removed");
            *version = None;
        }
        *self.atlas.block_map_mut(self.block_map) = BlockMap::default();
        self.atlas.clear_tiles();
        self.tiles.clear();
        self.mixed_tiles.clear();
        ground.unload();
    }

    /// A sprite that is made at run time, and replaced whenever `version` changes.
    pub fn dynamic_sprite(
        &mut self,
        key: (&'static str, usize),
        version: u64,
        draw: impl FnOnce() -> Sprite,
    ) -> SpriteId {
        self.sprite_from_others(key, version, |_| draw())
    }

    /// One frame of a sheet, repeated so many times across and down. Ask for each frame with the same counts.
    pub fn repeated(&mut self, sheet: SheetId, frame: usize, (across, down): (i32, i32)) -> SpriteId {
        let (cell, (width, height), anchor) =
            (self[sheet].cell(0, frame).body, self[sheet].size(), self[sheet].anchor());
        if (across, down) == (1, 1) {
            return cell;
        }
        self.sprite_from_others(("repeated", sheet.0 * SpriteSet::MAX_SPRITES as usize + frame), 0, |atlas| {
            Sprite::from_fn(((across * width) as u32, (down * height) as u32), anchor, |x, y| {
                atlas.sprite(cell).texel(x as i32 % width - anchor.0, y as i32 % height - anchor.1)
            })
        })
    }

    fn sprite_from_others(
        &mut self,
        (name, number): (&'static str, usize),
        version: u64,
        draw: impl FnOnce(&Atlas) -> Sprite,
    ) -> SpriteId {
        let (id, held) = self
            .dynamic_sprites
            .entry((name, number))
            .or_insert_with(|| (self.atlas.add_sprite(format!("{name} {number}"), Sprite::default()), None));
        if held.replace(version) != Some(version) {
            let sprite = draw(&self.atlas);
            self.atlas.replace(*id, sprite).expect("a dynamic sprite is never removed");
        }
        *id
    }

    /// The diamond of a sprite that is anchored at its top corner, as a tile of ground. With none, a black one.
    pub fn tile(&mut self, sprite: Option<SpriteId>) -> TileId {
        *self.tiles.entry(sprite).or_insert_with(|| {
            let texel =
                |id, x: u32, y: u32| self.atlas.sprite(id).texel(x as i32 - Tile::WIDTH as i32 / 2, y as i32);
            let tile = Tile::from_fn(|x, y| sprite.map_or(Color::BLACK, |id| texel(id, x, y).color()));
            let name = sprite.map_or("darkness".to_owned(), |id| self.atlas.sprite_name(id));
            self.atlas.add_tile(name, tile)
        })
    }
}

impl Index<SheetId> for Art {
    type Output = SpriteSheet;

    fn index(&self, id: SheetId) -> &SpriteSheet {
        &self.sheets[id.0]
    }
}
