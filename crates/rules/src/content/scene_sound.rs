//! What is heard in each of the village's scenes.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::village::{Condition, VillageRules};
use super::{FileError, Files, Id};

pub const SCENE_SOUNDS: &str = "data/village/sound.json";

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SceneSound {
    pub ambience: Option<Id>,
    /// The first whose conditions hold is played.
    #[serde(default)]
    pub music: Vec<SceneMusic>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SceneMusic {
    #[serde(default, rename = "if")]
    pub conditions: Vec<Condition>,
    pub theme: Id,
}

pub(super) fn load(files: &Files, village: &VillageRules) -> Result<BTreeMap<Id, SceneSound>, FileError> {
    let sounds: BTreeMap<Id, SceneSound> = files.json(SCENE_SOUNDS)?;
    // A mod may take one of the game's scenes away without knowing of this file.
    let is_built_in = |scene: &Id| files.without_mods().exists(&format!("assets/scene/{scene}/scene.json"));
    match sounds.keys().find(|scene| !village.scenes.contains_key(*scene) && !is_built_in(scene)) {
        Some(scene) => Err(files.error(SCENE_SOUNDS, format!("there is no scene `{scene}`"))),
        None => Ok(sounds),
    }
}
