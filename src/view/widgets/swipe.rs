//! Turns a dragging finger into scrolling that glides on after it lifts, or into a sideways slide.

use super::MenuInput;
use crate::view::input::Input;

/// In pixels a second. A glide ends below the first, and a tap that stops one above the second does nothing else.
const SLOWEST: f32 = 40.0;
const TOO_FAST_TO_AIM: f32 = 200.0;
/// The share of its speed that a glide loses in a second, were it to lose it evenly.
const FRICTION: f32 = 4.0;

#[derive(Debug, Default)]
pub(super) struct SwipeReader {
    start: (i32, i32),
    is_sideways: bool,
    /// Downwards, in pixels a second.
    speed: f32,
    /// The finger that is down has stopped a glide.
    pub has_caught: bool,
}

impl SwipeReader {
    /// Call this once in every frame.
    pub fn read(&mut self, input: &Input) -> Option<MenuInput> {
        let (touches, seconds) = (input.touches(), input.elapsed.as_secs_f32().clamp(0.001, 0.1));
        if touches.fingers().iter().any(|finger| finger.is_new) {
            self.has_caught = std::mem::take(&mut self.speed).abs() > TOO_FAST_TO_AIM;
        }
        self.has_caught &= !touches.fingers().is_empty();
        let Some(drag) = touches.drag() else {
            self.speed *= 1.0 - FRICTION * seconds;
            if self.speed.abs() < SLOWEST {
                self.speed = 0.0;
                return None;
            }
            return Some(MenuInput::Swipe { start: self.start, down: (self.speed * seconds).round() as i32 });
        };
        if drag.began {
            (self.start, self.is_sideways) = (drag.start, drag.delta.0.abs() > drag.delta.1.abs());
        }
        if self.is_sideways {
            return Some(MenuInput::Slide { start: drag.start, at: drag.at });
        }
        self.speed =
            if drag.cancelled { 0.0 } else { 0.6 * self.speed + 0.4 * drag.delta.1 as f32 / seconds };
        Some(MenuInput::Swipe { start: drag.start, down: drag.delta.1 })
    }
}

/// The way that a finger has just turned a page: 1 if it swept to the left, and -1 if to the right.
pub(crate) fn flick(input: &Input) -> Option<i32> {
    let drag = input.touches().drag().filter(|drag| drag.ended && !drag.cancelled)?;
    let (left, up) = (drag.start.0 - drag.at.0, drag.start.1 - drag.at.1);
    (left.abs() > up.abs().max(input.finger()?)).then_some(left.signum())
}
