//! What fixtures do by themselves: doors open, keys are picked up, traps spring and braziers work their colours.

use super::level::tile_of;
use super::tactics::ACTIVE_RANGE;
use super::{Crypt, CryptFixtureKind, CryptStage, TickContext, Trap, TrapPhase};
use crate::content::crypt::{Aura, CryptRules};
use crate::content::effect::Element;
use crate::content::units::{Length, Ticks, percent_of};
use crate::sim::skirmish::{ArenaRules, Hit, Point};
use crate::sim::{Event, FixtureId};

const OPENS_WITHIN: Length = Length::tiles(1.1);
const TOUCH: Length = Length::tiles(0.6);

impl Crypt {
    pub(super) fn tick_fixtures(&mut self, ctx: &mut TickContext) {
        let (monster, was) = (self.monster.body.at, self.monster.body.was);
        for index in 0..self.floor.fixtures.len() {
            let fixture = &self.floor.fixtures[index];
            if fixture.done || !fixture.at.is_within(ACTIVE_RANGE, monster) {
                continue;
            }
            let comes_within =
                |range| fixture.at.is_within(range, monster) && !fixture.at.is_within(range, was);
            match fixture.kind {
                CryptFixtureKind::Door(_) => self.open_door(index, ctx),
                CryptFixtureKind::Trap(trap) => self.spring(index, trap, ctx),
                CryptFixtureKind::Brazier(aura) if ctx.rules.crypt.fixtures.auras.pulse.divides(self.age) => {
                    self.pulse(index, aura, ctx)
                }
                CryptFixtureKind::Gate(_) | CryptFixtureKind::Key if comes_within(OPENS_WITHIN) => {
                    self.use_fixture(FixtureId(index), ctx)
                }
                CryptFixtureKind::Portal if comes_within(TOUCH) => self.use_fixture(FixtureId(index), ctx),
                _ => {}
            }
        }
    }

    fn open_door(&mut self, index: usize, ctx: &mut TickContext) {
        let (floor, at) = (&mut self.floor, self.monster.body.at);
        let door = &mut floor.fixtures[index];
        let walkers = floor.creatures.iter().filter(|creature| creature.body.walking);
        if walkers.map(|creature| creature.body.at).chain([at]).any(|at| at.is_within(OPENS_WITHIN, door.at))
        {
            door.done = true;
            ctx.events.push(Event::DoorOpened { at: door.at });
            let (x, y) = tile_of(door.at);
            floor.light.set_wall(x, y, false);
            floor.reveal_from(at);
        }
    }

    /// Damage that is not a creature's grows with the floor as their health does.
    fn scaled_to_floor(&self, damage: i32, rules: &CryptRules) -> i32 {
        damage
            + percent_of(damage * rules.enemies.health_per_level.0, self.floor.base_level.saturating_sub(1))
    }

    fn spring(&mut self, index: usize, trap: Trap, ctx: &mut TickContext) {
        let (fixture, rules) = (&self.floor.fixtures[index], &ctx.rules.crypt.fixtures.trap);
        if fixture.trap_phase(self.age, rules) != TrapPhase::Striking(Ticks::ZERO) {
            return;
        }
        let (at, element, damage) =
            (fixture.at, trap.element(), self.scaled_to_floor(rules.damage.0, &ctx.rules.crypt));
        ctx.events.push(Event::TrapSprung { at, element });
        if at.is_within(rules.radius, self.monster.body.at) {
            self.fight(ctx).hit_monster(Hit { element, ..Hit::direct(damage, at) }, None);
        }
        for index in 0..self.floor.creatures.len() {
            let creature = &self.floor.creatures[index];
            // Those at home know where not to tread.
            if creature.is_alerted
                && at.is_within(rules.radius, creature.body.at)
                && !creature.of(&ctx.rules.crypt).traits.flies
            {
                self.fight(ctx).hit_enemy(index, Hit { element, ..Hit::direct(damage, at) });
            }
        }
    }

    fn is_in_aura(&self, brazier: Point, at: Point, rules: &CryptRules) -> bool {
        brazier.is_within(rules.fixtures.auras.radius, at) && self.floor.is_in_sight(brazier, at)
    }

    /// The coloured lights that are at work on a spot.
    pub fn auras_at<'a>(&'a self, at: Point, rules: &'a CryptRules) -> impl Iterator<Item = Aura> + 'a {
        self.floor.fixtures.iter().filter_map(move |fixture| match fixture.kind {
            CryptFixtureKind::Brazier(aura) if !fixture.done && self.is_in_aura(fixture.at, at, rules) => {
                Some(aura)
            }
            _ => None,
        })
    }

    fn pulse(&mut self, index: usize, aura: Aura, ctx: &mut TickContext) {
        let (at, rules) = (self.floor.fixtures[index].at, &ctx.rules.crypt);
        let (auras, chill) = (&rules.fixtures.auras, Some(rules.fixtures.auras.pulse + Ticks(1)));
        let chilled = &ctx.rules.combat.tuning.statuses.ice;
        let burn = self.scaled_to_floor(auras.burn.0, rules);
        for index in 0..self.floor.creatures.len() {
            if self.floor.creatures[index].is_alerted
                && self.is_in_aura(at, self.floor.creatures[index].body.at, rules)
            {
                match aura {
                    Aura::Burn => {
                        _ = self
                            .fight(ctx)
                            .hit_enemy(index, Hit { element: Element::Fire, ..Hit::direct(burn, at) })
                    }
                    Aura::Slow => self.fight(ctx).inflict(index, chilled, 0, chill),
                    Aura::Heal => {}
                }
            }
        }
        if self.stage != CryptStage::Playing || !self.is_in_aura(at, self.monster.body.at, rules) {
            return;
        }
        let (burn, healing) = (
            ctx.hero.mitigate(ctx.hero.scaled_to_health(auras.burn.0), Element::Fire),
            percent_of(ctx.hero.max_health(), auras.heal.0).max(1),
        );
        match aura {
            Aura::Burn => self.fight(ctx).damage_monster(burn, false),
            Aura::Slow => self.fight(ctx).afflict_monster(chilled, 0, chill),
            Aura::Heal if self.monster.missing_health(ctx.hero) > 0 => {
                self.fight(ctx).heal(healing);
                let brazier = &mut self.floor.fixtures[index];
                brazier.progress = brazier.progress.saturating_add(1);
                brazier.done = brazier.progress >= auras.heal_pulses.0.unsigned_abs();
                ctx.events.extend(brazier.done.then_some(Event::Doused { at }));
            }
            Aura::Heal => {}
        }
    }
}
