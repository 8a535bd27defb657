//! Where a renderer's threads come from, and when they end.

use std::num::NonZero;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use rayon_core::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

/// The threads that draw beside the caller.
#[derive(Debug, Clone, Default)]
pub(crate) enum Pool {
    /// The rayon pool that the calling thread is in. A renderer with one thread never touches it.
    #[default]
    Current,
    /// Threads that end when the last renderer that shares them is dropped.
    Owned(Arc<OwnedPool>),
}

#[derive(Debug)]
pub(crate) struct OwnedPool {
    // Fields are dropped in this order: the pool tells its threads to stop, and then they are joined.
    pool: ThreadPool,
    _threads: JoinOnDrop,
}

#[derive(Debug, Default)]
struct JoinOnDrop(Vec<JoinHandle<()>>);

impl Drop for JoinOnDrop {
    fn drop(&mut self) {
        for thread in self.0.drain(..) {
            // rayon hands a job's panic to the thread that started the job, so there is none to report here.
            let _ = thread.join();
        }
    }
}

pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

impl Pool {
    /// Starts one thread fewer than `threads`, because the caller draws too.
    pub fn start(threads: usize) -> Result<Self, ThreadPoolBuildError> {
        let mut started = JoinOnDrop::default();
        let builder = ThreadPoolBuilder::new().num_threads(threads - 1).spawn_handler(|worker| {
            let name = format!("raster-{}", worker.index() + 1);
            started.0.push(thread::Builder::new().name(name).spawn(|| worker.run())?);
            Ok(())
        });
        let pool = builder.build()?;
        Ok(Self::Owned(Arc::new(OwnedPool { pool, _threads: started })))
    }

    /// Makes the calling thread a member of a new rayon pool, unless it is in one already.
    pub fn enter(threads: usize) -> Result<Self, ThreadPoolBuildError> {
        if rayon_core::current_thread_index().is_none() {
            // A thread cannot leave its pool. So the pool stays, with room for a later renderer that wants more.
            let builder = ThreadPoolBuilder::new().num_threads(threads.max(cores()));
            std::mem::forget(builder.use_current_thread().build()?);
        }
        Ok(Self::Current)
    }

    /// Runs `here` on the calling thread and `elsewhere` in the pool, and waits for both.
    pub fn join(&self, here: impl FnOnce() + Send, elsewhere: impl FnOnce() + Send) {
        match self {
            Self::Current => _ = rayon_core::join(here, elsewhere),
            Self::Owned(owned) => owned.pool.in_place_scope(|scope| {
                scope.spawn(|_| elsewhere());
                here();
            }),
        }
    }
}
