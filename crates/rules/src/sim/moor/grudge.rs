//! A captain who lives through a hunt comes back, armed against whatever did most damage to his men.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Moor, TickContext};
use crate::content::moor::MoorRules;
use crate::content::units::percent_of;
use crate::sim::skirmish::Hit;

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

    pub(super) fn attack_knight(
        &mut self,
        index: usize,
        hit: Hit,
        attack_kind: AttackKind,
        ctx: &mut TickContext,
    ) {
        let dealt = &mut self.tally.dealt[attack_kind as usize];
        *dealt = dealt.saturating_add(hit.damage.unsigned_abs());
        let is_warded = self.knights[index].kind == ctx.rules.moor.enemies.captain
            && self.grudge.is_some_and(|grudge| grudge.warded == attack_kind);
        let damage = if is_warded {
            percent_of(hit.damage, ctx.rules.moor.enemies.ward_lets_through.0)
        } else {
            hit.damage
        };
        self.hit_knight(index, Hit { damage, ..hit }, ctx);
    }
}
