//! Runs a draw list: stage by stage, and within a stage band by band.

use std::time::Duration;

use crate::band::Band;
use crate::bins::{Binned, Bins};
use crate::draw_list::{Op, OpKind};
use crate::execute::{Executor, stages};
use crate::kernel::sources::SourceIndices;
use crate::kernel::{Kernels, upscale};
use crate::occlusion::{self, Footer};
use crate::pool::{self, Pool};
use crate::prefetch::prefetch_value;
use crate::timing::Stopwatch;
use crate::workers::{Worker, Workers};
use crate::{
    Atlas, Bitmap, BufferError, DrawList, DrawnBand, PassTime, Rect, RendererError, SimdLevel, Sprite,
};

/// A band of this many pixels stays in a core's second-level cache from its first pass to its last. A smaller one would
/// cut more sprites in two.
const BAND_PIXELS: usize = 640 * 120;
/// Each thread gets at least this many bands, so that all finish at about the same time.
const MIN_BANDS_PER_THREAD: usize = 4;
const MIN_BAND_ROWS: usize = 16;
/// Left to choose, the renderer takes no more threads than this, because more only drain the battery.
const MAX_DEFAULT_THREADS: usize = 4;

/// Turns draw lists into pixels. Keep one for the whole game, because it reuses its buffers from frame to frame.
///
/// | To | Into a [`Bitmap`] | Into your own `&mut [u32]` |
/// | --- | --- | --- |
/// | Draw on black | [`render`](Self::render) | [`render_into`](Self::render_into) |
/// | Draw over what is there | [`render_over`](Self::render_over) | [`render_over_into`](Self::render_over_into) |
/// | Enlarge by a whole number | [`upscale`](Self::upscale) | [`upscale_into`](Self::upscale_into) |
#[derive(Debug)]
pub struct Renderer {
    level: SimdLevel,
    kernels: Kernels,
    pub(crate) workers: Workers,
    /// Of the last frame.
    band_rows: usize,
    /// Tests choose the height of a band.
    pub(crate) fixed_band_rows: Option<usize>,
    bins: Bins,
    /// Night vision reads one buffer and writes another, so stages alternate between the frame and this one.
    spare: Bitmap,
    sources: SourceIndices,
    timing: bool,
    pass_times: Vec<PassTime>,
}

/// What the first stage is drawn on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Background {
    /// Each band is cleared by the thread that draws it, which leaves it in that core's cache.
    Black,
    /// Whatever the buffer holds.
    Kept,
}

/// The operations to draw, all that they refer to, and the size of the frame.
#[derive(Clone, Copy)]
struct FrameJob<'a> {
    list: &'a DrawList,
    ops: &'a [Op],
    atlas: &'a Atlas,
    size: (u32, u32),
}

impl Renderer {
    /// The most threads a renderer can be asked for.
    pub const MAX_THREADS: usize = 256;

    /// A renderer that draws on `threads` threads, the caller's among them. 0 means one for each core, up to four.
    ///
    /// With 1 it starts no thread, and a steady frame allocates nothing. With more it starts threads of its own, which
    /// sleep between frames and have ended by the time that dropping it returns. It never touches rayon's global
    /// pool, and may be moved to another thread.
    ///
    /// # Errors
    /// If the CPU lacks `level`, or the threads are too many or cannot be started.
    pub fn new(level: SimdLevel, threads: usize) -> Result<Self, RendererError> {
        Self::with_pool(level, threads, Pool::start)
    }

