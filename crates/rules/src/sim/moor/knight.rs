//! What is particular to a knight: his torch, his pike, his mirror and his nerve.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Moor;
use crate::content::Rules;
use crate::content::moor::{KnightKind, Mirror, MoorRules, Pike};
use crate::content::units::{Length, Ticks, percent_of};
use crate::sim::skirmish::{Enemy, EnemyState, Point};

pub type Knight = Enemy<KnightDetails>;

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct KnightDetails {
    /// He carries a torch, and it still burns.
    pub has_torch: bool,
    pub mirror_broken: bool,

    /// In the dark with no light or horn to hearten him.
    pub afraid: bool,
    pub(super) home: Point,
    /// Nothing moves it from its home.
    #[serde(default)]
    pub(super) is_fixed: bool,
    pub(super) rallied: Ticks,
    /// How many lines he has said, and how long he now holds his tongue.
    #[serde(default)]
    pub(super) lines_said: u16,
    #[serde(default)]
    pub(super) silent_for: Ticks,
}

impl Knight {
    pub fn of<'a>(&self, rules: &'a MoorRules) -> &'a KnightKind {
        &rules.knights[&self.kind]
    }

    /// Whether the dark has taken his nerve.
    pub fn is_cowed(&self) -> bool {
        self.details.afraid && self.state != EnemyState::Brace
    }

    /// One who fights with a beam has nothing to fight with once it is out.
    pub(super) fn can_attack(&self, rules: &MoorRules) -> bool {
        !self.cooldown.is_running() && (self.details.has_torch || self.of(rules).traits.beam.is_none())
    }

    pub fn is_helpless(&self, rules: &Rules) -> bool {
        self.is_cowed() || self.statuses.is_disabled(rules)
    }

    /// His mirror shield, if it stands between him and `point`.
    pub fn mirror_toward<'a>(&self, point: Point, rules: &'a Rules) -> Option<&'a Mirror> {
        let is_up = !self.details.mirror_broken
            && self.state != EnemyState::Recover
            && !self.statuses.is_disabled(rules);
        self.of(&rules.moor)
            .traits
            .mirror
            .as_ref()
            .filter(|mirror| is_up && self.body.faces(point, mirror.arc.0))
    }

    /// Whether he is braced, with his point across the way of a body of `radius`.
    pub fn bars_way(&self, from: Point, to: Point, radius: Length, rules: &MoorRules) -> bool {
        let pike = self.of(rules).traits.pike.as_ref().filter(|_| self.state == EnemyState::Brace);
        let mut way = (1..=6).map(|step| from + (to - from).scaled(step, 6));
        pike.is_some_and(|pike| way.any(|spot| self.body.reaches(&pike.impales, spot, radius)))
    }

    /// His pike, if it is braced and ready to take a charge.
    pub fn set_pike<'a>(&self, rules: &'a MoorRules) -> Option<&'a Pike> {
        self.of(rules)
            .traits
            .pike
            .as_ref()
            .filter(|pike| self.state == EnemyState::Brace && self.state_time >= pike.sets_in)
    }
}

impl Moor {
    pub fn nearest_knight(&self, at: Point) -> Option<&Knight> {
        self.knights.iter().min_by_key(|knight| knight.body.at.distance_squared(at))
    }

    /// What he had when he was spawned.
    pub fn full_health(&self, knight: &Knight, rules: &MoorRules) -> i32 {
        percent_of(
            knight.of(rules).health.0,
            100 + rules.enemies.health_per_danger.0 * i32::from(self.outing.terms.danger),
        )
    }
}
