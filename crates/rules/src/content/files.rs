//! The game's own files with mods laid over them. JSON is merged, and any other file replaced.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::ops::Bound;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use image::RgbaImage;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;

use super::json::{self, JsonSource, Strings};
use super::layers::{Layer, Layers};
use super::mods::Mod;
use super::picture::EncodedPicture;
use super::text::Language;
use super::{Audit, BuiltIn, FileError, FilePack, Id, OwnFile, picture};

/// The folders that hold all of the game's files.
pub const ROOTS: [&str; 2] = ["data", "assets"];

/// Every file the game reads, by a lower-case path such as `data/moor/knights.json`.
#[derive(Clone)]
pub struct Files {
    built_in: &'static BuiltIn,
    packs: &'static [FilePack],
    mods: Vec<Arc<Mod>>,
    /// That in which text is read.
    pub language: Language,
    /// Files of mods that are passed over, as errors name them.
    left_out: BTreeSet<String>,
    /// While there is one, loading notes each mistake in it and goes on wherever it can.
    pub audit: Option<Arc<Audit>>,
    /// While there is one, it takes the path of each file that is read.
    reads: Option<Arc<Mutex<BTreeSet<String>>>>,
}

impl Files {
    pub fn new(built_in: &'static BuiltIn) -> Self {
        Self {
            built_in,
            packs: &[],
            mods: Vec::new(),
            language: Language::ENGLISH,
            left_out: BTreeSet::new(),
            audit: None,
            reads: None,
        }
    }

    /// `packs` are those that `built_in` refers to.
    pub fn with_packs(built_in: &'static BuiltIn, packs: &'static [FilePack]) -> Self {
        Self { packs, ..Self::new(built_in) }
    }

    /// The names of the packs that have yet to come.
    pub fn absent_packs(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.packs.iter().filter(|pack| pack.bytes.get().is_none()).map(|pack| pack.name.as_str())
    }

    /// The game's own files under these mods and no others. Each mod lies over those before it.
    pub fn under(&self, mods: Vec<Arc<Mod>>) -> Self {
        Self { mods, ..self.without_mods() }
    }

    pub fn without_mods(&self) -> Self {
        Self::with_packs(self.built_in, self.packs).in_language(self.language.clone())
    }

