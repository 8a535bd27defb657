//! The choices that a new game is made from. Under the same rules they always give the same game.

use serde::{Deserialize, Serialize};

use super::{Difficulty, Game, Hero, Outing};
use crate::content::{Id, Rules};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameSetup {
    FreePlay(Outing),
    Campaign { seed: u64, difficulty: Difficulty, form: Option<Id>, handicaps: Vec<Id> },
}

impl GameSetup {
    /// Whether the rules have all that it names. Only then may it begin.
    pub fn is_known(&self, rules: &Rules) -> bool {
        match self {
            Self::FreePlay(outing) => outing.is_known(rules),
            Self::Campaign { form, .. } => form.iter().all(|form| rules.challenges.form(form).is_some()),
        }
    }

    pub fn begin(&self, rules: &Rules) -> Game {
        match self.clone() {
            Self::FreePlay(outing) => Game::enter(rules, Hero::new(rules), outing),
            Self::Campaign { seed, difficulty, form, handicaps } => {
                Game::begin_campaign_as(rules, Hero::in_form(rules, form, handicaps), seed, difficulty)
            }
        }
    }
}
