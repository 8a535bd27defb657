//! What the ground is made of, and what grows in it.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{GoodCounts, LightColor};
use crate::content::Id;
use crate::content::units::{Ticks, UpTo};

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
    /// It falls when the ground under it is opened.
    #[serde(default)]
    pub falls: bool,
    /// The widest roof that it makes without a prop, in blocks.
    #[serde(default = "span_of_stone")]
    pub span: UpTo<200>,
}

fn span_of_stone() -> UpTo<200> {
    UpTo(22)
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
