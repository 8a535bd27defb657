//! The mine's blocks, goods, recipes, fittings, raiders and goals: the files of `data/mine/`.

mod blocks;
mod builds;
mod colony;
mod discoveries;
mod goals;
mod goods;
mod people;
mod raids;
mod rooms;
mod trade;

use std::collections::BTreeMap;

pub use blocks::*;
pub use builds::*;
pub use colony::*;
pub use discoveries::*;
pub use goals::*;
pub use goods::*;
pub use people::*;
pub use raids::*;
pub use rooms::*;
pub use trade::*;

use super::biome::{self, Biomes};
use super::combat::CombatRules;
use super::item::ItemRules;
use super::{FileError, Files, Id};

const BLOCKS: &str = "data/mine/blocks.json";
const GOODS: &str = "data/mine/goods.json";
const RECIPES: &str = "data/mine/recipes.json";
const BUILDS: &str = "data/mine/builds.json";
const PLANTS: &str = "data/mine/plants.json";
const RAIDERS: &str = "data/mine/raiders.json";
const GOALS: &str = "data/mine/goals.json";
const ROOMS: &str = "data/mine/rooms.json";
const SHIFTS: &str = "data/mine/shifts.json";
const TRADE: &str = "data/mine/trade.json";
const COLONY: &str = "data/mine/colony.json";
/// The kind of a block, a plant or a building is kept in a byte.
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
    pub rooms: Vec<FortRoomKind>,
    pub shifts: ShiftRules,
    pub trade: TradeRules,
    pub colony: ColonyRules,
    pub people: PeopleRules,
    pub discoveries: BTreeMap<Id, DiscoveryKind>,
    pub hazards: HazardRules,
}

impl MineRules {
    pub fn load(files: &Files, items: &ItemRules, combat: &CombatRules) -> Result<Self, FileError> {
        let goods: BTreeMap<Id, Good> = files.json(GOODS)?;
        let gear = goods.iter().filter_map(|(id, good)| {
            let gear = good.gear(items).map_err(|cause| files.error(GOODS, format!("{id}: {cause}")));
            gear.transpose().map(|gear| Ok((id.clone(), gear?)))
        });
        let mut rules = Self {
            gear: gear.collect::<Result<_, FileError>>()?,
            goods,
            biomes: Biomes::load(files)?,
            blocks: files.json(BLOCKS)?,
            recipes: files.json(RECIPES)?,
            builds: files.json(BUILDS)?,
            plants: files.json(PLANTS)?,
            raiders: files.json(RAIDERS)?,
            goals: files.json(GOALS)?,
            rooms: files.json(ROOMS)?,
            shifts: files.json(SHIFTS)?,
            trade: files.json(TRADE)?,
            colony: files.json(COLONY)?,
            people: PeopleRules::load(files)?,
            discoveries: files.json(DISCOVERIES)?,
            hazards: files.json(HAZARDS)?,
        };
        // The farm's crop is set in the colony's file.
        if let Some(farm) = rules.builds.get_mut(&Building::named("farm")) {
            let ColonyRules { crop, crop_grows_in, .. } = &rules.colony;
            farm.crop.get_or_insert_with(|| CropRules {
                yields: crop.clone(),
                grows_in: *crop_grows_in,
                needs: None,
            });
        }
        rules.check(files)?;
        discoveries::check(&rules, files)?;
        rules.check_fighting(files, combat)?;
        Ok(rules)
    }

    pub fn recipe(&self, id: &str) -> Option<&Recipe> {
        self.recipes.iter().find(|recipe| *recipe.id == *id)
    }

    pub fn room(&self, id: &str) -> Option<&FortRoomKind> {
        self.rooms.iter().find(|room| *room.id == *id)
    }

    fn check_aims(&self, files: &Files) -> Result<(), FileError> {
        let goals = self.goals.iter().map(|goal| (GOALS, &goal.aim));
        let unlocks = self.builds.values().filter_map(|plan| Some((BUILDS, &plan.unlock.as_ref()?.aim)));
        for (path, aim) in goals.chain(unlocks) {
            aim.check(self).map_err(|cause| files.error(path, cause))?;
        }
        if let Some(room) =
            self.recipes.iter().flat_map(|recipe| &recipe.room).find(|room| self.room(room).is_none())
        {
            return Err(files.error(RECIPES, format!("no room `{room}`")));
        }
        self.shifts.check(self).map_err(|cause| files.error(SHIFTS, cause))
    }

    fn check_buildings(&self, files: &Files) -> Result<(), FileError> {
        let first = [Building::LADDER, Building::STOCKPILE, Building::TORCH, Building::WALL];
        let furniture =
            self.rooms.iter().flat_map(|room| room.needs.keys()).map(|&building| (ROOMS, building));
        let named = first
            .map(|building| (BUILDS, building))
            .into_iter()
            .chain(self.recipes.iter().map(|recipe| (RECIPES, recipe.at)))
            .chain(self.builds.values().filter_map(|plan| Some((BUILDS, plan.replaces?))))
            .chain(furniture);
        for (path, building) in named {
            if !self.builds.contains_key(&building) {
                return Err(files.error(path, format!("no building `{building}`")));
            }
        }
        self.builds
            .iter()
            .try_for_each(|(&building, plan)| plan.check(building))
            .map_err(|cause| files.error(BUILDS, cause))
    }

    fn check(&self, files: &Files) -> Result<(), FileError> {
        let colony = &self.colony;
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
        goods(TRADE, &mut self.trade.wares.keys().chain([&self.trade.coin]))?;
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
        goods(
            BUILDS,
            &mut self.builds.values().flat_map(|plan| &plan.crop).flat_map(|crop| crop.yields.keys()),
        )?;
        self.check_buildings(files)?;
        self.check_aims(files)?;
        match [(BLOCKS, self.blocks.len()), (PLANTS, self.plants.len()), (BUILDS, self.builds.len())]
            .iter()
            .find(|kinds| kinds.1 > MAX_KINDS)
        {
            Some((path, _)) => Err(files.error(path, format!("more than the limit of {MAX_KINDS} kinds"))),
            None => Ok(()),
        }
    }
}
