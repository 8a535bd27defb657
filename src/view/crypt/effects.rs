//! The particles, shake and flash that only the crypt's events have.

use smallvec::SmallVec;

use super::CryptScene;
use super::cutscene::THROES;
use crate::art::{Art, SheetId};
use crate::content::effect::Effect;
use crate::content::units::{Length, Ticks};
use crate::content::{FileError, Rules};
use crate::raster::{Color, Paint};
use crate::sim::Event;
use crate::sim::crypt::{Crypt, CryptFixtureKind, CryptRef, Cutscene, CutsceneKind};
use crate::sim::skirmish::{Heading, Point};
use crate::view::canvas::{Canvas, ink};
use crate::view::depth_sort::WorldSprite;
use crate::view::feedback::{CHEST, Feedback, HEALING};
use crate::view::particles::{ParticleKind, ToWorldPixel};

const LIGHT: Color = Color::hex(0xfff0c0);
const STONE: Color = Color::hex(0x94889a);
const GLASS: Color = Color::hex(0xc2f0ff);
/// Big hits flash the screen no more often than this, so that a fast build is no strobe.
const FLASH_REST: Ticks = Ticks::seconds(0.7);
const BURSTS_A_TICK: usize = 3;
/// At its usual size, a burst reaches a monster who stands this near.
const BURST_REACH: Length = Length::tiles(2.2);
const SHAFT_EVERY: Ticks = Ticks(7);

pub(super) struct CryptEffects {
    big_hit: SheetId,
    /// The opacity of the light over the whole frame, from 0 to 1.
    flash: f32,
    flash_rest: Ticks,
    /// Where the monster stands, and how much longer a burst lies over it.
    monster: Point,
    covered_for: Ticks,
    /// Where each creature stood in the last tick, and the damage that would have killed it twice over.
    overkills: Vec<(Point, i32)>,
}

impl CryptEffects {
    pub fn new(art: &Art) -> Result<Self, FileError> {
        let big_hit = art.sheet("crypt/effect/big_hit")?;
        Ok(Self {
            big_hit,
            flash: 0.0,
            flash_rest: Ticks::ZERO,
            monster: Point::ZERO,
            covered_for: Ticks::ZERO,
            overkills: Vec::new(),
        })
    }

    pub fn tick(&mut self, feedback: &mut Feedback, game: CryptRef, rules: &Rules, events: &[Event]) {
        self.flash *= 0.85;
        self.flash_rest.count_down();
        self.covered_for.count_down();
        self.monster = game.crypt.monster.body.at;
        self.show_big_hits(feedback, game, rules, events);
        events.iter().for_each(|event| self.show_event(feedback, game.crypt, rules, event));
        if let Some(Cutscene { kind: CutsceneKind::Death, at, elapsed }) = game.crypt.cutscene {
            self.show_death(feedback, at, elapsed);
        }
        let creatures = game.crypt.floor.creatures.iter();
        self.overkills.clear();
        self.overkills.extend(
            creatures.map(|one| (one.body.at, one.body.health.saturating_add(one.details.max_health))),
        );
    }

    /// Call it after the particles, so that no hit hides whoever dealt it.
    pub fn draw_monster_over_bursts(&self, canvas: &mut Canvas, scene: &CryptScene) {
        if self.covered_for.is_running() {
            let opacity = (self.covered_for.0 * 40).min(235) as u8;
            let light = scene.light_on_creature(self.monster);
            for sprite in scene.fight.monster_sprites(canvas.art) {
                WorldSprite { paint: sprite.paint.opacity(opacity), light, ..sprite }.draw(canvas.list);
            }
        }
    }

    pub fn draw_flash(&self, canvas: &mut Canvas) {
        let opacity = (2.55 * self.flash * f32::from(canvas.preferences.flash)) as u8;
        if opacity > 0 {
            canvas.list.shade(canvas.bounds(), LIGHT, opacity);
        }
    }

    /// Criticals, finishers and overkills. The more of these a hit is, the larger its burst.
    fn show_big_hits(&mut self, feedback: &mut Feedback, game: CryptRef, rules: &Rules, events: &[Event]) {
        let is_finisher = events
            .iter()
            .any(|event| matches!(event, Event::MoveLanded { id, .. } if id.is_finisher(game.hero, rules)));
        let weighed = events.iter().filter_map(|event| {
            let Event::EnemyHit { at, damage, blocked: false, critical } = *event else { return None };
            let victim = self.overkills.iter().min_by_key(|(was, _)| was.distance_squared(at));
            let is_overkill = victim.is_some_and(|&(_, enough)| damage >= enough);
            let weight = u16::from(critical) + u16::from(is_finisher) + u16::from(is_overkill);
            // The tick of a status can be critical too.
            (weight > 0 && 2 * damage >= game.hero.mean_blow()).then_some((at, weight))
        });
        let mut heaviest = 0;
        for (at, weight) in SmallVec::<[_; BURSTS_A_TICK]>::from_iter(weighed.take(BURSTS_A_TICK)) {
            self.burst(feedback, at, 75 + 25 * weight, if weight > 1 { ink::GOLD } else { LIGHT });
            feedback.particles.spray(at, CHEST, LIGHT, 5 * u32::from(weight));
            feedback.camera.shake(3.0 + 2.0 * f32::from(weight));
            if weight > 1 {
                feedback.ring(at, Length::tiles(1.6), ink::GOLD);
            }
            heaviest = heaviest.max(weight);
        }
        if heaviest > 0 && !self.flash_rest.is_running() {
            (self.flash, self.flash_rest) = (self.flash.max(0.06 * f32::from(heaviest)), FLASH_REST);
        }
    }

