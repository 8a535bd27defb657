//! A kind of enemy: what all have in any place, and the attacks they can make.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::combat::CombatRules;
use super::effect::{Effect, Element};
use super::units::{Degrees, Length, Points, Speed, Ticks, UpTo};
use super::{FileError, Files, Id};

/// `Traits` is what sets kinds apart in one place.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EnemyKind<Traits> {
    /// The folder of its sheets, below `assets/`.
    pub art: String,
    pub health: Points,
    pub speed: Speed,
    pub radius: Length,
    /// Degrees it can turn in a tick.
    #[serde(rename = "turn")]
    pub turn_rate: Degrees,
    /// Score on the moor, and experience in the crypt.
    #[serde(rename = "worth")]
    pub reward: Points,
    /// Used in turn.
    pub attacks: Vec<Attack>,
    /// Those after the first.
    #[serde(default)]
    pub phases: Vec<BossPhase>,
    /// Backs away to this distance instead of closing in.
    pub keeps_distance: Option<Length>,
    /// Never afraid, staggered or thrown back, and never waits for a turn to attack.
    #[serde(default)]
    pub champion: bool,
    pub traits: Traits,
}

pub type EnemyKinds<Traits> = BTreeMap<Id, EnemyKind<Traits>>;

impl<Traits> EnemyKind<Traits> {
    pub fn attack(&self, turn: u8) -> &Attack {
        &self.attacks[usize::from(turn) % self.attacks.len()]
    }

    /// The attack that follows `turn`, when `phases_begun` have begun since the first.
    pub fn attack_after(&self, turn: u8, phases_begun: u8) -> u8 {
        let mut turns =
            (1..=self.attacks.len()).map(|step| ((usize::from(turn) + step) % self.attacks.len()) as u8);
        let is_used = |phases: &[u8]| phases.is_empty() || phases.contains(&phases_begun.saturating_add(1));
        turns.find(|&next| is_used(&self.attack(next).phases)).unwrap_or(turn)
    }

    /// The kinds that its attacks and phases bring by name.
    pub fn calls(&self) -> impl Iterator<Item = &Id> {
        self.effects().filter_map(|effect| match effect {
            Effect::Summon { kind: Some(called), .. } | Effect::Raise { kind: called, .. } => Some(called),
            _ => None,
        })
    }

    fn effects(&self) -> impl Iterator<Item = &Effect> {
        let of_attacks =
            self.attacks.iter().flat_map(|attack| [&attack.effect].into_iter().chain(&attack.then));
        of_attacks.chain(self.phases.iter().flat_map(|phase| &phase.effects))
    }
}

pub(super) fn load<Traits: DeserializeOwned + JsonSchema>(
    files: &Files,
    path: &str,
    combat: &CombatRules,
) -> Result<EnemyKinds<Traits>, FileError> {
    let kinds: EnemyKinds<Traits> = files.json(path)?;
    for (id, kind) in &kinds {
        if kind.attacks.is_empty() {
            return Err(files.error(path, format!("{id}.attacks: there must be at least one")));
        }
        combat.check_effects(files, path, kind.effects())?;
        if let Some(called) = kind.calls().find(|&called| !kinds.contains_key(called)) {
            return Err(
                files.error(path, format!("{id}.attacks: it calls `{called}`, which is not in this file"))
            );
        }
    }
    Ok(kinds)
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub animation: String,
    /// The sound effects played as the wind-up starts and as it ends.
    pub sounds: [Id; 2],
    /// It starts when the monster is this near.
    pub range: Length,
    pub wind_up: Ticks,
    pub recovery: Ticks,
    #[serde(rename = "rest")]
    pub cooldown: Ticks,
    #[serde(default)]
    pub element: Element,
    /// This is the one that the warning shows.
    pub effect: Effect,
    #[serde(default)]
    pub then: Vec<Effect>,
    /// The phases in which it is used, counted from 1. With none, it is used in all.
    #[serde(default)]
    pub phases: Vec<u8>,
}

/// A turn in a fight against a boss.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BossPhase {
    /// It begins when the boss's health falls to this percent.
    pub below: UpTo<100>,
    #[serde(default)]
    pub effects: Vec<Effect>,
}
