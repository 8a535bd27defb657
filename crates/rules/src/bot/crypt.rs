//! The skilled bot in the crypt. It follows the quest's marker, and fights and loots what it meets on the way.

use super::{dodge, gear};
use crate::content::Rules;
use crate::content::crypt::{Aura, CryptRules};
use crate::content::units::Length;
use crate::sim::crypt::level::{centre_of, tile_of};
use crate::sim::crypt::{Creature, Crypt, CryptAction, CryptFixtureKind, CryptRef, QuestGoal};
use crate::sim::items::InventoryCommand;
use crate::sim::skirmish::{Body, EnemyState, Heading, MoveOrder, Point};
use crate::sim::{Command, Hero, Target};

const SIGHT: Length = Length::tiles(7.0);
/// Blows no heavier than this are traded, not dodged.
const TOLERATED_DAMAGE: i32 = 10;
/// In percent of full health.
const DRINKS_BELOW: i32 = 40;
const RESTS_BELOW: i32 = 75;

/// The bot's view of one moment.
struct CryptBot<'a> {
    crypt: &'a Crypt,
    hero: &'a Hero,
    rules: &'a CryptRules,
    at: Point,
}

pub(super) fn play(CryptRef { crypt, hero, .. }: CryptRef, rules: &Rules, commands: &mut Vec<Command>) {
    let next_in_bag =
        || gear::next_command(hero, &crypt.floor.piles, crypt.ground_tile(&rules.crypt), &rules.items);
    if crypt.browsing.is_some() {
        return commands.push(next_in_bag().map_or(Command::Browse(false), Command::Inventory));
    }
    let bot = CryptBot { crypt, hero, rules: &rules.crypt, at: crypt.monster.body.at };
    if bot.health_percent() < DRINKS_BELOW && hero.healing_potions() > 0 {
        commands.push(Command::Inventory(InventoryCommand::Drink));
    }
    let command = (bot.dodge().or_else(|| bot.fight()))
        .or_else(|| next_in_bag().map(|_| Command::Browse(true)))
        .or_else(|| {
            bot.guard_shrine().or_else(|| bot.loot()).or_else(|| bot.rest()).or_else(|| bot.follow_quest())
        });
    let is_under_way = |command: &Command| match *command {
        Command::Approach(target) => crypt.monster.order == MoveOrder::Approach(target),
        _ => false,
    };
    commands.extend(command.filter(|command| !is_under_way(command)));
}

impl CryptBot<'_> {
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

    fn alerted_enemies(&self) -> impl Iterator<Item = &Creature> {
        self.crypt
            .floor
            .creatures
            .iter()
            .filter(|creature| creature.is_alerted && self.sees(creature.body.at))
    }

    fn dodge(&self) -> Option<Command> {
        let (body, floor) = (&self.crypt.monster.body, &self.crypt.floor);
        let way = self
            .alerted_enemies()
            .find_map(|creature| dodge::way_out(creature, creature.of(self.rules), body, TOLERATED_DAMAGE))?;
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
            MoveOrder::Approach(Target::Enemy(id)) => self
                .crypt
                .floor
                .creature(id)
                .filter(|creature| creature.is_alerted && creature.body.at.is_within(SIGHT, self.at)),
            _ => None,
        };
        let enemy = self
            .alerted_enemies()
            .chain(chased)
            .min_by_key(|creature| creature.body.at.distance_squared(self.at))?;
        let is_worth_a_ray = enemy.body.health > *self.hero.blow_range().end()
            && self.crypt.floor.first_stop(self.at, enemy.body.at).is_none();
        if is_worth_a_ray && monster.action == CryptAction::Idle && monster.fury >= ray.cost.0 {
            return Some(Command::Power(Some(enemy.body.at)));
        }
        // It does not walk back under a blow that it has just left.
        let kind = enemy.of(self.rules);
        let nearer = Body::new(
            self.at.toward(enemy.body.at, Length::tiles(0.6)),
            monster.body.facing,
            monster.body.radius,
            1,
        );
        let would_be_struck = matches!(enemy.state, EnemyState::WindUp(_))
            && kind.keeps_distance.is_none()
            && dodge::way_out(enemy, kind, &nearer, TOLERATED_DAMAGE).is_some();
        Some(if would_be_struck { Command::Halt } else { Command::Approach(Target::Enemy(enemy.id)) })
    }

    fn guard_shrine(&self) -> Option<Command> {
        let (_, shrine) = self.crypt.next_goal(self.rules).filter(|(goal, _)| *goal == QuestGoal::Vigil)?;
        self.crypt.position_of(shrine).map(|at| Command::GoTo(at.toward(self.at, Length::tiles(1.5))))
    }

    fn loot(&self) -> Option<Command> {
        let floor = &self.crypt.floor;
        let is_wanted = |at: Point| self.notices(at) && floor.is_reachable(at);
        if let MoveOrder::Approach(target @ Target::Pile(..)) = self.crypt.monster.order {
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
            .filter(|fixture| fixture.kind == CryptFixtureKind::Brazier(Aura::Heal) && !fixture.done);
        let flame = flames.find(|flame| is_hurt && self.notices(flame.at))?;
        Some(if is_bathed { Command::Halt } else { Command::GoTo(flame.at) })
    }

    fn follow_quest(&self) -> Option<Command> {
        self.crypt.next_goal(self.rules).map(|(_, target)| Command::Approach(target))
    }
}
