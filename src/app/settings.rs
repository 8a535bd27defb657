//! Everything the player can set, as `settings.json` holds it.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::content::mods::ModChoices;
use crate::persist::{Document, Migration};
use crate::sim::Difficulty;
use crate::view::input::{Bindings, Preferences, percent};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Settings {
    /// The comfort page of the first launch has been seen.
    pub welcomed: bool,
    /// The one last played.
    pub difficulty: Difficulty,
    /// A code such as `pt-BR`. With none, the system's is used.
    pub language: Option<String>,
    pub fullscreen: bool,
    pub frame_cap: FrameCap,
    pub volume: Volume,
    pub preferences: Preferences,
    /// While a small screen is used by touch, text is large unless this is set, whatever `preferences` say.
    pub small_text_on_phone: bool,
    pub bindings: Bindings,
    pub mods: ModChoices,
    /// The lessons that are not to be taught again.
    pub learnt: BTreeSet<String>,
}

impl Settings {
    /// Whether a finger covers so many of the frame's pixels that the screen must be a small one.
    fn is_on_phone(&self) -> bool {
        self.preferences.finger.is_some_and(|finger| finger >= 30)
    }

    /// The preferences as they apply on the device in use.
    pub fn preferences_in_use(&self) -> Preferences {
        let large_text =
            if self.is_on_phone() { !self.small_text_on_phone } else { self.preferences.large_text };
        Preferences { large_text, ..self.preferences }
    }
}

impl Document for Settings {
    const FILE: &str = "settings.json";
    const MIGRATIONS: &[Migration] = &[|file, ()| free_old_pad_defaults(file)];
}

/// Version 2 wants these buttons for the dodge and the abilities. A binding that the player never changed is left out,
/// and so takes its new default.
fn free_old_pad_defaults(file: &mut Value) {
    let Some(pad) = file.pointer_mut("/bindings/pad").and_then(Value::as_object_mut) else { return };
    let old = json!({"shut": ["east", "left_trigger"], "inventory": ["right_bumper"], "map": ["select"]});
    pad.retain(|action, buttons| old.get(action) != Some(buttons));
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Volume {
    #[serde(deserialize_with = "percent")]
    pub master: u8,
    #[serde(deserialize_with = "percent")]
    pub music: u8,
    #[serde(deserialize_with = "percent")]
    pub effects: u8,
}

impl Default for Volume {
    fn default() -> Self {
        Self { master: 90, music: 90, effects: 100 }
    }
}

/// The most frames drawn in a second.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub(super) struct FrameCap(u32);

impl FrameCap {
    const OFFERED: [u32; 6] = [30, 60, 75, 120, 144, 240];
    const ALLOWED: RangeInclusive<u32> = 10..=1000;

    pub fn per_second(self) -> u32 {
        self.0
    }

    /// The next cap that the menu offers, upwards if `way` is positive, and round at the ends.
    pub fn turned(self, way: i32) -> Self {
        let [least, .., most] = Self::OFFERED;
        let mut offered = Self::OFFERED.into_iter();
        Self(if way > 0 {
            offered.find(|cap| *cap > self.0).unwrap_or(least)
        } else {
            offered.rfind(|cap| *cap < self.0).unwrap_or(most)
        })
    }
}

impl Default for FrameCap {
    fn default() -> Self {
        Self(60)
    }
}

impl TryFrom<u32> for FrameCap {
    type Error = String;

    fn try_from(cap: u32) -> Result<Self, String> {
        let (least, most) = Self::ALLOWED.into_inner();
        Self::ALLOWED
            .contains(&cap)
            .then_some(Self(cap))
            .ok_or(format!("{cap} is not from {least} to {most}"))
    }
}

/// A setting with a slider. Its text keys are `setting.ID` and `setting.ID.hint`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SliderSetting {
    Master,
    Music,
    Effects,
    Warp,
    Noise,
    Shake,
    Flash,
}

impl SliderSetting {
    pub const VOLUMES: [Self; 3] = [Self::Master, Self::Music, Self::Effects];
    pub const COMFORTS: [Self; 4] = [Self::Warp, Self::Noise, Self::Shake, Self::Flash];

    pub fn of(self, settings: &Settings) -> u8 {
        *self.within(&mut settings.clone())
    }

