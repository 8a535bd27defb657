//! What a renderer reports about a timed frame.

use std::sync::{LazyLock, OnceLock};
use std::time::{Duration, Instant};

use crate::workers::Worker;

/// How long a pass of the last frame took.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct PassTime {
    /// The name given to [`DrawList::pass`](crate::DrawList::pass).
    pub name: &'static str,
    /// The time that all threads together spent on it.
    pub time: Duration,
}

/// A band of the last frame, and the thread that drew it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct DrawnBand {
    /// The number of the thread. The caller's is 0.
    pub thread: usize,
    /// The band's first row.
    pub top: i32,
    /// The height of a whole band. The frame may cut the last one short.
    pub rows: i32,
}

static CLOCK: OnceLock<fn() -> Duration> = OnceLock::new();

/// Has every renderer time its passes by `clock`, which gives the time since any fixed moment. In a browser, where
/// [`Instant`] panics, call this before turning timing on. Only the first call counts.
pub fn set_clock(clock: fn() -> Duration) {
    CLOCK.get_or_init(|| clock);
}

fn now() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    CLOCK.get().map_or_else(|| START.elapsed(), |clock| clock())
}

/// Never reads the clock while timing is off.
pub(crate) struct Stopwatch(Option<Duration>);

impl Stopwatch {
    pub fn start(timing: bool) -> Self {
        Self(timing.then(now))
    }

    /// Charges the time since the last lap to `pass`.
    #[inline]
    pub fn lap(&mut self, pass: u32, worker: &mut Worker) {
        if let Some(last) = &mut self.0 {
            let now = now();
            worker.pass_times[pass as usize] += now.saturating_sub(std::mem::replace(last, now));
        }
    }
}
