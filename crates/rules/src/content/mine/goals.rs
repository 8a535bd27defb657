//! What the colony works toward.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Building;
use crate::content::Id;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MineGoal {
    pub id: Id,
    pub aim: GoalKind,
    pub count: u16,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum GoalKind {
    Dig,
    Depth,
    Repel,
    Build(Building),
    Make(Id),
}
