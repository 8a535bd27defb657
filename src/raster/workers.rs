//! Shares the bands of a stage among rayon's threads.

use std::num::NonZero;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use rayon::{ThreadPoolBuildError, ThreadPoolBuilder};

use super::kernel::Scratch;

/// What one thread keeps from frame to frame. Aligned so that no two share a cache line.
#[derive(Debug, Default)]
#[repr(align(128))]
pub(super) struct Worker {
    pub scratch: Scratch,
    /// The time it has spent on each pass of this frame; empty while timing is off.
    pub pass_times: Vec<Duration>,
    /// The top row of each band that it drew in the last stage, while timing is on.
    pub bands: Vec<i32>,
}

pub(super) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get)
}

/// Makes the calling thread one of a rayon pool, unless it already is. From inside a pool, a fork and join
/// allocates nothing and takes a sixth of the time.
pub(super) fn join_pool(threads: usize) -> Result<(), ThreadPoolBuildError> {
    if rayon::current_thread_index().is_none() {
        // A thread cannot leave its pool, so the pool stays, with room for a later renderer that wants more.
        let pool = ThreadPoolBuilder::new().num_threads(threads.max(cores())).use_current_thread().build()?;
        std::mem::forget(pool);
    }
    Ok(())
}

/// Runs `work` on every job. Each worker takes another as it comes free, so a busy band holds up no other. They work
/// inward from both ends, so that a core mostly has the rows it had last frame, and the sprites of its last band.
pub(super) fn share<Job>(
    workers: &mut [Worker],
    jobs: impl ExactSizeIterator<Item = Job> + DoubleEndedIterator + Send,
    work: impl Fn(Job, &mut Worker) + Sync,
) {
    let needed = jobs.len().min(workers.len());
    let queue = Mutex::new(jobs);
    let next = |number: usize| {
        let mut jobs = queue.lock().unwrap_or_else(PoisonError::into_inner);
        if number.is_multiple_of(2) { jobs.next() } else { jobs.next_back() }
    };
    fork(0, &mut workers[..needed], &|number, worker| {
        while let Some(job) = next(number) {
            work(job, worker);
        }
    });
}

fn fork(first: usize, workers: &mut [Worker], run: &(dyn Fn(usize, &mut Worker) + Sync)) {
    match workers {
        [] => {}
        [only] => run(first, only),
        _ => {
            let half = workers.len() / 2;
            let (some, others) = workers.split_at_mut(half);
            rayon::join(|| fork(first, some, run), || fork(first + half, others, run));
        }
    }
}
