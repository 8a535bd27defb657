//! A whole game in one file: a slot's save, or what `sim --save` writes.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Version;
use crate::content::{FileError, Rules, json, read_limited, write_whole};
use crate::sim::{Digest, Game, Place};

const VERSION: u32 = 1;
const MAX_BYTES: u64 = 16 << 20;
pub(crate) const THUMBNAIL: (u32, u32) = (80, 45);

/// All of a save but the game. It is enough for the list of slots.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Label {
    /// Only ever text. No path is made from it.
    pub name: String,
    /// In microseconds since 1970.
    pub saved_at: u64,
    /// Tells one run or campaign from another.
    pub run: u64,
    pub place: Option<Place>,
    pub ticks: u64,
    /// In the campaign, the outings made.
    pub outings: Option<i32>,
    /// Where the bot was told not to go.
    pub avoid: Option<Place>,
    /// Rows of `0xRRGGBB`, or nothing.
    pub thumbnail: Vec<u32>,
}

impl Label {
    pub fn of(game: &Game) -> Self {
        let outings = game.campaign.as_ref().map(|campaign| campaign.outings_made());
        Self { place: Some(game.outing().place), ticks: game.ticks, outings, ..Self::default() }
    }
}

#[derive(Serialize, Deserialize)]
struct Snapshot<L, G> {
    version: Version<VERSION>,
    #[serde(default)]
    label: L,
    /// Of `game`, whatever its spacing and the order of its keys. The rules trust the state that they made, so this is
    /// what keeps a changed index or size from them.
    checksum: String,
    game: G,
}

#[derive(Debug, Clone, thiserror::Error)]
pub(crate) enum Unloadable {
    #[error(transparent)]
    Damaged(FileError),
    /// It is whole, but is from a later version, or needs a mod.
    #[error(transparent)]
    Foreign(FileError),
}

pub(crate) fn save(path: &Path, game: &Game, label: &Label) -> Result<(), FileError> {
    let write = || -> std::io::Result<()> {
        let game = serde_json::to_value(game)?;
        let snapshot = Snapshot { version: Version, label, checksum: Digest::of(&game)?.to_string(), game };
        write_whole(path, &serde_json::to_vec(&snapshot)?)
    };
    write().map_err(|error| FileError::new(path.display(), error))
}

fn damaged(path: &Path, cause: impl std::fmt::Display) -> Unloadable {
    Unloadable::Damaged(FileError::new(path.display(), cause))
}

fn read<G: DeserializeOwned>(path: &Path) -> Result<Snapshot<Label, G>, Unloadable> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }

    let bytes = read_limited(path, MAX_BYTES).map_err(Unloadable::Damaged)?;
    json::parse_prose(&bytes).map_err(|cause| match json::parse_prose(&bytes) {
        Ok(Header { version }) if version > VERSION.into() => {
            let cause = format!("it is from a newer version of the game (save version {version}; this one reads up to {VERSION})");
            Unloadable::Foreign(FileError::new(path.display(), cause))
        }
        _ => damaged(path, cause),
    })
}

/// Finds a file that is cut short or garbled, but not every changed digit.
pub(super) fn read_label(path: &Path) -> Result<Label, Unloadable> {
    read::<serde::de::IgnoredAny>(path).map(|snapshot| snapshot.label)
}

pub(super) fn read_checked(path: &Path) -> Result<(Value, Label), Unloadable> {
    let Snapshot::<_, Value> { label, checksum, game, .. } = read(path)?;
    if !Digest::of(&game).is_ok_and(|digest| digest.to_string().eq_ignore_ascii_case(&checksum)) {
        return Err(damaged(path, "checksum: the game in it has been damaged or changed"));
    }
    Ok((game, label))
}

/// A later version migrates the JSON here, one version at a time, before it becomes a game.
pub(crate) fn load(path: &Path, rules: &Rules) -> Result<(Game, Label), Unloadable> {
    let (game, label) = read_checked(path)?;
    let mut game: Game = serde_path_to_error::deserialize(game).map_err(|error| damaged(path, error))?;
    let lacks = |kind| {
        Unloadable::Foreign(FileError::new(
            path.display(),
            format!("it holds a `{kind}`; load it with the mod that has one"),
        ))
    };
    game.restore(rules).map_err(lacks)?;
    Ok((game, label))
}
