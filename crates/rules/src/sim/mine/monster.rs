//! The monster, sent down to fight. It is fed first, stays a short while, chooses its own moves, and then sleeps.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::mood::SECOND;
use super::{Blocker, Cell, LogLine, Mine, MineBody, MineEvent, Need, TickContext};
use crate::content::combat::{Move, StatusRule, Travel};
use crate::content::effect::Element;
use crate::content::mine::MineRules;
use crate::content::perk::Occasion;
use crate::content::units::{Length, TILE, Ticks, percent_of};
use crate::content::{Id, Stat};
use crate::sim::hero::ABILITY_SLOTS;
use crate::sim::skirmish::{MoveId, Statuses};

/// It goes for enemies within so many blocks of where it was sent.
const HUNTS_WITHIN: i32 = 16;
/// The percent of a dwarf's time that its step takes.
const SLOWNESS: i32 = 60;
/// It dodges by itself, but only once in so many of the pounce's cooldowns.
const DODGE_REST: i32 = 200;

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct MineMonster {
    /// While it is underground.
    pub visit: Option<MonsterVisit>,
    pub sleeps_for: Ticks,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct MonsterVisit {
    pub body: MineBody,
    pub health: i32,
    pub left: Ticks,
    pub action: Option<MonsterMove>,
    pub statuses: Statuses,
    pub zones: Vec<MineZone>,
    post: Cell,
    pub(super) fury: i32,
    /// The next strike of its weapon's run.
    combo: u8,
    lives_spent: u8,
    /// Its first hit is an ambush.
    pub(super) is_unseen: bool,
    pub(super) dodge_in: Ticks,
    pub(super) abilities_in: [Ticks; ABILITY_SLOTS],
    /// By the perk that they belong to.
    pub(super) triggers_in: BTreeMap<Id, Ticks>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema)]
pub struct MonsterMove {
    pub id: MoveId,
    pub aim: Cell,
    pub elapsed: Ticks,
    pub lands: Ticks,
    pub ends: Ticks,
}

/// A patch of floor that one of its effects has left.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct MineZone {
    pub kind: Id,
    pub at: Cell,
    pub age: Ticks,
}

/// A distance on the moor, as blocks. A tile is about a block and a half.
pub(super) fn in_blocks(length: Length) -> i32 {
    (length.0 * 3 + TILE) / (2 * TILE)
}

impl Mine {
    /// Why it cannot be sent now.
    pub fn monster_blocker(&self, rules: &MineRules) -> Option<Blocker> {
        if self.monster.sleeps_for.is_running() {
            Some(Blocker::MonsterAsleep)
        } else if self.monster.visit.is_some() {
            None
        } else {
            (self.meals_in_stock(rules) < rules.colony.raids.monster.meals.0.unsigned_abs())
                .then_some(Blocker::MonsterUnfed)
        }
    }

    pub fn meals_in_stock(&self, rules: &MineRules) -> u32 {
        let food =
            self.stock.iter().filter(|(id, _)| rules.goods.get(*id).is_some_and(|good| good.food.is_some()));
        food.fold(0, |sum, (_, count)| sum.saturating_add(count))
    }

    /// If it is already down, it goes there instead, at no cost.
    pub(super) fn send_monster(&mut self, at: Cell, ctx: &mut TickContext) -> Result<(), Blocker> {
        let (rules, terms) = (&ctx.rules.mine, &ctx.rules.mine.colony.raids.monster);
        self.monster_blocker(rules).map_or(Ok(()), Err)?;
        let beside_prey = || self.standing_place(self.raiders[self.prey_near(at, at)?].body.at).ok();
        let at = self.standing_place(at).or_else(|_| beside_prey().ok_or(Blocker::NoEnemy))?;
        if let Some(visit) = &mut self.monster.visit {
            visit.post = at;
            return Ok(());
        }
        self.prey_near(at, at).ok_or(Blocker::NoEnemy)?;
        for _ in 0..terms.meals.0 {
            let stocked = rules.goods.iter().filter(|(id, _)| self.stock.count(id) > 0);
            if let Some((_, good)) = stocked.filter_map(|(id, good)| Some((good.food?.0, id))).min() {
                self.stock.give(good, 1, &mut self.tally.spent);
            }
        }
        self.monster.visit = Some(MonsterVisit {
            body: MineBody::new(at),
            health: ctx.hero.max_health(),
            left: terms.stays + Ticks(1),
            post: at,
            fury: ctx.rules.combat.tuning.fury.max.0,
            is_unseen: true,
            ..MonsterVisit::default()
        });
        self.record(LogLine::new("monster_came", at));
        if self.best_meal(Need::Food, rules).is_none() {
            self.dwarves.iter_mut().for_each(|dwarf| dwarf.notice("eaten_out", rules));
        }
        ctx.tell(MineEvent::MonsterCame { at });
        [Occasion::Dusk, Occasion::Hide]
            .into_iter()
            .for_each(|occasion| self.set_off(occasion, None, 0, ctx));
        Ok(())
    }

