//! The names of the controls as they are bound now, on the device in use.

use crate::content::Text;
use crate::view::input::{Action, Bindings, Device, Input};

/// Each action that a place's text mentions, by the placeholder that stands for it.
const NAMED: [(&str, Action); 12] = [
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
];

pub(in crate::view) struct Labels {
    pub device: Device,
    bindings: Bindings,
    names: [String; NAMED.len()],
}

impl Labels {
    /// Brings `known` up to date with the device and the bindings.
    pub fn learn(known: &mut Option<Self>, input: &Input, text: &Text) {
        if !known
            .as_ref()
            .is_some_and(|known| known.device == input.device() && known.bindings == input.bindings)
        {
            let names = NAMED.map(|(_, action)| input.label(action, text));
            *known = Some(Self { device: input.device(), bindings: input.bindings.clone(), names });
        }
    }

    pub fn name(&self, action: Action) -> &str {
        NAMED.iter().zip(&self.names).find(|((_, named), _)| *named == action).map_or("", |(_, name)| name)
    }

    /// The line for `key`, with the controls' names in it.
    pub fn fill(&self, key: &str, text: &Text) -> String {
        let values: [(&str, &dyn std::fmt::Display); NAMED.len()] =
            std::array::from_fn(|index| (NAMED[index].0, &self.names[index] as _));
        text.fill(key, &values)
    }
}
