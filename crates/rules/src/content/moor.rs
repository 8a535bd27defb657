//! The tuning of the moor: one struct for each file in `data/moor/`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::combat::CombatRules;
use super::effect::{Blow, Effect};
use super::enemy::{self, EnemyKind, EnemyKinds};
use super::knight::{
    self, KNIGHTS, KnightArmour, NamedCaptain, Scent, SearchBeam, SpeakerVoice, SpecialistRules,
};
use super::objective::{self, Objective, PieceKind};
use super::prop::{self, Landmark, PropKinds};
use super::region::{self, HOME_REGION, MoorRegion};
use super::siege::{self, SIEGE, SiegeRules};
use super::siege_map::{SIEGE_MAP, SiegeMap};
use super::units::{Count, Degrees, Length, Percent, Points, Speed, Ticks, UpTo};
use super::{FileError, Files, Id};

#[derive(Debug)]
pub struct MoorRules {
    pub hunt: HuntRules,
    pub objectives: BTreeMap<Id, Objective>,
    pub pieces: BTreeMap<Id, PieceKind>,
    pub monster: MoorMonsterRules,
    pub enemies: KnightRules,
    pub land: LandRules,
    pub props: PropKinds,
    pub landmarks: BTreeMap<Id, Landmark>,
    pub regions: BTreeMap<Id, MoorRegion>,
    pub siege: SiegeRules,
    pub siege_map: SiegeMap,
    pub knights: EnemyKinds<KnightTraits>,
    pub captains: BTreeMap<Id, NamedCaptain>,
}

impl MoorRules {
    /// With no id, or one whose mod is missing, it is the heath.
    pub fn region(&self, id: Option<&Id>) -> &MoorRegion {
        id.and_then(|id| self.regions.get(id)).unwrap_or_else(|| &self.regions[HOME_REGION])
    }

    pub(super) fn load(files: &Files, combat: &CombatRules) -> Result<Self, FileError> {
        const HOST: &str = "data/moor/host.json";
        const LAND: &str = "data/moor/land.json";
        let props = prop::load_props(files)?;
        let landmarks = prop::load_landmarks(files, &props)?;
        let knights = enemy::load(files, KNIGHTS, combat)?;
        knight::check_traits(files, &knights, combat)?;
        let pieces = objective::load_pieces(files, &props)?;
        let rules = Self {
            siege: files.json(SIEGE)?,
            siege_map: files.json(SIEGE_MAP)?,
            hunt: files.json("data/moor/hunt.json")?,
            objectives: objective::load(files, &pieces, &props)?,
            pieces,
            monster: files.json("data/moor/monster.json")?,
            enemies: files.json(HOST)?,
            land: files.json(LAND)?,
            regions: region::load(files, combat, &props, &landmarks)?,
            props,
            landmarks,
            captains: knight::load_captains(files, &knights)?,
            knights,
        };
        for (field, id) in
            [("captain", &rules.enemies.captain), ("patrol_leader", &rules.enemies.patrol_leader)]
        {
            if !rules.knights.contains_key(id) {
                return Err(files.error(HOST, format!("{field}: no knight `{id}` in {KNIGHTS}")));
            }
        }
        siege::check(files, &rules, combat)?;
        if rules.land.size.0 < LandRules::SMALLEST {
            return Err(files.error(LAND, format!("size: less than {} tiles", LandRules::SMALLEST)));
        }
        Ok(rules)
    }
}

/// The course of a run, and its score.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HuntRules {
    pub day: Ticks,
    pub dusk: Ticks,
    pub night: Ticks,
    pub dawn: Ticks,
    pub dawn_warning: Ticks,
    /// The most that kills can add to one night.
    pub longest_delay: Ticks,
    pub nights_to_win: Count,
    /// The daylight that is left when the campaign begins.
    pub prologue_day: Ticks,
    pub mutations_offered: UpTo<3>,
    /// Each time this many dwarves have been freed, dawn makes one more offer.
    pub dwarves_per_gift: Count,
    pub cover_healing: Points,
    #[serde(rename = "chain_lasts")]
    pub chain_timeout: Ticks,
    pub kills_per_multiplier: Count,
    #[serde(rename = "top_multiplier")]
    pub max_multiplier: Count,
    /// What kills are worth once dawn has been announced.
    pub late_kills: Percent,
    pub dwarf_score: Points,
    pub douse_score: Points,
    pub dawn_score: Points,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MoorMonsterRules {
    pub day_speed: Speed,
    pub night_speed: Speed,
    /// The speed of everyone who wades.
    pub water_speed: Percent,
    pub kill_healing: Points,
    pub instinct: InstinctRules,
    pub hiding: MoorStealth,
    #[serde(rename = "chores")]
    pub interactions: InteractionRules,
    pub kin: KinRules,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct InstinctRules {
    /// It takes the body once the player has given no order for this long.
    pub waits: Ticks,
    /// It leaves alone those who are further off, unless they are marked.
    pub range: Length,
    /// How long a knight stays the prey after the gaze has left him.
    pub memory: Ticks,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MoorStealth {
    pub takes: Ticks,
    /// A knight this near finds the monster, in reeds or with its eye shut.
    pub found_within: Length,
}

/// Eating, dousing, and breaking into cages and strongboxes.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct InteractionRules {
    pub reach: Length,
    pub eating: Ticks,
    pub meat_healing: Points,
    pub dousing: Ticks,
    pub cage_blows: Count,
    pub strongbox: StrongboxRules,
}

/// The knights' pay, which stands in one camp by day and is carried off at dusk.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StrongboxRules {
    pub takes: Ticks,
    pub gold: Points,
    pub score: Points,
    /// The base of the item in it.
    pub holds: Id,
    /// The knights who come running when it is opened.
    pub guards: Count,
}

