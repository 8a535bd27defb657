//! What loot is made from, and how the hero grows: the files of `data/items/`.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::combat::CombatRules;
use super::perk::Trigger;
use super::units::{Percent, Points, UpTo};
use super::{Amount, FileError, Files, Id, Stat, Stats, id_of};

const BASES: &str = "data/items/bases.json";
const AFFIXES: &str = "data/items/affixes.json";
const TRIGGERED_AFFIXES: &str = "data/items/triggered_affixes.json";
const SETS: &str = "data/items/sets.json";
const UNIQUES: &str = "data/items/uniques.json";
const LOOT: &str = "data/items/loot.json";
const GROWTH: &str = "data/items/growth.json";

/// The highest level of an item or of the hero.
pub const TOP_LEVEL: i32 = 20;

/// The stats that change what a move does, where the others only change a number.
pub const RULE_STATS: [Stat; 19] = {
    use Stat::*;
    [
        ExtraLives,
        Whirl,
        ShutHealing,
        CorpseHealing,
        FlameHealing,
        DreadMs,
        StoneMs,
        Gale,
        Pounces,
        KillRenewsPounce,
        Vault,
        QuakeDamage,
        Rays,
        RayPierce,
        RayShatters,
        RayBurn,
        OnlyFinishers,
        BloodPrice,
        Undazzled,
    ]
};

type ItemLevel = UpTo<TOP_LEVEL>;
/// A share of the odds, against the others in its table.
type LootWeight = UpTo<10_000>;

#[derive(Debug)]
pub struct ItemRules {
    pub bases: BTreeMap<Id, ItemBase>,
    pub affixes: Vec<AffixFamily>,
    pub triggered_affixes: BTreeMap<Id, TriggeredAffix>,
    pub uniques: BTreeMap<Id, Unique>,
    pub sets: BTreeMap<Id, GearSet>,
    pub loot: LootRules,
    pub growth: LevelRules,
}

/// Where an item is worn. A potion is worn nowhere.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ItemKind {
    #[default]
    Potion,
    Weapon,
    Shield,
    Head,
    Chest,
    Hands,
    Feet,
    Waist,
    Ring,
    Neck,
    Light,
}

