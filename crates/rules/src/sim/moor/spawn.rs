//! Where knights come from: garrisons, waves by day, patrols at night, horns, and the captain.

use rand::RngExt;

use super::{DayCycle, Knight, KnightDetails, Moor, Phase, TickContext};
use crate::content::moor::{MoorRules, PerDay};
use crate::content::units::{Length, Ticks, percent_of};
use crate::content::{Id, Rules};
use crate::sim::skirmish::{EnemyId, Heading, Point};
use crate::sim::{Event, noise};

const CAMP_RADIUS: Length = Length::tiles(4.0);
/// A horn is heard by every knight this near.
const EARSHOT: Length = Length::tiles(7.0);
/// A circle this wide round the monster lies wholly inside a 640x360 frame.
const IN_VIEW: Length = Length::tiles(6.0);

/// The timedemo's load: one phase, over and over, with a crowd kept round the monster.
#[derive(Debug, Clone, Copy)]
pub struct Horde {
    pub phase: Phase,
    pub knights: u16,
}

impl Moor {
    /// By this day every kind of knight is about but the specialists.
    pub(super) const HORDE_DAY: u32 = 2;

    pub fn start_horde(&mut self, horde: Horde) {
        self.clock = DayCycle::at(Self::HORDE_DAY, horde.phase);
        self.horde = Some(horde);
    }

    pub fn captain(&self, rules: &MoorRules) -> Option<&Knight> {
        self.knights.iter().find(|knight| knight.kind == rules.enemies.captain)
    }

    /// Which of the captains' names this one bears.
    pub fn captain_name(&self, captain: EnemyId, rules: &MoorRules) -> u32 {
        let drawn = noise::hash(self.land.layout.look, captain.0.cast_signed(), 0);
        self.grudge.map_or(drawn, |grudge| grudge.name) % rules.enemies.captain_names.0.unsigned_abs().max(1)
    }

    pub(super) fn spawn_waves(&mut self, ctx: &mut TickContext) {
        let (rules, enemy_rules) = (&ctx.rules.moor, &ctx.rules.moor.enemies);
        if let Some(horde) = self.horde {
            return self.keep_crowd(horde, rules);
        }
        if self.siege.is_some() {
            return;
        }
        let elapsed = self.clock.elapsed;
        match self.clock.phase {
            Phase::Day
                if elapsed >= enemy_rules.first_wave
                    && enemy_rules.wave_every.divides((elapsed - enemy_rules.first_wave).0) =>
            {
                let count = self.spawn_count(enemy_rules.wave, ctx.rules) + self.extra_knights(ctx.rules);
                // They come in two bands, from opposite sides.
                let side = self.any_heading();
                for (side, band) in [(side, count / 2), (-side, count - count / 2)] {
                    self.spawn_group(self.spawn_point(side, rules), None, band, Ticks::ZERO, rules);
                }
            }
            Phase::Night
                if elapsed == enemy_rules.captain_after && self.is_captains_night(self.clock.day, rules) =>
            {
                let from = self.any_spawn_point(rules);
                self.make_room(1, rules);
                self.spawn_group(
                    from,
                    Some(&enemy_rules.captain),
                    enemy_rules.captain_escort.0,
                    enemy_rules.rally,
                    rules,
                );
                ctx.events.push(Event::CaptainArrived);
            }
            Phase::Night if enemy_rules.patrol_every.divides(elapsed.0) => {
                let from = self.any_spawn_point(rules);
                self.spawn_group(
                    from,
                    Some(&enemy_rules.patrol_leader),
                    self.spawn_count(enemy_rules.patrol, ctx.rules),
                    Ticks::ZERO,
                    rules,
                );
            }
            _ => {}
        }
    }

    /// How many more come in each of today's waves, for the kills that the night fell short by.
    pub fn extra_knights(&self, rules: &Rules) -> i32 {
        let quota = &rules.moor.enemies.quota;
        let wanted =
            quota.kills.on(self.clock.day.saturating_sub(u32::from(self.clock.phase == Phase::Day))).max(1);
        let extra =
            quota.extra_knights.0 * self.tally.kills_owed.min(wanted.unsigned_abs()).cast_signed() / wanted;
        percent_of(extra, self.outing.difficulty.rules(rules).enemy_count.0)
    }

    pub(super) fn is_captains_night(&self, day: u32, rules: &MoorRules) -> bool {
        (self.grudge.is_some() || day.is_multiple_of(rules.enemies.captain_every.0.unsigned_abs()))
            && self.captain(rules).is_none()
            && self.mission(rules).is_none_or(|mission| !mission.plan.has_duel())
    }

    pub(super) fn spawn_count(&self, rising: PerDay, rules: &Rules) -> i32 {
        let share = self.mission(&rules.moor).map_or(100, |mission| mission.plan.knights.0);
        let tenths = percent_of(
            percent_of(rising.on(self.clock.day) * 10, share),
            self.outing.difficulty.rules(rules).enemy_count.0,
        );
        ((tenths + 5) / 10).min(rules.moor.enemies.max_knights.0)
    }

    /// Open ground just out of sight, as near to `side` as there is any.
    fn spawn_point(&self, side: Heading, rules: &MoorRules) -> Point {
        let spots = (0..12)
            .map(|step| self.monster.body.at + side.rotated(step * 30).times(rules.enemies.spawn_distance));
        spots.into_iter().find(|&spot| self.land.field.is_open(spot)).unwrap_or(self.land.layout.start)
    }

