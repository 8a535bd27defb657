//! The effects and triggers of the monster's build, as they work among blocks and seen from the side.

use rand::RngExt;

use super::monster::{MineZone, MonsterMove, in_blocks};
use super::{Cell, Mine, MineEvent, TickContext};
use crate::content::effect::{Blow, Effect, Element, Recharge};
use crate::content::perk::{Occasion, TriggerCondition};
use crate::content::units::{Length, Ticks, UpTo, percent_of};
use crate::content::{Id, Stat};
use crate::sim::skirmish::MoveId;

/// Triggers set each other off at most this deep.
const MAX_DEPTH: u8 = 3;
const MAX_ZONES: usize = 16;
/// A blow at least this wide hits on both sides, and one that throws at least this far moves its victim a block.
const ALL_ROUND: i32 = 90;
const THROWS: Length = Length::tiles(0.8);
/// The sheet of its missiles.
const QUILL: &str = "effect/quill";

/// Where an effect comes from, and what it is aimed at.
#[derive(Clone, Copy)]
struct EffectOrigin<'a> {
    at: Cell,
    aim: Cell,
    /// In percent of the monster's blow.
    power: i32,
    /// The enemy that set off the trigger.
    enemy: Option<usize>,
    /// What each of its hits sets off.
    on_hit: &'a [Occasion],
    depth: u8,
}

impl Mine {
    pub(super) fn land_move(&mut self, action: MonsterMove, ctx: &mut TickContext) {
        let (Some(visit), Some(kind)) = (&self.monster.visit, action.id.of(ctx.hero, ctx.rules)) else {
            return;
        };
        let is_finisher = matches!(action.id, MoveId::Strike(step)
            if usize::from(step) + 1 == ctx.hero.strikes(ctx.rules).len() || ctx.hero.has(Stat::OnlyFinishers));
        let (bonus, occasions, on_hit): (_, &[_], &[_]) = match action.id {
            _ if is_finisher => (
                Some(Stat::FinisherDamage),
                &[Occasion::Strike, Occasion::Finisher],
                &[Occasion::StrikeHit, Occasion::FinisherHit],
            ),
            MoveId::Strike(_) => (None, &[Occasion::Strike], &[Occasion::StrikeHit]),
            MoveId::Ability(_) => (Some(Stat::AbilityDamage), &[Occasion::Ability], &[Occasion::AbilityHit]),
            MoveId::Ray | MoveId::Roar => (Some(Stat::RayDamage), &[Occasion::Power], &[Occasion::PowerHit]),
            MoveId::Pounce | MoveId::Lurch => (None, &[Occasion::Landing], &[]),
        };
        let power = 100 + bonus.map_or(0, |stat| ctx.hero.stat(stat));
        let origin =
            EffectOrigin { at: visit.body.at, aim: action.aim, power, enemy: None, on_hit, depth: 0 };
        ctx.tell(MineEvent::MonsterMoved { at: origin.at, aim: action.aim, id: action.id });
        kind.effects.iter().for_each(|effect| self.apply(effect, origin, ctx));
        if action.id.is_dodge() && ctx.hero.has(Stat::QuakeDamage) {
            let damage = UpTo(ctx.hero.as_percent_of_bare_blow(ctx.hero.stat(Stat::QuakeDamage)));
            let reach = ctx.rules.combat.tuning.stats.quake_radius;
            self.sweep(&Blow { damage, reach, arc: UpTo(180), ..Blow::default() }, origin, ctx);
        }
        occasions.iter().for_each(|&occasion| self.set_off(occasion, None, 0, ctx));
    }

    pub(super) fn tick_zones(&mut self, ctx: &mut TickContext) {
        let Some(visit) = &mut self.monster.visit else { return };
        let (zones, mut due) = (&ctx.rules.combat.zones, Vec::new());
        visit.zones.retain_mut(|zone| {
            let Some(kind) = zones.get(&zone.kind) else { return false };
            zone.age.count_up();
            let is_over = zone.age >= kind.lasts;
            due.extend(
                (zone.age > kind.warns && kind.every.divides(zone.age.0)).then_some((zone.at, &kind.effects)),
            );
            due.extend(is_over.then_some((zone.at, &kind.last)));
            !is_over
        });
        for (at, effects) in due {
            let origin = EffectOrigin { at, aim: at, power: 100, enemy: None, on_hit: &[], depth: 1 };
            effects.iter().for_each(|effect| self.apply(effect, origin, ctx));
        }
    }

