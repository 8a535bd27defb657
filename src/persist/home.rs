//! The folder of the player's files, and the one way to read and change them.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::content::{FileError, json, png, read_limited, write_whole};

const MAX_BYTES: u64 = 1 << 20;
/// Another copy holds the lock for one small write. Longer than this, and it has been stopped.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);

/// A file of the home folder. Its `version` field is a [`Version`] of `VERSION`.
pub(crate) trait Document: Default + Serialize + DeserializeOwned {
    const FILE: &str;
    const VERSION: u32;
}

/// A field that is always written as `N`, and reads no other number.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub(crate) struct Version<const N: u32>;

impl<const N: u32> From<Version<N>> for u32 {
    fn from(_: Version<N>) -> Self {
        N
    }
}

impl<const N: u32> TryFrom<u32> for Version<N> {
    type Error = String;

    fn try_from(number: u32) -> Result<Self, String> {
        if number == N { Ok(Self) } else { Err(format!("there is no version {number}")) }
    }
}

/// Something the player should be told. None of it stops the game.
#[derive(Debug, Clone)]
pub(crate) enum Trouble {
    /// The file was damaged, and now has another name.
    SetAside { error: FileError, kept_as: String },
    /// The file is from a later version of the game, so it is neither used nor changed.
    Newer { file: &'static str },
    /// The file or the folder cannot be read or written.
    Unusable(FileError),
    /// The system names no folder for the player's files.
    Homeless,
}

enum Fault {
    Damaged(FileError),
    Other(Trouble),
}

#[derive(Debug)]
pub(crate) struct Home {
    folder: Option<PathBuf>,
    troubles: Vec<Trouble>,
}

impl Home {
    /// Opens `folder`, or the system's usual place, and finds out at once whether it can be written.
    pub fn open(folder: Option<PathBuf>) -> Self {
        let mut home = Self { folder: folder.or_else(usual_folder), troubles: Vec::new() };
        home.troubles.extend(home.lock().err());
        home
    }

    /// The folders in `mods/` of the home at `folder`, in order of name. Looking writes nothing.
    pub fn mods(folder: Option<PathBuf>) -> Vec<PathBuf> {
        let entries = folder
            .or_else(usual_folder)
            .into_iter()
            .flat_map(|home| fs::read_dir(home.join("mods")))
            .flatten()
            .flatten();
        let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let mut mods: Vec<_> = shown.map(|entry| entry.path()).filter(|path| path.is_dir()).collect();
        mods.sort();
        mods
    }

    /// What has gone wrong since this was last asked.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.troubles)
    }

    /// The document, or its defaults if it cannot be had.
    pub fn load<D: Document>(&mut self) -> D {
        let Ok(path) = self.path(D::FILE) else { return D::default() };
        let loaded = read(&path).or_else(|fault| match fault {
            // Another copy may be setting it aside just now, so look again under the lock.
            Fault::Damaged(error) => match self.lock() {
                Ok(_lock) => self.read_or_set_aside(&path),
                Err(_) => Err(Trouble::Unusable(error)),
            },
            Fault::Other(trouble) => Err(trouble),
        });
        self.note(loaded).unwrap_or_default()
    }

    /// Reads the document afresh, changes it and writes it, while no other copy of the game can.
    /// Returns what was written.
    pub fn update<D: Document>(&mut self, change: impl FnOnce(&mut D)) -> Option<D> {
        let written = self.lock().and_then(|_lock| {
            let path = self.path(D::FILE)?;
            let mut document = self.read_or_set_aside(&path)?;
            change(&mut document);
            let text = serde_json::to_string_pretty(&document).map_err(|error| unusable(&path, error))?;
            write_whole(&path, (text + "\n").as_bytes()).map_err(|error| unusable(&path, error))?;
            Ok(document)
        });
        self.note(written)
    }

    /// Writes a new file in `screenshots/`, under the first free number.
    pub fn add_screenshot(&self, size: (u32, u32), pixels: &[u32]) -> Result<PathBuf, Trouble> {
        let _lock = self.lock()?;
        let folder = self.path("screenshots")?;
        fs::create_dir_all(&folder).map_err(|error| unusable(&folder, error))?;
        let path = folder.join(free_name(&folder, |number| format!("duskmaw-{number:04}.png")));
        png::save(&path, size, pixels).map(|()| path).map_err(Trouble::Unusable)
    }

    fn read_or_set_aside<D: Document>(&mut self, path: &Path) -> Result<D, Trouble> {
        read(path).or_else(|fault| match fault {
            Fault::Damaged(error) => {
                let kept_as = free_name(&self.path("")?, |number| format!("{}.damaged-{number}", D::FILE));
                fs::rename(path, self.path(&kept_as)?).map_err(|error| unusable(path, error))?;
                self.troubles.push(Trouble::SetAside { error, kept_as });
                Ok(D::default())
            }
            Fault::Other(trouble) => Err(trouble),
        })
    }

