//! Screenshots, which are kept in the home folder.

use std::io::Cursor;
use std::path::PathBuf;

use image::{ImageFormat, Rgb, RgbImage};

use super::{Home, HomeError};
use crate::content::FileError;
use crate::raster::Bitmap;

pub(crate) const SCREENSHOTS: &str = "screenshots";

impl Home {
    /// Writes a new file in `screenshots/`, under the first free number.
    pub fn add_screenshot(&self, frame: &Bitmap) -> Result<PathBuf, HomeError> {
        let _lock = self.storage.lock()?;
        let name = self.free_name(SCREENSHOTS, |number| format!("duskmaw-{number:04}.png"));
        let (name, mut file) = (format!("{SCREENSHOTS}/{name}"), Cursor::new(Vec::new()));
        to_image(frame)
            .write_to(&mut file, ImageFormat::Png)
            .map_err(|error| HomeError::Unusable(FileError::new(&name, error)))?;
        self.storage.write(&name, file.get_ref())?;
        Ok(self.storage.locate(&name)?)
    }
}

pub(crate) fn to_image(frame: &Bitmap) -> RgbImage {
    RgbImage::from_fn(frame.width(), frame.height(), |x, y| {
        let [_, rgb @ ..] = frame.pixels()[(y * frame.width() + x) as usize].to_be_bytes();
        Rgb(rgb)
    })
}
