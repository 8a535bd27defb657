//! A discovery from its first hint to its reward.

use rand::seq::IteratorRandom;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::sight::SightMask;
use super::{Cell, Danger, DangerKind, Dwarf, Job, LogLine, Mine, MineEvent, Task, TickContext, Work};
use crate::content::mine::{
    Building, DiscoveryKind, HintKind, LARGEST_STAMP, MineRules, StampPart, StrikeKind,
};
use crate::content::units::Ticks;
use crate::content::{Id, Phrase, id_of, phrase};

/// The time from finding something to its first strike.
const GRACE: Ticks = Ticks::seconds(3.0);
/// Pointing this near a hint or a prop describes it.
const POINTING_SLACK: i32 = 2;

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Discovery {
    pub kind: Id,
    /// The top left of its stamp.
    pub corner: Cell,
    /// Where its hint shows.
    pub entrance: Cell,
    pub stage: DiscoveryStage,
    /// The ids of those that live.
    pub guards: Vec<u32>,
    /// A dwarf has opened its prop, and it is about to be claimed.
    is_opened: bool,
    strikes_made: u8,
    strike_in: Ticks,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum DiscoveryStage {
    Hidden,
    Hinted,
    Found,
    Claimed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hint {
    pub at: Cell,
    pub kind: HintKind,
}

/// What the campaign has not yet been told of.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize, JsonSchema)]
pub(in crate::sim) struct NewFinds {
    pub captives: u8,
    pub crypt_ways: u8,
}

impl Discovery {
    pub(super) fn new(kind: Id, corner: Cell) -> Self {
        let (stage, guards) = (DiscoveryStage::Hidden, Vec::new());
        Self {
            kind,
            corner,
            entrance: corner,
            stage,
            guards,
            is_opened: false,
            strikes_made: 0,
            strike_in: GRACE,
        }
    }

    /// The bottom right of its stamp.
    pub fn last_cell(&self, kind: &DiscoveryKind) -> Cell {
        self.corner.moved(kind.size().0 - 1, kind.size().1 - 1)
    }

    /// The bottom right of the largest stamp that it could have. Most tests end here, without its rules.
    fn bound(&self) -> Cell {
        self.corner.moved(LARGEST_STAMP.0 as i32, LARGEST_STAMP.1 as i32)
    }

    fn covers(&self, cell: Cell, kind: &DiscoveryKind) -> bool {
        cell.is_within(self.corner, self.last_cell(kind))
    }

    pub(super) fn parts<'r>(
        &self,
        kind: &'r DiscoveryKind,
    ) -> impl Iterator<Item = (Cell, &'r StampPart)> + use<'r> {
        let corner = self.corner;
        corner
            .span(self.last_cell(kind))
            .map(move |cell| (cell, kind.part(cell.x - corner.x, cell.y - corner.y)))
    }

    /// The bottom left of its prop.
    pub fn prop_cell(&self, kind: &DiscoveryKind) -> Option<Cell> {
        kind.prop_place().map(|(x, y)| self.corner.moved(x, y))
    }

    /// From the nearest cell of its stamp, with a diagonal counting as little more than a side.
    fn distance(&self, cell: Cell, kind: &DiscoveryKind) -> i32 {
        let last = self.last_cell(kind);
        let across = (self.corner.x - cell.x).max(cell.x - last.x).max(0);
        let down = (self.corner.y - cell.y).max(cell.y - last.y).max(0);
        across.max(down) + across.min(down) / 2
    }
}

impl Mine {
    fn discoveries_from<'a>(
        &'a self,
        stage: DiscoveryStage,
        rules: &'a MineRules,
    ) -> impl Iterator<Item = (&'a Discovery, &'a DiscoveryKind)> {
        let reached = self.discoveries.iter().filter(move |discovery| discovery.stage >= stage);
        reached.map(|discovery| (discovery, &rules.discoveries[&discovery.kind]))
    }

    /// How many have been found.
    pub fn discovered(&self) -> usize {
        self.discoveries.iter().filter(|discovery| discovery.stage >= DiscoveryStage::Found).count()
    }

    /// Whether a discovery has unlocked this building.
    pub fn is_taught(&self, building: Building, rules: &MineRules) -> bool {
        self.discoveries_from(DiscoveryStage::Claimed, rules)
            .any(|(_, kind)| kind.unlocks.contains(&building))
    }

    pub(in crate::sim) fn crypt_ways(&self, rules: &MineRules) -> usize {
        self.discoveries_from(DiscoveryStage::Claimed, rules).filter(|(_, kind)| kind.opens_crypt).count()
    }

    pub(in crate::sim) fn take_new_finds(&mut self) -> NewFinds {
        std::mem::take(&mut self.new_finds)
    }

    pub fn hints<'a>(&'a self, rules: &'a MineRules) -> impl Iterator<Item = Hint> {
        self.discoveries_from(DiscoveryStage::Hinted, rules)
            .filter(|(discovery, _)| discovery.stage == DiscoveryStage::Hinted)
            .map(|(discovery, kind)| Hint { at: discovery.entrance, kind: kind.hint })
    }

    /// The props that have been found: the bottom left of each, its discovery, and whether it has been opened.
    pub fn props<'a>(
        &'a self,
        rules: &'a MineRules,
    ) -> impl Iterator<Item = (Cell, &'a DiscoveryKind, bool)> {
        self.discoveries_from(DiscoveryStage::Found, rules).filter_map(|(discovery, kind)| {
            Some((discovery.prop_cell(kind)?, kind, discovery.stage == DiscoveryStage::Claimed))
        })
    }

    /// The unopened prop at or beside `cell`, and whether it is guarded.
    pub(super) fn prop_near(&self, cell: Cell, rules: &MineRules) -> Option<(Cell, bool)> {
        self.discoveries_from(DiscoveryStage::Found, rules).find_map(|(discovery, kind)| {
            let at = discovery.prop_cell(kind).filter(|_| discovery.stage == DiscoveryStage::Found)?;
            cell.is_within(at.moved(0, -2), at.moved(1, 0)).then_some((at, !discovery.guards.is_empty()))
        })
    }

    /// The text key that describes the hint or the prop at `cell`.
    pub fn describe_find(&self, cell: Cell, rules: &MineRules) -> Option<Phrase> {
        self.discoveries_from(DiscoveryStage::Hinted, rules).find_map(|(discovery, kind)| {
            let is_near = |at: Cell| at.above().distance(cell) <= POINTING_SLACK;
            match discovery.stage {
                DiscoveryStage::Hinted => {
                    is_near(discovery.entrance).then(|| phrase!("mine.log.hint.{}", id_of(kind.hint)))
                }
                DiscoveryStage::Found => discovery
                    .prop_cell(kind)
                    .filter(|&at| is_near(at))
                    .map(|_| phrase!("mine.discovery.{}.detail", discovery.kind)),
                _ => None,
            }
        })
    }

    /// Whether this block is ore that a discovery's guards must be beaten for, be they awake or not.
    pub fn is_guarded_ore(&self, cell: Cell, rules: &MineRules) -> bool {
        self.ground.kind(cell).is_some_and(|block| block.ore)
            && self
                .discoveries
                .iter()
                .filter(|discovery| cell.is_within(discovery.corner, discovery.bound()))
                .any(|discovery| {
                    let kind = &rules.discoveries[&discovery.kind];
                    let is_waiting =
                        discovery.stage < DiscoveryStage::Found && kind.has_guards() && !kind.ambush;
                    let part = kind.part(cell.x - discovery.corner.x, cell.y - discovery.corner.y);
                    matches!(part, StampPart::Block(_)) && (is_waiting || !discovery.guards.is_empty())
                })
    }

    /// Finds whatever has an open cell in sight.
    pub(super) fn spot_discoveries(&mut self, in_sight: &SightMask, ctx: &mut TickContext) {
        for index in 0..self.discoveries.len() {
            let discovery = &self.discoveries[index];
            if discovery.stage >= DiscoveryStage::Found
                || !in_sight.overlaps(discovery.corner, discovery.bound())
            {
                continue;
            }
            let kind = &ctx.rules.mine.discoveries[&discovery.kind];
            if discovery.parts(kind).any(|(cell, part)| !part.is_solid() && in_sight.has(cell)) {
                self.discover(index, kind, ctx);
            }
        }
    }

    fn discover(&mut self, index: usize, kind: &DiscoveryKind, ctx: &mut TickContext) {
        self.discoveries[index].stage = DiscoveryStage::Found;
        let discovery = self.discoveries[index].clone();
        for (cell, part) in discovery.parts(kind) {
            self.ground.reveal(cell);
            if kind.unsound && !part.is_solid() {
                self.ground.change(cell, |block| block.mark_dug());
                self.disturbed.push(cell);
            }
            if let &StampPart::Building(building) = part
                && cell.footprint(self.ground.size_of(building)).all(|cell| self.ground.is_vacant(cell))
            {
                self.install(cell, building);
            }
        }
        self.is_reach_stale = true;
        let line = LogLine::new("found", discovery.entrance).about(&phrase!("discovery.{}", discovery.kind));
        self.record(line);
        if !kind.ambush {
            self.wake_guards(index, kind, &ctx.rules.mine);
        }
        ctx.tell(MineEvent::Discovered { at: discovery.entrance, kind: discovery.kind });
    }

    fn wake_guards(&mut self, index: usize, kind: &DiscoveryKind, rules: &MineRules) {
        for (cell, part) in self.discoveries[index].parts(kind) {
            if let StampPart::Guard(guard) = part
                && self.ground.has_room(cell)
            {
                // It keeps to about its own room, so that a shaft nearby stays safe.
                let id = self.spawn_guard(guard, cell, kind.size().0 / 2 + 3, rules);
                self.discoveries[index].guards.push(id);
                self.speed = self.speed.min(1);
            }
        }
    }

    /// Lets `elapsed` pass for each discovery.
    pub(super) fn tick_discoveries(&mut self, elapsed: Ticks, ctx: &mut TickContext) {
        let rules = &ctx.rules.mine;
        if !self.has_buried {
            self.bury_discoveries(rules);
            self.mark_occupants(rules);
        }
        for index in 0..self.discoveries.len() {
            let Self { discoveries, raiders, dwarves, .. } = self;
            let discovery = &mut discoveries[index];
            let kind = &rules.discoveries[&discovery.kind];
            discovery.guards.retain(|&id| raiders.iter().any(|enemy| enemy.id == id));
            let (stage, is_guarded) = (discovery.stage, !discovery.guards.is_empty());
            let senses =
                |dwarf: &Dwarf| discovery.distance(dwarf.body.at, kind) <= rules.hazards.hint_range.0;
            match (stage, discovery.prop_cell(kind)) {
                (DiscoveryStage::Hidden, _) if dwarves.iter().any(senses) => self.give_hint(index, ctx),
                (DiscoveryStage::Found, _) if discovery.is_opened => self.claim(index, ctx),
                (DiscoveryStage::Found, _) if is_guarded || kind.ambush => {}
                (DiscoveryStage::Found, Some(prop)) => self.send_searcher(prop),
                (DiscoveryStage::Found, None) => self.claim(index, ctx),
                _ => {}
            }
            if is_guarded || stage == DiscoveryStage::Found && !kind.has_guards() {
                self.tick_strikes(index, elapsed, kind, ctx);
            }
        }
    }

    fn give_hint(&mut self, index: usize, ctx: &mut TickContext) {
        let discovery = &mut self.discoveries[index];
        discovery.stage = DiscoveryStage::Hinted;
        let (at, kind) = (discovery.entrance, ctx.rules.mine.discoveries[&discovery.kind].hint);
        self.record(LogLine::new(&phrase!("hint.{}", id_of(kind)), at));
        ctx.tell(MineEvent::Hinted { at, kind });
    }

    fn send_searcher(&mut self, prop: Cell) {
        let task = Task::Search(prop);
        if self.alarm
            || !self.is_in_reach(prop)
            || self.dwarves.iter().any(|dwarf| dwarf.task() == Some(&task))
        {
            return;
        }
        let can_be_spared = |dwarf: &&mut Dwarf| {
            dwarf.job.as_ref().is_none_or(|job| {
                !job.is_direct && matches!(job.task, Task::Order((_, Work::Dig)) | Task::Gather(_))
            })
        };
        let spare = self.dwarves.iter_mut().filter(can_be_spared);
        if let Some(dwarf) = spare.min_by_key(|dwarf| dwarf.body.at.distance(prop)) {
            dwarf.start_job(Job::new(task));
        }
    }

    /// The claim comes later, as captives cannot join while the dwarves are being moved.
    pub(super) fn open_prop(&mut self, prop: Cell, rules: &MineRules) {
        for discovery in &mut self.discoveries {
            discovery.is_opened |= discovery.prop_cell(&rules.discoveries[&discovery.kind]) == Some(prop);
        }
    }

    fn claim(&mut self, index: usize, ctx: &mut TickContext) {
        let (rules, discovery) = (&ctx.rules.mine, &mut self.discoveries[index]);
        discovery.stage = DiscoveryStage::Claimed;
        let (id, kind) = (discovery.kind.clone(), &rules.discoveries[&discovery.kind]);
        let at = discovery.prop_cell(kind).unwrap_or(discovery.entrance);
        self.record(LogLine::new(&phrase!("claimed.{id}"), at));
        self.produce(at, &kind.loot);
        self.new_finds.crypt_ways = self.new_finds.crypt_ways.saturating_add(kind.opens_crypt.into());
        for _ in 0..kind.captives.0 {
            if let Some(name) = self.add_dwarf(at, rules) {
                self.new_finds.captives = self.new_finds.captives.saturating_add(1);
                ctx.tell(MineEvent::Arrived { name });
            }
        }
        if kind.charts.0 > 0 {
            self.reveal_around(at, kind.charts.0);
            for other in 0..self.discoveries.len() {
                let Discovery { stage, entrance, .. } = self.discoveries[other];
                if stage == DiscoveryStage::Hidden && entrance.distance(at) <= 2 * kind.charts.0 {
                    self.give_hint(other, ctx);
                }
            }
        }
        if kind.ambush {
            self.wake_guards(index, kind, rules);
        }
        ctx.tell(MineEvent::Claimed { at, kind: id });
    }

    fn tick_strikes(&mut self, index: usize, elapsed: Ticks, kind: &DiscoveryKind, ctx: &mut TickContext) {
        let discovery = &mut self.discoveries[index];
        discovery.strike_in = discovery.strike_in - elapsed;
        if kind.strikes.is_empty() || discovery.strike_in.is_running() {
            return;
        }
        let bodies = self
            .dwarves
            .iter()
            .map(|dwarf| &dwarf.body)
            .chain(self.monster.visit.iter().map(|visit| &visit.body));
        let inside = bodies.map(|body| body.at).filter(|&at| discovery.covers(at, kind));
        let Some(target) = inside.choose_stable(&mut self.rng) else { return };
        let turn = usize::from(discovery.strikes_made) % kind.strikes.len();
        let strike = &kind.strikes[turn];
        (discovery.strikes_made, discovery.strike_in) = ((turn + 1) as u8, strike.warning + strike.rest);
        let mut striker = self.raiders.iter_mut().find(|enemy| discovery.guards.first() == Some(&enemy.id));
        if let Some(enemy) = &mut striker {
            enemy.body.face(target);
            enemy.body.stand_for(strike.warning);
            enemy.attack_time = Ticks::ZERO;
        }
        let (by, origin) = striker.map_or((None, target), |enemy| (Some(enemy.id), enemy.body.at));
        let reach = strike.reach.0;
        let ahead = if target.x < origin.x { (reach, 0) } else { (0, reach) };
        let (kind, foot, (left, right), height) = match strike.kind {
            StrikeKind::Rockfall => (DangerKind::Rockfall, target, (reach, reach), 8),
            StrikeKind::Darts => (DangerKind::Darts, target, (reach, reach), 2),
            StrikeKind::Quake => (DangerKind::Quake, origin, (reach, reach), 1),
            StrikeKind::Beam => (DangerKind::Beam, origin, ahead, 2),
        };
        // Rock stops it.
        let extent = |(x, y): (i32, i32), most: i32| {
            (1..=most).take_while(|step| !self.ground.is_solid(foot.moved(x * step, y * step))).count() as i32
        };
        let from = foot.moved(-extent((-1, 0), left), -extent((0, -1), height - 1));
        let danger = Danger::new(kind, from, foot.moved(extent((1, 0), right), 0), strike.warning);
        self.signal(Danger { damage: strike.damage, by, ..danger }, ctx);
    }
}
