//! Carries out effects, for either side.

use super::{ArenaRules, Body, Cause, Corpse, Fight, Heading, Hit, Missile, Monster, Point, Team};
use crate::content::effect::{Blow, Effect, Element, Glare, Rally, Recharge, Shot};

use crate::content::units::{Length, Ticks, UpTo, percent_of};
use crate::content::{Id, Stat};
use crate::sim::Event;

/// Corpses this near can be raised.
const RAISES_WITHIN: Length = Length::tiles(6.0);
/// The blow that the damage of an enemy's status is counted from, when no hit brings it.
const ENEMY_BLOW: i32 = 10;

/// Whoever or whatever an effect comes from.
#[derive(Debug, Clone, Copy)]
pub(in crate::sim) struct EffectSource {
    pub team: Team,
    pub cause: Cause,
    pub at: Point,
    pub facing: Heading,
    pub aim: Point,
    /// Its damage, healing and fury, in percent.
    pub power: i32,
    /// The element of an effect that names none.
    pub element: Element,
    /// By its index: the enemy that attacks, or that set off a trigger.
    pub enemy: Option<usize>,
}

impl EffectSource {
    pub fn monster(monster: &Monster, cause: Cause, power: i32) -> Self {
        let Body { at, facing, .. } = monster.body;
        Self {
            team: Team::Monster,
            cause,
            at,
            facing,
            aim: at,
            power,
            element: Element::Physical,
            enemy: None,
        }
    }
}

impl<A: ArenaRules> Fight<'_, '_, A> {
    /// Returns the damage that they did to enemies.
    pub fn apply_all(&mut self, effects: &[Effect], source: EffectSource) -> i32 {
        effects.iter().fold(0, |dealt, effect| dealt.saturating_add(self.apply(effect, source)))
    }

    pub fn apply(&mut self, effect: &Effect, source: EffectSource) -> i32 {
        let (rules, scaled) = (self.ctx.rules, |amount| percent_of(amount, source.power));
        match (effect, source.team, source.enemy) {
            (Effect::Blow(blow), ..) => return self.land_blow(blow, source),
            (Effect::Eruption(blow), ..) => {
                return self.land_blow(blow, EffectSource { at: source.aim, ..source });
            }
            (Effect::Charge(blow), ..) => {
                let behind = source.at - source.facing.times(blow.reach);
                self.body_of(source).into_iter().for_each(|body| body.knock_back(behind, blow.reach));
                return self.land_blow(blow, source);
            }
            (Effect::Burst(blow), team, enemy) => {
                enemy.filter(|_| team == Team::Enemy).inspect(|&index| self.enemy(index).body.health = 0);
                self.ctx.events.push(Event::Blast {
                    at: source.at,
                    radius: blow.reach,
                    element: source.element,
                });
                return self.land_blow(blow, source);
            }
            (Effect::Shot(shot), ..) => self.shoot(shot, source),
            (Effect::Ray(ray), Team::Monster, _) => return self.fire_rays(ray, source),
            (Effect::Ray(ray), Team::Enemy, _) => self.ray_at_monster(ray, source),
            (Effect::Glare(glare), ..) => return self.glare(glare, source),
            (Effect::Summon { count, kind }, ..) => {
                self.place.summon_near(source.at, kind.as_ref(), count.0, self.ctx)
            }
            (Effect::Damage(damage), Team::Monster, Some(index)) => {
                return self.attack_enemy(index, Hit::direct(damage.0, source.at), source);
            }
            (Effect::Inflict(status), Team::Monster, Some(index))
            | (Effect::Gain(status), Team::Enemy, Some(index)) => {
                self.inflict(index, status, self.status_power(source), None);
            }
            (Effect::Gain(status), Team::Monster, _) | (Effect::Inflict(status), Team::Enemy, _) => {
                self.afflict_monster(status, self.status_power(source), None);
            }
            (Effect::Zone(zone), ..) => self.lay_zone(zone, source.aim, source),
            (Effect::Trail(zone), ..) => self.lay_zone(zone, source.at, source),
            (Effect::Heal(percent), Team::Monster, _) => {
                self.heal(percent_of(scaled(self.ctx.hero.max_health()), percent.0).max(1));
            }
            (Effect::Heal(percent), Team::Enemy, Some(index)) => self.heal_enemy(index, 10 * percent.0),
            (Effect::Rally(rally), Team::Enemy, _) => self.rally(rally, source),
            (Effect::Raise { count, kind }, ..) => self.raise(count.0, kind, source.at),
            (Effect::Kindle(radius), ..) => self.place.kindle(source.at, *radius, self.ctx),
            (Effect::Fury(fury), Team::Monster, _) => self.monster().gain_fury(scaled(fury.0), rules),
            (Effect::Fury(fury), Team::Enemy, _) => self.monster().gain_fury(-fury.0, rules),
            (Effect::Recharge(what), Team::Monster, _) => self.recharge(*what),
            (Effect::Douse(radius), ..) => self.douse(source.at, *radius),
            (Effect::Deflect(radius), team, _) => {
                let near = self
                    .place
                    .parts()
                    .missiles
                    .iter_mut()
                    .filter(|missile| missile.at.is_within(*radius, source.at));
                for missile in near.filter(|missile| missile.side != team) {
                    missile.turn_back(team);
                    self.ctx.events.push(Event::MissileStopped { at: missile.at });
                }
            }
            // These need an enemy that is not there, or mean nothing for this side.
            (
                Effect::Damage(_)
                | Effect::Inflict(_)
                | Effect::Gain(_)
                | Effect::Heal(_)
                | Effect::Recharge(_)
                | Effect::Rally(_),
                ..,
            ) => {}
        }
        0
    }

