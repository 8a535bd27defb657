//! What a renderer reports about a timed frame.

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

/// Never reads the clock while timing is off.
pub(crate) struct Stopwatch(Option<Instant>);

impl Stopwatch {
    pub fn start(timing: bool) -> Self {
        Self(timing.then(Instant::now))
    }

    /// Charges the time since the last lap to `pass`.
    #[inline]
    pub fn lap(&mut self, pass: u32, worker: &mut Worker) {
        if let Some(last) = &mut self.0 {
            let now = Instant::now();
            worker.pass_times[pass as usize] += now - std::mem::replace(last, now);
        }
    }
}
