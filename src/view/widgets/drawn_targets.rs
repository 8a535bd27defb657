//! Lets a test find what a frame offers to be pressed.

use std::cell::RefCell;

use crate::raster::Rect;

thread_local! {
    /// `None` unless a test on this thread is recording.
    static DRAWN: RefCell<Option<Vec<(Rect, String)>>> = const { RefCell::new(None) };
}

pub(crate) fn note(rect: Rect, name: impl FnOnce() -> String) {
    DRAWN.with_borrow_mut(|drawn| drawn.as_mut().map(|drawn| drawn.push((rect, name()))));
}

/// The place and the name of every target that `run` draws.
pub(crate) fn record(run: impl FnOnce()) -> Vec<(Rect, String)> {
    DRAWN.set(Some(Vec::new()));
    run();
    DRAWN.take().unwrap_or_default()
}
