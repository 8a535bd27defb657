//! Water and lava. Each falls, and then each connected body moves its highest drops to its lowest outlets, which
//! levels it through any bend. Only bodies near a change are looked at, and a drop is never made or lost by moving.

use super::blocks::Liquid;
use super::movement::Region;
use super::{BlockGrid, Cell, FULL_WATER, Mine, Occupant, TickContext};
use crate::content::mine::BuildingPart;

/// In ticks.
const WATER_FLOWS_EVERY: u32 = 4;
const LAVA_FLOWS_EVERY: u32 = 16;
/// The drops that a body moves at a time, and the most of them that go to one cell. A full cell holds sixteen.
const BODY_FLOW: u8 = 16;
const CELL_FLOW: u8 = 4;
/// No more cells of one body are looked at, so that a breach in a sea costs no more than one in a lake.
const LARGEST_BODY: usize = 4096;

/// The cells of a body that can give, and those in or beside it that can take, each with how much it may yet.
#[derive(Default)]
struct Shore {
    top: Vec<Cell>,
    outlets: Vec<(Cell, u8)>,
}

impl Mine {
    /// Wakes the liquid that may run into `cell`, or out of it.
    pub(super) fn wake_water(&mut self, cell: Cell) {
        let around = cell.neighbours().into_iter().chain([cell]);
        self.moving_water.extend(around.filter(|&cell| self.ground.at(cell).level() > 0));
    }

    pub fn is_flowing(&self, cell: Cell) -> bool {
        self.moving_water.contains(&cell)
    }

    pub(super) fn is_watertight(&self, cell: Cell) -> bool {
        let block = self.ground.at(cell);
        let is_shut = || self.building_at(cell).is_some_and(|(at, _)| !self.buildings[&at].is_off);
        block.rock != 0
            || block.occupant != Occupant::None
                && (self.ground.holds(cell, BuildingPart::Pump)
                    || self.ground.holds(cell, BuildingPart::Floodgate) && is_shut())
    }

    /// How many more drops fit.
    pub(super) fn room_for(&self, liquid: Liquid, cell: Cell) -> u8 {
        let block = self.ground.at(cell);
        let is_barred = block.level() != block.amount(liquid) || self.is_watertight(cell);
        if is_barred { 0 } else { FULL_WATER - block.level() }
    }

    pub(super) fn pour(
        &mut self,
        (from, to): (Cell, Cell),
        liquid: Liquid,
        drops: u8,
        ctx: &mut TickContext,
    ) {
        // Dwarves keep out of any lava, and out of water that is over their heads.
        let bars =
            |ground: &BlockGrid| [from, to].map(|cell| ground.is_flooded(cell) || ground.at(cell).lava() > 0);
        let (barred, was_dry) = (bars(&self.ground), self.ground.at(to).level() == 0);
        self.ground.change(from, |block| block.fill(liquid, block.level() - drops));
        self.ground.change(to, |block| block.fill(liquid, block.level() + drops));
        self.wake_water(from);
        self.wake_water(to);
        self.is_reach_stale |=
            bars(&self.ground) != barred && (self.ground.is_seen(from) || self.ground.is_seen(to));
        if liquid == Liquid::Lava && was_dry {
            self.warn_of_lava(to, ctx);
            self.burn(to, ctx);
        }
    }

