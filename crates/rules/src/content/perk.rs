//! What a build is made of. Mutations, lineages, skills and relics each give stats and triggers.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::combat::CombatRules;
use super::effect::Effect;
use super::units::{Percent, Ticks, UpTo};
use super::{FileError, Files, Id, Stats};

const MUTATIONS: &str = "data/mutations.json";
const LINEAGES: &str = "data/lineages.json";
pub const TOP_RANK: u8 = 3;

/// Effects that come of their own accord.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    pub on: Occasion,
    /// All must hold.
    #[serde(default, rename = "if")]
    pub conditions: Vec<TriggerCondition>,
    pub chance: Option<UpTo<100>>,
    /// The triggers of one mutation, skill or relic share their cooldown.
    #[serde(default)]
    pub cooldown: Ticks,
    pub effects: Vec<Effect>,
}

/// Where an occasion is about an enemy, the effects are aimed at that enemy.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    /// Any strike is made, a finisher is made, the eye's power is used, or an ability is used.
    Strike,
    Finisher,
    Power,
    Ability,
    /// One of those hits an enemy. It comes once for each.
    StrikeHit,
    FinisherHit,
    PowerHit,
    AbilityHit,
    /// The first attack out of hiding hits an enemy.
    Ambush,
    Kill,
    /// A dodge begins, or ends.
    Dodge,
    Landing,
    /// A dodge leaves an enemy's attack at the last moment.
    CloseCall,
    /// An attack is blocked or avoided.
    Block,
    Hurt,
    Hide,
    /// A flame is put out.
    Douse,
    /// Meat is eaten or a potion is drunk.
    Feed,
    /// Night falls, or a level of the crypt is entered.
    Dusk,
    Second,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TriggerCondition {
    /// The monster has this status.
    Has(Id),
    Lacks(Id),
    /// The enemy has this status.
    EnemyHas(Id),
    /// In percent of full health.
    HealthBelow(UpTo<100>),
    EnemyHealthBelow(UpTo<100>),
    InDark,
    InLight,
    /// In the crypt it always holds.
    AtNight,
    Hidden,
}

impl TriggerCondition {
    pub(super) fn status(&self) -> Option<&Id> {
        if let Self::Has(status) | Self::Lacks(status) | Self::EnemyHas(status) = self {
            Some(status)
        } else {
            None
        }
    }
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Perk {
    pub stats: Stats,
    pub triggers: Vec<Trigger>,
}

/// A part of the body. Each takes one mutation.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum BodySlot {
    Eye,
    Jaws,
    Arms,
    Hide,
    Legs,
    #[default]
    Heart,
}

impl BodySlot {
    pub const ALL: [Self; 6] = [Self::Eye, Self::Jaws, Self::Arms, Self::Hide, Self::Legs, Self::Heart];
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct MutationKind {
    #[serde(default)]
    pub slot: BodySlot,
    pub lineage: Option<Id>,
    /// Each rank makes their damage, healing, fury and chance half as great again as the first rank's.
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    /// What each rank after the first adds.
    #[serde(default)]
    pub per_rank: Stats,
    /// What the top rank adds besides.
    #[serde(default)]
    pub mastery: Perk,
    /// Every other key is a stat.
    #[serde(flatten)]
    pub stats: Stats,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lineage {
    /// The ramp of `assets/palette.json` that the hide takes.
    pub ramp: Id,
    pub bonuses: Vec<LineageBonus>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LineageBonus {
    /// How many of the lineage's mutations must be worn.
    pub worn: UpTo<6>,
    #[serde(default)]
    pub stats: Stats,
    #[serde(default)]
    pub triggers: Vec<Trigger>,
}

/// How strong a mutation's triggers are at `rank`.
pub fn power_at(rank: u8) -> Percent {
    UpTo(50 + 50 * i32::from(rank.clamp(1, TOP_RANK)))
}

pub(super) fn load_lineages(files: &Files, combat: &CombatRules) -> Result<BTreeMap<Id, Lineage>, FileError> {
    let lineages: BTreeMap<Id, Lineage> = files.json(LINEAGES)?;
    let bonuses = lineages.values().flat_map(|lineage| &lineage.bonuses);
    combat.check_triggers(files, LINEAGES, bonuses.flat_map(|bonus| &bonus.triggers))?;
    Ok(lineages)
}

pub(super) fn load_mutations(
    files: &Files,
    combat: &CombatRules,
    lineages: &BTreeMap<Id, Lineage>,
) -> Result<BTreeMap<Id, MutationKind>, FileError> {
    let kinds: BTreeMap<Id, MutationKind> = files.json(MUTATIONS)?;
    files.check_ids(
        MUTATIONS,
        kinds.values().filter_map(|kind| kind.lineage.as_ref()),
        lineages,
        "lineage",
    )?;
    let triggers = kinds.values().flat_map(|kind| kind.triggers.iter().chain(&kind.mastery.triggers));
    combat.check_triggers(files, MUTATIONS, triggers)?;
    Ok(kinds)
}
