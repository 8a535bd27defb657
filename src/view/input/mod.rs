//! Platform-independent input: raw events go in, and one frame's actions come out.

mod bindings;
mod event;
mod keys;
mod preferences;
mod touch;

pub(crate) use bindings::{Action, BindError, Bindings};
pub(crate) use event::{Control, DigitRow, Edit, InputEvent};
pub(crate) use keys::{Button, Key, PadButton};
#[cfg(test)]
pub(crate) use preferences::ButtonSize;
pub(crate) use preferences::{Preferences, TouchPreferences, percent};
pub(crate) use touch::{Finger, FingerDrag, Pinch, TouchPhase, Touches, pixels_between};

use std::time::Duration;

use crate::content::{Phrase, Text, id_of, phrase};

/// The deflection below which a stick is ignored. Worn sticks rest at up to a fifth.
pub(crate) const DEAD_ZONE: f32 = 0.25;

/// A screen that interrupts a fight waits until the fight's buttons have been left alone this long.
const QUIET_MOMENT: Duration = Duration::from_millis(600);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Device {
    Mouse,
    #[default]
    Keyboard,
    Pad,
    Touch,
}

impl Device {
    /// Whether it picks things by their place on the screen, and so needs no focus.
    pub fn points(self) -> bool {
        matches!(self, Self::Mouse | Self::Touch)
    }

    /// The key of this device's own wording of a line, such as `KEY.touch`, or else `key` itself.
    pub fn wording(self, key: &str, text: &Text) -> Phrase {
        let own = match self {
            Self::Mouse => phrase!("{key}.mouse"),
            Self::Pad => phrase!("{key}.pad"),
            Self::Touch => phrase!("{key}.touch"),
            Self::Keyboard => key.into(),
        };
        if text.has(&own) { own } else { key.into() }
    }
}

/// One frame's input: `feed` it events, read it, then call `end_frame`.
#[derive(Debug, Clone, Default)]
pub(crate) struct Input {
    pub bindings: Bindings,
    /// The time since the last frame.
    pub elapsed: Duration,
    down: Vec<Control>,
    /// Went down during this frame, and may be up again already.
    presses: Vec<Control>,
    /// Still held from a screen that has closed, and ignored until released.
    spent: Vec<Control>,
    /// What is left of the quiet moment that is awaited.
    quiet_needed: Option<Duration>,
    edits: Vec<Edit>,
    digit_row: DigitRow,
    pointer: Option<(i32, i32)>,
    pointer_moved: bool,
    wheel: i32,
    left_stick: Option<(f32, f32)>,
    right_stick: Option<(f32, f32)>,
    touches: Touches,
    device: Device,
}

impl Input {
    pub fn feed(&mut self, event: InputEvent) {
        let event = match event {
            InputEvent::Down(Control::Key(key)) => InputEvent::Down(Control::Key(self.as_bound(key))),
            other => other,
        };
        match event {
            InputEvent::Down(control) if self.down.contains(&control) => {}
            InputEvent::Down(control) => {
                self.down.push(control);
                if self.quiet_needed.is_some() && self.fights(control) {
                    self.spent.push(control);
                    self.quiet_needed = Some(QUIET_MOMENT);
                } else {
                    self.presses.push(control);
                }
                self.device = match control {
                    Control::Key(_) => Device::Keyboard,
                    Control::Button(_) => Device::Mouse,
                    Control::Pad(_) => Device::Pad,
                };
            }
            InputEvent::Up(Control::Key(key)) => {
                let names = [key, self.sign_on(key)].map(Control::Key);
                self.release(|held| names.contains(&held));
            }
            InputEvent::Up(control) => self.release(|held| held == control),
            InputEvent::Edit(edit) => self.edits.push(edit),
            InputEvent::LayoutChanged(digit_row) => self.digit_row = digit_row,
            InputEvent::Pointer(place) => {
                // A window that opens under a resting pointer does not switch the device to the mouse.
                if self.pointer.is_some() && place.is_some() && place != self.pointer {
                    self.pointer_moved = true;
                    self.device = Device::Mouse;
                }
                self.pointer = place;
            }
            InputEvent::Wheel(notches) => self.wheel += notches,
            InputEvent::LeftStick(x, y) => self.left_stick = self.lean(x, y),
            InputEvent::RightStick(x, y) => self.right_stick = self.lean(x, y),
            InputEvent::Touch { id, phase, at } => self.touch(id, phase, at),
            InputEvent::FingerSize(size) => self.touches.finger_size = size.clamp(8, 96),
            InputEvent::TouchScreen => self.device = Device::Touch,
            InputEvent::Back => self.presses.push(Control::Key(Key::Escape)),
            // The releases will go to another window.
            InputEvent::FocusLost | InputEvent::Reopened => {
                self.release(|_| true);
                self.touches.cancel_all();
            }
            InputEvent::FocusGained
            | InputEvent::Exposed
            | InputEvent::PadConnected
            | InputEvent::SparePadLost => {}
            InputEvent::PadLost => {
                self.release(|held| matches!(held, Control::Pad(_)));
                (self.left_stick, self.right_stick) = (None, None);
                if self.device == Device::Pad {
                    self.device = Device::Keyboard;
                }
            }
        }
    }

