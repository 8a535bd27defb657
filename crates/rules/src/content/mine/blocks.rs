//! What the ground is made of, and what grows in it.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{GoodCounts, LightColor};
use crate::content::Id;
use crate::content::units::Ticks;

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BlockKind {
    /// How long it takes to dig with the poorest pick.
    #[serde(rename = "takes")]
    pub duration: Ticks,
    /// The least pick that bites, from 0.
    #[serde(default)]
    pub pick: u8,
    /// With nothing to yield, it cannot be dug.
    pub yields: Option<Id>,
    /// It lies in other rock, which stays as the wall behind it.
    #[serde(default)]
    pub ore: bool,
    /// Grass grows on it.
    #[serde(default)]
    pub turf: bool,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PlantKind {
    pub grows_in: Ticks,
    #[serde(rename = "takes")]
    pub harvest_time: Ticks,
    pub yields: GoodCounts,
    pub glow: Option<LightColor>,
}
