//! What creatures notice, decide and do.

use rand::RngExt;

use super::level::tile_of;
use super::{Chamber, ChamberState, Creature, Crypt, CryptStage, TickContext};

use crate::content::crypt::CryptRules;

use crate::content::units::Length;
use crate::sim::Event;
use crate::sim::skirmish::{
    ArenaRules, EnemyAction, EnemyState, Heading, Point, SearchBudget, separate_bodies,
};

/// Further from the monster than this, a creature that is not hunting it stands still and costs nothing.
pub(super) const ACTIVE_RANGE: Length = Length::tiles(13.0);
const SNUFFS_WITHIN: Length = Length::tiles(1.2);
const SEEKS_FLAME_WITHIN: Length = Length::tiles(5.0);
/// At its post, a creature strolls at this percent of its speed, once in this many thoughts.
const WANDER_SPEED: i32 = 45;
const WANDER_ODDS: u32 = 30;

impl Crypt {
    pub(super) fn move_creatures(&mut self, ctx: &mut TickContext) {
        let mut budget = SearchBudget::CROWD;
        for index in 0..self.floor.creatures.len() {
            let creature = &mut self.floor.creatures[index];
            creature.body.begin_tick(&self.floor.field);
            if !creature.body.is_alive()
                || !creature.is_alerted && !creature.body.at.is_within(ACTIVE_RANGE, self.monster.body.at)
            {
                continue;
            }
            creature.details.search_time.count_down();
            if creature.tick_timers(self.age) && !creature.statuses.is_disabled(ctx.rules) {
                self.think(index, ctx);
            }
            self.tick_enemy(index, &mut budget, ctx);
        }
        separate_bodies(
            &mut self.floor.creatures,
            &self.monster.body,
            !self.monster.is_in_the_air(),
            ACTIVE_RANGE,
            &self.floor.field,
        );
    }

    /// A boss in a lair does nothing, and takes no damage, until the monster has come in.
    pub fn is_dormant(&self, creature: &Creature, rules: &CryptRules) -> bool {
        let is_waiting = |chamber: &Chamber| {
            chamber.room == self.floor.level.lair && chamber.state == ChamberState::Waiting
        };
        !creature.is_alerted && creature.is_boss(rules) && self.floor.chambers.iter().any(is_waiting)
    }

    /// Whether the creatures sleep, as they do until their relic is taken.
    pub fn are_asleep(&self, rules: &CryptRules) -> bool {
        rules.quests.size(self.quest.kind).asleep && self.progress().0 == 0
    }

    fn sees_monster(&self, creature: &Creature, rules: &CryptRules) -> bool {
        let (at, monster) = (creature.body.at, &self.monster);
        // No darkness hides the monster from a boss that has woken, nor from one that it is fighting.
        let range = match (monster.hidden, creature.is_alerted) {
            (true, false) => rules.monster.hiding.found_within,
            (true, true) if !creature.is_boss(rules) => rules.enemies.ring,
            (_, true) => rules.enemies.sight.percent(150),
            (false, false)
                if at.is_within(rules.enemies.sight, monster.body.at) && self.are_asleep(rules) =>
            {
                rules.enemies.ring
            }
            (false, false) => rules.enemies.sight,
        };
        self.stage == CryptStage::Playing
            && at.is_within(range, monster.body.at)
            && self.floor.is_in_sight(at, monster.body.at)
    }

    /// Sets a creature on the monster. If it had not known, it alerts those around it.
    pub(super) fn alert_pack(&mut self, index: usize, ctx: &mut TickContext) {
        let (rules, trail) = (&ctx.rules.crypt, self.monster.body.at);
        let (at, knew) = (self.floor.creatures[index].body.at, self.floor.creatures[index].is_alerted);
        for other in if knew { index..index + 1 } else { 0..self.floor.creatures.len() } {
            let spot = self.floor.creatures[other].body.at;
            if spot.is_within(rules.enemies.alert_radius, at)
                && !self.is_dormant(&self.floor.creatures[other], rules)
                && self.floor.is_in_sight(at, spot)
            {
                let creature = &mut self.floor.creatures[other];
                if !creature.is_alerted {
                    ctx.events.push(if creature.is_boss(rules) {
                        Event::BossWoke
                    } else {
                        Event::Alerted { at: spot }
                    });
                }
                creature.alert(trail, rules);
            }
        }
    }

    fn think(&mut self, index: usize, ctx: &mut TickContext) {
        let rules = &ctx.rules.crypt;
        let creature = &self.floor.creatures[index];
        if self.is_dormant(creature, rules) {
            return;
        }
        let sees = self.sees_monster(creature, rules);
        // Nothing in a sealed room loses the trail.
        if self.floor.sealed_room().is_some_and(|room| room.area.contains(tile_of(creature.body.at)))
            && !self.monster.hidden
        {
            self.floor.creatures[index].alert(self.monster.body.at, rules);
        }
        if sees {
            self.alert_pack(index, ctx);
        }
        let creature = &mut self.floor.creatures[index];
        creature.is_alerted &= creature.details.search_time.is_running();

        if creature.of(rules).traits.snuffs_flame {
            let at = creature.body.at;
            self.floor.put_out(|flame| flame.at.is_within(SNUFFS_WITHIN, at), ctx.events);
        }
        let roll = self.rng.random_range(0..WANDER_ODDS * 360);
        let creature = &self.floor.creatures[index];
        let state = (self.flee_from_flame(creature, rules)).unwrap_or_else(|| {
            if creature.is_alerted {
                self.hunt(creature, sees, rules)
            } else {
                self.idle(creature, roll, rules)
            }
        });
        self.floor.creatures[index].set_state(state);
    }

