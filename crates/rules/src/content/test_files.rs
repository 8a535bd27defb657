//! The game's files for this crate's tests. They are read when a test runs, so that editing one rebuilds nothing here.

use std::path::Path;
use std::sync::LazyLock;

use super::mods::Mod;
use super::{BuiltIn, Files, OwnFile, ROOTS};

static SOURCE_TREE: LazyLock<BuiltIn> = LazyLock::new(|| {
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let entries = ROOTS.iter().flat_map(|root| walkdir::WalkDir::new(top.join(root))).map(Result::unwrap);
    let read = |entry: walkdir::DirEntry| {
        let name = entry.path().strip_prefix(&top).unwrap().to_str().unwrap().replace('\\', "/");
        (name, OwnFile::Here(std::fs::read(entry.path()).unwrap().leak()))
    };
    entries.filter(|entry| entry.file_type().is_file()).map(read).collect()
});

impl Files {
    pub fn built_in() -> Self {
        Self::new(&SOURCE_TREE)
    }

    /// Under a mod that has these files.
    pub fn with_files(files: &[(&str, &[u8])]) -> Self {
        Self::built_in().under(vec![Mod::in_memory("mod".as_ref(), files).unwrap().into()])
    }
}
