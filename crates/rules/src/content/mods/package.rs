//! One mod: files in `data/` and `assets/`, and perhaps a `mod.json`, wherever they are kept.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::json::{JsonSource, Strings};
use crate::content::{FileError, ROOTS};

const MANIFEST: &str = "mod.json";
pub const MAX_FILES: usize = 50_000;
pub const MAX_DEPTH: usize = 16;
/// Zipping and unzipping each tend to put a mod inside one more folder.
pub const MAX_WRAPPERS: usize = 2;

/// `mod.json`.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Manifest {
    pub name: Option<String>,
    pub version: Option<Version>,
    pub author: Option<String>,
    pub description: Option<String>,
    /// The mods that it is laid over if they are there, each by its name or its folder's.
    pub after: Vec<String>,
}

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a version such as \"1.2\"")]
pub enum Version {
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

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub struct Mod {
    path: PathBuf,
    pub manifest: Manifest,
    /// By a lower-case path such as `data/moor/knights.json`. A few may lie outside `data/` and `assets/`.
    files: BTreeMap<String, ModFile>,
    read: Box<ReadFile>,
}

/// Reads a file, given its index and its name in the list that the mod was made from.
type ReadFile = dyn Fn(usize, &str) -> Result<Vec<u8>, FileError> + Send + Sync;

struct ModFile {
    /// Its path within the folder or the zip, as it is written there.
    name: String,
    index: usize,
    /// Once read it is kept, so that changing or removing a mod cannot break a game in play.
    bytes: OnceLock<Result<Vec<u8>, FileError>>,
}

impl Mod {
    /// `names` lists the files of the folder or the zip at `path`. Only `mod.json`, and files that a release had, are read now.
    pub fn new(path: &Path, names: Vec<String>, read: Box<ReadFile>) -> Result<Self, FileError> {
        let refuse = |cause: String| FileError::new(path.display(), cause);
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
        let mut opened = Self { path: path.to_owned(), manifest: Manifest::default(), files, read };
        let is_untouched =
            |path: &&String| super::released::is_untouched_copy(path, || opened.bytes(path).ok());
        for path in Vec::from_iter(opened.files.keys().filter(is_untouched).cloned()) {
            opened.files.remove(&path);
        }
        if opened.has(MANIFEST) {
            let source = opened.source(MANIFEST, Strings::Prose)?;
            opened.manifest = source.typed().map_err(|cause| opened.error(MANIFEST, cause))?;
        }
        Ok(opened)
    }

    /// `path` only names it in messages.
    pub fn in_memory(path: &Path, files: &[(&str, &[u8])]) -> Result<Self, FileError> {
        let (names, contents): (_, Vec<_>) =
            files.iter().map(|(name, bytes)| (name.to_string(), bytes.to_vec())).unzip();
        Self::new(path, names, Box::new(move |index, _| Ok(contents[index].clone())))
    }

    /// The name that it gives itself, or else that of its folder or zip.
    pub fn title(&self) -> String {
        let given = self.manifest.name.clone();
        given.filter(|name| !name.trim().is_empty()).unwrap_or_else(|| file_name(&self.path))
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
        file.bytes.get_or_init(|| (self.read)(file.index, &file.name)).as_deref().map_err(FileError::clone)
    }

    pub fn source(&self, path: &str, strings: Strings) -> Result<JsonSource, FileError> {
        JsonSource::read(self.bytes(path)?, strings).map_err(|cause| self.error(path, cause))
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

pub fn too_many() -> String {
    format!("a mod holds at most {MAX_FILES} files, {MAX_DEPTH} folders deep")
}

fn is_game_file(path: &str) -> bool {
    path.split_once('/').is_some_and(|(top, _)| ROOTS.contains(&top))
}

/// What editors, file managers and archivers leave behind. A zip's entry for a folder counts too.
pub fn is_litter(name: &str) -> bool {
    let is_named = |part: &str| ["__macosx", "thumbs.db", "desktop.ini"].contains(&&*part.to_lowercase());
    name.split('/').any(|part| part.is_empty() || part.starts_with('.') || is_named(part))
}

/// The lower-case folders, each with its slash, that lie above the `data/`, `assets/` or `mod.json` in `name`.
pub fn wrappers_of(name: &str) -> Option<String> {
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
