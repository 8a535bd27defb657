//! A signal to end the process only asks: the game saves first, and then ends as the signal would have ended it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts;

#[cfg(unix)]
const WATCHED: &[i32] = &[consts::SIGTERM, consts::SIGINT, consts::SIGHUP];
#[cfg(not(unix))]
const WATCHED: &[i32] = &[consts::SIGTERM, consts::SIGINT];

/// The number of the last signal, or 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub(crate) fn watch() -> std::io::Result<()> {
    WATCHED.iter().try_for_each(|&signal| {
        signal_hook::flag::register_usize(signal, CAUGHT.clone(), signal as usize).map(drop)
    })
}

pub(super) fn caught() -> Option<i32> {
    Some(CAUGHT.load(Ordering::Relaxed) as i32).filter(|&signal| signal != 0)
}

/// Returns only if none was caught.
pub(crate) fn obey() -> std::io::Result<()> {
    caught().map_or(Ok(()), signal_hook::low_level::emulate_default_handler)
}
