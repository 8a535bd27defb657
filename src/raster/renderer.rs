//! The band executor: sorts a draw list's operations into bands and runs them.

use std::time::{Duration, Instant};

use super::band::Band;
use super::bins::{Binned, Bins};
use super::draw_list::{Op, OpKind};
use super::execute::{Executor, stages};
use super::kernel::sources::Sources;
use super::kernel::warp::Warp;
use super::kernel::{Kernels, upscale};
use super::workers::{self, Worker};
use super::{Atlas, Bitmap, DrawList, Rect, SimdLevel};

/// A band of 32 rows stays in a core's second-level cache from its first pass to its last.
const BAND_ROWS: usize = 32;
/// With no threads to share them between, taller bands cut fewer sprites in two.
const BAND_ROWS_ALONE: usize = 64;
/// Left to choose, the renderer takes no more threads than this: more only burn battery.
const MOST_USEFUL_THREADS: usize = 4;

/// Why a [`Renderer`] could not be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RendererError {
    /// The CPU lacks the instructions that were asked for.
    #[error("this CPU has no {0}; the best it has is {best}", best = SimdLevel::Auto.resolve())]
    Unsupported(SimdLevel),
    /// More than [`Renderer::MAX_THREADS`] were asked for.
    #[error("{0} threads are more than the limit of {limit}", limit = Renderer::MAX_THREADS)]
    TooManyThreads(usize),
    /// The system would not start the threads.
    #[error("cannot start the drawing threads: {0}")]
    Threads(String),
}

/// How long a pass of the last frame took.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct PassTime {
    /// The name given to [`DrawList::pass`].
    pub name: &'static str,
    /// The time that all threads together spent on it.
    pub time: Duration,
}

/// Turns draw lists into pixels. It keeps its buffers, so a steady frame allocates nothing.
#[derive(Debug)]
pub struct Renderer {
    level: SimdLevel,
    kernels: Kernels,
    workers: Vec<Worker>,
    pub(super) band_rows: usize,
    bins: Bins,
    previous_stage: Bitmap,
    warp: Sources,
    timing: bool,
    pass_times: Vec<PassTime>,
}

/// What a stage is drawn on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Beneath {
    /// Each band is cleared by the thread that draws it, which leaves it in that core's cache.
    Black,
    Frame,
}

impl Renderer {
    /// The most threads a renderer can be asked for.
    pub const MAX_THREADS: usize = 256;

    /// A renderer that draws on `threads` threads, the caller's among them; 0 means one a core, up to four.
    ///
    /// With more than one, the calling thread becomes part of a rayon pool for good, unless it is in one
    /// already. Render from that thread.
    pub fn new(level: SimdLevel, threads: usize) -> Result<Self, RendererError> {
        let kernels = level.kernels().ok_or(RendererError::Unsupported(level))?;
        let threads = if threads == 0 { workers::cores().min(MOST_USEFUL_THREADS) } else { threads };
        if threads > Self::MAX_THREADS {
            return Err(RendererError::TooManyThreads(threads));
        }
        if threads > 1 {
            workers::join_pool(threads).map_err(|error| RendererError::Threads(error.to_string()))?;
        }
        Ok(Self::with(level.resolve(), kernels, threads))
    }

    fn with(level: SimdLevel, kernels: Kernels, threads: usize) -> Self {
        Self {
            level,
            kernels,
            workers: (0..threads).map(|_| Worker::default()).collect(),
            band_rows: if threads == 1 { BAND_ROWS_ALONE } else { BAND_ROWS },
            bins: Bins::default(),
            previous_stage: Bitmap::default(),
            warp: Sources::default(),
            timing: false,
            pass_times: Vec::new(),
        }
    }

    /// Another like it, on the same threads.
    pub(crate) fn twin(&self) -> Self {
        Self::with(self.level, self.kernels, self.threads())
    }

    /// Each band of the last timed stage: the thread that drew it, its top, and its rows.
    pub(crate) fn bands(&self) -> impl Iterator<Item = (usize, i32, i32)> {
        let rows = self.band_rows as i32;
        let workers = self.workers.iter().enumerate();
        workers.flat_map(move |(thread, worker)| worker.bands.iter().map(move |&top| (thread, top, rows)))
    }

    /// The level in use; never [`SimdLevel::Auto`].
    pub fn simd_level(&self) -> SimdLevel {
        self.level
    }

    /// The number of threads in use.
    pub fn threads(&self) -> usize {
        self.workers.len()
    }

    /// Turns the timing of passes on or off. It starts off.
    pub fn set_timing(&mut self, on: bool) {
        self.timing = on;
    }

    /// The time of each pass of the last frame, in order; empty if timing was off.
    pub fn pass_times(&self) -> &[PassTime] {
        &self.pass_times
    }

    /// Draws `list` on black.
    pub fn render(&mut self, list: &DrawList, atlas: &Atlas, frame: &mut Bitmap) {
        self.render_passes(list, atlas, list.passes.len(), frame);
    }

    /// Draws only the first `count` passes of `list`, on black.
    pub fn render_passes(&mut self, list: &DrawList, atlas: &Atlas, count: usize, frame: &mut Bitmap) {
        let ops = &list.ops[..list.ops_in_passes(count)];
        let beneath = match ops.first() {
            None | Some(Op { kind: OpKind::NightVision(_), .. }) => {
                frame.pixels_mut().fill(0);
                Beneath::Frame
            }
            Some(op) if hides_all_below(op, frame.bounds()) => Beneath::Frame,
            Some(_) => Beneath::Black,
        };
        self.run(list, ops, atlas, frame, beneath);
    }

