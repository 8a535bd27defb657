//! What raiders and guards do: choose a target, get to it, and strike.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Cell, LogLine, Mine, MineBody, MineEvent, TickContext};
use crate::content::combat::StatusRule;
use crate::content::mine::{BuildingPart, MineRules, RaiderKind};
use crate::content::units::{TICKS_PER_SECOND, Ticks, UpTo, percent_of, share_of_second};
use crate::content::{Id, phrase};
use crate::sim::skirmish::Statuses;

/// An enemy's blow, which lands halfway through.
pub const BLOW: Ticks = Ticks::seconds(1.3);
/// Beyond this many, no more are called.
const MAX_ENEMIES: usize = 48;
const REPLAN_EVERY: Ticks = Ticks::seconds(2.5);
/// The armour that halves a blow.
pub(super) const HALF_DAMAGE_ARMOUR: i32 = 30;
/// In blocks.
const HEALS_WITHIN: i32 = 6;

/// A raider or a guard.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Raider {
    pub id: u32,
    pub kind: Id,
    pub body: MineBody,
    pub health: i32,
    /// How long it has been striking at someone, or at what bars its way.
    pub attack_time: Ticks,
    replan_in: Ticks,
    /// A guard has one, and is no part of a raid.
    #[serde(default)]
    pub post: Option<GuardPost>,
    #[serde(default)]
    pub statuses: Statuses,
    /// The dwarf that it is striking.
    #[serde(default)]
    pub(super) target: Option<u8>,
    /// The enemy that called it.
    #[serde(default)]
    caller: Option<u32>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema)]
pub struct GuardPost {
    pub at: Cell,
    /// It goes for those within so many blocks of its post.
    pub range: UpTo<64>,
}

impl GuardPost {
    fn covers(self, cell: Cell) -> bool {
        self.at.distance(cell) <= self.range.0
    }
}

#[derive(Clone, Copy)]
enum Quarry {
    Dwarf(usize),
    Monster,
}

impl Mine {
    pub(super) fn spawn_enemy(&mut self, kind: &Id, at: Cell, rules: &MineRules) -> &mut Raider {
        self.threat.spawned = self.threat.spawned.wrapping_add(1);
        let (id, health, index) = (self.threat.spawned, rules.raiders[kind].health.0, self.raiders.len());
        self.raiders.push(Raider {
            id,
            kind: kind.clone(),
            body: MineBody::new(at),
            health,
            ..Raider::default()
        });
        &mut self.raiders[index]
    }

    /// Returns its id.
    pub(super) fn spawn_guard(&mut self, kind: &Id, post: Cell, range: i32, rules: &MineRules) -> u32 {
        let guard = self.spawn_enemy(kind, post, rules);
        guard.post = Some(GuardPost { at: post, range: UpTo(range.clamp(0, 64)) });
        guard.id
    }

    pub fn has_enemy(&self, id: u32) -> bool {
        self.raiders.iter().any(|enemy| enemy.id == id)
    }

    /// Whether a guard would come for a dwarf who worked here.
    pub fn is_guarded(&self, cell: Cell) -> bool {
        let mut posts = self.raiders.iter().filter_map(|enemy| enemy.post);
        posts.any(|post| post.covers(cell) && self.is_in_reach(post.at))
    }

    /// Whether a building here keeps enemies out.
    pub(super) fn is_barred(&self, cell: Cell) -> bool {
        self.ground.holds(cell, BuildingPart::Door)
    }

    /// Whether no rock lies between two bodies, at the height of their heads or of their feet.
    pub(super) fn is_clear_between(&self, from: Cell, to: Cell) -> bool {
        has_line(from, to, |cell| self.ground.is_solid(cell))
    }

    /// Whether neither rock nor a door does.
    pub(super) fn is_open_between(&self, from: Cell, to: Cell) -> bool {
        has_line(from, to, |cell| self.ground.is_solid(cell) || self.is_barred(cell))
    }

    pub(super) fn can_burrow(&self, cell: Cell) -> bool {
        !self.ground.is_solid(cell)
            || (!self.bears_load(cell) && self.ground.kind(cell).is_some_and(|kind| kind.yields.is_some()))
    }

