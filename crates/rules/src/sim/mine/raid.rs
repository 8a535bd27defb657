//! Raids: knights from the surface and creatures from below, turn about, each time stronger.

use rand::RngExt;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Cell, LogLine, Mine, MineEvent, TickContext};
use crate::content::mine::MineRules;
use crate::content::units::{Ticks, percent_of};
use crate::sim::rng::pick;

const MAX_WAVE: i32 = 14;
/// Knights arrive this far from the gate. Burrowers start this far across and down from where they break in.
const MARCH: i32 = 34;
const BURROW: i32 = 6;
/// Burrowers break in between so many steps from the hearth.
const ENTRY: (usize, usize) = (16, 50);
/// The warning leaves the furthest dwarf this long to spare, but is never longer than `LONGEST_WARNING`.
const SPARE_TIME: Ticks = Ticks::seconds(20.0);
const LONGEST_WARNING: Ticks = Ticks::seconds(180.0);
/// The raids that come before the surge. They teach, and the next one tests.
const EARLY_RAIDS: i32 = 2;

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct RaidTimer {
    /// How many raids have begun.
    pub raids: u16,
    pub next_in: Ticks,
    /// The time until the raiders give up. It runs only during a raid.
    pub time_left: Ticks,
    pub(super) spawned: u32,
    /// From the warning until the raid is over.
    #[serde(default)]
    approach: Option<RaidApproach>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema)]
struct RaidApproach {
    /// Where the raiders appear, and where they enter the colony.
    from: Cell,
    entry: Cell,
    /// By how much the warning was lengthened. The next raid comes that much sooner.
    delay: Ticks,
    /// The strength that is still to come, and when.
    reserve: u16,
    reserve_in: Ticks,
}

impl RaidTimer {
    pub(super) fn new(rules: &MineRules) -> Self {
        Self { next_in: rules.colony.raids.first + Ticks(1), ..Self::default() }
    }

    /// Whether the next raid comes from below.
    pub fn burrows(&self) -> bool {
        self.raids % 2 == 1
    }

    /// Where the raid that is near or under way enters the colony.
    pub fn entry(&self) -> Option<Cell> {
        self.approach.map(|approach| approach.entry)
    }

    /// The time until the second wave, if one is to come.
    pub fn wave_in(&self) -> Option<Ticks> {
        self.approach.filter(|approach| approach.reserve > 0).map(|approach| approach.reserve_in)
    }
}

impl Mine {
    pub fn is_raided(&self) -> bool {
        self.threat.time_left.is_running()
    }

    pub fn is_raid_near(&self) -> bool {
        !self.is_raided() && self.threat.approach.is_some()
    }

    /// Where a raid is: at its foremost raider in sight, or else where it will come in.
    pub fn raid_front(&self) -> Option<Cell> {
        let raiders = self.raiders.iter().filter(|enemy| enemy.post.is_none()).map(|enemy| enemy.body.at);
        raiders
            .filter(|&at| self.ground.is_seen(at))
            .min_by_key(|at| at.distance(self.hearth))
            .or(self.threat.entry())
    }

    /// The raiders leave, or never come. Guards stay.
    pub(super) fn call_off_raid(&mut self) {
        self.raiders.retain(|raider| raider.post.is_some());
        (self.threat.time_left, self.threat.approach, self.alarm) = (Ticks::ZERO, None, false);
    }

    pub(super) fn tick_raids(&mut self, ctx: &mut TickContext) {
        if self.is_raided() {
            self.press_raid(ctx);
        } else if self.threat.approach.is_none() && self.threat.next_in <= ctx.rules.mine.colony.raids.warning
        {
            self.sight_raid(ctx);
        } else {
            self.threat.next_in.count_down();
            if !self.threat.next_in.is_running() {
                self.begin_raid(ctx);
            }
        }
        self.tick_enemies(ctx);
        self.tick_defences(ctx);
        self.tick_monster(ctx);
        self.remove_slain(ctx);
        self.bury_dead(ctx);
    }

    fn press_raid(&mut self, ctx: &mut TickContext) {
        if let Some(approach) = self.threat.approach.as_mut().filter(|approach| approach.reserve > 0) {
            approach.reserve_in.count_down();
            if !approach.reserve_in.is_running() {
                let (strength, from) = (std::mem::take(&mut approach.reserve), approach.from);
                self.send_wave(strength.into(), from, !self.threat.burrows(), &ctx.rules.mine);
                self.warn(LogLine::new("second_wave", from), ctx);
            }
        }
        let is_beaten =
            self.threat.wave_in().is_none() && self.raiders.iter().all(|raider| raider.post.is_some());
        if (self.threat.time_left.count_down() || is_beaten) && !self.dwarves.is_empty() {
            self.call_off_raid();
            self.tally.raids_repelled = self.tally.raids_repelled.saturating_add(1);
            self.dwarves.iter_mut().for_each(|dwarf| dwarf.notice("victory", &ctx.rules.mine));
            self.record(LogLine::new(
                if is_beaten { "raid_beaten" } else { "raid_left" },
                self.rally_point(),
            ));
            ctx.tell(MineEvent::RaidRepelled);
        }
    }

