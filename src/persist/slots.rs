//! Saved games. A slot is a folder of numbered copies, and saving only ever adds a new one. So a crash, a full
//! disk or a second copy of the game can spoil nothing that is there.

use std::path::{Path, PathBuf};

use super::snapshot::{self, GameData, LoadError, LoadedGame, SaveLabel};
use super::{Home, HomeError};
use crate::content::FileError;
use crate::port::StorageError;
use crate::sim::Game;

/// How many good copies a slot keeps. Those that cannot be read are never removed.
pub(super) const COPIES: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum SlotId {
    Named(u64),
    /// Each run has an autosave of its own.
    Auto(u64),
}

impl SlotId {
    fn folder(self) -> String {
        match self {
            Self::Named(number) => format!("saves/slot-{number}"),
            Self::Auto(run) => format!("saves/auto-{run}"),
        }
    }

    fn of(folder: &str) -> Option<Self> {
        match folder.split_once('-')? {
            ("slot", number) => number.parse().ok().map(Self::Named),
            ("auto", run) => run.parse().ok().map(Self::Auto),
            _ => None,
        }
    }
}

/// A slot, as the menus list it.
#[derive(Debug, Clone)]
pub(crate) struct SaveSlot {
    pub id: SlotId,
    /// The file of its last copy.
    pub path: PathBuf,
    /// That of its last good copy.
    pub label: SaveLabel,
    /// What is wrong with its last copy.
    pub fault: Option<LoadError>,
}

impl Home {
    /// The numbers and names of a slot's copies, the last first.
    pub(super) fn copies_of(&self, slot: SlotId) -> Vec<(u64, String)> {
        let folder = slot.folder();
        let numbered =
            |name: String| Some((name.strip_suffix(".json")?.parse().ok()?, format!("{folder}/{name}")));
        let mut copies: Vec<_> = self.storage.list(&folder).into_iter().filter_map(numbered).collect();
        copies.sort_by(|one, other| other.cmp(one));
        copies
    }

    fn slot_ids(&self) -> impl Iterator<Item = SlotId> {
        self.storage.list("saves").into_iter().filter_map(|folder| SlotId::of(&folder))
    }

    pub(super) fn read_copy<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&Path, &[u8]) -> Result<T, LoadError>,
    ) -> Result<T, LoadError> {
        let path = self.storage.locate(name).unwrap_or_default();
        match self.storage.read(name, snapshot::MAX_BYTES) {
            Ok(Some(bytes)) => parse(&path, &bytes),
            Err(StorageError::Failed(error)) => Err(LoadError::Damaged(error)),
            _ => Err(LoadError::Damaged(FileError::new(path.display(), "no such file"))),
        }
    }

    /// The last saved comes first.
    pub fn slots(&self) -> Vec<SaveSlot> {
        let label_of = |name: &str| self.read_copy(name, snapshot::read_label);
        let describe = |id| {
            let mut names = self.copies_of(id).into_iter().map(|(_, name)| name);
            let last = names.next()?;
            let path = self.storage.locate(&last).ok()?;
            Some(match label_of(&last) {
                Ok(label) => SaveSlot { id, path, label, fault: None },
                Err(fault) => {
                    let label = names.find_map(|name| label_of(&name).ok()).unwrap_or_default();
                    SaveSlot { id, path, label, fault: Some(fault) }
                }
            })
        };
        let mut slots: Vec<_> = self.slot_ids().filter_map(describe).collect();
        slots.sort_by_key(|slot| std::cmp::Reverse((slot.label.sequence, slot.label.saved_at)));
        slots
    }

    /// Whether any of `slots` was won before profiles were kept.
    pub fn holds_early_victory(&self, slots: &[SaveSlot]) -> bool {
        let campaigns = slots.iter().filter(|slot| slot.label.outings.is_some());
        let mut copies = campaigns.flat_map(|slot| self.copies_of(slot.id));
        copies.any(|(_, name)| self.read_copy(&name, snapshot::is_early_victory).unwrap_or(false))
    }

    pub fn save(&self, slot: SlotId, game: &Game, label: SaveLabel) -> Result<(), HomeError> {
        let (_lock, folder, earlier) = (self.storage.lock()?, slot.folder(), self.copies_of(slot));
        // Copies are numbered across all slots, so the next number is found without reading any.
        let last = self.slot_ids().filter_map(|id| Some(self.copies_of(id).first()?.0)).max();
        let sequence = last.unwrap_or(0).saturating_add(1);
        let name = format!("{folder}/{sequence:06}.json");
        let bytes = snapshot::encode(game, &SaveLabel { sequence, ..label });
        self.storage
            .write(&name, &bytes.map_err(|error| HomeError::Unusable(FileError::new(&name, error)))?)?;

        // Tidying may fail without harm. Hidden files are what a killed process left half written.
        let unfinished = self.storage.list(&folder).into_iter().filter(|name| name.starts_with(".0"));
        let earlier = earlier.into_iter().map(|(_, name)| name);
        let readable = earlier.filter(|name| self.read_copy(name, snapshot::read_label).is_ok());
        let spare = readable.skip(COPIES - 1).filter(|name| self.read_copy(name, snapshot::verify).is_ok());
        spare
            .chain(unfinished.map(|name| format!("{folder}/{name}")))
            .for_each(|name| _ = self.storage.remove(&name));
        Ok(())
    }

    /// Every copy of a slot, the last first. None is read until it is asked for.
    pub fn load_copies(
        &self,
        slot: SlotId,
        data: GameData,
    ) -> impl Iterator<Item = Result<LoadedGame, LoadError>> {
        let load = move |path: &Path, bytes: &[u8]| snapshot::load(path, bytes, data);
        self.copies_of(slot).into_iter().map(move |(_, name)| self.read_copy(&name, load))
    }

    pub fn delete(&self, slot: SlotId) -> Result<(), HomeError> {
        let _lock = self.storage.lock()?;
        Ok(self.storage.remove(&slot.folder())?)
    }
}
