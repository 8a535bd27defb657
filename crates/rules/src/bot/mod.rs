//! Players that send the same commands as a person, for tests, the timedemo and the title screen.

mod build;
mod campaign;
mod crypt;
mod explore;
mod fighter;
mod gear;
mod knights;
mod masher;
mod mine;
mod mission;
mod moor;
mod siege;
#[cfg(test)]
mod tests;
pub(crate) mod village;

use serde::{Deserialize, Serialize};

use self::build::BuildPlan;
use self::fighter::{Fighter, Reflexes};
use crate::content::Rules;
use crate::sim::crypt::CryptStage;
use crate::sim::moor::MoorStage;
use crate::sim::village::Transaction;
use crate::sim::{Command, Event, Game, Place, Site, Target};

/// A bot looks at the game this often, about as fast as a person can react.
const REACTION_TICKS: u64 = 10;
/// In the mine it gives an order no more often than this.
const PLANNING_TICKS: u64 = 60;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BotKind {
    /// Sends nothing, except to dismiss a choice that blocks play.
    Idle,
    /// Follows the objective or wanders, and uses every move as soon as it is ready, unaimed.
    Masher,
    /// The skilled bot, but 400 ms late, missing a third of warnings and aiming 15 degrees wide.
    Novice,
    /// Plays well.
    Skilled,
}

/// A bot, and the place that it keeps out of in the campaign.
#[derive(Debug, Clone, Copy)]
pub struct Bot {
    pub kind: BotKind,
    pub avoid: Option<Place>,
}

impl From<BotKind> for Bot {
    fn from(kind: BotKind) -> Self {
        Self { kind, avoid: None }
    }
}

impl BotKind {
    pub fn command(self, game: &Game, rules: &Rules, commands: &mut Vec<Command>) {
        Bot::from(self).command(game, rules, commands);
    }

    pub fn play(self, game: &mut Game, rules: &Rules, ticks: u64) {
        Bot::from(self).play(game, rules, ticks);
    }
}

impl Bot {
    /// Adds this tick's commands. A bot decides from what it sees, so it has nothing to remember.
    pub fn command(self, game: &Game, rules: &Rules, commands: &mut Vec<Command>) {
        let is_looking = self.kind != BotKind::Idle && game.ticks.is_multiple_of(REACTION_TICKS);
        let (hero, reflexes) = (&game.hero, Reflexes::of(self.kind));
        let (plan, thinks) = (
            BuildPlan { seed: game.seed(), hero, rules },
            matches!(self.kind, BotKind::Novice | BotKind::Skilled),
        );
        if game.campaign.is_some() && game.home.is_some() && game.is_outing_over() {
            return commands.push(Command::GoHome);
        }
        match &game.site {
            Site::Moor(moor) => match &moor.stage {
                MoorStage::Choosing(offer) => {
                    commands.push(if thinks { plan.choose_mutation(offer) } else { Command::Choose(0) })
                }
                MoorStage::Playing if is_looking && thinks => {
                    Fighter::new(&**moor, hero, rules, reflexes).play(commands)
                }
                MoorStage::Playing if is_looking => {
                    let arrow = moor.mission(&rules.moor).and_then(|mission| mission.arrow());
                    let marshal = || moor.marshal(&rules.moor).map(|marshal| Target::Enemy(marshal.id));
                    masher::play(
                        &**moor,
                        hero,
                        rules,
                        arrow.map(|(target, _)| target).or_else(marshal),
                        commands,
                    )
                }
                _ => {}
            },
            Site::Crypt(crypt) => match crypt.stage {
                CryptStage::Won(_) => commands.push(Command::Choose(0)),
                CryptStage::Playing if is_looking && thinks => {
                    Fighter::new(&**crypt, hero, rules, reflexes).play(commands)
                }
                CryptStage::Playing if is_looking && crypt.browsing.is_some() => {
                    commands.push(Command::Browse(false))
                }
                CryptStage::Playing if is_looking => {
                    masher::play(
                        &**crypt,
                        hero,
                        rules,
                        crypt.next_goal(&rules.crypt).map(|(_, target)| target),
                        commands,
                    );
                }
                _ => {}
            },
            Site::Village(here) if is_looking => commands.extend(match &game.campaign {
                Some(story) if story.is_won => village::make_last_choice(here, &rules.village),
                Some(story) if thinks => Some(campaign::next_command(story, here, plan, self.avoid)),
                Some(_) => Some(campaign::deal(here, Transaction::SetOut(0))),
                None => village::next_command(here, hero.gold, &rules.village),
            }),
            Site::Mine(here) if thinks && game.ticks.is_multiple_of(PLANNING_TICKS) => {
                commands.extend(
                    mine::next_command(here, &rules.mine, game.ticks / PLANNING_TICKS)
                        .map(Command::MineCommand),
                );
            }
            Site::Village(_) | Site::Mine(_) => {}
        }
    }

    /// Plays without drawing until the game ends, or for `ticks` more.
    pub fn play(self, game: &mut Game, rules: &Rules, ticks: u64) {
        self.play_until(game, rules, ticks, &|_| false);
    }

    /// The same, but it also stops as soon as `is_done`.
    pub fn play_until(self, game: &mut Game, rules: &Rules, ticks: u64, is_done: &dyn Fn(&Game) -> bool) {
        self.play_observed(game, rules, ticks, is_done, &mut |_, _| {});
    }

    /// The same, and `observe` is shown the game and the commands before each tick.
    pub fn play_observed(
        self,
        game: &mut Game,
        rules: &Rules,
        ticks: u64,
        is_done: &dyn Fn(&Game) -> bool,
        observe: &mut dyn FnMut(&Game, &[Command]),
    ) {
        let (mut commands, mut events): (Vec<Command>, Vec<Event>) = Default::default();
        for _ in 0..ticks {
            if game.outcome().is_some() || is_done(game) {
                break;
            }
            self.command(game, rules, &mut commands);
            observe(game, &commands);
            game.tick_rules(rules, &commands, &mut events);
            commands.clear();
            events.clear();
        }
        game.tick_light(rules);
    }
}
