//! The embedded `data/` and `assets/` folders, with a mod laid over them file by file.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use image::RgbaImage;
use include_dir::{Dir, include_dir};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;

use super::{Audit, FileError, Id, json, picture, read_limited};

static BUILT_IN: [(&str, Dir); 2] = [
    ("data", include_dir!("$CARGO_MANIFEST_DIR/data")),
    ("assets", include_dir!("$CARGO_MANIFEST_DIR/assets")),
];

const MAX_FILE_BYTES: u64 = 256 << 20;
const MAX_MOD_FILES: usize = 50_000;
const MAX_MOD_DEPTH: usize = 16;

/// Every file the game reads, by a lower-case path such as `data/moor/knights.json`.
#[derive(Debug, Clone, Default)]
pub(crate) struct Files {
    modded: BTreeMap<String, PathBuf>,
    /// While there is one, loading notes each mistake in it and goes on wherever it can.
    pub audit: Option<Arc<Audit>>,
}

impl Files {
    pub fn built_in() -> Self {
        Self::default()
    }

    /// Lays `folder`, which holds `data/`, `assets/` or both, over the built-in files. Letter case is ignored.
    pub fn with_mod(folder: &Path) -> Result<Self, FileError> {
        let refuse = |cause: &dyn std::fmt::Display| FileError::new(folder.display(), cause);
        std::fs::read_dir(folder).map_err(|error| refuse(&error))?;
        let is_game_folder = |entry: &walkdir::DirEntry| {
            entry.depth() > 1 || BUILT_IN.iter().any(|(root, _)| entry.file_name().eq_ignore_ascii_case(root))
        };
        let mut modded = BTreeMap::new();
        let walk = walkdir::WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(is_game_folder) {
            let entry = entry.map_err(|error| refuse(&error))?;
            if entry.depth() > MAX_MOD_DEPTH || modded.len() >= MAX_MOD_FILES {
                let limits =
                    format!("a mod holds at most {MAX_MOD_FILES} files, {MAX_MOD_DEPTH} folders deep");
                return Err(refuse(&limits));
            }
            // Hidden files are what editors and file managers leave behind.
            if !entry.file_type().is_file() || entry.file_name().as_encoded_bytes().starts_with(b".") {
                continue;
            }
            let parts = entry.path().iter().skip(entry.path().iter().count() - entry.depth());
            let key = parts.map(|part| part.to_string_lossy().to_lowercase()).collect::<Vec<_>>().join("/");
            if let Some(twin) = modded.insert(key, entry.path().to_owned()) {
                let cause = format!("differs from {} only in letter case; keep one", twin.display());
                return Err(FileError::new(entry.path().display(), cause));
            }
        }
        if modded.is_empty() {
            return Err(refuse(&"a mod needs files in a data or an assets folder"));
        }
        Ok(Self { modded, audit: None })
    }

