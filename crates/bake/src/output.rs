//! Writes sheets as small PNG files, or lays them out on one contact sheet.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use image::{Rgba, RgbaImage, imageops};
use libdeflater::{CompressionLvl, Compressor};

use crate::job::{BakeJob, FolderFiles};
use crate::sheet::Sheet;
use crate::sprite::CLEAR;

const PREVIEW_GROUND: Rgba<u8> = Rgba([88, 102, 66, 255]);
/// Small sheets are set side by side up to this width.
const PREVIEW_WIDTH: u32 = 640;

/// Writes a job's files under `assets`, and removes those of layers that are now empty.
pub(crate) fn save(assets: &Path, job: &BakeJob, sheet: &Sheet) -> Result<()> {
    let path = |extension: &str| assets.join(format!("{}.{extension}", job.name));
    write(&path("png"), &encode(&sheet.grid.body)?)?;
    if !job.plain {
        write(&path("json"), sheet.metadata_json().as_bytes())?;
    }
    for (path, layer) in [(path("shadow.png"), &sheet.grid.shadow), (path("glow.png"), &sheet.grid.glow)] {
        if layer.pixels().any(|colour| colour[3] > 0) {
            write(&path, &encode(layer)?)?;
        } else if path.exists() {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
    }
    Ok(())
}

/// Replaces all that is in `folder`.
pub(crate) fn save_folder(folder: &Path, files: &FolderFiles) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("cannot empty {}", folder.display()))?;
    }
    files.iter().try_for_each(|(name, bytes)| write(&folder.join(name), bytes))
}

/// Writes the sheets, with their shadows, on plain ground.
pub(crate) fn save_preview(path: &Path, sheets: &[Sheet]) -> Result<()> {
    let (mut x, mut y, mut width, mut height) = (0, 0, 1, 1);
    let mut corners = Vec::new();
    for picture in sheets.iter().map(|sheet| &sheet.grid.body) {
        if x > 0 && x + picture.width() > PREVIEW_WIDTH {
            (x, y) = (0, height);
        }
        corners.push((x, y));
        x += picture.width() + 2;
        (width, height) = (width.max(x), height.max(y + picture.height() + 2));
    }
    let mut preview = RgbaImage::from_pixel(width, height, PREVIEW_GROUND);
    for (sheet, (x, y)) in sheets.iter().zip(corners) {
        for layer in sheet.grid.layers() {
            imageops::overlay(&mut preview, layer, x.into(), y.into());
        }
    }
    write(path, &encode(&preview)?)
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| fs::write(path, bytes)).with_context(|| format!("cannot write {}", path.display()))
}

fn encode(picture: &RgbaImage) -> Result<Vec<u8>> {
    let mut picture = picture.clone();
    picture.pixels_mut().filter(|colour| colour[3] == 0).for_each(|colour| *colour = CLEAR);
    encode_exactly(&picture)
}

/// Encodes a PNG, indexed if it has at most 256 colours. Clear pixels keep their colour, because a packed
/// scene stores data there.
pub(crate) fn encode_exactly(picture: &RgbaImage) -> Result<Vec<u8>> {
    let pixels = || picture.pixels().map(|colour| colour.0);
    let mut colours = BTreeSet::new();
    colours.extend(pixels());
    let colours = Vec::from_iter(colours);

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.width(), picture.height());

    let data: Vec<u8> = if colours.len() <= 256 {
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(
            colours.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect::<Vec<_>>(),
        );
        encoder.set_trns(colours.iter().map(|colour| colour[3]).collect::<Vec<_>>());

        pixels().map(|colour| colours.partition_point(|&other| other < colour) as u8).collect()
    } else {
        encoder.set_color(png::ColorType::Rgba);
        pixels().flatten().collect()
    };
    let mut writer = encoder.write_header()?;
    writer.write_chunk(png::chunk::IDAT, &compress(&data, picture.height())?)?;
    writer.finish()?;
    Ok(bytes)
}

/// libdeflate at its best level saves a ninth. The zero before each row says that it has no filter: those predict a
/// value from its neighbours, which suits photographs and not pictures of few colours.
fn compress(data: &[u8], height: u32) -> Result<Vec<u8>> {
    let rows: Vec<u8> =
        data.chunks(data.len() / height as usize).flat_map(|row| [&[0], row].concat()).collect();
    let mut compressor = Compressor::new(CompressionLvl::best());
    let mut bytes = vec![0; compressor.zlib_compress_bound(rows.len())];
    let length = compressor.zlib_compress(&rows, &mut bytes)?;
    bytes.truncate(length);
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sheet::Crop;
    use crate::sprite::BakedSprite;

    #[test]
    fn pictures_survive_encoding_with_few_colours_or_many() {
        for side in [16, 17] {
            let picture = RgbaImage::from_fn(side, side, |x, y| Rgba([x as u8, y as u8, 7, 200 + x as u8]));
            assert_eq!(image::load_from_memory(&encode(&picture).unwrap()).unwrap().into_rgba8(), picture);
        }
    }

    #[test]
    fn a_layer_that_becomes_empty_loses_its_file() {
        let assets = tempfile::tempdir().unwrap();
        let ink = RgbaImage::from_pixel(2, 2, PREVIEW_GROUND);
        let job = BakeJob::sheet("prop/lamp", 1, 1, move |_, _| BakedSprite::new(ink.clone(), (0, 0)));
        let unlit = (job.draw)(0, 0);
        let lit = BakedSprite { glow: unlit.body.clone(), ..unlit.clone() };
        for (sprite, glows) in [(lit, true), (unlit, false)] {
            save(assets.path(), &job, &Sheet::new(&[sprite], 1, Crop::Tight)).unwrap();
            assert_eq!(assets.path().join("prop/lamp.glow.png").exists(), glows);
        }
    }
}
