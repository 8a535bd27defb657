//! The kinds of ground.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What lies at one corner of the tile grid, from the lowest layer to the highest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Terrain {
    Deep,
    Water,
    Sand,
    Dirt,
    Grass,
    Heath,
}

impl Terrain {
    pub const ALL: [Self; 6] = [Self::Deep, Self::Water, Self::Sand, Self::Dirt, Self::Grass, Self::Heath];

    pub fn is_wet(self) -> bool {
        self <= Self::Water
    }
}
