//! Who raids the colony, and when.

use schemars::JsonSchema;
use serde::Deserialize;

use super::GoodCounts;
use crate::content::units::{Count, Percent, Points, Ticks, UpTo};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RaiderKind {
    pub health: Points,
    pub damage: Points,
    /// In blocks.
    pub reach: UpTo<4>,
    /// The percent of a dwarf's time that a step takes it.
    pub slowness: Percent,
    /// It comes through the rock, and not over the ground.
    #[serde(default)]
    pub burrows: bool,
    /// How much of a raid's strength it uses up.
    #[serde(rename = "worth")]
    pub spawn_cost: Count,
    #[serde(default)]
    pub loot: GoodCounts,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RaidRules {
    pub first: Ticks,
    pub every: Ticks,
    pub warning: Ticks,
    /// Raiders give up after this long.
    #[serde(rename = "patience")]
    pub duration: Ticks,
    pub strength: Count,
    pub growth: Count,
    /// Burrowers gain a point of strength for so many blocks of the colony's depth.
    #[serde(rename = "depth_a_point")]
    pub depth_per_point: Count,
    /// How long a wall or a door holds.
    pub breach: Ticks,
    pub trap_damage: Points,
    pub trap_resets_in: Ticks,
}
