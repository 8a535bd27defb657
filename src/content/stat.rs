//! The hero's stats. Anything that changes the hero does so by adding to some of them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::units::UpTo;

pub(crate) type Stats = BTreeMap<Stat, UpTo<10_000>>;

/// A stat that switches a rule on does so at any value above 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stat {
    MaxHealth,
    /// Deaths that are survived.
    ExtraLives,
    /// Damage returned to whoever lands a blow.
    Thorns,
    /// Swings and slashes reach all round.
    Whirl,
    /// Percent added to the first blow after hiding.
    Ambush,
    /// Percent of the dry speed that is added in water.
    WaterSpeed,
    /// Percent of the night speed kept with the eye shut.
    ShutSpeed,
    /// Health a second with the eye shut.
    ShutHealing,
    /// Health from each corpse stepped on.
    CorpseHealing,
    /// Health from each flame swallowed at a touch.
    FlameHealing,
    /// Milliseconds for which a kill panics those near it.
    DreadMs,
    /// Milliseconds by which a kill holds back the dawn.
    LongNightMs,
    /// Milliseconds for which a stare turns a knight to stone.
    StoneMs,
    /// The roar blows out fires and arrows, and throws knights further.
    Gale,
    /// Damage of the axes that freed dwarves stay to throw.
    KinDamage,
    /// Pounces that can be held ready.
    Pounces,
    /// A kill makes a pounce ready.
    KillRenewsPounce,
    /// A pounce clears pikes.
    Vault,
    /// Damage all round a landing.
    QuakeDamage,
    /// Rays in one glare.
    Rays,
    /// Knights a ray passes through.
    RayPierce,
    /// The ray breaks mirror shields.
    RayShatters,
    /// Damage a second from the fire a ray starts, which spreads by touch.
    RayBurn,
}