    /// Settles where the raid will come from, and gives every dwarf time to get home.
    fn sight_raid(&mut self, ctx: &mut TickContext) {
        let (rules, burrows) = (&ctx.rules.mine, self.threat.burrows());
        let pace = &rules.colony.pace;
        let way_home = |from: Cell| {
            let route = self
                .is_joined(from)
                .then(|| self.ground.route((from, self.hearth), pace, |cell| cell == self.hearth, |_| None));
            route.flatten().unwrap_or_default()
        };
        let step =
            |pair: &[Cell]| Some(self.ground.step_time(self.ground.gait(pair[1], pair[0])?, pair[0], pace));
        let routes: Vec<_> = self.dwarves.iter().map(|dwarf| way_home(dwarf.body.at)).collect();
        let longest = routes.iter().map(|route| route.windows(2).filter_map(step).sum()).max().unwrap_or(0);
        let delay = (Ticks(longest) + SPARE_TIME).min(LONGEST_WARNING) - rules.colony.raids.warning;
        let (from, entry) = if burrows {
            let entries = routes
                .iter()
                .filter_map(|route| route.get(ENTRY.0..)?.iter().take(ENTRY.1 - ENTRY.0).next_back());
            let foot = self.ground.landing(self.gate);
            let shaft = Cell::new(foot.x, foot.y.min(self.hearth.y + ENTRY.1 as i32));
            let entry = entries.copied().chain([shaft]).max_by_key(|cell| cell.y).unwrap_or(shaft);
            let side = if entry.x < self.hearth.x { -1 } else { 1 };
            let x = (entry.x + side * BURROW).clamp(1, self.ground.width - 2);
            (Cell::new(x, (entry.y + BURROW).min(self.ground.height - 8)), entry)
        } else {
            let side = if self.rng.random() { 1 } else { -1 };
            (self.ground.surface(self.gate.x + side * MARCH), self.gate)
        };
        self.threat.approach = Some(RaidApproach { from, entry, delay, reserve: 0, reserve_in: Ticks::ZERO });
        self.threat.next_in = self.threat.next_in + delay;
        self.record(LogLine::new(if burrows { "burrowers" } else { "knights" }, entry).bad());
        // Or the warning could be over before it was read.
        self.speed = self.speed.min(1);
        ctx.tell(MineEvent::RaidNear { burrows });
    }

    fn begin_raid(&mut self, ctx: &mut TickContext) {
        let (raids, burrows) = (&ctx.rules.mine.colony.raids, self.threat.burrows());
        let Some(approach) = &mut self.threat.approach else { return };
        let from_depth =
            if burrows { i32::from(self.tally.depth) / raids.depth_per_point.0.max(1) } else { 0 };
        let past = i32::from(self.threat.raids);
        let growth = raids.growth.0 * past + if past >= EARLY_RAIDS { raids.surge.0 } else { 0 };
        let numbers = self.outing.difficulty.rules(ctx.rules).enemy_count.0;
        let strength = percent_of(raids.strength.0 + growth + from_depth, numbers).min(u16::MAX.into());
        let reserve = if strength > raids.splits_above.0 { strength / 2 } else { 0 };
        (approach.reserve, approach.reserve_in) = (reserve as u16, raids.wave_gap);
        let RaidApproach { from, delay, .. } = *approach;
        for cell in [from, from.above()] {
            if burrows && self.can_burrow(cell) && self.ground.is_solid(cell) {
                self.break_block(cell, ctx);
            }
        }
        self.threat.raids = self.threat.raids.saturating_add(1);
        self.send_wave(strength - reserve, from, burrows, &ctx.rules.mine);
        self.threat.next_in = (raids.every - delay).max(raids.warning) + Ticks(1);
        self.threat.time_left = raids.duration + Ticks(1);
        self.speed = self.speed.min(1);
        ctx.tell(MineEvent::RaidBegan { burrows });
    }

    fn send_wave(&mut self, mut strength: i32, from: Cell, burrows: bool, rules: &MineRules) {
        // No one of them is more than half the wave, so the worst kinds come late.
        let (most, raid) = (strength / 2, i32::from(self.threat.raids));
        let away = (from.x - self.gate.x).signum();
        for rank in 0..MAX_WAVE {
            let kinds = rules.raiders.iter().filter(|(_, kind)| {
                kind.burrows == burrows
                    && kind.from_raid.0 <= raid
                    && (1..=strength.min(most)).contains(&kind.spawn_cost.0)
            });
            let Some((id, kind)) = pick(kinds.map(|entry| (entry, entry.1.spawn_cost)), &mut self.rng) else {
                break;
            };
            let at = if burrows { from } else { self.ground.surface(from.x + away * 2 * rank) };
            // They leave the den one by one.
            let wait = if burrows { 40 * rank as u16 } else { 0 };
            self.spawn_enemy(id, at, rules).body.step = (wait, wait);
            strength -= kind.spawn_cost.0;
        }
    }
}
