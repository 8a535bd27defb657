//! Binds a key or a pad button to an action.

use super::App;
use super::screens::BindingSlot;
use crate::content::id_of;
use crate::view::input::{Action, BindError, Bindings, Control, Key};

impl App {
    /// Binds the first thing pressed, if it is of the kind that `slot` holds. Anything else cancels.
    pub(super) fn rebind(&mut self, slot: BindingSlot) {
        let Some(&control) = self.input.presses().first() else { return };
        self.menus.rebinding = None;
        let (Bindings { keys, pad }, text) = (&mut self.settings.bindings, &self.assets.text);
        let (name, result) = match (slot, control) {
            (BindingSlot::Key(action), Control::Key(key)) if key != Key::Escape => {
                (key.label(text), keys.bind(action, key))
            }
            (BindingSlot::Pad(action), Control::Pad(button)) => {
                (button.label(text), pad.bind(action, button))
            }
            _ => return self.cue("ui_back"),
        };
        let mut tell = |key, other: Action| {
            let now = match slot {
                BindingSlot::Key(_) => keys.label(other, text),
                BindingSlot::Pad(_) => pad.label(other, text),
            };
            let other = format!("action.{}", id_of(other));
            self.notices
                .show(&text.fill(key, &[("name", &name), ("action", &text.get(&other)), ("now", &now)]));
        };
        match result {
            Ok(None) => {}
            Ok(Some(rival)) => tell("bind.taken", rival),
            Err(BindError::Reserved(owner)) => tell("bind.reserved", owner),
            Err(BindError::Needed(rival)) => tell("bind.needed", rival),
            Err(BindError::WorksMenus) => tell("bind.works_menus", Action::TakeAll),
        }
        self.apply_settings();
        self.cue(if result.is_ok() { "ui_accept" } else { "ui_deny" });
    }
}
