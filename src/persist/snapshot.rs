//! A whole game in one file: a slot's save, or what `sim --save` writes.

use std::path::Path;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

pub(crate) use super::migrate::GameData;
use super::migrate::{SAVE_VERSION, migrate_save};
use crate::content::{FileError, json};
use crate::sim::{Digest, Game, Mode, Place};

pub(crate) const MAX_BYTES: u64 = 256 << 20;
pub(crate) const THUMBNAIL: (u32, u32) = (80, 45);

/// All of a save but the game. It is enough for the list of slots.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct SaveLabel {
    /// Only ever text. No path is made from it.
    pub name: String,
    /// In microseconds since 1970.
    pub saved_at: u64,
    /// Rises with each save in a home, whatever the clock says.
    pub sequence: u64,
    /// Tells one run or campaign from another.
    pub run: u64,
    pub place: Option<Place>,
    /// In free play, the mode that was chosen.
    pub mode: Option<Mode>,
    pub ticks: u64,
    /// In the campaign, the outings made.
    pub outings: Option<i32>,
    /// Where the bot was told not to go.
    pub avoid: Option<Place>,
    /// Rows of `0xRRGGBB`, or nothing.
    pub thumbnail: Vec<u32>,
}

impl SaveLabel {
    pub fn of(game: &Game) -> Self {
        let outings = game.campaign.as_ref().map(|campaign| campaign.outings_made());
        let mode = Mode::of(game.first_outing()).filter(|_| game.campaign.is_none());
        Self { place: Some(game.outing().place), mode, ticks: game.ticks, outings, ..Self::default() }
    }
}

#[derive(Serialize, Deserialize)]
struct Snapshot<L, G> {
    version: u64,
    #[serde(default)]
    label: L,
    /// Of `game`, whatever its spacing and the order of its keys. The rules trust the state that they made, so this is
    /// what keeps a changed index or size from them.
    checksum: String,
    game: G,
}

#[derive(Debug, Clone, thiserror::Error)]
pub(crate) enum LoadError {
    #[error(transparent)]
    Damaged(FileError),
    /// It is whole, but is from a later version.
    #[error(transparent)]
    Newer(FileError),
}

pub(crate) struct LoadedGame {
    pub game: Game,
    pub label: SaveLabel,
    /// How many things wait inside it for a mod that is missing.
    pub set_aside: usize,
}

pub(crate) fn encode(game: &Game, label: &SaveLabel) -> std::io::Result<Vec<u8>> {
    let game = game.to_json();
    let checksum = Digest::of(&game)?.to_string();
    let bytes = serde_json::to_vec(&Snapshot { version: SAVE_VERSION, label, checksum, game })?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(std::io::Error::other(format!("a save is at most {} MiB", MAX_BYTES >> 20)));
    }
    Ok(bytes)
}

fn damaged(path: &Path, cause: impl std::fmt::Display) -> LoadError {
    LoadError::Damaged(FileError::new(path.display(), cause))
}

fn read<G: DeserializeOwned>(path: &Path, bytes: &[u8]) -> Result<Snapshot<SaveLabel, G>, LoadError> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }

    let text = json::decode(bytes).map_err(|cause| damaged(path, cause))?;
    let snapshot = serde_json::from_str::<Snapshot<SaveLabel, G>>(&text);
    let version = match &snapshot {
        Ok(snapshot) => snapshot.version,
        Err(_) => serde_json::from_str(&text).map_or(SAVE_VERSION, |Header { version }| version),
    };
    match version {
        0 => Err(damaged(path, "version: there is no version 0")),
        1..=SAVE_VERSION => snapshot.map_err(|cause| damaged(path, cause)),
        _ => {
            let cause = format!(
                "it is from a newer version of the game (save version {version}; this one reads up to {SAVE_VERSION})"
            );
            Err(LoadError::Newer(FileError::new(path.display(), cause)))
        }
    }
}

/// Finds a file that is cut short or garbled, but not every changed digit.
pub(super) fn read_label(path: &Path, bytes: &[u8]) -> Result<SaveLabel, LoadError> {
    read::<serde::de::IgnoredAny>(path, bytes).map(|snapshot| snapshot.label)
}

/// Whether it is a save from before profiles, of a monster that has won a campaign.
pub(super) fn is_early_victory(path: &Path, bytes: &[u8]) -> Result<bool, LoadError> {
    #[derive(Deserialize)]
    struct EarlyGame {
        campaign: EarlyCampaign,
    }

    #[derive(Deserialize)]
    struct EarlyCampaign {
        is_won: bool,
        cycle: u8,
    }

    let Snapshot { version, game: EarlyGame { campaign }, .. } = read(path, bytes)?;
    Ok(version == 1 && (campaign.is_won || campaign.cycle > 0))
}

pub(super) fn verify(path: &Path, bytes: &[u8]) -> Result<(), LoadError> {
    let Snapshot::<_, Box<RawValue>> { checksum, game, .. } = read(path, bytes)?;
    match Digest::of(&game) {
        Ok(digest) if digest.to_string().eq_ignore_ascii_case(&checksum) => Ok(()),
        _ => Err(damaged(path, "checksum: the game in it has been damaged or changed")),
    }
}

/// Opens a save of any version, under any mods. `path` only names it in errors.
pub(crate) fn load(path: &Path, bytes: &[u8], data: GameData) -> Result<LoadedGame, LoadError> {
    // This comes first, because it refuses deep nesting at once.
    let Snapshot::<_, Value> { version, label, game: mut saved, .. } = read(path, bytes)?;
    verify(path, bytes)?;
    migrate_save(&mut saved, version, data);
    let mut game = Game::from_json(&saved).map_err(|mismatch| damaged(path, mismatch.message))?;
    let set_aside = game.restore(data.rules);
    Ok(LoadedGame { game, label, set_aside })
}
