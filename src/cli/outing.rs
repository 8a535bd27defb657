//! The arguments that say what is played, all but its seed.

use crate::content::Rules;
use crate::content::crypt::QuestKind;
use crate::sim::{Difficulty, Game, Hero, Outing, Place};

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum PlaceArg {
    Moor,
    Crypt,
    Village,
    Mine,
    Campaign,
}

impl PlaceArg {
    fn place(self) -> Option<Place> {
        Place::ALL.get(self as usize).copied()
    }

    pub fn of(game: &Game) -> Self {
        let places = [Self::Moor, Self::Crypt, Self::Village, Self::Mine];
        if game.campaign.is_some() { Self::Campaign } else { places[game.outing().place as usize] }
    }
}

#[derive(Debug, clap::Args)]
pub(super) struct OutingArgs {
    #[arg(ignore_case = true, value_name = "PLACE")]
    pub subject: PlaceArg,
    /// How hard the enemies press
    #[arg(long, value_parser = super::choices::difficulty(), ignore_case = true, default_value = "normal")]
    difficulty: Difficulty,
    /// In the crypt, the quest to begin with [default: the seed picks]
    #[arg(long, value_parser = super::choices::quest(), ignore_case = true)]
    quest: Option<QuestKind>,
}

impl OutingArgs {
    pub fn begin(&self, rules: &Rules, seed: u64) -> Game {
        match self.subject.place() {
            Some(place) => Game::enter(
                rules,
                Hero::new(rules),
                Outing { quest: self.quest, ..Outing::new(place, seed, self.difficulty) },
            ),
            None => Game::begin_campaign(rules, seed, self.difficulty),
        }
    }
}
