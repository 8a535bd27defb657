//! Saves, from the bytes on the disk to the game that they open as.

mod limits;
mod mods;
mod released;
mod shape;
mod siege;
mod slots;
mod version_2;

use std::path::Path;

use serde_json::Value;

use super::Document;
use super::snapshot::{GameData, LoadedGame, SaveLabel};
use crate::content::{Files, Rules, Text};
use crate::embedded;
use crate::platform::system::save_file;
use crate::sim::{Difficulty, Digest, Game, Hero, Outing, Place};
use crate::testing;

/// The game's data under some mod.
pub(crate) struct Data {
    pub rules: Rules,
    text: Text,
}

impl Data {
    pub fn built_in() -> Self {
        Self::of(&embedded::files())
    }

    fn of(files: &Files) -> Self {
        Self { rules: Rules::load(files).unwrap(), text: Text::load(files).unwrap() }
    }

    fn with(files: &[(&str, &str)]) -> Self {
        let files: Vec<_> = files.iter().map(|(path, text)| (*path, text.as_bytes())).collect();
        let files = testing::modded(&files);
        Self::of(&files)
    }

    fn get(&self) -> GameData<'_> {
        GameData { rules: &self.rules, text: &self.text }
    }

    fn enter(&self, place: Place, seed: u64) -> Game {
        Game::enter(&self.rules, Hero::new(&self.rules), Outing::new(place, seed, Difficulty::Normal))
    }

    pub fn load(&self, path: &Path) -> LoadedGame {
        save_file::load(path, self.get()).unwrap()
    }

    /// Saves `game` in a file, and loads that under this data.
    fn reload(&self, game: &Game) -> LoadedGame {
        let file = tempfile::NamedTempFile::new().unwrap();
        save_file::save(file.path(), game, &SaveLabel::of(game)).unwrap();
        self.load(file.path())
    }

    /// Loads a game as version 1 would have saved it.
    fn load_version_1(&self, game: &Value) -> LoadedGame {
        let file = tempfile::NamedTempFile::new().unwrap();
        let checksum = Digest::of(&serde_json::value::to_raw_value(game).unwrap()).unwrap();
        let save = serde_json::json!({"version": 1, "checksum": checksum.to_string(), "game": game});
        std::fs::write(&file, save.to_string()).unwrap();
        self.load(file.path())
    }
}

fn hash(game: &Game) -> String {
    game.digest().to_string()
}

fn json_of(game: &Game) -> Value {
    serde_json::from_str(game.to_json().get()).unwrap()
}

/// The paths of the values in `then` that `now` lacks or has otherwise.
fn differences(then: &Value, now: &Value, path: &str) -> Vec<String> {
    match then {
        Value::Object(entries) => entries
            .iter()
            .flat_map(|(key, inner)| differences(inner, &now[key], &format!("{path}/{key}")))
            .collect(),
        Value::Array(entries) => entries
            .iter()
            .zip(0..)
            .flat_map(|(inner, index)| differences(inner, &now[index], &format!("{path}/*")))
            .collect(),
        _ => Vec::from_iter((then != now).then(|| path.to_owned())),
    }
}

/// Asserts that `file` opens with no complaint, and that each of its values would be written again.
pub(crate) fn assert_opens_whole<D: Document>(file: &str) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(D::FILE), file).unwrap();
    let mut home = testing::home(folder.path());
    let now = serde_json::to_value(home.load::<D>()).unwrap();
    assert!(home.take_errors().is_empty(), "{}", D::FILE);
    let then: Value = serde_json::from_str(file).unwrap();
    assert_eq!(differences(&then, &now, ""), ["/version"], "{}", D::FILE);
}

/// The file of one of `tests/cases/saves-1`.
pub(crate) fn released_save(name: &str) -> Vec<u8> {
    unpacked(&format!("saves-1/{name}"))
}

fn unpacked(case: &str) -> Vec<u8> {
    let packed = std::fs::read(format!("{}/tests/cases/{case}.json.xz", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let mut text = Vec::new();
    lzma_rs::xz_decompress(&mut &packed[..], &mut text).unwrap();
    text
}

/// The game in it.
fn version_1(name: &str) -> Value {
    serde_json::from_slice::<Value>(&released_save(name)).unwrap()["game"].take()
}
