//! The arguments that name an outing, all but its seed.

use crate::content::crypt::QuestKind;
use crate::sim::{Difficulty, Outing, Place};

#[derive(Debug, clap::Args)]
pub(super) struct OutingArgs {
    #[arg(ignore_case = true)]
    place: Place,
    /// How hard the enemies press
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    difficulty: Difficulty,
    /// In the crypt, the quest to begin with [default: the seed picks]
    #[arg(long, value_enum, ignore_case = true)]
    quest: Option<QuestKind>,
}

impl OutingArgs {
    pub fn with_seed(&self, seed: u64) -> Outing {
        Outing { place: self.place, seed, difficulty: self.difficulty, quest: self.quest }
    }
}
