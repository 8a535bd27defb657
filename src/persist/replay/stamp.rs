//! Tells one set of rules from another.

use serde::{Deserialize, Serialize};

use crate::content::{FileError, Files, Rules};
use crate::sim::Digest;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct RulesStamp {
    /// Of every file that the rules read, with the mods laid on. Text, sound and sprites are not among them.
    fingerprint: String,
    /// These two only explain a fingerprint that differs.
    game_version: String,
    /// Those that change the rules, in order.
    mods: Vec<String>,
}

impl RulesStamp {
    pub fn of(files: &Files, rules: &Rules) -> Result<Self, FileError> {
        let mut digest = Digest::default();
        for path in &rules.sources {
            digest.add_bytes(path.as_bytes());
            digest.add_bytes(&files.canonical(path)?);
        }
        let mods = files.mods().iter().filter(|one| rules.sources.iter().any(|path| one.has(path)));
        Ok(Self {
            fingerprint: digest.to_string(),
            game_version: env!("CARGO_PKG_VERSION").to_owned(),
            mods: mods.map(|one| one.title()).collect(),
        })
    }

    /// Why a replay with this stamp cannot play under the `present` rules, if it cannot.
    pub(super) fn mismatch(&self, present: &Self) -> Option<String> {
        let named = |mods: &[String]| if mods.is_empty() { "none".to_owned() } else { format!("{mods:?}") };
        let reason = if self.fingerprint == present.fingerprint {
            return None;
        } else if self.mods != present.mods {
            format!("its mods were {}, and now they are {}", named(&self.mods), named(&present.mods))
        } else if self.game_version != present.game_version {
            format!(
                "it is from version {:?} of the game, and this is {:?}",
                self.game_version, present.game_version
            )
        } else if self.mods.is_empty() {
            "the game's data has changed since".to_owned()
        } else {
            format!("the game's data or that of the mods {} has changed since", named(&self.mods))
        };
        Some(format!("it was recorded under other rules: {reason}"))
    }
}
