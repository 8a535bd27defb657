//! PNG and TGA files. One is saved whole or not at all.

use std::io::Cursor;
use std::path::Path;

use image::{DynamicImage, ImageFormat, RgbaImage};

use super::{read_limited, write_whole};
use crate::content::FileError;
use crate::content::picture::{MAX_SIDE, decode};
use crate::persist::to_image;
use crate::raster::Bitmap;

const MAX_BYTES: u64 = 4 * MAX_SIDE as u64 * MAX_SIDE as u64 + (1 << 20);

pub(crate) fn open(path: &Path) -> Result<RgbaImage, FileError> {
    decode(path, &read_limited(path, MAX_BYTES)?).map_err(|cause| FileError::new(path.display(), cause))
}

pub(crate) fn save_frame(path: &Path, frame: &Bitmap) -> Result<(), FileError> {
    save(path, &to_image(frame).into())
}

pub(crate) fn save(path: &Path, picture: &DynamicImage) -> Result<(), FileError> {
    let refuse =
        |cause: &dyn std::fmt::Display| FileError::new(path.display(), format!("cannot be saved: {cause}"));
    let mut file = Cursor::new(Vec::new());
    let (width, height) = (picture.width(), picture.height());
    image::write_buffer_with_format(
        &mut file,
        picture.as_bytes(),
        width,
        height,
        picture.color(),
        format_for(path)?,
    )
    .map_err(|error| refuse(&error))?;
    write_whole(path, file.get_ref()).map_err(|error| refuse(&error))
}

/// The format that the name asks for. A name with no extension gets PNG.
pub(crate) fn format_for(path: &Path) -> Result<ImageFormat, FileError> {
    let format = path.extension().map_or(Some(ImageFormat::Png), ImageFormat::from_extension);
    format
        .filter(ImageFormat::writing_enabled)
        .ok_or_else(|| FileError::new(path.display(), "cannot be saved: the name must end in .png or .tga"))
}
