//! All that is loaded once and shared by every screen and place.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use crate::art::Art;
use crate::art::ground::KeptGround;
use crate::content::scene::Scene;
use crate::content::text::Language;
use crate::content::{Audit, FileError, Files, Findings, Rules, Text};
use crate::persist::replay::{Replay, RulesStamp};
use crate::persist::snapshot::GameData;
use crate::raster::DrawList;
use crate::sim::{Difficulty, Game, Hero, Outing, Place};
use crate::sound::Sound;
use crate::view::canvas::{Canvas, Skin};
use crate::view::exhibit;
use crate::view::input::Preferences;
use crate::view::moor::{find_objective_sheets, find_region_sheets};
use crate::view::place::view_of;

pub(crate) struct Assets {
    pub files: Files,
    pub text: Text,
    pub rules: Arc<Rules>,
    pub art: Art,
    pub skin: Skin,
    pub ground: KeptGround,
    /// It is worked out when a replay first needs it, so that it does not slow the launch.
    rules_stamp: OnceLock<Result<RulesStamp, FileError>>,
}

impl Assets {
    pub fn load(files: Files) -> Result<Self, FileError> {
        let (text, rules, art) = (Text::load(&files)?, Arc::new(Rules::load(&files)?), Art::load(&files)?);
        let (skin, ground) = (Skin::load(&art)?, KeptGround::load(&files)?);
        Ok(Self { skin, ground, files, text, rules, art, rules_stamp: OnceLock::new() })
    }

    /// With a mod, it also reads every language and enters every place once, so that the mod cannot fail in the middle of play.
    pub fn load_and_try(files: Files) -> Result<Self, FileError> {
        let mut assets = Self::load(files)?;
        if !assets.files.mods().is_empty() {
            assets.enter_every_place()?;
            assets.art.unload(&mut assets.ground);
        }
        Ok(assets)
    }

    fn enter_every_place(&self) -> Result<(), FileError> {
        let Self { rules, art, files, .. } = self;
        let in_mods = files.mods().iter().flat_map(|one| one.paths()).filter_map(Language::of_file);
        for language in BTreeSet::from_iter(in_mods) {
            Text::load(&files.clone().in_language(language))?;
        }
        rules.village.scenes.keys().try_for_each(|name| Scene::load(files, name).map(drop))?;
        find_region_sheets(art, &rules.moor)?;
        exhibit::find_sheets(art, rules)?;
        find_objective_sheets(art, &rules.moor)?;
        let enter = |place| Game::enter(rules, Hero::new(rules), Outing::new(place, 1, Difficulty::Normal));
        Place::ALL.into_iter().try_for_each(|place| view_of(&enter(place), rules, art, files).map(drop))
    }

    /// Loads all that any place needs. A file that stops the loading is left out, so that the rest is seen too.
    pub fn audit(mut files: Files) -> (Findings, Option<(Self, Sound)>) {
        let audit = files.audit.insert(Arc::<Audit>::default()).clone();
        let load_all = |files: &Files| {
            let (sound, assets) = (Sound::load(files)?, Self::load(files.clone())?);
            assets.enter_every_place().map(|()| (assets, sound))
        };
        let loaded = loop {
            let error = match load_all(&files) {
                Ok(loaded) => break Some(loaded),
                Err(error) => files.trace(error),
            };
            audit.note(error.clone());
            if !files.leave_out(&error) {
                break None;
            }
        };
        let mut findings = std::mem::take(&mut *audit.findings());
        let (whole, noted) = (files.under(files.mods().to_vec()), std::mem::take(&mut findings.errors));
        for error in noted.into_iter().map(|error| whole.trace(error)) {
            // One misspelt folder leads to a missing sheet for each animation in it.
            let origin = |error: &FileError| error.cause.split(" leads to ").next().map(str::to_owned);
            let is_told =
                findings.errors.iter().any(|told| told.file == error.file && origin(told) == origin(&error));
            findings.errors.extend((!is_told).then_some(error));
        }
        (findings, loaded)
    }

    pub fn rules_stamp(&self) -> Result<&RulesStamp, FileError> {
        self.rules_stamp
            .get_or_init(|| RulesStamp::of(&self.files, &self.rules))
            .as_ref()
            .map_err(Clone::clone)
    }

    /// `path` only names it in errors.
    pub fn load_replay(&self, path: &Path, bytes: &[u8]) -> Result<Replay, FileError> {
        Replay::load(path, bytes, self.game_data(), self.rules_stamp()?)
    }

    pub fn game_data(&self) -> GameData<'_> {
        GameData { rules: &self.rules, text: &self.text }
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
        Canvas { list, art, ground, text, skin, preferences, width, height, uses_kept: true }
    }

    /// The same, for a frame that will be taken apart.
    pub fn canvas_to_inspect<'a>(
        &'a mut self,
        list: &'a mut DrawList,
        preferences: &'a Preferences,
        (width, height): (u32, u32),
    ) -> Canvas<'a> {
        Canvas { uses_kept: false, ..self.canvas(list, preferences, width as i32, height as i32) }
    }
}
