//! Finds mods on the disk, and opens them.

mod folder;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use crate::content::FileError;
use crate::content::mods::package::is_litter;
use crate::content::mods::{ListedMod, Mod};
use crate::platform::zipped_mod::{self, MAX_FILE_BYTES};

pub(crate) fn open_mod(path: &Path) -> Result<Mod, FileError> {
    let failed = |error| FileError::new(path.display(), error);
    if !path.metadata().map_err(failed)?.is_file() {
        return folder::open(path);
    }
    zipped_mod::open(path, BufReader::new(File::open(path).map_err(failed)?))
}

/// The mods that are installed in `folder`, and then those that were named.
pub(super) fn find(folder: Option<&Path>, named: &[PathBuf]) -> Vec<ListedMod> {
    let entries = folder.into_iter().flat_map(std::fs::read_dir).flatten().flatten();
    let is_named =
        |path: &PathBuf| named.iter().any(|other| other.canonicalize().ok() == path.canonicalize().ok());
    let installed = entries.map(|entry| entry.path()).filter(|path| is_meant(path) && !is_named(path));
    let all = installed.map(|path| (path, true)).chain(named.iter().map(|path| (path.clone(), false)));
    all.map(|(path, is_installed)| ListedMod::new(&path, is_installed, open_mod(&path))).collect()
}

/// Whether an entry of the `mods` folder was meant as a mod. Notes and empty folders were not.
fn is_meant(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_archive =
        [".zip", ".rar", ".7z", ".tar", ".gz", ".xz"].iter().any(|ending| name.ends_with(ending));
    let is_empty = || folder::list(path).is_ok_and(|names| names.is_empty());
    !is_litter(&name) && if path.is_dir() { !is_empty() } else { is_archive }
}
