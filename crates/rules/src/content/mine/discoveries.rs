//! What lies hidden in the mine, and the numbers of its dangers: `discoveries.json` and `hazards.json`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Building, GoodCounts, LightColor, MineRules};
use crate::content::units::{Points, Ticks, UpTo};
use crate::content::{FileError, Files, Id};

pub(super) const DISCOVERIES: &str = "data/mine/discoveries.json";
pub(super) const HAZARDS: &str = "data/mine/hazards.json";
/// In blocks, across and down.
pub const LARGEST_STAMP: (usize, usize) = (40, 24);

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DiscoveryKind {
    /// The least and the most blocks from the gate down to the stamp's last row, and across to its near side.
    pub depth: (UpTo<1000>, UpTo<1000>),
    pub across: (UpTo<5000>, UpTo<5000>),
    /// How many more lie anywhere across the world, as deep or up to twice as deep.
    #[serde(default)]
    pub more: UpTo<20>,
    pub hint: HintKind,
    /// Rows of letters. A space is rock, `.` is open, `~` is water, `^` is lava, and `*` is the prop's bottom left.
    pub stamp: Vec<String>,
    /// What its other letters stand for.
    #[serde(default)]
    pub key: BTreeMap<char, StampPart>,
    /// The block behind its open cells.
    pub wall: Option<Id>,
    /// What a dwarf opens to claim it. Without one, it is claimed once it has no guards.
    pub prop: Option<Id>,
    pub glow: Option<LightColor>,
    /// Its guards appear only when it is claimed, and no dwarf does that unless he is sent.
    #[serde(default)]
    pub ambush: bool,
    /// Its roof cracks as a dug one does.
    #[serde(default)]
    pub unsound: bool,
    /// They come in turn while a dwarf is inside, until its guards are dead or, if it has none, it is claimed.
    #[serde(default)]
    pub strikes: Vec<StrikeRule>,
    #[serde(default)]
    pub loot: GoodCounts,
    #[serde(default)]
    pub captives: UpTo<6>,
    #[serde(default)]
    pub unlocks: Vec<Building>,
    /// Claiming it reveals the ground for so many blocks around, and gives the hints of all within twice that.
    #[serde(default)]
    pub charts: UpTo<100>,
    /// In the campaign, claiming it opens a deeper crypt.
    #[serde(default)]
    pub opens_crypt: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum StampPart {
    Rock,
    Open,
    Water,
    Lava,
    Block(Id),
    Plant(Id),
    Guard(Id),
    /// By its bottom-left cell.
    Building(Building),
}

impl StampPart {
    pub fn is_solid(&self) -> bool {
        matches!(self, Self::Rock | Self::Block(_))
    }
}

/// How a discovery is sensed before it is seen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum HintKind {
    Glint,
    Draught,
    Knocking,
    Drip,
    Scratching,
    Whisper,
    Warmth,
    Rumble,
}

impl HintKind {
    pub const ALL: [Self; 8] = {
        use HintKind::*;
        [Glint, Draught, Knocking, Drip, Scratching, Whisper, Warmth, Rumble]
    };
}