    /// Runs the triggers that wait for `occasion`. `enemy` is the index of the one that it is about.
    pub(super) fn set_off(
        &mut self,
        occasion: Occasion,
        enemy: Option<usize>,
        depth: u8,
        ctx: &mut TickContext,
    ) {
        let Some(visit) = self.monster.visit.as_ref().filter(|_| depth < MAX_DEPTH) else { return };
        let (rules, at) = (ctx.rules, visit.body.at);
        let ahead = at.moved(if visit.body.faces_left { -1 } else { 1 }, 0);
        let aim = enemy.map_or(ahead, |index| self.raiders[index].body.at);
        let of_build = ctx.hero.perks(rules).map(|perk| (perk.owner, perk.triggers, perk.power));
        let of_statuses = visit.statuses.iter(rules).map(|(status, kind)| (&status.id, &*kind.triggers, 100));
        let mut due = Vec::new();
        for (owner, triggers, power) in of_build.chain(of_statuses) {
            let met = triggers.iter().filter(|trigger| {
                trigger.on == occasion
                    && trigger.conditions.iter().all(|condition| self.meets(condition, enemy, ctx))
            });
            due.extend(met.map(|trigger| (owner.clone(), trigger, power)));
        }
        for (owner, trigger, power) in due {
            let Some(visit) = &mut self.monster.visit else { return };
            let is_resting = trigger.cooldown.is_running() && visit.triggers_in.contains_key(&owner);
            if is_resting
                || trigger
                    .chance
                    .is_some_and(|chance| self.rng.random_range(0..100) >= percent_of(chance.0, power))
            {
                continue;
            }
            visit.triggers_in.extend(trigger.cooldown.is_running().then_some((owner, trigger.cooldown)));
            let origin = EffectOrigin { at, aim, power, enemy, on_hit: &[], depth: depth + 1 };
            trigger.effects.iter().for_each(|effect| self.apply(effect, origin, ctx));
        }
    }

    fn meets(&self, condition: &TriggerCondition, enemy: Option<usize>, ctx: &TickContext) -> bool {
        let Some(visit) = &self.monster.visit else { return false };
        let enemy = enemy.map(|index| &self.raiders[index]);
        let is_dark =
            || self.ground.at(visit.body.at).wall != 0 || self.weather.is_night(ctx.rules.mine.colony.day);
        match condition {
            TriggerCondition::Has(status) => visit.statuses.has(status),
            TriggerCondition::Lacks(status) => !visit.statuses.has(status),
            TriggerCondition::EnemyHas(status) => enemy.is_some_and(|enemy| enemy.statuses.has(status)),
            TriggerCondition::HealthBelow(percent) => {
                visit.health < percent_of(ctx.hero.max_health(), percent.0)
            }
            TriggerCondition::EnemyHealthBelow(percent) => enemy.is_some_and(|enemy| {
                enemy.health < percent_of(ctx.rules.mine.raiders[&enemy.kind].health.0, percent.0)
            }),
            TriggerCondition::InDark | TriggerCondition::AtNight => is_dark(),
            TriggerCondition::InLight => !is_dark(),
            TriggerCondition::Hidden => visit.is_unseen,
        }
    }

