//! The skilled bot in the crypt. It fights and loots what it meets, and follows the quest's marker once it has explored.

use super::fighter::Fighter;
use super::gear;
use crate::content::crypt::Aura;
use crate::content::units::Length;
use crate::sim::crypt::level::{centre_of, tile_of};
use crate::sim::crypt::{Creature, Crypt, CryptFixtureKind, FLAME_REACH, QuestGoal};
use crate::sim::items::ItemPile;
use crate::sim::skirmish::{Arena, MoveId, MoveOrder, Point};
use crate::sim::{Command, Target};

const SIGHT: Length = Length::tiles(7.0);
/// In percent of full health.
const RESTS_BELOW: i32 = 75;

impl<'a> Fighter<'a, Crypt> {
    pub(super) fn play(&self, commands: &mut Vec<Command>) {
        let crypt = self.place;
        let next_in_bag = || {
            gear::next_command(
                self.hero,
                &crypt.floor.piles,
                crypt.ground_tile(&self.rules.crypt),
                &self.rules.items,
            )
        };
        if crypt.browsing.is_some() {
            return commands.push(next_in_bag().map_or(Command::Browse(false), Command::Inventory));
        }
        commands.extend(self.drink());
        if let Some(command) = self.evade(&|_| false) {
            return commands.push(command);
        }
        if let Some(enemy) = self.enemy() {
            if let Some(command) = self.light_against(enemy) {
                return commands.push(command);
            }
            self.attack(enemy, commands);
            return commands.extend(self.ray_at(enemy));
        }
        let command = next_in_bag().map(|_| Command::Browse(true)).or_else(|| {
            self.guard_shrine()
                .or_else(|| self.loot())
                .or_else(|| self.rest())
                .or_else(|| self.explore())
                .or_else(|| self.follow_quest())
        });
        let is_under_way = |command: &Command| match *command {
            Command::Approach(target) => crypt.monster.order == MoveOrder::Approach(target),
            _ => false,
        };
        commands.extend(command.filter(|command| !is_under_way(command)));
    }

    /// Those in the same room count even while a corner hides them, or the bot would dither behind it.
    fn finds(&self, at: Point) -> bool {
        let (floor, room) = (&self.place.floor, |at| self.place.floor.level.room_at(tile_of(at)));
        let is_seen = at.is_within(SIGHT, self.at) && floor.is_in_sight(self.at, at);
        (is_seen || room(at).is_some() && room(at) == room(self.at)) && floor.is_reachable(at)
    }

    /// The nearest creature that is after it.
    fn enemy(&self) -> Option<&'a Creature> {
        let is_found = |at: Point| {
            at.is_within(SIGHT.percent(40), self.at) && self.place.floor.is_reachable(at) || self.finds(at)
        };
        let alerted = self.within(SIGHT).filter(|creature| creature.is_alerted && is_found(creature.body.at));
        alerted.min_by_key(|creature| creature.body.at.distance_squared(self.at))
    }

    /// Lights the flame beside a boss that is better off in the dark, or puts out the one that feeds it.
    fn light_against(&self, enemy: &Creature) -> Option<Command> {
        let kind = enemy.of(&self.rules.crypt);
        let (habits, at) = (&kind.traits.habits, enemy.body.at);
        habits.in_light.as_ref().filter(|_| enemy.is_boss(&self.rules.crypt))?;
        let is_lit = self.place.is_lit(at, self.rules);
        let flames = self.place.floor.numbered_fixtures().filter(|(_, flame)| {
            flame.can_burn()
                && flame.is_usable()
                && flame.done != is_lit
                && flame.at.is_within(FLAME_REACH, at)
// One that the boss stands on cannot be reached.
&& !flame.at.is_within(enemy.body.radius, at)
                && self.finds(flame.at)
        });
        let (flame, _) = flames.min_by_key(|(_, flame)| flame.at.distance_squared(self.at))?;
        (is_lit != habits.in_dark.is_some()).then_some(Command::Approach(Target::Fixture(flame)))
    }

    /// It keeps some fury back for its abilities.
    fn ray_at(&self, enemy: &Creature) -> Option<Command> {
        let has_spare_fury = self.place.monster.fury >= 2 * self.ready(MoveId::Ray)?.fury.0;
        let is_worth_it = enemy.body.health > *self.hero.blow_range().end()
            && self.place.first_stop(self.at, enemy.body.at).is_none();
        (has_spare_fury && is_worth_it).then(|| Command::Power(Some(self.aim_at(enemy))))
    }

    fn guard_shrine(&self) -> Option<Command> {
        let (_, shrine) =
            self.place.next_goal(&self.rules.crypt).filter(|(goal, _)| *goal == QuestGoal::Vigil)?;
        self.place.position_of(shrine).map(|at| Command::GoTo(at.toward(self.at, Length::tiles(1.5))))
    }

    /// What lies loose can be judged from afar.
    pub(super) fn is_promising(&self, pile: &ItemPile) -> bool {
        match &pile.items[..] {
            _ if pile.gold > 0 => true,
            [item] if pile.is_loose() => gear::wants(item, self.hero, &self.rules.items),
            _ => !pile.visited,
        }
    }

    fn loot(&self) -> Option<Command> {
        let floor = &self.place.floor;
        if let MoveOrder::Approach(target @ Target::Pile(..)) = self.place.monster.order {
            return Some(Command::Approach(target));
        }
        let piles =
            floor.piles.iter().filter(|pile| self.is_promising(pile) && self.finds(centre_of(pile.tile)));
        let nearest = piles.min_by_key(|pile| centre_of(pile.tile).distance_squared(self.at))?;
        Some(Command::Approach(Target::Pile(nearest.tile.0, nearest.tile.1)))
    }

    /// Stands in a healing flame's light while it does any good.
    fn rest(&self) -> Option<Command> {
        let is_bathed = self.place.auras_at(self.at, &self.rules.crypt).any(|aura| aura == Aura::Heal);
        let is_hurt = self.health_percent() < if is_bathed { 95 } else { RESTS_BELOW };
        let mut flames = self
            .place
            .floor
            .fixtures
            .iter()
            .filter(|fixture| fixture.kind == CryptFixtureKind::Brazier(Aura::Heal) && !fixture.done);
        let flame = flames.find(|flame| is_hurt && self.finds(flame.at))?;
        Some(if is_bathed { Command::Halt } else { Command::GoTo(flame.at) })
    }

    fn follow_quest(&self) -> Option<Command> {
        self.place
            .next_goal(&self.rules.crypt)
            .map(|(goal, target)| Command::Approach(self.press_on(goal).unwrap_or(target)))
    }
}
