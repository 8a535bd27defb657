//! The mine's blocks, goods, recipes, fittings, raiders and goals: the files of `data/mine/`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::biome::{self, Biomes};
use super::item::{ItemKind, ItemRules};
use super::units::{Count, Percent, Points, Ticks, UpTo, percent_of};
use super::{FileError, Files, Id, Stat, id_of};

const BLOCKS: &str = "data/mine/blocks.json";
const GOODS: &str = "data/mine/goods.json";
const RECIPES: &str = "data/mine/recipes.json";
const BUILDS: &str = "data/mine/builds.json";
const PLANTS: &str = "data/mine/plants.json";
const RAIDERS: &str = "data/mine/raiders.json";
const GOALS: &str = "data/mine/goals.json";
const COLONY: &str = "data/mine/colony.json";
/// A block's kind, and a plant's, is kept in a byte.
const MAX_KINDS: usize = 200;

/// So many of each good.
pub type GoodCounts = BTreeMap<Id, u8>;
/// A light's colour. 128 is as bright as day.
pub type LightColor = [u8; 3];

#[derive(Debug)]
pub struct MineRules {
    pub biomes: Biomes,
    pub blocks: BTreeMap<Id, BlockKind>,
    pub goods: BTreeMap<Id, Good>,
    /// The goods that a dwarf can wear or wield.
    pub gear: BTreeMap<Id, Gear>,
    pub recipes: Vec<Recipe>,
    pub builds: BTreeMap<Building, Blueprint>,
    pub plants: BTreeMap<Id, PlantKind>,
    pub raiders: BTreeMap<Id, RaiderKind>,
    pub goals: Vec<MineGoal>,
    pub colony: ColonyRules,
}

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BlockKind {
    /// How long it takes to dig with the poorest pick.
    #[serde(rename = "takes")]
    pub duration: Ticks,
    /// The least pick that bites, from 0.
    #[serde(default)]
    pub pick: u8,
    /// With nothing to yield, it cannot be dug.
    pub yields: Option<Id>,
    /// It lies in other rock, which stays as the wall behind it.
    #[serde(default)]
    pub ore: bool,
    /// Grass grows on it.
    #[serde(default)]
    pub turf: bool,
}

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
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum GearSlot {
    Pick,
    Worn(ItemKind),
}

impl GearSlot {
    pub fn is_weapon(self) -> bool {
        self == Self::Worn(ItemKind::Weapon)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Gear {
    pub slot: GearSlot,
    /// A pick's grade, a weapon's mean damage, or armour.
    pub power: i32,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub id: Id,
    pub at: Building,
    pub from: GoodCounts,
    pub makes: (Id, u8),
    #[serde(rename = "takes")]
    pub duration: Ticks,
}

/// What can be built.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Building {
    Ladder,
    Torch,
    Wall,
    Door,
    Trap,
    Bed,
    Stockpile,
    Farm,
    Still,
    Smelter,
    Forge,
}

impl Building {
    pub const ALL: [Self; 11] = {
        use Building::*;
        [Ladder, Torch, Wall, Door, Trap, Bed, Stockpile, Farm, Still, Smelter, Forge]
    };

    /// In blocks, across and up.
    pub const fn size(self) -> (i32, i32) {
        match self {
            Self::Ladder | Self::Torch | Self::Wall | Self::Trap => (1, 1),
            Self::Door => (1, 2),
            _ => (2, 2),
        }
    }

    /// Whether it hangs on the wall behind it.
    pub const fn hangs(self) -> bool {
        matches!(self, Self::Ladder | Self::Torch)
    }

