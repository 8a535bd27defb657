//! The game's own `data/` and `assets/`, which are part of the binary.

use std::collections::BTreeSet;
use std::path::Path;

use include_dir::{Dir, include_dir};

pub(super) const ROOTS: [&str; 2] = ["data", "assets"];
static DIRS: [Dir; 2] =
    [include_dir!("$CARGO_MANIFEST_DIR/data"), include_dir!("$CARGO_MANIFEST_DIR/assets")];

pub(super) fn get(path: &str) -> Option<&'static [u8]> {
    let (root, rest) = path.split_once('/')?;
    let mut dir = &DIRS[ROOTS.iter().position(|name| *name == root)?];
    // `Dir::get_file` searches the whole tree; descending by folder keeps hundreds of look-ups quick.
    let beyond = |path: &Path| rest.as_bytes().strip_prefix(path.as_os_str().as_encoded_bytes());
    while let Some(inner) = dir.dirs().find(|inner| matches!(beyond(inner.path()), Some([b'/', ..]))) {
        dir = inner;
    }
    dir.files().find(|file| file.path().as_os_str() == rest).map(include_dir::File::contents)
}

pub(super) fn paths() -> BTreeSet<String> {
    fn collect(root: &str, dir: &Dir, paths: &mut BTreeSet<String>) {
        paths.extend(dir.files().map(|file| format!("{root}/{}", file.path().display())));
        dir.dirs().for_each(|inner| collect(root, inner, paths));
    }
    let mut paths = BTreeSet::new();
    ROOTS.iter().zip(&DIRS).for_each(|(root, dir)| collect(root, dir, &mut paths));
    paths
}
