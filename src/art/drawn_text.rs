//! Lets a test read the text that the font is asked to draw.

use std::cell::RefCell;
use std::collections::BTreeSet;

thread_local! {
    /// `None` unless a test on this thread is recording.
    static DRAWN: RefCell<Option<BTreeSet<String>>> = const { RefCell::new(None) };
}

pub(super) fn note(text: &str) {
    DRAWN.with_borrow_mut(|drawn| drawn.as_mut().map(|drawn| drawn.insert(text.to_owned())));
}

/// Every line that `run` draws.
pub(crate) fn record(run: impl FnOnce()) -> BTreeSet<String> {
    DRAWN.set(Some(BTreeSet::new()));
    run();
    DRAWN.take().unwrap_or_default()
}
