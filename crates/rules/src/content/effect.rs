//! The effects that all fighting is made of. Moves, triggers, zones, enemies' attacks and boss phases are lists of them.
//!
//! An effect has a source, which stands somewhere and faces a spot that it aims at. An enemy's damage is in points. The
//! monster's is in percent of its own blow, so that its weapon counts in everything that it does.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Id;
use super::units::{Count, Degrees, Length, Points, Speed, UpTo};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Element {
    #[default]
    Physical,
    Fire,
    Ice,
    Poison,
}

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Effect {
    /// Hits everything in a sector that spreads from the source.
    Blow(Blow),
    /// A blow that carries the attacker to the end of its reach.
    Charge(Blow),
    /// A blow that kills the enemy who makes it.
    Burst(Blow),
    /// A blow centred on the spot that was aimed at.
    Eruption(Blow),
    Shot(Shot),
    Ray(Ray),
    /// A flash, which hits only those who face it with an open eye.
    Glare(Glare),
    /// Brings enemies: of one kind, or of whatever the place sends.
    #[serde(rename = "call")]
    Summon {
        count: Count,
        kind: Option<Id>,
    },
    /// Hurts the enemy that set off a trigger.
    Damage(Points),
    /// Gives a status to the enemy that set off a trigger.
    Inflict(Id),
    /// Gives a status to the source.
    Gain(Id),
    /// Lays a zone on the spot that was aimed at.
    Zone(Id),
    /// Lays a zone where the source stands.
    Trail(Id),
    /// Restores this percent of the source's full health.
    Heal(UpTo<100>),
    Fury(Points),
    Recharge(Recharge),
    /// Heals, or gives a status to, the other enemies near the enemy who makes it.
    Rally(Rally),
    /// Raises up to `count` corpses near the source, as enemies of `kind`.
    Raise {
        count: Count,
        kind: Id,
    },
    /// Lights the flames within this distance.
    Kindle(Length),
    /// Puts out the flames within this distance.
    Douse(Length),
    /// Turns back the other side's missiles within this distance.
    Deflect(Length),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Recharge {
    Dodge,
    Abilities,
}

/// Damage done to everything in a sector of the ground.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Blow {
    pub damage: Points,
    pub reach: Length,
    /// To either side of the facing, so 180 is all round.
    pub arc: Degrees,
    #[serde(default)]
    pub knock_back: Length,
    /// It drags its victims in, by as much as it would have thrown them.
    #[serde(default)]
    pub pulls: bool,
    /// It breaks an attack that is winding up, and no shield softens it.
    #[serde(default)]
    pub heavy: bool,
    /// The percent of its damage that heals the monster.
    #[serde(default)]
    pub drains: UpTo<100>,
    pub element: Option<Element>,
    pub status: Option<Id>,
}

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rally {
    pub radius: Length,
    /// In percent of each one's full health.
    #[serde(default)]
    pub heal: UpTo<100>,
    pub status: Option<Id>,
}

/// A fan of missiles.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Shot {
    pub damage: Points,
    pub speed: Speed,
    pub flight: Length,
    pub count: UpTo<36>,
    /// From one missile to the next.
    #[serde(default)]
    pub spread: Degrees,
    pub element: Option<Element>,
    pub status: Option<Id>,
}

/// Hits at once, along a line.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ray {
    pub damage: Points,
    pub range: Length,
    pub width: Length,
    /// How many enemies it passes through.
    #[serde(default)]
    pub pierce: Count,
    pub status: Option<Id>,
}

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Glare {
    pub damage: Points,
    pub radius: Length,
    pub status: Option<Id>,
}

impl Effect {
    pub fn blow(&self) -> Option<&Blow> {
        match self {
            Self::Blow(blow) | Self::Charge(blow) | Self::Burst(blow) | Self::Eruption(blow) => Some(blow),
            _ => None,
        }
    }

    pub fn status(&self) -> Option<&Id> {
        match self {
            Self::Shot(Shot { status, .. })
            | Self::Ray(Ray { status, .. })
            | Self::Glare(Glare { status, .. })
            | Self::Rally(Rally { status, .. }) => status.as_ref(),
            Self::Inflict(status) | Self::Gain(status) => Some(status),
            _ => self.blow()?.status.as_ref(),
        }
    }

    pub fn zone(&self) -> Option<&Id> {
        if let Self::Zone(zone) | Self::Trail(zone) = self { Some(zone) } else { None }
    }
}
