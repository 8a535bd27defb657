//! What stands on the moor: the kinds of prop, and the landmarks that are built of them.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::units::{Degrees, Length, TILE, Ticks, UpTo};
use super::{FileError, Files, Id};

pub const PROPS: &str = "data/moor/props.json";
pub const LANDMARKS: &str = "data/moor/landmarks.json";

pub type PropKinds = BTreeMap<Id, PropKind>;

/// A step over the ground along x and y, written in tiles.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(try_from = "[f64; 2]")]
pub struct GroundOffset {
    pub x: i32,
    pub y: i32,
}

impl TryFrom<[f64; 2]> for GroundOffset {
    type Error = String;
    fn try_from(tiles: [f64; 2]) -> Result<Self, String> {
        const FURTHEST: f64 = 8.0;
        if let Some(far) = tiles.iter().find(|part| part.abs() > FURTHEST) {
            return Err(format!("{far} is outside -{FURTHEST} to {FURTHEST} tiles"));
        }
        let [x, y] = tiles.map(|part| (part * f64::from(TILE)).round() as i32);
        Ok(Self { x, y })
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PropKind {
    /// With none, it only takes up room, and something else draws it.
    pub sheet: Option<Id>,
    /// Its sheet's frames are a loop in the wind, and its rows the variants. Otherwise the frames are the variants.
    #[serde(default)]
    pub sways: bool,
    /// The circles that it blocks. A wall is a row of them.
    #[serde(default)]
    pub obstacles: Vec<PropObstacle>,
    /// It hides whatever is this near.
    pub cover: Option<Length>,
    /// Its colour on the map.
    pub map: Option<[u8; 3]>,
    /// How it burns, in a region where fire spreads.
    pub burns: Option<Fuel>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PropObstacle {
    /// From the prop's base.
    #[serde(default)]
    pub at: GroundOffset,
    pub radius: Length,
    /// It stops missiles and rays as well as feet.
    #[serde(default)]
    pub tall: bool,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fuel {
    pub lasts: Ticks,
    /// It sets light to whatever burns within this distance.
    pub spreads: Length,
    /// The sheet of what is left. That still blocks the way, but hides nothing.
    pub remains: Id,
}

/// A group of props that the generator sets down whole. Every place is counted from its site.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Landmark {
    pub ring: Option<PropRing>,
    #[serde(default)]
    pub props: Vec<LandmarkProp>,
    pub brazier: Option<GroundOffset>,
    /// Where a flock of sheep starts.
    pub flock: Option<GroundOffset>,
    /// Nothing grows this near its `middle`.
    pub clears: Length,
    #[serde(default)]
    pub middle: GroundOffset,
}

/// Props round the site, turned at random.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PropRing {
    pub prop: Id,
    pub count: UpTo<24>,
    pub radius: Length,
    /// The angle from one to the next.
    pub apart: Degrees,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LandmarkProp {
    pub prop: Id,
    #[serde(default)]
    pub at: GroundOffset,
}

impl PropKind {
    /// No obstacle, cover or fire reaches further, so a search for one can stop there.
    pub const MAX_REACH: Length = Length::tiles(3.0);
}

impl Landmark {
    pub fn prop_ids(&self) -> impl Iterator<Item = &Id> {
        self.ring.iter().map(|ring| &ring.prop).chain(self.props.iter().map(|placed| &placed.prop))
    }
}

pub(super) fn load_props(files: &Files) -> Result<PropKinds, FileError> {
    let props: PropKinds = files.json(PROPS)?;
    for (id, kind) in &props {
        let radii = kind.obstacles.iter().map(|obstacle| ("obstacles", obstacle.radius));
        let mut reaches = radii
            .chain(kind.cover.map(|cover| ("cover", cover)))
            .chain(kind.burns.as_ref().map(|fuel| ("burns.spreads", fuel.spreads)));
        if let Some((field, _)) = reaches.find(|&(_, reach)| reach > PropKind::MAX_REACH) {
            let most = PropKind::MAX_REACH.in_tiles();
            return Err(files.error(PROPS, format!("{id}.{field}: reaches more than {most} tiles")));
        }
    }
    Ok(props)
}

pub(super) fn load_landmarks(files: &Files, props: &PropKinds) -> Result<BTreeMap<Id, Landmark>, FileError> {
    let landmarks: BTreeMap<Id, Landmark> = files.json(LANDMARKS)?;
    files.check_ids(LANDMARKS, landmarks.values().flat_map(Landmark::prop_ids), props, "prop")?;
    Ok(landmarks)
}
