//! Raiders and guards.

use super::sprites::{MIN_CREATURE_LIGHT, MineScene};
use crate::art::{Art, SheetFrame};
use crate::content::mine::HintKind;
use crate::raster::Color;
use crate::sim::mine::{BLOW, Raider};
use crate::view::canvas::Canvas;

impl MineScene<'_> {
    pub fn draw_enemies(&self, canvas: &mut Canvas) {
        for enemy in self.mine.raiders.iter().filter(|enemy| self.is_near_view(enemy.body.at)) {
            let (at, (x, y)) = (enemy.body.at, self.viewport.feet(&enemy.body, self.mine.speed));
            if self.mine.ground.is_seen(at) {
                // Those in one cell stand a little apart, so that they can be counted.
                let feet = (x + self.zoomed((enemy.id % 3) as i32 * 3 - 3), y);
                let mut placing = self.placing(canvas, at, feet, MIN_CREATURE_LIGHT);
                placing.paint = self.body_paint(canvas, at, &enemy.statuses).unwrap_or_default();
                let picture = self.enemy_picture(enemy, canvas.art);
                placing.draw(canvas, picture, Color::WHITE);
            } else if enemy.post.is_none() {
                let scratching = self.sheets.hints[HintKind::Scratching as usize];
                let frame = (self.clock / 5).wrapping_add(enemy.id);
                self.draw_sign(canvas, scratching, frame, (x, y - self.zoomed(12)), self.unlit());
            }
        }
    }

    fn enemy_picture(&self, enemy: &Raider, art: &Art) -> SheetFrame {
        let (sheets, clock) =
            (&self.sheets.raiders[&enemy.kind], self.mine.age.wrapping_add(enemy.id.wrapping_mul(5)));
        // A blow lands halfway through its frames.
        let blow = |share: f32| (sheets.attack, (share * art[sheets.attack].frames() as f32) as u32);
        let (sheet, frame) = match (self.mine.is_winding_up(enemy.id), enemy.attack_time) {
            _ if enemy.statuses.is_disabled(self.all_rules) => (sheets.idle, 0),
            (Some(strike), _) if strike.left.0 < 8 => blow(0.5),
            (Some(strike), _) => blow((1.0 - strike.left.share_of(strike.warning)).min(0.49)),
            (None, time) if time.is_running() => blow(time.share_of(BLOW)),
            _ if enemy.body.step.0 == 0 => (sheets.idle, clock / 14),
            _ => (sheets.walk, clock / 5),
        };
        art[sheet].cell(enemy.body.faces_left.into(), frame as usize)
    }
}
