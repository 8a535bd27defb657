//! The skilled bot in the crypt. It follows the quest's marker, and fights and loots what it meets on the way.

use super::{dodge, gear};
use crate::content::Rules;
use crate::content::crypt::{Aura, CryptRules};
use crate::content::units::Length;
use crate::sim::crypt::level::{centre_of, tile_of};
use crate::sim::crypt::{Act, Creature, Crypt, Delve, FixtureKind, Goal};
use crate::sim::items::InventoryCommand;
use crate::sim::skirmish::{Body, Deed, Heading, Order, Point};
use crate::sim::{Command, Hero, Target};

const SIGHT: Length = Length::tiles(7.0);
/// Blows no heavier than this are traded, not dodged.
const BEARABLE: i32 = 10;
/// In percent of full health.
const DRINKS_BELOW: i32 = 40;
const RESTS_BELOW: i32 = 75;

/// The bot's view of one moment.
struct Glance<'a> {
    crypt: &'a Crypt,
    hero: &'a Hero,
    rules: &'a CryptRules,
    at: Point,
}

pub(super) fn play(Delve { crypt, hero, .. }: Delve, rules: &Rules, commands: &mut Vec<Command>) {
    let next_in_bag =
        || gear::next_command(hero, &crypt.floor.piles, crypt.ground_tile(&rules.crypt), &rules.items);
    if crypt.browsing.is_some() {
        return commands.push(next_in_bag().map_or(Command::Browse(false), Command::Inventory));
    }
    let glance = Glance { crypt, hero, rules: &rules.crypt, at: crypt.monster.body.at };
    if glance.health_percent() < DRINKS_BELOW && hero.healing_potions() > 0 {
        commands.push(Command::Inventory(InventoryCommand::Drink));
    }
    let command = (glance.dodge().or_else(|| glance.fight()))
        .or_else(|| next_in_bag().map(|_| Command::Browse(true)))
        .or_else(|| {
            glance.keep_vigil().or_else(|| glance.loot()).or_else(|| glance.rest()).or_else(|| glance.go_on())
        });
    let is_under_way = |command: &Command| match *command {
        Command::Approach(target) => crypt.monster.order == Order::Approach(target),
        _ => false,
    };
    commands.extend(command.filter(|command| !is_under_way(command)));
}

impl Glance<'_> {
    fn health_percent(&self) -> i32 {
        self.crypt.monster.body.health.saturating_mul(100) / self.hero.max_health()
    }

    fn sees(&self, at: Point) -> bool {
        at.is_within(SIGHT, self.at)
            && self.crypt.floor.is_in_sight(self.at, at)
            && self.crypt.floor.is_reachable(at)
    }

    /// Those in the same room count even while a corner hides them, or the bot would dither behind it.
    fn notices(&self, at: Point) -> bool {
        let room = |at| self.crypt.floor.level.room_at(tile_of(at));
        self.sees(at) || room(at).is_some() && room(at) == room(self.at)
    }

    fn hunters(&self) -> impl Iterator<Item = &Creature> {
        self.crypt.floor.creatures.iter().filter(|creature| creature.hunting && self.sees(creature.body.at))
    }

    fn dodge(&self) -> Option<Command> {
        let (body, floor) = (&self.crypt.monster.body, &self.crypt.floor);
        let way = self
            .hunters()
            .find_map(|creature| dodge::way_out(creature, creature.of(self.rules), body, BEARABLE))?;
        let is_clear =
            |way: &Heading| floor.field.is_straight_walk(self.at, self.at + way.times(Length::tiles(1.0)));
        [0, 50, -50, 100, -100]
            .map(|degrees| way.rotated(degrees))
            .into_iter()
            .find(is_clear)
            .map(Command::Steer)
    }

    fn fight(&self) -> Option<Command> {
        let (monster, ray) = (&self.crypt.monster, &self.rules.monster.ray);
        let chased = match monster.order {
            Order::Approach(Target::Foe(id)) => self
                .crypt
                .floor
                .creature(id)
                .filter(|creature| creature.hunting && creature.body.at.is_within(SIGHT, self.at)),
            _ => None,
        };
        let foe =
            self.hunters().chain(chased).min_by_key(|creature| creature.body.at.distance_squared(self.at))?;
        let is_worth_a_ray = foe.body.health > *self.hero.blow_range().end()
            && self.crypt.floor.first_stop(self.at, foe.body.at).is_none();
        if is_worth_a_ray && monster.act == Act::Free && monster.fury >= ray.fury.0 {
            return Some(Command::Power(Some(foe.body.at)));
        }
        // It does not walk back under a blow that it has just left.
        let kind = foe.of(self.rules);
        let nearer = Body::new(
            self.at.toward(foe.body.at, Length::tiles(0.6)),
            monster.body.facing,
            monster.body.radius,
            1,
        );
        let would_be_struck = matches!(foe.deed, Deed::WindUp(_))
            && kind.keeps_distance.is_none()
            && dodge::way_out(foe, kind, &nearer, BEARABLE).is_some();
        Some(if would_be_struck { Command::Halt } else { Command::Approach(Target::Foe(foe.id)) })
    }

    fn keep_vigil(&self) -> Option<Command> {
        let (_, shrine) = self.crypt.next_goal(self.rules).filter(|(goal, _)| *goal == Goal::Vigil)?;
        self.crypt.whereabouts(shrine).map(|at| Command::GoTo(at.toward(self.at, Length::tiles(1.5))))
    }

    fn loot(&self) -> Option<Command> {
        let floor = &self.crypt.floor;
        let is_wanted = |at: Point| self.notices(at) && floor.is_reachable(at);
        if let Order::Approach(target @ Target::Pile(..)) = self.crypt.monster.order {
            return Some(Command::Approach(target));
        }
        let piles = floor.piles.iter().filter(|pile| !pile.visited && is_wanted(centre_of(pile.tile)));
        let nearest = piles.min_by_key(|pile| centre_of(pile.tile).distance_squared(self.at))?;
        Some(Command::Approach(Target::Pile(nearest.tile.0, nearest.tile.1)))
    }

    /// Stands in a healing flame's light while it does any good.
    fn rest(&self) -> Option<Command> {
        let is_bathed = self.crypt.auras_at(self.at, self.rules).any(|aura| aura == Aura::Heal);
        let is_hurt = self.health_percent() < if is_bathed { 95 } else { RESTS_BELOW };
        let mut flames = self
            .crypt
            .floor
            .fixtures
            .iter()
            .filter(|fixture| fixture.kind == FixtureKind::Brazier(Aura::Heal) && !fixture.done);
        let flame = flames.find(|flame| is_hurt && self.notices(flame.at))?;
        Some(if is_bathed { Command::Halt } else { Command::GoTo(flame.at) })
    }

    fn go_on(&self) -> Option<Command> {
        self.crypt.next_goal(self.rules).map(|(_, target)| Command::Approach(target))
    }
}
