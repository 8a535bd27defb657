//! What fixtures do by themselves: doors open, keys are picked up, traps spring and braziers work their colours.

use super::level::tile_of;
use super::tactics::AWAKE;
use super::{Crypt, FixtureKind, Stage, Trap, TrapPhase, Turn};
use crate::content::crypt::{Aura, CryptRules};
use crate::content::foe::Element;
use crate::content::units::{Length, Ticks, percent_of};
use crate::sim::skirmish::{Hit, Point};
use crate::sim::{Event, FixtureId};

const OPENS_WITHIN: Length = Length::tiles(1.1);
const TOUCH: Length = Length::tiles(0.6);

impl Crypt {
    pub(super) fn work_fixtures(&mut self, turn: &mut Turn) {
        let (monster, was) = (self.monster.body.at, self.monster.body.was);
        for index in 0..self.floor.fixtures.len() {
            let fixture = &self.floor.fixtures[index];
            if fixture.done || !fixture.at.is_within(AWAKE, monster) {
                continue;
            }
            let comes_within =
                |range| fixture.at.is_within(range, monster) && !fixture.at.is_within(range, was);
            match fixture.kind {
                FixtureKind::Door(_) => self.open_door(index, turn),
                FixtureKind::Trap(trap) => self.spring(index, trap, turn),
                FixtureKind::Brazier(aura) if turn.rules.fittings.auras.pulse.divides(self.age) => {
                    self.pulse(index, aura, turn)
                }
                FixtureKind::Gate(_) | FixtureKind::Key if comes_within(OPENS_WITHIN) => {
                    self.use_fixture(FixtureId(index), turn)
                }
                FixtureKind::Portal if comes_within(TOUCH) => self.use_fixture(FixtureId(index), turn),
                _ => {}
            }
        }
    }

    fn open_door(&mut self, index: usize, turn: &mut Turn) {
        let (floor, at) = (&mut self.floor, self.monster.body.at);
        let door = &mut floor.fixtures[index];
        let walkers = floor.creatures.iter().filter(|creature| creature.body.walking);
        if walkers.map(|creature| creature.body.at).chain([at]).any(|at| at.is_within(OPENS_WITHIN, door.at))
        {
            door.done = true;
            turn.events.push(Event::DoorOpened { at: door.at });
            let (x, y) = tile_of(door.at);
            floor.light.set_wall(x, y, false);
            floor.reveal_from(at);
        }
    }

    /// Harm that is not a creature's grows with the floor as theirs does.
    fn by_rank(&self, damage: i32, rules: &CryptRules) -> i32 {
        damage + percent_of(damage * rules.host.harm_per_level.0, self.floor.rank.saturating_sub(1))
    }

    fn spring(&mut self, index: usize, trap: Trap, turn: &mut Turn) {
        let (fixture, rules) = (&self.floor.fixtures[index], &turn.rules.fittings.trap);
        if fixture.trap_phase(self.age, rules) != TrapPhase::Striking(Ticks::ZERO) {
            return;
        }
        let (at, element, damage) = (fixture.at, trap.element(), self.by_rank(rules.damage.0, turn.rules));
        turn.events.push(Event::TrapSprung { at, element });
        if at.is_within(rules.radius, self.monster.body.at) {
            self.hit_monster(Hit { element, ..Hit::sting(damage, at) }, turn);
        }
        for index in 0..self.floor.creatures.len() {
            let creature = &self.floor.creatures[index];
            // Those at home know where not to tread.
            if creature.hunting
                && at.is_within(rules.radius, creature.body.at)
                && !creature.of(turn.rules).traits.flies
            {
                self.sting_creature(index, damage, element, turn);
            }
        }
    }

    fn bathes(&self, brazier: Point, at: Point, rules: &CryptRules) -> bool {
        brazier.is_within(rules.fittings.auras.radius, at) && self.floor.is_in_sight(brazier, at)
    }

    /// The coloured lights that are at work on a spot.
    pub fn auras_at<'a>(&'a self, at: Point, rules: &'a CryptRules) -> impl Iterator<Item = Aura> + 'a {
        self.floor.fixtures.iter().filter_map(move |fixture| match fixture.kind {
            FixtureKind::Brazier(aura) if !fixture.done && self.bathes(fixture.at, at, rules) => Some(aura),
            _ => None,
        })
    }

    fn pulse(&mut self, index: usize, aura: Aura, turn: &mut Turn) {
        let (at, rules) = (self.floor.fixtures[index].at, turn.rules);
        let (auras, chill) = (&rules.fittings.auras, rules.fittings.auras.pulse + Ticks(1));
        let burn = self.by_rank(auras.burn.0, rules);
        for index in 0..self.floor.creatures.len() {
            if self.floor.creatures[index].hunting
                && self.bathes(at, self.floor.creatures[index].body.at, rules)
            {
                let ailments = &mut self.floor.creatures[index].mind.ailments;
                match aura {
                    Aura::Burn => self.sting_creature(index, burn, Element::Fire, turn),
                    Aura::Slow => ailments.chill = ailments.chill.max(chill),
                    Aura::Heal => {}
                }
            }
        }
        if self.stage != Stage::Playing || !self.bathes(at, self.monster.body.at, rules) {
            return;
        }
        match aura {
            Aura::Burn => self.wound_monster(turn.hero.soften(burn, Element::Fire), Element::Physical, turn),
            Aura::Slow => self.monster.ailments.chill = self.monster.ailments.chill.max(chill),
            Aura::Heal if self.monster.wounds(turn.hero) > 0 => {
                self.heal(percent_of(turn.hero.max_health(), auras.heal.0).max(1), turn);
                let brazier = &mut self.floor.fixtures[index];
                brazier.progress = brazier.progress.saturating_add(1);
                brazier.done = brazier.progress >= auras.heal_pulses.0.unsigned_abs();
                turn.events.extend(brazier.done.then_some(Event::Doused { at }));
            }
            Aura::Heal => {}
        }
    }
}
