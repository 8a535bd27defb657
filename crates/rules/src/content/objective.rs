//! What an outing on the moor is for: `data/moor/objectives.json`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::units::UpTo;
use super::{FileError, Files, Id};

const OBJECTIVES: &str = "data/moor/objectives.json";

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Objective {
    /// The first act of the campaign that offers it.
    pub act: UpTo<3>,
    /// About how long it takes to win.
    pub minutes: UpTo<60>,
}

impl Objective {
    /// That of an outing which names none.
    pub const DEFAULT: &str = "dawn";
}

pub(super) fn load(files: &Files) -> Result<BTreeMap<Id, Objective>, FileError> {
    let objectives = files.json(OBJECTIVES)?;
    files.check_ids(OBJECTIVES, [&Objective::DEFAULT.into()], &objectives, "objective")?;
    Ok(objectives)
}