    fn glare(&mut self, glare: &Glare, source: EffectSource) -> i32 {
        self.ctx.events.push(Event::Glared { at: source.at, radius: glare.radius });
        let hit = Hit { status: glare.status.clone(), ..Hit::direct(glare.damage.0, source.at) };
        if source.team == Team::Enemy {
            if self.place.is_looking_at(source.at, glare.radius) {
                self.hit_monster(Hit { damage: percent_of(hit.damage, source.power), ..hit }, source.enemy);
            }
            return 0;
        }
        (0..self.place.enemies().len()).fold(0, |dealt: i32, index| {
            let body = &self.place.enemies()[index].body;
            let sees = body.sees(source.at, glare.radius) && self.place.is_in_sight(body.at, source.at);
            dealt.saturating_add(if sees { self.attack_enemy(index, hit.clone(), source) } else { 0 })
        })
    }

    fn rally(&mut self, rally: &Rally, source: EffectSource) {
        for index in (0..self.place.enemies().len()).filter(|&index| source.enemy != Some(index)) {
            let at = self.place.enemies()[index].body.at;
            if at.is_within(rally.radius, source.at) && self.place.is_in_sight(source.at, at) {
                self.heal_enemy(index, 10 * rally.heal.0);
                rally.status.iter().for_each(|status| self.inflict(index, status, 0, None));
                self.ctx.events.push(Event::Rallied { from: source.at, to: at });
            }
        }
    }

    fn raise(&mut self, count: i32, kind: &Id, near: Point) {
        let corpses = self
            .place
            .parts()
            .corpses
            .iter_mut()
            .filter(|corpse| corpse.is_edible() && corpse.at.is_within(RAISES_WITHIN, near));
        let graves = Vec::from_iter(corpses.take(count as usize).map(|corpse| {
            corpse.age = Corpse::LASTS;
            corpse.at
        }));
        graves.into_iter().for_each(|at| self.place.summon_near(at, Some(kind), 1, self.ctx));
    }

    fn body_of(&mut self, source: EffectSource) -> Option<&mut Body> {
        match (source.team, source.enemy) {
            _ if source.cause == Cause::Zone => None,
            (Team::Monster, _) => Some(&mut self.monster().body),
            (Team::Enemy, enemy) => Some(&mut self.enemy(enemy?).body),
        }
    }

    pub(super) fn recharge(&mut self, what: Recharge) {
        let cooldowns = &mut self.monster().cooldowns;
        match what {
            Recharge::Dodge => cooldowns.dodges_spent = cooldowns.dodges_spent.saturating_sub(1),
            Recharge::Abilities => cooldowns.abilities.fill(Ticks::ZERO),
        }
    }

