//! Drowning, burning and being cut off, and what a dwarf does to avoid them.

use pathfinding::prelude::bfs_reach;

use super::{
    BlockGrid, Blocker, Cell, DangerKind, Dwarf, Job, LogLine, Mine, MineEvent, OrderKey, Task, Thought,
    TickContext, Work, WorkOrder,
};
use crate::content::effect::Element;
use crate::content::mine::{DwarfStat, Harm, MineRules};
use crate::content::units::{TICKS_PER_SECOND, Ticks};

const EXPOSURE: Ticks = Ticks::seconds(0.5);
/// With less than these percents of his breath he makes for air, and the player is warned.
const SURFACES_BELOW: i32 = 60;
const GASPS_BELOW: i32 = 35;
/// He dives to work where there is air within so many blocks over his feet.
const DIVES: i32 = 4;
/// He runs from flowing lava this near.
const HEAT: i32 = 4;
/// He looks through so many cells for a refuge, and digs no further than this to get home.
const REFUGE_SEARCH: usize = 600;
const DIGS_OUT: i32 = 24;
/// He passes up to so many refuges for one with firm ground.
const FIRM_WITHIN: usize = 16;

impl Dwarf {
    /// In percent.
    pub fn breath_left(&self, rules: &MineRules) -> i32 {
        (100 - self.breath_held.0 as i32 * 100 / self.full_breath(rules).0 as i32).max(0)
    }

    fn full_breath(&self, rules: &MineRules) -> Ticks {
        Ticks(self.scaled(rules.hazards.breath.0 as i32, DwarfStat::Breath, rules).max(1).unsigned_abs())
    }
}

impl BlockGrid {
    /// Whether a dwarf will stand here to work.
    pub(super) fn is_workable(&self, stand: Cell) -> bool {
        let mut over = (1..=DIVES).map(|up| stand.moved(0, -up)).take_while(|&cell| !self.is_solid(cell));
        !self.is_burning(stand) && over.any(|cell| !self.is_flooded(cell))
    }

    /// Whether a dwarf will lie down here. He does not mind the last film of a flood.
    pub fn is_dry(&self, cell: Cell) -> bool {
        self.at(cell).water() <= 1 && self.at(cell).lava() == 0
    }
}

impl Mine {
    /// Why dwarves leave an order alone until it is urgent.
    pub(super) fn caution(&self, (at, work): OrderKey, order: &WorkOrder) -> Option<Blocker> {
        match work {
            _ if order.urgent => None,
            _ if self.is_guarded(at) => Some(Blocker::Guarded),
            Work::Dig => self.dig_warning(at),
            _ => None,
        }
    }

    /// What digging a block would let in.
    pub fn dig_warning(&self, at: Cell) -> Option<Blocker> {
        let ground = &self.ground;
        let behind =
            || [at.above(), at.moved(-1, 0), at.moved(1, 0)].into_iter().filter(|&cell| ground.is_seen(cell));
        // Water that they already wade in is no news.
        let is_pent =
            |cell: Cell| ground.is_flooded(cell) && !(self.is_joined(cell) && ground.is_workable(cell));
        if ground.seen_kind(at).is_none() {
            None
        } else if behind().any(|cell| ground.at(cell).lava() > 0) {
            Some(Blocker::HoldsLava)
        } else {
            behind().any(is_pent).then_some(Blocker::HoldsWater)
        }
    }

    pub(super) fn tick_exposure(&mut self, ctx: &mut TickContext) {
        if !EXPOSURE.divides(self.age) {
            return;
        }
        let (rules, hazards) = (&ctx.rules.mine, &ctx.rules.mine.hazards);
        let dose = |per_second: i32| {
            (per_second * EXPOSURE.0 as i32 + TICKS_PER_SECOND as i32 - 1) / TICKS_PER_SECOND as i32
        };
        for index in 0..self.dwarves.len() {
            let dwarf = &mut self.dwarves[index];
            let (at, name, had) = (dwarf.body.at, dwarf.name, dwarf.breath_left(rules));
            let is_under = self.ground.is_submerged(at);
            dwarf.breath_held = match is_under {
                true if had == 0 => dwarf.breath_held,
                true => dwarf.breath_held + EXPOSURE,
                false => dwarf.breath_held - EXPOSURE.percent(600),
            };
            let is_scalded =
                self.dangers.iter().any(|cloud| cloud.kind == DangerKind::Steam && cloud.covers(at));
            let harm = match () {
                () if self.ground.is_burning(at) => Some((hazards.lava, Harm::Lava)),
                () if is_under && had == 0 => Some((hazards.drowning, Harm::Drowning)),
                () => is_scalded.then_some((hazards.steam, Harm::Lava)),
            };
            if let Some((per_second, harm)) = harm {
                dwarf.hurt(dose(per_second.0), harm);
                ctx.tell(MineEvent::Hit { at, damage: dose(per_second.0), is_dwarf: true });
            }
            if is_under && Ticks::seconds(2.0).divides(self.age) {
                ctx.tell(MineEvent::Gasped { at });
            }
            if had >= GASPS_BELOW && dwarf.breath_left(rules) < GASPS_BELOW {
                self.warn(LogLine::new("drowning", at).by(name), ctx);
            }
        }
        for index in 0..self.raiders.len() {
            let (at, kind) = (self.raiders[index].body.at, &rules.raiders[&self.raiders[index].kind]);
            if self.ground.is_burning(at) && !kind.immune.contains(&Element::Fire) {
                self.hit_enemy(index, dose(hazards.lava.0), ctx);
            } else if !self.ground.is_workable(at) && self.ground.is_submerged(at) && !kind.champion {
                self.hit_enemy(index, dose(hazards.drowning.0 / 2), ctx);
            }
        }
    }

