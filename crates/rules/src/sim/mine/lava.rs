//! What lava does to things, and what water does to lava.

use super::blocks::Liquid;
use super::{Cell, Danger, DangerKind, FULL_WATER, Goods, LogLine, Mine, MineEvent, Occupant, TickContext};
use crate::content::mine::BuildingPart;
use crate::content::phrase;
use crate::content::units::Ticks;

/// Less lava than this makes no block, and cools away once it lies still on a floor.
const CRUST: u8 = FULL_WATER / 4;
/// The water that one cell of lava boils away.
const BOILS: u8 = FULL_WATER / 2;
const STEAM_LASTS: Ticks = Ticks::seconds(3.0);
const WARNS_EVERY: Ticks = Ticks::seconds(60.0);

impl Mine {
    pub(super) fn warn_of_lava(&mut self, cell: Cell, ctx: &mut TickContext) {
        let is_recent =
            |line: &LogLine| *line.kind == *"lava" && self.age.saturating_sub(line.age) < WARNS_EVERY.0;
        if self.ground.is_seen(cell) && !self.log.iter().any(is_recent) {
            self.warn(LogLine::new("lava", cell), ctx);
        }
    }

    /// Destroys what lava has reached, but for the hearth and the floodgates.
    pub(super) fn burn(&mut self, cell: Cell, ctx: &mut TickContext) {
        let is_spared = self.ground.holds(cell, BuildingPart::Floodgate);
        let building = self.building_at(cell).filter(|&(at, _)| at != self.hearth && !is_spared);
        let (pile, plant) = (self.piles.remove(&cell), self.plants.remove(&cell));
        if let Some((at, building)) = building {
            self.demolish(at);
            self.tally.spent.add_all(&Goods::of(&ctx.rules.mine.builds[&building].cost));
            if self.ground.size_of(building) != (1, 1) {
                self.record(LogLine::new("burnt", at).about(&phrase!("role.{building}")).bad());
            }
        } else if plant.is_some() {
            self.ground.change(cell, |block| block.occupant = Occupant::None);
        }
        if let Some(pile) = &pile {
            self.tally.spent.add_all(&pile.goods);
        }
        if (building.is_some() || pile.is_some() || plant.is_some()) && self.ground.is_seen(cell) {
            ctx.tell(MineEvent::Burnt { at: cell });
        }
    }

    /// Where the liquid in `cell` touches the other kind, lava turns to stone and water to steam.
    pub(super) fn quench_beside(&mut self, cell: Cell, ctx: &mut TickContext) {
        for next in cell.neighbours() {
            let (lava, water) = if self.ground.at(cell).lava() > 0 { (cell, next) } else { (next, cell) };
            if self.ground.at(lava).lava() > 0 && self.ground.at(water).water() > 0 {
                self.quench(lava, water, ctx);
            }
        }
    }

    fn quench(&mut self, lava: Cell, water: Cell, ctx: &mut TickContext) {
        let is_clear = self.ground.is_vacant(lava) && !self.is_anyone_in(lava);
        if is_clear && self.ground.at(lava).lava() >= CRUST {
            let rock = self.ground.number_of(&ctx.rules.mine.hazards.quenched);
            self.ground.change(lava, |block| (block.rock, block.wall) = (rock, rock));
            if let Some(pile) = self.piles.remove(&lava) {
                self.tally.spent.add_all(&pile.goods);
            }
        }
        self.ground.change(lava, |block| *block = block.drained());
        self.ground.change(water, |block| block.fill(Liquid::Water, block.water().saturating_sub(BOILS)));
        self.wake_water(lava);
        self.wake_water(water);
        if !self.ground.is_seen(lava) {
            return;
        }
        self.is_reach_stale = true;
        if !self.dangers.iter().any(|cloud| cloud.kind == DangerKind::Steam && cloud.covers(lava)) {
            self.dangers.push(Danger::new(
                DangerKind::Steam,
                lava.moved(-2, -3),
                lava.moved(2, 0),
                STEAM_LASTS,
            ));
            ctx.tell(MineEvent::Steam { at: lava });
        }
    }

    /// Or a spill would bar a tunnel for ever.
    pub(super) fn cool(&mut self, cell: Cell) {
        if self.ground.at(cell).lava() < CRUST && self.is_watertight(cell.below()) {
            self.ground.change(cell, |block| *block = block.drained());
            self.wake_water(cell);
            self.is_reach_stale = true;
        }
    }
}
