//! The names of the controls as they are bound now, on the device in use.

use std::time::Duration;

use crate::art::{Font, FontFace};
use crate::content::{NamedForm, Phrase, SlotValue, Text};
use crate::view::input::{Action, Control, Device, Input};

/// Each action that a place's text mentions, by the name of its slot.
const NAMED: [(&str, Action); 26] = [
    ("up", Action::Up),
    ("left", Action::Left),
    ("down", Action::Down),
    ("right", Action::Right),
    ("strike", Action::Strike),
    ("dodge", Action::Dodge),
    ("power", Action::Power),
    ("ability1", Action::Ability1),
    ("ability2", Action::Ability2),
    ("shut", Action::Shut),
    ("use", Action::Use),
    ("drink", Action::Drink),
    ("inventory", Action::Inventory),
    ("map", Action::Map),
    ("pause", Action::Pause),
    ("take_all", Action::TakeAll),
    ("shortcut1", Action::Shortcut1),
    ("shortcut2", Action::Shortcut2),
    ("shortcut3", Action::Shortcut3),
    ("shortcut4", Action::Shortcut4),
    ("shortcut5", Action::Shortcut5),
    ("shortcut6", Action::Shortcut6),
    ("shortcut7", Action::Shortcut7),
    ("things", Action::Things),
    ("journal", Action::Journal),
    ("hint", Action::Hint),
];

/// In pixels: the corner of a slot.
const BADGE_WIDTH: i32 = 22;
/// For this long after steering with the keys, a player who moves the mouse is taken to be using both.
const MIXED_FOR: Duration = Duration::from_secs(4);

pub(in crate::view) struct ControlLabels {
    pub device: Device,
    since_steered: Duration,
    controls: [Option<Control>; NAMED.len()],
    names: [String; NAMED.len()],
    /// Empty where the device in use has nothing for the action.
    short_names: [String; NAMED.len()],
}

impl ControlLabels {
    /// Brings `known` up to date with the device and the bindings.
    pub fn refresh(known: &mut Option<Self>, input: &Input, text: &Text) {
        let since_steered = match known {
            _ if input.direction() != (0.0, 0.0) => Duration::ZERO,
            Some(known) => known.since_steered.saturating_add(input.elapsed),
            None => MIXED_FOR,
        };
        known.iter_mut().for_each(|known| known.since_steered = since_steered);
        let controls = NAMED.map(|(_, action)| input.prompted(action));
        if !known.as_ref().is_some_and(|known| known.device == input.device() && known.controls == controls) {
            let names = NAMED.map(|(_, action)| input.label(action, text));
            let short_names = controls.map(|control| match (control, input.device()) {
                (Some(Control::Key(key)), Device::Keyboard | Device::Mouse) => {
                    key.label_as(NamedForm::Short, text)
                }
                (Some(Control::Pad(button)), Device::Pad) => button.label_as(NamedForm::Short, text),
                _ => String::new(),
            });
            *known = Some(Self { device: input.device(), since_steered, controls, names, short_names });
        }
    }

    /// The device that a lesson speaks of. It does not flicker between the keys and the mouse of a player who uses both.
    pub fn taught_device(&self) -> Device {
        if self.device == Device::Mouse && self.since_steered < MIXED_FOR {
            Device::Keyboard
        } else {
            self.device
        }
    }

    pub fn name(&self, action: Action) -> &str {
        name_of(action, &self.names)
    }

    /// It is empty if the device in use has nothing for the action.
    pub fn short_name(&self, action: Action) -> &str {
        name_of(action, &self.short_names)
    }

    /// That name, cut to fit a button's corner.
    pub fn badge(&self, action: Action, font: &Font) -> &str {
        font.truncate(self.short_name(action), FontFace::Body, BADGE_WIDTH)
    }

    /// The line for `key`, with the controls' names in it. For touch it is `KEY.touch`, if there is one.
    pub fn fill(&self, key: &str, text: &Text) -> Phrase {
        let values: [(&str, &dyn SlotValue); NAMED.len()] =
            std::array::from_fn(|index| (NAMED[index].0, &self.names[index] as _));
        let by_touch = (self.device == Device::Touch).then(|| self.device.wording(key, text));
        text.phrase(by_touch.as_deref().unwrap_or(key), &values)
    }
}

fn name_of(action: Action, names: &[String; NAMED.len()]) -> &str {
    NAMED.iter().zip(names).find(|((_, named), _)| *named == action).map_or("", |(_, name)| name)
}
