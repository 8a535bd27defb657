//! Sheets: grids of cells, whose columns are frames and whose rows are facings.
//!
//! A sheet is `NAME.png` and `NAME.json`, and may have `NAME.shadow.png` and `NAME.glow.png` on the same grid.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;

use schemars::JsonSchema;
use serde::Deserialize;

use super::hide::ColorSwap;
use crate::content::picture::{self, EncodedPicture};
use crate::content::{FileError, Files};
use crate::raster::{Atlas, Color, Premultiplied, Sprite, SpriteId, SpriteSet, SpriteSetId};

const MAX_CELLS: u64 = SpriteSet::MAX_SPRITES as u64;
/// Plain pictures, which are not sheets.
const NOT_SHEETS: [&str; 4] = ["font/", "terrain/", "scene/", "block/"];

/// The sprites of one frame in one facing. They share an anchor.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct SheetFrame {
    pub body: SpriteId,
    /// Drawn beneath all bodies.
    pub shadow: Option<SpriteId>,
    /// The self-lit pixels, drawn again after the light.
    pub glow: Option<SpriteId>,
}

#[derive(Debug)]
pub(crate) struct SpriteSheet {
    layout: SheetLayout,
    cell_size: (u32, u32),
    body: SpriteSetId,
    shadow: Option<SpriteSetId>,
    glow: Option<SpriteSetId>,
    /// It has been looked up by name, so it is prefetched.
    pub(super) wanted: AtomicBool,
}

impl SpriteSheet {
    pub fn frames(&self) -> usize {
        self.layout.frames as usize
    }

    pub fn facings(&self) -> usize {
        self.layout.facings as usize
    }

    /// The width and height of a cell.
    pub fn size(&self) -> (i32, i32) {
        (self.cell_size.0 as i32, self.cell_size.1 as i32)
    }

    /// The pixel of a cell that is put where the cell is drawn.
    pub fn anchor(&self) -> (i32, i32) {
        self.layout.anchor
    }

    /// Both indices wrap, so a looping animation can pass its running count.
    pub fn cell(&self, facing: usize, frame: usize) -> SheetFrame {
        let index = facing % self.facings() * self.frames() + frame % self.frames();
        let sprite = |layer: SpriteSetId| layer.sprite(index);
        SheetFrame { body: sprite(self.body), shadow: self.shadow.map(sprite), glow: self.glow.map(sprite) }
    }

    pub(super) fn layers(&self) -> impl Iterator<Item = SpriteSetId> {
        [Some(self.body), self.shadow, self.glow].into_iter().flatten()
    }
}

/// `NAME.json`.
#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct SheetLayout {
    frames: u32,
    facings: u32,
    anchor: (i32, i32),
}

impl SheetLayout {
    fn check(self) -> Result<Self, String> {
        let cells = u64::from(self.frames) * u64::from(self.facings);
        if !(1..=MAX_CELLS).contains(&cells) {
            return Err(format!("frames times facings is {cells}, but must be 1 to {MAX_CELLS}"));
        }
        if self.anchor.0.unsigned_abs().max(self.anchor.1.unsigned_abs()) > picture::MAX_SIDE {
            return Err(format!("anchor: must lie within {} pixels of the cell's corner", picture::MAX_SIDE));
        }
        Ok(self)
    }

    /// The sprites of a picture's cells, row by row.
    fn cut(self, picture: &EncodedPicture, (width, height): (u32, u32)) -> Vec<Sprite> {
        let (mut sprites, stride) =
            (Vec::with_capacity((self.frames * self.facings) as usize), width * self.frames);
        picture.decode_strips(height, &mut |strip| {
            let texels = strip.as_chunks().0;
            let cell = |column: u32| {
                cut_cell(&texels[(column * width) as usize..], stride, (width, height), self.anchor)
            };
            sprites.extend((0..self.frames).map(cell));
        });
        sprites
    }
}

