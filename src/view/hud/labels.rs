//! The names of the controls as they are bound now, on the device in use.

use crate::art::{Face, Font};
use crate::content::{Phrase, Text};
use crate::view::input::{Action, Control, Device, Input};

/// Each action that a place's text mentions, by the placeholder that stands for it.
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

pub(in crate::view) struct Labels {
    pub device: Device,
    controls: [Option<Control>; NAMED.len()],
    names: [String; NAMED.len()],
}

impl Labels {
    /// Brings `known` up to date with the device and the bindings.
    pub fn learn(known: &mut Option<Self>, input: &Input, text: &Text) {
        let controls = NAMED.map(|(_, action)| input.prompted(action));
        if !known.as_ref().is_some_and(|known| known.device == input.device() && known.controls == controls) {
            let names = NAMED.map(|(_, action)| input.label(action, text));
            *known = Some(Self { device: input.device(), controls, names });
        }
    }

    pub fn name(&self, action: Action) -> &str {
        NAMED.iter().zip(&self.names).find(|((_, named), _)| *named == action).map_or("", |(_, name)| name)
    }

    /// The name cut short for a button's corner. It is empty if the device in use has nothing for the action.
    pub fn badge(&self, action: Action, font: &Font) -> Phrase {
        let control = NAMED.iter().zip(self.controls).find(|((_, named), _)| *named == action);
        let is_at_hand = |control| matches!(control, Control::Pad(_)) == (self.device == Device::Pad);
        if !control.and_then(|(_, control)| control).is_some_and(is_at_hand) {
            return Phrase::new();
        }
        // The last word tells "Num 1" from "Num 2", and the first letter tells it from "1".
        let (first, last) = self.name(action).rsplit_once(' ').unwrap_or(("", self.name(action)));
        let mut badge: Phrase = first.chars().take(1).chain(last.chars()).collect();
        while font.width(&badge, Face::Body) > BADGE_WIDTH {
            badge.pop();
        }
        badge
    }

    /// The line for `key`, with the controls' names in it.
    pub fn fill(&self, key: &str, text: &Text) -> String {
        let values: [(&str, &dyn std::fmt::Display); NAMED.len()] =
            std::array::from_fn(|index| (NAMED[index].0, &self.names[index] as _));
        text.fill(key, &values)
    }
}