/// Freed dwarves who stay to throw axes.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct KinRules {
    pub range: Length,
    pub cooldown: Ticks,
    pub axe_speed: Speed,
}

/// How the knights spawn and behave as a whole.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct KnightRules {
    pub day_sight: Length,
    pub night_sight: Length,
    /// Those without a turn to attack wait in a ring this wide.
    pub ring: Length,
    #[serde(rename = "arrive_from")]
    pub spawn_distance: Length,
    pub flee_speed: Percent,
    pub press_speed: Percent,
    /// What a frightened knight suffers from a blow.
    #[serde(rename = "frightened_harm")]
    pub frightened_damage: Percent,
    /// How long those who answer a horn stay brave in the dark.
    pub rally: Ticks,
    pub fire: Flame,
    #[serde(rename = "most_knights")]
    pub max_knights: UpTo<1000>,
    #[serde(rename = "attackers")]
    pub max_attackers: PerDay,
    pub garrison: PerDay,
    pub wave: PerDay,
    pub quota: KillQuota,
    pub first_wave: Ticks,
    pub wave_every: Ticks,
    pub patrol: PerDay,
    pub patrol_every: Ticks,
    pub patrol_leader: Id,
    pub specialists: SpecialistRules,
    #[serde(rename = "harm")]
    pub damage: PerDay,
    pub captain: Id,
    pub captain_every: Count,
    pub captain_after: Ticks,
    pub captain_escort: Count,
    /// How many names `data/text/` holds, as `captain.name.0` and up.
    pub captain_names: Count,
    /// What a captain with a grudge suffers from the means that he is armed against.
    pub ward_lets_through: Percent,
    /// The percent that each point of an outing's danger adds.
    #[serde(rename = "health_a_danger")]
    pub health_per_danger: Percent,
    #[serde(rename = "harm_a_danger")]
    pub damage_per_danger: Percent,
}

/// Those who are not hunted at night do the hunting by day.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct KillQuota {
    /// The kills that a night calls for.
    pub kills: PerDay,
    /// After a night with none, each wave has this many more knights. Each kill takes its share off.
    pub extra_knights: Count,
}

/// A number that grows with each day of a run.
#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PerDay {
    first: UpTo<1000>,
    each_day: UpTo<1000>,
}

impl PerDay {
    pub fn on(self, day: u32) -> i32 {
        self.first.0 + self.each_day.0 * (day.clamp(1, 1000).cast_signed() - 1)
    }
}

/// What the generator makes. Shares are of the spots that could hold such a thing.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LandRules {
    pub size: UpTo<255>,
    pub water: UpTo<60>,
    pub heath: UpTo<100>,
    pub trees: UpTo<100>,
    pub rocks: UpTo<100>,
    pub reeds: UpTo<100>,
    pub camps: Count,
    pub camp_spacing: Length,
    pub landmarks: Count,
    pub flocks: Count,
    pub sheep_speed: Speed,
    pub dwarf_speed: Speed,
}

impl LandRules {
    const SMALLEST: i32 = 48;
}

pub type KnightKind = EnemyKind<KnightTraits>;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct KnightTraits {
    /// How common it is on the first day, the second, and so on. The last value holds from then on.
    pub weights: Vec<Count>,
    pub torch: Option<Flame>,
    pub pike: Option<Pike>,
    pub mirror: Option<Mirror>,
    /// The first act of the campaign in which it is met.
    #[serde(default)]
    pub act: UpTo<3>,
    /// Each outing has only a few of the kinds that are marked so.
    #[serde(default)]
    pub specialist: bool,
    /// The regions in which it is more common.
    #[serde(default)]
    pub favours: Vec<Id>,
    /// The dark does not frighten it, though a roar does.
    #[serde(default)]
    pub fearless: bool,
    /// It is a thing, which stands where it is put and does not bleed. One that is called appears beside its caller.
    #[serde(default)]
    pub object: bool,
    /// Pixels from its feet to just over its head, if that is not a man's height.
    pub height: Option<UpTo<200>>,
    pub scent: Option<Scent>,
    #[serde(default)]
    pub armour: KnightArmour,
    pub beam: Option<SearchBeam>,
    /// These come when it is killed.
    #[serde(default)]
    pub last: Vec<Effect>,
    /// The sound effect of its death.
    pub cry: Option<Id>,
    pub voice: Option<SpeakerVoice>,
}

impl KnightTraits {
    pub fn weight_on(&self, day: u32) -> i32 {
        self.weights.get(day.saturating_sub(1) as usize).or(self.weights.last()).map_or(0, |weight| weight.0)
    }
}

/// A light that gives knights heart at night, and slows the monster in it.
#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Flame {
    pub radius: Length,
    pub monster_speed: Percent,
}

/// Set against a charge at night.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Pike {
    pub braces_within: Length,
    pub sets_in: Ticks,
    #[serde(rename = "turn")]
    pub turn_rate: Degrees,
    pub stuns_for: Ticks,
    pub impales: Blow,
}

/// A shield that returns the ray and softens blows from the front.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Mirror {
    pub arc: Degrees,
    pub lets_through: Percent,
    pub returns: Points,
}