/// `texels` starts at the cell's corner. Five sixths of a cell are clear, so whole rows and columns are ruled out first, by
/// loops that the compiler turns into vectors.
fn cut_cell(texels: &[[u8; 4]], stride: u32, (width, height): (u32, u32), anchor: (i32, i32)) -> Sprite {
    let row = |y: u32| &texels[(y * stride) as usize..][..width as usize];
    let is_visible = |bits: u32| bits.to_ne_bytes()[3] != 0;
    let shows = |&y: &u32| is_visible(row(y).iter().fold(0, |bits, &texel| bits | u32::from_ne_bytes(texel)));
    let top = (0..height).find(shows).unwrap_or(0);
    let bottom = (top..height).rfind(shows).map_or(top, |last| last + 1);
    let mut columns = vec![0; width as usize];
    for y in top..bottom {
        columns.iter_mut().zip(row(y)).for_each(|(bits, &texel)| *bits |= u32::from_ne_bytes(texel));
    }
    let left = columns.iter().position(|&bits| is_visible(bits)).unwrap_or(0);
    let right = columns.iter().rposition(|&bits| is_visible(bits)).map_or(left, |last| last + 1);
    let (size, anchor) =
        (((right - left) as u32, bottom - top), (anchor.0 - left as i32, anchor.1 - top as i32));
    Sprite::from_fn(size, anchor, |x, y| match row(top + y)[left + x as usize] {
        [_, _, _, 0] => Premultiplied::CLEAR,
        [red, green, blue, alpha] => Color::rgb(red, green, blue).with_alpha(alpha),
    })
}

/// The name of every sheet, sorted. A layer or a layout whose picture is missing is an error.
pub(super) fn names(files: &Files) -> Result<Vec<String>, FileError> {
    let mut names = BTreeSet::new();
    for path in files.list("assets") {
        let inner = path.trim_start_matches("assets/");
        let endings = [".shadow.png", ".glow.png", ".png", ".json"];
        let Some(name) = endings.iter().find_map(|ending| inner.strip_suffix(ending)) else { continue };
        // Sheets live in groups; what lies loose in `assets/`, like the palette, is something else.
        if !name.contains('/') || NOT_SHEETS.iter().any(|folder| name.starts_with(folder)) {
            continue;
        }
        if names.insert(name.to_owned()) {
            let mut needed =
                ["png", "json"].into_iter().map(|extension| format!("assets/{name}.{extension}"));
            if let Some(missing) = needed.find(|needed| !files.exists(needed)) {
                return Err(files.error(&path, format!("a sheet also needs {missing}")));
            }
        }
    }
    Ok(names.into_iter().collect())
}

impl SpriteSheet {
    /// Checks a sheet's layout and sizes. Its pictures are decoded when they are first drawn.
    pub(super) fn open(
        files: &Files,
        name: &str,
        swap: Option<ColorSwap>,
        atlas: &mut Atlas,
    ) -> Result<Self, FileError> {
        let (layout_path, body_path) = (format!("assets/{name}.json"), format!("assets/{name}.png"));
        let layout = files
            .json::<SheetLayout>(&layout_path)?
            .check()
            .map_err(|cause| files.error(&layout_path, cause))?;
        let (size @ (width, height), SheetLayout { frames, facings, .. }) =
            (files.picture_size(&body_path)?, layout);
        if width % frames != 0 || height % facings != 0 {
            let cause = format!(
                "{width}x{height} does not divide into the {frames} frames across and {facings} facings down \
                 that {layout_path} gives"
            );
            return Err(files.error(&body_path, cause));
        }
        let cell_size = (width / frames, height / facings);
        let mut layer = |name: String| {
            let path = format!("assets/{name}.png");
            let found @ (found_width, found_height) = files.picture_size(&path)?;
            if found != size {
                let cause =
                    format!("is {found_width}x{found_height}, but must be {width}x{height} like {body_path}");
                return Err(files.error(&path, cause));
            }
            let (picture, swap) = (files.picture_later(&path)?, swap.clone());
            let decode = move || {
                let mut sprites = layout.cut(&picture, cell_size);
                swap.iter().for_each(|swap| swap.apply(&mut sprites));
                sprites
            };
            Ok(atlas.add_sprite_set(SpriteSet::new(name, frames, decode)))
        };
        let body = layer(name.to_owned())?;
        let is_modded = |path: &str| files.mods().iter().any(|one| one.has(path));
        let [shadow, glow] = ["shadow", "glow"].map(|kind| {
            let path = format!("assets/{name}.{kind}.png");
            // A mod cannot remove a layer of the game's, which may even be newer than the mod.
            let is_stale = is_modded(&body_path)
                && !is_modded(&path)
                && files.picture_size(&path).is_ok_and(|own| own != size);
            (files.exists(&path) && !is_stale).then(|| layer(format!("{name}.{kind}"))).transpose()
        });

        Ok(Self { layout, cell_size, body, shadow: shadow?, glow: glow?, wanted: AtomicBool::new(false) })
    }
}
