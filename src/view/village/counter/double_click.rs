//! Drops the second click of a double click. The first may have opened a counter, closed one or raised a question, and
//! the second would land on whatever came in its place.

use std::time::Duration;

use crate::view::input::{Button, Input};

const DOUBLE_CLICK: Duration = Duration::from_millis(350);
/// A pointer that has moved further than this is making a new click.
const SLACK: i32 = 4;

#[derive(Default)]
pub(in crate::view::village) struct DoubleClickGuard {
    /// The last click: where it was, how long a second one may still follow, and whether a counter was open.
    at: (i32, i32),
    time_left: Duration,
    was_at_counter: bool,
}

impl DoubleClickGuard {
    /// Call this once in every frame.
    pub fn ignores(&mut self, input: &Input, is_at_counter: bool) -> bool {
        self.time_left = self.time_left.saturating_sub(input.elapsed);
        let Some((x, y)) = input.pointer().filter(|_| input.button_pressed(Button::Left)) else {
            return false;
        };
        let is_second =
            !self.time_left.is_zero() && (x - self.at.0).abs().max((y - self.at.1).abs()) <= SLACK;
        if is_second && (is_at_counter || self.was_at_counter) {
            return true;
        }
        *self = Self { at: (x, y), time_left: DOUBLE_CLICK, was_at_counter: is_at_counter };
        false
    }
}
