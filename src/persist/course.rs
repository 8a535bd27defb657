//! A region with an objective. Scores on the moor are compared only within one course.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::Id;
use crate::content::moor::MoorRules;
use crate::content::objective::Objective;
use crate::content::region::HOME_REGION;
use crate::sim::{Outing, Place};

/// The heath and the hunt to dawn are `None`, as they are in scores from before there were others.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Course {
    region: Option<Id>,
    objective: Option<Id>,
}

fn unless(usual: &str, id: &str) -> Option<Id> {
    (id != usual).then(|| id.into())
}

/// The id `steps` on from `chosen`, round and round. They go by act, with the usual one first.
fn turned<T>(
    all: &BTreeMap<Id, T>,
    act: impl Fn(&T) -> i32,
    [usual, chosen]: [&str; 2],
    steps: i32,
) -> Option<Id> {
    let mut order = Vec::from_iter(all.iter().map(|(id, entry)| (**id != *usual, act(entry), &**id)));
    order.sort_unstable();
    let place = order.iter().position(|&(.., id)| id == chosen).unwrap_or(0) as i32;
    unless(usual, order.get((place + steps).checked_rem_euclid(order.len() as i32)? as usize)?.2)
}

impl Course {
    pub fn of(outing: &Outing) -> Self {
        Self {
            region: unless(HOME_REGION, outing.region_id()),
            objective: unless(Objective::DEFAULT, outing.objective_id()),
        }
    }

    pub fn region(&self) -> &str {
        self.region.as_deref().unwrap_or(HOME_REGION)
    }

    pub fn objective(&self) -> &str {
        self.objective.as_deref().unwrap_or(Objective::DEFAULT)
    }

    pub fn turn_region(&mut self, steps: i32, rules: &MoorRules) {
        self.region = turned(&rules.regions, |region| region.act.0, [HOME_REGION, self.region()], steps);
    }

    pub fn turn_objective(&mut self, steps: i32, rules: &MoorRules) {
        let chosen = [Objective::DEFAULT, self.objective()];
        self.objective = turned(&rules.objectives, |objective| objective.act.0, chosen, steps);
    }

    /// Gives up whatever came from a mod that is now off.
    pub fn fit_to(&mut self, rules: &MoorRules) {
        self.turn_region(0, rules);
        self.turn_objective(0, rules);
    }

    /// `outing` on this course, if it is to the moor.
    pub fn set(&self, outing: Outing) -> Outing {
        let Self { region, objective } = self.clone();
        if outing.place == Place::Moor { Outing { region, objective, ..outing } } else { outing }
    }
}
