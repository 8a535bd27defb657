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
use crate::raster::Atlas;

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
        Ok(Self { atlas, font, sheets, ids })
    }

    /// The sheet with a name such as `creature/monster/walk`.
    pub fn sheet(&self, name: &str) -> Result<SheetId, FileError> {
        self.ids
            .get(name)
            .copied()
            .ok_or_else(|| FileError::new(format!("assets/{name}.png"), "no such sheet"))
    }
}

impl Index<SheetId> for Art {
    type Output = Sheet;

    fn index(&self, id: SheetId) -> &Sheet {
        &self.sheets[id.0]
    }
}
