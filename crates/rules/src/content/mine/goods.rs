//! Goods, and the recipes that turn some into others.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Building, DwarfStats, GoodCounts};
use crate::content::item::{ItemKind, ItemRules};
use crate::content::units::{Points, Ticks, UpTo, percent_of};
use crate::content::{Id, Stat};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Good {
    /// With this many in stock, no more is hauled.
    pub enough: Option<u16>,
    /// The cheer in eating or drinking it.
    pub food: Option<UpTo<100>>,
    pub drink: Option<UpTo<100>>,
    pub pick: Option<UpTo<9>>,
    /// The base and the material of the item that it is.
    pub item: Option<(Id, Id)>,
    /// It is a tool, of which a dwarf carries one of each number.
    pub kit: Option<u8>,
    /// What it does for a dwarf who carries it, or for a while after he eats or drinks it.
    #[serde(default)]
    pub stats: DwarfStats,
    /// As medicine: the health that it gives, and the time that it takes off injuries.
    #[serde(default)]
    pub heals: Points,
    #[serde(default)]
    pub treats: Ticks,
    /// In the trader's coins.
    #[serde(default)]
    pub worth: Points,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum GearSlot {
    Pick,
    Worn(ItemKind),
    Kit(u8),
}

impl GearSlot {
    pub fn is_weapon(self) -> bool {
        self == Self::Worn(ItemKind::Weapon)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Gear {
    pub slot: GearSlot,
    /// A pick's grade, a weapon's mean damage, armour, or a tool's worth.
    pub power: i32,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub id: Id,
    pub at: Building,
    pub from: GoodCounts,
    pub makes: (Id, u8),
    /// The kind of room that its workshop must stand in.
    pub room: Option<Id>,
    #[serde(rename = "takes")]
    pub duration: Ticks,
}

impl Good {
    pub(super) fn gear(&self, items: &ItemRules) -> Result<Option<Gear>, String> {
        let Some((base_id, material)) = &self.item else {
            let tool =
                self.kit.map(|number| Gear { slot: GearSlot::Kit(number), power: self.worth.0.max(1) });
            return Ok(self.pick.map(|grade| Gear { slot: GearSlot::Pick, power: grade.0 }).or(tool));
        };
        let base = items.bases.get(base_id).ok_or_else(|| format!("no base `{base_id}`"))?;
        let made_of = items.loot.materials.iter().find(|rule| rule.id == *material);
        let percent = made_of.ok_or_else(|| format!("no material `{material}`"))?.percent.0;
        let stat = |stat| base.forged.get(&stat).map_or(0, |amount| amount.0);
        let power = stat(Stat::Armour) + stat(Stat::DamageMin).midpoint(stat(Stat::DamageMax));
        Ok(Some(Gear { slot: GearSlot::Worn(base.kind), power: percent_of(power, percent).max(0) }))
    }
}
