//! The record of every outing, and what the monster has met on them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Campaign;
use crate::content::Id;
use crate::content::crypt::QuestKind;
use crate::sim::{Chapter, Outcome, Outing, Place};

/// One outing that is over. The first dusk and each try at the siege have one too.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct LogEntry {
    pub chapter: Chapter,
    pub place: Place,
    /// Both are set on the moor, but not for the siege.
    pub region: Option<Id>,
    pub objective: Option<Id>,
    pub quest: Option<QuestKind>,
    pub won: bool,
    pub kills: u32,
    pub ticks: u64,
}

impl Campaign {
    pub(super) fn record(&mut self, outing: &Outing, outcome: &Outcome) {
        let is_hunt = outing.place == Place::Moor && outing.terms.chapter != Chapter::Siege;
        let or_default =
            |id: &Option<Id>, default: &str| is_hunt.then(|| id.clone().unwrap_or(default.into()));
        self.log.push(LogEntry {
            chapter: outing.terms.chapter,
            place: outing.place,
            region: or_default(&outing.region, "heath"),
            objective: or_default(&outing.objective, "dawn"),
            quest: outing.quest,
            won: outcome.won,
            kills: outcome.kills,
            ticks: self.set_out_at.take().map_or(0, |start| outcome.ticks.saturating_sub(start)),
        });
    }
}
