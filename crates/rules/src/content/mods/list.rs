//! Which mods there are, in which order, and which of them are on.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::package::{Mod, file_name};
use crate::content::{FileError, Files};

/// What the player has chosen on the Mods screen. A mod is named by its [`ListedMod::key`].
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ModChoices {
    /// Those that are not named here follow, by their names.
    pub order: Vec<String>,
    pub off: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ModState {
    On,
    Off,
    Broken(FileError),
}

#[derive(Clone)]
pub struct ListedMod {
    pub path: PathBuf,
    /// False for one that was named on the command line.
    pub is_installed: bool,
    pub state: ModState,
    /// None if it could not be opened.
    pub package: Option<Arc<Mod>>,
}

impl ListedMod {
    pub fn new(path: &Path, is_installed: bool, package: Result<Mod, FileError>) -> Self {
        let state = package.as_ref().map_or_else(|error| ModState::Broken(error.clone()), |_| ModState::On);
        Self { path: path.to_owned(), is_installed, state, package: package.ok().map(Arc::new) }
    }

    /// The name of its folder or zip, as `settings.json` holds it.
    pub fn key(&self) -> String {
        file_name(&self.path).to_ascii_lowercase()
    }

    pub fn name(&self) -> String {
        self.package.as_ref().map_or_else(|| file_name(&self.path), |package| package.title())
    }

    /// The error without the folders above the mod, which leave no room on a screen for its cause.
    pub fn shorten(&self, error: &FileError) -> FileError {
        let inner = self.path.parent().and_then(|parent| Path::new(&error.file).strip_prefix(parent).ok());
        inner.map_or(error.clone(), |file| FileError::new(file.display(), &error.cause))
    }

    pub fn loads_after(&self, other: &Self) -> bool {
        let key = other.key().to_lowercase();
        let names = [other.name().to_lowercase(), key.trim_end_matches(".zip").to_owned(), key];
        let mut wanted = self.package.iter().flat_map(|package| &package.manifest.after);
        self.path != other.path && wanted.any(|name| names.contains(&name.trim().to_lowercase()))
    }
}

/// In the order in which they are laid on.
#[derive(Clone)]
pub struct ModList(pub Vec<ListedMod>);

impl ModList {
    /// Puts the installed mods first, as the player has ordered and switched them, and then those that were named.
    pub fn new(found: Vec<ListedMod>, choices: &ModChoices) -> Self {
        let (mut installed, named): (Vec<_>, Vec<_>) = found.into_iter().partition(|one| one.is_installed);
        installed.sort_by_cached_key(|one| {
            (
                choices.order.iter().position(|key| *key == one.key()).unwrap_or(usize::MAX),
                one.key(),
                one.path.clone(),
            )
        });
        for one in installed.iter_mut().filter(|one| choices.off.contains(&one.key())) {
            one.state = ModState::Off;
        }
        Self([in_load_order(installed), named].concat())
    }

    pub fn broken(&self) -> impl Iterator<Item = (&ListedMod, &FileError)> {
        self.0.iter().filter_map(|one| {
            if let ModState::Broken(error) = &one.state { Some((one, error)) } else { None }
        })
    }

    /// The game's files under the mods that are on.
    pub fn files(&self, own: &Files) -> Files {
        self.files_where(own, |_, one| one.state == ModState::On)
    }

    pub fn files_where(&self, own: &Files, is_laid_on: impl Fn(usize, &ListedMod) -> bool) -> Files {
        let chosen = self.0.iter().enumerate().filter(|(index, one)| is_laid_on(*index, one));
        own.under(chosen.filter_map(|(_, one)| one.package.clone()).collect())
    }

    /// Calls `load` with the mods that are on, and turns off each that makes it fail. It fails only if the game's own
    /// files do.
    pub fn load<T>(
        &mut self,
        own: &Files,
        load: impl Fn(Files) -> Result<T, FileError>,
    ) -> Result<T, FileError> {
        let try_with = |files: Files| load(files.clone()).map_err(|error| files.trace(error));
        let mut turned_off = Vec::new();
        let mut loaded = loop {
            let mut error = match try_with(self.files(own)) {
                Ok(loaded) => break loaded,
                Err(error) => error,
            };
            // The file in an error may be sound by itself, so the mod at fault is the first with which loading fails.
            let on: Vec<_> = (0..self.0.len()).filter(|&index| self.0[index].state == ModState::On).collect();
            let Some((&last, earlier)) = on.split_last() else { return Err(error) };
            let mut culprit = last;
            let mut suspects = earlier;
            while let Some(&middle) = suspects.get(suspects.len() / 2) {
                match try_with(
                    self.files_where(own, |index, one| index <= middle && one.state == ModState::On),
                ) {
                    Ok(_) => suspects = &suspects[suspects.len() / 2 + 1..],
                    Err(found) => {
                        (culprit, error, suspects) = (middle, found, &suspects[..suspects.len() / 2])
                    }
                }
            }
            self.0[culprit].state = ModState::Broken(error);
            turned_off.push(culprit);
        };
        // One may have failed only for want of a later mod, while yet another was broken.
        for &index in turned_off.iter().rev().skip(1) {
            if let Ok(with_it) =
                load(self.files_where(own, |other, one| other == index || one.state == ModState::On))
            {
                (loaded, self.0[index].state) = (with_it, ModState::On);
            }
        }
        Ok(loaded)
    }
}

/// Holds each mod back until all that it loads after have come, and otherwise keeps the order.
fn in_load_order(mut waiting: Vec<ListedMod>) -> Vec<ListedMod> {
    let mut ordered = Vec::new();
    while !waiting.is_empty() {
        let awaited = |index: usize| {
            let is_on = |one: &ListedMod| one.state == ModState::On;
            waiting
                .iter()
                .position(|other| is_on(&waiting[index]) && is_on(other) && waiting[index].loads_after(other))
        };
        if let Some(ready) = (0..waiting.len()).find(|&index| awaited(index).is_none()) {
            ordered.push(waiting.remove(ready));
            continue;
        }
        // All wait for another, so following them for long enough ends inside a loop.
        let index = (0..waiting.len()).fold(0, |index, _| awaited(index).unwrap_or(index));
        let cause =
            format!("`{}` must in turn load after this mod", waiting[awaited(index).unwrap_or(index)].name());
        let looped = &mut waiting[index];
        looped.state = looped
            .package
            .as_ref()
            .map_or(ModState::Off, |package| ModState::Broken(package.order_error(&cause)));
    }
    ordered
}