    fn show_event(&mut self, feedback: &mut Feedback, crypt: &Crypt, rules: &Rules, event: &Event) {
        let nearby = |is_it: fn(CryptFixtureKind) -> bool| {
            let fixtures = crypt.floor.fixtures.iter().filter(move |fixture| is_it(fixture.kind));
            fixtures
                .map(|fixture| fixture.at)
                .filter(|at| at.is_within(Length::tiles(12.0), crypt.monster.body.at))
        };
        match *event {
            Event::Rallied { from, to } => {
                let (color, (x, y)) = (rally_color(crypt, from, rules), to.world_pixel());
                feedback.particles.spawn(from, CHEST, 36, ParticleKind::Link { color, to: (x, y - CHEST) });
                feedback.ring(to, Length::tiles(0.5), color);
            }
            Event::Sealed(is_sealed) => {
                nearby(|kind| matches!(kind, CryptFixtureKind::Seal(_)))
                    .for_each(|at| feedback.particles.spray(at, 6.0, STONE, 12));
                feedback.camera.shake(if is_sealed { 6.0 } else { 3.0 });
            }
            Event::RoomSolved => nearby(|kind| kind == CryptFixtureKind::CagedChest).for_each(|at| {
                feedback.particles.spray(at, CHEST, ink::GOLD, 30);
                feedback.ring(at, Length::tiles(2.0), ink::GOLD);
            }),
            Event::SecretFound { at } => {
                [8.0, 24.0, 40.0]
                    .into_iter()
                    .for_each(|height| feedback.particles.spray(at, height, STONE, 16));
                feedback.ring(at, Length::tiles(1.8), STONE);
                feedback.camera.shake(5.0);
            }
            Event::MirrorTurned { at } => feedback.particles.spray(at, CHEST, GLASS, 6),
            Event::CrystalLit { at } => {
                self.burst(feedback, at, 60, GLASS);
                feedback.ring(at, Length::tiles(1.4), GLASS);
            }
            Event::BossEnraged => {
                if let Some(boss) = crypt.boss(&rules.crypt) {
                    self.burst(feedback, boss.body.at, 150, ink::DANGER);
                    feedback.ring(boss.body.at, Length::tiles(4.0), ink::DANGER);
                }
            }
            Event::BossDied { at } => {
                self.burst(feedback, at, 150, LIGHT);
                feedback.camera.shake(9.0);
                self.flash = 0.35;
            }
            _ => {}
        }
    }

    /// Light breaks out of the boss, shaft by shaft, until it bursts.
    fn show_death(&mut self, feedback: &mut Feedback, at: Point, elapsed: Ticks) {
        if elapsed < THROES && SHAFT_EVERY.divides(elapsed.0) {
            let shaft =
                ParticleKind::Shaft { color: LIGHT, degrees: (139 * elapsed.0 / SHAFT_EVERY.0) as f32 };
            feedback.particles.spawn(at, 1.5 * CHEST, (THROES - elapsed).0 as u16 + 8, shaft);
        } else if elapsed == THROES {
            self.burst(feedback, at, 250, ink::GOLD);
            [2.5, 4.5, 7.0].into_iter().for_each(|tiles| feedback.ring(at, Length::tiles(tiles), LIGHT));
            for heading in Heading::TO_VIEWER.fan(6, 60) {
                feedback.particles.spray(at + heading.times(Length::tiles(0.6)), 2.0 * CHEST, ink::GOLD, 14);
            }
            feedback.camera.shake(12.0);
            self.flash = 0.6;
        }
    }

    fn burst(&mut self, feedback: &mut Feedback, at: Point, percent: u16, color: Color) {
        let paint = Paint::new().tint(color).scale(percent);
        let kind = ParticleKind::Animation { sheet: self.big_hit, facing: 0, paint };
        let life = 15 + percent / 16;
        feedback.particles.spawn(at, CHEST, life, kind);
        if at.is_within(BURST_REACH.percent(percent.into()), self.monster) {
            self.covered_for = self.covered_for.max(Ticks(life.into()));
        }
    }
}

/// That of the status which the creature at `from` gives, or else that of healing.
fn rally_color(crypt: &Crypt, from: Point, rules: &Rules) -> Color {
    let helpers = crypt.floor.creatures.iter().filter(|creature| creature.body.at == from);
    let mut effects =
        helpers.flat_map(|helper| helper.habits(&rules.crypt)).flat_map(|habits| &habits.effects);
    let status = effects.find_map(|effect| match effect {
        Effect::Rally(rally) => rules.combat.statuses.get(rally.status.as_ref()?),
        _ => None,
    });
    status.map_or(HEALING, |status| Color::from_channels(status.color))
}
