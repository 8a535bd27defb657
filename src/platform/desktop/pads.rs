//! Gamepads through gilrs. All of them steer the one monster, and any may come or go during play.

use gilrs::ev::filter::{Filter, Jitter, axis_dpad_to_button};
use gilrs::{Axis, Button, EventType, Gilrs, GilrsBuilder};

use crate::view::input::{Control, DEAD_ZONE, InputEvent, PadButton};

pub(super) struct Pads {
    /// `None` where the system offers no way to find pads.
    gilrs: Option<Gilrs>,
    activity: PadActivity,
}

impl Pads {
    pub fn open() -> Self {
        // Force feedback would keep a thread waking twenty times a second, and the default filters have a dead zone
        // that would add to ours.
        let builder = GilrsBuilder::new().with_force_feedback(false).with_default_filters(false);
        Self { gilrs: builder.set_update_state(false).build().ok(), activity: PadActivity::default() }
    }

    /// The player has turned to the keyboard or the mouse.
    pub fn set_aside(&mut self) {
        self.activity.last_used = None;
    }

    /// Returns whether a pad is being played. Pads report to every program, so that is only while the window is `in_use`.
    pub fn poll(&mut self, in_use: bool, mut feed: impl FnMut(InputEvent)) -> bool {
        let Some(gilrs) = &mut self.gilrs else { return false };
        let mut is_played = !self.activity.held.is_empty();
        while let Some(raw) = gilrs.next_event() {
            let filtered = raw.filter_ev(&axis_dpad_to_button, gilrs).filter_ev(&Jitter::new(), gilrs);
            let Some(filtered) = filtered.filter(|event| !event.is_dropped()) else { continue };
            gilrs.update(&filtered);
            let pad = gilrs.gamepad(filtered.id);
            translate(filtered.event, |axis| pad.value(axis))
                .filter(|event| in_use || !matches!(event, InputEvent::Down(_)))
                .and_then(|event| self.activity.note(filtered.id.into(), event))
                .into_iter()
                .for_each(&mut feed);
            is_played |= !self.activity.held.is_empty();
        }
        is_played && in_use
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Part {
    Button(Control),
    LeftStick,
    RightStick,
}

/// Which pads are in somebody's hands, by their numbers.
#[derive(Default)]
struct PadActivity {
    last_used: Option<usize>,
    held: Vec<(usize, Part)>,
}

impl PadActivity {
    /// What the game should hear of an event. A pad that lies idle neither pauses it nor centres another's stick.
    fn note(&mut self, pad: usize, event: InputEvent) -> Option<InputEvent> {
        let (part, is_held) = match event {
            InputEvent::Down(button) => (Part::Button(button), true),
            InputEvent::Up(button) => (Part::Button(button), false),
            InputEvent::LeftStick(x, y) => (Part::LeftStick, x.hypot(y) > DEAD_ZONE),
            InputEvent::RightStick(x, y) => (Part::RightStick, x.hypot(y) > DEAD_ZONE),
            InputEvent::PadLost => {
                let was_held = self.held.extract_if(.., |(holder, _)| *holder == pad).count() > 0;
                let was_last = self.last_used.take_if(|last| *last == pad).is_some();
                return Some(if was_held || was_last {
                    InputEvent::PadLost
                } else {
                    InputEvent::SparePadLost
                });
            }
            _ => return Some(event),
        };
        let was_held = self.held.extract_if(.., |held| *held == (pad, part)).count() > 0;
        if is_held {
            self.held.push((pad, part));
            self.last_used = Some(pad);
        }
        (is_held || was_held).then_some(event)
    }
}

fn translate(event: EventType, value: impl Fn(Axis) -> f32) -> Option<InputEvent> {
    Some(match event {
        EventType::Connected => InputEvent::PadConnected,
        EventType::Disconnected => InputEvent::PadLost,
        EventType::ButtonPressed(pressed, _) => InputEvent::Down(Control::Pad(button(pressed)?)),
        EventType::ButtonReleased(released, _) => InputEvent::Up(Control::Pad(button(released)?)),
        // A stick's y grows upwards, and the screen's downwards.
        EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
            InputEvent::LeftStick(value(Axis::LeftStickX), -value(Axis::LeftStickY))
        }
        EventType::AxisChanged(Axis::RightStickX | Axis::RightStickY, ..) => {
            InputEvent::RightStick(value(Axis::RightStickX), -value(Axis::RightStickY))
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

#[cfg(test)]
mod tests {
    use super::*;

    const SOUTH: Control = Control::Pad(PadButton::South);

    #[test]
    fn only_a_pad_in_use_is_missed() {
        let mut activity = PadActivity::default();
        activity.note(0, InputEvent::LeftStick(1.0, 0.0));
        for (pad, event) in
            [1, 2].into_iter().flat_map(|pad| [(pad, InputEvent::Down(SOUTH)), (pad, InputEvent::Up(SOUTH))])
        {
            assert_eq!(activity.note(pad, event), Some(event));
        }
        activity.note(3, InputEvent::RightStick(0.1, 0.1));
        let is_missed =
            [3, 1, 0, 2].map(|pad| activity.note(pad, InputEvent::PadLost) == Some(InputEvent::PadLost));
        assert_eq!(is_missed, [false, false, true, true]);
    }

    #[test]
    fn a_stick_is_heard_unscaled_until_it_has_come_to_rest() {
        let mut activity = PadActivity::default();
        let moves =
            [(0, 0.26), (1, 0.05), (0, 0.1), (0, 0.05)].map(|(pad, x)| (pad, InputEvent::LeftStick(x, 0.0)));
        let heard = moves.map(|(pad, event)| activity.note(pad, event) == Some(event));
        assert_eq!(heard, [true, false, true, false]);
    }
}
