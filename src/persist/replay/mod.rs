//! A run, as the commands that made it.
//!
//! The rules are deterministic, so a start and each tick's commands give the whole game again. The file is gzip, and
//! holds one JSON value a line: a [`ReplayHeader`]; a save, unless the header has a setup; and then [`ReplayLine`]s, of
//! which the last is the end. Recording states instead would survive a change of the rules, at a thousand times the size.

mod folder;
mod reader;
mod recorder;
mod stamp;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::content::Rules;
use crate::content::units::TICKS_PER_SECOND;
use crate::sim::{Command, Game, GameSetup};
pub(crate) use folder::ReplayId;
pub(crate) use recorder::Recorder;
#[cfg(any(test, fuzzing))]
pub(crate) use recorder::gzip;
pub(crate) use stamp::RulesStamp;

const VERSION: u64 = 1;
/// Of the file, and also of the text in it.
pub(crate) const MAX_BYTES: u64 = 64 << 20;
const MAX_TICKS: u32 = 24 * 60 * 60 * TICKS_PER_SECOND;
const MAX_COMMANDS: usize = 4_000_000;
/// Of any line but a save.
const MAX_LINE_BYTES: usize = 64 << 10;
const TICKS_BETWEEN_HASHES: u32 = TICKS_PER_SECOND;

#[derive(Serialize, Deserialize)]
struct ReplayHeader {
    duskmaw_replay: u64,
    rules: RulesStamp,
    /// With none, the run began from the save on the next line.
    setup: Option<GameSetup>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ReplayLine {
    /// The ticks since the last line of this kind, and the commands of the tick that follows them.
    Do(u32, Vec<Command>),
    /// [`Game::quick_hash`] at the start, and then after each further second.
    Hash(u32),
    /// A crash leaves no state to hash.
    End { ticks: u32, state_hash: Option<String> },
}

/// The game has gone another way than the one that was recorded.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("desync at tick {tick}: the game is not as it was recorded (it last agreed at tick {})", self.agreed())]
pub(crate) struct Desync {
    pub tick: u32,
}

impl Desync {
    fn agreed(self) -> u32 {
        self.tick.saturating_sub(1) / TICKS_BETWEEN_HASHES * TICKS_BETWEEN_HASHES
    }
}

/// A replay that has been read and fits the rules. Its ticks count from its own start.
pub(crate) struct Replay {
    pub start: Game,
    pub ticks: u32,
    commands: Vec<Command>,
    /// The tick before which each of `commands` is given, in order.
    command_ticks: Vec<u32>,
    hashes: Vec<u32>,
    state_hash: Option<String>,
}

impl Replay {
    /// How far into the replay a game that came from it is.
    pub fn tick_of(&self, game: &Game) -> u32 {
        (game.ticks - self.start.ticks) as u32
    }

    /// Those of the next tick.
    pub fn commands_for(&self, game: &Game) -> &[Command] {
        let tick = self.tick_of(game);
        let first_from = |tick| self.command_ticks.partition_point(|&given| given < tick);
        &self.commands[first_from(tick)..first_from(tick + 1)]
    }

    /// Compares `game` with whatever was recorded of it at this tick.
    pub fn verify(&self, game: &Game) -> Result<(), Desync> {
        let tick = self.tick_of(game);
        let quick = self.hashes.get((tick / TICKS_BETWEEN_HASHES) as usize);
        let quick = quick.filter(|_| tick.is_multiple_of(TICKS_BETWEEN_HASHES));
        let whole = self.state_hash.as_ref().filter(|_| tick == self.ticks);
        let agrees = quick.is_none_or(|&hash| hash == game.quick_hash())
            && whole.is_none_or(|hash| hash.eq_ignore_ascii_case(&game.digest().to_string()));
        if agrees { Ok(()) } else { Err(Desync { tick }) }
    }

    /// Plays `game` on, with nothing drawn, to `tick` or to the end.
    pub fn play_to(&self, tick: u32, game: &mut Game, rules: &Rules) -> Result<(), Desync> {
        let mut events = Vec::new();
        while self.tick_of(game) < tick.min(self.ticks) {
            game.tick_rules(rules, self.commands_for(game), &mut events);
            events.clear();
            self.verify(game)?;
        }
        game.tick_light(rules);
        Ok(())
    }
}