    pub const fn needs_floor(self) -> bool {
        !self.hangs() && !matches!(self, Self::Wall)
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Blueprint {
    pub cost: GoodCounts,
    #[serde(rename = "takes")]
    pub duration: Ticks,
    pub glow: Option<LightColor>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PlantKind {
    pub grows_in: Ticks,
    #[serde(rename = "takes")]
    pub harvest_time: Ticks,
    pub yields: GoodCounts,
    pub glow: Option<LightColor>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RaiderKind {
    pub health: Points,
    pub damage: Points,
    /// In blocks.
    pub reach: UpTo<4>,
    /// The percent of a dwarf's time that a step takes it.
    pub slowness: Percent,
    /// It comes through the rock, and not over the ground.
    #[serde(default)]
    pub burrows: bool,
    /// How much of a raid's strength it uses up.
    #[serde(rename = "worth")]
    pub spawn_cost: Count,
    #[serde(default)]
    pub loot: GoodCounts,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MineGoal {
    pub id: Id,
    pub aim: GoalKind,
    pub count: u16,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum GoalKind {
    Dig,
    Depth,
    Repel,
    Build(Building),
    Make(Id),
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ColonyRules {
    pub dwarves: UpTo<12>,
    pub names: UpTo<200>,
    pub stock: GoodCounts,
    /// The block that a wall is made of, the one under the world, and the good that wins the game.
    pub wall: Id,
    pub bedrock: Id,
    pub prize: Id,
    pub day: Ticks,
    pub pace: StepTimes,
    /// How long a meal, a drink and a sleep each last a dwarf.
    pub lasts: [Ticks; 3],
    pub health: Points,
    pub damage: Points,
    pub carries: Count,
    pub crop: GoodCounts,
    pub crop_grows_in: Ticks,
    pub newcomer_every: Ticks,
    pub raids: RaidRules,
}

/// The time of one step.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StepTimes {
    pub walk: Ticks,
    pub ladder: Ticks,
    pub scramble: Ticks,
    pub jump: Ticks,
    pub fall: Ticks,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RaidRules {
    pub first: Ticks,
    pub every: Ticks,
    pub warning: Ticks,
    /// Raiders give up after this long.
    #[serde(rename = "patience")]
    pub duration: Ticks,
    pub strength: Count,
    pub growth: Count,
    /// Burrowers gain a point of strength for so many blocks of the colony's depth.
    #[serde(rename = "depth_a_point")]
    pub depth_per_point: Count,
    /// How long a wall or a door holds.
    pub breach: Ticks,
    pub trap_damage: Points,
    pub trap_resets_in: Ticks,
}

impl MineRules {
    pub fn load(files: &Files, items: &ItemRules) -> Result<Self, FileError> {
        let goods: BTreeMap<Id, Good> = files.json(GOODS)?;
        let gear = goods.iter().filter_map(|(id, good)| {
            let gear = good.gear(items).map_err(|cause| files.error(GOODS, format!("{id}: {cause}")));
            gear.transpose().map(|gear| Ok((id.clone(), gear?)))
        });
        let rules = Self {
            gear: gear.collect::<Result<_, FileError>>()?,
            goods,
            biomes: Biomes::load(files)?,
            blocks: files.json(BLOCKS)?,
            recipes: files.json(RECIPES)?,
            builds: files.json(BUILDS)?,
            plants: files.json(PLANTS)?,
            raiders: files.json(RAIDERS)?,
            goals: files.json(GOALS)?,
            colony: files.json(COLONY)?,
        };
        rules.check(files)?;
        Ok(rules)
    }

    pub fn recipe(&self, id: &str) -> Option<&Recipe> {
        self.recipes.iter().find(|recipe| *recipe.id == *id)
    }

    fn check(&self, files: &Files) -> Result<(), FileError> {
        let colony = &self.colony;
        let aims = self
            .goals
            .iter()
            .filter_map(|goal| if let GoalKind::Make(id) = &goal.aim { Some(id) } else { None });
        let goods =
            |path, ids: &mut dyn Iterator<Item = &Id>| files.check_ids(path, ids, &self.goods, "good");
        goods(BLOCKS, &mut self.blocks.values().flat_map(|kind| &kind.yields))?;
        goods(
            RECIPES,
            &mut self.recipes.iter().flat_map(|recipe| recipe.from.keys().chain([&recipe.makes.0])),
        )?;
        goods(BUILDS, &mut self.builds.values().flat_map(|build| build.cost.keys()))?;
        goods(PLANTS, &mut self.plants.values().flat_map(|plant| plant.yields.keys()))?;
        goods(RAIDERS, &mut self.raiders.values().flat_map(|raider| raider.loot.keys()))?;
        goods(GOALS, &mut { aims })?;
        goods(COLONY, &mut colony.stock.keys().chain(colony.crop.keys()).chain([&colony.prize]))?;
        files.check_ids(COLONY, [&colony.wall, &colony.bedrock], &self.blocks, "block")?;
        for (id, biome) in &self.biomes.all {
            let (path, surface) = (biome::path_of(id), biome.surface.iter());
            let blocks = biome.minerals.iter().map(|mineral| &mineral.block).chain([&biome.rock]);
            files.check_ids(
                &path,
                blocks.chain(surface.clone().map(|top| &top.soil)),
                &self.blocks,
                "block",
            )?;
            files.check_ids(
                &path,
                biome.plants.keys().chain(surface.flat_map(|top| top.trees.keys())),
                &self.plants,
                "plant",
            )?;
        }
        if let Some(building) = Building::ALL.iter().find(|building| !self.builds.contains_key(building)) {
            return Err(files.error(BUILDS, format!("{} is missing", id_of(building))));
        }
        match [(BLOCKS, self.blocks.len()), (PLANTS, self.plants.len())]
            .iter()
            .find(|kinds| kinds.1 > MAX_KINDS)
        {
            Some((path, _)) => Err(files.error(path, format!("more than the limit of {MAX_KINDS} kinds"))),
            None => Ok(()),
        }
    }
}

impl Good {
    fn gear(&self, items: &ItemRules) -> Result<Option<Gear>, String> {
        let Some((base_id, material)) = &self.item else {
            return Ok(self.pick.map(|grade| Gear { slot: GearSlot::Pick, power: grade.0 }));
        };
        let base = items.bases.get(base_id).ok_or_else(|| format!("no base `{base_id}`"))?;
        let made_of = items.loot.materials.iter().find(|rule| rule.id == *material);
        let percent = made_of.ok_or_else(|| format!("no material `{material}`"))?.percent.0;
        let stat = |stat| base.forged.get(&stat).map_or(0, |amount| amount.0);
        let power = stat(Stat::Armour) + stat(Stat::DamageMin).midpoint(stat(Stat::DamageMax));
        Ok(Some(Gear { slot: GearSlot::Worn(base.kind), power: percent_of(power, percent).max(0) }))
    }
}
