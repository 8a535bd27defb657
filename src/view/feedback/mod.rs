//! Visual feedback for events: particles, floating text and camera shake.

mod moves;

use super::camera::FollowCamera;
use super::canvas::ink;
use super::fight::FightSheets;
use super::floating_text::FloatingLabel;
use super::iso;
use super::particles::{ParticleKind, Particles};
use super::place::ViewContext;
use super::sheets::EffectSheets;
use crate::art::FontFace;
use crate::content::Text;
use crate::content::effect::Element;
use crate::content::units::Length;
use crate::raster::Color;
use crate::sim::Event;
use crate::sim::skirmish::Point;

const MONSTER_BLOOD: Color = Color::hex(0xb070d0);
const WOOD: Color = Color::hex(0xa98049);
pub(super) const HEALING: Color = Color::hex(0x8ee070);
const RAY: Color = Color::hex(0xff8a28);
const RETURNED_RAY: Color = Color::hex(0x70c0ff);
const CLOSE_CALL: Color = Color::hex(0xc2f0ff);
/// Heights above the ground, in pixels.
pub(super) const CHEST: f32 = 20.0;
const EYE: f32 = 33.0;
const ABOVE_ENEMY: f32 = 46.0;
const ABOVE_MONSTER: f32 = 64.0;
/// The eye is this far ahead of the feet.
const EYE_OFFSET: Length = Length::tiles(0.44);

pub(super) fn element_color(element: Element) -> Color {
    match element {
        Element::Physical => ink::TEXT,
        Element::Fire => RAY,
        Element::Ice => RETURNED_RAY,
        Element::Poison => HEALING,
    }
}

/// The camera's shake, the particles and the red flash of taking damage.
pub(super) struct Feedback {
    pub camera: FollowCamera,
    /// What the camera follows in place of the monster.
    pub focus: Option<Point>,
    pub particles: Particles,
    /// The strength of the damage flash, which fades from 1 to 0.
    pub damage_flash: f32,
    /// The next attack, as of the last tick, came out of hiding.
    was_lurking: bool,
    /// Where the last ray of this tick ended. One that begins there is the same ray, turned.
    ray_end: Option<Point>,
    effect: EffectSheets,
    /// The colour of enemies' blood.
    blood_color: Color,
}

impl Feedback {
    pub fn new(monster: Point, effect: EffectSheets, blood_color: Color) -> Self {
        Self {
            camera: FollowCamera::on(monster),
            focus: None,
            particles: Particles::default(),
            damage_flash: 0.0,
            was_lurking: false,
            ray_end: None,
            effect,
            blood_color,
        }
    }

    pub fn tick(&mut self, world: ViewContext, sheets: &FightSheets, events: &[Event]) {
        let Some(monster) = world.game.monster() else { return };
        self.camera.follow(self.focus.unwrap_or(monster.body.at));
        self.particles.tick();
        self.particles.carry(monster.body.at);
        self.damage_flash = (self.damage_flash - 0.06).max(0.0);
        self.ray_end = None;
        for event in events {
            self.show_move(event, monster, world, sheets);
            self.handle_event(event, monster.body.at, world.text);
        }
        self.show_impact(events, world);
        self.was_lurking = monster.ambush.is_running();
    }

