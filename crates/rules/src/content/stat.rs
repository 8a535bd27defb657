//! The hero's stats. Anything that changes the hero does so by adding to some of them.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub type Stats = BTreeMap<Stat, Amount>;

/// How much one source adds to a stat, or takes from it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "i32")]
pub struct Amount(pub i32);

impl Amount {
    const MOST: i32 = 10_000;
}

impl TryFrom<i32> for Amount {
    type Error = String;
    fn try_from(value: i32) -> Result<Self, String> {
        let most = Self::MOST;
        let fits = (-most..=most).contains(&value);
        fits.then_some(Self(value)).ok_or_else(|| format!("{value} is outside -{most} to {most}"))
    }
}

/// Stops at the limits of what a file may hold, so that every save can be read back.
impl AddAssign<i32> for Amount {
    fn add_assign(&mut self, more: i32) {
        self.0 = self.0.saturating_add(more).clamp(-Self::MOST, Self::MOST);
    }
}

/// A stat that switches a rule on does so at any value above 0. Tooltips list stats in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    DamageMin,
    DamageMax,
    Armour,
    /// Percent added to the physical part of a blow.
    DamageBonus,
    FireDamage,
    IceDamage,
    PoisonDamage,
    /// Strength, vitality and agility each feed other stats, as `data/items/growth.json` says.
    Strength,
    Vitality,
    Agility,
    MaxHealth,
    /// Percent of blows that are critical.
    CriticalChance,
    /// Percent added to the physical part of a critical blow.
    CriticalDamage,
    /// Percent faster.
    AttackSpeed,
    /// Percent faster.
    MoveSpeed,
    /// Percent further.
    Reach,
    /// Percent further.
    KnockBack,
    /// Percent of damage dealt that heals.
    LifeSteal,
    /// Health every five seconds.
    Regeneration,
    /// Percent of blows stopped.
    Block,
    /// Percent of blows avoided.
    Dodge,
    /// Each resistance is the percent taken off damage of its element.
    FireResistance,
    IceResistance,
    PoisonResistance,
    /// Tiles added to the carried light.
    LightRadius,
    /// Percent more.
    RayDamage,
    /// Percent more.
    FuryGain,
    /// Percent more.
    GoldFind,
    /// Percent added to the odds of loot that is better than plain.
    MagicFind,
    /// Percent more.
    ExperienceGain,
    /// Percent added to what a potion heals.
    PotionPower,
    /// Percent of full health that a potion restores.
    Healing,
    /// Fury that a potion restores.
    Fury,
    /// Deaths that are survived.
    ExtraLives,
    /// Damage returned to whoever lands a blow.
    Thorns,
    /// Strikes reach all round.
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
    /// Milliseconds for which a stare turns an enemy to stone.
    StoneMs,
    /// The roar blows out fires and arrows, and throws knights further.
    Gale,
    /// Damage of the axes that freed dwarves stay to throw.
    KinDamage,
    /// Dodges that can be held ready.
    Pounces,
    /// A kill makes a dodge ready.
    KillRenewsPounce,
    /// A pounce clears pikes.
    Vault,
    /// Damage all round the end of a dodge, which grows with the monster's own.
    QuakeDamage,
    /// Rays in one use of the ray.
    Rays,
    /// Enemies a ray passes through.
    RayPierce,
    /// The ray breaks mirror shields.
    RayShatters,
    /// Damage a second from the fire that a ray starts, which grows with the monster's own.
    RayBurn,
    /// Percent more.
    FinisherDamage,
    /// Percent more.
    AbilityDamage,
    /// Percent added to the damage of the statuses that the monster inflicts.
    StatusDamage,
    /// Percent faster that abilities recharge.
    AbilityHaste,
    /// Percent further.
    DodgeRange,
    /// Every strike is a finisher.
    OnlyFinishers,
    /// Above half health, health pays for what fury cannot.
    BloodPrice,
    /// Firelight does not slow the monster.
    Undazzled,
    /// How many tiles nearer instinct takes such a knight to be, when it picks its prey.
    SeekTorches,
    SeekHorns,
    SeekBows,
    SeekWounded,
    SeekFrightened,
    SeekChampions,
    /// How many tiles further off it takes a knight to be whose mirror faces it, or who stands in firelight.
    ShunMirrors,
    ShunLight,
    /// Instinct leaves a braced pikeman alone, and stops short of his point.
    ShunPikes,
    /// Instinct pounces by itself.
    PounceByInstinct,
}

impl Stat {
    /// The name that files know it by.
    pub fn id(self) -> String {
        super::json::id_of(self).into_string()
    }
}
