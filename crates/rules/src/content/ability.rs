//! What the monster can do in any place, as each place tunes it.

use schemars::JsonSchema;
use serde::Deserialize;

use super::enemy::Blow;
use super::units::{Length, Points, Ticks};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MeleeAttack {
    pub wind_up: Ticks,
    pub recovery: Ticks,
    pub blow: Blow,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FuryRules {
    #[serde(rename = "most")]
    pub max: Points,
    pub per_second: Points,
    pub per_kill: Points,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RayRules {
    #[serde(rename = "fury")]
    pub cost: Points,
    #[serde(rename = "lasts")]
    pub duration: Ticks,
    pub range: Length,
    pub width: Length,
    pub damage: Points,
}
