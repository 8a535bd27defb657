//! Those on the moor who are neither monster nor knight: sheep, and the dwarves let out of cages.

use rand::RngExt;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Fixture, FixtureKind, Moor, Turn};
use crate::content::Stat;
use crate::content::foe::{Element, Shot};
use crate::content::moor::HuntRules;
use crate::content::units::{Length, Ticks, UpTo};
use crate::sim::Event;
use crate::sim::skirmish::{Body, Heading, Missile, Point, Route, SearchBudget, Side};

const RADIUS: Length = Length::tiles(0.18);
const OUT_OF_SIGHT: Length = Length::tiles(13.0);
const SHEEP_FEAR: Length = Length::tiles(2.2);
const DWARF_HEEL: Length = Length::tiles(1.8);

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Sheep {
    pub body: Body,
    /// How much longer it ambles before grazing again.
    ambling: Ticks,
    bolting: bool,
}

impl Sheep {
    pub(super) fn flock(centre: Point) -> impl Iterator<Item = Self> {
        (0..3).map(move |index| {
            let facing = Heading::from_degrees(index * 130);
            let body = Body::new(centre + facing.times(Length::tiles(0.6)), facing, RADIUS, 1);
            Self { body, ambling: Ticks::ZERO, bolting: false }
        })
    }
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Dwarf {
    pub body: Body,
    pub freed: Ticks,
    rest: Ticks,
    route: Route,
}

impl Dwarf {
    pub const CHEERS_FOR: Ticks = Ticks::seconds(1.3);
    /// Unless he stays to fight, he has slipped away by now.
    pub const GONE_AFTER: Ticks = Ticks::seconds(6.0);
}

impl Moor {
    /// Whether the last dwarf freed made up the number that earns a gift.
    pub fn has_just_earned_gift(&self, hunt: &HuntRules) -> bool {
        self.tally.dwarves_freed.is_multiple_of(hunt.dwarves_per_gift.0.unsigned_abs())
    }

    pub(super) fn free_dwarf(&mut self, at: Point, turn: &mut Turn) {
        let hunt = &turn.rules.hunt;
        self.tally.dwarves_freed = self.tally.dwarves_freed.saturating_add(1);
        self.tally.add(hunt.dwarf_score.0);
        if self.has_just_earned_gift(hunt) {
            self.gifts = self.gifts.saturating_add(1);
        }
        turn.events.push(Event::DwarfFreed { at });
        self.rally_dwarf(at + Heading::TO_VIEWER.times(Length::tiles(0.6)));
    }

    pub(super) fn rally_dwarf(&mut self, at: Point) {
        let body = Body::new(at, Heading::TO_VIEWER, RADIUS, 1);
        self.dwarves.push(Dwarf { body, freed: Ticks::ZERO, rest: Ticks::ZERO, route: Route::default() });
    }

    pub(super) fn slaughter_sheep(&mut self, is_struck: impl Fn(&Body) -> bool, turn: &mut Turn) {
        for sheep in self.sheep.extract_if(.., |sheep| is_struck(&sheep.body)) {
            turn.events.push(Event::SheepKilled { at: sheep.body.at });
            self.fixtures.push(Fixture::new(FixtureKind::Meat, sheep.body.at));
        }
    }

    pub(super) fn move_folk(&mut self, turn: &mut Turn) {
        self.move_sheep(turn);
        let stays = turn.hero.has(Stat::KinDamage) || self.siege.is_some();
        self.dwarves.retain(|dwarf| stays || dwarf.freed < Dwarf::GONE_AFTER);
        let mut budget = SearchBudget::CROWD;
        for index in 0..self.dwarves.len() {
            self.move_dwarf(index, stays, &mut budget, turn);
        }
    }

    fn move_sheep(&mut self, turn: &mut Turn) {
        let (field, monster) = (&self.land.field, self.monster.body.at);
        for sheep in self.sheep.iter_mut().filter(|sheep| sheep.body.at.is_within(OUT_OF_SIGHT, monster)) {
            let body = &mut sheep.body;
            body.begin_tick(field);
            let fear = if sheep.bolting { SHEEP_FEAR.percent(140) } else { SHEEP_FEAR };
            let bolts = !self.monster.hidden && body.at.is_within(fear, monster);
            if bolts && !sheep.bolting {
                turn.events.push(Event::Bleat { at: body.at });
            }
            sheep.bolting = bolts;
            sheep.ambling.count_down();
            if bolts {
                body.facing = monster.heading_to(body.at);
            } else if self.dice.random_ratio(1, 400) {
                (sheep.ambling, body.facing) =
                    (Ticks(70), body.facing.rotated(self.dice.random_range(100..260)));
            }
            if bolts || sheep.ambling.is_running() {
                let step = self.land.pace(turn.rules.land.sheep_speed, body.at, turn.rules);
                body.walk(body.facing, step.percent(if bolts { 100 } else { 35 }), field);
            }
        }
    }

    fn move_dwarf(&mut self, index: usize, stays: bool, budget: &mut SearchBudget, turn: &mut Turn) {
        let (mutated, monster) = (&turn.rules.monster.mutated, self.monster.body.at);
        let at = self.dwarves[index].body.at;
        let foe = self
            .nearest_knight(at)
            .map(|knight| knight.body.at)
            .filter(|foe| foe.is_within(mutated.kin_range, at));
        let (field, dwarf) = (&self.land.field, &mut self.dwarves[index]);
        dwarf.body.begin_tick(field);
        dwarf.freed.count_up();
        dwarf.rest.count_down();
        if dwarf.freed == Dwarf::CHEERS_FOR.percent(20) {
            turn.events.push(Event::DwarfCheered { at });
        }
        if dwarf.freed < Dwarf::CHEERS_FOR {
            return;
        }
        // Each has his own place round the monster, or a band of them would walk as one.
        let aside = Heading::from_degrees(137 * (index % 32) as i32)
            .times(DWARF_HEEL.percent(100 + 20 * (index % 3) as i32));
        let place = Some(monster + aside).filter(|&place| field.is_open(place)).unwrap_or(monster);
        let heading = match stays {
            false => Some(monster.heading_to(at)),
            true if at.is_within(DWARF_HEEL.percent(35), place) => None,
            true => dwarf.route.steer(at, place, field, budget),
        };
        if let Some(heading) = heading {
            dwarf.body.facing = heading;
            dwarf.body.walk(heading, self.land.pace(turn.rules.land.dwarf_speed, at, turn.rules), field);
        }
        if let Some(foe) = foe.filter(|_| stays && !dwarf.rest.is_running()) {
            dwarf.rest = mutated.kin_rest;
            let in_siege = self
                .siege
                .map_or(0, |siege| turn.rules.siege.axe_damage.0 + i32::from(siege.defence.edge) / 2);
            let damage = UpTo(turn.hero.stat(Stat::KinDamage) + in_siege);
            let axe = Shot {
                damage,
                speed: mutated.axe_speed,
                flight: mutated.kin_range,
                count: UpTo(1),
                spread: UpTo(0),
            };
            self.missiles.push(Missile::new(Side::Monster, at, at.heading_to(foe), &axe, Element::Physical));
        }
    }
}
