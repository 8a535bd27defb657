//! The mouse, as Wayland tells of it.

use wayland_client::protocol::wl_pointer::{Axis, ButtonState, Event as Theirs, WlPointer};
use wayland_client::{Connection, Dispatch, QueueHandle, WEnum};

use super::State;
use crate::port::Viewport;
use crate::view::input::{Button, Control, InputEvent};

/// How far a touchpad scrolls for one notch of a wheel.
const NOTCH: f64 = 15.0;
/// By the kernel's codes.
const BUTTONS: [(u32, Button); 3] = [(0x110, Button::Left), (0x111, Button::Right), (0x112, Button::Middle)];

#[derive(Default)]
pub(super) struct WaylandPointer {
    pub device: Option<WlPointer>,
    pub viewport: Option<Viewport>,
    /// A wheel tells its notches just before it tells the distance.
    notches: Option<i32>,
    /// Part of a notch, from a touchpad.
    scrolled: f64,
}

impl WaylandPointer {
    fn translate(&mut self, event: Theirs) -> Option<InputEvent> {
        const VERTICAL: WEnum<Axis> = WEnum::Value(Axis::VerticalScroll);
        match event {
            Theirs::Enter { surface_x, surface_y, .. } | Theirs::Motion { surface_x, surface_y, .. } => {
                Some(InputEvent::Pointer(self.viewport?.to_frame((surface_x as f32, surface_y as f32))))
            }
            Theirs::Leave { .. } => Some(InputEvent::Pointer(None)),
            Theirs::Button { button, state, .. } => {
                let (_, button) = BUTTONS.into_iter().find(|(code, _)| *code == button)?;
                Some(InputEvent::change(Control::Button(button), state == WEnum::Value(ButtonState::Pressed)))
            }
            Theirs::AxisDiscrete { axis: VERTICAL, discrete } => {
                self.notches = Some(discrete);
                None
            }
            Theirs::Axis { axis: VERTICAL, value, .. } => {
                // Wayland counts towards the player.
                self.scrolled -= self.notches.take().map_or(value / NOTCH, f64::from);
                let whole = self.scrolled.trunc();
                self.scrolled -= whole;
                (whole != 0.0).then_some(InputEvent::Wheel(whole as i32))
            }
            _ => None,
        }
    }
}

impl Dispatch<WlPointer, ()> for State {
    fn event(state: &mut Self, _: &WlPointer, event: Theirs, _: &(), _: &Connection, _: &QueueHandle<Self>) {
        state.events.extend(state.pointer.translate(event));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wheel_or_a_touchpad_turned_away_counts_up_in_whole_notches() {
        let axis = WEnum::Value(Axis::VerticalScroll);
        let scroll = |value| Theirs::Axis { time: 0, axis, value };
        let mut pointer = WaylandPointer::default();
        let events = [Theirs::AxisDiscrete { axis, discrete: -1 }, scroll(-10.0), scroll(9.0), scroll(9.0)];
        assert_eq!(
            events.map(|event| pointer.translate(event)),
            [None, Some(InputEvent::Wheel(1)), None, Some(InputEvent::Wheel(-1))]
        );
    }
}
