//! `--touch`: the mouse stands in for one finger.

use crate::port::Viewport;
use crate::view::input::{Button, Control, InputEvent, TouchPhase};

#[derive(Default)]
pub(super) struct MouseFinger {
    at: (i32, i32),
    is_down: bool,
    size: Option<i32>,
}

impl MouseFinger {
    /// What a phone says at the start and on a resize. The sizes are those of a phone of 844x390 CSS pixels, with
    /// one device pixel to each, and with three.
    pub fn announce(&mut self, viewport: Viewport) -> impl Iterator<Item = InputEvent> {
        let size = if viewport.scale > Some(1) { 33 } else { 44 };
        let is_news = self.size.replace(size) != Some(size);
        [InputEvent::TouchScreen, InputEvent::FingerSize(size)].into_iter().filter(move |_| is_news)
    }

    /// The right button is Android's Back.
    pub fn translate(&mut self, event: InputEvent) -> Option<InputEvent> {
        let phase = match event {
            InputEvent::Pointer(place) => {
                self.at = place?;
                self.is_down.then_some(TouchPhase::Move)?
            }
            InputEvent::Down(Control::Button(Button::Left)) => TouchPhase::Start,
            InputEvent::Up(Control::Button(Button::Left)) => TouchPhase::End,
            InputEvent::Down(Control::Button(Button::Right)) => return Some(InputEvent::Back),
            InputEvent::Down(Control::Button(_)) | InputEvent::Wheel(_) => return None,
            other => return Some(other),
        };
        self.is_down = phase != TouchPhase::End;
        Some(InputEvent::touch(0, phase, self.at))
    }
}
