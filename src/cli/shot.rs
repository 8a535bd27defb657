//! `shot`: one frame of a place, with no window.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Context;
use serde_json::json;

use super::outing::OutingArgs;
use super::{Common, parse_pixel, parse_size};
use crate::app::Assets;
use crate::app::session::{Pilot, Session};
use crate::bot::BotKind;
use crate::platform::system::{SystemClock, pictures};
use crate::port::Clock;
use crate::raster::{Atlas, Bitmap, Color, DrawList, Renderer, Trace, trace};

/// Saves the frame after some ticks of play
#[derive(Debug, clap::Args)]
pub(super) struct ShotArgs {
    #[command(flatten)]
    outing: OutingArgs,
    /// Picks the map and all that happens on it
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The PNG or TGA file to write
    #[arg(long, value_name = "F.png")]
    out: PathBuf,
    /// How long to play first, at 60 a second
    #[arg(long, value_name = "N", default_value_t = 0)]
    ticks: u32,
    /// Who plays
    #[arg(long, value_parser = super::choices::bot(), ignore_case = true, default_value = "skilled")]
    bot: BotKind,
    /// The frame's size, never scaled
    #[arg(long, value_name = "WxH", value_parser = parse_size, default_value = "640x360")]
    size: (u32, u32),
    /// Also save the frame as it stands after each pass
    #[arg(long, value_name = "DIR")]
    passes: Option<PathBuf>,
    /// Print the history of one pixel, as JSON
    #[arg(long, value_name = "X,Y", value_parser = parse_pixel)]
    pixel: Option<(i32, i32)>,
}

impl ShotArgs {
    pub fn run(self, common: &Common) -> anyhow::Result<()> {
        // A name that will be refused should not wait for the ticks.
        pictures::format_for(&self.out)?;
        let mut renderer = common.renderer()?;
        let mut assets = common.load(Assets::load_and_try)?;
        let mut session = Session::of(
            &assets,
            self.outing.setup(&assets.rules, self.seed, SystemClock.now_micros())?.begin(&assets.rules),
            Pilot::Bot(self.bot),
        )?;
        session.play_for(self.ticks, &mut assets)?;

        let (list, (width, height)) = (session.list_to_inspect(&mut assets, self.size), self.size);
        let atlas = &assets.art.atlas;
        let history = self.pixel.map(|(x, y)| {
            trace(&list, atlas, self.size, x, y)
                .with_context(|| format!("pixel {x},{y} is outside a frame of {width}x{height}"))
        });
        let history = history.transpose()?;

        if let Some(folder) = &self.passes {
            save_passes(folder, &list, atlas, &mut renderer, &mut Bitmap::new(width, height))?;
        }
        save(&self.out, &list, atlas, &mut renderer, self.size)?;
        if let Some(history) = history {
            writeln!(std::io::stdout(), "{}", describe(&history))?;
        }
        Ok(())
    }
}

pub(super) fn save(
    out: &Path,
    list: &DrawList,
    atlas: &Atlas,
    renderer: &mut Renderer,
    (width, height): (u32, u32),
) -> anyhow::Result<()> {
    let mut frame = Bitmap::new(width, height);
    renderer.render(list, atlas, &mut frame);
    pictures::save_frame(out, &frame)?;
    Ok(())
}

fn save_passes(
    folder: &Path,
    list: &DrawList,
    atlas: &Atlas,
    renderer: &mut Renderer,
    frame: &mut Bitmap,
) -> anyhow::Result<()> {
    std::fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    for (count, name) in (1..).zip(list.passes()) {
        renderer.render_passes(list, atlas, count, frame);
        pictures::save_frame(&folder.join(format!("{count:02}-{}.png", name.replace(' ', "-"))), frame)?;
    }
    Ok(())
}

fn describe(trace: &Trace) -> serde_json::Value {
    let hex = |color: Color| format!("#{:06x}", color.to_u32());
    let steps = trace.history.iter().map(|step| {
        json!({
            "pass": step.pass, "op": step.op, "at": step.at, "texel": step.texel, "kernel": step.kernel,
            "before": hex(step.before), "arithmetic": step.arithmetic, "after": hex(step.after),
        })
    });
    json!({"color": hex(trace.color), "history": steps.collect::<Vec<_>>()})
}
