//! Things on the moor that the monster can use up: fires, cages, meat and the strongbox.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Moor, TickContext};
use crate::content::perk::Occasion;
use crate::content::units::{Length, percent_of};
use crate::sim::items::{self, Piles};
use crate::sim::skirmish::{ArenaRules, Heading, MonsterAction, Point};
use crate::sim::{Event, FixtureId, Refusal};

/// The strongbox goes to the nearest camp that is at least this far off, and stands this far from its fire.
const STRONGBOX_AWAY: Length = Length::tiles(9.0);
const STRONGBOX_ASIDE: Length = Length::tiles(1.5);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum MoorFixtureKind {
    Campfire,
    Brazier,
    Cage,
    Meat,
    Strongbox,
    /// At the door of a building in the siege. It is spent whenever that is not on fire.
    Blaze,
    /// It stands for one of a mission's pieces.
    Piece,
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
        !self.spent
            && matches!(
                self.kind,
                MoorFixtureKind::Campfire | MoorFixtureKind::Brazier | MoorFixtureKind::Blaze
            )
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

    pub(super) fn use_fixture(&mut self, id: FixtureId, ctx: &mut TickContext) -> Result<(), Refusal> {
        let (&MoorFixture { kind, at, .. }, rules) =
            (self.fixture(id).ok_or(Refusal::NothingInReach)?, &ctx.rules.moor.monster.interactions);
        let takes = match kind {
            MoorFixtureKind::Meat if self.monster.missing_health(ctx.hero) == 0 => {
                return Err(Refusal::FullHealth);
            }
            MoorFixtureKind::Meat => rules.eating,
            MoorFixtureKind::Campfire | MoorFixtureKind::Brazier | MoorFixtureKind::Blaze => rules.dousing,
            MoorFixtureKind::Strongbox => rules.strongbox.takes,
            MoorFixtureKind::Piece => {
                self.begin_using_piece(id, ctx);
                return Ok(());
            }
            MoorFixtureKind::Cage => {
                self.fight(ctx).strike(at);
                return Ok(());
            }
        };
        self.monster.body.facing = self.monster.body.at.heading_to(at);
        self.monster.begin(MonsterAction::Use(id, takes));
        Ok(())
    }

    /// Finishes eating, dousing or prying.
    pub(super) fn spend(&mut self, id: FixtureId, ctx: &mut TickContext) {
        let Some(&MoorFixture { kind, at, .. }) = self.fixture(id) else { return };
        if self.fixtures[id.0].is_burning() {
            return self.fight(ctx).douse(at, Length::ZERO);
        }
        if kind == MoorFixtureKind::Piece {
            return self.finish_using_piece(id, ctx);
        }
        self.fixtures[id.0].spent = true;
        if kind == MoorFixtureKind::Strongbox {
            return self.loot_strongbox(at, ctx);
        }
        let healing = ctx.hero.scaled_to_health(ctx.rules.moor.monster.interactions.meat_healing.0);
        ctx.events.push(Event::Ate);
        let mut fight = self.fight(ctx);
        fight.heal(healing);
        fight.fire(Occasion::Feed, None);
    }

    fn loot_strongbox(&mut self, at: Point, ctx: &mut TickContext) {
        let rules = &ctx.rules.moor.monster.interactions.strongbox;
        let gold = percent_of(
            rules.gold.0,
            100 + ctx.rules.campaign.tuning.rewards_grow.0 / 2 * i32::from(self.outing.terms.danger),
        );
        self.tally.add(rules.score.0);
        ctx.events
            .extend([Event::StrongboxOpened { at }, Event::Gold { at, amount: ctx.hero.gain_gold(gold) }]);
        if let Some(item) = items::plain(&ctx.rules.items, &rules.holds, ctx.hero.level())
            .filter(|item| ctx.hero.inventory().has_room_for(item))
        {
            ctx.hero.receive(item, &mut Piles::default(), (0, 0));
        }
        self.answer_horn(at, None, rules.guards.0, &ctx.rules.moor);
    }

    /// The strongbox, until it is opened or carried off.
    pub fn strongbox(&self) -> Option<(FixtureId, &MoorFixture)> {
        self.usable().find(|(_, fixture)| fixture.kind == MoorFixtureKind::Strongbox)
    }

    pub(super) fn set_out_strongbox(&mut self) {
        let from = self.monster.body.at;
        let camps = self.land.layout.camps.iter().filter(|camp| !camp.is_within(STRONGBOX_AWAY, from));
        let camp = camps.min_by_key(|camp| camp.distance_squared(from));
        let spot = camp
            .and_then(|&camp| self.land.field.nearest_open(camp + Heading::TO_VIEWER.times(STRONGBOX_ASIDE)));
        self.fixtures.extend(spot.map(|at| MoorFixture::new(MoorFixtureKind::Strongbox, at)));
    }

    /// Fixtures are never removed, so it goes out of the world instead.
    pub(super) fn carry_off_strongbox(&mut self) {
        if let Some((FixtureId(index), _)) = self.strongbox() {
            (self.fixtures[index].spent, self.fixtures[index].at) = (true, Point::ZERO);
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
                MoorFixtureKind::Cage
                | MoorFixtureKind::Strongbox
                | MoorFixtureKind::Blaze
                | MoorFixtureKind::Piece => true,
            };
        }
    }
}
