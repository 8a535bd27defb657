//! What happens in a designed room: seals and waves, altars, the merchant's wares, and caged chests.

use rand::SeedableRng;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::level::{Room, centre_of, tile_of};
use super::{Creature, Crypt, CryptFixture, CryptFixtureKind, Floor, TickContext};
use crate::content::crypt::CryptRules;
use crate::content::room::{Price, RoomDesign, RoomRole};
use crate::content::units::percent_of;
use crate::content::{Rules, Stat};
use crate::sim::items::{self, InventoryRefusal, Item};
use crate::sim::skirmish::{ArenaRules, Point};
use crate::sim::{Event, GameRng, Refusal};

/// The merchant's wares are this many levels above the floor, and cost this percent of the village's price.
const WARES_ABOVE: i32 = 2;
const MARK_UP: i32 = 130;

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Chamber {
    pub room: usize,
    pub state: ChamberState,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ChamberState {
    Waiting,
    /// So many of its waves have come.
    Sealed(u8),
    Solved,
}

impl Floor {
    /// Its place in `chambers`.
    fn sealed_chamber(&self) -> Option<usize> {
        self.chambers.iter().position(|chamber| matches!(chamber.state, ChamberState::Sealed(_)))
    }

    pub fn sealed_room(&self) -> Option<&Room> {
        self.level.rooms.get(self.chambers[self.sealed_chamber()?].room)
    }

    /// The designed room that a spot lies in: its place in `chambers`, and its design.
    pub fn chamber_at<'r>(&self, at: Point, rules: &'r CryptRules) -> Option<(usize, &'r RoomDesign)> {
        let room = self.level.room_at(tile_of(at))?;
        let design = rules.rooms.get(self.level.rooms[room].design.as_ref()?)?;
        Some((self.chambers.iter().position(|chamber| chamber.room == room)?, design))
    }

    /// Those who must die for the sealed room to open.
    pub fn sealed_in(&self) -> impl Iterator<Item = &Creature> {
        let area = self.sealed_room().map(|room| room.area);
        self.creatures
            .iter()
            .filter(move |creature| area.is_some_and(|area| area.contains(tile_of(creature.body.at))))
    }

    pub(super) fn fixtures_of(&mut self, chamber: usize) -> impl Iterator<Item = &mut CryptFixture> {
        let area = self.level.rooms[self.chambers[chamber].room].area.grown(1);
        self.fixtures.iter_mut().filter(move |fixture| area.contains(tile_of(fixture.at)))
    }

    /// What a stand offers, and its price. It is rolled from a seed each time, so a save need not hold it.
    pub fn ware(&self, stand: &CryptFixture, rules: &Rules) -> (Item, i32) {
        let rng = &mut GameRng::seed_from_u64(stand.progress.into());
        let item = items::roll_magic(&rules.items, self.base_level + WARES_ABOVE, 300, rng);
        let price = percent_of(items::list_price(&item, &rules.items), MARK_UP);
        (item, price)
    }
}

impl Crypt {
    pub(super) fn tick_chambers(&mut self, ctx: &mut TickContext) {
        let (rules, at) = (&ctx.rules.crypt, self.monster.body.at);
        if let Some(chamber) = self.floor.sealed_chamber() {
            return self.tick_sealed(chamber, ctx);
        }
        let Some((chamber, design)) = self.floor.chamber_at(at, rules) else { return };
        let Chamber { room, state: ChamberState::Waiting } = self.floor.chambers[chamber] else { return };
        // Its rim is not enough, or a seal could close on the monster.
        let is_inside = self.floor.level.rooms[room].area.grown(-1).contains(tile_of(at))
            && !self.monster.is_in_the_air();
        match design.role {
            RoomRole::Arena if is_inside => self.seal(chamber, true, ctx),
            RoomRole::Lair if is_inside => {
                self.seal(chamber, true, ctx);
                self.begin_entrance(ctx);
            }
            RoomRole::Puzzle if self.light_crystals(chamber, ctx) => self.solve(chamber, ctx),
            _ => {}
        }
    }

