//! What makes one campaign differ from the last: the form that the monster starts in, and the handicaps that it bears.

use schemars::JsonSchema;
use serde::Deserialize;

use super::combat::CombatRules;
use super::perk::Trigger;
use super::units::{Percent, UpTo};
use super::{FileError, Files, Id, Stats};

pub const FORMS: &str = "data/campaign/forms.json";
pub const HANDICAPS: &str = "data/campaign/handicaps.json";

#[derive(Debug)]
pub struct ChallengeRules {
    /// Those besides the plain one.
    pub forms: Vec<StartingForm>,
    pub handicaps: Vec<Handicap>,
    pub scoring: RunScoring,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StartingForm {
    pub id: Id,
    /// What unlocks it. With none, it is always on offer.
    pub deed: Option<UnlockDeed>,
    /// The ramp of `assets/palette.json` that its hide keeps, whatever it wears.
    pub ramp: Id,
    /// The lineage whose growths show on it, until those of another do.
    pub lineage: Option<Id>,
    /// Those that it knows from the start.
    #[serde(default)]
    pub abilities: Vec<Id>,
    #[serde(default)]
    pub stats: Stats,
    #[serde(default)]
    pub triggers: Vec<Trigger>,
}

/// Kills count over all runs, in free play too.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum UnlockDeed {
    Knights {
        kinds: Vec<Id>,
        count: UpTo<100_000>,
    },
    Creatures {
        kinds: Vec<Id>,
        count: UpTo<100_000>,
    },
    /// In one campaign.
    Outings(UpTo<60>),
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Handicap {
    pub id: Id,
    pub icon: String,
    /// The percent that it adds to the run's score.
    pub score: Percent,
    #[serde(default)]
    pub stats: Stats,
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    /// Triggers whose effects are the enemy's: `inflict` falls on the monster, and a zone hurts it.
    #[serde(default)]
    pub threats: Vec<Trigger>,
    /// Nothing hides the monster.
    #[serde(default)]
    pub no_hiding: bool,
    /// The percent of its gold that is taken each time that it sets out.
    #[serde(default)]
    pub tithe: UpTo<100>,
    /// The first defeat or retreat ends the campaign.
    #[serde(default)]
    pub one_life: bool,
}

/// What a campaign scores.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RunScoring {
    /// For each outing that is won, and for each kill in it.
    pub outing: UpTo<100_000>,
    pub kill: UpTo<1000>,
    pub victory: UpTo<1_000_000>,
    /// A victory earns `spare_minute` for each minute by which it beats `par_minutes`.
    pub par_minutes: UpTo<1000>,
    pub spare_minute: UpTo<10_000>,
    /// The percent of the score that counts on Easy, Normal and Hard.
    pub difficulty: [Percent; 3],
}

impl ChallengeRules {
    pub(super) fn load(files: &Files, combat: &CombatRules) -> Result<Self, FileError> {
        let rules = Self {
            forms: files.json(FORMS)?,
            handicaps: files.json(HANDICAPS)?,
            scoring: files.json("data/campaign/score.json")?,
        };
        combat.check_triggers(files, FORMS, rules.forms.iter().flat_map(|form| &form.triggers))?;
        let triggers = rules.handicaps.iter().flat_map(|one| one.triggers.iter().chain(&one.threats));
        combat.check_triggers(files, HANDICAPS, triggers)?;
        Ok(rules)
    }

    pub fn form(&self, id: &str) -> Option<&StartingForm> {
        self.forms.iter().find(|form| *form.id == *id)
    }

    pub fn handicap(&self, id: &str) -> Option<&Handicap> {
        self.handicaps.iter().find(|handicap| *handicap.id == *id)
    }

    /// The percent that these handicaps add to a score.
    pub fn bonus<'a>(&self, handicaps: impl IntoIterator<Item = &'a Id>) -> i32 {
        handicaps.into_iter().filter_map(|id| self.handicap(id)).map(|handicap| handicap.score.0).sum()
    }
}
