//! The alarm, the squad and its rally point, and all else that a dwarf drops his work for.

use super::dwarf::PRESSING;
use super::{Blocker, Cell, Dwarf, Mine, MineEvent, Need, Raider, Task, Thought, TickContext};
use crate::content::Rules;
use crate::content::mine::{DwarfStat, MineRules};
use crate::content::units::{Ticks, percent_of};

/// With no alarm, the squad and the brave go for raiders this near. Others wait until one is `CORNERED` away.
const SIGHT: i32 = 16;
const CORNERED: i32 = 4;
/// The squad goes this far from its rally point for a guard, or for a raider who is striking a dwarf.
const SALLY: i32 = 12;
/// With less than this percent of his health, he runs for the hearth.
const FLEES_BELOW: i32 = 30;
const FEAR_LASTS: Ticks = Ticks::seconds(8.0);
/// Until the player moves it, the rally point is this far from the hearth, or just behind a nearer door.
const FIRST_RALLY: i32 = 4;

impl Dwarf {
    pub fn can_enlist(&self, rules: &MineRules) -> bool {
        self.stat(DwarfStat::Courage, rules) >= 0
    }

    fn is_shaken(&self, rules: &MineRules) -> bool {
        self.health_percent(rules) < FLEES_BELOW - self.stat(DwarfStat::Courage, rules)
    }
}

impl Mine {
    pub fn rally_point(&self) -> Cell {
        let before_hearth = (1..=FIRST_RALLY).map(|right| self.hearth.moved(right, 0));
        let chosen =
            self.rally.into_iter().chain(before_hearth.take_while(|&cell| !self.is_barred(cell)).last());
        { chosen }.find(|&cell| self.is_joined(cell)).unwrap_or(self.hearth)
    }

    pub fn squad(&self) -> impl Iterator<Item = &Dwarf> {
        self.dwarves.iter().filter(|dwarf| dwarf.is_enlisted)
    }

    pub(super) fn set_alarm(&mut self, is_on: bool, ctx: &mut TickContext) {
        if is_on && !self.alarm {
            self.dwarves.iter_mut().for_each(|dwarf| _ = dwarf.job.take_if(|job| job.is_direct));
            if !self.has_picked_squad {
                self.draft(&ctx.rules.mine);
            }
            ctx.tell(MineEvent::Alarm);
        }
        self.alarm = is_on;
    }

    /// Fills the squad to half of the colony with those who would fight best.
    fn draft(&mut self, rules: &MineRules) {
        for _ in self.squad().count()..self.dwarves.len().div_ceil(2) {
            let free = self.dwarves.iter_mut().filter(|dwarf| !dwarf.is_enlisted && dwarf.can_enlist(rules));
            let prowess = |dwarf: &Dwarf| {
                let nerve = dwarf.health + dwarf.stat(DwarfStat::Courage, rules) / 2;
                i64::from(dwarf.damage(rules) + dwarf.armour(rules) / 4) * i64::from(nerve)
            };
            free.max_by_key(|dwarf| prowess(dwarf)).into_iter().for_each(|dwarf| dwarf.is_enlisted = true);
        }
    }

    /// The floor at or just under `at`, if a dwarf can get there.
    pub(super) fn standing_place(&self, at: Cell) -> Result<Cell, Blocker> {
        let open = if self.ground.is_solid(at) { at.above() } else { at };
        let mut places = [self.ground.landing(open), open].into_iter();
        places.find(|&cell| cell.distance(at) < 4 && self.is_joined(cell)).ok_or(Blocker::NoWay)
    }

    pub(super) fn set_rally(&mut self, at: Cell) -> Result<(), Blocker> {
        self.rally = Some(self.standing_place(at)?);
        Ok(())
    }

    pub(super) fn enlist(&mut self, name: u8, joins: bool, rules: &MineRules) -> Result<(), Blocker> {
        let dwarf = self.dwarves.iter_mut().find(|dwarf| dwarf.name == name).ok_or(Blocker::NothingThere)?;
        if joins && !dwarf.can_enlist(rules) {
            return Err(Blocker::Timid);
        }
        (dwarf.is_enlisted, self.has_picked_squad) = (joins, true);
        Ok(())
    }

    /// Where he stands while he shelters or holds the rally point, or `None` once he need not.
    pub(super) fn post(&self, task: &Task, dwarf: &Dwarf) -> Option<Cell> {
        let (point, spread) = match task {
            Task::Muster => (self.alarm && dwarf.is_enlisted).then(|| (self.rally_point(), 3))?,
            _ => (self.alarm || dwarf.fear.is_running()).then_some((self.hearth, 4))?,
        };
        // They spread away from the gate, so that nobody stands in front of the flag.
        let back = if point.x > self.gate.x { 1 } else { -1 };
        let row = (1..=i32::from(dwarf.name) % spread).map(|step| point.moved(back * step, 0));
        let is_free =
            |&cell: &Cell| self.is_joined(cell) && self.ground.has_footing(cell) && !self.is_barred(cell);
        Some(row.take_while(is_free).last().unwrap_or(point))
    }

    /// The percent of the usual time that a step takes him.
    pub(super) fn slowness(&self, dwarf: &Dwarf, rules: &Rules) -> i32 {
        let is_running =
            matches!(dwarf.task(), Some(Task::Shelter | Task::Muster | Task::Fight(_) | Task::Flee(_)));
        let hurry = if is_running { rules.mine.colony.raids.hurry.0 } else { 0 };
        let speed = dwarf.scaled(100 + hurry, DwarfStat::Walk, &rules.mine);
        10_000 / percent_of(speed, dwarf.wounds.statuses.percent(|kind| kind.speed, rules)).max(20)
    }

