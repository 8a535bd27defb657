//! Shares jobs, such as the bands of a stage, among a renderer's threads.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use crate::kernel::Scratch;
use crate::occlusion::Culler;
use crate::pool::Pool;

/// What one thread keeps from frame to frame. The alignment keeps two workers off one cache line (false sharing).
#[derive(Debug, Default)]
#[repr(align(128))]
pub(crate) struct Worker {
    pub scratch: Scratch,
    pub culler: Culler,
    /// The time it has spent on each pass of this frame. It is empty while timing is off.
    pub pass_times: Vec<Duration>,
    /// The top row of each band that it drew in the last stage, while timing is on.
    pub bands: Vec<i32>,
}

/// One [`Worker`] for each thread, and the pool that runs them.
#[derive(Debug)]
pub(crate) struct Workers {
    pub pool: Pool,
    pub each: Vec<Worker>,
}

impl Workers {
    pub fn new(pool: Pool, threads: usize) -> Self {
        Self { pool, each: (0..threads).map(|_| Worker::default()).collect() }
    }

    /// Only the calling thread.
    pub fn alone() -> Self {
        Self::new(Pool::Current, 1)
    }

    /// Runs `work` on every job, and waits for all of them.
    ///
    /// A worker takes another job whenever it is free, so a slow band holds up no other. Workers take jobs from both
    /// ends of the queue in turn. A core then mostly gets the rows that it had last frame, and the sprites of its
    /// last band, which are still in its cache.
    pub fn for_each<Job>(
        &mut self,
        jobs: impl ExactSizeIterator<Item = Job> + DoubleEndedIterator + Send,
        work: impl Fn(Job, &mut Worker) + Sync,
    ) {
        let needed = jobs.len().min(self.each.len());
        let queue = Mutex::new(jobs);
        let next = |number: usize| {
            let mut jobs = queue.lock().unwrap_or_else(PoisonError::into_inner);
            if number.is_multiple_of(2) { jobs.next() } else { jobs.next_back() }
        };
        fork(&self.pool, 0, &mut self.each[..needed], &|number, worker| {
            while let Some(job) = next(number) {
                work(job, worker);
            }
        });
    }
}

/// Runs the first worker on this thread and the others in the pool. `first` is the number of the first.
fn fork(pool: &Pool, first: usize, workers: &mut [Worker], run: &(dyn Fn(usize, &mut Worker) + Sync)) {
    match workers {
        [] => {}
        [only] => run(first, only),
        // The second closure runs inside the pool, where that pool is the current one.
        [own, others @ ..] => pool.join(|| run(first, own), || fork(&Pool::Current, first + 1, others, run)),
    }
}