    pub fn in_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    fn own(&self, path: &str) -> Option<&'static [u8]> {
        self.built_in.get(path)?.bytes()
    }

    pub fn mods(&self) -> &[Arc<Mod>] {
        &self.mods
    }

    /// From now on passes over the file that `error` is about. Returns whether that was a mod's.
    pub fn leave_out(&mut self, error: &FileError) -> bool {
        self.is_in_a_mod(error) && self.left_out.insert(error.file.clone())
    }

    pub(super) fn is_in_a_mod(&self, error: &FileError) -> bool {
        self.mods.iter().any(|one| one.paths().any(|path| one.place(path) == error.file))
    }

    pub fn exists(&self, path: &str) -> bool {
        self.having(path).next().is_some() || self.built_in.contains_key(path)
    }

    /// The paths of all files below `folder`, sorted.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let onwards = self.built_in.range::<str, _>((Bound::Included(folder), Bound::Unbounded));
        let own = onwards.map(|(path, _)| path.as_str()).take_while(|path| path.starts_with(folder));
        let modded = self.mods.iter().flat_map(|one| one.paths()).filter(|path| self.exists(path));
        let inside = own.chain(modded).filter(|path| Path::new(path).starts_with(folder));
        BTreeSet::from_iter(inside).into_iter().map(str::to_owned).collect()
    }

    fn having<'a>(&'a self, path: &'a str) -> impl DoubleEndedIterator<Item = &'a Mod> {
        self.mods.iter().map(Arc::as_ref).filter(move |one| self.takes(one, path))
    }

    fn takes(&self, package: &Mod, path: &str) -> bool {
        package.has(path) && (self.left_out.is_empty() || !self.left_out.contains(&package.place(path)))
    }

    fn note_read(&self, path: &str) {
        self.audit.iter().for_each(|audit| _ = audit.findings().read.insert(path.to_owned()));
        if let Some(reads) = &self.reads {
            reads.lock().unwrap_or_else(PoisonError::into_inner).insert(path.to_owned());
        }
    }

    /// What `load` gives, and the paths of the files that it read.
    pub(super) fn noting_reads<T>(&self, load: impl FnOnce(&Self) -> T) -> (T, BTreeSet<String>) {
        let reads = Arc::<Mutex<_>>::default();
        let loaded = load(&Self { reads: Some(reads.clone()), ..self.clone() });
        (loaded, std::mem::take(&mut *reads.lock().unwrap_or_else(PoisonError::into_inner)))
    }

    /// What a file comes to under the mods. For JSON, its spacing and the order of its keys make no difference.
    pub fn canonical(&self, path: &str) -> Result<Cow<'static, [u8]>, FileError> {
        if !path.ends_with(".json") {
            return self.bytes(path);
        }
        let mut merged = self.layers(path)?.merged;
        merged.sort_all_objects();
        Ok(merged.to_string().into_bytes().into())
    }

    /// Those of the last mod that has the file, or else the game's own.
    pub fn bytes(&self, path: &str) -> Result<Cow<'static, [u8]>, FileError> {
        self.note_read(path);
        match self.having(path).next_back() {
            Some(package) => Ok(package.bytes(path)?.to_vec().into()),
            None => self.own(path).map(Cow::Borrowed).ok_or_else(|| FileError::new(path, "no such file")),
        }
    }

    /// One version of a JSON file: a mod's, or with no mod the game's own.
    pub(super) fn layer(
        &self,
        package: Option<&Mod>,
        path: &str,
        strings: Strings,
    ) -> Option<Result<Layer, FileError>> {
        self.note_read(path);
        Some(match package {
            Some(package) if !self.takes(package, path) => return None,
            Some(package) => {
                package.source(path, strings).map(|source| Layer { file: package.place(path), source })
            }
            None => JsonSource::read(self.own(path)?, strings)
                .map(|source| Layer { file: path.to_owned(), source })
                .map_err(|cause| FileError::new(path, cause)),
        })
    }

    fn layers(&self, path: &str) -> Result<Layers, FileError> {
        let packages = [None].into_iter().chain(self.having(path).map(Some));
        let layers = packages.filter_map(|package| self.layer(package, path, Strings::Ids));
        Layers::new(path, layers.collect::<Result<_, _>>()?)
    }

    /// Each version of a file of text, the game's own first, with the name that an error gives it.
    pub fn text_versions(&self, path: &str) -> Vec<(String, JsonSource)> {
        let packages = [None].into_iter().chain(self.having(path).map(Some));
        let layers = packages.filter_map(|package| self.layer(package, path, Strings::Prose)?.ok());
        layers.map(|Layer { file, source }| (file, source)).collect()
    }

    /// Reads a file of ids and numbers, in any letter case.
    pub fn json<T: DeserializeOwned + JsonSchema>(&self, path: &str) -> Result<T, FileError> {
        let layers = self.layers(path)?;
        let parsed = json::from_value(&layers.merged).map_err(|mismatch| layers.explain(&mismatch));
        // A browser has no `check`, and the schemas would be a tenth of its download.
        if cfg!(target_family = "wasm") {
            return parsed;
        }
        let Some(audit) = &self.audit else { return parsed };
        audit.findings().schemas.insert(path.to_owned(), schemars::schema_for!(T));
        let Err(first) = parsed else { return parsed };
        let model = self.own(path).and_then(|bytes| json::parse(bytes).ok()).unwrap_or_default();
        let (mismatches, patched) = super::audit::read_past_mistakes(layers.merged.clone(), &model);
        mismatches.iter().for_each(|mismatch| audit.note(layers.explain(mismatch)));
        patched.ok_or(first)
    }

    pub fn picture(&self, path: &str) -> Result<RgbaImage, FileError> {
        picture::decode(Path::new(path), &self.bytes(path)?).map_err(|cause| self.error(path, cause))
    }

    /// The game's own, unless a mod has replaced it.
    fn unmodded(&self, path: &str) -> Option<OwnFile> {
        self.note_read(path);
        self.built_in.get(path).copied().filter(|_| self.having(path).next().is_none())
    }

    pub fn picture_size(&self, path: &str) -> Result<(u32, u32), FileError> {
        if let Some(OwnFile::Packed(picture)) = self.unmodded(path) {
            return Ok(picture.size);
        }
        picture::size(Path::new(path), &self.bytes(path)?).map_err(|cause| self.error(path, cause))
    }

    /// Puts off decoding a picture. One from a mod is tried at once, so that it cannot fail in the middle of play.
    pub fn picture_later(&self, path: &str) -> Result<EncodedPicture, FileError> {
        if let Some(own) = self.unmodded(path) {
            return Ok(EncodedPicture::BuiltIn(own));
        }
        let bytes = self.bytes(path)?;
        match self.own(path) {
            // A mod that was exported with all the pictures has changed few of them.
            Some(own) if *own == *bytes => Ok(EncodedPicture::BuiltIn(OwnFile::Here(own))),
            _ => self.picture(path).map(|_| EncodedPicture::Modded(path.into(), bytes.into_owned())),
        }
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
        let mut errors = unknown.map(|id| self.error(path, format!("no {noun} `{id}`")));
        let Some(first) = errors.next() else { return Ok(()) };
        if let Some(audit) = &self.audit {
            [first.clone()].into_iter().chain(errors).for_each(|error| audit.note(error));
        }
        Err(first)
    }

    /// An error that names the file where the user will find it: in the mod, if it came from there.
    ///
    /// For JSON it finds the line too, and among several mods the right one. It goes by what `cause` says: a place such
    /// as `skeleton.attacks:` at its start, and ids in backticks.
    pub fn error(&self, path: &str, cause: impl Display) -> FileError {
        match path.ends_with(".json").then(|| self.layers(path)) {
            Some(Ok(layers)) => layers.locate(&cause.to_string()),
            _ => self
                .having(path)
                .next_back()
                .map_or(FileError::new(path, &cause), |one| one.error(path, &cause)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mod_replaces_and_adds_files_in_any_letter_case() {
        let files = Files::with_files(&[("Assets/Palette.JSON", b"1"), ("data/new/a.json", b"2")]);
        assert_eq!(files.json::<u8>("assets/palette.json").unwrap(), 1);
        assert_eq!(files.list("data/new"), ["data/new/a.json"]);
    }

    #[test]
    fn an_error_names_the_file_in_the_mod() {
        let error = Files::with_files(&[("data/a.json", b"{")]).json::<u8>("data/a.json").unwrap_err();
        assert_eq!(Path::new(&error.file), Path::new("mod/data/a.json"));
    }
}
