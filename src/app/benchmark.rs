//! The timedemo as the title menu runs it: scene after scene, with the window kept alive.

use std::time::Duration;

use super::Assets;
use super::session::Session;
use super::timedemo::{self, BenchScene, SceneReport, Timedemo};
use crate::content::FileError;
use crate::port::Clock;
use crate::raster::{Bitmap, Renderer};

const SIZE: (u32, u32) = (640, 360);
const FRAMES: u32 = 600;
const SLICE: Duration = Duration::from_millis(40);

pub(crate) struct Benchmark {
    scenes: Vec<BenchScene>,
    frames: u32,
    pub renderer: Renderer,
    pub copy_us: f64,
    pub reports: Vec<SceneReport>,
    running: Option<Timedemo>,
    clock: &'static dyn Clock,
}

impl Benchmark {
    pub fn new(renderer: Renderer, clock: &'static dyn Clock) -> Self {
        Self {
            scenes: BenchScene::ALL.to_vec(),
            frames: FRAMES,
            renderer,
            copy_us: timedemo::frame_copy_us(SIZE, clock),
            reports: Vec::new(),
            running: None,
            clock,
        }
    }

    pub fn limited_to(self, scenes: &[BenchScene], frames: u32) -> Self {
        Self { scenes: scenes.to_vec(), frames, ..self }
    }

    /// The one that was timed last.
    pub fn frame(&self) -> Option<&Bitmap> {
        self.running.as_ref().map(|demo| &demo.frame)
    }

    /// Times some more frames. Returns whether there were any left.
    pub fn advance(&mut self, assets: &mut Assets) -> Result<bool, FileError> {
        let Some(&scene) = self.scenes.get(self.reports.len()) else { return Ok(false) };
        let demo = match &mut self.running {
            Some(demo) if demo.scene == scene => demo,
            other => other.insert(Timedemo::new(scene, assets, SIZE)?),
        };
        let start = self.clock.monotonic();
        while demo.frames() < self.frames && self.clock.monotonic() - start < SLICE {
            demo.step(assets, &mut self.renderer, self.clock)?;
        }
        self.reports.extend((demo.frames() == self.frames).then(|| demo.report(self.clock)));
        Ok(true)
    }

    /// How far a scene has got, from 0 to 1.
    pub fn progress(&self, scene: BenchScene) -> f32 {
        self.running
            .as_ref()
            .filter(|demo| demo.scene == scene)
            .map_or(0.0, |demo| demo.frames() as f32 / self.frames as f32)
    }

    pub fn session(&mut self) -> Option<&mut Session> {
        self.running.as_mut().map(|demo| &mut demo.session)
    }
}
