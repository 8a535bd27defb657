//! Saves pictures as PNG, whole or not at all.

use std::io::{Cursor, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use image::{ExtendedColorType, ImageFormat, RgbaImage};

use super::FileError;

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

fn write(
    path: &Path,
    (width, height): (u32, u32),
    bytes: &[u8],
    color: ExtendedColorType,
) -> Result<(), FileError> {
    let refuse =
        |cause: &dyn std::fmt::Display| FileError::new(path.display(), format!("cannot be saved: {cause}"));
    // The finished file is renamed into place, which would replace a device or a pipe instead of writing to it.
    if path.metadata().is_ok_and(|existing| !existing.is_file()) {
        return Err(refuse(&"it is a folder or a device, not a file"));
    }
    let mut png = Cursor::new(Vec::new());
    image::write_buffer_with_format(&mut png, bytes, width, height, color, ImageFormat::Png)
        .map_err(|error| refuse(&error))?;
    let mut file = AtomicWriteFile::open(path).map_err(|error| refuse(&error))?;
    file.write_all(png.get_ref()).and_then(|()| file.commit()).map_err(|error| refuse(&error))
}
