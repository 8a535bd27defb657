//! What makes one dwarf unlike the next: `data/mine/dwarves.json`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::stat::Amount;
use crate::content::units::{Percent, Ticks, UpTo};
use crate::content::{FileError, Files, Id};

const DWARVES: &str = "data/mine/dwarves.json";
const MAX_LEVELS: usize = 9;

pub type DwarfStats = BTreeMap<DwarfStat, Amount>;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PeopleRules {
    pub traits_each: UpTo<3>,
    pub traits: BTreeMap<Id, TraitKind>,
    /// Harm that leaves a dwarf under this percent of his health injures him, and under half of it, again.
    pub injured_below: UpTo<100>,
    pub injuries: BTreeMap<Id, InjuryKind>,
    /// How fast injuries mend in a bed, in percent.
    pub bed_rest: Percent,
    /// The time at work that each level of a skill takes, counted from none.
    pub skill_levels: Vec<Ticks>,
    /// The percent that a level adds to the speed of its work, or to damage.
    pub skill_bonus: Percent,
    pub mood: MoodRules,
}

/// What traits and injuries change. Each is a percent added, unless it says otherwise.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum DwarfStat {
    /// The speed of all work.
    Work,
    Damage,
    Walk,
    Health,
    Learning,
    /// How fast each need grows.
    Hunger,
    Thirst,
    Tiredness,
    Carrying,
    Breath,
    /// Taken off the percent of health under which he runs. Above 0 he goes for raiders unasked; below 0 he will not
    /// join the squad.
    Courage,
    /// Health a second for the hurt dwarves near him.
    Nursing,
    /// Points of mood for the dwarves near him.
    Cheer,
    /// Points of his own mood.
    Mood,
    /// The speed of one kind of work.
    Building,
    Felling,
    Crafting,
    /// What a harvest yields.
    Harvest,
}

/// When a trait holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Situation {
    Night,
    Outdoors,
    /// Forty blocks or more under the gate.
    Deep,
    /// With no other dwarf within six blocks.
    Alone,
    /// Under half of his health.
    Wounded,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TraitKind {
    /// No dwarf has two traits of one group.
    pub group: Option<Id>,
    #[serde(default)]
    pub stats: DwarfStats,
    /// What is added in each situation.
    #[serde(default)]
    pub when: BTreeMap<Situation, DwarfStats>,
    /// How strongly he feels each reason for his mood, in percent.
    #[serde(default)]
    pub feels: BTreeMap<Id, Percent>,
}

/// What can hurt a dwarf.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Harm {
    Enemy,
    Hunger,
    Drowning,
    Lava,
    CaveIn,
    Trap,
    /// On a grave from before causes were kept.
    #[default]
    Unknown,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct InjuryKind {
    pub from: Vec<Harm>,
    pub lasts: Ticks,
    pub stats: DwarfStats,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MoodRules {
    /// The mood of a dwarf with no reason for any other.
    pub base: UpTo<100>,
    /// Under this mood he stops work now and then, for `sulk_lasts` in every `sulk_every`.
    pub sulks_below: UpTo<100>,
    pub sulk_lasts: Ticks,
    pub sulk_every: Ticks,
    /// The reasons that the rules give by themselves. Meals and rooms bring their own amounts.
    pub reasons: BTreeMap<Id, MoodReason>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MoodReason {
    pub mood: Amount,
    pub lasts: Ticks,
}

impl PeopleRules {
    pub(super) fn load(files: &Files) -> Result<Self, FileError> {
        let rules: Self = files.json(DWARVES)?;
        if rules.skill_levels.len() > MAX_LEVELS || !rules.skill_levels.is_sorted() {
            let cause = format!("skill_levels: there may be up to {MAX_LEVELS}, each longer than the last");
            return Err(files.error(DWARVES, cause));
        }
        Ok(rules)
    }
}
