//! A job from start to end: fetch what it needs, go there, work, and finish.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::boosts::BoostSource;
use super::dwarf::SATED;
use super::{
    Blocker, Cell, Dwarf, DwarfSkill, Goods, Mine, MineBody, MineEvent, Need, OrderKey, Thought, TickContext,
    Work,
};
use crate::content::mine::{Building, BuildingPart, DwarfStat, GoodCounts, MineRules};
use crate::content::units::Ticks;
use crate::content::{Id, Rules};
use crate::sim::noise;

/// One swing of a pick or an axe. It lands halfway through.
pub const SWING: Ticks = Ticks::seconds(0.6);
/// An idle dwarf looks for work, and any dwarf for danger, this often.
const LOOKS_EVERY: Ticks = Ticks::seconds(0.35);
/// What each grade of pick adds to digging, in percent.
const PICK_BONUS: i32 = 45;
/// A bout at a dummy, and the practice that it is worth.
const DRILL: (Ticks, Ticks) = (Ticks::seconds(14.0), Ticks::seconds(20.0));

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Order(OrderKey),
    Gather(Cell),
    Deliver,
    Craft(Id, Cell),
    Harvest(Cell),
    /// At a dummy, and at a coffin.
    Drill(Cell),
    Mourn(Cell),
    Arm,
    Meal(Need),
    Sleep(Cell),
    Fight(u32),
    Shelter,
    /// Holds the rally point.
    Muster,
    Go(Cell),
    /// Runs from water, lava or a marked danger to this cell.
    Flee(Cell),
    /// Digs this block, on his way back from where he was cut off.
    DigOut(Cell),
    /// Opens a discovery's prop.
    Search(Cell),
}

