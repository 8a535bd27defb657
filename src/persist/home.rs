//! The folder of the player's files, and the lock that lets two copies of the game share it.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::content::{FileError, png};

/// Another copy holds the lock for one small write. Longer than this, and it has been stopped.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);

/// Something the player should be told. None of it stops the game.
#[derive(Debug, Clone)]
pub(crate) enum Trouble {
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

#[derive(Debug, Clone)]
pub(crate) struct Home {
    folder: Option<PathBuf>,
    pub(super) troubles: Vec<Trouble>,
}

impl Home {
    /// Opens `folder`, or the system's usual place, and finds out at once whether it can be written.
    pub fn open(folder: Option<PathBuf>) -> Self {
        let mut home = Self::at(folder);
        home.troubles.extend(home.lock().err());
        home
    }

    /// Makes and writes nothing.
    pub fn at(folder: Option<PathBuf>) -> Self {
        Self { folder: folder.or_else(usual_folder), troubles: Vec::new() }
    }

    pub fn mods_folder(&self) -> Option<PathBuf> {
        self.path("mods").ok()
    }

    /// What has gone wrong since this was last asked.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.troubles)
    }

    /// Writes a new file in `screenshots/`, under the first free number.
    pub fn add_screenshot(&self, size: (u32, u32), pixels: &[u32]) -> Result<PathBuf, Trouble> {
        let _lock = self.lock()?;
        let folder = self.path("screenshots")?;
        fs::create_dir_all(&folder).map_err(|error| unusable(&folder, error))?;
        let path = folder.join(free_name(&folder, |number| format!("duskmaw-{number:04}.png")));
        png::save(&path, size, pixels).map(|()| path).map_err(Trouble::Unusable)
    }

    /// Keeps other copies of the game from writing until the result is dropped.
    pub(super) fn lock(&self) -> Result<File, Trouble> {
        let folder = self.folder.as_ref().ok_or(Trouble::Homeless)?;
        let locked = fs::create_dir_all(folder).and_then(|()| {
            let file = File::options().create(true).append(true).read(true).open(folder.join(".lock"))?;
            let deadline = Instant::now() + LOCK_PATIENCE;
            loop {
                match file.try_lock() {
                    // Some file systems have no locks. Each write is atomic even so.
                    Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
                    Err(_) if Instant::now() < deadline => std::thread::sleep(Duration::from_millis(1)),
                    Err(_) => return Err(io::Error::other("in use by another copy of the game")),
                }
            }
        });
        locked.map_err(|error| unusable(folder, error))
    }

    pub(super) fn path(&self, name: &str) -> Result<PathBuf, Trouble> {
        self.folder.as_ref().map(|folder| folder.join(name)).ok_or(Trouble::Homeless)
    }
}

fn usual_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "Duskmaw").map(|dirs| dirs.data_dir().to_owned())
}

pub(super) fn free_name(folder: &Path, name: impl Fn(u32) -> String) -> String {
    let mut number = 1;
    while folder.join(name(number)).symlink_metadata().is_ok() {
        number += 1;
    }
    name(number)
}

pub(super) fn unusable(path: &Path, cause: impl std::fmt::Display) -> Trouble {
    Trouble::Unusable(FileError::new(path.display(), cause))
}
