//! Shots in flight, and the pictures of the monster's moves. A hit has already landed when its shot is shown.

use std::f32::consts::TAU;

use super::sprites::MineScene;
use crate::content::Id;
use crate::sim::mine::Cell;
use crate::view::camera::round;
use crate::view::canvas::Canvas;
use crate::view::iso;

const MAX_MISSILES: usize = 64;

#[derive(Debug, Clone)]
pub(super) struct MineMissile {
    pub sheet: Id,
    pub from: Cell,
    pub to: Cell,
    /// Otherwise it stands at `from`, facing `to`, and plays its frames once.
    pub flies: bool,
    pub age: u32,
}

impl MineMissile {
    fn life(&self) -> u32 {
        if self.flies { 4 + 3 * self.from.distance(self.to).unsigned_abs() / 2 } else { 27 }
    }
}

#[derive(Debug, Default)]
pub(super) struct MineMissiles(Vec<MineMissile>);

impl MineMissiles {
    pub fn add(&mut self, missile: MineMissile) {
        if self.0.len() < MAX_MISSILES {
            self.0.push(missile);
        }
    }

    pub fn tick(&mut self) {
        self.0.retain_mut(|missile| {
            missile.age += 1;
            missile.age < missile.life()
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, scene: &MineScene) {
        for missile in &self.0 {
            let Some(sheet) = canvas.art.borrow_sheet(&missile.sheet).map(|sheet| &canvas.art[sheet]) else {
                continue;
            };
            let spent = ((missile.age as f32 + scene.viewport.blend) / missile.life() as f32).min(0.999);
            let [from, to] = [missile.from, missile.to].map(|cell| {
                let (x, y) = scene.viewport.foot(cell, 1);
                (x as f32, (y - if missile.flies { scene.viewport.side } else { 0 }) as f32)
            });
            let (x, y) = iso::lerp(from, to, if missile.flies { spent } else { 0.0 });
            // Facing 0 points down the screen, and the rest follow clockwise.
            let turns = libm::atan2f(from.0 - to.0, to.1 - from.1) / TAU + 1.0;
            let facing = round(turns * sheet.facings() as f32) as usize;
            let picture = sheet.cell(facing, (spent * sheet.frames() as f32) as usize);
            canvas.list.sprite_with(picture.body, round(x), round(y), scene.unlit());
        }
    }
}
