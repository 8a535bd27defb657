//! How a place is entered, and how it is left.

use serde::{Deserialize, Serialize};

use crate::content::moor::{DifficultyRules, HuntRules};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Place {
    Moor,
}

#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn rules(self, hunt: &HuntRules) -> &DifficultyRules {
        match self {
            Self::Easy => &hunt.easy,
            Self::Normal => &hunt.normal,
            Self::Hard => &hunt.hard,
        }
    }
}

/// Everything but the hero that decides what a visit to a place will hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Outing {
    pub place: Place,
    pub seed: u64,
    pub difficulty: Difficulty,
}

/// What came of an outing.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Outcome {
    pub won: bool,
    pub score: u64,
    pub kills: u32,
    pub nights: u32,
    pub best_chain: u32,
    pub dwarves_freed: u32,
    pub ticks: u64,
    pub mutations: Vec<String>,
}