    /// A tap is also a click of the left button, pressed and released within the frame.
    fn touch(&mut self, id: u32, phase: TouchPhase, at: (f32, f32)) {
        let (click, is_tap) = (Control::Button(Button::Left), self.touches.feed(id, phase, at));
        if phase == TouchPhase::Start {
            self.device = Device::Touch;
        }
        if self.quiet_needed.is_some() && phase != TouchPhase::Move {
            self.touches.spend();
            self.quiet_needed = Some(QUIET_MOMENT);
        } else if is_tap && !self.presses.contains(&click) {
            self.device = Device::Touch;
            self.presses.push(click);
        }
    }

    pub fn end_frame(&mut self) {
        self.touches.end_frame(self.elapsed);
        self.presses.clear();
        self.edits.clear();
        self.pointer_moved = false;
        self.wheel = 0;
        let is_quiet = || !self.down.iter().any(|control| self.fights(*control));
        self.quiet_needed = self
            .quiet_needed
            .and_then(|left| if is_quiet() { left.checked_sub(self.elapsed) } else { Some(QUIET_MOMENT) });
    }

    /// Ignores the buttons that a fight uses until they have all been left alone for a moment, so that holding or
    /// mashing one never answers the screen that follows.
    pub fn await_quiet(&mut self) {
        self.spend();
        self.quiet_needed = Some(QUIET_MOMENT);
    }

    pub fn stop_awaiting_quiet(&mut self) {
        self.quiet_needed = None;
    }

    pub fn is_awaiting_quiet(&self) -> bool {
        self.quiet_needed.is_some()
    }

    fn fights(&self, control: Control) -> bool {
        use Action::*;
        matches!(control, Control::Button(_))
            || [Strike, Dodge, Power, Ability1, Ability2, Use, Drink]
                .into_iter()
                .any(|action| self.is_bound(control, action))
    }

    /// Ignores held controls until they are released, so that the press that closes a menu does not also attack.
    /// Movement is exempt, since a player may be holding it ready.
    pub fn spend(&mut self) {
        self.presses.clear();
        self.touches.spend();
        let steers =
            |control: &Control| Action::STEERING.iter().any(|action| self.is_bound(*control, *action));
        self.spent = self.down.iter().copied().filter(|control| !steers(control)).collect();
    }

    /// This frame's typing, for a text field. It consumes every key that could have typed.
    pub fn take_edits(&mut self) -> Vec<Edit> {
        let types = |control: &Control| {
            use Key::*;
            matches!(control, Control::Key(key)
                if !matches!(key, Enter | Escape | Tab | Up | Down | Left | Right | Function(_)))
        };
        self.presses.retain(|control| !types(control));
        self.spent.retain(|control| !types(control));
        self.spent.extend(self.down.iter().copied().filter(types));
        std::mem::take(&mut self.edits)
    }

    /// Whether the action was down at any time in this frame.
    pub fn held(&self, action: Action) -> bool {
        self.controls(action).any(|control| self.control_held(control))
    }

    /// Whether the action went down in this frame, however briefly.
    pub fn pressed(&self, action: Action) -> bool {
        self.controls(action).any(|control| self.presses.contains(&control))
    }

    /// Where the keys, the d-pad or the left stick point, along the screen's axes; at most 1 long.
    pub fn direction(&self) -> (f32, f32) {
        let axis = |less, more| f32::from(i8::from(self.held(more)) - i8::from(self.held(less)));
        let (x, y) = (axis(Action::Left, Action::Right), axis(Action::Up, Action::Down));
        let length = x.hypot(y);
        if length > 0.0 { (x / length, y / length) } else { self.left_stick.unwrap_or_default() }
    }

