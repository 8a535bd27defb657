//! PNG and TGA pictures, within limits.

use std::io::Cursor;
use std::path::Path;

use image::{ImageError, ImageFormat, ImageReader, Limits, RgbaImage};

use super::{FileError, read_limited};

/// The longest side of any picture the game reads.
pub(crate) const MAX_SIDE: u32 = 8192;
const MAX_BYTES: u64 = 4 * MAX_SIDE as u64 * MAX_SIDE as u64 + (1 << 20);

/// Reads a picture from disk.
pub(crate) fn open(path: &Path) -> Result<RgbaImage, FileError> {
    decode(path, &read_limited(path, MAX_BYTES)?).map_err(|cause| FileError::new(path.display(), cause))
}

/// The extension of `path` gives the format, because TGA cannot be told from its bytes.
fn reader<'a>(path: &Path, bytes: &'a [u8]) -> Result<ImageReader<Cursor<&'a [u8]>>, String> {
    let format = ImageFormat::from_path(path).ok().filter(ImageFormat::reading_enabled);
    Ok(ImageReader::with_format(Cursor::new(bytes), format.ok_or("not a .png or .tga file")?))
}

/// Reads the header alone.
pub(super) fn size(path: &Path, bytes: &[u8]) -> Result<(u32, u32), String> {
    reader(path, bytes)?.into_dimensions().map_err(|error| format!("damaged or cut short ({error})"))
}

pub(super) fn decode(path: &Path, bytes: &[u8]) -> Result<RgbaImage, String> {
    let mut reader = reader(path, bytes)?;
    let mut limits = Limits::default();
    limits.max_image_width = Some(MAX_SIDE);
    limits.max_image_height = Some(MAX_SIDE);
    reader.limits(limits);
    match reader.decode() {
        Ok(picture) if picture.width() == 0 || picture.height() == 0 => Err("the picture's size is 0".into()),
        Ok(picture) => Ok(picture.into_rgba8()),
        Err(ImageError::Limits(_)) => Err(format!("larger than the limit of {MAX_SIDE}x{MAX_SIDE} pixels")),
        Err(error) => Err(format!("damaged or cut short ({error})")),
    }
}
