//! The feedback for the monster's own moves: their pictures, the sweep of a strike, and the weight of a hit.

use super::{ABOVE_ENEMY, CHEST, Feedback, MONSTER_BLOOD};
use crate::content::effect::Effect;
use crate::content::units::Length;
use crate::raster::{Color, Paint};
use crate::sim::Event;
use crate::sim::skirmish::{Heading, Monster, MoveId, Point};
use crate::view::canvas::ink;
use crate::view::fight::FightSheets;
use crate::view::floating_text::FloatingLabel;
use crate::view::particles::ParticleKind;
use crate::view::place::ViewContext;
use crate::view::sweep::Sweep;

/// A strike within this many degrees of straight ahead is a thrust.
const THRUST_ARC: i32 = 30;
/// The reach that the pictures of a thrust and of claws were drawn for.
const THRUST_DRAWN: Length = Length::tiles(1.7);
const CLAWS_DRAWN: Length = Length::tiles(1.0);
const STRIKE_HEIGHT: f32 = 15.0;
const STEEL: Color = Color::hex(0xb4d2ee);
const PICTURE_TICKS: u16 = 27;

impl Feedback {
    pub(super) fn show_move(
        &mut self,
        event: &Event,
        monster: &Monster,
        world: ViewContext,
        sheets: &FightSheets,
    ) {
        match *event {
            Event::MoveBegan { id, at } if id.is_dodge() => {
                self.particles.play(self.effect.dust, at, 2.0, 20)
            }
            Event::MoveLanded { id, at, aim, facing } => {
                self.show_landing(id, (at, aim), facing, world, sheets)
            }
            Event::Swung { at, facing, reach, arc, heavy } => {
                let scaled = |sheet, drawn: Length| {
                    let paint = Paint::new().scale((100 * reach.0 / drawn.0).clamp(50, 250) as u16);
                    ParticleKind::Aimed { sheet, heading: facing, paint }
                };
                let is_armed = world.game.hero.weapon().is_some();
                let kind = if arc <= THRUST_ARC {
                    scaled(self.effect.thrust, THRUST_DRAWN)
                } else if !is_armed && !heavy {
                    scaled(self.effect.slash, CLAWS_DRAWN)
                } else {
                    let strike = monster
                        .current_move()
                        .and_then(|current| current.id.of(&world.game.hero, world.rules));
                    let arc = if strike.is_some_and(|strike| *strike.animation == *"backswing") {
                        arc
                    } else {
                        -arc
                    };
                    let (color, width) = if heavy { (ink::GOLD, 0.62) } else { (STEEL, 0.48) };
                    ParticleKind::Sweep(Sweep { facing, reach, arc, color, width })
                };
                self.particles.spawn_carried(at, STRIKE_HEIGHT, if heavy { 19 } else { 14 }, kind);
                if heavy {
                    self.particles.play(self.effect.dust, at + facing.times(reach.percent(70)), 2.0, 22);
                    self.camera.shake(2.0);
                }
            }
            Event::Afflicted { at, ref status } => {
                let color =
                    world.rules.combat.statuses.get(status).map(|kind| Color::from_channels(kind.color));
                color.into_iter().for_each(|color| self.particles.spray(at, CHEST, color, 4));
            }
            _ => {}
        }
    }

    fn show_landing(
        &mut self,
        id: MoveId,
        (at, aim): (Point, Point),
        heading: Heading,
        world: ViewContext,
        sheets: &FightSheets,
    ) {
        let Some(kind) = id.of(&world.game.hero, world.rules) else { return };
        if id == MoveId::Roar {
            self.ring(at, kind.range.percent(65), MONSTER_BLOOD);
            self.camera.shake(5.0);
        }
        let Some(sheet) = kind.picture.as_ref().and_then(|name| sheets.named(name)) else { return };
        let picture = ParticleKind::Aimed { sheet, heading, paint: Paint::new() };
        let has = |is_it: fn(&Effect) -> bool| kind.effects.iter().any(is_it);
        if has(|effect| matches!(effect, Effect::Eruption(_) | Effect::Zone(_))) {
            self.particles.spawn(aim, 0.0, PICTURE_TICKS, picture);
        } else if has(|effect| matches!(effect, Effect::Charge(_) | Effect::Gain(_))) {
            self.particles.spawn_carried(at, 0.0, PICTURE_TICKS, picture);
        } else {
            self.particles.spawn(at, 0.0, PICTURE_TICKS, picture);
        }
    }

    /// Only a move's own hits shake the camera, or a burning crowd would never let it rest.
    pub(super) fn show_impact(&mut self, events: &[Event], world: ViewContext) {
        let landed = events.iter().find_map(|event| match *event {
            Event::MoveLanded { id, .. } => Some(id),
            _ => None,
        });
        let mut victims = events.iter().filter_map(|event| match *event {
            Event::EnemyHit { at, .. } => Some(at),
            _ => None,
        });
        let (Some(id), Some(first)) = (landed, victims.next()) else { return };
        let is_heavy = self.was_lurking
            || matches!(id, MoveId::Ability(_))
            || id.is_finisher(&world.game.hero, world.rules);
        self.camera.shake(if is_heavy { 5.0 } else { 2.0 });
        for at in victims.chain([first]).filter(|_| is_heavy) {
            let burst = ParticleKind::Animation {
                sheet: self.effect.spark,
                facing: 0,
                paint: Paint::new().scale(200),
            };
            self.particles.spawn(at, CHEST, 14, burst);
            self.particles.spray(at, CHEST, ink::GOLD, 6);
        }
        if self.was_lurking {
            let word = FloatingLabel::line(world.text.get("blow.ambush"));
            self.ring(first, Length::tiles(1.2), MONSTER_BLOOD);
            self.float_text(word, (first, ABOVE_ENEMY + 12.0), ink::GOLD, world.text);
        }
    }
}
