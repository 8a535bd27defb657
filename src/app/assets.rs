//! All that is loaded once and shared by every screen and place.

use std::sync::Arc;

use crate::art::Art;
use crate::art::ground::Ground;
use crate::content::{FileError, Files, Rules, Text};
use crate::raster::DrawList;
use crate::view::canvas::{Canvas, Skin};
use crate::view::input::Preferences;

pub(crate) struct Assets {
    pub files: Files,
    pub text: Text,
    pub rules: Arc<Rules>,
    pub art: Art,
    pub skin: Skin,
    pub ground: Ground,
}

impl Assets {
    pub fn load(files: Files) -> Result<Self, FileError> {
        let (text, rules, art) = (Text::load(&files)?, Arc::new(Rules::load(&files)?), Art::load(&files)?);
        Ok(Self { skin: Skin::load(&art)?, ground: Ground::load(&files)?, files, text, rules, art })
    }

    /// A canvas that records a frame of this size into `list`.
    pub fn canvas<'a>(
        &'a mut self,
        list: &'a mut DrawList,
        preferences: &'a Preferences,
        width: i32,
        height: i32,
    ) -> Canvas<'a> {
        let Self { art, ground, text, skin, .. } = self;
        Canvas { list, art, ground, text, skin, preferences, width, height }
    }
}
