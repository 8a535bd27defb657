//! A captain who lives through a hunt comes back, armed against whatever did most damage to his men.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Moor;
use crate::content::moor::MoorRules;
use crate::sim::skirmish::Cause;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum AttackKind {
    Claw,
    Pounce,
    Ray,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Grudge {
    /// Which of the captains' names he bears.
    pub name: u32,
    pub warded: AttackKind,
}

impl AttackKind {
    /// No captain is armed against abilities and the like.
    pub(super) fn of(cause: Cause) -> Option<Self> {
        match cause {
            Cause::Strike | Cause::Finisher => Some(Self::Claw),
            Cause::Dodge => Some(Self::Pounce),
            Cause::Power => Some(Self::Ray),
            Cause::Ability | Cause::Passive | Cause::Zone => None,
        }
    }
}

impl Moor {
    /// The grudge that this hunt leaves: that of a captain who is still alive, or who has yet to be met.
    pub fn grudge_left(&self, rules: &MoorRules) -> Option<Grudge> {
        let warded = [AttackKind::Claw, AttackKind::Pounce, AttackKind::Ray]
            .into_iter()
            .max_by_key(|&attack_kind| self.tally.dealt[attack_kind as usize])?;
        self.captain(rules)
            .map(|captain| Grudge { name: self.captain_name(captain.id, rules), warded })
            .or(self.grudge)
    }

    /// Counts an attack on a knight toward the next grudge, and returns the percent of it that his ward lets through.
    pub(super) fn note_attack(
        &mut self,
        index: usize,
        means: AttackKind,
        damage: i32,
        rules: &MoorRules,
    ) -> i32 {
        let dealt = &mut self.tally.dealt[means as usize];
        *dealt = dealt.saturating_add(damage.unsigned_abs());
        let is_warded = self.knights[index].kind == rules.enemies.captain
            && self.grudge.is_some_and(|grudge| grudge.warded == means);
        if is_warded { rules.enemies.ward_lets_through.0 } else { 100 }
    }
}
