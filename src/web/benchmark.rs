//! `?bench=`: the timedemo, a little in each of the page's frames.

use super::{GameMessage, PageLink, TabResult};
use crate::app::timedemo::{self, BenchScene};
use crate::app::{Assets, Benchmark};
use crate::content::Files;

pub(super) struct PageBenchmark {
    assets: Assets,
    /// None once its result is out.
    running: Option<Benchmark>,
}

impl PageBenchmark {
    pub fn new(files: Files, scenes: &[BenchScene], frames: u32, page: &PageLink) -> TabResult<Self> {
        let benchmark =
            Benchmark::new(page.renderer.with_same_threads(), page.clock).limited_to(scenes, frames);
        Ok(Self { assets: Assets::load(files)?, running: Some(benchmark) })
    }

    pub fn advance(&mut self, page: &mut PageLink) -> TabResult {
        let Some(benchmark) = &mut self.running else { return Ok(()) };
        if benchmark.advance(&mut self.assets)? {
            benchmark.frame().into_iter().for_each(|frame| page.show(frame));
            return Ok(());
        }
        let Benchmark { renderer, copy_us, reports, .. } = benchmark;
        let result =
            timedemo::result(std::env::consts::ARCH, renderer, super::FIXED_FRAME, *copy_us, reports);
        page.send(GameMessage::Result { json: result.to_string() });
        self.running = None;
        Ok(())
    }
}