    /// The enemy nearest to `at`, of those near `post` that can be got at.
    fn prey_near(&self, post: Cell, at: Cell) -> Option<usize> {
        let is_fair = |cell: Cell| cell.distance(post) <= HUNTS_WITHIN && self.is_in_reach(cell);
        let fair =
            self.raiders.iter().enumerate().filter(|(_, enemy)| enemy.health > 0 && is_fair(enemy.body.at));
        fair.min_by_key(|(_, enemy)| enemy.body.at.distance(at)).map(|(index, _)| index)
    }

    pub(super) fn tick_monster(&mut self, ctx: &mut TickContext) {
        self.monster.sleeps_for.count_down();
        let Some(visit) = &mut self.monster.visit else { return };
        let rules = ctx.rules;
        if visit.health <= 0
            && i32::from(visit.lives_spent) < ctx.hero.stat(Stat::ExtraLives).min(u8::MAX.into())
        {
            visit.lives_spent += 1;
            visit.health = percent_of(ctx.hero.max_health(), rules.combat.tuning.stats.revived_health.0);
        }
        visit.left.count_down();
        if !visit.left.is_running() || visit.health <= 0 {
            let (at, is_beaten) = (visit.body.at, visit.health <= 0);
            let sleeps_for = rules.mine.colony.raids.monster.rests.percent(if is_beaten { 200 } else { 100 });
            self.monster = MineMonster { visit: None, sleeps_for };
            if is_beaten {
                self.record(LogLine::new("monster_beaten", at).bad());
            }
            return ctx.tell(MineEvent::MonsterLeft { at });
        }
        visit.statuses.tick(self.age, rules);
        visit.triggers_in.retain(|_, left| !left.count_down());
        visit.abilities_in.iter_mut().chain([&mut visit.dodge_in]).for_each(|left| _ = left.count_down());
        let is_stepping = visit.body.advance();
        if SECOND.divides(self.age) {
            self.gain_fury(rules.combat.tuning.fury.per_second.0, ctx);
            self.heal_monster(ctx.hero.stat(Stat::Regeneration) / 5, ctx);
            self.set_off(Occasion::Second, None, 0, ctx);
        }
        self.tick_zones(ctx);
        if !self.go_on_with_move(ctx) && !is_stepping {
            self.hunt(ctx);
        }
    }

    /// Returns whether it has one.
    fn go_on_with_move(&mut self, ctx: &mut TickContext) -> bool {
        let Some(visit) = &mut self.monster.visit else { return false };
        let Some(action) = &mut visit.action else { return false };
        action.elapsed.count_up();
        let action = *action;
        visit.action.take_if(|_| action.elapsed >= action.ends);
        if action.elapsed == action.lands {
            self.land_move(action, ctx);
        }
        true
    }

    fn hunt(&mut self, ctx: &mut TickContext) {
        let Some(visit) = &self.monster.visit else { return };
        let (at, rules) = (visit.body.at, ctx.rules);
        let prey = self.prey_near(visit.post, at).map(|index| self.raiders[index].body.at);
        if let Some((aim, (id, kind))) = prey.and_then(|aim| Some((aim, self.choose_move(visit, aim, ctx)?)))
        {
            return self.begin_move(id, kind, aim, ctx);
        }
        let (goal, pace) = (prey.unwrap_or(visit.post), &rules.mine.colony.pace);
        let speed = percent_of(
            100 + ctx.hero.stat(Stat::MoveSpeed),
            visit.statuses.percent(|kind| kind.speed, rules),
        );
        let Some(body) = self.monster.visit.as_mut().map(|visit| &mut visit.body) else { return };
        if body.route.first().is_none_or(|end| end.distance(goal) > 3) && !at.reaches(goal) {
            body.route =
                self.ground.route((at, goal), pace, |cell| cell.reaches(goal), |_| None).unwrap_or_default();
        }
        if !body
            .route
            .pop()
            .is_some_and(|next| body.step_to(next, &self.ground, pace, SLOWNESS * 100 / speed.max(25)))
        {
            // It looks about before it tries again.
            (body.from, body.step, body.route) = (at, (20, 20), Vec::new());
        }
    }

