//! What makes an enclosed space a room, and what the room is good for: `data/mine/rooms.json`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Building, DwarfStats};
use crate::content::Id;
use crate::content::units::{Percent, UpTo};

/// A space of more blocks than this is no room.
pub const LARGEST_ROOM: i32 = 120;

/// A room is of the first kind in the list that it has the furniture and the size for.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FortRoomKind {
    pub id: Id,
    pub needs: BTreeMap<Building, u8>,
    /// The least number of open blocks.
    pub size: UpTo<LARGEST_ROOM>,
    /// The percent added to the speed of crafting, sleeping and drilling in it.
    #[serde(default)]
    pub speed: Percent,
    /// How many more each batch of food or drink makes.
    #[serde(default)]
    pub extra: UpTo<9>,
    /// What a dwarf has for a while after he uses it.
    #[serde(default)]
    pub mood: UpTo<50>,
    #[serde(default)]
    pub stats: DwarfStats,
    /// How many more dwarves will settle in the colony for it.
    #[serde(default)]
    pub draws: UpTo<24>,
    /// Noise halves its quality.
    #[serde(default)]
    pub quiet: bool,
    /// The dead are laid in its coffins, which ends the others' grief.
    #[serde(default)]
    pub consoles: bool,
}
