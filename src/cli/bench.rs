//! `bench`: the timedemo.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;

use indicatif::ProgressBar;

use super::capture::{self, Capture};
use super::compare::Earlier;
use super::{Common, parse_size};
use crate::app::Assets;
use crate::app::timedemo::{self, BenchScene, SceneReport, Timedemo};
use crate::content::id_of;
use crate::platform::system::{SystemClock, pictures};

/// Times the real game under a bot, frame by frame
#[derive(Debug, clap::Args)]
pub(super) struct BenchArgs {
    /// One scene instead of all
    #[arg(long, value_parser = super::choices::scene(), ignore_case = true, value_name = "NAME")]
    scene: Option<BenchScene>,
    /// Time this replay as the one scene
    #[arg(long, value_name = "FILE", conflicts_with = "scene")]
    replay: Option<PathBuf>,
    /// The frame's size
    #[arg(long, value_name = "WxH", value_parser = parse_size, default_value = "640x360")]
    size: (u32, u32),
    /// Frames to time in each scene [default: 600, or all of a replay]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    frames: Option<u32>,
    /// Print one JSON object instead of a table
    #[arg(long)]
    json: bool,
    /// Also save each scene's middle frame
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Also save every 25th frame as pictures and their places, for other renderers to draw
    #[arg(long, value_name = "DIR")]
    capture: Option<PathBuf>,
    /// Set the result beside an earlier one, from --json
    #[arg(long, value_name = "F.json")]
    compare: Option<PathBuf>,
}

impl BenchArgs {
    pub fn run(self, common: &Common) -> anyhow::Result<()> {
        let earlier = self.compare.as_deref().map(Earlier::read).transpose()?;
        let mut renderer = common.renderer()?;
        let mut assets = common.load(Assets::load_and_try)?;
        for folder in self.out.iter().chain(&self.capture) {
            std::fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
        }
        let replay =
            self.replay.as_deref().map(|path| super::replay::load(path, &assets)).transpose()?.map(Arc::new);
        let frames = match &replay {
            Some(replay) => self.frames.unwrap_or(u32::MAX).min(replay.ticks),
            None => self.frames.unwrap_or(600),
        };
        let in_replay = || self.replay.iter().map(|path| path.display().to_string()).collect::<String>();
        anyhow::ensure!(frames > 0, "{}: it has no tick to time", in_replay());
        let only = replay.as_ref().map(|_| BenchScene::Replay).or(self.scene);
        let scenes = only.as_ref().map_or(&BenchScene::ALL[..], std::slice::from_ref);
        let progress = ProgressBar::new(scenes.len() as u64 * u64::from(frames));
        let (mut copy_us, mut reports) = (f64::MAX, Vec::new());
        for &scene in scenes {
            copy_us = copy_us.min(timedemo::frame_copy_us(self.size, &SystemClock));
            let mut demo = match &replay {
                Some(replay) => Timedemo::of_replay(replay.clone(), &assets, self.size)?,
                None => Timedemo::new(scene, &assets, self.size)?,
            };
            let mut capture = Capture::default();
            while demo.frames() < frames {
                demo.step(&mut assets, &mut renderer, &SystemClock)?;
                demo.session.verify().with_context(in_replay)?;
                progress.inc(demo.frames().min(1).into());
                if self.capture.is_some() && demo.frames() % capture::FRAMES_APART == 1 {
                    capture.add(&demo.list_to_inspect(&mut assets), &assets.art.atlas);
                }
                if let Some(folder) = self.out.as_ref().filter(|_| demo.frames() == frames / 2 + 1) {
                    pictures::save_frame(&folder.join(format!("{}.png", id_of(scene))), &demo.frame)?;
                }
            }
            if let Some(folder) = &self.capture {
                capture.save(&folder.join(&*id_of(scene)), self.size)?;
            }
            reports.push(demo.report(&SystemClock));
        }
        progress.finish_and_clear();

        let (cpu, simd, threads) = (cpu_name(), renderer.simd_level().to_string(), renderer.threads());
        let mut out = std::io::stdout().lock();
        if self.json {
            writeln!(out, "{}", timedemo::result(&cpu, &renderer, self.size, copy_us, &reports))?;
        } else {
            let (width, height) = self.size;
            writeln!(
                out,
                "{cpu}, {simd}, threads: {threads}, {width}x{height}; one frame copy takes {copy_us:.1} us"
            )?;
            reports.iter().try_for_each(|report| print(report, copy_us, &mut out))?;
        }
        if let Some(earlier) = earlier {
            // Standard output stays one JSON object.
            let out: &mut dyn Write = if self.json { &mut std::io::stderr() } else { &mut out };
            writeln!(out, "\nFrom the earlier result to this:")?;
            reports.iter().try_for_each(|report| earlier.compare(report, self.size, copy_us, out))?;
        }
        Ok(())
    }
}

fn print(report: &SceneReport, copy_us: f64, out: &mut impl Write) -> std::io::Result<()> {
    let (frame, sim) = (&report.frame_us, &report.sim_us);
    writeln!(out, "\n{}: {} sprites, hash {}", id_of(report.name), report.load.sprites, report.frame_hash)?;
    let (copies, fps) = (frame.median / copy_us, 1e6 / frame.median);
    writeln!(
        out,
        "  {:<14}{:>7.0} us, p99 {:.0} ({copies:.1} frame copies, {fps:.0} fps)",
        "frame", frame.median, frame.p99
    )?;
    for pass in &report.passes {
        writeln!(out, "    {:<12}{:>7.0} us", pass.name, pass.median_us)?;
    }
    writeln!(out, "  {:<14}{:>7.0} us, p99 {:.0}", "rules", sim.median, sim.p99)
}

fn cpu_name() -> String {
    #[cfg(target_arch = "x86_64")]
    if let Some(brand) = raw_cpuid::CpuId::new().get_processor_brand_string() {
        return brand.as_str().to_owned();
    }
    std::env::consts::ARCH.to_owned()
}
