//! Writes a replay as the game is played.
//!
//! Gzip files may be joined end to end. So the lines are compressed a batch at a time, which keeps a long run small in
//! memory, and makes writing the file little more than a copy.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Serialize;

use super::{
    MAX_BYTES, MAX_COMMANDS, MAX_LINE_BYTES, MAX_TICKS, ReplayHeader, ReplayLine, RulesStamp,
    TICKS_BETWEEN_HASHES, VERSION,
};
use crate::persist::snapshot::{self, SaveLabel};
use crate::sim::{Command, Game, GameSetup};

/// Compressing this much takes about a millisecond.
const BATCH_BYTES: usize = 32 << 10;

pub(crate) struct Recorder {
    setup: Option<GameSetup>,
    compressed: Vec<u8>,
    /// Lines that wait to be compressed.
    batch: Vec<u8>,
    /// Of all the text that is in `compressed`.
    text_bytes: u64,
    ticks: u32,
    last_command_tick: u32,
    command_count: usize,
}

impl Recorder {
    pub fn from_setup(setup: GameSetup) -> Self {
        Self::new(Some(setup), Vec::new())
    }

    /// For a game that was loaded, or that has no setup for some other reason.
    pub fn from_state(game: &Game) -> std::io::Result<Self> {
        let mut save = snapshot::encode(game, &SaveLabel::default())?;
        save.push(b'\n');
        let mut recorder = Self::new(None, save);
        recorder.compress_batch();
        Ok(recorder)
    }

    fn new(setup: Option<GameSetup>, batch: Vec<u8>) -> Self {
        let (compressed, text_bytes, ticks, last_command_tick, command_count) = Default::default();
        Self { setup, compressed, batch, text_bytes, ticks, last_command_tick, command_count }
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// At a limit the recording stops, and what it has stays good. A line's room is left for the last tick, and
    /// another for the header and the end.
    pub fn is_full(&self) -> bool {
        self.ticks >= MAX_TICKS
            || self.command_count + MAX_LINE_BYTES > MAX_COMMANDS
            || self.text_bytes + (self.batch.len() + 2 * MAX_LINE_BYTES) as u64 > MAX_BYTES
    }

    /// Call this before each tick, so that a tick which panics is in the replay too.
    pub fn record(&mut self, game: &Game, commands: &[Command]) {
        if self.is_full() {
            return;
        }
        if self.ticks.is_multiple_of(TICKS_BETWEEN_HASHES) {
            add_line(&mut self.batch, &ReplayLine::Hash(game.quick_hash()));
        }
        if !commands.is_empty() {
            let gap = self.ticks - std::mem::replace(&mut self.last_command_tick, self.ticks);
            add_line(&mut self.batch, &ReplayLine::Do(gap, commands.to_vec()));
            self.command_count += commands.len();
        }
        self.ticks += 1;
        if self.batch.len() >= BATCH_BYTES {
            self.compress_batch();
        }
    }

    fn compress_batch(&mut self) {
        self.compressed.extend(gzip(&self.batch));
        self.text_bytes += self.batch.len() as u64;
        self.batch = Vec::new();
    }

    /// The file as it stands. `last` is the game after the last tick, unless that tick or its frame panicked.
    pub fn to_file(&self, rules: &RulesStamp, last: Option<&Game>) -> Vec<u8> {
        let (mut head, mut tail) = (Vec::new(), self.batch.clone());
        add_line(
            &mut head,
            &ReplayHeader { duskmaw_replay: VERSION, rules: rules.clone(), setup: self.setup.clone() },
        );
        let state_hash = last.filter(|_| !self.is_full()).map(|game| game.digest().to_string());
        add_line(&mut tail, &ReplayLine::End { ticks: self.ticks, state_hash });
        [&gzip(&head)[..], &self.compressed, &gzip(&tail)].concat()
    }
}

fn add_line(text: &mut Vec<u8>, line: &impl Serialize) {
    serde_json::to_writer(&mut *text, line).expect("every key in a replay is text");
    text.push(b'\n');
}

pub(crate) fn gzip(text: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(text).and_then(|()| encoder.finish()).expect("writing to memory cannot fail")
}
