//! Rectangles to choose between, by pointing or by stepping from one to the next.

use crate::raster::Rect;
use crate::view::input::Input;
use crate::view::widgets::{MenuInput, MenuInputReader};

/// Each rectangle holds the value that choosing it returns.
pub(crate) struct FocusGrid<T> {
    /// As last drawn.
    cells: Vec<(Rect, T)>,
    is_sealed: bool,
    pub focus: usize,
    menu_reader: MenuInputReader,
}

impl<T: Copy> FocusGrid<T> {
    pub fn new() -> Self {
        Self { cells: Vec::new(), is_sealed: false, focus: 0, menu_reader: MenuInputReader::default() }
    }

    pub fn clear(&mut self) {
        self.cells.clear();
        self.is_sealed = false;
    }

    /// Leaves out whatever is added from now until it is cleared.
    pub fn seal(&mut self) {
        self.is_sealed = true;
    }

    /// Returns whether it has the focus.
    pub fn add(&mut self, rect: Rect, meaning: T) -> bool {
        if self.is_sealed {
            return false;
        }
        #[cfg(test)]
        super::drawn_targets::note(rect, || format!("cell {}", self.cells.len()));
        self.cells.push((rect, meaning));
        self.focus == self.cells.len() - 1
    }

    /// Leaves none in focus. The next step goes to the first.
    pub fn blur(&mut self) {
        self.focus = usize::MAX;
    }

    /// Gives the focus to what is under the pointer.
    pub fn hover(&mut self, (x, y): (i32, i32)) -> Option<T> {
        self.focus = self.cells.iter().position(|(rect, _)| rect.contains(x, y))?;
        Some(self.cells[self.focus].1)
    }

    pub fn focused(&self) -> Option<(Rect, T)> {
        self.cells.get(self.focus).copied()
    }

    /// What was chosen. Going back means `back`, and so does a click on nothing if `is_dismissible`.
    pub fn control(&mut self, input: &Input, back: T, is_dismissible: bool) -> Option<T> {
        let mut chosen = None;
        if self.focus == usize::MAX {
            self.focus = 0;
        }
        for menu_input in self.menu_reader.menu_inputs(input) {
            let under = |(x, y)| self.cells.iter().position(|(rect, _)| rect.contains(x, y));
            match menu_input {
                MenuInput::Hover(pointer) => self.focus = under(pointer).unwrap_or(self.focus),
                MenuInput::Click(pointer) => {
                    chosen = under(pointer).map(|cell| self.cells[cell].1).or(is_dismissible.then_some(back))
                }
                MenuInput::Sideways(way) => self.step((way, 0)),
                MenuInput::Vertical(way) => self.step((0, way)),
                MenuInput::Accept => chosen = self.focused().map(|(_, meaning)| meaning),
                MenuInput::Back | MenuInput::Start => chosen = Some(back),
                _ => {}
            }
        }
        chosen
    }

    fn step(&mut self, (right, down): (i32, i32)) {
        let Some((from, _)) = self.focused() else { return self.focus = 0 };
        let costs = self.cells.iter().enumerate().filter_map(|(index, (to, _))| {
            let (across, below) = (2 * (to.x - from.x) + to.w - from.w, 2 * (to.y - from.y) + to.h - from.h);
            let (ahead, aside) = (across * right + below * down, (across * down + below * right).abs());
            (ahead > 0).then_some((ahead + 3 * aside, index))
        });
        self.focus = costs.min().map_or(self.focus, |(_, index)| index);
    }
}
