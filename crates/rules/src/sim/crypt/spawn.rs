//! Who lives in a level, and how newcomers arrive.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::creature::CreatureDetails;
use super::level::centre_of;
use super::{Creature, Crypt, Floor, Origin, TickContext};
use crate::content::Id;
use crate::content::crypt::CryptRules;
use crate::content::room::Pack;
use crate::content::units::{Length, Ticks, percent_of};
use crate::sim::rng::{happens, pick};
use crate::sim::skirmish::{EnemyId, Heading, Point};
use crate::sim::{Event, GameRng};

/// The deepest room's creatures are this many levels above the first room's.
const LEVELS_ACROSS: u32 = 2;

/// The fewest tiles between the monster and a creature of a wave.
const WAVE_KEEPS_OFF: Length = Length::tiles(2.5);

/// The kinds that make up `bulk`, in percent of an ordinary creature: those of the pack named, or of any that lives in
/// `theme`.
fn roll_pack<'a>(
    named: Option<&Id>,
    theme: &'a Id,
    mut bulk: i32,
    rules: &'a CryptRules,
    rng: &mut GameRng,
) -> Vec<&'a Id> {
    let packs = rules.packs.values().map(|pack| (pack, pack.weights.get(theme).copied().unwrap_or_default()));
    let any = if happens(rules.enemies.pack_chance, rng) { pick(packs, rng) } else { None };
    let strays = [(); 2].map(|()| pick(rules.spawn_table(theme), rng));
    let pack = named.filter(|id| ***id != *Pack::ANY).and_then(|id| rules.packs.get(id)).or(any);
    let kinds = pack.into_iter().flat_map(Pack::members).chain(strays.into_iter().flatten().cycle());
    // A leader always has a follower.
    let least = pack.map_or(1, |pack| pack.leaders.len() + 1);
    let fitting = kinds.enumerate().take_while(|(index, kind)| {
        let fits = bulk > 0 || *index < least;
        bulk -= rules.creatures[*kind].traits.spawn_cost.0.max(10);
        fits
    });
    fitting.map(|(_, kind)| kind).collect()
}

