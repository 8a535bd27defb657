//! The traits of the Lamp's specialists, and its named captains.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::combat::CombatRules;
use super::enemy::EnemyKinds;
use super::moor::KnightTraits;
use super::units::{Count, Degrees, Length, Percent, Ticks, UpTo};
use super::{FileError, Files, Id};

pub(super) const KNIGHTS: &str = "data/moor/knights.json";
const CAPTAINS: &str = "data/moor/captains.json";

/// Which of the kinds that are marked `specialist` come to an outing.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SpecialistRules {
    /// An outing has no more kinds than this: first those that are new in its act, then those that favour its region.
    #[serde(rename = "most")]
    pub max_kinds: Count,
    /// In free play on the heath, they keep away until this day.
    pub heath_from_day: Count,
    /// How common a kind is in a region that it favours.
    pub favoured: Percent,
}

/// A nose for the hidden monster. Water leaves no trail.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scent {
    /// It follows the trail from this far.
    pub range: Length,
    /// This near, it exposes the monster.
    pub finds_within: Length,
    pub sound: Id,
}

/// The percent of damage that a knight takes. Those that apply are multiplied.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct KnightArmour {
    /// While he recovers from an attack, and at other times.
    pub off_guard: Option<Percent>,
    pub on_guard: Option<Percent>,
    /// Within the light of a flame. The sun does not count.
    pub in_firelight: Option<Percent>,
    pub front: Option<FrontPlate>,
}

/// Unlike a mirror, it stops heavy blows and pounces too.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FrontPlate {
    pub arc: Degrees,
    pub lets_through: Percent,
}

/// It throws the light of a `torch` ahead of its bearer, and exposes the monster in it.
#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SearchBeam {
    pub reach: Length,
    /// To either side, at the far end.
    pub width: Length,
}

/// The lines are `voice.KIND.entrance`, `.phase.2` and up, `.taunt.0` and up, `.triumph` and `.death`.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SpeakerVoice {
    /// The sound effects of his speech, and of his last words.
    pub speaks: Id,
    pub dies: Id,
    /// How many taunts there are. He makes the next when he hurts the monster.
    pub taunts: Count,
    /// He makes none for this long after any line.
    #[serde(rename = "rest")]
    pub cooldown: Ticks,
}

/// His id is also that of his kind in `knights.json`, which must have a `voice`.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NamedCaptain {
    /// The act of the campaign that he ends.
    pub act: UpTo<3>,
    #[serde(default)]
    pub escort: Vec<Id>,
    /// The phases, counted from 1, in which his `torch` is lit and his `mirror` breaks.
    pub lights_up: Option<UpTo<9>>,
    pub mirror_breaks: Option<UpTo<9>>,
}

impl KnightTraits {
    /// The sound effects that its traits name.
    pub fn sounds(&self) -> impl Iterator<Item = &Id> {
        let of_voice = self.voice.iter().flat_map(|voice| [&voice.speaks, &voice.dies]);
        of_voice.chain(self.scent.iter().map(|scent| &scent.sound)).chain(&self.cry)
    }
}

pub(super) fn check_traits(
    files: &Files,
    knights: &EnemyKinds<KnightTraits>,
    combat: &CombatRules,
) -> Result<(), FileError> {
    if let Some((id, _)) =
        knights.iter().find(|(_, kind)| kind.traits.beam.is_some() && kind.traits.torch.is_none())
    {
        return Err(files.error(KNIGHTS, format!("{id}.traits.beam: it needs a torch to throw")));
    }
    combat.check_effects(files, KNIGHTS, knights.values().flat_map(|kind| &kind.traits.last))
}

pub(super) fn load_captains(
    files: &Files,
    knights: &EnemyKinds<KnightTraits>,
) -> Result<BTreeMap<Id, NamedCaptain>, FileError> {
    let captains: BTreeMap<Id, NamedCaptain> = files.json(CAPTAINS)?;
    let escorts = captains.values().flat_map(|captain| &captain.escort);
    files.check_ids(CAPTAINS, captains.keys().chain(escorts), knights, "knight")?;
    let is_unfit =
        |id: &&Id| knights.get(*id).is_some_and(|kind| !kind.champion || kind.traits.voice.is_none());
    match captains.keys().find(is_unfit) {
        Some(id) => {
            Err(files.error(CAPTAINS, format!("{id}: his kind in {KNIGHTS} must be a champion with a voice")))
        }
        None => Ok(captains),
    }
}
