//! Gamepads through gilrs. All of them steer the one monster, and any may come or go during play.

use gilrs::{Axis, Button, EventType, Gilrs};

use crate::view::input::{Control, Event, PadButton};

pub(super) struct Pads {
    /// `None` where the system offers no way to find pads.
    gilrs: Option<Gilrs>,
}

impl Pads {
    pub fn open() -> Self {
        // Force feedback would keep a thread waking twenty times a second.
        Self { gilrs: gilrs::GilrsBuilder::new().with_force_feedback(false).build().ok() }
    }

    /// Pads report to every program, so presses count only while the window is `in_use`.
    pub fn poll(&mut self, in_use: bool, mut feed: impl FnMut(Event)) {
        let Some(gilrs) = &mut self.gilrs else { return };
        while let Some(gilrs::Event { id, event, .. }) = gilrs.next_event() {
            let pad = gilrs.gamepad(id);
            if let Some(event) = translate(event, |axis| pad.value(axis))
                .filter(|event| in_use || !matches!(event, Event::Down(_)))
            {
                feed(event);
            }
        }
    }
}

fn translate(event: EventType, value: impl Fn(Axis) -> f32) -> Option<Event> {
    Some(match event {
        EventType::Connected => Event::PadConnected,
        EventType::Disconnected => Event::PadLost,
        EventType::ButtonPressed(pressed, _) => Event::Down(Control::Pad(button(pressed)?)),
        EventType::ButtonReleased(released, _) => Event::Up(Control::Pad(button(released)?)),
        // A stick's y grows upwards, and the screen's downwards.
        EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
            Event::LeftStick(value(Axis::LeftStickX), -value(Axis::LeftStickY))
        }
        EventType::AxisChanged(Axis::RightStickX | Axis::RightStickY, ..) => {
            Event::RightStick(value(Axis::RightStickX), -value(Axis::RightStickY))
        }
        _ => return None,
    })
}

fn button(theirs: Button) -> Option<PadButton> {
    Some(match theirs {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::LeftThumb => PadButton::LeftStick,
        Button::RightThumb => PadButton::RightStick,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        _ => return None,
    })
}
