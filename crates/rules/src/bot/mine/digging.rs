//! Where the bot digs: to ore that it has seen, to hints, and into the unknown. It takes hidden ground for plain rock.

use pathfinding::prelude::astar;

use super::Foreman;
use crate::content::mine::HintKind;
use crate::content::mine::{Building, GoalKind};
use crate::sim::mine::{Cell, Hint, MineCommand, Tool, Work};

/// It digs no further than this to either side of the shaft.
const REACH: i32 = 56;
/// Galleries are so many rows apart, which leaves nothing unseen between them, and so long.
const GALLERY: (i32, i32) = (10, 22);
/// With each grade of pick, it looks no deeper than this under the gate.
const DEEPEST: [i32; 3] = [75, 135, 175];
const GOLD_FROM: i32 = 95;
/// What the search counts for digging a block, where a step is 1, and the cells that it may look at.
const DIG_TOLL: u32 = 3;
const PATIENCE: u32 = 9000;
/// In ticks: how long it gives the first room, and how long it keeps to one of several things that it could dig for.
const FIRST_ROOM: u32 = 1800;
const TURN: usize = 600;

impl Foreman<'_> {
    pub(super) fn dig(&self) -> Option<MineCommand> {
        let mine = self.mine;
        let (marked, hands) = (self.digs().count(), mine.dwarves.len());
        // The first room comes before any tunnel.
        let is_early = mine.age < FIRST_ROOM && mine.standing(Building::named("smelter")).next().is_none();
        if mine.alarm || is_early || marked > 40 + 8 * hands {
            return None;
        }
        let is_slack = marked < 4 * hands;
        if self.is_asked(&GoalKind::Discover)
            && let Some(command) = self.follow_hint()
        {
            return Some(command);
        }
        let short = self.short_of();
        let mut in_turn =
            short.iter().cycle().skip(mine.age as usize / TURN % short.len().max(1)).take(short.len());
        let goes_deep = !self.is_pressed()
            || [GoalKind::Depth, GoalKind::Discover, GoalKind::Dig].iter().any(|aim| self.is_asked(aim));
        in_turn
            .find_map(|good| self.dig_for(good))
            .or_else(|| self.sink_shaft(if goes_deep { self.deepest() } else { self.cellar() }))
            .or_else(|| (is_slack && !self.is_pressed()).then(|| self.follow_hint()).flatten())
            .or_else(|| {
                let unseen = short.iter().find(|good| self.visible(good).next().is_none());
                let is_due = unseen.is_some() && marked < 60
                    || is_slack && !short.is_empty()
                    || self.is_asked(&GoalKind::Dig);
                let top =
                    if unseen.or(short.first()) == Some(&"gold_ore") { mine.gate.y + GOLD_FROM } else { 0 };
                is_due.then(|| self.prospect(top)).flatten()
            })
    }

    /// The blocks that are marked, and that nothing holds up.
    fn digs(&self) -> impl Iterator<Item = Cell> {
        let orders = self.mine.orders.iter();
        orders.filter(|(key, order)| key.1 == Work::Dig && order.blocker.is_none()).map(|(key, _)| key.0)
    }

    /// The goods to dig for. With time to spare, it keeps a few coal and iron ore beyond its needs.
    fn short_of(&self) -> Vec<&'static str> {
        let (needs, spare) = (self.needs(), if self.is_pressed() { 0 } else { 4 });
        let goods =
            [("coal", spare), ("iron_ore", spare), ("gold_ore", 0), ("moonsilver_ore", 0), ("stone", 0)];
        let is_short = |&(good, spare): &(&str, u32)| {
            let coming = self.digs().filter(|&cell| self.yields(cell, good)).count() as u32;
            self.available(good) + coming < needs.get(good).unwrap_or(&0) + spare
        };
        goods.into_iter().filter(is_short).map(|(good, _)| good).collect()
    }

    fn deepest(&self) -> i32 {
        (self.mine.gate.y + DEEPEST[(self.pick as usize).min(2)]).min(self.mine.ground.height - 8)
    }

    fn yields(&self, cell: Cell, good: &str) -> bool {
        self.mine.ground.seen_kind(cell).is_some_and(|kind| kind.yields.as_deref() == Some(good))
    }

    /// The blocks of a good that it has seen and could dig.
    fn visible(&self, good: &str) -> impl Iterator<Item = Cell> {
        let ground = &self.mine.ground;
        let is_it =
            |number: u8| ground.stratum(number).is_some_and(|(_, kind)| kind.yields.as_deref() == Some(good));
        let kinds: Vec<bool> = (0..=ground.strata.len() as u8).map(is_it).collect();
        let (left, right) = ((self.foot.x - REACH).max(0), (self.foot.x + REACH).min(ground.width));
        let bottom = (self.mine.gate.y + i32::from(self.mine.tally.depth) + 16).min(ground.height);
        let mut cells = Vec::new();
        for y in self.foot.y + 2..bottom {
            let row = ground.row(y)[left as usize..right as usize].iter().zip(left..);
            cells.extend(
                row.filter(|(block, _)| block.is_seen() && kinds[usize::from(block.rock)])
                    .map(|(_, x)| Cell::new(x, y)),
            );
        }
        cells.into_iter().filter(|&cell| !self.is_reserved(cell) && self.is_undug(cell))
    }

    pub(super) fn is_undug(&self, cell: Cell) -> bool {
        self.toll(cell).is_some_and(|toll| toll >= DIG_TOLL)
    }

    /// What it costs to have `cell` open, unless it cannot or should not be.
    pub(super) fn toll(&self, cell: Cell) -> Option<u32> {
        let (mine, ground) = (self.mine, &self.mine.ground);
        let block = ground.at(cell);
        if block.is_seen() && block.rock == 0 {
            return (block.lava() == 0).then_some(if ground.is_flooded(cell) { 2 } else { 0 });
        }
        let mut toll = DIG_TOLL;
        if block.is_seen() {
            let kind =
                ground.kind(cell).filter(|kind| kind.yields.is_some() && self.pick >= kind.pick.into())?;
            let is_wet = |next| ground.is_seen(next) && ground.at(next).level() > 2;
            if cell.neighbours().into_iter().any(is_wet)
                || mine.bears_load(cell)
                || kind.ore && mine.is_guarded_ore(cell, self.rules)
            {
                return None;
            }
            toll += if kind.falls { 8 } else { 0 };
        }
        Some(if mine.orders.contains_key(&(cell, Work::Dig)) { 1 } else { toll })
    }

    /// Marks a rectangle, if there is anything left to dig in it and nothing against it.
    pub(super) fn excavate(&self, from: Cell, to: Cell) -> Option<MineCommand> {
        let is_new = |cell| self.is_undug(cell) && self.mine.refusal((cell, Work::Dig), self.rules).is_none();
        let is_safe = || from.span(to).all(|cell| self.toll(cell).is_some() || self.mine.bears_load(cell));
        (from.span(to).any(is_new) && is_safe()).then_some(MineCommand::Mark(Tool::Dig, from, to))
    }

    /// The cheapest way from the first hall to a cell near `target` that `will_do`.
    fn way(&self, target: Cell, will_do: impl Fn(Cell) -> bool, may_dig: bool) -> Option<Vec<Cell>> {
        let (ground, mut patience) = (&self.mine.ground, PATIENCE);
        let step = |from: Cell, to: Cell| {
            let across = (to.x - self.foot.x).abs();
            if to.y < self.foot.y
                || to.y > target.y.max(self.cellar()) + 10
                || across > REACH
                || ground.is_seen(to) && !ground.is_safe(to)
            {
                return None;
            }
            let tolls = [self.toll(to)?, self.toll(to.above())?];
            let toll = match to.y - from.y {
                0 => tolls[0] + tolls[1],
                1 => tolls[0],
                _ => tolls[1],
            };
            let is_cut = ground.seems_solid(to) || ground.seems_solid(to.above());
            // Far above the target it digs only to get round something in the shaft.
            if is_cut && (!may_dig || self.is_reserved(to.above()) || across > 12 && to.y < target.y - 12) {
                return None;
            }
            let climb = if to.y != from.y && across > 0 { 4 } else { 0 };

            let danger = if may_dig && self.mine.is_guarded(to) { 20 } else { 0 };
            Some((to, 1 + toll + climb + danger))
        };
        let steps = |&cell: &Cell| {
            patience = patience.saturating_sub(1);
            let is_patient = patience > 0;
            cell.neighbours().into_iter().filter(move |_| is_patient).filter_map(move |to| step(cell, to))
        };
        Some(astar(&self.foot, steps, |cell| cell.distance(target).unsigned_abs(), |&cell| will_do(cell))?.0)
    }

    pub(super) fn walk_to(&self, target: Cell) -> Option<Vec<Cell>> {
        self.way(target, |cell| cell == target, false)
    }

    /// Marks the next straight stretch of the way.
    fn tunnel(&self, way: &[Cell]) -> Option<MineCommand> {
        let first = way.iter().position(|&cell| self.is_undug(cell) || self.is_undug(cell.above()))?;
        let heading = |pair: &[Cell]| (pair[1].x - pair[0].x, pair[1].y - pair[0].y);
        let rest = &way[first.saturating_sub(1)..];
        let ahead = heading(rest.get(..2)?);
        let (from, to) = (way[first], rest.windows(2).take_while(|pair| heading(pair) == ahead).last()?[1]);
        let (top, bottom) = if from.y <= to.y { (from, to) } else { (to, from) };
        Some(MineCommand::Mark(Tool::Dig, top.above(), bottom))
    }

    fn dig_for(&self, good: &str) -> Option<MineCommand> {
        let mine = self.mine;
        let mut blocks: Vec<_> = self.visible(good).filter(|&cell| !mine.is_guarded(cell)).collect();
        blocks.sort_by_cached_key(|&cell| {
            cell.y + (cell.x - self.foot.x).abs() * 2 + if mine.is_in_reach(cell) { 0 } else { 25 }
        });
        // The nearest may have no way to it, so now and then another is tried.
        let turn = mine.age as usize / (3 * TURN);
        let is_other_turn = turn % 2 == 1;
        let ore = *blocks.get(if is_other_turn { turn * 7 % blocks.len().clamp(1, 24) } else { 0 })?;
        if !mine.is_in_reach(ore) {
            let way =
                self.way(ore, |cell| cell.reaches(ore) && (cell.x == ore.x || cell.y == ore.y), true)?;
            if let Some(command) = self.tunnel(&way) {
                return Some(command);
            }
        }
        // As much of the vein as one drag can take, with headroom to get at it.
        let vein = blocks.iter().filter(|cell| (cell.x - ore.x).abs() <= 3 && (cell.y - ore.y).abs() <= 1);
        let (from, to) = vein.fold((ore, ore), |(from, to), cell| {
            (Cell::new(from.x.min(cell.x), from.y.min(cell.y)), Cell::new(to.x.max(cell.x), to.y.max(cell.y)))
        });
        let from = if from.y == to.y && from.x != to.x { from.above() } else { from };
        let is_free = from.span(to).all(|cell| !self.is_reserved(cell));
        self.excavate(from, to).filter(|_| is_free).or_else(|| self.excavate(ore, ore))
    }

    fn sink_shaft(&self, bottom: i32) -> Option<MineCommand> {
        let mine = self.mine;
        let is_near = |cell: &Cell| (cell.x - self.foot.x).abs() <= 12;
        let reached = mine.gate.y + i32::from(mine.tally.depth);
        let row = |y| self.foot.moved(-12, y - self.foot.y).span(self.foot.moved(12, y - self.foot.y));
        let open = (self.foot.y..=reached.max(self.foot.y) + 20)
            .rev()
            .find(|&y| row(y).any(|cell| mine.is_joined(cell)))?;
        if open >= bottom
            || self.ordered(Work::Dig).filter(is_near).any(|cell| cell.y >= open + 6 || cell.y >= bottom)
        {
            return None;
        }
        let target = Cell::new(self.foot.x, (open + 14).min(bottom));
        self.tunnel(&self.way(target, |cell| cell.y >= target.y && is_near(&cell), true)?)
    }

    fn follow_hint(&self) -> Option<MineCommand> {
        let mine = self.mine;
        let armed =
            mine.squad().filter(|dwarf| dwarf.damage(self.rules) > 2 * self.rules.colony.damage.0).count();
        let is_welcome = |kind| match kind {
            HintKind::Glint | HintKind::Draught | HintKind::Drip => true,
            HintKind::Knocking => armed >= 2,
            HintKind::Whisper => armed >= 4,
            HintKind::Rumble => armed >= 4 && self.pick >= 2,
            HintKind::Scratching | HintKind::Warmth => false,
        };
        let hints = mine.hints(self.rules).filter(|hint| is_welcome(hint.kind)).map(|hint| hint.at);
        // What has been seen through a crack may still have no way in.
        let lair = mine
            .raiders
            .iter()
            .filter(|enemy| self.rules.raiders[&enemy.kind].champion && mine.ground.is_seen(enemy.body.at));
        let shut = lair.filter_map(|guard| Some(guard.post?.at)).filter(|&at| !mine.is_joined(at));
        let is_near = |at: &Cell| at.y <= self.deepest() && (at.x - self.foot.x).abs() < REACH - 10;
        let mut targets: Vec<_> = hints.chain(shut).filter(is_near).collect();
        // The shaft comes first, or the tunnel would take its place.
        targets.retain(|&at| {
            mine.is_joined(Cell::new(self.foot.x, at.y))
                || at.y < mine.gate.y + i32::from(mine.tally.depth) - 8
        });
        targets.retain(|&at| !mine.orders.contains_key(&(at, Work::Dig)));
        // A shift asks for only so many.
        let is_under_way = |hint: &Hint| mine.orders.contains_key(&(hint.at, Work::Dig));
        let asked = self.aims().find(|(aim, _)| **aim == GoalKind::Discover);
        if asked.is_some_and(|(_, left)| mine.hints(self.rules).filter(is_under_way).count() >= left as usize)
        {
            return None;
        }
        let target = *targets.get(mine.age as usize / TURN % targets.len().max(1))?;
        self.tunnel(&self.way(target, |cell| cell == target, true)?)
    }

    /// Drives the highest gallery that would show new ground, at `top` or under it.
    fn prospect(&self, top: i32) -> Option<MineCommand> {
        let (mine, (apart, length)) = (self.mine, GALLERY);
        let reached = (mine.gate.y + i32::from(mine.tally.depth)).min(self.deepest());
        let rows = || (self.cellar()..=reached).step_by(apart as usize).filter(|&y| y >= top);
        let ends = [length, 2 * length]
            .into_iter()
            .flat_map(|far| rows().flat_map(move |y| [far, -far].map(|x| Cell::new(self.foot.x + x, y))));
        let open =
            ends.filter(|&end| !mine.ground.is_seen(end) && !mine.orders.contains_key(&(end, Work::Dig)));
        let end = open.take(1 + mine.age as usize / (3 * TURN) % 3).last()?;
        self.tunnel(&self.way(end, |cell| cell == end, true)?)
    }
}
