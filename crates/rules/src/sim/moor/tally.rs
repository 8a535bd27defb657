//! Score, and the chain of kills that multiplies it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::moor::HuntRules;
use crate::content::units::Ticks;
use crate::sim::Event;

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct MoorTally {
    pub score: u64,
    pub kills: u32,
    pub nights: u32,
    pub dwarves_freed: u32,
    pub captains_killed: u32,
    /// The damage done by each of the monster's means.
    pub dealt: [u32; 3],
    pub chain: u32,
    pub best_chain: u32,
    /// The chain ends when this runs out.
    pub chain_left: Ticks,
    /// The kills that the last night still called for. They swell the waves of the day after it.
    #[serde(default)]
    pub kills_owed: u32,
}

impl MoorTally {
    pub fn multiplier(&self, hunt: &HuntRules) -> u32 {
        let steps = self.chain.checked_div(hunt.kills_per_multiplier.0.unsigned_abs()).unwrap_or(0);
        steps.saturating_add(1).min(hunt.max_multiplier.0.unsigned_abs().max(1))
    }

    pub(super) fn add(&mut self, score: i32) {
        self.score = self.score.saturating_add(score.unsigned_abs().into());
    }

    /// Lengthens the chain, and returns what the kill scored.
    pub(super) fn count_kill(&mut self, worth: i32, hunt: &HuntRules) -> u64 {
        self.kills = self.kills.saturating_add(1);
        self.chain = self.chain.saturating_add(1);
        self.best_chain = self.best_chain.max(self.chain);
        self.chain_left = hunt.chain_timeout;
        let score = u64::from(worth.unsigned_abs()) * u64::from(self.multiplier(hunt));
        self.score = self.score.saturating_add(score);
        score
    }

    pub(super) fn end_chain(&mut self, events: &mut Vec<Event>) {
        if self.chain > 0 {
            events.push(Event::ChainEnded(self.chain));
        }
        (self.chain, self.chain_left) = (0, Ticks::ZERO);
    }
}