    /// Whether he goes for this enemy.
    fn dares(&self, dwarf: &Dwarf, enemy: &Raider, rules: &MineRules) -> bool {
        let (at, distance) = (enemy.body.at, enemy.body.at.distance(dwarf.body.at));
        let is_at = |point: Cell| at.distance(point) <= CORNERED && self.is_open_between(point, at);
        let is_home = dwarf.body.at.distance(self.hearth) <= 2 * CORNERED;
        // There is nowhere left to run to.
        if is_home && is_at(self.hearth) {
            return true;
        }
        let is_attacking = enemy.target.is_some();
        match (self.alarm, dwarf.is_enlisted) {
            _ if dwarf.is_shaken(rules) => is_home && enemy.target == Some(dwarf.name),
            (true, true) => {
                let rally = self.rally_point();
                let is_due = enemy.post.is_some() || is_attacking;
                distance <= SIGHT && (is_at(rally) || is_due && at.distance(rally) <= SALLY)
                    || is_attacking && at.distance(self.hearth) <= SALLY
                    || distance <= 2 && enemy.target == Some(dwarf.name)
            }
            (true, false) => is_home && enemy.target == Some(dwarf.name),
            _ if enemy.post.is_some() => false,
            (false, is_enlisted) => {
                let is_keen = is_enlisted || dwarf.stat(DwarfStat::Courage, rules) > 0;
                distance <= if is_keen { SIGHT } else { CORNERED } || enemy.target == Some(dwarf.name)
            }
        }
    }

    /// The enemy that he should be fighting. If there is none but one has come for him, he takes fright.
    fn choose_enemy(&self, dwarf: &mut Dwarf, rules: &MineRules) -> Option<u32> {
        let at = dwarf.body.at;
        let near = || self.raiders.iter().filter(|enemy| enemy.body.at.distance(at) <= 3 * SIGHT);
        let dared = near().filter(|enemy| self.is_in_reach(enemy.body.at) && self.dares(dwarf, enemy, rules));
        // He stays with the one that he has, unless another is well nearer.
        let loyalty = |enemy: &Raider| 2 * i32::from(dwarf.task() == Some(&Task::Fight(enemy.id)));
        let chosen = dared.min_by_key(|enemy| enemy.body.at.distance(at) - loyalty(enemy));
        let is_menace = |enemy: &Raider| {
            enemy.target == Some(dwarf.name)
                || enemy.body.at.distance(at) <= 2 * CORNERED && self.is_open_between(at, enemy.body.at)
        };
        if chosen.is_none()
            && near().filter(|enemy| enemy.post.is_none() || self.is_in_reach(enemy.body.at)).any(is_menace)
        {
            dwarf.fear = FEAR_LASTS;
        }
        chosen.map(|enemy| enemy.id)
    }

    /// What he must drop his job for, if anything. Danger comes first, and then his needs.
    pub(super) fn emergency(&self, dwarf: &mut Dwarf, rules: &MineRules) -> Option<Task> {
        let is_direct = dwarf.job.as_ref().is_some_and(|job| job.is_direct);
        let enemy = if is_direct { None } else { self.choose_enemy(dwarf, rules) };
        dwarf.job.take_if(|job| matches!(job.task, Task::Fight(_)) && !is_direct && enemy.is_none());
        // Under the alarm he puts off a meal for as long as he safely can.
        let pressing = if self.alarm { PRESSING / 4 } else { PRESSING };
        let lacks = |need| {
            dwarf.need(need) < pressing && (need != Need::Food || self.best_meal(need, rules).is_some())
        };
        let (task, thought) = match (enemy, dwarf.task()) {
            (Some(id), _) => (Task::Fight(id), Thought::Angry),
            (_, Some(Task::Meal(_))) => return None,
            _ if lacks(Need::Food) => (Task::Meal(Need::Food), Thought::Hungry),
            _ if is_direct => return None,
            _ if lacks(Need::Drink) => (Task::Meal(Need::Drink), Thought::Thirsty),
            _ if self.alarm && dwarf.is_enlisted && !dwarf.is_shaken(rules) => {
                let arms = !self.is_raided() && self.better_gear(dwarf, rules).is_some();
                (if arms { Task::Arm } else { Task::Muster }, Thought::Angry)
            }
            _ if self.alarm || dwarf.fear.is_running() => (Task::Shelter, Thought::Afraid),
            (_, Some(Task::Sleep(_))) => return None,
            _ if lacks(Need::Rest) => {
                let floor = Some(self.ground.landing(dwarf.body.at)).filter(|&floor| self.is_joined(floor));
                (Task::Sleep(self.bed_for(dwarf).or(floor).unwrap_or(dwarf.body.at)), Thought::Tired)
            }
            // While there is no food, even the injured are needed on the farms.
            _ if dwarf.is_injured() && self.best_meal(Need::Food, rules).is_some() => {
                (Task::Sleep(self.bed_for(dwarf)?), Thought::Sad)
            }
            _ => return None,
        };
        (dwarf.task() != Some(&task)).then(|| {
            dwarf.think(thought);
            task
        })
    }
}
