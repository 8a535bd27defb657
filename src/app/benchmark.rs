//! The timedemo as the title menu runs it: scene after scene, with the window kept alive.

use std::time::Duration;

use clap::ValueEnum;

use super::Assets;
use super::session::Session;
use super::timedemo::{self, BenchScene, SceneReport, Timedemo};
use crate::content::FileError;
use crate::port::Clock;
use crate::raster::Renderer;

const SIZE: (u32, u32) = (640, 360);
const FRAMES: u32 = 600;
const SLICE: Duration = Duration::from_millis(40);

pub(super) struct Benchmark {
    pub renderer: Renderer,
    pub copy_us: f64,
    pub reports: Vec<SceneReport>,
    running: Option<Timedemo>,
    clock: &'static dyn Clock,
}

impl Benchmark {
    pub fn new(renderer: Renderer, clock: &'static dyn Clock) -> Self {
        Self {
            renderer,
            copy_us: timedemo::frame_copy_us(SIZE, clock),
            reports: Vec::new(),
            running: None,
            clock,
        }
    }

    /// Times some more frames. Returns whether there were any left.
    pub fn advance(&mut self, assets: &mut Assets) -> Result<bool, FileError> {
        let Some(&scene) = BenchScene::value_variants().get(self.reports.len()) else { return Ok(false) };
        let demo = match &mut self.running {
            Some(demo) if demo.scene == scene => demo,
            other => other.insert(Timedemo::new(scene, assets, SIZE)?),
        };
        let start = self.clock.monotonic();
        while demo.frames() < FRAMES && self.clock.monotonic() - start < SLICE {
            demo.step(assets, &mut self.renderer, self.clock)?;
        }
        self.reports.extend((demo.frames() == FRAMES).then(|| demo.report()));
        Ok(true)
    }

    /// How far a scene has got, from 0 to 1.
    pub fn progress(&self, scene: BenchScene) -> f32 {
        self.running
            .as_ref()
            .filter(|demo| demo.scene == scene)
            .map_or(0.0, |demo| demo.frames() as f32 / FRAMES as f32)
    }

    pub fn session(&mut self) -> Option<&mut Session> {
        self.running.as_mut().map(|demo| &mut demo.session)
    }
}
