//! Buildings, each in the frame that shows what it is doing.

use super::liquids::FALLING_WATER;
use super::sprites::MineScene;
use crate::content::mine::{Blueprint, BuildingPart};
use crate::content::units::Ticks;
use crate::raster::{Color, Rect};
use crate::sim::mine::{Cell, Gait, PlacedBuilding};
use crate::sim::noise;
use crate::view::canvas::{Canvas, ink};

/// How long a defence is shown as fired.
const RECOIL: Ticks = Ticks(25);
const HOSE: Color = Color::hex(0xa8683a);

impl MineScene<'_> {
    pub fn draw_buildings(&self, canvas: &mut Canvas) {
        for (at, placed) in self.visible_in(&self.mine.buildings) {
            let (plan, sheet) =
                (&self.rules.builds[&placed.building], self.sheets.buildings[&placed.building]);
            let beat = self.mine.age / 6 + noise::hash(0, at.x, at.y) % 6;
            let frame = self.building_frame((at, placed, plan), beat, canvas.art[sheet].frames() as u32);
            if plan.has(BuildingPart::Pump) {
                self.draw_hose(canvas, at, plan.size.0);
            }
            if let Some(glow) = plan.glow {
                let ((x, y), strength) =
                    (self.viewport.foot(at, plan.size.0), noise::hash(beat, at.x, at.y) % 40);
                let strength = strength as u8 + if frame == 0 && plan.size.0 > 1 { 30 } else { 90 };
                self.draw_glow(canvas, (x, y - self.zoomed(10)), Color::from_channels(glow), strength);
            }
            self.draw_standing(canvas, sheet, (self.faces_left(at, plan).into(), frame), at, plan.size.0);
            if plan.has(BuildingPart::Market) && self.mine.trader.is_here() {
                self.draw_standing(
                    canvas,
                    self.sheets.trader,
                    (0, self.clock / 14),
                    at.moved(plan.size.0 - 1, 0),
                    2,
                );
            }
        }
    }

    /// `beat` counts the frames of a loop.
    fn building_frame(
        &self,
        (at, placed, plan): (Cell, &PlacedBuilding, &Blueprint),
        beat: u32,
        frames: u32,
    ) -> u32 {
        let (mine, last) = (self.mine, frames - 1);
        let running = |is_running: bool| if is_running { 1 + beat % last.max(1) } else { 0 };
        let bodies = || mine.dwarves.iter().map(|dwarf| &dwarf.body);
        match () {
            () if last == 0 => 0,
            () if plan.has(BuildingPart::Floodgate) => placed.is_off.into(),
            () if plan.has(BuildingPart::Door) => bodies().any(|body| body.at.distance(at) <= 1).into(),
            () if plan.has(BuildingPart::Lift) => {
                beat * u32::from(bodies().any(|body| body.gait == Gait::Lift && body.at.x == at.x))
            }
            () if plan.has(BuildingPart::Pump) => {
                running(mine.pump(at).is_some_and(|pump| pump.intake.is_some()))
            }
            () if plan.has(BuildingPart::Stockpile) => (mine.stock.total() / 30).min(last),
            () if plan.has(BuildingPart::Market) => mine.trader.is_here().into(),
            () if plan.has(BuildingPart::Coffin) => mine.is_entombed(at).into(),
            () if plan.has(BuildingPart::Dummy) => u32::from(mine.is_at_work(at) && beat % 5 > 2),
            () if plan.has(BuildingPart::Sounder) => (mine.since(at).0 / 40).min(last),
            () if plan.defence.is_some() => (mine.since(at) < RECOIL).into(),
            () if self.sheets.workshops.contains(&placed.building) => running(mine.is_at_work(at)),
            () => mine.growth(at, self.rules).map_or(beat, |percent| percent.min(100) * last / 100),
        }
    }

    /// A pump faces the side that it pours on. A defence faces the nearest enemy, or else the way in.
    fn faces_left(&self, at: Cell, plan: &Blueprint) -> bool {
        if plan.defence.is_none() {
            return plan.has(BuildingPart::Pump) && self.mine.pump(at).is_some_and(|pump| !pump.draws_left);
        }
        let enemies =
            self.mine.raiders.iter().map(|enemy| enemy.body.at).filter(|cell| cell.distance(at) < 24);
        enemies.min_by_key(|cell| cell.distance(at)).unwrap_or(self.mine.gate).x < at.x
    }

    fn draw_hose(&self, canvas: &mut Canvas, at: Cell, across: i32) {
        let Some((pump, intake)) = self.mine.pump(at).and_then(|pump| Some((pump, pump.intake?))) else {
            return;
        };
        let ((x, y), (end_x, end_y)) = (self.viewport.foot(at, across), self.viewport.foot(intake, 1));
        let (top, width) = (y - self.zoomed(5), self.zoomed(2));
        let lengths = [
            Rect::new(x.min(end_x), top, (x - end_x).abs() + width, width),
            Rect::new(end_x, top, width, end_y - top - width),
        ];
        lengths.into_iter().for_each(|length| canvas.list.fill(length.inset(-1), ink::NIGHT));
        lengths.into_iter().for_each(|length| canvas.list.fill(length, HOSE));
        let spout = x + self.zoomed(if pump.draws_left { 9 } else { -11 });
        for drop in [0, 4, 8] {
            let fallen = 11 - (self.clock as i32 / 2 + drop) % 12;
            canvas.list.fill(Rect::new(spout, y - self.zoomed(fallen + 2), width, width + 1), FALLING_WATER);
        }
    }
}
