//! PNG and TGA pictures, within limits.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use image::{ImageError, ImageFormat, ImageReader, Limits, RgbaImage};

use super::OwnFile;

/// The longest side of any picture the game reads.
pub const MAX_SIDE: u32 = 8192;

/// The bytes give the format, whatever the name says. TGA has no signature, so a damaged one is known by its name.
fn reader<'a>(path: &Path, bytes: &'a [u8]) -> Result<ImageReader<Cursor<&'a [u8]>>, String> {
    match format_of(bytes).or(ImageFormat::from_path(path).ok()) {
        Some(format) if format.reading_enabled() => Ok(ImageReader::with_format(Cursor::new(bytes), format)),
        Some(format) => Err(format!("not a .png or .tga file, but {}", format.to_mime_type())),
        None => Err("not a .png or .tga file".into()),
    }
}

/// The kind of picture that begins like this, if any.
fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    match bytes {
        // Whether there is a palette, and a kind of TGA that agrees.
        [_, 1, 1 | 9, ..] | [_, 0, 2 | 3 | 10 | 11, ..] => Some(ImageFormat::Tga),
        _ => image::guess_format(bytes).ok(),
    }
}

/// Reads the header alone.
pub(super) fn size(path: &Path, bytes: &[u8]) -> Result<(u32, u32), String> {
    reader(path, bytes)?.into_dimensions().map_err(|error| format!("damaged or cut short ({error})"))
}

pub fn decode(path: &Path, bytes: &[u8]) -> Result<RgbaImage, String> {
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

/// A picture that is known to be sound, and is decoded when it is needed.
#[derive(Debug, Clone)]
pub enum EncodedPicture {
    /// A PNG from the baker. Until its pack has come, it is clear and has no strips.
    BuiltIn(OwnFile),
    Modded(PathBuf, Vec<u8>),
}

const IS_SOUND: &str = "a mod's picture has been decoded once, and a test decodes every built-in one";

impl EncodedPicture {
    pub fn decode(&self) -> RgbaImage {
        match self {
            Self::BuiltIn(file @ OwnFile::Packed(picture)) if file.bytes().is_none() => {
                Ok(RgbaImage::new(picture.size.0, picture.size.1))
            }
            Self::BuiltIn(file) => decode(Path::new(""), file.bytes().unwrap_or_default()),
            Self::Modded(path, bytes) => decode(path, bytes),
        }
        .expect(IS_SOUND)
    }

    /// Visits the RGBA bytes of so many rows at a time. Whole, a boss's sheet would take a sixth of the game's memory.
    pub fn decode_strips(&self, rows: u32, visit: &mut dyn FnMut(&[u8])) {
        let Self::BuiltIn(file) = self else {
            let picture = self.decode();
            return picture.chunks_exact(4 * (picture.width() * rows) as usize).for_each(visit);
        };
        let Some(bytes) = file.bytes() else { return };
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::ALPHA);
        let mut reader = decoder.read_info().expect(IS_SOUND);
        let (width, height) = reader.info().size();
        let mut strip = vec![0; 4 * (width * rows) as usize];
        for _ in 0..height / rows {
            for row in strip.chunks_exact_mut(4 * width as usize) {
                reader.read_row(row).expect(IS_SOUND);
            }
            visit(&strip);
        }
    }
}
