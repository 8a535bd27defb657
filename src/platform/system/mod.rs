//! The clock and the files of an operating system. A build with no window has these too, for its command line.

mod clock;
mod disk;
mod home_folder;
mod mods;
pub(crate) mod pictures;
pub(crate) mod save_file;
mod scene_folder;

pub(crate) use clock::SystemClock;
pub(crate) use disk::{read_limited, write_whole};
pub(crate) use home_folder::HomeFolder;
pub(crate) use scene_folder::{open_scene, watch_scene};
