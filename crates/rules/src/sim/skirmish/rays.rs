//! Rays, which hit at once along a line and can be turned by mirrors.

use super::{ArenaRules, Cause, EffectSource, Fight, Heading, Hit, Point};
use crate::content::Stat;
use crate::content::effect::Ray;
use crate::content::units::{Length, percent_of};
use crate::sim::Event;

/// However many rays mods add up to, one ray becomes a fan of no more than this.
const MAX_RAYS: i32 = 15;
const MAX_BOUNCES: u8 = 8;
const RAY_KNOCK_BACK: Length = Length::tiles(0.5);

impl<A: ArenaRules> Fight<'_, '_, A> {
    fn end_of_ray(&self, ray: &Ray, from: Point, heading: Heading) -> Point {
        let far = from + heading.times(ray.range);
        self.place.first_stop(from, far).unwrap_or(far)
    }

    pub(super) fn ray_at_monster(&mut self, ray: &Ray, source: EffectSource) {
        let to = self.end_of_ray(ray, source.at, source.facing);
        self.ctx.events.push(Event::Ray { from: source.at, to, returned: false });
        if self.monster_at().met_along(ray.width, source.at, to).is_some() {
            let hit = Hit::new(percent_of(ray.damage.0, source.power), source.at, RAY_KNOCK_BACK);
            self.hit_monster(
                Hit { element: source.element, status: ray.status.clone(), ..hit },
                source.enemy,
            );
        }
    }

    pub(super) fn fire_rays(&mut self, ray: &Ray, source: EffectSource) -> i32 {
        let hero = &self.ctx.hero;
        let count = if source.cause == Cause::Passive { 1 } else { hero.stat(Stat::Rays).min(MAX_RAYS) };
        let source =
            EffectSource { power: percent_of(source.power, 100 + hero.stat(Stat::RayDamage)), ..source };
        let fan = source.facing.fan(count, self.ctx.rules.combat.tuning.stats.fork_angle.0);
        fan.fold(0, |dealt, heading| dealt.saturating_add(self.cast_ray(ray, heading, source)))
    }

    fn cast_ray(&mut self, ray: &Ray, heading: Heading, source: EffectSource) -> i32 {
        let (mut next, mut dealt) = (Some((source.at, heading)), 0_i32);
        let mut pierce = ray.pierce.0 + self.ctx.hero.stat(Stat::RayPierce);
        for bounces in 0..=MAX_BOUNCES {
            let Some((from, heading)) = next else { break };
            let far = self.end_of_ray(ray, from, heading);
            next = self.place.turn_ray(from, far, bounces, self.ctx.rules);
            let (mut to, mut returned) = (next.map_or(far, |(at, _)| at), None);
            for index in self.enemies_along(from, to, ray.width) {
                let end = from + heading.times(from.distance(self.place.enemies()[index].body.at));
                returned = self.place.reflect(index, from, bounces, self.ctx);
                if returned.is_none() {
                    let hit = Hit {
                        overhead: true,
                        status: ray.status.clone(),
                        ..Hit::new(ray.damage.0, from, RAY_KNOCK_BACK)
                    };
                    self.burn_by_ray(index);
                    dealt = dealt.saturating_add(self.attack_enemy(index, hit, source));
                }
                pierce -= 1;
                if returned.is_some() || pierce < 0 {
                    (to, next) = (end, None);
                    break;
                }
            }
            self.place.shine_along(from, to, bounces, self.ctx);
            self.ctx.events.push(Event::Ray { from, to, returned: returned.is_some() });
            returned.inspect(|&damage| _ = self.hit_monster(Hit::new(damage, to, RAY_KNOCK_BACK), None));
        }
        dealt
    }

    /// The indices of the living enemies that a line of `width` meets, nearest first.
    fn enemies_along(&self, from: Point, to: Point, width: Length) -> Vec<usize> {
        let (heading, bodies) = (from.heading_to(to), self.place.enemies().iter().map(|enemy| &enemy.body));
        let ahead = bodies
            .enumerate()
            .filter(|(_, body)| body.is_alive() && heading.is_within(90, from.heading_to(body.at)));
        let mut met: Vec<_> = ahead
            .filter_map(|(index, body)| Some((body.at.met_along(body.radius + width, from, to)?, index)))
            .collect();
        met.sort_unstable();
        met.into_iter().map(|(_, index)| index).collect()
    }
}