    /// Where the right stick points, if it leans at all.
    pub fn aim(&self) -> Option<(f32, f32)> {
        self.right_stick
    }

    /// The pointer in frame pixels, while it is over the window. A finger points only by a tap or a long press.
    pub fn pointer(&self) -> Option<(i32, i32)> {
        if self.device == Device::Touch {
            self.touches.tap().or(self.touches.long_held())
        } else {
            self.pointer
        }
    }

    pub fn pointer_moved(&self) -> bool {
        self.pointer_moved || self.touches.tap().or(self.touches.long_press()).is_some()
    }

    pub fn touches(&self) -> &Touches {
        &self.touches
    }

    /// While the device is touch, the least width and height of a target, in frame pixels.
    pub fn finger(&self) -> Option<i32> {
        (self.device == Device::Touch).then_some(self.touches.finger_size)
    }

    pub fn wheel(&self) -> i32 {
        self.wheel
    }

    pub fn button_held(&self, button: Button) -> bool {
        self.control_held(Control::Button(button))
    }

    pub fn button_pressed(&self, button: Button) -> bool {
        self.presses.contains(&Control::Button(button))
    }

    /// The device that was used last.
    pub fn device(&self) -> Device {
        self.device
    }

    /// What a prompt names: the action's pad button for a player on the pad, and otherwise its key.
    pub fn prompted(&self, action: Action) -> Option<Control> {
        let button = self.bindings.pad.of(action).first().filter(|_| self.device == Device::Pad);
        let mut keys = self.bindings.keys.of(action).iter().copied();
        let key = keys.find(|key| self.as_bound(*key) == *key).or(action.fixed_key());
        button.copied().map(Control::Pad).or(key.map(Control::Key))
    }

    /// The name of that, as bound now. For touch it is the action's own name.
    pub fn label(&self, action: Action, text: &Text) -> String {
        match self.prompted(action) {
            _ if self.device == Device::Touch => text.get(&phrase!("action.{}", id_of(action))).to_owned(),
            Some(Control::Pad(button)) => button.label(text),
            Some(Control::Key(key)) => key.label(text),
            _ => text.get("key.none").to_owned(),
        }
    }

    /// All that went down in this frame, in order.
    pub fn presses(&self) -> &[Control] {
        &self.presses
    }

    pub fn control_held(&self, control: Control) -> bool {
        self.presses.contains(&control) || (self.down.contains(&control) && !self.spent.contains(&control))
    }

    pub fn left_stick(&self) -> Option<(f32, f32)> {
        self.left_stick
    }

    /// Every key and pad button that is bound to the action.
    pub fn controls(&self, action: Action) -> impl Iterator<Item = Control> {
        let keys = self.bindings.keys.of(action).iter().copied().chain(action.fixed_key());
        keys.map(Control::Key).chain(self.bindings.pad.of(action).iter().copied().map(Control::Pad))
    }

    pub fn is_bound(&self, control: Control, action: Action) -> bool {
        self.controls(action).any(|bound| bound == control)
    }

    /// The other name of a key: a digit's key on AZERTY is also `é`, and the keypad's minus is also `-`.
    fn sign_on(&self, key: Key) -> Key {
        match key {
            Key::Char(sign) => {
                Key::Char(sign.to_digit(10).map_or(sign, |digit| self.digit_row.0[digit as usize]))
            }
            Key::NumPadSign(sign) => Key::Char(sign),
            other => other,
        }
    }

    /// A key goes by its sign if that is bound. Digits are bound by default, so the sign is the player's own choice.
    fn as_bound(&self, key: Key) -> Key {
        let (keys, sign) = (&self.bindings.keys, self.sign_on(key));
        if keys.has(sign) && !(matches!(key, Key::NumPadSign(_)) && keys.has(key)) { sign } else { key }
    }

    fn release(&mut self, released: impl Fn(Control) -> bool) {
        self.down.retain(|control| !released(*control));
        self.spent.retain(|control| !released(*control));
    }

    /// A stick's deflection, rescaled to start from zero at the edge of the dead zone.
    fn lean(&mut self, x: f32, y: f32) -> Option<(f32, f32)> {
        let length = x.hypot(y);
        (length > DEAD_ZONE).then(|| {
            self.device = Device::Pad;
            let scale = ((length - DEAD_ZONE) / (1.0 - DEAD_ZONE)).min(1.0) / length;
            (x * scale, y * scale)
        })
    }
}

