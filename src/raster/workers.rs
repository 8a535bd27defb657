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

/// Runs `work` on every job. Each worker takes the next as it comes free, so a busy band holds up no other.
pub(super) fn share<Job>(
    workers: &mut [Worker],
    jobs: impl ExactSizeIterator<Item = Job> + Send,
    work: impl Fn(Job, &mut Worker) + Sync,
) {
    let needed = jobs.len().min(workers.len());
    let queue = Mutex::new(jobs);
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    fork(&mut workers[..needed], &|worker| {
        while let Some(job) = next() {
            work(job, worker);
        }
    });
}

fn fork(workers: &mut [Worker], run: &(dyn Fn(&mut Worker) + Sync)) {
    match workers {
        [] => {}
        [only] => run(only),
        _ => {
            let (first, second) = workers.split_at_mut(workers.len() / 2);
            rayon::join(|| fork(first, run), || fork(second, run));
        }
    }
}