    /// Like [`new`](Self::new), but draws in the rayon pool that the calling thread is in. Handing work over inside a
    /// pool is quicker and allocates nothing, which matters when a frame takes well under a millisecond.
    ///
    /// **If the thread is in no pool, and `threads` comes to more than 1, it joins a new pool for good.** rayon cannot
    /// undo that, so the pool outlives the renderer, and the thread's other rayon work runs in it too. Render from
    /// that thread: from one that is in no pool, the work goes to rayon's global pool.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn with_caller_in_pool(level: SimdLevel, threads: usize) -> Result<Self, RendererError> {
        Self::with_pool(level, threads, Pool::enter)
    }

    /// Another renderer with the same level that shares this one's threads. Its buffers are its own, and its timing
    /// is off. The threads end with the last renderer that shares them.
    #[must_use]
    pub fn with_same_threads(&self) -> Self {
        Self::assemble(self.level, self.kernels, Workers::new(self.workers.pool.clone(), self.threads()))
    }

    fn with_pool(
        level: SimdLevel,
        threads: usize,
        pool: fn(usize) -> Result<Pool, rayon_core::ThreadPoolBuildError>,
    ) -> Result<Self, RendererError> {
        let kernels = level.kernels().ok_or(RendererError::Unsupported(level))?;
        let threads = if threads == 0 { pool::cores().min(MAX_DEFAULT_THREADS) } else { threads };
        let workers = match threads {
            1 => Workers::alone(),
            ..=Self::MAX_THREADS => Workers::new(
                pool(threads).map_err(|error| RendererError::Threads(error.to_string()))?,
                threads,
            ),
            _ => return Err(RendererError::TooManyThreads(threads)),
        };
        Ok(Self::assemble(level.resolve(), kernels, workers))
    }

    fn assemble(level: SimdLevel, kernels: Kernels, workers: Workers) -> Self {
        Self {
            level,
            kernels,
            band_rows: MIN_BAND_ROWS,
            fixed_band_rows: None,
            workers,
            bins: Bins::default(),
            spare: Bitmap::default(),
            sources: SourceIndices::default(),
            timing: false,
            pass_times: Vec::new(),
        }
    }

    /// The level in use, which is never [`SimdLevel::Auto`].
    pub fn simd_level(&self) -> SimdLevel {
        self.level
    }

    /// The number of threads in use.
    pub fn threads(&self) -> usize {
        self.workers.each.len()
    }

    /// Turns the timing of passes on or off. It starts off.
    pub fn set_timing(&mut self, on: bool) {
        self.timing = on;
    }

    /// The time of each pass of the last frame, in order. It is empty if timing was off.
    pub fn pass_times(&self) -> &[PassTime] {
        &self.pass_times
    }

    /// Which thread drew each band of the last frame's last stage. It is empty if timing was off.
    pub fn bands(&self) -> impl Iterator<Item = DrawnBand> {
        let rows = self.band_rows as i32;
        let workers = self.workers.each.iter().enumerate();
        workers.flat_map(move |(thread, worker)| {
            worker.bands.iter().map(move |&top| DrawnBand { thread, top, rows })
        })
    }

    /// Draws `list` on black.
    pub fn render(&mut self, list: &DrawList, atlas: &Atlas, frame: &mut Bitmap) {
        self.render_passes(list, atlas, list.passes.len(), frame);
    }

    /// Draws only the first `count` passes of `list`, on black.
    pub fn render_passes(&mut self, list: &DrawList, atlas: &Atlas, count: usize, frame: &mut Bitmap) {
        let job = FrameJob { list, ops: &list.ops[..list.ops_in_passes(count)], atlas, size: frame.size() };
        self.run(job, frame.pixels_mut(), Background::Black);
    }

    /// Draws `list` over what `frame` already holds.
    pub fn render_over(&mut self, list: &DrawList, atlas: &Atlas, frame: &mut Bitmap) {
        let job = FrameJob { list, ops: &list.ops, atlas, size: frame.size() };
        if job.starts_in_spare() {
            self.spare.resize(frame.width(), frame.height());
            std::mem::swap(frame, &mut self.spare);
        }
        self.run(job, frame.pixels_mut(), Background::Kept);
    }

    /// Draws `list` on black, straight into `pixels`: rows of `0x00RRGGBB` from the top, with no gaps between them.
    ///
    /// ```
    /// use duskmaw_raster::{Atlas, Color, DrawList, Rect, Renderer, SimdLevel};
    ///
    /// let (mut renderer, mut list) = (Renderer::new(SimdLevel::Auto, 1)?, DrawList::new());
    /// list.fill(Rect::new(1, 0, 2, 1), Color::hex(0xff8000));
    ///
    /// let mut pixels = [7; 4];
    /// renderer.render_into(&list, &Atlas::new(), &mut pixels, (4, 1))?;
    /// assert_eq!(pixels, [0, 0xff8000, 0xff8000, 0]);
    ///
    /// let error = renderer.render_into(&list, &Atlas::new(), &mut pixels, (4, 2)).unwrap_err();
    /// assert_eq!(error.to_string(), "a frame of 4x2 needs 8 pixels, but the buffer holds 4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `pixels` is not exactly as long as `size` needs, or a side is longer than [`Bitmap::MAX_SIDE`].
    pub fn render_into(
        &mut self,
        list: &DrawList,
        atlas: &Atlas,
        pixels: &mut [u32],
        size: (u32, u32),
    ) -> Result<(), BufferError> {
        BufferError::check_frame(pixels, size)?;
        self.run(FrameJob { list, ops: &list.ops, atlas, size }, pixels, Background::Black);
        Ok(())
    }

    /// Draws `list` over what `pixels` already holds. A pixel's top byte never affects a colour; if it was not 0,
    /// it is left with an unspecified value.
    ///
    /// # Errors
    /// As for [`render_into`](Self::render_into).
    pub fn render_over_into(
        &mut self,
        list: &DrawList,
        atlas: &Atlas,
        pixels: &mut [u32],
        size: (u32, u32),
    ) -> Result<(), BufferError> {
        BufferError::check_frame(pixels, size)?;
        let job = FrameJob { list, ops: &list.ops, atlas, size };
        if job.starts_in_spare() {
            self.spare.resize(size.0, size.1);
            self.spare.pixels_mut().copy_from_slice(pixels);
        }
        self.run(job, pixels, Background::Kept);
        Ok(())
    }

    /// Fills `target` with `source`, each pixel as a square `factor` wide. Where `target` is larger than that,
    /// the last column and row are repeated; where it is smaller, the rest is cut off.
    ///
    /// # Panics
    /// If `factor` is 0.
    pub fn upscale(&mut self, source: &Bitmap, factor: u32, target: &mut Bitmap) {
        let width = target.width();
        self.upscale_rows(source, factor, target.pixels_mut(), width);
    }

    /// Like [`upscale`](Self::upscale), but straight into `pixels`, such as a window's buffer.
    ///
    /// # Errors
    /// If `pixels` is not exactly as long as `size` needs.
    ///
    /// # Panics
    /// If `factor` is 0.
    pub fn upscale_into(
        &mut self,
        source: &Bitmap,
        factor: u32,
        pixels: &mut [u32],
        size: (u32, u32),
    ) -> Result<(), BufferError> {
        BufferError::check_length(pixels, size)?;
        self.upscale_rows(source, factor, pixels, size.0);
        Ok(())
    }

    fn upscale_rows(&mut self, source: &Bitmap, factor: u32, target: &mut [u32], width: u32) {
        assert!(factor > 0, "the factor must be at least 1");
        if source.pixels().is_empty() {
            return target.fill(0);
        }
        let (kernels, factor) = (self.kernels, factor.min(Bitmap::MAX_SIDE) as usize);
        let bands = Band::split(target, width, self.rows_in_band(source.size()).div_ceil(factor) * factor);
        self.workers.for_each(bands, |mut band, _| upscale::draw(kernels, &mut band, source, factor));
    }

    fn rows_in_band(&self, (width, height): (u32, u32)) -> usize {
        let min_bands = if self.threads() == 1 { 1 } else { MIN_BANDS_PER_THREAD * self.threads() };
        let rows = (BAND_PIXELS / width.max(1) as usize).min((height as usize).div_ceil(min_bands));
        self.fixed_band_rows.unwrap_or(rows.max(MIN_BAND_ROWS))
    }

    fn run(&mut self, job: FrameJob, frame: &mut [u32], background: Background) {
        self.band_rows = self.rows_in_band(job.size);
        let timed_passes = if self.timing { &job.list.passes[..] } else { &[] };
        for worker in &mut self.workers.each {
            worker.bands.clear();
            worker.pass_times.clear();
            worker.pass_times.resize(timed_passes.len(), Duration::ZERO);
        }
        if !frame.is_empty() {
            self.run_stages(job, frame, background);
        }
        self.pass_times.clear();
        self.pass_times.extend(timed_passes.iter().enumerate().map(|(pass, name)| PassTime {
            name,
            time: self.workers.each.iter().map(|worker| worker.pass_times[pass]).sum(),
        }));
    }

    /// Each night vision swaps the two buffers (ping-pong buffering). Drawing starts in whichever makes it end in
    /// `frame`, so the result is never copied.
    fn run_stages(&mut self, job: FrameJob, frame: &mut [u32], mut background: Background) {
        let mut spare = std::mem::take(&mut self.spare);
        if job.list.night_visions > 0 {
            spare.resize(job.size.0, job.size.1);
        }
        let (mut target, mut previous) =
            if job.starts_in_spare() { (spare.pixels_mut(), frame) } else { (frame, spare.pixels_mut()) };
        if background == Background::Black {
            match job.ops.first() {
                None | Some(Op { kind: OpKind::NightVision(_), .. }) => {
                    target.fill(0);
                    background = Background::Kept;
                }
                Some(op) if hides_all_below(op, Rect::of_size(job.size)) => background = Background::Kept,
                Some(_) => {}
            }
        }
        for stage in stages(job.ops) {
            if let Op { kind: OpKind::NightVision(vision), pass, .. } = stage[0] {
                let mut stopwatch = Stopwatch::start(self.timing);
                std::mem::swap(&mut target, &mut previous);
                self.sources.prepare(vision, job.size, self.kernels, &mut self.workers);
                stopwatch.lap(pass, &mut self.workers.each[0]);
            }
            self.run_stage(FrameJob { ops: stage, ..job }, target, previous, background);
            background = Background::Kept;
        }
        self.spare = spare;
    }

    fn run_stage(&mut self, job: FrameJob, target: &mut [u32], previous: &[u32], background: Background) {
        let FrameJob { list, ops: stage, atlas, size } = job;
        // The scalar level is the plain way that the others are tested against, so it leaves nothing out.
        let (frame, culls) = (Rect::of_size(size), matches!(self.kernels, Kernels::Vector(_)));
        let footer = if culls { Footer::of(stage, frame) } else { Footer::default() };
        let sprites = self.bins.fill(stage, atlas, (frame, footer), self.band_rows as u32, &mut self.workers);
        let executor = Executor { kernels: self.kernels, list, atlas, previous, sources: &self.sources };
        let (timing, bins) = (self.timing, &self.bins);
        self.workers.each.iter_mut().for_each(|worker| worker.bands.clear());
        let draw = |(number, mut band): (usize, Band), worker: &mut Worker| {
            worker.bands.extend(timing.then_some(band.top));
            let (mut stopwatch, mut pass) = (Stopwatch::start(timing), stage[0].pass);
            if background == Background::Black {
                band.pixels.fill(0);
            }
            let mut culler = std::mem::take(&mut worker.culler);
            let culled = (culls && occlusion::is_worth_culling(&band, bins.of(number), (stage, &sprites)))
                .then(|| culler.cull(&band, bins.of(number), (stage, &sprites)));
            for bin in bins.of(number).filter(|_| culled.is_none()).chain(culled) {
                for (place, &Binned { op, area }) in bin.iter().enumerate() {
                    prefetch_ahead(&bin[place..], stage, &sprites);
                    let (op, sprite) = (&stage[op as usize], sprites[op as usize]);
                    if op.pass != pass {
                        stopwatch.lap(std::mem::replace(&mut pass, op.pass), worker);
                    }
                    executor.run_with(op, sprite, area, &mut band, &mut worker.scratch);
                }
            }
            worker.culler = culler;
            stopwatch.lap(pass, worker);
        };
        let mut bands = Band::split(target, size.0, self.band_rows).enumerate();
        // The warp's sources lie further from the middle than its pixels do. A single thread therefore works inward
        // from each edge, as two threads would, and finds its sources still in cache.
        if let (OpKind::NightVision(_), [alone]) = (stage[0].kind, &mut self.workers.each[..]) {
            let half = bands.len() / 2;
            bands.by_ref().rev().take(half).for_each(|band| draw(band, alone));
        }
        self.workers.for_each(bands, draw);
        self.bins.recycle(sprites);
    }
}

/// Asks for the texels of an operation that is near, and for the operation and the sprite that will lead to those of a
/// later one.
#[inline(always)]
fn prefetch_ahead(bin: &[Binned], stage: &[Op], sprites: &[Option<&Sprite>]) {
    if let Some(later) = bin.get(5) {
        prefetch_value(&stage[later.op as usize]);
        sprites[later.op as usize].inspect(|sprite| prefetch_value(*sprite));
    }
    bin.get(2).and_then(|next| sprites[next.op as usize]).inspect(|sprite| sprite.prefetch());
}

impl FrameJob<'_> {
    /// Whether the buffers are swapped an odd number of times.
    fn starts_in_spare(self) -> bool {
        let left_out = self.list.ops[self.ops.len()..].iter().filter(|op| op.is_night_vision()).count();
        (self.list.night_visions - left_out) % 2 == 1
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
