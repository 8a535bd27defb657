//! Relics from the crypt. Each is a rule for the monster's instinct, which holds only while it is slotted.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Hero, Modifier};

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Relic {
    pub rule: Modifier,
    pub is_slotted: bool,
}

impl Hero {
    pub fn relics(&self) -> &[Relic] {
        &self.relics
    }

    pub fn slotted_relics(&self) -> impl Iterator<Item = &Modifier> {
        self.relics.iter().filter(|relic| relic.is_slotted).map(|relic| &relic.rule)
    }

    /// It goes straight into a slot, if one of `slots` is free.
    pub fn find_relic(&mut self, rule: Modifier, slots: usize) {
        let is_slotted = self.slotted_relics().count() < slots;
        self.relics.push(Relic { rule, is_slotted });
    }

    /// Slots it, or takes it out.
    pub fn swap_relic(&mut self, index: usize) {
        if let Some(relic) = self.relics.get_mut(index) {
            relic.is_slotted = !relic.is_slotted;
        }
    }
}
