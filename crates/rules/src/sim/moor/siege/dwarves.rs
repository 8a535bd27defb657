//! The freed dwarves: some carry water, some throw axes at the monster's side, and all the rest throw from the roofs.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::super::{Moor, TickContext};
use super::Payload;
use super::residents::{RADIUS, walk_up_to};
use crate::content::moor::MoorRules;
use crate::content::units::{Length, percent_of};
use crate::sim::skirmish::{Body, Heading, Point, Route, SearchBudget};

const WELL_SIDE: Length = Length::tiles(1.1);
/// A bucket is thrown from this far.
const SPLASH: Length = Length::tiles(1.7);
/// A volley is shared among so many axes at most, at knights this near the monster.
const VOLLEY: (i32, Length) = (8, Length::tiles(6.0));

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct WaterCarrier {
    pub body: Body,
    pub is_full: bool,
    route: Route,
}

impl WaterCarrier {
    pub(super) fn new(at: Point) -> Self {
        Self { body: Body::new(at, Heading::TO_VIEWER, RADIUS, 1), is_full: true, route: Route::default() }
    }
}

impl Moor {
    /// What a siege adds to the axe of a dwarf in the street.
    pub(in crate::sim::moor) fn siege_axe_damage(&self, rules: &MoorRules) -> i32 {
        self.forged(rules.siege.axe_damage.0, rules)
    }

    /// The damage of an axe, with the mine's best weapon.
    fn forged(&self, points: i32, rules: &MoorRules) -> i32 {
        self.siege.as_ref().map_or(0, |siege| {
            let edge = 100 + rules.siege.weapon_adds.0 * i32::from(siege.defence.weapon_bonus);
            percent_of(self.grown_with_danger(points, rules), edge)
        })
    }

    pub fn dwarves_on_roofs(&self, rules: &MoorRules) -> i32 {
        self.siege
            .as_ref()
            .map_or(0, |siege| (i32::from(siege.defence.dwarves) - rules.siege.max_dwarves.0).max(0))
    }

    pub(super) fn throw_volley(&mut self, ctx: &TickContext) {
        let (rules, monster, throwers) =
            (&ctx.rules.moor, self.monster.body.at, self.dwarves_on_roofs(&ctx.rules.moor));
        let Some(siege) =
            self.siege.as_ref().filter(|_| throwers > 0 && rules.siege.volley_every.divides(self.age))
        else {
            return;
        };
        let standing = siege.battle.buildings.iter().filter(|building| building.is_standing());
        let roofs = Vec::from_iter(
            standing.filter_map(|building| Some(Point::from(rules.siege_map.building(&building.id)?.at))),
        );
        let near = self.knights.iter().filter(|knight| knight.body.at.is_within(VOLLEY.1, monster));
        let targets = Vec::from_iter(near.map(|knight| (knight.id, knight.body.at)));
        let axes = throwers.min(VOLLEY.0);
        let pairs = roofs.iter().cycle().zip(targets.iter().cycle());
        for (axe, (&roof, &(id, at))) in (0..axes).zip(pairs) {
            let hands = (throwers + axe) / axes;
            let damage = self.forged(rules.siege.volley_damage.0.saturating_mul(hands), rules);
            self.throw(Payload::Axe(damage), (roof, at), Some(id));
        }
    }

    /// They run between the well and the worst fire, and wait at the well while there is none.
    pub(super) fn move_carriers(&mut self, budget: &mut SearchBudget, ctx: &TickContext) {
        let (rules, Some(siege)) = (&ctx.rules.moor, &self.siege) else { return };
        let fire = siege.battle.worst_fire().map(|(index, building)| (index, building.door));
        for index in 0..siege.battle.carriers.len() {
            let by_well =
                self.open_spot_around(rules.siege_map.well.into(), 77 * (index % 16) as i32, WELL_SIDE);
            let Some(siege) = &mut self.siege else { return };
            let (WaterCarrier { body, is_full, route }, field) =
                (&mut siege.battle.carriers[index], &self.land.field);
            body.begin_tick(field);
            let errand = fire.filter(|_| *is_full);
            let goal = errand.map_or((by_well, RADIUS * 2), |(_, door)| (door, SPLASH));
            // No two keep the same pace, so they string out into a chain.
            let step = rules.land.dwarf_speed.step.percent(120 - 11 * (index % 4) as i32);
            if walk_up_to((body, route), goal, step, (field, budget)) {
                *is_full = errand.is_none();
                let from = body.at;
                errand.inspect(|&(building, door)| self.throw(Payload::Water(building), (from, door), None));
            }
        }
    }
}
