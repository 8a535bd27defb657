//! One mod: a folder or a zip with `data/`, `assets/` and perhaps a `mod.json`.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

use schemars::JsonSchema;
use serde::Deserialize;
use zip::ZipArchive;

use crate::content::embedded::ROOTS;
use crate::content::json::{Source, Strings};
use crate::content::{FileError, read_limited};

const MANIFEST: &str = "mod.json";
const MAX_FILE_BYTES: u64 = 256 << 20;
const MAX_UNPACKED_BYTES: u64 = 512 << 20;
const MAX_FILES: usize = 50_000;
const MAX_DEPTH: usize = 16;
/// Zipping and unzipping each tend to put a mod inside one more folder.
const MAX_WRAPPERS: usize = 2;

/// `mod.json`.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Manifest {
    pub name: Option<String>,
    pub version: Option<Version>,
    pub author: Option<String>,
    pub description: Option<String>,
    /// The mods that it is laid over if they are there, each by its name or its folder's.
    pub after: Vec<String>,
}

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a version such as \"1.2\"")]
pub(crate) enum Version {
    Text(String),
    Number(f64),
}

impl Display for Version {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Text(text) => text.fmt(out),
            Self::Number(number) => number.fmt(out),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Mod {
    path: PathBuf,
    pub manifest: Manifest,
    /// By a lower-case path such as `data/moor/knights.json`. A few may lie outside `data/` and `assets/`.
    files: BTreeMap<String, ModFile>,
    zip: Option<Mutex<Zip>>,
}

type Zip = ZipArchive<BufReader<File>>;

#[derive(Debug)]
struct ModFile {
    /// Its path within the folder or the zip, as it is written there.
    name: String,
    index: usize,
    /// Once read it is kept, so that changing or removing a mod cannot break a game in play.
    bytes: OnceLock<Result<Vec<u8>, FileError>>,
}

impl Mod {
    /// Lists its files, and reads only `mod.json`.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let refuse = |cause: String| FileError::new(path.display(), cause);
        let (names, zip) = match std::fs::metadata(path).map_err(|error| refuse(error.to_string()))? {
            entry if entry.is_file() => list_zip(path).map(|(names, zip)| (names, Some(Mutex::new(zip)))),
            _ => list_folder(path).map(|names| (names, None)),
        }
        .map_err(refuse)?;
        let root = find_root(&names).map_err(refuse)?;
        let mut files = BTreeMap::new();
        for (index, name) in names.into_iter().enumerate().filter(|(_, name)| !is_litter(name)) {
            let Some(key) = name.to_lowercase().strip_prefix(&root).map(str::to_owned) else { continue };
            if key.split('/').count() > MAX_DEPTH {
                return Err(refuse(too_many()));
            }
            match files.entry(key) {
                Entry::Vacant(free) => _ = free.insert(ModFile { name, index, bytes: OnceLock::new() }),
                Entry::Occupied(twin) if is_game_file(twin.key()) => {
                    let cause = format!("differs from {} only in letter case; keep one", twin.get().name);
                    return Err(FileError::new(path.join(name).display(), cause));
                }
                Entry::Occupied(_) => {}
            }
        }
        let mut opened = Self { path: path.to_owned(), manifest: Manifest::default(), files, zip };
        if opened.has(MANIFEST) {
            let source = opened.source(MANIFEST, Strings::Prose)?;
            opened.manifest = source.typed().map_err(|cause| opened.error(MANIFEST, cause))?;
        }
        Ok(opened)
    }

    /// Whether an entry of the `mods` folder was meant as a mod. Notes and empty folders were not.
    pub fn is_meant(path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_archive =
            [".zip", ".rar", ".7z", ".tar", ".gz", ".xz"].iter().any(|ending| name.ends_with(ending));
        let is_empty = || list_folder(path).is_ok_and(|names| names.is_empty());
        !is_litter(&name) && if path.is_dir() { !is_empty() } else { is_archive }
    }

    pub fn has(&self, path: &str) -> bool {
        self.files.contains_key(path)
    }

