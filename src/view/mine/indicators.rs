//! What floats over a creature: its meters, thoughts and statuses. And the cracks in the block that a dwarf is digging.

use super::sprites::MineScene;
use crate::raster::{Color, Rect};
use crate::sim::mine::{Dwarf, Task};
use crate::sim::skirmish::Statuses;
use crate::view::canvas::{Canvas, ink};
use crate::view::hud::draw_meter;

const HEALTH: Color = Color::hex(0x62b522);
const ENEMY_HEALTH: Color = Color::hex(0xd03d2e);
const BREATH: Color = Color::hex(0x9cd8ff);
/// In pixels at the nearest zoom, with room for a hat.
const DWARF_HEIGHT: i32 = 34;
const MONSTER_HEIGHT: i32 = 60;
/// To either side of its cell, from which it may stand back.
const MONSTER_REACH: i32 = 40;

/// Centred on `x`.
pub(super) fn draw_small_meter(
    canvas: &mut Canvas,
    (x, y): (i32, i32),
    width: i32,
    share: f32,
    color: Color,
) {
    let rect = Rect::new(x - width / 2, y, width, 2);
    canvas.list.fill(rect.inset(-1), ink::NIGHT);
    draw_meter(canvas, rect, share.clamp(0.0, 1.0), color);
}

impl MineScene<'_> {
    pub fn draw_indicators(&self, canvas: &mut Canvas) {
        let mine = self.mine;
        for dwarf in mine.dwarves.iter().filter(|dwarf| self.is_near_view(dwarf.body.at)) {
            self.draw_dwarf_indicators(canvas, dwarf);
        }
        let is_shown = |at| self.is_near_view(at) && mine.ground.is_seen(at);
        for enemy in mine.raiders.iter().filter(|enemy| is_shown(enemy.body.at)) {
            let (kind, (x, y)) =
                (&self.rules.raiders[&enemy.kind], self.viewport.feet(&enemy.body, mine.speed));
            let idle = canvas.art[self.sheets.raiders[&enemy.kind].idle].cell(0, 0).body;
            let top = (x, y + self.zoomed(canvas.art.atlas.sprite(idle).bounds().y) - 5);
            let share = enemy.health as f32 / kind.health.0.max(1) as f32;
            draw_small_meter(canvas, top, if kind.champion { 44 } else { 14 }, share, ENEMY_HEALTH);
            self.draw_statuses(canvas, &enemy.statuses, top);
        }
        if let Some(visit) = &mine.monster.visit {
            let (x, y) = self.viewport.feet(&visit.body, mine.speed);
            let top = (x, y - self.zoomed(MONSTER_HEIGHT) - 3);
            draw_small_meter(
                canvas,
                top,
                30,
                visit.health as f32 / self.hero.max_health().max(1) as f32,
                HEALTH,
            );
            self.draw_statuses(canvas, &visit.statuses, top);
        }
    }

    fn draw_dwarf_indicators(&self, canvas: &mut Canvas, dwarf: &Dwarf) {
        let (mine, (x, y)) = (self.mine, self.dwarf_feet(dwarf));
        let mut top = y - self.zoomed(DWARF_HEIGHT);
        let mut meter = |canvas: &mut Canvas, share: f32, color| {
            draw_small_meter(canvas, (x, top), 14, share, color);
            top -= 4;
        };
        let job = dwarf.job.as_ref().filter(|job| job.worked.is_running());
        match job.map(|job| (&job.task, job.worked.share_of(mine.job_time(&job.task, dwarf, self.rules)))) {
            Some((&(Task::Order((at, _)) | Task::DigOut(at)), share)) if mine.ground.is_solid(at) => {
                let rect = self.viewport.rect(at, at);
                self.draw_sign(
                    canvas,
                    self.sheets.crack,
                    (share * 3.9) as u32,
                    (rect.x, rect.y),
                    self.unlit(),
                );
            }
            Some((Task::Order(_) | Task::Craft(..) | Task::Search(_), share)) => {
                meter(canvas, share, ink::GOLD)
            }
            _ => {}
        }
        let (health, breath) = (dwarf.health_percent(self.rules), dwarf.breath_left(self.rules));
        if health < 100 {
            meter(canvas, health as f32 / 100.0, HEALTH);
        }
        if breath < 100 {
            meter(canvas, breath as f32 / 100.0, BREATH);
            canvas.picture_centred(self.sheets.alerts.flood, 0, x - 13, top + 4);
            self.draw_bubbles(canvas, dwarf, (x, y));
        } else if dwarf.is_injured() {
            canvas.picture_centred(self.sheets.alerts.injury, 0, x - 13, top + 4);
        } else if dwarf.is_enlisted && mine.alarm {
            canvas.picture_centred(self.sheets.alerts.squad, 0, x - 11, top + 5);
        }
        self.draw_statuses(canvas, &dwarf.wounds.statuses, (x, top + 4));
        // In a fight the bubbles would cover it.
        if let Some((thought, _)) = dwarf.thought.filter(|_| !matches!(dwarf.task(), Some(Task::Fight(_)))) {
            let (sheet, at) = (self.sheets.thoughts[thought as usize], (x + 5, top - 8));
            let bubble =
                canvas.art.atlas.sprite(canvas.art[sheet].cell(0, 0).body).bounds().offset(at.0, at.1);
            if !self.covers_monster(bubble) {
                canvas.picture(sheet, 0, at.0, at.1 + (self.clock / 20 % 2) as i32);
            }
        }
    }

    /// Whether `rect` lies on the upper part of the monster, while it is down in the mine.
    fn covers_monster(&self, rect: Rect) -> bool {
        self.mine.monster.visit.as_ref().is_some_and(|visit| {
            let (x, y) = self.viewport.feet(&visit.body, self.mine.speed);
            let (reach, height) = (self.zoomed(MONSTER_REACH), self.zoomed(MONSTER_HEIGHT));
            !Rect::new(x - reach, y - height, 2 * reach, height * 2 / 3).intersection(rect).is_empty()
        })
    }

    fn draw_bubbles(&self, canvas: &mut Canvas, dwarf: &Dwarf, (x, y): (i32, i32)) {
        for bubble in (0..3).filter(|_| self.mine.ground.is_submerged(dwarf.body.at)) {
            let risen = (self.clock / 3 + 7 * bubble) as i32 % 20;
            let (x, y) =
                (x + self.zoomed(3 + bubble as i32 * 2) + risen / 4 % 2, y - self.zoomed(20 + risen));
            canvas.list.shade(Rect::new(x, y, 2, 2), ink::BRIGHT, 200);
        }
    }

    /// Their icons, in a row that stands on `y`.
    fn draw_statuses(&self, canvas: &mut Canvas, statuses: &Statuses, (x, y): (i32, i32)) {
        let shown = || statuses.iter(self.all_rules).take(3);
        let left = x + 5 - 5 * shown().count() as i32;
        for ((_, kind), place) in shown().zip(0..) {
            if let Some(icon) = canvas.art.borrow_sheet(&kind.icon) {
                canvas.picture_centred(icon, 0, left + 10 * place, y - 6);
            }
        }
    }
}
