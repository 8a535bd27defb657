//! What can be built. A building does whatever its parts do, so a mod makes a new one by combining them.

use std::borrow::Borrow;
use std::collections::BTreeSet;
use std::fmt;
use std::ops::Deref;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{DefenceKind, GoodCounts, LightColor, Milestone};
use crate::content::Id;
use crate::content::units::{Percent, Ticks, UpTo};

/// No building is wider or taller than this, in blocks.
pub const LARGEST_BUILDING: i32 = 3;
const LONGEST_ID: usize = 32;

/// A key of `builds.json`. Unlike an [`Id`] it can be copied, as the commands and orders that hold it are.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
pub struct Building([u8; LONGEST_ID]);

impl Building {
    /// A colony starts with these.
    pub const LADDER: Self = Self::named("ladder");
    pub const STOCKPILE: Self = Self::named("stockpile");
    pub const TORCH: Self = Self::named("torch");
    /// The one building that becomes a block.
    pub const WALL: Self = Self::named("wall");

    /// For ids written in code. It panics at one that is too long.
    pub const fn named(id: &str) -> Self {
        let mut bytes = [0; LONGEST_ID];
        bytes.split_at_mut(id.len()).0.copy_from_slice(id.as_bytes());
        Self(bytes)
    }
}

impl TryFrom<String> for Building {
    type Error = String;

    fn try_from(id: String) -> Result<Self, String> {
        if (1..=LONGEST_ID).contains(&id.len()) && !id.contains('\0') {
            Ok(Self::named(&id))
        } else {
            Err(format!("a building's id has 1 to {LONGEST_ID} letters, unlike `{id}`"))
        }
    }
}

impl From<Building> for String {
    fn from(building: Building) -> Self {
        building.to_string()
    }
}

impl Deref for Building {
    type Target = str;

    fn deref(&self) -> &str {
        let length = self.0.iter().position(|&byte| byte == 0).unwrap_or(LONGEST_ID);
        str::from_utf8(&self.0[..length]).unwrap_or_default()
    }
}

impl Borrow<str> for Building {
    fn borrow(&self) -> &str {
        self
    }
}

impl fmt::Display for Building {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&**self, out)
    }
}

impl fmt::Debug for Building {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(&**self, out)
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Blueprint {
    pub cost: GoodCounts,
    #[serde(rename = "takes")]
    pub duration: Ticks,
    pub glow: Option<LightColor>,
    /// In blocks, across and up.
    pub size: (i32, i32),
    #[serde(default)]
    pub mount: BuildingMount,
    #[serde(default)]
    pub parts: BTreeSet<BuildingPart>,
    /// The building whose picture it borrows.
    pub sheet: Option<Id>,
    /// Its row among the things to build, and its place in that row.
    #[serde(default)]
    pub group: (BuildGroup, u8),
    /// What the colony must reach before it can build one.
    pub unlock: Option<Milestone>,
    /// It can be built over one of these, which is taken down.
    pub replaces: Option<Building>,
    pub crop: Option<CropRules>,
    /// The percent that it adds to the quality of its room.
    #[serde(default)]
    pub splendour: UpTo<50>,
    /// It spoils a quiet room that is nearer than so many blocks.
    #[serde(default)]
    pub noise: UpTo<12>,
    pub defence: Option<DefenceKind>,
    /// How long a door holds against raiders, in percent of `breach`.
    pub holds: Option<Percent>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum BuildGroup {
    Ways,
    Walls,
    #[default]
    Furniture,
    Land,
    Workshops,
    Machines,
}

impl BuildGroup {
    pub const ALL: [Self; 6] =
        [Self::Ways, Self::Walls, Self::Furniture, Self::Land, Self::Workshops, Self::Machines];
}

/// What grows by itself at a building, for dwarves to harvest.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CropRules {
    pub yields: GoodCounts,
    pub grows_in: Ticks,
    pub needs: Option<CropSite>,
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CropSite {
    Sky,
    /// No higher than the first hall.
    Depth,
    /// Within three blocks.
    Water,
}

/// What holds a building up.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum BuildingMount {
    #[default]
    Floor,
    /// It hangs on the wall behind it.
    Wall,
    /// It becomes a solid block.
    Block,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum BuildingPart {
    Ladder,
    Lift,
    /// It closes a room, and raiders must break it.
    Door,
    Floodgate,
    Prop,
    Pump,
    Trap,
    Stockpile,
    Bed,
    /// Dwarves eat and drink at it.
    Table,
    /// The squad drills at it.
    Dummy,
    Coffin,
    /// The trader calls at it.
    Market,
    /// It shows the ground around it.
    Sounder,
}

/// What the ground needs to know of a building, for quick looking up.
#[derive(Debug, Clone, Copy)]
pub struct BuildingShape {
    pub building: Building,
    pub size: (i32, i32),
    pub mount: BuildingMount,
    /// A bit for each.
    parts: u32,
}

impl BuildingShape {
    pub fn has(&self, part: BuildingPart) -> bool {
        self.parts >> part as u32 & 1 == 1
    }
}

impl Blueprint {
    pub fn has(&self, part: BuildingPart) -> bool {
        self.parts.contains(&part)
    }

    /// Whether it is built in columns, as a ladder is and a hatch is not.
    pub fn is_shaft(&self) -> bool {
        (self.has(BuildingPart::Ladder) || self.has(BuildingPart::Lift)) && !self.has(BuildingPart::Door)
    }

    pub fn shape(&self, building: Building) -> BuildingShape {
        let parts = self.parts.iter().map(|&part| 1 << part as u32).sum();
        BuildingShape { building, size: self.size, mount: self.mount, parts }
    }

    pub(super) fn check(&self, building: Building) -> Result<(), String> {
        let fits = |side| (1..=LARGEST_BUILDING).contains(&side);
        if !fits(self.size.0) || !fits(self.size.1) {
            Err(format!("{building}.size: each side is 1 to {LARGEST_BUILDING} blocks"))
        } else if (self.mount == BuildingMount::Block) != (building == Building::WALL) {
            Err(format!("{building}.mount: the wall becomes a block, and nothing else does"))
        } else if building == Building::WALL && self.size != (1, 1) {
            Err(format!("{building}.size: a wall is one block"))
        } else if building == Building::STOCKPILE && !self.has(BuildingPart::Stockpile) {
            Err(format!("{building}.parts: the colony starts with this as its stockpile"))
        } else {
            Ok(())
        }
    }
}
