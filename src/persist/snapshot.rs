//! A whole game in one file, as `sim --save` writes it.

use std::io::Write;
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use serde::{Deserialize, Serialize};

use super::Version;
use crate::content::{FileError, Rules, json, read_limited};
use crate::sim::Game;

const MAX_BYTES: u64 = 16 << 20;

#[derive(Serialize, Deserialize)]
struct Snapshot<G> {
    version: Version<1>,
    game: G,
}

pub(crate) fn save(path: &Path, game: &Game) -> Result<(), FileError> {
    let write = || -> std::io::Result<()> {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(&serde_json::to_vec(&Snapshot { version: Version, game })?)?;
        file.commit()
    };
    write().map_err(|error| FileError::new(path.display(), error))
}

pub(crate) fn load(path: &Path, rules: &Rules) -> Result<Game, FileError> {
    let refuse = |cause: String| FileError::new(path.display(), cause);
    let Snapshot::<Game> { mut game, .. } =
        json::parse_prose(&read_limited(path, MAX_BYTES)?).map_err(refuse)?;
    game.restore(rules)
        .map_err(|kind| refuse(format!("it holds a `{kind}`; load it with the mod that has one")))?;
    Ok(game)
}
