//! Where the player's files are kept.

use std::any::Any;
use std::path::PathBuf;

use crate::content::FileError;
use crate::content::mods::ListedMod;

#[derive(Debug, Clone)]
pub(crate) enum StorageError {
    /// The system offers no place for the player's files.
    NoHome,
    Failed(FileError),
}

/// Whole files, by names such as `saves/auto-3/000012.json`. The game makes every name itself, never from what a player
/// has typed.
pub(crate) trait Storage: Send + Sync {
    /// Gives none if there is no such file, and refuses one of more than `limit` bytes.
    fn read(&self, name: &str, limit: u64) -> Result<Option<Vec<u8>>, StorageError>;

    /// Writes all of it or nothing, and makes any folder that it needs.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError>;

    /// The names of the files and folders directly inside `folder`, which is `""` for the top.
    fn list(&self, folder: &str) -> Vec<String>;

    /// Removes a file, or a folder with all that it holds. One that is not there is no error.
    fn remove(&self, name: &str) -> Result<(), StorageError>;

    /// Keeps what `name` holds under the name `backup`, so that `name` can be written over.
    fn back_up(&self, name: &str, backup: &str) -> Result<(), StorageError>;

    /// Keeps other copies of the game from writing until the result is dropped.
    fn lock(&self) -> Result<Box<dyn Any>, StorageError>;

    /// Where the player will find a file. It is only shown.
    fn locate(&self, name: &str) -> Result<PathBuf, StorageError>;

    /// Looks for mods afresh.
    fn mods(&self) -> Vec<ListedMod>;

    /// Runs a slow write so that no frame waits for it. A port without threads runs it at once.
    fn in_background(&self, job: Box<dyn FnOnce() + Send>) -> Result<(), StorageError>;
}