    /// How long an enemy needs to clear a cell: no time if it is open, and `None` if it never could.
    fn clearing(&self, cell: Cell, digs: bool, kind: &RaiderKind, rules: &MineRules) -> Option<Ticks> {
        let breach =
            || rules.colony.raids.breach.percent(10_000 / kind.breaks.map_or(100, |speed| speed.0.max(1)));
        let is_wall =
            || self.ground.stratum(self.ground.at(cell).rock).is_some_and(|(id, _)| *id == rules.colony.wall);
        match self.ground.is_solid(cell) {
            false if self.is_barred(cell) => {
                let holds = self.ground.shape(cell).and_then(|door| rules.builds[&door.building].holds);
                Some(breach().percent(holds.map_or(100, |holds| holds.0)).max(Ticks(1)))
            }
            false => Some(Ticks::ZERO),
            true if !self.can_burrow(cell) => None,
            true if is_wall() => Some(breach()),
            true => digs.then_some(Ticks::seconds(0.5)),
        }
    }

    pub(super) fn tick_enemies(&mut self, ctx: &mut TickContext) {
        for index in 0..self.raiders.len() {
            let damage = self.raiders[index].statuses.tick(self.age, ctx.rules);
            if damage > 0 {
                self.wound_enemy(index, damage, ctx);
            }
            if self.raiders[index].health > 0 {
                self.tick_enemy(index, ctx);
            }
        }
    }

    fn tick_enemy(&mut self, index: usize, ctx: &mut TickContext) {
        let (rules, enemy) = (ctx.rules, &mut self.raiders[index]);
        let kind = &rules.mine.raiders[&enemy.kind];
        enemy.replan_in.count_down();
        if enemy.body.advance() {
            return;
        }
        if enemy.statuses.is_disabled(rules) {
            (enemy.attack_time, enemy.target) = (Ticks::ZERO, None);
            return self.recoil(index, kind, ctx);
        }
        let (at, post, id) = (enemy.body.at, enemy.post, enemy.id);
        let Some((quarry, goal)) = self.quarry(at, post) else { return self.stand_down(index, kind, ctx) };
        let clock = self.age.wrapping_add(id.wrapping_mul(7));
        if kind.heals.0 > 0 && BLOW.divides(clock) {
            self.heal_ally(index, kind.heals.0, &rules.mine);
        }
        if kind.calls.as_ref().is_some_and(|calls| calls.every.divides(clock)) {
            self.call_help(index, kind, &rules.mine);
        }
        if !self.can_hit(at, goal, kind) {
            self.raiders[index].target = None;
            return self.pursue(index, goal, kind, ctx);
        }
        let target = if let Quarry::Dwarf(dwarf) = quarry { Some(self.dwarves[dwarf].name) } else { None };
        let enemy = &mut self.raiders[index];
        enemy.target = target;
        enemy.body.face(goal);
        let haste = enemy.statuses.percent(|kind| kind.haste, rules).min(100);
        if share_of_second(percent_of(TICKS_PER_SECOND as i32, haste), self.age) > 0 {
            enemy.attack_time = Ticks(enemy.attack_time.0 % BLOW.0 + 1);
            if enemy.attack_time.0 == BLOW.0 / 2 && kind.damage.0 > 0 {
                self.land_blow(index, (quarry, goal), kind, ctx);
            }
        }
    }

    /// The nearest one that it would go for. The monster draws it off a dwarf who is no nearer.
    fn quarry(&self, at: Cell, post: Option<GuardPost>) -> Option<(Quarry, Cell)> {
        let dwarves =
            self.dwarves.iter().enumerate().map(|(index, dwarf)| (Quarry::Dwarf(index), dwarf.body.at));
        let monster = self.monster.visit.iter().map(|visit| (Quarry::Monster, visit.body.at));
        let is_fair = |cell: Cell| {
            post.is_none_or(|post| {
                let is_near = post.covers(cell) || cell.distance(at) <= 1;
                // It leaves alone those who are still digging their way in.
                is_near && (self.is_in_reach(at) || !self.is_joined(cell) && self.is_open_between(at, cell))
            })
        };
        monster.chain(dwarves).filter(|(_, cell)| is_fair(*cell)).min_by_key(|(_, cell)| cell.distance(at))
    }

