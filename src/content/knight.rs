//! A kind of knight: numbers, attacks, and the traits that set it apart.

use serde::{Deserialize, Serialize};

use super::units::{Count, Degrees, Length, Percent, Points, Speed, Ticks};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct KnightKind {
    /// The folder of its sheets, below `assets/`.
    pub art: String,
    pub health: Points,
    pub speed: Speed,
    pub radius: Length,
    /// Degrees it can turn in a tick.
    pub turn: Degrees,
    pub score: Points,
    /// Used in turn.
    pub attacks: Vec<Attack>,
    /// How common it is on the first day, the second, and so on. The last value holds from then on.
    pub weights: Vec<Count>,
    /// Backs away to this distance instead of closing in.
    pub keeps_distance: Option<Length>,
    pub torch: Option<Flame>,
    pub pike: Option<Pike>,
    pub mirror: Option<Mirror>,
    /// Never afraid, staggered or thrown back, and never waits for a turn to attack.
    #[serde(default)]
    pub champion: bool,
}

impl KnightKind {
    pub fn attack(&self, turn: u8) -> &Attack {
        &self.attacks[usize::from(turn) % self.attacks.len()]
    }

    pub fn weight_on(&self, day: u32) -> i32 {
        self.weights.get(day.saturating_sub(1) as usize).or(self.weights.last()).map_or(0, |weight| weight.0)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Attack {
    pub animation: String,
    /// The effects played as the wind-up starts and as it ends.
    pub sounds: [String; 2],
    /// It starts when the monster is this near.
    pub range: Length,
    pub wind_up: Ticks,
    pub recovery: Ticks,
    pub rest: Ticks,
    pub effect: AttackEffect,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub(crate) enum AttackEffect {
    Blow(Blow),
    Arrow { damage: Points, speed: Speed, flight: Length },
    Call { knights: Count },
}

/// Harm done to everything in a sector of the ground.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Blow {
    pub damage: Points,
    pub reach: Length,
    /// To either side of the facing, so 180 is all round.
    pub arc: Degrees,
    pub knock_back: Length,
}

/// A light that gives knights heart at night, and slows the monster in it.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Flame {
    pub radius: Length,
    pub monster_speed: Percent,
}

/// Set against a charge at night.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pike {
    pub braces_within: Length,
    pub sets_in: Ticks,
    pub turn: Degrees,
    pub stuns_for: Ticks,
    pub impales: Blow,
}

/// A shield that returns the ray and softens blows from the front.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Mirror {
    pub arc: Degrees,
    pub lets_through: Percent,
    pub returns: Points,
}
