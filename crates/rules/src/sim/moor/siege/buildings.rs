//! Buildings catch fire, burn, are put out, and fall.

use rand::seq::IteratorRandom;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::super::{Moor, MoorFixture, TickContext};
use super::{Battle, SiegeEvent};
use crate::content::Id;
use crate::content::siege_map::BuildingPlan;
use crate::content::units::share_of_second;
use crate::sim::skirmish::{ArenaRules, Point};
use crate::sim::{Event, FixtureId};

/// Heat is counted in hundredths of a percent, and damage in ten-thousandths.
const FULL_HEAT: i32 = 10_000;
const RUINED: i32 = 1_000_000;

/// One whose mod is missing burns unseen.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct VillageBuilding {
    pub id: Id,
    pub door: Point,
    /// The index of the fixture at its door, which burns while it does. Whatever puts that out saves the building.
    blaze: usize,
    heat: i32,
    damage: i32,
}

impl VillageBuilding {
    pub(super) fn new((blaze, plan): (usize, &BuildingPlan)) -> Self {
        Self { id: plan.id.clone(), door: plan.door.into(), blaze, heat: 0, damage: 0 }
    }

    pub fn blaze(&self) -> FixtureId {
        FixtureId(self.blaze)
    }

    pub fn is_standing(&self) -> bool {
        self.damage < RUINED
    }

    pub fn is_burning(&self) -> bool {
        self.heat > 0
    }

    pub fn heat_percent(&self) -> i32 {
        self.heat / (FULL_HEAT / 100)
    }

    pub fn damage_percent(&self) -> i32 {
        self.damage / (RUINED / 100)
    }

    pub(super) fn can_catch(&self) -> bool {
        self.is_standing() && !self.is_burning()
    }

    pub(super) fn catch_fire(&mut self, percent: i32, fixtures: &mut [MoorFixture]) {
        self.set_heat(self.heat.max(percent * FULL_HEAT / 100).max(1), fixtures);
    }

    fn set_heat(&mut self, heat: i32, fixtures: &mut [MoorFixture]) {
        self.heat = heat.clamp(0, FULL_HEAT);
        if let Some(blaze) = fixtures.get_mut(self.blaze) {
            blaze.spent = self.heat == 0;
        }
    }
}

impl Battle {
    /// The burning building that is nearest to falling, and its index.
    pub fn worst_fire(&self) -> Option<(usize, &VillageBuilding)> {
        let burning = self.buildings.iter().enumerate().filter(|(_, building)| building.is_burning());
        burning.max_by_key(|(_, building)| building.damage)
    }

    pub fn is_razed(&self) -> bool {
        !self.buildings.is_empty() && !self.buildings.iter().any(VillageBuilding::is_standing)
    }
}

impl Moor {
    /// The ids of the village's buildings that stand, or of those that do not.
    pub fn buildings_that(&self, stand: bool) -> Vec<Id> {
        let all = self.siege.iter().flat_map(|siege| &siege.battle.buildings);
        all.filter(|building| building.is_standing() == stand).map(|building| building.id.clone()).collect()
    }

    pub(super) fn any_unlit_building(&mut self) -> Option<usize> {
        let buildings = &self.siege.as_ref()?.battle.buildings;
        (0..buildings.len()).filter(|&index| buildings[index].can_catch()).choose_stable(&mut self.rng)
    }

    pub(super) fn fire_building(&mut self, index: usize, percent: i32, ctx: &mut TickContext) {
        let building = self.siege.as_mut().and_then(|siege| siege.battle.buildings.get_mut(index));
        let Some(building) = building.filter(|building| building.is_standing()) else { return };
        if !building.is_burning() {
            ctx.events.extend([
                Event::Lit { at: building.door },
                Event::Siege(SiegeEvent::Ignited(building.id.clone())),
            ]);
        }
        building.catch_fire(percent, &mut self.fixtures);
    }

    pub(super) fn splash(&mut self, index: usize, ctx: &mut TickContext) {
        let building = self.siege.as_mut().and_then(|siege| siege.battle.buildings.get_mut(index));
        let Some(building) = building.filter(|building| building.is_burning()) else { return };
        let cooling = ctx.rules.moor.siege.fire.bucket.0 * FULL_HEAT / 100;
        building.set_heat(building.heat.saturating_sub(cooling), &mut self.fixtures);
        ctx.events.push(Event::Siege(SiegeEvent::Splashed(building.door)));
        if !building.is_burning() {
            ctx.events.extend([
                Event::Doused { at: building.door },
                Event::Siege(SiegeEvent::Saved(building.id.clone())),
            ]);
        }
    }

    pub(super) fn put_out_buildings(&mut self) {
        let all = self.siege.iter_mut().flat_map(|siege| &mut siege.battle.buildings);
        all.for_each(|building| building.set_heat(0, &mut self.fixtures));
    }

    pub(super) fn burn_buildings(&mut self, ctx: &mut TickContext) {
        let (Some(siege), fire) = (&mut self.siege, &ctx.rules.moor.siege.fire) else { return };
        let boons = siege.defence.boons(&ctx.rules.moor.siege);
        let falls_after = boons.fold(fire.falls_after, |time, boon| time + boon.fireproofing);
        for building in siege.battle.buildings.iter_mut().filter(|building| building.is_burning()) {
            if self.fixtures.get(building.blaze).is_none_or(|blaze| blaze.spent) {
                building.heat = 0;
                ctx.events.push(Event::Siege(SiegeEvent::Saved(building.id.clone())));
                continue;
            }
            let growth = share_of_second(fire.grows.0 * FULL_HEAT / 100, self.age);
            building.set_heat(building.heat.saturating_add(growth), &mut self.fixtures);
            let burnt = building.heat * (RUINED / FULL_HEAT) / falls_after.0.max(1).cast_signed();
            building.damage = building.damage.saturating_add(burnt).min(RUINED);
            if !building.is_standing() {
                building.set_heat(0, &mut self.fixtures);
                ctx.events.push(Event::Siege(SiegeEvent::Fell(building.id.clone())));
            }
        }
        if siege.battle.is_razed() {
            self.lose(ctx);
            ctx.events.push(Event::Siege(SiegeEvent::Razed));
        }
    }
}
