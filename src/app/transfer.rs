//! Moves saves in and out, and in a browser mods and replays too.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::screens::Screen;
use super::{App, notices};
use crate::content::FileError;
use crate::persist::snapshot::{self, LoadError, LoadedGame};
use crate::persist::{HomeError, SlotId, TRANSFER};

/// A replay begins with these, and a save never does.
const GZIP: [u8; 2] = [0x1f, 0x8b];

/// What a browser is to ask the player for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FileKind {
    /// A save or a replay.
    Game,
    Mod,
}

impl App {
    pub fn live_in_browser(&mut self) {
        self.window.is_browser = true;
    }

    pub fn take_wanted_file(&mut self) -> Option<FileKind> {
        self.window.wanted_file.take()
    }

    pub(super) fn export_save(&mut self, id: SlotId) {
        let Some(slot) = self.saves.slots.iter().find(|slot| slot.id == id) else { return };
        let text = &self.assets.text;
        self.notices.show(&match self.home.export(slot) {
            Ok(path) => text.fill("notice.exported", &[("path", &path.display())]),
            Err(error) => notices::describe(&error, text),
        });
    }

    /// On a desktop it takes whatever lies in the folder for transfers.
    pub(super) fn ask_for_saves(&mut self) {
        if self.window.is_browser {
            self.window.wanted_file = Some(FileKind::Game);
            return;
        }
        let found = self.home.saves_to_import(self.assets.game_data());
        if found.is_empty() {
            let folder = self.home.storage.locate(TRANSFER).unwrap_or_default();
            self.notices
                .show(&self.assets.text.fill("notice.import_where", &[("folder", &folder.display())]));
        }
        found.into_iter().for_each(|loaded| self.keep_imported(loaded));
    }

    /// Keeps a save, or shows a replay. `name` only names it in errors.
    pub fn import(&mut self, name: &Path, bytes: &[u8]) -> Result<(), FileError> {
        self.buffer.stale = true;
        if !bytes.starts_with(&GZIP) {
            self.keep_imported(snapshot::load(name, bytes, self.assets.game_data()));
            return Ok(());
        }
        match self.assets.load_replay(name, bytes) {
            Ok(replay) => {
                self.pause();
                self.stop_watching()?;
                return self.watch(replay, 0);
            }
            Err(error) => self.refuse_import(&error),
        }
        Ok(())
    }

    fn keep_imported(&mut self, loaded: Result<LoadedGame, LoadError>) {
        let loaded = match loaded {
            Ok(loaded) => loaded,
            Err(LoadError::Damaged(error) | LoadError::Newer(error)) => return self.refuse_import(&error),
        };
        self.wait_for_autosave();
        match self.home.import(loaded, self.assets.game_data(), self.clock.now_micros()) {
            Ok(true) => self.notices.show(self.assets.text.get("notice.imported")),
            Ok(false) => self.notices.show(self.assets.text.get("notice.imported_before")),
            Err(error) => self.tell_unsaved(&error),
        }
        self.saves.slots = self.home.slots();
    }

    fn refuse_import(&mut self, error: &FileError) {
        self.notices.show(&self.assets.text.fill("notice.not_imported", &[("error", error)]));
    }

    /// Call this with what came of storing a mod. The rules never change under a game, so it may have to wait for Reload.
    pub fn take_up_mod(&mut self, stored: Result<(), FileError>) -> Result<(), FileError> {
        self.buffer.stale = true;
        match stored {
            Ok(()) if self.menus.screen() == Some(Screen::Mods) => {
                self.reload_mods()?;
                self.tell_of_broken_mods();
            }
            Ok(()) => self.notices.show(self.assets.text.get("notice.mod_added")),
            Err(error) => self.refuse_import(&error),
        }
        Ok(())
    }

    /// In a browser, where the player cannot reach the folder.
    pub(super) fn remove_mod(&mut self, index: usize) -> Result<(), FileError> {
        let Some(one) = self.mods.list.0.get(index) else { return Ok(()) };
        if let Err(error) = self.home.storage.remove(&one.path.to_string_lossy()) {
            self.notices.show(&notices::describe(&HomeError::from(error), &self.assets.text));
        }
        self.menus.pop();
        self.reload_mods()
    }
}