/// A blow that marks the cells it will hit.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StrikeRule {
    pub kind: StrikeKind,
    /// In blocks.
    pub reach: UpTo<40>,
    pub warning: Ticks,
    pub damage: Points,
    /// The time from its landing to the next warning.
    pub rest: Ticks,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum StrikeKind {
    /// From the roof, to either side of a dwarf.
    Rockfall,
    /// From the floor, to either side of a dwarf.
    Darts,
    /// Along the floor, to either side of the first guard.
    Quake,
    /// From the first guard, towards a dwarf.
    Beam,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HazardRules {
    /// How long a dwarf lasts under water before he begins to drown.
    pub breath: Ticks,
    /// The damage of each in a second.
    pub drowning: Points,
    pub lava: Points,
    pub steam: Points,
    /// The damage of one block.
    pub falling_rock: Points,
    pub falling_sand: Points,
    pub roof_warning: Ticks,
    pub sand_warning: Ticks,
    /// The block that water makes of lava.
    pub quenched: Id,
    /// Dwarves sense a discovery from so many blocks away.
    pub hint_range: UpTo<200>,
}

impl DiscoveryKind {
    /// In blocks, across and down.
    pub fn size(&self) -> (i32, i32) {
        (self.stamp.first().map_or(0, String::len) as i32, self.stamp.len() as i32)
    }

    fn part_of(&self, letter: u8) -> Option<&StampPart> {
        match letter {
            b' ' => Some(&StampPart::Rock),
            b'.' | b'*' => Some(&StampPart::Open),
            b'~' => Some(&StampPart::Water),
            b'^' => Some(&StampPart::Lava),
            _ => self.key.get(&letter.into()),
        }
    }

    /// Counted from the stamp's top left. All beyond it is rock.
    pub fn part(&self, x: i32, y: i32) -> &StampPart {
        let letter = |x, y| self.stamp.get(y as usize)?.as_bytes().get(x as usize).copied();
        // The prop lies in whatever liquid is beside it.
        let beside = letter(x + 1, y).filter(|next| letter(x, y) == Some(b'*') && b"~^".contains(next));
        beside.or(letter(x, y)).and_then(|letter| self.part_of(letter)).unwrap_or(&StampPart::Rock)
    }

    pub fn prop_place(&self) -> Option<(i32, i32)> {
        self.stamp.iter().zip(0..).find_map(|(row, y)| Some((row.find('*')? as i32, y)))
    }

    pub fn has_guards(&self) -> bool {
        self.key.values().any(|part| matches!(part, StampPart::Guard(_)))
    }

    /// The error starts with the field at fault.
    fn check(&self, rules: &MineRules) -> Result<(), String> {
        let (width, height) = self.size();
        if width as usize > LARGEST_STAMP.0 || height as usize > LARGEST_STAMP.1 {
            return Err(format!("stamp: it is larger than {} by {}", LARGEST_STAMP.0, LARGEST_STAMP.1));
        }
        for (row, y) in self.stamp.iter().zip(0..) {
            let is_unknown = |&letter: &char| !letter.is_ascii() || self.part_of(letter as u8).is_none();
            let is_rim = |x| y == 0 || y == height - 1 || x == 0 || x == width - 1;
            if let Some(letter) = row.chars().find(is_unknown) {
                return Err(format!("stamp[{y}]: the key has no `{letter}`, or it is not ASCII"));
            } else if row.len() != width as usize {
                return Err(format!("stamp[{y}]: it is not {width} letters long like the first"));
            } else if (0..width).any(|x| is_rim(x) && !self.part(x, y).is_solid()) {
                return Err(format!("stamp[{y}]: the rim must be rock or blocks"));
            }
        }
        if (0..height).all(|y| (0..width).all(|x| self.part(x, y).is_solid())) {
            return Err("stamp: it has no open cell".into());
        }
        if self.prop.is_some() != self.prop_place().is_some() {
            return Err("stamp: it needs a `*` if it has a prop, and only then".into());
        }
        if self.ambush && self.prop.is_none() {
            return Err("ambush: it needs a prop".into());
        }
        for (field, least, most) in
            [("depth", self.depth.0.0, self.depth.1.0), ("across", self.across.0.0, self.across.1.0)]
        {
            if least > most {
                return Err(format!("{field}: the least comes first"));
            }
        }
        if let Some(building) =
            self.unlocks.iter().find(|&building| !rules.builds.contains_key::<Building>(building))
        {
            return Err(format!("unlocks: no building `{building}`"));
        }
        self.key.values().try_for_each(|part| match part {
            StampPart::Block(id) if !rules.blocks.contains_key(id) => Err(format!("key: no block `{id}`")),
            StampPart::Plant(id) if !rules.plants.contains_key(id) => Err(format!("key: no plant `{id}`")),
            StampPart::Guard(id) if !rules.raiders.contains_key(id) => Err(format!("key: no raider `{id}`")),
            StampPart::Building(id)
                if !rules.builds.contains_key::<Building>(id) || *id == Building::WALL =>
            {
                Err(format!("key: no building `{id}` that can stand in a room"))
            }
            _ => Ok(()),
        })
    }
}

pub(super) fn check(rules: &MineRules, files: &Files) -> Result<(), FileError> {
    files.check_ids(HAZARDS, [&rules.hazards.quenched], &rules.blocks, "block")?;
    for (id, kind) in &rules.discoveries {
        kind.check(rules).map_err(|cause| files.error(DISCOVERIES, format!("{id}.{cause}")))?;
        files.check_ids(DISCOVERIES, &kind.wall, &rules.blocks, "block")?;
        files.check_ids(DISCOVERIES, kind.loot.keys(), &rules.goods, "good")?;
    }
    Ok(())
}
