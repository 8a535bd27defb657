//! The skilled bot on the moor. It reads only what the screen and the map show a player.

mod day;
mod night;

use super::dodge;
use crate::content::moor::MoorRules;
use crate::content::units::Length;
use crate::content::{Id, Rules, Stat};
use crate::sim::moor::{Hunt, Knight, Moor, MoorFixture, MoorFixtureKind};
use crate::sim::skirmish::{Heading, Point};
use crate::sim::{Command, Hero, Target};

const SIGHT: Length = Length::tiles(8.0);

/// The bot's view of one moment.
struct MoorBot<'a> {
    moor: &'a Moor,
    hero: &'a Hero,
    rules: &'a MoorRules,
    at: Point,
}

pub(super) fn play(game: Hunt, rules: &MoorRules, commands: &mut Vec<Command>) {
    let bot = MoorBot { moor: game.moor, hero: game.hero, rules, at: game.moor.monster.body.at };
    if game.moor.clock.is_dark(&rules.hunt) { bot.hunt(commands) } else { commands.push(bot.survive()) }
}

pub(super) fn choose_mutation(offer: &[Id], rules: &Rules) -> Command {
    use Stat::*;
    const LIKED: [Stat; 9] =
        [ExtraLives, CorpseHealing, Rays, RayBurn, QuakeDamage, KillRenewsPounce, Thorns, Whirl, RayPierce];
    let rank = |id| {
        let stats = rules.mutations.get(id);
        LIKED
            .iter()
            .position(|stat| stats.is_some_and(|stats| stats.contains_key(stat)))
            .unwrap_or(LIKED.len())
    };
    Command::Choose((0..offer.len()).min_by_key(|&index| rank(&offer[index])).unwrap_or(0))
}

impl<'a> MoorBot<'a> {
    fn within(&self, range: Length) -> impl Iterator<Item = &'a Knight> + Clone + use<'a> {
        let at = self.at;
        self.moor.knights.iter().filter(move |knight| knight.body.at.is_within(range, at))
    }

    fn health_percent(&self) -> i32 {
        self.moor.monster.body.health.saturating_mul(100) / self.hero.max_health()
    }

    /// The way out from under a blow or an arrow that is being wound up, if one would do more than `tolerated`.
    fn dodge(&self, tolerated: i32) -> Option<Heading> {
        self.within(SIGHT).find_map(|knight| {
            dodge::way_out(knight, knight.of(self.rules), &self.moor.monster.body, tolerated)
        })
    }

    /// Goes for the nearest meat in `range`, if the meal would not be wasted.
    fn eat(&self, range: Length) -> Option<Command> {
        let is_hungry = self.moor.missing_health(self.hero) >= self.rules.monster.interactions.meat_healing.0;
        self.nearest_fixture(range, |fixture| is_hungry && fixture.kind == MoorFixtureKind::Meat)
    }

    fn nearest_fixture(&self, range: Length, is_wanted: impl Fn(&MoorFixture) -> bool) -> Option<Command> {
        let near = self
            .moor
            .usable()
            .filter(|(_, fixture)| is_wanted(fixture) && fixture.at.is_within(range, self.at));
        let (id, _) = near.min_by_key(|(_, fixture)| fixture.at.distance_squared(self.at))?;
        Some(Command::Approach(Target::Fixture(id)))
    }
}