    /// The best that is ready and in range: an ability, then a strike, then a pounce, then the ray.
    fn choose_move<'r>(
        &self,
        visit: &MonsterVisit,
        aim: Cell,
        ctx: &TickContext<'r>,
    ) -> Option<(MoveId, &'r Move)> {
        let at = visit.body.at;
        let ready = (0..ABILITY_SLOTS).filter(|&slot| !visit.abilities_in[slot].is_running());
        let pounce = (!visit.dodge_in.is_running() && self.is_joined(aim)).then_some(MoveId::Pounce);
        let ids = ready.map(|slot| MoveId::Ability(slot as u8)).chain([MoveId::Strike(visit.combo)]);
        let moves =
            ids.chain(pounce).chain([MoveId::Ray]).filter_map(|id| Some((id, id.of(ctx.hero, ctx.rules)?)));
        { moves }.find(|(id, kind)| {
            let reach = if matches!(id, MoveId::Strike(_)) { ctx.hero.reach_percent() } else { 100 };
            let is_in_range = (aim.x - at.x).abs() <= in_blocks(kind.range.percent(reach))
                && (aim.y - at.y).abs() <= 2
                && self.is_clear_between(at, aim);
            kind.fury.0 <= visit.fury && (is_in_range || at.reaches(aim))
        })
    }

    fn begin_move(&mut self, id: MoveId, kind: &Move, aim: Cell, ctx: &mut TickContext) {
        let landing =
            aim.moved((self.monster.visit.as_ref().map_or(0, |visit| visit.body.at.x) - aim.x).signum(), 0);
        let leaps = kind.travel == Some(Travel::Leap) && self.is_joined(landing);
        let Some(visit) = &mut self.monster.visit else { return };
        let haste = visit.statuses.percent(|kind| kind.haste, ctx.rules);
        let speed =
            if matches!(id, MoveId::Strike(_)) { 100 + ctx.hero.stat(Stat::AttackSpeed) } else { 100 };
        let slowness = 10_000 / percent_of(speed, haste).max(25);
        let lands = kind.wind_up.percent(slowness).max(Ticks(1));
        let ends = lands + kind.recovery.percent(slowness);
        visit.action = Some(MonsterMove { id, aim, elapsed: Ticks::ZERO, lands, ends });
        visit.fury -= kind.fury.0;
        visit.body.face(aim);
        visit.body.route.clear();
        if leaps {
            visit.body.leap_to(landing, lands);
        }
        match id {
            MoveId::Strike(step) => {
                visit.combo = ((usize::from(step) + 1) % ctx.hero.strikes(ctx.rules).len()) as u8
            }
            MoveId::Ability(slot) => visit.abilities_in[usize::from(slot)] = ctx.hero.ability_cooldown(kind),
            MoveId::Pounce => self.dodge(ctx),
            _ => {}
        }
    }

    fn dodge(&mut self, ctx: &mut TickContext) {
        let rest =
            ctx.rules.combat.moves.pounce.cooldown.percent(DODGE_REST / ctx.hero.stat(Stat::Pounces).max(1));
        self.monster.visit.iter_mut().for_each(|visit| visit.dodge_in = rest);
        self.set_off(Occasion::Dodge, None, 0, ctx);
    }

    /// The enemy at `index` lands a blow of `harm` on it, unless it dodges or blocks.
    pub(super) fn strike_monster(&mut self, index: usize, harm: i32, ctx: &mut TickContext) {
        let Some(visit) = &mut self.monster.visit else { return };
        if !visit.dodge_in.is_running() {
            self.dodge(ctx);
            self.set_off(Occasion::CloseCall, Some(index), 0, ctx);
            return self.set_off(Occasion::Landing, None, 0, ctx);
        }
        if visit.statuses.has_rule(StatusRule::Guards, ctx.rules) || ctx.hero.dodges(&mut self.rng) {
            return self.set_off(Occasion::Block, Some(index), 0, ctx);
        }
        let harm = percent_of(harm, visit.statuses.percent(|kind| kind.takes, ctx.rules));
        let damage = ctx.hero.mitigate(harm, Element::Physical);
        visit.health = visit.health.saturating_sub(damage);
        ctx.tell(MineEvent::Hit { at: visit.body.at, damage, is_dwarf: true });
        if ctx.hero.has(Stat::Thorns) {
            self.hit_enemy(index, ctx.hero.stat(Stat::Thorns), ctx);
        }
        self.set_off(Occasion::Hurt, Some(index), 0, ctx);
    }

    pub(super) fn heal_monster(&mut self, points: i32, ctx: &TickContext) {
        if let Some(visit) = &mut self.monster.visit {
            visit.health = visit.health.saturating_add(points.max(0)).min(ctx.hero.max_health());
        }
    }

    pub(super) fn gain_fury(&mut self, points: i32, ctx: &TickContext) {
        if let Some(visit) = &mut self.monster.visit {
            let gain = percent_of(points, 100 + ctx.hero.stat(Stat::FuryGain));
            visit.fury = visit.fury.saturating_add(gain).min(ctx.rules.combat.tuning.fury.max.0);
        }
    }
}
