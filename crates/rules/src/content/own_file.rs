//! The game's own files. A desktop has them all in its binary. A browser gets most pictures and the translations later, in packs.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::OnceLock;

/// The game's own files, by their paths.
pub type BuiltIn = BTreeMap<String, OwnFile>;

#[derive(Debug, Clone, Copy)]
pub enum OwnFile {
    Here(&'static [u8]),
    Packed(&'static PackedFile),
}

#[derive(Debug)]
pub struct PackedFile {
    pub pack: &'static FilePack,
    pub range: Range<usize>,
    /// A picture's is known before its bytes are.
    pub size: (u32, u32),
}

/// Files that are downloaded together.
#[derive(Debug)]
pub struct FilePack {
    /// The id of the place that needs it, [`Self::COMMON`], or `lang-` and the code of a language.
    pub name: String,
    pub bytes: OnceLock<Vec<u8>>,
}

impl FilePack {
    /// The one that every place needs.
    pub const COMMON: &str = "common";
}

impl OwnFile {
    /// None until its pack has come.
    pub fn bytes(self) -> Option<&'static [u8]> {
        match self {
            Self::Here(bytes) => Some(bytes),
            Self::Packed(file) => file.pack.bytes.get()?.get(file.range.clone()),
        }
    }
}
