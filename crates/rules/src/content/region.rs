//! The regions of the moor: what the generator makes there, how it looks and sounds, and its rule.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::prop::{Landmark, PropKinds};
use super::units::{Count, UpTo};
use super::{FileError, Files, Id};

pub const REGIONS: &str = "data/moor/regions.json";
/// The region of an outing that names none, or one whose mod is missing.
pub const HOME_REGION: &str = "heath";

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MoorRegion {
    /// The first act of the campaign that offers it.
    pub act: UpTo<3>,
    #[serde(default)]
    pub land: RegionLand,
    pub props: RegionProps,
    /// The generator takes these in turn. The first stands near the start too.
    pub landmarks: Vec<Id>,
    /// The landmark that stands for each of the land's `flocks`.
    pub fold: Id,
    pub fields: Option<CropFields>,
}

/// Each of these replaces the number of the same name in `land.json`.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RegionLand {
    pub water: Option<UpTo<60>>,
    pub heath: Option<UpTo<100>>,
    pub trees: Option<UpTo<100>>,
    pub rocks: Option<UpTo<100>>,
    pub reeds: Option<UpTo<100>>,
    pub landmarks: Option<Count>,
    pub flocks: Option<Count>,
    /// About how many percent more of the land is wooded than on the heath.
    pub woods: UpTo<50>,
    /// The same, for the patches of cover that are away from the water.
    pub thickets: UpTo<50>,
}

/// The prop that the generator uses for each purpose.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RegionProps {
    /// It grows in beds, along the shores and in hollows.
    pub cover: Id,
    /// About half of the woods are all of this tree.
    pub stand_tree: Id,
    pub tree: Id,
    /// It is mixed with `tree` on the terrain `heath`.
    pub rare_tree: Id,
    /// One of these is picked for each rock.
    pub rocks: Vec<Id>,
}

/// Square plots, with lanes between them. A plot's ground is the terrain `heath`.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CropFields {
    /// The tiles from one plot to the next, of which two are lane.
    pub spacing: UpTo<32>,
    /// The percent of plots in which `crop` stands.
    pub sown: UpTo<100>,
    pub crop: Id,
    /// The percent of plots that have been cut, with a `stack` here and there.
    pub reaped: UpTo<100>,
    pub stack: Id,
    /// One tile of the fence along a plot's far sides: along x, and along y.
    pub fences: [Id; 2],
}

impl CropFields {
    const SMALLEST: i32 = 6;
}

impl MoorRegion {
    /// The props that it names itself, apart from those of its landmarks.
    pub fn prop_ids(&self) -> impl Iterator<Item = &Id> {
        let RegionProps { cover, stand_tree, tree, rare_tree, rocks } = &self.props;
        let of_fields =
            self.fields.iter().flat_map(|fields| fields.fences.iter().chain([&fields.crop, &fields.stack]));
        [cover, stand_tree, tree, rare_tree].into_iter().chain(rocks).chain(of_fields)
    }

    fn fault(&self, props: &PropKinds) -> Option<String> {
        Some(match &self.fields {
            _ if self.act.0 == 0 => "act: the first is 1".into(),
            _ if self.landmarks.is_empty() => "landmarks: there must be at least one".into(),
            _ if self.props.rocks.is_empty() => "props.rocks: there must be at least one".into(),
            _ if props.get(&self.props.cover).is_some_and(|kind| kind.cover.is_none()) => {
                format!("props.cover: `{}` gives no cover", self.props.cover)
            }
            Some(fields) if fields.spacing.0 < CropFields::SMALLEST => {
                format!("fields.spacing: less than {} tiles", CropFields::SMALLEST)
            }
            _ => return None,
        })
    }
}

pub(super) fn load(
    files: &Files,
    props: &PropKinds,
    landmarks: &BTreeMap<Id, Landmark>,
) -> Result<BTreeMap<Id, MoorRegion>, FileError> {
    let regions: BTreeMap<Id, MoorRegion> = files.json(REGIONS)?;
    if !regions.contains_key(HOME_REGION) {
        return Err(files.error(REGIONS, format!("the region `{HOME_REGION}` must be there")));
    }
    files.check_ids(REGIONS, regions.values().flat_map(MoorRegion::prop_ids), props, "prop")?;
    let named = regions.values().flat_map(|region| region.landmarks.iter().chain([&region.fold]));
    files.check_ids(REGIONS, named, landmarks, "landmark")?;
    match regions.iter().find_map(|(id, region)| Some((id, region.fault(props)?))) {
        Some((id, fault)) => Err(files.error(REGIONS, format!("{id}.{fault}"))),
        None => Ok(regions),
    }
}