    /// Draws `list` over what `frame` already holds.
    pub fn render_over(&mut self, list: &DrawList, atlas: &Atlas, frame: &mut Bitmap) {
        self.run(list, &list.ops, atlas, frame, Beneath::Frame);
    }

    /// Fills `target` with `source`, each pixel as a square `factor` wide. Where `target` is larger than that,
    /// the last column and row are repeated; where it is smaller, the rest is cut off.
    ///
    /// # Panics
    /// If `factor` is 0.
    pub fn upscale(&mut self, source: &Bitmap, factor: u32, target: &mut Bitmap) {
        let width = target.width();
        self.upscale_into(source, factor, target.pixels_mut(), width);
    }

    pub(crate) fn upscale_into(&mut self, source: &Bitmap, factor: u32, target: &mut [u32], width: u32) {
        assert!(factor > 0, "the factor must be at least 1");
        if source.pixels().is_empty() {
            return target.fill(0);
        }
        let (kernels, factor) = (self.kernels, factor.min(Bitmap::MAX_SIDE) as usize);
        let bands = Band::split(target, width, self.band_rows * factor);
        workers::share(&mut self.workers, bands, |mut band, _| {
            upscale::draw(kernels, &mut band, source, factor)
        });
    }

    fn run(&mut self, list: &DrawList, ops: &[Op], atlas: &Atlas, frame: &mut Bitmap, mut beneath: Beneath) {
        let timed_passes = if self.timing { &list.passes[..] } else { &[] };
        for worker in &mut self.workers {
            worker.pass_times.clear();
            worker.pass_times.resize(timed_passes.len(), Duration::ZERO);
        }
        if !frame.pixels().is_empty() {
            for stage in stages(ops) {
                self.run_stage(list, stage, atlas, frame, std::mem::replace(&mut beneath, Beneath::Frame));
            }
        }
        self.pass_times.clear();
        self.pass_times.extend(timed_passes.iter().enumerate().map(|(pass, name)| PassTime {
            name,
            time: self.workers.iter().map(|worker| worker.pass_times[pass]).sum(),
        }));
    }

    fn run_stage(
        &mut self,
        list: &DrawList,
        stage: &[Op],
        atlas: &Atlas,
        frame: &mut Bitmap,
        beneath: Beneath,
    ) {
        if let Op { kind: OpKind::NightVision(vision), pass, .. } = stage[0] {
            let mut stopwatch = Stopwatch::start(self.timing);
            self.previous_stage.resize(frame.width(), frame.height());
            std::mem::swap(frame, &mut self.previous_stage);
            self.warp.prepare(Warp::new(vision.twist, frame.size()), self.kernels, &mut self.workers);
            stopwatch.lap(pass, &mut self.workers[0]);
        }
        self.bins.fill(stage, atlas, frame.bounds(), self.band_rows as u32, &mut self.workers);
        let executor =
            Executor { kernels: self.kernels, list, atlas, previous: &self.previous_stage, warp: &self.warp };
        let (timing, bins) = (self.timing, &self.bins);
        self.workers.iter_mut().for_each(|worker| worker.bands.clear());
        let draw = |(number, mut band): (usize, Band), worker: &mut Worker| {
            worker.bands.extend(timing.then_some(band.top));
            let (mut stopwatch, mut pass) = (Stopwatch::start(timing), stage[0].pass);
            if beneath == Beneath::Black {
                band.pixels.fill(0);
            }
            for bin in bins.of(number) {
                for &Binned { op, area } in bin {
                    let op = &stage[op as usize];
                    if op.pass != pass {
                        stopwatch.lap(std::mem::replace(&mut pass, op.pass), worker);
                    }
                    executor.run(op, area, &mut band, &mut worker.scratch);
                }
            }
            stopwatch.lap(pass, worker);
        };
        let width = frame.width();
        let mut bands = Band::split(frame.pixels_mut(), width, self.band_rows).enumerate();
        // The warp reads outward from the middle, so working in from each edge finds its sources still in cache.
        if let (OpKind::NightVision(_), [alone]) = (stage[0].kind, &mut self.workers[..]) {
            let half = bands.len() / 2;
            bands.by_ref().rev().take(half).for_each(|band| draw(band, alone));
        }
        workers::share(&mut self.workers, bands, draw);
    }
}

/// Whether `op` sets every pixel of the frame, so that clearing it first would be wasted.
fn hides_all_below(op: &Op, frame: Rect) -> bool {
    let opaque = match op.kind {
        OpKind::Fill(color) => color.alpha() == 255,
        OpKind::Ground(_) => true,
        _ => false,
    };
    opaque && op.clip.intersection(frame) == frame
}

/// Never reads the clock while timing is off.
struct Stopwatch(Option<Instant>);

impl Stopwatch {
    fn start(timing: bool) -> Self {
        Self(timing.then(Instant::now))
    }

    /// Charges the time since the last lap to `pass`.
    fn lap(&mut self, pass: u32, worker: &mut Worker) {
        if let Some(last) = &mut self.0 {
            let now = Instant::now();
            worker.pass_times[pass as usize] += now - std::mem::replace(last, now);
        }
    }
}
