//! Changes to the world: digging, building, taking down and felling. Goods only ever change form.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::movement::Region;
use super::{BlockGrid, Cell, Goods, Mine, MineEvent, Occupant, TickContext};
use crate::content::Id;
use crate::content::mine::{Building, BuildingMount, BuildingPart, BuildingShape, MineRules};
use crate::content::units::Ticks;

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct PlacedBuilding {
    pub building: Building,
    /// The mine's age when a farm was last sown, or a trap sprung.
    pub since: u32,
    /// A pump or a workshop is stopped, and a floodgate is open.
    #[serde(default)]
    pub is_off: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Plant {
    pub kind: Id,
    /// The mine's age when it is fully grown.
    pub ripe_at: u32,
}

impl BlockGrid {
    /// Whether the colony knows that a dwarf can pass here.
    fn is_passable(&self, cell: Cell) -> bool {
        self.can_occupy(cell) && self.is_seen(cell) && self.is_seen(cell.above()) && self.is_workable(cell)
    }
}

impl Mine {
    /// The building that covers `cell`, and its bottom-left cell.
    pub fn building_at(&self, cell: Cell) -> Option<(Cell, Building)> {
        let &BuildingShape { building, size: (across, up), .. } = self.ground.shape(cell)?;
        let mut anchors = cell.span(cell.moved(1 - across, up - 1));
        anchors
            .find(|anchor| self.buildings.get(anchor).is_some_and(|placed| placed.building == building))
            .map(|anchor| (anchor, building))
    }

    /// Every building that has this part.
    pub fn built(&self, part: BuildingPart) -> impl Iterator<Item = Cell> {
        self.buildings.keys().copied().filter(move |&at| self.ground.holds(at, part))
    }

    pub fn standing(&self, building: Building) -> impl Iterator<Item = Cell> {
        self.buildings_by_kind.get(&building).into_iter().flatten().copied()
    }

    pub fn since(&self, placed: Cell) -> Ticks {
        Ticks(self.buildings.get(&placed).map_or(0, |placed| self.age.saturating_sub(placed.since)))
    }

    /// Whether something stands on this block.
    pub fn bears_load(&self, cell: Cell) -> bool {
        self.ground.shape(cell.above()).is_some_and(|shape| shape.mount == BuildingMount::Floor)
    }

    /// Whether a dwarf from the hearth can get near enough to work on `cell`.
    pub fn is_in_reach(&self, cell: Cell) -> bool {
        cell.stands().any(|stand| self.reach.has(&self.ground, stand))
    }

    /// Whether one would go there unasked.
    pub fn can_work_at(&self, cell: Cell) -> bool {
        self.is_in_reach(cell) && !self.is_guarded(cell)
    }

    pub fn is_joined(&self, cell: Cell) -> bool {
        self.reach.has(&self.ground, cell)
    }

    /// Every cell with a way to the hearth, if the cell `without` were solid.
    pub(super) fn reach_without(&self, without: Option<Cell>) -> Region {
        let mut region = Region::empty(&self.ground);
        region.flood(&self.ground, self.hearth, |cell| {
            (cell == self.hearth || self.ground.is_passable(cell))
                && without.is_none_or(|wall| wall != cell && wall != cell.above())
        });
        region
    }

    /// Adds the ways that opening or revealing a cell has made.
    pub(super) fn extend_reach(&mut self, cell: Cell) {
        for opened in [cell, cell.below()] {
            if opened.neighbours().into_iter().any(|next| self.is_joined(next)) {
                self.reach.flood(&self.ground, opened, |cell| self.ground.is_passable(cell));
            }
        }
    }

    pub(super) fn would_wall_in(&self, wall: Cell) -> bool {
        let left = self.reach_without(Some(wall));
        self.dwarves
            .iter()
            .any(|dwarf| self.is_joined(dwarf.body.at) && !left.has(&self.ground, dwarf.body.at))
    }

    pub(super) fn is_anyone_in(&self, cell: Cell) -> bool {
        self.dwarves.iter().any(|dwarf| dwarf.body.fills(cell))
            || self.raiders.iter().any(|enemy| enemy.body.fills(cell))
            || self.monster.visit.as_ref().is_some_and(|visit| visit.body.fills(cell))
    }

    pub(super) fn break_block(&mut self, at: Cell, ctx: &mut TickContext) {
        self.remove_block(at, ctx);
        self.ground.change(at, |block| block.mark_dug());
        self.disturbed.push(at);
        self.extend_reach(at);
        // Air over deep water lets dwarves dive in it.
        self.is_reach_stale |= self.ground.is_flooded(at.below());
        // What burrowers dig stays hidden until they break in.
        if at.stands().any(|stand| self.is_joined(stand)) {
            self.look_from(at, ctx);
        }
    }

    /// Turns a block into its goods.
    pub(super) fn remove_block(&mut self, at: Cell, ctx: &mut TickContext) {
        let (rock, mut rubble) = (self.ground.at(at).rock, Goods::default());
        if rock == self.ground.number_of(&ctx.rules.mine.colony.wall) {
            rubble = Goods::of(&ctx.rules.mine.builds[&Building::WALL].cost);
        } else if let Some(good) = self.ground.kind(at).and_then(|kind| kind.yields.as_ref()) {
            rubble.add(good, 1);
        }
        self.ground.change(at, |block| block.rock = 0);
        self.spill(at, rubble);
        self.drop_what_rests_on(at, ctx);
        self.wake_water(at);
        ctx.tell(MineEvent::Broke { at, rock });
    }

    pub(super) fn drop_what_rests_on(&mut self, cell: Cell, ctx: &mut TickContext) {
        if let Some(pile) = self.piles.remove(&cell.above()) {
            self.spill(cell.above(), pile.goods);
        }
        self.uproot(cell.above(), ctx);
    }

    /// It grows again from its root.
    pub(super) fn fell(&mut self, at: Cell, ctx: &mut TickContext) {
        let Some(plant) = self.plants.get_mut(&at).filter(|plant| plant.ripe_at <= self.age) else { return };
        let kind = &ctx.rules.mine.plants[&plant.kind];
        plant.ripe_at = self.age.saturating_add(kind.grows_in.0);
        self.produce(at, &kind.yields);
        ctx.tell(MineEvent::Felled { at });
    }

    pub(super) fn uproot(&mut self, at: Cell, ctx: &mut TickContext) {
        self.fell(at, ctx);
        if self.plants.remove(&at).is_some() {
            self.ground.change(at, |block| block.occupant = Occupant::None);
        }
    }

    pub(super) fn build(&mut self, at: Cell, building: Building, ctx: &mut TickContext) {
        at.footprint(self.ground.size_of(building)).for_each(|cell| self.uproot(cell, ctx));
        if building != Building::WALL {
            // What it replaces.
            self.take_down(at, &ctx.rules.mine);
            return self.install(at, building);
        }
        let number = self.ground.number_of(&ctx.rules.mine.colony.wall);
        self.ground.change(at, |block| {
            *block = block.drained();
            (block.rock, block.wall) = (number, number);
        });
        self.reach = self.reach_without(None);
        if let Some(pile) = self.piles.remove(&at) {
            self.spill(self.hearth, pile.goods);
        }
    }

    pub(super) fn install(&mut self, at: Cell, building: Building) {
        self.buildings.insert(at, PlacedBuilding { building, since: self.age, is_off: false });
        self.occupy(at, building, self.ground.occupant_of(building));
        at.footprint(self.ground.size_of(building)).for_each(|cell| self.wake_water(cell));
    }

    /// Only what works by itself, or is worked at, has a switch.
    pub(super) fn switch(&mut self, cell: Cell, rules: &MineRules) {
        let has_switch = |&(_, building): &(Cell, Building)| {
            [BuildingPart::Pump, BuildingPart::Floodgate, BuildingPart::Sounder]
                .into_iter()
                .any(|part| rules.builds[&building].has(part))
                || rules.recipes.iter().any(|recipe| recipe.at == building)
        };
        let Some((at, building)) = self.building_at(cell).filter(has_switch) else { return };
        self.buildings.entry(at).and_modify(|placed| placed.is_off = !placed.is_off);
        at.footprint(self.ground.size_of(building)).for_each(|cell| self.wake_water(cell));
    }

    pub(super) fn take_down(&mut self, at: Cell, rules: &MineRules) {
        if let Some(building) = self.demolish(at) {
            self.spill(at, Goods::of(&rules.builds[&building].cost));
        }
    }

    /// Removes a building, and lets go of the water and the roof that it held.
    pub(super) fn demolish(&mut self, at: Cell) -> Option<Building> {
        let building = self.buildings.remove(&at)?.building;
        self.occupy(at, building, Occupant::None);
        at.footprint(self.ground.size_of(building)).for_each(|cell| self.wake_water(cell));
        self.disturbed.push(at);
        Some(building)
    }

    pub(super) fn occupy(&mut self, at: Cell, building: Building, occupant: Occupant) {
        at.footprint(self.ground.size_of(building))
            .for_each(|cell| self.ground.change(cell, |block| block.occupant = occupant));
        if self.ground.holds(at, BuildingPart::Stockpile) {
            self.stockpiles.insert(at);
        } else {
            self.stockpiles.remove(&at);
        }
        self.buildings_by_kind.values_mut().for_each(|cells| _ = cells.remove(&at));
        if let Some(placed) = self.buildings.get(&at) {
            self.buildings_by_kind.entry(placed.building).or_default().insert(at);
        }
    }
}
