//! Relics from the crypt. Each changes a rule, while it is slotted.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Hero;
use crate::content::{Id, Rules};

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Relic {
    #[serde(rename = "rule")]
    pub id: Id,
    pub is_slotted: bool,
}

impl Hero {
    pub fn relics(&self) -> &[Relic] {
        &self.relics
    }

    pub fn slotted_relics(&self) -> impl Iterator<Item = &Id> {
        self.relics.iter().filter(|relic| relic.is_slotted).map(|relic| &relic.id)
    }

    /// It goes straight into a slot, if one is free.
    pub fn find_relic(&mut self, id: Id, rules: &Rules) {
        let is_slotted = self.slotted_relics().count() < rules.campaign.tuning.relic_slots.0 as usize;
        self.relics.push(Relic { id, is_slotted });
        self.refresh(rules);
    }

    /// Slots it, or takes it out.
    pub fn swap_relic(&mut self, index: usize, rules: &Rules) {
        if let Some(relic) = self.relics.get_mut(index) {
            relic.is_slotted = !relic.is_slotted;
        }
        self.refresh(rules);
    }
}
