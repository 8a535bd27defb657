//! The regions of the moor: what the generator makes there, how it looks and sounds, and its rule.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::combat::CombatRules;
use super::moor::Flame;
use super::prop::{GroundOffset, Landmark, PropKinds};
use super::units::{Count, Length, Points, Ticks, UpTo};
use super::{FileError, Files, Id, Terrain};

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
    #[serde(default)]
    pub rule: RegionRule,
    /// The file in `data/terrain` that has its ground. With none, that is `data/terrain.json`.
    pub ground: Option<Id>,
    /// At each spot the first of these that fits is drawn. They play no part in the rules.
    #[serde(default)]
    pub undergrowth: Vec<Undergrowth>,
    #[serde(default)]
    pub light: RegionLight,
    pub weather: Option<RegionWeather>,
    /// The colour of each terrain on the map, from `deep` to `heath`.
    pub map: [[u8; 3]; Terrain::ALL.len()],
    pub sound: RegionSound,
}

/// What a region does to those in it. Its parts can be combined.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RegionRule {
    pub fog: Option<FogRule>,
    pub tracks: Option<TracksRule>,
    pub wildfire: Option<WildfireRule>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FogRule {
    /// The puffs that it is drawn with.
    pub sheet: Id,
    /// About what percent of the land it lies on.
    pub share: UpTo<100>,
    /// About how wide a bank is.
    pub banks: Length,
    /// How far it drifts in a second.
    pub wind: GroundOffset,
    /// The monster has this status once it has kept quiet in the fog for the time that it `takes`.
    pub status: Id,
    pub takes: Ticks,
    /// A knight this near sees through it.
    pub found_within: Length,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TracksRule {
    /// One print, in each facing.
    pub sheet: Id,
    /// The terrains that keep a print.
    pub ground: Vec<Terrain>,
    pub lasts: Ticks,
    pub seen_within: Length,
    /// What a knight has while he follows them.
    pub status: Id,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WildfireRule {
    /// The flames on one prop.
    pub sheet: Id,
    /// About how long a prop takes to catch, which sets the speed of the fire.
    pub smoulders: Ticks,
    /// How far embers fly from a fire that is put out, or from a torch.
    pub embers: Length,
    /// The flames hurt those this near, twice a second: the monster by `damage`, and knights by `enemy_damage`.
    pub reach: Length,
    pub damage: Points,
    pub enemy_damage: Points,
    pub light: Flame,
}

/// A small plant or stone. There are four spots on a tile, each with a roll from 0 to 999.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Undergrowth {
    pub sheet: Id,
    /// It stands among the sprites. Otherwise it is part of the ground.
    #[serde(default)]
    pub stands: bool,
    /// The lowest terrain of the tile's corners must be one of these.
    pub on: Vec<Terrain>,
    /// If given, the highest must be this.
    pub up_to: Option<Terrain>,
    /// From the first of these up to the second. Lushness is a smooth noise, from 0 to 1024.
    pub lushness: Option<[UpTo<1024>; 2]>,
    pub rolls: [UpTo<1000>; 2],
}

/// The percent of red, green and blue that each light leaves.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RegionLight {
    pub noon: [u8; 3],
    pub sunset: [u8; 3],
    pub sunrise: [u8; 3],
    pub moon: [u8; 3],
    /// Of the light of the hour.
    pub cloud_shadow: [u8; 3],
    /// What a flame adds at night.
    pub fire: [u8; 3],
}

impl Default for RegionLight {
    fn default() -> Self {
        Self {
            noon: [114, 109, 100],
            sunset: [130, 90, 68],
            sunrise: [120, 95, 95],
            moon: [68, 76, 106],
            cloud_shadow: [68, 75, 88],
            fire: [84, 38, 0],
        }
    }
}

/// Motes in the air, such as snowflakes.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RegionWeather {
    pub sheet: Id,
    /// In a frame of 640 by 360 pixels.
    pub count: UpTo<500>,
    /// Pixels a second, to the right and down.
    pub velocity: [i16; 2],
    /// The most pixels by which one strays from its line.
    #[serde(default)]
    pub wanders: UpTo<100>,
    /// At 0, each mote keeps one frame.
    #[serde(default)]
    pub frames_per_second: UpTo<60>,
    /// They are faint by day, and bright at night.
    #[serde(default)]
    pub glows: bool,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RegionSound {
    /// Themes of `data/sound/themes`.
    pub day: Id,
    pub night: Id,
    /// A loop of `data/sound/ambience`, which goes on beneath any theme.
    pub ambience: Option<Id>,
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
    /// What takes its place in the water.
    pub wet_cover: Option<Id>,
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

impl Undergrowth {
    pub fn fits(&self, [lowest, highest]: [Terrain; 2], lushness: i32, roll: i32) -> bool {
        let is_within = |[from, to]: [i32; 2], value| (from..to).contains(&value);
        is_within(self.rolls.map(i32::from), roll)
            && self.on.contains(&lowest)
            && self.up_to.is_none_or(|terrain| terrain == highest)
            && self.lushness.is_none_or(|range| is_within(range.map(i32::from), lushness))
    }
}

impl MoorRegion {
    /// The props that it names itself, apart from those of its landmarks.
    pub fn prop_ids(&self) -> impl Iterator<Item = &Id> {
        let RegionProps { cover, wet_cover, stand_tree, tree, rare_tree, rocks } = &self.props;
        let of_fields =
            self.fields.iter().flat_map(|fields| fields.fences.iter().chain([&fields.crop, &fields.stack]));
        [cover, stand_tree, tree, rare_tree].into_iter().chain(wet_cover).chain(rocks).chain(of_fields)
    }

    fn fault(&self, files: &Files, props: &PropKinds) -> Option<String> {
        let lacks = |ground: &&Id| !files.exists(&format!("data/terrain/{ground}.json"));
        if let Some(ground) = self.ground.as_ref().filter(lacks) {
            return Some(format!("ground: `{ground}` has no file in data/terrain"));
        }
        Some(match &self.fields {
            _ if self.act.0 == 0 => "act: the first is 1".into(),
            _ if self.rule.fog.as_ref().is_some_and(|fog| fog.banks < Length::tiles(2.0)) => {
                "rule.fog.banks: less than 2 tiles".into()
            }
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
    combat: &CombatRules,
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
    let statuses = regions.values().flat_map(|MoorRegion { rule, .. }| {
        rule.fog.iter().map(|fog| &fog.status).chain(rule.tracks.iter().map(|tracks| &tracks.status))
    });
    files.check_ids(REGIONS, statuses, &combat.statuses, "status")?;
    match regions.iter().find_map(|(id, region)| Some((id, region.fault(files, props)?))) {
        Some((id, fault)) => Err(files.error(REGIONS, format!("{id}.{fault}"))),
        None => Ok(regions),
    }
}
