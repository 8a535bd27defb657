//! The monster's moves, and the statuses and zones that effects make: the files of `data/combat/`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::crypt::Glow;
use super::effect::{Effect, Element};
use super::perk::Trigger;
use super::units::{Degrees, Length, Percent, Points, Ticks, UpTo};
use super::{FileError, Files, Id};

const MOVES: &str = "data/combat/moves.json";
const ABILITIES: &str = "data/combat/abilities.json";
const STATUSES: &str = "data/combat/statuses.json";
const ZONES: &str = "data/combat/zones.json";
const TUNING: &str = "data/combat/tuning.json";
const MAX_STRIKES: usize = 12;

#[derive(Debug)]
pub struct CombatRules {
    pub moves: BasicMoves,
    pub abilities: BTreeMap<Id, Move>,
    pub statuses: BTreeMap<Id, StatusKind>,
    pub zones: BTreeMap<Id, ZoneKind>,
    pub tuning: CombatTuning,
}

/// Anything that the monster does with one press: a strike, a dodge, the eye's power or an ability.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Move {
    /// One of the monster's sheets.
    pub animation: Id,
    /// The sheet that shows it in the bar.
    pub icon: Option<String>,
    /// The sheet that is played as it lands.
    pub picture: Option<String>,
    /// The sound effects played as it starts and as it lands.
    pub start_sound: Option<Id>,
    pub sound: Option<Id>,
    #[serde(default)]
    pub fury: Points,
    #[serde(default)]
    pub cooldown: Ticks,
    /// The effects come at its end.
    #[serde(default)]
    pub wind_up: Ticks,
    pub recovery: Ticks,
    /// How far off it can be aimed.
    pub range: Length,
    /// How the body moves during the wind-up.
    pub travel: Option<Travel>,
    /// How long nothing can hurt the monster, from its start.
    #[serde(default)]
    pub safe: Ticks,
    #[serde(default)]
    pub effects: Vec<Effect>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Travel {
    /// Up to this far, stopping short of the spot aimed at.
    Lunge(Length),
    /// This far along the ground.
    Dash(Length),
    /// Through the air, to the spot aimed at.
    Leap,
}

/// What every monster can do.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BasicMoves {
    /// The strikes of each class of weapon, in the order they are made. The last is the finisher.
    pub strikes: BTreeMap<Id, Vec<Move>>,
    /// The class of the bare claws, and of a weapon that names none.
    pub unarmed: Id,
    pub armed: Id,
    /// The dodge and the eye's power by day.
    pub lurch: Move,
    pub roar: Move,
    /// The same at night and underground.
    pub pounce: Move,
    pub ray: Move,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StatusKind {
    pub lasts: Ticks,
    pub icon: String,
    /// What its bearer is tinted with.
    pub color: [u8; 3],
    /// The sheets of a missile that carries it, and of what is drawn over its bearer.
    pub missile: Option<String>,
    pub overlay: Option<String>,
    /// Whoever is immune to this element is immune to the status.
    pub element: Option<Element>,
    /// Dealt twice a second for each stack, in percent of the blow of whoever inflicted it.
    #[serde(default)]
    pub damage: Percent,
    pub stacks: Option<UpTo<20>>,
    /// Restored to an enemy twice a second, in thousandths of its full health.
    #[serde(default)]
    pub heals: Percent,
    /// It passes to enemies this near its bearer.
    pub spreads: Option<Length>,
    /// Each is a percent: of its bearer's walking speed, speed of attack, damage dealt and damage taken.
    pub speed: Option<Percent>,
    pub haste: Option<Percent>,
    pub deals: Option<Percent>,
    pub takes: Option<Percent>,
    pub rule: Option<StatusRule>,
    /// They hold while the monster bears it.
    #[serde(default)]
    pub triggers: Vec<Trigger>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum StatusRule {
    /// Its bearer cannot act. A champion is immune.
    Holds,
    /// An enemy runs from the monster. A champion is immune.
    Flees,
    /// The monster is hidden, until it strikes.
    Hides,
    /// The monster cannot hide.
    Reveals,
    /// The monster blocks every attack.
    Guards,
    /// A dodge ends it.
    Binds,
    /// A heavy blow on an enemy ends it, and lands in full.
    Wards,
    /// The player sees little but glare.
    Blinds,
}

/// A patch of ground that does something for a while.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ZoneKind {
    /// The sheet that is looped on it. With none, it shows as the monster's double.
    pub picture: Option<String>,
    pub lasts: Ticks,
    /// For this long at first, it only shows a warning.
    #[serde(default)]
    pub warns: Ticks,
    /// Its effects come this often.
    pub every: Ticks,
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// These come as it ends.
    #[serde(default)]
    pub last: Vec<Effect>,
    /// Enemies this near attack it in place of the monster. Champions are not fooled.
    pub lures: Option<Length>,
    /// It counts as dark this near it, whatever shines.
    pub darkens: Option<Length>,
    /// In the crypt, the light that it casts once its warning is over.
    pub glow: Option<Glow>,
    /// An enemy's zone hurts enemies too, with its damage as a percent of the monster's blow and times this percent.
    pub hurts_enemies: Option<Percent>,
}