    pub(super) fn flame_within(&self, range: Length, at: Point) -> Option<Point> {
        let flames = self.floor.fixtures.iter().filter(|fixture| fixture.is_flame()).map(|flame| flame.at);
        let near = flames.filter(|&flame| flame.is_within(range, at) && self.floor.is_in_sight(at, flame));
        near.min_by_key(|flame| flame.distance_squared(at))
    }

    /// `distance` from `centre` along `heading`, or as near to that as there is room.
    fn open_spot(&self, centre: Point, heading: Heading, distance: Length) -> Point {
        self.floor.open_spot_along(centre, heading, distance, Length::tiles(0.6)).unwrap_or(centre)
    }

    fn flee_from_flame(&self, creature: &Creature, rules: &CryptRules) -> Option<EnemyState> {
        let (range, at) = (creature.of(rules).traits.shuns_flame?, creature.body.at);
        let flame = self.flame_within(range, at)?;
        Some(EnemyState::Flee(self.open_spot(at, flame.heading_to(at), range)))
    }

    fn hunt(&self, creature: &Creature, sees: bool, rules: &CryptRules) -> EnemyState {
        let (kind, at, monster) = (creature.of(rules), creature.body.at, self.monster.body.at);
        if !self.floor.is_reachable(at) {
            return EnemyState::Idle;
        }
        if !sees {
            return creature.go(creature.details.last_seen, EnemyState::Idle);
        }
        if let Some(range) = kind.traits.shuns_flame
            && let Some(flame) = self.flame_within(range, monster)
        {
            return creature
                .go(self.open_spot(flame, flame.heading_to(at), range.percent(125)), EnemyState::Idle);
        }
        let is_attacking =
            |other: &&Creature| matches!(other.state, EnemyState::Engage | EnemyState::WindUp(_));
        let has_turn = || {
            kind.champion
                || creature.state == EnemyState::Engage
                || (self.floor.creatures.iter().filter(is_attacking).count() as i32)
                    < rules.enemies.max_attackers.0
        };
        let outward = monster.heading_to(at);
        match kind.keeps_distance {
            _ if !creature.cooldown.is_running() && has_turn() => EnemyState::Engage,
            Some(distance) if at.is_within(distance, monster) => {
                creature.go(self.open_spot(monster, outward, distance), EnemyState::Idle)
            }
            Some(_) => EnemyState::Idle,
            None if kind.traits.circles => {
                let way = if creature.id.0.is_multiple_of(2) { 50 } else { -50 };
                EnemyState::MoveTo(self.open_spot(
                    monster,
                    outward.rotated(way),
                    rules.enemies.ring.percent(130),
                ))
            }
            None => {
                let (centre, way, distance) = creature.station(&self.monster.body);
                let centre = if self.floor.is_in_sight(monster, centre) && self.floor.field.is_open(centre) {
                    centre
                } else {
                    monster
                };
                creature
                    .go(self.open_spot(centre, way, rules.enemies.ring.percent(distance)), EnemyState::Idle)
            }
        }
    }

    /// `roll` is a random number that returns whether it strolls, and which way.
    fn idle(&self, creature: &Creature, roll: u32, rules: &CryptRules) -> EnemyState {
        let (traits, at, post) = (&creature.of(rules).traits, creature.body.at, creature.details.home);
        let flame = traits.snuffs_flame.then(|| self.flame_within(SEEKS_FLAME_WITHIN, at)).flatten();
        match (flame, creature.state) {
            _ if !self.floor.is_reachable(at) || self.are_asleep(rules) => EnemyState::Idle,
            (Some(flame), _) => EnemyState::MoveTo(flame),
            (None, EnemyState::MoveTo(goal)) if goal.is_within(rules.enemies.ring, post) => creature.state,
            _ if roll < 360 || !at.is_within(rules.enemies.ring, post) => EnemyState::MoveTo(self.open_spot(
                post,
                Heading::from_degrees(roll.cast_signed()),
                Length::tiles(1.2),
            )),
            _ => EnemyState::Idle,
        }
    }

    fn tick_enemy(&mut self, index: usize, budget: &mut SearchBudget, ctx: &mut TickContext) {
        let (creature, rules) = (&self.floor.creatures[index], &ctx.rules.crypt);
        let (kind, haste) = (creature.of(rules), creature.speed_percent(rules));
        // Haste shortens a warning by only half as much as it quickens a step.
        let slowness = self.outing.difficulty.rules(ctx.rules).wind_up.0 * 200 / (100 + haste);
        let last_seen = if self.monster.hidden { creature.details.last_seen } else { self.monster.body.at };
        let EnemyAction::Walk(goal, speed) = self.fight(ctx).tick_enemy(index, last_seen, slowness) else {
            return;
        };
        let creature = &mut self.floor.creatures[index];
        let step = [haste, speed, if creature.is_alerted { 100 } else { WANDER_SPEED }]
            .into_iter()
            .fold(kind.speed.step, Length::percent);
        if let Some(heading) = creature.walk_to(goal, step, &self.floor.field, budget) {
            creature.turn_to(creature.body.at + heading.times(Length::tiles(1.0)), kind.turn_rate.0);
        }
    }
}
