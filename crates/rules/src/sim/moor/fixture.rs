//! Things on the moor that the monster can use up: fires, cages and meat.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Moor, TickContext};
use crate::content::Stat;
use crate::content::units::Length;
use crate::sim::skirmish::Point;
use crate::sim::{Event, FixtureId};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum MoorFixtureKind {
    Campfire,
    Brazier,
    Cage,
    Meat,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct MoorFixture {
    pub kind: MoorFixtureKind,
    pub at: Point,
    /// Doused, broken or eaten.
    pub spent: bool,
    blows_taken: u8,
}

impl MoorFixture {
    pub const RADIUS: Length = Length::tiles(0.4);

    pub(super) fn new(kind: MoorFixtureKind, at: Point) -> Self {
        Self { kind, at, spent: false, blows_taken: 0 }
    }

    pub fn is_burning(&self) -> bool {
        !self.spent && matches!(self.kind, MoorFixtureKind::Campfire | MoorFixtureKind::Brazier)
    }
}

impl Moor {
    pub fn fixture(&self, id: FixtureId) -> Option<&MoorFixture> {
        self.fixtures.get(id.0).filter(|fixture| !fixture.spent)
    }

    /// Every fixture that is still of use.
    pub fn usable(&self) -> impl Iterator<Item = (FixtureId, &MoorFixture)> {
        let all = self.fixtures.iter().enumerate().map(|(index, fixture)| (FixtureId(index), fixture));
        all.filter(|(_, fixture)| !fixture.spent)
    }

    /// The nearest usable fixture within `reach` of the monster.
    pub fn fixture_within(&self, reach: Length) -> Option<(FixtureId, &MoorFixture)> {
        let at = self.monster.body.at;
        let near = self.usable().filter(|(_, fixture)| fixture.at.is_within(reach, at));
        near.min_by_key(|(_, fixture)| fixture.at.distance_squared(at))
    }

    /// Finishes eating or dousing.
    pub(super) fn spend(&mut self, id: FixtureId, ctx: &mut TickContext) {
        let Some(fixture) = self.fixtures.get_mut(id.0).filter(|fixture| !fixture.spent) else { return };
        fixture.spent = true;
        if fixture.kind == MoorFixtureKind::Meat {
            ctx.events.push(Event::Ate);
            self.heal(ctx.rules.moor.monster.interactions.meat_healing.0, ctx);
        } else {
            ctx.events.push(Event::Doused { at: fixture.at });
            self.tally.add(ctx.rules.moor.hunt.douse_score.0);
            self.heal(ctx.hero.stat(Stat::FlameHealing), ctx);
        }
    }

    pub(super) fn douse_within(&mut self, radius: Length, ctx: &mut TickContext) {
        for index in 0..self.fixtures.len() {
            let fixture = &self.fixtures[index];
            if fixture.is_burning() && fixture.at.is_within(radius, self.monster.body.at) {
                self.spend(FixtureId(index), ctx);
            }
        }
    }

    /// Deals one blow to each cage that `is_struck`.
    pub(super) fn hit_cages(&mut self, is_struck: impl Fn(Point) -> bool, ctx: &mut TickContext) {
        for index in 0..self.fixtures.len() {
            let cage = &mut self.fixtures[index];
            if cage.kind != MoorFixtureKind::Cage || cage.spent || !is_struck(cage.at) {
                continue;
            }
            cage.blows_taken = cage.blows_taken.saturating_add(1);
            cage.spent = i32::from(cage.blows_taken) >= ctx.rules.moor.monster.interactions.cage_blows.0;
            let at = cage.at;
            if cage.spent { self.free_dwarf(at, ctx) } else { ctx.events.push(Event::CageHit { at }) }
        }
    }

    /// Each morning the knights light their fires again and put more meat on.
    pub(super) fn restock_camps(&mut self) {
        let camps = &self.land.layout.camps;
        for fixture in &mut self.fixtures {
            let in_camp = || camps.iter().any(|camp| camp.is_within(Length::tiles(2.0), fixture.at));
            fixture.spent &= match fixture.kind {
                MoorFixtureKind::Campfire | MoorFixtureKind::Brazier => false,
                MoorFixtureKind::Meat => !in_camp(),
                MoorFixtureKind::Cage => true,
            };
        }
    }
}
