//! Mods: one as a folder or a zip, the list of them, and where two disagree.

mod conflicts;
mod list;
mod package;
#[cfg(test)]
mod tests;

pub(crate) use conflicts::{Conflict, conflicts};
pub(crate) use list::{ListedMod, ModChoices, ModList, ModState};
pub(crate) use package::{Manifest, Mod};
