//! Turns any device's input into menu navigation.

use std::time::Duration;

use super::swipe::SwipeReader;
use crate::view::input::{Action, Button, Control, Input, Key, PadButton};

const FIRST_REPEAT: Duration = Duration::from_millis(350);
const NEXT_REPEAT: Duration = Duration::from_millis(80);
const STICK_THRESHOLD: f32 = 0.45;
const PAGE_ROWS: i32 = 5;

const DIRECTIONS: [(Action, PadButton, MenuInput); 4] = [
    (Action::Up, PadButton::Up, MenuInput::Vertical(-1)),
    (Action::Down, PadButton::Down, MenuInput::Vertical(1)),
    (Action::Left, PadButton::Left, MenuInput::Sideways(-1)),
    (Action::Right, PadButton::Right, MenuInput::Sideways(1)),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum MenuInput {
    Vertical(i32),
    Sideways(i32),
    Accept,
    Back,
    /// The pause button, which also resumes and starts.
    Start,
    Tab(i32),
    Scroll(i32),
    Hover((i32, i32)),
    Click((i32, i32)),
    /// The button is still held since a click.
    Drag((i32, i32)),
    /// A finger that went down at `start` has dragged the page so far down, or has flung it.
    Swipe {
        start: (i32, i32),
        down: i32,
    },
    /// A finger is dragging sideways.
    Slide {
        start: (i32, i32),
        at: (i32, i32),
    },
}

impl MenuInput {
    /// What a key or button means in a menu. The fixed meanings come first, so that no rebinding breaks a menu.
    pub fn of(control: Control, input: &Input) -> Option<Self> {
        let asks_for = |action| input.is_bound(control, action);
        let direction = DIRECTIONS.into_iter().find(|(action, button, _)| match control {
            Control::Pad(pressed) => pressed == *button,
            _ => asks_for(*action),
        });
        match control {
            Control::Key(Key::Enter | Key::Space) | Control::Pad(PadButton::South) => Some(Self::Accept),
            Control::Key(Key::Escape) | Control::Pad(PadButton::East) => Some(Self::Back),
            Control::Button(Button::Right) => Some(Self::Back),
            Control::Button(Button::Left) => input.pointer().map(Self::Click),
            Control::Key(Key::Tab) if input.control_held(Control::Key(Key::Shift)) => Some(Self::Tab(-1)),
            Control::Key(Key::Tab) | Control::Pad(PadButton::RightBumper) => Some(Self::Tab(1)),
            Control::Pad(PadButton::LeftBumper) => Some(Self::Tab(-1)),
            Control::Key(Key::PageUp) => Some(Self::Scroll(-PAGE_ROWS)),
            Control::Key(Key::PageDown) => Some(Self::Scroll(PAGE_ROWS)),
            _ => direction
                .map(|(.., menu_input)| menu_input)
                .or(asks_for(Action::Pause).then_some(Self::Start)),
        }
    }
}

/// Makes a held direction repeat.
#[derive(Debug, Default)]
pub(crate) struct MenuInputReader {
    /// The direction, and the time until it repeats.
    held: Option<(MenuInput, Duration)>,
    /// A stick that was deflected before the menu opened must return to the centre first.
    stick_rested: bool,
    swipes: SwipeReader,
}

impl MenuInputReader {
    /// This frame's menu inputs, in order.
    pub fn menu_inputs(&mut self, input: &Input) -> Vec<MenuInput> {
        let (mut menu_inputs, elapsed) = (Vec::new(), input.elapsed);
        menu_inputs.extend(input.pointer().filter(|_| input.pointer_moved()).map(MenuInput::Hover));
        menu_inputs.extend(input.presses().iter().filter_map(|control| MenuInput::of(*control, input)));
        menu_inputs.extend((input.wheel() != 0).then(|| MenuInput::Scroll(-input.wheel())));
        let dragging = input.button_held(Button::Left) && input.pointer_moved();
        menu_inputs
            .extend(input.pointer().filter(|_| dragging && input.finger().is_none()).map(MenuInput::Drag));
        menu_inputs.extend(self.swipes.read(input));
        if self.swipes.has_caught {
            menu_inputs.retain(|menu_input| !matches!(menu_input, MenuInput::Hover(_) | MenuInput::Click(_)));
        }

        let leaning = stick_direction(input);
        self.stick_rested |= leaning.is_none();
        let leaning = leaning.filter(|_| self.stick_rested);
        menu_inputs.extend(leaning.filter(|lean| self.held.is_none_or(|(held, _)| held != *lean)));

        let is_held = |menu_input| {
            let (action, button, _) = DIRECTIONS.into_iter().find(|direction| direction.2 == menu_input)?;
            (input.held(action) || input.control_held(Control::Pad(button)) || leaning == Some(menu_input))
                .then_some(menu_input)
        };
        self.held = match (menu_inputs.iter().rev().find_map(|menu_input| is_held(*menu_input)), self.held) {
            (Some(fresh), _) => Some((fresh, FIRST_REPEAT)),
            (None, Some((menu_input, wait))) if wait > elapsed => {
                is_held(menu_input).map(|menu_input| (menu_input, wait - elapsed))
            }
            (None, Some((menu_input, _))) => {
                menu_inputs.extend(is_held(menu_input));
                is_held(menu_input).map(|menu_input| (menu_input, NEXT_REPEAT))
            }
            (None, None) => None,
        };
        menu_inputs
    }
}

fn stick_direction(input: &Input) -> Option<MenuInput> {
    let (x, y) = input.left_stick().filter(|(x, y)| x.hypot(*y) > STICK_THRESHOLD)?;
    Some(if x.abs() > y.abs() {
        MenuInput::Sideways(x.signum() as i32)
    } else {
        MenuInput::Vertical(y.signum() as i32)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::input::InputEvent;

    #[test]
    fn a_held_key_or_stick_moves_once_and_then_repeats() {
        for event in [InputEvent::Down(Control::Key(Key::Char('s'))), InputEvent::LeftStick(0.2, 0.9)] {
            let (mut input, mut menu_reader) = (Input::default(), MenuInputReader::default());
            assert_eq!(menu_reader.menu_inputs(&input), []);
            input.feed(event);
            let moves = [0, 100, 300, 40, 40].map(|millis| {
                input.elapsed = Duration::from_millis(millis);
                let menu_inputs = menu_reader.menu_inputs(&input);
                input.end_frame();
                menu_inputs == [MenuInput::Vertical(1)]
            });
            assert_eq!(moves, [true, false, true, false, true]);
        }
    }
}