#[cfg(test)]
impl Input {
    /// The input of a first frame in which these events came.
    pub fn from_events(events: impl IntoIterator<Item = InputEvent>) -> Self {
        let mut input = Self::default();
        events.into_iter().for_each(|event| input.feed(event));
        input
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::embedded;

    const SPACE: Control = Control::Key(Key::Space);

    #[test]
    fn a_tap_within_one_frame_counts_once() {
        let mut input = Input::from_events([InputEvent::Down(SPACE), InputEvent::Up(SPACE)]);
        assert!(input.pressed(Action::Strike) && input.held(Action::Strike));
        input.end_frame();
        assert!(!input.pressed(Action::Strike) && !input.held(Action::Strike));
    }

    #[test]
    fn key_repeat_is_no_new_press() {
        let mut input = Input::from_events([InputEvent::Down(SPACE)]);
        input.end_frame();
        input.feed(InputEvent::Down(SPACE));
        assert!(input.held(Action::Strike) && !input.pressed(Action::Strike));
    }

    #[test]
    fn nothing_sticks_when_focus_or_the_pad_is_lost() {
        let south = InputEvent::Down(Control::Pad(PadButton::South));
        for events in [
            [InputEvent::Down(SPACE), InputEvent::Pointer(None), InputEvent::FocusLost],
            [south, InputEvent::LeftStick(1.0, 0.0), InputEvent::PadLost],
        ] {
            let mut input = Input::from_events(events);
            input.end_frame();
            assert!(!input.held(Action::Strike));
            assert_eq!(input.direction(), (0.0, 0.0));
        }
    }

    #[test]
    fn a_spent_control_counts_again_only_after_its_release() {
        let mut input = Input::from_events([InputEvent::Down(SPACE)]);
        input.spend();
        input.feed(InputEvent::Down(SPACE));
        assert!(!input.held(Action::Strike));
        input.feed(InputEvent::Up(SPACE));
        input.feed(InputEvent::Down(SPACE));
        assert!(input.pressed(Action::Strike));
    }

    #[test]
    fn diagonals_are_no_faster_and_a_resting_stick_is_ignored() {
        let keys = [Key::Up, Key::Char('d')].map(|key| InputEvent::Down(Control::Key(key)));
        let (x, y) = Input::from_events(keys).direction();
        assert!(x > 0.0 && y < 0.0 && (x.hypot(y) - 1.0).abs() < 1e-6);
        let resting =
            Input::from_events([InputEvent::LeftStick(0.1, 0.1), InputEvent::RightStick(f32::NAN, 0.0)]);
        assert_eq!(
            (resting.direction(), resting.aim(), resting.device()),
            ((0.0, 0.0), None, Device::Keyboard)
        );
    }

    #[test]
    fn a_key_bound_by_its_sign_keeps_that_meaning_and_the_rest_of_the_row_are_digits() {
        let text = Text::load(&embedded::files()).unwrap();
        let azerty = DigitRow(['à', '&', 'é', '"', '\'', '(', '-', 'è', '_', 'ç']);
        let mut input = Input::from_events([InputEvent::LayoutChanged(azerty)]);
        input.bindings = serde_json::from_str(r#"{"keys": {"use": ["é"], "map": ["+"]}}"#).unwrap();
        let keys = [Key::Char('1'), Key::Char('2'), Key::NumPadSign('+')].map(Control::Key);
        keys.into_iter().for_each(|key| input.feed(InputEvent::Down(key)));
        let held =
            |input: &Input| Vec::from_iter(Action::ALL.into_iter().filter(|action| input.held(*action)));
        assert_eq!(held(&input), [Action::Ability1, Action::Use, Action::Map, Action::Shortcut1]);
        assert_eq!(input.label(Action::Shortcut2, &text), "Num 2");
        assert_eq!(input.label(Action::Ability2, &text), "L");
        keys.into_iter().for_each(|key| input.feed(InputEvent::Up(key)));
        input.end_frame();
        assert_eq!(held(&input), []);
    }

    #[test]
    fn labels_follow_the_bindings_and_the_device() {
        let text = Text::load(&embedded::files()).unwrap();
        let mut input = Input::default();
        input.bindings.keys.bind(Action::Strike, Key::Char('j')).unwrap();
        assert_eq!(input.label(Action::Strike, &text), "J");
        input.feed(InputEvent::RightStick(0.0, 1.0));
        assert_eq!(input.label(Action::Strike, &text), "(A)");
    }
}
