//! The arguments that name a repeatable outing.

use crate::sim::{Difficulty, Outing, Place};

#[derive(Debug, clap::Args)]
pub(super) struct OutingArgs {
    #[arg(ignore_case = true)]
    place: Place,
    /// Picks the map and all that happens on it
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How hard the enemies press
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    difficulty: Difficulty,
}

impl OutingArgs {
    pub fn outing(&self) -> Outing {
        Outing { place: self.place, seed: self.seed, difficulty: self.difficulty }
    }
}
