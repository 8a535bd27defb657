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
    /// [`super::Input::finger`], for what is drawn and laid out without the input. It is not a setting.
    #[serde(skip)]
    pub finger: Option<i32>,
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
            finger: None,
        }
    }
}

/// Reads a number from 0 to 100.
pub(crate) fn percent<'de, D: Deserializer<'de>>(reader: D) -> Result<u8, D::Error> {
    let value = i64::deserialize(reader)?;
    let fitting = u8::try_from(value).ok().filter(|value| *value <= 100);
    fitting.ok_or_else(|| serde::de::Error::custom(format!("{value} is not from 0 to 100")))
}
