//! The monster, on the grass or fighting below, in the sheets that the moor uses.
//! They are looked up as they are drawn, so that a mine to which it is never sent decodes only one.

use super::sprites::{MIN_CREATURE_LIGHT, MineScene, SpritePlacing};
use crate::content::combat::Travel;
use crate::content::phrase;
use crate::raster::{Color, Paint};
use crate::sim::mine::{MonsterVisit, Thought};
use crate::view::canvas::Canvas;
use crate::view::fight::metal_tint;
use crate::view::pose::AnimationPose;

/// The rows in which it looks to the right and to the left, turned a little to the viewer.
const FACINGS: [usize; 2] = [7, 1];
/// Its sheets are seen from above, so its near foot is this many pixels below their anchor.
const SINKS: i32 = 4;

impl MineScene<'_> {
    /// It waits by the gate, or sleeps there after a fight.
    pub fn draw_monster_at_gate(&self, canvas: &mut Canvas) {
        let (monster, post) = (&self.mine.monster, self.mine.ground.surface(self.mine.gate.x - 3));
        if monster.visit.is_some() || !self.is_near_view(post) {
            return;
        }
        let (x, y) = self.viewport.foot(post, 1);
        let feet = (x, y - self.zoomed(SINKS));
        let (is_asleep, breath) = (monster.sleeps_for.is_running(), (self.clock % 84) as f32 / 84.0);
        let pose = (if is_asleep { "shut" } else { "idle" }, breath);
        self.draw_monster_figure(canvas, self.placing(canvas, post, feet, 80), pose, false);
        if is_asleep && self.view.is_near() {
            let top = y - self.zoomed(62) - (3.0 * breath) as i32;
            canvas.picture(self.sheets.thoughts[Thought::Tired as usize], 0, x + self.zoomed(22), top);
        }
    }

    pub fn draw_monster(&self, canvas: &mut Canvas) {
        let Some(visit) = &self.mine.monster.visit else { return };
        for zone in &visit.zones {
            let Some(kind) = self.all_rules.combat.zones.get(&zone.kind) else { continue };
            let (at, frame) = (self.viewport.foot(zone.at, 1), zone.age.0 / 7);
            if let Some(sheet) = kind.picture.as_ref().and_then(|name| canvas.art.borrow_sheet(name)) {
                self.draw_sign(
                    canvas,
                    sheet,
                    frame,
                    at,
                    Paint::new().scale(self.viewport.scale() / 2).opacity(200),
                );
            } else {
                let paint = Paint::new().flash(Color::hex(0x521680), 170).opacity(190);
                let double = SpritePlacing { paint, ..self.placing(canvas, zone.at, at, MIN_CREATURE_LIGHT) };
                self.draw_monster_figure(
                    canvas,
                    double,
                    ("idle", (frame % 6) as f32 / 6.0),
                    visit.body.faces_left,
                );
            }
        }
        let (at, (x, y)) = (visit.body.at, self.viewport.feet(&visit.body, self.mine.speed));
        // It is wider than its cell, so it stands back from what it fights.
        let back = if self.mine.raiders.iter().any(|enemy| enemy.body.at == at) { 22 } else { 8 };
        let feet =
            (x + self.zoomed(if visit.body.faces_left { back } else { -back }), y - self.zoomed(SINKS));
        let paint = self.body_paint(canvas, at, &visit.statuses).unwrap_or_default();
        let placing = SpritePlacing { paint, ..self.placing(canvas, at, feet, MIN_CREATURE_LIGHT) };
        let pose = self.monster_pose(visit, canvas);
        self.draw_monster_figure(canvas, placing, pose, visit.body.faces_left);
    }

    /// The name of an animation, and a position in it from 0 to 1.
    fn monster_pose(&self, visit: &MonsterVisit, canvas: &Canvas) -> (&str, f32) {
        let moving = visit.action.and_then(|action| {
            let kind = action.id.of(self.hero, self.all_rules)?;
            let sheet = canvas.art.borrow_sheet(&phrase!("creature/monster/{}", kind.animation))?;
            let pose = if matches!(kind.travel, Some(Travel::Leap | Travel::Dash(_))) {
                AnimationPose::once(sheet, action.elapsed, action.ends)
            } else {
                AnimationPose::attacking(sheet, 0.5, action.elapsed, action.lands, action.ends - action.lands)
            };
            Some((&*kind.animation, pose.1))
        });
        let looping = |name, period: u32| (name, (self.mine.age % period) as f32 / period as f32);
        moving.unwrap_or(if visit.body.from == visit.body.at {
            looping("idle", 72)
        } else {
            looping("run", 32)
        })
    }

    fn draw_monster_figure(
        &self,
        canvas: &mut Canvas,
        placing: SpritePlacing,
        (name, position): (&str, f32),
        faces_left: bool,
    ) {
        let growths =
            self.hero.growths(self.all_rules).map(|id| (phrase!("lineage/{id}/{name}"), Color::WHITE));
        let weapon = self
            .hero
            .weapon()
            .map(|item| (phrase!("weapon/{}/{name}", item.base), metal_tint(item.material_index())));
        let body = Some((phrase!("creature/monster/{name}"), Color::WHITE));
        for (layer, tint) in [body, growths, weapon].into_iter().flatten() {
            let Some(sheet) = canvas.art.borrow_sheet(&layer).map(|sheet| &canvas.art[sheet]) else {
                continue;
            };
            let picture =
                sheet.cell(FACINGS[usize::from(faces_left)], (position * sheet.frames() as f32) as usize);
            placing.draw(canvas, picture, tint);
        }
    }
}
