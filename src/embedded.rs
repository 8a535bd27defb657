//! The game's own `data/` and `assets/`, which are part of the binary.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use crate::content::{BuiltIn, Files, ROOTS};

static DIRS: [Dir; 2] =
    [include_dir!("$CARGO_MANIFEST_DIR/data"), include_dir!("$CARGO_MANIFEST_DIR/assets")];

static BY_PATH: LazyLock<BuiltIn> = LazyLock::new(|| {
    fn collect(root: &str, dir: &'static Dir, all: &mut BuiltIn) {
        all.extend(dir.files().map(|file| (format!("{root}/{}", file.path().display()), file.contents())));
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
