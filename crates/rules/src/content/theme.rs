//! The themes a crypt can have: its rule, its light, the shapes of its rooms, and what marks its stone.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::effect::Effect;
use super::units::{Ticks, UpTo};
use super::{FileError, Files, Id};

pub(super) const PATH: &str = "data/crypt/themes.json";
/// The most images that one surface chooses between.
const MAX_VARIANTS: usize = 16;

/// A share of the chances, against the others in its list.
pub type Weight = UpTo<1000>;

/// Every theme, by the name of its folder in `assets/crypt`.
#[derive(Debug)]
pub struct ThemeRules(BTreeMap<Id, Theme>);

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    pub ambient: [u8; 3],
    pub torch: [u8; 3],
    pub torch_radius: UpTo<16>,
    /// The fewest tiles between two sconces.
    pub torch_spacing: UpTo<16>,
    pub shapes: BTreeMap<RoomShape, Weight>,
    /// The percentage of corridors that are three tiles wide rather than two.
    pub wide_corridors: UpTo<100>,
    /// The most corridors that close a loop, as a percentage of the rooms.
    pub loops: UpTo<100>,
    /// A weight for each frame of the theme's sheets.
    pub floors: Vec<Weight>,
    pub faces: Vec<Weight>,
    pub tops: Vec<Weight>,
    pub floor_overlays: Scatter,
    pub wall_overlays: Scatter,
    /// The theme of `data/sound/themes` that plays in it.
    pub music: Option<Id>,
    /// No quest below this level is set in it.
    #[serde(default)]
    pub opens_at: UpTo<20>,
    #[serde(default)]
    pub rule: ThemeRule,
}

/// What a theme does to those in it. Its parts can be combined.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ThemeRule {
    /// The flame nearest the monster goes out this often.
    pub gutters: Option<Ticks>,
    /// The status that creatures have where no flame shines.
    pub in_dark: Option<Id>,
    pub tide: Option<Tide>,
    pub hazard: Option<Hazard>,
    /// The zone that each creature leaves where it dies, unless it dies burning.
    pub corpses: Option<Id>,
    /// How often walls turn back a missile or the monster's ray.
    pub bounces: UpTo<4>,
}

/// Water that rises and falls. It puts out braziers, and gives a status to all who do not fly.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tide {
    pub ebb: Ticks,
    pub flood: Ticks,
    pub status: Id,
    /// What those who swim get instead.
    pub swimmers: Id,
}

/// A zone that is laid where the monster is going, again and again.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Hazard {
    pub every: Ticks,
    pub zone: Id,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum RoomShape {
    /// A plain rectangle.
    Hall,
    /// With a square out of each corner.
    Cross,
    /// With its corners stepped off.
    Round,
    /// With a large square out of one corner.
    Ell,
    /// With piers that part its two far walls into bays.
    Bays,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scatter {
    /// The percentage of tiles or faces that get one.
    pub share: UpTo<100>,
    pub kinds: Vec<OverlayKind>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OverlayKind {
    /// Its sheet in `assets/crypt/overlay`, less the `_left` or `_right` of one on a wall.
    pub name: Id,
    pub weight: Weight,
    /// How many pixels it may lie from the middle of its tile or face.
    #[serde(default)]
    pub stray: UpTo<16>,
    /// The overlay on the floor at its foot, as a puddle lies under a drainpipe.
    #[serde(default)]
    pub below: Option<Id>,
}

impl ThemeRules {
    pub fn load(files: &Files) -> Result<Self, FileError> {
        let themes: BTreeMap<Id, Theme> = files.json(PATH)?;
        if themes.is_empty() {
            return Err(files.error(PATH, "there must be at least one theme"));
        }
        for (id, theme) in &themes {
            theme.check().map_err(|cause| files.error(PATH, format!("{id}.{cause}")))?;
        }
        Ok(Self(themes))
    }

    /// There is at least one.
    #[cfg(test)]
    pub fn get_mut(&mut self, id: &str) -> &mut Theme {
        self.0.get_mut(id).unwrap()
    }

    pub fn ids(&self) -> impl ExactSizeIterator<Item = &Id> {
        self.0.keys()
    }

    /// Those that a quest of `level` may be set in. There is at least one.
    pub fn open_at(&self, level: i32) -> Vec<&Id> {
        let level = self.0.values().map(|theme| theme.opens_at.0).min().unwrap_or(0).max(level);
        self.0.iter().filter(|(_, theme)| theme.opens_at.0 <= level).map(|(id, _)| id).collect()
    }

    /// The statuses and the zones that their rules name, as effects.
    pub(super) fn effects(&self) -> Vec<Effect> {
        let of_rule = |rule: &ThemeRule| {
            let statuses =
                rule.tide.iter().flat_map(|tide| [&tide.status, &tide.swimmers]).chain(&rule.in_dark);
            let zones = rule.hazard.iter().map(|hazard| &hazard.zone).chain(&rule.corpses);
            Vec::from_iter(statuses.cloned().map(Effect::Gain).chain(zones.cloned().map(Effect::Zone)))
        };
        self.0.values().flat_map(|theme| of_rule(&theme.rule)).collect()
    }

    /// The theme of this name. A save may name one whose mod is gone, and then the first stands in.
    pub fn get_or_first(&self, id: &str) -> (&Id, &Theme) {
        self.0.get_key_value(id).or(self.0.first_key_value()).expect("loading refuses an empty list")
    }
}

impl Theme {
    fn check(&self) -> Result<(), String> {
        if self.shapes.values().all(|weight| weight.0 == 0) {
            return Err("shapes: some weight must be above 0".into());
        }
        for (field, weights) in [("floors", &self.floors), ("faces", &self.faces), ("tops", &self.tops)] {
            if weights.len() > MAX_VARIANTS || weights.iter().all(|weight| weight.0 == 0) {
                return Err(format!("{field}: expected up to {MAX_VARIANTS} weights, some above 0"));
            }
        }
        match self.floor_overlays.kinds.iter().position(|kind| kind.below.is_some()) {
            Some(index) => Err(format!("floor_overlays.kinds[{index}].below: only a wall has a foot")),
            None => Ok(()),
        }
    }
}
