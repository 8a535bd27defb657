//! The arguments that say what is played, all but its seed.

use clap::error::ErrorKind;

use crate::content::crypt::QuestKind;
use crate::content::{Id, Rules, id_of};
use crate::persist::UtcDate;
use crate::sim::{Chapter, Difficulty, Game, GameSetup, Outing, Place};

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
    /// On the moor, play the campaign's siege by itself, with every work built
    #[arg(long, conflicts_with_all = ["region", "objective"])]
    siege: bool,
    /// In the campaign, the form to start in, unlocked or not: cinder, gargoyle, pale, or a mod's [default: the plain one]
    #[arg(long, value_name = "ID")]
    form: Option<String>,
    /// In the campaign, a handicap to bear. Repeat it, or give several with commas; a wrong id lists the right ones
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    handicap: Vec<String>,
    /// In the campaign, take the seed of today's date in UTC, such as 20261231
    #[arg(long, conflicts_with = "seed")]
    daily: bool,
}

impl OutingArgs {
    /// `now` is in microseconds since 1970.
    pub fn setup(&self, rules: &Rules, seed: u64, now: u64) -> Result<GameSetup, clap::Error> {
        use PlaceArg::{Campaign, Moor};
        let (moor, challenges) = (&rules.moor, &rules.challenges);
        let region = self.ids(("region", Moor), &self.region, moor.regions.keys())?.pop();
        let objective = self.ids(("objective", Moor), &self.objective, moor.objectives.keys())?.pop();
        let form =
            self.ids(("form", Campaign), &self.form, challenges.forms.iter().map(|form| &form.id))?.pop();
        let handicaps =
            self.ids(("handicap", Campaign), &self.handicap, challenges.handicaps.iter().map(|one| &one.id))?;
        let seed = if self.daily {
            self.only_in(("daily", Campaign)).map(|()| UtcDate::at(now).seed())?
        } else {
            seed
        };
        if self.siege {
            self.only_in(("siege", Moor))?;
        }
        Ok(match self.subject.place() {
            Some(place) if self.siege => {
                let mut outing = Outing::new(place, seed, self.difficulty);
                outing.terms.chapter = Chapter::Siege;
                GameSetup::FreePlay(outing)
            }
            Some(place) => GameSetup::FreePlay(Outing {
                quest: self.quest,
                region,
                objective,
                ..Outing::new(place, seed, self.difficulty)
            }),
            None => GameSetup::Campaign { seed, difficulty: self.difficulty, form, handicaps },
        })
    }

    fn only_in(&self, (flag, subject): (&str, PlaceArg)) -> Result<(), clap::Error> {
        if self.subject == subject {
            return Ok(());
        }
        let cause = format!("'--{flag}' is for the {}, not the {}\n", id_of(subject), id_of(self.subject));
        Err(clap::Error::raw(ErrorKind::ArgumentConflict, cause))
    }

    /// Mods add ids, so these flags can be checked only once the data is loaded.
    fn ids<'a>(
        &self,
        (flag, subject): (&str, PlaceArg),
        given: impl IntoIterator<Item = &'a String>,
        known: impl Iterator<Item = &'a Id> + Clone,
    ) -> Result<Vec<Id>, clap::Error> {
        let find = |given: &String| {
            self.only_in((flag, subject))?;
            known.clone().find(|id| id.to_lowercase() == given.to_lowercase()).cloned().ok_or_else(|| {
                let all = Vec::from_iter(known.clone().map(|id| &**id)).join(", ");
                let cause =
                    format!("invalid value '{given}' for '--{flag} <ID>'\n  [possible values: {all}]\n");
                clap::Error::raw(ErrorKind::InvalidValue, cause)
            })
        };
        given.into_iter().map(find).collect()
    }
}
