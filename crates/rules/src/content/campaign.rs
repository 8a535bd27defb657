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
pub const CHANGES: &str = "data/campaign/changes.json";
const MAP: &str = "data/campaign/map.json";

#[derive(Debug)]
pub struct CampaignRules {
    pub map: BoardMap,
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
    /// The gold for an outing of small, middling and great stakes, and the percent that each outing so far adds to it.
    pub rewards: [UpTo<5000>; 3],
    pub rewards_grow: UpTo<100>,
    /// The danger of an outing on the moor and in the crypt, by how many have been made. The last holds from then on.
    pub danger: Vec<[UpTo<100>; 2]>,
    /// The danger that the second moon adds. Each later one adds half as much as the last.
    #[serde(rename = "danger_a_cycle")]
    pub danger_per_cycle: UpTo<50>,
    pub risk: RiskScales,
    /// The Lamp makes a move after every so many outings, and it stays on the board for as long.
    pub lamp_moves_every: UpTo<60>,
    /// About how long a quest in the crypt takes.
    pub quest_minutes: UpTo<60>,
    pub descent: DescentTerms,
    /// The outings that a lost siege leaves to prepare in.
    pub respite: UpTo<12>,
    /// The percent of its danger that the siege loses each time it is lost, and the most that it can lose.
    pub siege_relief: UpTo<100>,
    #[serde(rename = "most_siege_relief")]
    pub max_siege_relief: UpTo<100>,
    pub relic_slots: UpTo<6>,
    /// About how long a shift takes, which the board shows.
    pub shift: Ticks,
    /// Those who never left the mine.
    #[serde(rename = "old_dwarves")]
    pub starting_dwarves: UpTo<12>,
    /// What each dwarf earns during an outing elsewhere.
    pub wage: Count,
    /// The percent more work that a coin buys for each dwarf.
    pub dwarf_labour: UpTo<100>,
    /// How deep the mine must go to break into each deeper crypt.
    pub deep_ways: Vec<u16>,
    /// The percent by which each purchase raises the next price of its kind, as each moon does too.
    pub prices_rise: Percent,
    pub prices: BTreeMap<Purchase, Points>,
}

/// The pressures above which an outing's risk is fair, high and deadly. Pressure is the enemies' health times their
/// damage, in percent of the same product for the monster.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RiskScales {
    pub moor: [Points; 3],
    pub captain: [Points; 3],
    pub crypt: [Points; 3],
    pub siege: [Points; 3],
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DescentTerms {
    /// It is on the board once so many outings have been made.
    pub opens_after: UpTo<60>,
    /// By so many levels than the easiest quest.
    pub starts_easier: UpTo<20>,
    /// From this floor down there is a way out beside every stair.
    pub first_way_out: UpTo<60>,
    /// The percent of the usual experience that its creatures give.
    pub experience: UpTo<100>,
    /// About how long a floor takes.
    pub minutes: UpTo<60>,
}

/// Where things are on the picture `map/land`, in its pixels.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BoardMap {
    /// By the id of a region, or `village`, `crypt`, `mine` or `lamp`.
    pub sites: BTreeMap<Id, (u16, u16)>,
    /// For the regions that have no site, in turn.
    pub spare_sites: Vec<(u16, u16)>,
    /// The way that the Lamp advances, from its seat to the village.
    pub road: Vec<(u16, u16)>,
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
            map: files.json(MAP)?,
            relics: files.json(RELICS)?,
            changes: files.json(CHANGES)?,
        };
        files.check_ids(
            CHANGES,
            rules.changes.iter().map(|change| &change.scene),
            &village.scenes,
            "scene",
        )?;
        if rules.map.road.len() < 2 {
            return Err(files.error(MAP, "road: it needs two points or more"));
        }
        combat.check_triggers(files, RELICS, rules.relics.values().flat_map(|relic| &relic.triggers))?;
        Ok(rules)
    }
}
