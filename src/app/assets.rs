//! All that is loaded once and shared by every screen and place.

use std::sync::Arc;

use crate::art::Art;
use crate::art::ground::Ground;
use crate::content::{Audit, FileError, Files, Findings, Rules, Text};
use crate::raster::DrawList;
use crate::sim::{Difficulty, Game, Hero, Outing, Place};
use crate::sound::Sound;
use crate::view::canvas::{Canvas, Skin};
use crate::view::input::Preferences;
use crate::view::place::view_of;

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

    /// Loads all that any place needs. A file that stops the loading is set aside, so that the rest is seen too.
    pub fn audit(mut files: Files) -> Findings {
        let audit = files.audit.insert(Arc::<Audit>::default()).clone();
        let load_all = |files: &Files| {
            Sound::load(files)?;
            let Self { rules, art, .. } = Self::load(files.clone())?;
            let enter =
                |place| Game::enter(&rules, Hero::new(&rules), Outing::new(place, 1, Difficulty::Normal));
            Place::ALL.into_iter().try_for_each(|place| view_of(&enter(place), &rules, &art, files).map(drop))
        };
        while let Err(error) = load_all(&files) {
            audit.note(error.clone());
            if !files.set_aside(&error) {
                break;
            }
        }
        std::mem::take(&mut audit.findings())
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
