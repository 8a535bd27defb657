//! A pump draws water up a hose on one side, and pours it out on the other.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::blocks::Liquid;
use super::{Cell, Mine, TickContext};
use crate::content::mine::BuildingPart;

/// In ticks.
const STROKE: u32 = 16;
const DROPS_PER_STROKE: u8 = 6;
/// In blocks: how far the hose goes out and then down, how far along a floor it draws, and how high the spout pushes.
const HOSE: (i32, i32) = (3, 12);
const SUCTION: i32 = 40;
const LIFT: i32 = 6;

/// A pump keeps to the side on which it first found water, until it is switched off.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema)]
pub struct PumpState {
    pub draws_left: bool,
    /// The end of its hose, while it is moving water.
    pub intake: Option<Cell>,
}

impl Mine {
    /// By its bottom-left cell.
    pub fn pump(&self, at: Cell) -> Option<PumpState> {
        self.pumps.get(&at).copied()
    }

    pub(super) fn work_pumps(&mut self, ctx: &mut TickContext) {
        if !self.age.is_multiple_of(STROKE) {
            return;
        }
        let running: Vec<_> =
            self.built(BuildingPart::Pump).filter(|at| !self.buildings[at].is_off).collect();
        self.pumps.retain(|at, _| running.contains(at));
        for at in running {
            let width = self.ground.size_of(self.buildings[&at].building).0;
            let side = |is_left: bool| if is_left { (at.moved(-1, 0), -1) } else { (at.moved(width, 0), 1) };
            let depth = |is_left: bool| {
                let column =
                    (0..).map(|up| Some(self.ground.at(self.hose_end(side(is_left))?.moved(0, -up)).water()));
                column.map_while(|level| level.filter(|&level| level > 0)).map(i32::from).sum::<i32>()
            };
            let deeper = || {
                [false, true]
                    .into_iter()
                    .filter(|&is_left| depth(is_left) > 0)
                    .max_by_key(|&is_left| depth(is_left))
            };
            let Some(draws_left) = self.pump(at).map(|pump| pump.draws_left).or_else(deeper) else {
                continue;
            };
            let intake =
                self.hose_end(side(draws_left)).filter(|&end| self.stroke(end, side(!draws_left).0, ctx));
            self.pumps.insert(at, PumpState { draws_left, intake });
        }
    }

    /// The lowest water that a hose can reach from `start`, going this way.
    fn hose_end(&self, (start, way): (Cell, i32)) -> Option<Cell> {
        let is_open = |&cell: &Cell| !self.is_watertight(cell);
        let out = (0..HOSE.0).map(|step| start.moved(way * step, 0)).take_while(is_open);
        let down = out.flat_map(|top| (0..=HOSE.1).map(move |step| top.moved(0, step)).take_while(is_open));
        down.filter(|&cell| self.ground.at(cell).water() > 0).min_by_key(|cell| -cell.y)
    }

    /// Returns whether any water moved.
    fn stroke(&mut self, intake: Cell, spout: Cell, ctx: &mut TickContext) -> bool {
        // It takes the far end of a puddle first, or the last film would break up and stay.
        let along = |way: i32| {
            let row = (0..SUCTION).map(move |step| intake.moved(way * step, 0));
            row.take_while(|&cell| self.ground.at(cell).water() > 0)
        };
        let from = along(-1).chain(along(1)).max_by_key(|cell| cell.distance(intake)).unwrap_or(intake);
        let mut column =
            (0..=LIFT).map(|up| spout.moved(0, -up)).take_while(|&cell| !self.is_watertight(cell));
        let Some(to) = column.find(|&cell| self.room_for(Liquid::Water, cell) > 0) else { return false };
        let drops = DROPS_PER_STROKE.min(self.ground.at(from).water()).min(self.room_for(Liquid::Water, to));
        self.pour((from, to), Liquid::Water, drops, ctx);
        true
    }
}
