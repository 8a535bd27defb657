//! The names of the controls as they are bound now, on the device in use.

use crate::art::{Font, FontFace};
use crate::content::{NamedForm, Phrase, SlotValue, Text};
use crate::view::input::{Action, Control, Device, Input};

/// Each action that a place's text mentions, by the name of its slot.
const NAMED: [(&str, Action); 19] = [
    ("up", Action::Up),
    ("left", Action::Left),
    ("down", Action::Down),
    ("right", Action::Right),
    ("strike", Action::Strike),
    ("power", Action::Power),
    ("shut", Action::Shut),
    ("use", Action::Use),
    ("drink", Action::Drink),
    ("inventory", Action::Inventory),
    ("map", Action::Map),
    ("pause", Action::Pause),
    ("shortcut1", Action::Shortcut1),
    ("shortcut2", Action::Shortcut2),
    ("shortcut3", Action::Shortcut3),
    ("shortcut4", Action::Shortcut4),
    ("shortcut5", Action::Shortcut5),
    ("shortcut6", Action::Shortcut6),
    ("shortcut7", Action::Shortcut7),
];

/// In pixels: the corner of a slot.
const BADGE_WIDTH: i32 = 22;

pub(in crate::view) struct ControlLabels {
    pub device: Device,
    controls: [Option<Control>; NAMED.len()],
    names: [String; NAMED.len()],
    /// Empty where the device in use has nothing for the action.
    short_names: [String; NAMED.len()],
}

impl ControlLabels {
    /// Brings `known` up to date with the device and the bindings.
    pub fn refresh(known: &mut Option<Self>, input: &Input, text: &Text) {
        let controls = NAMED.map(|(_, action)| input.prompted(action));
        if !known.as_ref().is_some_and(|known| known.device == input.device() && known.controls == controls) {
            let names = NAMED.map(|(_, action)| input.label(action, text));
            let short_names = controls.map(|control| match (control, input.device() == Device::Pad) {
                (Some(Control::Key(key)), false) => key.label_as(NamedForm::Short, text),
                (Some(Control::Pad(button)), true) => button.label_as(NamedForm::Short, text),
                _ => String::new(),
            });
            *known = Some(Self { device: input.device(), controls, names, short_names });
        }
    }

    pub fn name(&self, action: Action) -> &str {
        name_of(action, &self.names)
    }

    /// The name cut short for a button's corner. It is empty if the device in use has nothing for the action.
    pub fn badge(&self, action: Action, font: &Font) -> &str {
        font.truncate(name_of(action, &self.short_names), FontFace::Body, BADGE_WIDTH)
    }

    /// The line for `key`, with the controls' names in it.
    pub fn fill(&self, key: &str, text: &Text) -> Phrase {
        let values: [(&str, &dyn SlotValue); NAMED.len()] =
            std::array::from_fn(|index| (NAMED[index].0, &self.names[index] as _));
        text.phrase(key, &values)
    }
}

fn name_of(action: Action, names: &[String; NAMED.len()]) -> &str {
    NAMED.iter().zip(names).find(|((_, named), _)| *named == action).map_or("", |(_, name)| name)
}
