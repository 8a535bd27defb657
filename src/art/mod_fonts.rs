//! Letters from the fonts that mods bring, for scripts that the game's own lettering lacks.
//!
//! A Chinese font has tens of thousands of letters, so only those that some mod's text uses are drawn.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::Deserialize;

use super::glyph_shape::GlyphShape;
use crate::content::units::UpTo;
use crate::content::{FileError, Files, Text};

/// `assets/font/NAME.json`, which may be left out.
#[derive(Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct FontFile {
    /// In pixels to the em. Lines are 11 pixels apart.
    size: UpTo<16>,
    /// A pixel is inked if the letter covers this percentage of it.
    threshold: UpTo<100>,
}

impl Default for FontFile {
    fn default() -> Self {
        Self { size: UpTo(10), threshold: UpTo(40) }
    }
}

/// Each letter comes from the first font, by the names of their files, that has it.
pub(super) fn shapes(
    files: &Files,
    is_lacking: impl Fn(char) -> bool,
) -> Result<Vec<(char, GlyphShape)>, FileError> {
    let (paths, mut shapes) = (files.list("assets/font"), Vec::new());
    if paths.is_empty() {
        return Ok(shapes);
    }
    let mut wanted = letters_of_mods(files);
    wanted.retain(|&sign| !sign.is_whitespace() && is_lacking(sign));
    for path in &paths {
        let Some(stem) = path.strip_suffix(".ttf").or(path.strip_suffix(".otf")) else { continue };
        let settings = format!("{stem}.json");
        let FontFile { size, threshold } =
            if files.exists(&settings) { files.json(&settings)? } else { FontFile::default() };
        let font = fontdue::Font::from_bytes(files.bytes(path)?, fontdue::FontSettings::default())
            .map_err(|cause| files.error(path, format!("it is not a TrueType or OpenType font ({cause})")))?;
        let least_coverage = (threshold.0 * 255 / 100).max(1) as u8;
        wanted.retain(|&sign| {
            let shape = GlyphShape::rasterised(&font, sign, size.0.max(1) as f32, least_coverage);
            shape.map(|shape| shapes.push((sign, shape))).is_none()
        });
    }
    Ok(shapes)
}

fn letters_of_mods(files: &Files) -> BTreeSet<char> {
    let paths =
        BTreeSet::from_iter(files.mods().iter().flat_map(|one| one.paths()).filter(|path| Text::is_in(path)));
    let lines = paths
        .into_iter()
        .flat_map(|path| files.text_versions(path))
        .map(|(_, source)| source.value.to_string());
    let about = files
        .mods()
        .iter()
        .flat_map(|one| [&one.manifest.name, &one.manifest.author, &one.manifest.description]);
    lines.chain(about.flatten().cloned()).collect::<String>().chars().collect()
}
