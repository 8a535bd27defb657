//! How knights carry out what they have decided to do. The deciding is in `tactics`.

use super::harm::Hit;
use super::{Act, Deed, Moor, Turn};
use crate::content::Stat;
use crate::content::knight::AttackEffect;
use crate::content::units::{Length, Ticks};
use crate::sim::skirmish::{Missile, Point, SearchBudget, Side};

/// Further from the monster than this, a knight who is not hunting it stands still and costs nothing.
const AWAKE: Length = Length::tiles(15.0);
/// Knights think in turns, a few each tick.
const THINK: Ticks = Ticks(8);
const BURN_EVERY: Ticks = Ticks(30);
/// A wind-up follows the monster for this much of its time; the rest is the chance to dodge.
const TRACKING_PERCENT: i32 = 55;

impl Moor {
    pub(super) fn move_knights(&mut self, turn: &mut Turn) {
        let mut budget = SearchBudget(1);
        for index in 0..self.knights.len() {
            let knight = &mut self.knights[index];
            knight.body.begin_tick(&self.land.field);
            if !knight.body.is_alive()
                || !knight.hunting && !knight.body.at.is_within(AWAKE, self.monster.body.at)
            {
                continue;
            }
            knight.done.count_up();
            knight.rest.count_down();
            knight.rallied.count_down();
            if !knight.is_committed() && THINK.divides(self.age.wrapping_add(knight.id.0)) {
                self.decide(index, turn);
            }
            self.carry_on_deed(index, &mut budget, turn);
            self.burn(index, turn);
        }
        self.part_bodies();
    }

    fn carry_on_deed(&mut self, index: usize, budget: &mut SearchBudget, turn: &mut Turn) {
        let (host, monster) = (&turn.rules.host, self.monster.body.at);
        let knight = &mut self.knights[index];
        let kind = knight.of(turn.rules);
        let attack = kind.attack(knight.turn);
        match knight.deed {
            Deed::Stand if knight.hunting => knight.turn_to(self.trail, kind.turn.0),
            Deed::March(goal) => self.walk_knight(index, goal, 100, budget, turn),
            Deed::Flee(goal) => self.walk_knight(index, goal, host.flee_speed.0, budget, turn),
            Deed::Press if !knight.body.at.is_within(attack.range, monster) => {
                self.walk_knight(index, monster, 115, budget, turn);
            }
            Deed::Press if !knight.body.faces(monster, 45) => knight.turn_to(monster, kind.turn.0),
            Deed::Press => {
                let slowness = self.outing.difficulty.rules(&turn.rules.hunt).wind_up.0;
                knight.begin(Deed::WindUp(attack.wind_up.percent(slowness)));
                turn.events.push(knight.attack_event(false));
            }
            Deed::WindUp(length) if knight.done >= length => self.release_attack(index, turn),
            Deed::WindUp(length) if knight.done <= length.percent(TRACKING_PERCENT) => {
                knight.turn_to(self.trail, kind.turn.0);
            }
            Deed::Recover if knight.done >= attack.recovery => {
                (knight.rest, knight.turn) = (attack.rest, knight.turn.wrapping_add(1));
                knight.begin(Deed::Stand);
            }
            Deed::Brace => self.hold_pike(index, turn),
            Deed::Stagger if knight.done >= host.stagger => knight.begin(Deed::Stand),
            Deed::Panic(length) | Deed::Stone(length) if knight.done >= length => knight.begin(Deed::Stand),
            Deed::Panic(_) => {
                knight.body.facing = monster.heading_to(knight.body.at);
                let step = self.land.pace(kind.speed, knight.body.at, turn.rules);
                knight.body.walk(knight.body.facing, step, &self.land.field);
            }
            _ => {}
        }
    }

    fn walk_knight(&mut self, index: usize, goal: Point, haste: i32, budget: &mut SearchBudget, turn: &Turn) {
        let knight = &mut self.knights[index];
        let kind = knight.of(turn.rules);
        let Some(heading) = knight.route.steer(knight.body.at, goal, &self.land.field, budget) else {
            return knight.begin(Deed::Stand);
        };
        let step = self.land.pace(kind.speed, knight.body.at, turn.rules).percent(haste);
        knight.body.walk(heading, step, &self.land.field);
        // A shield-bearer sidles, to keep his shield toward the monster.
        let sidles = kind.mirror.is_some()
            && !knight.afraid
            && knight.body.at.is_within(turn.rules.host.ring * 2, self.trail);
        knight.turn_to(if sidles { self.trail } else { knight.body.at + heading.times(step) }, kind.turn.0);
    }