impl ZoneKind {
    /// How far its blows reach.
    pub fn radius(&self) -> Length {
        self.effects
            .iter()
            .chain(&self.last)
            .filter_map(Effect::blow)
            .map(|blow| blow.reach)
            .max()
            .unwrap_or_default()
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CombatTuning {
    pub radius: Length,
    /// How long the monster is safe after a hit.
    #[serde(rename = "grace")]
    pub invulnerability: Ticks,
    pub fury: FuryRules,
    /// A strike goes on to the next of its class if it comes within this time.
    pub combo_lasts: Ticks,
    /// Percents of the usual: the time that a strike takes by day, and the walking speed during a strike.
    pub day_strike_time: Percent,
    pub strike_walk: Percent,
    /// A dodge is a close call if it leaves an attack that would land within this time.
    pub close_call: Ticks,
    /// After a close call, the next dodge is ready this soon.
    pub close_call_cooldown: Ticks,
    /// After it has been staggered, an enemy shrugs off all but heavy blows for this long.
    pub poise: Ticks,
    /// An enemy follows the monster with its aim until this long before its attack lands.
    pub aim_locks: Ticks,
    pub potion_cooldown: Ticks,
    pub hiding: HidingRules,
    pub statuses: NamedStatuses,
    pub stats: StatTuning,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FuryRules {
    #[serde(rename = "most")]
    pub max: Points,
    pub per_second: Points,
    pub per_kill: Points,
    pub per_close_call: Points,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HidingRules {
    /// Hiding costs this much fury a second, while an enemy is within `near`.
    pub fury: Points,
    pub near: Length,
    /// The percent added to the first attack out of hiding, if it comes within `ambush_lasts`.
    pub ambush: Percent,
    pub ambush_lasts: Ticks,
}

/// The statuses that the rules themselves give.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NamedStatuses {
    /// What damage of each element leaves behind.
    pub fire: Id,
    pub ice: Id,
    pub poison: Id,
    pub fear: Id,
    pub stone: Id,
    pub stun: Id,
    /// What the monster gets for hiding until its fury runs out.
    pub exposed: Id,
}

/// The fixed parts of the rules that stats switch on.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StatTuning {
    pub fork_angle: Degrees,
    pub stare_takes: Ticks,
    /// An enemy this near the gaze is being looked at.
    pub gaze_radius: Length,
    pub quake_radius: Length,
    pub dread_radius: Length,
    pub gale: Percent,
    pub revived_health: Percent,
    /// Fury that one percent of health pays for.
    pub blood_price: UpTo<100>,
}

impl NamedStatuses {
    pub fn of_element(&self, element: Element) -> Option<&Id> {
        match element {
            Element::Physical => None,
            Element::Fire => Some(&self.fire),
            Element::Ice => Some(&self.ice),
            Element::Poison => Some(&self.poison),
        }
    }
}

impl BasicMoves {
    pub fn all(&self) -> impl Iterator<Item = &Move> {
        self.strikes.values().flatten().chain([&self.lurch, &self.roar, &self.pounce, &self.ray])
    }
}

impl CombatRules {
    pub fn load(files: &Files) -> Result<Self, FileError> {
        let rules = Self {
            moves: files.json(MOVES)?,
            abilities: files.json(ABILITIES)?,
            statuses: files.json(STATUSES)?,
            zones: files.json(ZONES)?,
            tuning: files.json(TUNING)?,
        };
        let moves = &rules.moves;
        files.check_ids(MOVES, [&moves.unarmed, &moves.armed], &moves.strikes, "class")?;
        if let Some((class, _)) =
            moves.strikes.iter().find(|(_, all)| !(1..=MAX_STRIKES).contains(&all.len()))
        {
            return Err(files.error(MOVES, format!("strikes.{class}: there must be 1 to {MAX_STRIKES}")));
        }
        let NamedStatuses { fire, ice, poison, fear, stone, stun, exposed } = &rules.tuning.statuses;
        files.check_ids(
            TUNING,
            [fire, ice, poison, fear, stone, stun, exposed],
            &rules.statuses,
            "status",
        )?;
        rules.check_effects(files, MOVES, moves.all().flat_map(|one| &one.effects))?;
        rules.check_effects(files, ABILITIES, rules.abilities.values().flat_map(|one| &one.effects))?;
        let of_zones = rules.zones.values().flat_map(|zone| zone.effects.iter().chain(&zone.last));
        rules.check_effects(files, ZONES, of_zones)?;
        rules.check_triggers(files, STATUSES, rules.statuses.values().flat_map(|status| &status.triggers))?;
        Ok(rules)
    }

    /// Refuses a status or a zone that does not exist. `effects` are from the file at `path`.
    pub(super) fn check_effects<'a>(
        &self,
        files: &Files,
        path: &str,
        effects: impl IntoIterator<Item = &'a Effect>,
    ) -> Result<(), FileError> {
        let effects = Vec::from_iter(effects);
        files.check_ids(
            path,
            effects.iter().filter_map(|effect| effect.status()),
            &self.statuses,
            "status",
        )?;
        files.check_ids(path, effects.iter().filter_map(|effect| effect.zone()), &self.zones, "zone")
    }

    pub(super) fn check_triggers<'a>(
        &self,
        files: &Files,
        path: &str,
        triggers: impl IntoIterator<Item = &'a Trigger>,
    ) -> Result<(), FileError> {
        let triggers = Vec::from_iter(triggers);
        let conditions = triggers.iter().flat_map(|trigger| &trigger.conditions);
        files.check_ids(
            path,
            conditions.filter_map(|condition| condition.status()),
            &self.statuses,
            "status",
        )?;
        self.check_effects(files, path, triggers.iter().flat_map(|trigger| &trigger.effects))
    }
}
