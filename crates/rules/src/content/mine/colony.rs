//! How the colony starts, and its timings.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{GoodCounts, RaidRules};
use crate::content::Id;
use crate::content::units::{Count, Points, Ticks, UpTo};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ColonyRules {
    pub dwarves: UpTo<12>,
    pub names: UpTo<200>,
    pub stock: GoodCounts,
    /// The block that a wall is made of, the one under the world, and the good that wins the game.
    pub wall: Id,
    pub bedrock: Id,
    pub prize: Id,
    pub day: Ticks,
    pub pace: StepTimes,
    /// How long a meal, a drink and a sleep each last a dwarf.
    pub lasts: [Ticks; 3],
    pub health: Points,
    pub damage: Points,
    pub carries: Count,
    pub crop: GoodCounts,
    pub crop_grows_in: Ticks,
    /// How many dwarves will settle in a colony with no rooms.
    pub draws: UpTo<24>,
    pub newcomer_every: Ticks,
    pub raids: RaidRules,
}

/// The time of one step.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StepTimes {
    pub walk: Ticks,
    pub ladder: Ticks,
    pub lift: Ticks,
    pub scramble: Ticks,
    pub jump: Ticks,
    pub fall: Ticks,
}
