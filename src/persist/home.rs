//! The player's files in the port's storage, and what has gone wrong with them.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::content::FileError;
use crate::port::{Storage, StorageError};

/// Something the player should be told. None of it stops the game.
#[derive(Debug, Clone)]
pub(crate) enum HomeError {
    /// Nothing in the file could be read. It is kept under another name.
    Damaged { error: FileError, kept_as: String },
    /// The values that `error` names were dropped, and the rest was read. The file is kept likewise, if it could be.
    BadValues { error: FileError, kept_as: Option<String> },
    /// The file is from a later version of the game, so it is neither used nor changed.
    Newer { file: &'static str },
    /// The file or the folder cannot be read or written.
    Unusable(FileError),
    /// The system names no folder for the player's files.
    Homeless,
}

impl From<StorageError> for HomeError {
    fn from(error: StorageError) -> Self {
        match error {
            StorageError::NoHome => Self::Homeless,
            StorageError::Failed(error) => Self::Unusable(error),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Home {
    pub storage: Arc<dyn Storage>,
    pub(super) errors: Vec<HomeError>,
}

impl Home {
    /// Finds out at once whether the storage can be written.
    pub fn open(storage: Arc<dyn Storage>) -> Self {
        Self { errors: storage.lock().err().map(HomeError::from).into_iter().collect(), storage }
    }

    /// What has gone wrong since this was last asked.
    pub fn take_errors(&mut self) -> Vec<HomeError> {
        std::mem::take(&mut self.errors)
    }

    /// The first `name` that nothing in `folder` has, in any letter case.
    pub(super) fn free_name(&self, folder: &str, name: impl Fn(u32) -> String) -> String {
        let taken: BTreeSet<_> = self.storage.list(folder).iter().map(|name| name.to_lowercase()).collect();
        (1..).map(name).find(|name| !taken.contains(name)).unwrap_or_default()
    }
}