    /// Those in `data/` and `assets/`, sorted.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str).filter(|path| is_game_file(path))
    }

    /// Those beside `data/` and `assets/`, which the game never reads.
    pub fn loose_paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str).filter(|path| !is_game_file(path) && *path != MANIFEST)
    }

    pub fn bytes(&self, path: &str) -> Result<&[u8], FileError> {
        let file = self.files.get(path).ok_or_else(|| self.error(path, "no such file"))?;
        let read = || match &self.zip {
            Some(zip) => unpack(&mut zip.lock().unwrap_or_else(PoisonError::into_inner), file.index)
                .map_err(|cause| self.error(path, format!("it cannot be unpacked ({cause})"))),
            None => read_limited(&self.path.join(&file.name), MAX_FILE_BYTES),
        };
        file.bytes.get_or_init(read).as_deref().map_err(FileError::clone)
    }

    pub fn source(&self, path: &str, strings: Strings) -> Result<Source, FileError> {
        Source::read(self.bytes(path)?, strings).map_err(|cause| self.error(path, cause))
    }

    /// Where the user will find one of its files.
    pub fn place(&self, path: &str) -> String {
        self.path.join(self.files.get(path).map_or(path, |file| &file.name)).display().to_string()
    }

    pub fn error(&self, path: &str, cause: impl Display) -> FileError {
        FileError::new(self.place(path), cause)
    }

    /// An error about what it loads after.
    pub(super) fn order_error(&self, cause: &str) -> FileError {
        let line = self.source(MANIFEST, Strings::Prose).map_or(1, |source| source.line(&["after".into()]));
        self.error(MANIFEST, format!("after: {cause} at line {line}"))
    }
}

fn too_many() -> String {
    format!("a mod holds at most {MAX_FILES} files, {MAX_DEPTH} folders deep")
}

fn is_game_file(path: &str) -> bool {
    path.split_once('/').is_some_and(|(top, _)| ROOTS.contains(&top))
}

/// What editors, file managers and archivers leave behind. A zip's entry for a folder counts too.
fn is_litter(name: &str) -> bool {
    let is_named = |part: &str| ["__macosx", "thumbs.db", "desktop.ini"].contains(&&*part.to_lowercase());
    name.split('/').any(|part| part.is_empty() || part.starts_with('.') || is_named(part))
}

/// The lower-case folders, each with its slash, that lie above the `data/`, `assets/` or `mod.json` in `name`.
fn wrappers_of(name: &str) -> Option<String> {
    let name = name.to_lowercase();
    let starts = name.match_indices('/').map(|(slash, _)| slash + 1);
    let mut starts = [0].into_iter().chain(starts).take(MAX_WRAPPERS + 1);
    starts
        .find(|&start| is_game_file(&name[start..]) || name[start..] == *MANIFEST)
        .map(|end| name[..end].to_owned())
}

fn find_root(names: &[String]) -> Result<String, String> {
    let roots: BTreeSet<_> =
        names.iter().filter(|name| !is_litter(name)).filter_map(|name| wrappers_of(name)).collect();
    let first = roots.first().ok_or("a mod needs files in a data or an assets folder")?;
    match roots.iter().find(|other| !other.starts_with(first)) {
        Some(other) => Err(format!(
            "it holds several mods ({first} and {other}); give each a folder or a zip of its own"
        )),
        None => Ok(first.clone()),
    }
}

fn list_folder(folder: &Path) -> Result<Vec<String>, String> {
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

/// The names are in the zip's own order. Nothing is ever unpacked to the disk, so no name becomes a path.
fn list_zip(path: &Path) -> Result<(Vec<String>, Zip), String> {
    let too_large = || {
        format!(
            "a zip holds at most {} MiB unpacked, and {} in one file",
            MAX_UNPACKED_BYTES >> 20,
            MAX_FILE_BYTES >> 20
        )
    };
    let file = File::open(path).map_err(|error| error.to_string())?;
    if file.metadata().is_ok_and(|entry| entry.len() > MAX_UNPACKED_BYTES) {
        return Err(too_large());
    }
    let zip = ZipArchive::new(BufReader::new(file)).map_err(|error| {
        format!("a mod is a folder or a zip, and this is neither, or is damaged ({error})")
    })?;
    if zip.len() > MAX_FILES {
        return Err(too_many());
    }
    if zip.has_duplicate_names() {
        return Err("it holds two files of one name".into());
    }
    let (mut names, mut unpacked) = (Vec::new(), 0);
    for index in 0..zip.len() {
        let entry = zip.by_index_data(index).map_err(|error| error.to_string())?;
        let name = entry.name().map_err(|error| error.to_string())?.replace('\\', "/");
        if entry.is_symlink()
            || name.starts_with('/')
            || name.split('/').any(|part| part == ".." || part.ends_with(':'))
        {
            return Err(format!("its entry {name} is a link, or leads out of the zip"));
        }
        unpacked += entry.size().min(MAX_UNPACKED_BYTES);
        if entry.size() > MAX_FILE_BYTES || unpacked > MAX_UNPACKED_BYTES {
            return Err(too_large());
        }
        names.push(name.trim_start_matches("./").to_owned());
    }
    Ok((names, zip))
}

fn unpack(zip: &mut Zip, index: usize) -> std::io::Result<Vec<u8>> {
    let (entry, mut bytes) = (zip.by_index(index)?, Vec::new());
    // The limits were held against the size that the zip declares, so it may not give more.
    let declared = entry.size();
    entry.take(declared + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > declared {
        return Err(std::io::Error::other("it is larger than the zip says"));
    }
    Ok(bytes)
}
