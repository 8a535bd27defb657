//! A mod that is a folder.

use std::path::Path;

use super::MAX_FILE_BYTES;
use crate::content::FileError;
use crate::content::mods::package::{
    MAX_DEPTH, MAX_FILES, MAX_WRAPPERS, Mod, is_litter, too_many, wrappers_of,
};
use crate::platform::system::read_limited;

pub(super) fn open(path: &Path) -> Result<Mod, FileError> {
    let (names, folder) =
        (list(path).map_err(|cause| FileError::new(path.display(), cause))?, path.to_owned());
    Mod::new(path, names, Box::new(move |_, name| read_limited(&folder.join(name), MAX_FILE_BYTES)))
}

pub(super) fn list(folder: &Path) -> Result<Vec<String>, String> {
    std::fs::read_dir(folder).map_err(|error| error.to_string())?;
    let name_of = |path: &Path| {
        let parts = path.strip_prefix(folder).unwrap_or(path).iter().map(|part| part.to_string_lossy());
        parts.collect::<Vec<_>>().join("/")
    };
    let is_inside = |name: &str| !is_litter(name) && wrappers_of(name).is_some();
    // A mod may lie in a project of any size, so of the rest only the top is looked at.
    let is_wanted = |entry: &walkdir::DirEntry| {
        let name = name_of(entry.path());
        is_inside(&name) || !is_litter(&name) && entry.depth() <= MAX_WRAPPERS + 1
    };
    let (mut names, mut inside) = (Vec::new(), 0);
    let walk = walkdir::WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(is_wanted) {
        match entry {
            Ok(entry) if entry.depth() > MAX_DEPTH + MAX_WRAPPERS => return Err(too_many()),
            Ok(entry) if entry.file_type().is_file() => {
                let name = name_of(entry.path());
                inside += usize::from(is_inside(&name));
                names.push(name);
            }
            Err(error) if error.path().is_none_or(|path| is_inside(&name_of(path))) => {
                return Err(error.to_string());
            }
            _ => {}
        }
        if inside > MAX_FILES {
            return Err(too_many());
        }
    }
    Ok(names)
}
