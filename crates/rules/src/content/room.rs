//! Designed rooms, which are mixed in with the generated ones: `data/crypt/rooms.json`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Id;
use super::theme::Weight;
use super::units::{Points, UpTo};

pub(super) const ROOMS: &str = "data/crypt/rooms.json";
/// A plan is laid in the middle of its room, with bare floor all round, so it can never bar the way.
const SIDES: [usize; 3] = [5, 7, 9];
/// All the signs that a plan may use. `docs/crypt.md` says what each stands for.
const LEGEND: &str = ".#istkhamcuox^vw*rbg$%!@&<>+=123456el";

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RoomDesign {
    pub role: RoomRole,
    /// How often it is met. A level has no design twice.
    #[serde(default)]
    pub weight: Weight,
    /// The themes that it belongs to. With none, it belongs to all.
    #[serde(default)]
    pub themes: Vec<Id>,
    pub rows: Vec<String>,
    /// The packs that come, one after another, while it is sealed. `any` is one of the theme's.
    #[serde(default)]
    pub waves: Vec<Id>,
    /// What its altar asks.
    pub price: Option<Price>,
    /// What each of its crystals needs, in reading order.
    #[serde(default)]
    pub crystals: Vec<CrystalNeed>,
    /// The magic items in each of its caged chests.
    #[serde(default)]
    pub reward: UpTo<12>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum RoomRole {
    /// It seals when the monster enters, until its waves are beaten.
    Arena,
    Traps,
    /// Its altar opens its caged chests, once the price is paid and any waves are beaten.
    Vault,
    /// A dead end behind a false wall.
    Secret,
    Merchant,
    /// Its caged chests open when all its crystals are lit.
    Puzzle,
    /// The last room of a level that has a boss. It seals until the boss is dead.
    Lair,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Price {
    /// For each level of the floor.
    Gold(Points),
    /// In percent of full health.
    Health(UpTo<99>),
    Curse(Id),
}

/// A colour is made by the lamps near the crystal, added together.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CrystalNeed {
    /// The ray, by way of every mirror in the room.
    Beam,
    Red,
    Green,
    Blue,
    Yellow,
    Violet,
    Cyan,
    White,
}

impl CrystalNeed {
    /// Whether it has red, green and blue in it.
    pub fn channels(self) -> [bool; 3] {
        let bits = [0b111, 0b100, 0b010, 0b001, 0b110, 0b101, 0b011, 0b111][self as usize];
        [4, 2, 1].map(|bit| bits & bit != 0)
    }
}

impl RoomDesign {
    /// Of its plan, in tiles.
    pub fn size(&self) -> (i32, i32) {
        (self.rows[0].len() as i32, self.rows.len() as i32)
    }

    /// Each sign, with its offset from the middle, in reading order.
    pub fn signs(&self) -> impl Iterator<Item = ((i32, i32), char)> {
        let (width, height) = self.size();
        let rows = (-height / 2..).zip(&self.rows);
        rows.flat_map(move |(y, row)| (-width / 2..).zip(row.chars()).map(move |(x, sign)| ((x, y), sign)))
    }

    pub fn suits(&self, theme: &Id) -> bool {
        self.themes.is_empty() || self.themes.contains(theme)
    }

    pub(super) fn check(&self, packs: &BTreeMap<Id, Pack>) -> Result<(), String> {
        let width = self.rows.first().map_or(0, |row| row.chars().count());
        if let Some(sign) = self.rows.iter().flat_map(|row| row.chars()).find(|&sign| !LEGEND.contains(sign))
        {
            return Err(format!("rows: {sign} is not one of {LEGEND}"));
        }
        if !SIDES.contains(&width)
            || !SIDES.contains(&self.rows.len())
            || self.rows.iter().any(|row| row.len() != width)
        {
            return Err("rows: there must be 5, 7 or 9, all of one length of 5, 7 or 9".into());
        }
        if self.signs().any(|((x, y), sign)| sign == '#' && x.abs() <= 1 && y.abs() <= 1) {
            return Err("rows: no wall may stand in the middle nine tiles".into());
        }
        if self.signs().filter(|(_, sign)| *sign == '+').count() != self.crystals.len() {
            return Err("crystals: there must be one for each + in the rows".into());
        }
        match self.waves.iter().find(|&wave| **wave != *Pack::ANY && !packs.contains_key(wave)) {
            Some(wave) => Err(format!("waves: no pack `{wave}`")),
            None => Ok(()),
        }
    }
}

/// Creatures that are met together: `data/crypt/packs.json`.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    /// How often it is met in each theme.
    #[serde(default)]
    pub weights: BTreeMap<Id, Weight>,
    /// There is one of each of these.
    #[serde(default)]
    pub leaders: Vec<Id>,
    /// These are repeated in turn, until the room is full.
    pub followers: Vec<Id>,
}

impl Pack {
    pub const ANY: &str = "any";

    pub fn members(&self) -> impl Iterator<Item = &Id> {
        self.leaders.iter().chain(self.followers.iter().cycle())
    }
}
