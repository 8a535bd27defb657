//! Storage in a folder, with the lock that lets two copies of the game share it.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::{mods, read_limited, write_whole};
use crate::content::FileError;
use crate::content::mods::ListedMod;
use crate::port::{Storage, StorageError};

/// Another copy holds the lock for one small write. Longer than this, and it has been stopped.
const LOCK_TIMEOUT: Duration = Duration::from_secs(2);

pub(crate) struct HomeFolder {
    folder: Option<PathBuf>,
    named_mods: Vec<PathBuf>,
}

impl HomeFolder {
    /// With no folder, it is the system's usual place. Nothing is made until something is written.
    pub fn new(folder: Option<PathBuf>, named_mods: Vec<PathBuf>) -> Self {
        let usual =
            || directories::ProjectDirs::from("", "", "Duskmaw").map(|dirs| dirs.data_dir().to_owned());
        Self { folder: folder.or_else(usual), named_mods }
    }
}

fn failed(path: &Path) -> impl Fn(io::Error) -> StorageError {
    move |error| StorageError::Failed(FileError::new(path.display(), error))
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

impl Storage for HomeFolder {
    fn read(&self, name: &str, limit: u64) -> Result<Option<Vec<u8>>, StorageError> {
        let path = self.locate(name)?;
        match path.metadata() {
            Err(error) if is_absent(&error) => Ok(None),
            // Opening a pipe would wait for ever. As an empty file, it or a folder counts as damaged.
            Ok(entry) if !entry.is_file() => Ok(Some(Vec::new())),
            _ => read_limited(&path, limit).map(Some).map_err(StorageError::Failed),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        let path = self.locate(name)?;
        path.parent().map_or(Ok(()), |folder| fs::create_dir_all(folder).map_err(failed(folder)))?;
        write_whole(&path, bytes).map_err(failed(&path))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = self.locate(folder).into_iter().flat_map(fs::read_dir).flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    fn remove(&self, name: &str) -> Result<(), StorageError> {
        let path = self.locate(name)?;
        match if path.is_dir() { fs::remove_dir_all(&path) } else { fs::remove_file(&path) } {
            Err(error) if is_absent(&error) => Ok(()),
            removed => removed.map_err(failed(&path)),
        }
    }

    fn back_up(&self, name: &str, backup: &str) -> Result<(), StorageError> {
        let (path, backup) = (self.locate(name)?, self.locate(backup)?);
        // Renaming a file would take a link away with it.
        let kept = if path.is_file() { fs::copy(&path, backup).map(drop) } else { fs::rename(&path, backup) };
        kept.map_err(failed(&path))
    }

    fn lock(&self) -> Result<Box<dyn Any>, StorageError> {
        let folder = self.folder.as_ref().ok_or(StorageError::NoHome)?;
        let locked = fs::create_dir_all(folder).and_then(|()| {
            let file = File::options().create(true).append(true).read(true).open(folder.join(".lock"))?;
            let deadline = Instant::now() + LOCK_TIMEOUT;
            loop {
                match file.try_lock() {
                    // Some file systems have no locks. Each write is atomic even so.
                    Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
                    Err(_) if Instant::now() < deadline => std::thread::sleep(Duration::from_millis(1)),
                    Err(_) => return Err(io::Error::other("in use by another copy of the game")),
                }
            }
        });
        Ok(Box::new(locked.map_err(failed(folder))?))
    }

    fn locate(&self, name: &str) -> Result<PathBuf, StorageError> {
        self.folder.as_ref().map(|folder| folder.join(name)).ok_or(StorageError::NoHome)
    }

    fn mods(&self) -> Vec<ListedMod> {
        mods::find(self.locate("mods").ok().as_deref(), &self.named_mods)
    }

    fn in_background(&self, job: Box<dyn FnOnce() + Send>) -> Result<(), StorageError> {
        std::thread::Builder::new().spawn(job).map(drop).map_err(failed(&self.locate("saves")?))
    }
}
