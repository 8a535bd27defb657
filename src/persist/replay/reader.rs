//! Reads a replay, and refuses one that is damaged, too large, or from other rules.

use std::io::Read;
use std::path::Path;

use flate2::read::MultiGzDecoder;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{
    MAX_BYTES, MAX_COMMANDS, MAX_LINE_BYTES, MAX_TICKS, Replay, ReplayHeader, ReplayLine, RulesStamp,
    TICKS_BETWEEN_HASHES, VERSION,
};
use crate::content::{FileError, json};
use crate::persist::snapshot::{self, GameData};

const CUT_SHORT: &str = "it is cut short";

impl Replay {
    /// `path` only names it in errors.
    pub fn load(path: &Path, bytes: &[u8], data: GameData, present: &RulesStamp) -> Result<Self, FileError> {
        read(bytes, data, present).map_err(|cause| FileError::new(path.display(), cause))
    }
}

fn read(bytes: &[u8], data: GameData, present: &RulesStamp) -> Result<Replay, String> {
    let mut text = Vec::new();
    MultiGzDecoder::new(bytes)
        .take(MAX_BYTES + 1)
        .read_to_end(&mut text)
        .map_err(|error| format!("it is not a replay, or is cut short or garbled ({error})"))?;
    if text.len() as u64 > MAX_BYTES {
        return Err(format!("it unpacks to more than the limit of {} MiB", MAX_BYTES >> 20));
    }
    let text = json::decode(&text)?;
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());

    let header = read_header(lines.next().ok_or(CUT_SHORT)?)?;
    header.rules.mismatch(present).map_or(Ok(()), Err)?;
    let start = match header.setup {
        Some(setup) if setup.is_known(data.rules) => setup.begin(data.rules),
        Some(_) => return Err("line 1: its setup names something that the rules lack".into()),
        None => {
            let (number, save) = lines.next().ok_or(CUT_SHORT)?;
            let place = format!("line {number}");
            snapshot::load(Path::new(&place), save.as_bytes(), data).map_err(|error| error.to_string())?.game
        }
    };

    let (commands, command_ticks, hashes) = Default::default();
    let mut replay = Replay { start, ticks: 0, commands, command_ticks, hashes, state_hash: None };
    let mut tick = 0_u32;
    (replay.ticks, replay.state_hash) = loop {
        match parse(lines.next().ok_or(CUT_SHORT)?)? {
            ReplayLine::Do(gap, commands) => {
                tick = tick.saturating_add(gap);
                replay.commands.extend(commands);
                replay.command_ticks.resize(replay.commands.len(), tick);
            }
            ReplayLine::Hash(hash) => replay.hashes.push(hash),
            ReplayLine::End { ticks, state_hash } => break (ticks, state_hash),
        }
        if replay.commands.len() > MAX_COMMANDS {
            return Err(format!("it has more than the limit of {MAX_COMMANDS} commands"));
        }
    };
    if replay.ticks > MAX_TICKS || replay.start.ticks.checked_add(replay.ticks.into()).is_none() {
        Err("it is longer than the limit of 24 hours".into())
    } else if let Some((number, _)) = lines.next() {
        Err(format!("line {number}: there is more after the end"))
    } else if replay.command_ticks.last().is_some_and(|&last| last >= replay.ticks)
        || replay.hashes.len() != replay.ticks.div_ceil(TICKS_BETWEEN_HASHES) as usize
    {
        Err(format!("its commands and hashes do not fit its length of {} ticks", replay.ticks))
    } else {
        replay.verify(&replay.start).map_err(|desync| desync.to_string())?;
        Ok(replay)
    }
}

fn read_header(line: (usize, &str)) -> Result<ReplayHeader, String> {
    match parse::<Value>(line).ok().and_then(|header| header["duskmaw_replay"].as_u64()) {
        None | Some(0) => Err("it is not a replay".into()),
        Some(VERSION) => parse(line),
        Some(version) => Err(format!(
            "it is from a newer version of the game (replay version {version}; this one reads {VERSION})"
        )),
    }
}

fn parse<T: DeserializeOwned>((number, line): (usize, &str)) -> Result<T, String> {
    if line.len() > MAX_LINE_BYTES {
        return Err(format!("line {number}: it is longer than the limit of {} KiB", MAX_LINE_BYTES >> 10));
    }
    // The parser counts lines from this one, so only its column is worth telling.
    let value: Value = serde_json::from_str(line)
        .map_err(|error| format!("line {number}: it is not JSON at column {}", error.column()))?;
    json::from_value(&value).map_err(|mismatch| format!("line {number}: {}", mismatch.message))
}
