//! How a campaign ends.

use serde::Serialize;

use super::Campaign;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// The siege was broken, and every building stands.
    Dawn,
    /// The siege was broken, but part of the village burnt.
    Ashes,
    /// After a lost siege, the village was given up.
    Exile,
    /// A handicap allowed no defeat, and there was one.
    Snuffed,
}

impl Campaign {
    pub fn ending(&self) -> Option<Ending> {
        match self.is_won {
            true if self.buildings_burnt.is_empty() => Some(Ending::Dawn),
            true => Some(Ending::Ashes),
            false if self.is_snuffed => Some(Ending::Snuffed),
            false => self.has_fled.then_some(Ending::Exile),
        }
    }
}
