//! What creatures notice, decide and do.

use rand::RngExt;

use super::{Creature, Crypt, Stage, Turn};
use crate::content::Stat;
use crate::content::crypt::CryptRules;
use crate::content::foe::Element;
use crate::content::units::{Length, percent_of};
use crate::sim::Event;
use crate::sim::skirmish::{Deed, Heading, Point, Quarry, SearchBudget, Upshot, part_bodies};

/// Further from the monster than this, a creature that is not hunting it stands still and costs nothing.
pub(super) const AWAKE: Length = Length::tiles(13.0);
const SNUFFS_WITHIN: Length = Length::tiles(1.2);
const SEEKS_FLAME_WITHIN: Length = Length::tiles(5.0);
/// At its post, a creature strolls at this percent of its speed, once in this many thoughts.
const STROLL: i32 = 45;
const RESTLESSNESS: u32 = 30;

impl Crypt {
    pub(super) fn move_creatures(&mut self, turn: &mut Turn) {
        let mut budget = SearchBudget::CROWD;
        for index in 0..self.floor.creatures.len() {
            let creature = &mut self.floor.creatures[index];
            creature.body.begin_tick(&self.floor.field);
            if !creature.body.is_alive()
                || !creature.hunting && !creature.body.at.is_within(AWAKE, self.monster.body.at)
            {
                continue;
            }
            creature.mind.patience.count_down();
            let lingering = creature.mind.ailments.throb(self.age);
            if creature.pass_time(self.age) {
                self.think(index, turn);
            }
            self.carry_on_deed(index, &mut budget, turn);
            self.sting_creature(index, lingering, Element::Physical, turn);
        }
        part_bodies(&mut self.floor.creatures, &self.monster.body, true, AWAKE, &self.floor.field);
    }

    fn sees_monster(&self, creature: &Creature, rules: &CryptRules) -> bool {
        let (at, monster) = (creature.body.at, &self.monster);
        // No darkness hides the monster from a boss that has woken, nor from one that it is fighting.
        let range = match (monster.hidden, creature.hunting) {
            (true, false) => rules.monster.hiding.found_within,
            (true, true) if !creature.is_boss(rules) => rules.host.ring,
            (_, true) => rules.host.sight.percent(150),
            (false, false) => rules.host.sight,
        };
        self.stage == Stage::Playing
            && at.is_within(range, monster.body.at)
            && self.floor.is_in_sight(at, monster.body.at)
    }

    /// Sets a creature on the monster. If it had not known, it rouses those around it.
    pub(super) fn alert(&mut self, index: usize, turn: &mut Turn) {
        let (rules, trail) = (turn.rules, self.monster.body.at);
        let (at, knew) = (self.floor.creatures[index].body.at, self.floor.creatures[index].hunting);
        for other in if knew { index..index + 1 } else { 0..self.floor.creatures.len() } {
            let spot = self.floor.creatures[other].body.at;
            if spot.is_within(rules.host.shout, at) && self.floor.is_in_sight(at, spot) {
                let creature = &mut self.floor.creatures[other];
                if !creature.hunting {
                    turn.events.push(if creature.is_boss(rules) {
                        Event::BossWoke
                    } else {
                        Event::Alerted { at: spot }
                    });
                }
                creature.rouse(trail, rules);
            }
        }
    }

    fn think(&mut self, index: usize, turn: &mut Turn) {
        let rules = turn.rules;
        let sees = self.sees_monster(&self.floor.creatures[index], rules);
        if sees {
            self.alert(index, turn);
        }
        let creature = &mut self.floor.creatures[index];
        creature.hunting &= creature.mind.patience.is_running();
        let is_cornered =
            creature.body.health <= percent_of(creature.mind.most_health, rules.host.enrages_at.0);
        if creature.is_boss(rules) && is_cornered && !std::mem::replace(&mut creature.mind.enraged, true) {
            turn.events.push(Event::BossEnraged);
        }
        if creature.of(rules).traits.snuffs_flame {
            let at = creature.body.at;
            for flame in self
                .floor
                .fixtures
                .iter_mut()
                .filter(|flame| flame.is_flame() && flame.at.is_within(SNUFFS_WITHIN, at))
            {
                flame.done = true;
                turn.events.push(Event::Doused { at: flame.at });
            }
        }
        let whim = self.dice.random_range(0..RESTLESSNESS * 360);
        let creature = &self.floor.creatures[index];
        let deed = (self.shrink_from_flame(creature, rules)).unwrap_or_else(|| {
            if creature.hunting {
                self.fight(creature, sees, rules)
            } else {
                self.idle(creature, whim, rules)
            }
        });
        self.floor.creatures[index].begin(deed);
    }

    fn flame_within(&self, range: Length, at: Point) -> Option<Point> {
        let flames = self.floor.fixtures.iter().filter(|fixture| fixture.is_flame()).map(|flame| flame.at);
        let near = flames.filter(|&flame| flame.is_within(range, at) && self.floor.is_in_sight(at, flame));
        near.min_by_key(|flame| flame.distance_squared(at))
    }

