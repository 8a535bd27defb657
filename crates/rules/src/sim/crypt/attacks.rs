//! The monster's swing and its ray.

use super::{Creature, Crypt, CryptAction, CryptFixture, CryptFixtureKind, TickContext};
use crate::content::Stat;
use crate::content::crypt::CryptRules;
use crate::content::enemy::Blow;
use crate::content::units::{Length, Ticks, UpTo, percent_of};
use crate::sim::hero::Damage;
use crate::sim::skirmish::{Heading, Hit, MAX_RAYS, Point, hit_by_ray};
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

    pub(super) fn swing(&mut self, spot: Option<Point>, ctx: &TickContext) {
        self.take_aim(spot, Self::blow(ctx.hero, &ctx.rules.crypt).reach.percent(170));
        let (swing, slowness) =
            (&ctx.rules.crypt.monster.swing, 10_000 / (100 + ctx.hero.stat(Stat::AttackSpeed).max(-75)));
        let lands = swing.wind_up.percent(slowness).max(Ticks(1));
        self.monster.begin(CryptAction::Swing {
            lands,
            ends: (swing.wind_up + swing.recovery).percent(slowness).max(lands),
        });
    }

    /// Advances whatever the monster is busy with, and frees it at the end.
    pub(super) fn tick_action(&mut self, ctx: &mut TickContext) {
        let ends = match self.monster.action {
            CryptAction::Idle | CryptAction::Dead => return,
            CryptAction::Ray => ctx.rules.crypt.monster.ray.duration,
            CryptAction::Swing { lands, ends } => {
                if self.monster.action_time == lands {
                    self.land_swing(ctx);
                }
                ends
            }
        };
        if self.monster.action_time >= ends {
            self.monster.begin(CryptAction::Idle);
        }
    }

    fn land_swing(&mut self, ctx: &mut TickContext) {
        let (blow, body) = (Self::blow(ctx.hero, &ctx.rules.crypt), self.monster.body.clone());
        ctx.events.push(Event::Swung {
            at: body.at,
            facing: body.facing,
            heavy: true,
            all_round: blow.arc.0 == 180,
        });
        for index in 0..self.floor.creatures.len() {
            let Creature { body: struck, .. } = &self.floor.creatures[index];
            if body.reaches(&blow, struck.at, struck.radius) && self.floor.is_in_sight(body.at, struck.at) {
                let mut damage = ctx.hero.roll_blow(&mut self.rng);
                damage.physical = percent_of(damage.physical, blow.damage.0);
                let dealt = self.strike_creature(index, damage, Hit::of(&blow, body.at), ctx);
                self.steal_life(dealt, ctx);
            }
        }
        for index in 0..self.floor.fixtures.len() {
            let fixture = &self.floor.fixtures[index];
            let is_frail = matches!(fixture.kind, CryptFixtureKind::Breakable(_) | CryptFixtureKind::Cage)
                && !fixture.done;
            if is_frail && body.reaches(&blow, fixture.at, CryptFixture::RADIUS) {
                self.smash(index, ctx);
            }
        }
    }

    fn steal_life(&mut self, dealt: i32, ctx: &mut TickContext) {
        let stolen = self
            .monster
            .life_steal_carry
            .saturating_add(dealt.saturating_mul(ctx.hero.stat(Stat::LifeSteal).max(0)));
        self.monster.life_steal_carry = stolen % 100;
        self.heal(stolen / 100, ctx);
    }

    pub(super) fn fire_ray(&mut self, spot: Option<Point>, ctx: &mut TickContext) {
        let rules = &ctx.rules.crypt.monster;
        if self.monster.fury < rules.ray.cost.0 {
            return ctx.refuse(Refusal::NoFury);
        }
        self.monster.fury -= rules.ray.cost.0;
        self.take_aim(spot, rules.ray.range);
        self.monster.begin(CryptAction::Ray);
        for heading in
            self.monster.body.facing.fan(ctx.hero.stat(Stat::Rays).min(MAX_RAYS), rules.fork_angle.0)
        {
            self.cast_ray(heading, ctx);
        }
    }

    fn cast_ray(&mut self, heading: Heading, ctx: &mut TickContext) {
        let (ray, from) = (&ctx.rules.crypt.monster.ray, self.monster.body.at);
        let far = from + heading.times(ray.range);
        let mut to = self.floor.first_stop(from, far).unwrap_or(far);
        let physical = percent_of(
            percent_of(*ctx.hero.blow_range().end(), ray.damage.0),
            100 + ctx.hero.stat(Stat::RayDamage),
        );
        let damage = Damage { physical, fire: ctx.hero.stat(Stat::RayBurn).max(0), ..Damage::default() };
        for (passed, index) in (0..).zip(hit_by_ray(&self.floor.creatures, from, to, ray.width)) {
            self.strike_creature(
                index,
                damage,
                Hit { overhead: true, ..Hit::new(0, from, Length::tiles(0.5)) },
                ctx,
            );
            if passed >= ctx.hero.stat(Stat::RayPierce) {
                to = from + heading.times(from.distance(self.floor.creatures[index].body.at));
                break;
            }
        }
        ctx.events.push(Event::Ray { from, to, returned: false });
    }
}
