//! What the tests of every layer start from.

use std::path::Path;
use std::sync::Arc;

use crate::content::mods::Mod;
use crate::content::{Files, Rules};
use crate::embedded;
use crate::persist::Home;
use crate::platform::system::HomeFolder;

pub(crate) fn rules() -> Rules {
    Rules::load(&embedded::files()).unwrap()
}

/// The game's files under a mod that has these.
pub(crate) fn modded(files: &[(&str, &[u8])]) -> Files {
    embedded::files().under(vec![Mod::in_memory("mod".as_ref(), files).unwrap().into()])
}

pub(crate) fn home(folder: &Path) -> Home {
    Home::open(Arc::new(HomeFolder::new(Some(folder.to_owned()), Vec::new())))
}

pub(crate) fn write_files(folder: &Path, files: &[(&str, impl AsRef<[u8]>)]) {
    for (path, bytes) in files {
        let path = folder.join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
}
