//! Players that send the same commands as a person, for tests, the timedemo and the title screen.

mod campaign;
mod crypt;
mod dodge;
mod gear;
mod mine;
mod moor;
#[cfg(test)]
mod tests;
mod village;

use serde::{Deserialize, Serialize};

use crate::content::Rules;
use crate::sim::crypt::CryptStage;
use crate::sim::moor::MoorStage;
use crate::sim::{Command, Event, Game, Place};

/// A bot looks at the game this often, about as fast as a person can react.
const REACTION_TICKS: u64 = 10;
/// In the mine it gives an order no more often than this.
const PLANNING_TICKS: u64 = 60;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BotKind {
    /// Sends nothing, except to dismiss a choice that blocks play.
    Idle,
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
    fn command(self, game: &Game, rules: &Rules, commands: &mut Vec<Command>) {
        let is_looking = self.kind == BotKind::Skilled && game.ticks.is_multiple_of(REACTION_TICKS);
        if game.campaign.is_some() && game.home.is_some() && game.is_outing_over() {
            return commands.push(Command::GoHome);
        }
        if let Some(game) = game.hunt() {
            match (self.kind, &game.moor.stage) {
                (BotKind::Idle, MoorStage::Choosing(_)) => commands.push(Command::Choose(0)),
                (BotKind::Skilled, MoorStage::Choosing(offer)) => {
                    commands.push(moor::choose_mutation(offer, rules))
                }
                (_, MoorStage::Playing) if is_looking => moor::play(game, &rules.moor, commands),
                _ => {}
            }
        }
        if let Some(here) = game.village().filter(|_| is_looking) {
            commands.extend(match &game.campaign {
                Some(story) => Some(campaign::next_command(story, here, &game.hero, rules, self.avoid)),
                None => village::next_command(here, &rules.village),
            });
        }
        if let Some(here) = game.mine().filter(|_| is_looking && game.ticks.is_multiple_of(PLANNING_TICKS)) {
            commands.extend(mine::next_command(here, &rules.mine).map(Command::MineCommand));
        }
        if let Some(game) = game.in_crypt() {
            match game.crypt.stage {
                CryptStage::Won(_) => commands.push(Command::Choose(0)),
                CryptStage::Playing if is_looking => crypt::play(game, rules, commands),
                _ => {}
            }
        }
    }

    /// Plays without drawing until the game ends, or for `ticks` more.
    pub fn play(self, game: &mut Game, rules: &Rules, ticks: u64) {
        let (mut commands, mut events): (Vec<Command>, Vec<Event>) = Default::default();
        for _ in 0..ticks {
            if game.outcome().is_some() {
                break;
            }
            self.command(game, rules, &mut commands);
            game.tick(rules, &commands, &mut events);
            commands.clear();
            events.clear();
        }
    }
}