    fn can_hit(&self, from: Cell, to: Cell, kind: &RaiderKind) -> bool {
        let height = if kind.missile.is_some() { kind.reach.0.max(1) } else { 2 };
        (to.x - from.x).abs() <= kind.reach.0
            && (to.y - from.y).abs() <= height
            && (from.reaches(to) || self.is_open_between(from, to))
    }

    fn land_blow(
        &mut self,
        index: usize,
        (quarry, goal): (Quarry, Cell),
        kind: &RaiderKind,
        ctx: &mut TickContext,
    ) {
        let (enemy, rules) = (&self.raiders[index], ctx.rules);
        let (from, id) = (enemy.body.at, enemy.kind.clone());
        let harm = percent_of(kind.damage.0, self.outing.difficulty.rules(rules).damage.0);
        let harm = percent_of(harm, enemy.statuses.percent(|kind| kind.deals, rules));
        if let Some(missile) = kind.missile.clone() {
            ctx.tell(MineEvent::Shot { from, to: goal, missile });
        }
        for victim in 0..self.dwarves.len() {
            let at = self.dwarves[victim].body.at;
            if matches!(quarry, Quarry::Dwarf(aimed) if aimed == victim)
                || kind.sweeps && self.can_hit(from, at, kind)
            {
                let dwarf = &mut self.dwarves[victim];
                let damage =
                    (harm * HALF_DAMAGE_ARMOUR / (HALF_DAMAGE_ARMOUR + dwarf.armour(&rules.mine))).max(1);
                dwarf.hurt_by(damage, &id);
                if let Some(status) = &kind.status {
                    dwarf.wounds.statuses.add(status, &rules.combat.statuses[status], damage, None);
                }
                ctx.tell(MineEvent::Hit { at, damage, is_dwarf: true });
            }
        }
        if matches!(quarry, Quarry::Monster) {
            self.strike_monster(index, harm, ctx);
        }
    }

    fn heal_ally(&mut self, healer: usize, points: i32, rules: &MineRules) {
        let (at, id) = (self.raiders[healer].body.at, self.raiders[healer].id);
        let loss = |enemy: &Raider| rules.raiders[&enemy.kind].health.0.saturating_sub(enemy.health);
        let near = |enemy: &&mut Raider| {
            enemy.id != id && enemy.health > 0 && enemy.body.at.distance(at) <= HEALS_WITHIN
        };
        if let Some(ally) = self.raiders.iter_mut().filter(near).max_by_key(|enemy| loss(enemy)) {
            ally.health += points.min(loss(ally));
        }
    }

    fn call_help(&mut self, caller: usize, kind: &RaiderKind, rules: &MineRules) {
        let (Some(calls), &Raider { id, post, ref body, .. }) = (&kind.calls, &self.raiders[caller]) else {
            return;
        };
        let (at, living) = (body.at, self.raiders.iter().filter(|enemy| enemy.caller == Some(id)).count());
        if living < calls.most.0 as usize && self.raiders.len() < MAX_ENEMIES {
            let called = self.spawn_enemy(&calls.kind, at, rules);
            (called.post, called.caller) = (post, Some(id));
        }
    }

    /// A guard with nobody to go for returns to its post, and mends there.
    fn stand_down(&mut self, index: usize, kind: &RaiderKind, ctx: &mut TickContext) {
        let enemy = &mut self.raiders[index];
        enemy.target = None;
        match enemy.post {
            Some(post) if post.at.distance(enemy.body.at) > 1 => self.pursue(index, post.at, kind, ctx),
            _ => {
                enemy.attack_time = Ticks::ZERO;
                let mending = share_of_second((kind.health.0 / 100).max(1), self.age);
                enemy.health = enemy.health.saturating_add(mending).min(kind.health.0);
            }
        }
    }

