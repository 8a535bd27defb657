//! How knights carry out what they have decided to do. The deciding is in `tactics`.

use super::{Act, Moor, Turn};
use crate::content::Stat;
use crate::content::units::{Length, Ticks};
use crate::sim::Event;
use crate::sim::skirmish::{Deed, Hit, Point, Quarry, SearchBudget, Upshot, part_bodies};

/// Further from the monster than this, a knight who is not hunting it stands still and costs nothing.
const AWAKE: Length = Length::tiles(15.0);
const BURN_EVERY: Ticks = Ticks(30);

impl Moor {
    pub(super) fn move_knights(&mut self, turn: &mut Turn) {
        let mut budget = SearchBudget::CROWD;
        for index in 0..self.knights.len() {
            let knight = &mut self.knights[index];
            knight.body.begin_tick(&self.land.field);
            if !knight.body.is_alive()
                || !knight.hunting && !knight.body.at.is_within(AWAKE, self.monster.body.at)
            {
                continue;
            }
            knight.mind.rallied.count_down();
            if knight.pass_time(self.age) {
                self.decide(index, turn);
            }
            self.carry_on_deed(index, &mut budget, turn);
            self.burn(index, turn);
        }
        let is_solid = !matches!(self.monster.act, Act::Pounce { .. });
        part_bodies(&mut self.knights, &self.monster.body, is_solid, AWAKE, &self.land.field);
    }

    fn carry_on_deed(&mut self, index: usize, budget: &mut SearchBudget, turn: &mut Turn) {
        let slowness = self.outing.difficulty.rules(turn.all).wind_up.0;
        let quarry = Quarry { body: &self.monster.body, trail: self.trail, slowness };
        let knight = &mut self.knights[index];
        let (kind, at) = (knight.of(turn.rules), knight.body.at);
        match (knight.carry_on(kind, &quarry, &mut self.missiles, turn.events), knight.deed) {
            (Upshot::Walk(goal), _) => self.walk_knight(index, goal, budget, turn),
            (Upshot::Hit(hit), _) => {
                if self.hit_monster(hit, turn) && turn.hero.has(Stat::Thorns) {
                    self.hit_knight(index, Hit::sting(turn.hero.stat(Stat::Thorns), at), turn);
                }
            }
            (Upshot::Call { count, .. }, _) => self.answer_horn(at, count, turn.rules),
            (Upshot::Nothing, Deed::Brace) => self.hold_pike(index, turn),
            (Upshot::Nothing, Deed::Panic(_)) => {
                knight.body.facing = quarry.body.at.heading_to(at);
                knight.body.walk(
                    knight.body.facing,
                    self.land.pace(kind.speed, at, turn.rules),
                    &self.land.field,
                );
            }
            (Upshot::Nothing, _) => {}
        }
    }

    fn walk_knight(&mut self, index: usize, goal: Point, budget: &mut SearchBudget, turn: &Turn) {
        let (knight, host) = (&mut self.knights[index], &turn.rules.host);
        let kind = knight.of(turn.rules);
        let haste = match knight.deed {
            Deed::Flee(_) => host.flee_speed.0,
            Deed::Press => host.press_speed.0,
            _ => 100,
        };
        let step = self.land.pace(kind.speed, knight.body.at, turn.rules).percent(haste);
        let Some(heading) = knight.walk_to(goal, step, &self.land.field, budget) else { return };
        // A shield-bearer sidles, to keep his shield toward the monster.
        let sidles = kind.traits.mirror.is_some()
            && !knight.mind.afraid
            && knight.body.at.is_within(host.ring * 2, self.trail);
        knight.turn_to(if sidles { self.trail } else { knight.body.at + heading.times(step) }, kind.turn.0);
    }

    fn hold_pike(&mut self, index: usize, turn: &mut Turn) {
        let (knight, monster) = (&mut self.knights[index], &self.monster);
        let kind = knight.of(turn.rules);
        let Some(pike) = &kind.traits.pike else { return };
        let is_set = knight.set_pike(turn.rules).is_some();
        knight.turn_to(self.trail, if is_set { pike.turn.0 } else { kind.turn.0 });
        let is_charging = match monster.act {
            Act::Pounce { .. } => !turn.hero.has(Stat::Vault),
            _ => monster.body.walking && !monster.eye_shut && monster.body.faces(knight.body.at, 60),
        };
        if is_set && is_charging && knight.body.reaches(&pike.impales, monster.body.at, Length::ZERO) {
            let at = knight.body.at;
            knight.begin(Deed::Recover);
            turn.events.push(Event::Attack { at, sound: kind.attack(knight.turn).sounds[1].clone() });
            self.impale_monster(Hit::of(&pike.impales, at), pike.stuns_for, turn);
        }
    }

    fn burn(&mut self, index: usize, turn: &mut Turn) {
        let knight = &mut self.knights[index];
        let (at, left) = (knight.body.at, knight.mind.burning);
        knight.mind.burning.count_down();
        if left.is_running() && BURN_EVERY.divides(left.0) {
            // It passes on what is left of itself, so a fire in a crowd dies out.
            self.kindle(at, left - Ticks(1));
            self.hit_knight(index, Hit::sting(turn.hero.stat(Stat::RayBurn) / 2, at), turn);
        }
    }

    /// Sets alight every knight within a step of `at`.
    pub(super) fn kindle(&mut self, at: Point, lasts: Ticks) {
        for knight in
            self.knights.iter_mut().filter(|knight| knight.body.at.is_within(Length::tiles(1.1), at))
        {
            knight.mind.burning = knight.mind.burning.max(lasts);
        }
    }
}