    pub(super) fn flow(&mut self, ctx: &mut TickContext) {
        if self.moving_water.is_empty() || !self.age.is_multiple_of(WATER_FLOWS_EVERY) {
            return;
        }
        let mut awake: Vec<_> = std::mem::take(&mut self.moving_water).into_iter().rev().collect();
        awake.retain(|&cell| {
            self.quench_beside(cell, ctx);
            let block = self.ground.at(cell);
            let drops = block.level().min(self.room_for(block.liquid(), cell.below()));
            if block.level() > 0 && self.is_watertight(cell) {
                self.displace(cell, ctx);
            } else if block.lava() > 0 && !self.age.is_multiple_of(LAVA_FLOWS_EVERY) {
                self.moving_water.insert(cell);
            } else if drops > 0 {
                self.pour((cell, cell.below()), block.liquid(), drops, ctx);
            } else {
                return true;
            }
            false
        });
        let mut met = Region::empty(&self.ground);
        for cell in awake {
            let block = self.ground.at(cell);
            if block.level() > 0 && !met.has(&self.ground, cell) {
                let shore = self.shore_of(cell, block.liquid(), &mut met);
                self.level_out(shore, block.liquid(), ctx);
            }
        }
    }

    fn shore_of(&self, start: Cell, liquid: Liquid, met: &mut Region) -> Shore {
        let (mut shore, mut body) = (Shore::default(), vec![start]);
        met.insert(&self.ground, start);
        for index in 0..LARGEST_BODY {
            let Some(&cell) = body.get(index) else { break };
            if shore.top.first().is_some_and(|top| top.y > cell.y) {
                shore.top.clear();
            }
            if shore.top.first().is_none_or(|top| top.y == cell.y) {
                shore.top.push(cell);
            }
            let is_full = self.ground.at(cell).level() == FULL_WATER;
            if !is_full {
                shore.outlets.push((cell, CELL_FLOW));
            }
            for next in cell.neighbours().into_iter().filter(|&next| is_full || next != cell.above()) {
                // What is falling bears on nothing, so it is no part of the body.
                if self.ground.at(next).amount(liquid) == 0 || self.room_for(liquid, next.below()) > 0 {
                    shore.outlets.extend((self.room_for(liquid, next) > 0).then_some((next, CELL_FLOW)));
                } else if !met.has(&self.ground, next) && !self.is_watertight(next) {
                    met.insert(&self.ground, next);
                    body.push(next);
                }
            }
        }
        shore
    }

    fn level_out(&mut self, Shore { top, mut outlets }: Shore, liquid: Liquid, ctx: &mut TickContext) {
        for moved in 0..BODY_FLOW {
            let height =
                |cell: Cell| i32::from(self.ground.at(cell).level()) - cell.y * i32::from(FULL_WATER);
            // The last drop runs off a ledge, but lies still on a floor.
            let depth = |cell: Cell| height(cell) - 2 * i32::from(self.room_for(liquid, cell.below()) > 0);
            let wet = top.iter().copied().filter(|&cell| self.ground.at(cell).level() > 0);
            let open =
                outlets.iter_mut().filter(|(cell, left)| *left > 0 && self.room_for(liquid, *cell) > 0);
            let ends = wet.max_by_key(|&cell| height(cell)).zip(open.min_by_key(|(cell, _)| depth(*cell)));
            let Some((from, (to, left))) =
                ends.filter(|(from, (to, _))| from != to && height(*from) > depth(*to) + 1)
            else {
                if moved == 0 && liquid == Liquid::Lava {
                    top.iter().for_each(|&cell| self.cool(cell));
                }
                return;
            };
            *left -= 1;
            self.pour((from, *to), liquid, 1, ctx);
        }
    }

    /// Moves the liquid out of a cell that has been walled up or shut, into the nearest room that there is.
    fn displace(&mut self, cell: Cell, ctx: &mut TickContext) {
        let liquid = self.ground.at(cell).liquid();
        let around = |&from: &Cell| from.neighbours().into_iter().filter(|&next| !self.is_watertight(next));
        let near = pathfinding::prelude::bfs_reach(cell, around).take(LARGEST_BODY);
        let spare = near.filter(|&to| self.room_for(liquid, to) > 0);
        for to in spare.take(FULL_WATER.into()).collect::<Vec<_>>() {
            let drops = self.ground.at(cell).level().min(self.room_for(liquid, to));
            if drops > 0 {
                self.pour((cell, to), liquid, drops, ctx);
            }
        }
    }
}