    /// With nobody left inside, the next wave comes or the room opens. A design whose mod is gone has no waves.
    fn tick_sealed(&mut self, chamber: usize, ctx: &mut TickContext) {
        let (rules, Chamber { room, state }) = (&ctx.rules.crypt, self.floor.chambers[chamber].clone());
        let (ChamberState::Sealed(come), None) = (state, self.floor.sealed_in().next()) else { return };
        let waves = self.floor.level.rooms[room]
            .design
            .as_ref()
            .and_then(|id| rules.rooms.get(id))
            .map_or(&[][..], |design| &design.waves);
        match waves.get(usize::from(come)).filter(|_| come < u8::MAX) {
            Some(pack) => {
                self.floor.chambers[chamber].state = ChamberState::Sealed(come + 1);
                self.send_wave(room, pack, usize::from(come) + 1 == waves.len(), ctx);
            }
            None => {
                self.seal(chamber, false, ctx);
                self.solve(chamber, ctx);
            }
        }
    }

    fn seal(&mut self, chamber: usize, is_sealed: bool, ctx: &mut TickContext) {
        self.floor.chambers[chamber].state =
            if is_sealed { ChamberState::Sealed(0) } else { ChamberState::Solved };
        let seals = self
            .floor
            .fixtures_of(chamber)
            .filter(|fixture| matches!(fixture.kind, CryptFixtureKind::Seal(_)));
        seals.for_each(|seal| seal.done = !is_sealed);
        self.floor.rebuild_field();
        self.monster.route.forget();
        ctx.events.push(Event::Sealed(is_sealed));
    }

    fn solve(&mut self, chamber: usize, ctx: &mut TickContext) {
        self.floor.chambers[chamber].state = ChamberState::Solved;
        let centre = centre_of(self.floor.level.rooms[self.floor.chambers[chamber].room].centre);
        let reward =
            self.floor.chamber_at(centre, &ctx.rules.crypt).map_or(1, |(_, design)| design.reward.0.max(1));
        let cages =
            self.floor.fixtures_of(chamber).filter(|fixture| fixture.kind == CryptFixtureKind::CagedChest);
        let tiles = Vec::from_iter(cages.map(|cage| {
            cage.done = true;
            tile_of(cage.at)
        }));
        let (level, luck) =
            (ctx.hero.loot_level(self.floor.base_level + 1), 100 + ctx.hero.stat(Stat::MagicFind));
        for &tile in &tiles {
            self.floor.piles.place_chest(
                tile,
                (0..reward).map(|_| items::roll_magic(&ctx.rules.items, level, luck, &mut self.rng)),
            );
        }
        ctx.events.extend((!tiles.is_empty()).then_some(Event::RoomSolved));
    }

    /// The gold that a price of so much for each level comes to here.
    pub fn altar_gold(&self, per_level: i32) -> i32 {
        per_level.saturating_mul(self.floor.base_level.max(1))
    }

    pub(super) fn pay_altar(&mut self, index: usize, ctx: &mut TickContext) -> Result<(), Refusal> {
        let (chamber, design) = self
            .floor
            .chamber_at(self.floor.fixtures[index].at, &ctx.rules.crypt)
            .ok_or(Refusal::NothingInReach)?;
        match &design.price {
            None => {}
            Some(Price::Gold(gold)) => pay(self.altar_gold(gold.0), ctx)?,
            Some(Price::Health(percent)) if self.monster.health_percent(ctx.hero) <= percent.0 => {
                return Err(Refusal::TooWeak);
            }
            Some(Price::Health(percent)) => {
                let health = percent_of(ctx.hero.max_health(), percent.0);
                self.fight(ctx).damage_monster(health, false);
            }
            Some(Price::Curse(status)) => self.fight(ctx).afflict_monster(status, 0, None),
        }
        self.floor.fixtures[index].done = true;
        if design.waves.is_empty() {
            self.solve(chamber, ctx)
        } else {
            self.seal(chamber, true, ctx)
        }
        Ok(())
    }

    pub(super) fn buy_ware(&mut self, index: usize, ctx: &mut TickContext) -> Result<(), Refusal> {
        let (item, price) = self.floor.ware(&self.floor.fixtures[index], ctx.rules);
        if !ctx.hero.inventory().has_room() {
            return Err(Refusal::Inventory(InventoryRefusal::BagFull));
        }
        pay(price, ctx)?;
        self.floor.fixtures[index].done = true;
        ctx.hero.receive(item, &mut self.floor.piles, tile_of(self.monster.body.at));
        Ok(())
    }
}

fn pay(gold: i32, ctx: &mut TickContext) -> Result<(), Refusal> {
    if ctx.hero.gold < gold {
        return Err(Refusal::NoGold);
    }
    ctx.hero.gold -= gold;
    ctx.events.push(Event::Paid);
    Ok(())
}
