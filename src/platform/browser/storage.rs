//! The player's files in memory. IndexedDB answers only later, so the page fills this at the start, and then stores each
//! change to it.

use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::content::FileError;
use crate::content::mods::ListedMod;
use crate::persist::{SCREENSHOTS, TRANSFER};
use crate::platform::zipped_mod;
use crate::port::{Storage, StorageError};

/// What the page must do about a write.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum StoredChange {
    Store(Arc<[u8]>),
    Remove,
    /// The file is for the player to take away, and is not kept.
    Download(Arc<[u8]>),
}

#[derive(Default)]
pub(crate) struct BrowserStorage(Mutex<MirroredFiles>);

#[derive(Default)]
struct MirroredFiles {
    files: BTreeMap<String, Arc<[u8]>>,
    changes: BTreeMap<String, StoredChange>,
}

impl BrowserStorage {
    /// Takes in a file that is stored already.
    pub fn restore(&self, name: String, bytes: Vec<u8>) {
        self.inner().files.insert(name, bytes.into());
    }

    /// By name, since this was last asked.
    pub fn take_changes(&self) -> BTreeMap<String, StoredChange> {
        std::mem::take(&mut self.inner().changes)
    }

    /// Keeps a zip in place of any of that name, if it is a mod.
    pub fn add_mod(&self, file_name: &str, bytes: Vec<u8>) -> Result<(), FileError> {
        let (name, bytes) = (file_name.replace('/', "_"), Arc::<[u8]>::from(bytes));
        zipped_mod::open(name.as_ref(), Cursor::new(bytes.clone()))?;
        // The settings know a mod by its name in lower case.
        let twin = self.list("mods").into_iter().find(|other| other.eq_ignore_ascii_case(&name));
        self.store(format!("mods/{}", twin.unwrap_or(name)), bytes);
        Ok(())
    }

    fn store(&self, name: String, bytes: Arc<[u8]>) {
        let mut inner = self.inner();
        inner.changes.insert(name.clone(), StoredChange::Store(bytes.clone()));
        inner.files.insert(name, bytes);
    }

    fn inner(&self) -> MutexGuard<'_, MirroredFiles> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The name under which a file is downloaded, if it is one for the player to take away.
fn download_name(name: &str) -> Option<&str> {
    let (folder, file) = name.split_once('/')?;
    [SCREENSHOTS, TRANSFER].contains(&folder).then_some(file)
}

impl Storage for BrowserStorage {
    fn read(&self, name: &str, limit: u64) -> Result<Option<Vec<u8>>, StorageError> {
        match self.inner().files.get(name) {
            Some(bytes) if bytes.len() as u64 > limit => Err(StorageError::Failed(FileError::new(
                name,
                format!("larger than the limit of {} MiB", limit >> 20),
            ))),
            bytes => Ok(bytes.map(|bytes| bytes.to_vec())),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        match download_name(name) {
            Some(name) => {
                _ = self.inner().changes.insert(name.to_owned(), StoredChange::Download(bytes.into()))
            }
            None => self.store(name.to_owned(), bytes.into()),
        }
        Ok(())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let child = |name: &String| {
            Some(Path::new(name).strip_prefix(folder).ok()?.iter().next()?.to_str()?.to_owned())
        };
        BTreeSet::from_iter(self.inner().files.keys().filter_map(child)).into_iter().collect()
    }

    fn remove(&self, name: &str) -> Result<(), StorageError> {
        let MirroredFiles { files, changes } = &mut *self.inner();
        for inside in Vec::from_iter(files.keys().filter(|other| Path::new(other).starts_with(name)).cloned())
        {
            files.remove(&inside);
            changes.insert(inside, StoredChange::Remove);
        }
        Ok(())
    }

    fn back_up(&self, name: &str, backup: &str) -> Result<(), StorageError> {
        self.write(backup, &self.read(name, u64::MAX)?.unwrap_or_default())
    }

    /// The page lets only one tab have the database.
    fn lock(&self) -> Result<Box<dyn Any>, StorageError> {
        Ok(Box::new(()))
    }

    fn locate(&self, name: &str) -> Result<PathBuf, StorageError> {
        Ok(download_name(name).unwrap_or(name).into())
    }

    fn mods(&self) -> Vec<ListedMod> {
        let open = |(name, bytes): (&String, &Arc<[u8]>)| {
            ListedMod::new(name.as_ref(), true, zipped_mod::open(name.as_ref(), Cursor::new(bytes.clone())))
        };
        self.inner().files.iter().filter(|(name, _)| name.starts_with("mods/")).map(open).collect()
    }

    fn in_background(&self, job: Box<dyn FnOnce() + Send>) -> Result<(), StorageError> {
        job();
        Ok(())
    }
}