    /// Lays each mod over those before it.
    pub fn with_mods<'a>(folders: impl Iterator<Item = &'a Path>) -> Result<Self, FileError> {
        let mut files = Self::built_in();
        for folder in folders {
            files.modded.extend(Self::with_mod(folder)?.modded);
        }
        Ok(files)
    }

    /// Goes back to the built-in version of the file that `error` is about. Says whether it came from a mod.
    pub fn set_aside(&mut self, error: &FileError) -> bool {
        let before = self.modded.len();
        self.modded.retain(|_, file| file.display().to_string() != error.file);
        self.modded.len() < before
    }

    pub fn exists(&self, path: &str) -> bool {
        self.modded.contains_key(path) || embedded(path).is_some()
    }

    /// The paths of all files below `folder`, sorted.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let mut paths: BTreeSet<String> = self.modded_in(folder).map(str::to_owned).collect();
        for (root, dir) in &BUILT_IN {
            collect_paths(root, dir, &mut paths);
        }
        paths.into_iter().filter(|path| Path::new(path).starts_with(folder)).collect()
    }

    /// The paths below `folder` that the mod brings.
    pub fn modded_in(&self, folder: &str) -> impl Iterator<Item = &str> {
        self.modded.keys().map(String::as_str).filter(move |path| Path::new(path).starts_with(folder))
    }

    pub fn bytes(&self, path: &str) -> Result<Cow<'static, [u8]>, FileError> {
        match self.modded.get(path) {
            Some(file) => read_limited(file, MAX_FILE_BYTES).map(Cow::Owned),
            None => embedded(path).map(Cow::Borrowed).ok_or_else(|| self.error(path, "no such file")),
        }
    }

    /// Reads a file of ids and numbers, in any letter case.
    pub fn json<T: DeserializeOwned + JsonSchema>(&self, path: &str) -> Result<T, FileError> {
        let bytes = self.bytes(path)?;
        let parsed = json::parse(&bytes).map_err(|cause| self.error(path, cause));
        let Some(audit) = &self.audit else { return parsed };
        audit.findings().schemas.insert(path.to_owned(), schemars::schema_for!(T));
        let (Err(first), Ok(document)) = (&parsed, json::parse(&bytes)) else { return parsed };
        let model = embedded(path).and_then(|bytes| json::parse(bytes).ok()).unwrap_or_default();
        let (mistakes, patched) = super::audit::read_past_mistakes(document, &model);
        // The first is told as it was found in the text, with its line.
        audit.note(first.clone());
        mistakes
            .iter()
            .filter(|mistake| !first.cause.starts_with(*mistake))
            .for_each(|mistake| audit.note(self.error(path, mistake)));
        patched.ok_or_else(|| first.clone())
    }

    pub fn picture(&self, path: &str) -> Result<RgbaImage, FileError> {
        picture::decode(Path::new(path), &self.bytes(path)?).map_err(|cause| self.error(path, cause))
    }

    pub fn picture_size(&self, path: &str) -> Result<(u32, u32), FileError> {
        picture::size(Path::new(path), &self.bytes(path)?).map_err(|cause| self.error(path, cause))
    }

    /// Puts off decoding a picture. One from a mod is tried at once, so that it cannot fail in the middle of play.
    pub fn picture_later(&self, path: &str) -> Result<impl Fn() -> RgbaImage + use<>, FileError> {
        let (bytes, name) = (self.bytes(path)?, PathBuf::from(path));
        if self.modded.contains_key(path) {
            picture::decode(&name, &bytes).map_err(|cause| self.error(path, cause))?;
        }
        Ok(move || picture::decode(&name, &bytes).expect("a test decodes every built-in picture"))
    }

    /// Refuses the first of `ids`, all from the file at `path`, that is no key of `known`.
    pub fn check_ids<'a, T>(
        &self,
        path: &str,
        ids: impl IntoIterator<Item = &'a Id>,
        known: &BTreeMap<Id, T>,
        noun: &str,
    ) -> Result<(), FileError> {
        let unknown = ids.into_iter().filter(|&id| !known.contains_key(id));
        let errors: Vec<_> = unknown.map(|id| self.error_at(path, id, format!("no {noun} `{id}`"))).collect();
        self.audit.iter().for_each(|audit| errors.iter().cloned().for_each(|error| audit.note(error)));
        errors.into_iter().next().map_or(Ok(()), Err)
    }

    /// An error about the id `word`, with the line on which it first stands.
    pub fn error_at(&self, path: &str, word: &str, cause: impl std::fmt::Display) -> FileError {
        match self.bytes(path).ok().and_then(|bytes| json::line_of(&bytes, word)) {
            Some(line) => self.error(path, format!("{cause} at line {line}")),
            None => self.error(path, cause),
        }
    }

    /// An error that names the file where the user will find it: in the mod, if it came from there.
    pub fn error(&self, path: &str, cause: impl std::fmt::Display) -> FileError {
        match self.modded.get(path) {
            Some(file) => FileError::new(file.display(), cause),
            None => FileError::new(path, cause),
        }
    }
}

fn embedded(path: &str) -> Option<&'static [u8]> {
    let (root, rest) = path.split_once('/')?;
    let (_, top) = BUILT_IN.iter().find(|(name, _)| *name == root)?;
    // `Dir::get_file` searches the whole tree; descending by folder keeps hundreds of look-ups quick.
    let beyond = |path: &Path| rest.as_bytes().strip_prefix(path.as_os_str().as_encoded_bytes());
    let mut dir = top;
    while let Some(inner) = dir.dirs().find(|inner| matches!(beyond(inner.path()), Some([b'/', ..]))) {
        dir = inner;
    }
    dir.files().find(|file| file.path().as_os_str() == rest).map(include_dir::File::contents)
}

fn collect_paths(root: &str, dir: &Dir, paths: &mut BTreeSet<String>) {
    paths.extend(dir.files().map(|file| format!("{root}/{}", file.path().display())));
    dir.dirs().for_each(|inner| collect_paths(root, inner, paths));
}

#[cfg(test)]
impl Files {
    /// A mod of the given files, and the folder that must outlive it.
    pub fn with_files(files: &[(&str, &[u8])]) -> (Self, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        for (path, bytes) in files {
            let path = folder.path().join(path);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, bytes).unwrap();
        }
        (Self::with_mod(folder.path()).unwrap(), folder)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mod_replaces_and_adds_files_in_any_letter_case() {
        let (files, _folder) = Files::with_files(&[("Assets/Palette.JSON", b"1"), ("data/new/a.json", b"2")]);
        assert_eq!(files.json::<u8>("assets/palette.json").unwrap(), 1);
        assert_eq!(files.list("data/new"), ["data/new/a.json"]);
    }

    #[test]
    fn an_error_names_the_file_in_the_mod() {
        let (files, folder) = Files::with_files(&[("data/a.json", b"{")]);
        let error = files.json::<u8>("data/a.json").unwrap_err();
        assert!(Path::new(&error.file).starts_with(folder.path()), "{error}");
    }

    #[test]
    fn a_folder_that_is_no_mod_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        assert!(Files::with_mod(folder.path()).unwrap_err().cause.contains("data or an assets"));
        assert!(Files::with_mod(&folder.path().join("missing")).is_err());
    }
}
