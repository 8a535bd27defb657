//! What the monster can do in any place, as each place tunes it.

use schemars::JsonSchema;
use serde::Deserialize;

use super::foe::Blow;
use super::units::{Length, Points, Ticks};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Strike {
    pub wind_up: Ticks,
    pub recovery: Ticks,
    pub blow: Blow,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fury {
    pub most: Points,
    pub per_second: Points,
    pub per_kill: Points,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ray {
    pub fury: Points,
    pub lasts: Ticks,
    pub range: Length,
    pub width: Length,
    pub damage: Points,
}
