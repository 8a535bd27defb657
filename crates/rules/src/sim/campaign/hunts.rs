//! Deals the outings on the moor, and keeps count of what the Lamp does while the monster is elsewhere.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::IteratorRandom;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Campaign;
use crate::content::{Id, Rules};
use crate::sim::village::News;
use crate::sim::{Outing, Place};

/// The objective of a set piece.
const CAPTAIN: &str = "captain";
/// So many outings on the moor meet at least so many regions and objectives, counting the first dusk's.
const VISITS: usize = 4;
const REGIONS_MET: usize = 3;
const OBJECTIVES_MET: usize = 4;

/// An objective in a region.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Mission {
    pub region: Id,
    pub objective: Id,
}

/// The Lamp's next move. It stays on the board until it is tried or falls due, and unless it is won the siege is worse.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct LampMove {
    pub mission: Mission,
    /// Set for the set piece that ends an act.
    pub captain: Option<Id>,
    /// It falls due once this many outings have been made.
    pub due: i32,
}

impl LampMove {
    pub fn is(&self, outing: &Outing) -> bool {
        outing.region.as_ref() == Some(&self.mission.region)
            && outing.objective.as_ref() == Some(&self.mission.objective)
    }

    fn is_known(&self, rules: &Rules) -> bool {
        rules.moor.regions.contains_key(&self.mission.region)
            && rules.moor.objectives.contains_key(&self.mission.objective)
            && self.captain.iter().all(|captain| rules.moor.captains.contains_key(captain))
    }
}

impl Campaign {
    /// The Lamp's move, if it has one, and one more mission that the monster may take or leave.
    pub(super) fn deal_hunts(&mut self, rules: &Rules) -> Vec<(Mission, Option<Id>)> {
        let (regions, objectives) = (self.open_regions(rules), self.open_objectives(rules));
        self.lamp_move = match self.lamp_move.take().filter(|old| old.is_known(rules)) {
            _ if self.outings_before_siege(rules) == 0 => None,
            Some(old) if regions.contains(&&old.mission.region) => Some(old),
            Some(old) => {
                self.pick(&regions, &[&old.mission.objective]).map(|mission| LampMove { mission, ..old })
            }
            None => self.next_lamp_move(&regions, &objectives, rules),
        };
        let Some(LampMove { mission, captain, .. }) = self.lamp_move.clone() else {
            return Vec::from_iter(self.pick(&regions, &objectives).map(|mission| (mission, None)));
        };
        // A set piece has the moor to itself. Playing one objective twice could leave too few met.
        let may_repeat = self.objectives_met().len() >= OBJECTIVES_MET;
        let is_allowed = |id: &&Id| captain.is_none() && (may_repeat || **id != mission.objective);
        let other = self.pick(&regions, &Vec::from_iter(objectives.into_iter().filter(is_allowed)));
        [(mission, captain)].into_iter().chain(other.map(|mission| (mission, None))).collect()
    }

    fn next_lamp_move(&mut self, regions: &[&Id], objectives: &[&Id], rules: &Rules) -> Option<LampMove> {
        let (made, act) = (self.outings_made(), self.act(rules));
        let set_piece = self.next_set_piece(rules);
        if set_piece == Some(made) {
            let captains = rules.moor.captains.iter().filter(|(_, captain)| captain.act.0 == i32::from(act));
            let captain = captains.map(|(id, _)| id.clone()).choose_stable(&mut self.rng);
            let (objective, _) = rules.moor.objectives.get_key_value(CAPTAIN)?;
            return Some(LampMove { mission: self.pick(regions, &[objective])?, captain, due: made + 1 });
        }
        let every = rules.campaign.tuning.lamp_moves_every.0;
        let can_worsen = |id: &&Id| {
            let times = self.undone.get(*id).copied().unwrap_or(0);
            rules.moor.siege.undone.get(*id).is_some_and(|setback| i32::from(times) < setback.most.0)
        };
        let harmful = Vec::from_iter(objectives.iter().copied().filter(can_worsen));
        let due = (made + every).min(set_piece.unwrap_or(rules.campaign.tuning.outings.0));
        (made.checked_rem(every)? == 0).then_some(())?;
        Some(LampMove { mission: self.pick(regions, &harmful)?, captain: None, due })
    }

