//! Saves pictures as PNG or TGA, whole or not at all.

use std::io::Cursor;
use std::path::Path;

use image::{ExtendedColorType, ImageFormat, RgbaImage};

use super::{FileError, write_whole};

/// Saves rows of opaque `0x00RRGGBB` pixels, such as a frame's.
pub(crate) fn save(path: &Path, (width, height): (u32, u32), pixels: &[u32]) -> Result<(), FileError> {
    let rgb = pixels.iter().flat_map(|pixel| {
        let [_, red, green, blue] = pixel.to_be_bytes();
        [red, green, blue]
    });
    write(path, (width, height), &rgb.collect::<Vec<_>>(), ExtendedColorType::Rgb8)
}

/// Saves a picture with its alpha.
pub(crate) fn save_rgba(path: &Path, picture: &RgbaImage) -> Result<(), FileError> {
    write(path, picture.dimensions(), picture, ExtendedColorType::Rgba8)
}

/// The format that the name asks for. A name with no extension gets PNG.
pub(crate) fn format_for(path: &Path) -> Result<ImageFormat, FileError> {
    let format = path.extension().map_or(Some(ImageFormat::Png), ImageFormat::from_extension);
    format
        .filter(ImageFormat::writing_enabled)
        .ok_or_else(|| FileError::new(path.display(), "cannot be saved: the name must end in .png or .tga"))
}

fn write(
    path: &Path,
    (width, height): (u32, u32),
    bytes: &[u8],
    color: ExtendedColorType,
) -> Result<(), FileError> {
    let refuse =
        |cause: &dyn std::fmt::Display| FileError::new(path.display(), format!("cannot be saved: {cause}"));
    let mut file = Cursor::new(Vec::new());
    image::write_buffer_with_format(&mut file, bytes, width, height, color, format_for(path)?)
        .map_err(|error| refuse(&error))?;
    write_whole(path, file.get_ref()).map_err(|error| refuse(&error))
}
