//! Where knights come from: garrisons, waves by day, patrols at night, horns, and the captain.

use rand::RngExt;

use super::{Clock, Knight, KnightMind, Moor, Phase, Turn};
use crate::content::moor::{MoorRules, Rising};
use crate::content::units::{Length, Ticks, percent_of};
use crate::content::{Id, Rules};
use crate::sim::skirmish::{FoeId, Heading, Point};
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
    /// By this day every kind of knight is about.
    pub(super) const HORDE_DAY: u32 = 2;

    pub fn loose_horde(&mut self, horde: Horde) {
        self.clock = Clock::at(Self::HORDE_DAY, horde.phase);
        self.horde = Some(horde);
    }

    pub fn captain(&self, rules: &MoorRules) -> Option<&Knight> {
        self.knights.iter().find(|knight| knight.kind == rules.host.captain)
    }

    /// Which of the captains' names this one bears.
    pub fn captain_name(&self, captain: FoeId, rules: &MoorRules) -> u32 {
        let drawn = noise::hash(self.land.layout.look, captain.0.cast_signed(), 0);
        self.grudge.map_or(drawn, |grudge| grudge.name) % rules.host.captain_names.0.unsigned_abs().max(1)
    }

    pub(super) fn muster(&mut self, turn: &mut Turn) {
        let (rules, host) = (turn.rules, &turn.rules.host);
        if let Some(horde) = self.horde {
            return self.keep_crowd(horde, rules);
        }
        if let Some(siege) = self.siege {
            return self.press_siege(siege, turn);
        }
        let elapsed = self.clock.elapsed;
        match self.clock.phase {
            Phase::Day
                if elapsed >= host.first_wave && host.wave_every.divides((elapsed - host.first_wave).0) =>
            {
                let (count, turned) = (self.numbers(host.wave, turn.all), self.dice.random_range(0..360));
                for index in 0..count {
                    let from = self.way_in(Heading::from_degrees(turned + index * 360 / count), rules);
                    self.send_party(from, None, 1, Ticks::ZERO, rules);
                }
            }
            Phase::Night if elapsed == host.captain_after && self.is_captains_night(rules) => {
                let from = self.any_way_in(rules);
                self.make_room(1, rules);
                self.send_party(from, Some(&host.captain), host.captain_escort.0, host.rally, rules);
                turn.events.push(Event::CaptainArrived);
            }
            Phase::Night if host.patrol_every.divides(elapsed.0) => {
                let from = self.any_way_in(rules);
                self.send_party(
                    from,
                    Some(&host.patrol_leader),
                    self.numbers(host.patrol, turn.all),
                    Ticks::ZERO,
                    rules,
                );
            }
            _ => {}
        }
    }

    fn is_captains_night(&self, rules: &MoorRules) -> bool {
        (self.grudge.is_some() || self.clock.day.is_multiple_of(rules.host.captain_every.0.unsigned_abs()))
            && self.captain(rules).is_none()
    }

    pub(super) fn numbers(&self, rising: Rising, rules: &Rules) -> i32 {
        let tenths =
            percent_of(rising.on(self.clock.day) * 10, self.outing.difficulty.rules(rules).numbers.0);
        ((tenths + 5) / 10).min(rules.moor.host.most_knights.0)
    }

    /// Open ground just out of sight, as near to `side` as there is any.
    fn way_in(&self, side: Heading, rules: &MoorRules) -> Point {
        let spots =
            (0..12).map(|step| self.monster.body.at + side.rotated(step * 30).times(rules.host.arrive_from));
        spots.into_iter().find(|&spot| self.land.field.is_open(spot)).unwrap_or(self.land.layout.start)
    }

    pub(super) fn any_way_in(&mut self, rules: &MoorRules) -> Point {
        let side = self.any_heading();
        self.way_in(side, rules)
    }

    pub(super) fn any_heading(&mut self) -> Heading {
        Heading::from_degrees(self.dice.random_range(0..360))
    }

    fn any_kind<'a>(&mut self, rules: &'a MoorRules) -> Option<&'a Id> {
        let weights = rules.knights.iter().map(|(id, kind)| (id, kind.traits.weight_on(self.clock.day)));
        // Not `dice::pick`, which draws a wider number and so would change what every seed musters.
        let total: i32 = weights.clone().map(|(_, weight)| weight).sum();
        let mut roll = self.dice.random_range(0..total.max(1));
        weights.into_iter().find_map(|(id, weight)| {
            roll -= weight;
            (roll < 0).then_some(id)
        })
    }

    /// A siege always has room for the Marshal.
    pub(super) fn most_knights(&self, rules: &MoorRules) -> usize {
        let most = rules.host.most_knights.0;
        self.siege.map_or(most, |_| most.min(rules.siege.most_knights.0).max(1)) as usize
    }

    /// Sends away those who are furthest off, until `count` more can come.
    pub(super) fn make_room(&mut self, count: usize, rules: &MoorRules) {
        while self.knights.len() + count > self.most_knights(rules) {
            let distance =
                |index: &usize| self.knights[*index].body.at.distance_squared(self.monster.body.at);
            let Some(furthest) = (0..self.knights.len()).max_by_key(distance) else { return };
            self.knights.remove(furthest);
        }
    }

    pub fn enlist(&mut self, kind: &Id, near: Point, rules: &MoorRules) -> Option<&mut Knight> {
        let is_room = self.knights.len() < self.most_knights(rules);
        let at = self.land.field.nearest_open(near).filter(|_| is_room)?;
        self.knights_mustered = self.knights_mustered.checked_add(1)?;
        let (facing, stats) = (self.any_heading(), &rules.knights[kind]);
        let mind = KnightMind { has_torch: stats.traits.torch.is_some(), post: at, ..KnightMind::default() };
        let mut knight = Knight::new(FoeId(self.knights_mustered), (kind, stats), at, facing, mind);
        knight.body.health = self.full_health(&knight, rules);
        self.knights.push(knight);
        self.knights.last_mut()
    }

    /// Sends a leader, if any, and `followers` of any kind after the monster.
    pub(super) fn send_party(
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
            if let Some(knight) = self.enlist(kind, at, rules) {
                (knight.hunting, knight.mind.rallied) = (true, rallied);
            }
        }
    }

    pub(super) fn answer_horn(&mut self, horn: Point, knights: i32, rules: &MoorRules) {
        for knight in self.knights.iter_mut().filter(|knight| knight.body.at.is_within(EARSHOT, horn)) {
            (knight.hunting, knight.mind.rallied) = (true, rules.host.rally);
        }
        let from = self.way_in(self.monster.body.at.heading_to(horn), rules);
        self.send_party(from, None, knights, rules.host.rally, rules);
    }

    /// Brings each camp up to strength. After the first morning, not while the monster is there to see it.
    pub(super) fn fill_garrisons(&mut self, all: &Rules) {
        let (rules, monster) = (&all.moor, self.monster.body.at);
        let is_watched = |at: Point| at.is_within(rules.host.arrive_from + CAMP_RADIUS, monster);
        self.knights.retain(|knight| is_watched(knight.body.at) || knight.kind == rules.host.captain);
        let is_first = self.knights_mustered == 0;
        for camp in self.land.layout.camps.clone().into_iter().filter(|&camp| is_first || !is_watched(camp)) {
            // The camp in the opening view is weakly held, to be the first one raided.
            let strength = self.numbers(rules.host.garrison, all) / if is_watched(camp) { 2 } else { 1 };
            for _ in 0..strength {
                let Some(kind) = self.any_kind(rules) else { return };
                let at = camp + self.any_heading().times(Length::tiles(1.3));
                self.enlist(kind, at, rules);
            }
        }
    }

    fn keep_crowd(&mut self, horde: Horde, rules: &MoorRules) {
        let monster = self.monster.body.at;
        self.knights.retain(|knight| knight.body.at.is_within(IN_VIEW, monster));
        for _ in self.knights.len()..horde.knights.into() {
            let Some(kind) = self.any_kind(rules) else { return };
            let distance = IN_VIEW.percent(self.dice.random_range(45..90));
            let at = monster + self.any_heading().times(distance);
            if let Some(knight) = self.enlist(kind, at, rules) {
                knight.hunting = true;
            }
        }
    }
}
