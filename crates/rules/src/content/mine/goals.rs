//! What the colony works toward: its goals, and the objectives of the campaign's shifts.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Building, MineRules};
use crate::content::Id;
use crate::content::campaign::Purchase;
use crate::content::units::{Count, Ticks};

/// As many as the goal's box has room for.
const MAX_AIMS: usize = 5;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MineGoal {
    pub id: Id,
    pub aim: GoalKind,
    pub count: u16,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Milestone {
    pub aim: GoalKind,
    pub count: u16,
}

#[derive(Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum GoalKind {
    Dig,
    Depth,
    Repel,
    Discover,
    Dwarves,
    /// Coins that have changed hands.
    Trade,
    Build(Building),
    Make(Id),
    Room(Id),
    /// A discovery of this kind, with its guards beaten.
    Claim(Id),
}

impl GoalKind {
    /// Whether a shift counts only what is done during it. Otherwise it counts what the colony has.
    pub fn counts_afresh(&self) -> bool {
        matches!(self, Self::Dig | Self::Repel | Self::Trade | Self::Build(_) | Self::Make(_))
    }

    pub(super) fn check(&self, rules: &MineRules) -> Result<(), String> {
        match self {
            Self::Build(id) if !rules.builds.contains_key(id) => Err(format!("no building `{id}`")),
            Self::Make(id) if !rules.goods.contains_key(id) => Err(format!("no good `{id}`")),
            Self::Room(id) if rules.room(id).is_none() => Err(format!("no room `{id}`")),
            Self::Claim(id) if !rules.discoveries.contains_key(id) => Err(format!("no discovery `{id}`")),
            _ => Ok(()),
        }
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ShiftRules {
    /// One for each shift, in turn. After the last, those that repeat come round again.
    pub objectives: Vec<ShiftKind>,
    /// The village gets each of these works for nothing from a mine that has all of its list.
    pub works: BTreeMap<Purchase, Vec<Milestone>>,
    /// The room in which dwarves train for the siege, and what it adds to the power of their weapon.
    pub drill: (Id, Count),
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ShiftKind {
    pub id: Id,
    pub aims: Vec<ShiftAim>,
    /// The time until the shift's first raid.
    pub raid_in: Ticks,
    #[serde(default)]
    pub repeats: bool,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ShiftAim {
    pub aim: GoalKind,
    pub count: u16,
    /// What each dwarf at the shift's start adds to the count.
    #[serde(default)]
    pub each: Count,
}

impl ShiftRules {
    /// The objective that comes after so many have been met.
    pub fn objective(&self, met: usize) -> &ShiftKind {
        self.objectives.get(met).unwrap_or_else(|| {
            let again = self.objectives.iter().filter(|kind| kind.repeats);
            let turn = (met - self.objectives.len()) % again.clone().count();
            { again }.nth(turn).expect("the turn is less than their count")
        })
    }

    pub(super) fn check(&self, rules: &MineRules) -> Result<(), String> {
        if !self.objectives.iter().any(|kind| kind.repeats) {
            return Err("objectives: at least one must repeat".into());
        }
        if let Some(kind) = self.objectives.iter().find(|kind| !(1..=MAX_AIMS).contains(&kind.aims.len())) {
            return Err(format!("`{}` needs 1 to {MAX_AIMS} aims", kind.id));
        }
        if self.works.keys().any(|work| work.flag().is_none()) {
            return Err("works: each is `palisade`, `ballista` or `feast`".into());
        }
        GoalKind::Room(self.drill.0.clone()).check(rules)?;
        let aims = self.objectives.iter().flat_map(|kind| &kind.aims).map(|each| &each.aim);
        aims.chain(self.works.values().flatten().map(|need| &need.aim)).try_for_each(|aim| aim.check(rules))
    }
}