    pub fn douse(&mut self, centre: Point, radius: Length) {
        (0..self.place.douse(centre, radius, self.ctx)).for_each(|_| self.reward_douse());
    }

    /// The blow that the damage of a status from `source` is counted from.
    pub(super) fn status_power(&self, source: EffectSource) -> i32 {
        let hero = &self.ctx.hero;
        let blow = match source.team {
            Team::Monster => percent_of(hero.mean_blow(), 100 + hero.stat(Stat::StatusDamage)),
            Team::Enemy => ENEMY_BLOW,
        };
        percent_of(blow, source.power)
    }

    /// A strike takes its reach, force and arc from the hero's stats too.
    fn shaped(&self, blow: &Blow, cause: Cause) -> Blow {
        let (hero, mut blow) = (&self.ctx.hero, blow.clone());
        if cause.is_strike() {
            blow.reach = blow.reach.percent(hero.reach_percent());
            blow.knock_back = blow.knock_back.percent(100 + hero.stat(Stat::KnockBack).clamp(-50, 400));
            blow.arc = if hero.has(Stat::Whirl) { UpTo(180) } else { blow.arc };
        }
        blow
    }

    fn land_blow(&mut self, blow: &Blow, source: EffectSource) -> i32 {
        let (blow, origin) =
            (self.shaped(blow, source.cause), Body::new(source.at, source.facing, Length::ZERO, 1));
        let hit = Hit { element: blow.element.unwrap_or(source.element), ..Hit::of(&blow, source.at) };
        let is_seen_anyway =
            source.cause == Cause::Zone || source.team == Team::Enemy && source.at != source.aim;
        if source.cause.is_strike() {
            let (at, facing, heavy) = (source.at, source.facing, source.cause == Cause::Finisher);
            self.ctx.events.push(Event::Swung { at, facing, reach: blow.reach, arc: blow.arc.0, heavy });
        } else if blow.arc.0 == 180 && !is_seen_anyway {
            self.ctx.events.push(Event::Blast { at: source.at, radius: blow.reach, element: hit.element });
        }
        if source.team == Team::Enemy {
            let monster = &self.place.monster().body;
            // Only the monster's middle counts, so a blow lands just where its warning was drawn.
            if origin.reaches(&blow, monster.at, monster.radius.percent(50))
                && self.place.is_in_sight(source.at, monster.at)
            {
                self.hit_monster(Hit { damage: percent_of(hit.damage, source.power), ..hit }, source.enemy);
            }
            return 0;
        }
        let mut dealt = 0_i32;
        for index in 0..self.place.enemies().len() {
            let body = &self.place.enemies()[index].body;
            if origin.reaches(&blow, body.at, body.radius) && self.place.is_in_sight(source.at, body.at) {
                dealt = dealt.saturating_add(self.attack_enemy(index, hit.clone(), source));
            }
        }
        if !matches!(source.cause, Cause::Zone | Cause::Passive) && blow.damage.0 > 0 {
            self.place.strike_scenery(&|at, radius| origin.reaches(&blow, at, radius), self.ctx);
        }
        self.heal(percent_of(dealt, blow.drains.0));
        dealt
    }

    fn shoot(&mut self, shot: &Shot, source: EffectSource) {
        let points = if source.team == Team::Monster {
            percent_of(self.ctx.hero.mean_blow(), shot.damage.0)
        } else {
            shot.damage.0
        };
        let missiles = self.place.parts().missiles;
        let fan =
            source.facing.fan(shot.count.0, shot.spread.0).take(Missile::MOST.saturating_sub(missiles.len()));
        missiles.extend(fan.map(|heading| Missile {
            damage: percent_of(points, source.power),
            element: shot.element.unwrap_or(source.element),
            ..Missile::new(source.team, source.at, heading, shot)
        }));
    }

    /// Gives a status to every enemy within `radius`. With no time given, it lasts its usual one.
    pub fn inflict_around(&mut self, centre: Point, radius: Length, status: &Id, lasts: Option<Ticks>) {
        for index in 0..self.place.enemies().len() {
            if self.place.enemies()[index].body.at.is_within(radius, centre) {
                self.inflict(index, status, self.ctx.hero.mean_blow(), lasts);
            }
        }
    }
}