    fn release_attack(&mut self, index: usize, turn: &mut Turn) {
        let knight = &mut self.knights[index];
        knight.begin(Deed::Recover);
        turn.events.push(knight.attack_event(true));
        let (at, heading, monster) = (knight.body.at, knight.body.facing, &self.monster.body);
        match knight.of(turn.rules).attack(knight.turn).effect {
            AttackEffect::Blow(blow) => {
                let hit =
                    Hit { damage: blow.damage.0, from: at, knock_back: blow.knock_back, overhead: false };
                // Only the monster's middle counts, so a blow lands just where its warning was drawn.
                let reaches = knight.body.reaches(&blow, monster.at, monster.radius.percent(50));
                if reaches && self.hit_monster(hit, turn) && turn.hero.has(Stat::Thorns) {
                    self.hit_knight(index, Hit::sting(turn.hero.stat(Stat::Thorns), at), turn);
                }
            }
            AttackEffect::Arrow { damage, speed, flight } => {
                let step = speed.step;
                self.missiles.push(Missile {
                    side: Side::Enemy,
                    at,
                    was: at,
                    heading,
                    step,
                    flight_left: flight,
                    damage,
                });
            }
            AttackEffect::Call { knights } => self.answer_horn(at, knights.0, turn.rules),
        }
    }

    fn hold_pike(&mut self, index: usize, turn: &mut Turn) {
        let (knight, monster) = (&mut self.knights[index], &self.monster);
        let Some(pike) = &knight.of(turn.rules).pike else { return };
        let is_set = knight.set_pike(turn.rules).is_some();
        knight.turn_to(self.trail, if is_set { pike.turn.0 } else { knight.of(turn.rules).turn.0 });
        let is_charging = match monster.act {
            Act::Pounce { .. } => !turn.hero.has(Stat::Vault),
            _ => monster.body.walking && !monster.eye_shut && monster.body.faces(knight.body.at, 60),
        };
        if is_set && is_charging && knight.body.reaches(&pike.impales, monster.body.at, Length::ZERO) {
            knight.begin(Deed::Recover);
            turn.events.push(knight.attack_event(true));
            let (damage, knock_back) = (pike.impales.damage.0, pike.impales.knock_back);
            let hit = Hit { damage, from: knight.body.at, knock_back, overhead: false };
            self.impale_monster(hit, pike.stuns_for, turn);
        }
    }

    fn burn(&mut self, index: usize, turn: &mut Turn) {
        let knight = &mut self.knights[index];
        let (at, left) = (knight.body.at, knight.burning);
        knight.burning.count_down();
        if !left.is_running() || !BURN_EVERY.divides(left.0) {
            return;
        }
        // It passes on what is left of itself, so a fire in a crowd dies out.
        self.kindle(at, left - Ticks(1));
        self.hit_knight(index, Hit::sting(turn.hero.stat(Stat::RayBurn) / 2, at), turn);
    }

    /// Sets alight every knight within a step of `at`.
    pub(super) fn kindle(&mut self, at: Point, lasts: Ticks) {
        for knight in
            self.knights.iter_mut().filter(|knight| knight.body.at.is_within(Length::tiles(1.1), at))
        {
            knight.burning = knight.burning.max(lasts);
        }
    }

    /// Knights make room for each other, and for the monster, which is too heavy to be pushed.
    fn part_bodies(&mut self) {
        let (field, monster) = (&self.land.field, &self.monster);
        let is_solid = !matches!(monster.act, Act::Pounce { .. });
        let mut rest = self.knights.as_mut_slice();
        while let Some((knight, others)) = rest.split_first_mut() {
            rest = others;
            if !knight.body.at.is_within(AWAKE, monster.body.at) {
                continue;
            }
            for other in rest.iter_mut() {
                if let Some(apart) = knight.body.overlap(&other.body) {
                    knight.body.nudge(apart.scaled(1, 3), field);
                    other.body.nudge(apart.scaled(-1, 3), field);
                }
            }
            if let Some(apart) = knight.body.overlap(&monster.body).filter(|_| is_solid) {
                knight.body.nudge(apart.scaled(1, 2), field);
            }
        }
    }
}