    fn apply(&mut self, effect: &Effect, origin: EffectOrigin, ctx: &mut TickContext) {
        let (rules, blow) = (ctx.rules, self.status_power(ctx));
        let Some(visit) = &mut self.monster.visit else { return };
        match effect {
            Effect::Blow(blow) | Effect::Charge(blow) | Effect::Burst(blow) => self.sweep(blow, origin, ctx),
            Effect::Eruption(blow) => self.sweep(blow, EffectOrigin { at: origin.aim, ..origin }, ctx),
            Effect::Shot(shot) => {
                let is_all_round = shot.count.0 * shot.spread.0 >= 2 * ALL_ROUND;
                for index in
                    self.victims(origin, shot.flight, is_all_round).into_iter().take(shot.count.0 as usize)
                {
                    let to = self.raiders[index].body.at;
                    ctx.tell(MineEvent::Shot { from: origin.at, to, missile: QUILL.into() });
                    self.maul(index, (shot.damage.0, shot.element), shot.status.as_ref(), origin, ctx);
                }
            }
            Effect::Ray(ray) => {
                let count =
                    ctx.hero.stat(Stat::Rays).max(1) + ray.pierce.0 + ctx.hero.stat(Stat::RayPierce).max(0);
                let named = &rules.combat.tuning.statuses;
                for index in self.victims(origin, ray.range, false).into_iter().take(count as usize) {
                    self.maul(index, (ray.damage.0, None), ray.status.as_ref(), origin, ctx);
                    for (stat, status) in [(Stat::RayBurn, &named.fire), (Stat::StoneMs, &named.stone)] {
                        if ctx.hero.has(stat) {
                            self.inflict(index, status, blow, ctx);
                        }
                    }
                }
            }
            Effect::Glare(glare) => {
                for index in self.victims(origin, glare.radius, true) {
                    self.maul(index, (glare.damage.0, None), glare.status.as_ref(), origin, ctx);
                }
            }
            Effect::Damage(damage) => origin
                .enemy
                .into_iter()
                .for_each(|index| _ = self.maul(index, (damage.0, None), None, origin, ctx)),
            Effect::Inflict(status) => {
                origin.enemy.into_iter().for_each(|index| self.inflict(index, status, blow, ctx))
            }
            Effect::Gain(status) => _ = visit.statuses.add(status, &rules.combat.statuses[status], 0, None),
            Effect::Zone(kind) | Effect::Trail(kind) if visit.zones.len() < MAX_ZONES => {
                let at = if matches!(effect, Effect::Zone(_)) { origin.aim } else { origin.at };
                visit.zones.push(MineZone { kind: kind.clone(), at, age: Ticks::ZERO });
            }
            Effect::Heal(percent) => {
                self.heal_monster(percent_of(percent_of(ctx.hero.max_health(), percent.0), origin.power), ctx)
            }
            Effect::Fury(points) => self.gain_fury(percent_of(points.0, origin.power), ctx),
            Effect::Recharge(Recharge::Dodge) => visit.dodge_in = Ticks::ZERO,
            Effect::Recharge(Recharge::Abilities) => visit.abilities_in = Default::default(),
            // The mine has no flames to put out or missiles to turn, and the rest are for enemies.
            _ => {}
        }
    }

    /// The living enemies within `reach` that rock does not shield, the nearest first.
    fn victims(&self, origin: EffectOrigin, reach: Length, is_all_round: bool) -> Vec<usize> {
        let (from, ahead) = (origin.at, (origin.aim.x - origin.at.x).signum());
        let is_hit = |to: Cell| {
            (to.x - from.x).abs() <= in_blocks(reach).max(1)
                && (to.y - from.y).abs() <= 2
                && (is_all_round || (to.x - from.x) * ahead >= 0)
                && (from.reaches(to) || self.is_clear_between(from, to))
        };
        let hit =
            self.raiders.iter().enumerate().filter(|(_, enemy)| enemy.health > 0 && is_hit(enemy.body.at));
        let mut victims: Vec<_> = hit.map(|(index, _)| index).collect();
        victims.sort_by_key(|&index| self.raiders[index].body.at.distance(from));
        victims
    }

    fn sweep(&mut self, blow: &Blow, origin: EffectOrigin, ctx: &mut TickContext) {
        let is_strike = origin.on_hit.contains(&Occasion::StrikeHit);
        let reach = blow.reach.percent(if is_strike { ctx.hero.reach_percent() } else { 100 });
        let is_all_round = blow.arc.0 >= ALL_ROUND || is_strike && ctx.hero.has(Stat::Whirl);
        for index in self.victims(origin, reach, is_all_round) {
            let dealt = self.maul(index, (blow.damage.0, blow.element), blow.status.as_ref(), origin, ctx);
            self.heal_monster(percent_of(dealt, blow.drains.0), ctx);
            let enemy = &mut self.raiders[index];
            if ctx.rules.mine.raiders[&enemy.kind].champion {
                continue;
            }
            if blow.heavy {
                enemy.attack_time = Ticks::ZERO;
            }
            let away = (enemy.body.at.x - origin.at.x).signum();
            if blow.knock_back >= THROWS && enemy.body.step.0 == 0 {
                self.shove(index, if blow.pulls { -away } else { away }, 50, &ctx.rules.mine);
            }
        }
    }