impl Floor {
    /// Fills each room but the first. An elite leads those in `guarded`.
    pub(super) fn populate(
        &mut self,
        has_boss: bool,
        guarded: &[usize],
        numbers: i32,
        rules: &CryptRules,
        rng: &mut GameRng,
    ) {
        let (theme, lair) = (self.level.theme.clone(), self.level.lair);
        let deepest = self.level.rooms[lair].depth.max(1);
        for (index, room) in self.level.rooms.clone().into_iter().enumerate().skip(1) {
            let level = self.base_level + (room.depth * LEVELS_ACROSS / deepest) as i32;
            let spots: Vec<_> =
                room.free.iter().rev().map(|&tile| centre_of(tile)).filter(|&at| self.is_clear(at)).collect();
            if has_boss && index == lair {
                self.spawn(rules.boss(&theme), centre_of(room.centre), level, Origin::Placed, rules);
                continue;
            }
            if let Some(design) = room.design.and_then(|id| rules.rooms.get(&id)) {
                self.populate_design(index, design, level, rules, rng);
                continue;
            }
            let mut bulk = percent_of(spots.len() as i32 * rules.enemies.density.0, numbers);
            // The rooms beside the way in are where the game is learnt.
            let is_gentle = room.depth <= 1;
            bulk /= if is_gentle { 2 } else { 1 };
            let mut is_led =
                guarded.contains(&index) || happens(rules.enemies.elite_chance, rng) && !is_gentle;
            for (at, kind) in spots.into_iter().zip(roll_pack(None, &theme, bulk, rules, rng)) {
                let creature = self.spawn(kind, at, level, Origin::Placed, rules);
                creature.body.facing = Heading::from_degrees(rng.random_range(0..360));
                if std::mem::take(&mut is_led) {
                    creature.make_any_elite(rules, rng);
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
        let details = CreatureDetails {
            level,
            origin,
            elite: None,
            max_health: rules.creatures[kind].health.0,

            home: at,
            last_seen: at,
            search_time: Ticks::ZERO,
        };
        self.spawned = self.spawned.saturating_add(1);
        let mut creature = Creature::new(
            EnemyId(self.spawned),
            (kind, &rules.creatures[kind]),
            at,
            Heading::TO_VIEWER,
            details,
        );
        creature
            .scale_health(100 + percent_of(rules.enemies.health_per_level.0 * 100, level.saturating_sub(1)));
        self.creatures.push(creature);
        self.creatures.last_mut().expect("one was just added")
    }
}

impl Crypt {
    /// Brings a wave into a sealed room. An elite leads the last.
    pub(super) fn send_wave(&mut self, room: usize, pack: &Id, is_last: bool, ctx: &mut TickContext) {
        let (rules, monster, theme) =
            (&ctx.rules.crypt, self.monster.body.at, self.floor.level.theme.clone());
        let bulk =
            percent_of(rules.enemies.wave_bulk.0, self.outing.difficulty.rules(ctx.rules).enemy_count.0);
        let mut spots: Vec<_> =
            self.floor.level.rooms[room].free.iter().map(|&tile| centre_of(tile)).collect();
        spots.retain(|&at| self.floor.field.is_open(at) && !at.is_within(WAVE_KEEPS_OFF, monster));
        spots.shuffle(&mut self.rng);
        let kinds = roll_pack(Some(pack), &theme, bulk, rules, &mut self.rng);
        for (place, (at, kind)) in spots.into_iter().zip(kinds).enumerate() {
            let creature = self.floor.spawn(kind, at, self.floor.base_level + 1, Origin::Placed, rules);
            creature.alert(monster, rules);
            creature.cooldown = Ticks::seconds(1.0);
            if is_last && place == 0 {
                creature.make_any_elite(rules, &mut self.rng);
            }
            ctx.events.push(Event::Summoned { at });
        }
    }

    /// Raises `count` creatures up to `distance` from `centre`: of one kind, or of any that live here.
    pub(super) fn summon(
        &mut self,
        kind: Option<&Id>,
        count: i32,
        centre: Point,
        distance: Length,
        ctx: &mut TickContext,
    ) {
        let rules = &ctx.rules.crypt;
        let alive = self
            .floor
            .creatures
            .iter()
            .filter(|creature| creature.details.origin == Origin::Summoned && creature.is_alerted);
        let theme = rules.themes.get_or_first(&self.floor.level.theme).0;
        for _ in 0..count.min(rules.enemies.max_summoned.0 - alive.count() as i32) {
            let Some(kind) = kind.or_else(|| pick(rules.spawn_table(theme), &mut self.rng)) else { continue };
            let at = self.spot_near(centre, distance);
            let creature = self.floor.spawn(kind, at, self.floor.base_level, Origin::Summoned, rules);
            creature.alert(self.monster.body.at, rules);
            creature.cooldown = Ticks::seconds(0.8);
            ctx.events.push(Event::Summoned { at });
        }
    }

    /// Those who have lost the trail hold up no new ones, but give way to them, so that the limit holds.
    pub(super) fn despawn_extra_summons(&mut self, rules: &CryptRules) {
        let is_summoned = |creature: &Creature| creature.details.origin == Origin::Summoned;
        let alive = self.floor.creatures.iter().filter(|creature| is_summoned(creature)).count();
        let excess = alive.saturating_sub(rules.enemies.max_summoned.0 as usize);
        if excess > 0 && self.swarm.is_none() {
            let stragglers = self.floor.creatures.extract_if(.., |one| is_summoned(one) && !one.is_alerted);
            stragglers.take(excess).for_each(drop);
        }
    }

    /// A spot in view of `centre`: the furthest of a few tries, and no further than `distance`.
    pub(super) fn spot_near(&mut self, centre: Point, distance: Length) -> Point {
        let tries = (0..4).filter_map(|_| {
            let heading = Heading::from_degrees(self.rng.random_range(0..360));
            self.floor.open_spot_along(centre, heading, distance, Length::tiles(0.7))
        });
        tries.max_by_key(|at| at.distance_squared(centre)).unwrap_or(centre)
    }
}
