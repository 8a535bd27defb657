//! Knows the data files of each release. A mod that was begun with `export` holds copies of them all, and a copy that
//! its author never touched says nothing: it must not hold the game back at that release.
//!
//! `released.txt` has a line for each version of each file: the XXH3 of its text with no white space, and its path.

use crate::content::json;

const RELEASED: &str = include_str!("released.txt");

/// `read` is called only for a file that a release had.
pub(super) fn is_untouched_copy<'a>(path: &str, read: impl FnOnce() -> Option<&'a [u8]>) -> bool {
    let mut versions =
        RELEASED.lines().filter_map(|line| line.strip_suffix(path)?.strip_suffix(' ')).peekable();
    let Some(text) = versions.peek().and_then(|_| json::decode(read()?).ok()) else { return false };
    let hash =
        format!("{:016x}", xxhash_rust::xxh3::xxh3_64(String::from_iter(text.split_whitespace()).as_bytes()));
    versions.any(|version| version == hash)
}
