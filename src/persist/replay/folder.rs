//! The replays in the home folder.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::MAX_BYTES;
use crate::persist::{Home, HomeError};

/// Besides those of runs that a screen lists, this many of the newest are kept.
const NEWEST_KEPT: usize = 50;

/// A run has one replay from its start, and another from each save of it that was loaded.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ReplayId {
    /// In microseconds since 1970.
    pub begun_at: u64,
    pub run: u64,
}

impl ReplayId {
    fn file_name(self) -> String {
        format!("run-{}-{}.replay", self.run, self.begun_at)
    }

    fn path(self) -> String {
        format!("replays/{}", self.file_name())
    }

    /// A file that the player has renamed has none, and so is never deleted.
    fn of(name: &str) -> Option<Self> {
        let (run, begun_at) = name.strip_prefix("run-")?.strip_suffix(".replay")?.split_once('-')?;
        Some(Self { begun_at: begun_at.parse().ok()?, run: run.parse().ok()? })
            .filter(|id| id.file_name() == name)
    }
}

impl Home {
    /// The oldest comes first.
    pub fn replays(&self) -> BTreeSet<ReplayId> {
        self.storage.list("replays").iter().filter_map(|name| ReplayId::of(name)).collect()
    }

    /// Gives the file's place and its bytes, if it is still there.
    pub fn read_replay(&self, id: ReplayId) -> Result<Option<(PathBuf, Vec<u8>)>, HomeError> {
        let place = self.storage.locate(&id.path())?;
        Ok(self.storage.read(&id.path(), MAX_BYTES)?.map(|bytes| (place, bytes)))
    }

    /// Also deletes the old replays of runs that are not `listed`.
    pub fn write_replay(&self, id: ReplayId, bytes: &[u8], listed: &BTreeSet<u64>) -> Result<(), HomeError> {
        self.storage.write(&id.path(), bytes)?;
        let others =
            self.replays().into_iter().rev().filter(|other| *other != id && !listed.contains(&other.run));
        others.skip(NEWEST_KEPT).try_for_each(|old| Ok(self.storage.remove(&old.path())?))
    }

    /// Returns where it is.
    pub fn write_crash_replay(&self, now: u64, bytes: &[u8]) -> Result<PathBuf, HomeError> {
        let name = format!("replays/crash-{now}.replay");
        self.storage.write(&name, bytes)?;
        Ok(self.storage.locate(&name)?)
    }
}
