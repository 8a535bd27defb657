//! What the game needs from a browser. The page's half is in `web/` at the top of the project.

// Clippy sees it on any machine, but only a page can give it its imports.
#[cfg(any(target_family = "wasm", clippy))]
mod bridge;
mod packs;
mod storage;

pub(crate) use packs::OpenPacks;
pub(crate) use storage::{BrowserStorage, StoredChange};
