//! Mods: a single one, the list of them, and where two disagree.

mod conflicts;
mod list;
pub mod package;
mod released;

pub use conflicts::{Conflict, conflicts};
pub use list::{ListedMod, ModChoices, ModList, ModState};
pub use package::{Manifest, Mod};
