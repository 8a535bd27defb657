//! `replay`: plays a recorded run again.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;

use super::{Common, parse_size, play, shot, sim};
use crate::app::Assets;
use crate::app::session::{Pilot, Session};
use crate::content::{FileError, Rules, Text};
use crate::persist::replay::{Replay, RulesStamp};
use crate::persist::snapshot::GameData;
use crate::platform::system::{pictures, save_file};

/// Plays a replay in a window, prints its result, or saves one of its frames
#[derive(Debug, clap::Args)]
pub(super) struct ReplayArgs {
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// Play it without drawing, and print what `sim` would
    #[arg(long)]
    json: bool,
    /// Save the last frame as a PNG or TGA file
    #[arg(long, value_name = "F.png")]
    out: Option<PathBuf>,
    /// Stop after this many ticks; a window begins there [default: all; in a window, none]
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,
    /// The size of the saved frame, never scaled
    #[arg(long, value_name = "WxH", value_parser = parse_size, default_value = "640x360")]
    size: (u32, u32),
}

impl ReplayArgs {
    pub fn run(self, common: &Common) -> anyhow::Result<()> {
        match &self.out {
            Some(out) => self.save_frame(out, common),
            None if self.json => self.print_result(common),
            None => self.watch(common),
        }
    }

    fn last_tick(&self, replay: &Replay) -> u32 {
        self.ticks.unwrap_or(u64::MAX).min(replay.ticks.into()) as u32
    }

    fn name(&self) -> String {
        self.file.display().to_string()
    }

    fn print_result(&self, common: &Common) -> anyhow::Result<()> {
        let (rules, text, files) =
            common.load(|files| Ok((Rules::load(&files)?, Text::load(&files)?, files)))?;
        let data = GameData { rules: &rules, text: &text };
        let stamp = RulesStamp::of(&files, &rules)?;
        let replay = Replay::load(&self.file, &save_file::read_replay(&self.file)?, data, &stamp)?;
        let mut game = replay.start.clone();
        replay.play_to(self.last_tick(&replay), &mut game, &rules).with_context(|| self.name())?;
        sim::print_result(&game, &rules)
    }

    fn save_frame(&self, out: &Path, common: &Common) -> anyhow::Result<()> {
        pictures::format_for(out)?;
        let (mut renderer, mut assets) = (common.renderer()?, common.load(Assets::load_and_try)?);
        let replay = load(&self.file, &assets)?;
        let ticks = self.last_tick(&replay);
        let mut session = Session::of(&assets, replay.start.clone(), Pilot::Replay(Arc::new(replay)))?;
        for _ in 0..ticks {
            session.tick(None);
            session.verify().with_context(|| self.name())?;
            session.follow_hero(&mut assets)?;
        }
        let list = session.list_to_inspect(&mut assets, self.size);
        shot::save(out, &list, &assets.art.atlas, &mut renderer, self.size)?;
        if self.json { sim::print_result(&session.game, &assets.rules) } else { Ok(()) }
    }

    fn watch(&self, common: &Common) -> anyhow::Result<()> {
        let mut app = play::open_app(common)?;
        let replay = load(&self.file, app.assets())?;
        let first_tick = self.ticks.map_or(0, |_| self.last_tick(&replay));
        app.watch(replay, first_tick)?;
        play::run_app(&mut app, common)?;
        app.desync.map_or(Ok(()), Err).with_context(|| self.name())
    }
}

pub(super) fn load(path: &Path, assets: &Assets) -> Result<Replay, FileError> {
    assets.load_replay(path, &save_file::read_replay(path)?)
}