impl Task {
    /// What must be brought to it.
    pub(super) fn goods_needed<'a>(&self, rules: &'a MineRules) -> Option<&'a GoodCounts> {
        match self {
            Self::Order((_, Work::Build(building))) => Some(&rules.builds[building].cost),
            Self::Craft(recipe, _) => Some(&rules.recipe(recipe)?.from),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Job {
    pub task: Task,
    /// How long he has been at it, not counting the way there.
    pub worked: Ticks,
    /// The player sent him, so only hunger calls him away.
    pub is_direct: bool,
    /// Where he will take his meal. It is chosen once, or he might go to and fro between two places.
    #[serde(default)]
    pub(super) seat: Option<Cell>,
}

impl Job {
    pub(super) fn new(task: Task) -> Self {
        Self { task, worked: Ticks::ZERO, is_direct: false, seat: None }
    }
}

/// Where a job is done.
#[derive(Clone, Copy)]
enum Workplace {
    At(Cell),
    Near(Cell),
    /// Near it, but not in it.
    Beside(Cell),
}

impl Workplace {
    fn cell(self) -> Cell {
        let (Self::At(cell) | Self::Near(cell) | Self::Beside(cell)) = self;
        cell
    }

    fn admits(self, stand: Cell) -> bool {
        match self {
            Self::At(cell) => stand == cell,
            Self::Near(cell) => stand.reaches(cell),
            Self::Beside(cell) => stand.reaches(cell) && stand != cell && stand.above() != cell,
        }
    }
}

impl Mine {
    pub(super) fn move_dwarves(&mut self, ctx: &mut TickContext) {
        for index in 0..self.dwarves.len() {
            // A stand-in keeps his place in the list, for whatever looks at where everybody is.
            let stand_in = Dwarf { body: MineBody::new(self.dwarves[index].body.at), ..Dwarf::default() };
            let mut dwarf = std::mem::replace(&mut self.dwarves[index], stand_in);
            self.tick_needs(&mut dwarf, ctx);
            let is_looking = LOOKS_EVERY.divides(self.age.wrapping_add(index as u32));
            if is_looking {
                self.react(&mut dwarf, &ctx.rules.mine);
            }
            if !dwarf.body.advance() {
                self.tick_job(&mut dwarf, is_looking, ctx);
            }
            self.dwarves[index] = dwarf;
        }
    }

    fn tick_job(&mut self, dwarf: &mut Dwarf, is_looking: bool, ctx: &mut TickContext) {
        let (rules, at) = (&ctx.rules.mine, dwarf.body.at);
        let Some(task) = dwarf.task().cloned() else {
            if is_looking {
                self.choose_job(dwarf, rules);
            }
            if dwarf.job.is_none() {
                self.wander(dwarf, is_looking, rules);
            }
            return;
        };
        if matches!(task, Task::Meal(_))
            && !dwarf.job.as_ref().and_then(|job| job.seat).is_some_and(|seat| self.is_joined(seat))
        {
            let seat = self.seat_for(dwarf);
            dwarf.job.iter_mut().for_each(|job| job.seat = Some(seat));
        }
        let lacking = task.goods_needed(rules).filter(|goods_needed| !dwarf.load.covers(goods_needed));
        let workplace = self.workplace(&task, dwarf, rules).map(|workplace| {
            if lacking.is_some() { Workplace::At(self.stockpile_near(at)) } else { workplace }
        });
        let Some(workplace) = workplace else { return dwarf.job = None };
        if !workplace.admits(at) {
            return self.head_for(workplace, dwarf, ctx.rules);
        }
        dwarf.body.route.clear();
        dwarf.body.face(if matches!(task, Task::Muster | Task::Shelter) {
            self.threat.entry().unwrap_or(self.gate)
        } else if matches!(workplace, Workplace::At(_)) {
            at.moved(1, 0)
        } else {
            workplace.cell()
        });
        // Whoever digs away his own floor drops before he goes on.
        if !self.ground.has_footing(at)
            && workplace.admits(at.below())
            && self.ground.is_safe(at.below())
            && dwarf.body.step_to(at.below(), &self.ground, &rules.colony.pace, 100)
        {
            return;
        }
        if let Some(goods_needed) = lacking {
            return self.fetch(goods_needed, &task, dwarf, rules);
        }
        let takes = self.job_time(&task, dwarf, rules);
        let Some(job) = &mut dwarf.job else { return };
        job.worked.count_up();
        let worked = job.worked;
        if worked.0 % SWING.0 == SWING.0 / 2 {
            self.strike(&task, dwarf, ctx);
        }
        if worked >= takes {
            dwarf.job = None;
            self.finish(task, dwarf, ctx);
            self.choose_job(dwarf, rules);
        }
    }

    fn wander(&mut self, dwarf: &mut Dwarf, is_looking: bool, rules: &MineRules) {
        let (at, luck) = (dwarf.body.at, noise::hash(self.age, dwarf.name.into(), 0));
        let stroll = at.moved(if luck % 2 == 0 { 1 } else { -1 }, 0);
        if !self.ground.has_footing(at) && self.ground.is_safe(at.below()) {
            dwarf.body.step_to(at.below(), &self.ground, &rules.colony.pace, 100);
        } else if is_looking
            && luck / 2 % 8 == 0
            && self.ground.has_footing(stroll)
            && self.ground.is_safe(stroll)
            && !self.is_marked(stroll)
        {
            dwarf.body.step_to(stroll, &self.ground, &rules.colony.pace, 180);
        }
    }

    fn head_for(&self, workplace: Workplace, dwarf: &mut Dwarf, rules: &Rules) {
        let slowness = self.slowness(dwarf, rules);
        let (body, pace) = (&mut dwarf.body, &rules.mine.colony.pace);
        if body.route.first().is_none_or(|end| end.distance(workplace.cell()) > 3) {
            body.route = self
                .ground
                .route((body.at, workplace.cell()), pace, |cell| workplace.admits(cell), |_| None)
                .unwrap_or_default();
        }
        if body.route.last().is_some_and(|&next| self.is_marked(next) && !self.is_marked(body.at)) {
            return;
        }
        match body.route.pop() {
            Some(next) if body.step_to(next, &self.ground, pace, slowness) => {
                dwarf.job.iter_mut().for_each(|job| job.worked = Ticks::ZERO)
            }
            Some(_) => body.route.clear(),
            None => {
                dwarf.job = None;
                dwarf.think(Thought::Stuck);
            }
        }
    }

    /// `None` if the job has lost its point.
    fn workplace(&self, task: &Task, dwarf: &Dwarf, rules: &MineRules) -> Option<Workplace> {
        Some(match *task {
            Task::Order(key @ (at, work)) => {
                self.orders
                    .get(&key)
                    .filter(|order| matches!(order.blocker, None | Some(Blocker::NoGoods)))?;
                if work == Work::Build(Building::WALL) { Workplace::Beside(at) } else { Workplace::Near(at) }
            }
            Task::Gather(at) => self.piles.get(&at).map(|_| Workplace::Near(at))?,
            Task::Craft(ref recipe, at) => {
                self.buildings.get(&at).and(rules.recipe(recipe)).map(|_| Workplace::At(at))?
            }
            Task::Harvest(at) | Task::Mourn(at) => self.buildings.get(&at).map(|_| Workplace::At(at))?,
            Task::Drill(at) => self.buildings.get(&at).map(|_| Workplace::Beside(at))?,
            Task::Meal(_) => Workplace::At(dwarf.job.as_ref()?.seat?),
            Task::Deliver | Task::Arm => Workplace::At(self.stockpile_near(dwarf.body.at)),
            Task::Sleep(at) | Task::Go(at) | Task::Flee(at) => Workplace::At(at),
            Task::DigOut(at) => self.ground.is_solid(at).then_some(Workplace::Near(at))?,
            Task::Search(at) => {
                self.prop_near(at, rules).filter(|_| self.is_in_reach(at)).map(|_| Workplace::Near(at))?
            }
            Task::Fight(id) => Workplace::Near(self.raiders.iter().find(|raider| raider.id == id)?.body.at),
            Task::Shelter | Task::Muster => Workplace::At(self.post(task, dwarf)?),
        })
    }

    /// For ladders and the like he takes enough for several.
    fn fetch(&mut self, goods_needed: &GoodCounts, task: &Task, dwarf: &mut Dwarf, rules: &MineRules) {
        self.stock.add_all(&std::mem::take(&mut dwarf.load));
        let times = match *task {
            Task::Order((_, work @ Work::Build(building))) if self.ground.size_of(building) == (1, 1) => {
                self.orders.keys().filter(|key| key.1 == work).count()
            }
            _ => 1,
        };
        for _ in 0..times.min(dwarf.carries(rules) as usize) {
            self.stock.pay(goods_needed, &mut dwarf.load);
        }
        dwarf.job.take_if(|_| !dwarf.load.covers(goods_needed));
    }

    /// How long `dwarf` needs for a task, once he is there.
    pub fn job_time(&self, task: &Task, dwarf: &Dwarf, rules: &MineRules) -> Ticks {
        let at_pace = |usual: Option<Ticks>, bonus: i32| {
            usual.unwrap_or_default().percent(10_000 / (dwarf.work_speed(task, rules) + bonus).max(5))
        };
        let in_room = |usual: Ticks, at| usual.percent(10_000 / (100 + self.room_speed(at, rules)));
        match *task {
            Task::Order((at, Work::Dig)) | Task::DigOut(at) => {
                at_pace(self.ground.kind(at).map(|kind| kind.duration), PICK_BONUS * dwarf.pick(rules))
            }
            Task::Order((at, Work::Chop)) => at_pace(
                self.plants.get(&at).map(|plant| rules.plants[&plant.kind].harvest_time),
                dwarf.stat(DwarfStat::Felling, rules),
            ),
            Task::Order((_, Work::Build(building))) => {
                at_pace(Some(rules.builds[&building].duration), dwarf.stat(DwarfStat::Building, rules))
            }
            Task::Craft(ref recipe, at) => {
                let usual = rules.recipe(recipe).map(|recipe| in_room(recipe.duration, at));
                at_pace(usual, dwarf.stat(DwarfStat::Crafting, rules))
            }
            Task::Drill(at) => in_room(DRILL.0, at),
            Task::Mourn(_) => Ticks::seconds(6.0),
            Task::Order((_, Work::TakeDown)) | Task::Harvest(_) | Task::Meal(_) => Ticks::seconds(2.4),
            Task::Gather(_) | Task::Deliver | Task::Arm => Ticks::seconds(0.2),
            Task::Sleep(at) if self.ground.holds(at, BuildingPart::Bed) => in_room(Ticks::seconds(18.0), at),
            Task::Sleep(_) => Ticks::seconds(30.0),
            Task::Search(_) => Ticks::seconds(1.5),
            Task::Go(_) => Ticks::seconds(8.0),
            Task::Fight(_) | Task::Shelter | Task::Muster | Task::Flee(_) => Ticks::seconds(600.0),
        }
    }

    fn strike(&mut self, task: &Task, dwarf: &Dwarf, ctx: &mut TickContext) {
        match *task {
            Task::Order((at, _)) | Task::Craft(_, at) | Task::DigOut(at) | Task::Drill(at) => {
                ctx.tell(MineEvent::Struck { at, rock: self.ground.at(at).rock })
            }
            // Every other swing, so that a fight lasts long enough to be followed.
            Task::Fight(id)
                if dwarf.job.as_ref().is_some_and(|job| (job.worked.0 / SWING.0).is_multiple_of(2)) =>
            {
                self.damage_raider(id, dwarf.damage(&ctx.rules.mine), ctx)
            }
            _ => {}
        }
    }

    fn finish(&mut self, task: Task, dwarf: &mut Dwarf, ctx: &mut TickContext) {
        let rules = &ctx.rules.mine;
        match task {
            Task::Order(key) => self.finish_order(key, dwarf, ctx),
            Task::Gather(at) => {
                let Some(mut pile) = self.piles.remove(&at) else { return };
                for (good, _) in
                    pile.goods.clone().iter().filter(|(good, _)| self.is_worth_hauling(good, rules))
                {
                    pile.goods.give(
                        good,
                        dwarf.carries(rules).saturating_sub(dwarf.load.total()),
                        &mut dwarf.load,
                    );
                }
                self.piles.extend((!pile.goods.is_empty()).then_some((at, pile)));
            }
            Task::Deliver => {
                self.stock.add_all(&std::mem::take(&mut dwarf.load));
                ctx.tell(MineEvent::Stored { at: dwarf.body.at });
            }
            Task::Craft(id, at) => {
                let Some(recipe) =
                    rules.recipe(&id).filter(|recipe| dwarf.load.pay(&recipe.from, &mut self.tally.spent))
                else {
                    return;
                };
                dwarf.notice("crafted", rules);
                self.enjoy_room(dwarf, rules);
                dwarf.load.add_all(&self.count_crafted(recipe, at, rules));
                ctx.tell(MineEvent::Crafted { at, good: recipe.makes.0.clone() });
            }
            Task::Harvest(at) => {
                let mut crop = Goods::default();
                for (good, &count) in self.crop_at(at, rules).iter().flat_map(|crop| &crop.yields) {
                    crop.add(good, dwarf.scaled(count.into(), DwarfStat::Harvest, rules).unsigned_abs());
                }
                self.buildings.entry(at).and_modify(|farm| farm.since = self.age);
                self.tally.made.add_all(&crop);
                dwarf.load.add_all(&crop);
            }
            Task::Drill(_) => {
                self.enjoy_room(dwarf, rules);
                self.practise(dwarf, DwarfSkill::Fighting, DRILL.1, ctx);
            }
            Task::Mourn(at) => self.mourn(at, dwarf, rules),
            Task::Arm => {
                while let Some(good) = self.better_gear(dwarf, rules) {
                    self.stock.give(good, 1, &mut Goods::default());
                    dwarf.boost(
                        BoostSource::Gear(rules.gear[good].slot),
                        &rules.goods[good].stats,
                        100,
                        self.age,
                    );
                    if let Some(old) = dwarf.gear.insert(rules.gear[good].slot, good.clone()) {
                        self.stock.add(&old, 1);
                    }
                    dwarf.think(Thought::Glad);
                }
            }
            Task::Meal(need) => self.consume(need, dwarf, rules),
            Task::Sleep(at) => {
                dwarf.needs[Need::Rest as usize].0 = SATED;
                let [felt, past] = if self.ground.holds(at, BuildingPart::Bed) {
                    ["bed", "floor"]
                } else {
                    ["floor", "bed"]
                };
                dwarf.forget(past);
                dwarf.notice(felt, rules);
                if felt == "bed" {
                    self.enjoy_room(dwarf, rules);
                }
            }
            Task::DigOut(at) => self.break_block(at, ctx),
            Task::Search(at) => self.open_prop(at, rules),
            Task::Fight(_) | Task::Shelter | Task::Muster | Task::Go(_) | Task::Flee(_) => {}
        }
    }

    /// There is always water, but it cheers nobody.
    fn consume(&mut self, need: Need, dwarf: &mut Dwarf, rules: &MineRules) {
        self.stock.add_all(&std::mem::take(&mut dwarf.load));
        let meal = self.best_meal(need, rules);
        if let Some((good, _)) = meal {
            self.stock.give(good, 1, &mut self.tally.spent);
            dwarf.boost(BoostSource::Meal(need), &rules.goods[good].stats, 100, self.age);
        }
        if self.ground.holds(dwarf.body.at, BuildingPart::Table) {
            self.enjoy_room(dwarf, rules);
        }
        if meal.is_some() || need == Need::Drink {
            dwarf.needs[need as usize].0 = SATED;
        }
        match (need, meal) {
            (Need::Food, Some((_, cheer))) => dwarf.feel("meal", cheer),
            (Need::Food, None) => {}
            (_, Some((_, cheer))) => {
                dwarf.forget("water");
                dwarf.feel("drink", cheer);
            }
            (_, None) => {
                dwarf.forget("drink");
                dwarf.notice("water", rules);
            }
        }
        dwarf.think(if meal.is_some() { Thought::Glad } else { Thought::Sad });
    }

    fn finish_order(&mut self, key @ (at, work): OrderKey, dwarf: &mut Dwarf, ctx: &mut TickContext) {
        // Much may have changed since the order was last looked over.
        let caution = self.orders.get(&key).and_then(|order| self.caution(key, order));
        let objection = match (caution.or(self.blocker(key, &ctx.rules.mine)), work) {
            (Some(why), _) if !matches!(why, Blocker::TooHard | Blocker::NoGoods) => Some(why),
            (_, Work::Build(building))
                if at.footprint(self.ground.size_of(building)).any(|cell| self.ground.is_solid(cell)) =>
            {
                Some(Blocker::Occupied)
            }
            (_, Work::Build(Building::WALL)) if self.raiders.iter().any(|raider| raider.body.fills(at)) => {
                Some(Blocker::Occupied)
            }
            (_, Work::Build(Building::WALL)) => self.would_wall_in(at).then_some(Blocker::WallsIn),
            _ => None,
        };
        if let Some(why) = objection {
            dwarf.think(Thought::Stuck);
            return self.put_off(key, why);
        }
        self.orders.remove(&key);
        match work {
            Work::Dig => {
                self.break_block(at, ctx);
                self.tally.dug = self.tally.dug.saturating_add(1);
                self.tally.depth = self.tally.depth.max((at.y - self.gate.y).max(0) as u16);
            }
            Work::Chop => self.fell(at, ctx),
            Work::TakeDown => self.take_down(at, &ctx.rules.mine),
            Work::Build(building) => {
                dwarf.load.pay(&ctx.rules.mine.builds[&building].cost, &mut Goods::default());
                self.build(at, building, ctx);
                ctx.tell(MineEvent::Built { at });
            }
        }
    }
}
