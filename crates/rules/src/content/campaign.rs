//! The course of the campaign, its relics, and how the village changes: the files of `data/campaign/`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::combat::CombatRules;
use super::perk::Trigger;
use super::units::{Count, Percent, Points, Ticks, UpTo};
use super::village::{Condition, VillageRules};
use super::{FileError, Files, Id, Stats};

const RELICS: &str = "data/campaign/relics.json";
const CHANGES: &str = "data/campaign/changes.json";

#[derive(Debug)]
pub struct CampaignRules {
    pub tuning: CampaignTuning,
    pub relics: BTreeMap<Id, RelicKind>,
    pub changes: Vec<VillageChange>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CampaignTuning {
    pub outings: UpTo<60>,
    /// The percent of its gold that the monster drops when it is beaten.
    pub defeat_costs: UpTo<100>,
    /// The gold for an outing of each risk, and the percent that each outing so far adds to it.
    pub rewards: [UpTo<5000>; 3],
    pub rewards_grow: UpTo<100>,
    /// The danger of an outing on the moor and in the crypt, by how many have been made. The last holds from then on.
    pub danger: Vec<[UpTo<100>; 2]>,
    /// The danger that each new game adds.
    #[serde(rename = "danger_a_cycle")]
    pub danger_per_cycle: UpTo<50>,
    pub relic_slots: UpTo<6>,
    pub shift: Ticks,
    /// Those who never left the mine.
    #[serde(rename = "old_dwarves")]
    pub starting_dwarves: UpTo<12>,
    /// What each dwarf earns during an outing elsewhere.
    pub wage: Count,
    /// How deep the mine must go to break into each deeper crypt.
    pub deep_ways: Vec<u16>,
    /// The percent by which each purchase raises the next price of its kind.
    pub prices_rise: Percent,
    pub prices: BTreeMap<Purchase, Points>,
}

/// What gold can buy besides gear: three works against the siege, and what the other places give.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Purchase {
    Palisade,
    Ballista,
    Feast,
    Dwarf,
    Relic,
    Mutation,
    DeepWay,
}

impl Purchase {
    /// The village's flag for a work that is built once.
    pub fn flag(self) -> Option<&'static str> {
        match self {
            Self::Palisade => Some("palisade"),
            Self::Ballista => Some("ballista"),
            Self::Feast => Some("feast"),
            _ => None,
        }
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RelicKind {
    pub icon: String,
    #[serde(default)]
    pub stats: Stats,
    #[serde(default)]
    pub triggers: Vec<Trigger>,
}

/// Something that stands in a scene once the campaign has brought it about.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct VillageChange {
    pub scene: Id,
    pub at: (u16, u16),
    pub shows: String,
    #[serde(default)]
    pub facing: u8,
    #[serde(rename = "if")]
    pub conditions: Vec<Condition>,
}

impl CampaignRules {
    pub fn load(files: &Files, village: &VillageRules, combat: &CombatRules) -> Result<Self, FileError> {
        let rules = Self {
            tuning: files.json("data/campaign/course.json")?,
            relics: files.json(RELICS)?,
            changes: files.json(CHANGES)?,
        };
        files.check_ids(
            CHANGES,
            rules.changes.iter().map(|change| &change.scene),
            &village.scenes,
            "scene",
        )?;
        combat.check_triggers(files, RELICS, rules.relics.values().flat_map(|relic| &relic.triggers))?;
        Ok(rules)
    }
}
