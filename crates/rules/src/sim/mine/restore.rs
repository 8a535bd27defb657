//! Fits a loaded mine to the rules: blocks, plants, raiders and goods may have come or gone since it was saved.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Cell, Discovery, Goods, Mine, Occupant, PlacedBuilding, Plant, Raider, Task, Work};
use crate::content::mine::{Building, MineRules};
use crate::content::units::Ticks;
use crate::sim::SetAside;

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub(super) struct MineSetAside {
    plants: Vec<(Cell, Plant)>,
    #[serde(default)]
    buildings: Vec<(Cell, PlacedBuilding)>,
    raiders: SetAside<Raider>,
    #[serde(default)]
    discoveries: SetAside<Discovery>,
    /// From wherever they were. They return to the stock.
    goods: Goods,
    tribute: Goods,
}

impl Mine {
    /// Returns how many things are set aside.
    pub(in crate::sim) fn restore(&mut self, rules: &MineRules) -> usize {
        let raiding = |mine: &Self| mine.raiders.iter().filter(|enemy| enemy.post.is_none()).count();
        let before = raiding(self);
        let raiders =
            self.set_aside.raiders.sift(&mut self.raiders, |raider| rules.raiders.contains_key(&raider.kind));
        if raiding(self) > before && !self.threat.time_left.is_running() {
            self.threat.time_left = rules.colony.raids.duration + Ticks(1);
        }
        let is_known = |discovery: &mut Discovery| rules.discoveries.contains_key(&discovery.kind);
        let count = raiders
            + self.set_aside.discoveries.sift(&mut self.discoveries, is_known)
            + self.ground.take_kinds(rules)
            + self.sift_goods(rules)
            + self.sift_buildings(rules)
            + self.sift_plants(rules);
        if !self.ground.is_seen(self.hearth) {
            self.reveal_colony(rules);
        }
        self.dwarves.iter_mut().for_each(|dwarf| dwarf.deal_traits(self.outing.seed, rules));
        self.mark_occupants(rules);
        self.restore_objective(rules);
        let (first, last) = (Cell::new(0, 0), Cell::new(self.ground.width - 1, self.ground.height - 1));
        self.rooms.retain(|room| {
            room.kind.as_ref().is_none_or(|kind| rules.room(kind).is_some())
                && room.cells.iter().chain([&room.from, &room.to]).all(|cell| cell.is_within(first, last))
        });
        self.trader.wares.give_unknown(&rules.goods, &mut Goods::default());
        count
    }

    fn sift_goods(&mut self, rules: &MineRules) -> usize {
        let MineSetAside { goods, tribute, .. } = &mut self.set_aside;
        for (store, aside) in [(&mut self.stock, &mut *goods), (&mut self.tribute, &mut *tribute)] {
            store.add_all(&std::mem::take(aside));
            store.give_unknown(&rules.goods, aside);
        }
        self.piles.retain(|_, pile| {
            pile.goods.give_unknown(&rules.goods, goods);
            !pile.goods.is_empty()
        });
        for dwarf in &mut self.dwarves {
            dwarf.load.give_unknown(&rules.goods, goods);
            let (gear, unknown) = std::mem::take(&mut dwarf.gear)
                .into_iter()
                .partition(|(_, good)| rules.goods.contains_key(good));
            dwarf.gear = gear;
            unknown.values().for_each(|good| goods.add(good, 1));
        }
        goods.iter().chain(tribute.iter()).count()
    }

    fn sift_buildings(&mut self, rules: &MineRules) -> usize {
        let is_known = |building: Building| rules.builds.contains_key(&building);
        let (known, unknown): (BTreeMap<_, _>, _) = std::mem::take(&mut self.buildings)
            .into_iter()
            .partition(|(_, placed)| is_known(placed.building));
        let mut aside = Vec::from_iter(unknown);
        self.buildings = known;
        for (at, placed) in std::mem::take(&mut self.set_aside.buildings) {
            let cells = |at: Cell, building| at.footprint(self.ground.size_of(building));
            let is_free = |cell| {
                !self.ground.is_solid(cell)
                    && self
                        .buildings
                        .iter()
                        .all(|(&at, other)| cells(at, other.building).all(|taken| taken != cell))
            };
            if !is_known(placed.building) {
                aside.push((at, placed));
            } else if cells(at, placed.building).all(is_free) {
                self.buildings.insert(at, placed);
            } else {
                // Its place has been taken since, so what it cost comes back instead.
                self.stock.add_all(&Goods::of(&rules.builds[&placed.building].cost));
            }
        }
        let is_lost = |work| matches!(work, Work::Build(building) if !is_known(building));
        self.orders.retain(|&(_, work), _| !is_lost(work));
        for dwarf in &mut self.dwarves {
            dwarf.job.take_if(|job| matches!(job.task, Task::Order((_, work)) if is_lost(work)));
        }
        self.set_aside.buildings = aside;
        self.set_aside.buildings.len()
    }

    fn sift_plants(&mut self, rules: &MineRules) -> usize {
        let mut aside = std::mem::take(&mut self.set_aside.plants);
        if !aside.is_empty() {
            // One whose place has since been dug away or built on does not return.
            let built: Vec<Cell> = self
                .buildings
                .iter()
                .flat_map(|(at, placed)| at.footprint(self.ground.size_of(placed.building)))
                .collect();
            let is_free = |at: &Cell| {
                !self.ground.is_solid(*at) && self.ground.is_solid(at.below()) && !built.contains(at)
            };
            self.plants.extend(aside.drain(..).filter(|(at, _)| is_free(at)));
        }
        self.plants.retain(|&at, plant| {
            rules.plants.contains_key(&plant.kind) || {
                aside.push((at, plant.clone()));
                false
            }
        });
        self.set_aside.plants = aside;
        self.set_aside.plants.len()
    }

    /// Marks each plant and building in the blocks that it covers, and finds what can be reached.
    pub(super) fn mark_occupants(&mut self, rules: &MineRules) {
        for (&at, plant) in &self.plants {
            let number = rules.plants.keys().position(|kind| *kind == plant.kind).unwrap_or(0);
            self.ground.change(at, |block| block.occupant = Occupant::Plant(number as u8));
        }
        self.buildings_by_kind.clear();
        for (at, PlacedBuilding { building, .. }) in self.buildings.clone() {
            self.occupy(at, building, self.ground.occupant_of(building));
        }
        self.reach = self.reach_without(None);
    }
}