    /// One that is afraid backs away.
    fn recoil(&mut self, index: usize, kind: &RaiderKind, ctx: &TickContext) {
        let enemy = &self.raiders[index];
        let Some(visit) =
            self.monster.visit.as_ref().filter(|_| enemy.statuses.has_rule(StatusRule::Flees, ctx.rules))
        else {
            return;
        };
        let away = if enemy.body.at.x < visit.body.at.x { -1 } else { 1 };
        self.shove(index, away, kind.slowness.0, &ctx.rules.mine);
    }

    /// Moves an enemy one block along the floor, if there is room.
    pub(super) fn shove(&mut self, index: usize, right: i32, slowness: i32, rules: &MineRules) {
        let to = self.raiders[index].body.at.moved(right, 0);
        if self.ground.has_footing(to)
            && !self.is_barred(to)
            && !rules.raiders[&self.raiders[index].kind].rooted
        {
            let body = &mut self.raiders[index].body;
            body.step_to(to, &self.ground, &rules.colony.pace, slowness);
            body.route.clear();
        }
    }

    fn pursue(&mut self, index: usize, goal: Cell, kind: &RaiderKind, ctx: &mut TickContext) {
        let (rules, enemy) = (&ctx.rules.mine, &self.raiders[index]);
        if kind.rooted {
            return self.raiders[index].attack_time = Ticks::ZERO;
        }
        let (at, is_guard) = (enemy.body.at, enemy.post.is_some());
        // Burrowers dig only until they are in the colony's tunnels, so defences there can meet them.
        let digs = kind.burrows && !is_guard && !self.is_joined(at);
        let goal = self.threat.entry().filter(|&entry| digs && self.is_joined(entry)).unwrap_or(goal);
        let is_on_course =
            enemy.body.route.first().is_some_and(|end| end.distance(goal) <= 1 + at.distance(goal) / 4);
        if !enemy.replan_in.is_running() && !is_on_course {
            let breach = |cell: Cell| {
                let [feet, head] = [cell, cell.above()].map(|cell| self.clearing(cell, digs, kind, rules));
                Some(rules.colony.pace.walk.0 + feet?.max(head?).0.min(600) / 2).filter(|_| !is_guard)
            };
            let is_there = |cell: Cell| cell.distance(goal) <= i32::from(!digs);
            let route = self.ground.route((at, goal), &rules.colony.pace, is_there, breach);
            // A search that fails has been through every cell, so it is not soon tried again.
            let wait = match &route {
                None => Ticks(4 * REPLAN_EVERY.0),
                Some(route) if route.len() < 8 => Ticks(20),
                Some(_) => REPLAN_EVERY,
            };
            (self.raiders[index].body.route, self.raiders[index].replan_in) =
                (route.unwrap_or_default(), wait);
        }
        self.follow_route(index, kind, ctx);
    }

    /// Those who shoot make room, or they would keep the rest out of the fight.
    fn is_crowded(&self, cell: Cell, rules: &MineRules) -> bool {
        let fighting = self
            .raiders
            .iter()
            .filter(|enemy| enemy.body.at == cell && rules.raiders[&enemy.kind].missile.is_none());
        let fighting = fighting.filter(|enemy| enemy.attack_time.is_running());
        fighting.count() as i32 >= rules.colony.raids.abreast.0.max(1)
    }

