//! What a port reports. No library's type appears here.

use serde::Deserialize;

use super::{Button, Key, PadButton, TouchPhase};

/// A key or a button.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Control {
    Key(Key),
    Button(Button),
    Pad(PadButton),
}

/// A change to a text field. Keys come apart from these, and a held key repeats its edit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Edit {
    Insert(char),
    Backspace,
}

/// What the keys of the digits 0 to 9 type without Shift. On AZERTY it is not the digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub(crate) struct DigitRow(pub [char; 10]);

impl Default for DigitRow {
    fn default() -> Self {
        Self(std::array::from_fn(|digit| char::from(b'0' + digit as u8)))
    }
}

/// What the platform reports.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum InputEvent {
    /// A repeat of a control that is already down is ignored.
    Down(Control),
    Up(Control),
    Edit(Edit),
    LayoutChanged(DigitRow),
    /// In frame pixels; `None` outside the window.
    Pointer(Option<(i32, i32)>),
    /// Notches turned away from the player.
    Wheel(i32),
    /// From -1 to 1, along the screen's axes.
    LeftStick(f32, f32),
    RightStick(f32, f32),
    /// A finger, in frame pixels. Its `id` may be used again once it has ended.
    Touch {
        id: u32,
        phase: TouchPhase,
        at: (f32, f32),
    },
    /// The frame pixels in 44 CSS pixels.
    FingerSize(i32),
    /// The machine is a phone, so the first screen is already laid out for touch.
    TouchScreen,
    /// Android's Back, which does what Esc does.
    Back,
    FocusLost,
    FocusGained,
    /// The window must be redrawn.
    Exposed,
    /// A new window stands in for the old one, whose keys will never be released.
    Reopened,
    PadConnected,
    /// The pad that was being played is gone.
    PadLost,
    SparePadLost,
}

impl InputEvent {
    #[cfg_attr(not(feature = "desktop"), allow(dead_code, reason = "only a window makes input"))]
    pub fn change(control: Control, down: bool) -> Self {
        if down { Self::Down(control) } else { Self::Up(control) }
    }

    #[cfg_attr(not(feature = "desktop"), allow(dead_code, reason = "only a window makes input"))]
    pub fn touch(id: u32, phase: TouchPhase, (x, y): (i32, i32)) -> Self {
        Self::Touch { id, phase, at: (x as f32, y as f32) }
    }
}
