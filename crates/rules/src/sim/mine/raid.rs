//! Knights from the surface and creatures from below, turn about, each time stronger.

use rand::RngExt;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Cell, Goods, Mine, MineBody, MineEvent, Need, Thought, TickContext};
use crate::content::Id;
use crate::content::mine::{BuildingPart, MineRules, RaiderKind};
use crate::content::units::{Ticks, percent_of};
use crate::sim::rng::pick;

/// A raider's blow, which lands halfway through.
pub const BLOW: Ticks = Ticks::seconds(1.3);
const MAX_RAIDERS: usize = 14;
/// Knights arrive this far from the gate, and burrowers this far under the deepest dwarf.
const MARCH: i32 = 34;
const BURROW: i32 = 12;
const REPLAN_EVERY: Ticks = Ticks::seconds(2.5);
/// The armour that halves a blow.
const HALF_DAMAGE_ARMOUR: i32 = 30;

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Raider {
    pub id: u32,
    pub kind: Id,
    pub body: MineBody,
    pub health: i32,
    /// How long it has been striking at a dwarf, or at what bars its way.
    pub attack_time: Ticks,
    replan_in: Ticks,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct RaidTimer {
    /// How many raids have begun.
    pub raids: u16,
    pub next_in: Ticks,
    /// The time until the raiders give up. It runs only during a raid.
    pub time_left: Ticks,
    spawned: u32,
}

impl RaidTimer {
    pub(super) fn new(rules: &MineRules) -> Self {
        Self { raids: 0, next_in: rules.colony.raids.first + Ticks(1), time_left: Ticks::ZERO, spawned: 0 }
    }

    /// Whether the next raid comes from below.
    pub fn burrows(&self) -> bool {
        self.raids % 2 == 1
    }
}

impl Mine {
    pub fn is_raid_near(&self, rules: &MineRules) -> bool {
        self.raiders.is_empty() && self.threat.next_in <= rules.colony.raids.warning
    }

    pub(super) fn tick_raids(&mut self, ctx: &mut TickContext) {
        let raids = &ctx.rules.mine.colony.raids;
        if self.threat.time_left.is_running() {
            if self.threat.time_left.count_down() || self.raiders.is_empty() {
                self.raiders.clear();
                self.threat.time_left = Ticks::ZERO;
                self.tally.raids_repelled = self.tally.raids_repelled.saturating_add(1);
                self.dwarves.iter_mut().for_each(|dwarf| dwarf.change_mood(10));
                ctx.tell(MineEvent::RaidRepelled);
            }
        } else if self.threat.next_in.count_down() {
            self.begin_raid(ctx);
        } else if self.threat.next_in == raids.warning {
            ctx.tell(MineEvent::RaidNear { burrows: self.threat.burrows() });
        }
        for index in 0..self.raiders.len() {
            let mut raider = self.raiders[index].clone();
            self.tick_raider(&mut raider, ctx);
            self.raiders[index] = raider;
        }
        self.remove_dead(ctx);
    }

    fn begin_raid(&mut self, ctx: &mut TickContext) {
        let (rules, raids, burrows) = (&ctx.rules.mine, &ctx.rules.mine.colony.raids, self.threat.burrows());
        let from_depth =
            if burrows { i32::from(self.tally.depth) / raids.depth_per_point.0.max(1) } else { 0 };
        let usual = raids.strength.0 + raids.growth.0 * i32::from(self.threat.raids) + from_depth;
        let mut strength = percent_of(usual, self.outing.difficulty.rules(ctx.rules).enemy_count.0);
        let side = if self.rng.random() { 1 } else { -1 };
        let deepest =
            self.dwarves.iter().map(|dwarf| dwarf.body.at).max_by_key(|at| at.y).unwrap_or(self.hearth);
        let den = Cell::new(
            (deepest.x + side * BURROW).clamp(1, self.ground.width - 2),
            (deepest.y + BURROW).min(self.ground.height - 8),
        );
        for cell in [den, den.above()] {
            if burrows && self.can_burrow(cell) && self.ground.is_solid(cell) {
                self.break_block(cell, ctx);
            }
        }
        // No one of them is more than half the raid, so the worst kinds come late.
        let most = strength / 2;
        while self.raiders.len() < MAX_RAIDERS {
            let kinds = rules
                .raiders
                .iter()
                .filter(|(_, kind)| kind.burrows == burrows && kind.spawn_cost.0 <= strength.min(most));
            let Some((id, kind)) = pick(kinds.map(|entry| (entry, entry.1.spawn_cost)), &mut self.rng) else {
                break;
            };
            let rank = self.raiders.len() as i32;
            let at = if burrows { den } else { self.ground.surface(self.gate.x + side * (MARCH + 2 * rank)) };
            self.threat.spawned = self.threat.spawned.wrapping_add(1);
            let mut body = MineBody::new(at);
            // They leave the den one by one.
            body.step = (40 * rank as u16, 40 * rank as u16);
            self.raiders.push(Raider {
                id: self.threat.spawned,
                kind: id.clone(),
                body,
                health: kind.health.0,
                attack_time: Ticks::ZERO,
                replan_in: Ticks::ZERO,
            });
            strength -= kind.spawn_cost.0;
        }
        self.threat.raids = self.threat.raids.saturating_add(1);
        (self.threat.next_in, self.threat.time_left) = (raids.every + Ticks(1), raids.duration + Ticks(1));
        // Or it could be over before it was seen.
        self.speed = self.speed.min(1);
        ctx.tell(MineEvent::RaidBegan { burrows });
    }

    fn can_burrow(&self, cell: Cell) -> bool {
        !self.ground.is_solid(cell)
            || (!self.bears_load(cell) && self.ground.kind(cell).is_some_and(|kind| kind.yields.is_some()))
    }

    /// How long a raider needs to clear a cell: no time if it is open, and `None` if it never could.
    fn clearing(&self, cell: Cell, kind: &RaiderKind, rules: &MineRules) -> Option<Ticks> {
        let is_wall =
            self.ground.stratum(self.ground.at(cell).rock).is_some_and(|(id, _)| *id == rules.colony.wall);
        match self.ground.is_solid(cell) {
            false => Some(if self.ground.holds(cell, BuildingPart::Door) {
                rules.colony.raids.breach
            } else {
                Ticks::ZERO
            }),
            true if !self.can_burrow(cell) => None,
            true if is_wall => Some(rules.colony.raids.breach),
            true => kind.burrows.then_some(Ticks::seconds(0.5)),
        }
    }

    fn tick_raider(&mut self, raider: &mut Raider, ctx: &mut TickContext) {
        let (rules, kind) = (&ctx.rules.mine, &ctx.rules.mine.raiders[&raider.kind]);
        raider.replan_in.count_down();
        let at = raider.body.at;
        let Some(prey) =
            (0..self.dwarves.len()).min_by_key(|&index| self.dwarves[index].body.at.distance(at))
        else {
            return;
        };
        if raider.body.advance() {
            return;
        }
        self.spring_trap(raider, ctx);
        let goal = self.dwarves[prey].body.at;
        let is_barred = at.span(Cell::new(goal.x, at.y)).any(|cell| {
            self.ground.holds(cell, BuildingPart::Door) || self.ground.is_solid(cell) && cell.x != goal.x
        });
        if (goal.x - at.x).abs() <= kind.reach.0 && (goal.y - at.y).abs() <= 1 && !is_barred {
            raider.body.face(goal);
            raider.attack_time = Ticks(raider.attack_time.0 % BLOW.0 + 1);
            if raider.attack_time.0 == BLOW.0 / 2 {
                let dwarf = &mut self.dwarves[prey];
                let harm = percent_of(kind.damage.0, self.outing.difficulty.rules(ctx.rules).damage.0);
                let damage = (harm * HALF_DAMAGE_ARMOUR / (HALF_DAMAGE_ARMOUR + dwarf.armour(rules))).max(1);
                dwarf.health = dwarf.health.saturating_sub(damage);
                ctx.tell(MineEvent::Hit { at: goal, damage, is_dwarf: true });
            }
            return;
        }
        if !raider.replan_in.is_running() {
            let breach = |cell: Cell| {
                Some(
                    rules.colony.pace.walk.0
                        + self
                            .clearing(cell, kind, rules)?
                            .0
                            .max(self.clearing(cell.above(), kind, rules)?.0)
                            .min(600)
                            / 2,
                )
            };
            raider.body.route = self
                .ground
                .route((at, goal), &rules.colony.pace, |cell| cell.distance(goal) <= 1, breach)
                .unwrap_or_default();
            raider.replan_in = if raider.body.route.len() < 4 { Ticks(20) } else { REPLAN_EVERY };
        }
        self.follow_route(raider, kind, ctx);
    }

    fn follow_route(&mut self, raider: &mut Raider, kind: &RaiderKind, ctx: &mut TickContext) {
        let Some(&next) = raider.body.route.last() else { return raider.attack_time = Ticks::ZERO };
        let cells =
            [next, next.above(), Cell::new(raider.body.at.x.midpoint(next.x), next.y.min(raider.body.at.y))];
        let bar = cells.into_iter().find_map(|cell| {
            Some((cell, self.clearing(cell, kind, &ctx.rules.mine).filter(|time| time.is_running())?))
        });
        let Some((cell, holds_for)) = bar else {
            raider.attack_time = Ticks::ZERO;
            raider.body.route.pop();
            if !raider.body.step_to(next, &self.ground, &ctx.rules.mine.colony.pace, kind.slowness.0) {
                raider.body.route.clear();
            }
            return;
        };
        raider.body.face(cell);
        raider.attack_time.count_up();
        if raider.attack_time.0 % BLOW.0 == BLOW.0 / 2 {
            ctx.tell(MineEvent::Struck { at: cell, rock: self.ground.at(cell).rock });
        }
        if raider.attack_time >= holds_for {
            raider.attack_time = Ticks::ZERO;
            match self.building_at(cell) {
                Some((door, _)) => self.take_down(door, &ctx.rules.mine),
                None => self.break_block(cell, ctx),
            }
        }
    }

    fn spring_trap(&mut self, raider: &mut Raider, ctx: &mut TickContext) {
        let (at, raids) = (raider.body.at, &ctx.rules.mine.colony.raids);
        if self.ground.holds(at, BuildingPart::Trap) && self.since(at) >= raids.trap_resets_in {
            self.buildings.entry(at).and_modify(|trap| trap.since = self.age);
            raider.health = raider.health.saturating_sub(raids.trap_damage.0);
            ctx.tell(MineEvent::Hit { at, damage: raids.trap_damage.0, is_dwarf: false });
        }
    }

    pub(super) fn damage_raider(&mut self, id: u32, damage: i32, ctx: &mut TickContext) {
        if let Some(raider) = self.raiders.iter_mut().find(|raider| raider.id == id) {
            raider.health = raider.health.saturating_sub(damage);
            ctx.tell(MineEvent::Hit { at: raider.body.at, damage, is_dwarf: false });
        }
    }

    /// The dead leave all that they had.
    fn remove_dead(&mut self, ctx: &mut TickContext) {
        for raider in self.raiders.extract_if(.., |raider| raider.health <= 0).collect::<Vec<_>>() {
            self.produce(raider.body.at, &ctx.rules.mine.raiders[&raider.kind].loot);
            self.tally.kills = self.tally.kills.saturating_add(1);
            ctx.tell(MineEvent::Slain { at: raider.body.at, kind: raider.kind });
        }
        for dead in self.dwarves.extract_if(.., |dwarf| dwarf.health <= 0).collect::<Vec<_>>() {
            let has_starved =
                dead.need(Need::Food) == 0 && self.best_meal(Need::Food, &ctx.rules.mine).is_some();
            self.tally.starved_beside_food =
                self.tally.starved_beside_food.saturating_add(has_starved.into());
            let mut belongings: Goods = dead.load;
            dead.gear.values().for_each(|good| belongings.add(good, 1));
            self.spill(dead.body.at, belongings);
            self.graves.push(self.ground.landing(dead.body.at));
            for mourner in &mut self.dwarves {
                mourner.change_mood(-20);
                mourner.think(Thought::Sad);
            }
            ctx.tell(MineEvent::Died { name: dead.name });
        }
    }
}