    /// Keeps other copies of the game from writing until the result is dropped.
    pub(super) fn lock(&self) -> Result<File, Trouble> {
        let folder = self.folder.as_ref().ok_or(Trouble::Homeless)?;
        let locked = fs::create_dir_all(folder).and_then(|()| {
            let file = File::options().create(true).append(true).read(true).open(folder.join(".lock"))?;
            let deadline = Instant::now() + LOCK_PATIENCE;
            loop {
                match file.try_lock() {
                    Ok(()) => return Ok(file),
                    Err(TryLockError::Error(error)) => return Err(error),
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

    fn note<T>(&mut self, result: Result<T, Trouble>) -> Option<T> {
        result.map_err(|trouble| self.troubles.push(trouble)).ok()
    }
}

fn usual_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "Duskmaw").map(|dirs| dirs.data_dir().to_owned())
}

fn read<D: Document>(path: &Path) -> Result<D, Fault> {
    #[derive(Deserialize)]
    struct Header {
        version: Option<u32>,
    }

    let damaged = |cause| Fault::Damaged(FileError::new(D::FILE, cause));
    match fs::metadata(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(D::default());
        }
        Ok(entry) if !entry.is_file() => return Err(damaged("not a file".to_owned())),
        _ => {}
    }
    let bytes = read_limited(path, MAX_BYTES).map_err(|error| Fault::Other(Trouble::Unusable(error)))?;
    let header: Header = json::parse(&bytes).map_err(damaged)?;
    if header.version > Some(D::VERSION) {
        return Err(Fault::Other(Trouble::Newer { file: D::FILE }));
    }
    json::parse(&bytes).map_err(damaged)
}

fn free_name(folder: &Path, name: impl Fn(u32) -> String) -> String {
    let mut number = 1;
    while folder.join(name(number)).symlink_metadata().is_ok() {
        number += 1;
    }
    name(number)
}

pub(super) fn unusable(path: &Path, cause: impl std::fmt::Display) -> Trouble {
    Trouble::Unusable(FileError::new(path.display(), cause))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    struct Tally {
        version: Version<1>,
        count: u32,
    }

    impl Document for Tally {
        const FILE: &str = "tally.json";
        const VERSION: u32 = 1;
    }

    fn home_with(contents: &str) -> (Home, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(Tally::FILE), contents).unwrap();
        (Home::open(Some(folder.path().to_owned())), folder)
    }

    fn count_one(home: &mut Home) -> Option<u32> {
        home.update(|tally: &mut Tally| tally.count += 1).map(|tally| tally.count)
    }

    #[test]
    fn a_new_home_with_spaces_and_accents_is_made_and_kept() {
        let parent = tempfile::tempdir().unwrap();
        let open = || Home::open(Some(parent.path().join("mes jeux/été")));
        assert_eq!(count_one(&mut open()), Some(1));
        let mut home = open();
        assert_eq!(home.load::<Tally>().count, 1);
        assert!(home.take_troubles().is_empty());
    }

    #[test]
    fn each_damaged_file_is_kept_under_a_name_of_its_own() {
        let (mut home, folder) = home_with("");
        let damages =
            ["", "{\"count\": 3", "{\"cuont\": 3}", "{\"count\": -3}", "{\"version\": 0}", "\0\0\0"];
        for damage in damages {
            fs::write(folder.path().join(Tally::FILE), damage).unwrap();
            assert_eq!(home.load::<Tally>(), Tally::default());
            assert!(matches!(home.take_troubles()[..], [Trouble::SetAside { .. }]), "{damage}");
            assert_eq!(count_one(&mut home), Some(1));
        }
        let kept = |index: usize| {
            fs::read_to_string(folder.path().join(format!("tally.json.damaged-{}", index + 1)))
        };
        assert!(damages.iter().enumerate().all(|(index, damage)| kept(index).unwrap() == *damage));
    }

    #[test]
    fn a_file_from_a_newer_version_is_left_whole() {
        let newer = r#"{"version": 2, "count": {"high": 1}}"#;
        let (mut home, folder) = home_with(newer);
        assert_eq!(home.load::<Tally>(), Tally::default());
        assert_eq!(count_one(&mut home), None);
        assert!(matches!(home.take_troubles()[..], [Trouble::Newer { .. }, Trouble::Newer { .. }]));
        assert_eq!(fs::read_to_string(folder.path().join(Tally::FILE)).unwrap(), newer);
    }

    #[test]
    fn a_home_that_cannot_be_made_is_reported_at_once() {
        let (_, folder) = home_with("{}");
        let mut home = Home::open(Some(folder.path().join(Tally::FILE).join("below a file")));
        assert_eq!(home.load::<Tally>(), Tally::default());
        assert!(
            matches!(&home.take_troubles()[..], [Trouble::Unusable(error)] if error.file.ends_with("a file"))
        );
        assert_eq!(count_one(&mut home), None);
    }

    #[test]
    fn two_copies_lose_none_of_each_others_changes() {
        let (mut home, folder) = home_with("{}");
        std::thread::scope(|scope| {
            for _copy in 0..2 {
                scope.spawn(|| {
                    let mut home = Home::open(Some(folder.path().to_owned()));
                    assert!((0..15).all(|_| count_one(&mut home).is_some()));
                });
            }
        });
        assert_eq!(home.load::<Tally>().count, 30);
    }
}
