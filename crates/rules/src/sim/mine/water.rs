//! Water falls, then spreads until it is level. Only cells near a change are looked at.

use super::blocks::Liquid;
use super::{Cell, FULL_WATER, Mine};

const FLOWS_EVERY: u32 = 4;
/// How far along a surface water looks for a lower place.
const SEEKS: i32 = 32;

impl Mine {
    /// Wakes the water that may run into `cell`, or out of it.
    pub(super) fn wake_water(&mut self, cell: Cell) {
        let around = [cell, cell.above(), cell.moved(-1, 0), cell.moved(1, 0)];
        self.moving_water.extend(around.into_iter().filter(|&cell| self.ground.at(cell).water() > 0));
    }

    pub(super) fn flow(&mut self) {
        if !self.age.is_multiple_of(FLOWS_EVERY) {
            return;
        }
        for cell in std::mem::take(&mut self.moving_water).into_iter().rev() {
            if let Some((to, amount)) = self.outflow(cell) {
                self.ground.change(cell, |block| block.fill(Liquid::Water, block.water() - amount));
                self.ground.change(to, |block| block.fill(Liquid::Water, block.water() + amount));
                self.wake_water(cell);
                self.wake_water(to);
            }
        }
    }

    fn outflow(&self, cell: Cell) -> Option<(Cell, u8)> {
        let level = self.ground.at(cell).water();
        let room_below = |cell: Cell| {
            if self.ground.is_solid(cell.below()) {
                0
            } else {
                FULL_WATER - self.ground.at(cell.below()).water()
            }
        };
        if room_below(cell) > 0 {
            return Some((cell.below(), level.min(room_below(cell)))).filter(|_| level > 0);
        }
        let outlet = |way: i32| {
            let mut along =
                (1..=SEEKS).map(|step| cell.moved(way * step, 0)).take_while(|&to| !self.ground.is_solid(to));
            let to = along.find(|&to| self.ground.at(to).water() + 1 < level || room_below(to) > 0)?;
            // The last drop runs off a ledge, but lies still on a floor.
            let amount =
                (level + u8::from(room_below(to) > 0)).saturating_sub(self.ground.at(to).water()) / 2;
            (amount > 0).then_some((to, amount))
        };
        [-1, 1].into_iter().filter_map(outlet).min_by_key(|(to, _)| to.distance(cell))
    }
}
