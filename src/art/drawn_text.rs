//! Lets a test read the text that the font is asked to draw.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

thread_local! {
    /// `None` unless a test on this thread is recording.
    static DRAWN: RefCell<Option<BTreeSet<String>>> = const { RefCell::new(None) };
 static CUT: RefCell<BTreeMap<String, String>> = const { RefCell::new(BTreeMap::new()) };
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

/// Notes a line that does not fit where it is put.
pub(crate) fn note_cut_if(is_cut: bool, text: &str, how: impl FnOnce() -> String) {
    if is_cut {
        CUT.with_borrow_mut(|cut| _ = cut.entry(text.to_owned()).or_insert_with(how));
    }
}

/// Each line that has not fitted on this thread since the last call, and how.
pub(crate) fn take_cut() -> BTreeMap<String, String> {
    CUT.take()
}
