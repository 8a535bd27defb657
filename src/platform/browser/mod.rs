//! What the game needs from a browser. The page's half is in `web/` at the top of the project.

mod packs;
mod storage;

pub(crate) use packs::OpenPacks;
pub(crate) use storage::{BrowserStorage, StoredChange};