    pub fn within(self, settings: &mut Settings) -> &mut u8 {
        match self {
            Self::Master => &mut settings.volume.master,
            Self::Music => &mut settings.volume.music,
            Self::Effects => &mut settings.volume.effects,
            Self::Warp => &mut settings.preferences.warp,
            Self::Noise => &mut settings.preferences.noise,
            Self::Shake => &mut settings.preferences.shake,
            Self::Flash => &mut settings.preferences.flash,
        }
    }
}

/// A setting that is on or off, with text keys like a [`Level`]'s.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum ToggleSetting {
    Fullscreen,
    LargeText,
    ClassicNight,
    ManualNight,
    Prompts,
    TapToMove,
    SwapSides,
}

impl ToggleSetting {
    pub fn of(self, settings: &Settings) -> bool {
        match self {
            Self::LargeText => settings.preferences_in_use().large_text,
            _ => *self.within(&mut settings.clone()),
        }
    }

    /// What switching it flips.
    pub fn within(self, settings: &mut Settings) -> &mut bool {
        match self {
            Self::Fullscreen => &mut settings.fullscreen,
            Self::LargeText if settings.is_on_phone() => &mut settings.small_text_on_phone,
            Self::LargeText => &mut settings.preferences.large_text,
            Self::ClassicNight => &mut settings.preferences.classic_night,
            Self::ManualNight => &mut settings.preferences.manual_night,
            Self::Prompts => &mut settings.preferences.prompts,
            Self::TapToMove => &mut settings.preferences.touch.tap_to_move,
            Self::SwapSides => &mut settings.preferences.touch.swap_sides,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::json;
    use crate::testing;
    use crate::view::input::{Action, Key, PadButton};

    #[test]
    fn version_1_opens() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(
            folder.path().join("settings.json"),
            include_str!("../persist/fixtures/settings-1.json"),
        )
        .unwrap();
        let mut home = testing::home(folder.path());
        let settings: Settings = home.load();
        assert!(home.take_errors().is_empty());
        assert!(settings.welcomed && settings.fullscreen && settings.preferences.large_text);
        assert_eq!((settings.difficulty, settings.frame_cap), (Difficulty::Hard, FrameCap(144)));
        assert_eq!(settings.volume, Volume { master: 70, music: 35, effects: 95 });
        assert_eq!((settings.preferences.warp, settings.preferences.flash), (40, 0));
        assert_eq!(settings.bindings.keys.of(Action::Use), [Key::Char('é')]);
        assert_eq!(settings.bindings.pad.of(Action::Strike), [PadButton::RightTrigger]);
        let new = [Action::Dodge, Action::Ability1, Action::Ability2];
        assert_eq!(
            new.map(|action| settings.bindings.pad.of(action)),
            [[PadButton::East], [PadButton::RightBumper], [PadButton::South]]
        );
        assert!(new.iter().all(|action| !settings.bindings.keys.of(*action).is_empty()));
        assert_eq!(settings.bindings.pad.of(Action::Screenshot), [PadButton::LeftStick]);
        assert_eq!(json::parse(&serde_json::to_vec(&settings).unwrap()), Ok(settings));
    }

    #[test]
    fn version_2_opens_whole() {
        let file = include_str!("../persist/fixtures/settings-2.json");
        crate::persist::tests::assert_opens_whole::<Settings>(file);
    }

    #[test]
    fn missing_fields_take_their_defaults() {
        let settings: Settings = json::parse(br#"{"volume": {"music": 0}}"#).unwrap();
        assert_eq!(
            settings,
            Settings { volume: Volume { music: 0, ..Volume::default() }, ..Settings::default() }
        );
    }

    #[test]
    fn a_value_out_of_range_is_named() {
        let cases = [
            (r#"{"preferences": {"warp": 101}}"#, "preferences.warp: 101"),
            (r#"{"frame_cap": 0}"#, "frame_cap: 0"),
            (r#"{"bindings": {"keys": {"up": ["wheel"]}}}"#, "no key is called `wheel` at line 1"),
        ];
        for (file, words) in cases {
            let error = json::parse::<Settings>(file.as_bytes()).unwrap_err();
            assert!(error.contains(words), "{error}");
        }
    }

    #[test]
    fn the_frame_cap_turns_both_ways_from_any_value() {
        let turns = [(60, 1), (60, -1), (240, 1), (30, -1), (100, 1)];
        assert_eq!(turns.map(|(cap, way)| FrameCap(cap).turned(way).0), [75, 30, 30, 240, 120]);
    }
}