    fn follow_route(&mut self, index: usize, kind: &RaiderKind, ctx: &mut TickContext) {
        let (rules, at) = (ctx.rules, self.raiders[index].body.at);
        let Some(&next) = self.raiders[index].body.route.last() else {
            return self.raiders[index].attack_time = Ticks::ZERO;
        };
        let cells = [next, next.above(), Cell::new(at.x.midpoint(next.x), next.y.min(at.y))];
        let bar = cells.into_iter().find_map(|cell| {
            Some((
                cell,
                self.clearing(cell, kind.burrows, kind, &rules.mine).filter(|time| time.is_running())?,
            ))
        });
        let must_wait = self.is_crowded(next, &rules.mine);
        let enemy = &mut self.raiders[index];
        let Some((cell, holds_for)) = bar else {
            enemy.attack_time = Ticks::ZERO;
            let speed = enemy.statuses.percent(|kind| kind.speed, rules);
            if speed > 0 && !must_wait {
                enemy.body.route.pop();
                if !enemy.body.step_to(
                    next,
                    &self.ground,
                    &rules.mine.colony.pace,
                    kind.slowness.0 * 100 / speed.max(20),
                ) {
                    enemy.body.route.clear();
                }
            }
            return;
        };
        enemy.body.face(cell);
        enemy.attack_time.count_up();
        if enemy.attack_time.0 % BLOW.0 == BLOW.0 / 2 {
            ctx.tell(MineEvent::Struck { at: cell, rock: self.ground.at(cell).rock });
        }
        if enemy.attack_time >= holds_for {
            enemy.attack_time = Ticks::ZERO;
            let breaker = phrase!("raider.{}", enemy.kind);
            match self.building_at(cell).filter(|_| !self.ground.is_solid(cell)) {
                Some((door, _)) => {
                    self.take_down(door, &rules.mine);
                    self.record(LogLine::new("breach", door).about(&breaker).bad());
                }
                None => self.break_block(cell, ctx),
            }
        }
    }

    pub(super) fn damage_raider(&mut self, id: u32, damage: i32, ctx: &mut TickContext) {
        if let Some(index) = self.raiders.iter().position(|raider| raider.id == id) {
            self.hit_enemy(index, damage, ctx);
        }
    }

    /// Returns the damage that gets through its armour.
    pub(super) fn hit_enemy(&mut self, index: usize, damage: i32, ctx: &mut TickContext) -> i32 {
        let enemy = &self.raiders[index];
        let damage = percent_of(damage, enemy.statuses.percent(|kind| kind.takes, ctx.rules));
        let damage = (damage - ctx.rules.mine.raiders[&enemy.kind].armour.0).max(damage / 4).max(1);
        self.wound_enemy(index, damage, ctx);
        damage
    }

    fn wound_enemy(&mut self, index: usize, damage: i32, ctx: &mut TickContext) {
        let enemy = &mut self.raiders[index];
        enemy.health = enemy.health.saturating_sub(damage);
        ctx.tell(MineEvent::Hit { at: enemy.body.at, damage, is_dwarf: false });
    }

    /// `power` is the blow that the status's damage is a percent of.
    pub(super) fn inflict(&mut self, index: usize, id: &Id, power: i32, ctx: &TickContext) {
        let enemy = &mut self.raiders[index];
        let (Some(status), kind) = (ctx.rules.combat.statuses.get(id), &ctx.rules.mine.raiders[&enemy.kind])
        else {
            return;
        };
        let resists = status.disables() && (kind.champion || enemy.statuses.has(id));
        if !resists && status.element.is_none_or(|element| !kind.immune.contains(&element)) {
            enemy.statuses.add(id, status, power, None);
        }
    }

    /// Those that were called leave nothing, or a nest could be farmed.
    pub(super) fn remove_slain(&mut self, ctx: &mut TickContext) {
        for slain in self.raiders.extract_if(.., |enemy| enemy.health <= 0).collect::<Vec<_>>() {
            let (at, kind) = (slain.body.at, &ctx.rules.mine.raiders[&slain.kind]);
            if slain.caller.is_none() {
                self.produce(at, &kind.loot);
                self.tally.kills = self.tally.kills.saturating_add(1);
            }
            if kind.champion {
                self.record(LogLine::new("slain", at).about(&phrase!("raider.{}", slain.kind)));
            }
            ctx.tell(MineEvent::Slain { at, kind: slain.kind });
        }
    }
}

/// Whether a straight line joins the heads of two bodies, or their feet, past no cell that `blocks`.
fn has_line(from: Cell, to: Cell, blocks: impl Fn(Cell) -> bool) -> bool {
    let (across, down) = (to.x - from.x, to.y - from.y);
    let steps = across.abs().max(down.abs());
    let part = |whole: i32, step: i32| (2 * whole * step + steps).div_euclid(2 * steps);
    let is_clear = |up| (1..steps).all(|step| !blocks(from.moved(part(across, step), part(down, step) - up)));
    is_clear(1) || is_clear(0)
}
