//! Indicators: attack telegraphs, instinct's path, health bars, and the sound ripples seen with the eye shut.

use super::MoorScene;
use super::sprites::{REACH, overhead};
use crate::art::{Art, SheetId};
use crate::content::effect::Effect;
use crate::raster::{Color, DrawList, Paint};
use crate::sim::skirmish::{Arena, Body, EnemyState, MoveOrder};
use crate::view::shapes::{Sector, Wash};
use crate::view::telegraph::{DANGER_HIGHLIGHT, HealthBars, Warnings};

const INTENT: Color = Color::hex(0xffe98a);
const SOUND: Color = Color::hex(0xa2e5f5);
/// Pixels from a knight's feet to his hands.
const HAND_HEIGHT: i32 = 20;

impl MoorScene<'_> {
    /// Drawn on the ground, under the sprites.
    pub(super) fn draw_ground_indicators(&self, list: &mut DrawList, art: &Art) {
        let bodies = self.knights_in_view().map(|knight| &knight.body).chain([&self.moor.monster.body]);
        for body in bodies.filter(|body| self.moor.land.field.is_wet(body.at)) {
            self.animate(list, art, self.sheets.fight.effect.ripple, self.projection.feet(body));
        }
        self.draw_intent(list);
    }

    pub(super) fn gather_warnings(&self, warnings: &mut Warnings) {
        warnings.reset(self.projection.size);
        let attacking = self
            .knights_in_view()
            .filter(|knight| matches!(knight.state, EnemyState::Brace | EnemyState::WindUp(_)));
        for knight in attacking {
            if let Some(area) = knight.set_pike(self.rules).map(|pike| &pike.impales) {
                let feet = self.projection.feet(&knight.body);
                warnings.add_zone(&Sector::new(feet, knight.body.facing, area.reach, area.arc.0));
            }
            warnings.add_attack(&self.projection, knight, knight.of(self.rules));
        }
    }

    /// The path that the monster will take, and a ring where it ends.
    fn draw_intent(&self, list: &mut DrawList) {
        const GAP: f32 = 9.0;
        let monster = &self.moor.monster;
        let end = match (self.moor.instinct.prey.and_then(|id| self.moor.enemy(id)), monster.order) {
            (Some(prey), _) => self.projection.feet(&prey.body),
            (None, MoveOrder::GoTo(spot)) => self.projection.point(spot),
            _ => return,
        };
        let is_night = self.is_dark();
        Wash(INTENT, 200).ring(list, end, if is_night { 17.0 } else { 9.0 }, 1.0);
        if is_night {
            let (mut from, mut lead) =
                (self.projection.feet(&monster.body), (self.moor.age % 18) as f32 / 18.0 * GAP);
            for to in monster.route.corners().map(|corner| self.projection.point(corner)).chain([end]) {
                lead = Wash(INTENT, 215).dotted(list, from, to, GAP, lead);
                from = to;
            }
        }
    }

    /// Drawn after the light pass.
    pub(super) fn draw_air_indicators(&self, list: &mut DrawList, art: &Art) {
        let effect = &self.sheets.fight.effect;
        let shows = |at| self.projection.is_visible(self.projection.point(at), REACH);
        self.fight.draw_air(list, art, shows, |knight| overhead(knight.of(self.rules)));
        let mut bars = HealthBars::default();
        for knight in self.knights_in_view() {
            let (x, y) = self.projection.feet(&knight.body);
            let kind = knight.of(self.rules);
            if matches!(knight.state, EnemyState::WindUp(_) | EnemyState::Recover)
                && matches!(kind.attack(knight.next_attack).effect, Effect::Summon { .. })
            {
                self.animate(list, art, effect.notes, (x, y - overhead(kind) - 6));
            }
            self.draw_knight_signs(list, art, knight);
            if self.moor.instinct.marked == Some(knight.id) {
                self.animate(list, art, effect.mark, (x, y - HAND_HEIGHT));
            }
            if knight.statuses.has(&self.fight.rules.combat.tuning.statuses.fire) {
                self.halo(list, art, (x, y - HAND_HEIGHT), 200);
            }
            if !kind.champion {
                bars.add(
                    (x, y - overhead(kind)),
                    knight.body.health,
                    self.moor.full_health(knight, self.rules),
                );
            }
        }
        bars.draw(list);
        for fire in self.moor.fixtures.iter().filter(|fixture| fixture.is_burning()) {
            let (x, y) = self.projection.point(fire.at);
            self.halo(list, art, (x, y - 14), (40.0 + 110.0 * self.nightfall) as u8);
        }
    }

    fn halo(&self, list: &mut DrawList, art: &Art, (x, y): (i32, i32), strength: u8) {
        if self.projection.is_visible((x, y), 32) {
            let paint = Paint::new().tint(Color::hex(0xf98d1e)).opacity(strength).additive();
            list.sprite_with(art[self.sheets.fight.effect.halo].cell(0, 0).body, x, y, paint);
        }
    }

    pub(super) fn animate(&self, list: &mut DrawList, art: &Art, sheet: SheetId, (x, y): (i32, i32)) {
        list.sprite(art[sheet].cell(0, self.moor.age as usize / 8).body, x, y);
    }

    /// What shows with the eye shut: wide ripples from footsteps, and small slow ones from heartbeats.
    pub(super) fn draw_sounds(&self, list: &mut DrawList, art: &Art, lid: f32) {
        let mut ripple = |body: &Body, phase: u32, color: Color| {
            let (period, width) = if body.walking { (36, 44.0) } else { (66, 20.0) };
            for wave in [0, period / 2] {
                let spread =
                    (self.moor.age.wrapping_add(phase).wrapping_add(wave) % period) as f32 / period as f32;
                let wash = Wash(color, (255.0 * lid * (1.0 - spread)) as u8);
                wash.ring(list, self.projection.feet(body), 3.0 + width * spread, 1.0);
            }
        };
        for knight in self.knights_in_view() {
            let is_attacking = matches!(knight.state, EnemyState::WindUp(_) | EnemyState::Brace);
            ripple(
                &knight.body,
                knight.id.0.wrapping_mul(13),
                if is_attacking { DANGER_HIGHLIGHT } else { SOUND },
            );
        }
        for sheep in self.moor.sheep.iter().filter(|sheep| self.shows(&sheep.body)) {
            ripple(&sheep.body, 0, SOUND.mix(Color::BLACK, 0.5));
        }
        let sprite = self.fight.monster_sprites(art)[0];
        let felt = Paint::new().flash(Color::hex(0x533570), 170).opacity((190.0 * lid) as u8);
        list.sprite_with(sprite.cell.body, sprite.feet.0, sprite.feet.1, felt);
    }
}
