//! Loading the game under its mods, and what the Mods screen does.

use std::path::PathBuf;

use super::{App, Assets, LanguageWishes, Settings};
use crate::content::mods::{Conflict, ModList, ModState, conflicts};
use crate::content::{FileError, Files};

use crate::persist::Document;
use crate::port::Storage;
use crate::sound::Sound;

pub(super) struct Mods {
    pub list: ModList,
    pub conflicts: Vec<Conflict>,
    pub folder: Option<PathBuf>,
}

/// The mods as the settings have them. It writes nothing.
pub(crate) fn mods_of(storage: &dyn Storage) -> ModList {
    ModList::new(storage.mods(), &Settings::peek(storage).mods)
}

impl Mods {
    /// A mod that fails is turned off, and the rest load.
    pub fn load(
        own_files: &Files,
        storage: &dyn Storage,
        settings: &Settings,
        languages: &LanguageWishes,
    ) -> Result<(Self, Assets, Sound), FileError> {
        let (mut list, folder) = (ModList::new(storage.mods(), &settings.mods), storage.locate("mods").ok());
        let (sound, assets) = list.load(own_files, |files| {
            let language = languages.pick(settings.language.as_ref(), &files);
            Ok((Sound::load(&files)?, Assets::load_and_try(files.in_language(language))?))
        })?;
        Ok((Self { conflicts: conflicts(&list), list, folder }, assets, sound))
    }
}

impl App {
    pub fn mods(&self) -> &ModList {
        &self.mods.list
    }

    pub(super) fn tell_of_broken_mods(&mut self) {
        for (one, error) in self.mods.list.broken() {
            let (name, error) = (one.name(), one.shorten(error));
            self.notices
                .show(&self.assets.text.fill("notice.mod_off", &[("name", &name), ("error", &error)]));
        }
    }

    pub(super) fn switch_mod(&mut self, index: usize) -> Result<(), FileError> {
        let Some(one) = self.mods.list.0.get(index).filter(|one| one.is_installed) else { return Ok(()) };
        let off = &mut self.settings.mods.off;
        off.retain(|key| *key != one.key());
        off.extend((one.state != ModState::Off).then(|| one.key()));
        self.reload_mods()
    }

    /// Exchanges two mods in the order, unless one must load after the other. Returns where the first now is.
    pub(super) fn move_mod(&mut self, from: usize, to: usize) -> Result<usize, FileError> {
        let installed: Vec<_> = self.mods.list.0.iter().filter(|one| one.is_installed).collect();
        let (Some(earlier), Some(later)) = (installed.get(from.min(to)), installed.get(from.max(to))) else {
            return Ok(from);
        };
        if later.loads_after(earlier) && [earlier, later].iter().all(|one| one.state == ModState::On) {
            self.notices.show(
                &self
                    .assets
                    .text
                    .fill("mods.must_follow", &[("name", &later.name()), ("other", &earlier.name())]),
            );
            return Ok(from);
        }
        self.settings.mods.order = installed.iter().map(|one| one.key()).collect();
        self.settings.mods.order.swap(from, to);
        self.reload_mods().map(|()| to)
    }

    /// The screen is reached only from the title, so no run holds the old rules.
    pub(super) fn reload_mods(&mut self) -> Result<(), FileError> {
        self.attract = None;
        let sound;
        (self.mods, self.assets, sound) = Mods::load(
            &self.assets.files.without_mods(),
            &*self.home.storage,
            &self.settings,
            &self.languages,
        )?;
        self.sound.adopt(sound);
        Ok(())
    }
}
