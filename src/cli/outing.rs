//! The arguments that say what is played, all but its seed.

use std::collections::BTreeMap;

use clap::error::ErrorKind;

use crate::content::crypt::QuestKind;
use crate::content::{Id, Rules, id_of};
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
    /// On the moor, the region: heath, fen, pinewood, farmland, or a mod's [default: heath]
    #[arg(long, value_name = "ID")]
    region: Option<String>,
    /// On the moor, what must be done: dawn, convoy, beacons, prison, captain, escort, or a mod's [default: dawn]
    #[arg(long, value_name = "ID")]
    objective: Option<String>,
}

impl OutingArgs {
    pub fn begin(&self, rules: &Rules, seed: u64) -> Result<Game, clap::Error> {
        let region = self.moor_id("region", self.region.as_deref(), &rules.moor.regions)?;
        let objective = self.moor_id("objective", self.objective.as_deref(), &rules.moor.objectives)?;
        Ok(match self.subject.place() {
            Some(place) => Game::enter(
                rules,
                Hero::new(rules),
                Outing { quest: self.quest, region, objective, ..Outing::new(place, seed, self.difficulty) },
            ),
            None => Game::begin_campaign(rules, seed, self.difficulty),
        })
    }

    /// Mods add ids, so these flags can be checked only once the data is loaded.
    fn moor_id<T>(
        &self,
        flag: &str,
        given: Option<&str>,
        known: &BTreeMap<Id, T>,
    ) -> Result<Option<Id>, clap::Error> {
        let Some(given) = given else { return Ok(None) };
        if self.subject != PlaceArg::Moor {
            let cause = format!("'--{flag}' is for the moor, not the {}\n", id_of(self.subject));
            return Err(clap::Error::raw(ErrorKind::ArgumentConflict, cause));
        }
        let found = known.keys().find(|id| id.to_lowercase() == given.to_lowercase());
        found.cloned().map(Some).ok_or_else(|| {
            let all = Vec::from_iter(known.keys().map(|id| &**id)).join(", ");
            let cause = format!("invalid value '{given}' for '--{flag} <ID>'\n  [possible values: {all}]\n");
            clap::Error::raw(ErrorKind::InvalidValue, cause)
        })
    }
}
