//! A captain who lives through a hunt comes back, armed against whatever did most harm to his men.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Moor, Turn};
use crate::content::moor::MoorRules;
use crate::content::units::percent_of;
use crate::sim::skirmish::Hit;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Means {
    Claw,
    Pounce,
    Ray,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Grudge {
    /// Which of the captains' names he bears.
    pub name: u32,
    pub warded: Means,
}

impl Moor {
    /// The grudge that this hunt leaves: that of a captain who is still alive, or who has yet to be met.
    pub fn grudge_left(&self, rules: &MoorRules) -> Option<Grudge> {
        let warded = [Means::Claw, Means::Pounce, Means::Ray]
            .into_iter()
            .max_by_key(|&means| self.tally.dealt[means as usize])?;
        self.captain(rules)
            .map(|captain| Grudge { name: self.captain_name(captain.id, rules), warded })
            .or(self.grudge)
    }

    pub(super) fn maul(&mut self, index: usize, hit: Hit, means: Means, turn: &mut Turn) {
        let dealt = &mut self.tally.dealt[means as usize];
        *dealt = dealt.saturating_add(hit.damage.unsigned_abs());
        let is_warded = self.knights[index].kind == turn.rules.host.captain
            && self.grudge.is_some_and(|grudge| grudge.warded == means);
        let damage =
            if is_warded { percent_of(hit.damage, turn.rules.host.ward_lets_through.0) } else { hit.damage };
        self.hit_knight(index, Hit { damage, ..hit }, turn);
    }
}
