//! What shows a knight's traits at work: beams, scent trails, shielding light, flashes, and a captain's fall.

use super::MoorScene;
use super::sheets::MoorSheets;
use super::sprites::overhead;
use crate::art::Art;
use crate::content::combat::StatusRule;
use crate::content::effect::Effect;
use crate::content::units::{Length, Ticks};
use crate::raster::{Color, DrawList, Paint, Rect};
use crate::sim::Event;
use crate::sim::moor::Knight;
use crate::sim::skirmish::{Arena, EnemyState};
use crate::view::canvas::ink;
use crate::view::feedback::{CHEST, Feedback};
use crate::view::iso;
use crate::view::particles::{ParticleKind, ToWorldPixel};
use crate::view::shapes::{Sector, Wash};

const LAMPLIGHT: Color = Color::hex(0xffe98a);
const GLARE: Color = Color::hex(0xfffee6);
/// What a blinded eye sees, for a player who has turned flashes off.
const AFTERIMAGE: Color = Color::hex(0x2a0d45);
const SCENT: Color = Color::hex(0xd0f76c);
/// Pixels from the monster's feet to its eye, and to just over its statuses.
const EYE: i32 = 33;
const ABOVE_MONSTER: i32 = 74;
const BLINDNESS_FADES: Ticks = Ticks::seconds(2.0);

pub(super) fn show_events(feedback: &mut Feedback, sheets: &MoorSheets, events: &[Event]) {
    for event in events {
        match *event {
            Event::Glared { at, radius } => {
                feedback.particles.play(sheets.sign.glare, at, 48.0, 14);
                feedback.ring(at, radius, GLARE);
            }
            Event::Rallied { from, to } => {
                let (x, y) = to.world_pixel();
                feedback.particles.spawn(
                    from,
                    CHEST,
                    36,
                    ParticleKind::Link { color: LAMPLIGHT, to: (x, y - CHEST) },
                );
            }
            Event::BossDied { at } => {
                (1..=3).for_each(|ring| feedback.ring(at, Length::tiles(1.5) * ring, LAMPLIGHT));
                feedback.particles.spray(at, 2.0 * CHEST, ink::GOLD, 48);
                feedback.camera.shake(9.0);
            }
            _ => {}
        }
    }
}

impl MoorScene<'_> {
    /// Drawn on the ground, under the sprites.
    pub(super) fn draw_knight_lights(&self, list: &mut DrawList) {
        for knight in self.moor.knights.iter().filter(|knight| knight.details.has_torch) {
            let (Some(beam), feet) = (knight.of(self.rules).traits.beam, self.projection.feet(&knight.body))
            else {
                continue;
            };
            if !self.projection.is_visible(feet, iso::half_width(beam.reach) as i32) {
                continue;
            }
            let arc = beam.width.in_tiles().atan2(beam.reach.in_tiles()).to_degrees() as i32 + 2;
            for (reach, arc) in
                [(beam.reach, arc), (beam.reach.percent(82), arc * 2 / 3), (beam.reach.percent(55), arc / 3)]
            {
                let cone = Sector::new(feet, knight.body.facing, reach, arc);
                let rows = cone.rows().map(|(y, row)| Rect::new(row.start, y, row.end - row.start, 1));
                list.shade_shape(rows, LAMPLIGHT, 58);
            }
        }
    }

    /// Drawn after the light pass.
    pub(super) fn draw_knight_signs(&self, list: &mut DrawList, art: &Art, knight: &Knight) {
        let (kind, (x, y)) = (knight.of(self.rules), self.projection.feet(&knight.body));
        let (monster, march) =
            (self.projection.feet(&self.moor.monster.body), (self.moor.age % 16) as f32 / 2.0);
        if self.moor.has_scent(knight, self.rules) {
            Wash(SCENT, 200).dotted(list, monster, (x, y - 8), 8.0, march);
        }
        for flame in self.moor.flames_shielding(knight, self.fight.rules) {
            let (left, top) = self.projection.point(flame);
            Wash(LAMPLIGHT, 255).dotted(list, (left, top - 22), (x, y - 26), 4.0, march / 2.0);
            Wash(LAMPLIGHT, 220).ring(list, (x, y), iso::half_width(knight.body.radius) + 5.0, 1.0);
        }
        if kind.traits.armour.off_guard.is_some() && knight.state == EnemyState::Recover {
            self.animate(list, art, self.sheets.sign.stun, (x, y - overhead(kind) - 4));
        }
        if let (EnemyState::WindUp(length), Effect::Glare(glare)) =
            (knight.state, &kind.attack(knight.next_attack).effect)
        {
            let (lamp, charge) = ((x, y - overhead(kind) + 10), knight.state_time.share_of(length));
            let paint = Paint::new().tint(GLARE).opacity((60.0 + 195.0 * charge) as u8).additive();
            list.sprite_with(art[self.sheets.fight.effect.halo].cell(0, 0).body, lamp.0, lamp.1, paint);
            // The thread to the eye breaks as soon as the monster is safe.
            if self.moor.is_looking_at(knight.body.at, glare.radius) {
                Wash(GLARE, 255).dotted(list, lamp, (monster.0, monster.1 - EYE), 4.0, march / 2.0);
                let icon = &art[self.sheets.fight.icon.shut];
                let (left, top) =
                    (monster.0 - icon.size().0 / 2, monster.1 - ABOVE_MONSTER - icon.size().1 / 2);
                let plate = Rect::new(left - 1, top - 1, icon.size().0 + 2, icon.size().1 + 2);
                list.fill(plate, GLARE);
                list.fill(plate.inset(1), ink::HIGHLIGHT);
                list.sprite(icon.cell(0, 0).body, left + icon.anchor().0, top + icon.anchor().1);
            }
        }
    }

    /// It veils all but the monster and the edges of warnings.
    pub(super) fn draw_blindness(&self, list: &mut DrawList, art: &Art) {
        let statuses = self.moor.monster.statuses.iter(self.fight.rules);
        let left = statuses
            .filter(|(_, kind)| kind.rule == Some(StatusRule::Blinds))
            .map(|(status, _)| status.left)
            .max();
        if let Some(left) = left {
            let (width, height) = self.projection.size;
            let strength = (190.0 * left.share_of(BLINDNESS_FADES)) as u8;
            list.shade(Rect::new(0, 0, width, height), AFTERIMAGE.mix(GLARE, self.flash), strength);
            for sprite in self.fight.monster_sprites(art) {
                list.sprite_with(sprite.cell.body, sprite.feet.0, sprite.feet.1 - sprite.lift, sprite.paint);
            }
        }
    }
}