    fn handle_event(&mut self, event: &Event, monster: Point, text: &Text) {
        let effect = self.effect;
        let word = |key| FloatingLabel::line(text.get(key));
        let number = |key, amount| FloatingLabel::amount(key, amount, text);
        match *event {
            Event::Footstep { at, wet } => {
                self.particles.play(if wet { effect.splash } else { effect.dust }, at, 1.0, 18)
            }
            Event::Ray { from, to, returned } => {
                let is_turned = self.ray_end.replace(to) == Some(from);
                let start = if is_turned { (from, CHEST) } else { (from.toward(to, EYE_OFFSET), EYE) };
                self.beam(start, (to, CHEST), RAY, 14);
                self.particles.play(effect.spark, to, CHEST, 14);
                if returned {
                    self.beam((to, CHEST), (from, CHEST), RETURNED_RAY, 24);
                    self.float_text(word("blow.returned"), (to, ABOVE_ENEMY), ink::DANGER, text);
                }
                self.camera.shake(2.0);
            }
            Event::MonsterHit { at, damage, impaled } => {
                self.particles.spray(at, 28.0, MONSTER_BLOOD, 8);
                self.float_text(number("number.loss", damage), (at, ABOVE_MONSTER), ink::DANGER, text);
                if impaled {
                    self.float_text(word("blow.impaled"), (at, ABOVE_MONSTER + 12.0), ink::DANGER, text);
                }
                self.damage_flash = 1.0;
                self.camera.shake(if impaled { 8.0 } else { 3.5 });
            }
            // Heals of 1, from kills, would bury the numbers that matter.
            Event::Healed { at, health: health @ 2.. } => {
                self.float_text(number("number.gain", health), (at, ABOVE_MONSTER), HEALING, text)
            }
            Event::CloseCall => {
                self.ring(monster, Length::tiles(1.5), RETURNED_RAY);
                self.particles.spray(monster, EYE, ink::BRIGHT, 10);
                self.float_text(word("blow.close_call"), (monster, ABOVE_MONSTER), CLOSE_CALL, text);
            }
            Event::Exposed => {
                self.ring(monster, Length::tiles(2.5), ink::GOLD);
                self.float_text(word("blow.exposed"), (monster, ABOVE_MONSTER + 12.0), ink::DANGER, text);
                self.camera.shake(3.0);
            }
            Event::StrongboxOpened { at } => {
                self.particles.spray(at, 14.0, ink::GOLD, 36);
                self.camera.shake(3.0);
            }
            Event::Revived => self.ring(monster, Length::tiles(3.5), ink::DANGER),
            Event::Mutated => self.ring(monster, Length::tiles(2.0), MONSTER_BLOOD),
            Event::Died => self.camera.shake(9.0),
            Event::EnemyHit { at, damage, blocked, critical } => {
                self.particles.play(effect.spark, at, CHEST, 12);
                self.particles.spray(at, CHEST, if blocked { ink::BRIGHT } else { self.blood_color }, 5);
                let (label, face, color) = match (blocked, critical) {
                    (true, _) => (word("blow.blocked"), FontFace::Body, ink::BRIGHT),
                    (_, true) => (number("number.critical", damage), FontFace::Bold, ink::GOLD),
                    _ => (number("number.damage", damage), FontFace::Body, ink::BRIGHT),
                };
                self.particles.texts.spawn(label, (at, 30.0), (face, color), text);
            }
            Event::EnemyKilled { at, score, .. } => {
                self.particles.spray(at, CHEST, self.blood_color, 10);
                if score > 0 {
                    let score = number("number.gain", score.try_into().unwrap_or(i32::MAX));
                    self.float_text(score, (at, ABOVE_ENEMY), ink::GOLD, text);
                }
                self.camera.shake(2.5);
            }
            Event::Alerted { at } => self.particles.play(effect.alert, at, ABOVE_ENEMY + 4.0, 30),
            Event::Panicked { at } => self.particles.spray(at, EYE, RETURNED_RAY, 3),
            Event::MirrorShattered { at } => self.particles.spray(at, CHEST, ink::BRIGHT, 22),
            Event::MissileStopped { at } => self.particles.spray(at, 10.0, WOOD, 2),
            Event::Doused { at } => {
                (1..=3).for_each(|puff| {
                    self.particles.play(effect.smoke, at, 10.0 * f32::from(puff), 20 + 14 * puff)
                });
            }
            Event::CageHit { at } => {
                self.particles.spray(at, CHEST, WOOD, 10);
                self.camera.shake(2.5);
            }
            Event::DwarfFreed { at } => {
                self.particles.spray(at, CHEST, WOOD, 26);
                self.float_text(word("blow.freed"), (at, ABOVE_ENEMY), ink::GOLD, text);
                self.camera.shake(4.0);
            }
            Event::SheepKilled { at } => self.particles.spray(at, 10.0, ink::BRIGHT, 18),
            Event::Blast { at, radius, element } => {
                self.ring(at, radius, element_color(element));
                self.particles.spray(at, 6.0, element_color(element), 14);
                self.camera.shake(3.0);
            }
            Event::Dodged => self.float_text(word("blow.dodged"), (monster, ABOVE_MONSTER), ink::TEXT, text),
            Event::Lit { at } => self.particles.spray(at, EYE, RAY, 10),
            Event::Smashed { at } => {
                self.particles.spray(at, 10.0, WOOD, 16);
                self.particles.play(effect.dust, at, 2.0, 24);
            }
            Event::DoorOpened { at } => self.particles.play(effect.dust, at, 2.0, 24),
            Event::Unlocked { at } | Event::PileOpened { at } | Event::ItemDropped { at } => {
                self.particles.spray(at, 12.0, ink::GOLD, 8)
            }
            Event::Gold { at, amount } => self.float_text(
                FloatingLabel::line(&text.phrase("blow.gold", &[("n", &amount)])),
                (at, 6.0),
                ink::GOLD,
                text,
            ),
            Event::Summoned { at } => {
                self.ring(at, Length::tiles(0.9), MONSTER_BLOOD);
                self.particles.play(effect.smoke, at, CHEST, 30);
            }
            Event::BossWoke | Event::BossEnraged => self.camera.shake(7.0),
            _ => {}
        }
    }

    pub fn ring(&mut self, at: Point, radius: Length, color: Color) {
        self.particles.spawn(at, 0.0, 24, ParticleKind::Ring { color, radius });
    }

    fn beam(
        &mut self,
        (from, height): (Point, f32),
        (to, end_height): (Point, f32),
        color: Color,
        life: u16,
    ) {
        let (x, y) = iso::project(to);
        self.particles.spawn(
            from,
            height,
            life,
            ParticleKind::Beam { dot: self.effect.beam, color, to: (x, y - end_height) },
        );
    }

    fn float_text(&mut self, label: FloatingLabel, at: (Point, f32), color: Color, text: &Text) {
        self.particles.texts.spawn(label, at, (FontFace::Bold, color), text);
    }
}