    /// `distance` from `centre` along `heading`, or as near to that as there is room.
    fn station(&self, centre: Point, heading: Heading, distance: Length) -> Point {
        self.floor.open_spot_along(centre, heading, distance, Length::tiles(0.6)).unwrap_or(centre)
    }

    fn shrink_from_flame(&self, creature: &Creature, rules: &CryptRules) -> Option<Deed> {
        let (range, at) = (creature.of(rules).traits.shuns_flame?, creature.body.at);
        let flame = self.flame_within(range, at)?;
        Some(Deed::Flee(self.station(at, flame.heading_to(at), range)))
    }

    fn fight(&self, creature: &Creature, sees: bool, rules: &CryptRules) -> Deed {
        let (kind, at, monster) = (creature.of(rules), creature.body.at, self.monster.body.at);
        if !sees {
            return creature.go(creature.mind.trail, Deed::Stand);
        }
        if let Some(range) = kind.traits.shuns_flame
            && let Some(flame) = self.flame_within(range, monster)
        {
            return creature.go(self.station(flame, flame.heading_to(at), range.percent(125)), Deed::Stand);
        }
        let is_attacking = |other: &&Creature| matches!(other.deed, Deed::Press | Deed::WindUp(_));
        let has_turn = || {
            kind.champion
                || creature.deed == Deed::Press
                || (self.floor.creatures.iter().filter(is_attacking).count() as i32) < rules.host.attackers.0
        };
        let outward = monster.heading_to(at);
        match kind.keeps_distance {
            _ if !creature.rest.is_running() && has_turn() => Deed::Press,
            Some(distance) if at.is_within(distance, monster) => {
                creature.go(self.station(monster, outward, distance), Deed::Stand)
            }
            Some(_) => Deed::Stand,
            None if kind.traits.circles => {
                let way = if creature.id.0.is_multiple_of(2) { 50 } else { -50 };
                Deed::March(self.station(monster, outward.rotated(way), rules.host.ring.percent(130)))
            }
            None if at.is_within(rules.host.ring, monster) => Deed::Stand,
            None => Deed::March(self.station(
                monster,
                outward.turned_toward(creature.bearing(), 40),
                rules.host.ring.percent(80),
            )),
        }
    }

    /// `whim` is a random number that says whether it strolls, and which way.
    fn idle(&self, creature: &Creature, whim: u32, rules: &CryptRules) -> Deed {
        let (traits, at, post) = (&creature.of(rules).traits, creature.body.at, creature.mind.post);
        let flame = traits.snuffs_flame.then(|| self.flame_within(SEEKS_FLAME_WITHIN, at)).flatten();
        match (flame, creature.deed) {
            _ if !self.floor.is_reachable(at) => Deed::Stand,
            (Some(flame), _) => Deed::March(flame),
            (None, Deed::March(goal)) if goal.is_within(rules.host.ring, post) => creature.deed,
            _ if whim < 360 || !at.is_within(rules.host.ring, post) => {
                Deed::March(self.station(post, Heading::from_degrees(whim.cast_signed()), Length::tiles(1.2)))
            }
            _ => Deed::Stand,
        }
    }

    fn carry_on_deed(&mut self, index: usize, budget: &mut SearchBudget, turn: &mut Turn) {
        let (creature, rules) = (&mut self.floor.creatures[index], turn.rules);
        let (kind, at, haste, harm) =
            (creature.of(rules), creature.body.at, creature.haste(rules), creature.harm(rules));
        // Haste shortens a warning by only half as much as it quickens a step.
        let slowness = self.outing.difficulty.rules(turn.all).wind_up.0 * 200 / (100 + haste);
        let quarry = Quarry {
            body: &self.monster.body,
            trail: if self.monster.hidden { creature.mind.trail } else { self.monster.body.at },
            slowness,
        };
        let element = creature.elite(rules).and_then(|elite| elite.element);
        let in_flight = self.missiles.len();
        let upshot = creature.carry_on(kind, &quarry, &mut self.missiles, turn.events);
        for missile in &mut self.missiles[in_flight..] {
            missile.damage = percent_of(missile.damage, harm);
            missile.element = element.unwrap_or(missile.element);
        }
        match upshot {
            Upshot::Nothing => {}
            Upshot::Walk(goal) => {
                let step =
                    kind.speed.step.percent(haste).percent(if creature.hunting { 100 } else { STROLL });
                if let Some(heading) = creature.walk_to(goal, step, &self.floor.field, budget) {
                    creature.turn_to(creature.body.at + heading.times(Length::tiles(1.0)), kind.turn.0);
                }
            }
            Upshot::Hit(mut hit) => {
                (hit.damage, hit.element) = (percent_of(hit.damage, harm), element.unwrap_or(hit.element));
                if self.floor.is_in_sight(hit.from, self.monster.body.at) && self.hit_monster(hit, turn) {
                    self.sting_creature(index, turn.hero.stat(Stat::Thorns), Element::Physical, turn);
                }
            }
            Upshot::Call { count, kind } => self.summon(kind, count, at, Length::tiles(2.0), turn),
        }
    }
}
