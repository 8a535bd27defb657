//! The game's own files as `web/build/packs.js` packs them.
//!
//! The first download is a line of JSON that lists every file, and then the bytes of those that the title needs. Every
//! other pack is only its files, one after another.

use std::sync::OnceLock;

use serde::Deserialize;

use crate::content::{BuiltIn, FilePack, Files, OwnFile, PackedFile};

#[derive(Deserialize)]
struct PackIndex {
    /// Paths and lengths.
    files: Vec<(String, usize)>,
    packs: Vec<ListedPack>,
}

#[derive(Deserialize)]
struct ListedPack {
    name: String,
    /// Paths, lengths, and a picture's width and height.
    files: Vec<(String, usize, (u32, u32))>,
}

/// They are leaked, since they last as long as the page.
pub(crate) struct OpenPacks {
    pub files: Files,
    packs: &'static [FilePack],
}

impl OpenPacks {
    pub fn open(first: Vec<u8>) -> Result<Self, String> {
        let first: &[u8] = first.leak();
        let (index, mut rest) =
            first.split_at(first.iter().position(|&byte| byte == b'\n').map_or(0, |end| end + 1));
        let index: PackIndex = serde_json::from_slice(index).map_err(|error| error.to_string())?;
        let mut built_in = BuiltIn::new();
        for (path, length) in index.files {
            let bytes = rest.split_off(..length).ok_or("the first pack is cut short")?;
            built_in.insert(path, OwnFile::Here(bytes));
        }
        let empty = |listed: &ListedPack| FilePack { name: listed.name.clone(), bytes: OnceLock::new() };
        let packs: &[FilePack] = Vec::from_iter(index.packs.iter().map(empty)).leak();
        for (pack, listed) in packs.iter().zip(index.packs) {
            let mut end = 0;
            for (path, length, size) in listed.files {
                end += length;
                let file = PackedFile { pack, range: end - length..end, size };
                built_in.insert(path, OwnFile::Packed(Box::leak(Box::new(file))));
            }
        }
        Ok(Self { files: Files::with_packs(Box::leak(Box::new(built_in)), packs), packs })
    }

    pub fn receive(&self, name: &str, bytes: Vec<u8>) {
        if let Some(pack) = self.packs.iter().find(|pack| pack.name == name) {
            pack.bytes.get_or_init(|| bytes);
        }
    }
}
