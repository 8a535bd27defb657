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
    /// `None` unless a test has given the frame.
    static BOUNDS: RefCell<Option<TextBounds>> = const { RefCell::new(None) };
}

struct TextBounds {
    frame: Rect,
    /// Those that have been drawn in it, each with whether it moves, and so may pass the frame's edge.
    panels: Vec<(Rect, bool)>,
}

/// `place` gives the rectangle of the line's capitals.
pub(super) fn note(text: &str, list: &DrawList, place: impl FnOnce() -> Rect) {
    DRAWN.with_borrow_mut(|drawn| drawn.as_mut().map(|drawn| drawn.insert(text.to_owned())));
    BOUNDS.with_borrow(|bounds| {
        // What is written in the world comes and goes past the frame's edge, and what is clipped may scroll.
        let is_in_world = list.passes().last().is_some_and(|pass| !SCREEN_PASSES.contains(pass));
        let Some(TextBounds { frame, panels }) = bounds.as_ref().filter(|_| !is_in_world) else { return };
        let line = place();
        let line = list.clip().map_or(line, |clip| clip.intersection(line));
        let is_on = |&&(panel, moves): &&(Rect, bool)| match moves {
            true => panel.intersection(line) == line,
            false => panel.contains(line.x + line.w / 2, line.y + line.h / 2),
        };
        let panel = panels.iter().rfind(is_on);
        let frame = panel.is_none_or(|(_, moves)| !moves).then_some(("the frame", frame));
        for (name, outer) in frame.into_iter().chain(panel.map(|(one, _)| ("its panel", one))) {
            let is_cut = !line.is_empty() && outer.intersection(line) != line;
            note_cut_if(is_cut, text, || format!("at {line:?} leaves {name}, {outer:?}"));
        }
    });
}

/// Until [`take_cut`], a line that leaves this frame, or the panel that its middle is on, counts as cut.
pub(crate) fn begin_frame(frame: Rect) {
    BOUNDS.set(Some(TextBounds { frame, panels: Vec::new() }));
}

pub(crate) fn note_panel(panel: Rect) {
    BOUNDS.with_borrow_mut(|bounds| bounds.iter_mut().for_each(|bounds| bounds.panels.push((panel, false))));
}

/// One that slides in, or that follows something in the world.
pub(crate) fn note_moving_panel(panel: Rect) {
    BOUNDS.with_borrow_mut(|bounds| bounds.iter_mut().for_each(|bounds| bounds.panels.push((panel, true))));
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
    BOUNDS.take();
    CUT.take()
}

mod tests {
    use super::*;

    #[test]
    fn a_line_is_cut_by_the_frame_or_by_the_panel_under_its_middle() {
        let list = DrawList::new();
        begin_frame(Rect::new(0, 0, 100, 100));
        note_panel(Rect::new(10, 10, 40, 20));
        note_moving_panel(Rect::new(80, 40, 40, 20));
        for (text, x, y) in [("inside", 15, 15), ("poking", 25, 15), ("sliding", 85, 45), ("lost", 85, 80)] {
            note(text, &list, || Rect::new(x, y, 30, 7));
        }
        assert_eq!(Vec::from_iter(take_cut().into_keys()), ["lost", "poking"]);
    }
}