    fn is_threatened(&self, stand: Cell) -> bool {
        let is_flowing = |cell: Cell| self.ground.at(cell).lava() > 0 && self.is_flowing(cell);
        self.ground.is_burning(stand)
            || self.is_marked(stand)
            || !self.moving_water.is_empty()
                && stand.moved(-HEAT, -2).span(stand.moved(HEAT, 0)).any(is_flowing)
    }

    /// The cells that one can get to from `from`, nearest first.
    fn cells_near(&self, from: Cell) -> impl Iterator<Item = Cell> {
        let steps = move |&cell: &Cell| {
            cell.neighbours().into_iter().filter(move |&to| self.ground.gait(cell, to).is_some())
        };
        bfs_reach(from, steps).take(REFUGE_SEARCH)
    }

    /// Has him drop his job for a danger or a need.
    pub(super) fn react(&self, dwarf: &mut Dwarf, rules: &MineRules) {
        let urgent = self.escape(dwarf, rules).or_else(|| {
            dwarf.job.take_if(|job| matches!(job.task, Task::Flee(_) | Task::DigOut(_)));
            self.emergency(dwarf, rules)
        });
        let is_sleep = |task: &Task| matches!(task, Task::Sleep(_));
        let Some(wanted) = urgent.or_else(|| dwarf.task().filter(|task| is_sleep(task)).cloned()) else {
            return;
        };
        match self.keep_dry(wanted, dwarf.body.at) {
            Some(task) if dwarf.task() != Some(&task) => dwarf.start_job(Job::new(task)),
            Some(_) => {}
            None => _ = dwarf.job.take_if(|job| is_sleep(&job.task)),
        }
    }

    /// What he must do to stay alive, if anything.
    fn escape(&self, dwarf: &mut Dwarf, rules: &MineRules) -> Option<Task> {
        let at = dwarf.body.at;
        let is_refuge = |cell: Cell| self.ground.is_safe(cell) && !self.is_threatened(cell);
        let breath = if dwarf.breath_held.is_running() { dwarf.breath_left(rules) } else { 100 };
        // He swims on to his work while he has breath, but does not linger.
        let is_busy = matches!(dwarf.task(), Some(task) if !matches!(task, Task::Go(_) | Task::Shelter | Task::Muster))
            || !dwarf.body.route.is_empty();
        match dwarf.task() {
            Some(&Task::Flee(to)) if is_refuge(to) && (to != at || breath < 100) => {
                return Some(Task::Flee(to));
            }
            _ if self.is_threatened(at) => {}
            _ if self.ground.is_submerged(at) && (breath < SURFACES_BELOW || !is_busy) => {}
            _ if self.is_joined(at) => return None,
            Some(&Task::DigOut(block)) => return Some(Task::DigOut(block)),
            _ => return self.way_out(dwarf, rules),
        }
        dwarf.think(Thought::Afraid);
        let refuges = self.cells_near(at).filter(|&cell| is_refuge(cell));
        let near: Vec<_> = refuges.take(FIRM_WITHIN).collect();
        let first = *near.first()?;
        let is_firm = |&cell: &Cell| self.ground.has_footing(cell) && !self.ground.is_flooded(cell);
        Some(Task::Flee(near.into_iter().find(is_firm).unwrap_or(first)))
    }

    /// The next thing to do on the quickest way back to the colony, for one who is cut off.
    fn way_out(&self, dwarf: &Dwarf, rules: &MineRules) -> Option<Task> {
        let (ground, at) = (&self.ground, dwarf.body.at);
        // The search is dear, so he makes it only in one second of each three.
        if !(self.age / TICKS_PER_SECOND + u32::from(dwarf.name)).is_multiple_of(3) {
            return None;
        }
        let toil = |cell: Cell| match ground.kind(cell) {
            None => (!ground.is_solid(cell) && ground.at(cell).lava() == 0).then_some(0),
            Some(kind) => {
                let is_soft = kind.yields.is_some() && dwarf.pick(rules) >= kind.pick.into();
                (is_soft && !self.bears_load(cell) && self.dig_warning(cell).is_none())
                    .then_some(kind.duration.0)
            }
        };
        let breach = |cell: Cell| {
            Some(1 + toil(cell).filter(|_| cell.distance(at) <= DIGS_OUT)? + toil(cell.above())?)
        };
        let route =
            ground.route((at, self.hearth), &rules.colony.pace, |cell| self.is_joined(cell), breach)?;
        let mut cells = route.iter().rev().flat_map(|&step| [step.above(), step]);
        if let Some(block) = cells.find(|&cell| ground.is_solid(cell)) {
            return Some(Task::DigOut(block));
        }
        // He swims for it only if his breath will last.
        let under = route.iter().filter(|&&step| ground.is_submerged(step)).count() as u32;
        let breath = dwarf.full_breath(rules).percent(dwarf.breath_left(rules) * 3 / 4);
        let end = *route.first().filter(|_| under * 2 * rules.colony.pace.walk.0 < breath.0)?;
        Some(Task::Flee(if ground.is_safe(end) { end } else { self.hearth }))
    }

    /// Moves a sleep to the nearest dry floor, or gives it up if there is none.
    fn keep_dry(&self, task: Task, from: Cell) -> Option<Task> {
        let is_fit =
            |cell: Cell| self.ground.is_dry(cell) && !self.dangers.iter().any(|danger| danger.covers(cell));
        match task {
            Task::Sleep(at) if !is_fit(at) => self
                .cells_near(from)
                .find(|&cell| is_fit(cell) && self.ground.has_footing(cell))
                .map(Task::Sleep),
            _ => Some(task),
        }
    }
}
