//! How a line is said, which its speaker's portrait and voice show.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// In the order of the rows of a portrait's sheet.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mood {
    #[default]
    Calm,
    Glad,
    Cross,
    Sad,
    Shocked,
}
