//! Chooses the language, and changes it at once.

use super::{App, Assets};
use crate::content::text::Language;
use crate::content::{FileError, Files, Text};

/// What the machine says, besides the settings.
#[derive(Debug, Clone, Default)]
pub(crate) struct LanguageWishes {
    /// `--lang`, which is not saved.
    pub forced: Option<String>,
    /// Those of the system or the browser, the most wanted first.
    pub system: Vec<String>,
}

impl LanguageWishes {
    /// A code that no folder fits, as when its mod is off, gives way to the next.
    pub fn pick(&self, set: Option<&String>, files: &Files) -> Language {
        let known = Language::all(files);
        let mut codes = self.forced.iter().chain(set).chain(&self.system);
        codes.find_map(|code| Language::nearest(code, &known)).unwrap_or_default()
    }
}

impl Assets {
    pub fn set_language(&mut self, language: Language) -> Result<(), FileError> {
        let files = self.files.clone().in_language(language);
        (self.text, self.files) = (Text::load(&files)?, files);
        Ok(())
    }
}

impl App {
    /// The name of the language that has been chosen, unless that is left to the system.
    pub(super) fn chosen_language(&self) -> Option<&str> {
        let is_chosen = self.languages.forced.is_some() || self.settings.language.is_some();
        is_chosen.then(|| self.assets.text.get(Language::NAME))
    }

    /// Steps round the languages and the system's choice.
    pub(super) fn turn_language(&mut self, way: i32) -> Result<(), FileError> {
        let all =
            Vec::from_iter([None].into_iter().chain(Language::all(&self.assets.files).into_iter().map(Some)));
        let present = self.chosen_language().map(|_| self.assets.files.language.clone());
        let index = all.iter().position(|one| *one == present).unwrap_or(0) as i32 + way;
        self.settings.language =
            all[index.rem_euclid(all.len() as i32) as usize].as_ref().map(Language::to_string);
        self.languages.forced = None;
        self.change_language(self.languages.pick(self.settings.language.as_ref(), &self.assets.files))
    }

    pub(super) fn change_language(&mut self, language: Language) -> Result<(), FileError> {
        self.assets.set_language(language)?;
        // A view keeps the lines that it has put together. The attract mode shows none.
        self.run.iter_mut().try_for_each(|run| run.session.renew_view(&mut self.assets))
    }
}
