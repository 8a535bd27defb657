//! The game's own files. A desktop has them all in its binary. A browser gets most pictures later, in packs.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::OnceLock;

/// The game's own files, by their paths.
pub type BuiltIn = BTreeMap<String, OwnFile>;

#[derive(Debug, Clone, Copy)]
pub enum OwnFile {
    Here(&'static [u8]),
    Packed(&'static PackedPicture),
}

/// A picture whose size is known before its bytes are.
#[derive(Debug)]
pub struct PackedPicture {
    pub pack: &'static Pack,
    pub range: Range<usize>,
    pub size: (u32, u32),
}

/// Pictures that are downloaded together.
#[derive(Debug)]
pub struct Pack {
    /// The id of the place that needs it, or [`Self::COMMON`].
    pub name: String,
    pub bytes: OnceLock<Vec<u8>>,
}

impl Pack {
    /// The one that every place needs.
    pub const COMMON: &str = "common";
}

impl OwnFile {
    /// None until its pack has come.
    pub fn bytes(self) -> Option<&'static [u8]> {
        match self {
            Self::Here(bytes) => Some(bytes),
            Self::Packed(picture) => picture.pack.bytes.get()?.get(picture.range.clone()),
        }
    }
}
