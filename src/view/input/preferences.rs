//! The settings that change how a place is shown and steered.

use serde::{Deserialize, Deserializer, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Preferences {
    /// How far the night bends the picture, in percent.
    #[serde(deserialize_with = "percent")]
    pub warp: u8,
    /// The strength of the night's static, in percent.
    #[serde(deserialize_with = "percent")]
    pub noise: u8,
    #[serde(deserialize_with = "percent")]
    pub shake: u8,
    #[serde(deserialize_with = "percent")]
    pub flash: u8,
    /// Night by the classic formula, unsoftened.
    pub classic_night: bool,
    /// Instinct never takes the body at night.
    pub manual_night: bool,
    pub large_text: bool,
    /// Teach each control at the moment of need.
    pub prompts: bool,
    pub touch: TouchPreferences,
    /// [`super::Input::finger`], for what is drawn and laid out without the input. It is not a setting.
    #[serde(skip)]
    pub finger: Option<i32>,
    /// What is being drawn has no room for more than the small face. It is not a setting either.
    #[serde(skip)]
    pub small_print: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            warp: 100,
            noise: 100,
            shake: 100,
            flash: 100,
            classic_night: false,
            manual_night: false,
            large_text: false,
            prompts: true,
            touch: TouchPreferences::default(),
            finger: None,
            small_print: false,
        }
    }
}

/// How a fight is played on a touch screen.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct TouchPreferences {
    /// In place of the stick.
    pub tap_to_move: bool,
    /// The buttons are on the left, and the stick on the right.
    pub swap_sides: bool,
    pub button_size: ButtonSize,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ButtonSize {
    #[default]
    Normal,
    Large,
    Largest,
}

impl ButtonSize {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Large, Self::Largest];

    pub fn percent(self) -> i32 {
        100 + 20 * self as i32
    }

    /// The next size, upwards if `way` is positive, and round at the ends.
    pub fn turned(self, way: i32) -> Self {
        Self::ALL[(self as i32 + way.signum()).rem_euclid(Self::ALL.len() as i32) as usize]
    }
}

/// Reads a number from 0 to 100.
pub(crate) fn percent<'de, D: Deserializer<'de>>(reader: D) -> Result<u8, D::Error> {
    let value = i64::deserialize(reader)?;
    let fitting = u8::try_from(value).ok().filter(|value| *value <= 100);
    fitting.ok_or_else(|| serde::de::Error::custom(format!("{value} is not from 0 to 100")))
}
