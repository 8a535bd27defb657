//! The village as the siege is fought in it.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::prop::PropKinds;
use super::region::Undergrowth;
use super::units::{Length, TILE, UpTo};
use super::{FileError, Files, Id, Terrain};

pub(super) const SIEGE_MAP: &str = "data/moor/siege_map.json";

/// Tiles along x and y, from the map's top corner.
pub type MapSpot = [Length; 2];

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SiegeMap {
    /// What each letter of `rows` stands for.
    pub key: BTreeMap<char, MapCell>,
    /// A letter for the top corner of each tile: x runs along a row, and y down them. All beyond is deep water.
    pub rows: Vec<String>,
    /// As a region's: the file in `data/terrain` that has its ground, and the small plants on that.
    pub ground: Option<Id>,
    pub undergrowth: Vec<Undergrowth>,
    pub props: Vec<MapProp>,
    pub buildings: Vec<BuildingPlan>,
    pub start: MapSpot,
    /// Where buckets are filled.
    pub well: MapSpot,
    pub ballista: MapSpot,
    /// Where the knights come from: always by the road, and by the back ways unless a palisade shuts them.
    pub road: MapSpot,
    pub back_ways: Vec<MapSpot>,
    /// The mine's traps are laid on these, in order.
    pub traps: Vec<MapSpot>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MapCell {
    pub terrain: Terrain,
    pub prop: Option<Id>,
    /// The prop stands a little off its corner, as a tree does.
    #[serde(default)]
    pub scattered: bool,
    /// The prop is there only with this.
    pub with: Option<Preparation>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MapProp {
    pub prop: Id,
    pub at: MapSpot,
    pub with: Option<Preparation>,
    /// The reach of its light, which is only for the eye.
    pub shines: Option<Length>,
}

/// Something that the village may or may not have.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Preparation {
    Palisade,
    /// A palisade whose back ways the Lamp has not learnt of.
    ShutWays,
    Feast,
    Weapons,
}

/// The text `siege.building.ID` names it.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BuildingPlan {
    pub id: Id,
    /// Its first frame is the building, and its second the ruin.
    pub sheet: String,
    pub at: MapSpot,
    /// The prop that blocks its ground.
    pub walls: Id,
    /// Where it is set alight, and put out.
    pub door: MapSpot,
    /// Pixels from the ground to its eaves, where the flames sit.
    pub eaves: UpTo<200>,
}

impl SiegeMap {
    const LARGEST: usize = 64;

    /// Tiles along each side.
    pub fn size(&self) -> usize {
        self.rows.iter().map(|row| row.chars().count()).chain([self.rows.len()]).max().unwrap_or(0)
    }

    pub fn cell(&self, x: usize, y: usize) -> Option<&MapCell> {
        self.key.get(&self.rows.get(y)?.chars().nth(x)?)
    }

    pub fn building(&self, id: &Id) -> Option<&BuildingPlan> {
        self.buildings.iter().find(|plan| plan.id == *id)
    }

    pub(super) fn is_dry(&self, spot: MapSpot) -> bool {
        let [x, y] = spot.map(|part| ((part.0 + TILE / 2) / TILE) as usize);
        self.cell(x, y).is_some_and(|cell| !cell.terrain.is_wet())
    }

    pub(super) fn check(&self, files: &Files, props: &PropKinds) -> Result<(), FileError> {
        let placed =
            self.props.iter().map(|placed| &placed.prop).chain(self.buildings.iter().map(|plan| &plan.walls));
        files.check_ids(
            SIEGE_MAP,
            self.key.values().flat_map(|cell| &cell.prop).chain(placed),
            props,
            "prop",
        )?;
        let unknown =
            self.rows.iter().flat_map(|row| row.chars()).find(|letter| !self.key.contains_key(letter));
        let single =
            [("start", self.start), ("well", self.well), ("ballista", self.ballista), ("road", self.road)];
        let mut spots = (single.into_iter())
            .chain(self.back_ways.iter().map(|&way| ("back_ways", way)))
            .chain(self.buildings.iter().map(|plan| ("buildings", plan.door)));
        if let Some(ground) =
            self.ground.as_ref().filter(|ground| !files.exists(&format!("data/terrain/{ground}.json")))
        {
            return Err(files.error(SIEGE_MAP, format!("ground: `{ground}` has no file in data/terrain")));
        }
        let fault = match (unknown, spots.find(|&(_, spot)| !self.is_dry(spot))) {
            _ if self.size() > Self::LARGEST => format!("rows: more than {} tiles a side", Self::LARGEST),
            (Some(letter), _) => format!("rows: the letter `{letter}` is not in the key"),
            (_, Some((field, [x, y]))) => {
                format!("{field}: {}, {} is not on dry land", x.in_tiles(), y.in_tiles())
            }
            (None, None) => return Ok(()),
        };
        Err(files.error(SIEGE_MAP, fault))
    }
}
