//! Who lives in a level, and how newcomers arrive.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::ailments::Ailments;
use super::creature::CreatureMind;
use super::level::centre_of;
use super::{Creature, Crypt, Floor, Origin, Turn};
use crate::content::Id;
use crate::content::crypt::CryptRules;
use crate::content::units::{Length, Ticks, percent_of};
use crate::sim::dice::{happens, pick};
use crate::sim::skirmish::{FoeId, Heading, Point};
use crate::sim::{Dice, Event};

/// The deepest room's creatures are this many levels above the first room's.
const LEVELS_ACROSS: u32 = 2;

impl Floor {
    /// Fills each room but the first with a pack of two kinds. An elite leads those in `guarded`.
    pub(super) fn populate(
        &mut self,
        has_boss: bool,
        guarded: &[usize],
        numbers: i32,
        rules: &CryptRules,
        dice: &mut Dice,
    ) {
        let (theme, lair) = (self.level.theme.clone(), self.level.lair);
        let deepest = self.level.rooms[lair].depth.max(1);
        for (index, room) in self.level.rooms.clone().into_iter().enumerate().skip(1) {
            let level = self.rank + (room.depth * LEVELS_ACROSS / deepest) as i32;
            let spots: Vec<_> =
                room.free.iter().rev().map(|&tile| centre_of(tile)).filter(|&at| self.is_clear(at)).collect();
            if has_boss && index == lair {
                self.spawn(rules.boss(&theme), centre_of(room.centre), level, Origin::Dweller, rules);
                continue;
            }
            let kinds = [(); 2].map(|()| pick(rules.dwellers(&theme), dice));
            let mut bulk = percent_of(spots.len() as i32 * rules.host.density.0, numbers);
            // The rooms beside the way in are where the game is learnt.
            let is_gentle = room.depth <= 1;
            bulk /= if is_gentle { 2 } else { 1 };
            let mut is_led = guarded.contains(&index) || happens(rules.host.elite_chance, dice) && !is_gentle;
            for (at, kind) in spots.into_iter().zip(kinds.into_iter().flatten().cycle()) {
                let creature = self.spawn(kind, at, level, Origin::Dweller, rules);
                creature.body.facing = Heading::from_degrees(dice.random_range(0..360));
                if std::mem::take(&mut is_led)
                    && let Some(elite) = rules.host.elites.iter().choose(dice)
                {
                    creature.promote(elite);
                }
                bulk -= rules.creatures[kind].traits.bulk.0.max(10);
                if bulk <= 0 {
                    break;
                }
            }
        }
    }

    /// Whether a creature can stand here without being inside something, or hurt by it.
    fn is_clear(&self, at: Point) -> bool {
        self.fixtures.iter().all(|fixture| !fixture.at.is_within(Length::tiles(0.9), at))
            && self.piles.iter().all(|pile| centre_of(pile.tile) != at)
    }

    pub(super) fn spawn(
        &mut self,
        kind: &Id,
        at: Point,
        level: i32,
        origin: Origin,
        rules: &CryptRules,
    ) -> &mut Creature {
        let mind = CreatureMind {
            level,
            origin,
            elite: None,
            most_health: rules.creatures[kind].health.0,
            enraged: false,
            ailments: Ailments::default(),
            post: at,
            trail: at,
            patience: Ticks::ZERO,
        };
        self.spawned = self.spawned.saturating_add(1);
        let mut creature =
            Creature::new(FoeId(self.spawned), (kind, &rules.creatures[kind]), at, Heading::TO_VIEWER, mind);
        creature.scale_health(100 + percent_of(rules.host.health_per_level.0 * 100, level.saturating_sub(1)));
        self.creatures.push(creature);
        self.creatures.last_mut().expect("one was just added")
    }
}

impl Crypt {
    /// Raises `count` creatures up to `distance` from `centre`: of one kind, or of any that live here.
    pub(super) fn summon(
        &mut self,
        kind: Option<&Id>,
        count: i32,
        centre: Point,
        distance: Length,
        turn: &mut Turn,
    ) {
        let rules = turn.rules;
        let alive = self
            .floor
            .creatures
            .iter()
            .filter(|creature| creature.mind.origin == Origin::Summoned && creature.hunting);
        let theme = rules.themes.get_or_first(&self.floor.level.theme).0;
        for _ in 0..count.min(rules.host.most_summoned.0 - alive.count() as i32) {
            let Some(kind) = kind.or_else(|| pick(rules.dwellers(theme), &mut self.dice)) else { continue };
            let at = self.spot_near(centre, distance);
            let creature = self.floor.spawn(kind, at, self.floor.rank, Origin::Summoned, rules);
            creature.rouse(self.monster.body.at, rules);
            creature.rest = Ticks::seconds(0.8);
            turn.events.push(Event::Summoned { at });
        }
    }

    /// Those who have lost the trail hold up no new ones, but give way to them, so that the limit holds.
    pub(super) fn dismiss_stragglers(&mut self, rules: &CryptRules) {
        let is_summoned = |creature: &Creature| creature.mind.origin == Origin::Summoned;
        let alive = self.floor.creatures.iter().filter(|creature| is_summoned(creature)).count();
        let excess = alive.saturating_sub(rules.host.most_summoned.0 as usize);
        if excess > 0 && self.swarm.is_none() {
            let stragglers = self.floor.creatures.extract_if(.., |one| is_summoned(one) && !one.hunting);
            stragglers.take(excess).for_each(drop);
        }
    }

    /// A spot in view of `centre`: the furthest of a few tries, and no further than `distance`.
    pub(super) fn spot_near(&mut self, centre: Point, distance: Length) -> Point {
        let tries = (0..4).filter_map(|_| {
            let heading = Heading::from_degrees(self.dice.random_range(0..360));
            self.floor.open_spot_along(centre, heading, distance, Length::tiles(0.7))
        });
        tries.max_by_key(|at| at.distance_squared(centre)).unwrap_or(centre)
    }
}
