//! The monster's swing and its ray.

use super::{Act, Creature, Crypt, Fixture, FixtureKind, Turn};
use crate::content::Stat;
use crate::content::crypt::CryptRules;
use crate::content::foe::Blow;
use crate::content::units::{Length, Ticks, UpTo, percent_of};
use crate::sim::hero::Damage;
use crate::sim::skirmish::{Heading, Hit, MOST_RAYS, Point, met_by_ray};
use crate::sim::{Event, Hero, Refusal};

impl Crypt {
    /// The sweep of a swing, with the hero's gear.
    pub fn blow(hero: &Hero, rules: &CryptRules) -> Blow {
        let (blow, raised) = (rules.monster.swing.blow, |stat| 100 + hero.stat(stat).clamp(-50, 400));
        Blow {
            reach: blow.reach.percent(raised(Stat::Reach)),
            knock_back: blow.knock_back.percent(raised(Stat::KnockBack)),
            arc: if hero.has(Stat::Whirl) { UpTo(180) } else { blow.arc },
            ..blow
        }
    }

    /// Turns to the spot given, or else to the nearest creature in sight within `range`.
    fn take_aim(&mut self, spot: Option<Point>, range: Length) {
        let from = self.monster.body.at;
        let creatures = self.floor.creatures.iter().map(|creature| creature.body.at);
        let in_sight =
            creatures.filter(|&at| at.is_within(range, from) && self.floor.first_stop(from, at).is_none());
        if let Some(spot) = spot.or_else(|| in_sight.min_by_key(|at| at.distance_squared(from))) {
            self.monster.body.facing = from.heading_to(spot);
        }
    }

    pub(super) fn swing(&mut self, spot: Option<Point>, turn: &Turn) {
        self.take_aim(spot, Self::blow(turn.hero, turn.rules).reach.percent(170));
        let (swing, slowness) =
            (&turn.rules.monster.swing, 10_000 / (100 + turn.hero.stat(Stat::AttackSpeed).max(-75)));
        let lands = swing.wind_up.percent(slowness).max(Ticks(1));
        self.monster
            .begin(Act::Swing { lands, ends: (swing.wind_up + swing.recovery).percent(slowness).max(lands) });
    }

    /// Advances whatever the monster is busy with, and frees it at the end.
    pub(super) fn carry_on_act(&mut self, turn: &mut Turn) {
        let ends = match self.monster.act {
            Act::Free | Act::Dead => return,
            Act::Ray => turn.rules.monster.ray.lasts,
            Act::Swing { lands, ends } => {
                if self.monster.acted == lands {
                    self.land_swing(turn);
                }
                ends
            }
        };
        if self.monster.acted >= ends {
            self.monster.begin(Act::Free);
        }
    }

    fn land_swing(&mut self, turn: &mut Turn) {
        let (blow, body) = (Self::blow(turn.hero, turn.rules), self.monster.body.clone());
        turn.events.push(Event::Swung {
            at: body.at,
            facing: body.facing,
            heavy: true,
            all_round: blow.arc.0 == 180,
        });
        for index in 0..self.floor.creatures.len() {
            let Creature { body: struck, .. } = &self.floor.creatures[index];
            if body.reaches(&blow, struck.at, struck.radius) && self.floor.is_in_sight(body.at, struck.at) {
                let mut damage = turn.hero.roll_blow(&mut self.dice);
                damage.physical = percent_of(damage.physical, blow.damage.0);
                let dealt = self.strike_creature(index, damage, Hit::of(&blow, body.at), turn);
                self.steal_life(dealt, turn);
            }
        }
        for index in 0..self.floor.fixtures.len() {
            let fixture = &self.floor.fixtures[index];
            let is_frail =
                matches!(fixture.kind, FixtureKind::Breakable(_) | FixtureKind::Cage) && !fixture.done;
            if is_frail && body.reaches(&blow, fixture.at, Fixture::RADIUS) {
                self.smash(index, turn);
            }
        }
    }

    fn steal_life(&mut self, dealt: i32, turn: &mut Turn) {
        let stolen =
            self.monster.stolen.saturating_add(dealt.saturating_mul(turn.hero.stat(Stat::LifeSteal).max(0)));
        self.monster.stolen = stolen % 100;
        self.heal(stolen / 100, turn);
    }

    pub(super) fn glare(&mut self, spot: Option<Point>, turn: &mut Turn) {
        let rules = &turn.rules.monster;
        if self.monster.fury < rules.ray.fury.0 {
            return turn.refuse(Refusal::NoFury);
        }
        self.monster.fury -= rules.ray.fury.0;
        self.take_aim(spot, rules.ray.range);
        self.monster.begin(Act::Ray);
        for heading in
            self.monster.body.facing.fan(turn.hero.stat(Stat::Rays).min(MOST_RAYS), rules.fork_angle.0)
        {
            self.cast_ray(heading, turn);
        }
    }

    fn cast_ray(&mut self, heading: Heading, turn: &mut Turn) {
        let (ray, from) = (&turn.rules.monster.ray, self.monster.body.at);
        let far = from + heading.times(ray.range);
        let mut to = self.floor.first_stop(from, far).unwrap_or(far);
        let physical = percent_of(
            percent_of(*turn.hero.blow_range().end(), ray.damage.0),
            100 + turn.hero.stat(Stat::RayDamage),
        );
        let damage = Damage { physical, fire: turn.hero.stat(Stat::RayBurn).max(0), ..Damage::default() };
        for (passed, index) in (0..).zip(met_by_ray(&self.floor.creatures, from, to, ray.width)) {
            self.strike_creature(
                index,
                damage,
                Hit { overhead: true, ..Hit::new(0, from, Length::tiles(0.5)) },
                turn,
            );
            if passed >= turn.hero.stat(Stat::RayPierce) {
                to = from + heading.times(from.distance(self.floor.creatures[index].body.at));
                break;
            }
        }
        turn.events.push(Event::Ray { from, to, returned: false });
    }
}