    pub(super) fn any_spawn_point(&mut self, rules: &MoorRules) -> Point {
        let side = self.any_heading();
        self.spawn_point(side, rules)
    }

    pub(super) fn any_heading(&mut self) -> Heading {
        Heading::from_degrees(self.rng.random_range(0..360))
    }

    fn any_kind<'a>(&mut self, rules: &'a MoorRules) -> Option<&'a Id> {
        let weights = rules.knights.keys().map(|id| self.weight_of(id, self.clock.day, rules));
        // Not `rng::pick`, which draws a wider number and so would change what every seed spawns.
        let total: i32 = weights.sum();
        let mut roll = self.rng.random_range(0..total.max(1));
        rules.knights.keys().find(|id| {
            roll -= self.weight_of(id, self.clock.day, rules);
            roll < 0
        })
    }

    /// A siege always has room for the Marshal.
    pub(super) fn max_knights(&self, rules: &MoorRules) -> usize {
        let most = rules.enemies.max_knights.0;
        self.siege.as_ref().map_or(most, |_| most.min(rules.siege.max_knights.0).max(1)) as usize
    }

    /// Sends away those who are furthest off, champions last, until `count` more can come.
    pub(super) fn make_room(&mut self, count: usize, rules: &MoorRules) {
        while self.knights.len() + count > self.max_knights(rules) {
            let distance = |index: &usize| {
                let knight = &self.knights[*index];
                (!knight.of(rules).champion, knight.body.at.distance_squared(self.monster.body.at))
            };
            let Some(furthest) = (0..self.knights.len()).max_by_key(distance) else { return };
            self.knights.remove(furthest);
        }
    }

    pub fn spawn(&mut self, kind: &Id, near: Point, rules: &MoorRules) -> Option<&mut Knight> {
        let is_room = self.knights.len() < self.max_knights(rules);
        let at = self.land.field.nearest_open(near).filter(|_| is_room)?;
        self.knights_spawned = self.knights_spawned.checked_add(1)?;
        let (facing, stats) = (self.any_heading(), &rules.knights[kind]);
        let details = KnightDetails {
            has_torch: stats.traits.torch.is_some(),
            home: at,
            is_fixed: stats.traits.object,
            ..KnightDetails::default()
        };
        let mut knight = Knight::new(EnemyId(self.knights_spawned), (kind, stats), at, facing, details);
        knight.body.health = self.full_health(&knight, rules);
        self.knights.push(knight);
        self.knights.last_mut()
    }

    /// Sends a leader, if any, and `followers` of any kind after the monster.
    pub(super) fn spawn_group(
        &mut self,
        from: Point,
        leader: Option<&Id>,
        followers: i32,
        rallied: Ticks,
        rules: &MoorRules,
    ) {
        for place in i32::from(leader.is_none())..=followers {
            let Some(kind) = leader.filter(|_| place == 0).or_else(|| self.any_kind(rules)) else { return };
            let at = from + self.any_heading().times(Length::tiles(0.6));
            if let Some(knight) = self.spawn(kind, at, rules) {
                (knight.is_alerted, knight.details.rallied) = (true, rallied);
            }
        }
    }

    pub(super) fn answer_horn(&mut self, horn: Point, kind: Option<&Id>, knights: i32, rules: &MoorRules) {
        for knight in self.knights.iter_mut().filter(|knight| knight.body.at.is_within(EARSHOT, horn)) {
            (knight.is_alerted, knight.details.rallied) = (true, rules.enemies.rally);
        }
        let from = self.spawn_point(self.monster.body.at.heading_to(horn), rules);
        let kind = kind.filter(|&kind| rules.knights.contains_key(kind));
        (0..knights)
            .for_each(|_| self.spawn_group(from, kind, kind.is_none().into(), rules.enemies.rally, rules));
    }

    /// Brings each camp up to strength. After the first morning, not while the monster is there to see it.
    pub(super) fn fill_garrisons(&mut self, all_rules: &Rules) {
        let (rules, monster) = (&all_rules.moor, self.monster.body.at);
        let is_watched = |at: Point| at.is_within(rules.enemies.spawn_distance + CAMP_RADIUS, monster);
        self.knights.retain(|knight| is_watched(knight.body.at) || knight.of(rules).champion);
        let is_first = self.knights_spawned == 0;
        for camp in self.land.layout.camps.clone().into_iter().filter(|&camp| is_first || !is_watched(camp)) {
            // The camp in the opening view is weakly held, to be the first one raided.
            let strength =
                self.spawn_count(rules.enemies.garrison, all_rules) / if is_watched(camp) { 2 } else { 1 };
            for _ in 0..strength {
                let Some(kind) = self.any_kind(rules) else { return };
                let at = camp + self.any_heading().times(Length::tiles(1.3));
                self.spawn(kind, at, rules);
            }
        }
    }

    fn keep_crowd(&mut self, horde: Horde, rules: &MoorRules) {
        let monster = self.monster.body.at;
        self.knights.retain(|knight| knight.body.at.is_within(IN_VIEW, monster));
        for _ in self.knights.len()..horde.knights.into() {
            let Some(kind) = self.any_kind(rules) else { return };
            let distance = IN_VIEW.percent(self.rng.random_range(45..90));
            let at = monster + self.any_heading().times(distance);
            if let Some(knight) = self.spawn(kind, at, rules) {
                knight.is_alerted = true;
            }
        }
    }
}
