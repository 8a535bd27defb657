//! What is particular to a knight: his torch, his pike, his mirror and his nerve.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Moor;
use crate::content::moor::{KnightKind, Mirror, MoorRules, Pike};
use crate::content::units::{Length, Ticks, percent_of};
use crate::sim::skirmish::{Deed, Foe, FoeId, Point, index_of};

pub type Knight = Foe<KnightMind>;

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct KnightMind {
    /// He carries a torch, and it still burns.
    pub has_torch: bool,
    pub mirror_broken: bool,
    pub burning: Ticks,
    /// In the dark with no light or horn to hearten him.
    pub afraid: bool,
    pub(super) post: Point,
    pub(super) rallied: Ticks,
}

impl Knight {
    pub fn of<'a>(&self, rules: &'a MoorRules) -> &'a KnightKind {
        &rules.knights[&self.kind]
    }

    pub fn is_helpless(&self) -> bool {
        self.mind.afraid && self.deed != Deed::Brace || matches!(self.deed, Deed::Panic(_) | Deed::Stone(_))
    }

    /// His mirror shield, if it stands between him and `point`.
    pub fn mirror_toward<'a>(&self, point: Point, rules: &'a MoorRules) -> Option<&'a Mirror> {
        let is_up = !self.mind.mirror_broken && !matches!(self.deed, Deed::Stone(_) | Deed::Recover);
        self.of(rules).traits.mirror.as_ref().filter(|mirror| is_up && self.body.faces(point, mirror.arc.0))
    }

    /// Whether he is braced, with his point across the way of a body of `radius`.
    pub fn bars_way(&self, from: Point, to: Point, radius: Length, rules: &MoorRules) -> bool {
        let pike = self.of(rules).traits.pike.as_ref().filter(|_| self.deed == Deed::Brace);
        let mut way = (1..=6).map(|step| from + (to - from).scaled(step, 6));
        pike.is_some_and(|pike| way.any(|spot| self.body.reaches(&pike.impales, spot, radius)))
    }

    /// His pike, if it is braced and ready to take a charge.
    pub fn set_pike<'a>(&self, rules: &'a MoorRules) -> Option<&'a Pike> {
        self.of(rules)
            .traits
            .pike
            .as_ref()
            .filter(|pike| self.deed == Deed::Brace && self.done >= pike.sets_in)
    }
}

impl Moor {
    pub fn knight(&self, id: FoeId) -> Option<&Knight> {
        self.knight_index(id).map(|index| &self.knights[index])
    }

    pub(super) fn knight_index(&self, id: FoeId) -> Option<usize> {
        index_of(&self.knights, id)
    }

    pub fn nearest_knight(&self, at: Point) -> Option<&Knight> {
        self.knights.iter().min_by_key(|knight| knight.body.at.distance_squared(at))
    }

    /// What he had when he was mustered.
    pub fn full_health(&self, knight: &Knight, rules: &MoorRules) -> i32 {
        percent_of(
            knight.of(rules).health.0,
            100 + rules.host.health_a_danger.0 * i32::from(self.outing.terms.danger),
        )
    }
}
