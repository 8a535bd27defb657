//! A save or a replay at any path, as the command line names one.

use std::path::Path;

use super::{read_limited, write_whole};
use crate::content::FileError;
use crate::persist::replay;
use crate::persist::snapshot::{self, GameData, LoadError, LoadedGame, SaveLabel};
use crate::sim::Game;

pub(crate) fn save(path: &Path, game: &Game, label: &SaveLabel) -> Result<(), FileError> {
    let written = snapshot::encode(game, label).and_then(|bytes| write_whole(path, &bytes));
    written.map_err(|error| FileError::new(path.display(), error))
}

pub(crate) fn load(path: &Path, data: GameData) -> Result<LoadedGame, LoadError> {
    snapshot::load(path, &read_limited(path, snapshot::MAX_BYTES).map_err(LoadError::Damaged)?, data)
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    write_whole(path, bytes).map_err(|error| FileError::new(path.display(), error))
}

pub(crate) fn read_replay(path: &Path) -> Result<Vec<u8>, FileError> {
    read_limited(path, replay::MAX_BYTES)
}
