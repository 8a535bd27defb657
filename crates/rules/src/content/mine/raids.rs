//! The mine's enemies, their raids, and what the colony can set against them.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{BUILDS, GoodCounts, MineRules, RAIDERS};
use crate::content::combat::CombatRules;
use crate::content::effect::Element;
use crate::content::units::{Count, Percent, Points, Ticks, UpTo};
use crate::content::{FileError, Files, Id};

/// A raider, or the guard of something underground.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RaiderKind {
    pub health: Points,
    pub damage: Points,
    /// Taken off each hit, down to a quarter of it.
    #[serde(default)]
    pub armour: Points,
    /// In blocks.
    pub reach: UpTo<12>,
    /// The sheet of what it shoots. With one, it hits along any clear line, and not only on its own level.
    pub missile: Option<Id>,
    /// What its hits leave behind, from `data/combat/statuses.json`.
    pub status: Option<Id>,
    /// It hits everyone in its reach.
    #[serde(default)]
    pub sweeps: bool,
    /// The percent of a dwarf's time that a step takes it.
    pub slowness: Percent,
    /// It comes through the rock, and not over the ground.
    #[serde(default)]
    pub burrows: bool,
    /// It never moves.
    #[serde(default)]
    pub rooted: bool,
    /// How fast it breaks doors and walls, in percent.
    pub breaks: Option<Percent>,
    /// The health that it gives, in the time of a blow, to the worst hurt of the other enemies near it.
    #[serde(default)]
    pub heals: Points,
    pub calls: Option<Reinforcement>,
    /// It cannot be held, frightened or staggered.
    #[serde(default)]
    pub champion: bool,
    #[serde(default)]
    pub immune: Vec<Element>,
    /// How much of a raid's strength it uses up. With none, it is never in a raid.
    #[serde(default, rename = "worth")]
    pub spawn_cost: Count,
    /// The first raid that it may be in.
    #[serde(default)]
    pub from_raid: Count,
    /// The kind whose pictures it uses, if it has none of its own.
    pub sheet: Option<Id>,
    #[serde(default)]
    pub loot: GoodCounts,
}

/// The enemies that another brings while it has a dwarf to go for.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Reinforcement {
    pub kind: Id,
    pub every: Ticks,
    /// How many may live at once.
    pub most: UpTo<12>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RaidRules {
    pub first: Ticks,
    pub every: Ticks,
    /// The least warning. It is longer if a dwarf could not get home in that time.
    pub warning: Ticks,
    /// Raiders give up after this long.
    #[serde(rename = "patience")]
    pub duration: Ticks,
    /// The strength of the first raid, and what each after it adds.
    pub strength: Count,
    pub growth: Count,
    /// What is added besides, from the third raid on.
    pub surge: Count,
    /// Burrowers gain a point of strength for so many blocks of the colony's depth.
    #[serde(rename = "depth_a_point")]
    pub depth_per_point: Count,
    /// A raid stronger than this sends half of its strength later, by `wave_gap`.
    pub splits_above: Count,
    pub wave_gap: Ticks,
    /// How many enemies can fight from one block. The rest wait behind, so a narrow way is worth holding.
    pub abreast: UpTo<48>,
    /// How long a wall or a door holds.
    pub breach: Ticks,
    /// How much faster dwarves move under the alarm, in percent.
    pub hurry: Percent,
    pub monster: MonsterTerms,
}

/// What it takes to have the monster fight.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MonsterTerms {
    /// The food that it eats from the stock, the plainest first.
    pub meals: Count,
    pub stays: Ticks,
    /// How long it then sleeps. If it is beaten, it sleeps twice as long.
    pub rests: Ticks,
    /// Its damage, in percent of what it does on the moor.
    pub harm: Percent,
}

/// A building that hurts enemies.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DefenceKind {
    pub damage: Points,
    pub reload: Ticks,
    /// In blocks, along any line that rock does not cross. With none, it is a trap that must be stepped on.
    #[serde(default)]
    pub range: UpTo<24>,
    /// How many more enemies it hits, of those on the same side of it.
    #[serde(default)]
    pub pierce: UpTo<12>,
    /// It also hits enemies within so many blocks of its target.
    #[serde(default)]
    pub splash: UpTo<6>,
    pub status: Option<Id>,
    /// The good that each shot takes from the stock.
    pub ammo: Option<Id>,
    /// The sheet of what it shoots.
    pub missile: Option<Id>,
}

impl MineRules {
    pub(super) fn check_fighting(&self, files: &Files, combat: &CombatRules) -> Result<(), FileError> {
        let kinds = &self.raiders;
        let called = kinds.values().filter_map(|kind| Some(&kind.calls.as_ref()?.kind));
        files.check_ids(RAIDERS, called, kinds, "raider")?;
        let statuses = kinds.values().filter_map(|kind| kind.status.as_ref());
        files.check_ids(RAIDERS, statuses, &combat.statuses, "status")?;
        let defences = || self.builds.values().filter_map(|build| build.defence.as_ref());
        let statuses = defences().filter_map(|defence| defence.status.as_ref());
        files.check_ids(BUILDS, statuses, &combat.statuses, "status")?;
        files.check_ids(BUILDS, defences().filter_map(|defence| defence.ammo.as_ref()), &self.goods, "good")
    }
}
