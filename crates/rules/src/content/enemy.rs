//! A kind of enemy: what all have in any place, and the attacks they can make.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::units::{Count, Degrees, Length, Points, Speed, Ticks, UpTo};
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
}

pub(super) fn load<Traits: DeserializeOwned + JsonSchema>(
    files: &Files,
    path: &str,
) -> Result<EnemyKinds<Traits>, FileError> {
    let kinds: EnemyKinds<Traits> = files.json(path)?;
    for (id, kind) in &kinds {
        if kind.attacks.is_empty() {
            return Err(files.error(path, format!("{id}.attacks: there must be at least one")));
        }
        for attack in &kind.attacks {
            if let AttackEffect::Summon { kind: Some(called), .. } = &attack.effect
                && !kinds.contains_key(called)
            {
                return Err(files
                    .error(path, format!("{id}.attacks: it calls `{called}`, which is not in this file")));
            }
        }
    }
    Ok(kinds)
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Element {
    #[default]
    Physical,
    Fire,
    Ice,
    Poison,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub animation: String,
    /// The effects played as the wind-up starts and as it ends.
    pub sounds: [Id; 2],
    /// It starts when the monster is this near.
    pub range: Length,
    pub wind_up: Ticks,
    pub recovery: Ticks,
    #[serde(rename = "rest")]
    pub cooldown: Ticks,
    #[serde(default)]
    pub element: Element,
    pub effect: AttackEffect,
}

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum AttackEffect {
    Blow(Blow),
    /// A blow that carries the attacker to the end of its reach.
    Charge(Blow),
    /// A blow that kills the attacker.
    Burst(Blow),
    /// A blow centred on where the monster stood.
    Eruption(Blow),
    Shot(Shot),
    /// Brings help: of one kind, or of whatever the place sends.
    #[serde(rename = "call")]
    Summon {
        count: Count,
        kind: Option<Id>,
    },
}

/// Damage done to everything in a sector of the ground.
#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Blow {
    pub damage: Points,
    pub reach: Length,
    /// To either side of the facing, so 180 is all round.
    pub arc: Degrees,
    pub knock_back: Length,
}

/// A fan of missiles.
#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Shot {
    pub damage: Points,
    pub speed: Speed,
    pub flight: Length,
    pub count: UpTo<36>,
    /// From one missile to the next.
    #[serde(default)]
    pub spread: Degrees,
}
