//! Lets a test read the text that the font is asked to draw.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use crate::raster::{DrawList, Rect};

/// The passes whose text keeps its place on the screen.
const SCREEN_PASSES: [&str; 3] = ["hud", "inventory", "menu"];

thread_local! {
    /// `None` unless a test on this thread is recording.
    static DRAWN: RefCell<Option<BTreeSet<String>>> = const { RefCell::new(None) };
    static CUT: RefCell<BTreeMap<String, String>> = const { RefCell::new(BTreeMap::new()) };
    /// The frame, and then each panel that has been drawn in it. Empty unless a test has given the frame.
    static BOXES: RefCell<Vec<Rect>> = const { RefCell::new(Vec::new()) };
}

/// `place` gives the rectangle of the line's capitals.
pub(super) fn note(text: &str, list: &DrawList, place: impl FnOnce() -> Rect) {
    DRAWN.with_borrow_mut(|drawn| drawn.as_mut().map(|drawn| drawn.insert(text.to_owned())));
    BOXES.with_borrow(|boxes| {
        // What is written in the world comes and goes past the frame's edge, and what is clipped may scroll.
        let is_in_world = list.passes().last().is_some_and(|pass| !SCREEN_PASSES.contains(pass));
        let Some((frame, panels)) = boxes.split_first().filter(|_| !is_in_world) else { return };
        let line = place();
        let line = list.clip().map_or(line, |clip| clip.intersection(line));
        let panel = panels.iter().rfind(|panel| panel.contains(line.x + line.w / 2, line.y + line.h / 2));
        for (name, outer) in [("the frame", frame)].into_iter().chain(panel.map(|one| ("its panel", one))) {
            let is_cut = !line.is_empty() && outer.intersection(line) != line;
            note_cut_if(is_cut, text, || format!("at {line:?} leaves {name}, {outer:?}"));
        }
    });
}

/// Until [`take_cut`], a line that leaves this frame, or the panel that its middle is on, counts as cut.
pub(crate) fn begin_frame(frame: Rect) {
    BOXES.set(vec![frame]);
}

pub(crate) fn note_panel(panel: Rect) {
    BOXES.with_borrow_mut(|boxes| {
        if !boxes.is_empty() {
            boxes.push(panel);
        }
    });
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
    BOXES.take();
    CUT.take()
}
