//! The siege of the village.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::Id;
use super::effect::Shot;
use super::moor::PerDay;
use super::units::{Count, Percent, Points, Ticks};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SiegeRules {
    /// The daylight that is left when it begins.
    pub last_light: Ticks,
    /// The kinds of knight that the Marshal is, one after another.
    #[serde(rename = "guises")]
    pub boss_phases: Vec<Id>,
    pub wave: PerDay,
    pub wave_every: Ticks,
    #[serde(rename = "most_knights")]
    pub max_knights: Count,
    /// So many of each wave.
    pub palisade_stops: Count,
    #[serde(rename = "most_dwarves")]
    pub max_dwarves: Count,
    pub axe_damage: Points,
    /// The share of a blow that the Marshal takes while he recovers from an attack, and at other times.
    #[serde(rename = "harm_off_guard")]
    pub damage_off_guard: Percent,
    #[serde(rename = "harm_on_guard")]
    pub damage_on_guard: Percent,
    pub bolt: Shot,
    pub bolt_every: Ticks,
    /// What comes of leaving each objective undone. The text `siege.undone.ID` tells the player.
    pub undone: BTreeMap<Id, Setback>,
}

/// The price of an objective left undone. It is paid once for each time, up to `most`.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Setback {
    pub most: Count,
    /// More knights in each wave.
    #[serde(default)]
    pub wave: Count,
    /// A kind of knight that comes with every other raid, to fire a house.
    pub raider: Option<Id>,
    /// A kind of knight that comes once, with the Marshal.
    pub champion: Option<Id>,
    /// Fires that are lit on each of the Marshal's grounds.
    #[serde(default)]
    pub braziers: Count,
    /// Residents who take no part.
    #[serde(default)]
    pub absent: Count,
    /// Raiders get in by the back ways, palisade or not.
    #[serde(default)]
    pub opens_ways: bool,
}
