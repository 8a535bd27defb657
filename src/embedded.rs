//! The game's own `data/` and `assets/`, which are part of the binary.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use crate::content::{BuiltIn, Files, OwnFile, ROOTS};

static DIRS: [Dir; 2] =
    [include_dir!("$CARGO_MANIFEST_DIR/data"), include_dir!("$CARGO_MANIFEST_DIR/assets")];

static BY_PATH: LazyLock<BuiltIn> = LazyLock::new(|| {
    fn collect(root: &str, dir: &'static Dir, all: &mut BuiltIn) {
        all.extend(
            dir.files()
                .map(|file| (format!("{root}/{}", file.path().display()), OwnFile::Here(file.contents()))),
        );
        dir.dirs().for_each(|inner| collect(root, inner, all));
    }
    let mut all = BuiltIn::new();
    ROOTS.iter().zip(&DIRS).for_each(|(root, dir)| collect(root, dir, &mut all));
    all
});

/// With no mod.
pub(crate) fn files() -> Files {
    Files::new(&BY_PATH)
}

/// The stretch of the binary in which the game's own files lie.
#[cfg(all(target_os = "linux", target_env = "gnu", feature = "desktop"))]
pub(crate) fn address_range() -> std::ops::Range<usize> {
    let files = BY_PATH.values().filter_map(|file| file.bytes()).filter(|bytes| !bytes.is_empty());
    let starts = files.map(|bytes| bytes.as_ptr().addr());
    starts.clone().min().unwrap_or(0)..starts.max().unwrap_or(0)
}
