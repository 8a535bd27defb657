//! The record of every outing, and what the monster has met on them.

use std::collections::BTreeSet;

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
    pub fn regions_met(&self) -> BTreeSet<&Id> {
        self.log.iter().flat_map(|entry| &entry.region).collect()
    }

    pub fn objectives_met(&self) -> BTreeSet<&Id> {
        self.log.iter().flat_map(|entry| &entry.objective).collect()
    }

    /// Whether it holds a captain, a region, an objective or a quest that this campaign has not yet shown.
    pub fn is_new(&self, outing: &Outing) -> bool {
        let log = || self.log.iter();
        outing.captain.is_some()
            || outing.region.is_some() && log().all(|entry| entry.region != outing.region)
            || outing.objective.is_some() && log().all(|entry| entry.objective != outing.objective)
            || outing.quest.is_some() && log().all(|entry| entry.quest != outing.quest)
    }

    pub(super) fn record(&mut self, outing: &Outing, outcome: &Outcome) {
        let is_hunt = outing.place == Place::Moor && outing.terms.chapter != Chapter::Siege;
        self.log.push(LogEntry {
            chapter: outing.terms.chapter,
            place: outing.place,
            region: is_hunt.then(|| outing.region_id().into()),
            objective: is_hunt.then(|| outing.objective_id().into()),
            quest: outing.quest,
            won: outcome.won,
            kills: outcome.kills,
            ticks: self.set_out_at.take().map_or(0, |start| outcome.ticks.saturating_sub(start)),
        });
    }
}
