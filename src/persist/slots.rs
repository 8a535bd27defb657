//! Saved games. A slot is a folder of numbered copies, and saving only ever adds a new one. So a crash, a full
//! disk or a second copy of the game can spoil nothing that is there.

use std::fs;
use std::path::{Path, PathBuf};

use super::home::unusable;
use super::snapshot::{self, GameData, Label, Loaded, Unloadable};
use super::{Home, Trouble};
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
pub(crate) struct Slot {
    pub id: SlotId,
    /// The file of its last copy.
    pub path: PathBuf,
    /// That of its last good copy.
    pub label: Label,
    /// What is wrong with its last copy.
    pub fault: Option<Unloadable>,
}

/// The numbers and paths of the copies in a folder, the last first.
fn copies(folder: &Path) -> Vec<(u64, PathBuf)> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut copies: Vec<_> = paths
        .filter_map(|path| Some((path.file_name()?.to_str()?.strip_suffix(".json")?.parse().ok()?, path)))
        .collect();
    copies.sort_by(|one, other| other.cmp(one));
    copies
}

impl Home {
    pub(super) fn copies_of(&self, slot: SlotId) -> Vec<(u64, PathBuf)> {
        self.path(&slot.folder()).map_or(Vec::new(), |folder| copies(&folder))
    }

    fn slot_ids(&self) -> impl Iterator<Item = SlotId> {
        let folders = self.path("saves").into_iter().flat_map(fs::read_dir).flatten().flatten();
        folders.filter_map(|folder| SlotId::of(folder.file_name().to_str()?))
    }

    /// The last saved comes first.
    pub fn slots(&self) -> Vec<Slot> {
        let describe = |id| {
            let mut paths = self.copies_of(id).into_iter().map(|(_, path)| path);
            let path = paths.next()?;
            Some(match snapshot::read_label(&path) {
                Ok(label) => Slot { id, path, label, fault: None },
                Err(fault) => {
                    let label = paths.find_map(|path| snapshot::read_label(&path).ok()).unwrap_or_default();
                    Slot { id, path, label, fault: Some(fault) }
                }
            })
        };
        let mut slots: Vec<_> = self.slot_ids().filter_map(describe).collect();
        slots.sort_by_key(|slot| std::cmp::Reverse((slot.label.sequence, slot.label.saved_at)));
        slots
    }

    pub fn save(&self, slot: SlotId, game: &Game, label: Label) -> Result<(), Trouble> {
        let (_lock, folder) = (self.lock()?, self.path(&slot.folder())?);
        fs::create_dir_all(&folder).map_err(|error| unusable(&folder, error))?;
        let earlier = copies(&folder);
        // Copies are numbered across all slots, so the next number is found without reading any.
        let last = self.slot_ids().filter_map(|id| Some(self.copies_of(id).first()?.0)).max();
        let sequence = last.unwrap_or(0).saturating_add(1);
        let path = folder.join(format!("{sequence:06}.json"));
        snapshot::save(&path, game, &Label { sequence, ..label }).map_err(Trouble::Unusable)?;
        // Tidying may fail without harm. Hidden files are what a killed process left half written.
        let unfinished = fs::read_dir(&folder)
            .into_iter()
            .flatten()
            .flatten()
            .filter(|entry| entry.file_name().as_encoded_bytes().starts_with(b".0"));
        let whole =
            earlier.into_iter().map(|(_, path)| path).filter(|path| snapshot::read_label(path).is_ok());
        let spare = whole.skip(COPIES - 1).filter(|path| snapshot::is_whole(path));
        spare.chain(unfinished.map(|entry| entry.path())).for_each(|path| _ = fs::remove_file(path));
        Ok(())
    }

    /// Every copy of a slot, the last first. None is read until it is asked for.
    pub fn load_copies(
        &self,
        slot: SlotId,
        data: GameData,
    ) -> impl Iterator<Item = Result<Loaded, Unloadable>> {
        self.copies_of(slot).into_iter().map(move |(_, path)| snapshot::load(&path, data))
    }

    pub fn delete(&self, slot: SlotId) -> Result<(), Trouble> {
        let (_lock, folder) = (self.lock()?, self.path(&slot.folder())?);
        let removed = if folder.exists() { fs::remove_dir_all(&folder) } else { Ok(()) };
        removed.map_err(|error| unusable(&folder, error))
    }
}