impl ItemKind {
    /// The name that files know it by.
    pub fn id(self) -> String {
        id_of(self).into_string()
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ItemBase {
    pub kind: ItemKind,
    pub weight: LootWeight,
    /// Of a weapon: which strikes it makes.
    pub class: Option<Id>,
    /// The stats that a better material multiplies.
    #[serde(default)]
    pub forged: Stats,
    #[serde(default)]
    pub stats: Stats,
}

/// The tiers of affix that raise one stat. An item takes at most one of them.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AffixFamily {
    pub stat: Stat,
    pub place: AffixPlace,
    pub on: BTreeSet<ItemKind>,
    /// Its odds against the other families, where 100 is usual.
    pub weight: Option<LootWeight>,
    /// Weakest first.
    pub tiers: Vec<AffixTier>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum AffixPlace {
    #[default]
    Prefix,
    Suffix,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AffixTier {
    pub id: Id,
    pub level: ItemLevel,
    pub range: [Amount; 2],
}

/// An affix that brings triggers, and a little of one stat. An item takes at most one.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TriggeredAffix {
    pub place: AffixPlace,
    pub on: BTreeSet<ItemKind>,
    pub level: ItemLevel,
    pub stat: Stat,
    pub range: [Amount; 2],
    /// What its triggers count for when items are ranked.
    #[serde(default)]
    pub worth: Amount,
    pub triggers: Vec<Trigger>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Unique {
    pub base: Id,
    pub level: ItemLevel,
    /// Added to those of its base.
    #[serde(default)]
    pub stats: Stats,
    /// They hold while it is worn.
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    /// The set that it is a piece of.
    pub set: Option<Id>,
    /// What its rules count for when items are ranked, besides its stats.
    #[serde(default)]
    pub worth: Amount,
}

/// Uniques that give more when they are worn together.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GearSet {
    pub bonuses: Vec<SetBonus>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SetBonus {
    /// How many of the set's pieces must be worn.
    pub worn: UpTo<10>,
    pub triggers: Vec<Trigger>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LootRules {
    /// Poorest first, as the frames of an icon are.
    pub materials: Vec<MaterialRule>,
    /// The percent of gear that is of the material before its level's best.
    pub older_material: UpTo<100>,
    pub odds: BTreeMap<Rarity, LootWeight>,
    /// The percent of elites and bosses whose last treasure is a missing piece of a set that the hero has begun.
    pub set_piece: UpTo<100>,
    /// The odds of each triggered affix, against a usual family's 100.
    pub triggered_affix: LootWeight,
    /// No item has two stats of one group.
    pub exclusions: Vec<BTreeSet<Stat>>,
    /// What a point of each stat counts for when items are ranked.
    pub worth: Stats,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MaterialRule {
    pub id: Id,
    pub level: ItemLevel,
    pub percent: Percent,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Rarity {
    #[default]
    Plain,
    /// A prefix, a suffix or both.
    Magic,
    /// Two prefixes and a suffix.
    Rare,
    Unique,
}

#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LevelRules {
    /// What each level takes to leave, from the first.
    pub experience: [Points; TOP_LEVEL as usize - 1],
    pub per_level: Stats,
    /// What a point of one stat adds to others.
    pub per_point: BTreeMap<Stat, Stats>,
    /// How far from zero a total may go, either way.
    pub limits: BTreeMap<Stat, UpTo<10_000>>,
}

impl ItemRules {
    pub fn load(files: &Files) -> Result<Self, FileError> {
        let rules = Self {
            bases: files.json(BASES)?,
            affixes: files.json(AFFIXES)?,
            triggered_affixes: files.json(TRIGGERED_AFFIXES)?,
            uniques: files.json(UNIQUES)?,
            sets: files.json(SETS)?,
            loot: files.json(LOOT)?,
            growth: files.json(GROWTH)?,
        };
        rules.check_loot().map_err(|cause| files.error(LOOT, cause))?;
        rules.check_bases().map_err(|cause| files.error(BASES, cause))?;
        rules.check_affixes().map_err(|cause| files.error(AFFIXES, cause))?;
        rules.check_uniques().map_err(|cause| files.error(UNIQUES, cause))?;
        rules.check_triggered_affixes().map_err(|cause| files.error(TRIGGERED_AFFIXES, cause))?;
        files.check_ids(
            UNIQUES,
            rules.uniques.values().filter_map(|one| one.set.as_ref()),
            &rules.sets,
            "set",
        )?;
        Ok(rules)
    }

    pub(super) fn check_against(&self, files: &Files, combat: &CombatRules) -> Result<(), FileError> {
        let bonuses = self.sets.values().flat_map(|set| &set.bonuses);
        combat.check_triggers(files, SETS, bonuses.flat_map(|bonus| &bonus.triggers))?;
        combat.check_triggers(files, UNIQUES, self.uniques.values().flat_map(|unique| &unique.triggers))?;
        let affixes = self.triggered_affixes.values();
        combat.check_triggers(files, TRIGGERED_AFFIXES, affixes.flat_map(|affix| &affix.triggers))?;
        files.check_ids(
            BASES,
            self.bases.values().filter_map(|base| base.class.as_ref()),
            &combat.moves.strikes,
            "class",
        )
    }

    pub fn pieces_of(&self, set: &Id) -> impl Iterator<Item = &Id> + Clone {
        self.uniques.iter().filter(move |(_, unique)| unique.set.as_ref() == Some(set)).map(|(id, _)| id)
    }

    /// Two of `stats` that may not meet on one item.
    pub fn clash<'a>(&self, stats: impl Iterator<Item = &'a Stat> + Clone) -> Option<(Stat, Stat)> {
        self.loot.exclusions.iter().find_map(|group| {
            let mut present = group.iter().filter(|member| stats.clone().any(|stat| stat == *member));
            Some((*present.next()?, *present.next()?))
        })
    }

    fn check_clash<'a>(&self, id: &Id, stats: impl Iterator<Item = &'a Stat> + Clone) -> Result<(), String> {
        self.clash(stats).map_or(Ok(()), |(one, other)| {
            Err(format!("{id}: `{}` and `{}` exclude each other", one.id(), other.id()))
        })
    }

    fn check_loot(&self) -> Result<(), String> {
        let materials = &self.loot.materials;
        if materials.first().is_none_or(|first| first.level.0 > 1) {
            return Err("materials: the first must be of level 1".into());
        }
        if !materials.is_sorted_by_key(|material| material.level.0) {
            return Err("materials: they must be in order of level".into());
        }
        Ok(())
    }

    fn check_bases(&self) -> Result<(), String> {
        if !self.bases.values().any(|base| base.kind != ItemKind::Potion && base.weight.0 > 0) {
            return Err("at least one base that is worn needs a weight above 0".into());
        }
        let mut bases = self.bases.iter();
        bases.try_for_each(|(id, base)| self.check_clash(id, base.forged.keys().chain(base.stats.keys())))
    }

    fn check_affixes(&self) -> Result<(), String> {
        let mut tiers = self.affixes.iter().flat_map(|family| &family.tiers);
        match tiers.find(|tier| tier.range[0].0 > tier.range[1].0) {
            Some(tier) => Err(format!("{}: the range must give its lower end first", tier.id)),
            None => Ok(()),
        }
    }

    fn check_triggered_affixes(&self) -> Result<(), String> {
        let is_a_tier =
            |id: &Id| self.affixes.iter().flat_map(|family| &family.tiers).any(|tier| tier.id == *id);
        self.triggered_affixes.iter().try_for_each(|(id, affix)| match affix.range {
            [least, most] if least.0 > most.0 => {
                Err(format!("{id}: the range must give its lower end first"))
            }
            _ if is_a_tier(id) => Err(format!("{id}: a tier in affixes.json has this id")),
            _ => Ok(()),
        })
    }

    fn check_uniques(&self) -> Result<(), String> {
        self.uniques.iter().try_for_each(|(id, unique)| {
            let base = self.bases.get(&unique.base).filter(|base| base.kind != ItemKind::Potion);
            let base = base.ok_or_else(|| format!("{id}: no base `{}` that is worn", unique.base))?;
            self.check_clash(id, unique.stats.keys().chain(base.forged.keys()).chain(base.stats.keys()))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_is_named_with_its_file_and_cause() {
        for (path, from, to, told) in [
            (AFFIXES, "[6, 10]", "[10, 6]", "affixes.json: burning: the range"),
            (UNIQUES, "\"dagger\"", "\"dirk\"", "uniques.json: letter_opener: no base `dirk`"),
            (UNIQUES, "\"reach\"", "\"fire_damage\"", "`fire_damage` and `ice_damage` exclude each other"),
            (UNIQUES, "\"poacher\"", "\"keeper\"", "uniques.json: no set `keeper`"),
            (TRIGGERED_AFFIXES, "[5, 12]", "[12, 5]", "triggered_affixes.json: kindling: the range"),
            (LOOT, "\"level\": 1,", "\"level\": 2,", "loot.json: materials: the first"),
            (LOOT, "\"level\": 5,", "\"level\": 19,", "in order of level"),
            (BASES, "\"armour\": 8", "\"armour\": 80000", "80000 is outside -10000 to 10000 at line 10"),
        ] {
            let text = String::from_utf8(Files::built_in().bytes(path).unwrap().into_owned()).unwrap();
            let files = Files::with_files(&[(path, text.replacen(from, to, 1).as_bytes())]);
            let error = ItemRules::load(&files).unwrap_err().to_string();
            assert!(error.contains(told), "{error}");
        }
    }
}