    /// Prefers a pair that has not been on the board, then one unlike the Lamp's move, and then what has been played
    /// and offered least.
    fn pick(&mut self, regions: &[&Id], objectives: &[&Id]) -> Option<Mission> {
        let (log, offered, rng) = (&self.log, &self.missions_offered, &mut self.rng);
        let beside = self.lamp_move.as_ref().map(|next| &next.mission);
        let pairs = regions.iter().flat_map(|&region| {
            objectives
                .iter()
                .map(move |&objective| Mission { region: region.clone(), objective: objective.clone() })
        });
        let mission = pairs.filter(|pair| Some(pair) != beside).min_by_key(
            |mission @ Mission { region, objective }| {
                let played = log.iter().flat_map(|entry| {
                    [entry.region.as_ref() == Some(region), entry.objective.as_ref() == Some(objective)]
                });
                let shown =
                    offered.iter().flat_map(|old| [old.region == *region, old.objective == *objective]);
                let count = 2 * played.filter(|&is| is).count() + shown.filter(|&is| is).count();
                let likeness = beside.map(|other| (other.objective == *objective, other.region == *region));
                (offered.contains(mission), likeness, count, rng.random::<u16>())
            },
        )?;
        if !self.missions_offered.contains(&mission) {
            self.missions_offered.push(mission.clone());
        }
        Some(mission)
    }

    fn open_regions<'r>(&self, rules: &'r Rules) -> Vec<&'r Id> {
        let (met, visits) = (self.regions_met(), self.outings.get(&Place::Moor).copied().unwrap_or(0));
        let is_behind = met.len() < REGIONS_MET && met.len() + VISITS <= REGIONS_MET + usize::from(visits);
        let all = rules.moor.regions.iter().map(|(id, region)| (id, region.act.0));
        self.open_among(all, is_behind.then_some(&met), rules)
    }

    fn open_objectives<'r>(&self, rules: &'r Rules) -> Vec<&'r Id> {
        let (met, saves_captain) = (self.objectives_met(), self.next_set_piece(rules).is_some());
        let all = rules.moor.objectives.iter().filter(|(id, _)| !(saves_captain && ***id == *CAPTAIN));
        let all = all.map(|(id, objective)| (id, objective.act.0));
        self.open_among(all, (met.len() < OBJECTIVES_MET).then_some(&met), rules)
    }

    /// Those of `all`, each with its act, that may be dealt now. To keep clear of `stale` it opens one early.
    fn open_among<'r>(
        &self,
        all: impl Iterator<Item = (&'r Id, i32)>,
        stale: Option<&BTreeSet<&Id>>,
        rules: &Rules,
    ) -> Vec<&'r Id> {
        let mut openings = Vec::<(&Id, i32, i32)>::new();
        for (id, act) in all {
            let is_second = act > 1 && openings.iter().any(|&(_, other, _)| other == act);
            openings.push((id, act, Self::opening_of(act, is_second, rules)));
        }
        let is_fresh = |id: &Id| stale.is_none_or(|stale| !stale.contains(id));
        if openings.iter().any(|(id, ..)| is_fresh(id)) {
            openings.retain(|(id, ..)| is_fresh(id));
        }
        let now = openings.iter().map(|&(.., opening)| opening).min().unwrap_or(0).max(self.outings_made());
        openings.into_iter().filter(|&(.., opening)| opening <= now).map(|(id, ..)| id).collect()
    }

    /// Call this once the outing has been counted.
    pub(super) fn settle_lamp_move(&mut self, outing: &Outing, is_won: bool) -> Option<News> {
        let made = self.outings_made();
        let settled = self.lamp_move.take_if(|next| next.is(outing) || next.due <= made)?;
        let is_stopped = is_won && settled.is(outing);
        match settled.captain {
            Some(captain) if is_stopped => Some(News::CaptainSlain(captain)),
            Some(captain) => {
                self.captains_alive.push(captain.clone());
                Some(News::CaptainLives(captain))
            }
            None if is_stopped => Some(News::LampStopped),
            None => {
                let times = self.undone.entry(settled.mission.objective.clone()).or_default();
                *times = times.saturating_add(1);
                Some(News::Undone(settled.mission.objective))
            }
        }
    }
}