    /// The blow that the damage of its statuses is a percent of.
    fn status_power(&self, ctx: &TickContext) -> i32 {
        let blow = percent_of(ctx.hero.mean_blow(), 100 + ctx.hero.stat(Stat::StatusDamage));
        percent_of(blow, ctx.rules.mine.colony.raids.monster.harm.0)
    }

    /// Hits one enemy for `percent` of the monster's blow, and returns the damage done.
    fn maul(
        &mut self,
        index: usize,
        (percent, element): (i32, Option<Element>),
        status: Option<&Id>,
        origin: EffectOrigin,
        ctx: &mut TickContext,
    ) -> i32 {
        let (rules, power) = (ctx.rules, self.status_power(ctx));
        let Some(visit) = self.monster.visit.as_mut().filter(|_| self.raiders[index].health > 0) else {
            return 0;
        };
        let (tuning, roll) = (&rules.combat.tuning, ctx.hero.roll_blow(&mut self.rng));
        let is_ambush = percent > 0 && std::mem::take(&mut visit.is_unseen);
        let percents = [
            percent,
            origin.power,
            visit.statuses.percent(|kind| kind.deals, rules),
            if is_ambush { 100 + tuning.hiding.ambush.0 + ctx.hero.stat(Stat::Ambush) } else { 100 },
            rules.mine.colony.raids.monster.harm.0,
        ];
        let parts = [
            (element.unwrap_or_default(), roll.physical),
            (Element::Fire, roll.fire),
            (Element::Ice, roll.ice),
            (Element::Poison, roll.poison),
        ];
        let immune = &rules.mine.raiders[&self.raiders[index].kind].immune;
        let felt = parts.into_iter().filter(|(element, part)| *part > 0 && !immune.contains(element));
        let damage =
            percent_of(felt.clone().map(|(_, part)| part).sum(), percents.into_iter().fold(100, percent_of));
        let dealt = if percent > 0 { self.hit_enemy(index, damage, ctx) } else { 0 };
        let of_elements =
            felt.filter(|_| dealt > 0).filter_map(|(element, _)| tuning.statuses.of_element(element));
        of_elements.chain(status).for_each(|status| self.inflict(index, status, power, ctx));
        self.heal_monster(percent_of(dealt, ctx.hero.stat(Stat::LifeSteal)), ctx);
        let is_kill = self.raiders[index].health <= 0;
        let occasions = origin.on_hit.iter().copied().chain(is_ambush.then_some(Occasion::Ambush));
        occasions.for_each(|occasion| self.set_off(occasion, Some(index), origin.depth, ctx));
        if is_kill {
            self.reward_kill(index, origin, ctx);
        }
        dealt
    }

    fn reward_kill(&mut self, index: usize, origin: EffectOrigin, ctx: &mut TickContext) {
        let (tuning, at) = (&ctx.rules.combat.tuning, self.raiders[index].body.at);
        self.gain_fury(tuning.fury.per_kill.0, ctx);
        self.heal_monster(ctx.hero.stat(Stat::CorpseHealing), ctx);
        if ctx.hero.has(Stat::KillRenewsPounce) {
            self.monster.visit.iter_mut().for_each(|visit| visit.dodge_in = Ticks::ZERO);
        }
        if ctx.hero.has(Stat::DreadMs) {
            for other in self.victims(EffectOrigin { at, ..origin }, tuning.stats.dread_radius, true) {
                self.inflict(other, &tuning.statuses.fear, 0, ctx);
            }
        }
        self.set_off(Occasion::Kill, Some(index), origin.depth, ctx);
    }
}
