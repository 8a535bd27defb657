//! The folder that a scene's files are in: one of the game's own, or any on the disk.

use std::fmt::Display;
use std::path::{Component, Path, PathBuf};

use image::RgbaImage;

use super::{FileError, Files, picture};

pub(super) enum Shelf<'a> {
    Game(&'a Files, String),
    Disk(&'a Path),
}

impl Shelf<'_> {
    pub fn picture(&self, name: &str) -> Result<RgbaImage, FileError> {
        match self {
            Self::Game(files, folder) => files.picture(&format!("{folder}/{name}")),
            Self::Disk(folder) => picture::open(&find(folder, name)?),
        }
    }

    pub fn error(&self, name: &str, cause: impl Display) -> FileError {
        match self {
            Self::Game(files, folder) => files.error(&format!("{folder}/{name}"), cause),
            Self::Disk(folder) => {
                FileError::new(find(folder, name).unwrap_or(folder.join(name)).display(), cause)
            }
        }
    }
}

/// The names in `folder` that, in small letters, `is_it`.
fn entries(folder: &Path, is_it: impl Fn(&str) -> bool) -> Result<Vec<String>, FileError> {
    let entries = std::fs::read_dir(folder).map_err(|error| FileError::new(folder.display(), error))?;
    let names = entries.flatten().map(|entry| entry.file_name().to_string_lossy().into_owned());
    let mut names: Vec<_> =
        names.filter(|name| !name.starts_with('.') && is_it(&name.to_lowercase())).collect();
    names.sort();
    Ok(names)
}

pub(super) fn has_entry(folder: &Path, is_it: impl Fn(&str) -> bool) -> Result<bool, FileError> {
    Ok(!entries(folder, is_it)?.is_empty())
}

/// The name of the one entry of `folder` that, in small letters, `is_it`. `wanted` stands for it in messages.
pub(super) fn only_entry(
    folder: &Path,
    wanted: &str,
    is_it: impl Fn(&str) -> bool,
) -> Result<String, FileError> {
    match &entries(folder, is_it)?[..] {
        [only] => Ok(only.clone()),
        [] => Err(FileError::new(folder.join(wanted).display(), "no such file")),
        [one, other, ..] => Err(FileError::new(
            folder.join(wanted).display(),
            format!("both {one} and {other} could be meant; keep one"),
        )),
    }
}

/// `name` below `folder`, in any letter case and with either slash.
fn find(folder: &Path, name: &str) -> Result<PathBuf, FileError> {
    Path::new(&name.replace('\\', "/")).components().try_fold(folder.to_owned(), |path, part| match part {
        Component::Normal(part) => {
            let part = part.to_string_lossy();
            Ok(path.join(only_entry(&path, &part, |name| name == part.to_lowercase())?))
        }
        other => Ok(path.join(other)),
    })
}
