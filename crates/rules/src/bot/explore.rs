//! How the skilled bot clears the crypt's side rooms, for their experience and their loot.

use super::fighter::Fighter;
use super::gear;
use crate::content::crypt::QuestKind;
use crate::content::room::RoomRole;
use crate::content::units::Ticks;
use crate::sim::crypt::level::{Level, centre_of, tile_of};
use crate::sim::crypt::{ChamberState, Crypt, CryptFixture, CryptFixtureKind, Origin, QuestGoal};
use crate::sim::skirmish::Arena;
use crate::sim::{Command, Target};

/// After this long it has seen enough, and makes for the quest's goal.
const EXPLORES_FOR: Ticks = Ticks::seconds(330.0);
/// The percent of its health below which it looks for no more fights. Each potion counts for some.
const FIT_ABOVE: i32 = 55;
const POTION_WORTH: i32 = 10;

/// The rooms as a walk meets them that takes each side passage to its end, and the way to the lair last. The order
/// never changes, so a bot that remembers nothing does not waver between two rooms.
fn tour(level: &Level) -> Vec<usize> {
    let exits = |room: usize| {
        level.doorways.iter().filter(move |door| door.rooms[0] == room).map(|door| door.rooms[1])
    };
    let nearer = |room: &usize| exits(*room).find(|&next| level.rooms[next].depth < level.rooms[*room].depth);
    let way = Vec::from_iter(std::iter::successors(Some(level.lair), nearer));
    let (mut order, mut ahead) = (Vec::new(), vec![0]);
    while let Some(room) = ahead.pop() {
        if !order.contains(&room) && room != level.lair {
            order.push(room);
            ahead.extend(exits(room).filter(|next| way.contains(next)));
            ahead.extend(exits(room).filter(|next| !way.contains(next)));
        }
    }
    order
}

impl Fighter<'_, Crypt> {
    pub(super) fn explore(&self) -> Option<Command> {
        let crypt = self.place;
        let is_pursued = match crypt.quest.kind {
            QuestKind::Escape => true,
            QuestKind::Recover => crypt.progress().0 > 0,
            _ => false,
        };
        let potions = self.hero.healing_potions().min(3) as i32;
        let is_fit = self.health_percent() + POTION_WORTH * potions > FIT_ABOVE;
        if is_pursued || !is_fit || crypt.age > EXPLORES_FOR.0 || crypt.floor.sealed_room().is_some() {
            return None;
        }
        tour(&crypt.floor.level).into_iter().find_map(|room| self.business_in(room))
    }

    /// The next thing to do in a room. Of one that it has not seen, it knows only the way there.
    fn business_in(&self, index: usize) -> Option<Command> {
        let (floor, rules) = (&self.place.floor, &self.rules.crypt);
        let (room, centre) = (&floor.level.rooms[index], centre_of(floor.level.rooms[index].centre));
        if !floor.is_reachable(centre) {
            return None;
        }
        let is_unfought = floor.chamber_at(centre, rules).is_some_and(|(chamber, design)| {
            design.role == RoomRole::Arena && floor.chambers[chamber].state == ChamberState::Waiting
        });
        if !floor.is_seen(room.centre) || is_unfought {
            return Some(Command::GoTo(centre));
        }
        let is_here = |at| room.area.contains(tile_of(at)) && floor.is_reachable(at);
        let mut creatures = floor.creatures.iter().filter(|one| one.details.origin == Origin::Placed);
        let creature = creatures.find(|one| is_here(one.details.home) && floor.is_reachable(one.body.at));
        let pile =
            || floor.piles.iter().find(|pile| is_here(centre_of(pile.tile)) && self.is_promising(pile));
        let fixture =
            || floor.numbered_fixtures().find(|(_, one)| is_here(one.at) && self.is_worth_using(one));
        let errand = || {
            let (goal, target) = self.place.next_goal(rules)?;
            let is_errand = matches!(goal, QuestGoal::Key | QuestGoal::Cage | QuestGoal::Shrine);
            (is_errand && is_here(self.place.position_of(target)?)).then_some(target)
        };
        let target = creature
            .map(|creature| Target::Enemy(creature.id))
            .or_else(|| pile().map(|pile| Target::Pile(pile.tile.0, pile.tile.1)))
            .or_else(|| fixture().map(|(id, _)| Target::Fixture(id)));
        target.or_else(errand).map(Command::Approach)
    }

    fn is_worth_using(&self, fixture: &CryptFixture) -> bool {
        match fixture.kind {
            _ if fixture.done => false,
            CryptFixtureKind::SecretWall(_) => true,
            CryptFixtureKind::Ware => {
                let (item, price) = self.place.floor.ware(fixture, self.rules);
                price <= self.hero.gold
                    && self.hero.inventory().has_room()
                    && gear::wants(&item, self.hero, &self.rules.items)
            }
            _ => false,
        }
    }
}
