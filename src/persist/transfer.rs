//! Saves on their way to or from another machine. In a browser, what is written here is downloaded.

use std::path::{Path, PathBuf};

use super::snapshot::{self, GameData, LoadError, LoadedGame};
use super::{Home, HomeError, SaveSlot, SlotId};
use crate::content::FileError;

pub(crate) const TRANSFER: &str = "transfer";

impl Home {
    /// Copies a slot's last whole save, byte for byte.
    pub fn export(&self, slot: &SaveSlot) -> Result<PathBuf, HomeError> {
        let _lock = self.storage.lock()?;
        let whole = |path: &Path, bytes: &[u8]| snapshot::verify(path, bytes).map(|()| bytes.to_vec());
        let mut copies = self.copies_of(slot.id).into_iter().map(|(_, name)| self.read_copy(&name, whole));
        let damaged = || HomeError::Unusable(FileError::new(slot.path.display(), "no copy of it is whole"));
        let bytes = copies.find_map(Result::ok).ok_or_else(damaged)?;
        let name = self.free_name(TRANSFER, |number| format!("duskmaw-save-{number}.json"));
        let name = format!("{TRANSFER}/{name}");
        self.storage.write(&name, &bytes)?;
        Ok(self.storage.locate(&name)?)
    }

    /// The saves that the player has put in the folder.
    pub fn saves_to_import(&self, data: GameData) -> Vec<Result<LoadedGame, LoadError>> {
        let mut names = self.storage.list(TRANSFER);
        names.retain(|name| name.to_lowercase().ends_with(".json") && !name.starts_with('.'));
        names.sort();
        let load = |path: &Path, bytes: &[u8]| snapshot::load(path, bytes, data);
        names.iter().map(|name| self.read_copy(&format!("{TRANSFER}/{name}"), load)).collect()
    }

    /// Gives it a new slot, so that nothing is written over. Returns false if a slot holds it already.
    pub fn import(
        &self,
        LoadedGame { game, label, .. }: LoadedGame,
        data: GameData,
        now: u64,
    ) -> Result<bool, HomeError> {
        let slots = self.slots();
        let moment = |label: &snapshot::SaveLabel| (label.saved_at, label.run, label.ticks);
        let holds_it = |slot: &SaveSlot| {
            let is_same = |copy: Result<LoadedGame, _>| {
                copy.is_ok_and(|copy| copy.game.to_json().get() == game.to_json().get())
            };
            moment(&slot.label) == moment(&label)
                && self.load_copies(slot.id, data).next().is_some_and(is_same)
        };
        if slots.iter().any(holds_it) {
            return Ok(false);
        }
        let free = (now..).map(SlotId::Named).find(|id| self.copies_of(*id).is_empty());
        self.save(free.expect("numbers do not run out"), &game, label).map(|()| true)
    }
}
